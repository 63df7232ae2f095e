//! Two-by-two algebra: all that the model needs, since everything in it has two traits.

use std::{
    iter::Sum,
    ops::{Add, Mul, Sub},
};

/// A player's skill and speed, or a puzzle's difficulty and length.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traits {
    /// What decides whether a puzzle is solved, in logits.
    pub level: f64,
    /// What decides how long that takes, in log seconds.
    pub time: f64,
}

impl Traits {
    pub const fn new(level: f64, time: f64) -> Self {
        Self { level, time }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.level * other.level + self.time * other.time
    }

    /// The outer product with itself.
    pub fn squared(self) -> Matrix {
        Matrix(self * self.level, self * self.time)
    }

    pub fn clamped(self, limit: f64) -> Self {
        Self::new(
            self.level.clamp(-limit, limit),
            self.time.clamp(-limit, limit),
        )
    }

    pub fn largest_magnitude(self) -> f64 {
        self.level.abs().max(self.time.abs())
    }
}

/// Two rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Matrix(Traits, Traits);

impl Matrix {
    pub const IDENTITY: Self = Self::diagonal(Traits::new(1.0, 1.0));

    pub const fn diagonal(entries: Traits) -> Self {
        Self(
            Traits::new(entries.level, 0.0),
            Traits::new(0.0, entries.time),
        )
    }

    /// From two standard deviations and their correlation.
    pub const fn covariance(level: f64, time: f64, correlation: f64) -> Self {
        let shared = level * time * correlation;
        Self(
            Traits::new(level * level, shared),
            Traits::new(shared, time * time),
        )
    }

    pub fn variances(self) -> Traits {
        Traits::new(self.0.level, self.1.time)
    }

    pub fn trace(self) -> f64 {
        self.0.level + self.1.time
    }

    pub fn is_positive_definite(self) -> bool {
        self.trace() > 0.0 && self.determinant() > 0.0
    }

    pub fn transposed(self) -> Self {
        Self(
            Traits::new(self.0.level, self.1.level),
            Traits::new(self.0.time, self.1.time),
        )
    }

    /// Every matrix that the model inverts includes a prior, so none is singular.
    pub fn inverse(self) -> Self {
        let Self(Traits { level: a, time: b }, Traits { level: c, time: d }) = self;
        Self(Traits::new(d, -b), Traits::new(-c, a)) * self.determinant().recip()
    }

    /// What a covariance becomes when this matrix is applied to its variable.
    pub fn carry(self, covariance: Self) -> Self {
        self * covariance * self.transposed()
    }

    fn determinant(self) -> f64 {
        self.0.level * self.1.time - self.0.time * self.1.level
    }
}

impl Mul<Traits> for Matrix {
    type Output = Traits;

    fn mul(self, traits: Traits) -> Traits {
        Traits::new(self.0.dot(traits), self.1.dot(traits))
    }
}

impl Mul for Matrix {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let row = |row: Traits| other.0 * row.level + other.1 * row.time;
        Self(row(self.0), row(self.1))
    }
}

/// Adds, subtracts, scales and sums a type field by field.
macro_rules! vector_space {
    ($type:ty: $($field:tt),+) => {
        impl Add for $type {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self { $($field: self.$field + other.$field),+ }
            }
        }

        impl Sub for $type {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self { $($field: self.$field - other.$field),+ }
            }
        }

        impl Mul<f64> for $type {
            type Output = Self;

            fn mul(self, factor: f64) -> Self {
                Self { $($field: self.$field * factor),+ }
            }
        }

        impl Sum for $type {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::default(), Add::add)
            }
        }
    };
}

vector_space!(Traits: level, time);
vector_space!(Matrix: 0, 1);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn an_inverse_undoes_its_matrix(a in 0.1..3.0, b in 0.1..3.0, r in -0.9..0.9, x in -5.0..5.0) {
            let matrix = Matrix::covariance(a, b, r) * Matrix::covariance(1.0, 2.0, 0.5);
            let traits = Traits::new(x, 1.0);
            prop_assert!((matrix.inverse() * (matrix * traits) - traits).largest_magnitude() < 1e-9);

            let carried = matrix.carry(traits.squared()) - (matrix * traits).squared();
            prop_assert!((carried * traits).largest_magnitude() < 1e-6);
        }
    }
}
