CREATE TABLE photos (
  id TEXT PRIMARY KEY,
  booking_id TEXT NOT NULL REFERENCES bookings (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  -- The name in lower case with its numbers padded, so that IMG_9 comes before IMG_10.
  sort_name TEXT NOT NULL,
  -- Null until the owner arranges the gallery herself.
  position INTEGER,
  is_cover INTEGER NOT NULL DEFAULT 0,
  -- A proof that the client did not pick, which stays out of the finished gallery.
  is_passed_over INTEGER NOT NULL DEFAULT 0,
  namesake_id TEXT REFERENCES photos (id) ON DELETE SET NULL,
  created_at INTEGER NOT NULL,

  -- The rest describes one stored file, and is what a re-edit replaces.
  version TEXT NOT NULL UNIQUE,
  state TEXT NOT NULL DEFAULT 'processing' CHECK (state IN ('processing', 'ready', 'failed')),
  error TEXT,
  format TEXT NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  crc32 INTEGER NOT NULL,
  sha256 TEXT NOT NULL,
  -- The size and date of the file on her computer, so that adding a folder again can skip it.
  stamp TEXT,
  taken_at INTEGER,
  thumbhash TEXT NOT NULL DEFAULT '',
  previews TEXT NOT NULL DEFAULT '[]',
  UNIQUE (booking_id, sha256)
) STRICT;
CREATE INDEX photos_name ON photos (booking_id, sort_name);
CREATE INDEX photos_namesake ON photos (namesake_id) WHERE namesake_id IS NOT NULL;
CREATE UNIQUE INDEX photos_cover ON photos (booking_id) WHERE is_cover;

-- Rises with every change to a booking's photos, so that a listing can be cached.
CREATE TABLE photo_revisions (
  booking_id TEXT PRIMARY KEY REFERENCES bookings (id) ON DELETE CASCADE,
  revision INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER photo_added AFTER INSERT ON photos BEGIN
  INSERT INTO photo_revisions VALUES (new.booking_id, 1)
  ON CONFLICT DO UPDATE SET revision = revision + 1;
END;

CREATE TRIGGER photo_changed AFTER UPDATE ON photos BEGIN
  UPDATE photo_revisions SET revision = revision + 1 WHERE booking_id = new.booking_id;
END;

-- However a photo goes, with its booking too, its files follow.
CREATE TRIGGER photo_removed AFTER DELETE ON photos BEGIN
  UPDATE photo_revisions SET revision = revision + 1 WHERE booking_id = old.booking_id;
  INSERT INTO jobs (kind, payload, run_at) VALUES (
    'free-photo-files',
    json_object('bookingId', old.booking_id, 'version', old.version, 'format', old.format),
    0
  );
END;
