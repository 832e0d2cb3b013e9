//! A tournament's games and its table, as files.

use anyhow::Result;

use crate::club::{GameResult, Tournament};
use crate::record::{Boards, NodeId, write_game};
use crate::server::store::Store;

/// Every game that has a move.
pub fn record(store: &Store, tournament: &Tournament, boards: &mut Boards) -> Result<String> {
    let mut games = Vec::new();
    for (pairing, id) in
        tournament.pairings.iter().filter_map(|pairing| Some((pairing, pairing.game.as_ref()?)))
    {
        let Some(room) = store.peek(id, boards).filter(|room| !room.state().moves.is_empty()) else {
            continue;
        };
        let mut game = room.state().record();
        game.title = format!("{} · {}", tournament.settings.name, pairing.round);
        game.date = store.database.day(id)?;
        if room.state().outcome.map_or(GameResult::Ongoing, GameResult::of) != pairing.result {
            game.set_comment(
                NodeId::START,
                format!("The host has set the result to {}.", serde_json::json!(pairing.result)),
            );
        }
        games.push(write_game(&game));
    }
    Ok(games.join("\n"))
}

pub fn standings(tournament: &Tournament) -> Result<String> {
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    table.write_record(["rank", "name", "points", "tieBreak"])?;
    for standing in tournament.standings() {
        table.write_record([
            standing.rank.to_string(),
            as_text(&standing.name),
            standing.points.to_string(),
            standing.tie_break.to_string(),
        ])?;
    }
    let text = String::from_utf8(table.into_inner()?)?;
    // Without this mark, Excel takes the file for one in the system's old encoding.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// A spreadsheet would take the name for a formula or a number, also after a semicolon where that parts its cells.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_plain = !part
            .trim_start_matches([' ', '"'])
            .starts_with(|sign: char| "=+-@＝＋－＠".contains(sign) || sign.is_ascii_digit());
        if is_plain { part.to_owned() } else { format!("'{part}") }
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}
