//! Work that must not hold up a frame: done on a thread, or done once and kept.

use std::{
    sync::{Arc, mpsc},
    thread,
};

/// Starts jobs, and wakes the event loop as each ends.
#[derive(Clone, Default)]
pub struct Jobs {
    /// With nobody to wake, as in a test, a job is done on the spot.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
}

/// Dropping it lets the work run to its end unheard.
pub struct Job<T>(mpsc::Receiver<T>);

impl Jobs {
    pub fn on_threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Some(Arc::new(wake)) }
    }

    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let run = move || _ = sender.send(work());
        match self.wake.clone() {
            Some(wake) => {
                thread::spawn(move || {
                    on_one_core(run);
                    wake();
                });
            }
            None => run(),
        }
        Job(receiver)
    }
}

/// A sort between two frames needs the shared pool, and must not queue there behind a job.
fn on_one_core(work: impl FnOnce() + Send) {
    match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

impl<T> Job<T> {
    /// The result of the job in `slot` once it is there, which empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.0.try_recv().ok().inspect(|_| *slot = None)
    }
}

/// A value, and the inputs that it was worked out from.
pub struct Memo<Key, Value> {
    key: Option<Key>,
    value: Value,
}

impl<Key, Value: Default> Default for Memo<Key, Value> {
    fn default() -> Self {
        Self { key: None, value: Value::default() }
    }
}

impl<Key: PartialEq, Value> Memo<Key, Value> {
    /// Works the value out again if the key is new, and says whether it was.
    pub fn update(&mut self, key: Key, work: impl FnOnce() -> Value) -> bool {
        let is_new = self.key.as_ref() != Some(&key);
        if is_new {
            (self.key, self.value) = (Some(key), work());
        }
        is_new
    }
}

impl<Key, Value> std::ops::Deref for Memo<Key, Value> {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.value
    }
}
