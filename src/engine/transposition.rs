//! The transposition table, which UGI calls the hash table: the results of earlier searches, by position.

use std::collections::TryReserveError;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::rules::{Cell, Move, Tile};

/// What a stored value says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TableHit {
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Move>,
    /// The evaluation, which only a position with no attack has.
    pub estimate: Option<i32>,
}

/// A [`TableHit`] in one word, with the search that stored it. From the lowest bits: the value and the estimate in
/// 16 each; the best move's column and row, and the depth, in 8 each; its tile in 3, the bound in 2, the age in 3.
#[derive(Clone, Copy)]
struct SearchEntry(u64);

const NO_ESTIMATE: i16 = i16::MIN;
const NO_TILE: u8 = 7;
const FEWEST_USED: u64 = 1 << 13;
const AGES: u8 = 8;

impl SearchEntry {
    #[inline(always)]
    fn new(hit: TableHit, age: u8) -> SearchEntry {
        let cell = hit.best.map_or(Cell::ORIGIN, |best| best.cell);
        let [value, estimate] =
            [hit.value as i16, hit.estimate.map_or(NO_ESTIMATE, |estimate| estimate as i16)]
                .map(i16::to_le_bytes);
        let depth = hit.depth.clamp(0, u8::MAX.into()) as u8;
        let last = hit.best.map_or(NO_TILE, |best| best.tile as u8) | (hit.bound as u8) << 3 | age << 5;
        // The size limit keeps every cell within 127 of the first.
        let (column, row) = (cell.column as u8, cell.row as u8);
        SearchEntry(u64::from_le_bytes([
            value[0],
            value[1],
            estimate[0],
            estimate[1],
            column,
            row,
            depth,
            last,
        ]))
    }

    #[inline(always)]
    fn hit(self) -> TableHit {
        let cell = Cell::new(((self.0 >> 32) as i8).into(), ((self.0 >> 40) as i8).into());
        let estimate = (self.0 >> 16) as i16;
        TableHit {
            value: (self.0 as i16).into(),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact, Bound::Exact][(self.0 >> 59 & 3) as usize],
            depth: self.depth(),
            best: Tile::ALL.get((self.0 >> 56 & 7) as usize).map(|&tile| Move { cell, tile }),
            estimate: (estimate != NO_ESTIMATE).then_some(estimate.into()),
        }
    }

    fn depth(self) -> i32 {
        ((self.0 >> 48) as u8).into()
    }

    fn age(self) -> u8 {
        (self.0 >> 61) as u8
    }
}

/// The whole key is kept, because proofs rest on the table. It is stored as its exclusive or with the entry, so a
/// slot of which two threads have each written half matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> (u64, SearchEntry) {
        let entry = self.entry.load(Relaxed);
        (self.check.load(Relaxed) ^ entry, SearchEntry(entry))
    }

    #[inline(always)]
    fn write(&self, key: u64, entry: SearchEntry) {
        self.check.store(key ^ entry.0, Relaxed);
        self.entry.store(entry.0, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// How many of them searches have used since the table was emptied.
    used: usize,
    age: u8,
}

impl TranspositionTable {
    pub fn smallest() -> TranspositionTable {
        TranspositionTable { buckets: vec![Bucket::default()], used: 0, age: 0 }
    }

    /// Empties the table. It keeps its old size if there is no memory for the new one.
    pub fn resize(&mut self, bytes: usize) -> Result<(), TryReserveError> {
        let (old, wanted) = (self.buckets.len(), bytes / size_of::<Bucket>());
        // WebAssembly never gives memory back, so the old buckets are reused, or freed before more are taken.
        if wanted > self.buckets.capacity() {
            self.buckets = Vec::new();
        }
        self.buckets.clear();
        let reserved = self.buckets.try_reserve_exact(wanted);
        self.buckets.resize_with(if reserved.is_ok() { wanted } else { old }.max(1), Bucket::default);
        self.used = 0;
        self.age = 0;
        reserved
    }

    /// Makes earlier searches' entries the first to be replaced. Short searches keep to the front of the
    /// table, which stays in the processor's cache. The part in use never shrinks, since that would lose its entries.
    pub fn start_search(&mut self, most_nodes: u64) {
        let wanted = (most_nodes / 2).max(FEWEST_USED).next_power_of_two().min(self.buckets.len() as u64);
        self.used = self.used.max(wanted as usize);
        self.age = (self.age + 1) % AGES;
    }

    pub fn clear(&mut self) {
        self.buckets[..self.used].fill_with(Bucket::default);
        self.used = 0;
        self.age = 0;
    }

    #[inline(always)]
    fn slots(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[(((key >> 32) * self.used as u64) >> 32) as usize].0
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<TableHit> {
        self.slots(key)
            .iter()
            .map(Slot::read)
            .find(|&(stored, _)| stored == key)
            .map(|(_, entry)| entry.hit())
    }

    #[inline(always)]
    pub fn store(&self, key: u64, hit: TableHit) {
        let worth = |slot: &&Slot| match slot.read() {
            (stored, _) if stored == key => i32::MIN,
            (stored, entry) => {
                let searches_ago = (self.age + AGES - entry.age()) % AGES;
                entry.depth() - 4 * i32::from(searches_ago) + i32::from(stored != 0) * 32
            }
        };
        let Some(slot) = self.slots(key).iter().min_by_key(worth) else { return };
        // A much deeper result of this search is worth more than a new one, unless that is exact.
        let (stored, old) = slot.read();
        let is_much_deeper = old.depth() > hit.depth + 2 && old.age() == self.age;
        if stored != key || !is_much_deeper || hit.bound == Bound::Exact {
            slot.write(key, SearchEntry::new(hit, self.age));
        }
    }
}
