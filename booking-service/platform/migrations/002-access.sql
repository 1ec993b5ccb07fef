CREATE TABLE owner (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  email TEXT NOT NULL,
  password_hash TEXT NOT NULL,
  -- A hash of ADMIN_EMAIL and ADMIN_PASSWORD as last applied, to notice when they change.
  settings_hash TEXT
) STRICT;

-- The owner's sign-ins have no booking; a visit belongs to one.
CREATE TABLE sessions (
  id TEXT PRIMARY KEY,
  level TEXT NOT NULL CHECK (level IN ('viewer', 'client', 'owner')),
  booking_id TEXT REFERENCES bookings (id) ON DELETE CASCADE,
  expires_at INTEGER NOT NULL,
  CHECK ((level = 'owner') = (booking_id IS NULL))
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_booking ON sessions (booking_id, expires_at);

CREATE TABLE booking_keys (
  booking_id TEXT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
  reference_opens INTEGER NOT NULL,
  access_code TEXT NOT NULL UNIQUE,
  client_token TEXT NOT NULL UNIQUE,
  share_token TEXT NOT NULL UNIQUE
) STRICT;
