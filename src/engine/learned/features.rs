//! What the network sees of a position: patterns along its outline, and the course of each track.
//!
//! Every code is the same under rotation and reflection, and counts colours from the mover's side, so that
//! one row of weights serves sixteen cases. Codes are hashed to rows; rare ones share a row with others.

use super::network::{POLICY_ROWS, VALUE_ROWS};
use super::shapes::{Tip, line_code, loop_code};
use crate::engine::room::{Room, distance};
use crate::engine::search::tune;
use crate::rules::{Axis, Bend, Board, Colour, NoMoves, Outline, Rules, Side};

/// The longest run of ends in one pattern.
const LONGEST_WINDOW: usize = 7;
/// The bits of an end's byte: how the outline bends after it, its colour, where its partner is, its room.
const BEND: u64 = 0b0000_0011;
const COLOUR: u64 = 0b0000_0100;
const PARTNER: u64 = 0b0011_1000;
const ROOM: u64 = 0b1100_0000;
const ALL: u64 = BEND | COLOUR | PARTNER | ROOM;

#[derive(Clone, Copy)]
enum Kind {
    Size,
    ShortWindow,
    LongWindow,
    PlainWindow,
    Track,
    Line,
    JoinedTrack,
    JoinedLine,
    Pair,
}

/// The rows that rate the three exits of one end. A row's weights are read backwards if it is mirrored.
#[derive(Clone, Copy, Debug)]
pub struct ExitRow {
    pub row: usize,
    pub is_mirrored: bool,
}

pub const EXIT_ROWS: usize = 6;

/// Reads outlines, with buffers that are kept from one to the next.
#[derive(Default)]
pub struct Features {
    /// A byte for each end, clockwise, with the first few repeated at the back.
    forward: Vec<u8>,
    /// The same ends as a mirror shows them.
    backward: Vec<u8>,
    /// The rows of the value network for the outline last read.
    pub rows: Vec<u16>,
}

