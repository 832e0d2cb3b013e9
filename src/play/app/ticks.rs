//! What follows every action: time reaches the screens, and the workers get what those need.

use super::router::Router;
use crate::play::action::Action;
use crate::play::event::Event;
use crate::play::open_game::Cursor;
use crate::play::services::engine::Answer;
use crate::play::services::library::SavedGame;
use crate::play::widgets::rows::row_words;
use crate::play::widgets::ui::Ui;

impl Router {
    pub fn tick_services(&mut self) {
        let now = self.page.now;
        self.services.engine.tick(now);
        let overdue = self.services.assets.read().overdue(now);
        self.page.follow_ups.extend(overdue.map(|asset| Action::Event(Event::Fetched(asset, None))));
        let cursor = if self.stack.dialog().is_none() { self.cursor() } else { None };
        if let Some(step) = self.playback.next_step(cursor.as_ref(), now) {
            self.call(self.stack.front(), |screen, host| screen.step(step, host));
        }
    }

    /// Time reaches every screen, whatever lies on top.
    pub fn tick_screens(&mut self) {
        for index in 0..=self.stack.depth() {
            let cover = self.stack.cover(index);
            self.call(index, |screen, host| screen.tick(cover, host));
        }
        self.tell_features(|feature, host| feature.tick(host));
        self.follow_library(false);
        // A hint is no use once a flag has fallen or the game has been changed, and would hide that.
        let position = self.stack.get(self.stack.front()).shown().map(|shown| shown.position);
        if std::mem::replace(&mut self.front_position, position) != self.front_position {
            self.stack.close_overlays();
        }
    }

    pub fn on_shown(&mut self) {
        self.call(self.stack.showing(), |screen, host| screen.on_shown(host));
        self.playback.on_shown(self.cursor().as_ref(), &self.page.board, self.page.now);
        self.page.is_playing_back = self.playback.is_running();
    }

    /// Gives the engine and the archive worker what the screens in sight need of them.
    pub fn direct_workers(&mut self) {
        let (now, user) = (self.page.now, self.engine_user());
        let (ui, engine) = (Ui::new(&self.page), &mut self.services.engine);
        if self.stack.get(self.stack.front()).expects_engine() {
            engine.prepare(now);
        }
        let requests = user.map(|user| self.stack.get(user).requests(engine.capacity(), &ui));
        let in_background =
            || Vec::from_iter(self.features.iter().find_map(|feature| feature.engine_request()));
        engine.work_on(&requests.unwrap_or_else(in_background), now);
        for ((request, depth, lines), user) in engine.lines().filter_map(|lines| Some((lines, user?))) {
            self.stack.screen_mut(user).on_lines(request, depth, lines);
        }
        let query = self.stack.top().query(&ui).or_else(|| self.stack.get(self.stack.front()).query(&ui));
        let (library, words) = (self.services.library.read(), |saved: &SavedGame| row_words(&ui, saved));
        self.services.archives.write().work_on(query, &library, ui.words.language(), &words);
        self.page.engine_delay = user.and(engine.delay());
    }

    pub(super) fn hand_over(&mut self, answer: Answer) {
        if let Some(user) = self.engine_user() {
            return self.stack.screen_mut(user).on_answer(answer);
        }
        let askers = self
            .features
            .iter_mut()
            .filter(|feature| feature.engine_request().as_ref() == Some(&answer.request));
        askers.for_each(|feature| feature.on_engine_answer(&answer));
    }

    /// An overlay comes first, and the screen under it may go on using the engine if the overlay does not.
    fn engine_user(&self) -> Option<usize> {
        let (ui, capacity) = (Ui::new(&self.page), self.services.engine.capacity());
        let has_requests = |index: &usize| !self.stack.get(*index).requests(capacity, &ui).is_empty();
        [self.stack.showing(), self.stack.front()].into_iter().find(has_requests)
    }

    fn cursor(&self) -> Option<Cursor> {
        Some(self.stack.get(self.stack.front()).game()?.1)
    }

    pub fn keeps_awake(&self) -> bool {
        let has_running_clock = self
            .stack
            .get(self.stack.front())
            .own_clock()
            .is_some_and(|clock| clock.deadline().is_some() && !clock.control().is_per_move);
        has_running_clock || self.features.iter().any(|feature| feature.keeps_awake())
    }

    pub fn due(&self) -> Option<f64> {
        let own = [self.playback.due(), self.saving.due(), self.page.result_due(), self.services.due()];
        let of_screens = self.stack.screens().map(|screen| screen.due(self.page.now));
        let of_features = self.features.iter().map(|feature| feature.due());
        own.into_iter().chain(of_screens).chain(of_features).flatten().reduce(f64::min)
    }
}
