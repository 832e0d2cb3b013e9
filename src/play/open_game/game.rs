//! An open game: its tree, its seats, and where play stands in it.

use super::cursor::{Cursor, Step};
use super::key::GameKey;
use super::links::{DrawOffer, GameLink, LinkState, Receipt};
use super::local_match::LocalMatch;
use super::seats::{Credit, GameOptions, Seat, Seats};
use super::tree::GameTree;
use crate::engine::Level;
use crate::live::{Clock, Score};
use crate::play::shared::Shared;
use crate::record::{Ending, Game, GameError, GameId, NodeId};
use crate::rules::{Colour, Move};

/// The screens that show one game hold it together.
pub type SharedGame = Shared<OpenGame>;

/// Whose move it is in the position shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A tile laid now is played.
    Person,
    Computer(Level),
    /// A tile laid now is only tried.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// It is in the library as soon as there is anything to save.
    Saved,
    /// It comes from an archive, the explorer or the editor, and stays out of the library while moves are only tried.
    Viewed,
    /// The server has it, and it can only be stepped through here.
    OnServer,
    /// It has left the library, and may yet be put back.
    Deleted,
}

/// How the game is being played. None of this is in its record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progression {
    pub seats: Seats,
    pub links: LinkState,
    /// The cursor has left the end of the main line by Undo, and not just to look.
    pub is_taken_back: bool,
    /// The computer, or the clock, waits to be asked, even at the end of the main line.
    pub is_paused: bool,
    pub credit: Credit,
    /// It counts only while both seats are people at this screen.
    pub local_match: Option<LocalMatch>,
}

#[derive(Clone, Debug)]
pub struct OpenGame {
    game: Game,
    cursor: Cursor,
    play: Progression,
    pub key: GameKey,
    pub keeping: Keeping,
    /// The record, its progression or the cursor have changed since they were last saved.
    needs_saving: bool,
    /// The record itself has.
    is_edited: bool,
}

impl OpenGame {
    pub fn new(options: GameOptions) -> OpenGame {
        let mut game = Game::new(options.rules);
        game.starter = options.starter;
        OpenGame::of(game, options.seats)
    }

    /// At the end of its main line.
    pub fn of(game: Game, seats: Seats) -> OpenGame {
        let end = game.end();
        let resumed = OpenGame::resumed(game, end, Progression { seats, ..Progression::default() });
        OpenGame { needs_saving: true, is_edited: true, ..resumed }
    }

