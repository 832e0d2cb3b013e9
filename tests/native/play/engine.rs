use libtrax::engine::{Score, Value};
use libtrax::play::Effect;
use libtrax::play::effect::WorkerEvent;
use libtrax::play::services::engine::{Answer, EngineRequest, EngineTask, Engines};
use libtrax::record::write_moves;
use libtrax::rules::Rules;

use super::browser::Browser;
use crate::games::board_after;

struct Wired {
    client: Engines,
    browser: Browser,
}

impl Wired {
    fn new(cores: usize) -> Wired {
        Wired { client: Engines::new(cores), browser: Browser { is_slow: true, ..Browser::default() } }
    }

    fn hear(&mut self, line: &str) -> Option<Answer> {
        self.flush();
        let worker = self.browser.worker.expect("a worker runs");
        let answer = self.client.on_event(worker, WorkerEvent::Said(line.to_owned()), 0.0);
        self.flush();
        answer
    }

    fn flush(&mut self) {
        self.client.take_effects().iter().for_each(|effect| _ = self.browser.carry_out(effect));
    }
}

fn analysis(moves: &str) -> EngineRequest {
    EngineRequest::of(&board_after(Rules::default(), moves), EngineTask::Analyse { lines: 2 }, 100)
}

#[test]
fn an_answer_holds_the_last_depths_lines_with_their_scores_and_legal_moves() {
    let (mut wired, request) = (Wired::new(1), analysis("@0+"));
    wired.client.work_on(std::slice::from_ref(&request), 0.0);
    for line in [
        "ready",
        "info depth 1 multipv 1 score cp 5 pv A2+",
        "info depth 1 multipv 2 score cp 4 pv A0+",
        "info depth 2 multipv 1 score mate 3 nodes 9 pv @1/ C1+",
        "info depth 2 multipv 2 score mate -2 pv B1+ A1+ C1+",
        "info string score cp 1 pv A2/",
        "info nodes 12",
    ] {
        assert_eq!(wired.hear(line), None);
    }
    let answer = wired.hear("bestmove @1/").expect("it is legal");
    let lines = answer.lines.iter().map(|line| {
        (line.score.mate(), write_moves(request.moves.iter().copied().chain(line.moves.iter().copied())))
    });
    assert_eq!(
        Vec::from_iter(lines),
        [(Some(3), "@0+ @1/ C1+".to_owned()), (Some(-2), "@0+ B1+".to_owned())]
    );
    assert_eq!(answer.best, answer.lines[0].moves[0]);
    assert_eq!(wired.browser.last_told("setoption name MultiPV value"), Some("2"));
}

#[test]
fn a_worker_is_told_each_option_once_so_that_it_keeps_what_it_has_learned() {
    let mut wired = Wired::new(1);
    wired.client.work_on(&[analysis("@0+")], 0.0);
    wired.hear("ready");
    wired.hear("bestmove B1+");
    wired.browser.told.clear();
    wired.client.work_on(&[analysis("@0+ B1+")], 0.0);
    wired.flush();
    assert_eq!(wired.browser.told, ["position startpos moves @0+ B1+", "go movetime 100"]);
}

#[test]
fn a_search_that_is_no_longer_wanted_is_stopped_in_the_same_worker_and_its_answer_dropped() {
    let mut wired = Wired::new(1);
    wired.client.work_on(&[analysis("@0+")], 0.0);
    wired.hear("ready");
    wired.browser.told.clear();
    wired.client.work_on(&[analysis("@0+ B1+")], 0.0);
    assert_eq!(wired.hear("info depth 1 multipv 1 score cp 5 pv A2+"), None);
    assert!(wired.client.lines().all(|(.., lines)| lines.is_empty()));
    assert_eq!(wired.hear("bestmove A2+"), None);
    assert_eq!(wired.browser.told, ["stop", "position startpos moves @0+ B1+", "go movetime 100"]);
    assert_eq!(
        (wired.hear("bestmove C1+").map(|answer| answer.request.moves.len()), wired.browser.workers_started),
        (Some(2), 1)
    );
}

#[test]
fn a_worker_that_does_not_stop_is_replaced() {
    let mut wired = Wired::new(1);
    wired.client.work_on(&[analysis("@0+")], 0.0);
    wired.hear("ready");
    wired.client.work_on(&[analysis("@0/")], 0.0);
    wired.client.tick(wired.client.due().unwrap());
    wired.hear("ready");
    assert_eq!(
        (wired.browser.workers_started, wired.browser.last_told("position")),
        (2, Some("startpos moves @0/"))
    );
}

#[test]
fn only_a_line_that_is_called_solved_is_a_proven_draw() {
    let mut wired = Wired::new(1);
    wired.client.work_on(&[analysis("@0+")], 0.0);
    for line in [
        "ready",
        "info multipv 1 score cp 0 pv A2+",
        "info string solved draw",
        "info multipv 2 score cp 0 pv A0+",
    ] {
        wired.hear(line);
    }
    let scores = Vec::from_iter(wired.client.lines().flat_map(|(.., lines)| lines).map(|line| line.score));
    assert_eq!(scores, [Score::Solved(Value::Draw), Score::Estimate(0)]);
}

#[test]
fn further_workers_run_only_while_there_are_several_requests_and_not_after_a_failure() {
    let (mut wired, requests) = (Wired::new(2), [analysis("@0+"), analysis("@0+ B1+")]);
    let start_second = |wired: &mut Wired| {
        wired.client.work_on(&requests, 0.0);
        wired.flush();
        let Some(Effect::StartEngine(second)) = wired.browser.of_further_workers.pop() else {
            panic!("not started")
        };
        second
    };
    let second = start_second(&mut wired);
    let mut say = |line: &str| wired.client.on_event(second, WorkerEvent::Said(line.to_owned()), 0.0);
    assert_eq!((say("ready"), say("bestmove C1+").map(|answer| answer.request.moves.len())), (None, Some(2)));
    wired.client.work_on(&requests[..1], 0.0);
    wired.flush();
    assert_eq!(wired.browser.of_further_workers.last(), Some(&Effect::StopEngine(second)));

    let second = start_second(&mut wired);
    wired.client.on_event(second, WorkerEvent::Failed, 0.0);
    wired.client.tick(0.0);
    assert_eq!(
        (wired.client.capacity(), wired.client.delay()),
        (1, Some(libtrax::play::services::engine::Delay::Loading))
    );
}
