//! The process of a program that speaks UGI.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::transcript::Transcript;

/// A command may have to build its engine before it can answer.
const START_UP: Duration = Duration::from_secs(600);
/// The time in which an engine may tidy up after `quit`.
const FAREWELL: Duration = Duration::from_secs(1);

/// In bytes.
const LONGEST_LINE: u64 = 16_384;
/// A program that says more while nobody listens is made to wait.
const MOST_UNREAD_LINES: usize = 4_096;

/// How a program is started.
#[derive(Clone)]
pub struct Launch {
    /// The program, then its arguments.
    pub command: Vec<String>,
    pub options: Vec<(String, String)>,
    /// With the program's number in it.
    pub transcript: Option<(Transcript, u8)>,
}

/// Reads an option as it is given on a command line.
pub fn read_option(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').unwrap_or_default();
    ensure!(!name.is_empty() && !text.contains(char::is_control), "expected NAME=VALUE, such as Level=3");
    Ok((name.to_owned(), value.to_owned()))
}

/// A line that never ends would fill the memory, so the rest of a long one is dropped.
fn short_lines(output: ChildStdout) -> impl Iterator<Item = Vec<u8>> {
    let mut output = BufReader::new(output);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        if line.pop_if(|last| *last == b'\n').is_none() {
            output.skip_until(b'\n').ok()?;
        }
        Some(line)
    })
}

pub struct Program {
    /// What it has said after `id name`.
    pub name: String,
    /// With the program's number and the process's.
    transcript: Option<(Transcript, String)>,
    process: Child,
    input: ChildStdin,
    /// Each line, with the moment at which it was read.
    output: Receiver<(String, Instant)>,
}

impl Program {
    /// Starts it, and sets its options.
    pub fn start(launch: &Launch) -> Result<Program> {
        let mut program = Program::spawn(launch)?;
        program.greet()?;
        program.configure(&launch.options)?;
        Ok(program)
    }

    fn spawn(launch: &Launch) -> Result<Program> {
        let (program, arguments) = launch.command.split_first().context("the command is empty")?;
        let mut process =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = process.stdin.take().expect("the input is piped");
        let mut lines = short_lines(process.stdout.take().expect("the output is piped"));
        let (sender, output) = mpsc::sync_channel(MOST_UNREAD_LINES);
        let transcript =
            launch.transcript.clone().map(|(file, number)| (file, format!("{number}:{}", process.id())));
        let listener = transcript.clone();
        thread::spawn(move || {
            lines.try_for_each(|line| {
                let (line, heard) = (String::from_utf8_lossy(&line).into_owned(), Instant::now());
                if let Some((file, speaker)) = &listener {
                    file.note(speaker, '<', &line);
                }
                sender.send((line, heard))
            })
        });
        Ok(Program { name: String::new(), transcript, process, input, output })
    }

    fn greet(&mut self) -> Result<()> {
        let mut name = String::new();
        self.send("ugi")?;
        self.expect_reading("ugiok", START_UP, |line| {
            line.strip_prefix("id name ").inspect(|given| given.trim().clone_into(&mut name));
            Ok(())
        })?;
        self.name = name;
        Ok(())
    }

    /// Fails if it refuses an option, since it would then play another game than the one that is meant.
    fn configure(&mut self, options: &[(String, String)]) -> Result<()> {
        options.iter().try_for_each(|(name, value)| self.set_option(name, value))?;
        self.send("isready")?;
        let check =
            |line: &str| line.strip_prefix("info string error: ").map_or(Ok(()), |error| bail!("{error:?}"));
        self.expect_reading("readyok", START_UP, check).map(drop)
    }

    pub fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        self.send(&format!("setoption name {name} value {value}"))
    }

    /// `moves` are as they are written.
    pub fn set_position(&mut self, moves: &str) -> Result<()> {
        let keyword = if moves.is_empty() { "" } else { " moves " };
        self.send(&format!("position startpos{keyword}{moves}"))
    }

    /// Waits until it has done all that it was told.
    pub fn synchronise(&mut self, patience: Duration) -> Result<()> {
        self.send("isready")?;
        self.expect_reading("readyok", patience, |_| Ok(())).map(drop)
    }

    pub fn send(&mut self, line: &str) -> Result<()> {
        if let Some((file, speaker)) = &self.transcript {
            file.note(speaker, '>', line);
        }
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| anyhow!("it has ended"))
    }

    /// Waits for the answer to `go`: the move as it is written, and when it came.
    pub fn best_move(&mut self, patience: Duration) -> Result<(String, Instant)> {
        self.poll_best_move(patience)?.with_context(|| format!("it did not say bestmove within {patience:?}"))
    }

    /// As [`Program::best_move`], with `None` if the answer has not come yet.
    pub fn poll_best_move(&mut self, wait: Duration) -> Result<Option<(String, Instant)>> {
        let answer = self.read_until("bestmove", wait, |_| Ok(()))?;
        Ok(answer.map(|(line, heard)| (line.split_whitespace().nth(1).unwrap_or_default().to_owned(), heard)))
    }

    fn expect_reading(
        &mut self,
        word: &str,
        patience: Duration,
        read: impl FnMut(&str) -> Result<()>,
    ) -> Result<(String, Instant)> {
        self.read_until(word, patience, read)?
            .with_context(|| format!("it did not say {word} within {patience:?}"))
    }

    /// Waits for a line that starts with `word`, and gives the lines before it to `read`.
    fn read_until(
        &mut self,
        word: &str,
        wait: Duration,
        mut read: impl FnMut(&str) -> Result<()>,
    ) -> Result<Option<(String, Instant)>> {
        let deadline = Instant::now() + wait;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.output.recv_timeout(left) {
                Ok(heard) if heard.0.split_whitespace().next() == Some(word) => return Ok(Some(heard)),
                Ok((line, _)) => read(&line)?,
                Err(RecvTimeoutError::Disconnected) => bail!("it has ended"),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Ok(None)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Each step fails if the process has gone, which is all that is wanted.
        self.send("quit").ok();
        let deadline = Instant::now() + FAREWELL;
        while matches!(self.process.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
