mod advice;
mod narration;
mod training;

use super::{Label, LevelNames, Sentence, Topic, Translation, excerpt, named_level, place};
use crate::play::Day;
use crate::record::{Cause, CellName, Game, LinkError, MoveFault, Reader};
use crate::rules::{Axis, Bounds, Colour, IllegalMove, NoMoves, Outcome, Reason, Shape, Variant};

pub(super) static TRANSLATION: Translation = Translation { tag: "en", name: "English", label, say };

const LEVELS: LevelNames = [
    "First steps",
    "Gentle",
    "Relaxed",
    "Watchful",
    "Crafty",
    "Tough",
    "Strong",
    "Expert",
    "Master",
    "Full strength",
];

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

fn label(label: Label) -> &'static str {
    match label {
        Label::New => "New",
        Label::Undo => "Undo",
        Label::Redo => "Redo",
        Label::Rules => "Rules",
        Label::Menu => "Menu",
        Label::Close => "Close",
        Label::Fit => "Fit",
        Label::PlayAgain => "Play again",
        Label::Board => {
            "Board. Arrow keys choose a cell, Space changes the tile, Enter lays it. Page Down goes from track to track, full stop and comma along one. Question mark tells the position."
        }
        Label::Announcements => "What happens on the board",
        Label::Moves => "Moves",
        Label::ShapeName(Shape::Cross) => "cross",
        Label::ShapeName(Shape::Slash) => "slash",
        Label::ShapeName(Shape::Backslash) => "backslash",
        Label::TypeAMove => "Type a move",
        Label::Player(colour) => player(colour),
        Label::OnTurn => "to move",
        Label::Winner => "winner",
        Label::EitherIsFine => "Either one is fine.",
        Label::TwoWaysToWin => "Two ways to win",
        Label::ALoop => "A loop",
        Label::InYourColour => "in your colour",
        Label::ALine => "A line",
        Label::HowToStart => "Choose a cell next to a tile.",
        Label::HowToPoint => "Point where the track should go, then click.",
        Label::HowToUseKeys => "Space changes the tile, Enter lays it.",
        Label::HowToWriteAMove => "A move is a column, a row and a shape, like B1+, B1/ or B1\\.",
        Label::PickATile => "Pick a tile",
        Label::HoldToTry => "Hold one to try it.",
        Label::NotAllowed => "Not allowed",
        Label::BothComplete => "Both colours were completed at once, so the player who moved wins.",
        Label::Advice(label) => advice::label(label),
        Label::You => "You",
        Label::Computer => "Computer",
        Label::Person => "Person",
        Label::PlayAFriend => "Play a friend",
        Label::PlayTheComputer => "Play the computer",
        Label::PlayerOf(Colour::White) => "White player",
        Label::PlayerOf(Colour::Black) => "Black player",
        Label::WhoPlays(Colour::White) => "Who plays White?",
        Label::WhoPlays(Colour::Black) => "Who plays Black?",
        Label::PersonOrLevel => "A person, or the computer at a level",
        Label::ThinkingTime => "Time for a move at full strength",
        Label::Done => "Done",
        Label::ComputerStarts => "The computer starts",
        Label::YouPlay(Colour::White) => "You play White.",
        Label::YouPlay(Colour::Black) => "You play Black.",
        Label::ComputerPlaysItself => "It plays both colours.",
        Label::YourTurn(Colour::White) => "Your turn, White",
        Label::YourTurn(Colour::Black) => "Your turn, Black",
        Label::YouWon => "Well played!",
        Label::ComputerWon => "The computer won this one.",
        Label::ComputersTurn => "It is the computer’s turn",
        Label::EnterItAfterwards => "Enter your move once it has played.",
        Label::LetItMoveFirst => "Let it move first, or choose Undo.",
        Label::Pause => "Pause",
        Label::Paused => "The computer is paused.",
        Label::PlayOn => "Play on from here",
        Label::ComputerLoading => "The computer is loading.",
        Label::ComputerStopped => "The computer has stopped",
        Label::Restarting => "It is being started again. Your game is kept.",
        Label::ComputerFailed => "The computer cannot play",
        Label::GameIsKept => "Your game is kept. Check your connection and try again.",
        Label::TryAgain => "Try again",
        Label::NewGame => "New game",
        Label::Variant => "Board",
        Label::WhoStarts => "Who starts",
        Label::WhenNoMoves => "When no move is left",
        Label::NoMovesRule(NoMoves::Draw) => "It is a draw",
        Label::NoMovesRule(NoMoves::LastLoses) => "Last to move loses",
        Label::Start => "Start",
        Label::More => "More",
        Label::ThisGame => "This game",
        Label::Variation => "Variation",
        Label::ToStart => "To the start",
        Label::PreviousMove => "Previous move",
        Label::NextMove => "Next move",
        Label::ToEnd => "To the end",
        Label::PlayBack => "Play back",
        Label::StopPlayback => "Stop playing back",
        Label::Promote => "Make main line",
        Label::DeleteVariation => "Delete variation",
        Label::DeleteFromHere => "Delete from here",
        Label::Promoted => "This is now the main line.",
        Label::MovesDeleted => "Moves deleted.",
        Label::CommentOnGame => "Comment on the game",
        Label::Title => "Title",
        Label::NameOf(Colour::White) => "White’s name",
        Label::NameOf(Colour::Black) => "Black’s name",
        Label::Result => "Result",
        Label::Resign => "Resign",
        Label::Resigns(Colour::White) => "White resigns",
        Label::Resigns(Colour::Black) => "Black resigns",
        Label::AgreeADraw => "Agree a draw",
        Label::Reopen => "Take back the result",
        Label::GameEnded => "The game is over.",
        Label::GameReopened => "The game goes on.",
        Label::Revert => "Undo that",
        Label::Dismiss => "Dismiss",
        Label::Games => "Games",
        Label::OpenAFile => "Open a file",
        Label::ExportAll => "Export all",
        Label::NoGamesYet => {
            "Every game that you play or open is kept here. You can also drop a file on the page."
        }
        Label::PasteAGame => "Paste a game or a link",
        Label::OpenPasted => "Open",
        Label::Unfinished => "Unfinished",
        Label::Rename => "Rename",
        Label::Delete => "Delete",
        Label::CannotSave => "Cannot save: the browser’s storage is full or blocked.",
        Label::Download => "Download",
        Label::GameSetAside => {
            "A saved game is damaged, or comes from a newer version. It has been set aside."
        }
        Label::KeptAsCopy => "Another tab changed this game too. Both are kept in Games.",
        Label::Share => "Share",
        Label::Link => "Link",
        Label::AboutLinks => {
            "The link holds the moves, without names, comments or variations. A friend can make a move and send a link back."
        }
        Label::LinkHolds => "The link holds",
        Label::WholeGame => "The whole game",
        Label::UpToHere => "The moves up to here",
        Label::SendLink => "Send the link",
        Label::CopyLink => "Copy the link",
        Label::SendYourMove => "Send your move",
        Label::LinkCopied => "The link is copied.",
        Label::CopyItYourself => "Copy the link from the box above.",
        Label::LinkDiverges => "The link differs from your game, so it is a variation.",
        Label::LinkIsEarlier => "Your game already goes further than this link.",
        Label::SaveAs => "Save",
        Label::GameFile => "Game (.trx)",
        Label::PngPicture => "PNG",
        Label::SvgPicture => "SVG",
        Label::ChooseAGame => "Choose a game",
        Label::AddAll => "Add all",
        Label::NoRoomForMore => "The browser would store no more.",
        Label::OpenAsUnlimited => "Open as unlimited",
        Label::CannotOpenFile => "The file cannot be opened",
        Label::CannotOpenLink => "The link cannot be opened",
        Label::CannotOpenText => "The text cannot be opened",
        Label::FileUnavailable => "The browser could not read it.",
        Label::Training(label) => training::label(label),
        Label::Language => "Language",
        Label::Theme => "Theme",
        Label::Automatic => "Automatic",
        Label::Light => "Light",
        Label::Dark => "Dark",
        Label::Sound => "Sounds",
        Label::SoundOn => "On",
        Label::SoundOff => "Off",
        Label::MoveBox => "Box for typing moves",
        Label::Shown => "Shown",
        Label::Hidden => "Hidden",
        Label::Unofficial => {
            "Trax was invented by David Smith, and its name is a trade mark. This is an unofficial version."
        }
        Label::SpecialRules => "This game differs from the rules below",
        Label::LastToMoveLoses => "If no move is left, whoever moved last loses.",
        Label::HowToPlay => "How to play",
        Label::HelpTitle(topic) => help(topic)[0],
        Label::HelpText(topic) => help(topic)[1],
    }
}

