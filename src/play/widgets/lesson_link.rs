use super::element::Element;
use super::ui::Ui;
use crate::coach::patterns::Term;
use crate::play::request::Request;
use crate::text::Coaching;

/// Leads from one of the players' words to its lesson.
pub fn lesson_link(ui: &Ui, term: Term) -> Element {
    ui.button("link term", Coaching::WhatIs(term), Request::Lessons(Some(term.lesson().to_owned())))
}
