//! All the services, as the app holds them. No feature gets this: `features/mod.rs` hands each the ones that it uses.

use super::archives::Archives;
use super::assets::Assets;
use super::choices::Choices;
use super::engine::Engines;
use super::import::Importer;
use super::library::Library;
use super::live::LiveGames;
use super::open_games::OpenGames;
use super::progress::Progress;
use super::storage::Storage;
use crate::play::calendar::Calendar;
use crate::play::effect::Effect;
use crate::play::environment::Environment;
use crate::play::open_game::{GameOptions, Seat};
use crate::play::shared::Shared;

pub struct Services {
    pub storage: Shared<Storage>,
    pub choices: Shared<Choices>,
    pub progress: Shared<Progress>,
    pub library: Shared<Library>,
    pub games: OpenGames,
    pub importer: Shared<Importer>,
    pub archives: Shared<Archives>,
    pub assets: Shared<Assets>,
    pub live: Shared<LiveGames>,
    pub engine: Engines,
}

impl Services {
    pub fn new(environment: &Environment, calendar: Calendar) -> Services {
        let mut storage = Storage::default();
        storage.set_all(environment.storage.iter().filter(|(key, _)| !Library::owns(key)).cloned().collect());
        let mut library = Library::new(&environment.storage, environment.seed);
        library.expire_bin(calendar);
        let last_level = library
            .games()
            .entries()
            .iter()
            .find_map(|entry| entry.game.players().into_iter().find(|seat| seat.level().is_some()));
        let mut choices = Choices::read(&storage, last_level.unwrap_or(Seat::gentle()));
        if let Some(opponent) = environment.opponent() {
            let options = choices.last_options();
            choices.set_last_options(GameOptions { seats: options.seats_against(opponent), ..options });
        }
        let progress = Shared::new(Progress::read(&storage));
        let (storage, choices, library) = (Shared::new(storage), Shared::new(choices), Shared::new(library));
        Services {
            games: OpenGames::new(library.clone(), choices.clone()),
            live: Shared::new(LiveGames::new(environment, storage.clone())),
            storage,
            choices,
            progress,
            library,
            importer: Shared::default(),
            archives: Shared::default(),
            assets: Shared::default(),
            engine: Engines::new(environment.cores),
        }
    }

    pub fn due(&self) -> Option<f64> {
        let times =
            [self.engine.due(), self.assets.read().due(), self.importer.read().due(), self.live.read().due()];
        times.into_iter().flatten().reduce(f64::min)
    }

    pub fn take_effects(&mut self, now: f64) -> Vec<Effect> {
        let mut effects = self.engine.take_effects();
        effects.extend(self.importer.write().take_effects());
        effects.extend(self.library.write().take_effects());
        effects.extend(self.storage.write().take_effects());
        effects.extend(self.live.write().take_effects(now as u64));
        effects.extend(self.archives.write().take_effects());
        effects
    }
}
