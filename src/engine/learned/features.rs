//! What the network sees of a position: patterns along its outline, and the course of each track.
//!
//! Every code is the same under rotation and reflection, and counts colours from the mover's side, so that
//! one row of weights serves sixteen cases. Codes are hashed to rows; rare ones share a row with others.

use super::network::{POLICY_ROWS, VALUE_ROWS};
use super::shapes::{line_code, line_from, loop_code, shape_from};
use crate::engine::picture::{BEND, COLOUR, PARTNER, Picture, ROOM, Span};
use crate::engine::search::tune;
use crate::rules::{Board, NoMoves, Rules};

const WHOLE_SIGN: u8 = BEND | COLOUR | PARTNER | ROOM;

#[derive(Clone, Copy)]
enum Kind {
    Size,
    Tiles,
    ShortWindow,
    LongWindow,
    PlainWindow,
    Loop,
    Line,
    Neighbours,
}

#[inline(always)]
fn hashed(kind: Kind, code: u64, rows: usize) -> u16 {
    let hash = (code << 3 | kind as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
    ((hash * rows as u64) >> 32) as u16
}

/// The bits `kept` of the first `length` ends of a window, less the bend after the last: read each way.
#[inline(always)]
fn pattern([signs, mirrored]: [u64; 2], length: usize, kept: u8) -> [u64; 2] {
    let unused = 64 - 8 * length;
    let mask = (u64::from(kept) * 0x0101_0101_0101_0101) >> unused & !(u64::from(BEND) << (8 * (length - 1)));
    [signs & mask, mirrored >> unused & mask]
}

/// Lists the rows of the value network, with buffers that are kept from one position to the next.
#[derive(Default)]
pub struct Features {
    rows: Vec<u16>,
    /// Indices of the spans that are near to being a loop, a line across, and a line down.
    near: [Vec<u16>; 3],
}

impl Features {
    pub(crate) fn rows(&mut self, board: &Board, picture: &Picture) -> &[u16] {
        self.list_windows(picture);
        self.add_size(board, picture);
        self.add_spans(picture);
        &self.rows
    }

    fn list_windows(&mut self, picture: &Picture) {
        self.rows.resize(2 * picture.tips.len(), 0);
        let rows = self.rows.as_chunks_mut().0;
        let mut kept = 0;
        for window in picture.windows() {
            let row = |kind, [plain, mirrored]: [u64; 2]| hashed(kind, plain.min(mirrored), VALUE_ROWS);
            let middle = pattern([window[0] >> 8, window[1] << 8], 3, WHOLE_SIGN);
            rows[kept] = [row(Kind::ShortWindow, middle), row(Kind::LongWindow, pattern(window, 5, WHOLE_SIGN & !ROOM))];
            // Along a fixed edge nothing more can happen.
            kept += usize::from(middle[0] & (u64::from(ROOM) * 0x0001_0101) != 0);
        }
        self.rows.truncate(2 * kept);
    }

    fn add_size(&mut self, board: &Board, picture: &Picture) {
        let Rules { variant, no_moves } = board.rules();
        let [across, down] = picture.frame.spare.map(|spare| spare.min(7) as u64);
        let rules =
            (variant as u64) << 1 | u64::from(no_moves == NoMoves::LastLoses && variant.frame().is_some());
        self.rows.push(hashed(Kind::Size, rules << 6 | across.min(down) << 3 | across.max(down), VALUE_ROWS));
        self.rows.push(hashed(Kind::Tiles, rules << 6 | (board.tile_count() as u64 / 3).min(48), VALUE_ROWS));
    }

    fn add_spans(&mut self, picture: &Picture) {
        self.find_near_spans(picture);
        let row = |kind, span: &Span, code: u64| {
            hashed(kind, code << 8 | u64::from(span.join << 3 | span.colour), VALUE_ROWS)
        };
        let spans = |list: usize| self.near[list].iter().map(|&index| &picture.spans[usize::from(index)]);
        self.rows.extend(spans(0).map(|span| row(Kind::Loop, span, loop_code(span.tips))));
        self.rows.extend(spans(1).map(|span| row(Kind::Line, span, line_code(span.tips, 0, &picture.frame))));
        self.rows.extend(spans(2).map(|span| row(Kind::Line, span, line_code(span.tips, 1, &picture.frame))));
    }

    fn find_near_spans(&mut self, picture: &Picture) {
        self.near.iter_mut().for_each(|list| list.resize(picture.spans.len(), 0));
        let [loops, across, down] = self.near.each_mut().map(Vec::as_mut_slice);
        let mut kept = [0; 3];
        for (span, index) in picture.spans.iter().zip(0..) {
            let offset = span.tips[0].offset(span.tips[1]);
            // A join takes a move of its own.
            let slack = i32::from(span.join == Span::WHOLE);
            (loops[kept[0]], across[kept[1]], down[kept[2]]) = (index, index, index);
            kept[0] += usize::from(offset[0].abs() + offset[1].abs() <= tune(25, 3) + slack);
            kept[1] += usize::from(picture.frame.line_gap(0, offset) <= tune(27, 3) + slack);
            kept[2] += usize::from(picture.frame.line_gap(1, offset) <= tune(27, 3) + slack);
        }
        self.near.iter_mut().zip(kept).for_each(|(list, kept)| list.truncate(kept));
    }
}

/// A row that rates the three exits of one end. Its weights are read backwards if it is mirrored.
#[derive(Clone, Copy, Debug)]
pub struct ExitRow {
    pub row: u16,
    pub is_mirrored: bool,
}

/// The rows that rate the exits of the end at `index`.
#[inline(always)]
pub(crate) fn exit_rows(picture: &Picture, index: usize) -> [ExitRow; 6] {
    let row = |kind, [plain, mirrored]: [u64; 2]| ExitRow {
        row: hashed(kind, plain.min(mirrored), POLICY_ROWS),
        is_mirrored: mirrored < plain,
    };
    let window = picture.window(index, 3);
    let centred = |length: usize, bits| {
        let skipped = 8 * (3 - length / 2);
        pattern([window[0] >> skipped, window[1] << skipped], length, bits)
    };
    let own = window[0] >> 24 & u64::from(COLOUR | ROOM);
    let with_own = |[plain, mirrored]: [u64; 2]| [plain << 8 | own, mirrored << 8 | own];
    let far_from = |index: usize| picture.tips[usize::from(picture.ends()[index].partner)];
    let (near, far) = (picture.tips[index], far_from(index));
    // How near to a loop or a line this track would be if it were joined to a neighbour's.
    let joined = |steps| {
        let offset = far.offset(far_from(picture.outline.after(index, steps)));
        ((offset[0].abs() + offset[1].abs()).min(5) << 3 | picture.frame.nearest_line_gap(offset).min(5))
            as u64
    };
    let (before, after) = (joined(picture.tips.len() - 1), joined(1));
    let [bends, mirrored_bends] = centred(3, BEND | COLOUR);
    let [shape, mirrored_shape] = shape_from(near, far);
    [
        row(Kind::ShortWindow, centred(3, WHOLE_SIGN)),
        row(Kind::LongWindow, centred(5, WHOLE_SIGN & !ROOM)),
        row(Kind::PlainWindow, centred(7, BEND | COLOUR)),
        row(Kind::Loop, with_own([shape.into(), mirrored_shape.into()])),
        row(Kind::Line, with_own(line_from(near, far, &picture.frame))),
        row(
            Kind::Neighbours,
            [bends << 12 | before << 6 | after, mirrored_bends << 12 | after << 6 | before],
        ),
    ]
}
