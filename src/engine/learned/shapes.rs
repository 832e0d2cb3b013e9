//! Codes for the course of a track, the same under every rotation and reflection.

use crate::engine::room::Room;
use crate::rules::{Axis, OpenEnd};

/// An end, seen along one axis.
#[derive(Clone, Copy)]
struct Along {
    place: i32,
    /// 1 if it points up the axis, −1 if down, 0 if sideways.
    heading: i32,
}

#[inline(always)]
fn along(end: &OpenEnd, axis: Axis) -> Along {
    let (columns, rows) = end.heading().step();
    match axis {
        Axis::Across => Along { place: end.cell.column, heading: columns },
        Axis::Down => Along { place: end.cell.row, heading: rows },
    }
}

#[inline(always)]
fn unordered(one: u64, other: u64, bits: u32) -> u64 {
    one.min(other) << bits | one.max(other)
}

/// An end with the room ahead of it: 0, 1, 2, or 3 for more.
#[derive(Clone, Copy)]
pub(super) struct Tip<'a> {
    pub end: &'a OpenEnd,
    pub room: u64,
}

/// How far apart two ends are on each axis, whether each points towards the other or away, and its room.
#[inline(always)]
pub(super) fn loop_code(one: Tip, other: Tip) -> u64 {
    let axis_code = |axis| {
        let (from, to) = (along(one.end, axis), along(other.end, axis));
        let offset = to.place - from.place;
        // Where they are level, only whether they point the same way is the same in a mirror.
        let sign = if offset != 0 {
            offset.signum()
        } else if from.heading != 0 {
            from.heading
        } else {
            to.heading
        };
        let tip_code =
            |heading: i32, room: u64| if heading == 0 { 0 } else { ((heading + 3) as u64 / 2) << 2 | room };
        let towards = if offset == 0 { 1 } else { -1 };
        let tips = unordered(
            tip_code(from.heading * sign, one.room),
            tip_code(to.heading * sign * towards, other.room),
            4,
        );
        (offset.abs().min(7) as u64) << 8
            | if offset == 0 {
                u64::from(from.heading * to.heading < 0) << 7 | level(one, other, axis)
            } else {
                tips
            }
    };
    unordered(axis_code(Axis::Across), axis_code(Axis::Down), 12)
}

/// For ends that are level on an axis: the room of each that points along it.
#[inline(always)]
fn level(one: Tip, other: Tip, axis: Axis) -> u64 {
    let code = |tip: Tip| if tip.end.side.axis() == axis { 4 | tip.room } else { 0 };
    unordered(code(one), code(other), 3)
}

/// Each end's distance from its edge and the way it points, and the length that the position still lacks.
#[inline(always)]
pub(super) fn line_code(one: Tip, other: Tip, axis: Axis, room: &Room) -> u64 {
    let (low, high) =
        if along(one.end, axis).place <= along(other.end, axis).place { (one, other) } else { (other, one) };
    let [low_side, high_side] = axis.sides();
    let tip_code = |tip: Tip, outwards, sign: i32| {
        let gap = (room.bounds.gap(tip.end.cell, outwards) + 1).min(7) as u64;
        gap << 4 | ((along(tip.end, axis).heading * sign + 1) as u64) << 2 | tip.room.min(2)
    };
    let tips = unordered(tip_code(low, low_side, -1), tip_code(high, high_side, 1), 7);
    (room.lacking[axis as usize] as u64) << 14 | tips
}
