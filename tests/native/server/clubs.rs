//! Clubs and tournaments by their routes.

use std::thread;
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};

use super::process::{Server, new_token, play};

struct Class {
    server: Server,
    host: String,
    keys: Vec<String>,
    /// Its path.
    club: String,
}

impl Class {
    fn of(names: &[&str]) -> Class {
        let (server, host) = (Server::start(&["--no-limits"]), new_token());
        let (status, club) = server.call(&host, "POST", "clubs", json!({ "name": "3B" }));
        assert_eq!(status, 201, "{club}");
        let (club, keys) = (
            format!("clubs/{}", club["code"].as_str().unwrap()),
            Vec::from_iter(names.iter().map(|_| new_token())),
        );
        for (key, name) in keys.iter().zip(names) {
            assert_eq!(server.call(key, "POST", &format!("{club}/join"), json!({ "name": name })).0, 200);
        }
        Class { server, host, keys, club }
    }

    fn post(&self, path: &str, body: Value) -> (u16, Value) {
        self.server.call(&self.host, "POST", path, body)
    }

    fn get(&self, path: &str) -> Value {
        self.server.call(&self.host, "GET", path, Value::Null).1
    }

    /// The path of one that everyone has joined.
    fn tournament(&self, settings: Value) -> String {
        let path = format!(
            "tournaments/{}",
            self.post(&format!("{}/tournaments", self.club), settings).1["id"].as_str().unwrap()
        );
        self.keys.iter().for_each(|key| {
            assert_eq!(self.server.call(key, "POST", &format!("{path}/join"), json!({})).0, 200)
        });
        path
    }
}

#[test]
fn bad_requests_are_refused_by_name_and_change_nothing() {
    let class = Class::of(&["Anna", "Ben"]);
    let (cup, stranger) =
        (class.tournament(json!({ "name": "Cup", "format": "swiss", "rounds": 2 })), new_token());
    let next = format!("{cup}/next");
    class.post(&next, json!({ "round": 1 }));
    let before = (class.get(&class.club), class.get(&cup));
    let refusals = [
        class.server.call(&stranger, "POST", "clubs/000000/join", json!({ "name": "Eva" })),
        class.server.call(&stranger, "POST", &format!("{}/join", class.club), json!({ "name": "anna" })),
        class.server.call(&class.keys[0], "POST", &next, json!({ "round": 2 })),
        class.post(&next, json!({ "round": 2 })),
        class.post(&format!("{cup}/result"), json!({ "round": 1, "white": "nobody", "result": "draw" })),
    ];
    let expected = [
        (404, "unknown-club"),
        (409, "name-taken"),
        (403, "forbidden"),
        (409, "not-now"),
        (404, "unknown-game"),
    ];
    assert_eq!(
        refusals.map(|(status, json)| (status, json["error"].clone())),
        expected.map(|(status, code)| (status, json!(code)))
    );
    assert_eq!(class.post(&next, json!({ "round": 1 })).0, 200);
    assert_eq!((class.get(&class.club), class.get(&cup)), before);
}

#[test]
fn an_outsider_reads_no_name_and_a_big_screen_changes_nothing() {
    let class = Class::of(&["Anna", "Ben"]);
    let (cup, stranger, screen) =
        (class.tournament(json!({ "name": "Cup", "format": "swiss" })), new_token(), new_token());
    let game = class.post(&format!("{cup}/next"), json!({ "round": 1 })).1["pairings"][0]["game"]
        .as_str()
        .unwrap()
        .to_owned();
    play(&mut [0, 1].map(|seat| class.server.hello_as(&game, &class.keys[seat])), "@0+");
    class.post(&format!("{}/screens", class.club), json!({ "key": screen }));
    class.post(&format!("{}/close", class.club), json!({}));
    assert_eq!(
        class.server.call(&stranger, "POST", &format!("{}/join", class.club), json!({ "name": "Eva" })).0,
        202
    );
    let paths = [
        class.club.clone(),
        cup.clone(),
        format!("{cup}/record"),
        format!("{cup}/standings.csv"),
        format!("games/{game}"),
        format!("games/{game}/record"),
    ];
    for path in &paths {
        assert!(
            class.server.call(&screen, "GET", path, Value::Null).1.to_string().contains("Anna"),
            "{path}"
        );
        for (status, body) in
            [class.server.call(&stranger, "GET", path, Value::Null), class.server.get(&format!("api/{path}"))]
        {
            assert!(status >= 400 && !body.to_string().contains("Anna"), "{path}: {body}");
        }
    }
    let mut socket = class.server.connect(&game);
    socket.send(json!({ "type": "hello", "player": stranger }));
    assert_eq!(socket.next()["error"], "forbidden");
    assert_eq!(class.server.call(&screen, "POST", &format!("{cup}/end"), json!({})).0, 403);
    assert_eq!(class.server.call(&class.host, "DELETE", &class.club, Value::Null).0, 204);
    assert!(!class.server.me(&class.keys[1]).to_string().contains("Anna"));
}

