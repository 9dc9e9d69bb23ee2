//! How soon one frame may follow another.

use std::time::Duration;

use winit::window::Window;

/// In millihertz: what is assumed of a display that does not say, and the least that is believed.
const USUAL_RATE: u32 = 60_000;
const LEAST_RATE: u32 = 30_000;
/// Where the display sets the pace, this only stops a driver with no vsync from racing.
const FASTEST_RATE: u32 = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pacer {
    /// Wayland and browsers give a frame only when the display is ready for one.
    System,
    /// Showing a frame waits for the display.
    Vsync,
    /// Nothing waits, so the program must.
    Program,
}

/// Of the display that the window is on now, in millihertz.
pub(super) fn rate(window: &Window) -> Option<u32> {
    window.current_monitor()?.refresh_rate_millihertz()
}

pub(super) fn least_gap(pacer: Pacer, rate: Option<u32>) -> Duration {
    let rate = rate.filter(|rate| *rate >= LEAST_RATE);
    let period = |rate: u32| Duration::from_secs(1000) / rate;
    match pacer {
        Pacer::System => Duration::ZERO,
        Pacer::Vsync => rate.map_or(period(FASTEST_RATE), |rate| period(rate) / 2),
        Pacer::Program => period(rate.unwrap_or(USUAL_RATE)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fast_display_is_never_held_back_whether_or_not_it_gives_its_rate() {
        let frame = Duration::from_secs(1) / 144;
        for pacer in [Pacer::System, Pacer::Vsync] {
            assert!(
                [None, Some(144_000)]
                    .iter()
                    .all(|it| least_gap(pacer, *it) < frame)
            );
        }
        assert_eq!(least_gap(Pacer::Program, Some(144_000)), frame);
        assert_eq!(
            least_gap(Pacer::Program, Some(0)),
            Duration::from_secs(1) / 60
        );
    }
}
