### Trax in English. docs/contributing/extending.md says how to translate this file.
### $cell is a cell’s name, such as B1. $colour is a colour as the players see it.

## The language itself, and what the page says before it has started or when it cannot.
## The build copies these, so they must be plain text on one line.

# The language’s own name for itself, as the settings show it.
language-name = English
boot-loading = Loading Trax…
boot-failed = Trax could not be loaded. Check your connection and try again.
boot-old = This browser is too old for Trax. Please update it, or try another.
boot-crashed = Sorry, Trax has stopped because of an error.
# A button.
boot-reload = Reload

## Buttons and parts of the page

# A short button that starts a new game.
new = New
undo = Undo
redo = Redo
# Read aloud after Undo, before the position.
undone = Undone.
# Read aloud after Redo, before the position.
redone = Redone.
rules = Rules
settings = Settings
# A short button that leads to the first screen.
home = Home
# The name of one of the four places, beside Learn, Puzzles and Games.
play = Play
close = Close
back = Back
# A button that zooms out until all tiles are in view.
fit = Fit
play-again = Play again
# The board’s name for a screen reader, with its keys.
board = Board. Arrow keys choose a cell, Space changes the tile, Enter lays it. Page Down goes from track to track, full stop and comma along one. Question mark tells the position.
# The name of the region that a screen reader reads moves from.
announcements = What happens on the board
# The heading of the list of moves.
moves = Moves
type-a-move = Type a move
# The spoken names of the signs +, / and \ in a move.
shape-name =
    { $shape ->
        [cross] cross
        [slash] slash
       *[backslash] backslash
    }
player =
    { $colour ->
        [white] White
       *[black] Black
    }
# Follows a player’s name, for a screen reader.
on-turn = to move
# Follows a player’s name, for a screen reader.
winner = winner

## The first screen

# This and the next say what the game is, on two short lines.
tagline-loop = Close a loop.
tagline-line = Or cross the board.
tap-to-play-computer = Tap a tile to play the computer
tap-to-start = Tap a tile to start
two-players = Two players
continue-game = Go on with your game
# Stands under “play-a-friend”.
about-friends = At this screen, or far away
# About the two tiles that can be laid first.
pick-either = Pick the one you like.
two-ways-to-win = Two ways to win
a-loop = A loop
# Stands under “a-loop”.
in-your-colour = in your colour
a-line = A line

## The status

how-to-start = Choose a cell next to a tile.
how-to-point = Point where the track should go, then click.
how-to-use-keys = Space changes the tile, Enter lays it.
how-to-write-a-move = A move is a column, a row and a shape, like B1+, B1/ or B1\.
pick-a-tile = Pick a tile
# About the cards that offer tiles on a touch screen.
hold-to-try = Hold one to try it.
not-allowed = Not allowed
both-complete = That move made White and Black win at once, so the player who made it wins.
# Said in a variation, which does not count as the game.
only-trying = You are only trying these moves out.
you-win = You win!
you-lose = You lost this one
it-is-a-draw = It’s a draw
where-it-went-wrong = See where it went wrong
share-result = Share the result
share-picture = Share with a picture
result-copied = Copied. Paste it into a message.
try-level = Try level { $level }
i-beat = I beat the computer at level { $level }!
# For a screen reader. There are ten levels.
levels-beaten = Levels beaten: { $beaten } of 10
not-on-ladder = A level counts as beaten when you play it yourself from the first tile.
frame-is-fixed = All four edges are fixed

## Who plays

you = You
# Anyone who plays at this screen, as opposed to the computer.
person = Someone here
# Stands under a name that can be typed.
add-name = Type a name
friend = Friend
# A choice of who plays a colour.
friend-by-links = Friend, by links
# Stands under the name of a player who is elsewhere.
by-links = By links
swap-colours = Swap colours
computer = Computer
play-a-friend = Play a friend
play-the-computer = Play the computer
player-of =
    { $colour ->
        [white] White player
       *[black] Black player
    }
who-plays =
    { $colour ->
        [white] Who plays White?
       *[black] Who plays Black?
    }
person-or-level = You or a friend, or the computer
for-next-game = This game is over, so your choice is for the next one.
thinking-time = Time for a move at full strength
ponder = Think during my turn too
done = Done

## The computer

computer-starts = The computer starts
you-play =
    { $colour ->
        [white] You play White.
       *[black] You play Black.
    }
computer-plays-itself = The computer plays both colours.
your-turn =
    { $colour ->
        [white] Your turn, White
       *[black] Your turn, Black
    }
computers-turn = It is the computer’s turn
enter-it-afterwards = Wait for its move, then make yours.
let-it-move-first = Let it move first, or choose Undo.
pause = Pause
paused = The computer is paused.
play-on = Play on from here
computer-loading = The computer is loading.
computer-stopped = The computer has stopped
restarting = It is being started again. Your game is kept.
computer-failed = The computer cannot play
game-is-kept = Your game is kept. Check your connection and try again.
try-again = Try again

## A new game

new-game = New game
# The heading of the choice between 8 × 8, unlimited and the other kinds of game.
variant = Board
who-starts = Who starts
when-no-moves = When no move is left
no-moves-rule =
    { $rule ->
        [draw] It is a draw
       *[last-loses] Last to move loses
    }
# A button that starts the game.
start = Start

## Studying

more = More
this-game = This game
# A sequence of moves that branches off the game.
variation = Variation
to-start = To the start
previous-move = Previous move
next-move = Next move
to-end = To the end
play-back = Play back
stop-playback = Stop playing back
# Makes a variation the game’s main sequence of moves.
promote = Make main line
delete-variation = Delete variation
delete-from-here = Delete from here
promoted = This is now the main line.
moves-deleted = Moves deleted.
comment-on-game = Comment on the game
comment-too-long = This comment is too long to change here. The game’s file has all of it.
comment-limit = Most characters in a comment: { $limit }.
# A game’s title.
title = Title
name-of =
    { $colour ->
        [white] White’s name
       *[black] Black’s name
    }
result = Result
resign = Resign
resigns =
    { $colour ->
        [white] White resigns
       *[black] Black resigns
    }
agree-a-draw = Agree a draw
reopen = Take back the result
game-ended = The game is over.
game-reopened = The game goes on.
# A button in a notice. It reverses what the notice reports, such as a deletion.
revert = Undo that
# A button that hides a notice.
dismiss = Dismiss

## The library

# The library of saved games.
games = Games
open-a-file = Open a file
about-files = From this page or another Trax program
export-all = Export all
about-exporting = Your games and progress in one file
no-games-yet = Every game that you play or open will be kept here.
paste-a-game = Paste a game or a link
about-pasting = Moves from a message or a website
# A button under “paste-a-game”.
open-pasted = Open
# Said of a game.
unfinished = Unfinished
rename = Rename
delete = Delete
# Where deleted games are kept.
bin = Bin
about-bin = Deleted games stay here for 30 days. They take up room until the bin is emptied.
about-bin-way = Deleted games, kept for 30 days
empty-the-bin = Empty the bin
sure-to-empty-bin = Delete every game in the bin? They cannot be brought back.
delete-for-good = Delete them
keep-them = Keep them
# Takes a game out of the bin.
restore = Put back
cannot-save = Cannot save: the browser’s storage is full or blocked.
# A button beside “cannot-save”.
make-room = Open the bin
download = Download
game-set-aside = A saved game is damaged, or comes from a newer version. It is kept, but cannot be opened here.
kept-as-copy = Another tab changed this game too. Both are kept in Games.
copy-kept = Your change is in a copy of this game, in Games.
deleted-elsewhere = Another tab has deleted this game. It is in the bin, in Games.
# Stands under the button “export-all”.
not-persistent = Your games are kept only in this browser, which may clear them one day. “Export all” saves a copy.
progress-added = Your lessons and puzzles were added too.

## Sharing

share = Share
link = Link
about-links = The link has the moves, but no names, comments or variations. A friend can make a move and send a link back.
# Continued by “whole-game” or “up-to-here”.
link-holds = What to send
whole-game = The whole game
up-to-here = The moves up to here
send-link = Send the link
copy-link = Copy the link
send-your-move = Send your move
send-the-result = Send the result
take-back-my-move = Take back my move
move-taken-back = Your move is taken back. Tell your friend with a link.
offer-a-draw = Offer a draw
offer-is-ready = Your next link offers a draw.
send-the-offer = Send the offer
send-the-change = Send the change
send-again = Send again
friend-offers-draw = Your friend offers a draw. Accept it, or make a move.
waiting-for-link = Waiting for your friend’s link.
link-copied = The link is copied.
copy-it-yourself = Copy the link from the box above.
link-diverges = The link differs from your game, so it is a variation.
link-takes-back = Your friend has changed the game. The earlier moves are kept as a variation.
link-is-earlier = Your game already goes further than this link.
# Continued by one of the next three.
save-as = Save
export = Export
game-file = Game (.trx)
png-picture = PNG
svg-picture = SVG

