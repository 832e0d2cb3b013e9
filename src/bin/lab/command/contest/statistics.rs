//! What a match shows. The two games of an opening are not independent, so the unit is the pair.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

/// A 95% interval reaches so many standard errors either way.
const STANDARD_ERRORS: f64 = 1.96;
/// How often a sequential test may accept the wrong hypothesis.
const ERROR_RATE: f64 = 0.05;

/// How many pairs gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        (0..).zip(self.0).map(|(halves, count)| f64::from(count) * term(f64::from(halves) / 4.0)).sum()
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        if self.count() == 0 { 0.5 } else { self.sum(|score| score) / f64::from(self.count()) }
    }

    /// Half a lost pair and half a won one are added, or a few equal results would seem certain.
    fn variance_of_score(&self) -> f64 {
        let (mean, count) = (self.score(), f64::from(self.count().max(1)));
        let square = |score: f64| (score - mean).powi(2);
        (self.sum(square) + (square(0.0) + square(1.0)) / 2.0) / count / count
    }

    /// Half the width of the score's 95% interval.
    pub fn margin(&self) -> f64 {
        STANDARD_ERRORS * self.variance_of_score().sqrt()
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, margin) = (self.score(), self.margin());
        let [low, middle, high] = [score - margin, score, score + margin].map(elo);
        let (score, margin) = (100.0 * score, 100.0 * margin);
        write!(formatter, "{score:.1}% ± {margin:.1}, Elo {middle:+.0} ({low:+.0} to {high:+.0})")
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test between two differences in Elo.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    low: f64,
    high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Low,
    High,
}

impl Sprt {
    fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// In the normal approximation.
    fn log_likelihood_ratio(&self, pairs: &Pairs) -> f64 {
        let (low, high) = (expected_score(self.low), expected_score(self.high));
        (high - low) * (2.0 * pairs.score() - low - high) / (2.0 * pairs.variance_of_score())
    }

    pub fn verdict(&self, pairs: &Pairs) -> Option<Verdict> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= Sprt::bound()).then_some(if ratio > 0.0 { Verdict::High } else { Verdict::Low })
    }

    pub fn describe(&self, pairs: &Pairs) -> String {
        let verdict = match self.verdict(pairs) {
            Some(Verdict::Low) => format!("{:+} accepted", self.low),
            Some(Verdict::High) => format!("{:+} accepted", self.high),
            None => "undecided".to_owned(),
        };
        format!("LLR {:+.2} of ±{:.2}, {verdict}", self.log_likelihood_ratio(pairs), Sprt::bound())
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Sprt> {
        let (low, high) = text.split_once(',').context("expected two differences in Elo, such as 0,10")?;
        let sprt = Sprt { low: low.trim().parse()?, high: high.trim().parse()? };
        ensure!(sprt.low < sprt.high, "the first difference must be below the second");
        Ok(sprt)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn simulate(elo: f64, random: &mut fastrand::Rng, is_done: impl Fn(&Pairs) -> bool) -> Pairs {
        let mut pairs = Pairs::default();
        while !is_done(&pairs) {
            pairs.0[2 * (0..2).filter(|_| random.f64() < expected_score(elo)).count()] += 1;
        }
        pairs
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(Pairs([0, 0, 50, 0, 50]).to_string(), "75.0% ± 5.0, Elo +191 (+147 to +241)");
        assert_eq!(Pairs([50, 0, 50, 0, 0]).to_string(), "25.0% ± 5.0, Elo -191 (-241 to -147)");
    }

    #[test]
    fn openings_that_decide_both_their_games_do_not_widen_the_error() {
        assert!(Pairs([0, 0, 100, 0, 0]).margin() < Pairs([25, 0, 50, 0, 25]).margin() / 5.0);
    }

    #[test]
    fn a_clean_sweep_is_not_certain() {
        assert_eq!(Pairs([0, 0, 0, 0, 10]).to_string(), "100.0% ± 13.9, Elo +inf (+317 to +inf)");
        assert_eq!("0,10".parse::<Sprt>().unwrap().verdict(&Pairs([0, 0, 0, 0, 3])), None);
    }

    #[test]
    fn the_interval_holds_the_true_score_nineteen_times_in_twenty() {
        let random = &mut fastrand::Rng::with_seed(1);
        let matches = (0..2000).map(|_| simulate(100.0, random, |pairs| pairs.count() == 100));
        let held = matches.filter(|pairs| (pairs.score() - expected_score(100.0)).abs() <= pairs.margin());
        assert!((1870..=1930).contains(&held.count()));
    }

    #[test]
    fn a_sequential_test_errs_about_once_in_twenty() {
        let random = &mut fastrand::Rng::with_seed(2);
        let sprt: Sprt = "0,30".parse().unwrap();
        for (elo, wrong) in [(0.0, Verdict::High), (30.0, Verdict::Low)] {
            let matches = (0..1000).map(|_| simulate(elo, random, |pairs| sprt.verdict(pairs).is_some()));
            let errors = matches.filter(|pairs| sprt.verdict(pairs) == Some(wrong)).count();
            assert!((25..=70).contains(&errors), "{errors} errors at {elo} Elo");
        }
    }

    #[test]
    fn a_sequential_test_needs_two_rising_differences() {
        for text in ["5", "5,5", "10,0", "a,b", "nan,1"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
