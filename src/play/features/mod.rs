//! The features. Each is a folder with its own state, messages, screens and views, and imports no other.

mod club;
mod editor;
mod explorer;
mod friend;
mod game;
mod help;
mod hint;
mod home;
mod import;
mod lessons;
mod library;
mod links;
mod live;
mod player;
mod preview;
mod progress;
mod puzzles;
mod review;
mod settings;
mod sharing;

use crate::play::navigation::Feature;
use crate::play::services::set::Services;

/// Each gets the services that it uses, and no others.
pub fn all(services: &Services) -> Vec<Box<dyn Feature>> {
    let Services { choices, progress, library, games, importer, archives, assets, live, .. } = services;
    vec![
        home::feature(choices, progress, library, games, live),
        game::feature(choices, progress, library, games),
        hint::feature(),
        preview::feature(),
        review::feature(games, archives),
        explorer::feature(choices, library, games, archives),
        editor::feature(choices, library, games),
        lessons::feature(progress, assets),
        puzzles::feature(progress, assets),
        progress::feature(progress, assets),
        library::feature(progress, library, games, live),
        import::feature(choices, progress, library, games, importer, archives),
        sharing::feature(games, archives),
        friend::feature(choices, live),
        live::feature(choices, library, games, live),
        player::feature(choices, live),
        club::feature(choices, library, assets, live),
        links::feature(choices, library, games),
        settings::feature(choices, assets),
        help::feature(),
    ]
}
