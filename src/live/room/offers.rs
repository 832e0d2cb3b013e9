//! Offers of a draw, a takeback or a rematch.

use super::state::Room;
use crate::live::clock::Clock;
use crate::live::refusal::{Refusal, RefusalCode};
use crate::live::state::{Offer, OfferKind, Phase};
use crate::rules::Colour;

fn bad_offer(message: &str) -> Refusal {
    RefusalCode::BadOffer.because(message)
}

impl Room {
    pub(super) fn offer(&mut self, offer: Offer) -> Result<(), Refusal> {
        self.require(if offer.kind == OfferKind::Rematch { Phase::Over } else { Phase::Playing })?;
        if offer.kind == OfferKind::Takeback && self.state.ply_after_takeback(offer.by).is_none() {
            return Err(bad_offer("you have no move to take back"));
        }
        if self.state.declined.contains(&offer) {
            return Err(bad_offer("that offer has been declined, and no move has been made since"));
        }
        // Two offers could otherwise replace each other for ever.
        self.state.declined.extend(self.state.offer.replace(offer));
        Ok(())
    }

    pub(super) fn decline(&mut self) -> Result<(), Refusal> {
        let offer = self.state.offer.take().ok_or_else(|| bad_offer("there is no offer"))?;
        self.state.declined.push(offer);
        Ok(())
    }

    /// Whoever has left a finished game may come back, and offer a rematch again.
    pub(super) fn withdraw(&mut self, seat: Colour) -> Result<(), Refusal> {
        let offer = self
            .state
            .offer
            .take_if(|offer| offer.by == seat)
            .ok_or_else(|| bad_offer("you have made no offer"))?;
        self.state.declined.extend((offer.kind != OfferKind::Rematch).then_some(offer));
        Ok(())
    }

    pub(super) fn take_back(&mut self, colour: Colour, now: u64) {
        let kept = self.state.ply_after_takeback(colour).unwrap_or_default();
        let then = self.notes.clocks.split_off(&kept).remove(&kept);
        if let Some(clock) = &mut self.state.clock {
            *clock = match then {
                Some(left) => Clock::stopped(clock.control(), left),
                None if kept == self.state.options.setup_moves => Clock::new(clock.control()),
                // The game was stored with no history of its clocks.
                None => Clock::stopped(clock.control(), clock.both_left(now)),
            };
        }
        self.state.offer = None;
        self.state.moves.truncate(kept);
        self.start_turn(now);
    }
}
