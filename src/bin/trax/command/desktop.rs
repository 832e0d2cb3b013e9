//! `trax` with no arguments, as when its icon is opened: it serves the site that is inside it, and opens the browser.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Context;

use super::failure::{Failure, complain, warn};
use super::serve;

/// Browsers keep games by address, so it is the first of these unless another program has that.
const PORTS: std::ops::Range<u16> = 8080..8090;

const QUESTION: &str = "Should other devices on this network be able to play, such as a class's tablets?
Type y for yes or n for no, and press Enter: ";

/// Each with the option after which it takes a program.
const TERMINALS: [(&str, &str); 7] = [
    ("xdg-terminal-exec", "--"),
    ("x-terminal-emulator", "-e"),
    ("ptyxis", "--"),
    ("gnome-terminal", "--"),
    ("konsole", "-e"),
    ("xfce4-terminal", "-x"),
    ("xterm", "-e"),
];

/// The program may lie anywhere, and be replaced by a newer one, so the clubs are not kept beside it.
pub fn database() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("trax").join("trax.sqlite"))
}

/// `None` if nobody is there to answer.
pub fn run(out: &mut impl Write) -> Option<ExitCode> {
    let Some(is_shared) = ask_to_share(out) else { return start_in_terminal() };
    let served = serve_and_open(if is_shared { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, out);
    Some(served.unwrap_or_else(|failure| {
        complain(&failure);
        // The window may close with the program, before the cause has been read.
        ask(out, "Press Enter to close. ");
        ExitCode::from(2)
    }))
}

fn ask_to_share(out: &mut impl Write) -> Option<bool> {
    loop {
        match ask(out, QUESTION)?.trim().to_lowercase().as_str() {
            "y" | "yes" => return Some(true),
            "n" | "no" | "" => return Some(false),
            _ => {}
        }
    }
}

fn ask(out: &mut impl Write, question: &str) -> Option<String> {
    write!(out, "{question}").and_then(|()| out.flush()).ok()?;
    io::stdin().lines().next()?.ok()
}

/// Windows and macOS give a program a window when its icon is opened, and Linux's desktops do not.
fn start_in_terminal() -> Option<ExitCode> {
    let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    if !has_desktop || io::stdin().is_terminal() || io::stderr().is_terminal() {
        return None;
    }
    let program = env::current_exe().ok()?;
    let start =
        |&(terminal, option)| Command::new::<&str>(terminal).arg::<&str>(option).arg(&program).spawn().ok();
    TERMINALS.iter().find_map(start).map(|_| ExitCode::SUCCESS)
}

fn serve_and_open(ip: Ipv4Addr, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let data = database().context("this system names no folder for a user's data")?;
    let folder = data.with_file_name("");
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let port = PORTS.clone().find(|&port| is_free(ip, port)).unwrap_or(PORTS.start);
    let kept_in = data.display().to_string();
    serve::run_and(&serve::Arguments::at(SocketAddr::from((ip, port)), data), out, |out| {
        let url = format!("http://127.0.0.1:{port}/");
        _ = writeln!(out, "Games and clubs are kept in {kept_in}");
        _ = writeln!(
            out,
            "Your browser opens {url}\nKeep this window open while you play, and close it to stop."
        );
        if port != PORTS.start {
            warn(&format!(
                "another program has port {}; the games that browsers saved there come back once it is free",
                PORTS.start
            ));
        }
        if open::that_detached(&url).is_err() {
            warn(&format!("the browser did not open; go to {url}"));
        }
    })
}

/// Some systems let one program listen on all addresses while another has 127.0.0.1, where the browser will go.
fn is_free(ip: Ipv4Addr, port: u16) -> bool {
    [ip, Ipv4Addr::LOCALHOST].into_iter().all(|ip| TcpListener::bind((ip, port)).is_ok())
}
