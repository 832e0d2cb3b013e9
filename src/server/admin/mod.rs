//! `trax admin`. It reads the database itself. It has a running server make its changes, since that has games in memory.

mod channel;
mod reports;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use tokio::sync::oneshot;

pub(super) use channel::Channel;
pub use channel::ServerState;
pub use reports::Table;

use super::command::{Call, Command, OperatorCall};
use super::database::files::Lock;
use super::database::{Database, backups};
use super::rooms::Rooms;

pub struct Admin {
    data: PathBuf,
}

impl Admin {
    pub fn new(data: &Path) -> Admin {
        Admin { data: data.to_owned() }
    }

    pub fn server_state(&self) -> ServerState {
        channel::server_state(&self.data)
    }

    pub fn status(&self, server: &ServerState) -> Result<Table> {
        reports::status(&self.read()?, &self.data, server)
    }

    pub fn games(&self, most: u32) -> Result<Table> {
        reports::games(&self.read()?, most)
    }

    pub fn clubs(&self, with_members: bool) -> Result<Table> {
        let clubs = self.read()?.all_clubs()?;
        Ok(if with_members { reports::members(&clubs) } else { reports::clubs(&clubs) })
    }

    pub fn change(&self, call: OperatorCall) -> Result<()> {
        self.read()?;
        let Some(_lock) = Lock::take(&self.data)? else {
            let answer =
                channel::send(&self.data, &call).context("a server has the database, but does not answer")?;
            return answer.map_err(|cause| anyhow!(cause));
        };
        let database = Database::open(&self.data)?;
        let (now, (reply, answer)) = (database.time_at_start(), oneshot::channel());
        Rooms::new(database)?.handle(vec![Command::Http(Call::Operator(call), reply)], now);
        answer.blocking_recv()?.map(drop).map_err(|refusal| anyhow!(refusal.message))
    }

    pub fn back_up(&self, target: &Path) -> Result<()> {
        backups::back_up(&self.data, target)
            .with_context(|| format!("cannot back up {} as {}", self.data.display(), target.display()))
    }

    pub fn restore(&self, backup: &Path) -> Result<()> {
        let restore = || {
            let lock = Lock::take(&self.data)?.context("a server is running on it; stop that first")?;
            backups::restore(&self.data, backup, &lock)
        };
        restore().with_context(|| format!("cannot restore {} from {}", self.data.display(), backup.display()))
    }

    fn read(&self) -> Result<Database> {
        Database::to_read(&self.data)
            .with_context(|| format!("cannot use the database {}", self.data.display()))
    }
}
