//! The files beside the database. All of them are for the server's user alone.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The database's name with an ending added. SQLite too follows a link to the file itself.
pub fn beside(data: &Path, ending: &str) -> PathBuf {
    let mut name = data.canonicalize().unwrap_or_else(|_| data.to_owned()).into_os_string();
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
