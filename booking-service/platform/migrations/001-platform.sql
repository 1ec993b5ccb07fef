-- Every time in the database is milliseconds since 1970, and every sum is in cents.

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  key TEXT,
  payload TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'running', 'failed')),
  attempts INTEGER NOT NULL DEFAULT 0,
  run_at INTEGER NOT NULL,
  error TEXT
) STRICT;
CREATE INDEX jobs_due ON jobs (state, kind, run_at);
CREATE INDEX jobs_key ON jobs (kind, key) WHERE key IS NOT NULL;

CREATE TABLE throttle_hits (
  bucket TEXT NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX throttle_hits_bucket ON throttle_hits (bucket, expires_at);
CREATE INDEX throttle_hits_expiry ON throttle_hits (expires_at);
