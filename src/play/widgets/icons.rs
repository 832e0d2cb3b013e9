use super::element::{Element, element};

#[derive(Clone, Copy)]
pub enum Icon {
    New,
    Undo,
    Redo,
    Attack,
    Help,
    Settings,
    Home,
    People,
    Podium,
    Rising,
    Timer,
    Close,
    Open,
    Learn,
    Puzzle,
    Hint,
    Share,
    Games,
    More,
    Rename,
    Delete,
    Done,
    First,
    Previous,
    Play,
    Pause,
    Next,
    Last,
    Screen,
    Link,
    World,
    Letter,
    Say,
    Draw,
    Resign,
    Tiles,
    Search,
    Clear,
}

impl Icon {
    /// Strokes on a grid of 24.
    fn path(self) -> &'static str {
        match self {
            Icon::New => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 8v8M8 12h8",
            Icon::Podium => "M3 20v-8h6V6h6v9h6v5zM9 12v8M15 15v5",
            Icon::Undo => "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
            Icon::Redo => "m16 5 4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
            Icon::Attack => "M12 4l9.5 16h-19zM12 10.5v4M12 17.2v.1",
            Icon::Help => {
                "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1"
            }
            Icon::Settings => {
                "M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0M10 3h4l.6 2.7 1.6.9 2.6-.8 2 3.4-2 1.9v1.8l2 1.9-2 3.4-2.6-.8-1.6.9L14 21h-4l-.6-2.7-1.6-.9-2.6.8-2-3.4 2-1.9v-1.8l-2-1.9 2-3.4 2.6.8 1.6-.9z"
            }
            Icon::Home => "m3 11 9-8 9 8M5.5 9.5V20h13V9.5",
            Icon::People => {
                "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20a6.5 6 0 0 1 13 0M16 4.6a3.5 3.5 0 0 1 0 6.8M18 14.7c2 1 3.5 2.8 3.5 5.3"
            }
            Icon::Rising => "m3 17 6-6 4 4 8-8M15 7h6v6",
            Icon::Timer => "M4.5 13.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M12 9.5v4l2.5 2M9.5 3h5",
            Icon::Open => "m5 9 7 7 7-7",
            Icon::Share => "M12 15V3.5M8 7l4-4 4 4M5 12v7a1.5 1.5 0 0 0 1.5 1.5h11A1.5 1.5 0 0 0 19 19v-7",
            Icon::Learn => "M2 9.5 12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15",
            Icon::Puzzle => {
                "M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4v-4.5a2.2 2.2 0 1 0 0-3z"
            }
            Icon::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
            Icon::Games => "M3 7a2 2 0 0 1 2-2h4l2.5 3H19a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
            Icon::More => {
                "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
            }
            Icon::Rename => "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Icon::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
            Icon::Done => "m5 13 4.5 4.5L19 7",
            Icon::First => "M7 6v12M17 6l-6 6 6 6",
            Icon::Previous => "m15 6-6 6 6 6",
            Icon::Play => "M8 5.5v13L19 12z",
            Icon::Pause => "M9 6v12M15 6v12",
            Icon::Next => "m9 6 6 6-6 6",
            Icon::Last => "M17 6v12M7 6l6 6-6 6",
            Icon::Screen => "M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",
            Icon::Link => "m9 15 6-6M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
            Icon::World => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
            Icon::Letter => "M3 6h18v12H3zl9 7 9-7",
            Icon::Say => "M4 5h16v11h-9l-4 4v-4H4z",
            Icon::Draw => "M5 9h14M5 15h14",
            Icon::Resign => "M6 21V4h13l-3 4.5L19 13H6",
            Icon::Tiles => "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM16.5 13.5v6M13.5 16.5h6",
            Icon::Search => "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5 20 20",
            Icon::Clear => "M4 4h16v16H4zM9 9l6 6M15 9l-6 6",
            Icon::Close => "m6 6 12 12M18 6 6 18",
        }
    }

    pub fn element(self) -> Element {
        let svg = element("svg").class("icon").set("viewBox", "0 0 24 24").set("aria-hidden", "true");
        svg.child(element("path").set("d", self.path()))
    }
}
