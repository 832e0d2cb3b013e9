//! The lessons' file: on each line a keyword, and what it takes. `docs/contributing/extending.md` lists them.

use super::{Chapter, Goal, Lesson, Shown, Step};
use crate::coach::{DataError, data_lines};
use crate::record::{CellName, Notation, play_moves};
use crate::rules::{Board, Colour, Rules};

type Read<T> = Result<T, &'static str>;

impl Lesson {
    /// Reads [`FILE`](super::FILE). The list is never empty.
    pub fn read_all(text: &str) -> Result<Vec<Lesson>, DataError> {
        let (mut lessons, mut heading) = (Vec::new(), 1);
        for (line, content) in data_lines(text) {
            let (keyword, rest) = first_word(content);
            if keyword == "lesson" {
                check_steps(&lessons, heading)?;
                heading = line;
            }
            read_line(&mut lessons, keyword, rest).map_err(|cause| DataError { line, cause })?;
        }
        check_steps(&lessons, heading)?;
        if lessons.is_empty() {
            Err(DataError { line: 1, cause: "there are no lessons" })
        } else {
            Ok(lessons)
        }
    }
}

fn check_steps(lessons: &[Lesson], line: usize) -> Result<(), DataError> {
    let is_empty = lessons.last().is_some_and(|lesson| lesson.steps.is_empty());
    if is_empty { Err(DataError { line, cause: "the lesson has no step" }) } else { Ok(()) }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_ascii()))
}

fn read_line(lessons: &mut Vec<Lesson>, keyword: &str, rest: &str) -> Read<()> {
    if keyword == "lesson" {
        let (chapter, id) = match first_word(rest) {
            ("rules", id) => (Chapter::Rules, id),
            ("strategy", id) => (Chapter::Strategy, id),
            _ => return Err("the chapter is rules or strategy"),
        };
        let title = format!("lesson-{id}");
        lessons.push(Lesson {
            id: id.to_owned(),
            chapter,
            title,
            starter: Colour::White,
            minds_losing: lessons.last().is_some_and(|last| last.minds_losing),
            steps: Vec::new(),
        });
        return Ok(());
    }
    let lesson = lessons.last_mut().ok_or("a lesson must start first")?;
    match keyword {
        "black-starts" => lesson.starter = Colour::Black,
        "step" => {
            let text = format!("{}-{}", lesson.title, lesson.steps.len() + 1);
            lesson.steps.push(Step { text, ..Step::default() });
        }
        _ => {
            let step = lesson.steps.last_mut().ok_or("a step must start first")?;
            read_into_step(step, keyword, rest)?;
            lesson.minds_losing |= step.goals.iter().any(|goal| matches!(goal, Goal::Win(_)));
        }
    }
    Ok(())
}

fn read_into_step(step: &mut Step, keyword: &str, rest: &str) -> Read<()> {
    match keyword {
        "explain-loss" => step.explains_loss = true,
        "claim" => step.claims.push(rest.to_owned()),
        "task" => step.goals.push(goal(rest)?),
        "position" => {
            let board = step.position.insert(Board::new(Rules::default()));
            play_moves(board, rest).map_err(|_| "a move cannot be played")?;
        }
        _ if rest.is_empty() => return Err("the line is not complete"),
        _ => rest.split_whitespace().try_for_each(|word| read_item(step, keyword, word))?,
    }
    Ok(())
}

/// Reads one word of a line that takes a list.
fn read_item(step: &mut Step, keyword: &str, word: &str) -> Read<()> {
    match keyword {
        "show" if word == "best" => step.shown.push(Shown::Best),
        "show" => step.shown.push(Shown::Move(notation(word)?)),
        "mark" => step.marks.push(cell(word)?),
        "white" => step.tracks.push((Colour::White, cell(word)?)),
        "black" => step.tracks.push((Colour::Black, cell(word)?)),
        _ => return Err("the keyword is unknown"),
    }
    Ok(())
}

fn goal(text: &str) -> Read<Goal> {
    let (name, rest) = first_word(text);
    let number = |most| {
        rest.parse().ok().filter(|number| (1..=most).contains(number)).ok_or("the number is out of range")
    };
    Ok(match name {
        "any" => Goal::Any,
        "cell" => Goal::Cell(cell(rest)?),
        "force" => Goal::Force(number(63)?),
        "fill-width" => Goal::FillWidth,
        "third-track" => Goal::ThirdTrack,
        "attack" => Goal::Attack,
        "corner" => Goal::Corner,
        "spoil" => Goal::Spoil,
        "quiet" => Goal::Quiet,
        "win" => Goal::Win(number(3)?),
        "survive" => Goal::Survive(number(3)?),
        _ => return Err("the task is unknown"),
    })
}

fn notation(word: &str) -> Read<Notation> {
    word.parse().map_err(|_| "a move is written like B1+")
}

fn cell(word: &str) -> Read<CellName> {
    match CellName::parse_prefix(word) {
        Ok((name, "")) => Ok(name),
        _ => Err("a cell is written like B1"),
    }
}