## Opening

choose-a-game = Choose a game
# While a file or a pasted text is being read.
reading = Reading…
add-all = Add all
no-room-for-more = The browser would store no more.
open-as-unlimited = Open as unlimited
# Continued by a list with 8 × 8, unlimited and the other kinds of game.
read-as = Games that name no board are read as
read-as-unlimited = The game names no board and does not fit 8 × 8, so it is read as unlimited.
cannot-open-file = The file cannot be opened
cannot-open-link = The link cannot be opened
cannot-open-text = The text cannot be opened
file-unavailable = The browser could not read it.
reader-failed = Reading has stopped. Check your connection and try again.

## Settings

language = Language
language-failed = That language could not be loaded. Check your connection.
theme = Theme
# A theme that follows the system’s.
automatic = Automatic
light = Light
dark = Dark
sound = Sounds
while-playing = While you play
move-box = Show notation, and let me type moves
unofficial = Trax was invented by David Smith, and its name is a trade mark. This is an unofficial version.

## How to play

how-to-play = How to play
more-rules = More rules, and how to make a move
special-rules = This game differs from the rules below
last-to-move-loses = If no move is left, whoever moved last loses.
help-title-laying = Lay a tile
help-text-laying = Take turns to lay one tile beside another. White must meet white, and black must meet black. You may make either colour longer.
help-title-forced = Forced tiles
help-text-forced = When two tracks of one colour enter an empty cell, only one tile fits. It is laid at once, in the same turn, and may force more. Gold dots mark the tiles that the last move forced.
help-title-loop = Win with a loop
help-text-loop = Close a loop of your colour, of any size or shape.
help-title-line = Or win with a line
help-text-line = Join two opposite edges with your colour, across 8 columns or 8 rows. The line may wind, but both its ends must point outwards.
help-title-frame = The floating frame
help-text-frame = The game can be at most 8 tiles wide and 8 high. The frame has no fixed place until the tiles fill it: then its edges appear. The words under the players say how much room is left.
help-title-third-track = Never three
help-text-third-track = A move is not allowed if it would send three tracks of one colour into one cell, even through its forced tiles.
help-title-ending = Who wins
help-text-ending = A white loop or line wins for White, and a black one for Black, whoever laid the tile. If one move makes both, the player who made it wins. If no move is left, it is a draw.
help-title-gaps = If you have the boxed game
help-text-gaps = The Czech box’s rule sheet leaves four things open, so the rules of standard Trax decide them. A move may never lead a third track of one colour into a cell. Both ends of a winning line must point outwards. If one move wins for both colours, the player who made it wins. If no move is left, it is a draw.
help-title-controls = Making a move
help-text-controls = With a mouse, point where the track should go and click. With a finger, tap a cell, then a card or the tile itself; “+2” on a card means two forced tiles. With the keyboard, press Up or Down to show the cursor, move it with the arrows, change the tile with Space and lay it with Enter. You can also type a move, like B1/.
help-title-listening = With a screen reader
help-text-listening = Every move is read out with its forced tiles and attacks, and so is the cell under the cursor. Page Down and Page Up go from track to track, yours first. Full stop and comma go along a track. Question mark tells how the game stands. A “slash” tile joins top to left and bottom to right; a “backslash” joins top to right and bottom to left.

## Lists

# Stands between the items of a list.
list-separator = { ", " }
# Stands between the cells of “advice-attack”.
and-separator = { " and " }
# Ends a headline for a screen reader.
full-stop = { ". " }

## How the game stands

lay-first-tile =
    { $colour ->
        [white] White, lay the first tile
       *[black] Black, lay the first tile
    }
to-move =
    { $colour ->
        [white] White to move
       *[black] Black to move
    }
thinking =
    { $colour ->
        [white] White is thinking
       *[black] Black is thinking
    }
# The computer’s strength, from 1 to 10.
level = Level { $level }
named-level =
    { $level ->
        [1] { $level } · First steps
        [2] { $level } · Gentle
        [3] { $level } · Relaxed
        [4] { $level } · Watchful
        [5] { $level } · Crafty
        [6] { $level } · Tough
        [7] { $level } · Strong
        [8] { $level } · Expert
        [9] { $level } · Master
       *[10] { $level } · Full strength
    }
# $played is a move, such as B1+. $forced counts the tiles that it forced.
played =
    { $forced ->
        [0] The last move was { $played }.
        [one] { $played } forced { $forced } tile.
       *[other] { $played } forced { $forced } tiles.
    }
# $forced counts the tiles that the last move forced.
forced =
    { $forced ->
        [one] That move forced { $forced } more tile.
       *[other] That move forced { $forced } more tiles.
    }
# $aimed is the move in preview.
would-force =
    { $forced ->
        [0] { $aimed } would force no tile.
        [one] { $aimed } would force { $forced } tile.
       *[other] { $aimed } would force { $forced } tiles.
    }
frame-fixed =
    { $axis ->
        [across] The left and right edges are now fixed.
       *[down] The top and bottom edges are now fixed.
    }
result-win =
    { $colour ->
        [white]
            { $reason ->
                [loop] White wins by a loop
                [line] White wins by a line
                [no-moves] White wins: no move is left
                [resignation] White wins by resignation
                [agreement] White wins by agreement
               *[time] White wins on time
            }
       *[black]
            { $reason ->
                [loop] Black wins by a loop
                [line] Black wins by a line
                [no-moves] Black wins: no move is left
                [resignation] Black wins by resignation
                [agreement] Black wins by agreement
               *[time] Black wins on time
            }
    }
# Only an imported game can be drawn for a reason other than no-moves or agreement.
result-draw =
    { $reason ->
        [loop] Draw by a loop
        [line] Draw by a line
        [no-moves] Draw: no move is left
        [resignation] Draw by resignation
        [agreement] Draw by agreement
       *[time] Draw on time
    }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# $moves and $tiles count what the finished game took.
game-length =
    { move-count }, { $tiles ->
        [one] { $tiles } tile.
       *[other] { $tiles } tiles.
    }
# $colour made the move, and lost by it.
completed-for-opponent =
    { $colour ->
        [white] White’s own move finished Black’s track.
       *[black] Black’s own move finished White’s track.
    }
room-left =
    Room for { $columns ->
        [one] { $columns } more column
       *[other] { $columns } more columns
    } and { $rows ->
        [one] { $rows } more row
       *[other] { $rows } more rows
    }
comment-on = Comment on move { $number }, { $played }

## Variants. $size is the frame’s side in tiles, and $length the shortest line that wins.

# Stands under “a-line”.
across-lines = across { $length } rows or columns
variant-name-framed = { $size } × { $size }
variant-name-framed-loops = Loop Trax { $size } × { $size }
variant-name-unlimited = Unlimited
variant-name-loops = Loop Trax
variant-note-boxed = The boxed game: at most 8 tiles each way.
variant-note-framed = At most { $size } tiles each way. A line must cross { $length }.
variant-note-framed-loops = At most { $size } tiles each way, and only loops win.
variant-note-unlimited = No frame. A line crosses the whole position: { $length } tiles or more.
variant-note-loops = No frame, and only loops win.

## Why a move is refused

# $text is the start of what was typed.
not-a-move = “{ $text }” is not a move
cannot-play = Move { $number }, “{ $text }”, cannot be played
refusal-game-over = The game is over.
refusal-not-a-first-move = The first move is @0+ or @0/.
refusal-occupied = There is a tile there already.
refusal-not-touching = A tile must touch another along a side.
refusal-mismatch = That tile would join a white track to a black one.
refusal-frame-full =
    { $axis ->
        [across] That is outside the frame. The game has { $size } columns already.
       *[down] That is outside the frame. The game has { $size } rows already.
    }
refusal-size-limit =
    { $axis ->
        [across] A game can have at most { $size } columns.
       *[down] A game can have at most { $size } rows.
    }
refusal-three-tracks =
    { $colour ->
        [white] Three white tracks would enter { $cell }, and no tile fits that.
       *[black] Three black tracks would enter { $cell }, and no tile fits that.
    }

## Dates and numbers of games in the library

