//! Rounds in which everybody plays everybody.

/// Who plays whom in each round, numbered from 1, with the player who starts first. With an odd
/// number of players, one rests in each round.
pub(super) fn rounds(players: u64) -> Vec<Vec<[u64; 2]>> {
    // One player stays put while the others move round a circle. The last may be nobody.
    let circle = players.next_multiple_of(2) - 1;
    let round = |turn: u64| {
        let mut games = vec![if turn.is_multiple_of(2) {
            [turn, circle]
        } else {
            [circle, turn]
        }];
        for step in 1..=circle / 2 {
            let (ahead, behind) = ((turn + step) % circle, (turn + circle - step) % circle);
            games.push(if step.is_multiple_of(2) {
                [ahead, behind]
            } else {
                [behind, ahead]
            });
        }

        games.retain(|game| !game.contains(&players));
        games
            .into_iter()
            .map(|game| game.map(|player| player + 1))
            .collect()
    };
    (0..circle).map(round).collect()
}
