//! Pairing and standings, in thousands of seeded tournaments.

use std::collections::HashSet;

use fastrand::Rng;
use libtrax::club::{Format, GameResult, Pairing, Presence, Settings, Stage, Tournament, propose};
use libtrax::live::{ClubCode, PlayerId, TournamentId};

const RESULTS: [GameResult; 4] = [GameResult::White, GameResult::Black, GameResult::Draw, GameResult::None];

fn id(number: usize) -> PlayerId {
    PlayerId::parse(&format!("p{number}")).unwrap()
}

fn with_players(settings: Settings, players: usize) -> Tournament {
    let mut tournament = Tournament::new(TournamentId::parse("t").unwrap(), ClubCode::of(1), settings);
    (0..players).for_each(|number| tournament.join(&id(number), "name", 0).unwrap());
    tournament
}

fn ongoing(tournament: &Tournament) -> Vec<usize> {
    (0..tournament.pairings.len()).filter(|&index| tournament.pairings[index].is_ongoing()).collect()
}

/// Mostly small, as real ones are.
fn size(random: &mut Rng) -> usize {
    if random.u8(..10) == 0 { random.usize(2..=64) } else { random.usize(2..=12) }
}

/// A latecomer, a leaver, someone who comes back, or a correction. A refusal must change nothing.
fn disturb(tournament: &mut Tournament, random: &mut Rng, now: u64) {
    let (before, someone) = (tournament.clone(), id(random.usize(..tournament.entrants.len() + 2)));
    let result = match random.u8(..6) {
        0 => tournament.leave(&someone, now),
        1 | 2 => tournament.join(&someone, "name", now),
        3 if !before.pairings.is_empty() => {
            let index = random.usize(..before.pairings.len());
            if before.pairings[index].black.is_some() {
                tournament.set_result(index, RESULTS[random.usize(..4)], false, now);
            }
            Ok(())
        }
        _ => Ok(()),
    };
    assert!(result.is_ok() || *tournament == before);
}

fn finish_round(tournament: &mut Tournament, random: &mut Rng) {
    for index in ongoing(tournament) {
        tournament.set_result(index, RESULTS[random.usize(..3)], random.u8(..12) == 0, 0);
    }
}

fn players_of(pairing: &Pairing) -> impl Iterator<Item = &PlayerId> {
    [Some(&pairing.white), pairing.black.as_ref()].into_iter().flatten()
}

fn gain(pairing: &Pairing, player: &PlayerId) -> f64 {
    match (pairing.result, pairing.white == *player, pairing.black.as_ref() == Some(player)) {
        (GameResult::White, true, _) | (GameResult::Black, _, true) => 1.0,
        (GameResult::Draw, true, _) | (GameResult::Draw, _, true) => 0.5,
        _ => 0.0,
    }
}

fn points(tournament: &Tournament, player: &PlayerId) -> f64 {
    tournament.pairings.iter().map(|pairing| gain(pairing, player)).sum()
}

fn whites(tournament: &Tournament, player: &PlayerId) -> i32 {
    let games = tournament.pairings.iter().filter(|pairing| pairing.black.is_some());
    games.map(|game| i32::from(game.white == *player) - i32::from(game.black.as_ref() == Some(player))).sum()
}

fn check_standings(tournament: &Tournament) {
    let naive = |player: &PlayerId| {
        let own = tournament.pairings.iter().filter(|pairing| gain(pairing, player) > 0.0);
        let against = |pairing: &Pairing| {
            players_of(pairing)
                .filter(|other| *other != player)
                .map(|other| points(tournament, other))
                .sum::<f64>()
        };
        (points(tournament, player), own.map(|pairing| gain(pairing, player) * against(pairing)).sum::<f64>())
    };
    let standings = tournament.standings();
    let scores = Vec::from_iter(standings.iter().map(|standing| naive(&standing.id)));
    assert_eq!(standings.len(), tournament.entrants.len());
    assert!(scores.is_sorted_by(|one, other| one >= other));
    for (standing, score) in standings.iter().zip(&scores) {
        let rank = 1 + scores.iter().filter(|&other| other > score).count();
        assert_eq!((standing.points, standing.tie_break, standing.rank), (score.0, score.1, rank));
    }
}

/// No two meet twice, and nobody has two byes.
fn check_no_repeats(tournament: &Tournament) {
    let mut met = HashSet::new();
    for pairing in &tournament.pairings {
        let mut pair = Vec::from_iter(players_of(pairing));
        pair.sort();
        assert!(met.insert(pair), "{pairing:?}");
    }
}

#[test]
fn a_swiss_pairs_everyone_who_is_in_once_a_round_and_no_two_twice() {
    for seed in 0..1_000 {
        let random = &mut Rng::with_seed(seed);
        let mut swiss = with_players(
            Settings { rounds: Some(random.u32(1..=6)), ..Settings::new(Format::Swiss) },
            size(random),
        );
        while swiss.stage != Stage::Over {
            let (round, entered) =
                (swiss.round + 1, swiss.entrants.iter().filter(|it| it.presence == Presence::In));
            let mut expected = Vec::from_iter(entered.map(|entrant| entrant.id.clone()));
            if swiss.start_round(round, 0).is_err() || swiss.round < round {
                break;
            }
            let started = swiss.clone();
            assert!(
                swiss.start_round(round, 0).is_ok()
                    && swiss.start_round(round + 1, 0).is_err()
                    && swiss == started
            );
            let mut paired = Vec::from_iter(
                swiss.pairings.iter().filter(|it| it.round == round).flat_map(players_of).cloned(),
            );
            paired.sort();
            expected.sort();
            assert_eq!(paired, expected, "seed {seed}");
            finish_round(&mut swiss, random);
            (0..2).for_each(|_| disturb(&mut swiss, random, 0));
        }
        assert!(
            swiss
                .pairings
                .iter()
                .all(|pairing| pairing.black.is_some() || pairing.result == GameResult::White)
        );
        check_no_repeats(&swiss);
        check_standings(&swiss);
    }
}

