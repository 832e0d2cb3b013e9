//! Stores whatever an action has changed, and follows what other tabs store.

use super::choices::Choices;
use super::library::Library;
use super::live::Identity;
use super::progress::Progress;
use super::set::Services;
use crate::play::calendar::Calendar;
use crate::play::event::StorageEvent;

/// Milliseconds between attempts to save while the storage is full or blocked.
const RETRY_DELAY: f64 = 3_000.0;

pub struct Saving {
    /// As they were last stored. Only the fields that differ are written, so no other tab's change is undone.
    choices: Choices,
    progress: Progress,
    /// While something cannot be saved: when it is tried again.
    retry_at: Option<f64>,
}

impl Saving {
    pub fn new(services: &Services) -> Saving {
        Saving {
            choices: services.choices.read().clone(),
            progress: services.progress.read().clone(),
            retry_at: None,
        }
    }

    pub fn is_failing(&self) -> bool {
        self.retry_at.is_some()
    }

    pub fn due(&self) -> Option<f64> {
        self.retry_at
    }

    pub fn save(&mut self, services: &Services, now: f64) {
        let (choices, progress, mut storage) =
            (services.choices.read(), services.progress.read(), services.storage.write());
        if *choices != self.choices {
            choices.write(&self.choices, &mut storage);
            self.choices = choices.clone();
        }
        if *progress != self.progress {
            progress.write(&self.progress, &mut storage);
            self.progress = progress.clone();
        }
        let is_failing = services.library.read().is_failing()
            || storage.cannot_save(Progress::FORMAT)
            || storage.cannot_save(Identity::FORMAT)
            || storage.cannot_save_texts();
        if self.retry_at.take_if(|due| *due <= now).is_some() {
            services.library.write().retry();
            storage.retry();
        }
        self.retry_at = is_failing.then(|| self.retry_at.unwrap_or(now + RETRY_DELAY));
    }

    pub fn on_event(&mut self, services: &Services, event: StorageEvent, calendar: Calendar) {
        let open = services.games.keys();
        match event {
            StorageEvent::Changed { key, text } if Library::owns(&key) => {
                services.library.write().on_change(&key, text, &open, calendar)
            }
            StorageEvent::Changed { key, text } => {
                services.storage.write().set(key, text);
                self.read_again(services);
            }
            StorageEvent::Reloaded(mut entries) => {
                services.library.write().on_reloaded(&entries, &open, calendar);
                entries.retain(|(key, _)| !Library::owns(key));
                services.storage.write().set_all(entries);
                self.read_again(services);
            }
            StorageEvent::Stored(written) => services.storage.write().on_stored(written),
            StorageEvent::Swapped(failures) => services.library.write().on_swapped(failures, &open, calendar),
            StorageEvent::Persistence(is_persistent) => {
                services.library.write().is_persistent = Some(is_persistent)
            }
        }
    }

    /// The settings stay each tab's own, but for the player's name.
    fn read_again(&mut self, services: &Services) {
        services.live.write().read();
        self.progress = Progress::read(&services.storage.read());
        *services.progress.write() = self.progress.clone();
        self.choices.name = Choices::read(&services.storage.read(), self.choices.last_computer()).name;
        services.choices.write().name.clone_from(&self.choices.name);
    }
}
