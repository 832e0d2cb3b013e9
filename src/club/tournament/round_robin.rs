//! The schedule of a round robin, by the circle method.

pub fn rounds(players: usize) -> u32 {
    players.next_multiple_of(2) as u32 - 1
}

/// White and Black of each game in a round, counted from 1, and who has the bye. Everyone's two colours differ by
/// at most one game in the end.
pub fn pair(players: usize, round: u32) -> (Vec<[usize; 2]>, Option<usize>) {
    let circle = rounds(players) as usize;
    let middle = (round as usize - 1) * circle.div_ceil(2) % circle;
    let mut games = Vec::from_iter(
        (1..=circle / 2).map(|step| [(middle + step) % circle, (middle + circle - step) % circle]),
    );
    if players == circle {
        return (games, Some(middle));
    }
    games.insert(0, if round % 2 == 1 { [middle, circle] } else { [circle, middle] });
    (games, None)
}
