//! The tables that `trax admin` prints.

use std::fmt;
use std::path::Path;

use anyhow::Result;

use super::channel::ServerState;
use crate::club::Club;
use crate::live::{Phase, Room};
use crate::record::Boards;
use crate::rules::Colour;
use crate::server::database::{Database, backups};
use crate::server::requests::clean_name;

pub struct Table(Vec<Vec<String>>);

/// Players' names are in it, and must not drive the terminal.
impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows =
            Vec::from_iter(self.0.iter().map(|row| Vec::from_iter(row.iter().map(|cell| clean_name(cell)))));
        let width =
            |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.chars().count()).max();
        let widths = Vec::from_iter((0..).map_while(width));
        rows.iter().try_for_each(|row| {
            let line =
                String::from_iter(row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  ")));
            writeln!(formatter, "{}", line.trim_end())
        })
    }
}

fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Table {
    Table([headings.iter().map(|heading| heading.to_string()).collect()].into_iter().chain(rows).collect())
}

pub fn status(database: &Database, data: &Path, server: &ServerState) -> Result<Table> {
    let backup =
        backups::kept(data).pop().map_or("none yet".to_owned(), |last| last.file.display().to_string());
    let size = format!("{}, {:.1} MB", data.display(), data.metadata()?.len() as f64 / 1e6);
    let facts = [("Server", server.to_string()), ("Database", size), ("Last backup", backup)];
    let counts = database.counts()?.into_iter().map(|(words, count)| (words, count.to_string()));
    Ok(Table(facts.into_iter().chain(counts).map(|(words, value)| vec![words.to_owned(), value]).collect()))
}

pub fn games(database: &Database, most: u32) -> Result<Table> {
    let (mut boards, mut rows) = (Boards::default(), Vec::new());
    for id in database.latest_games(most)? {
        let room = database.load(&id, &mut boards).ok().flatten();
        rows.push(
            [
                vec![id.to_string(), database.day(&id)?],
                room.as_ref().map_or(vec!["damaged".to_owned()], game),
            ]
            .concat(),
        );
    }
    Ok(table(&["Game", "Made", "State", "Moves", "Club", "White", "White's id", "Black", "Black's id"], rows))
}

fn game(room: &Room) -> Vec<String> {
    let state = room.state();
    let phase = match state.phase() {
        Phase::Waiting => "waiting",
        Phase::Playing => "playing",
        Phase::Over => "over",
    };
    let seat = |colour: Colour| {
        let name = state.player(colour).map(|player| player.name.clone()).unwrap_or_default();
        [name, room.owner(colour).map(|owner| owner.as_str().to_owned()).unwrap_or_default()]
    };
    let club = state.club.as_ref().map_or("", |club| club.code.as_str());
    [phase.to_owned(), state.moves.len().to_string(), club.to_owned()]
        .into_iter()
        .chain(Colour::ALL.into_iter().flat_map(seat))
        .collect()
}

pub fn clubs(clubs: &[Club]) -> Table {
    let row = |club: &Club| {
        vec![
            club.code.as_str().to_owned(),
            club.members.len().to_string(),
            club.tournaments.len().to_string(),
            club.name.clone(),
        ]
    };
    table(&["Club", "Members", "Tournaments", "Name"], clubs.iter().map(row))
}

pub fn members(clubs: &[Club]) -> Table {
    let rows = clubs.iter().flat_map(|club| {
        let members = club.members.iter().map(|member| {
            let id = member.player.as_ref().map_or("", |player| player.as_str());
            (id, if member.is_host { "host" } else { "member" }, &member.name)
        });
        let applicants = club.applicants.iter().map(|it| (it.player.as_str(), "waiting", &it.name));
        let former =
            club.former.iter().filter_map(|it| Some((it.player.as_ref()?.as_str(), "former", &it.name)));
        members
            .chain(applicants)
            .chain(former)
            .map(|(id, role, name)| [club.code.as_str(), id, role, name].map(str::to_owned).into())
    });
    table(&["Club", "Player's id", "Role", "Name"], rows)
}
