-- The embedded source: documents in Sanity's own shape, pictures' asset documents among them.
CREATE TABLE documents (
  id TEXT PRIMARY KEY,
  type TEXT NOT NULL,
  body TEXT NOT NULL,
  -- When an asset was first found to be on no page.
  unused_since INTEGER
) STRICT;
CREATE INDEX documents_type ON documents (type);

-- One row: what is live, and why the last attempt to replace it failed, if it did.
CREATE TABLE publication (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  content TEXT NOT NULL,
  -- A hash of all that shapes the pages besides the content: code, address, zone and year.
  edition TEXT NOT NULL,
  -- The folder of its pages.
  release TEXT NOT NULL,
  -- The names of its scripts, styles and fonts, as a JSON array.
  bundles TEXT NOT NULL,
  published_at INTEGER NOT NULL,
  failure TEXT
) STRICT;

-- Steps of the checklist that the owner has looked at, and is content with as they are.
CREATE TABLE checklist_ticks (
  step TEXT PRIMARY KEY
) STRICT;
