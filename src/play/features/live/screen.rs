//! The screen of a live game. Its open game follows the server's state, with the player's unconfirmed move.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::action::ScreenAction;
use super::dialogs::{MoreDialog, PhrasesDialog};
use super::seats::LiveSeats;
use super::view::{LiveView, panel};
use crate::board::scene::Marks;
use crate::live::{ClientMessage, Clock, Connection, Follower, Phase, RefusalCode, RoomId};
use crate::play::effect::Effect;
use crate::play::feedback::InputError;
use crate::play::ids;
use crate::play::message::Message;
use crate::play::navigation::{AttackMarks, BoardInput, Cover, Host, Layer, Screen, Shown, View, state_of};
use crate::play::open_game::{Cursor, GameTree, Keeping, OpenGame, Seat, Seats, SharedGame, Step, Turn};
use crate::play::request::Request;
use crate::play::services::live::LiveLink;
use crate::play::services::sounds::Signal;
use crate::play::shared::Shared;
use crate::play::widgets::clock::next_change;
use crate::play::widgets::ui::Ui;
use crate::record::{Game, Notation};
use crate::rules::{Colour, Move, Rules};
use crate::text::{Label, LiveLabel, LiveSentence, Sentence};

pub struct LiveScreen {
    id: RoomId,
    game: SharedGame,
    /// After a reload: the number of moves that were shown, until the server has sent that many.
    wanted_ply: Option<usize>,
    asks_to_resign: bool,
    /// To be played once the opponent has moved: as it is written after so many moves, which is before theirs.
    queued: Option<(usize, Notation)>,
    seats: LiveSeats,
}

#[derive(Serialize, Deserialize)]
pub struct SavedScreen {
    id: RoomId,
    ply: Option<usize>,
    queued: Option<(usize, String)>,
}

impl LiveScreen {
    pub const NAME: &str = "live";

    pub fn new(id: RoomId, seats: LiveSeats) -> LiveScreen {
        LiveScreen::resumed(SavedScreen { id, ply: None, queued: None }, seats)
    }

    pub fn resumed(SavedScreen { id, ply: wanted_ply, queued }: SavedScreen, seats: LiveSeats) -> LiveScreen {
        let queued = queued.and_then(|(ply, text)| Some((ply, text.parse().ok()?)));
        let game = Shared::new(on_server(Game::new(Rules::default()), None));
        let mut screen = LiveScreen { id, game, wanted_ply, asks_to_resign: false, queued, seats };
        screen.follow_server();
        screen
    }

    /// A new move brings a player back from an earlier position, since their clock may be running. A watcher stays.
    fn follow_server(&mut self) {
        let live = self.seats.live.read();
        let Some(client) = live.get(&self.id).map(|game| &game.client) else { return };
        let Some(state) = client.state() else { return };
        let seat = if state.phase() == Phase::Playing && client.connection() != Connection::Gone {
            client.you()
        } else {
            None
        };
        let mut open = self.game.write();
        let (record, end) = (open.game(), open.game().end());
        let has_same_moves = record.rules() == state.options.rules && record.moves(end) == client.moves();
        if !has_same_moves || record.ending(end) != state.ending() || open.seats().you() != seat {
            let mut record = state.game_of(client.moves());
            record.set_ending(record.end(), state.ending());
            let stays = !open.is_at_end() && (client.you().is_none() || has_same_moves);
            let earlier = stays.then(|| open.cursor().clone());
            *open = on_server(record, seat);
            earlier.inspect(|cursor| open.set_cursor(cursor));
        }
        if let Some(node) = self.wanted_ply.take().and_then(|ply| open.game().main_line_at(ply)) {
            open.step(Step::Visit(node));
        }
        self.asks_to_resign &= state.phase() == Phase::Playing;
    }

    /// During the opponent's turn, with a clock that runs.
    fn can_queue(&self) -> bool {
        let is_waiting = self.with_client(|client| {
            let (state, you) = (client.state()?, client.you()?);
            let is_running = state.clock?.deadline().is_some() && !state.options.is_over_days;
            Some(is_running && Colour::to_move_after(client.moves().len()) != you)
        });
        is_waiting == Some(true)
            && self.seats.choices.read().settings.queues_move
            && self.game.read().is_at_end()
    }

