//! Makes the board show what the screen in front asks for.

use crate::play::navigation::{AttackMarks, BoardInput, ScreenId, Shown, Stack};
use crate::play::open_game::Position;
use crate::play::page_state::PageState;
use crate::record::Ending;
use crate::rules::{Attack, Board, Colour, attacks};

#[derive(Default)]
pub struct BoardSync {
    /// The screen that last had the board.
    front: Option<ScreenId>,
    /// The attacks of the position in which they were last marked.
    attacks: Option<(Position, Vec<Attack>)>,
    forbids_attacks: bool,
}

impl BoardSync {
    pub fn tells_attacks(&self) -> bool {
        !self.forbids_attacks
    }

    pub fn show(&mut self, page: &mut PageState, stack: &Stack) {
        let shown = stack.get(stack.showing()).shown().expect("a screen that is no dialog shows a position");
        let Shown { position, input, marks, attacks, layout, you, is_preview } = shown;
        page.front.starter = Some(position.starter);
        page.front.you = you;
        page.front.is_preview = is_preview;
        let shows_coordinates = page.shows_notation();
        let (board, front) = (&mut page.board, Some(stack.id(stack.front())));
        let before = Vec::from_iter(board.board().moves());
        board.show_coordinates(shows_coordinates);
        board.setup_moves = position.setup_moves;
        board.show(position.rules, &position.moves, page.now);
        board.show_layout(layout.as_ref(), page.now);
        board.set_ending(position.ending.map(Ending::outcome));
        // Only a move that is made as a screen opens is worth watching arrive, as the first tile is.
        let goes_on = position.moves.split_last().is_some_and(|(_, earlier)| earlier == before);
        if std::mem::replace(&mut self.front, front) != front && !goes_on {
            board.stop_moving();
            board.lock_input(true);
        }
        board.lock_input(input == BoardInput::Locked);
        board.marks = marks;
        self.forbids_attacks = attacks == AttackMarks::Forbidden;
        if are_marked(attacks, page) {
            page.board.marks.attacks = self.attacks_in(position, page.board.board());
        }
    }

    fn attacks_in(&mut self, position: Position, board: &Board) -> Vec<Attack> {
        self.attacks.take_if(|(known, _)| *known != position);
        let find = || Colour::ALL.into_iter().flat_map(|colour| attacks(board, colour)).collect();
        self.attacks.get_or_insert_with(|| (position, find())).1.clone()
    }
}

fn are_marked(marks: AttackMarks, page: &PageState) -> bool {
    let (settings, mover) = (page.settings(), page.appearance().shown(page.board.board().to_move()));
    let is_wanted = match marks {
        AttackMarks::Forbidden => false,
        AttackMarks::BySettings => {
            settings.attacks && settings.attacks_for.is_none_or(|colour| colour == mover)
        }
        AttackMarks::Always => true,
    };
    is_wanted && !page.front.is_preview && page.board.outcome().is_none()
}
