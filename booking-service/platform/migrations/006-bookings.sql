CREATE TABLE bookings (
  id TEXT PRIMARY KEY,
  reference TEXT NOT NULL UNIQUE,
  status TEXT NOT NULL CHECK (status IN ('pending', 'confirmed', 'finished', 'canceled')),

  service_id TEXT NOT NULL,
  service_name TEXT NOT NULL,
  duration_label TEXT NOT NULL,
  minutes INTEGER NOT NULL CHECK (minutes > 0),
  price_cents INTEGER,
  travel_fee_cents INTEGER,
  deposit_percent REAL NOT NULL,
  tax_percent REAL NOT NULL,

  date TEXT NOT NULL,
  time TEXT NOT NULL,
  start_at INTEGER NOT NULL,

  name TEXT NOT NULL,
  email TEXT NOT NULL,
  phone TEXT NOT NULL,
  instagram TEXT NOT NULL DEFAULT '',
  notes TEXT NOT NULL DEFAULT '',
  location TEXT NOT NULL,
  town TEXT NOT NULL DEFAULT '',
  address TEXT NOT NULL DEFAULT '',
  -- JSON: { label, lat, lng }.
  place TEXT,
  travel_miles INTEGER,

  private_notes TEXT NOT NULL DEFAULT '',
  rain_check_at INTEGER,
  sequence INTEGER NOT NULL DEFAULT 0,

  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  confirmed_at INTEGER,
  finished_at INTEGER,
  canceled_at INTEGER,

  -- Everything that the owner may search for, without case or accents.
  search TEXT NOT NULL DEFAULT '',
  -- Tells a retried submission from a new one.
  request_key TEXT UNIQUE,
  -- Who asked, as a pseudonym. Kept only until the owner answers the request.
  visitor TEXT
) STRICT;
CREATE INDEX bookings_start ON bookings (start_at);
CREATE INDEX bookings_status ON bookings (status, start_at);
CREATE INDEX bookings_email ON bookings (email);
CREATE INDEX bookings_visitor ON bookings (visitor) WHERE visitor IS NOT NULL;

CREATE TABLE booking_history (
  id INTEGER PRIMARY KEY,
  booking_id TEXT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
  at INTEGER NOT NULL,
  actor TEXT NOT NULL CHECK (actor IN ('client', 'owner', 'system')),
  text TEXT NOT NULL,
  -- Whether the client may read it too.
  for_client INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX booking_history_booking ON booking_history (booking_id);
