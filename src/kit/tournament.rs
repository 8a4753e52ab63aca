//! Rounds in which everybody plays everybody.

use crate::document::Tournament;
use crate::figures::letter;
use crate::locale::Locale;
use crate::problem::msg;

/// As many as a page has room for.
const MOST_AT_ONE_TABLE: u64 = 16;
/// A group of this size finishes within a lesson.
const LARGEST_GROUP: u64 = 8;

/// One for everyone, or else one for each of a few even groups.
pub(super) fn tournaments(players: u64, locale: &Locale) -> Vec<Tournament> {
    let groups = match players {
        ..=MOST_AT_ONE_TABLE => 1,
        _ => players.div_ceil(LARGEST_GROUP),
    };

    let tournament = |group: u64| {
        let players = (players - group).div_ceil(groups);
        let title = match groups {
            1 => msg!("kit-tournament"),
            _ => msg!("kit-group", letter = letter(group as usize)),
        };
        Tournament {
            title: locale.say(&title),
            players,
            rounds: rounds(players),
        }
    };
    (0..groups).map(tournament).collect()
}

/// Who plays whom in each round, numbered from 1, with the player who starts first. With an odd
/// number of players, one rests in each round.
fn rounds(players: u64) -> Vec<Vec<[u64; 2]>> {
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
