//! A game by links.

use super::state::OpenGame;
use crate::play::open_game::cursor::Step;
use crate::play::open_game::links::{DrawOffer, GameLink, LinkState, Receipt};
use crate::play::open_game::seats::{Seat, Seats};
use crate::play::open_game::tree::GameTree;
use crate::record::{Ending, GameError, NodeId};
use crate::rules::Colour;

impl OpenGame {
    /// A game that is new here. Unless it is over, the player who opens the link is to move.
    pub fn from_link(link: GameLink, seats: Seats) -> OpenGame {
        let links = LinkState::after_receiving(&link);
        let mut open = OpenGame::of(link.game, seats.between_people());
        open.play.links = links;
        open.seat_sender();
        open
    }

    pub fn goes_by_links(&self) -> bool {
        self.seats().include(Seat::ByLinks)
    }

    /// Whether the move that leads to `node` is neither part of the game nor of its last link.
    pub fn is_only_tried(&self, node: NodeId) -> bool {
        let last_link = self.play.links.node(&self.game);
        let is_exchanged = last_link.is_some_and(|end| self.game.path(end).contains(&node));
        self.game.variation_start(node).is_some() && !is_exchanged
    }

    /// The other player has yet to be sent the main line's last move, its ending or an offer.
    pub fn is_unsent(&self) -> bool {
        let links = &self.play.links;
        if self.goes_by_links() {
            (self.game.end() != NodeId::START || links.exchanged.is_some())
                && !links.is_up_to_date(&self.game)
        } else {
            links.exchanged.is_some()
                && !self.seats().include_computer()
                && links.is_one_step_behind(&self.game)
        }
    }

    /// The main line ends with a move of the player's own that no link has carried.
    pub fn has_unsent_move(&self) -> bool {
        let (end, links) = (self.game.end(), &self.play.links);
        let is_exchanged =
            links.exchanged.as_ref().is_some_and(|moves| moves.starts_with(&self.game.moves(end)));
        let is_own = self.game.played(end) > 0 && self.seats().of(!self.mover_at_end()) == Seat::Person;
        self.goes_by_links() && is_own && !is_exchanged && self.game.ending(end).is_none()
    }

    /// The position before the player's last move, if taking that back would change what has been exchanged.
    pub fn before_exchanged_move(&self) -> Option<NodeId> {
        if !self.goes_by_links() || self.game.outcome().is_some() || self.is_unsent() {
            return None;
        }
        let plies = self.game.setup_moves()..self.game.number(self.game.end());
        self.game.main_line_at(plies.rev().find(|&ply| self.options().seat_to_move(ply) == Seat::Person)?)
    }

    pub fn offer_draw(&mut self) {
        self.play.links.draw = Some(DrawOffer::Unsent);
        self.step(Step::Visit(self.game.end()));
    }

    /// The link to the main line.
    pub fn link(&self) -> GameLink {
        let links = &self.play.links;
        let offers_draw = matches!(links.draw, Some(DrawOffer::Unsent | DrawOffer::Sent));
        GameLink {
            game: self.game.clone(),
            revision: links.next_revision(&self.game, self.options()),
            offers_draw,
        }
    }

    /// The link has left the page. A first move that is sent invites an answer; a later link may only be for show.
    pub fn mark_sent(&mut self) {
        self.play.links = LinkState::after_sending(&self.link());
        let invites_answer = self.game.number(self.game.end()) == 1 && self.game.setup_moves() == 0;
        if invites_answer && self.is_open_to_friend() {
            self.play.seats = self.seats().with(self.mover_at_end(), Seat::ByLinks);
        }
        self.needs_saving = true;
    }

    /// Takes in a link to this game, and shows its last position.
    pub fn receive(&mut self, link: &GameLink) -> Result<Receipt, GameError> {
        let receipt = self.play.links.judge(&self.game, self.seats(), link);
        let (mut game, mut node) = (self.game.clone(), NodeId::START);
        for chosen in link.moves() {
            node = game.child(node, chosen).map_or_else(|| game.try_move(node, chosen), Ok)?;
        }
        let is_news = matches!(receipt, Receipt::Continues | Receipt::TakesBack);
        if is_news {
            // A draw that this player has not offered is only an offer.
            let is_one_sided = link.ending() == Some(Ending::Agreement)
                && self.goes_by_links()
                && self.play.links.draw != Some(DrawOffer::Sent);
            game.set_end(node)?;
            game.set_ending(node, if is_one_sided { None } else { link.ending() });
            self.play.links = LinkState::after_receiving(link);
            if is_one_sided {
                self.play.links.draw = Some(DrawOffer::Received);
            }
        }
        self.edit(|own| *own = game);
        if is_news {
            self.seat_sender();
        }
        self.step(Step::Visit(node));
        Ok(receipt)
    }

    fn seat_sender(&mut self) {
        if self.is_open_to_friend() && self.game.end() != NodeId::START {
            self.play.seats = self.seats().with(!self.mover_at_end(), Seat::ByLinks);
        }
    }

    fn is_open_to_friend(&self) -> bool {
        self.seats() == self.seats().between_people() && self.game.outcome().is_none()
    }

    pub(super) fn mover_at_end(&self) -> Colour {
        self.options().mover(self.game.number(self.game.end()))
    }
}
