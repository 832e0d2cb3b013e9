use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use libtrax::board::scene::export_svg;
use libtrax::record::{NodeId, write_moves};
use libtrax::rules::Reason;
use serde_json::{Value, json};

use crate::games::game_ending_by;
use crate::record::{OUTGROWN, one};

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_trax"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

fn trax(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(spawn(arguments), input)
}

/// The lines of a section of the help, such as `Examples:`.
fn help_section(command: &[&str], title: &str) -> Vec<String> {
    let help = trax(&[command, &["--help"]].concat(), "").out;
    let section = help.lines().skip_while(|line| *line != title).skip(1);
    section.map_while(|line| line.strip_prefix("  ")).map(str::to_owned).collect()
}

#[test]
#[cfg(unix)]
fn every_help_has_examples_that_run() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples");
    std::fs::create_dir_all(&folder).unwrap();
    let game = write_moves(game_ending_by(Reason::NoMoves).moves()) + "\n";
    for name in ["games.txt", "games.trx"] {
        std::fs::write(folder.join(name), game.repeat(3)).unwrap();
    }
    libtrax::server::Database::open(&folder.join("trax.sqlite")).unwrap();
    let listed = help_section(&[], "Commands:");
    let names = listed.iter().filter_map(|line| line.split(' ').next()).filter(|&name| name != "help");
    let commands: Vec<Vec<&str>> = names.map(|name| vec![name]).chain([vec![]]).collect();
    assert!(commands.contains(&vec!["replay"]));
    for command in commands {
        let examples = help_section(&command, "Examples:");
        assert!(!examples.is_empty(), "{command:?} has no examples");
        // A server never ends and would take a fixed port, and a bot needs one. Their own tests start them.
        let needs_server =
            |example: &String| example.starts_with("trax serve") || example.starts_with("trax bot");
        for example in examples.into_iter().filter(|example| !needs_server(example)) {
            // Four spaces part a command from what is said of it.
            let typed = example.split("    ").next().unwrap();
            let script = format!(r#"trax() {{ "$TRAX" "$@"; }}; {typed}"#);
            let mut shell = Command::new("bash");
            shell.args(["-o", "pipefail", "-c", &script]).env("TRAX", env!("CARGO_BIN_EXE_trax"));
            let run = shell.current_dir(&folder).output().unwrap();
            let (out, errors) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
            assert!(run.status.success() && errors.is_empty(), "{typed}: {errors}");
            assert!(!out.contains("error") && out.is_empty() == typed.contains(" > "), "{typed}: {out}");
        }
    }
}

#[test]
fn replay_draws_the_board_for_people() {
    let run = trax(&["replay"], r"@0/ B1\ A0+ B3/");
    let expected = r"Game 1 (8x8): @0/ B1\ A0+ B3/

      A    B
      ║
  1 ━━║━━  ·
      ║
     ╔╝    ╚╗
  2 ═╝ ┏━━┓ ╚═
      ┏┛  ┗┓
      ┗┓  ┏┛
  3 ═╗ ┗━━┛ ╔═
     ╚╗    ╔╝

Black (━) wins by loop.

";
    assert_eq!((run.status, run.out.as_str()), (Some(0), expected));
}

#[test]
fn replay_prints_one_line_of_json_a_game() {
    let games = trax(&["replay", "--json", "-"], "\u{feff}@0/ b1\\ a0+ b3/\r\n\r\n@0+\r\n").json();
    let won = json!({
        "variant": "8x8", "moves": r"@0/ B1\ A0+ B3/", "result": "black", "by": "loop",
        "tiles": 5, "width": 2, "height": 3, "legal": [],
    });
    assert_eq!(games.len(), 2);
    assert_eq!(games[0], won);
    assert_eq!(games[1]["legal"].as_array().unwrap().len(), 12);
}

