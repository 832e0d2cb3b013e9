//! What the network sees of a position: patterns along its outline, and the course of each track.
//!
//! Every code is the same under rotation and reflection, and counts colours from the mover's side, so that
//! one row of weights serves sixteen cases. Codes are hashed to rows; rare ones share a row with others.

use super::shapes::{line_code, line_from, loop_code, shape_from};
use crate::engine::outline_features::{BEND, COLOUR, OutlineFeatures, PARTNER, ROOM, Span, Tip};
use crate::rules::{Board, NoMoves, Rules};

pub const POLICY_ROWS: usize = 32_768;

/// Which features a network has rows for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// Small enough to be part of the engine.
    #[default]
    Basic,
    /// Also runs of seven ends, what lies further from a track's ends, and what lies beside the ends of a join.
    Full,
}

impl Detail {
    pub const fn value_rows(self) -> usize {
        match self {
            Detail::Basic => 20_480,
            Detail::Full => 65_536,
        }
    }
}

const WHOLE_SIGN: u8 = BEND | COLOUR | PARTNER | ROOM;

/// A track is seen if it is at most this many cells from being a loop or a line.
const NEAR: i32 = 4;

#[derive(Clone, Copy)]
enum Kind {
    Size,
    Tiles,
    ShortWindow,
    LongWindow,
    PlainWindow,
    Loop,
    LoopEnd,
    Line,
    LineEnd,
    Neighbours,
}

