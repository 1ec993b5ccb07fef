CREATE TABLE upkeep (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  -- Where the photos really are, so that a changed MEDIA_STORE cannot hide them.
  media_store TEXT,
  -- The last backup made off this folder.
  backed_up_at INTEGER,
  backed_up_to TEXT
) STRICT;
INSERT INTO upkeep (id) VALUES (1);

-- The erasures, resets of access and withdrawals of consent that this database has applied.
CREATE TABLE revocations (
  name TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
