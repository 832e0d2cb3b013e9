use std::fmt;

use crate::record::MoveError;

/// Why a command was not obeyed.
#[derive(Clone, Debug)]
pub(super) enum Refusal {
    Unknown { kind: &'static str, given: String },
    Usage(&'static str),
    Value { name: String, given: String, wanted: String },
    Move(MoveError),
    NoPosition,
    GameOver,
}

impl Refusal {
    pub fn unknown(kind: &'static str, given: &str) -> Refusal {
        Refusal::Unknown { kind, given: given.to_owned() }
    }

    pub fn value(name: &str, given: &str, wanted: impl Into<String>) -> Refusal {
        Refusal::Value { name: name.to_owned(), given: given.to_owned(), wanted: wanted.into() }
    }

    /// The line to send. It quotes the input, whose control characters could otherwise drive a terminal.
    pub fn to_line(&self) -> String {
        format!("info string error: {self}").replace(char::is_control, "\u{fffd}")
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::Unknown { kind, given } => write!(formatter, "unknown {kind} \"{given}\""),
            Refusal::Usage(usage) => write!(formatter, "expected {usage}"),
            Refusal::Value { name, given, wanted } => {
                write!(formatter, "{name} takes {wanted}, not \"{given}\"")
            }
            Refusal::Move(error) => error.fmt(formatter),
            Refusal::NoPosition => formatter.write_str("the last position was refused; send another"),
            Refusal::GameOver => formatter.write_str("the game is over"),
        }
    }
}
