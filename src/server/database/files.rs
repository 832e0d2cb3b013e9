//! The files beside the database. All of them are for the server's user alone.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The database's name with an ending added. SQLite too follows a link to the file itself.
pub fn beside(data: &Path, ending: &str) -> PathBuf {
    let linked = data.is_symlink().then(|| data.canonicalize().ok()).flatten();
    let mut name = linked.unwrap_or_else(|| data.to_owned()).into_os_string();
    name.push(ending);
    name.into()
}

/// Makes an empty file, unless there is one.
pub fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        created => created.map(|_| give_to_owner_of(path, &path.with_file_name("."))),
    }
}

/// What root makes in a service's folder must stay the service's. Nobody else may give a file away, or needs to.
pub fn give_to_owner_of(path: &Path, model: &Path) {
    #[cfg(unix)]
    if let Ok(model) = model.metadata() {
        use std::os::unix::fs::{MetadataExt, lchown};
        _ = lchown(path, Some(model.uid()), Some(model.gid()));
    }
    #[cfg(not(unix))]
    let _ = (path, model);
}

/// Takes away what other users may do with the file, if it is there and ours.
pub fn close_to_others(path: &Path) {
    #[cfg(unix)]
    if let Ok(metadata) = path.metadata() {
        use std::os::unix::fs::{MetadataExt, PermissionsExt};
        _ = std::fs::set_permissions(path, PermissionsExt::from_mode(metadata.mode() & !0o077));
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// A file, apart from its name.
pub struct OpenedFile {
    path: PathBuf,
    number: u64,
}

impl OpenedFile {
    pub fn at(path: &Path) -> io::Result<OpenedFile> {
        Ok(OpenedFile { path: path.to_owned(), number: file_number(path)? })
    }

    /// What is written to a file that has been deleted or replaced is lost, though the write succeeds.
    pub fn is_in_place(&self) -> bool {
        file_number(&self.path).is_ok_and(|number| number == self.number)
    }
}

#[cfg(unix)]
fn file_number(path: &Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::ino(&path.metadata()?))
}

/// Windows lets nobody delete or replace an open file.
#[cfg(not(unix))]
fn file_number(_: &Path) -> io::Result<u64> {
    Ok(0)
}

/// The right to write a database. It ends with its process, however that ends.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if another process has it.
    pub fn take(data: &Path) -> io::Result<Option<Lock>> {
        let path = beside(data, ".lock");
        create_private(&path)?;
        let file = File::open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Lock { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}
