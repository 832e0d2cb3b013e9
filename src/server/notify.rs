//! Who is notified of which change to a game.

use anyhow::Result;

use super::entry::RoomEntry;
use super::players::count_waiting;
use super::push::{Notification, Push};
use super::store::{Change, Store};
use crate::live::{Phase, PlayerId, Room};
use crate::record::Boards;
use crate::rules::Colour;
use crate::text::News;

/// For the changes that have just been committed.
pub fn pushes(store: &Store, boards: &mut Boards) -> Result<Vec<Push>> {
    let mut pushes = Vec::new();
    for Change { before, after } in store.changes() {
        let Some(entry) = after else { continue };
        for (seat, player, news) in Colour::ALL.into_iter().filter_map(|seat| addressee(before, entry, seat))
        {
            let (state, subscriptions) = (entry.room.state(), store.database.subscriptions_of(player)?);
            if subscriptions.is_empty() {
                continue;
            }
            let notification = Notification {
                game: state.id.clone(),
                news,
                name: state.player(!seat).map(|opponent| opponent.name.clone()).unwrap_or_default(),
                is_name_generated: state.options.is_listed,
                waiting: count_waiting(store, player, boards)?,
            };
            pushes.extend(
                subscriptions
                    .into_iter()
                    .map(|subscription| Push { subscription, notification: notification.clone() }),
            );
        }
    }
    Ok(pushes)
}

fn addressee<'a>(
    before: Option<&Room>,
    entry: &'a RoomEntry,
    seat: Colour,
) -> Option<(Colour, &'a PlayerId, News)> {
    let room = &entry.room;
    match (before, room.owner(seat)) {
        (None, _) if room.state().empty_seat() == Some(seat) => {
            Some((seat, room.notes().challenged.as_ref()?, News::Challenge))
        }
        (None, Some(owner))
            if room.state().tournament().is_some() && room.notes().first_move_due.is_some() =>
        {
            Some((seat, owner, News::RoundBegins))
        }
        (Some(before), Some(owner)) if !entry.is_looking(seat) => {
            Some((seat, owner, news_for(before, room, seat)?))
        }
        _ => None,
    }
}

fn news_for(before: &Room, room: &Room, seat: Colour) -> Option<News> {
    let (old, new) = (before.state(), room.state());
    let is_to_move = new.to_move() == Some(seat);
    match (old.phase(), new.phase()) {
        (Phase::Waiting, Phase::Playing) if old.player(seat).is_some() => Some(News::Joined),
        (Phase::Playing, Phase::Playing) if is_to_move && new.moves != old.moves => Some(News::Moved),
        (Phase::Playing, Phase::Playing)
            if is_to_move && room.notes().is_reminded && !before.notes().is_reminded =>
        {
            Some(News::TimeIsShort)
        }
        (Phase::Playing, Phase::Over) => Some(News::of_result(new.outcome?, seat)),
        _ => None,
    }
}
