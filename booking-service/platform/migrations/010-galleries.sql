CREATE TABLE galleries (
  booking_id TEXT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
  -- Null until it is delivered.
  stage TEXT CHECK (stage IN ('proofing', 'final')),
  delivered_at INTEGER,
  opened_at INTEGER,
  downloaded_at INTEGER,
  -- The last date, on the studio's clock, on which it opens, and the instant at which that day ends.
  last_day TEXT,
  closes_at INTEGER,
  pick_limit INTEGER,
  picks_sent_at INTEGER
) STRICT;
CREATE INDEX galleries_stage ON galleries (stage, picks_sent_at);

-- What the client has said of a photo. `picked` is `favorite` as it stood when she last sent her picks.
CREATE TABLE photo_marks (
  photo_id TEXT PRIMARY KEY REFERENCES photos (id) ON DELETE CASCADE,
  booking_id TEXT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
  favorite INTEGER NOT NULL DEFAULT 0,
  picked INTEGER NOT NULL DEFAULT 0,
  note TEXT NOT NULL DEFAULT '',
  consent INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX photo_marks_booking ON photo_marks (booking_id);

-- A client may mark a re-edit while it still stands beside the earlier photo. When the two become
-- one, so do her marks.
CREATE TRIGGER marks_follow_re_edit BEFORE DELETE ON photos
WHEN OLD.namesake_id IS NOT NULL AND EXISTS (SELECT 1 FROM bookings WHERE id = OLD.booking_id)
BEGIN
  INSERT INTO photo_marks (photo_id, booking_id, favorite, picked, note)
  SELECT OLD.namesake_id, booking_id, favorite, picked, note FROM photo_marks WHERE photo_id = OLD.id
  ON CONFLICT DO UPDATE SET
    favorite = max(favorite, excluded.favorite),
    picked = max(picked, excluded.picked),
    note = iif(note = excluded.note, note, trim(note || ' ' || excluded.note));
END;

-- The portfolio keeps its own copy, so a row outlives its photo: the client can still withdraw it.
CREATE TABLE portfolio_loans (
  photo_id TEXT PRIMARY KEY,
  booking_id TEXT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE
) STRICT;
CREATE INDEX portfolio_loans_booking ON portfolio_loans (booking_id);

-- However a loan ends, with consent withdrawn or the booking deleted, the picture comes down.
CREATE TRIGGER portfolio_loan_ended AFTER DELETE ON portfolio_loans BEGIN
  INSERT INTO jobs (kind, payload, run_at)
  VALUES ('end-portfolio-loan', json_object('photoId', OLD.photo_id), 0);
END;

CREATE TRIGGER portfolio_follows_re_edit AFTER UPDATE OF version ON photos
WHEN EXISTS (SELECT 1 FROM portfolio_loans WHERE photo_id = NEW.id)
BEGIN
  INSERT INTO jobs (kind, payload, run_at)
  VALUES ('renew-portfolio-loan', json_object('bookingId', NEW.booking_id, 'photoId', NEW.id), 0);
END;

-- The photos behind a link to a zip of some of them.
CREATE TABLE download_selections (
  id TEXT NOT NULL,
  booking_id TEXT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
  -- JSON.
  photo_ids TEXT NOT NULL,
  UNIQUE (booking_id, id)
) STRICT;

-- Stored files that failed to read. A row goes once its file reads whole again.
CREATE TABLE unreadable_files (
  key TEXT PRIMARY KEY,
  photo_id TEXT NOT NULL REFERENCES photos (id) ON DELETE CASCADE,
  version TEXT NOT NULL
) STRICT;
CREATE INDEX unreadable_files_photo ON unreadable_files (photo_id);
