//! `trax` with no arguments, as when its icon is opened: it serves the site that is inside it, and opens the browser.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Context;
use libtrax::server::{Admin, Limits, Options, PushServices, Server, ServerState, Site};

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
pub fn run(site: &'static [u8], out: &mut impl Write) -> Option<ExitCode> {
    if let Some(ServerState::Running(port)) = database().map(|data| Admin::new(&data).server_state()) {
        _ = writeln!(out, "Trax is running already, in another window.");
        open_browser(port, out);
        return Some(ExitCode::SUCCESS);
    }
    let Some(is_shared) = ask_to_share(out) else { return start_in_terminal() };
    let served =
        serve_and_open(site, if is_shared { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, out);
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

fn serve_and_open(site: &'static [u8], ip: Ipv4Addr, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let data = database().context("this system names no folder for a user's data")?;
    let folder = data.with_file_name("");
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let port = PORTS.clone().find(|&port| is_free(ip, port)).unwrap_or(PORTS.start);
    let (address, _log) = (SocketAddr::from((ip, port)), serve::start_log());
    let server = Server::new(Options {
        address,
        site: Some(Site::Packed(site)),
        data: data.clone(),
        limits: Limits::new(true, false),
        is_clubs_only: false,
        push_services: PushServices(Vec::new()),
        push_contact: None,
    })?;
    server.run(|| {
        _ = serve::announce(Some(address), &data, out);
        if port != PORTS.start {
            warn(&format!(
                "another program has port {}; the games that browsers saved there come back once it is free",
                PORTS.start
            ));
        }
        open_browser(port, out);
        _ = writeln!(out, "Keep this window open while you play, and close it to stop.");
    })?;
    Ok(ExitCode::SUCCESS)
}

fn open_browser(port: u16, out: &mut impl Write) {
    let url = format!("http://127.0.0.1:{port}/");
    _ = writeln!(out, "On this computer the game is at {url}");
    if open::that_detached(&url).is_err() {
        warn("the browser did not open; type that address into it");
    }
}

/// Some systems let one program listen on all addresses while another has 127.0.0.1, where the browser will go.
fn is_free(ip: Ipv4Addr, port: u16) -> bool {
    [ip, Ipv4Addr::LOCALHOST].into_iter().all(|ip| TcpListener::bind((ip, port)).is_ok())
}
