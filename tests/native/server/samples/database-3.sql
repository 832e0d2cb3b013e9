-- Frozen. A dump of a database of version 3; the keys are 32 times a, b and c, and the host's d.
PRAGMA application_id = 0x54726178;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE club_players (
  club TEXT NOT NULL,
  player TEXT NOT NULL,
  PRIMARY KEY (club, player)
) STRICT;
INSERT INTO "club_players" VALUES('FKWFCF','feae39a973bb8ca3');
INSERT INTO "club_players" VALUES('FKWFCF','9d44c17a16b9bd78');
INSERT INTO "club_players" VALUES('FKWFCF','af0a90d70ff9a712');
INSERT INTO "club_players" VALUES('FKWFCF','d3b1558607ab85f8');
CREATE TABLE clubs (
  id TEXT NOT NULL PRIMARY KEY,
  document TEXT NOT NULL
) STRICT;
INSERT INTO "clubs" VALUES('FKWFCF','{"code":"FKWFCF","name":"3B","members":[{"id":"feae39a973bb8ca3","name":"","player":"feae39a973bb8ca3","is_host":true,"is_bot":false},{"id":"9d44c17a16b9bd78","name":"Anežka","player":"9d44c17a16b9bd78","is_host":false,"is_bot":false},{"id":"af0a90d70ff9a712","name":"Bob","player":"af0a90d70ff9a712","is_host":false,"is_bot":false},{"id":"d3b1558607ab85f8","name":"Cyril","player":"d3b1558607ab85f8","is_host":false,"is_bot":false}],"applicants":[],"screens":[],"open_until":1798904807032,"tournaments":[{"id":"b5580516f3c17970","name":"Cup","stage":"playing"}],"games":[],"task":{"kind":"lesson","id":"loop","set":1798894007045,"done":[]}}');
CREATE TABLE games (
    id TEXT NOT NULL UNIQUE,
    -- The state as a watcher gets it, with the clocks as they were at the time `saved`.
    state TEXT NOT NULL,
    saved INTEGER NOT NULL,
    -- SHA-256 of each seat's token.
    white BLOB,
    black BLOB,
    -- Whether a clock runs, so that the game is loaded at the start.
    is_waiting INTEGER NOT NULL,
    -- When it was made, in UTC.
    day TEXT NOT NULL
, notes TEXT NOT NULL DEFAULT '{}', due INTEGER, club TEXT) STRICT;
INSERT INTO "games" VALUES('ca66cfc8194cd3c610e4','{"type":"state","id":"ca66cfc8194cd3c610e4","version":2,"you":null,"variant":"8x8","noMoves":"draw","moves":"","result":"ongoing","by":null,"players":[{"name":"Anežka","id":"9d44c17a16b9bd78","online":false},{"name":"Bob","id":"af0a90d70ff9a712","online":false}],"clock":[259200000,259200000],"timeControl":{"seconds":259200,"increment":0,"perMove":true},"offer":null,"next":null,"listed":false,"attacks":[false,false],"score":[0.0,0.0],"said":null,"overDays":true,"begun":false,"movedAt":1798894007026}',10,X'8A83665F3798727F14F92AD0E6C99FDAB08EE731D6CD644C131223FD2F4FED2A',NULL,0,'2027-01-02','{"owners":["9d44c17a16b9bd78","af0a90d70ff9a712"],"challenged":null,"seeksMatch":false,"isRematch":false,"clocks":{},"firstMoveDue":null,"clockWaitsUntil":null,"isReminded":false,"noShowTime":null,"hasCome":[false,false],"isForfeit":false}',NULL,NULL);
INSERT INTO "games" VALUES('772c7e4b7f7122278f60','{"type":"state","id":"772c7e4b7f7122278f60","version":4,"you":null,"variant":"8x8","noMoves":"draw","moves":"","result":"black","by":"resignation","players":[{"name":"Anežka","id":"9d44c17a16b9bd78","online":false},{"name":"Cyril","id":"d3b1558607ab85f8","online":false}],"clock":null,"timeControl":null,"offer":null,"next":null,"listed":false,"attacks":[false,false],"score":[0.0,1.0],"said":null,"begun":false,"movedAt":1798894007043,"club":{"code":"FKWFCF","tournament":"b5580516f3c17970","later":false}}',27,NULL,NULL,0,'2027-01-02','{"owners":["9d44c17a16b9bd78","d3b1558607ab85f8"],"challenged":null,"seeksMatch":false,"isRematch":false,"clocks":{},"firstMoveDue":null,"clockWaitsUntil":null,"isReminded":false,"noShowTime":3600000,"hasCome":[false,false],"isForfeit":false}',NULL,'FKWFCF');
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
INSERT INTO "opponents" VALUES('9d44c17a16b9bd78','af0a90d70ff9a712','Bob',0,0,0,1798894007026,'ca66cfc8194cd3c610e4');
INSERT INTO "opponents" VALUES('af0a90d70ff9a712','9d44c17a16b9bd78','Anežka',0,0,0,1798894007026,'ca66cfc8194cd3c610e4');
CREATE TABLE players (
  id TEXT NOT NULL PRIMARY KEY,
  -- SHA-256 of the key.
  key BLOB NOT NULL UNIQUE,
  name TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO "players" VALUES('9d44c17a16b9bd78',X'3BA3F5F43B92602683C19AEE62A20342B084DD5971DDD33808D81A328879A547','Anežka');
INSERT INTO "players" VALUES('af0a90d70ff9a712',X'BDB339768BC5E4FECBE55A442056919B2B325907D49BCBF3BF8DE13781996A83','Bob');
INSERT INTO "players" VALUES('feae39a973bb8ca3',X'FBBBB6DE2AA74C3C9570D2D8DB1DE31EADB66113C96034A7ADB21243754D7683','');
INSERT INTO "players" VALUES('d3b1558607ab85f8',X'CD93782B7FB95559DE14F738B65988AF85D41DC1565F7C7D1ED2D035665B519C','');
CREATE TABLE retired_keys (
  key BLOB NOT NULL PRIMARY KEY,
  successor BLOB NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE seats (
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  standing TEXT NOT NULL CHECK (standing IN ('open', 'over', 'hidden')),
  PRIMARY KEY (player, game)
) STRICT;
INSERT INTO "seats" VALUES('9d44c17a16b9bd78','ca66cfc8194cd3c610e4','open');
INSERT INTO "seats" VALUES('af0a90d70ff9a712','ca66cfc8194cd3c610e4','open');
INSERT INTO "seats" VALUES('9d44c17a16b9bd78','772c7e4b7f7122278f60','over');
INSERT INTO "seats" VALUES('d3b1558607ab85f8','772c7e4b7f7122278f60','over');
CREATE TABLE server (
    -- Ids are hashed with this, so that none can be guessed.
    secret BLOB NOT NULL,
    -- How often a server has opened this file. One that has been replaced by another stops writing.
    starts INTEGER NOT NULL,
    -- The milliseconds for which servers have run on this file. Every other time here is on this clock, which is
    -- why time while the server was down is charged to nobody.
    time INTEGER NOT NULL
) STRICT;
INSERT INTO "server" VALUES(X'9E4C025D6DF4DC70ECD58774EB4E49524B2C4B45C0381DC7FE644E43525B82DB',1,31);
CREATE TABLE subscriptions (
  endpoint TEXT NOT NULL PRIMARY KEY,
  player TEXT NOT NULL,
  -- All of it, as JSON.
  subscription TEXT NOT NULL
) STRICT;
CREATE TABLE tournaments (
  id TEXT NOT NULL PRIMARY KEY,
  document TEXT NOT NULL
) STRICT;
INSERT INTO "tournaments" VALUES('b5580516f3c17970','{"id":"b5580516f3c17970","club":"FKWFCF","settings":{"name":"Cup","format":"swiss","rounds":2,"minutes":null,"games":1,"variant":"8x8","noMoves":"draw","clock":null,"noShowSeconds":3600,"atTables":false},"stage":"playing","round":1,"ends":null,"entrants":[{"id":"9d44c17a16b9bd78","name":"Anežka","presence":"in","free_since":27},{"id":"af0a90d70ff9a712","name":"Bob","presence":"in","free_since":24},{"id":"d3b1558607ab85f8","name":"Cyril","presence":"in","free_since":27}],"pairings":[{"round":1,"white":"9d44c17a16b9bd78","black":"d3b1558607ab85f8","game":"772c7e4b7f7122278f60","result":"black","forfeit":false,"table":1},{"round":1,"white":"af0a90d70ff9a712","black":null,"game":null,"result":"white","forfeit":false,"table":null}]}');
CREATE INDEX waiting_games ON games (saved) WHERE is_waiting;
CREATE INDEX seats_of_games ON seats (game);
CREATE INDEX subscriptions_of_players ON subscriptions (player);
CREATE INDEX due_games ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_of_clubs ON games (club) WHERE club IS NOT NULL;
CREATE INDEX running_arenas ON tournaments (id)
  WHERE document ->> 'stage' = 'playing' AND document ->> 'ends' IS NOT NULL;
CREATE INDEX clubs_of_players ON club_players (player);
COMMIT;
