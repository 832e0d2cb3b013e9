//! What two players have exchanged by links, and what a link that arrives means for their game.
//!
//! Links to one game are ordered by their revision, and within a revision by their length. A player who changes
//! what has been exchanged, by taking a move back or by ending the game out of turn, starts a new revision. So an
//! old link never undoes a newer one, and two links that cross leave both players with the same game.

use serde::{Deserialize, Serialize};

use super::seats::{GameOptions, Seat, Seats};
use super::tree::GameTree;
use crate::record::{Ending, Game, LinkError, NodeId, find_link, number_after, read_link, write_link};
use crate::rules::{Colour, Move};

const REVISION: &str = "&revision=";
const DRAW_OFFER: &str = "&offer=draw";

#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    /// Only its main line is sent.
    pub game: Game,
    pub revision: u16,
    pub offers_draw: bool,
}

impl GameLink {
    /// Reads a fragment, or the end of a text from a link's fragment on.
    pub fn read(fragment: &str) -> Result<GameLink, LinkError> {
        let revision = number_after(fragment, REVISION).and_then(|number| number.try_into().ok());
        let offers_draw = fragment.contains(DRAW_OFFER);
        Ok(GameLink { game: read_link(fragment)?, revision: revision.unwrap_or(0), offers_draw })
    }

    /// The link within a word of a message, where a sign may follow it.
    pub fn find(word: &str) -> Result<GameLink, LinkError> {
        let start = find_link(word).and_then(|fragment| word.find(fragment)).unwrap_or(0);
        let fragment = &word[start..];
        GameLink::read(fragment).or_else(|_| GameLink::read(find_link(word).unwrap_or(fragment)))
    }

    pub fn plain(game: Game) -> GameLink {
        GameLink { game, revision: 0, offers_draw: false }
    }

    /// A link to the moves that lead to `node`. It has no id, so it opens as a game of its own.
    pub fn to_position(game: &Game, node: NodeId) -> GameLink {
        let mut line = game.line_to(node);
        line.set_ending(line.end(), game.ending(node));
        GameLink::plain(line)
    }

    /// With its `#`.
    pub fn fragment(&self) -> String {
        let revision =
            if self.revision == 0 { String::new() } else { format!("{REVISION}{}", self.revision) };
        format!("#{}{revision}{}", write_link(&self.game), if self.offers_draw { DRAW_OFFER } else { "" })
    }

    pub fn moves(&self) -> Vec<Move> {
        self.game.moves(self.game.end())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending(self.game.end())
    }
}

/// What a link means for the game that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// It goes on from the last link.
    Continues,
    /// The other player has changed what was exchanged.
    TakesBack,
    /// It holds nothing new, or a later link has replaced it.
    Old,
    /// It differs from a game that is played here, so it is a variation.
    Differs,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkState {
    /// The moves of the last link that was sent or taken in.
    pub exchanged: Option<Vec<Move>>,
    /// The game has been ended, or its ending taken back, since that link.
    pub is_ending_unsent: bool,
    pub revision: u16,
    /// It lapses with the next move.
    pub draw: Option<DrawOffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DrawOffer {
    Unsent,
    Sent,
    Received,
}

impl LinkState {
    pub fn after_sending(link: &GameLink) -> LinkState {
        let draw = link.offers_draw.then_some(DrawOffer::Sent);
        LinkState { exchanged: Some(link.moves()), is_ending_unsent: false, revision: link.revision, draw }
    }

    pub fn after_receiving(link: &GameLink) -> LinkState {
        LinkState { draw: link.offers_draw.then_some(DrawOffer::Received), ..LinkState::after_sending(link) }
    }

    /// Where the last link ended.
    pub fn node(&self, game: &Game) -> Option<NodeId> {
        game.find(self.exchanged.as_ref()?)
    }

    pub fn is_up_to_date(&self, game: &Game) -> bool {
        self.node(game) == Some(game.end()) && !self.is_ending_unsent && self.draw != Some(DrawOffer::Unsent)
    }

    pub fn is_one_step_behind(&self, game: &Game) -> bool {
        let Some(node) = self.node(game) else { return false };
        game.parent(game.end()) == Some(node) || (node == game.end() && self.is_ending_unsent)
    }

    /// The revision of a link to the main line as it is now.
    pub fn next_revision(&self, game: &Game, options: GameOptions) -> u16 {
        let Some(exchanged) = &self.exchanged else { return self.revision };
        let moves = game.moves(game.end());
        let is_on_turn = options.seat_to_move(exchanged.len()) != Seat::ByLinks;
        let changes_ending = self.is_ending_unsent && (!is_on_turn || game.ending(game.end()).is_none());
        if moves.starts_with(exchanged) && !changes_ending {
            return self.revision;
        }
        // White takes the odd numbers and Black the even ones, so that two changes that cross are still ordered.
        let is_white = options.seats.you() != Some(Colour::Black);
        let next = self.revision.saturating_add(1);
        if (next % 2 == 1) == is_white { next } else { next.saturating_add(1) }
    }

    pub fn judge(&self, game: &Game, seats: Seats, link: &GameLink) -> Receipt {
        let (moves, played) = (link.moves(), game.moves(game.end()));
        let exchanged = match &self.exchanged {
            Some(exchanged) if !seats.include_computer() => exchanged,
            _ => &played,
        };
        let known_ending = game.find(&moves).and_then(|node| game.ending(node));
        let is_known =
            exchanged.starts_with(&moves) && (link.ending().is_none() || link.ending() == known_ending);
        // An offer may come with no move. One's own, opened again, is no news.
        let is_new_offer =
            link.offers_draw && self.draw.is_none() && moves == played && game.outcome().is_none();
        if link.revision < self.revision || (link.revision == self.revision && is_known && !is_new_offer) {
            Receipt::Old
        } else if moves.starts_with(exchanged) {
            Receipt::Continues
        } else if seats.include(Seat::ByLinks) || (link.revision > self.revision && !seats.include_computer())
        {
            Receipt::TakesBack
        } else {
            Receipt::Differs
        }
    }
}
