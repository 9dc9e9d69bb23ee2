//! Keeps the setting `full_screen` and the window the same, whichever of them is changed.

use std::time::Duration;

use wallop::Time;

/// How long the system has to obey. A browser refuses, unless a key or a click has just asked.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Change {
    Window(bool),
    Setting(bool),
}

#[derive(Default)]
pub(super) struct FullScreen {
    /// What the two last agreed on, or the window has been asked for.
    wanted: bool,
    deadline: Option<Time>,
}

impl FullScreen {
    pub fn follow(&mut self, setting: bool, window: bool, now: Time) -> Option<Change> {
        if std::mem::replace(&mut self.wanted, setting) != setting {
            self.deadline = Some(now + PATIENCE);
            return Some(Change::Window(setting));
        }
        self.deadline.take_if(|it| *it <= now || window == setting);
        (self.deadline.is_none() && window != setting).then(|| {
            self.wanted = window;
            Change::Setting(window)
        })
    }

    pub fn next_wake(&self) -> Option<Time> {
        self.deadline
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_setting_gives_way_to_a_refusal_and_to_the_systems_own_key() {
        let (mut state, at) = (FullScreen::default(), Time::from_millis);
        assert_eq!(state.follow(true, false, at(0)), Some(Change::Window(true)));
        assert_eq!(state.follow(true, false, at(500)), None);
        assert_eq!(
            state.follow(true, false, at(1000)),
            Some(Change::Setting(false))
        );
        assert_eq!(state.follow(false, false, at(1001)), None);

        assert_eq!(
            state.follow(true, false, at(2000)),
            Some(Change::Window(true))
        );
        assert_eq!(state.follow(true, true, at(2100)), None);
        assert_eq!(
            state.follow(true, false, at(2200)),
            Some(Change::Setting(false))
        );
    }
}
