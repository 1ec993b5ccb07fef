CREATE TABLE payment_settings (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  instructions TEXT NOT NULL DEFAULT '',
  holds_downloads INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO payment_settings (id) VALUES (1);

-- What a booking's own price, travel fee and rates leave unsaid. Without a row, the defaults hold.
CREATE TABLE accounts (
  booking_id TEXT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
  -- JSON: [{ label, cents, taxed }].
  extras TEXT NOT NULL,
  session_taxed INTEGER NOT NULL,
  travel_taxed INTEGER NOT NULL,
  -- Null follows payment_settings.
  holds_downloads INTEGER,
  -- The deposit as it stood when it was paid.
  met_deposit INTEGER,
  -- How much beyond her due the owner has chosen to keep.
  kept INTEGER NOT NULL
) STRICT;

CREATE TABLE agreements (
  booking_id TEXT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  terms TEXT NOT NULL,
  accepted_at INTEGER NOT NULL
) STRICT;

-- The tables below outlive a deleted booking, so their booking_id is no foreign key.

CREATE TABLE payments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  booking_id TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('payment', 'refund', 'dispute')),
  method TEXT NOT NULL,
  cents INTEGER NOT NULL CHECK (cents != 0 AND (cents > 0) = (kind = 'payment')),
  -- On the studio's calendar.
  date TEXT NOT NULL,
  note TEXT NOT NULL,
  -- Stripe's id for it, or that of the owner's request. It is what makes a repeat harmless.
  source_id TEXT NOT NULL UNIQUE,
  -- The payment that a refund or dispute comes out of.
  reverses INTEGER REFERENCES payments (id),
  is_void INTEGER NOT NULL,
  recorded_at INTEGER NOT NULL
) STRICT;
CREATE INDEX payments_booking ON payments (booking_id, is_void, cents);
CREATE INDEX payments_date ON payments (date, is_void, cents);
CREATE INDEX payments_reverses ON payments (reverses) WHERE reverses IS NOT NULL;

CREATE TABLE checkouts (
  session_id TEXT PRIMARY KEY,
  booking_id TEXT NOT NULL,
  purpose TEXT NOT NULL CHECK (purpose IN ('deposit', 'balance')),
  cents INTEGER NOT NULL,
  quote_total INTEGER NOT NULL,
  url TEXT NOT NULL,
  expires_at INTEGER NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('open', 'closing', 'closed', 'processing', 'failed', 'paid'))
) STRICT;
CREATE INDEX checkouts_booking ON checkouts (booking_id);

-- Refunds and disputes as Stripe told of them, which may be before it tells of their payment.
CREATE TABLE stripe_reversals (
  id TEXT PRIMARY KEY,
  payment_intent TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('refund', 'dispute')),
  cents INTEGER NOT NULL,
  at INTEGER NOT NULL,
  is_undone INTEGER NOT NULL
) STRICT;
CREATE INDEX stripe_reversals_intent ON stripe_reversals (payment_intent);

-- What waits for the owner. A row goes once she has decided, or once there is nothing to decide.
CREATE TABLE payment_decisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  booking_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  cents INTEGER NOT NULL,
  payment_id INTEGER REFERENCES payments (id)
) STRICT;
CREATE INDEX payment_decisions_booking ON payment_decisions (booking_id);

-- Who paid, and for what, once the booking itself is gone.
CREATE TABLE former_bookings (
  id TEXT PRIMARY KEY,
  reference TEXT NOT NULL,
  name TEXT NOT NULL,
  email TEXT NOT NULL,
  service_name TEXT NOT NULL
) STRICT;
CREATE INDEX former_bookings_email ON former_bookings (email);

CREATE TRIGGER remember_payer BEFORE DELETE ON bookings
WHEN EXISTS (SELECT 1 FROM payments WHERE booking_id = OLD.id)
  OR EXISTS (SELECT 1 FROM checkouts WHERE booking_id = OLD.id AND state NOT IN ('closed', 'failed'))
BEGIN
  INSERT INTO former_bookings VALUES (OLD.id, OLD.reference, OLD.name, OLD.email, OLD.service_name);
END;

CREATE VIEW payers AS
SELECT id, reference, name, email, service_name, status FROM bookings
UNION ALL
SELECT id, reference, name, email, service_name, 'deleted' FROM former_bookings;
