use super::{COLUMNS, MOVES, ROWS, TILES, count, label, player};
use crate::play::words::Label;
use crate::play::words::narration::{Courses, End, Narration, list, names};
use crate::record::Notation;
use crate::rules::{Colour, Reason, Side};

pub(super) fn say(narration: &Narration) -> String {
    match *narration {
        Narration::EmptyBoard => "Hrací plocha je prázdná.".to_owned(),
        Narration::Position { moves, columns, rows } => {
            format!(
                "Zatím {}. Pozice má {} a {}.",
                count(moves, MOVES),
                count(columns, COLUMNS),
                count(rows, ROWS)
            )
        }
        Narration::Played(mover, played) => format!("{} zahrál {}.", player(mover), spelt(played)),
        Narration::Renamed => "Políčka mají nová jména.".to_owned(),
        Narration::NowCalled(cell) => format!("Ten kámen teď leží na {cell}."),
        Narration::Forced(ref tiles) => format!("Vynutil {}.", list(tiles, spelt)),
        Narration::WouldForce(ref tiles) => format!("Vynutil by {}.", list(tiles, spelt)),
        Narration::Attack(colour, by, cell) => {
            let track = if by == Reason::Line { "dokončit linii" } else { "uzavřít obrazec" };
            let place = cell.map(|cell| format!(" na {cell}")).unwrap_or_default();
            format!("{} hrozí {track}{place}.", player(colour))
        }
        Narration::Tile(cell, tracks) => format!("{cell}: {}.", courses(tracks)),
        Narration::Empty(cell) => format!("{cell} je prázdné."),
        Narration::Enters(colour, side) => format!("{} sem vede {}.", track(colour), from(side)),
        Narration::Offer(offered, tracks) => format!("Náhled {}: {}.", spelt(offered), courses(tracks)),
        Narration::Track { colour, number, total, tiles, ends: [first, last] } => format!(
            "{} číslo {number} z {total} má {}. Její konce vedou {} a {}.",
            track(colour),
            count(tiles, TILES),
            end(first),
            end(last)
        ),
        Narration::EndOfTrack => "Tady linie končí.".to_owned(),
        Narration::Completed(colour, ref cells) => {
            format!("{} přes {} vyhrává.", track(colour), names(cells))
        }
        Narration::MarkedTrack(colour, ref cells) => {
            format!("{} přes {} je označená.", track(colour), names(cells))
        }
        Narration::Marked(cell) => format!("Políčko {cell} je označené."),
    }
}

fn spelt(Notation { cell, shape }: Notation) -> String {
    format!("{cell} {}", label(Label::ShapeName(shape)))
}

fn courses(courses: Courses) -> String {
    let [white, black] = courses.map(|[start, end]| format!("{} {}", from(start), towards(end)));
    format!("bílá {white}, černá {black}")
}

fn end((side, cell): End) -> String {
    let heading = towards(side);
    cell.map_or_else(|| format!("{heading} k okraji desky"), |cell| format!("{heading} na {cell}"))
}

fn track(colour: Colour) -> &'static str {
    if colour == Colour::White { "Bílá linie" } else { "Černá linie" }
}

fn from(side: Side) -> &'static str {
    ["shora", "zprava", "zdola", "zleva"][side as usize]
}

fn towards(side: Side) -> &'static str {
    ["nahoru", "doprava", "dolů", "doleva"][side as usize]
}
