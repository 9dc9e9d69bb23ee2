//! Keeps a reactive app awake for just as long as there is something to show.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::Wallop;

pub(crate) fn ask_for_frames<C: Send + Sync + 'static>(
    wallop: Res<Wallop<C>>,
    time: Res<Time<Virtual>>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut alarm: alarm::Alarm,
) {
    let (now, speed) = (wallop.now(), time.effective_speed_f64());
    let wake = wallop.playback.next_wake(now).filter(|_| speed > 0.0);
    let wait = wake.map(|wake| (wake - now).div_f64(speed.max(0.001)));
    // A cue that has come after `Update` needs another frame, to be read.
    if wallop.has_sent_cues || wait.is_some_and(|wait| wait.is_zero() || !alarm.set(wait)) {
        redraws.write(RequestRedraw);
    }
}

#[cfg(all(feature = "winit", not(target_family = "wasm")))]
mod alarm {
    use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
    use std::time::Duration;

    use bevy::ecs::system::SystemParam;
    use bevy::prelude::*;
    use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

    /// Wakes the app later, from a thread. Changing the wait in `WinitSettings` would wake it at once.
    #[derive(SystemParam)]
    pub(crate) struct Alarm<'w, 's> {
        event_loop: Option<Res<'w, EventLoopProxyWrapper>>,
        thread: Local<'s, Option<Sender<Duration>>>,
    }

    impl Alarm<'_, '_> {
        /// Says whether it could be set.
        pub fn set(&mut self, wait: Duration) -> bool {
            let Some(event_loop) = &self.event_loop else {
                return false;
            };
            let thread = self.thread.get_or_insert_with(|| {
                let ((sender, waits), event_loop) = (channel(), (**event_loop).clone());
                let ring = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
                let thread = std::thread::Builder::new().name("wallop alarm".to_owned());
                _ = thread.spawn(move || run(&waits, ring));
                sender
            });
            thread.send(wait).is_ok()
        }
    }

    fn run(waits: &Receiver<Duration>, ring: impl Fn()) {
        let mut wait = Duration::MAX;
        loop {
            wait = match waits.recv_timeout(wait) {
                Ok(another) => another,
                Err(RecvTimeoutError::Timeout) => {
                    ring();
                    Duration::MAX
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    }
}

/// With no alarm, every frame is asked for until all is at rest.
#[cfg(not(all(feature = "winit", not(target_family = "wasm"))))]
mod alarm {
    #[derive(bevy::ecs::system::SystemParam)]
    pub(crate) struct Alarm;

    impl Alarm {
        pub fn set(&mut self, _: std::time::Duration) -> bool {
            false
        }
    }
}
