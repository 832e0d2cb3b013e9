//! Hands each action to the screen or the feature that it is for, brings the rest up to date, and collects the effects.

mod board;
mod reload;
mod router;
mod ticks;
mod view;

use self::board::BoardSync;
use self::router::Router;
use crate::board::scene::Scene;
use crate::board::view::BoardView;
use crate::play::action::Action;
use crate::play::calendar::Calendar;
use crate::play::effect::Effect;
use crate::play::environment::Environment;
use crate::play::event::Event;
use crate::play::feedback::Notice;
use crate::play::input::KeyPress;
use crate::play::services::reporter::Reporter;
use crate::play::services::timer::Timer;
use crate::play::widgets::board::board_scene;
use crate::play::widgets::page::Page;
use crate::play::widgets::ui::Ui;
use crate::text::Catalogue;

pub struct App {
    router: Router,
    board: BoardSync,
    reporter: Reporter,
    timer: Timer,
    /// What the tab has stored for its next reload.
    in_tab: String,
    is_awake: bool,
}

impl App {
    pub fn new(environment: &Environment, words: Catalogue, calendar: Calendar) -> App {
        let mut router = Router::new(environment, words, calendar);
        let mut board = BoardSync::default();
        reload::restore(&mut router, environment);
        board.show(&mut router.page, &router.stack);
        router.page.board.stop_moving();
        router.page.board.take_change();
        App {
            router,
            board,
            reporter: Reporter::default(),
            timer: Timer::default(),
            in_tab: String::new(),
            is_awake: false,
        }
    }

    pub fn handle(&mut self, action: Action, now: f64, calendar: Calendar) -> Vec<Effect> {
        self.router.page.now = now;
        self.router.page.calendar = calendar;
        let is_unasked = matches!(action, Action::Event(_));
        let is_arrival = matches!(action, Action::Event(Event::History(_)));
        if action == Action::Event(Event::Timer) {
            self.timer.on_fired();
        }
        self.router.page.follow_ups.push_back(action);
        let front = self.router.stack.id(self.router.stack.front());
        self.route_all();
        // The link in the address is not true of a screen that the player has gone on to.
        if !is_unasked && front != self.router.stack.id(self.router.stack.front()) {
            self.router.history.clear_link();
        }
        self.tick();
        self.save(is_arrival);
        let mut effects = self.router.services.take_effects(now);
        self.report();
        effects.append(&mut self.router.page.effects);
        // On a page that has not been touched, the focus would show the board's cursor, which looks like a hint.
        effects.retain(|effect| !(is_unasked && matches!(effect, Effect::Focus(_) | Effect::ReturnFocus)));
        effects
    }

    /// Makes the changes to the stack that have been asked for, and handles the actions that wait.
    fn route_all(&mut self) {
        self.router.apply_changes();
        while let Some(action) = self.router.page.follow_ups.pop_front() {
            // The press that ends a preview was not aimed at the position underneath, so the board stays locked for it.
            let is_for_board = matches!(action, Action::Board(_));
            if is_for_board {
                self.board.show(&mut self.router.page, &self.router.stack);
            }
            if self.router.interrupt(&action) && !is_for_board {
                self.board.show(&mut self.router.page, &self.router.stack);
            }
            self.router.route(action);
            self.router.apply_changes();
        }
    }

    /// Does whatever is due, and brings the board and the workers up to date.
    fn tick(&mut self) {
        self.router.tick_services();
        self.route_all();
        // A screen that a tick opens gets its own in the next round.
        loop {
            let stack = self.router.stack.version();
            self.router.tick_screens();
            self.route_all();
            if stack == self.router.stack.version() {
                break;
            }
        }
        self.board.show(&mut self.router.page, &self.router.stack);
        self.router.on_shown();
        self.router.direct_workers();
    }

    fn save(&mut self, is_arrival: bool) {
        let Router { page, services, saving, history, .. } = &mut self.router;
        let report = services.games.save(page.now as u64, page.calendar);
        // A link stays in the address until its game moves on.
        if (report.has_saved && !is_arrival) || std::mem::take(&mut page.is_link_secret) {
            history.clear_link();
        }
        if let Some(news) = report.news {
            page.feedback.add_news(Notice { outlasts_dialog: true, ..Notice::plain(vec![news.into()]) });
        }
        page.feedback.end_action(report.is_edited);
        let was_failing = saving.is_failing();
        saving.save(services, page.now);
        if saving.is_failing() != was_failing {
            page.feedback.is_warning_new = !was_failing;
            page.effects.push(Effect::WarnOnLeaving(!was_failing));
        }
        let note = reload::note(&self.router).write();
        if note != self.in_tab {
            self.in_tab.clone_from(&note);
            self.router.page.effects.push(Effect::StoreInTab(note));
        }
    }

    /// Tells the browser and the player what the action has changed.
    fn report(&mut self) {
        let timer = self.timer.set(self.router.due());
        let Router { page, stack, history, .. } = &mut self.router;
        page.effects
            .extend(history.steps_to(stack.depth(), stack.fragment()).into_iter().map(Effect::History));
        self.reporter.report(page, self.board.tells_attacks(), stack.get(stack.front()).own_clock());
        page.effects.extend(timer);
        let is_awake = self.router.keeps_awake();
        if std::mem::replace(&mut self.is_awake, is_awake) != is_awake {
            self.router.page.effects.push(Effect::KeepAwake(is_awake));
        }
    }
}

/// What the browser asks between actions.
impl App {
    pub fn board_view(&self) -> &BoardView {
        &self.router.page.board
    }

    /// Catches up with the clock before a frame is drawn, and tells whether [`Event::Timer`] is due.
    pub fn advance(&mut self, now: f64) -> bool {
        self.router.page.board.follow_view(now);
        self.timer.is_due(now)
    }

    pub fn scene(&self, now: f64) -> Scene {
        let stack = &self.router.stack;
        board_scene(&Ui::new(&self.router.page), stack.get(stack.front()).captions(), now)
    }

    pub fn page(&self) -> Page {
        view::page(&self.router)
    }

    /// The action for a key, or `None` to leave it to the browser.
    pub fn key_action(&self, press: &KeyPress) -> Option<Action> {
        crate::play::input::key_action(&self.router.page, &self.router.stack, press)
    }

    /// The action for text that is pasted or dropped, or `None` to leave it to the field that it lands in.
    pub fn paste_action(&self, text: String, is_in_field: bool) -> Option<Action> {
        crate::play::input::paste_action(self.router.stack.dialog().is_some(), text, is_in_field)
    }
}
