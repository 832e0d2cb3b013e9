use crate::rules::Move;

#[derive(Debug, PartialEq)]
pub enum GameAction {
    /// Plays the move that the guard has asked about.
    PlayAnyway(Move),
    /// The computer, or the clocks.
    Pause,
    StartClock,
    /// Makes the game go on from the position shown.
    PlayOn,
    /// Shows the end of the main line.
    Return,
    PlayAgain,
}
