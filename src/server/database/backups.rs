//! Copies of the database: the server's own, the operator's, and putting one back.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::check::{check, is_trax, open_existing};
use super::files::{Lock, beside, close_to_others, create_private, give_to_owner_of};

const DAILY: &str = "daily";
const MOST_DAILY: usize = 7;
/// So that a name which has been deleted does not stay for long.
const LONGEST_KEPT: &str = "-30 days";
/// It sorts as the time does.
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%f";
const TIME_PATTERN: &str = "0000-00-00-000000.000";

/// One of the server's own, which is named `TIME-PURPOSE.sqlite`.
pub struct Backup {
    pub file: PathBuf,
    time: String,
    purpose: String,
}

impl Backup {
    /// `None` for a file that someone else has put there.
    fn of(file: PathBuf) -> Option<Backup> {
        let name = file.file_name()?.to_str()?.strip_suffix(".sqlite")?;
        let (time, purpose) = name.split_at_checked(TIME_PATTERN.len())?;
        let (time, purpose) = (time.to_owned(), purpose.strip_prefix('-')?.to_owned());
        let is_time = time.replace(|sign: char| sign.is_ascii_digit(), "0") == TIME_PATTERN;
        is_time.then_some(Backup { file, time, purpose })
    }

    fn delete(&self) -> io::Result<()> {
        if_present(fs::remove_file(beside(&self.file, "-wal")))?;
        fs::remove_file(&self.file)
    }
}

/// The oldest first.
pub fn kept(data: &Path) -> Vec<Backup> {
    let files = fs::read_dir(beside(data, ".backups")).into_iter().flatten().flatten();
    let mut backups = Vec::from_iter(files.filter_map(|file| Backup::of(file.path())));
    backups.sort_by(|one, other| one.time.cmp(&other.time));
    backups
}

/// Makes today's, unless there is one. Old ones go only then, and so never while the database is in need of repair.
pub fn keep_daily(data: &Path) -> Result<()> {
    let today = time("start of day")?;
    if !kept(data).iter().any(|backup| backup.purpose == DAILY && backup.time >= today) {
        keep(data, DAILY)?;
    }
    let oldest = time(LONGEST_KEPT)?;
    kept(data).iter().filter(|backup| backup.time < oldest).try_for_each(Backup::delete)?;
    let daily = kept(data).into_iter().rev().filter(|backup| backup.purpose == DAILY);
    Ok(daily.skip(MOST_DAILY).try_for_each(|backup| backup.delete())?)
}

/// It replaces one for the same upgrade, so a server that fails at it again and again does not fill the disk.
pub(super) fn keep_before_upgrade(data: &Path, version: u32) -> Result<()> {
    let (purpose, earlier) = (format!("schema-{version}"), kept(data));
    keep(data, &purpose)?;
    Ok(earlier.iter().filter(|backup| backup.purpose == purpose).try_for_each(Backup::delete)?)
}

/// For a database that is missing or empty: its last backup is not to give way to the daily ones of a new database.
pub fn keep_last(data: &Path) -> Result<Option<PathBuf>> {
    let Some(last) = kept(data).pop() else { return Ok(None) };
    let name = new_name(data, "before-empty")?;
    fs::rename(last.file, &name)?;
    Ok(Some(name))
}

fn keep(data: &Path, purpose: &str) -> Result<()> {
    copy(data, &new_name(data, purpose)?)?;
    tracing::info!("made a backup: {purpose}");
    Ok(())
}

/// This is safe while a server runs. It replaces an earlier backup, and no other file.
pub fn back_up(data: &Path, target: &Path) -> Result<()> {
    if target.exists() {
        ensure!(target.canonicalize()? != data.canonicalize()?, "that is the database itself");
        let has_been_served = [".lock", "-wal"].iter().any(|ending| beside(target, ending).exists());
        ensure!(!has_been_served, "that is a server's database, and no backup");
        let is_free = target.metadata()?.len() == 0 || open_existing(target).is_ok_and(|it| is_trax(&it));
        ensure!(is_free, "a file that is no backup has that name");
    }
    copy(data, target)
}

/// Puts a backup in the database's place. What was there joins the server's own backups.
pub fn restore(data: &Path, backup: &Path, _: &Lock) -> Result<()> {
    let (data, restored) = (beside(data, ""), beside(data, ".restored"));
    copy(backup, &restored)?;
    if data.exists() {
        give_to_owner_of(&restored, &data);
        if keep(&data, "before-restore").is_err() {
            // SQLite cannot read it, but someone may yet get games out of it.
            let damaged = new_name(&data, "damaged")?;
            fs::rename(&data, &damaged)?;
            if_present(fs::rename(beside(&data, "-wal"), beside(&damaged, "-wal")))?;
        }
    }
    ["-wal", "-shm"].into_iter().try_for_each(|ending| if_present(fs::remove_file(beside(&data, ending))))?;
    Ok(fs::rename(restored, data)?)
}

/// Only a sound database is copied. The target is whole or as it was, even after a crash.
fn copy(source: &Path, target: &Path) -> Result<()> {
    let source = open_existing(source)?;
    check(&source)?;
    ensure!(is_trax(&source), "it is empty");
    let partial = beside(target, ".partial");
    if_present(fs::remove_file(&partial))?;
    create_private(&partial)?;
    let write = || {
        source.execute("VACUUM INTO ?", [partial.to_str().context("its path is not Unicode")?])?;
        fs::OpenOptions::new().write(true).open(&partial)?.sync_all()?;
        anyhow::Ok(fs::rename(&partial, target)?)
    };
    write().inspect_err(|_| _ = fs::remove_file(&partial))
}

fn new_name(data: &Path, purpose: &str) -> Result<PathBuf> {
    let folder = beside(data, ".backups");
    fs::create_dir_all(&folder)?;
    give_to_owner_of(&folder, &folder.with_file_name("."));
    close_to_others(&folder);
    Ok(folder.join(format!("{}-{purpose}.sqlite", time("+0 days")?)))
}

/// The time in UTC, after one of SQLite's modifiers.
fn time(modifier: &str) -> Result<String> {
    let query = "SELECT strftime(?, 'now', ?)";
    Ok(Connection::open_in_memory()?.query_row(query, [TIME_FORMAT, modifier], |row| row.get(0))?)
}

fn if_present(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