#[test]
fn a_name_stays_text_in_the_table_and_a_no_show_forfeits() {
    let class = Class::of(&["=1+1", "Ben"]);
    let cup = class.tournament(json!({ "name": "Cup", "format": "swiss", "noShowSeconds": 1 }));
    class.post(&format!("{cup}/next"), json!({ "round": 1 }));
    assert!(class.get(&format!("{cup}/standings.csv")).as_str().unwrap().contains("'=1+1"));
    let decided = (0..200)
        .map(|_| (thread::sleep(Duration::from_millis(50)), class.get(&cup)).1)
        .find(|cup| cup["stage"] == "over");
    assert_eq!(decided.unwrap()["pairings"][0]["forfeit"], true);
}

/// Starts rounds and enters results until the server dies. Gives the last tournament that it was told.
fn host_on(agent: ureq::Agent, url: String, key: String, mut told: Value) -> Value {
    loop {
        let undecided =
            told["pairings"].as_array().unwrap().iter().find(|pairing| pairing["result"] == "ongoing");
        let (path, body) = match undecided {
            Some(pairing) => {
                ("result", json!({ "round": pairing["round"], "white": pairing["white"], "result": "black" }))
            }
            None if told["stage"] == "over" => return told,
            None => ("next", json!({ "round": told["round"].as_u64().unwrap() + 1 })),
        };
        let answer = agent
            .post(format!("{url}/{path}"))
            .header("Authorization", format!("Bearer {key}"))
            .send(body.to_string());
        let Ok(text) = answer.and_then(|mut answer| answer.body_mut().read_to_string()) else { return told };
        told = serde_json::from_str(&text).unwrap();
    }
}

#[test]
fn fifty_kills_leave_no_round_half_made_and_no_result_lost_or_doubled() {
    let names = Vec::from_iter((0..24).map(|number| format!("Child {number}")));
    let (mut class, mut random) =
        (Class::of(&Vec::from_iter(names.iter().map(String::as_str))), Rng::with_seed(18));
    let cup = class.tournament(json!({ "name": "Cup", "format": "round-robin", "noShowSeconds": 3600 }));
    let decided =
        |cup: &Value| cup["pairings"].as_array().unwrap().iter().filter(|it| it["result"] == "black").count();
    for _ in 0..50 {
        let (agent, url, key, known) = (
            class.server.agent.clone(),
            class.server.url(&format!("api/{cup}")),
            class.host.clone(),
            class.get(&cup),
        );
        let host = thread::spawn(move || host_on(agent, url, key, known));
        thread::sleep(Duration::from_micros(random.u64(..20_000)));
        class.server.kill();
        let told = host.join().unwrap();
        class.server.restart();
        let now = class.get(&cup);
        let (pairings, round) = (now["pairings"].as_array().unwrap(), now["round"].as_u64().unwrap());
        assert!(
            pairings.len() as u64 == 12 * round
                && decided(&now) >= decided(&told)
                && round >= told["round"].as_u64().unwrap()
        );
        let points: f64 =
            now["standings"].as_array().unwrap().iter().map(|it| it["points"].as_f64().unwrap()).sum();
        assert_eq!(points, decided(&now) as f64);
        for pairing in pairings.iter().filter(|pairing| pairing["round"] == round) {
            assert_eq!(
                class.get(&format!("games/{}", pairing["game"].as_str().unwrap()))["result"],
                pairing["result"]
            );
        }
    }
    assert!(decided(&class.get(&cup)) > 0);
}

#[test]
fn a_pair_has_few_challenges_and_hiding_deletes_them() {
    let (server, [ann, bob]) = (Server::start(&["--no-limits"]), [new_token(), new_token()]);
    server.game_of([&ann, &bob], json!({}));
    let [anns_id, bobs_id] = [&ann, &bob].map(|key| server.me(key)["id"].clone());
    let challenge =
        || server.call(&ann, "POST", "games", json!({ "token": new_token(), "opponent": bobs_id })).0;
    assert_eq!([(); 6].map(|()| challenge()), [201, 201, 201, 201, 201, 409]);
    server.call(&bob, "DELETE", &format!("me/opponents/{}", anns_id.as_str().unwrap()), Value::Null);
    assert_eq!(server.me(&bob)["games"].as_array().unwrap().len(), 1);
}
