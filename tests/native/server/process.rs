//! Starts the server, and talks to it.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

pub const TRAX: &str = env!("CARGO_BIN_EXE_trax");

pub fn new_token() -> String {
    static MADE: AtomicU64 = AtomicU64::new(0);
    format!("abcdef{:026x}", MADE.fetch_add(1, Ordering::Relaxed))
}

pub fn serve_command(folder: &Path, options: &[&str]) -> Command {
    let mut command = Command::new(TRAX);
    command.args(["serve", "--address", "127.0.0.1:0"]).args(options).current_dir(folder);
    // No test may reach a real push service.
    if !options.contains(&"--push-service") {
        command.args(["--push-service", "http://127.0.0.1:9"]);
    }
    command
}

pub struct Server {
    pub child: Child,
    /// The host and port.
    pub address: String,
    pub folder: TempDir,
    pub agent: ureq::Agent,
}

impl Server {
    pub fn start(options: &[&str]) -> Server {
        Server::start_in(tempfile::tempdir().unwrap(), options)
    }

    pub fn start_in(folder: TempDir, options: &[&str]) -> Server {
        Server::start_by(serve_command(folder.path(), options), folder)
    }

    pub fn start_by(command: Command, folder: TempDir) -> Server {
        let (child, address) = spawn(command);
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
        Server { child, address, folder, agent }
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("trax.sqlite")
    }

    pub fn kill(&mut self) {
        _ = self.child.kill();
        self.child.wait().unwrap();
    }

