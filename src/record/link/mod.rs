//! A game in the fragment of an address. `docs/contributing/formats.md` has the layout.

mod bits;
mod error;
pub mod study;

use bits::{BitReader, BitWriter, checksum};

pub(crate) use self::bits::DIGITS;
pub use self::error::LinkError;
use super::moves::play_notation;
use super::{Boards, CellName, Ending, Game, GameId, NodeId, Notation};
use crate::rules::{Bounds, Colour, NoMoves, Rules, Shape, Variant};

const PREFIX: &str = "game=";
/// Comes after the checksum, where versions that know no set-up pass over it.
const SETUP: &str = "&setup=";
const VERSION: u32 = 1;
const CHECKSUM_LENGTH: usize = 7;
const VARIANT_BITS: u32 = 3;
const ENDING_BITS: u32 = 3;
const COUNT_BITS: u32 = 15;

const _: () =
    assert!(Variant::ALL.len() <= 1 << VARIANT_BITS, "so many variants need a new version of links");

/// The fragment, without `#`, that holds a game's rules, starter, id, main line and ending.
///
/// For an 8×8 game it has at most 128 characters, and a few more if it was set up.
///
/// ```
/// use libtrax::record::{Game, find_link, read_link, write_link};
/// use libtrax::rules::Variant;
///
/// let game = Game::new(Variant::Loop.into());
/// let message = format!("Your move: https://example.org/trax/#{}.", write_link(&game));
/// assert_eq!(find_link(&message).map(read_link), Some(Ok(game)));
/// ```
pub fn write_link(game: &Game) -> String {
    fn index<T: PartialEq>(all: &[T], item: T) -> u32 {
        all.iter().position(|known| *known == item).unwrap_or_default() as u32
    }
    let (rules, end) = (game.rules(), game.end_of_line(NodeId::START));
    let mut bits = BitWriter::default();
    bits.put(index(Variant::ALL, rules.variant), VARIANT_BITS);
    bits.put(index(NoMoves::ALL, rules.no_moves), 1);
    bits.put(index(&Colour::ALL, game.starter), 1);
    bits.put(game.ending(end).map_or(0, |ending| 1 + index(Ending::ALL, ending)), ENDING_BITS);
    bits.put(game.id.is_some().into(), 1);
    if let Some(GameId(id)) = game.id {
        bits.put(id, u32::BITS);
    }
    bits.put(game.number(end) as u32, COUNT_BITS);
    let mut bounds = Bounds::EMPTY;
    for chosen in game.moves(end) {
        let names = Names::new(bounds, rules.variant);
        bits.put(names.number(Notation::within(chosen, bounds)), names.bits());
        bounds = bounds.including(chosen.cell);
    }
    let body: String = [bits::digit(VERSION)].into_iter().chain(bits.digits()).collect();
    let sum = checksum(body.as_bytes()).map(char::from);
    let mut link: String = PREFIX.chars().chain(body.chars()).chain(sum).collect();
    if let moves @ 1.. = game.setup_moves() {
        link += &format!("{SETUP}{moves}");
    }
    link
}

/// Reads a fragment, with or without its `#`. Punctuation that a sentence left at its end does no harm,
/// and nor do parameters after `&`.
pub fn read_link(fragment: &str) -> Result<Game, LinkError> {
    read_link_on(&mut Boards::default(), fragment)
}

/// The fragment of the first link to a game within `text`, to pass to [`read_link`].
pub fn find_link(text: &str) -> Option<&str> {
    let is_prefix = |rest: &&str| rest.get(..PREFIX.len()).is_some_and(|it| it.eq_ignore_ascii_case(PREFIX));
    let fragment = text.split('#').skip(1).find(is_prefix)?;
    let length = fragment.bytes().skip(PREFIX.len()).take_while(u8::is_ascii_alphanumeric).count();
    let end = PREFIX.len() + length;
    let setup =
        fragment[end..].strip_prefix(SETUP).map_or(0, |rest| SETUP.len() + leading_digits(rest).len());
    Some(&fragment[..end + setup])
}

