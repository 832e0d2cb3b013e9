//! The network, in integers, so that every device computes the same value.

use std::fmt;

use wide::{i16x8, i32x4};

use super::features::{Detail, ExitRow, POLICY_ROWS};
use crate::engine::Score;

pub const WIDTH: usize = 64;
pub const HIDDEN: usize = 16;

/// What a file starts with.
const fn magic(detail: Detail) -> &'static [u8; 8] {
    match detail {
        Detail::Basic => b"traxnet1",
        Detail::Full => b"traxnet2",
    }
}

/// The weights as training leaves them.
#[derive(Clone)]
pub struct Weights {
    pub detail: Detail,
    /// A position's rows are summed with `first_bias`, and clipped to between 0 and [`Weights::CEILING`].
    pub rows: Vec<[f32; WIDTH]>,
    pub first_bias: [f32; WIDTH],
    pub second: [[f32; WIDTH]; HIDDEN],
    pub second_bias: [f32; HIDDEN],
    /// The value before `tanh`, and the chance that the game will not be drawn.
    pub outputs: [[f32; HIDDEN]; 2],
    pub output_bias: [f32; 2],
    /// The log-odds that each of an end's three exits is the best move.
    pub exits: Vec<[f32; 3]>,
}

/// What 1.0 becomes in each part.
const ROW_ONE: f32 = 128.0;
const SECOND_ONE: f32 = 1024.0;
const OUTPUT_ONE: f32 = 1024.0;
pub(crate) const EXIT_ONE: i32 = 16;

impl Weights {
    pub const WIDTH: usize = WIDTH;
    pub const HIDDEN: usize = HIDDEN;
    pub const CEILING: f32 = 2.0;
    /// The largest weight that a row can store.
    pub const ROW_LIMIT: f32 = 127.0 / ROW_ONE;

    /// The nearest weight that a row can store.
    pub fn as_stored(weight: f32) -> f32 {
        (weight * ROW_ONE).round_ties_even() / ROW_ONE
    }

    pub fn zero(detail: Detail) -> Weights {
        Weights {
            detail,
            rows: vec![[0.0; WIDTH]; detail.value_rows()],
            first_bias: [0.0; WIDTH],
            second: [[0.0; WIDTH]; HIDDEN],
            second_bias: [0.0; HIDDEN],
            outputs: [[0.0; HIDDEN]; 2],
            output_bias: [0.0; 2],
            exits: vec![[0.0; 3]; POLICY_ROWS],
        }
    }

    /// The file that [`Network::from_bytes`] reads: the two tables as bytes, then the rest as 16-bit numbers.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bytes = |weights: &[f32], one: f32| {
            weights.iter().map(|weight| (weight * one).round() as i8 as u8).collect::<Vec<_>>()
        };
        let words = |weights: &[f32], one: f32| {
            weights.iter().flat_map(|weight| ((weight * one).round() as i16).to_le_bytes()).collect()
        };
        [
            magic(self.detail).to_vec(),
            bytes(self.rows.as_flattened(), ROW_ONE),
            bytes(self.exits.as_flattened(), EXIT_ONE as f32),
            words(&self.first_bias, ROW_ONE),
            words(self.second.as_flattened(), SECOND_ONE),
            words(&self.second_bias, SECOND_ONE),
            words(self.outputs.as_flattened(), OUTPUT_ONE),
            words(&self.output_bias, OUTPUT_ONE),
        ]
        .concat()
    }
}

impl From<&Network> for Weights {
    fn from(network: &Network) -> Weights {
        let words = |weights: [i16; HIDDEN], one: f32| weights.map(|weight| f32::from(weight) / one);
        let second = |parts: [i16x8; WIDTH / 8]| {
            std::array::from_fn(|input| f32::from(parts[input / 8].to_array()[input % 8]) / SECOND_ONE)
        };
        Weights {
            detail: network.detail,
            rows: network.rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / ROW_ONE)).collect(),
            first_bias: network.first_bias.map(|bias| f32::from(bias) / ROW_ONE),
            second: network.second.map(second),
            second_bias: words(network.second_bias, SECOND_ONE),
            outputs: network.outputs.map(|weights| words(weights, OUTPUT_ONE)),
            output_bias: network.output_bias.map(|bias| f32::from(bias) / OUTPUT_ONE),
            exits: network
                .exits
                .iter()
                .map(|row| row.map(|weight| f32::from(weight) / EXIT_ONE as f32))
                .collect(),
        }
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i8; WIDTH]);