#[inline(always)]
fn hashed(kind: Kind, code: u64, rows: usize) -> usize {
    let hash = (code << 4 | kind as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
    ((hash * rows as u64) >> 32) as usize
}

/// The bits `kept` of each of `length` ends, less the bend after the last.
const fn window_mask(length: usize, kept: u64) -> u64 {
    (kept * 0x0101_0101_0101_0101) >> (64 - 8 * length) & !(BEND << (8 * (length - 1)))
}

impl Features {
    /// Notes each end's byte. The other methods need this first.
    pub(crate) fn read(&mut self, outline: &Outline, room: &Room, mover: Colour) {
        let count = outline.ends.len();
        self.forward.resize(count + 2 * LONGEST_WINDOW + 8, 0);
        self.backward.resize(count + 2 * LONGEST_WINDOW + 8, 0);
        let mut bend_before = outline.ends[count - 1].bend;
        for (index, end) in outline.ends.iter().enumerate() {
            let onward = outline.steps(index, end.partner);
            let back = count - onward;
            let near = |steps: usize, other: usize| if steps <= 3 && steps < other { steps as u8 } else { 0 };
            let partner = |onward, back| {
                if near(back, onward) > 0 { 4 | near(back, onward) } else { near(onward, back) }
            };
            let shared = u8::from(end.colour != mover) << 2 | (room.ahead(end).min(3) as u8) << 6;
            self.forward[index] = shared | partner(onward, back) << 3 | end.bend as u8;
            self.backward[count - 1 - index] = shared | partner(back, onward) << 3 | bend_before as u8;
            bend_before = end.bend;
        }
        for index in 0..2 * LONGEST_WINDOW {
            self.forward[count + index] = self.forward[index];
            self.backward[count + index] = self.backward[index];
        }
    }

    fn count(&self) -> usize {
        self.forward.len() - 2 * LONGEST_WINDOW - 8
    }

    /// The code of `length` ends from `first` on, read each way.
    #[inline(always)]
    fn window(&self, first: usize, length: usize, kept: u64) -> [u64; 2] {
        let count = self.count();
        let mut mirrored = 3 * count - first - length;
        while mirrored >= count {
            mirrored -= count;
        }
        let read =
            |bytes: &[u8], at: usize| bytes[at..].first_chunk().map_or(0, |&chunk| u64::from_le_bytes(chunk));
        let mask = window_mask(length, kept);
        [read(&self.forward, first) & mask, read(&self.backward, mirrored) & mask]
    }

    #[inline(always)]
    fn tip<'a>(&self, outline: &'a Outline, index: usize) -> Tip<'a> {
        Tip { end: &outline.ends[index], room: u64::from(self.forward[index] >> 6) }
    }

    #[inline(always)]
    fn add(&mut self, kind: Kind, code: u64) {
        self.rows.push(hashed(kind, code, VALUE_ROWS) as u16);
    }

    /// Lists the rows of the value network.
    pub(crate) fn list_rows(&mut self, board: &Board, outline: &Outline, room: &Room) {
        self.rows.clear();
        self.add_size(board, room);
        for index in 0..outline.ends.len() {
            self.add_windows(index);
            let partner = outline.ends[index].partner;
            if partner > index {
                self.add_track(outline, room, [index, partner], None);
            }
            self.add_join(outline, room, index);
        }
        if tune(20, 1) > 0 {
            self.add_pairs(outline);
        }
    }

    fn add_size(&mut self, board: &Board, room: &Room) {
        let Rules { variant, no_moves } = board.rules();
        let [across, down] = room.spare.map(|spare| spare.min(7) as u64);
        let rules =
            (variant as u64) << 1 | u64::from(no_moves == NoMoves::LastLoses && variant.frame().is_some());
        self.add(Kind::Size, (rules << 3 | across.min(down)) << 4 | across.max(down) << 1);
        self.add(Kind::Size, (rules << 8 | (board.tile_count() as u64 / 3).min(48)) << 1 | 1);
    }

    #[inline(always)]
    fn add_windows(&mut self, index: usize) {
        let smaller = |[forward, backward]: [u64; 2]| forward.min(backward);
        if tune(21, 3) > 0 {
            self.add(
                Kind::ShortWindow,
                smaller(self.window(index, tune(21, 3) as usize, tune(22, ALL as i32) as u64)),
            );
        }
        if tune(23, 5) > 0 {
            self.add(
                Kind::LongWindow,
                smaller(self.window(index, tune(23, 5) as usize, tune(24, (ALL & !ROOM) as i32) as u64)),
            );
        }
    }

    /// A track between two ends: one that exists, or one that joining two others in this way would make.
    #[inline(always)]
    fn add_track(&mut self, outline: &Outline, room: &Room, [one, other]: [usize; 2], join: Option<u64>) {
        let colour = u64::from(self.forward[one]) & COLOUR;
        let (one, other) = (self.tip(outline, one), self.tip(outline, other));
        let (track_kind, line_kind) =
            if join.is_some() { (Kind::JoinedTrack, Kind::JoinedLine) } else { (Kind::Track, Kind::Line) };
        let context = colour << 4 | join.unwrap_or(0);
        if distance(one.end.cell, other.end.cell) <= if join.is_some() { tune(25, 4) } else { tune(26, 6) } {
            self.add(track_kind, loop_code(one, other) << 8 | context);
        }
        for axis in Axis::ALL {
            if room.line_gap(axis, one.end.cell, other.end.cell)
                <= if join.is_some() { tune(27, 4) } else { tune(28, 5) }
            {
                self.add(line_kind, line_code(one, other, axis, room) << 8 | context);
            }
        }
    }

    /// The next end of the same colour, if it is at most two away: one move may join their tracks.
    #[inline(always)]
    fn next_of_colour(&self, outline: &Outline, index: usize) -> Option<(usize, u64)> {
        let byte = |steps: usize| u64::from(self.forward[index + steps]);
        let steps = if (byte(0) ^ byte(1)) & COLOUR == 0 { 1 } else { 2 };
        let is_open = (byte(0) ^ byte(steps)) & COLOUR == 0 && byte(0) & ROOM != 0 && byte(steps) & ROOM != 0;
        let (first_bend, last_bend) = (byte(0) & BEND, byte(steps - 1) & BEND);
        let way = if steps == 1 {
            12 | first_bend
        } else {
            first_bend.min(last_bend) << 2 | first_bend.max(last_bend)
        };
        is_open.then(|| (outline.after(index, steps), way))
    }

    #[inline(always)]
    fn add_join(&mut self, outline: &Outline, room: &Room, index: usize) {
        let Some((next, way)) = self.next_of_colour(outline, index) else { return };
        let far_ends = [outline.ends[index].partner, outline.ends[next].partner];
        if far_ends[0] != next {
            self.add_track(outline, room, far_ends, Some(way));
        }
    }

    /// Each short track with the next two along the outline: the stuff of L threats.
    fn add_pairs(&mut self, outline: &Outline) {
        let count = outline.ends.len();
        let span = |features: &Features, index: usize| match u64::from(features.forward[index]) & PARTNER {
            steps @ 8..=24 => steps as usize / 8,
            _ => 0,
        };
        for first in 0..count {
            let first_span = span(self, first);
            if first_span == 0 {
                continue;
            }
            for gap in 1..count.min(tune(20, 1) as usize + 8) {
                let second = outline.after(first, gap);
                let second_span = span(self, second);
                if second_span == 0 {
                    continue;
                }
                let [first_code, first_mirrored] = self.window(first, first_span + 1, ALL & !PARTNER);
                let [second_code, second_mirrored] = self.window(second, second_span + 1, ALL & !PARTNER);
                let near = [outline.after(first, first_span), second].map(|index| &outline.ends[index]);
                let between = (gap + 4 - first_span) as u64
                    | ((near[1].side as u64 + 4 - near[0].side as u64) % 4) << 4;
                let coarse = |code: u64| code & !0x4040_4040 | (code & 0x4040_4040) << 1;
                let key = |one: u64, other: u64| {
                    coarse(one).wrapping_mul(0x1_0000_0007).wrapping_add(coarse(other) << 3)
                };
                let code = key(first_code, second_code).min(key(second_mirrored, first_mirrored));
                self.add(Kind::Pair, code.wrapping_mul(67).wrapping_add(between));
            }
        }
    }

    /// The rows that rate the exits of the end at `index`.
    #[inline(always)]
    pub(crate) fn exit_rows(&self, outline: &Outline, room: &Room, index: usize) -> [ExitRow; EXIT_ROWS] {
        let row = |kind, [forward, backward]: [u64; 2]| ExitRow {
            row: hashed(kind, forward.min(backward), POLICY_ROWS),
            is_mirrored: backward < forward,
        };
        let count = outline.ends.len();
        let centred = |kind, length: usize, kept| {
            row(kind, self.window(outline.after(index, count - length / 2), length, kept))
        };
        let end = &outline.ends[index];
        let own = u64::from(self.forward[index]) & (COLOUR | ROOM);
        let course = |far: usize| course_codes(outline, room, [index, far]).map(|code| code << 8 | own);
        // The far end of the track that turning each way would join to this one.
        let joined = |steps| {
            let neighbour = &outline.ends[outline.after(index, steps)];
            let (one, other) = (outline.ends[end.partner].cell, outline.ends[neighbour.partner].cell);
            let closeness = distance(one, other).min(5) << 3 | room.nearest_line_gap(one, other).min(5);
            (closeness as u64) << 1 | u64::from(neighbour.colour == end.colour)
        };
        let (before, after) = (joined(count - 1), joined(1));
        let bends = self
            .window(outline.after(index, count - 1), 3, BEND)
            .map(|bends| (bends & 3 | bends >> 6) << 8 | own);
        [
            centred(Kind::ShortWindow, 3, ALL),
            centred(Kind::LongWindow, 5, ALL & !ROOM),
            centred(Kind::PlainWindow, 7, BEND | COLOUR),
            row(Kind::Track, course(end.partner)),
            row(
                Kind::JoinedTrack,
                [(before << 8 | after) << 12 | bends[0], (after << 8 | before) << 12 | bends[1]],
            ),
            row(Kind::Line, line_codes(outline, room, index).map(|code| code << 8 | own)),
        ]
    }
}

