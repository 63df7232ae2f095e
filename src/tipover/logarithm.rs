//! A logarithm that gives the same result on every platform.

const FRACTION_DIGITS: u32 = 24;

/// Returns the base-2 logarithm of a number that is at least 1.
///
/// The last digits of `f64::log2` differ between platforms, which would give one seed different
/// boards. This only multiplies and halves, which is the same everywhere.
pub fn portable_log2(number: f64) -> f64 {
    // Halving infinity would never end.
    let mut rest = number.min(f64::MAX);
    let mut logarithm = 0.0;
    while rest >= 2.0 {
        rest /= 2.0;
        logarithm += 1.0;
    }
    // Squaring doubles the logarithm, which brings its next binary digit before the point.
    for place in 1..=FRACTION_DIGITS {
        rest *= rest;
        if rest >= 2.0 {
            rest /= 2.0;
            logarithm += 1.0 / f64::from(1 << place);
        }
    }
    logarithm
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_logarithm_is_close_to_the_usual_one() {
        for number in [1.0, 1.5, 2.0, 3.0, 1000.0, 1e300] {
            let difference = portable_log2(number) - number.log2();
            assert!(difference.abs() < 1e-6, "{number}");
        }
    }
}
