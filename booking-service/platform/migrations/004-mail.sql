-- Each message is stored as it will be sent, because a retry must repeat it to the byte.
CREATE TABLE mail (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  booking_id TEXT REFERENCES bookings (id) ON DELETE SET NULL,
  recipient TEXT NOT NULL,
  to_owner INTEGER NOT NULL,
  reply_to TEXT,
  subject TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('queued', 'sent', 'unsent', 'failed', 'lapsed')),
  error TEXT,
  created_at INTEGER NOT NULL,
  not_after INTEGER,
  sent_at INTEGER,
  -- Set before the first try that may have reached Resend, and cleared by a plain refusal.
  tried_at INTEGER,
  sender TEXT,
  idempotency_key TEXT,
  invite_method TEXT,
  invite TEXT,
  text TEXT NOT NULL,
  html TEXT NOT NULL
) STRICT;
CREATE INDEX mail_booking ON mail (booking_id);
CREATE INDEX mail_state ON mail (state);
CREATE INDEX mail_recipient ON mail (recipient);

-- Mail goes with its booking, save what the client has yet to receive, such as the cancellation.
CREATE TRIGGER mail_of_deleted_booking AFTER UPDATE OF booking_id ON mail
WHEN NEW.booking_id IS NULL AND (NEW.state != 'queued' OR NEW.to_owner)
BEGIN
  DELETE FROM mail WHERE id = NEW.id;
END;

CREATE TABLE inquiries (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  email TEXT NOT NULL,
  service TEXT,
  message TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  answered INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX inquiries_order ON inquiries (answered, created_at DESC);
CREATE INDEX inquiries_email ON inquiries (email);

CREATE TRIGGER mail_of_deleted_inquiry AFTER DELETE ON inquiries
BEGIN
  DELETE FROM mail WHERE key = 'inquiry:' || OLD.id;
END;
