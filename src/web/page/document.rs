//! Shows a [`Page`]: its elements, language, theme and title.

use wasm_bindgen::JsValue;

use super::dom::Mounted;
use crate::play::widgets::element::Trigger;
use crate::play::{Action, Page};
use crate::web::platform::globals::document;

pub struct PageDocument {
    mounted: Mounted,
    /// The title in `index.html`, which a host may have changed.
    site_title: String,
    /// The language, the theme and the title as they were last written. They are not read back, because a browser
    /// that translates the page has put its own there.
    written: Option<[String; 3]>,
}

impl PageDocument {
    pub fn within(body: &web_sys::Node) -> Result<PageDocument, JsValue> {
        Ok(PageDocument { mounted: Mounted::within(body)?, site_title: document().title(), written: None })
    }

    pub fn show(&mut self, page: Page) -> Result<(), JsValue> {
        let title = Vec::from_iter(page.tab_note.into_iter().chain([self.site_title.clone()])).join(" · ");
        let wanted = [page.language.tag().to_owned(), page.theme.name().to_owned(), title];
        if self.written.as_ref() != Some(&wanted) {
            let [language, theme, title] = &wanted;
            let html = document().document_element().ok_or("the page has a root")?;
            if self.written.as_ref().is_none_or(|[written, ..]| written != language) {
                html.set_attribute("lang", language)?;
            }
            html.set_attribute("data-theme", theme)?;
            document().set_title(title);
            self.written = Some(wanted);
        }
        self.mounted.show(page.root)
    }

    pub fn action(&self, target: &web_sys::Node, trigger: Trigger) -> Option<Action> {
        self.mounted.action(target, trigger)
    }
}