#[test]
fn a_bad_game_is_reported_and_the_others_are_still_read() {
    let run = trax(&["replay", "--json"], b"\n@0+ A1/\n@0+ B1\xff\n@0/\n");
    let games = run.json();
    assert_eq!(
        games[0],
        json!({ "error": "move 2 (A1/): a tile lies there already", "line": 2, "illegal": 2 })
    );
    assert_eq!((&games[1]["line"], &games[2]["moves"]), (&json!(3), &json!("@0/")));
    assert_eq!(run.status, Some(1));
}

#[test]
fn a_bad_move_is_shown_as_text_and_cannot_drive_the_terminal() {
    let run = trax(&["replay"], "@0+ B1\x1bM");
    assert_eq!(run.errors, "error: line 1: move 2 (B1\\u{1b}M): a move ends with its shape: +, / or \\\n");
    assert_eq!(run.status, Some(1));
}

#[test]
fn replay_follows_the_chosen_rules() {
    let result = |option, value, moves: &str| {
        trax(&["replay", "--json", option, value], moves).json()[0]["result"].clone()
    };
    let row = format!("@0+{}", " @1+".repeat(7));
    assert_eq!([result("--variant", "8x8", &row), result("--variant", "loop", &row)], ["black", "ongoing"]);
    let stuck = game_ending_by(Reason::NoMoves);
    let moves = write_moves(stuck.moves());
    assert_eq!(result("--no-moves", "draw", &moves), "draw");
    assert_eq!(result("--no-moves", "last-loses", &moves), stuck.to_move().name());
}

#[test]
fn replay_reads_a_named_file() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/one-game.txt");
    std::fs::write(path, "@0+ B1/\n").unwrap();
    assert_eq!(trax(&["replay", "--json", path], "").json()[0]["moves"], "@0+ B1/");
}

#[test]
fn a_variant_in_the_file_outranks_the_option() {
    let games = trax(&["replay", "--json", "--variant", "12x12"], "@0+\nLoop Trax\n@0/ resign").json();
    assert_eq!([&games[0]["variant"], &games[1]["variant"]], ["12x12", "loop"]);
    assert_eq!([&games[1]["result"], &games[1]["by"]], ["white", "resignation"]);
    assert_eq!(games[1]["legal"], json!([]));
}

#[test]
fn a_file_with_no_game_is_a_bad_game() {
    let run = trax(&["replay", "--json"], "");
    assert_eq!(
        (run.json(), run.status),
        (vec![json!({ "error": "there is no game in it", "line": 1 })], Some(1))
    );
}

#[test]
fn a_game_that_outgrows_the_frame_names_the_option_that_reads_it() {
    let run = trax(&["replay"], OUTGROWN);
    assert!(run.errors.contains("move 9 (I1/): the frame is full at 8 columns"), "{}", run.errors);
    assert!(run.errors.contains("--variant unlimited"), "{}", run.errors);
}

#[test]
fn render_writes_the_picture_that_the_page_exports() {
    let game = one(r"@0/ B1\ A0+ B3/");
    let nodes: Vec<NodeId> = game.main_line().collect();
    let file = r"@0+ @0/ B1\ A0+ B3/";
    assert_eq!(trax(&["render", "--game", "2"], file).out, export_svg(&game, nodes[3], Default::default()));
    assert_eq!(
        trax(&["render", "--game", "2", "--move", "2"], file).out,
        export_svg(&game, nodes[1], Default::default())
    );
    assert_ne!(
        export_svg(&game, nodes[1], Default::default()),
        export_svg(&game, nodes[3], Default::default())
    );
}

