//! Opens a link to a game, and continues the saved game that it belongs to.

use crate::live::RoomOptions;
use crate::play::feedback::InputError;
use crate::play::navigation::{Feature, Host};
use crate::play::open_game::{GameLink, OpenGame, Receipt, SharedGame, Turn};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::{Library, find_same_game};
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::PlayedGame;
use crate::play::shared::Shared;
use crate::play::widgets::live::describe_options;
use crate::record::{Cause, Game, GameError, LinkError};
use crate::text::{Label, LiveLabel, LiveSentence, Sentence};

struct Links {
    choices: Shared<Choices>,
    library: Shared<Library>,
    games: OpenGames,
}

pub fn feature(choices: &Shared<Choices>, library: &Shared<Library>, games: &OpenGames) -> Box<dyn Feature> {
    Box::new(Links { choices: choices.clone(), library: library.clone(), games: games.clone() })
}

impl Feature for Links {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if let Request::OpenGameLink(link) = request {
            self.open(link, host);
        }
    }

    fn open_link(&mut self, text: &str, host: &mut Host) -> bool {
        match GameLink::read(text) {
            Ok(link) => self.open(&link, host),
            Err(LinkError::NotAGame) => return false,
            Err(error) => {
                host.close_dialogs();
                host.refuse(Label::CannotOpenLink, Sentence::Cause(Cause::Link(error)));
            }
        }
        true
    }
}

impl Links {
    /// Continues the game that the link belongs to, or else adds it, and plays its last move on the board.
    fn open(&self, link: &GameLink, host: &mut Host) {
        let game = match self.saved_game_of(link) {
            Some(game) => {
                if let Err(error) = receive(&mut game.write(), link, host) {
                    return host.report(InputError::of_limit(error));
                }
                game
            }
            None => {
                let game = OpenGame::from_link(link.clone(), self.choices.read().last_options().seats);
                greet(&game, host);
                self.games.begin(game)
            }
        };
        let (position, now) = (game.read().cursor().position(game.read().game()), host.now());
        host.board_mut().show(position.rules, &position.moves[..position.moves.len().saturating_sub(1)], now);
        host.board_mut().stop_moving();
        host.follow_up(Request::Play(game));
    }

    /// A link with no id belongs only to a game that is just the same.
    fn saved_game_of(&self, link: &GameLink) -> Option<SharedGame> {
        let key = match link.game.id {
            Some(id) => self.library.write().fetch_by_id(|own| own == id),
            None => find_same_game(&self.library.read(), &link.game),
        };
        let basis = |game: &Game| (game.rules(), game.starter);
        self.games.get(key?).filter(|saved| basis(saved.read().game()) == basis(&link.game))
    }
}

fn receive(game: &mut OpenGame, link: &GameLink, host: &mut Host) -> Result<(), GameError> {
    let was_over = game.game().outcome().is_some();
    let receipt = game.receive(link)?;
    if let (false, Some(played)) = (was_over, PlayedGame::of(game)) {
        host.follow_up(Request::GameEnded(played));
    }
    // The page that sent the link may be the one whose computer plays.
    if receipt == Receipt::Continues && matches!(game.turn(), Turn::Computer(_)) {
        game.set_paused(true);
    }
    match receipt {
        Receipt::TakesBack => host.tell(Label::LinkTakesBack),
        Receipt::Differs => host.tell(Label::LinkDiverges),
        Receipt::Old if !game.is_at_end() => host.tell(Label::LinkIsEarlier),
        Receipt::Old | Receipt::Continues => {}
    }
    Ok(())
}

/// A link to a game's first move is an invitation.
fn greet(game: &OpenGame, host: &mut Host) {
    if let (Some(you), Some(_), 1, 0) =
        (game.seats().you(), game.game().id, game.cursor().ply(), game.cursor().first())
    {
        let (ui, options) = (host.ui(), RoomOptions { rules: game.game().rules(), ..RoomOptions::default() });
        let words =
            [ui.say(LiveLabel::FriendInvites), describe_options(&ui, options, None, Some(you))].join(". ");
        host.tell(LiveSentence::Text(words));
    }
}
