//! The thread that waits for the disk, so that frames never do.

use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use store::{Job, Worker};

const DELAY: Duration = Duration::from_secs(2);

/// It starts with its first job, and sleeps until there is another.
#[derive(Default)]
pub(super) struct WorkerThread(OnceLock<mpsc::Sender<Task>>);

enum Task {
    Next(Job),
    Delayed(Job),
}

impl WorkerThread {
    fn send(&self, task: Task) {
        let thread = self.0.get_or_init(|| {
            let (sender, tasks) = mpsc::channel();
            crate::threads::spawn_vital(move || work(tasks));
            sender
        });
        if let Err(mpsc::SendError(Task::Next(job))) = thread.send(task) {
            job();
        }
    }
}

impl Worker for WorkerThread {
    fn run(&self, job: Job) {
        self.send(Task::Next(job));
    }

    fn run_after_a_delay(&self, job: Job) {
        self.send(Task::Delayed(job));
    }

    fn wait(&self) {
        if self.0.get().is_some() {
            let (done, wait) = mpsc::channel::<()>();
            self.run(Box::new(move || drop(done)));
            let _ = wait.recv();
        }
    }
}

/// Runs tasks until their sender is dropped.
fn work(tasks: mpsc::Receiver<Task>) {
    let mut delayed: Option<Job> = None;
    loop {
        let task = match delayed {
            Some(_) => tasks.recv_timeout(DELAY),
            None => tasks.recv().map_err(mpsc::RecvTimeoutError::from),
        };
        match task {
            Ok(Task::Next(job)) => job(),
            Ok(Task::Delayed(job)) => delayed = Some(job),
            Err(mpsc::RecvTimeoutError::Timeout) => {
                delayed.take().into_iter().for_each(|job| job())
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}