/// Where the far end lies as seen from the near one, and the way it points: as it is, and mirrored.
#[inline(always)]
fn course_codes(outline: &Outline, _room: &Room, [near, far]: [usize; 2]) -> [u64; 2] {
    let (near, far) = (&outline.ends[near], &outline.ends[far]);
    let offset = |side: Side| {
        let (columns, rows) = side.step();
        ((far.cell.column - near.cell.column) * columns + (far.cell.row - near.cell.row) * rows).clamp(-5, 5)
    };
    let (ahead, onward) = (offset(near.heading()), offset(near.heading().clockwise()));
    let turn = (far.side as i32 - near.side as i32) & 3;
    [1, -1].map(|mirror| ((ahead + 5) << 6 | (onward * mirror + 5) << 2 | (turn * mirror) & 3) as u64)
}

/// How far the track is from a line straight ahead and sideways, and which way this end would have to go.
#[inline(always)]
fn line_codes(outline: &Outline, room: &Room, index: usize) -> [u64; 2] {
    let near = &outline.ends[index];
    let far = &outline.ends[near.partner];
    let axis_code = |side: Side| {
        let (columns, rows) = side.step();
        let leads =
            ((near.cell.column - far.cell.column) * columns + (near.cell.row - far.cell.row) * rows).signum();
        let gap = room.line_gap(side.axis(), near.cell, far.cell);
        if gap > 5 { 0 } else { leads * (gap + 1) }
    };
    let (ahead, onward) = (axis_code(near.heading()), axis_code(near.heading().clockwise()));
    let far_is_stopped = i32::from(room.ahead(far) == 0);
    let is_hollow = i32::from(near.bend == Bend::Inner) * 0;
    [1, -1].map(|mirror| {
        ((ahead + 6) << 6 | (onward * mirror + 6) << 2 | far_is_stopped << 1 | is_hollow) as u64
    })
}
