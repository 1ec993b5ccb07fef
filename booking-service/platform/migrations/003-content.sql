-- The embedded source: documents in Sanity's own shape, pictures' asset documents among them.
CREATE TABLE documents (
  id TEXT PRIMARY KEY,
  type TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX documents_type ON documents (type);

-- One row: what is live, and why the last attempt to replace it failed, if it did.
CREATE TABLE publication (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  content TEXT NOT NULL,
  release TEXT NOT NULL,
  published_at INTEGER NOT NULL,
  failure TEXT
) STRICT;
