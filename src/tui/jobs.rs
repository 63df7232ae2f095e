//! Work that must not hold up a frame: done on a thread, or done once and kept.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
    mpsc,
};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Starts jobs, and wakes the event loop as each ends.
#[derive(Clone, Default)]
pub struct Jobs {
    /// With nobody to wake, as in a test, a job is done on the spot.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    lane: Option<Arc<ThreadPool>>,
    in_lane: Arc<AtomicUsize>,
}

/// Dropping it lets the work run to its end unheard.
pub struct Job<T>(mpsc::Receiver<T>);

impl Jobs {
    pub fn on_threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Some(Arc::new(wake)),
            lane: one_core().map(Arc::new),
            ..Self::default()
        }
    }

    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.start_on(self.wake.as_ref().and_then(|_| one_core()).as_ref(), work)
    }

    /// For work that needs much memory. It takes turns on one thread, where each job can reuse
    /// what the last one freed.
    pub fn start_in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let in_lane = Arc::clone(&self.in_lane);
        in_lane.fetch_add(1, Ordering::SeqCst);
        self.start_on(self.lane.as_deref(), move || {
            let result = work();
            in_lane.fetch_sub(1, Ordering::SeqCst);
            result
        })
    }

    /// Whether a job would have its turn at once, rather than wait with all the memory that it holds.
    pub fn has_free_turn(&self) -> bool {
        self.in_lane.load(Ordering::SeqCst) == 0
    }

    fn start_on<T: Send + 'static>(
        &self,
        pool: Option<&ThreadPool>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let ((sender, receiver), wake) = (mpsc::channel(), self.wake.clone());
        let run = move || {
            let _ = sender.send(work());
            wake.inspect(|wake| wake());
        };
        match pool {
            Some(pool) => pool.spawn(run),
            None => run(),
        }
        Job(receiver)
    }
}

/// A sort between two frames needs the shared pool, and must not queue there behind a job.
fn one_core() -> Option<ThreadPool> {
    // Without a handler, a job that panics would abort the process with the terminal still raw.
    ThreadPoolBuilder::new()
        .num_threads(1)
        .panic_handler(drop)
        .build()
        .ok()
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
        Self {
            key: None,
            value: Value::default(),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turn_is_free_again_by_the_time_that_the_loop_wakes() {
        let ((wake, woken), (release, released)) = (mpsc::channel(), mpsc::channel());
        let jobs = Jobs::on_threads(move || wake.send(()).unwrap());
        let mut job = Some(jobs.start_in_turn(move || released.recv().unwrap()));
        assert!(!jobs.has_free_turn());
        release.send(7).unwrap();
        woken.recv().unwrap();
        assert!(jobs.has_free_turn());
        assert_eq!(Job::finish(&mut job), Some(7));
    }
}
