//! A site in memory, from a tar archive. A file that compresses well is there only as `NAME.gz`, and perhaps `NAME.br`.

use std::collections::HashMap;
use std::future::{Ready, ready};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context as Task, Poll};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use axum::Router;
use axum::body::Bytes;
use axum::extract::Request;
use axum::routing::get;
use flate2::read::GzDecoder;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::ServeDir;
use tower_http::services::fs::{Backend, File, Metadata};

use super::page;

#[derive(Clone)]
struct Files(Arc<HashMap<PathBuf, Content>>);

#[derive(Clone)]
struct Content {
    bytes: Bytes,
    modified: SystemTime,
}

pub fn routes(archive: &'static [u8]) -> Result<Router> {
    let files = Files::read(archive).context("the site inside the program is damaged")?;
    let html = String::from_utf8(files.get(Path::new("./index.html"))?.bytes.to_vec())?;
    let page = get(move |request: Request| ready(page::adapt(html.clone(), &request)));
    // Browsers ask for Brotli only over HTTPS.
    let files = ServeDir::with_backend("", files).precompressed_br().precompressed_gzip();
    Ok(Router::new().route("/", page.clone()).route("/index.html", page).fallback_service(files))
}

impl Files {
    fn read(archive: &'static [u8]) -> Result<Files> {
        let mut files = HashMap::new();
        for entry in tar::Archive::new(archive).entries()? {
            let entry = entry?;
            let (start, size) = (entry.raw_file_position() as usize, entry.size() as usize);
            let packed = archive.get(start..start + size).context("it is cut off")?;
            let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(entry.header().mtime()?);
            let path = Path::new(".").join(entry.path()?);
            if path.extension().is_some_and(|ending| ending == "gz") {
                let mut plain = Vec::new();
                GzDecoder::new(packed).read_to_end(&mut plain)?;
                files.insert(path.with_extension(""), Content { bytes: plain.into(), modified });
            }
            files.insert(path, Content { bytes: packed.into(), modified });
        }
        Ok(Files(Arc::new(files)))
    }

    fn get(&self, path: &Path) -> io::Result<Content> {
        self.0.get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }
}

impl Backend for Files {
    type File = OpenFile;
    type Metadata = Content;
    type OpenFuture = Ready<io::Result<OpenFile>>;
    type MetadataFuture = Ready<io::Result<Content>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.get(&path).map(|content| OpenFile(Cursor::new(content))))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.get(&path))
    }
}

impl AsRef<[u8]> for Content {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Metadata for Content {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.bytes.len() as u64
    }
}

struct OpenFile(Cursor<Content>);

impl File for OpenFile {
    type Metadata = Content;
    type MetadataFuture<'a> = Ready<io::Result<Content>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.0.get_ref().clone()))
    }
}

impl AsyncRead for OpenFile {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Task, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(task, buffer)
    }
}

impl AsyncSeek for OpenFile {
    fn start_seek(mut self: Pin<&mut Self>, position: io::SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, task: &mut Task) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(task)
    }
}
