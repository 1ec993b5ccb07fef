-- The owner's weekly hours and rules, as JSON. With no row, the defaults hold.
CREATE TABLE schedule (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  rules TEXT NOT NULL
) STRICT;

-- Dates whose hours replace the weekly ones. With no hours, they are days off.
CREATE TABLE special_days (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  first_date TEXT NOT NULL,
  last_date TEXT NOT NULL,
  hours TEXT NOT NULL,
  note TEXT NOT NULL
) STRICT;
CREATE INDEX special_days_last ON special_days (last_date);

-- The secret in the address of her bookings' feed.
CREATE TABLE booking_feed (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  token TEXT NOT NULL
) STRICT;
