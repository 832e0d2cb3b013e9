use std::collections::HashSet;
use std::process::Command;

use fastrand::Rng;
use libtrax::coach::Prover;
use libtrax::coach::patterns::{Term, Threat};
use libtrax::coach::puzzle::{Attempt, Daily, Grade, Judged, Puzzle, Theme, Try, id_of};
use libtrax::engine::{Engine, Limits, Untimed};
use libtrax::rules::Rules;
use libtrax::rules::{Move, attacks};
use serde_json::{Value, json};
use strum::VariantArray;

use super::{after, board, names};

fn puzzles() -> Vec<Puzzle> {
    Puzzle::read_all(include_str!("../../../www/puzzles.txt")).unwrap()
}

/// Some of each length, fewer of those that take longer to prove.
fn sample() -> Vec<Puzzle> {
    let mut all = puzzles();
    Rng::with_seed(1).shuffle(&mut all);
    let of_length =
        |(plies, count)| all.iter().filter(move |puzzle| puzzle.plies == plies).take(count).cloned();
    [(1, 10), (3, 10), (5, 3), (7, 1)].into_iter().flat_map(of_length).collect()
}

fn output(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Tries a move, with the engine in the place of the page's worker.
pub fn try_move(attempt: &mut Attempt, chosen: Move, engine: &mut Engine) -> Try {
    match attempt.play(chosen).unwrap() {
        Judged::AtOnce(result) => result,
        Judged::Later(question) => {
            let mut limits = Limits::default();
            limits.mate = question.mate.try_into().ok();
            let line = engine.think(&question.board, limits, &mut Untimed).unwrap().best().clone();
            attempt.on_answer(question, line)
        }
    }
}

fn assert_proven(puzzle: &Puzzle) {
    let board = puzzle.board();
    let mut prover = Prover::new(&board);
    assert_eq!(prover.shortest_win(puzzle.plies), Some(puzzle.plies), "{}", puzzle.id);
    assert_eq!(names(&board, &prover.winning_moves(puzzle.plies)), puzzle.wins, "{}", puzzle.id);
}

#[test]
fn there_are_enough_puzzles_of_each_length_and_no_two_are_alike() {
    let puzzles = puzzles();
    let (framed, unlimited): (Vec<_>, Vec<_>) =
        puzzles.iter().partition(|puzzle| puzzle.rules == Rules::default());
    assert!(unlimited.iter().filter(|puzzle| !puzzle.is_defence()).count() >= 1000);
    let (defences, wins): (Vec<&Puzzle>, Vec<_>) = framed.iter().partition(|puzzle| puzzle.is_defence());
    assert!(wins.len() >= 3000 && defences.len() >= 300);
    for moves in 1..=7 {
        assert!(wins.iter().filter(|puzzle| puzzle.own_moves() == moves).count() >= 100);
    }
    assert!(puzzles.is_sorted_by_key(|puzzle| &puzzle.id));
    assert!(puzzles.iter().all(|puzzle| puzzle.id == id_of(&puzzle.board())));
    assert_eq!(puzzles.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), puzzles.len());
}

#[test]
fn every_released_puzzle_keeps_its_id() {
    let puzzles = puzzles();
    let released = Vec::from_iter(include_str!("samples/puzzle-ids.txt").split_whitespace());
    assert_eq!(released.len(), 360);
    released.into_iter().for_each(|id| assert!(Puzzle::index_of(id, &puzzles).is_some(), "{id}"));
}

#[test]
fn every_theme_but_the_quiet_move_has_fifty_easy_puzzles() {
    // A win that starts quietly takes three moves, and the lower levels miss it, so it is hardly ever easy.
    let easy = Vec::from_iter(
        puzzles().into_iter().filter(|it| it.grade() == Grade::Easy && it.rules == Rules::default()),
    );
    for theme in Theme::VARIANTS.iter().filter(|&&theme| theme != Theme::Quiet) {
        assert!(easy.iter().filter(|puzzle| puzzle.themes.contains(theme)).count() >= 50, "{theme:?}");
    }
}

#[test]
fn a_puzzle_has_the_theme_of_its_threat() {
    for puzzle in puzzles().iter().filter(|puzzle| matches!(puzzle.plies, 3 | 5)).step_by(10) {
        let board = puzzle.board();
        let term = Threat::find(&board, board.to_move(), puzzle.own_moves()).map(|threat| threat.kind.term());
        let named = term.filter(|term| matches!(term, Term::L | Term::Edge | Term::Cave));
        assert_eq!(puzzle.themes.iter().find_map(|theme| theme.term()), named, "{}", puzzle.id);
    }
}

