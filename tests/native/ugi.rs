//! The protocol, on a made-up clock.

use std::cell::Cell;
use std::collections::VecDeque;

use libtrax::engine::learned::Network;
use libtrax::engine::ugi::{Message, Port, Resource, Session};
use libtrax::engine::{Engine, Level};
use libtrax::record::{play_moves, write_moves};
use libtrax::rules::{Colour, Reason, Rules};

use crate::games::{all_rules, board_after, game_ending_by};

const OPEN: &str = "@0/ B1+";
const WIN_IN_ONE: &str = r"@0/ B1\ A0+";
const BLACK_HAS_WON: &str = r"@0/ B1\ A2\";

/// Its clock gains a millisecond whenever it is read or polled.
#[derive(Default)]
struct Wire {
    clock: Cell<f64>,
    coming: VecDeque<Message>,
    sent: Vec<String>,
    closes_at: Option<f64>,
    pause_interval: Option<f64>,
}

impl Port for Wire {
    fn now(&self) -> f64 {
        assert!(self.clock.get() < 20_000.0, "the search does not end");
        self.clock.replace(self.clock.get() + 1.0)
    }

    fn send(&mut self, line: &str) {
        self.sent.push(line.to_owned());
    }

    fn poll(&mut self) -> Option<Message> {
        let now = self.now();
        self.coming.pop_front_if(|message| message.arrived <= now)
    }

    fn pause_interval(&self) -> Option<f64> {
        self.pause_interval
    }

    fn is_closed(&self) -> bool {
        self.closes_at.is_some_and(|time| self.clock.get() >= time)
    }
}

struct Talk {
    session: Session,
    wire: Wire,
    has_quit: bool,
}

impl Talk {
    fn new() -> Talk {
        let session = Session::new(Engine::with_network(Network::built_in(), 1));
        Talk { session, wire: Wire::default(), has_quit: false }
    }

    fn after(moves: &str) -> Talk {
        let mut talk = Talk::new();
        assert_eq!(talk.say(&format!("position startpos moves {moves}")), [""; 0]);
        talk
    }

    fn say(&mut self, text: &str) -> Vec<String> {
        let message = Message { text: text.to_owned(), arrived: self.wire.clock.get() };
        self.has_quit = self.session.receive(&message, &mut self.wire).is_break();
        std::mem::take(&mut self.wire.sent)
    }

    fn say_later(&mut self, delay: f64, text: &str) {
        self.wire.coming.push_back(Message { text: text.to_owned(), arrived: self.wire.clock.get() + delay });
    }

    /// The milliseconds that a command takes.
    fn time(&mut self, text: &str) -> f64 {
        let start = self.wire.clock.get();
        assert!(kinds(&self.say(text)).contains(&"bestmove"));
        self.wire.clock.get() - start
    }
}

/// The first word of each line that is not a report of progress.
fn kinds(lines: &[String]) -> Vec<&str> {
    let answers = lines.iter().filter(|line| !line.starts_with("info depth"));
    answers.map(|line| line.split(' ').next().unwrap()).collect()
}

fn best_move(lines: &[String]) -> &str {
    lines.last().unwrap().strip_prefix("bestmove ").unwrap()
}

/// The word after `name` in the last report.
fn reported<'a>(lines: &'a [String], name: &str) -> &'a str {
    let report = lines.iter().rfind(|line| line.starts_with("info depth")).unwrap();
    report.split(' ').skip_while(|&word| word != name).nth(1).unwrap()
}

#[test]
fn ugi_lists_options_whose_defaults_are_accepted_in_any_case() {
    let mut talk = Talk::new();
    let lines = talk.say("ugi");
    assert!(lines[0].starts_with("id name Trax"));
    assert_eq!(lines.last().unwrap(), "ugiok");
    let top = Level::TOP.number();
    assert!(lines.contains(&format!("option name Level type spin default {top} min 1 max {top}")));
    let options = lines.iter().filter(|line| line.starts_with("option"));
    let options: Vec<Vec<&str>> = options.map(|line| line.split(' ').collect()).collect();
    let names: Vec<&str> = options.iter().map(|words| words[2]).collect();
    assert_eq!(
        names,
        ["Variant", "NoMoves", "Level", "Seed", "Hash", "MultiPV", "Analyse", "Threads", "Book"]
    );
    for words in options {
        for change in [str::to_owned, str::to_lowercase, str::to_uppercase] {
            let line = format!("setoption name {} value {}\nisready", change(words[2]), change(words[6]));
            assert_eq!(talk.say(&line), ["readyok"], "{line}");
        }
    }
}

