//! Copies of the database: the server's own, the operator's, and putting one back.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::check::{check, is_trax, open_to_read};
use super::files::{Lock, beside, close_to_others, create_private, give_to_owner_of};

/// Of the server's own, whatever they were made for.
const MOST_KEPT: usize = 7;
/// A name that has been deleted is in none of the server's own after this, however seldom the server runs.
const LONGEST_KEPT: Duration = Duration::from_secs(30 * 86_400);
const DAILY: &str = "daily";

/// The server's own, the oldest first.
pub fn kept(data: &Path) -> Vec<PathBuf> {
    let files =
        fs::read_dir(beside(data, ".backups")).into_iter().flatten().flatten().map(|file| file.path());
    let mut files = Vec::from_iter(files.filter(|file| file.extension().is_some_and(|it| it == "sqlite")));
    files.sort();
    files
}

/// Makes today's, unless there is one.
pub fn keep_daily(data: &Path) -> Result<()> {
    let today = time("%Y-%m-%d")?;
    if !kept(data).iter().any(|file| name(file).starts_with(&today) && name(file).ends_with(DAILY)) {
        keep(data, DAILY)?;
    }
    Ok(delete_old(data)?)
}

/// It replaces one for the same upgrade, so a server that fails at it again and again does not fill the disk.
pub(super) fn keep_before_upgrade(data: &Path, version: u32) -> Result<()> {
    let purpose = format!("schema-{version}");
    let earlier = Vec::from_iter(kept(data).into_iter().filter(|file| name(file).ends_with(&purpose)));
    keep(data, &purpose)?;
    Ok(earlier.iter().try_for_each(fs::remove_file)?)
}

fn keep(data: &Path, purpose: &str) -> Result<()> {
    copy(data, &new_name(data, purpose)?)?;
    tracing::info!("made a backup: {purpose}");
    Ok(())
}

/// Only a server that has opened its database does this, so nothing is deleted while the database is in need of repair.
fn delete_old(data: &Path) -> io::Result<()> {
    for (newer, file) in kept(data).iter().rev().enumerate() {
        let age = file.metadata()?.modified()?.elapsed().unwrap_or_default();
        if newer >= MOST_KEPT || age > LONGEST_KEPT {
            if_present(fs::remove_file(beside(file, "-wal")))?;
            fs::remove_file(file)?;
        }
    }
    Ok(())
}

fn name(file: &Path) -> &str {
    file.file_stem().and_then(|name| name.to_str()).unwrap_or_default()
}

/// This is safe while a server runs. It replaces an earlier backup, and no other file.
pub fn back_up(data: &Path, target: &Path) -> Result<()> {
    if target.exists() {
        ensure!(target.canonicalize()? != data.canonicalize()?, "that is the database itself");
        let is_free = target.metadata()?.len() == 0 || open_to_read(target).is_ok_and(|it| is_trax(&it));
        ensure!(is_free, "a file that is no backup has that name");
    }
    copy(data, target)
}

/// Puts a backup in the database's place. What was there joins the server's own backups.
pub fn restore(data: &Path, backup: &Path, _: &Lock) -> Result<()> {
    let source = open_to_read(backup)?;
    check(&source)?;
    ensure!(is_trax(&source), "it is empty");
    let (data, restored) = (beside(data, ""), beside(data, ".restored"));
    copy(backup, &restored)?;
    drop(source);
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

/// The target is whole or as it was, even after a crash.
fn copy(source: &Path, target: &Path) -> Result<()> {
    let partial = beside(target, ".partial");
    if_present(fs::remove_file(&partial))?;
    create_private(&partial)?;
    let write = || {
        open_to_read(source)?
            .execute("VACUUM INTO ?", [partial.to_str().context("its path is not Unicode")?])?;
        fs::OpenOptions::new().write(true).open(&partial)?.sync_all()?;
        anyhow::Ok(fs::rename(&partial, target)?)
    };
    write().inspect_err(|_| _ = fs::remove_file(&partial))
}

fn new_name(data: &Path, purpose: &str) -> Result<PathBuf> {
    let folder = beside(data, ".backups");
    fs::create_dir_all(&folder)?;
    give_to_owner_of(&folder, data);
    close_to_others(&folder);
    Ok(folder.join(format!("{}-{purpose}.sqlite", time("%Y-%m-%d-%H%M%f")?)))
}

/// In UTC.
fn time(format: &str) -> Result<String> {
    Ok(Connection::open_in_memory()?.query_row("SELECT strftime(?)", [format], |row| row.get(0))?)
}

fn if_present(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
