//! The real program's screens, played in this process so that a test can look between keys.

use stage::{Context, Screen, Setup, Simulation, Stack, Viewport};
use wallop::Time;

pub struct Driver(pub Simulation);

impl Driver {
    /// At 1280x720, where a character is 10 pixels by 20, once the first screen is at rest.
    pub fn new(setup: Setup, open: impl FnOnce(&Context) -> Vec<Box<dyn Screen>>) -> Driver {
        let mut driver = Driver::at_once(setup, open);
        driver.keys("");
        driver
    }

    pub fn at_once(setup: Setup, open: impl FnOnce(&Context) -> Vec<Box<dyn Screen>>) -> Driver {
        let mut stack = Stack::new(setup, Viewport::window(1280, 720, 1.0));
        stack.open(Time::ZERO, open);
        Driver(Simulation::new(stack))
    }

    /// Plays words of `--keys`. To go on from the middle of a turn, begin with a wait.
    pub fn keys(&mut self, keys: &str) -> &mut Driver {
        self.0.play(&keys.parse().unwrap(), &mut |_, _| {});
        self
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Driver {
        let text = self.text();
        assert!(text.contains(words), "no `{words}` in:\n{text}");
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Driver {
        let text = self.text();
        assert!(!text.contains(words), "`{words}` in:\n{text}");
        self
    }

    /// The names of the sounds since it was last asked.
    pub fn heard(&mut self) -> Vec<String> {
        let sounds = self.0.heard.drain(..);
        sounds.map(|(_, heard)| heard.name.into_owned()).collect()
    }

    pub fn is_at_rest(&self) -> bool {
        self.0.stack.next_wake(self.0.now()).is_none()
    }
}
