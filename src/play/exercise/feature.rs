//! Opens a course's list and its exercises: by a request, by a link and after a reload.

use serde_json::Value;

use super::course::{Course, list_name, screen_name};
use super::list::{ExerciseList, Wanted};
use super::screen::open_exercise;
use super::state::Exercise;
use crate::coach::ExerciseKind;
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::request::Request;

struct Exercises<C>(C);

pub fn feature_of(course: impl Course) -> Box<dyn Feature> {
    Box::new(Exercises(course))
}

impl<C: Course> Exercises<C> {
    /// The list stands in for an exercise until its file has come.
    fn list(&self, wanted: Option<Wanted>, host: &mut Host) -> Box<dyn Screen> {
        host.emit(self.0.assets().write().fetch(C::KIND, host.now()));
        Box::new(ExerciseList { course: self.0.clone(), wanted })
    }

    fn open(&self, id: Option<String>, host: &mut Host) {
        let screen = match id.as_ref().and_then(|id| self.0.task(id, host)) {
            Some(task) => Box::new(open_exercise(Exercise::new(task), host)),
            None => self.list(id.map(Wanted::Id), host),
        };
        host.open(screen);
    }
}

impl<C: Course> Feature for Exercises<C> {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if let (Request::Lessons(id), ExerciseKind::Lesson) | (Request::Puzzles(id), ExerciseKind::Puzzle) =
            (request, C::KIND)
        {
            self.open(id.clone(), host);
        }
    }

    fn restore(&mut self, name: &str, state: &Value, host: &mut Host) -> Option<Box<dyn Screen>> {
        if name == list_name(C::KIND) {
            Some(self.list(restored(state)?, host))
        } else if name == screen_name(C::KIND) {
            Some(self.list(Some(Wanted::Saved(restored(state)?)), host))
        } else {
            None
        }
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        let id = C::KIND.find_link(text);
        let is_own = id.is_some() || text.trim_end().ends_with(&format!("#{}", list_name(C::KIND)));
        if is_own {
            self.open(id, host);
        }
        is_own
    }

    fn memory(&self) -> Option<(&'static str, Value)> {
        Some((list_name(C::KIND), self.0.memory()?))
    }

    fn recall(&mut self, name: &str, memory: &Value) {
        if name == list_name(C::KIND) {
            self.0.recall(memory);
        }
    }
}