fn help(topic: Topic) -> [&'static str; 2] {
    match topic {
        Topic::Laying => [
            "Lay a tile",
            "Take turns to lay one tile beside another. White must meet white, and black must meet black. You may extend either colour.",
        ],
        Topic::Forced => [
            "Forced tiles",
            "When two tracks of one colour enter an empty cell, only one tile fits. It is laid at once, in the same turn, and may force more. Gold dots mark the tiles that the last move forced.",
        ],
        Topic::Loop => ["Win with a loop", "Close a loop of your colour, of any size or shape."],
        Topic::Line => [
            "Or win with a line",
            "Join two opposite edges with your colour, across 8 columns or 8 rows. The line may wind, but both its ends must point outwards.",
        ],
        Topic::Frame => [
            "The floating frame",
            "The game can be at most 8 tiles wide and 8 high. The frame has no place until the tiles fill it: then its edges appear. The arrows between the players count the room left.",
        ],
        Topic::ThirdTrack => [
            "Never three",
            "A move is not allowed if it would send three tracks of one colour into one cell, even through its forced tiles.",
        ],
        Topic::Ending => [
            "Who wins",
            "The colour that is complete wins, whoever laid the tile. If both are completed at once, the player who moved wins (older boxed rules call that a draw). If no move is left, the game is drawn.",
        ],
        Topic::Controls => [
            "Making a move",
            "With a mouse, point where the track should go and click. With a finger, tap a cell, then a card or the tile itself; “+2” on a card means two forced tiles. With the keyboard, press Up or Down to show the cursor, move it with the arrows, change the tile with Space and lay it with Enter. You can also type a move, like B1/.",
        ],
        Topic::Listening => [
            "With a screen reader",
            "Every move is read out with its forced tiles and attacks, and so is the cell under the cursor. Page Down and Page Up go from track to track, yours first. Full stop and comma go along a track. Question mark tells how the game stands. A “slash” tile joins top to left and bottom to right; a “backslash” joins top to right and bottom to left.",
        ],
    }
}