#[test]
fn render_says_what_is_missing() {
    let cases: [(&[&str], &str, &str); 3] = [
        (&["render", "--game", "3"], "@0+", "there is no game 3: the last is game 1"),
        (&["render", "--move", "2"], "@0+", "there is no move 2: the last is move 1"),
        (&["render"], "\n@0+ A1+", "line 2: move 2 (A1+): a tile lies there already"),
    ];
    for (arguments, file, message) in cases {
        let run = trax(arguments, file);
        assert_eq!(
            (run.status, run.out, run.errors),
            (Some(1), String::new(), format!("error: {message}\n"))
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let mut child = spawn(&["replay"]);
    drop(child.stdout.take());
    let run = finish(child, "@0+\n".repeat(5000));
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
}

#[test]
fn perft_prints_the_count_last() {
    let count = |arguments| trax(arguments, "").out.lines().last().unwrap().to_owned();
    assert_eq!(count(&["perft", "0"]), "1");
    assert_eq!(count(&["perft", "4"]), "9568");
    assert_eq!(count(&["perft", "1", "--variant", "loop", "--moves", "@0+"]), "12");
    assert_eq!(count(&["perft", "1", "--moves", r"@0/ B1\ A2\"]), "0");
}

#[test]
fn bad_arguments_name_their_cause() {
    let cases: [(&[&str], &str); 4] = [
        (&["replay", "no-such-file"], "cannot read no-such-file"),
        (&["replay", "--variant", "9x9"], "not one of 8x8, 12x12, unlimited, loop"),
        (&["perft", "2", "--moves", "@0+ C1+"], "in --moves, move 2 (C1+)"),
        (&["perft", "100000"], "100000 is not in 0..=64"),
    ];
    for (arguments, cause) in cases {
        let run = trax(arguments, "");
        assert!(run.errors.contains(cause), "{}", run.errors);
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""));
    }
}

#[test]
fn the_engine_finishes_a_bounded_search_when_its_input_ends() {
    let run = trax(&["engine"], b"\xff\nposition startpos moves @0+ B1+\ngo depth 6");
    assert!(run.out.starts_with("info string error: unknown command"));
    assert!(run.out.contains("info depth 6 ") && run.out.lines().last().unwrap().starts_with("bestmove "));
    assert_eq!(run.status, Some(0));
}

#[test]
fn the_end_of_the_input_stops_an_endless_search() {
    let run = trax(&["engine"], "go infinite\n");
    assert!(run.out.lines().last().unwrap().starts_with("bestmove @0"));
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let count = |depth| -> u64 {
        let out = trax(&["bench", "--depth", depth], "").out;
        out.lines().last().unwrap().split_once(" nodes ").unwrap().0.parse().unwrap()
    };
    assert_eq!(count("4"), count("4"));
    assert!(count("3") < count("4"));
}

#[test]
fn the_auto_variant_is_unlimited_only_for_a_file_in_which_a_game_outgrows_the_frame() {
    let variants = |arguments: &[&str], input: &str| -> Vec<Value> {
        let run = trax(&[&["replay", "--json"], arguments].concat(), input);
        run.json().iter().map(|game| game["variant"].clone()).collect()
    };
    let wide = format!("@0+\n{OUTGROWN}\n12x12 Trax\n@0+");
    assert_eq!(variants(&["--variant", "auto"], &wide), ["unlimited", "unlimited", "12x12"]);
    assert_eq!(variants(&["--variant", "auto"], "@0+\n@0/"), ["8x8", "8x8"]);
    assert_eq!(variants(&[], &wide), [json!("8x8"), Value::Null, json!("12x12")]);
}

#[test]
fn words_that_look_like_a_result_get_a_warning() {
    let run = trax(&["replay", "--json"], "@0/\n@0+\nCarl resigns");
    assert_eq!((run.status, run.json().len()), (Some(0), 2));
    assert!(
        run.errors.starts_with("warning: game 2: \"Carl resigns\" looks like a result"),
        "{}",
        run.errors
    );
}

#[test]
fn replay_reads_the_games_that_a_match_saves() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("replayed-match.jsonl");
    std::fs::write(&path, "").unwrap();
    let lab = env!("CARGO_BIN_EXE_lab");
    let beginner = format!("'{lab}' beginner");
    let arguments = ["match", &beginner, &beginner, "--games", "4", "--variant", "12x12", "--save"];
    assert!(Command::new(lab).args(arguments).arg(&path).output().unwrap().status.success());

    let file = std::fs::read_to_string(&path).unwrap();
    let fields = |game: &Value| ["variant", "moves", "result", "by"].map(|field| game[field].clone());
    let saved: Vec<_> = file.lines().map(|line| fields(&serde_json::from_str(line).unwrap())).collect();
    assert_eq!(saved.len(), 4);
    assert_eq!(trax(&["replay", "--json"], &file).json().iter().map(fields).collect::<Vec<_>>(), saved);
}

#[test]
fn solve_gives_each_result_in_words_or_json_and_goes_on_after_a_bad_game() {
    let games = "@0/ B1\\ A0+\n@0+ A1/\n@0/ B1\\ A2\\\n@0+\n";
    let arguments = ["solve", "--hash", "1", "--seconds", "0.2"];
    let run = trax(&arguments, games);
    let lines: Vec<&str> = run.out.lines().collect();
    assert!(lines[0].starts_with("Game 1: Black wins with best play, by playing "), "{}", run.out);
    assert_eq!(lines[1..], ["Game 3: Black has won.", "Game 4: unknown: the time ran out."]);
    assert_eq!(
        (run.status, run.errors.as_str()),
        (Some(1), "error: line 2: move 2 (A1/): a tile lies there already\n")
    );

    let answers = trax(&[&arguments[..], &["--json"]].concat(), games).json();
    let after_best = format!("@0/ B1\\ A0+ {}", answers[0]["best"].as_str().unwrap());
    assert_eq!(trax(&["replay", "--json"], after_best).json()[0]["result"], "black");
    assert_eq!((&answers[0]["value"], &answers[1]["illegal"]), (&json!("win"), &json!(2)));
    assert_eq!(answers[2], json!({"value": "win", "best": null, "nodes": 0}));
    assert_eq!((&answers[3]["value"], &answers[3]["best"]), (&json!("unknown"), &Value::Null));
}

#[test]
fn review_adds_remarks_and_better_lines_once_and_keeps_the_rest() {
    let game = "White: Ann\n1. @0/ 2. B1\\ 3. A0+ {Safe?} 4. A0+ {Oops}\n";
    let arguments = ["review", "--nodes", "2000"];
    let run = trax(&arguments, game);
    let reviewed = one(&run.out);
    let end = reviewed.end_of_line(NodeId::START);
    let third = reviewed.parent(end).unwrap();
    assert_eq!((run.status, reviewed.names[0].as_str()), (Some(0), "Ann"));
    assert_eq!(reviewed.moves(end), one(game).moves(one(game).end_of_line(NodeId::START)));
    assert!(reviewed.comment(third).starts_with("Safe?"), "{}", run.out);
    assert!(
        reviewed.comment(end).starts_with("Oops\n[Trax] This misses a win in 1. Better was "),
        "{}",
        run.out
    );
    let better = reviewed.outcome_at(reviewed.children(third)[1]).unwrap();
    assert_eq!(better.reason(), Reason::Loop);
    let outdated = run.out.replace("This misses a win in 1.", "This looks like a mistake.");
    assert_eq!(trax(&arguments, outdated).out, run.out);
}

#[test]
fn solve_and_review_warn_of_a_result_that_they_cannot_read() {
    for arguments in [["solve", "--hash", "1"], ["review", "--nodes", "100"]] {
        let run = trax(&arguments, r"@0/ B1\ A0+ Carl resigns");
        assert!(run.errors.starts_with(r#"warning: game 1: "Carl resigns""#), "{}", run.errors);
    }
}

#[test]
fn review_prints_json_and_goes_on_after_a_bad_game() {
    let run = trax(&["review", "--nodes", "2000", "--json"], "@0+ A1/\n@0/ B1\\ A0+ A0+\n");
    let [bad, review] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!((run.status, &bad["illegal"]), (Some(1), &json!(2)));
    assert_eq!((review["values"].as_array().unwrap().len(), &review["values"][3]), (5, &json!(-1.0)));
    let last = review["turning_points"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&last["number"], &last["kind"], &last["win_in"]),
        (&json!(4), &json!("missed-win"), &json!(1))
    );
}

#[test]
fn explain_names_the_threats_and_the_hint_and_goes_on_after_a_bad_game() {
    let games = "@0+ A0/ A0/ @3/\n@0+ A1/\n@0/ B1\\ A0+ B3/\n";
    let run = trax(&["explain", "--variant", "unlimited", "--json"], games);
    let [open, bad, over] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!(open["threats"][0], json!({"colour": "white", "stages": 2, "kind": "l", "moves": ["A1\\"]}));
    assert_eq!((&open["best"], &open["reason"]), (&json!("A1\\"), &json!("l")));
    assert_eq!((run.status, &bad["illegal"]), (Some(1), &json!(2)));
    assert_eq!(over, &json!({"threats": [], "corners": [], "best": null, "reason": null}));
    assert!(trax(&["explain"], games).out.contains("White, given the turn, wins in 2 by A1\\ (l)"));
}

const TWO_TILES: &str =
    r#"[{"column":4,"row":-2,"white":["bottom","top"]},{"column":3,"row":-2,"white":["Top","left"]}]"#;

#[test]
fn setup_writes_a_game_that_reaches_the_tiles() {
    let utf16 = Vec::from_iter(format!("\u{feff}{TWO_TILES}").encode_utf16().flat_map(u16::to_le_bytes));
    for input in [TWO_TILES.as_bytes(), &utf16, TWO_TILES.replace('4', "4.0").as_bytes()] {
        let game = one(trax(&["setup", "--variant", "loop", "--to-move", "white"], input).out);
        assert_eq!(
            (game.setup_moves(), game.main_line().count(), game.rules().variant.name()),
            (2, 2, "loop")
        );
    }
}

#[test]
fn the_commands_count_moves_from_the_end_of_a_set_up() {
    let game = "# Trax record, format 1\n@0/ B1\\\n# Setup: ends here\nA0+ B3/\n";
    assert_eq!(trax(&["replay", "--json"], game).json()[0]["setup"], 2);
    assert_eq!(trax(&["review", "--nodes", "2000", "--json"], game).json()[0]["decisive"], 1);
    assert_eq!(trax(&["render", "--move", "2"], game).out, trax(&["render"], game).out);
    assert!(trax(&["render", "--move", "3"], game).errors.contains("the last is move 2"));
}

#[test]
fn setup_names_the_cause_and_the_cell_of_an_impossible_position() {
    let cases = [
        (
            TWO_TILES.replace("bottom", "left"),
            "column 3, row -2: the tracks do not match at the tile's right side",
        ),
        (
            TWO_TILES.replace("bottom", "up"),
            "column 4, row -2: white must name two of top, right, bottom, left",
        ),
        (TWO_TILES.replace('4', "3"), "column 3, row -2: the cell has two tiles"),
        (TWO_TILES.replace('4', "7"), "column 7, row -2: the tile is in a separate group"),
        (TWO_TILES.replace("row", "line"), "missing field `row` at line 1"),
        (
            TWO_TILES.replace('4', "99999"),
            "column 99999, row -2: both must be whole numbers from -32768 to 32767",
        ),
        ("[]".to_owned(), "there are no tiles"),
    ];
    for (input, cause) in cases {
        let run = trax(&["setup"], input);
        assert!(run.status == Some(1) && run.out.is_empty() && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn render_writes_each_format() {
    for (format, start) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("gif", b"GIF89a")] {
        let mut child = spawn(&["render", "--format", format, "--coordinates", "--numbers"]);
        child.stdin.take().unwrap().write_all(b"@0+ B1/").unwrap();
        assert!(child.wait_with_output().unwrap().stdout.starts_with(start), "{format}");
    }
}
