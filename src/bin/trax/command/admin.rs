//! `trax admin`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Args, Subcommand};
use libtrax::live::{ClubCode, PlayerId, RoomId};
use libtrax::server::{Admin, OperatorCall, ServerState};

use super::desktop;
use super::failure::{Failure, warn};

const EXAMPLES: &str = "Everything but restore is safe while the server runs.

Examples:
  trax admin                              How the server is doing
  trax admin --data trax.sqlite games     The newest games, with their players
  trax admin backup copy.sqlite";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The server's database [default: trax.sqlite, or else the one that trax uses when started with no arguments]
    #[arg(long, global = true)]
    data: Option<PathBuf>,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Show whether the server runs and can store moves, and count what it holds (the default)
    Status,
    /// List the newest games, with the ids of their players
    Games {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 50)]
        last: u32,
    },
    /// List the clubs
    Clubs {
        /// List their members, former members, and those who wait to be let in
        #[arg(long)]
        members: bool,
    },
    /// Give a player another name, in all their games and clubs
    Rename {
        /// Their id, as `games` and `clubs --members` list it
        #[arg(value_parser = read_player)]
        player: PlayerId,
        name: String,
    },
    /// Make a member of a club, or someone who waits to be let in, a host of it
    MakeHost {
        #[arg(value_parser = read_club)]
        club: ClubCode,
        #[arg(value_parser = read_player)]
        player: PlayerId,
    },
    /// Delete a game for good
    RemoveGame {
        #[arg(value_parser = read_game)]
        game: RoomId,
    },
    /// Delete a club for good, with its games, tournaments and names
    RemoveClub {
        #[arg(value_parser = read_club)]
        club: ClubCode,
    },
    /// Copy the database to a file, in place of any earlier backup there
    Backup { file: PathBuf },
    /// Put a backup in the database's place; the server must be stopped
    Restore { file: PathBuf },
}

fn read_player(text: &str) -> Result<PlayerId, &'static str> {
    PlayerId::parse(text).ok_or("expected a player's id, as `games` and `clubs --members` list it")
}

fn read_game(text: &str) -> Result<RoomId, &'static str> {
    RoomId::parse(text).ok_or("expected a game's id, as `trax admin games` lists it")
}

fn read_club(text: &str) -> Result<ClubCode, &'static str> {
    ClubCode::parse(text).ok_or("expected a club's code of six letters and digits")
}

fn usual_database() -> PathBuf {
    let here = PathBuf::from("trax.sqlite");
    let Some(other) = desktop::database().filter(|other| other.exists() && !here.exists()) else {
        return here;
    };
    warn(&format!("there is no trax.sqlite here, so this is about {}", other.display()));
    other
}

pub fn run(Arguments { data, task }: Arguments, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let data = data.unwrap_or_else(usual_database);
    if !data.exists() && !matches!(task, Some(Task::Restore { .. })) {
        let hint = "name the server's file with --data";
        return Err(anyhow!("{} is missing or out of this user's reach; {hint}", data.display()).into());
    }
    let admin = Admin::new(&data);
    let change = |call, done: &str| admin.change(call).map(|()| format!("{done}\n"));
    let report = match task.unwrap_or(Task::Status) {
        Task::Status => return status(&admin, out),
        Task::Games { last } => admin.games(last)?.to_string(),
        Task::Clubs { members } => admin.clubs(members)?.to_string(),
        Task::Rename { player, name } => {
            change(OperatorCall::Rename(player, name), "The player is renamed.")?
        }
        Task::MakeHost { club, player } => {
            change(OperatorCall::MakeHost(club, player), "The player is a host.")?
        }
        Task::RemoveGame { game } => change(OperatorCall::RemoveGame(game), "The game is deleted.")?,
        Task::RemoveClub { club } => change(OperatorCall::RemoveClub(club), "The club is deleted.")?,
        Task::Backup { file } => {
            admin.back_up(&file).map(|()| format!("The backup is {}\n", file.display()))?
        }
        Task::Restore { file } => {
            admin.restore(&file)?;
            format!("The backup is restored as {}\n", std::path::absolute(&data)?.display())
        }
    };
    write!(out, "{report}")?;
    Ok(ExitCode::SUCCESS)
}

fn status(admin: &Admin, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let server = admin.server_state();
    write!(out, "{}", admin.status(&server)?)?;
    Ok(if matches!(server, ServerState::Failing(_)) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
