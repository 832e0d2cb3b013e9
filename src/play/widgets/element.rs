//! The page outside the canvas, as plain data. Text is only ever a text node or an attribute's value.

use std::borrow::Cow;

use crate::board::scene::{Scene, SvgElement};
use crate::play::action::Action;
use crate::play::open_game::TextLimit;

#[derive(Clone, Debug)]
pub enum Node {
    /// Holds the place of something that is not shown, so that its siblings keep their identity and focus.
    Nothing,
    Text(String),
    Element(Element),
    /// A drawing that adds nothing to the words beside it, and is hidden from screen readers.
    Picture(Scene),
}

#[derive(Clone, Debug)]
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, Cow<'static, str>)>,
    pub children: Vec<Node>,
    pub handlers: Vec<(Trigger, Response)>,
}

/// Something that can happen to an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Click,
    Press,
    Release,
    CancelPress,
    /// A field's value has changed.
    Input,
    Submit,
    /// A dialog was dismissed by Escape or a click outside it.
    Dismiss,
    Scroll,
    /// A field's text has been copied.
    Copy,
}

#[derive(Clone, Debug)]
pub enum Response {
    Fixed(Action),
    /// Made from the field's value.
    FromValue(fn(String) -> Action),
    /// Made from how far the element has been scrolled down.
    FromScroll(fn(usize) -> Action),
    /// The one whose index is the field's value.
    OneOf(Vec<Action>),
}

pub fn element(tag: &'static str) -> Element {
    Element { tag, attributes: Vec::new(), children: Vec::new(), handlers: Vec::new() }
}

pub fn div(class: &'static str) -> Element {
    element("div").class(class)
}

pub fn span(class: &'static str) -> Element {
    element("span").class(class)
}

impl Element {
    /// An attribute for a part of a long list: the number of its first child. Children that stay in that part as
    /// it moves keep their identity and focus.
    pub const FIRST_CHILD: &str = "data-first";

    /// A flag for a list that scrolls: it keeps its current item in sight, and the focus within it.
    pub const LIST: &str = "data-list";

    pub fn set(mut self, name: &'static str, value: impl Into<Cow<'static, str>>) -> Element {
        self.attributes.push((name, value.into()));
        self
    }

    pub fn set_if(self, name: &'static str, value: Option<impl Into<Cow<'static, str>>>) -> Element {
        match value {
            Some(value) => self.set(name, value),
            None => self,
        }
    }

    /// An attribute that is there, as `true`, or not.
    pub fn flag(self, name: &'static str, is_set: bool) -> Element {
        self.set_if(name, is_set.then_some("true"))
    }

    /// A button that cannot be used now. Unlike `disabled`, this lets it keep the focus until it can.
    pub fn unavailable(mut self, is_unavailable: bool) -> Element {
        self.handlers.retain(|_| !is_unavailable);
        self.flag("aria-disabled", is_unavailable)
    }

    /// For a button that is on or off.
    pub fn pressed(self, is_pressed: bool) -> Element {
        self.set("aria-pressed", if is_pressed { "true" } else { "false" })
    }

    pub fn class(self, class: &'static str) -> Element {
        self.set("class", class)
    }

    pub fn child(mut self, child: impl Into<Node>) -> Element {
        self.children.push(child.into());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = impl Into<Node>>) -> Element {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub fn text(self, text: impl Into<String>) -> Element {
        self.child(Node::Text(text.into()))
    }

    /// A text that someone has typed, in whichever direction it is written.
    pub fn user_text(self, text: &str, limit: TextLimit) -> Element {
        self.set("dir", "auto").text(limit.shorten(text))
    }

    /// For a field. A text that a file has made too long is shown shortened, and cannot be changed.
    pub fn user_value(self, text: &str, limit: TextLimit) -> Element {
        self.set("dir", "auto")
            .set("value", limit.shorten(text))
            .set("maxlength", limit.0.to_string())
            .flag("readonly", !limit.allows(text))
    }

    pub fn on(mut self, trigger: Trigger, action: impl Into<Action>) -> Element {
        self.handlers.push((trigger, Response::Fixed(action.into())));
        self
    }

    pub fn on_input(mut self, action: fn(String) -> Action) -> Element {
        self.handlers.push((Trigger::Input, Response::FromValue(action)));
        self
    }

    /// For a form whose first child is its field.
    pub fn on_submit(mut self, action: fn(String) -> Action) -> Element {
        self.handlers.push((Trigger::Submit, Response::FromValue(action)));
        self
    }

    pub fn on_scroll(mut self, action: fn(usize) -> Action) -> Element {
        self.handlers.push((Trigger::Scroll, Response::FromScroll(action)));
        self
    }

    pub fn on_choice(mut self, actions: Vec<Action>) -> Element {
        self.handlers.push((Trigger::Input, Response::OneOf(actions)));
        self
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_ref())
    }
}

impl From<Element> for Node {
    fn from(element: Element) -> Node {
        Node::Element(element)
    }
}

impl From<SvgElement> for Node {
    fn from(SvgElement { tag, attributes, text, children }: SvgElement) -> Node {
        let svg = attributes.into_iter().fold(element(tag), |svg, (name, value)| svg.set(name, value));
        svg.children(text.map(Node::Text)).children(children).into()
    }
}

impl From<Scene> for Node {
    fn from(scene: Scene) -> Node {
        Node::Picture(scene)
    }
}

impl<T: Into<Node>> From<Option<T>> for Node {
    fn from(option: Option<T>) -> Node {
        option.map_or(Node::Nothing, Into::into)
    }
}
