//! Work that must not hold up a frame, and so is done on a thread of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

/// Starts jobs, and wakes the event loop as each ends.
///
/// The default has nobody to wake and does each job on the spot, which makes tests repeatable.
#[derive(Clone, Default)]
pub struct Jobs {
    /// Tells the event loop that a job has ended.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    /// Whether a fit of the model is running.
    is_fitting: Arc<AtomicBool>,
}

/// The result of a job, once it has ended. If this is dropped, the work still runs to its end.
pub struct Job<T>(mpsc::Receiver<T>);

impl Jobs {
    /// Runs each job on a thread of its own, which calls `wake` when the result is ready.
    pub fn on_threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Some(Arc::new(wake)),
            is_fitting: Arc::default(),
        }
    }

    /// Starts a job.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let run = move || {
            // Sending fails only if the job was dropped, and then nobody wants the result.
            let _ = sender.send(work());
        };
        match self.wake.clone() {
            Some(wake) => {
                thread::spawn(move || {
                    run();
                    wake();
                });
            }
            None => run(),
        }
        Job(receiver)
    }

    /// Whether a fit of the model is running. A fit needs much memory, so a caller waits for this
    /// to be false before it gathers the data for another.
    pub fn is_fitting(&self) -> bool {
        self.is_fitting.load(Ordering::SeqCst)
    }

    /// Starts a job that fits the model. [`Self::is_fitting`] is true until it ends.
    pub fn start_fit<T: Send + 'static>(&self, fit: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let is_fitting = Arc::clone(&self.is_fitting);
        is_fitting.store(true, Ordering::SeqCst);
        self.start(move || {
            let result = fit();
            is_fitting.store(false, Ordering::SeqCst);
            result
        })
    }
}

impl<T> Job<T> {
    /// If the job in `slot` has ended, empties the slot and returns the result.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let Self(receiver) = slot.as_ref()?;
        let result = receiver.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_has_ended_by_the_time_that_the_loop_wakes() {
        let (wake, woken) = mpsc::channel();
        let (release, released) = mpsc::channel();
        let jobs = Jobs::on_threads(move || wake.send(()).unwrap());

        let mut job = Some(jobs.start_fit(move || released.recv().unwrap()));
        assert!(jobs.is_fitting());

        release.send(7).unwrap();
        woken.recv().unwrap();
        assert!(!jobs.is_fitting());
        assert_eq!(Job::finish(&mut job), Some(7));
    }
}
