//! TipOver: the game, its solver and its generator.
