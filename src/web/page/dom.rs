//! Keeps the DOM like the view, changing only what differs so that focus and scrolling survive.

use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlDialogElement;

use super::focus::FocusPlace;
use super::scrolling;
use crate::play::Action;
use crate::play::widgets::element::{Element, Node, Response, Trigger};
use crate::web::platform::globals::document;

const SVG: &str = "http://www.w3.org/2000/svg";

/// A node of the view, without its children, and the DOM node that shows it.
pub struct Mounted {
    view: Node,
    node: web_sys::Node,
    children: Vec<Mounted>,
}

/// What can only be done to an element once the whole page is in place.
enum Afterwards {
    Open(HtmlDialogElement),
    Reveal(web_sys::Element),
}

impl Mounted {
    /// An empty place at the end of `parent`.
    pub fn within(parent: &web_sys::Node) -> Result<Mounted, JsValue> {
        let node = parent.append_child(&document().create_text_node(""))?;
        Ok(Mounted { view: Node::Nothing, node, children: Vec::new() })
    }

    pub fn show(&mut self, view: Element) -> Result<(), JsValue> {
        let (focus, mut afterwards) = (FocusPlace::of_focus(), Vec::new());
        self.patch(Node::Element(view), false, &mut afterwards)?;
        afterwards.into_iter().try_for_each(Afterwards::run)?;
        focus.into_iter().for_each(FocusPlace::rescue);
        Ok(())
    }

    /// The action of the innermost element round `target` that answers `trigger`.
    pub fn action(&self, target: &web_sys::Node, trigger: Trigger) -> Option<Action> {
        let Node::Element(element) = &self.view else { return None };
        if !self.node.contains(Some(target)) {
            return None;
        }
        self.children.iter().find_map(|child| child.action(target, trigger)).or_else(|| {
            match &element.handlers.iter().find(|(known, _)| *known == trigger)?.1 {
                Response::Fixed(action) => Some(action.clone()),
                Response::FromValue(make) => self.value().map(make),
                Response::FromScroll(make) => scrolling::top(self.node.unchecked_ref()).map(make),
                Response::OneOf(actions) => actions.get(self.value()?.parse::<usize>().ok()?).cloned(),
            }
        })
    }

    /// What a field holds, or the first field of a form.
    fn value(&self) -> Option<String> {
        let own = Reflect::get(&self.node, &"value".into()).ok()?.as_string();
        own.or_else(|| self.children.first()?.value())
    }

    fn patch(&mut self, view: Node, in_svg: bool, afterwards: &mut Vec<Afterwards>) -> Result<(), JsValue> {
        match (&self.view, view) {
            (Node::Element(old), Node::Element(new)) if is_same_element(old, &new) => {
                self.update(new, in_svg, afterwards)?
            }
            (old, new) if keeps_node(old, &new) => {}
            (_, Node::Nothing) => self.replace(Node::Nothing, document().create_text_node("").into())?,
            (_, Node::Text(text)) => {
                let node = document().create_text_node(&text);
                self.replace(Node::Text(text), node.into())?;
            }
            (_, Node::Picture(scene)) => {
                self.patch(scene.to_svg().set("aria-hidden", "true").into(), in_svg, afterwards)?;
                self.view = Node::Picture(scene);
                self.children.clear();
            }
            (_, Node::Element(new)) => {
                let node = if in_svg || new.tag == "svg" {
                    document().create_element_ns(Some(SVG), new.tag)?
                } else {
                    document().create_element(new.tag)?
                };
                afterwards.extend(node.dyn_ref::<HtmlDialogElement>().cloned().map(Afterwards::Open));
                self.replace(Node::Nothing, node.into())?;
                self.update(new, in_svg, afterwards)?;
            }
        }
        Ok(())
    }

    fn replace(&mut self, view: Node, node: web_sys::Node) -> Result<(), JsValue> {
        // Closing a dialog, unlike removing it, gives the focus back to whatever opened it.
        if let Some(dialog) = self.node.dyn_ref::<HtmlDialogElement>() {
            dialog.close();
        }
        self.node.parent_node().ok_or("a mounted node has a parent")?.replace_child(&node, &self.node)?;
        *self = Mounted { view, node, children: Vec::new() };
        Ok(())
    }