fn say(sentence: &Sentence) -> String {
    match *sentence {
        Sentence::Label(fixed) => label(fixed).to_owned(),
        Sentence::Advice(ref words) => advice::say(words),
        Sentence::Narration(ref words) => narration::say(words),
        Sentence::LayFirstTile(colour) => format!("{}, lay the first tile", player(colour)),
        Sentence::ToMove(colour) => format!("{} to move", player(colour)),
        Sentence::Thinking(colour) => format!("{} is thinking", player(colour)),
        Sentence::Level(level) => format!("Level {}", level.number()),
        Sentence::NamedLevel(level) => named_level(level, &LEVELS),
        Sentence::Played(played, 0) => format!("The last move was {played}."),
        Sentence::Played(played, forced) => format!("{played} forced {}.", count(forced, "tile")),
        Sentence::WouldForce(aimed, 0) => format!("{aimed} would force no tile."),
        Sentence::WouldForce(aimed, forced) => format!("{aimed} would force {}.", count(forced, "tile")),
        Sentence::FrameFixed(Axis::Across) => "The left and right edges are now fixed.".to_owned(),
        Sentence::FrameFixed(Axis::Down) => "The top and bottom edges are now fixed.".to_owned(),
        Sentence::Refusal(refusal, bounds) => explain(refusal, bounds),
        Sentence::CannotPlay { number: None, ref text } => format!("“{}” is not a move", excerpt(text)),
        Sentence::CannotPlay { number: Some(number), ref text } => {
            format!("Move {number}, “{}”, cannot be played", excerpt(text))
        }
        Sentence::Result(outcome) => result(outcome),
        Sentence::GameLength { moves, tiles } => {
            format!("{}, {}.", count(moves, "move"), count(tiles, "tile"))
        }
        Sentence::CompletedForOpponent(mover) => {
            format!("{}’s move completed {}’s track.", player(mover), player(!mover))
        }
        Sentence::AcrossLines(length) => format!("across {length} rows or columns"),
        Sentence::VariantName(variant) => variant_name(variant),
        Sentence::VariantNote(variant) => variant_note(variant),
        Sentence::RoomLeft { columns, rows } => {
            format!("Room for {} and {}", count(columns, "more column"), count(rows, "more row"))
        }
        Sentence::CommentOn(number, played) => format!("Comment on move {number}, {played}"),
        Sentence::Day(Day { year, month, day }) => format!("{day} {} {year}", MONTHS[month as usize - 1]),
        Sentence::Moves(moves) => count(moves, "move"),
        Sentence::GamesFound(games) => format!("{}.", count(games, "game")),
        Sentence::GamesUnreadable(games) => format!("{games} cannot be read."),
        Sentence::GamesAdded(games) => format!("{} added.", count(games, "game")),
        Sentence::GamesKnown(1) => "1 was here already.".to_owned(),
        Sentence::GamesKnown(games) => format!("{games} were here already."),
        Sentence::GamesDeleted(games) => format!("{} deleted.", count(games, "game")),
        Sentence::GamesSetAside(games) => {
            format!("Set aside as damaged, or from a newer version: {}.", count(games, "game"))
        }
        Sentence::Place { line, number, ref text } => place([
            line.map(|line| format!("Line {line}")),
            number.map(|number| format!("move {number}")),
            (!text.is_empty()).then(|| format!("“{}”", excerpt(text))),
        ]),
        Sentence::Cause(fault) => cause(fault),
    }
}

