//! How `trax admin` reaches a running server: a port of its own on this machine, and a secret for this run. Both are in
//! a file beside the database, so whoever may read that file may make changes, and no visitor can.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};

use crate::server::command::{Call, OperatorCall};
use crate::server::database::files::{beside, create_private};
use crate::server::shared::Shared;

const ENDING: &str = ".admin";
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// Its file goes with it.
pub struct Channel {
    file: PathBuf,
}

impl Channel {
    pub fn open(data: &Path, shared: Arc<Shared>) -> Result<(Channel, TcpListener, Router)> {
        let (listener, mut secret) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?, [0; 32]);
        getrandom::fill(&mut secret)?;
        let (file, path) = (beside(data, ENDING), format!("/{}", hex::encode(secret)));
        create_private(&file)?;
        fs::write(&file, format!("http://{}{path}", listener.local_addr()?))?;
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

/// The inner error is the server's refusal.
pub fn send(data: &Path, call: &OperatorCall) -> Result<Result<(), String>> {
    let address = fs::read_to_string(beside(data, ENDING))?;
    let agent =
        ureq::Agent::config_builder().proxy(None).timeout_global(Some(LONGEST_WAIT)).build().new_agent();
    let mut answer =
        agent.post(address).content_type("application/json").send(serde_json::to_string(call)?)?;
    Ok(serde_json::from_str(&answer.body_mut().read_to_string()?)?)
}