#[test]
fn queries_follow_the_position() {
    let ask = |moves: &str| Talk::after(moves).say("query p1turn\nquery gameover\nquery result").join(", ");
    assert_eq!(ask(""), "response true, response false, response none");
    assert_eq!(ask("@0+"), "response false, response false, response none");
    assert_eq!(ask(BLACK_HAS_WON), "response false, response true, response p2win");
    assert_eq!(ask(r"@0/ @1\ A0/"), "response false, response true, response p1win");
}

#[test]
fn query_moves_lists_the_legal_moves() {
    assert_eq!(Talk::after("").say("query moves"), ["response @0+ @0/"]);
    let replies = r"response A0+ A0/ A0\ @1+ @1/ @1\ B1+ B1/ B1\ A2+ A2/ A2\";
    let mut listed: Vec<String> =
        Talk::after("@0+").say("query moves")[0].split(' ').map(String::from).collect();
    let mut expected: Vec<&str> = replies.split(' ').collect();
    listed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(listed, expected);
    assert_eq!(Talk::after(BLACK_HAS_WON).say("query moves"), ["response none"]);
}

#[test]
fn the_no_move_rule_decides_a_full_board() {
    let board = game_ending_by(Reason::NoMoves);
    let ask = format!("position startpos moves {}\nquery result", write_moves(board.moves()));
    let mut talk = Talk::new();
    assert_eq!(talk.say(&ask), ["response draw"]);
    talk.say("setoption name NoMoves value last-loses");
    let result = if board.to_move() == Colour::White { "response p1win" } else { "response p2win" };
    assert_eq!(talk.say(&ask), [result]);
}

#[test]
fn the_variant_sets_the_frame() {
    let nine_wide = format!("position startpos moves @0+{}", " @1+".repeat(6) + " @1/ @1/");
    let mut talk = Talk::new();
    assert!(talk.say(&nine_wide)[0].starts_with("info string error: move 9"));
    assert_eq!(talk.say(&format!("setoption name variant value 12X12\n{nine_wide}")), [""; 0]);
}

#[test]
fn a_fen_is_a_list_of_moves() {
    for position in [r"fen @0/ B1\ A2\", r"fen @0/ moves B1\ A2\", r"fen startpos moves @0/ B1\ A2\"] {
        assert_eq!(Talk::new().say(&format!("position {position}\nquery result")), ["response p2win"]);
    }
}

#[test]
fn a_new_game_clears_the_board_and_the_table_but_a_position_keeps_the_table() {
    assert_eq!(Talk::after(BLACK_HAS_WON).say("uginewgame\nquery gameover"), ["response false"]);
    let mut talk = Talk::new();
    let mut nodes = |before: &str| -> u64 {
        let lines = talk.say(&format!("{before}\nposition startpos moves {OPEN}\ngo depth 5"));
        reported(&lines, "nodes").parse().unwrap()
    };
    let first = nodes("");
    assert!(nodes("") < first);
    assert_eq!(nodes("uginewgame"), first);
}

#[test]
fn a_bad_command_names_its_fault_and_changes_nothing() {
    let mut talk = Talk::after("@0+");
    for (command, fault) in [
        ("dance", "unknown command \"dance\""),
        ("\u{1b}[2J", "unknown command \"\u{fffd}[2J\""),
        ("setoption Level 3", "expected setoption name NAME value VALUE"),
        ("setoption name Colour value red", "unknown option \"Colour\""),
        ("setoption name Hash value 99999", "Hash takes a number from 1 to 1024, not \"99999\""),
        ("setoption name MultiPV value 0", "MultiPV takes a number from 1 to 256, not \"0\""),
        ("setoption name NoMoves value x", "NoMoves takes draw or last-loses, not \"x\""),
        ("setoption name Analyse value 1", "Analyse takes true or false, not \"1\""),
    ] {
        assert_eq!(talk.say(command), [format!("info string error: {fault}")]);
        assert_eq!(talk.say("\n \r\nquery p1turn\r\n"), ["response false"]);
    }
}

