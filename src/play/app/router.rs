//! The screens, the features and the services, and which of them an action is for.

use serde_json::Value;

use crate::board::view::{Aim, BoardKey, Input, Pointer};
use crate::play::action::Action;
use crate::play::calendar::Calendar;
use crate::play::effect::{Asset, Effect, HistoryEntry};
use crate::play::environment::Environment;
use crate::play::event::Event;
use crate::play::feedback::{Notice, Undo};
use crate::play::input::{paste, use_move_box};
use crate::play::message::Message;
use crate::play::navigation::{
    Arrival, BoardInput, BrowserHistory, Change, Feature, Host, Layer, Screen, Stack, TypedGames,
};
use crate::play::open_game::{Keeping, Position, Step};
use crate::play::page_state::PageState;
use crate::play::request::{Request, Source};
use crate::play::services::announcer::Prompt;
use crate::play::services::playback::Playback;
use crate::play::services::saving::Saving;
use crate::play::services::set::Services;
use crate::play::widgets::header::Section;
use crate::play::{features, ids};
use crate::record::find_link;
use crate::text::{Catalogue, Label};

pub struct Router {
    pub page: PageState,
    pub stack: Stack,
    pub features: Vec<Box<dyn Feature>>,
    pub services: Services,
    pub saving: Saving,
    pub history: BrowserHistory,
    /// The tab's own screens have come back after a reload, so the link in the address is not opened again.
    pub is_restored: bool,
    pub(super) changes: Vec<Change<Box<dyn Screen>>>,
    pub(super) playback: Playback,
    /// What the screen with the board showed at the last tick, or would have but for an overlay.
    pub(super) front_position: Option<Position>,
}

impl Router {
    pub fn new(environment: &Environment, words: Catalogue, calendar: Calendar) -> Router {
        let services = Services::new(environment, calendar);
        let mut page = PageState::new(environment, words, calendar, services.choices.clone());
        let (mut features, mut changes) = (features::all(&services), Vec::new());
        let home = restore_screen(
            &mut features,
            Stack::HOME,
            &Value::Null,
            &mut Host::new(&mut page, &mut changes, None),
        );
        Router {
            page,
            stack: Stack::new(home.expect("a feature has the first screen")),
            features,
            saving: Saving::new(&services),
            services,
            history: BrowserHistory::default(),
            is_restored: false,
            changes,
            playback: Playback::default(),
            front_position: None,
        }
    }

    /// Ends what the action interrupts: an overlay, the playback, the last error. Tells whether a screen has closed.
    pub fn interrupt(&mut self, action: &Action) -> bool {
        let gives_way = self.stack.top().gives_way_to(action);
        if gives_way {
            self.stack.close_from(self.stack.depth());
            self.update_front();
        }
        let is_decision = match action {
            Action::Board(
                Input::Key(_) | Input::Pointer(Pointer { phase: crate::board::view::Phase::Down, .. }),
            ) => true,
            Action::Board(_) | Action::MoveBox(_) | Action::Event(_) => false,
            Action::Describe | Action::Focus(_) | Action::DismissNotice => false,
            _ => true,
        };
        if is_decision {
            self.page.feedback.drop_old_error();
            self.playback.stop();
        }
        gives_way
    }

    pub fn route(&mut self, action: Action) {
        let front = self.stack.front();
        match action {
            Action::Board(input) => self.use_board(input),
            Action::MoveBox(action) => use_move_box(&mut self.page, self.stack.get(front), action),
            Action::Lay(moves) => {
                self.page.move_box.clear();
                self.call(front, |screen, host| screen.lay(&moves, host));
            }
            Action::Step(step) => self.step(step),
            Action::StartPlayback => {
                self.changes.push(Change::CloseDialogs);
                self.playback.start();
            }
            Action::StopPlayback => self.playback.stop(),
            Action::Describe => self.page.announcer.prompt = Some(Prompt::Describe),
            Action::Request(request) => {
                self.tell_features(|feature, host| feature.on_request(&request, host))
            }
            Action::Message(message) => self.send(&message),
            Action::Close => self.close_top(),
            Action::ShowPlay => self.show_play(),
            Action::OpenLink(text) => _ = self.open_link(&text),
            Action::Paste(text) => self.paste(text),
            Action::RetryEngine => self.services.engine.retry(self.page.now),
            Action::Revert => self.revert(),
            Action::DismissNotice => self.page.feedback.notice = None,
            Action::Focus(id) => self.page.effects.push(Effect::Focus(id)),
            Action::Event(event) => self.route_event(event),
        }
        self.follow_library(false);
    }

