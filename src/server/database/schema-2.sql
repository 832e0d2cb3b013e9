-- Released: change the schema by a new file, never here.

-- What a room keeps besides its state, as JSON.
ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT '{}';

CREATE TABLE players (
  id TEXT NOT NULL PRIMARY KEY,
  -- SHA-256 of the key.
  key BLOB NOT NULL UNIQUE,
  name TEXT NOT NULL DEFAULT ''
) STRICT;

-- Keys that have been replaced, or are their own successor since their player was forgotten.
-- Any unknown key makes a new player, and these must not.
CREATE TABLE retired_keys (
  key BLOB NOT NULL PRIMARY KEY,
  successor BLOB NOT NULL
) STRICT, WITHOUT ROWID;

-- The games in which a player has a seat, or has been challenged to one.
CREATE TABLE seats (
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  standing TEXT NOT NULL CHECK (standing IN ('open', 'over', 'hidden')),
  PRIMARY KEY (player, game)
) STRICT;

CREATE INDEX seats_of_games ON seats (game);

-- Two rows for each pair who have met, one from each side.
CREATE TABLE opponents (
  player TEXT NOT NULL,
  other TEXT NOT NULL,
  -- The name that the other last played under against this player.
  name TEXT NOT NULL,
  own_half_points INTEGER NOT NULL DEFAULT 0,
  other_half_points INTEGER NOT NULL DEFAULT 0,
  is_hidden INTEGER NOT NULL DEFAULT 0,
  -- In milliseconds since 1970.
  met INTEGER NOT NULL,
    -- The one in which they last met.
    game TEXT NOT NULL,
  PRIMARY KEY (player, other)
) STRICT;

CREATE TABLE subscriptions (
  endpoint TEXT NOT NULL PRIMARY KEY,
  player TEXT NOT NULL,
  -- All of it, as JSON.
  subscription TEXT NOT NULL
) STRICT;

CREATE INDEX subscriptions_of_players ON subscriptions (player);

-- When the passing of time next changes a game, in the server's time. Only games that are due soon are in memory.
ALTER TABLE games ADD COLUMN due INTEGER;
UPDATE games SET due = 0 WHERE is_timed;
ALTER TABLE games DROP COLUMN is_timed;
CREATE INDEX due_games ON games (due) WHERE due IS NOT NULL;
