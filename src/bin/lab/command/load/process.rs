//! The server that is timed: the `trax` that lies beside this program.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

pub struct ServerProcess {
    /// The host and port.
    pub address: String,
    child: Child,
    folder: TempDir,
}

impl ServerProcess {
    pub fn start(within: &Path) -> Result<ServerProcess> {
        let folder =
            tempfile::tempdir_in(within).with_context(|| format!("cannot write in {}", within.display()))?;
        let (child, address) = spawn(folder.path())?;
        Ok(ServerProcess { address, child, folder })
    }

    pub fn kill_and_restart(&mut self) -> Result<()> {
        self.kill();
        (self.child, self.address) = spawn(self.folder.path())?;
        Ok(())
    }

    /// Of all its threads, in the program and in the kernel.
    pub fn processor_time(&self) -> Result<Duration> {
        let mut nanoseconds = 0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id())).context("there is no /proc")? {
            nanoseconds += first_number(&fs::read_to_string(thread?.path().join("schedstat"))?)?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    /// In bytes.
    pub fn peak_memory(&self) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        Ok(1024 * first_number(status.split_once("VmHWM:").context("/proc gives no peak memory")?.1)?)
    }

    fn kill(&mut self) {
        // It may have ended by itself.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(folder: &Path) -> Result<(Child, String)> {
    let program = env::current_exe()?.with_file_name(format!("trax{}", env::consts::EXE_SUFFIX));
    let mut child = Command::new(&program)
        .args(["serve", "--address", "127.0.0.1:0", "--no-limits", "--push-service", "http://127.0.0.1:9"])
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .with_context(|| format!("cannot start {}", program.display()))?;
    let mut line = String::new();
    BufReader::new(child.stdout.take().expect("it is piped")).read_line(&mut line)?;
    let (_, address) = line.split_once("http://").context("the server did not start")?;
    Ok((child, address.trim().trim_end_matches('/').to_owned()))
}

fn first_number(text: &str) -> Result<u64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}
