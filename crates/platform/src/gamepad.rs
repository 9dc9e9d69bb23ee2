//! Gamepads, read on a thread that sleeps until one of them is touched.

use gilrs::{Axis, Button, EventType, Gilrs};
use stage::{Knob, PadEvent};
use wallop::Point;

use crate::host::{Message, Remote};

/// Where the system offers no gamepads, there are simply none.
pub(crate) fn listen(remote: Remote) {
    std::thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut stick = Point::ZERO;
        loop {
            let event = pads.next_event_blocking(None);
            if let Some(event) = event.and_then(|it| read(it.event, &mut stick)) {
                remote.0(Message::Pad(event));
            }
        }
    });
}

fn read(event: EventType, stick: &mut Point) -> Option<PadEvent> {
    match event {
        EventType::ButtonPressed(button, _) => return knob(button).map(PadEvent::Down),
        EventType::ButtonReleased(button, _) => return knob(button).map(PadEvent::Up),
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

fn knob(button: Button) -> Option<Knob> {
    Some(match button {
        Button::South => Knob::A,
        Button::East => Knob::B,
        Button::West => Knob::X,
        Button::North => Knob::Y,
        Button::LeftTrigger => Knob::LB,
        Button::RightTrigger => Knob::RB,
        Button::LeftTrigger2 => Knob::LT,
        Button::RightTrigger2 => Knob::RT,
        Button::Start | Button::Select => Knob::Start,
        Button::DPadUp => Knob::Toward(0, -1),
        Button::DPadDown => Knob::Toward(0, 1),
        Button::DPadLeft => Knob::Toward(-1, 0),
        Button::DPadRight => Knob::Toward(1, 0),
        _ => return None,
    })
}
