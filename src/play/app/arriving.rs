//! Opens the link in the page's address, or one that was pasted, and continues the game that it belongs to.

use super::{App, Complaint, Notice};
use crate::play::library::GameKey;
use crate::play::session::Session;
use crate::play::words::{Label, Sentence};
use crate::record::{Cause, Game, GameError, LinkError, NodeId, read_link};

/// The page's address.
pub struct Address {
    /// With no parameters and no fragment.
    pub base: String,
    /// The system has a share sheet.
    pub can_share: bool,
    link: Link,
}

/// A link stays in the address until the game moves on, after which a reload must not go back to it.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    None,
    BeingOpened,
    Opened,
}

impl Address {
    pub fn new(base: String, can_share: bool) -> Address {
        Address { base, can_share, link: Link::None }
    }

    /// Whether there was one to leave.
    pub fn leave_link(&mut self) -> bool {
        let was_opened = self.link == Link::Opened;
        if was_opened {
            self.link = Link::None;
        }
        was_opened
    }

    /// An action has been handled.
    pub fn settle(&mut self) {
        if self.link == Link::BeingOpened {
            self.link = Link::Opened;
        }
    }
}

impl App {
    /// The address has this fragment.
    pub(super) fn arrive(&mut self, fragment: &str) {
        let read = read_link(fragment);
        if read == Err(LinkError::NotAGame) {
            return;
        }
        self.address.link = Link::BeingOpened;
        self.set_dialog(None);
        match read {
            Ok(game) => self.open_link(game),
            Err(error) => {
                let reason = Sentence::Cause(Cause::Link(error));
                self.complaint = Some(Complaint::Other(Label::CannotOpenLink, reason));
            }
        }
    }

    /// Continues the game that the link belongs to, or else adds it, and plays its last move on the board.
    pub(super) fn open_link(&mut self, link: Game) {
        let (key, game, node, link_end) = self.continued_by(&link).unwrap_or_else(|| {
            let end = link.end_of_line(NodeId::START);
            (self.key_of(&link), link, end, end)
        });
        let before = game.parent(node).unwrap_or(node);
        self.take_in_hand(key, Session::at(game, before, self.usual.players.between_people()));
        self.table.stop_moving();
        self.session.is_linked = true;
        self.session.link_end = Some(link_end);
        self.session.visit(node);
        self.show();
        if self.session.variation().is_some() {
            self.notify(Notice::Plain(Label::LinkDiverges));
        } else if self.session.place() < self.session.length() {
            self.notify(Notice::Plain(Label::LinkIsEarlier));
        }
    }

    /// Gives where the link ends, and where the latest link does, since an old one may be opened again.
    fn continued_by(&self, link: &Game) -> Option<(Option<GameKey>, Game, NodeId, NodeId)> {
        let entries = self.keeping.library.entries().iter();
        let entry = entries.filter(|_| link.id.is_some()).find(|entry| entry.game.id == link.id)?;
        let session = entry.game.resume(self.usual.players)?;
        let mut game = session.game().clone();
        let is_same = (game.rules(), game.starter) == (link.rules(), link.starter);
        let node = is_same.then(|| add_main_line(&mut game, link).ok())??;
        let is_after = |later, earlier| {
            game.parent(later).is_some_and(|it| earlier == NodeId::START || game.path(it).contains(&earlier))
        };
        let latest = session.link_end.filter(|&end| is_after(end, node)).unwrap_or(node);
        if session.link_end.is_some_and(|end| is_after(node, end)) {
            // If variations lie too deep for that, the reply stays one of them.
            _ = game.promote(node);
        }
        Some((Some(entry.key), game, node, latest))
    }
}

/// Returns the node at which the line ends.
fn add_main_line(game: &mut Game, link: &Game) -> Result<NodeId, GameError> {
    let end = link.end_of_line(NodeId::START);
    let mut node = NodeId::START;
    for chosen in link.moves(end) {
        let known = game.children(node).iter().copied().find(|&child| game.move_to(child) == Some(chosen));
        node = known.map_or_else(|| game.play(node, chosen), Ok)?;
    }
    game.set_ending(node, link.ending(end).or(game.ending(node)));
    Ok(node)
}
