//! All of one tournament: its crosstable, its files, and for a host its corrections.

use serde::{Deserialize, Serialize};

use super::action::ClubAction;
use super::calls::{Call, tournament_path};
use super::page::{Page, Seen, Services, connecting, text};
use super::{pairings, standings, tournament};
use crate::club::TournamentView;
use crate::live::{ClubCode, TournamentId};
use crate::play::action::Action;
use crate::play::navigation::Host;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div};
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, ClubSentence};

#[derive(Serialize, Deserialize)]
pub struct Results {
    id: TournamentId,
    /// When it was last asked for.
    #[serde(skip)]
    asked: Option<f64>,
}

impl Results {
    pub fn new(id: TournamentId) -> Results {
        Results { id, asked: None }
    }
}

fn corrections(view: &TournamentView, ui: &Ui) -> Vec<Element> {
    let round = |round| {
        let games = Vec::from_iter(view.pairings.iter().filter(|pairing| pairing.round == round));
        ui.folded(ClubSentence::Round(round, view.settings.rounds.unwrap_or(view.round)))
            .child(pairings::list(view, &games, true, ui))
    };
    (1..=view.round).map(round).collect()
}

impl Page for Results {
    const NAME: &str = "club-results";

    fn dialog(&self, seen: &Seen, ui: &Ui) -> Dialog {
        let Some(view) = seen.reports.whole.as_ref().filter(|view| view.id == self.id) else {
            return connecting(ui);
        };
        let save = |label: ClubLabel, rest, ending| {
            let save = ClubAction::Save {
                path: tournament_path(&self.id, rest),
                name: format!("trax-{}.{ending}", self.id),
            };
            ui.button("pill", label, Action::message(save))
        };
        let has_games = view.pairings.iter().any(|pairing| pairing.game.is_some());
        let body = div("body")
            .child(ui.note(text(&tournament::describe(&view.settings, ui))))
            .child(standings::podium(view, ui))
            .child(standings::crosstable(view, seen.membership.member.as_ref(), ui))
            .child(
                div("row")
                    .child(has_games.then(|| save(ClubLabel::SaveGames, "/record", "trx")))
                    .child(save(ClubLabel::SaveTable, "/standings.csv", "csv")),
            )
            .child(seen.is_host().then(|| div("corrections").children(corrections(view, ui))));
        Dialog::new(Results::NAME, text(&view.settings.name), body).into_step()
    }

    /// It is asked for again at each report of a change, which holds only the latest round.
    fn tick(&mut self, code: &ClubCode, services: &Services, host: &mut Host) {
        let reported =
            services.reports.read().tournaments.get(&self.id).map_or(0.0, |latest| latest.received);
        if services.membership(code).is_some() && self.asked.is_none_or(|asked| asked < reported) {
            self.asked = Some(host.now());
            Call::get(tournament_path(&self.id, "")).send(&mut services.live.write());
        }
    }
}
