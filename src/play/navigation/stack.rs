//! The open screens. The one at the bottom always has a board, and is never closed.

use super::host::{Change, ScreenId};
use super::screen::{Cover, Host, Layer, Screen};
use crate::play::page_state::PageState;

pub struct Stack {
    entries: Vec<Entry>,
    opened: u32,
}

struct Entry {
    id: ScreenId,
    screen: Box<dyn Screen>,
}

impl Stack {
    /// The name of the first screen, which stays under a game that is started from it.
    pub const HOME: &str = "home";

    pub fn new(home: Box<dyn Screen>) -> Stack {
        Stack { entries: vec![Entry { id: ScreenId(0), screen: home }], opened: 0 }
    }

    /// How many screens lie over the one at the bottom.
    pub fn depth(&self) -> usize {
        self.entries.len() - 1
    }

    /// It changes whenever a screen opens or closes.
    pub fn version(&self) -> (u32, usize) {
        (self.opened, self.entries.len())
    }

    /// From the bottom up.
    pub fn screens(&self) -> impl DoubleEndedIterator<Item = &dyn Screen> {
        self.entries.iter().map(|entry| entry.screen.as_ref())
    }

    pub fn get(&self, index: usize) -> &dyn Screen {
        self.entries[index].screen.as_ref()
    }

    pub fn id(&self, index: usize) -> ScreenId {
        self.entries[index].id
    }

    pub fn top(&self) -> &dyn Screen {
        self.get(self.depth())
    }

    /// The index of the screen that has the board.
    pub fn front(&self) -> usize {
        self.entries.iter().rposition(|entry| entry.screen.layer() == Layer::Board).unwrap_or(0)
    }

    /// The index of the screen whose position is on the board: that one, or an overlay on it.
    pub fn showing(&self) -> usize {
        self.entries.iter().rposition(|entry| !entry.screen.layer().is_dialog()).unwrap_or(0)
    }

    pub fn dialog(&self) -> Option<&dyn Screen> {
        Some(self.top()).filter(|top| top.layer().is_dialog())
    }

    pub fn cover(&self, index: usize) -> Cover {
        let cover_of = |entry: &Entry| match entry.screen.layer() {
            Layer::Board | Layer::Section(_) => Cover::Screen,
            Layer::Overlay => Cover::Overlay,
            Layer::Dialog | Layer::List => Cover::Dialog,
        };
        self.entries[index + 1..].iter().map(cover_of).max().unwrap_or_default()
    }

    /// That of the screen on top. A dialog with none of its own has that of the screen under it.
    pub fn fragment(&self) -> Option<String> {
        let is_named = |screen: &&dyn Screen| matches!(screen.layer(), Layer::Board | Layer::Section(_));
        self.screens().rfind(is_named)?.fragment()
    }

    pub fn screen_mut(&mut self, index: usize) -> &mut dyn Screen {
        self.entries[index].screen.as_mut()
    }

    /// Lends a screen its host.
    pub fn call<T>(
        &mut self,
        index: usize,
        page: &mut PageState,
        changes: &mut Vec<Change<Box<dyn Screen>>>,
        call: impl FnOnce(&mut dyn Screen, &mut Host) -> T,
    ) -> T {
        let entry = &mut self.entries[index];
        call(entry.screen.as_mut(), &mut Host::new(page, changes, Some(entry.id)))
    }

    pub fn apply(&mut self, change: Change<Box<dyn Screen>>) {
        match change {
            Change::Open(screen) => self.open(screen),
            Change::Start(screen) => {
                let keeps_home = self.get(0).name() == Stack::HOME && screen.name() != Stack::HOME;
                self.entries.truncate(usize::from(keeps_home));
                self.push(screen);
            }
            Change::Replace(id, screen) => {
                if let Some(index) = self.index_of(id) {
                    self.entries[index] = self.entry(screen);
                }
            }
            Change::Close(id) => {
                if let Some(index) = self.index_of(id) {
                    self.close_from(index);
                }
            }
            Change::CloseDialogs => self.close_while(|top| top.layer().is_dialog()),
        }
    }

    /// Puts a screen on top as it is.
    pub fn push(&mut self, screen: Box<dyn Screen>) {
        let entry = self.entry(screen);
        self.entries.push(entry);
    }

    /// For a game that a tab starts with: Back then leaves the page, as it did before the page was opened.
    pub fn drop_home(&mut self) {
        if self.depth() > 0 && self.get(0).name() == Stack::HOME && self.get(1).layer() == Layer::Board {
            self.entries.remove(0);
        }
    }

    pub fn close_from(&mut self, index: usize) {
        self.entries.truncate(index.max(1));
    }

    pub fn close_while(&mut self, is_closed: impl Fn(&dyn Screen) -> bool) {
        while self.depth() > 0 && is_closed(self.top()) {
            self.entries.pop();
        }
    }

    pub fn close_overlays(&mut self) {
        self.entries.retain(|entry| entry.screen.layer() != Layer::Overlay);
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if let Some(index) = self.entries.iter().position(|entry| entry.screen.name() == screen.name()) {
            self.close_from(index);
        }
        match screen.layer() {
            Layer::Board | Layer::Overlay => {
                self.close_while(|top| top.layer() == Layer::Dialog);
                self.close_overlays();
            }
            Layer::Section(_) => self.close_while(|top| top.layer().is_dialog()),
            Layer::List => self.close_while(|top| top.layer() == Layer::Dialog),
            Layer::Dialog => {}
        }
        self.push(screen);
    }

    fn entry(&mut self, screen: Box<dyn Screen>) -> Entry {
        self.opened += 1;
        Entry { id: ScreenId(self.opened), screen }
    }

    fn index_of(&self, id: ScreenId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }
}
