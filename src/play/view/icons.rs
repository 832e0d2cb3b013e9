use crate::play::element::{Element, element};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    New,
    Undo,
    Redo,
    Help,
    Menu,
    Close,
    Open,
}

impl Icon {
    /// Strokes on a grid of 24.
    fn path(self) -> &'static str {
        match self {
            Icon::New => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 8v8M8 12h8",
            Icon::Undo => "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
            Icon::Redo => "m16 5 4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
            Icon::Help => {
                "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1"
            }
            Icon::Menu => "M4 6.5h16M4 12h16M4 17.5h16",
            Icon::Open => "m5 9 7 7 7-7",
            Icon::Close => "m6 6 12 12M18 6 6 18",
        }
    }

    pub fn element(self) -> Element {
        let svg = element("svg").class("icon").set("viewBox", "0 0 24 24").set("aria-hidden", "true");
        svg.child(element("path").set("d", self.path()))
    }
}
