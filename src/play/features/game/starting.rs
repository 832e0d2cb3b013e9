//! The ways in which a new game begins. The old one stays in the library.

use crate::live::{Clock, Score};
use crate::play::navigation::Host;
use crate::play::open_game::{GameOptions, Invitation, LocalMatch, OpenGame, Seat, Seats, SharedGame};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::record::NodeId;
use crate::rules::{Colour, Rules};

#[derive(Clone)]
pub struct Starter {
    pub choices: Shared<Choices>,
    pub games: OpenGames,
}

impl Starter {
    /// These become the player's usual choices.
    pub fn start(&self, options: GameOptions, host: &mut Host) {
        self.choices.write().set_last_options(options);
        play(self.games.begin_new(GameOptions { seats: options.seats.local(), ..options }), host);
    }

    pub fn start_against(&self, opponent: Seat, host: &mut Host) {
        let options = self.choices.read().last_options();
        self.start(GameOptions { seats: options.seats_against(opponent), ..options }, host);
    }

    pub fn play_computer(&self, host: &mut Host) {
        let goes_on = |game: &SharedGame| {
            let game = game.read();
            game.seats().include_computer() && game.seats().you().is_some() && game.game().outcome().is_none()
        };
        let computer = self.choices.read().last_computer();
        match self.games.all().into_iter().find(goes_on) {
            Some(game) => play(game, host),
            None => self.start_against(computer, host),
        }
    }

    pub fn start_match(&self, Invitation { rules, control, .. }: Invitation, host: &mut Host) {
        self.choices.write().last_control = control;
        let local_match = LocalMatch { earlier: Score::default(), clock: control.map(Clock::new) };
        play(self.games.begin(OpenGame::new(self.between_people(rules)).in_match(Some(local_match))), host);
    }

    pub fn start_by_links(&self, rules: Rules, host: &mut Host) {
        let options = GameOptions { rules, ..self.choices.read().last_options() };
        let seats = options.seats.between_people().with(!options.starter, Seat::ByLinks);
        play(self.games.begin(OpenGame::new(GameOptions { seats, ..options })), host);
    }

    /// The same players keep their names and colours. In a match the other one starts, and by links the one here,
    /// since someone has to send the first link.
    pub fn play_again(&self, last: &OpenGame, seats: Seats, host: &mut Host) {
        let options = last.options();
        let local_match = if seats == last.seats() { last.running_match() } else { None };
        let starter = match seats.you() {
            _ if local_match.is_some() => !options.starter,
            Some(you) if seats.include(Seat::ByLinks) => you,
            _ => options.starter,
        };
        let options = GameOptions { starter, seats, ..options };
        if local_match.is_none() && !seats.include(Seat::ByLinks) {
            self.choices.write().set_last_options(options);
        }
        let mut next = OpenGame::new(options).in_match(local_match.map(|it| it.after(last.game())));
        let is_swapped = seats != last.seats() && seats == last.seats().swapped();
        for colour in Colour::ALL {
            let old_colour = if is_swapped { !colour } else { colour };
            let is_same_player = seats.of(colour) == last.seats().of(old_colour);
            let name =
                if is_same_player { &last.game().names[last.game().shown(old_colour) as usize] } else { "" };
            next.edit(|game| name.clone_into(&mut game.names[game.shown(colour) as usize]));
        }
        play(self.games.begin(next), host);
    }

    /// A game that has a result keeps it, and play goes on from `node` in a new one.
    pub fn branch(&self, last: &OpenGame, node: NodeId, seats: Seats, host: &mut Host) {
        let mut branch = last.branched_at(node);
        branch.set_seats(seats.local());
        play(self.games.begin(branch), host);
    }

    fn between_people(&self, rules: Rules) -> GameOptions {
        let mut choices = self.choices.write();
        let options = choices.last_options();
        choices.set_last_options(GameOptions { rules, seats: options.seats.between_people(), ..options });
        choices.last_options()
    }
}

fn play(game: SharedGame, host: &mut Host) {
    host.follow_up(Request::Play(game));
    host.focus_board();
}
