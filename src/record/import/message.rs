//! A batch on its way from the worker to the page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::wire::{from_message, to_message};
use super::{Batch, Fault, Found};
use crate::record::{Cause, GameId, LinkError, MoveFault, NotationError, ReadError, ReadWarning};
use crate::rules::{Axis, Bounds, Cell, Colour, IllegalMove};

/// The items, the progress and the name of the assumed variant.
type Message = (Vec<Item>, Option<u32>, Option<String>);

#[derive(Serialize, Deserialize)]
enum Item {
    /// The text, the id and the warnings.
    Found(String, Option<u32>, Vec<ReadWarning>),
    /// The file, the line, the move's number, the text at fault, the cause, and the game as unlimited.
    Fault(String, Option<usize>, Option<usize>, String, #[serde(with = "CauseDef")] Cause, Option<String>),
}

impl Batch {
    pub fn to_message(&self) -> String {
        let items = self.items.iter().map(Item::of).collect();
        let message: Message = (items, self.progress, self.assumed.map(|variant| variant.name().to_owned()));
        to_message(&message)
    }

    pub fn from_message(text: &str) -> Option<Batch> {
        let (items, progress, assumed): Message = from_message(text)?;
        let assumed = assumed.map(|name| name.parse()).transpose().ok()?;
        Some(Batch { items: items.into_iter().map(Item::into_result).collect(), progress, assumed })
    }
}

impl Item {
    fn of(item: &Result<Found, Rc<Fault>>) -> Item {
        match item {
            Ok(Found { text, id, warnings }) => {
                Item::Found(text.to_string(), id.map(|id| id.0), warnings.clone())
            }
            Err(fault) => {
                let Fault { file, error, as_unlimited } = &**fault;
                let game = as_unlimited.as_deref().map(str::to_owned);
                Item::Fault(file.to_string(), error.line, error.number, error.text.clone(), error.cause, game)
            }
        }
    }

    fn into_result(self) -> Result<Found, Rc<Fault>> {
        match self {
            Item::Found(text, id, warnings) => Ok(Found { text: text.into(), id: id.map(GameId), warnings }),
            Item::Fault(file, line, number, text, cause, game) => Err(Rc::new(Fault {
                file: file.into(),
                error: ReadError { line, number, text, cause, as_unlimited: None },
                as_unlimited: game.map(Into::into),
            })),
        }
    }
}

// These copies keep this private form out of the library's public interface. The compiler checks that they are complete.

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cause")]
enum CauseDef {
    NoGame,
    SeveralGames,
    Binary,
    TooLarge,
    TooManyGames,
    TooManyMoves,
    TooDeep,
    NewerVersion,
    UnknownVariant,
    Move(#[serde(with = "MoveFaultDef")] MoveFault),
    OldShape,
    WrongNumber,
    Ambiguous,
    Unclosed,
    Malformed,
    Link(#[serde(with = "LinkErrorDef")] LinkError),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LinkError")]
enum LinkErrorDef {
    NotAGame,
    CutShort,
    Altered,
    NewerVersion,
    TooLarge,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MoveFault")]
enum MoveFaultDef {
    Notation(#[serde(with = "NotationErrorDef")] NotationError),
    Illegal(#[serde(with = "IllegalMoveDef")] IllegalMove, #[serde(with = "BoundsDef")] Bounds),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "NotationError")]
enum NotationErrorDef {
    Column,
    Row,
    Shape,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "IllegalMove")]
enum IllegalMoveDef {
    GameOver,
    NotAFirstMove,
    Occupied,
    NotTouching,
    Mismatch,
    FrameFull {
        #[serde(with = "AxisDef")]
        axis: Axis,
        size: i32,
    },
    SizeLimit {
        #[serde(with = "AxisDef")]
        axis: Axis,
    },
    ThreeTracks {
        #[serde(with = "CellDef")]
        cell: Cell,
        colour: Colour,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Axis")]
enum AxisDef {
    Across,
    Down,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell")]
struct CellDef {
    column: i32,
    row: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Bounds")]
struct BoundsDef {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}