    /// On a new port.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.address) = spawn(serve_command(self.folder.path(), &["--no-limits"]));
    }

    /// Kills it, and gives what it has written to standard error.
    pub fn log(&mut self) -> String {
        // Another thread writes the log.
        std::thread::sleep(Duration::from_millis(500));
        self.kill();
        let mut log = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        log
    }

    /// Runs `trax admin` on its database. After a failure, the error is all that it has written.
    pub fn admin(&self, arguments: &[&str]) -> Result<String, String> {
        let output = Command::new(TRAX)
            .arg("admin")
            .args(arguments)
            .current_dir(&self.folder)
            .env("HOME", self.folder.path())
            .env_remove("XDG_DATA_HOME")
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() {
            Ok(text(output.stdout))
        } else {
            Err(text([output.stdout, output.stderr].concat()))
        }
    }

    /// The names of the backups that it has made by itself, the oldest first.
    pub fn backups(&self) -> Vec<String> {
        let files = std::fs::read_dir(self.folder.path().join("trax.sqlite.backups")).into_iter().flatten();
        let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}/{path}", self.address)
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        read_json(self.agent.get(self.url(path)).call().unwrap())
    }

    pub fn post(&self, path: &str, body: impl ToString) -> (u16, Value) {
        read_json(self.agent.post(self.url(path)).send(body.to_string()).unwrap())
    }

    /// A request with a player's key.
    pub fn call(&self, key: &str, method: &str, path: &str, body: Value) -> (u16, Value) {
        let request = ureq::http::Request::builder().method(method).uri(self.url(&format!("api/{path}")));
        let request = request.header("Authorization", format!("Bearer {key}"));
        let answer = if body.is_null() {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body.to_string()).unwrap())
        };
        read_json(answer.unwrap())
    }

    pub fn me(&self, key: &str) -> Value {
        self.call(key, "GET", "me", Value::Null).1
    }

    /// A game between the players with these keys, who are called Ann and Bob. Ann is White.
    pub fn game_of(&self, [white, black]: [&str; 2], mut fields: Value) -> String {
        fields["token"] = new_token().into();
        fields["colour"] = "white".into();
        fields["name"] = "Ann".into();
        let id = self.call(white, "POST", "games", fields).1["id"].as_str().unwrap().to_owned();
        assert_eq!(self.call(black, "POST", &format!("games/{id}/join"), json!({ "name": "Bob" })).0, 200);
        id
    }

    /// A game's own socket, whose hello has been answered.
    pub fn hello_as(&self, id: &str, key: &str) -> Socket {
        let mut socket = self.connect(id);
        socket.send(json!({ "type": "hello", "player": key }));
        assert_eq!(socket.next()["type"], "state");
        socket
    }

    pub fn state(&self, id: &str) -> Value {
        self.get(&format!("api/games/{id}")).1
    }

    /// A game that White has made with these fields, and White's token.
    pub fn invite(&self, mut fields: Value) -> (String, String) {
        let token = new_token();
        (fields["token"], fields["colour"]) = (token.as_str().into(), "white".into());
        let (status, state) = self.post("api/games", fields);
        assert_eq!(status, 201, "{state}");
        (state["id"].as_str().unwrap().to_owned(), token)
    }

    /// A game with both seats taken, and their tokens.
    pub fn game(&self, fields: Value) -> (String, [String; 2]) {
        let ((id, white), black) = (self.invite(fields), new_token());
        assert_eq!(self.post(&format!("api/games/{id}/join"), json!({ "token": black })).0, 200);
        (id, [white, black])
    }

    pub fn connect(&self, id: &str) -> Socket {
        self.try_connect(id).unwrap()
    }

    /// The error is the status of a refused handshake.
    pub fn try_connect(&self, id: &str) -> Result<Socket, u16> {
        self.open_socket(&format!("games/{id}/socket"))
    }

    pub fn open_socket(&self, path: &str) -> Result<Socket, u16> {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(40))).unwrap();
        match tungstenite::client(format!("ws://{}/api/{path}", self.address), stream) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                Err(answer.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// A socket whose hello has been answered.
    pub fn hello(&self, id: &str, token: Option<&str>) -> Socket {
        let mut socket = self.connect(id);
        socket.send(json!({ "type": "hello", "token": token }));
        assert_eq!(socket.next()["type"], "state");
        socket
    }

    pub fn seat_both(&self, id: &str, tokens: &[String; 2]) -> [Socket; 2] {
        tokens.each_ref().map(|token| self.hello(id, Some(token)))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn spawn(mut command: Command) -> (Child, String) {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let Some((_, address)) = line.split_once("http://") else { panic!("{:?}", child.wait_with_output()) };
    (child, address.trim().trim_end_matches('/').to_owned())
}

fn read_json(mut answer: ureq::http::Response<ureq::Body>) -> (u16, Value) {
    let text = answer.body_mut().read_to_string().unwrap();
    (answer.status().as_u16(), serde_json::from_str(&text).unwrap_or(Value::String(text)))
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn send(&mut self, message: Value) {
        self.send_text(&message.to_string());
    }

    pub fn send_text(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// `None` once the socket has ended.
    pub fn try_next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub fn next(&mut self) -> Value {
        self.try_next().expect("the socket is open")
    }

    pub fn until(&mut self, is_awaited: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next()).find(is_awaited).unwrap()
    }

    /// Sends a text, and gives the code of the next error.
    pub fn refusal_of(&mut self, text: impl ToString) -> String {
        self.send_text(&text.to_string());
        let error = self.until(|message| message["type"] == "error");
        assert!(error["message"].as_str().unwrap().len() > 10, "{error}");
        error["error"].as_str().unwrap().to_owned()
    }
}

pub fn move_message(ply: usize, text: &str) -> Value {
    json!({ "type": "move", "ply": ply, "move": text })
}

pub fn move_count(state: &Value) -> usize {
    state["moves"].as_str().map_or(0, |moves| moves.split_whitespace().count())
}

/// Plays moves from the start, and gives the state after the last.
pub fn play(sockets: &mut [Socket; 2], moves: &str) -> Value {
    let mut state = Value::Null;
    for (ply, text) in moves.split(' ').enumerate() {
        sockets[ply % 2].send(move_message(ply, text));
        sockets.iter_mut().for_each(|socket| state = socket.until(|state| move_count(state) > ply));
    }
    state
}