    pub fn resumed(game: Game, node: NodeId, play: Progression) -> OpenGame {
        let (cursor, key) = (Cursor::at(&game, node), GameKey::default());
        OpenGame { game, cursor, play, key, keeping: Keeping::Saved, needs_saving: false, is_edited: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progression(&self) -> &Progression {
        &self.play
    }

    pub fn seats(&self) -> Seats {
        self.play.seats
    }

    pub fn options(&self) -> GameOptions {
        GameOptions { rules: self.game.rules(), starter: self.game.starter, seats: self.play.seats }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The position shown.
    pub fn node(&self) -> NodeId {
        self.cursor.node(&self.game)
    }

    pub fn is_at_end(&self) -> bool {
        self.node() == self.game.end()
    }

    pub fn is_in_variation(&self) -> bool {
        self.game.variation_start(self.node()).is_some()
    }

    pub fn has_moves(&self) -> bool {
        !self.game.children(NodeId::START).is_empty()
    }

    /// Nothing has been played, written or scored. Names alone are not worth a place in the library.
    pub fn is_blank(&self) -> bool {
        let has_score = self.play.local_match.is_some_and(|it| it.earlier != Score::default());
        !self.has_moves()
            && !has_score
            && self.game.title.is_empty()
            && self.game.comment(NodeId::START).is_empty()
    }

    pub fn turn(&self) -> Turn {
        let node = self.node();
        if self.game.outcome_at(node).is_some() || !self.can_play_from(node) {
            return Turn::Nobody;
        }
        match self.options().seat_to_move(self.cursor.ply()) {
            Seat::Person => Turn::Person,
            Seat::Computer(level) => Turn::Computer(level),
            Seat::ByLinks | Seat::Online => Turn::Nobody,
        }
    }

    /// Whether a move from `node` is the game going on or going another way, and no mere study of it.
    fn can_play_from(&self, node: NodeId) -> bool {
        let is_unfinished = self.game.outcome().is_none();
        if node == self.game.end() {
            true
        } else if self.game.variation_start(node).is_some() || self.keeping == Keeping::OnServer {
            false
        } else if self.seats().include_computer() {
            self.play.is_taken_back || is_unfinished
        } else if self.goes_by_links() {
            self.has_unsent_move() && self.game.parent(self.game.end()) == Some(node)
        } else {
            self.play.is_taken_back && is_unfinished
        }
    }

    /// The computer is to move, but waits to be asked. It would otherwise branch off as soon as one looks back.
    pub fn is_computer_waiting(&self) -> bool {
        self.play.is_paused || !self.is_at_end()
    }

    /// Whether playing on from another position would change a result that stands.
    pub fn is_settled(&self) -> bool {
        self.game.outcome().is_some() && !self.play.is_taken_back
    }

    /// The level that the only person here has beaten in this game, if they have.
    pub fn beaten_level(&self) -> Option<Level> {
        let winner = self.game.outcome()?.shown_with(self.game.starter).winner()?;
        self.counted_level().filter(|_| self.seats().you() == Some(winner))
    }

    /// The level against which the game's result counts, if it does.
    pub fn counted_level(&self) -> Option<Level> {
        self.play.credit.level(self.seats().level()?).filter(|_| self.game.setup_moves() == 0)
    }

    /// A new game between the same players, which starts with the moves that lead to `node`.
    pub fn branched_at(&self, node: NodeId) -> OpenGame {
        let mut game = self.game.line_to(node);
        game.names.clone_from(&self.game.names);
        let mut branch = OpenGame::of(game, self.seats().local());
        branch.play.credit = self.play.credit;
        branch
    }
}

/// Moving about, and playing.
impl OpenGame {
    pub fn step(&mut self, step: Step) {
        match step {
            Step::Undo => self.undo(),
            Step::Redo => self.redo(),
            _ => {
                self.cursor.step(step, &self.game);
                self.play.is_taken_back = false;
            }
        }
        self.needs_saving = true;
    }

    /// Where undo goes: against the computer, to the person's turn.
    pub fn undo_ply(&self) -> Option<usize> {
        (self.cursor.first()..self.cursor.ply()).rev().find(|&ply| self.is_stop(ply))
    }

    fn redo_ply(&self) -> Option<usize> {
        let length = self.cursor.line().len();
        (self.cursor.ply() + 1..=length).find(|&ply| ply == length || self.is_stop(ply))
    }

    fn is_stop(&self, ply: usize) -> bool {
        let is_computers = self.options().seat_to_move(ply).level().is_some();
        !is_computers || !self.seats().include(Seat::Person) || self.is_in_variation()
    }

    fn undo(&mut self) {
        let Some(ply) = self.undo_ply() else { return };
        let (node, is_at_end) = (self.node(), self.is_at_end());
        if is_at_end && self.has_unsent_move() {
            // If variations lie too deep for that, the move stays to be sent.
            _ = self.edit(|game| game.set_end(game.parent(node).unwrap_or_default()));
        }
        self.play.is_taken_back |= is_at_end && !self.goes_by_links();
        self.play.is_paused |= !self.seats().include(Seat::Person);
        self.cursor.go_to(ply);
        self.change_increment(ply, Clock::take_increment_back);
    }

    fn redo(&mut self) {
        let Some(ply) = self.redo_ply() else { return };
        let was_withdrawn = self.goes_by_links() && self.is_at_end() && self.turn() == Turn::Person;
        self.change_increment(self.cursor.ply(), Clock::add_increment);
        match self.cursor.next_move() {
            Some(chosen) if was_withdrawn => _ = self.lay(chosen),
            _ => self.cursor.go_to(ply),
        }
        self.play.is_taken_back &= !self.is_in_variation() && !self.is_at_end();
    }

    /// Plays a move in the position shown, or only tries it if it is nobody's turn.
    pub fn lay(&mut self, chosen: Move) -> Result<(), GameError> {
        let (from, is_played) = (self.node(), self.turn() != Turn::Nobody);
        let node = if is_played { self.play_at(from, chosen)? } else { self.try_at(from, chosen)? };
        self.cursor.advance(&self.game, node);
        self.cursor.update(&self.game);
        // A move that was undone and is played again leaves the later ones taken back.
        self.play.is_taken_back &= is_played && !self.is_at_end();
        if is_played {
            self.play.is_paused = false;
            self.play.links.draw = None;
        }
        if is_played && self.seats().include_computer() && !self.is_at_end() {
            self.edit(|game| game.stop_line(node));
        }
        Ok(())
    }

    fn play_at(&mut self, from: NodeId, chosen: Move) -> Result<NodeId, GameError> {
        self.edit(|game| {
            let node = game.play(from, chosen)?;
            if game.next(from) != Some(node) {
                game.set_end(node)?;
            }
            Ok(node)
        })
    }

    /// A move that is only tried is no reason to put a game in the library.
    fn try_at(&mut self, from: NodeId, chosen: Move) -> Result<NodeId, GameError> {
        let keeping = self.keeping;
        let node = self.edit(|game| game.try_move(from, chosen));
        self.keeping = keeping;
        node
    }

    /// Tries moves at a screen's own cursor.
    pub fn try_moves(&mut self, cursor: &mut Cursor, moves: &[Move]) -> Result<(), GameError> {
        for &chosen in moves {
            let node = self.try_at(cursor.node(&self.game), chosen)?;
            cursor.advance(&self.game, node);
        }
        Ok(())
    }

    /// Makes the game go on from `node`.
    pub fn play_on(&mut self, node: NodeId) -> Result<(), GameError> {
        if node != self.game.end() {
            self.edit(|game| game.set_end(node))?;
        }
        self.step(Step::Visit(node));
        self.set_paused(false);
        Ok(())
    }

    /// Shows the position that `cursor` shows, as far as this game has it.
    pub fn set_cursor(&mut self, cursor: &Cursor) {
        self.cursor = cursor.clone();
        self.cursor.update(&self.game);
    }
}

/// Changes that are no moves.
impl OpenGame {
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let result = change(&mut self.game);
        self.cursor.update(&self.game);
        self.mark_edited();
        if self.keeping == Keeping::Viewed {
            self.keeping = Keeping::Saved;
        }
        result
    }

    /// Makes it the game that was used last, which a new tab opens.
    pub fn mark_used(&mut self) {
        self.needs_saving = true;
    }

    pub fn mark_edited(&mut self) {
        self.is_edited = true;
        self.needs_saving = true;
    }

    /// Whether there is anything to save, and whether the record is part of that. Asking again gives neither.
    pub fn take_changes(&mut self) -> (bool, bool) {
        (std::mem::take(&mut self.needs_saving), std::mem::take(&mut self.is_edited))
    }

    /// This is no edit: a game without an id has always had that of its key.
    pub fn set_id(&mut self, id: Option<GameId>) {
        self.game.id = id;
    }

    /// Ends the line at `node`, or takes its ending back.
    pub fn set_ending(&mut self, node: NodeId, ending: Option<Ending>) {
        self.edit(|game| {
            game.set_ending(node, ending);
            game.stop_line(node);
        });
        let links = &mut self.play.links;
        links.is_ending_unsent |= node == self.game.end() && links.exchanged.is_some();
        links.draw = None;
    }

    /// Unless it already played itself, a computer that gets both seats waits: the player may be changing colours.
    pub fn set_seats(&mut self, seats: Seats) {
        if seats.include(Seat::Person) != self.seats().include(Seat::Person) {
            self.play.is_paused = !seats.include(Seat::Person);
        }
        let moves = self.game.number(self.game.end());
        let options = self.options();
        for colour in (0..moves.min(2)).map(|ply| options.mover(ply)) {
            self.play.credit = self.play.credit.after_change(self.play.seats.of(colour), seats.of(colour));
        }
        self.play.seats = seats;
        self.needs_saving = true;
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.play.is_paused = is_paused;
        self.needs_saving = true;
    }

    /// As it was before a reload, or before another tab's change.
    pub fn restore_pace(&mut self, is_paused: bool, clock: Option<Clock>) {
        self.play.is_paused = is_paused;
        if let Some((local_match, clock)) = self.play.local_match.as_mut().zip(clock) {
            local_match.clock = Some(clock);
        }
    }
}

/// A match at this screen, and its clocks.
impl OpenGame {
    pub fn in_match(mut self, local_match: Option<LocalMatch>) -> OpenGame {
        self.play.local_match = local_match;
        self
    }

    pub fn running_match(&self) -> Option<LocalMatch> {
        if self.seats() == self.seats().between_people() { self.play.local_match } else { None }
    }

    pub fn clock(&self) -> Option<Clock> {
        self.running_match()?.clock
    }

    /// Whether the position shown is one in which the clocks count.
    pub fn is_clock_in_play(&self) -> bool {
        // A loss on time may be taken back, and then the game goes on without them.
        let has_time = self.clock().is_some_and(|clock| !clock.both_left(0).contains(&0));
        has_time && self.turn() == Turn::Person && self.cursor.ply() >= Clock::FREE_MOVES
    }

    /// Lets a flag fall whose time has come. Then the mover's clock runs if it `may_run`, and otherwise both stand.
    pub fn run_clock(&mut self, may_run: bool, now: u64) {
        let Some(mut clock) = self.play.local_match.and_then(|it| it.clock) else { return };
        if let Some((loser, deadline)) = clock.deadline()
            && deadline <= now
        {
            self.step(Step::Visit(self.game.end()));
            self.set_ending(self.game.end(), Some(Ending::Time(loser)));
        }
        let is_running = may_run && !self.play.is_paused && self.is_clock_in_play();
        clock.run(is_running.then(|| Colour::to_move_after(self.cursor.ply())), now);
        self.restore_pace(self.play.is_paused, Some(clock));
    }

    /// For the move after `ply`, which is being undone or redone. Time could otherwise be made by Undo.
    fn change_increment(&mut self, ply: usize, change: fn(&mut Clock, Colour)) {
        if let (Some(mut clock), true) = (self.clock(), self.play.is_taken_back && ply >= Clock::FREE_MOVES) {
            change(&mut clock, Colour::to_move_after(ply));
            self.restore_pace(self.play.is_paused, Some(clock));
        }
    }

    /// Gives the mover their increment, even if the clocks were standing.
    pub fn finish_turn(&mut self, now: u64) {
        if let Some(mut clock) = self.clock()
            && self.is_clock_in_play()
        {
            clock.run(Some(Colour::to_move_after(self.cursor.ply())), now);
            clock.finish_turn(now);
            self.restore_pace(self.play.is_paused, Some(clock));
        }
    }
}

/// A game by links.
impl OpenGame {
    /// A game that is new here. Unless it is over, the player who opens the link is to move.
    pub fn from_link(link: GameLink, seats: Seats) -> OpenGame {
        let links = LinkState::after_receiving(&link);
        let mut open = OpenGame::of(link.game, seats.between_people());
        open.play.links = links;
        open.seat_sender();
        open
    }

    pub fn goes_by_links(&self) -> bool {
        self.seats().include(Seat::ByLinks)
    }

    /// Whether the move that leads to `node` is neither part of the game nor of its last link.
    pub fn is_only_tried(&self, node: NodeId) -> bool {
        let last_link = self.play.links.node(&self.game);
        let is_exchanged = last_link.is_some_and(|end| self.game.path(end).contains(&node));
        self.game.variation_start(node).is_some() && !is_exchanged
    }

    /// The other player has yet to be sent the main line's last move, its ending or an offer.
    pub fn is_unsent(&self) -> bool {
        let links = &self.play.links;
        if self.goes_by_links() {
            (self.game.end() != NodeId::START || links.exchanged.is_some())
                && !links.is_up_to_date(&self.game)
        } else {
            links.exchanged.is_some()
                && !self.seats().include_computer()
                && links.is_one_step_behind(&self.game)
        }
    }

    /// The main line ends with a move of the player's own that no link has carried.
    pub fn has_unsent_move(&self) -> bool {
        let (end, links) = (self.game.end(), &self.play.links);
        let is_exchanged =
            links.exchanged.as_ref().is_some_and(|moves| moves.starts_with(&self.game.moves(end)));
        let is_own = self.game.played(end) > 0 && self.seats().of(!self.mover_at_end()) == Seat::Person;
        self.goes_by_links() && is_own && !is_exchanged && self.game.ending(end).is_none()
    }

    /// The position before the player's last move, if taking that back would change what has been exchanged.
    pub fn before_exchanged_move(&self) -> Option<NodeId> {
        if !self.goes_by_links() || self.game.outcome().is_some() || self.is_unsent() {
            return None;
        }
        let plies = self.game.setup_moves()..self.game.number(self.game.end());
        self.game.main_line_at(plies.rev().find(|&ply| self.options().seat_to_move(ply) == Seat::Person)?)
    }

    pub fn offer_draw(&mut self) {
        self.play.links.draw = Some(DrawOffer::Unsent);
        self.step(Step::Visit(self.game.end()));
    }

    /// The link to the main line.
    pub fn link(&self) -> GameLink {
        let links = &self.play.links;
        let offers_draw = matches!(links.draw, Some(DrawOffer::Unsent | DrawOffer::Sent));
        GameLink {
            game: self.game.clone(),
            revision: links.next_revision(&self.game, self.options()),
            offers_draw,
        }
    }

    /// The link has left the page. A first move that is sent invites an answer; a later link may only be for show.
    pub fn mark_sent(&mut self) {
        self.play.links = LinkState::after_sending(&self.link());
        let invites_answer = self.game.number(self.game.end()) == 1 && self.game.setup_moves() == 0;
        if invites_answer && self.is_open_to_friend() {
            self.play.seats = self.seats().with(self.mover_at_end(), Seat::ByLinks);
        }
        self.needs_saving = true;
    }

    /// Takes in a link to this game, and shows its last position.
    pub fn receive(&mut self, link: &GameLink) -> Result<Receipt, GameError> {
        let receipt = self.play.links.judge(&self.game, self.seats(), link);
        let (mut game, mut node) = (self.game.clone(), NodeId::START);
        for chosen in link.moves() {
            node = game.child(node, chosen).map_or_else(|| game.try_move(node, chosen), Ok)?;
        }
        let is_news = matches!(receipt, Receipt::Continues | Receipt::TakesBack);
        if is_news {
            // A draw that this player has not offered is only an offer.
            let is_one_sided = link.ending() == Some(Ending::Agreement)
                && self.goes_by_links()
                && self.play.links.draw != Some(DrawOffer::Sent);
            game.set_end(node)?;
            game.set_ending(node, if is_one_sided { None } else { link.ending() });
            self.play.links = LinkState::after_receiving(link);
            if is_one_sided {
                self.play.links.draw = Some(DrawOffer::Received);
            }
        }
        self.edit(|own| *own = game);
        if is_news {
            self.seat_sender();
        }
        self.step(Step::Visit(node));
        Ok(receipt)
    }

    fn seat_sender(&mut self) {
        if self.is_open_to_friend() && self.game.end() != NodeId::START {
            self.play.seats = self.seats().with(!self.mover_at_end(), Seat::ByLinks);
        }
    }

    fn is_open_to_friend(&self) -> bool {
        self.seats() == self.seats().between_people() && self.game.outcome().is_none()
    }

    fn mover_at_end(&self) -> Colour {
        self.options().mover(self.game.number(self.game.end()))
    }
}