# $day, $month and $year are numbers.
day =
    { $month ->
        [1] { $day } Jan { $year }
        [2] { $day } Feb { $year }
        [3] { $day } Mar { $year }
        [4] { $day } Apr { $year }
        [5] { $day } May { $year }
        [6] { $day } Jun { $year }
        [7] { $day } Jul { $year }
        [8] { $day } Aug { $year }
        [9] { $day } Sep { $year }
        [10] { $day } Oct { $year }
        [11] { $day } Nov { $year }
       *[12] { $day } Dec { $year }
    }
# How many a file holds.
games-found =
    { $games ->
        [one] { $games } game.
       *[other] { $games } games.
    }
# Follows “games-found”.
games-unreadable = { $games } cannot be read.
games-added =
    { $games ->
        [one] { $games } game added.
       *[other] { $games } games added.
    }
games-updated =
    { $games ->
        [one] { $games } game was brought up to date.
       *[other] { $games } games were brought up to date.
    }
# Follows “games-added”.
games-known =
    { $games ->
        [one] { $games } was here already.
       *[other] { $games } were here already.
    }
games-deleted =
    { $games ->
        [one] { $games } game deleted.
       *[other] { $games } games deleted.
    }

## Why a file, a link or a pasted text cannot be opened

# Comes before a cause. $parts lists those of the next three that are known.
place = { $parts }:
place-line = Line { $line }
place-move = move { $number }
place-text = “{ $text }”
misspelt = Line { $line }: “{ $written }” was read as a comment. Did you mean “{ $meant }”?
cause-no-game = There is no game in it.
cause-several-games = It holds more than one game, and a board shows only one.
cause-binary = It is not text.
cause-too-large = A file can have at most { $megabytes } MB.
cause-too-many-games = A file can have at most { $most } games.
cause-too-many-moves = A game can have at most { $most } moves with its variations.
cause-too-deep = Variations can lie at most { $most } deep.
cause-newer-version = It comes from a newer version. Reload the page and try again.
cause-unknown-variant = That variant is not played here.
cause-old-shape = In old notation, that letter does not suit the tracks that enter the cell.
cause-wrong-number = Its number is not the next one, so a move is missing or doubled.
cause-ambiguous = It may be a move or a comment. Give it its own line, or put it in braces.
cause-unclosed = The bracket is never closed.
cause-malformed = This cannot be understood.
cause-link-cut-short = It has been cut short. Ask for the whole link.
cause-link-altered = It has been changed. Ask for it again.
cause-link-too-large = It unpacks to far more than any study.

## Hints, warnings, review and analysis. $moves counts only the winner’s moves.

# An attack is a threat to complete a loop or a line with the next move.
advice-attacks = Attacks
advice-mark-attacks = Show attacks on the board
advice-attacks-for = Show them to
advice-no-attack-yet = Nobody is attacking now. You will see it when they do.
advice-nobody = Nobody
# Both players.
advice-both = Both
advice-hint = Hint
advice-looking = Looking for a good move…
advice-show-the-move = Show the move
advice-play-it = Play this move
advice-guard = Warn me before a move that loses at once
advice-that-move-loses = Careful, that move loses
advice-choose-another = Choose another
advice-play-anyway = Play it anyway
advice-coach = Coach
advice-review = Review
advice-reviewing = Going through the moves…
advice-graph = Graph of who was ahead
# Followed by a move’s number.
advice-from-move = From move
advice-turning-points = Turning points
advice-show-why = Show why
advice-better-move = Better move
advice-try-again = Try again
advice-what-could-follow = This could follow
advice-better-way = The computer would play this
advice-return = Back to the game
advice-only-a-preview = Just a preview
# Neither player stands better.
advice-level = Nobody is ahead
advice-attack =
    { $colour ->
        [white] White attacks at { $cells }.
       *[black] Black attacks at { $cells }.
    }
advice-marked-attack =
    { $colour ->
        [white] White is attacking. Look at the marks.
       *[black] Black is attacking. Look at the marks.
    }
advice-look-at = Look at { $cell }. Which tile should go there?
advice-look-at-ring = Look at the marked cell. Which tile should go there?
# It stands for $chosen, at the start of each “reason-” message.
advice-this-move = This move
# A warning about the move in preview. $colour is the opponent, who would win.
advice-would-complete =
    { $colour ->
        [white]
            { $track ->
                [loop] It would complete White’s loop, like this.
               *[line] It would complete White’s line, like this.
            }
       *[black]
            { $track ->
                [loop] It would complete Black’s loop, like this.
               *[line] It would complete Black’s line, like this.
            }
    }
advice-would-allow =
    { $colour ->
        [white]
            { $track ->
                [loop] White could then complete a loop, like this.
               *[line] White could then complete a line, like this.
            }
       *[black]
            { $track ->
                [loop] Black could then complete a loop, like this.
               *[line] Black could then complete a line, like this.
            }
    }
# The heading of a turning point. One of the next four follows it.
advice-played =
    { $colour ->
        [white] Move { $number }: White played { $played }
       *[black] Move { $number }: Black played { $played }
    }
slip-lost-at-once = The move that was played ended the game, and the other colour won.
slip-allowed-win = { $player } can now win in { $moves }.
slip-missed-win = { $player } missed a win in { $moves }.
slip-allowed-long-win =
    { $colour ->
        [white] After this, White wins with best play.
       *[black] After this, Black wins with best play.
    }
slip-missed-long-win = { $player } missed a sure win.
slip-mistake =
    { $colour ->
        [white] This made things easier for White.
       *[black] This made things easier for Black.
    }
advice-turning-points-found =
    { $found ->
        [0] No big mistake was found.
        [one] The game had one turning point. Pick it to see why.
       *[other] The game had { $found } turning points. Pick one.
    }
advice-find-better = Find a better move than { $played }.
advice-wins-in =
    { $colour ->
        [white] White wins in { $moves }
       *[black] Black wins in { $moves }
    }
advice-draw-with-best-play = A draw with best play
# Before a line of moves that is proven to draw.
advice-draw = Draw
advice-another-move-drew = Before it, the game was a draw with best play.
advice-where-it-turned = Where it turned
turned-computer-had = Here the computer had { $pattern }
turned-opponent-had = Here your opponent had { $pattern }
turned-you-had = Here you had { $pattern }
advice-long-win = It takes several moves, but no defence holds against it.
advice-your-tile-allowed = Your last tile allowed it.
advice-you-completed = Here your own tile ended the game
advice-about-completing = It gave the win to the other colour, whoever laid it.
advice-you-slipped = Here you had a better move
advice-about-slipping = After the one that you played, your opponent was well ahead.
advice-slid-away = From here the game slid away
advice-about-sliding = No single move lost it. You fell behind little by little.
advice-no-one-mistake = You made no big mistake
advice-about-no-mistake = The computer finds no move of yours that lost the game.
advice-searching = Looking for where it turned
advice-show-me = Show me
advice-full-review = Full review
advice-find-any-better = Find a better move than the one in the game.
slid-from =
    { $colour ->
        [white] White began to fall behind at move { $number }.
       *[black] Black began to fall behind at move { $number }.
    }
advice-wins-with-best-play =
    { $colour ->
        [white] White wins with best play
       *[black] Black wins with best play
    }
# Before a line of moves that is proven to win.
advice-wins =
    { $colour ->
        [white] White wins
       *[black] Black wins
    }
advice-stands-better =
    { $colour ->
        [white] White is ahead
       *[black] Black is ahead
    }
# $share is the expected share of the points.
advice-share =
    { $colour ->
        [white] White { $share }%
       *[black] Black { $share }%
    }

## Why a hint suggests the move $chosen. $colour is the opponent. $pattern is a pattern-object: the object of a verb.

reason-wins =
    { $track ->
        [loop] { $chosen } completes your loop and wins.
       *[line] { $chosen } completes your line and wins.
    }
reason-wins-in =
    { $moves ->
        [one] { $chosen } wins in { $moves } move.
       *[other] { $chosen } wins in { $moves } moves.
    }
reason-wins-with-best-play = { $chosen } wins with best play.
reason-keeps-draw = { $chosen } keeps the game a draw with best play.
reason-all-lose = { $chosen } is your best try, but every move loses if your opponent plays well.
reason-stops =
    { $colour ->
        [white]
            { $track ->
                [loop] { $chosen } stops White’s loop.
               *[line] { $chosen } stops White’s line.
            }
       *[black]
            { $track ->
                [loop] { $chosen } stops Black’s loop.
               *[line] { $chosen } stops Black’s line.
            }
    }