    fn queued_move(&self) -> Option<Move> {
        let ((ply, notation), open) = (self.queued?, self.game.read());
        notation.resolve(&open.game().board(open.game().main_line_at(ply)?)).ok()
    }

    fn play_queued_move(&mut self, host: &mut Host) {
        let (Some((ply, _)), Some(played)) =
            (self.queued, self.with_client(|client| Some(client.moves().len())))
        else {
            return;
        };
        let is_playing = self.with_client(|client| client.state()?.to_move()).is_some();
        if played == ply && is_playing {
            return;
        }
        let chosen = self.queued_move();
        self.queued = None;
        if played == ply + 1 && is_playing {
            let mut board = self.game.read().game().board(self.game.read().game().end());
            match chosen.filter(|&chosen| board.play(chosen).is_ok()) {
                Some(chosen) => self.lay(&[chosen], host),
                None => host.tell(LiveLabel::QueuedMoveDropped),
            }
            self.follow_server();
        }
    }

    /// The game stays in the library, unfinished.
    fn put_away(&self, host: &mut Host) {
        if let Some((state, you)) = self.with_client(|client| Some((client.state()?.clone(), client.you()?)))
        {
            self.seats.save(&state, you, host);
        }
        self.leave_with(ClientMessage::PutAway, host);
        host.tell(LiveLabel::IsPutAway);
    }

    fn leave_with(&self, message: ClientMessage, host: &mut Host) {
        self.seats.live.write().send(&self.id, message);
        host.close();
    }

    fn with_client<T>(&self, read: impl FnOnce(&Follower) -> Option<T>) -> Option<T> {
        read(&self.seats.live.read().get(&self.id)?.client)
    }

    /// The invitation needs its code, and whoever waits in the lobby is told of others who do.
    fn ask_while_waiting(&self, address: &str) {
        let mut live = self.seats.live.write();
        let waiting = live
            .get(&self.id)
            .filter(|game| game.client.you().is_some() && game.phase() == Some(Phase::Waiting));
        match waiting.and_then(|game| game.client.state()).map(|state| state.options.is_listed) {
            Some(true) => live.lobby.is_in_sight = true,
            Some(false) => live.wanted_code = Some(LiveLink::invitation(address, &self.id)),
            None => {}
        }
    }
}

/// `you` is the seat in which a person here can move.
fn on_server(record: Game, you: Option<Colour>) -> OpenGame {
    let online = Seats { white: Seat::Online, black: Seat::Online, ..Seats::default() };
    let mut open = OpenGame::of(record, you.map_or(online, |you| online.with(you, Seat::Person)));
    open.keeping = Keeping::OnServer;
    open
}

impl Screen for LiveScreen {
    fn name(&self) -> &'static str {
        LiveScreen::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn view(&self, ui: &Ui) -> View {
        let (live, choices) = (self.seats.live.read(), self.seats.choices.read());
        let view = LiveView {
            id: &self.id,
            open: &self.game,
            live: &live,
            choices: &choices,
            asks_to_resign: self.asks_to_resign,
            has_queued_move: self.queued.is_some(),
        };
        View::Panel(Box::new(panel(&view, ui)))
    }

    fn state(&self) -> Option<Value> {
        let open = self.game.read();
        state_of(SavedScreen {
            id: self.id.clone(),
            ply: self.wanted_ply.or((!open.is_at_end()).then(|| open.cursor().ply())),
            queued: self.queued.map(|(ply, notation)| (ply, notation.to_string())),
        })
    }

    fn fragment(&self) -> Option<String> {
        Some(LiveLink::fragment(&self.id))
    }

    /// The invitation says whether the player may see attack marks.
    fn shown(&self) -> Option<Shown> {
        let open = self.game.read();
        let has_marks =
            self.with_client(|client| Some(client.state()?.options.attacks[client.you()? as usize]));
        Some(Shown {
            input: if open.turn() == Turn::Person || self.can_queue() {
                BoardInput::Open
            } else {
                BoardInput::Locked
            },
            marks: Marks {
                preview: if open.is_at_end() { self.queued_move() } else { None },
                ..Marks::default()
            },
            attacks: if has_marks == Some(true) { AttackMarks::Always } else { AttackMarks::Forbidden },
            you: self.with_client(|client| client.you().or(client.state()?.empty_seat())),
            ..Shown::of(open.cursor().position(open.game()))
        })
    }

