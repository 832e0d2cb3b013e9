//! Keeps the keyboard on something that can be used, and moves it through long lists.

use std::cell::Cell;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use crate::play::ids;
use crate::play::input::{Focus, ListSpot, ListStep};
use crate::web::platform::globals::{document, window};
use crate::web::platform::listener::{Listener, key_of, listen, target};

/// What Tab stops at.
const STOPS: &str = ":is(button,input,select,summary,textarea,[tabindex]):not(:disabled,[tabindex='-1'])";
/// Focus that is lost within one of these stays within it. Any other goes to the board.
const KEEPERS: &str = "dialog,[data-list]";

thread_local! {
    static IS_RESCUING: Cell<bool> = const { Cell::new(false) };
    /// The focus is where it is because of a click or a tap.
    static IS_FROM_POINTER: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen]
extern "C" {
    type Control;
    #[wasm_bindgen(method)]
    fn focus(this: &Control, options: &Object);
    #[wasm_bindgen(method, js_name = querySelectorAll)]
    fn find_all(this: &Control, selector: &str) -> JsValue;
}

/// Where the focus was before the page changed: the elements round it, nearest first.
pub struct FocusPlace(Vec<Element>);

impl FocusPlace {
    /// `None` if nothing has the focus, and so it cannot be lost.
    pub fn of_focus() -> Option<FocusPlace> {
        let mut inner = focused()?;
        let mut round = Vec::new();
        while let Some(outer) = inner.parent_element().filter(|outer| closest(outer, KEEPERS).is_some()) {
            if inner.local_name() != "button" {
                round.extend(inner.previous_element_sibling());
            }
            round.push(outer.clone());
            inner = outer;
        }
        Some(FocusPlace(round))
    }

    /// If the change has removed, hidden or disabled what had the focus, gives it to the nearest button.
    pub fn rescue(self) {
        // Before anything has been pressed, a browser would ring whatever got the focus, even on a phone.
        let is_untouched = !window().navigator().user_activation().has_been_active();
        if is_untouched || focused().is_some_and(|element| element.id() == ids::BOARD || is_usable(&element))
        {
            return;
        }
        // A field would bring up a phone's keyboard.
        let nearest =
            self.0.iter().flat_map(stops).find(|stop| stop.local_name() == "button" && is_usable(stop));
        if let Some(element) = nearest.or_else(|| document().get_element_by_id(ids::BOARD)) {
            IS_RESCUING.set(true);
            focus_in_place(&element);
            IS_RESCUING.set(false);
        }
    }
}

/// Whether the focus is moving only because it had nowhere to stay, and not at anyone's wish.
pub fn is_rescuing() -> bool {
    IS_RESCUING.get()
}

/// Moves the focus because the app asks for it.
pub fn give_to(id: &str) -> Option<HtmlElement> {
    let element: HtmlElement = document().get_element_by_id(id)?.unchecked_into();
    IS_FROM_POINTER.set(false);
    element.focus().expect("focusing does not throw");
    Some(element)
}

pub fn return_to_board() {
    IS_RESCUING.set(true);
    give_to(ids::BOARD);
    IS_RESCUING.set(false);
}

/// What a key or a paste is aimed at.
pub fn kind_of(event: &Event) -> Focus {
    let Some(element) = target(event) else { return Focus::Board };
    match element.local_name().as_str() {
        "canvas" | "body" => Focus::Board,
        "input" | "textarea" | "select" => Focus::Field,
        "article" => Focus::Text,
        _ if closest(&element, "[data-list]").is_some() => Focus::MoveList,
        _ if IS_FROM_POINTER.get() && closest(&element, "dialog").is_none() => Focus::Board,
        _ => Focus::Control,
    }
}

pub fn listen_to_document() -> [Listener; 2] {
    let on_key = |event: &KeyboardEvent| {
        if key_of(event).as_deref() == Some("Tab")
            && focused().is_none_or(|it| closest(&it, "dialog").is_none())
        {
            IS_FROM_POINTER.set(false);
        }
        show_rings(true);
        move_in_list(event);
    };
    let on_press = |_: &Event| {
        IS_FROM_POINTER.set(true);
        show_rings(false);
    };
    [listen(&document(), "keydown", on_key), listen(&document(), "pointerdown", on_press)]
}

/// Browsers also ring what a script has focused, even after a tap, so the styles ask for this attribute too.
fn show_rings(are_shown: bool) {
    if let Some(html) = document().document_element() {
        html.toggle_attribute_with_force("data-keyboard", are_shown).expect("the name is valid");
    }
}

fn move_in_list(event: &KeyboardEvent) -> Option<()> {
    let control = focused().filter(|element| element.local_name() != "input")?;
    let row = closest(&control, "[aria-posinset]")?;
    let (list, controls) = (row.parent_element()?, stops(&row));
    let column = controls.iter().position(|other| *other == control)?;
    let number = |name| row.get_attribute(name)?.parse::<usize>().ok();
    let (place, count) = (number("aria-posinset")?, number("aria-setsize")?);
    let spot = ListSpot { row: place, rows: count, column, columns: controls.len() };
    let wanted = match spot.step(&key_of(event)?, event.shift_key())? {
        ListStep::Row(wanted) => wanted,
        // The browser then moves on from that end of the list.
        ListStep::LeaveBackwards => return stops(&list).first().map(focus_in_place),
        ListStep::LeaveForwards => return stops(&list).last().map(focus_in_place),
    };
    event.prevent_default();
    let controls = stops(&drawn_row(&list, wanted, count)?);
    controls.get(column).or(controls.last())?.unchecked_ref::<HtmlElement>().focus().ok()
}

/// Only the rows near those in sight are drawn, so a far one is scrolled to first.
fn drawn_row(list: &Element, place: usize, count: usize) -> Option<Element> {
    let find = || list.query_selector(&format!("[aria-posinset='{place}']")).ok()?;
    find().or_else(|| {
        let scroller = list.parent_element()?;
        scroller
            .scroll_to_with_x_and_y(0.0, f64::from(list.client_height()) * (place - 1) as f64 / count as f64);
        scroller.dispatch_event(&Event::new("scroll").ok()?).ok()?;
        find()
    })
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.local_name() != "body")
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

fn stops(within: &Element) -> Vec<Element> {
    let found = within.unchecked_ref::<Control>().find_all(STOPS);
    js_sys::Array::from(&found).iter().map(JsCast::unchecked_into).collect()
}

/// A move that is no longer the current one has stopped being a stop, so the focus follows the game.
fn is_usable(element: &Element) -> bool {
    element.matches(":disabled,[tabindex='-1']") == Ok(false)
        && element.unchecked_ref::<HtmlElement>().offset_width() > 0
}

fn focus_in_place(element: &Element) {
    let options = Object::new();
    Reflect::set(&options, &"preventScroll".into(), &true.into()).expect("an object takes a property");
    element.unchecked_ref::<Control>().focus(&options);
}
