//! How `trax admin` reaches a running server: a port of its own on this machine, and a secret for this run. Both are in
//! a file beside the database, with the visitors' port, so whoever may read that file may make changes, and no visitor can.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, fs};

use anyhow::Result;
use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use crate::server::command::{Call, OperatorCall};
use crate::server::database::files::{beside, create_private};
use crate::server::shared::Shared;

const ENDING: &str = ".admin";
const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
struct Contact {
    address: String,
    visitors_port: u16,
}

pub enum ServerState {
    Stopped,
    /// With the port for visitors.
    Running(u16),
    /// With the cause.
    Failing(String),
}

impl fmt::Display for ServerState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ServerState::Stopped => write!(formatter, "not running"),
            ServerState::Running(_) => write!(formatter, "running"),
            ServerState::Failing(cause) => write!(formatter, "running, but {cause}"),
        }
    }
}

/// Its file goes with it.
pub struct Channel {
    file: PathBuf,
}

impl Channel {
    pub fn open(
        data: &Path,
        visitors_port: u16,
        shared: Arc<Shared>,
    ) -> Result<(Channel, TcpListener, Router)> {
        let (listener, mut secret) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?, [0; 32]);
        getrandom::fill(&mut secret)?;
        let (file, path) = (beside(data, ENDING), format!("/{}", hex::encode(secret)));
        create_private(&file)?;
        let address = format!("http://{}{path}", listener.local_addr()?);
        fs::write(&file, serde_json::to_string(&Contact { address, visitors_port })?)?;
        Ok((Channel { file }, listener, Router::new().route(&path, post(answer)).with_state(shared)))
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        // One that stays, as after a crash, names a port at which nobody answers.
        _ = fs::remove_file(&self.file);
    }
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    Json(call): Json<OperatorCall>,
) -> Json<Result<(), String>> {
    Json(shared.ask(Call::Operator(call)).await.map(drop).map_err(|refusal| refusal.message))
}

pub fn server_state(data: &Path) -> ServerState {
    let Ok(contact) = contact(data) else { return ServerState::Stopped };
    let is_gone = |error: &anyhow::Error| matches!(error.downcast_ref(), Some(ureq::Error::Io(error)) if error.kind() == ErrorKind::ConnectionRefused);
    match send(data, &OperatorCall::Check) {
        Ok(Ok(())) => ServerState::Running(contact.visitors_port),
        Ok(Err(cause)) => ServerState::Failing(cause),
        Err(error) if is_gone(&error) => ServerState::Stopped,
        Err(error) => ServerState::Failing(format!("it does not answer: {error}")),
    }
}

fn contact(data: &Path) -> Result<Contact> {
    Ok(serde_json::from_slice(&fs::read(beside(data, ENDING))?)?)
}

/// The inner error is the server's refusal.
pub fn send(data: &Path, call: &OperatorCall) -> Result<Result<(), String>> {
    let address = contact(data)?.address;
    let agent =
        ureq::Agent::config_builder().proxy(None).timeout_global(Some(LONGEST_WAIT)).build().new_agent();
    let mut answer =
        agent.post(address).content_type("application/json").send(serde_json::to_string(call)?)?;
    Ok(serde_json::from_str(&answer.body_mut().read_to_string()?)?)
}
