use std::{fmt, io};

use libtrax::record::MoveError;

/// What stops a subcommand.
pub enum Failure {
    Input { name: String, error: io::Error },
    Output(io::Error),
    Moves(MoveError),
}

/// Lets `?` follow a write. An error in reading is wrapped where the input's name is known.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Input { name, error } => write!(formatter, "cannot read {name}: {error}"),
            Failure::Output(error) => write!(formatter, "cannot write the output: {error}"),
            Failure::Moves(error) => write!(formatter, "in --moves, {error}"),
        }
    }
}
