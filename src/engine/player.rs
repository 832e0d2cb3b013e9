use std::collections::TryReserveError;

use super::book::Book;
use super::learned::Network;
use super::level::Style;
use super::search::{Progress, Search, SharedMemory, ThreadMemory};
use super::threads::{MOST_THREADS, with_helpers};
use super::{Host, Level, Limits, Report, mate};
use crate::rules::{Board, Rules};

/// A player, with what it remembers from move to move.
pub struct Engine {
    shared: SharedMemory,
    memory: ThreadMemory,
    /// One for each thread beyond the first.
    helpers: Vec<ThreadMemory>,
    books: Vec<Book>,
    uses_book: bool,
    level: Level,
    seed: u64,
}

impl Engine {
    /// The size of the hash table unless [`Engine::set_hash`] changes it, in megabytes.
    pub const DEFAULT_HASH: usize = 32;

    /// An engine at the top level.
    pub fn new() -> Engine {
        Engine::with_network(Network::built_in(), Engine::DEFAULT_HASH)
    }

    #[doc(hidden)]
    pub fn with_network(network: Network, hash: usize) -> Engine {
        Engine {
            shared: SharedMemory::new(network, hash),
            memory: ThreadMemory::default(),
            helpers: Vec::new(),
            books: Vec::new(),
            uses_book: true,
            level: Level::TOP,
            seed: 0,
        }
    }

    /// Sets how well it plays.
    pub fn set_level(&mut self, level: Level) {
        if std::mem::replace(&mut self.level, level) != level {
            self.new_game();
        }
    }

    /// Games with different seeds open differently, and a lower level errs differently in them. With seed 0,
    /// the default, the top level always plays the move that it thinks best.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Empties the hash table, and limits it to so many megabytes. If there is not that much memory, the table
    /// keeps its size.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.try_set_hash(megabytes).ok();
    }

    pub(crate) fn try_set_hash(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.new_game();
        self.shared.resize(megabytes)
    }

    /// Lets the top level search with so many threads; in WebAssembly there is only one. With more than one, a
    /// limit on nodes counts the first thread's, and the answer varies from run to run.
    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.clamp(1, MOST_THREADS) - 1, ThreadMemory::default);
    }

    pub(super) fn threads(&self) -> usize {
        self.helpers.len() + 1
    }

    /// The top level plays from it, in games with its rules.
    #[doc(hidden)]
    pub fn add_book(&mut self, book: Book) {
        self.books.push(book);
    }

    /// The top level searches with it in games without a frame.
    #[doc(hidden)]
    pub fn set_frameless_network(&mut self, network: Network) {
        self.shared.frameless = Some(network);
    }

    /// A repeatable search must not depend on whether that network has been loaded.
    pub(super) fn wants_frameless_network(&self, rules: Rules, limits: &Limits) -> bool {
        rules.variant.frame().is_none() && !self.is_repeatable(limits)
    }

    pub(super) fn has_frameless_network(&self) -> bool {
        self.shared.frameless.is_some()
    }

    /// Whether a search with these limits must give the same answer on every device.
    pub(super) fn is_repeatable(&self, limits: &Limits) -> bool {
        limits.nodes.is_some() || limits.depth.is_some() || limits.mate.is_some() || self.level != Level::TOP
    }

    pub(super) fn set_uses_book(&mut self, uses_book: bool) {
        self.uses_book = uses_book;
    }

    /// Whether a search with these limits would look in a book. One without a limit on time is asked for its
    /// judgement, as an analysis is, and a repeatable one must not depend on whether a book has been loaded.
    pub(super) fn wants_book(&self, limits: &Limits) -> bool {
        let is_playing = limits.analyse.is_none() && *limits != Limits::default();
        self.uses_book && is_playing && !self.is_repeatable(limits)
    }

    pub(super) fn book(&self, rules: Rules) -> Option<&Book> {
        self.books.iter().find(|book| book.rules() == rules)
    }

    /// Forgets all earlier searches.
    pub fn new_game(&mut self) {
        self.shared.clear();
        self.memory.clear();
        self.helpers.iter_mut().for_each(ThreadMemory::clear);
    }

    /// Searches until a limit is reached or the result is proven. `None` if the game is over.
    pub fn think(&mut self, board: &Board, limits: Limits, host: &mut dyn Host) -> Option<Report> {
        self.think_on(board, limits, host, &mut Progress::default())
    }

    /// As [`Engine::think`], going on from where a search of this position with these limits was stopped.
    pub(super) fn think_on(
        &mut self,
        board: &Board,
        limits: Limits,
        host: &mut dyn Host,
        progress: &mut Progress,
    ) -> Option<Report> {
        if let Some(moves) = limits.mate {
            return board.outcome().is_none().then(|| mate::answer(board, moves.get(), limits, host));
        }
        let book = if self.wants_book(&limits) { self.book(board.rules()) } else { None };
        if let Some(line) = book.and_then(|book| book.choose(board, self.seed)) {
            return Some(Report { depth: 1, nodes: 0, milliseconds: 0.0, lines: vec![line] });
        }
        let is_frameless =
            self.has_frameless_network() && self.wants_frameless_network(board.rules(), &limits);
        let style = Style { is_frameless, ..self.level.style(self.seed, board, &limits) };
        let limits = Limits { nodes: limits.nodes.into_iter().chain(style.nodes).min(), ..limits };
        if !progress.has_started() {
            self.shared.start_search(limits.expected_nodes().saturating_mul(self.threads() as u64));
        }
        self.search(board, style, limits, host, progress)
    }

    fn search(
        &mut self,
        board: &Board,
        style: Style,
        limits: Limits,
        host: &mut dyn Host,
        progress: &mut Progress,
    ) -> Option<Report> {
        let helpers = if self.level == Level::TOP { &mut self.helpers[..] } else { &mut [] };
        let style = Style { is_shared: !helpers.is_empty(), ..style };
        let help = |memory: &mut ThreadMemory, host: &mut dyn Host| {
            let (limits, mut progress) =
                (Limits { nodes: None, milliseconds: None, ..limits }, Progress::default());
            Search::new(board, &self.shared, memory, style, limits, host).run(&mut progress);
            progress.nodes()
        };
        let main = || Search::new(board, &self.shared, &mut self.memory, style, limits, host).run(progress);
        let (report, helper_nodes) = with_helpers(helpers, help, main);
        report.map(|report| Report { nodes: report.nodes + helper_nodes, ..report })
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}
