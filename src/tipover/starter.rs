//! The boards that come with the program.

use super::board::Board;
use crate::domain::{Name, Result, Tier};

/// A preamble, then boards with a caption under each, all separated by blank lines.
const PACK: &str = include_str!("../../assets/starter/boards.txt");
const BOARDS_PER_TIER: usize = 10;

/// One board of the starter pack.
#[derive(Clone, Debug)]
pub struct StarterBoard {
    /// Its name as a puzzle, from `starter-01` to `starter-60`.
    pub name: Name,
    /// The tier that it was generated for.
    pub tier: Tier,
    /// The board itself.
    pub board: Board,
}

/// Returns the sixty starter boards, ten for each tier and easiest first.
pub fn starter_pack() -> Result<Vec<StarterBoard>> {
    let pack = pack_text();
    let texts = pack.split("\n\n").skip(1);
    let mut boards = Vec::new();
    for (recipe, text) in recipes().into_iter().zip(texts) {
        boards.push(StarterBoard {
            name: recipe.name().parse()?,
            tier: recipe.tier,
            board: text.parse()?,
        });
    }
    Ok(boards)
}

/// The pack with plain line feeds, since git may have checked the file out with CRLF.
fn pack_text() -> String {
    PACK.replace('\r', "")
}

/// What a starter board was generated from.
#[derive(Debug)]
struct Recipe {
    tier: Tier,
    /// Also the board's number in the pack, from 1.
    seed: u64,
}

impl Recipe {
    fn name(&self) -> String {
        format!("starter-{:02}", self.seed)
    }
}

/// The recipe of each board, in the order of the pack.
fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    let mut seed = 1;
    for tier in Tier::ALL {
        for _ in 0..BOARDS_PER_TIER {
            recipes.push(Recipe { tier, seed });
            seed += 1;
        }
    }
    recipes
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, fs};

    use super::*;
    use crate::tipover::{Features, Game, generate, solve, suggest_tier};

    const PREAMBLE: &str = "\
        These boards are generated; do not edit them. To make them again:\n\
        cargo test --release --lib regenerate_the_starter_pack -- --ignored\n";

    /// Generates a board, and returns it with its caption as the pack holds them.
    fn generated_entry(recipe: &Recipe) -> String {
        let board = generate(recipe.tier, recipe.seed);
        let name = recipe.name();
        let code = recipe.tier.code();
        let seed = recipe.seed;
        format!("\n{board}{name}: solvelog tipover generate --tier {code} --seed {seed}\n")
    }

    /// Checks that the board can be won and rates as its tier, and returns its features.
    fn checked_features(starter: StarterBoard) -> Features {
        let solution = solve(&starter.board).unwrap().unwrap();
        let game = Game::resume(starter.board, &solution.moves).unwrap();
        assert!(game.is_won(), "{}", starter.name);
        let features = solution.features.unwrap();
        assert_eq!(suggest_tier(&features), starter.tier, "{}", starter.name);
        features
    }

    #[test]
    #[ignore = "rewrites assets/starter/boards.txt"]
    fn regenerate_the_starter_pack() {
        let mut text = PREAMBLE.to_owned();
        for recipe in recipes() {
            text.push_str(&generated_entry(&recipe));
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/starter/boards.txt");
        fs::write(path, text).unwrap();
    }

    /// Checks only a sample, since the hard tiers are slow to generate in a debug build.
    #[test]
    fn the_first_board_of_each_tier_is_what_its_seed_gives() {
        let pack = pack_text();
        for recipe in recipes().iter().step_by(BOARDS_PER_TIER) {
            assert!(pack.contains(&generated_entry(recipe)), "{recipe:?}");
        }
    }

    #[test]
    fn there_are_sixty_different_boards() {
        let pack = starter_pack().unwrap();
        let distinct: HashSet<String> = pack
            .iter()
            .map(|starter| starter.board.to_string())
            .collect();
        assert_eq!(pack.len(), 60);
        assert_eq!(distinct.len(), 60);
    }

    #[test]
    fn every_board_is_solvable_and_the_tiers_rise_in_tips_states_and_bits() {
        let pack = starter_pack().unwrap();
        let features: Vec<Features> = pack.into_iter().map(checked_features).collect();
        let tiers: Vec<&[Features]> = features.chunks(BOARDS_PER_TIER).collect();
        for &[easier_tier, harder_tier] in tiers.array_windows() {
            for easier in easier_tier {
                for harder in harder_tier {
                    assert!(easier.tips < harder.tips, "{easier:?} {harder:?}");
                    assert!(easier.states < harder.states, "{easier:?} {harder:?}");
                    assert!(easier.bits < harder.bits, "{easier:?} {harder:?}");
                }
            }
        }
    }
}