    pub(super) fn call<T>(&mut self, index: usize, call: impl FnOnce(&mut dyn Screen, &mut Host) -> T) -> T {
        self.stack.call(index, &mut self.page, &mut self.changes, call)
    }

    pub(super) fn tell_features(&mut self, mut tell: impl FnMut(&mut dyn Feature, &mut Host)) {
        for feature in &mut self.features {
            tell(feature.as_mut(), &mut Host::new(&mut self.page, &mut self.changes, None));
        }
    }

    /// Hands input to the board, and what comes of it to the screen.
    fn use_board(&mut self, input: Input) {
        if let Input::Key(key) = input {
            self.page.announcer.prompt = Some(Prompt::Key(key));
            self.page.effects.push(Effect::Focus(ids::BOARD));
        }
        let front = self.stack.front();
        let is_frozen = self.stack.get(front).shown().is_some_and(|shown| shown.input == BoardInput::Frozen);
        let only_moves_view = matches!(input, Input::Resize(_) | Input::Fit);
        if (is_frozen && !only_moves_view) || self.call(front, |screen, host| screen.take_input(input, host))
        {
            return;
        }
        let board = &mut self.page.board;
        let laid = board.handle(input, self.page.now);
        let is_by_keys =
            matches!(input, Input::Key(key) if !matches!(key, BoardKey::Wake | BoardKey::Cancel));
        self.page.uses_keyboard |= is_by_keys;
        if let Some(chosen) = laid {
            self.page.follow_ups.push_back(Action::Lay(vec![chosen]));
        } else if let Some(chosen) = board.refusal().and(board.aim()).and_then(Aim::chosen) {
            self.call(front, |screen, host| screen.on_refused(chosen, host));
        }
    }

    fn step(&mut self, step: Step) {
        match step {
            Step::Undo => self.page.announcer.prompt = Some(Prompt::Step(Label::Undone)),
            Step::Redo => self.page.announcer.prompt = Some(Prompt::Step(Label::Redone)),
            _ => {}
        }
        // An overlay that has not given way to a step takes it.
        let is_overlay = self.stack.top().layer() == Layer::Overlay;
        let stepped = if is_overlay { self.stack.showing() } else { self.stack.front() };
        self.call(stepped, |screen, host| screen.step(step, host));
    }

    fn send(&mut self, message: &Message) {
        let (front, top) = (self.stack.front(), self.stack.depth());
        for index in front..=top {
            if index == top || !self.stack.get(index).layer().is_dialog() {
                self.call(index, |screen, host| screen.update(message, host));
            }
        }
        self.tell_features(|feature, host| feature.update(message, host));
    }

    fn close_top(&mut self) {
        let was_dialog = self.stack.dialog().is_some();
        self.changes.push(Change::Close(self.stack.id(self.stack.depth())));
        self.apply_changes();
        // A dialog gives the focus back by itself.
        if !was_dialog && self.stack.dialog().is_none() {
            self.page.effects.push(Effect::ReturnFocus);
        }
    }

    fn show_play(&mut self) {
        let is_play = |index: &usize| {
            let screen = self.stack.get(*index);
            !screen.layer().is_dialog() && screen.section() == Section::Play
        };
        match (0..=self.stack.depth()).rfind(is_play).unwrap_or(0) {
            top if top == self.stack.depth() => self.page.follow_ups.push_back(Request::Home.into()),
            kept => self.changes.push(Change::Close(self.stack.id(kept + 1))),
        }
        self.page.effects.push(Effect::Focus(ids::BOARD));
    }

    /// Tells whether a feature has taken it.
    fn open_link(&mut self, text: &str) -> bool {
        let mut is_taken = false;
        self.tell_features(|feature, host| is_taken = is_taken || feature.open_link(text, host));
        is_taken
    }

    fn paste(&mut self, text: String) {
        // A saved game may quote a link in a comment. The import finds the links to games by itself.
        let is_link = !text.trim().contains('\n') && find_link(&text).is_none();
        if is_link && self.open_link(&text) {
            return;
        }
        if paste(&mut self.page, self.stack.get(self.stack.front()), &text) {
            self.changes.push(Change::CloseDialogs);
        } else {
            self.page.follow_ups.push_back(Request::ReadText(Source::Paste, text).into());
        }
    }

    fn revert(&mut self) {
        match self.page.feedback.notice.take().and_then(|notice| notice.undo) {
            Some(Undo::Edit(game, before)) => {
                let mut game = game.write();
                let (key, keeping) = (game.key, game.keeping);
                *game = *before;
                game.key = key;
                game.keeping = keeping;
                game.mark_edited();
            }
            Some(Undo::Message(message)) => self.send(&message),
            None => {}
        }
    }

