//! Gradient descent on one sample at a time.

use std::array::from_fn;

use fastrand::Rng;
use libtrax::engine::learned::{Choice, Detail, Survey, Weights};

use super::sample::Label;

const WIDTH: usize = Weights::WIDTH;
const HIDDEN: usize = Weights::HIDDEN;

/// The full step sizes: for the rows, for the small layers above them, and for the exits.
const ROW_RATE: f32 = 0.12;
const DENSE_RATE: f32 = 0.002;
const EXIT_RATE: f32 = 0.15;
/// Pulls rows that matter little towards zero, which also keeps the file small.
const ROW_DECAY: f32 = 0.005;
/// Sharpness matters less than value, and its labels are noisier.
const SHARPNESS_WEIGHT: f32 = 0.1;

pub struct Learner {
    pub weights: Weights,
    /// For each row, its squared gradients so far. Rare rows take larger steps (AdaGrad).
    row_history: Vec<f32>,
    exit_history: Vec<f32>,
}

#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f32,
    pub policy: f32,
}

struct Pass {
    first: [f32; WIDTH],
    hidden: [f32; HIDDEN],
    value: f32,
    sharpness: f32,
}

/// Eight running sums, which the compiler keeps in one vector.
fn dot<const LENGTH: usize>(one: &[f32; LENGTH], other: &[f32; LENGTH]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum()
}

fn add_scaled<const LENGTH: usize>(target: &mut [f32; LENGTH], source: &[f32; LENGTH], factor: f32) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += factor * source;
    }
}

impl Learner {
    /// Rows start at zero, so that one which never occurs adds nothing, and compresses well.
    pub fn new(detail: Detail, random: &mut Rng) -> Learner {
        let mut weights = Weights::zero(detail);
        let mut small = |size: f32| (2.0 * random.f32() - 1.0) * size;
        weights.first_bias = from_fn(|_| 0.3 + small(0.2));
        weights.second = from_fn(|_| from_fn(|_| small(0.25)));
        weights.second_bias = [0.2; HIDDEN];
        weights.outputs = from_fn(|_| from_fn(|_| small(0.3)));
        Learner::of(weights)
    }

    pub fn of(weights: Weights) -> Learner {
        Learner {
            row_history: vec![1.0; weights.rows.len()],
            exit_history: vec![1.0; 3 * weights.exits.len()],
            weights,
        }
    }

    fn forward(&self, rows: &[u16]) -> Pass {
        let weights = &self.weights;
        let mut sums = weights.first_bias;
        for &row in rows {
            // Most weights are only a few steps of a byte, so the rest must learn to make up for their rounding.
            add_scaled(&mut sums, &weights.rows[usize::from(row)].map(Weights::as_stored), 1.0);
        }
        let first = sums.map(|sum| sum.clamp(0.0, Weights::CEILING));
        let hidden =
            from_fn(|unit| (dot(&weights.second[unit], &first) + weights.second_bias[unit]).max(0.0));
        let output = |index: usize| dot(&weights.outputs[index], &hidden) + weights.output_bias[index];
        Pass { first, hidden, value: output(0).tanh(), sharpness: output(1) }
    }

    /// Measures the losses on a sample, then takes a step of this share of the full size against them.
    pub fn step(&mut self, survey: &Survey, label: &Label, pace: f32) -> Losses {
        Losses {
            value: self.step_value(&survey.value_rows, label, pace),
            policy: self.step_policy(survey, pace),
        }
    }

    fn step_value(&mut self, rows: &[u16], label: &Label, pace: f32) -> f32 {
        let pass = self.forward(rows);
        let error = pass.value - label.value;
        if pace > 0.0 {
            // The cross-entropy's gradient, which unlike the squared error's does not vanish when sure and wrong.
            let first_gradient = self.step_dense(
                &pass,
                [error, SHARPNESS_WEIGHT * (pass.sharpness - label.sharpness)],
                pace * DENSE_RATE,
            );
            self.step_rows(rows, &first_gradient, pace);
        }
        error * error
    }

    /// Returns the gradient at the sums of the rows.
    fn step_dense(&mut self, pass: &Pass, errors: [f32; 2], rate: f32) -> [f32; WIDTH] {
        let weights = &mut self.weights;
        let mut gradient = [0.0; WIDTH];
        for unit in (0..HIDDEN).filter(|&unit| pass.hidden[unit] > 0.0) {
            let error = errors[0] * weights.outputs[0][unit] + errors[1] * weights.outputs[1][unit];
            add_scaled(&mut gradient, &weights.second[unit], error);
            add_scaled(&mut weights.second[unit], &pass.first, -rate * error);
            weights.second_bias[unit] -= rate * error;
        }
        for (output, error) in errors.into_iter().enumerate() {
            add_scaled(&mut weights.outputs[output], &pass.hidden, -rate * error);
            weights.output_bias[output] -= rate * error;
        }
        let is_clipped = |unit: usize| pass.first[unit] <= 0.0 || pass.first[unit] >= Weights::CEILING;
        let gradient = from_fn(|unit| if is_clipped(unit) { 0.0 } else { gradient[unit] });
        add_scaled(&mut weights.first_bias, &gradient, -rate);
        gradient
    }

    fn step_rows(&mut self, rows: &[u16], gradient: &[f32; WIDTH], pace: f32) {
        let size = dot(gradient, gradient);
        for row in rows.iter().map(|&row| usize::from(row)) {
            self.row_history[row] += size;
            let rate = pace * ROW_RATE / self.row_history[row].sqrt();
            let kept = 1.0 - rate * ROW_DECAY;
            for (weight, gradient) in self.weights.rows[row].iter_mut().zip(gradient) {
                *weight = (*weight * kept - rate * gradient).clamp(-Weights::ROW_LIMIT, Weights::ROW_LIMIT);
            }
        }
    }

    /// Raises the summed chance of the moves that give the best position.
    fn step_policy(&mut self, survey: &Survey, pace: f32) -> f32 {
        let table = self.weights.exits.as_flattened_mut();
        let indices =
            |choice: &Choice| survey.exit_weights[choice.weights.clone()].iter().map(|&index| index as usize);
        let odds: Vec<f32> = survey
            .choices
            .iter()
            .map(|choice| indices(choice).map(|index| table[index]).sum::<f32>().exp())
            .collect();
        let all: f32 = odds.iter().sum();
        let best: f32 =
            odds.iter().zip(&survey.choices).filter(|(_, choice)| choice.is_best).map(|(odds, _)| odds).sum();
        if best == 0.0 {
            return 0.0;
        }
        let trained = if pace > 0.0 { &survey.choices[..] } else { &[] };
        for (odds, choice) in odds.iter().zip(trained) {
            let gradient = odds / all - if choice.is_best { odds / best } else { 0.0 };
            for index in indices(choice) {
                self.exit_history[index] += gradient * gradient;
                table[index] -=
                    (3.0 * pace).min(1.0) * EXIT_RATE * gradient / self.exit_history[index].sqrt();
            }
        }
        (all / best).ln()
    }
}
