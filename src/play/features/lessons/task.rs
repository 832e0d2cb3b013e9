//! A lesson under way.

use serde_json::Value;

use crate::board::scene::Marks;
use crate::coach::ExerciseKind;
use crate::coach::lesson::{Lesson, Verdict, Walk};
use crate::play::action::Action;
use crate::play::exercise::{Standing, Task, task_banner};
use crate::play::navigation::{Host, state_of};
use crate::play::request::Request;
use crate::play::services::assets::Assets;
use crate::play::services::progress::{LessonPlace, Progress};
use crate::play::shared::Shared;
use crate::play::widgets::element::{Element, span};
use crate::play::widgets::ui::Ui;
use crate::record::{Notation, write_moves};
use crate::rules::{Board, Colour, Move};
use crate::text::{Sentence, TrainingLabel};

pub struct LessonTask {
    pub walk: Walk,
    /// In this step.
    pub last_try: Option<Notation>,
    pub progress: Shared<Progress>,
    pub assets: Shared<Assets>,
}

impl LessonTask {
    fn place(&self) -> LessonPlace {
        let moves = write_moves(self.walk.moves_before().iter().copied());
        LessonPlace { id: self.id().to_owned(), step: self.walk.progress().0 as u32, moves }
    }

    fn on_new_step(&mut self) {
        self.last_try = None;
        self.progress.write().lesson_place = Some(self.place());
    }
}

impl Task for LessonTask {
    fn state(&self, _: f64) -> Value {
        state_of((self.place(), self.last_try.map(|notation| notation.to_string()))).unwrap_or_default()
    }

    fn kind(&self) -> ExerciseKind {
        ExerciseKind::Lesson
    }

    fn id(&self) -> &str {
        &self.walk.lesson().id
    }

    fn starter(&self) -> Colour {
        self.walk.lesson().starter
    }

    fn board(&self) -> &Board {
        self.walk.board()
    }

    fn opening_moves(&self) -> usize {
        self.walk.moves_shown()
    }

    fn is_open(&self) -> bool {
        self.walk.wants_move()
    }

    fn is_finished(&self) -> bool {
        let (index, count) = self.walk.progress();
        !self.is_open() && index + 1 == count
    }

    fn marks(&self) -> Marks {
        Marks { rings: self.walk.marks(), tracks: self.walk.tracks(), ..Marks::default() }
    }

    fn solution(&self) -> Option<Move> {
        self.walk.solution()
    }

    fn judge(&mut self, chosen: Move) -> Option<(Standing, Vec<Move>)> {
        let ply = self.board().move_count();
        self.last_try = Some(Notation::of(chosen, self.board()));
        match self.walk.play(chosen) {
            Verdict::Right if self.board().move_count() == ply => {
                Some((Standing::RightlyRefused, Vec::new()))
            }
            Verdict::Right => Some((Standing::Right, Vec::new())),
            Verdict::Wrong { refutation } => Some((Standing::Wrong { loses: false }, refutation)),
            Verdict::Refused(_) => None,
        }
    }

    fn advance(&mut self, _: &mut Host) -> bool {
        let goes_on = self.walk.advance();
        if goes_on {
            self.on_new_step();
        }
        goes_on
    }

    fn restart(&mut self, _: &mut Host) {
        self.walk = Walk::new(self.walk.lesson());
        self.on_new_step();
    }

    fn on_finished(&mut self, _: &mut Host) {
        self.progress.write().finish_lesson(self.id());
    }

    /// Whoever has finished a chapter is ready for a game.
    fn next_steps(&self, _: &Ui) -> Vec<(Sentence, Action)> {
        let assets = self.assets.read();
        let next = assets.lesson_after(self.id());
        let open = |next: &Lesson| Request::Lessons(Some(next.id.clone())).into();
        let play =
            (TrainingLabel::Play.into(), Request::StartAgainst(self.progress.read().next_level()).into());
        let ends_chapter = next.is_none_or(|next| next.chapter != self.walk.lesson().chapter);
        ends_chapter
            .then_some(play)
            .into_iter()
            .chain(next.map(|next| (TrainingLabel::NextLesson.into(), open(next))))
            .collect()
    }

    fn banner(&self, ui: &Ui) -> Element {
        let (index, count) = self.walk.progress();
        let done = index + usize::from(!self.is_open());
        let steps = span("pips")
            .set("role", "img")
            .set("aria-label", format!("{} {}/{count}", ui.words.label(TrainingLabel::Step), index + 1))
            .children((0..count).map(|step| span("pip").flag("data-done", step < done)));
        task_banner(
            ui,
            self.walk.learner().shown_with(self.starter()),
            ui.words.message(&self.walk.lesson().title),
        )
        .child(steps)
    }

    fn words(&self, standing: Standing, was_shown: bool, ui: &Ui) -> (Option<TrainingLabel>, String) {
        // Once a wrong try is taken back, the task is what the learner needs.
        let text = if standing == Standing::Fresh { self.walk.step().text.clone() } else { self.walk.text() };
        let is_right = matches!(standing, Standing::Right | Standing::RightlyRefused);
        let headline = match (self.is_finished(), is_right) {
            (_, true) if was_shown => Some(TrainingLabel::Shown),
            (true, _) => Some(TrainingLabel::LessonFinished),
            (false, true) => Some(TrainingLabel::Right),
            (false, false) => None,
        };
        (headline, ui.words.message(&text))
    }

    fn explains_controls(&self) -> bool {
        self.assets.read().lessons.first().is_some_and(|first| first.id == self.id())
    }
}