    fn route_event(&mut self, event: Event) {
        let now = self.page.now;
        match &event {
            Event::Preferences(preferences) => {
                self.page.browser.preferences = *preferences;
                self.page.board.reduced_motion = preferences.reduced_motion;
            }
            Event::History(entry) => self.on_history(entry.clone()),
            Event::Engine(worker, event) => {
                if let Some(answer) = self.services.engine.on_event(*worker, event.clone(), now) {
                    self.hand_over(answer);
                }
            }
            Event::Fetched(Asset::Exercises(kind), text) => {
                self.services.assets.write().on_fetched(*kind, text.as_deref())
            }
            Event::Storage(event) => {
                self.saving.on_event(&self.services, event.clone(), self.page.calendar);
                self.follow_library(true);
            }
            Event::Resumed => self.services.engine.resume(now),
            _ => {}
        }
        self.tell_features(|feature, host| feature.on_event(&event, host));
    }

    fn on_history(&mut self, entry: HistoryEntry) {
        let fragment = entry.fragment.clone();
        match self.history.on_entry(entry) {
            Arrival::Reload if self.is_restored => {}
            Arrival::Link | Arrival::Reload => _ = self.open_link(&fragment),
            Arrival::Depth(depth) if depth < self.stack.depth() => {
                self.history.clear_link();
                self.changes.push(Change::Close(self.stack.id(depth + 1)));
            }
            Arrival::Depth(_) | Arrival::Expected => {}
        }
    }

    pub(super) fn follow_library(&mut self, is_from_elsewhere: bool) {
        let report = self.services.games.follow_library(is_from_elsewhere);
        if report.is_edited && is_from_elsewhere {
            self.page.feedback.notice.take_if(|notice| matches!(notice.undo, Some(Undo::Edit(..))));
        }
        if let Some(news) = report.news {
            self.page.feedback.add_news(Notice::plain(vec![news.into()]));
        }
    }

    pub fn apply_changes(&mut self) {
        let ids = |stack: &Stack| (stack.id(stack.front()), stack.dialog().map(|_| stack.id(stack.depth())));
        let (front, dialog) = ids(&self.stack);
        for change in std::mem::take(&mut self.changes) {
            self.stack.apply(change);
        }
        if ids(&self.stack).0 != front {
            self.page.feedback.on_board_changed();
            self.page.board.handle(Input::Key(BoardKey::Cancel), self.page.now);
            self.page.move_box.clear();
        }
        // The notice that can put it back stays.
        self.close_deleted_game();
        if ids(&self.stack).1 != dialog {
            self.page.feedback.on_dialog_changed();
        }
        self.update_front();
    }

    /// Under the list of games it stays, since the deletion can be undone there.
    fn close_deleted_game(&mut self) {
        let is_deleted = |screen: &dyn Screen| {
            screen.game().is_some_and(|(game, _)| game.read().keeping == Keeping::Deleted)
        };
        loop {
            let front = self.stack.front();
            let is_hidden =
                self.stack.screens().skip(front).any(|screen| matches!(screen.layer(), Layer::Section(_)));
            if is_hidden || !is_deleted(self.stack.get(front)) {
                return;
            }
            if front > 0 {
                self.stack.close_from(front);
            } else if let Some(home) = self.restore(Stack::HOME, &Value::Null) {
                self.stack.apply(Change::Start(home));
            }
        }
    }

    fn update_front(&mut self) {
        let screen = self.stack.get(self.stack.front());
        let is_play =
            |screen: &&dyn Screen| screen.layer() == Layer::Board && screen.section() == Section::Play;
        let front = &mut self.page.front;
        front.game = screen.game().filter(|(game, _)| game.read().keeping != Keeping::OnServer);
        front.is_review = screen.typed_games() == TypedGames::Tried;
        front.is_home = screen.name() == Stack::HOME;
        front.has_dialog = self.stack.dialog().is_some();
        front.has_game_below =
            self.stack.screens().rfind(is_play).is_some_and(|screen| screen.name() != Stack::HOME);
    }

    pub fn restore(&mut self, name: &str, state: &Value) -> Option<Box<dyn Screen>> {
        restore_screen(
            &mut self.features,
            name,
            state,
            &mut Host::new(&mut self.page, &mut self.changes, None),
        )
    }
}

fn restore_screen(
    features: &mut [Box<dyn Feature>],
    name: &str,
    state: &Value,
    host: &mut Host,
) -> Option<Box<dyn Screen>> {
    features.iter_mut().find_map(|feature| feature.restore(name, state, host))
}