    fn game(&self) -> Option<(SharedGame, Cursor)> {
        Some((self.game.clone(), self.game.read().cursor().clone()))
    }

    fn captions(&self) -> Option<[Sentence; 2]> {
        if self.with_client(|client| client.state()?.outcome).is_some() {
            return None;
        }
        Some(if self.game.read().turn() == Turn::Person {
            [Sentence::LayFirstTile(Colour::White), Label::PickEither.into()]
        } else {
            [Sentence::ToMove(Colour::White), LiveSentence::Text(String::new()).into()]
        })
    }

    fn refuses_moves(&self, _: &Ui) -> Option<InputError> {
        let refusal = InputError::new(Label::NotAllowed, LiveSentence::Refusal(RefusalCode::NotYourTurn));
        (self.game.read().turn() != Turn::Person && !self.can_queue()).then_some(refusal)
    }

    /// On the player's turn, an arrow is meant for the board.
    fn steps_by_arrows(&self) -> bool {
        self.game.read().turn() != Turn::Person
    }

    fn own_clock(&self) -> Option<Clock> {
        self.with_client(|client| if client.is_your_turn() { client.state()?.clock } else { None })
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        let Some(&action) = message.get() else { return };
        self.asks_to_resign = action == ScreenAction::AskToResign;
        match action {
            ScreenAction::AskToResign => host.emit(Effect::Focus(ids::RETURN)),
            ScreenAction::Return => {
                self.game.write().step(Step::Last);
                host.focus_board();
            }
            ScreenAction::CallOff => self.leave_with(ClientMessage::Cancel, host),
            ScreenAction::DeclineChallenge => self.leave_with(ClientMessage::Decline, host),
            ScreenAction::PutAway => self.put_away(host),
            ScreenAction::CancelQueuedMove => self.queued = None,
            ScreenAction::Review(tab) => {
                if let Some(game) = self.seats.open_for_review(&self.id) {
                    let end = game.read().game().end();
                    host.follow_up(Request::ReviewGame(game, end, tab));
                }
            }
            ScreenAction::Say => host.open(Box::new(PhrasesDialog(self.id.clone()))),
            ScreenAction::More => {
                host.open(Box::new(MoreDialog { id: self.id.clone(), live: self.seats.live.clone() }))
            }
        }
    }

    /// A move is taken back only by asking the opponent.
    fn step(&mut self, step: Step, _: &mut Host) {
        if !matches!(step, Step::Undo | Step::Redo) {
            self.game.write().step(step);
        }
    }

    fn lay(&mut self, moves: &[Move], host: &mut Host) {
        if let (&[chosen], true) = (moves, self.can_queue()) {
            self.queued =
                Some((host.board().board().move_count(), Notation::of(chosen, host.board().board())));
            return host.cancel_aim();
        }
        let mut live = self.seats.live.write();
        if let (&[chosen], Turn::Person, Some(game)) =
            (moves, self.game.read().turn(), live.get_mut(&self.id))
        {
            game.client.play(chosen);
            live.store(&self.id);
        }
    }

    fn tick(&mut self, cover: Cover, host: &mut Host) {
        let is_shown = cover != Cover::Screen;
        if is_shown && let Some(next) = self.with_client(|client| client.state()?.next.clone()) {
            if self.with_client(|client| Some(client.state()?.phase())) == Some(Phase::Waiting) {
                host.sound(Signal::Call);
            }
            *self = LiveScreen::new(next, self.seats.clone());
            host.clear_notice();
        }
        self.seats.live.write().hold(&self.id, is_shown);
        self.follow_server();
        self.play_queued_move(host);
        if is_shown {
            self.ask_while_waiting(&host.ui().browser.address);
        }
    }

    fn due(&self, now: f64) -> Option<f64> {
        self.with_client(|client| next_change(client.state()?.clock?, now as u64)).map(|time| time as f64)
    }
}
