//! Puts the page together from the screens in sight.

use super::router::Router;
use crate::play::navigation::{Layer, Screen, View};
use crate::play::widgets::notices::{Notices, saving_warning};
use crate::play::widgets::page::{Contents, Page, page_root};
use crate::play::widgets::ui::Ui;

pub fn page(router: &Router) -> Page {
    let plain = Ui::new(&router.page);
    let ways = Vec::from_iter(router.features.iter().flat_map(|feature| feature.ways(&plain)));
    let (stack, ui) = (&router.stack, &Ui { ways: &ways, ..plain });
    let front = stack.get(stack.front());
    let View::Panel(mut panel) = front.view(ui) else { panic!("a screen with a board has a panel") };
    if stack.showing() != stack.front()
        && let View::Overlay(overlay) = stack.get(stack.showing()).view(ui)
    {
        panel.apply(ui, overlay);
    }
    let dialog = stack.dialog().and_then(|screen| {
        let View::Dialog(mut dialog) = screen.view(ui) else { return None };
        let under = stack.screens().take(stack.depth()).skip(stack.front());
        dialog.is_over_section = under.map(Screen::layer).any(|layer| matches!(layer, Layer::Section(_)));
        Some((dialog, matches!(screen.layer(), Layer::Section(_)).then(|| screen.section())))
    });
    let contents = Contents { panel: *panel, section: front.section(), dialog, notices: notices(router, ui) };
    Page {
        language: ui.words.language(),
        theme: router.page.theme(),
        tab_note: router.features.iter().find_map(|feature| feature.tab_note(ui)),
        root: page_root(&router.page, contents),
    }
}

fn notices<'a>(router: &'a Router, ui: &Ui) -> Notices<'a> {
    let library = router.services.library.read();
    let warning = || saving_warning(ui, !library.bin().entries().is_empty(), library.is_failing());
    Notices {
        feedback: &router.page.feedback,
        warning: router.saving.is_failing().then(warning),
        waiting: router.features.iter().filter_map(|feature| feature.strip(ui)).collect(),
    }
}
