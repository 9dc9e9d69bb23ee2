//! Gamepads, read on a thread that sleeps until one of them is touched.

use std::time::{Duration, Instant};

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use stage::{PadButton, PadEvent};
use wallop::Point;

use crate::remote::{Message, Remote};
use crate::threads::spawn_for_device;

/// On Windows and macOS, once gilrs's own thread has died, every wait ends at once with nothing.
/// No real pad ends so many in a second.
const MAX_EMPTY_WAITS: u32 = 20_000;

/// Where the system offers no gamepads, there are simply none.
pub(crate) fn listen(remote: Remote) {
    spawn_for_device("gamepads", move || {
        if let Some(mut pads) = open() {
            follow(
                || Some(pads.next_event_blocking(None)?.event),
                |event| remote.0(Message::Pad(event)),
            );
        }
    });
}

fn open() -> Option<Gilrs> {
    // Force feedback has a thread that wakes every 50 ms, used or not.
    GilrsBuilder::new().with_force_feedback(false).build().ok()
}

/// Ends only by a panic, and then lets go of whatever was held.
fn follow(mut wait: impl FnMut() -> Option<EventType>, send: impl Fn(PadEvent)) {
    struct ReleaseAll<'a>(&'a dyn Fn(PadEvent));

    impl Drop for ReleaseAll<'_> {
        fn drop(&mut self) {
            self.0(PadEvent::Gone);
        }
    }

    let _let_go = ReleaseAll(&send);
    let mut stick = Point::ZERO;
    let (mut empty_waits, mut since) = (0, Instant::now());
    loop {
        match wait() {
            Some(event) => read(event, &mut stick).into_iter().for_each(&send),
            None if since.elapsed() > Duration::from_secs(1) => {
                (empty_waits, since) = (0, Instant::now());
            }
            None => empty_waits += 1,
        }
        assert!(empty_waits < MAX_EMPTY_WAITS, "gilrs has stopped");
    }
}

fn read(event: EventType, stick: &mut Point) -> Option<PadEvent> {
    match event {
        EventType::ButtonPressed(button, _) => return pad_button(button).map(PadEvent::Down),
        EventType::ButtonReleased(button, _) => return pad_button(button).map(PadEvent::Up),
        EventType::AxisChanged(Axis::LeftStickX, right, _) => stick.x = right,
        EventType::AxisChanged(Axis::LeftStickY, up, _) => stick.y = -up,
        EventType::Disconnected => {
            *stick = Point::ZERO;
            return Some(PadEvent::Gone);
        }
        _ => return None,
    }
    Some(PadEvent::Stick(*stick))
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LB,
        Button::RightTrigger => PadButton::RB,
        Button::LeftTrigger2 => PadButton::LT,
        Button::RightTrigger2 => PadButton::RT,
        Button::Start | Button::Select => PadButton::Start,
        Button::DPadUp => PadButton::Toward(0, -1),
        Button::DPadDown => PadButton::Toward(0, 1),
        Button::DPadLeft => PadButton::Toward(-1, 0),
        Button::DPadRight => PadButton::Toward(1, 0),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;

    use super::*;

    #[test]
    fn a_source_that_panics_or_dies_is_left_and_its_buttons_are_let_go() {
        let sources: [fn() -> Option<EventType>; 2] = [|| panic!("it was unplugged"), || None];
        for source in sources {
            let (sender, events) = mpsc::channel();
            thread::spawn(move || follow(source, |event| _ = sender.send(event)));
            let event = events.recv_timeout(Duration::from_secs(60));
            assert_eq!(event, Ok(PadEvent::Gone));
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn gilrs_sleeps_while_no_pad_is_touched() {
        let schedules = || -> Vec<String> {
            let threads = std::fs::read_dir("/proc/self/task").unwrap().flatten();
            let read = |path| std::fs::read_to_string(path).unwrap_or_default();
            threads
                .filter(|thread| read(thread.path().join("comm")) == "gilrs\n")
                .map(|thread| read(thread.path().join("schedstat")))
                .collect()
        };
        let _pads = open().unwrap();
        assert!((0..20).any(|_| {
            thread::sleep(Duration::from_millis(100));
            let before = schedules();
            thread::sleep(Duration::from_millis(500));
            schedules() == before
        }));
    }
}