#[test]
fn a_go_that_cannot_be_obeyed_is_still_answered() {
    for (moves, command, fault) in [
        (BLACK_HAS_WON, "go depth 1", "the game is over"),
        (BLACK_HAS_WON, "go infinite", "the game is over"),
        (OPEN, "go fast", "unknown limit \"fast\""),
        (OPEN, "go movetime nan", "movetime takes a whole number, not \"nan\""),
        (OPEN, "go depth", "depth takes a whole number, not \"\""),
    ] {
        assert_eq!(
            Talk::after(moves).say(command),
            [&format!("info string error: {fault}"), "bestmove none"]
        );
    }
}

#[test]
fn a_refused_position_is_never_answered_with_a_move_for_another() {
    for (command, fault) in [
        ("position startpos moves @0+ A1/", "move 2 (A1/): a tile lies there already"),
        ("position startpos @0+", "expected position startpos|fen OPENING [moves MOVE...]"),
    ] {
        let mut talk = Talk::after(OPEN);
        assert_eq!(talk.say(command), [format!("info string error: {fault}")]);
        assert_eq!(best_move(&talk.say("go depth 1")), "none");
        assert_ne!(best_move(&talk.say("position startpos\ngo depth 1")), "none");
    }
}

#[test]
fn the_smallest_limits_give_a_legal_move_under_all_rules() {
    for rules in all_rules() {
        let mut talk = Talk::new();
        talk.say(&format!("setoption name Variant value {}", rules.variant));
        talk.say(&format!("setoption name NoMoves value {}", rules.no_moves));
        for limit in ["movetime 0", "movetime 1", "nodes 0", "depth 0", "p1time -5 p2time 0"] {
            let lines = talk.say(&format!("position startpos moves {OPEN}\ngo {limit}"));
            play_moves(&mut board_after(rules, OPEN), best_move(&lines)).unwrap();
        }
    }
}

#[test]
fn a_win_in_one_is_announced_and_played() {
    let lines = Talk::after(WIN_IN_ONE).say("go depth 3");
    assert_eq!(reported(&lines, "mate"), "1");
    let board = board_after(Rules::default(), &format!("{WIN_IN_ONE} {}", best_move(&lines)));
    assert_eq!(board.outcome().unwrap().winner(), Some(Colour::Black));
}

#[test]
fn multipv_reports_so_many_different_playable_lines() {
    let lines = Talk::after(OPEN).say("setoption name MultiPV value 3\ngo depth 3");
    let mut first_moves = Vec::new();
    for rank in 1..=3 {
        let start = format!("info depth 3 multipv {rank} score ");
        let line = lines.iter().find(|line| line.starts_with(&start)).unwrap();
        let (_, moves) = line.split_once(" pv ").unwrap();
        play_moves(&mut board_after(Rules::default(), OPEN), moves).unwrap();
        let first = moves.split(' ').next().unwrap();
        assert!(!first_moves.contains(&first));
        first_moves.push(first);
    }
    assert_eq!(first_moves[0], best_move(&lines));
}

#[test]
fn seeds_vary_play_but_not_analysis() {
    let choices = |is_analysing: bool| {
        let choose = |seed| {
            let options =
                format!("setoption name Seed value {seed}\nsetoption name Analyse value {is_analysing}");
            best_move(&Talk::after("@0+").say(&format!("{options}\ngo depth 2"))).to_owned()
        };
        (1..=12).map(choose).collect::<std::collections::HashSet<_>>().len()
    };
    assert!(choices(false) > 1);
    assert_eq!(choices(true), 1);
}

#[test]
fn a_low_level_takes_its_time_only_as_a_ceiling() {
    assert!(Talk::after(OPEN).time("setoption name Level value 1\ngo movetime 5000") < 500.0);
}

#[test]
fn time_counts_from_the_arrival_of_go() {
    let mut talk = Talk::after(OPEN);
    talk.wire.clock.set(60.0);
    let message = Message { text: "go movetime 100".to_owned(), arrived: 0.0 };
    assert!(talk.session.receive(&message, &mut talk.wire).is_continue());
    assert!((70.0..110.0).contains(&talk.wire.clock.get()));
}

#[test]
fn a_go_that_waits_for_another_has_its_whole_time() {
    assert!(Talk::after(OPEN).time("go movetime 100\ngo movetime 100") > 150.0);
}

#[test]
fn a_plain_go_answers_within_two_seconds() {
    assert!((1000.0..2000.0).contains(&Talk::after(OPEN).time("go")));
}