reason-stops-threat = { $chosen } stops { $pattern } that your opponent had.
reason-attacks = { $chosen } makes an attack that your opponent must stop.
reason-threatens = { $chosen } sets up { $pattern }, which your opponent must stop.
reason-counter-attacks = { $chosen } stops the attack, and makes one of your own.
reason-uses = { $chosen } uses up { $pattern } for an attack that your opponent must stop.
reason-spoils = { $chosen } spoils { $pattern } that your opponent could have attacked with.
reason-makes = { $chosen } gives you { $pattern }: an attack saved for later.
reason-stretches = { $chosen } stretches your track towards a line: it now reaches across { $tiles } tiles.
reason-fixes-frame = { $chosen } fixes two edges of the frame, so nothing can grow past them.
pattern-object =
    { $object ->
        [attack] an attack
        [corner] a corner
        [pair] a connectable pair
        [l] an L
        [edge] an edge threat
        [cave] a cave attack
        [line] a line threat
        [stages] a run of attacks
       *[win] a sure win
    }
pattern-about =
    { $term ->
        [attack] One more move completes the marked track.
        [l] In an L, one move makes two attacks, and only one can be stopped.
        [edge] In an edge threat, one move attacks, and every defence leaves an L.
        [cave] A cave attack leads in between tiles, where nothing can stop it.
        [line] In a line threat, attack follows attack until the line is complete.
       *[stages] In a run of attacks, every defence is met by a new attack, until one wins.
    }
pattern-question =
    { $word ->
        [attack] What is an attack?
        [corner] What is a corner?
        [pair] What is a pair?
        [l] What is an L?
        [edge] What is an edge threat?
        [cave] What is a cave?
        [line] How is a line stopped?
        [counter-attack] What is a counter-attack?
        [frame] How does the frame help?
       *[stages] When does a threat work?
    }
line-step =
    { $deed ->
        [completes-loop] { $player } closes the loop, and wins.
        [completes-line] { $player } completes the line, and wins.
        [completes-other] { $player } completes the other colour’s track, and loses.
        [stops-one] { $player } can stop only one of the attacks.
        [leaves-attack] { $player } does not stop the attack.
        [gives-attack] { $player } gives the other colour an attack.
        [counter-attacks] { $player } stops the attack, and attacks too.
        [two-attacks] { $player } makes two attacks at once.
        [attacks] { $player } attacks.
        [stops] { $player } stops the attack.
       *[quiet] { $player } makes a quiet move, with no attack.
    }
reason-quiet = { $chosen } is the best move that the computer can find.

## What a screen reader says about the board

# A move in words, because screen readers skip / and \. It fills $played, $offered and $moves below.
spoken-move = { $cell } { shape-name }
narration-empty-board = The board is empty.
# $moves counts the moves so far.
narration-position =
    After { move-count }: { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    } and { $rows ->
        [one] { $rows } row.
       *[other] { $rows } rows.
    }
narration-played =
    { $colour ->
        [white] White played { $played }.
       *[black] Black played { $played }.
    }
# The move added a column on the left or a row on top.
narration-renamed = The cells have new names.
narration-now-called = That tile is now { $cell }.
narration-forced = It forced { $moves }.
narration-would-force = It would force { $moves }.
narration-attack =
    { $colour ->
        [white]
            { $track ->
                [loop] White attacks with a loop.
               *[line] White attacks with a line.
            }
       *[black]
            { $track ->
                [loop] Black attacks with a loop.
               *[line] Black attacks with a line.
            }
    }
narration-attack-at =
    { $colour ->
        [white]
            { $track ->
                [loop] White attacks with a loop at { $cell }.
               *[line] White attacks with a line at { $cell }.
            }
       *[black]
            { $track ->
                [loop] Black attacks with a loop at { $cell }.
               *[line] Black attacks with a line at { $cell }.
            }
    }
# The two sides that a track joins on one tile. It fills $white and $black in the next two.
narration-course =
    { $from ->
        [top] top
        [right] right
        [bottom] bottom
       *[left] left
    } to { $to ->
        [top] top
        [right] right
        [bottom] bottom
       *[left] left
    }
narration-tile = { $cell }: white { $white }, black { $black }.
# A tile to pick in the editor.
narration-loose-tile = White { $white }, black { $black }
narration-offer = Preview { $offered }: white { $white }, black { $black }.
narration-empty = { $cell } is empty.
# A track enters an empty cell.
narration-enters =
    { $colour ->
        [white]
            { $side ->
                [top] White enters at the top.
                [right] White enters at the right.
                [bottom] White enters at the bottom.
               *[left] White enters at the left.
            }
       *[black]
            { $side ->
                [top] Black enters at the top.
                [right] Black enters at the right.
                [bottom] Black enters at the bottom.
               *[left] Black enters at the left.
            }
    }
# $first and $last are each one of the next two.
narration-track =
    { $colour ->
        [white]
            { $tiles ->
                [one] Track { $number } of { $total }: white, { $tiles } tile. Its ends lead { $first } and { $last }.
               *[other] Track { $number } of { $total }: white, { $tiles } tiles. Its ends lead { $first } and { $last }.
            }
       *[black]
            { $tiles ->
                [one] Track { $number } of { $total }: black, { $tiles } tile. Its ends lead { $first } and { $last }.
               *[other] Track { $number } of { $total }: black, { $tiles } tiles. Its ends lead { $first } and { $last }.
            }
    }
narration-end-at-cell =
    { $side ->
        [top] up to { $cell }
        [right] right to { $cell }
        [bottom] down to { $cell }
       *[left] left to { $cell }
    }
narration-end-at-frame =
    { $side ->
        [top] up to the frame
        [right] right to the frame
        [bottom] down to the frame
       *[left] left to the frame
    }
narration-end-of-track = The track ends here.
narration-completed =
    { $colour ->
        [white] The winning white track runs through { $cells }.
       *[black] The winning black track runs through { $cells }.
    }
narration-marked-track =
    { $colour ->
        [white] The white track through { $cells } is marked.
       *[black] The black track through { $cells } is marked.
    }
narration-marked = { $cell } is marked.

## The screens of lessons and puzzles

training-learn = Learn
training-lessons = Lessons
training-puzzles = Puzzles
training-puzzle = Puzzle
training-chapter =
    { $chapter ->
        [rules] The rules in five minutes
       *[strategy] How to win
    }
training-loading = Loading…
# “They” are the lessons or the puzzles.
training-failed =
    { $failure ->
        [unreachable] They could not be loaded. Check your connection.
       *[different] They do not match this page. Reload the page to get the new one.
    }
training-not-in-list = The link leads to nothing here. Choose something else.
training-game-waits = Your game will wait for you.
# Said of a lesson.
training-finished = Finished
# Followed by the number of a lesson’s step.
training-step = Step
training-continue = Continue
training-next-lesson = Next lesson
training-lesson-finished = Lesson finished!
training-play = Play a game
training-back-to-game = My game
training-restart = Restart
training-hint = Hint
# A button that plays the right move.
training-solution = Show me
training-rating = Your rating
training-about-rating = Your rating grows when you solve a new puzzle with no mistake and no help. Then the puzzles get harder. A mistake or a hint lowers it.
training-new-to-trax = New to Trax?
training-about-lessons = Learn it in five minutes
training-keep-learning = Keep learning
training-lessons-done =
    { $lessons ->
        [one] { $lessons } lesson done
       *[other] { $lessons } lessons done
    }
training-numbered-daily = Puzzle of the day #{ $number }
training-solve = Solve
training-solve-again = Solve it again
training-done-today = Done for today
# The puzzle of the day was solved on so many days in a row.
training-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
training-streak-goes-on =
    { $days ->
        [one] Come back tomorrow, and make it two days in a row.
       *[other] That is { $days } days in a row! A new one comes tomorrow.
    }
training-rated = Rated puzzles
training-rating-is = Your rating is { $rating }
training-run = Three-minute run
training-about-run = How many can you solve?
training-best-run = Your best is { $puzzles }
training-run-again = Run again
training-time-is-up = Time is up! You solved { $puzzles }.
training-new-best = That is your new best!
training-missed = Missed puzzles
training-missed-count = { $puzzles } to try again
training-own = From your games
training-own-waiting =
    { $puzzles ->
        [one] { $puzzles } mistake to put right
       *[other] { $puzzles } mistakes to put right
    }
training-own-later = They come back on another day
training-variant = Puzzles of
training-choices = Variant and difficulty
training-start-as = Start as
training-start =
    { $start ->
        [beginner] Beginner
        [club] Club player
       *[strong] Strong player
    }
training-progress = Your progress
training-about-progress = Your rating, results and what to train
training-rating-over-time = Puzzle rating
training-rating-from-to = Your rating has gone from { $from } to { $to }.
training-no-rating-yet = Try a rated puzzle, and its graph starts here.
training-against-levels = Against the computer
training-no-games-yet = Finish a game against the computer, and it is counted here.
training-won = Won
training-drawn = Drawn
training-lost = Lost
training-most-missed = What you miss most
training-missed-times =
    { $times ->
        [one] Missed once
       *[other] Missed { $times } times
    }