#[inline(always)]
fn hashed(kind: Kind, code: u64, rows: usize) -> u16 {
    let hash = (code << 4 | kind as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
    ((hash * rows as u64) >> 32) as u16
}

/// The bits `kept` of the first `length` ends of a window, less the bend after the last: read each way.
#[inline(always)]
fn pattern([signs, mirrored]: [u64; 2], length: usize, kept: u8) -> [u64; 2] {
    let unused = 64 - 8 * length;
    let mask = (u64::from(kept) * 0x0101_0101_0101_0101) >> unused & !(u64::from(BEND) << (8 * (length - 1)));
    [signs & mask, mirrored >> unused & mask]
}

/// Lists the rows of the value network, in a buffer that is kept from one position to the next.
#[derive(Default)]
pub struct RowBuffer {
    rows: Vec<u16>,
    detail: Detail,
}

impl RowBuffer {
    pub(crate) fn list(&mut self, board: &Board, features: &OutlineFeatures, detail: Detail) -> &[u16] {
        self.detail = detail;
        self.list_windows(features);
        if detail == Detail::Full {
            self.add_wide_windows(features);
        }
        self.add_size(board, features);
        self.add_spans(features);
        &self.rows
    }

    fn list_windows(&mut self, features: &OutlineFeatures) {
        self.rows.resize(2 * features.tips.len(), 0);
        let (rows, count) = (self.rows.as_chunks_mut().0, self.detail.value_rows());
        let mut kept = 0;
        for window in features.windows() {
            let row = |kind, [plain, mirrored]: [u64; 2]| hashed(kind, plain.min(mirrored), count);
            let middle = pattern([window[0] >> 8, window[1] << 8], 3, WHOLE_SIGN);
            rows[kept] = [
                row(Kind::ShortWindow, middle),
                row(Kind::LongWindow, pattern(window, 5, WHOLE_SIGN & !ROOM)),
            ];
            // Along a fixed edge nothing more can happen.
            kept += usize::from(middle[0] & (u64::from(ROOM) * 0x0001_0101) != 0);
        }
        self.rows.truncate(2 * kept);
    }

    fn add_wide_windows(&mut self, features: &OutlineFeatures) {
        self.rows.extend(features.windows().map(|window| {
            let [plain, mirrored] = pattern(window, 7, BEND | COLOUR);
            hashed(Kind::PlainWindow, plain.min(mirrored), Detail::Full.value_rows())
        }));
    }

    fn add_size(&mut self, board: &Board, features: &OutlineFeatures) {
        let Rules { variant, no_moves } = board.rules();
        let [across, down] = features.frame.spare.map(|spare| spare.min(7) as u64);
        let rules =
            (variant as u64) << 1 | u64::from(no_moves == NoMoves::LastLoses && variant.frame().is_some());
        self.push(Kind::Size, rules << 6 | across.min(down) << 3 | across.max(down));
        self.push(Kind::Tiles, rules << 6 | (board.tile_count() as u64 / 3).min(48));
    }

    #[inline(always)]
    fn push(&mut self, kind: Kind, code: u64) {
        self.rows.push(hashed(kind, code, self.detail.value_rows()));
    }

    #[inline(always)]
    fn add(&mut self, kind: Kind, span: &Span, code: u64) {
        self.push(kind, code << 8 | u64::from(span.join << 3 | span.colour));
    }

    /// The tracks that are near to being a loop or a line.
    fn add_spans(&mut self, features: &OutlineFeatures) {
        for span in &features.spans {
            let offset = span.tips[0].offset(span.tips[1]);
            let is_whole = span.join == Span::WHOLE;
            // A join takes a move of its own.
            let reach = NEAR - i32::from(!is_whole);
            if offset[0].abs() + offset[1].abs() <= reach {
                self.add(Kind::Loop, span, loop_code(span.tips));
                if is_whole || self.detail == Detail::Full {
                    self.add_tips(Kind::LoopEnd, features, span, |near, far| {
                        shape_from(near, far).map(u64::from)
                    });
                }
            }
            let gaps = [features.frame.line_gap(0, offset), features.frame.line_gap(1, offset)];
            let gap = gaps[0].min(gaps[1]);
            if gap <= reach {
                let axis = usize::from(gaps[1] < gaps[0]);
                self.add(Kind::Line, span, line_code(span.tips, axis, &features.frame));
                if gaps[1 - axis] <= reach {
                    self.add(Kind::Line, span, line_code(span.tips, 1 - axis, &features.frame));
                }
                if gap < reach {
                    self.add_tips(Kind::LineEnd, features, span, |near, far| {
                        line_from(near, far, &features.frame)
                    });
                }
            }
        }
    }

    /// Each end of a span that can still go on: its neighbours, with the span's course as seen from it.
    #[inline(always)]
    fn add_tips(
        &mut self,
        kind: Kind,
        features: &OutlineFeatures,
        span: &Span,
        course: impl Fn(Tip, Tip) -> [u64; 2],
    ) {
        for near in 0..2 {
            if span.tips[near].room > 0 {
                let course = course(span.tips[near], span.tips[1 - near]);
                let code = |reach: usize| {
                    let around =
                        pattern(features.window(span.ends[near].into(), reach), 2 * reach + 1, BEND | COLOUR);
                    (around[0] << 16 | course[0]).min(around[1] << 16 | course[1]) << 1
                        | u64::from(span.join == Span::WHOLE)
                };
                self.push(kind, code(1));
                if self.detail == Detail::Full {
                    // Inverted, so that it is never the code of a shorter window.
                    self.push(kind, !code(2));
                }
            }
        }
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
pub(crate) fn exit_rows(features: &OutlineFeatures, index: usize) -> [ExitRow; 6] {
    let row = |kind, [plain, mirrored]: [u64; 2]| ExitRow {
        row: hashed(kind, plain.min(mirrored), POLICY_ROWS),
        is_mirrored: mirrored < plain,
    };
    let window = features.window(index, 3);
    let centred = |length: usize, bits| {
        let skipped = 8 * (3 - length / 2);
        pattern([window[0] >> skipped, window[1] << skipped], length, bits)
    };
    let own = window[0] >> 24 & u64::from(COLOUR | ROOM);
    let with_own = |[plain, mirrored]: [u64; 2]| [plain << 8 | own, mirrored << 8 | own];
    let far_from = |index: usize| features.tips[usize::from(features.ends()[index].partner)];
    let (near, far) = (features.tips[index], far_from(index));
    // How near to a loop or a line this track would be if it were joined to a neighbour's.
    let joined = |steps| {
        let offset = far.offset(far_from(features.outline.after(index, steps)));
        ((offset[0].abs() + offset[1].abs()).min(5) << 3 | features.frame.nearest_line_gap(offset).min(5))
            as u64
    };
    let (before, after) = (joined(features.tips.len() - 1), joined(1));
    let [bends, mirrored_bends] = centred(3, BEND | COLOUR);
    let [shape, mirrored_shape] = shape_from(near, far);
    [
        row(Kind::ShortWindow, centred(3, WHOLE_SIGN)),
        row(Kind::LongWindow, centred(5, WHOLE_SIGN & !ROOM)),
        row(Kind::PlainWindow, centred(7, BEND | COLOUR)),
        row(Kind::Loop, with_own([shape.into(), mirrored_shape.into()])),
        row(Kind::Line, with_own(line_from(near, far, &features.frame))),
        row(
            Kind::Neighbours,
            [bends << 12 | before << 6 | after, mirrored_bends << 12 | after << 6 | before],
        ),
    ]
}
