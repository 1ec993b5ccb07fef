CREATE TABLE busy_feeds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  url TEXT NOT NULL UNIQUE,
  -- When the copy in busy_times was last known to be current, and what it was made from.
  read_at INTEGER NOT NULL,
  digest TEXT NOT NULL,
  -- Why the latest attempt failed. Null while all is well.
  problem TEXT
) STRICT;

CREATE TABLE busy_times (
  feed_id INTEGER NOT NULL REFERENCES busy_feeds ON DELETE CASCADE,
  start_at INTEGER NOT NULL,
  end_at INTEGER NOT NULL,
  title TEXT NOT NULL,
  -- Longer than two days. The rest can be found by their start alone.
  is_long INTEGER GENERATED ALWAYS AS (end_at - start_at > 172800000) STORED
) STRICT;
CREATE INDEX busy_times_start ON busy_times (is_long, start_at, end_at);
CREATE INDEX busy_times_feed ON busy_times (feed_id, start_at);