training-no-mistakes-yet = No mistakes so far. Those from your games and puzzles will show here.
training-train = Train it
training-solved-count = { $puzzles } solved
training-themes = Themes
training-theme =
    { $theme ->
        [loop] Loops
        [line] Lines
        [chain] Forced chains
        [two-attacks] Two attacks
        [l] L threats
        [edge-threat] Edge threats
        [cave] Cave attacks
        [quiet] Quiet moves
        [edge] The frame’s edge
       *[defence] Defence
    }
training-difficulty = How hard?
training-any-grade = Any
training-grade =
    { $grade ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
training-more-puzzles = More puzzles
training-next-puzzle = Next puzzle
# A puzzle’s task. $moves counts only the solver’s moves.
training-win-in =
    { $moves ->
        [one] Win in { $moves } move
       *[other] Win in { $moves } moves
    }
training-about-winning =
    { $colour ->
        [white] Make a white loop or line.
       *[black] Make a black loop or line.
    }
training-defend = Find the only defence
# $colour is the opponent.
training-about-defending =
    { $colour ->
        [white] Only one move stops White from winning.
       *[black] Only one move stops Black from winning.
    }
training-about-any-defence =
    { $colour ->
        [white] In your game, your move here let White win.
       *[black] In your game, your move here let Black win.
    }
training-no-win-against-it = The computer finds no win against that.
training-why-it-works = Why it works
training-find-safe-move = Find a safe move
training-defended = Every other move would have lost.
training-checking = Checking your move…
training-right = Good move!
training-solved = Solved!
# Replaces praise when the page has played the move for the solver.
training-shown = Here is how it’s done.
training-look-at-ring = Look at the marked cell.
training-no-win-at-once = That does not win at once.
training-no-win-in-time = That does not win fast enough.
training-see-the-answer =
    { $colour ->
        [white] See how White answers.
       *[black] See how Black answers.
    }
training-loses = That move loses.
training-see-the-win =
    { $colour ->
        [white] See how White wins.
       *[black] See how Black wins.
    }

## The lessons of www/lessons.txt: a title, then each step’s words by its number. -right and -wrong answer
## a move, and -lost replaces -wrong when the move loses. Each may have at most 150 characters.

lesson-tracks = Laying tiles
lesson-tracks-1 = Two players, White and Black, share the same tiles. Lay the first one: straight or curved.
lesson-tracks-1-right = Every tile has one white track and one black track.
lesson-tracks-2 = Now it is Black’s turn. Lay a tile next to this one. White must meet white, and black must meet black.
lesson-tracks-2-right = It fits. You may make either colour longer, even your opponent’s.
lesson-tracks-3 = A white track and a black track lead into the cell with the purple ring. Only two tiles fit there. Lay one of them.
lesson-tracks-3-right = Both tracks go on in their own colour.
lesson-tracks-3-wrong = That fits too. Now try again, in the cell with the purple ring.
# Any lesson says this to a move that does the task, but loses.
lesson-careless = That works, but it lets the other player win. Can you find a safer move?

lesson-forced = Forced tiles
lesson-forced-1 = When two tracks of one colour lead into a cell, only one tile fits. It is laid at once, by itself.
lesson-forced-2 = That is a forced tile. Force one yourself: bend a white track towards the other one.
lesson-forced-2-right = Two tiles in one turn! A forced tile is part of your move.
lesson-forced-2-wrong = Nothing was forced. Two tracks of one colour must lead into the same empty cell.
lesson-forced-3 = One forced tile can force the next. Find a move that forces three!
lesson-forced-3-right = A whole row in one turn. Always look where the forced tiles will go.
lesson-forced-3-wrong = That forces fewer than three. Try a straight tile in the marked cell.

lesson-loop = Winning with a loop
lesson-loop-1 = You are White. A loop of your colour wins the game. Close this one!
lesson-loop-1-right = A white loop, so White wins.
lesson-loop-1-wrong = The loop is still open. Bend one white end towards the other.
lesson-loop-2 = A loop can be any size. Close this one with a single move, and let forced tiles help you.
lesson-loop-2-right = One tile forced two more, and they closed the oval.
lesson-loop-2-wrong = Not closed yet. Try the cell between the two white ends.
lesson-loop-3 = Careful! White laid this tile, but the loop is black. So Black wins.

lesson-frame = The frame
lesson-frame-1 = The game may be 8 tiles wide and 8 tiles high. This one is 7 wide. Make it 8, on either side.
lesson-frame-1-right = Now the left and right edges are fixed. No tile may go past them.
lesson-frame-1-wrong = It is still 7 wide. Lay a tile at the far left or the far right.
lesson-frame-2 = There is still room above and below. Those edges are fixed when there are 8 rows.

lesson-line = Winning with a line
lesson-line-1 = A line across 8 columns or 8 rows wins too, and it may wind. This white one crosses 7. Finish it!
lesson-line-1-right = From edge to edge: White wins with a line.
lesson-line-1-wrong = Not a line yet. It must cross 8 columns, and both its ends must point straight out.
lesson-line-2 = Now you are Black. Your track reaches the last column, but turns there. Lead it out through the edge.
lesson-line-2-right = Now both ends point out, and Black wins.
lesson-line-2-wrong = Look at the black end on the right. It must point to the right.

lesson-third-track = Never three
lesson-third-track-1 = A few moves are not allowed. One of the tiles for the marked cell is like that. Try to lay it!
lesson-third-track-1-right = Its forced tiles would lead three tracks of one colour into one cell. No tile fits there.
lesson-third-track-1-wrong = That move is allowed. In the marked cell, try bending the black track down.
lesson-third-track-2 = A move like that does not count, and you choose again. Play any other move.
lesson-third-track-2-right = If no move is left at all and nobody has won, the game is a draw.

lesson-fastest-loss = The fastest loss
lesson-fastest-loss-1 = You are White, and Black has started. Bend your white curve into a half circle.
lesson-fastest-loss-1-right = One more move would close it. That is called an attack.
lesson-fastest-loss-1-wrong = That is not a white half circle. Both white ends must point the same way.
lesson-fastest-loss-2 = Black has not noticed, and plays somewhere else. Win the game!
lesson-fastest-loss-2-right = Your tile forced the last one. Black has lost after only four moves.
lesson-fastest-loss-2-wrong = The circle is still open. Bend one white end towards the other.
lesson-fastest-loss-3 = Now you are Black. Don’t let it happen to you: stop the white half circle!
lesson-fastest-loss-3-right = Stopped! Now you know all the rules, and you are ready to play.
lesson-fastest-loss-3-wrong = The white circle closes. Lead one white end away from the other.

lesson-attacks = Spot the attack
lesson-attacks-1 = An attack is a track that can win in one move. Not all are small. You are Black: use this one.
lesson-attacks-1-right = Before every move, first ask: can I win right now?
lesson-attacks-1-wrong = That does not win. Try the cell between the two black ends.
lesson-attacks-2 = Then ask: can my opponent win? You are White. Find Black’s attack and stop it.
lesson-attacks-2-right = Stopped. The black ends cannot meet in one move now.
lesson-attacks-2-wrong = Black’s loop closes. Lead one of its ends away from the other.
lesson-attacks-3 = A long track can attack too. Black is one move from a line. Stop it!
lesson-attacks-3-right = You turned it away from the edge. Keep an eye on long tracks.
lesson-attacks-3-wrong = Black gets a line. Turn its left end back, away from the edge.

lesson-corners = Corners
lesson-corners-1 = This little white curve is a corner. One move turns a corner into an attack. Try it!
lesson-corners-1-right = Attacks grow from corners, so it is good to have many.
lesson-corners-1-wrong = That is not an attack. Add a curve to your corner to make a half circle.
lesson-corners-2 = Here you have no corner yet. Make a white one, but do not attack.
lesson-corners-2-right = Now you have an attack saved for later.
lesson-corners-2-wrong = Lay a curved tile so that a new, short white track points out on two sides.
lesson-corners-2-lost = That lets Black win. Make your corner without giving Black a half circle.

lesson-pairs = Connectable pairs
lesson-pairs-1 = Two white tracks run side by side: a connectable pair. Join them at one end.
lesson-pairs-1-right = Joined at one end, they attack at the other. A pair is as good as a corner.
lesson-pairs-1-wrong = They are still apart. Bend one white track towards the other.
lesson-pairs-2 = Both colours have a pair here. Find the white one, and attack with it.
lesson-pairs-2-right = Look for your opponent’s pairs as well as your own.
lesson-pairs-2-wrong = That is not a white attack. Join the two white tracks, at the top or the bottom.
lesson-pairs-2-lost = You joined Black’s pair, and Black wins! Join the white tracks.

lesson-l-threat = The L threat
lesson-l-threat-1 = One attack is easy to stop. But look: the tiles make an L, with a white corner at each end.
lesson-l-threat-2 = Find one move that turns both corners into attacks. A forced tile will help.
lesson-l-threat-2-right = Two attacks at once! No move stops them both.
lesson-l-threat-2-wrong = Black can answer that. Play between your two corners, and make two half circles.
lesson-l-threat-2-lost = That lets Black win. Play between your two white corners.
lesson-l-threat-3 = Black has stopped one attack. Win with the other.
lesson-l-threat-3-right = That is the L threat: a sure win in two moves.
lesson-l-threat-3-wrong = One white attack is still there. Find it, and close the loop.
lesson-l-threat-4 = Now Black has an L. Spoil it with a quiet move, before it becomes two attacks!
lesson-l-threat-4-right = The L is gone. Stop an L as soon as you see it.
lesson-l-threat-4-wrong = That is an attack. Try a quiet move: spoil one of the two black corners.
lesson-l-threat-4-lost = Black still wins. Spoil one of the two black corners.

lesson-edge-threat = The edge threat
lesson-edge-threat-1 = In an edge threat, one move makes an attack and an L. Attack so that a tile is forced on the right.
lesson-edge-threat-1-right = Black must stop the attack, and has no time for the L.
lesson-edge-threat-1-wrong = That does not win in three. Make a half circle from the bright corner, on its right side.
lesson-edge-threat-1-lost = That lets Black win. Attack with the bright white corner.
lesson-edge-threat-2 = Black has stopped the attack. Now use your L: make two attacks at once.
lesson-edge-threat-2-right = Two attacks, and Black can stop only one.
lesson-edge-threat-2-wrong = Black can answer that. Look at the white ends along the bottom.
lesson-edge-threat-2-lost = That lets Black win. Look at the white ends along the bottom.
lesson-edge-threat-3 = Finish the game.
lesson-edge-threat-3-right = An attack, then an L, then the loop: a sure win in three moves.
lesson-edge-threat-3-wrong = One white attack is still there. Find it, and close the loop.

lesson-counter-attack = Defend by attacking
lesson-counter-attack-1 = Black attacks, and has an L waiting too. Three moves stop the attack, but one of them still loses.
lesson-counter-attack-2 = Stop the attack and make one of your own, with the same move.
lesson-counter-attack-2-right = A counter-attack! Now Black must defend, and has no time for the L.
lesson-counter-attack-2-wrong = Black still wins. Turn a black end away with a curve that also makes a white half circle.
lesson-faulty-threats = Faulty threats
lesson-faulty-threats-1 = A threat is a run of attacks that wins. You have attacked, and Black has only stopped it. Find the next attack of a run that wins.
lesson-faulty-threats-1-right = An L will follow, so this run wins. But did Black have a better defence?
lesson-faulty-threats-1-wrong = Black can answer that. Look for an attack that leaves you an L.
lesson-faulty-threats-1-lost = That lets Black win. Keep attacking.
lesson-faulty-threats-2 = We have gone back one move. You are Black: stop the attack, and attack with the same tile.
lesson-faulty-threats-2-right = A counter-attack! The threat was faulty.
lesson-faulty-threats-2-wrong = White still wins. Find the defence that makes a black half circle.
lesson-faulty-threats-3 = Now White must defend, and the run is over. Before you start a threat, try every defence in your head.

lesson-needless-attacks = Save your attacks
lesson-needless-attacks-1 = White attacked with a lone corner, and Black simply stopped it. Now that corner is gone.
lesson-needless-attacks-2 = Worse, the defence can help the defender. You are Black: stop this attack and make a black corner.
lesson-needless-attacks-2-right = Now White cannot stop all your threats. That needless attack lost the game.
lesson-needless-attacks-2-wrong = That stops it, but you can do better. Bend the top white end upwards.
lesson-needless-attacks-2-lost = White’s loop closes. Lead one white end away from the other.
lesson-needless-attacks-3 = Go back, and play White more wisely. Make a safe move that does not attack.
lesson-needless-attacks-3-right = Attack when it wins or saves you. Until then, collect corners.
lesson-needless-attacks-3-wrong = That attack only uses up your corner. Try a quiet move.
lesson-needless-attacks-3-lost = That lets Black win. Try a move that gives Black nothing new.
lesson-wasting-corners = Don’t waste corners
lesson-wasting-corners-1 = White and Black have one corner each. A threat needs more than one, so every corner counts.
lesson-wasting-corners-2 = White attacks at once, and Black stops it. White has gained nothing, and now Black has three corners.
lesson-wasting-corners-3 = Do better: keep your own corner, and spoil the black one with a quiet move.
lesson-wasting-corners-3-right = You still have an attack in store, and Black has none.
lesson-wasting-corners-3-wrong = Not yet. Lead one end of the black corner straight away from the other.
lesson-wasting-corners-3-lost = That lets Black win. Do not turn the black corner into a half circle.
lesson-caves = Caves
lesson-caves-1 = Empty cells with tiles on three sides are a cave. Not every tile is allowed in there. Two white tracks lead into this one.
lesson-caves-2 = Join the two white tracks at the top, so that they attack into the cave.
lesson-caves-2-right = A cave attack! It is only one attack, but every way to stop it is forbidden or loses.
lesson-caves-2-wrong = Black can answer that. Bend one bright white track towards the other, above the tiles.
lesson-caves-2-lost = That lets Black win. Join the white tracks above the cave.
lesson-caves-3 = Black could not stop it. Close the loop in the cave.
lesson-caves-3-right = That is a cave attack: a sure win in two moves.
lesson-caves-3-wrong = Your attack is still there. Bend one white end towards the other.
lesson-caves-4 = Now Black is ready to attack into this cave. Stop that before it comes!
lesson-caves-4-right = Safe for now. Whenever a cave forms, look at which tracks lead into it.
lesson-caves-4-wrong = Black still wins. Fill the cave, or lead the black ends on the left apart.
lesson-defending-a-line = Stopping a line
lesson-defending-a-line-1 = Black’s track crosses 7 columns, and needs just one more. Join one of its ends to another black track, so that it turns back.
lesson-defending-a-line-1-right = Both its ends now lead to the right, so it cannot become a line at once.
lesson-defending-a-line-1-wrong = Black still completes it. An end that is only turned aside can be turned back. Look at the two black ends on the left.
lesson-defending-a-line-2 = Here the game is 8 wide, and one black end is out on the right. Keep the other end away from the left edge.
lesson-defending-a-line-2-right = Turned away from the edge. Watch long tracks early, while there is room to turn them.
lesson-defending-a-line-2-wrong = Black turns that end out to the left, and wins. Bend it to the right yourself.

lesson-using-the-frame = Using the frame
lesson-using-the-frame-1 = Black attacks on the right, and the game is 7 wide. Stop the attack from the other side!
lesson-using-the-frame-1-right = The edge is fixed, so there is no room to close that loop.
lesson-using-the-frame-1-wrong = That stops it too. But try the trick: add the eighth column on the left.
lesson-using-the-frame-1-lost = Black’s loop closes. It needs an eighth column, so take that column on the left.
lesson-using-the-frame-2 = A track that points into a fixed edge can never close. Push your opponent’s corners there, not yours.

## Games with a friend: invitations, live games, clocks and the score

live-at-this-screen = At this screen
live-take-turns = Take turns
live-far-away = Far away
live-anyone = Anyone
live-invite = Make the invitation
live-about-inviting = Send a link, and play now or over days
live-about-links = Send each move in a message, with no clock
live-or-by-links = Or send each move in a message
live-how-links-work = Make your move and send its link in any message. Your friend opens it, moves, and sends a link back.
live-find-opponent = Find an opponent
live-about-finding = Play whoever is waiting
live-time-for-each = Time for each player
live-no-clock = No clock
live-other-clock = Other
live-minutes = Minutes
live-increment = Seconds added for each move
live-your-name = Your name, if you like
live-more-choices = More choices
live-your-colour = Your colour in a live game
live-any-colour = Any
live-handicap = Attack marks in a live game
live-nobody-sees = Nobody
live-only-me = Only me
live-only-friend = Only my friend
# In the list of games, before a live game’s variant and clock.
live-live = Live
live-nobody-waits = Nobody is waiting just now.
live-wait-for-opponent = Wait for an opponent
live-waiting-for-friend = Waiting for your friend
live-waiting-for-opponent = Waiting for an opponent
live-send-invitation = Send the invitation
live-copy-invitation = Copy the invitation
live-qr-code = QR code of the link
live-chime = You can play something else meanwhile. A chime calls you when the game starts.
live-only-this-machine = This link works only on this computer.
# A button that deletes an invitation.
live-call-off = Cancel
live-join = Join the game
live-friend-invites = A friend invites you to play Trax
live-with-attacks =
    { $who ->
        [you] You see attack marks
        [opponent] Your opponent sees attack marks
       *[both] Both see attack marks
    }
live-connecting = Connecting…
live-no-connection = You are disconnected
live-reconnecting = Trying again…
live-move-will-be-sent = Your move will be sent then.
live-no-game = This game cannot be found
live-no-server = This site has no live games.
# Under the opponent’s name.
live-connected = connected
live-disconnected = disconnected
live-watching = You are watching.
live-your-turn = Your turn
# Short buttons under a live game. Leaving does not end it.
live-leave = Leave
live-say = Say
live-phrases = The other player’s messages
live-take-back = Take back
live-draw = Draw
live-rematch = Rematch
live-accept = Accept
live-decline = Decline
live-declined = Your offer was declined.
live-taken-back = The move was taken back.
live-really-resign = Do you want to give up?
live-keep-playing = Keep playing
live-move-refused = Your move was taken back
live-ten-seconds = Ten seconds left.
live-has-seat-already = This device already plays the other colour in that game.
live-seat-not-saved = This browser cannot save your seat. Keep this page open, or copy your player card from More.
live-go-to-game = Go to the game
live-start-clock = Start the clock
live-next-game = Next game
live-give-time = Give your opponent time
live-time-given = Your opponent has given you more time.
live-you-gave-time = You have given your opponent more time.
live-put-away = Put this game away
live-about-putting-away = With no result. It comes back if your opponent moves.
live-is-put-away = The game is put away. Its moves are in Games.
live-queue-move = Let me choose my next move while I wait
live-move-is-queued = Your move is played as soon as your turn comes
live-queued-move-dropped = The move that you chose no longer fits.
live-clock-unknown = The time is not known without a connection
live-when = When will you play?
live-now = Now
live-over-days = Over days
live-time-for-move = Time for each move
live-no-limit = No limit
live-waits-in-games = You can close this page. The game will wait in Games.
live-from-position = From a set-up position
live-invite-from-here = Invite
live-someone-else = Someone else
live-hide = Hide
live-is-hidden = They are hidden, and can no longer challenge you.
live-challenge = A challenge
live-waiting-for-answer = Waiting for an answer
live-opponent-found = An opponent has been found.
live-in-hours = { $hours } h
live-in-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
live-per-move = { $time } a move
live-left = { $time } left
live-moved-now = { $name } has just moved.
live-moved-minutes = { $name } moved { $minutes } min ago.
live-moved-hours = { $name } moved { $hours } h ago.
live-moved-days =
    { $days ->
        [one] { $name } moved { $days } day ago.
       *[other] { $name } moved { $days } days ago.
    }
live-running-score =
    { $lead ->
        [you] Challenge · You lead { $score }
        [opponent] Challenge · You trail { $score }
       *[nobody] Challenge · Even at { $score }
    }
live-news =
    { $news ->
        [challenge] { $name } challenges you to a game
        [round-begins] Your game with { $name } begins.
        [joined] { $name } has joined your game.
        [time-is-short] Your time is running out against { $name }.
        [won] You have won against { $name }!
        [lost] { $name } has won your game.
        [drawn] Your game with { $name } is a draw.
       *[moved] { $name } has moved. It is your turn.
    }
live-player-card = Your player card
live-card-is-for = Play on another device too
live-about-card = Scan this with your other device. Your live games, opponents, clubs and name will be there too.
live-keep-card = Whoever has this card can move for you. Keep it to yourself.
live-lost-device = I have lost a device
live-about-new-card = A new card shuts out every other device, and the old card stops working. This device keeps your games.
live-make-new-card = Make a new card
live-keep-this-card = Change nothing
live-key-replaced = This is your new card. Other devices are shut out.
live-scan-new-card = To play here again, scan your new card.
live-forget-me = Forget me
live-about-forgetting = The server will forget your name, your opponents and your clubs, and resign your unfinished games. A club whose only host you are is deleted. This cannot be undone.
live-forgotten = The server has forgotten you.
live-use-this-card = Play on this device with this card? Do so only if it is your own.
live-use-card-of = Play on this device as { $name }? Do so only if the card is your own.
live-use-card = Use this card
live-own-games-stay = The live games that are here stay on this device. Its past opponents and clubs go with its own card, so copy that first if you need them.
live-card-is-old = This card has been replaced by a newer one.
live-card-is-yours = This device has that card already.
live-notify = Tell me when it is my turn
live-notify-is-on = You will get a notification when it is your turn.
live-notify-denied = Notifications are blocked for this site in the browser’s settings.
live-notify-needs-home-screen = For notifications, add Trax to your Home Screen from Share, and paste your player card there under Games.
live-notify-insecure = This site cannot send notifications, because it does not use HTTPS. You can close it, and look again later for your turn.
live-notify-failed = The browser’s notification service could not be used. Try again later.
live-notify-unsupported = This browser cannot show notifications. Games shows whose turn it is.
club-clubs = A club or a class
club-about-clubs = Join with a code, or start your own
club-your-club = Your club
club-code = The club’s code
club-own-name = Your name
club-join = Join the club
club-start-club = Start a club
club-club-name = The name of the club or class
club-that-is-me = That is me, on another device
club-waiting-for-host = Wait a moment. The club’s host has been asked to let you in.
club-not-let-in = The host has not let you in.
club-needs-name = Type a name first.
club-back-to-club = Back to the club
club-scan-to-join = Scan, or join with this code
club-members = Members
club-host = Host
club-here = Here
club-this-is-you = You
club-no-longer-in = This device is no longer in the club.
club-not-here = Away
club-no-device = No device
club-challenge = Challenge
club-being-played = Watch a game
club-admit = Let in
club-turn-away = Turn away
club-asks-to-join = asks to join
club-other-device = asks to go on with another device
club-about-other-device = This device takes over that member’s place and games, and the old one is shut out. Is it really the same person?
club-name = Name
club-rename = Rename
club-is-host = Is a host too
club-remove = Remove from the club
club-about-removing = They lose any game that they are playing, and see the club no more. Their results stay.
club-pair-with = Pair for a friendly game with…
club-sign-out = Sign out of this device
club-about-signing-out = This device forgets you and your live games. You stay in the club, and its host can let you in again.
club-no-tournament = You are in! When a tournament begins, your board opens by itself.
club-past-tournaments = Past tournaments
club-new-tournament = New tournament
club-tournament-name = The tournament’s name
club-minutes-available = Minutes that you have
club-format = Format
club-swiss = Swiss system
club-round-robin = Everyone plays everyone
club-arena = Arena: no waiting
club-rounds = Rounds
club-automatic = Automatic
club-at-tables = At real tables
club-both-colours = Two games, with both colours
club-start = Start the tournament
club-waits-for-players = Waiting for players
club-enter = Join in
club-enter-all = Enter everyone here
club-is-entered = Plays in
club-sit-out = Sit out the next rounds
club-sitting-out = You are sitting out.
club-i-am-back = I am back
club-bye = No opponent this round
club-standings = Standings
club-place = Place
club-points = Points
club-tie-break = Tie-break
club-draw = A draw
club-not-played = Not played
club-tap-winner = Tap the winner to enter a result.
club-about-result = This game is still being played. The result ends it.
club-set-result = Enter the result
club-decided-by-host = The host has decided this game.
club-is-over = Finished
club-wait-here = Your next game opens by itself.
club-all-results = All results
club-end = End the tournament now
club-about-ending = Games that are undecided score for nobody. This cannot be undone.
club-save-games = Save all games
club-save-table = Save the table
club-manage = More tools
club-big-screen = Big screen
club-screen-elsewhere = Big screen on another computer
club-added = Added to the club.
club-about-big-screen = Open this link on the projector’s computer. It shows the club’s names and games, and can change nothing.
club-who-may-join = Who may join
club-for-three-hours = For three hours: all with the code
club-always = Always: all with the code
club-ask-me = Only those whom I let in
club-add-by-name = Add someone who has no device
club-add = Add
club-send-everyone = Send everyone to a lesson or puzzle
club-todays-puzzle = Today’s puzzle
club-puzzle-link = Or paste a puzzle’s link
club-send = Send
club-no-puzzle-link = That is not the link of a puzzle. Open one, and copy its address.
club-open-task = Today’s exercise
club-has-finished = Has finished
club-delete = Delete the club
club-about-deleting = The club goes for good, with every name, game and result in it.
club-round = Round { $number } of { $last }
club-start-round = Start round { $number }
club-undecided = Games still undecided: { $number }
club-your-place = Your place: { $number } of { $last }. Points: { $points }.
club-present = Players here: { $number }
club-table = Table { $number }
club-wins = { $name } wins
club-finished = Finished by { $number } of { $last }
live-in-minutes = { $minutes } min
live-in-seconds = { $seconds } s
live-you-are =
    { $colour ->
        [white] You are White
       *[black] You are Black
    }
live-waiting =
    { $people ->
        [one] Someone is waiting to play
       *[other] { $people } players are waiting
    }
live-invites = { $name } invites you to play Trax
live-has-joined = { $name } is ready to play.
live-your-turn-against = { $name } is waiting for your move.
live-to-move = { $name } to move
live-offers =
    { $kind ->
        [draw] { $name } offers a draw.
        [takeback] { $name } asks to take a move back.
       *[rematch] { $name } wants a rematch.
    }
live-you-offered =
    { $kind ->
        [draw] You have offered a draw.
        [takeback] You have asked to take your move back.
       *[rematch] You have asked for a rematch.
    }
live-is-disconnected = { $name } is disconnected.
# A computer program that plays in a live game.
live-bot-name = { $name } (bot)
live-phrase =
    { $phrase ->
        [hello] Hello!
        [good-luck] Good luck!
        [nice-move] Nice move!
        [oops] Oops!
        [thanks] Thank you!
        [program-failed] My program has stopped working, so I resign.
       *[good-game] Good game!
    }
# Strangers see one of these in place of a typed name.
live-generated-name =
    { $name ->
        [Badger] Badger
        [Bear] Bear
        [Beaver] Beaver
        [Deer] Deer
        [Fox] Fox
        [Hare] Hare
        [Hedgehog] Hedgehog
        [Lynx] Lynx
        [Otter] Otter
        [Owl] Owl
        [Squirrel] Squirrel
        [Wolf] Wolf
       *[unknown] { $name }
    }
# Why the server did not do something. docs/bots/server.md lists the codes.
live-refusal =
    { $code ->
        [unknown-game] It was cancelled, or nobody joined it in time, or the link is not whole.
        [seats-taken] Someone else has joined first.
        [not-seated] You have no seat in this game.
        [already-started] The game has started already.
        [game-over] The game was already over.
        [not-your-turn] It is not your turn.
        [wrong-ply] The game had changed meanwhile.
        [illegal-move] The rules do not allow that move.
        [bad-offer] That offer no longer stands.
        [too-fast] That was too much at once. Wait a moment.
        [too-many-games] Too many games were started from here. Wait a minute.
        [unknown-club] No club has that code. Check its six letters and digits.
        [unknown-tournament] That tournament is no longer there.
        [unknown-member] They are no longer in the club.
        [name-taken] Someone in the club has that name. Add a letter of the surname.
        [not-now] That cannot be done at this point.
        [full] There is no room for more.
        [too-many-watchers] Too many people are watching this game.
        [bad-key] This device has been shut out by a new player card.
        [clubs-only] This server is only for its clubs. You join one by its code, and only their hosts can start another.
        [forbidden] You are not allowed to do that.
        [too-many-sockets] Too many pages are connected from your network. Close some tabs.
        [name-too-long] That name is too long.
        [storage] The server cannot save just now. Try again soon.
        [unreachable] The server cannot be reached. Check your connection.
       *[unknown] The server did not accept that.
    }
# For a screen reader.
live-score = Points: { $points }
# For a screen reader.
live-time-left = Time: { $time }

## Setting up a position

study-set-up = Set up a position
study-who-won = Who won?
study-copy-your-table = Copy your table
study-editor-board = Board. Arrow keys choose a cell, Enter lays or turns its tile, Delete removes it.
study-tap-to-lay = Tap a cell to lay a tile
study-how-to-turn = Tap where the track should go. Tap again to turn the tile, or pick one below.
study-nobody-has-won = Nobody has won yet
study-missing = A forced tile is missing
study-about-missing = The board shows it with a dashed edge. Tap it there to add all the forced tiles.
study-add-forced = Add the forced tiles ({ $tiles })
study-apart = The tiles are in separate groups
study-about-apart = Join the red ones to the others, side to side.
study-mismatch = The tracks do not match
study-about-mismatch = White meets black at the red cross.
study-third-track = A third track enters a cell
study-about-third-track = No tile fits three tracks of one colour, so that move is not allowed.
study-too-large = The frame is too large
study-about-size = This board is at most { $size } × { $size }. You can choose another one above.
study-impossible = No game gets here
study-ends-early = Someone would have won before all these tiles were down.
study-other-mover = With these tiles it can only be the other player’s turn.
study-turned = No game starts with these tiles, so the position has been turned.
study-remove = Remove
study-clear = Clear all
study-play-on = Play on

## The study. $player is the message “player”: White or Black.

study-engine = Engine
study-explorer = Explorer
study-notes = Notes
study-depth = Depth { $depth }
study-mover =
    { $colour ->
        [white] White to move.
       *[black] Black to move.
    }
study-lines-hidden = The computer keeps quiet while you try.
study-no-moves-left = The game is over here. Step back to see the computer’s lines.
study-play-line = Play these moves
study-lost-here = { $player } lost the game here
study-lost-at-move = { $player } lost the game at move { $number }.
study-move-loses = This move loses.
# A button that shows it.
study-win-of =
    { $colour ->
        [white] White’s win
       *[black] Black’s win
    }
study-how-to-win = { $player } wins like this
study-how-to-have-won = { $player } could have won like this
study-better-was = Better was { $better }
study-save-findings = Save as notes
study-findings-saved = The findings are now comments and variations.
study-good-move = Yes, that is better!
study-not-this-one = Not this one
study-same-move = That is the move from the game.
study-no-end-in-variation = These moves are only being tried, so there is nothing to resign here. Go back to the game’s last move to resign or agree a draw.
study-no-end-here = Go to the game’s last move to resign or agree a draw.

## The explorer, archives and the search

study-openings = Explore openings
study-about-openings = Which moves are played, and how they end
study-move = Move
# The computer’s opening book.
study-book = Book
study-results = White · draw · Black
study-tally = White won { $white }, drawn { $draws }, Black won { $black }
study-nothing-known = Neither the book nor these games have a move from here.
study-other-variants =
    { $games ->
        [one] { $games } game was played on another board, and is not counted:
       *[other] { $games } games were played on other boards, and are not counted:
    }
study-games-from = Games from
study-my-games = My games
study-open-archive = Open an archive
study-keep-archive = Keep as an archive
study-search-archive = Search this archive
study-remove-archive = Remove this archive
study-sure-to-remove = This cannot be undone.
study-keep-it = Keep it
study-indexing = Making the archive…
study-archive-kept = The archive is kept in this browser, apart from your games.
study-archive-not-stored = The browser could not store the archive. You can use it until you leave the page.
study-archive-removed = The archive is removed. Open its file to bring it back.
study-archive-unreadable = This archive cannot be read. Open its file again.
study-worker-failed = A part of the page could not be loaded, or has stopped. Check your connection and try again.
study-search = Search
study-search-prompt = Name or title
study-any-result = Any result
study-any-variant = Any board
study-with-that-move = Only those with that move.
study-show-all = Show all

## Publishing

study-publish-with-notes = Publish with names and notes…
study-publish = Publish
study-about-study-link = This link has the names, comments and variations, and opens at the move shown.
study-too-long = A link can have at most { $most } characters, and this study needs more. Send its file instead.
study-save-file = Save the file
study-on-another-site = To show it on your own site
study-copy-snippet = Copy the code
study-copy-frame = Copy as an iframe
study-snippet-copied = The code is copied.
study-gif = GIF
# The same button, while the file is being made.
study-making-gif = GIF…
study-coordinates = Pictures with coordinates
study-move-numbers = Pictures with move numbers

## The board on other sites. The build copies these, so each must be one line of plain text.

viewer-board = A game of Trax. The left and right arrow keys step through the moves.
viewer-open = Open in Trax
viewer-unreadable = This game cannot be shown.
viewer-other-format = Open the game on the Trax site, and take its code from Share.
viewer-failed = This browser or site does not let the Trax board run its WebAssembly.
