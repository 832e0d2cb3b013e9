-- Released: change the schema by a new file, never here.

ALTER TABLE games ADD COLUMN club TEXT;

CREATE INDEX games_of_clubs ON games (club) WHERE club IS NOT NULL;

-- Each club and each tournament is one JSON document.
CREATE TABLE clubs (
  id TEXT NOT NULL PRIMARY KEY,
  document TEXT NOT NULL
) STRICT;

CREATE TABLE tournaments (
  id TEXT NOT NULL PRIMARY KEY,
  document TEXT NOT NULL
) STRICT;

-- Arenas that are running, which are loaded at the start.
CREATE INDEX running_arenas ON tournaments (id)
  WHERE document ->> 'stage' = 'playing' AND document ->> 'ends' IS NOT NULL;

-- Members, big screens and those who wait to be let in.
CREATE TABLE club_players (
  club TEXT NOT NULL,
  player TEXT NOT NULL,
  PRIMARY KEY (club, player)
) STRICT;

CREATE INDEX clubs_of_players ON club_players (player);