#[test]
fn a_move_takes_a_share_of_the_movers_own_clock() {
    assert!((30.0..100.0).contains(&Talk::after(OPEN).time("go p1time 1000 p2time 100000")));
    assert!((30.0..100.0).contains(&Talk::after("@0+").time("go p1time 100000 p2time 1000 p1inc 500")));
    assert!((150.0..300.0).contains(&Talk::after(OPEN).time("go p1time 1000 p1inc 200")));
    assert!(Talk::after(OPEN).time("go p1time 100 p1inc 5000") < 50.0);
}

#[test]
fn isready_and_stop_are_heard_during_a_search_and_other_commands_wait() {
    let mut talk = Talk::after(OPEN);
    talk.say_later(20.0, "ugi\nisready");
    talk.say_later(50.0, "stop");
    assert_eq!(kinds(&talk.say("go infinite"))[..3], ["readyok", "bestmove", "id"]);
    assert!((50.0..70.0).contains(&talk.wire.clock.get()));
    assert_eq!(talk.say("stop"), [""; 0]);
}

#[test]
fn an_endless_search_with_nothing_to_learn_answers_only_after_stop() {
    let mut talk = Talk::after(WIN_IN_ONE);
    assert_eq!(kinds(&talk.say("go infinite\nisready")), ["readyok"]);
    assert_eq!(kinds(&talk.say("stop")), ["bestmove"]);
}

#[test]
fn isready_stop_and_quit_are_heard_behind_a_second_go() {
    for last in ["stop", "quit"] {
        let mut talk = Talk::after(OPEN);
        talk.say_later(150.0, "position startpos moves @0+\ngo movetime 9000\nisready");
        talk.say_later(200.0, last);
        assert_eq!(kinds(&talk.say("go movetime 9000")), ["readyok", "bestmove", "bestmove"]);
        assert!((200.0..250.0).contains(&talk.wire.clock.get()), "{last}");
        assert_eq!(talk.has_quit, last == "quit");
    }
}

#[test]
fn stop_does_not_end_a_search_that_is_asked_for_after_it() {
    let lines = Talk::after(OPEN).say("go infinite\nstop\ngo depth 4");
    assert_eq!(kinds(&lines), ["bestmove", "bestmove"]);
    assert_eq!(reported(&lines, "depth"), "4");
}

#[test]
fn a_script_of_several_searches_gets_each_in_full() {
    let lines = Talk::after(OPEN).say("go depth 4\nquery result\nuginewgame\ngo depth 4\nquit");
    assert_eq!(kinds(&lines), ["bestmove", "response", "bestmove"]);
    let before_moves = lines.windows(2).filter(|pair| pair[1].starts_with("bestmove"));
    assert!(before_moves.into_iter().all(|pair| pair[0].starts_with("info depth 4 ")));
}

#[test]
fn after_a_refused_position_queries_say_that_the_game_is_over_with_no_result() {
    let mut talk = Talk::new();
    talk.say("position startpos moves @0+ A1/");
    for (query, answer) in [("p1turn", "false"), ("gameover", "true"), ("result", "none"), ("moves", "none")]
    {
        let error = "info string error: the last position was refused; send another";
        assert_eq!(talk.say(&format!("query {query}")), [error, &format!("response {answer}")]);
    }
}

#[test]
fn a_malformed_query_is_answered_too() {
    for query in ["query", "query weather", "query result now"] {
        let error = "info string error: expected query p1turn|gameover|result|moves";
        assert_eq!(Talk::new().say(query), [error, "response none"]);
    }
}

#[test]
fn a_query_does_not_wait_for_an_endless_search() {
    let mut talk = Talk::after(OPEN);
    talk.say_later(20.0, "query p1turn");
    talk.say_later(50.0, "position startpos moves @0+\nquery p1turn");
    let mut lines = talk.say("go infinite");
    lines.retain(|line| !line.starts_with("info depth"));
    assert_eq!(lines, ["response true", "response false"]);
    assert_eq!(kinds(&talk.say("stop")), ["bestmove"]);
}

#[test]
fn a_closed_output_ends_the_search_and_the_session() {
    let mut talk = Talk::after(OPEN);
    talk.wire.closes_at = Some(50.0);
    talk.say("go movetime 9000\ngo movetime 9000");
    assert!(talk.has_quit && talk.wire.clock.get() < 70.0);
}