    fn update(
        &mut self,
        mut new: Element,
        in_svg: bool,
        afterwards: &mut Vec<Afterwards>,
    ) -> Result<(), JsValue> {
        self.update_attributes(&new, afterwards)?;
        if self.moves_children(&new) {
            self.restore_children()?;
        }
        self.shift_children(&new)?;
        let children = std::mem::take(&mut new.children);
        for gone in self.children.drain(children.len().min(self.children.len())..) {
            self.node.remove_child(&gone.node)?;
        }
        for (index, child) in children.into_iter().enumerate() {
            if index == self.children.len() {
                self.children.push(Mounted::within(&self.node)?);
            }
            self.children[index].patch(child, in_svg || new.tag == "svg", afterwards)?;
        }
        self.view = Node::Element(new);
        Ok(())
    }

    /// Whether showing `new` adds, removes or replaces any child's node.
    fn moves_children(&self, new: &Element) -> bool {
        new.attribute(Element::FIRST_CHILD).is_some()
            || self.children.len() != new.children.len()
            || self.children.iter().zip(&new.children).any(|(old, new)| !keeps_node(&old.view, new))
    }

    /// A browser that translates the page swaps our text nodes for its own. This puts ours back, so that they can be
    /// changed; the browser then translates them again.
    fn restore_children(&self) -> Result<(), JsValue> {
        if self.children.iter().all(|child| child.node.parent_node().as_ref() == Some(&self.node)) {
            return Ok(());
        }
        let mut next = self.node.first_child();
        for child in &self.children {
            if next.as_ref() == Some(&child.node) {
                next = child.node.next_sibling();
            } else {
                self.node.insert_before(&child.node, next.as_ref())?;
            }
        }
        while let Some(foreign) = next {
            next = foreign.next_sibling();
            self.node.remove_child(&foreign)?;
        }
        Ok(())
    }

    /// Lines the children up with those of a list whose part in sight has moved.
    fn shift_children(&mut self, new: &Element) -> Result<(), JsValue> {
        let first = |element: &Element| element.attribute(Element::FIRST_CHILD)?.parse::<usize>().ok();
        let Node::Element(old) = &self.view else { return Ok(()) };
        let Some((old, new)) = first(old).zip(first(new)) else { return Ok(()) };
        if old.abs_diff(new) >= self.children.len() {
            return Ok(());
        }
        for gone in self.children.drain(..new.saturating_sub(old)) {
            self.node.remove_child(&gone.node)?;
        }
        for _ in new..old {
            let place = Mounted::within(&self.node)?;
            self.node.insert_before(&place.node, self.node.first_child().as_ref())?;
            self.children.insert(0, place);
        }
        Ok(())
    }

    fn update_attributes(&self, new: &Element, afterwards: &mut Vec<Afterwards>) -> Result<(), JsValue> {
        let element: &web_sys::Element = self.node.unchecked_ref();
        let old = if let Node::Element(old) = &self.view { Some(old) } else { None };
        for (name, _) in
            old.iter().flat_map(|old| &old.attributes).filter(|(name, _)| new.attribute(name).is_none())
        {
            element.remove_attribute(name)?;
        }
        for (name, value) in new
            .attributes
            .iter()
            .filter(|(name, value)| old.and_then(|old| old.attribute(name)) != Some(value))
        {
            match *name {
                // Once a field has been used, its attributes no longer say what it shows.
                "value" if matches!(new.tag, "input" | "textarea") => {
                    set_property(element, name, &value.as_ref().into())?
                }
                "checked" | "selected" => set_property(element, name, &true.into())?,
                // The content security policy forbids the attribute, and allows the property.
                "style" => set_property(element, name, &value.as_ref().into())?,
                _ => element.set_attribute(name, value)?,
            }
            if *name == "aria-current" || (*name == "tabindex" && value == "0") {
                afterwards.push(Afterwards::Reveal(element.clone()));
            }
        }
        Ok(())
    }
}

fn keeps_node(old: &Node, new: &Node) -> bool {
    match (old, new) {
        (Node::Nothing, Node::Nothing) => true,
        (Node::Text(old), Node::Text(new)) => old == new,
        (Node::Picture(old), Node::Picture(new)) => old == new,
        (Node::Element(old), Node::Element(new)) => is_same_element(old, new),
        _ => false,
    }
}

fn is_same_element(old: &Element, new: &Element) -> bool {
    old.tag == new.tag && old.attribute("id") == new.attribute("id")
}

/// Writing a field's own value back to it would move its caret.
fn set_property(element: &web_sys::Element, name: &str, value: &JsValue) -> Result<(), JsValue> {
    if Reflect::get(element, &name.into())? != *value {
        Reflect::set(element, &name.into(), value)?;
    }
    Ok(())
}

impl Afterwards {
    fn run(self) -> Result<(), JsValue> {
        match self {
            Afterwards::Open(dialog) => dialog.show_modal()?,
            Afterwards::Reveal(element) => scrolling::follow(&element),
        }
        Ok(())
    }
}