fn cause(cause: Cause) -> String {
    let fixed = match cause {
        Cause::NoGame | Cause::Link(LinkError::NotAGame) => "There is no game in it.",
        Cause::Binary => "It is not text.",
        Cause::TooLarge => return format!("A file can have at most {} MB.", Reader::MOST_BYTES / 1_000_000),
        Cause::TooManyGames => return format!("A file can have at most {} games.", Reader::MOST_GAMES),
        Cause::TooManyMoves => {
            return format!("A game can have at most {} moves with its variations.", Game::MOST_MOVES);
        }
        Cause::TooDeep => return format!("Variations can lie at most {} deep.", Game::DEEPEST_VARIATION),
        Cause::NewerVersion | Cause::Link(LinkError::NewerVersion) => {
            "It comes from a newer version. Reload the page and try again."
        }
        Cause::UnknownVariant => "That variant is not played here.",
        Cause::Move(MoveFault::Notation(_)) => label(Label::HowToWriteAMove),
        Cause::Move(MoveFault::Illegal(refusal, bounds)) => return explain(refusal, bounds),
        Cause::OldShape => "In old notation, that letter does not suit the tracks that enter the cell.",
        Cause::WrongNumber => "Its number is not the next one, so a move is missing or doubled.",
        Cause::Ambiguous => "It may be a move or a comment. Give it its own line, or put it in braces.",
        Cause::Unclosed => "The bracket is never closed.",
        Cause::Malformed => "This cannot be understood.",
        Cause::Link(LinkError::CutShort) => "It has been cut short. Ask for the whole link.",
        Cause::Link(LinkError::Altered) => "It has been altered. Ask for it again.",
    };
    fixed.to_owned()
}

fn explain(refusal: IllegalMove, bounds: Bounds) -> String {
    let unit = |axis| if axis == Axis::Across { "columns" } else { "rows" };
    match refusal {
        IllegalMove::GameOver => "The game is over.".to_owned(),
        IllegalMove::NotAFirstMove => "The first move is @0+ or @0/.".to_owned(),
        IllegalMove::Occupied => "A tile lies there already.".to_owned(),
        IllegalMove::NotTouching => "A tile must touch another along a side.".to_owned(),
        IllegalMove::Mismatch => "That tile would join a white track to a black one.".to_owned(),
        IllegalMove::FrameFull { axis, size } => {
            format!("The frame is full: it has {size} {} already.", unit(axis))
        }
        IllegalMove::SizeLimit { axis } => {
            format!("A game can have at most {} {}.", Variant::SIZE_LIMIT, unit(axis))
        }
        IllegalMove::ThreeTracks { cell, colour } => {
            format!(
                "Three {colour} tracks would enter {}, and no tile fits that.",
                CellName::of(cell, bounds)
            )
        }
    }
}

fn result(outcome: Outcome) -> String {
    let how = match outcome.reason() {
        Reason::Loop => " by a loop",
        Reason::Line => " by a line",
        Reason::NoMoves => ": no move is left",
        Reason::Resignation => " by resignation",
        Reason::Agreement => " by agreement",
        Reason::Time => " on time",
    };
    match outcome.winner() {
        Some(colour) => format!("{} wins{how}", player(colour)),
        None => format!("Draw{how}"),
    }
}

fn player(colour: Colour) -> &'static str {
    match colour {
        Colour::White => "White",
        Colour::Black => "Black",
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn variant_name(variant: Variant) -> String {
    match (variant.frame(), variant.shortest_line()) {
        (Some(size), Some(_)) => format!("{size} × {size}"),
        (Some(size), None) => format!("Loop Trax {size} × {size}"),
        (None, Some(_)) => "Unlimited".to_owned(),
        (None, None) => "Loop Trax".to_owned(),
    }
}

fn variant_note(variant: Variant) -> String {
    match (variant.frame(), variant.shortest_line()) {
        _ if variant == Variant::EightByEight => "The boxed game: at most 8 tiles each way.".to_owned(),
        (Some(size), Some(length)) => format!("At most {size} tiles each way. A line must cross {length}."),
        (Some(size), None) => format!("At most {size} tiles each way, and only loops win."),
        (None, Some(length)) => {
            format!("No frame. A line crosses the whole position: {length} tiles or more.")
        }
        (None, None) => "No frame, and only loops win.".to_owned(),
    }
}
