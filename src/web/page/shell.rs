//! Holds the app, hands it actions one at a time, and shows it.

use std::cell::RefCell;
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;

use super::document::PageDocument;
use super::effects::Effects;
use super::events::Handlers;
use super::{environment, focus, history, live, presses, warm_up};
use crate::board::view::{BoardKey, Input};
use crate::play::event::Event;
use crate::play::input::{ChangeFilter, Target};
use crate::play::widgets::element::Trigger;
use crate::play::{Action, App, Effect, ids};
use crate::web::board_host::BoardHost;
use crate::web::platform::globals::{document, now};
use crate::web::platform::listener::Listener;

struct Shell {
    app: App,
    document: PageDocument,
    changes: ChangeFilter,
    board: BoardHost,
    effects: Effects,
    _listeners: Vec<Listener>,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Action>> = const { RefCell::new(VecDeque::new()) };
}

const HANDLERS: Handlers = Handlers {
    dispatch,
    view_action: |target, trigger| {
        with_shell(|shell| {
            let action = shell.document.action(target, trigger)?;
            (trigger != Trigger::Click || shell.changes.accepts(&action, now())).then_some(action)
        })?
    },
    key_action: |press| with_shell(|shell| shell.app.key_action(press))?,
    paste_action: |text, is_in_field| with_shell(|shell| shell.app.paste_action(text, is_in_field))?,
};

/// Starts the page.
pub fn start() {
    console_error_panic_hook::set_once();
    let body = document().body().expect("the page has a body");
    let words = environment::first_catalogue().expect("start.js has fetched a language");
    let app = App::new(&environment::read(), words, environment::calendar());
    let mut page_document = PageDocument::within(&body).expect("the body takes a child");
    page_document.show(app.page()).expect("the page can be built");
    let canvas = document().get_element_by_id(ids::BOARD).expect("the view has a board");
    let board = BoardHost::new(canvas.unchecked_into(), on_board_input, draw_board);
    let viewport = board.viewport();
    SHELL.set(Some(Shell {
        app,
        document: page_document,
        changes: ChangeFilter::default(),
        board,
        effects: Effects::new(dispatch),
        _listeners: HANDLERS.listen().into_iter().chain(presses::filter(identify)).collect(),
    }));
    on_board_input(Input::Resize(viewport));
    draw_board();
    dispatch(history::arrival());
    if document().hidden() {
        dispatch(live::sight());
    }
    warm_up::schedule(viewport);
    body.set_attribute("data-ready", "").expect("the name is valid");
}

/// Lends the shell, unless it is busy: changing the DOM can fire events at once.
fn with_shell<T>(use_shell: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| shell.try_borrow_mut().ok()?.as_mut().map(use_shell))
}

/// Hands an action to the app, after any that it is handling.
fn dispatch(action: Action) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(action));
    with_shell(|shell| {
        let mut later = Vec::new();
        let mut is_unforeseen = false;
        while let Some(action) = WAITING.with_borrow_mut(VecDeque::pop_front) {
            is_unforeseen |= matches!(&action, Action::Event(event) if event.is_unforeseen());
            let effects = shell.app.handle(action, now(), environment::calendar());
            // The storage answers at once, so the page is built after that answer and not before it too.
            let (of_storage, others): (Vec<_>, Vec<_>) =
                effects.into_iter().partition(Effect::is_answered_at_once);
            of_storage.into_iter().for_each(|effect| shell.effects.carry_out(effect));
            later.extend(others);
            if WAITING.with_borrow(VecDeque::is_empty) {
                let page = shell.app.page();
                shell.changes.on_page(&page.root, std::mem::take(&mut is_unforeseen), now());
                shell.document.show(page).expect("the page can be updated");
                later.drain(..).for_each(|effect| shell.effects.carry_out(effect));
            }
        }
        shell.board.request_draw();
    });
}

fn identify(element: &web_sys::Element) -> Target {
    let target = with_shell(|shell| {
        if element.id() == ids::BOARD {
            Some(Target::Board(shell.app.board_view().board().moves().collect()))
        } else {
            shell.document.action(element, Trigger::Click).map(Target::Control)
        }
    });
    target.flatten().unwrap_or(Target::Other)
}

fn on_board_input(input: Input) {
    // Focus that comes to the board only because it had nowhere to stay shows no cursor.
    if !(input == Input::Key(BoardKey::Wake) && focus::is_rescuing()) {
        dispatch(Action::Board(input));
    }
}

fn draw_board() {
    let is_timer_due = with_shell(|Shell { app, board, .. }| {
        let now = now();
        let is_timer_due = app.advance(now);
        board.draw(app.board_view(), app.scene(now), now);
        is_timer_due
    });
    // A timer may come late, and a result should show with the frame in which its last tile lands.
    if is_timer_due == Some(true) {
        dispatch(Action::Event(Event::Timer));
    }
}
