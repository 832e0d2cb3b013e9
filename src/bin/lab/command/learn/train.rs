//! `lab train`: fits a network to samples.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use libtrax::engine::learned::{Detail, Network, Surveyor, Weights};

use super::descent::Learner;
use super::sample::{self, Sample, SampleBoards};

/// The last samples of the last file are never trained on, and measure the loss.
const MOST_HELD_OUT: usize = 40_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to which the network is written
    out: PathBuf,
    /// Files from `lab self-play`. With none, the network is an untrained one to start from
    samples: Vec<PathBuf>,
    /// Go on from this network [default: start from nothing]
    #[arg(long, value_name = "NETWORK")]
    from: Option<PathBuf>,
    /// Start the larger network, which sees more
    #[arg(long, conflicts_with = "from")]
    large: bool,
    /// The size of the first steps, as a share of the usual one
    #[arg(long, default_value_t = 1.0, value_parser = read_pace)]
    pace: f32,
    /// Passes over the samples
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn read_pace(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|&pace| pace > 0.0 && pace <= 1.0)
        .ok_or("expected a number above 0 and at most 1")
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let read = |path: &PathBuf| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let files = arguments.samples.iter().map(read).collect::<Result<Vec<_>>>()?;
    let mut samples: Vec<Sample> = files.iter().flat_map(|bytes| sample::read(bytes)).collect();
    ensure!(files.is_empty() || !samples.is_empty(), "those files hold no samples");
    let held_out = samples.split_off(samples.len() - (samples.len() / 10).min(MOST_HELD_OUT));
    let mut random = Rng::with_seed(arguments.seed);
    let learner = match &arguments.from {
        Some(path) => Learner::of(Weights::from(&Network::from_bytes(&read(path)?)?)),
        None => Learner::new(if arguments.large { Detail::Full } else { Detail::Basic }, &mut random),
    };
    let surveyor = Surveyor::new(learner.weights.detail);
    let mut trainer = Trainer { learner, boards: SampleBoards::new(), surveyor };
    let epochs = if files.is_empty() { 0 } else { arguments.epochs };
    for epoch in 0..epochs {
        random.shuffle(&mut samples);
        // The steps shrink evenly to nothing. The policy is simple enough to need only the last pass.
        let pace = |share: f32| arguments.pace * (1.0 - (epoch as f32 + share) / arguments.epochs as f32);
        let with_policy = epoch + 1 == arguments.epochs;
        let trained = trainer.pass(&samples, with_policy, pace)?;
        let tested = trainer.pass(&held_out, with_policy, |_| 0.0)?;
        println!(
            "epoch {}: value loss {:.5} (held out {:.5}), policy loss {:.3} (held out {:.3})",
            epoch + 1,
            trained[0],
            tested[0],
            trained[1],
            tested[1]
        );
    }
    let bytes = trainer.learner.weights.to_bytes();
    if !held_out.is_empty() {
        println!(
            "in integers: value loss {:.5}",
            trainer.rounded_loss(&Network::from_bytes(&bytes)?, &held_out)
        );
    }
    fs::write(&arguments.out, bytes).with_context(|| format!("cannot write {}", arguments.out.display()))
}

struct Trainer {
    learner: Learner,
    boards: SampleBoards,
    surveyor: Surveyor,
}

impl Trainer {
    /// The value loss of the network as the engine computes it.
    fn rounded_loss(&mut self, network: &Network, samples: &[Sample]) -> f32 {
        let error = |&sample: &Sample| {
            let survey = self.surveyor.survey(self.boards.set_up(sample)?, None)?;
            Some((network.expectation(&survey.value_rows) - sample.label().value).powi(2))
        };
        let errors: Vec<f32> = samples.iter().filter_map(error).collect();
        errors.iter().sum::<f32>() / errors.len() as f32
    }

    /// Returns the mean losses of value and policy. `pace` gives the step size for a share of the pass.
    fn pass(&mut self, samples: &[Sample], with_policy: bool, pace: impl Fn(f32) -> f32) -> Result<[f64; 2]> {
        let (mut totals, mut count) = ([0.0; 2], 0.0);
        for (index, &sample) in samples.iter().enumerate() {
            let board = self
                .boards
                .set_up(sample)
                .context("a sample holds an illegal move: is that a file of samples?")?;
            let label = sample.label();
            // In a lost position every move is as good as any other.
            let best = (with_policy && label.value > -0.9).then_some(label.best);
            let Some(survey) = self.surveyor.survey(board, best) else { continue };
            let losses = self.learner.step(survey, &label, pace(index as f32 / samples.len() as f32));
            totals = [totals[0] + f64::from(losses.value), totals[1] + f64::from(losses.policy)];
            count += 1.0;
        }
        Ok(totals.map(|total| total / count))
    }
}
