//! What a tab keeps of its screens, and opening them again.

use super::router::Router;
use crate::play::effect::Effect;
use crate::play::environment::Environment;
use crate::play::feedback::Notice;
use crate::play::navigation::{SavedScreen, Screen, Stack, TabNote};
use crate::play::open_game::Keeping;
use crate::play::request::Request;
use crate::play::services::saving::Saving;
use crate::play::services::set::Services;
use crate::record::import::read_own;
use crate::text::Label;

pub fn note(router: &Router) -> TabNote {
    let saved =
        |screen: &dyn Screen| Some(SavedScreen { name: screen.name().to_owned(), state: screen.state()? });
    let played = router
        .stack
        .screens()
        .filter_map(Screen::game)
        .find(|(game, _)| game.read().keeping == Keeping::Saved);
    let memories = router.features.iter().filter_map(|feature| feature.memory());
    TabNote {
        game: played.map(|(game, _)| game.read().key),
        viewed: None,
        screens: router.stack.screens().filter_map(saved).collect(),
        games: router.services.games.for_tab(router.page.now as u64),
        memory: memories.map(|(name, memory)| (name.to_owned(), memory)).collect(),
        keyboard: router.page.uses_keyboard,
        seats: Some(router.services.choices.read().last_options().seats),
    }
}

/// Brings back this tab's screens, or in a new tab the game that was used last.
pub fn restore(router: &mut Router, environment: &Environment) {
    let note = environment.tab.as_deref().and_then(TabNote::read);
    let latest = router.services.library.read().games().entries().first().map(|entry| entry.key);
    let note = note.unwrap_or(TabNote { game: latest, ..TabNote::default() });
    router.page.uses_keyboard = note.keyboard;
    for game in &note.games {
        router.services.games.restore(game);
    }
    for (name, memory) in &note.memory {
        router.features.iter_mut().for_each(|feature| feature.recall(name, memory));
    }
    match environment.history_depth {
        Some(depth) if !note.screens.is_empty() => restore_screens(router, &note.screens, depth),
        _ => open_game(router, &note),
    }
    if let (true, Some(seats)) = (router.is_restored, note.seats) {
        router.services.choices.write().set_last_seats(seats);
        router.saving = Saving::new(&router.services);
    }
    seat_opponent(router, environment);
}

fn restore_screens(router: &mut Router, screens: &[SavedScreen], depth: usize) {
    for SavedScreen { name, state } in
        screens.iter().take(depth + 1).filter(|screen| screen.name != Stack::HOME)
    {
        if let Some(screen) = router.restore(name, state) {
            router.stack.push(screen);
            router.apply_changes();
        }
    }
    if screens[0].name != Stack::HOME {
        router.stack.drop_home();
    }
    router.is_restored = true;
}

fn open_game(router: &mut Router, note: &TabNote) {
    let Services { games, library, .. } = &router.services;
    let is_saved = note.game.is_some_and(|key| library.read().games().get(key).is_some());
    let viewed = || Some(games.view(read_own(note.viewed.as_ref()?)?));
    let game = note.game.and_then(|key| games.get(key)).or_else(viewed);
    match game {
        Some(game) => {
            router.route(Request::Play(game).into());
            router.apply_changes();
            router.stack.drop_home();
        }
        None if is_saved => router.page.feedback.notify(Notice::plain(vec![Label::GameSetAside.into()])),
        None => {}
    }
    router.page.effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
}

/// The URL may name the opponent. A finished game keeps its players, and a reload those that were chosen since.
fn seat_opponent(router: &mut Router, environment: &Environment) {
    if let Some(opponent) = environment.opponent()
        && let Some((game, _)) = router.stack.get(router.stack.front()).game()
        && !router.is_restored
    {
        let mut game = game.write();
        let seats = game.options().seats_against(opponent);
        if !game.goes_by_links() && game.game().outcome().is_none() && seats != game.seats() {
            game.set_seats(seats);
        }
    }
}