#[derive(Clone)]
pub struct Network {
    detail: Detail,
    rows: Vec<Row>,
    exits: Vec<[i8; 3]>,
    first_bias: [i16; WIDTH],
    second: [[i16x8; WIDTH / 8]; HIDDEN],
    second_bias: [i16; HIDDEN],
    outputs: [[i16; HIDDEN]; 2],
    output_bias: [i16; 2],
}

/// The network's output for a quiet position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evaluation {
    /// For the mover, in the units of [`Score::Estimate`].
    pub estimate: i32,
    /// The chance that somebody wins, in 256ths.
    pub sharpness: i32,
}

/// The bytes are not a network of this engine's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NetworkError;

impl fmt::Display for NetworkError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("not a network for this version of the engine")
    }
}

impl std::error::Error for NetworkError {}

impl Network {
    pub fn built_in() -> Network {
        Network::from_bytes(include_bytes!("../../../weights/network.bin"))
            .expect("the built-in network fits the engine")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let after_magic = |detail| Some((detail, bytes.strip_prefix(magic(detail))?));
        let (detail, bytes) =
            [Detail::Basic, Detail::Full].into_iter().find_map(after_magic).ok_or(NetworkError)?;
        let (rows, bytes) = bytes.split_at_checked(detail.value_rows() * WIDTH).ok_or(NetworkError)?;
        let (exits, bytes) = bytes.split_at_checked(POLICY_ROWS * 3).ok_or(NetworkError)?;
        if bytes.len() != 2 * (WIDTH + HIDDEN * (WIDTH + 3) + 2) {
            return Err(NetworkError);
        }
        let mut words = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || words.next().unwrap_or(0);
        use std::array::from_fn;
        Ok(Network {
            detail,
            rows: rows.as_chunks().0.iter().map(|row: &[u8; WIDTH]| Row(row.map(u8::cast_signed))).collect(),
            exits: exits.as_chunks().0.iter().map(|row: &[u8; 3]| row.map(u8::cast_signed)).collect(),
            first_bias: from_fn(|_| next()),
            second: from_fn(|_| from_fn(|_| i16x8::from(from_fn::<i16, 8, _>(|_| next())))),
            second_bias: from_fn(|_| next()),
            outputs: from_fn(|_| from_fn(|_| next())),
            output_bias: from_fn(|_| next()),
        })
    }

    pub fn detail(&self) -> Detail {
        self.detail
    }

    #[inline(never)]
    pub(crate) fn evaluate(&self, rows: &[u16]) -> Evaluation {
        let first = self.first_layer(rows);
        let mut outputs = self.output_bias.map(|bias| i32::from(bias) * ROW_ONE as i32);
        for (index, weights) in self.second.iter().enumerate() {
            let products = first
                .iter()
                .zip(weights)
                .fold(i32x4::ZERO, |sum, (input, weights)| sum + input.dot(*weights));
            let sum = products.reduce_add() + i32::from(self.second_bias[index]) * ROW_ONE as i32;
            let hidden = sum.max(0) / SECOND_ONE as i32;
            for (output, weights) in outputs.iter_mut().zip(&self.outputs) {
                *output += hidden * i32::from(weights[index]);
            }
        }
        let [value, sharpness] = outputs.map(|output| output / ROW_ONE as i32);
        Evaluation {
            estimate: value * Score::UNIT / OUTPUT_ONE as i32,
            sharpness: (sharpness * 256 / OUTPUT_ONE as i32).clamp(0, 256),
        }
    }

    #[inline(always)]
    fn first_layer(&self, rows: &[u16]) -> [i16x8; WIDTH / 8] {
        let mut sums = self.first_bias;
        for &row in rows {
            for (sum, &weight) in sums.iter_mut().zip(&self.rows[usize::from(row)].0) {
                *sum = sum.wrapping_add(weight.into());
            }
        }
        let ceiling = i16x8::splat((Weights::CEILING * ROW_ONE) as i16);
        std::array::from_fn(|part| i16x8::from(sums.as_chunks::<8>().0[part]).max(i16x8::ZERO).min(ceiling))
    }

    /// The expected result of a position with these rows, from −1 to 1.
    pub fn expectation(&self, rows: &[u16]) -> f32 {
        Score::Estimate(self.evaluate(rows).estimate).expectation()
    }

    /// The ratings of an end's three exits, in sixteenths of a unit of log-odds.
    #[inline(always)]
    pub(crate) fn rate_exits(&self, rows: &[ExitRow]) -> [i32; 3] {
        rows.iter().fold([0; 3], |[back, straight, onward], row| {
            let weights = self.exits[usize::from(row.row)];
            let first = 2 * usize::from(row.is_mirrored);
            [
                back + i32::from(weights[first]),
                straight + i32::from(weights[1]),
                onward + i32::from(weights[2 - first]),
            ]
        })
    }
}