#[test]
fn an_easy_puzzle_has_few_tiles() {
    let easy = puzzles().into_iter().filter(|puzzle| puzzle.grade() == Grade::Easy);
    assert_eq!(easy.map(|puzzle| puzzle.board().tile_count()).max(), Some(20));
}

#[test]
fn a_defence_is_the_only_move_that_does_not_lose() {
    let mut engine = Engine::new();
    for puzzle in puzzles().iter().filter(|puzzle| matches!(puzzle.plies, 2 | 4)).step_by(12) {
        let (board, solution) = (puzzle.board(), Attempt::new(puzzle).solution().unwrap());
        assert_eq!(puzzle.themes, [Theme::Defence]);
        for tried in board.legal_moves() {
            let next = after(&board, &[tried]);
            let loses = match next.outcome() {
                Some(outcome) => outcome.winner() == Some(next.to_move()),
                None => Prover::new(&next).shortest_win(puzzle.plies - 1).is_some(),
            };
            assert_eq!(!loses, next.key() == after(&board, &[solution]).key(), "{}", puzzle.id);
            assert_eq!(try_move(&mut Attempt::new(puzzle), tried, &mut engine) == Try::Solved, !loses);
        }
    }
}

#[test]
fn themes_follow_from_the_solution() {
    let themes = |moves: &str, line: &str| {
        let (start, end) = (board(moves), board(&format!("{moves} {line}")));
        Theme::of_win(&start, &Vec::from_iter(end.moves().skip(start.move_count())))
    };
    assert_eq!(themes(r"@0/ B1\", r"A2\"), [Theme::Loop]);
    assert_eq!(themes("@0+ A2+ A3+ A4+ A5+ A6+ A7+ B1+", "A8+"), [Theme::Line, Theme::Edge]);
}

#[test]
fn a_win_has_few_solutions_and_a_short_one_no_attack_to_answer() {
    for puzzle in puzzles().into_iter().filter(|puzzle| !puzzle.is_defence()) {
        assert!(puzzle.wins.split(' ').count() <= if puzzle.plies <= 7 { 2 } else { 4 }, "{}", puzzle.id);
        assert!(puzzle.plies > 7 || attacks(&puzzle.board(), !puzzle.board().to_move()).is_empty());
    }
}

#[test]
fn a_sample_of_the_puzzles_is_proven() {
    sample().iter().for_each(assert_proven);
}

#[test]
fn an_id_never_changes_and_is_the_same_from_every_side() {
    assert_eq!(id_of(&board("@0+ B1/")), "ytwzrc");
    for turned in [r"@0+ B1\", "@0+ @1/", "@0+ A0/", "@0/ A0+"] {
        assert_eq!(id_of(&board(turned)), id_of(&board("@0+ B1/")), "{turned}");
    }
    assert_ne!(id_of(&board("@0/ B1/")), id_of(&board(r"@0/ B1\")));
}

#[test]
fn the_defence_makes_every_solution_take_its_full_length() {
    let (puzzles, mut engine) = (puzzles(), Engine::new());
    let long = [9, 11, 13].map(|plies| puzzles.iter().find(|puzzle| puzzle.plies == plies).unwrap());
    let short = puzzles.iter().filter(|puzzle| matches!(puzzle.plies, 1 | 3 | 5 | 7)).step_by(40);
    for puzzle in short.chain(long) {
        let mut attempt = Attempt::new(puzzle);
        while let Some(solution) = attempt.solution() {
            let result = try_move(&mut attempt, solution, &mut engine);
            assert_eq!(result == Try::Solved, attempt.moves_left() == 0, "{}", puzzle.id);
        }
        assert_eq!(attempt.board().move_count(), puzzle.board().move_count() + puzzle.plies as usize);
        assert_eq!(attempt.board().outcome().unwrap().winner(), Some(puzzle.board().to_move()));
    }
}

#[test]
fn every_move_that_wins_as_fast_is_accepted_and_every_other_is_refuted() {
    let mut engine = Engine::new();
    for puzzle in sample().iter().filter(|puzzle| puzzle.plies <= 5) {
        let mut attempt = Attempt::new(puzzle);
        while let Some(solution) = attempt.solution() {
            attempt
                .board()
                .legal_moves()
                .into_iter()
                .for_each(|tried| check_try(&attempt, tried, &mut engine));
            try_move(&mut attempt, solution, &mut engine);
        }
    }
}

fn check_try(attempt: &Attempt, tried: Move, engine: &mut Engine) {
    let (board, plies, mut next) = (attempt.board(), 2 * attempt.moves_left() - 1, attempt.clone());
    let result = try_move(&mut next, tried, engine);
    assert_eq!(matches!(result, Try::Wrong { .. }), !Prover::new(board).wins_with(tried, plies));
    if let Try::Wrong { refutation, loses } = result {
        let end = after(&after(board, &[tried]), &refutation);
        assert_eq!(end.outcome().and_then(|end| end.winner()) == Some(!board.to_move()), loses);
        assert_eq!(Prover::new(&end).shortest_win(plies.saturating_sub(2)), None);
        assert!(next.board() == board);
    }
}

#[test]
fn the_puzzle_of_the_day_grows_harder_through_the_week_and_does_not_repeat_for_a_year() {
    const MONDAY: u32 = 20_458;
    let puzzles = puzzles();
    let year = Vec::from_iter((MONDAY..MONDAY + 364).map(|day| Daily(day).puzzle(&puzzles).unwrap()));
    assert!(year.chunks(7).all(|week| week.is_sorted_by_key(|puzzle| puzzle.difficulty)));
    assert_eq!(HashSet::<_>::from_iter(year.iter().map(|puzzle| &puzzle.id)).len(), 364);
    assert_eq!((Daily(MONDAY).number(), Daily(MONDAY).puzzle(&[])), (5, None));
}

#[test]
fn a_day_keeps_its_puzzle_when_the_list_grows() {
    let released = puzzles();
    let mut grown = released.clone();
    grown.extend(released.iter().map(|puzzle| Puzzle { id: format!("{}0", puzzle.id), ..puzzle.clone() }));
    grown.sort_by(|first, second| first.id.cmp(&second.id));
    for day in (20_454..22_000).map(Daily) {
        let puzzle = day.puzzle(&released).unwrap();
        assert_eq!(day.puzzle(&grown), Some(puzzle));
        assert_eq!(puzzle.own_moves(), day.own_moves());
    }
}

#[test]
fn a_broken_list_is_refused_with_its_line() {
    assert_eq!(Puzzle::read_all("# Heading\na, 1, 500, @0+ A1+, B1+").unwrap_err().line, 2);
    assert_eq!(Puzzle::read_all("").unwrap_err().cause, "there are no puzzles");
}

#[test]
fn the_command_line_lists_every_puzzle() {
    let listed = output(env!("CARGO_BIN_EXE_trax"), &["puzzles", "--json"]);
    let listed: Vec<Value> = listed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let wins =
        puzzles().into_iter().filter(|puzzle| !puzzle.is_defence() && puzzle.rules == Rules::default());
    for Puzzle { id, plies, difficulty, moves, wins, themes, .. } in wins.step_by(10) {
        let themes = Vec::from_iter(themes.iter().map(|theme| theme.name()));
        let wins: Vec<_> = wins.split(' ').collect();
        let expected = json!({"id": id, "variant": "8x8", "moves": moves, "plies": plies, "wins": wins, "difficulty": difficulty, "themes": themes});
        assert!(listed.contains(&expected), "{id}");
    }
    let count = |variant, kind| {
        output(env!("CARGO_BIN_EXE_trax"), &["puzzles", "--variant", variant, "--kind", kind]).lines().count()
    };
    let others = count("8x8", "defend") + count("unlimited", "win") + count("unlimited", "defend");
    assert_eq!([count("8x8", "win"), others], [listed.len(), puzzles().len() - listed.len()]);
}

#[test]
fn mining_writes_a_list_with_one_puzzle_of_each_length() {
    let mined = Puzzle::read_all(&output(env!("CARGO_BIN_EXE_lab"), &["puzzles", "--each", "1"])).unwrap();
    assert_eq!(mined.iter().map(|puzzle| puzzle.plies).collect::<HashSet<_>>(), HashSet::from([1, 3, 5, 7]));
    mined.iter().filter(|puzzle| puzzle.plies < 7).for_each(assert_proven);
}
