use super::advice::track;
use super::{count, label, player};
use crate::play::words::Label;
use crate::play::words::narration::{Courses, End, Narration, list, names};
use crate::record::Notation;
use crate::rules::Side;

pub(super) fn say(narration: &Narration) -> String {
    match *narration {
        Narration::EmptyBoard => "The board is empty.".to_owned(),
        Narration::Position { moves, columns, rows } => {
            format!(
                "After {}: {} and {}.",
                count(moves, "move"),
                count(columns, "column"),
                count(rows, "row")
            )
        }
        Narration::Played(mover, played) => format!("{} played {}.", player(mover), spelt(played)),
        Narration::Renamed => "The cells have new names.".to_owned(),
        Narration::NowCalled(cell) => format!("That tile is now {cell}."),
        Narration::Forced(ref tiles) => format!("It forced {}.", list(tiles, spelt)),
        Narration::WouldForce(ref tiles) => format!("It would force {}.", list(tiles, spelt)),
        Narration::Attack(colour, by, cell) => {
            let place = cell.map(|cell| format!(" at {cell}")).unwrap_or_default();
            format!("{} attacks with a {}{place}.", player(colour), track(by))
        }
        Narration::Tile(cell, tracks) => format!("{cell}: {}.", courses(tracks)),
        Narration::Empty(cell) => format!("{cell} is empty."),
        Narration::Enters(colour, from) => format!("{} enters at the {}.", player(colour), side(from)),
        Narration::Offer(offered, tracks) => format!("Preview {}: {}.", spelt(offered), courses(tracks)),
        Narration::Track { colour, number, total, tiles, ends: [first, last] } => format!(
            "Track {number} of {total}: {colour}, {}. Its ends lead {} and {}.",
            count(tiles, "tile"),
            end(first),
            end(last)
        ),
        Narration::EndOfTrack => "The track ends here.".to_owned(),
        Narration::Completed(colour, ref cells) => {
            format!("The winning {colour} track runs through {}.", names(cells))
        }
        Narration::MarkedTrack(colour, ref cells) => {
            format!("The {colour} track through {} is marked.", names(cells))
        }
        Narration::Marked(cell) => format!("{cell} is marked."),
    }
}

fn spelt(Notation { cell, shape }: Notation) -> String {
    format!("{cell} {}", label(Label::ShapeName(shape)))
}

fn courses(courses: Courses) -> String {
    let [white, black] = courses.map(|[from, to]| format!("{} to {}", side(from), side(to)));
    format!("white {white}, black {black}")
}

fn end((side, cell): End) -> String {
    let heading = ["up", "right", "down", "left"][side as usize];
    cell.map_or_else(|| format!("{heading} to the frame"), |cell| format!("{heading} to {cell}"))
}

fn side(side: Side) -> &'static str {
    ["top", "right", "bottom", "left"][side as usize]
}
