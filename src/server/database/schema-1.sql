-- Released: change the schema by a new file, never here.

CREATE TABLE server (
    -- Ids are hashed with this, so that none can be guessed.
    secret BLOB NOT NULL,
    -- How often a server has opened this file. One that has been replaced by another stops writing.
    starts INTEGER NOT NULL,
    -- The milliseconds for which servers have run on this file. Every other time here is on this clock, which is
    -- why time while the server was down is charged to nobody.
    time INTEGER NOT NULL
) STRICT;

INSERT INTO server VALUES (randomblob(32), 0, 0);

CREATE TABLE games (
    id TEXT NOT NULL UNIQUE,
    -- The state as a watcher gets it, with the clocks as they were at the time `saved`.
    state TEXT NOT NULL,
    saved INTEGER NOT NULL,
    -- SHA-256 of each seat's token.
    white BLOB,
    black BLOB,
    -- Whether a clock runs, so that the game is loaded at the start.
    is_timed INTEGER NOT NULL,
    is_waiting INTEGER NOT NULL,
    -- When it was made, in UTC.
    day TEXT NOT NULL
) STRICT;

CREATE INDEX waiting_games ON games (saved) WHERE is_waiting;