#[test]
fn a_swiss_keeps_colours_even_and_gives_the_bye_to_the_lower_half() {
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let mut swiss =
            with_players(Settings { rounds: Some(5), ..Settings::new(Format::Swiss) }, random.usize(12..=24));
        for round in 1..=5 {
            let before = swiss.standings();
            swiss.start_round(round, 0).unwrap();
            if let Some(bye) = swiss.pairings.iter().find(|it| it.round == round && it.black.is_none()) {
                assert!(points(&swiss, &bye.white) - 1.0 <= before[before.len() / 2].points, "seed {seed}");
            }
            assert!(swiss.entrants.iter().all(|it| whites(&swiss, &it.id).abs() < 3), "seed {seed}");
            ongoing(&swiss)
                .into_iter()
                .for_each(|index| swiss.set_result(index, RESULTS[random.usize(..3)], false, 0));
        }
        assert_eq!(swiss.stage, Stage::Over);
    }
}

#[test]
fn a_round_robin_has_everyone_meet_everyone_with_even_colours() {
    for seed in 0..500 {
        let random = &mut Rng::with_seed(seed);
        let players = if seed == 0 { 64 } else { random.usize(2..=12) };
        let mut all = with_players(Settings::new(Format::RoundRobin), players);
        while all.stage != Stage::Over && all.start_round(all.round + 1, 0).is_ok() {
            finish_round(&mut all, random);
            disturb(&mut all, random, 0);
            (0..players).for_each(|number| _ = all.join(&id(number), "name", 0));
        }
        assert_eq!(all.pairings.iter().filter(|it| it.black.is_some()).count(), players * (players - 1) / 2);
        assert!(
            all.pairings.iter().all(|pairing| pairing.black.is_some() || pairing.result == GameResult::None)
        );
        assert!(all.entrants.iter().all(|it| whites(&all, &it.id).abs() <= 1), "seed {seed}");
        check_no_repeats(&all);
        check_standings(&all);
    }
}

#[test]
fn an_arena_gives_nobody_two_games_at_once_and_leaves_few_waiting_until_it_ends() {
    for seed in 0..500 {
        let random = &mut Rng::with_seed(seed);
        let mut arena =
            with_players(Settings { minutes: Some(3), ..Settings::new(Format::Arena) }, size(random));
        arena.start_round(1, 0).unwrap();
        for now in (10_000..180_000).step_by(10_000) {
            if let Some(index) = random.choice(ongoing(&arena)) {
                arena.set_result(index, RESULTS[random.usize(..3)], random.u8(..12) == 0, now);
            }
            disturb(&mut arena, random, now);
            arena.advance(now);
            let playing =
                Vec::from_iter(arena.pairings.iter().filter(|it| it.is_ongoing()).flat_map(players_of));
            assert_eq!(HashSet::<_>::from_iter(&playing).len(), playing.len(), "seed {seed}");
            let waiting =
                arena.entrants.iter().filter(|it| it.presence == Presence::In && !playing.contains(&&it.id));
            assert!(waiting.filter(|it| it.free_since + 20_000 <= now).count() <= 1, "seed {seed}");
        }
        let games = arena.pairings.len();
        ongoing(&arena)
            .into_iter()
            .for_each(|index| arena.set_result(index, GameResult::Draw, false, 180_000));
        arena.advance(180_000);
        assert_eq!((arena.stage, arena.pairings.len()), (Stage::Over, games));
        check_standings(&arena);
    }
}

#[test]
fn with_two_games_each_pair_plays_both_colours_one_after_the_other() {
    let mut swiss = with_players(Settings { games: 2, ..Settings::new(Format::Swiss) }, 2);
    swiss.start_round(1, 0).unwrap();
    assert_eq!(
        (whites(&swiss, &id(0)), swiss.pairings.len(), swiss.is_later(0), swiss.is_later(1)),
        (0, 2, false, true)
    );
    swiss.set_result(0, GameResult::Draw, false, 0);
    assert!(!swiss.is_later(1));
}

#[test]
fn the_proposal_fits_the_class_and_the_time() {
    let proposed = [(4, 40), (14, 40), (14, 20)].map(|(players, minutes)| propose(players, minutes));
    assert_eq!(
        proposed.map(|it| (it.format, it.rounds)),
        [(Format::RoundRobin, None), (Format::Swiss, Some(5)), (Format::Arena, None)]
    );
}

#[test]
fn a_code_is_read_as_any_keyboard_types_it() {
    for typed in ["kpx 47m", "ＫＰＸ－４７Ｍ", "КРХ\u{a0}47М"] {
        assert_eq!(
            libtrax::live::ClubCode::parse(typed).as_ref().map(|code| code.as_str()),
            Some("KPX47M"),
            "{typed}"
        );
    }
}
