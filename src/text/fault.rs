//! Why a move is refused, and why and where a record cannot be read.

use super::bundle::{Bundle, message};
use crate::record::{Cause, CellName, Game, LinkError, MoveFault, Reader};
use crate::rules::{Bounds, IllegalMove, Variant};

pub(super) fn refusal(bundle: &Bundle, refusal: IllegalMove, bounds: Bounds) -> String {
    match refusal {
        IllegalMove::GameOver => message!(bundle, "refusal-game-over"),
        IllegalMove::NotAFirstMove => message!(bundle, "refusal-not-a-first-move"),
        IllegalMove::Occupied => message!(bundle, "refusal-occupied"),
        IllegalMove::NotTouching => message!(bundle, "refusal-not-touching"),
        IllegalMove::Mismatch => message!(bundle, "refusal-mismatch"),
        IllegalMove::FrameFull { axis, size } => message!(bundle, "refusal-frame-full", axis, size),
        IllegalMove::SizeLimit { axis } => {
            message!(bundle, "refusal-size-limit", axis, size = Variant::SIZE_LIMIT)
        }
        IllegalMove::ThreeTracks { cell, colour } => {
            message!(bundle, "refusal-three-tracks", colour, cell = CellName::of(cell, bounds))
        }
    }
}

pub(super) fn cause(bundle: &Bundle, cause: Cause) -> String {
    match cause {
        Cause::NoGame | Cause::Link(LinkError::NotAGame) => message!(bundle, "cause-no-game"),
        Cause::Binary => message!(bundle, "cause-binary"),
        Cause::TooLarge => message!(bundle, "cause-too-large", megabytes = Reader::MOST_BYTES / 1_000_000),
        Cause::TooManyGames => message!(bundle, "cause-too-many-games", most = Reader::MOST_GAMES),
        Cause::TooManyMoves => message!(bundle, "cause-too-many-moves", most = Game::MOST_MOVES),
        Cause::TooDeep => message!(bundle, "cause-too-deep", most = Game::DEEPEST_VARIATION),
        Cause::NewerVersion | Cause::Link(LinkError::NewerVersion) => message!(bundle, "cause-newer-version"),
        Cause::UnknownVariant => message!(bundle, "cause-unknown-variant"),
        Cause::Move(MoveFault::Notation(_)) => message!(bundle, "how-to-write-a-move"),
        Cause::Move(MoveFault::Illegal(illegal, bounds)) => refusal(bundle, illegal, bounds),
        Cause::OldShape => message!(bundle, "cause-old-shape"),
        Cause::WrongNumber => message!(bundle, "cause-wrong-number"),
        Cause::Ambiguous => message!(bundle, "cause-ambiguous"),
        Cause::Unclosed => message!(bundle, "cause-unclosed"),
        Cause::SeveralGames => message!(bundle, "cause-several-games"),
        Cause::Malformed => message!(bundle, "cause-malformed"),
        Cause::Link(LinkError::CutShort) => message!(bundle, "cause-link-cut-short"),
        Cause::Link(LinkError::TooLarge) => message!(bundle, "cause-link-too-large"),
        Cause::Link(LinkError::Altered) => message!(bundle, "cause-link-altered"),
    }
}

/// Those parts of a place that are known, as in "Line 3, move 5, “B1+”:".
pub(super) fn place(bundle: &Bundle, line: Option<usize>, number: Option<usize>, text: &str) -> String {
    let parts = [
        line.map(|line| message!(bundle, "place-line", line)),
        number.map(|number| message!(bundle, "place-move", number)),
        (!text.is_empty()).then(|| message!(bundle, "place-text", text = excerpt(text))),
    ];
    let parts = bundle.list(parts.into_iter().flatten());
    if parts.is_empty() { parts } else { message!(bundle, "place", parts) }
}

/// Enough of a mistyped text to recognise it.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 16;
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).chain(ellipsis).collect()
}