#[test]
fn a_huge_bad_word_is_echoed_shortened() {
    let huge = "ž".repeat(100_000);
    for command in [
        "#",
        "go #",
        "go depth #",
        "setoption name # value 1",
        "setoption name Hash value #",
        "position fen #",
    ] {
        let error = &Talk::new().say(&command.replace('#', &huge))[0];
        assert!(error.contains("žžž") && error.chars().count() < 200, "{command}");
    }
}

#[test]
fn a_scripted_quit_waits_for_a_bounded_search_and_a_later_one_does_not() {
    let mut talk = Talk::after(OPEN);
    assert_eq!(reported(&talk.say("go depth 5\nquit\nugi"), "depth"), "5");
    assert!(talk.has_quit);
    assert!(Talk::after(OPEN).time("go infinite\nquit") < 20.0);
    let mut talk = Talk::after(OPEN);
    talk.say_later(150.0, "quit");
    assert!(talk.time("go movetime 5000") < 200.0);
    assert!(talk.has_quit);
}

#[test]
fn where_input_cannot_arrive_during_a_search_it_pauses_and_goes_on_from_its_depth() {
    let mut talk = Talk::after(OPEN);
    talk.wire.pause_interval = Some(10.0);
    let depth =
        |lines: &[String]| lines.iter().rev().find_map(|line| line.split(' ').nth(2)?.parse::<u32>().ok());
    let first = depth(&talk.say("go infinite")).unwrap();
    let later = Vec::from_iter((0..30).flat_map(|_| talk.say("")));
    assert!(talk.session.is_paused() && depth(&later[..1]) >= Some(first) && depth(&later) > Some(first + 1));
    assert_eq!(talk.say("isready")[0], "readyok");
    assert!(talk.say("stop").last().unwrap().starts_with("bestmove ") && !talk.session.is_paused());

    assert!(talk.say("go nodes 20000").last().unwrap().starts_with("bestmove "));
    talk.say("go movetime 100");
    let pauses = (0..).take_while(|_| !talk.say("").iter().any(|line| line.starts_with("bestmove"))).count();
    assert!((3..10).contains(&pauses), "{pauses}");
}

#[test]
fn a_proven_draw_is_followed_by_a_line_that_says_so() {
    let mut board = game_ending_by(Reason::NoMoves);
    board.undo();
    let lines = Talk::after(&write_moves(board.moves())).say("setoption name Analyse value true\ngo");
    let [.., score, proof, _] = &lines[..] else { panic!("{lines:?}") };
    assert!(score.contains(" score cp 0 ") && proof == "info string solved draw", "{lines:?}");
}

#[test]
fn the_book_is_asked_for_when_it_is_missed_and_can_be_turned_off() {
    let mut talk = Talk::new();
    talk.say("go depth 1\ngo nodes 100");
    assert_eq!(talk.session.take_missing(), []);
    talk.say("go movetime 5");
    assert_eq!(talk.session.take_missing(), [Resource::Book(Rules::default())]);
    talk.session.engine().add_book("trax-book 1 8x8 draw\n0 start 9 0\n1 @0+ -9 -20".parse().unwrap());
    assert_eq!(
        talk.say("go movetime 5"),
        ["info depth 1 multipv 1 score cp 9 nodes 0 time 0 nps 0 pv @0+", "bestmove @0+"]
    );
    assert!(
        talk.say("setoption name Book value false\ngo movetime 5")
            .iter()
            .all(|line| !line.contains(" nodes 0 "))
    );
}

#[test]
fn the_second_network_judges_only_searches_without_a_frame_that_need_not_be_repeatable() {
    let mut talk = Talk::new();
    talk.say("setoption name Book value false\ngo movetime 5");
    assert_eq!(talk.session.take_missing(), []);
    let first_line = |talk: &mut Talk, limit| {
        let lines = talk.say(&format!("uginewgame\nposition startpos moves {OPEN}\ngo {limit}"));
        lines[0].split(" time ").next().unwrap().to_owned()
    };
    talk.say("setoption name Variant value unlimited");
    let before = ["nodes 500", "movetime 5"].map(|limit| first_line(&mut talk, limit));
    assert_eq!(talk.session.take_missing(), [Resource::FramelessNetwork]);
    let network = Network::from_bytes(include_bytes!("../../weights/network-frameless.bin")).unwrap();
    talk.session.engine().set_frameless_network(network);
    let after = ["nodes 500", "movetime 5"].map(|limit| first_line(&mut talk, limit));
    assert!(before[0] == after[0] && before[1] != after[1], "{before:?} {after:?}");
    assert_eq!(talk.session.take_missing(), []);
}
