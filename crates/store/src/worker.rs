//! Where slow work is done.

pub type Job = Box<dyn FnOnce() + Send>;

pub trait Worker: Send + Sync {
    /// Does a job after those given before it.
    fn run(&self, job: Job);

    /// Does a job after a few seconds. It takes the place of any other that is waiting for that.
    fn run_after_a_delay(&self, job: Job);

    /// Waits for the jobs given to `run`.
    fn wait(&self);
}

/// For where there are no threads or timers: a job is done at once, and a delayed one never.
pub struct Immediate;

impl Worker for Immediate {
    fn run(&self, job: Job) {
        job();
    }

    fn run_after_a_delay(&self, _: Job) {}

    fn wait(&self) {}
}
