//! The boards that come with the program.

use super::Board;
use crate::domain::{Name, Result, Tier};

/// A preamble, then boards with a caption under each, all parted by blank lines.
const PACK: &str = include_str!("../../assets/starter/boards.txt");
const BOARDS_TO_A_TIER: usize = 10;

/// Sixty generated boards, `starter-01` to `starter-60`, ten to a tier and easiest first.
pub fn starter_pack() -> Result<Vec<(Name, Tier, Board)>> {
    // git may have checked the file out with CRLF.
    let pack = PACK.replace('\r', "");
    let boards = pack.split("\n\n").skip(1);
    let read = |((number, tier), text): (_, &str)| Ok((name(number).parse()?, tier, text.parse()?));
    places().zip(boards).map(read).collect()
}

/// Each board's number, which is also its seed, and its tier.
fn places() -> impl Iterator<Item = (u64, Tier)> {
    (1..).zip(
        Tier::ALL
            .into_iter()
            .flat_map(|tier| [tier; BOARDS_TO_A_TIER]),
    )
}

fn name(number: u64) -> String {
    format!("starter-{number:02}")
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, fs};

    use super::*;
    use crate::tipover::{Features, Game, generate, solve, suggest_tier};

    const PREAMBLE: &str = "\
        These boards are generated; do not edit them. To make them again:\n\
        cargo test --release --lib regenerate_the_starter_pack -- --ignored\n";

    fn entry((seed, tier): (u64, Tier)) -> String {
        let (board, name, code) = (generate(tier, seed), name(seed), tier.code());
        format!("\n{board}{name}: solvelog tipover generate --tier {code} --seed {seed}\n")
    }

    #[test]
    #[ignore = "rewrites assets/starter/boards.txt"]
    fn regenerate_the_starter_pack() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/starter/boards.txt");
        fs::write(
            path,
            PREAMBLE.to_owned() + &places().map(entry).collect::<String>(),
        )
        .unwrap();
    }

    /// A sample, since the hard tiers are slow to generate in a debug build.
    #[test]
    fn the_first_board_of_each_tier_is_what_its_seed_gives() {
        let pack = PACK.replace('\r', "");
        for place in places().step_by(BOARDS_TO_A_TIER) {
            assert!(pack.contains(&entry(place)), "{place:?}");
        }
    }

    #[test]
    fn there_are_sixty_different_boards() {
        let pack = starter_pack().unwrap();
        let boards: HashSet<_> = pack.iter().map(|(_, _, board)| board.to_string()).collect();
        assert_eq!((pack.len(), boards.len()), (60, 60));
    }

    #[test]
    fn every_board_is_solvable_and_the_tiers_rise_in_tips_states_and_bits() {
        let measure = |(name, tier, board): (Name, Tier, Board)| {
            let solution = solve(&board).unwrap().unwrap();
            assert!(
                Game::resume(board, &solution.moves).unwrap().is_won(),
                "{name}"
            );
            let features = solution.features.unwrap();
            assert_eq!(suggest_tier(&features), tier, "{name}");
            features
        };
        let all: Vec<Features> = starter_pack().unwrap().into_iter().map(measure).collect();
        let tiers: Vec<_> = all.chunks(BOARDS_TO_A_TIER).collect();
        for [easier, harder] in tiers.array_windows() {
            for (a, b) in easier
                .iter()
                .flat_map(|a| harder.iter().map(move |b| (a, b)))
            {
                assert!(
                    a.tips < b.tips && a.states < b.states && a.bits < b.bits,
                    "{a:?} {b:?}"
                );
            }
        }
    }
}
