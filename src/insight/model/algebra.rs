//! Two-by-two algebra. It is all that the model needs, since everything in it has two traits.

use std::{
    iter::Sum,
    ops::{Add, AddAssign, Mul, Sub, SubAssign},
};

/// A player's skill and speed, or a puzzle's difficulty and length.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traits {
    /// What decides whether a puzzle is solved, in logits.
    pub level: f64,
    /// What decides how long a solve takes, in log seconds.
    pub time: f64,
}

impl Traits {
    /// The vector with this level and this time.
    pub const fn new(level: f64, time: f64) -> Self {
        Self { level, time }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.level * other.level + self.time * other.time
    }

    /// The outer product of the vector with itself.
    pub fn squared(self) -> Matrix {
        Matrix::from_rows(self * self.level, self * self.time)
    }

    /// The vector with each trait kept within `limit` of zero.
    pub fn clamped(self, limit: f64) -> Self {
        Self {
            level: self.level.clamp(-limit, limit),
            time: self.time.clamp(-limit, limit),
        }
    }

    /// The larger of the two traits' distances from zero.
    pub fn largest_magnitude(self) -> f64 {
        self.level.abs().max(self.time.abs())
    }
}

/// A two-by-two matrix, with a row and a column for each trait.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Matrix {
    level: Traits,
    time: Traits,
}

impl Matrix {
    /// The matrix that changes nothing.
    pub const IDENTITY: Self = Self::diagonal(Traits::new(1.0, 1.0));

    const fn from_rows(level: Traits, time: Traits) -> Self {
        Self { level, time }
    }

    /// The matrix with these entries on its diagonal, and zero elsewhere.
    pub const fn diagonal(entries: Traits) -> Self {
        Self::from_rows(
            Traits::new(entries.level, 0.0),
            Traits::new(0.0, entries.time),
        )
    }

    /// The covariance of two traits with these standard deviations and this correlation.
    pub const fn covariance(level_deviation: f64, time_deviation: f64, correlation: f64) -> Self {
        let shared = level_deviation * time_deviation * correlation;
        Self::from_rows(
            Traits::new(level_deviation * level_deviation, shared),
            Traits::new(shared, time_deviation * time_deviation),
        )
    }

    /// The diagonal, which in a covariance holds the variance of each trait.
    pub fn variances(self) -> Traits {
        Traits::new(self.level.level, self.time.time)
    }

    /// The sum of the diagonal.
    pub fn trace(self) -> f64 {
        self.level.level + self.time.time
    }

    /// Whether a symmetric matrix can serve as a covariance.
    pub fn is_positive_definite(self) -> bool {
        self.trace() > 0.0 && self.determinant() > 0.0
    }

    /// The matrix with its rows as columns.
    pub fn transposed(self) -> Self {
        Self::from_rows(
            Traits::new(self.level.level, self.time.level),
            Traits::new(self.level.time, self.time.time),
        )
    }

    /// The inverse. Every matrix that the model inverts includes a prior, so none is singular.
    pub fn inverse(self) -> Self {
        let adjugate = Self::from_rows(
            Traits::new(self.time.time, -self.level.time),
            Traits::new(-self.time.level, self.level.level),
        );
        adjugate * self.determinant().recip()
    }

    /// The covariance of `self * x`, given the covariance of `x`.
    pub fn propagate(self, covariance: Self) -> Self {
        self * covariance * self.transposed()
    }

    fn determinant(self) -> f64 {
        self.level.level * self.time.time - self.level.time * self.time.level
    }
}

impl Mul<Traits> for Matrix {
    type Output = Traits;

    fn mul(self, traits: Traits) -> Traits {
        Traits::new(self.level.dot(traits), self.time.dot(traits))
    }
}

impl Mul for Matrix {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let columns = other.transposed();
        Self::from_rows(columns * self.level, columns * self.time)
    }
}

/// Implements addition, subtraction and scaling, field by field, for a type whose fields are
/// `level` and `time`.
macro_rules! vector_operations {
    ($type:ty) => {
        impl Add for $type {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self {
                    level: self.level + other.level,
                    time: self.time + other.time,
                }
            }
        }

        impl AddAssign for $type {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $type {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self {
                    level: self.level - other.level,
                    time: self.time - other.time,
                }
            }
        }

        impl SubAssign for $type {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Mul<f64> for $type {
            type Output = Self;

            fn mul(self, factor: f64) -> Self {
                Self {
                    level: self.level * factor,
                    time: self.time * factor,
                }
            }
        }

        impl Sum for $type {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::default(), Add::add)
            }
        }
    };
}

vector_operations!(Traits);
vector_operations!(Matrix);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// An invertible matrix that is seldom symmetric.
    fn any_matrix() -> impl Strategy<Value = Matrix> {
        (0.1..3.0, 0.1..3.0, -0.9..0.9).prop_map(|(level, time, correlation)| {
            Matrix::covariance(level, time, correlation) * Matrix::covariance(1.0, 2.0, 0.5)
        })
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn an_inverse_undoes_its_matrix(matrix in any_matrix(), level in -5.0..5.0) {
            let traits = Traits::new(level, 1.0);
            let error = matrix.inverse() * (matrix * traits) - traits;
            prop_assert!(error.largest_magnitude() < 1e-9);
        }

        #[test]
        fn a_covariance_follows_its_variable(matrix in any_matrix(), level in -5.0..5.0) {
            let traits = Traits::new(level, 1.0);
            let error = matrix.propagate(traits.squared()) - (matrix * traits).squared();
            prop_assert!((error * traits).largest_magnitude() < 1e-6);
        }
    }
}
