//! Tests of the rules: random histories against a naive model, and a few examples.

mod examples;
mod figures;
mod naive;
mod properties;
mod recount;
mod step;
