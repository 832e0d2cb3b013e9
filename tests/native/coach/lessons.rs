use std::collections::HashSet;

use libtrax::coach::lesson::{Goal, Lesson, Step, Verdict, Walk};
use libtrax::record::write_moves;
use libtrax::rules::{IllegalMove, Move, Tile};

use super::{after, claims, written};
use crate::text::catalogues;

pub fn lessons() -> Vec<Lesson> {
    Lesson::read_all(include_str!("../../../www/lessons.txt")).unwrap()
}

/// The id of every message that a lesson can show.
pub fn message_ids() -> Vec<String> {
    let ids = |lesson: &Lesson| {
        Vec::from_iter(lesson.steps.iter().flat_map(Step::messages).chain([lesson.title.clone()]))
    };
    lessons().iter().flat_map(ids).collect()
}

/// Notes what is untrue in this step, and in every way on from it.
fn explore(walk: &Walk, faults: &mut Vec<String>) {
    let (step, board) = (walk.step(), walk.board());
    let place =
        format!("{} step {} after {}", walk.lesson().id, walk.progress().0 + 1, write_moves(board.moves()));
    let ends = if walk.wants_move() { try_every_move(walk) } else { vec![walk.clone()] };
    let mut check = |holds: bool, what: &str| faults.extend((!holds).then(|| format!("{place}: {what}")));
    check(!ends.is_empty(), "no move meets the task");
    check(walk.tracks().len() == step.tracks.len(), "a track to light is missing");
    check(walk.marks().iter().all(|&cell| board.bounds().grown(1, 1).contains(cell)), "a mark is astray");
    if let Some(position) = &step.position {
        check(board.move_count() == position.move_count() + walk.moves_shown(), "a shown move is illegal");
    }
    for claim in &step.claims {
        let holds = match claim.strip_prefix("then ") {
            Some(claim) => ends.iter().all(|end| claims::holds(claim, end.board())),
            None => claims::holds(claim, board),
        };
        check(holds, claim);
    }
    let mut explored = Vec::new();
    for mut next in ends {
        let before = next.board().move_count();
        if !next.advance() || explored.contains(next.board()) {
            continue;
        }
        if next.step().position.is_none() {
            assert_eq!(next.board().move_count(), before + next.moves_shown(), "{place}: the reply");
        }
        explored.push(next.board().clone());
        explore(&next, faults);
    }
}

/// The walks that the right moves lead to.
fn try_every_move(walk: &Walk) -> Vec<Walk> {
    let (step, board) = (walk.step(), walk.board());
    let mut right = Vec::new();
    for tried in board.reach().cells().flat_map(|cell| Tile::ALL.map(|tile| Move { cell, tile })) {
        let mut next = walk.clone();
        match next.play(tried) {
            Verdict::Right => right.push(next),
            Verdict::Refused(refusal) => assert_eq!(board.preview(tried).refusal, Some(refusal)),
            Verdict::Wrong { refutation } => {
                assert!(next.board() == board && next.wants_move() && !next.advance());
                assert!(
                    step.messages().contains(&next.text()),
                    "{}: a wrong move has no answer",
                    walk.lesson().id
                );
                let winner =
                    after(&after(board, &[tried]), &refutation).outcome().and_then(|end| end.winner());
                let must_lose = matches!(step.goals[..], [Goal::Survive(_)]) || next.text() != step.wrong();
                assert!(!must_lose || winner == Some(!board.to_move()), "{}: no defeat", walk.lesson().id);
            }
        }
    }
    right
}

#[test]
fn every_way_through_every_lesson_ends_and_every_claim_on_it_is_true() {
    let mut faults = Vec::new();
    lessons().iter().for_each(|lesson| explore(&Walk::new(lesson), &mut faults));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_offered_solutions_finish_every_lesson() {
    for lesson in lessons() {
        let mut walk = Walk::new(&lesson);
        while walk.solution().map(|solution| walk.play(solution)).is_some() || walk.advance() {}
        assert!(!walk.wants_move() && walk.progress().0 + 1 == lesson.steps.len(), "{}", lesson.id);
    }
}

#[test]
fn every_text_is_short_in_every_language() {
    for catalogue in catalogues() {
        for id in message_ids() {
            assert!(catalogue.message(&id).chars().count() <= 150, "{catalogue:?}: {id}");
        }
    }
}

#[test]
fn no_two_lessons_share_an_id() {
    let ids: HashSet<String> = lessons().into_iter().map(|lesson| lesson.id).collect();
    assert_eq!(ids.len(), lessons().len());
}

#[test]
fn a_step_with_no_task_takes_no_move() {
    let mut walk = Walk::new(&Lesson::read_all("lesson rules a\nstep\nposition @0+").unwrap()[0]);
    assert_eq!(walk.play(written(walk.board(), "B1+")), Verdict::Refused(IllegalMove::GameOver));
}

#[test]
fn a_fault_in_the_file_is_named_with_its_line() {
    for (text, message) in [
        ("<!doctype html>", "line 1: a lesson must start first"),
        ("", "line 1: there are no lessons"),
        ("# Note\nlesson rules a\nlesson rules b\nstep", "line 2: the lesson has no step"),
        ("lesson rules a\nstep\n\ntask win 0", "line 4: the number is out of range"),
        ("lesson rules a\nstep\nposition @0+ A1+", "line 3: a move cannot be played"),
        ("lesson rules a\nstep\nsing en La", "line 3: the keyword is unknown"),
        ("lesson rules a\nstep\nmark", "line 3: the line is not complete"),
    ] {
        assert_eq!(Lesson::read_all(text).unwrap_err().to_string(), message);
    }
}
