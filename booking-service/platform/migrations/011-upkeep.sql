CREATE TABLE upkeep (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  -- Where the photos really are, so that a changed MEDIA_STORE cannot hide them.
  media_store TEXT,
  -- The last backup made off this folder.
  backed_up_at INTEGER,
  backed_up_to TEXT,
  -- Set in every copy, so that the service knows when it starts on one.
  is_copy INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO upkeep (id) VALUES (1);

-- The ids of the bookings and inquiries of erased clients.
CREATE TABLE erasures (
  id TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
