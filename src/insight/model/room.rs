//! Memory for the long lists of a fit, which goes back to the system when they are dropped.
//!
//! glibc keeps a freed block of under 32 MiB for itself, and a dashboard that fits again after each
//! solve would hold the remains of several fits. Room that stays untouched costs nothing.

const WORTH_RETURNING: usize = 2 << 20;
const ALWAYS_RETURNED: usize = 32 << 20;

pub fn returnable<T>(length: usize) -> Vec<T> {
    let is_long = length * size_of::<T>() > WORTH_RETURNING;
    Vec::with_capacity(if is_long {
        length.max(ALWAYS_RETURNED / size_of::<T>())
    } else {
        length
    })
}

pub fn listed<T>(items: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    let mut list = returnable(items.len());
    list.extend(items);
    list
}
