//! The bot's keys, which a file keeps so that a bot that is started again has its seats.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::live::Token;

pub(super) fn new_token() -> Result<Token> {
    Ok(Token::of([getrandom::u64()?, getrandom::u64()?]))
}

/// In the user's folder for the state of programs.
pub fn usual_secret_file() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("trax").join("bot-secret"))
}

/// Reads the file, or makes it.
pub fn secret_in(file: &Path) -> Result<Token> {
    let read = || {
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        match options.write(true).create_new(true).open(file) {
            Ok(mut new) => new.write_all(format!("{}\n", new_token()?.as_str()).as_bytes())?,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error.into()),
        }
        Token::parse(fs::read_to_string(file)?.trim_start_matches('\u{feff}').trim())
            .context("it must hold 32 hexadecimal digits")
    };
    read().with_context(|| format!("cannot use the secret in {}", file.display()))
}

/// No server learns the key for another, and two different bots never share their seats.
pub fn key_for(secret: &Token, server: &str, bot: &[String]) -> Token {
    let digest = Sha256::digest(serde_json::json!([secret, server, bot]).to_string());
    Token::parse(&hex::encode(&digest[..16])).expect("16 bytes are 32 digits")
}