/// The number that follows a parameter's name, such as `&setup=`.
pub(crate) fn number_after(fragment: &str, name: &str) -> Option<usize> {
    leading_digits(fragment.split_once(name)?.1).parse().ok()
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

pub(super) fn read_link_on(boards: &mut Boards, fragment: &str) -> Result<Game, LinkError> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment).to_ascii_lowercase();
    let Some(digits) = fragment.strip_prefix(PREFIX) else {
        let is_cut = !fragment.is_empty() && PREFIX.starts_with(&fragment);
        return Err(if is_cut { LinkError::CutShort } else { LinkError::NotAGame });
    };
    let digits = digits.split_once('&').map_or(digits, |(digits, _)| digits);
    let digits = digits.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric()).as_bytes();
    // Every version starts with its number and ends with this checksum.
    let is_whole =
        digits.split_last_chunk::<CHECKSUM_LENGTH>().is_some_and(|(body, sum)| checksum(body) == *sum);
    let (&version, rest) = digits.split_first().ok_or(LinkError::CutShort)?;
    match bits::value(version) {
        Some(VERSION) => {}
        Some(version) if version > VERSION && is_whole => return Err(LinkError::NewerVersion),
        _ => return Err(LinkError::Altered),
    }
    let mut bits = BitReader::new(rest);
    let mut game = read_game(boards, &mut bits)?;
    game.end_setup_at(
        game.main_line_at(number_after(&fragment, SETUP).unwrap_or(0)).ok_or(LinkError::Altered)?,
    );
    match bits.unread() {
        ..CHECKSUM_LENGTH => Err(LinkError::CutShort),
        CHECKSUM_LENGTH if is_whole => Ok(game),
        _ => Err(LinkError::Altered),
    }
}

fn read_game(boards: &mut Boards, bits: &mut BitReader) -> Result<Game, LinkError> {
    fn pick<T: Copy>(all: &[T], index: u32) -> Result<T, LinkError> {
        all.get(index as usize).copied().ok_or(LinkError::Altered)
    }
    let variant = pick(Variant::ALL, bits.take(VARIANT_BITS)?)?;
    let mut game = Game::new(Rules { variant, no_moves: pick(NoMoves::ALL, bits.take(1)?)? });
    game.starter = pick(&Colour::ALL, bits.take(1)?)?;
    let ending = bits.take(ENDING_BITS)?.checked_sub(1).map(|index| pick(Ending::ALL, index)).transpose()?;
    if bits.take(1)? == 1 {
        game.id = Some(GameId(bits.take(u32::BITS)?));
    }
    let (board, mut node) = (boards.empty(game.rules()), NodeId::START);
    for _ in 0..bits.take(COUNT_BITS)? {
        let names = Names::new(board.bounds(), variant);
        let notation = names.notation(bits.take(names.bits())?);
        let chosen = play_notation(board, notation).map_err(|_| LinkError::Altered)?;
        node = game.attach(node, chosen, board).map_err(|_| LinkError::Altered)?;
    }
    game.set_ending(node, ending);
    Ok(game)
}

/// Numbers every move that can be written in a position of some size.
struct Names {
    columns: u32,
    rows: u32,
}

impl Names {
    const SHAPES: u32 = Shape::ALL.len() as u32;

    fn new(bounds: Bounds, variant: Variant) -> Names {
        let count = |length: i32| 1 + (length + 1).min(variant.size()) as u32;
        Names { columns: count(bounds.width()), rows: count(bounds.height()) }
    }

    fn bits(&self) -> u32 {
        (self.columns * self.rows * Names::SHAPES).next_power_of_two().ilog2()
    }

    fn number(&self, Notation { cell, shape }: Notation) -> u32 {
        (u32::from(cell.row) * self.columns + u32::from(cell.column)) * Names::SHAPES + shape as u32
    }

    fn notation(&self, number: u32) -> Notation {
        let cell = number / Names::SHAPES;
        Notation {
            cell: CellName { column: (cell % self.columns) as u16, row: (cell / self.columns) as u16 },
            shape: Shape::ALL[(number % Names::SHAPES) as usize],
        }
    }
}
