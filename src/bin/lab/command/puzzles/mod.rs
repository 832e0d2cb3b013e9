//! `lab puzzles`: the engine finds likely puzzles in its own games, and an exact search proves them.

mod examiner;
mod scout;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use libtrax::coach::puzzle::{Grade, Puzzle, Theme, id_of};
use libtrax::rules::Variant;
use strum::VariantArray;

use self::examiner::Examiner;
use self::scout::{Kind, Scout};

const HEADING: &str = "# Written by `lab puzzles`: id, plies, difficulty, moves, every right first move, themes, any variant but 8x8.\n";
/// The file is written after so many new puzzles.
const SAVE_INTERVAL: usize = 10;

#[derive(Args)]
#[command(after_help = "Examples:
  lab puzzles --wins 9,9,9 --defences 5 > new.txt
  lab puzzles --file www/puzzles.txt --seed 2 --wins 700,950")]
pub struct Arguments {
    /// How many to have of each length from a win in 1 to a win in 4
    #[arg(long, default_value_t = 90)]
    each: usize,
    /// In place of --each: how many to have that win in 1, in 2, and so on up to 7
    #[arg(long, value_name = "N,...", value_delimiter = ',', num_args = 1..=7)]
    wins: Vec<usize>,
    /// How many to have that ask for a defence
    #[arg(long, value_name = "N", default_value_t = 0)]
    defences: usize,
    /// In place of those: have so many easy puzzles of each theme, as far as --games find them
    #[arg(long, value_name = "N")]
    easy: Option<usize>,
    /// The most games that are searched for the easy puzzles of one theme
    #[arg(long, value_name = "N", default_value_t = 20_000, requires = "easy")]
    games: usize,
    /// The variant of the puzzles that are counted and added
    #[arg(long, value_name = "NAME", default_value_t)]
    variant: Variant,
    /// Add to this list as puzzles are found, in place of printing a new one. It loses none
    #[arg(long)]
    file: Option<PathBuf>,
    /// First find the difficulty and the themes of the file's puzzles anew
    #[arg(long, requires = "file")]
    regrade: bool,
    /// The seed of the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

type List = BTreeMap<String, Puzzle>;

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut list = arguments.file.as_deref().map_or(Ok(List::new()), read)?;
    let (mut scout, mut examiner) = (Scout::new(arguments.variant.into(), arguments.seed), Examiner::new());
    if arguments.regrade {
        list.values_mut().for_each(|puzzle| examiner.regrade(puzzle));
    }
    match arguments.easy {
        Some(count) => Theme::VARIANTS
            .iter()
            .for_each(|&theme| add_easy(arguments, theme, count, &mut list, &mut scout, &mut examiner)),
        None => add_by_length(arguments, &mut list, &mut scout, &mut examiner)?,
    }
    match &arguments.file {
        Some(file) => save(&list, file),
        None => Ok(std::io::Write::write_all(&mut std::io::stdout(), text(&list).as_bytes())?),
    }
}

fn add_easy(
    arguments: &Arguments,
    theme: Theme,
    count: usize,
    list: &mut List,
    scout: &mut Scout,
    examiner: &mut Examiner,
) {
    let fits = |puzzle: &Puzzle| {
        puzzle.rules.variant == arguments.variant
            && puzzle.grade() == Grade::Easy
            && puzzle.themes.contains(&theme)
    };
    let mut held = list.values().filter(|puzzle| fits(puzzle)).count();
    for _ in 0..arguments.games {
        if held >= count {
            break;
        }
        let suspect = scout.next_small(theme).filter(|(_, board)| !list.contains_key(&id_of(board)));
        if let Some(puzzle) =
            suspect.and_then(|(kind, board)| examiner.prove(&board, kind, &|_| true)).filter(fits)
        {
            list.insert(puzzle.id.clone(), puzzle);
            held += 1;
        }
    }
    eprintln!("{}: {held} easy puzzles", theme.name());
}

fn add_by_length(
    arguments: &Arguments,
    list: &mut List,
    scout: &mut Scout,
    examiner: &mut Examiner,
) -> Result<()> {
    let mut lacking = lacking(arguments, list);
    let progress = ProgressBar::new(lacking.values().sum::<usize>() as u64);
    while lacking.values().any(|&count| count > 0) {
        let is_wanted = |kind| lacking.get(&kind).is_some_and(|&count| count > 0);
        let suspects =
            scout.next_game(&is_wanted).into_iter().filter(|(_, board)| !list.contains_key(&id_of(board)));
        // One puzzle a game, so that none gives away another.
        let Some(puzzle) = { suspects }.find_map(|(kind, board)| examiner.prove(&board, kind, &is_wanted))
        else {
            continue;
        };
        lacking.entry(Kind::of(&puzzle)).and_modify(|count| *count -= 1);
        list.insert(puzzle.id.clone(), puzzle);
        progress.inc(1);
        if list.len().is_multiple_of(SAVE_INTERVAL)
            && let Some(file) = &arguments.file
        {
            save(list, file)?;
        }
    }
    progress.finish_and_clear();
    Ok(())
}

fn lacking(arguments: &Arguments, list: &List) -> BTreeMap<Kind, usize> {
    let wins = if arguments.wins.is_empty() { vec![arguments.each; 4] } else { arguments.wins.clone() };
    let wanted = (1..).map(Kind::Win).zip(wins).chain([(Kind::Defence, arguments.defences)]);
    let held = |kind| {
        list.values()
            .filter(|puzzle| puzzle.rules.variant == arguments.variant && Kind::of(puzzle) == kind)
            .count()
    };
    wanted.map(|(kind, count)| (kind, count.saturating_sub(held(kind)))).collect()
}

fn read(file: &Path) -> Result<List> {
    let read =
        || anyhow::Ok(if file.exists() { Puzzle::read_all(&fs::read_to_string(file)?)? } else { Vec::new() });
    let puzzles = read().with_context(|| format!("cannot read {}", file.display()))?;
    Ok(puzzles.into_iter().map(|puzzle| (puzzle.id.clone(), puzzle)).collect())
}

fn text(list: &List) -> String {
    list.values().fold(HEADING.to_owned(), |text, puzzle| text + &format!("{puzzle}\n"))
}

fn save(list: &List, file: &Path) -> Result<()> {
    super::files::replace(file, &text(list))
}
