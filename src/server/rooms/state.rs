//! What the writer holds, and what it has for the sender of notifications.

use anyhow::Result;

use crate::record::Boards;
use crate::server::clubs::{ClubNews, ClubsOnly};
use crate::server::database::Database;
use crate::server::push::{Push, PushKeys};
use crate::server::store::Store;

pub(super) const EXPIRY_INTERVAL: u64 = 3_600_000;
/// A game whose deadline is further off than this is left in the database, as most games over days are.
pub(super) const NEAR_DEADLINE: u64 = 2 * EXPIRY_INTERVAL;

pub struct Rooms {
    pub(super) store: Store,
    pub(super) push_keys: PushKeys,
    /// For rooms that are only read.
    pub(super) boards: Boards,
    pub(super) pushes: Vec<Push>,
    pub(super) club_news: ClubNews,
    pub(super) time_saved: u64,
    pub(super) next_expiry: u64,
    /// The last write has failed.
    pub(super) is_failing: bool,
    /// A subscription may have ended since the queue of notifications was last checked.
    pub(super) are_subscriptions_changed: bool,
    pub(super) clubs_only: Option<ClubsOnly>,
}

impl Rooms {
    pub fn new(database: Database) -> Result<Rooms> {
        let now = database.time_at_start();
        let push_keys = PushKeys::new(|purpose| database.secret_for(purpose));
        let mut store = Store::new(database);
        for id in store.open_due(now + NEAR_DEADLINE)? {
            if let Some(entry) = store.open_if_in_memory(&id) {
                entry.room.await_players(now);
            }
        }
        store.commit(now)?;
        store.settle();
        let club_news = ClubNews::new(store.database.running_arenas()?, now);
        let (boards, pushes) = Default::default();
        Ok(Rooms {
            store,
            club_news,
            push_keys,
            boards,
            pushes,
            time_saved: now,
            next_expiry: now,
            is_failing: false,
            are_subscriptions_changed: false,
            clubs_only: None,
        })
    }

    pub fn close_to_strangers(&mut self) {
        self.clubs_only = Some(ClubsOnly::default());
    }

    pub fn push_keys(&self) -> &PushKeys {
        &self.push_keys
    }

    pub fn take_pushes(&mut self) -> Vec<Push> {
        std::mem::take(&mut self.pushes)
    }

    /// Its push service no longer knows it. This is stored with the next batch.
    pub fn drop_subscription(&self, endpoint: &str) {
        // If this fails, so does that batch, which is logged.
        _ = self.store.database.drop_subscription(endpoint);
    }

    pub fn take_subscriptions_changed(&mut self) -> bool {
        std::mem::take(&mut self.are_subscriptions_changed)
    }

    pub fn is_subscribed(&self, endpoint: &str) -> bool {
        self.store.database.is_subscribed(endpoint).unwrap_or(false)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }
}
