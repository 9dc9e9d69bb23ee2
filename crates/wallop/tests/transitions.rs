//! Phases, curtains and the rest.

use std::time::Duration;

use wallop::transition::{
    Banner, Blink, CountUp, Cover, Curtain, Eased, Phases, Reveal, Spring, Style, Transition,
};
use wallop::{Comfort, Ease, Time};

fn ms(millis: u64) -> Time {
    Time::from_millis(millis)
}

fn level() -> Phases<&'static str> {
    Phases::new(ms(100), "entry")
        .lasting(1000.0)
        .then("ready")
        .lasting(500.0)
        .then("play")
        .then("result")
        .lasting(300.0)
}

fn place(phases: &Phases<&'static str>, now: u64) -> (&'static str, u128) {
    let phase = phases.at(ms(now));
    (phase.name, phase.elapsed.as_millis())
}

/// Checks that it is asleep only while nothing changes, and that a skip gives its last look.
fn check<T: Transition + Clone, Look: PartialEq + std::fmt::Debug>(
    transition: T,
    look: impl Fn(&T, Time) -> Look,
) {
    let end = look(&transition, ms(60_000));
    for now in (0..5000).step_by(13).map(ms) {
        let asleep_until = transition.next_wake(now).unwrap_or(ms(60_000));
        for later in (now.as_millis()..asleep_until.as_millis()).step_by(97) {
            assert_eq!(look(&transition, ms(later)), look(&transition, now));
        }
        let mut skipped = transition.clone();
        skipped.skip(now);
        assert!(skipped.is_done(now) && look(&skipped, now) == end);
    }
    assert!(!transition.is_done(ms(150)) && transition.is_done(ms(5000)));
}

#[test]
fn each_transition_sleeps_only_while_still_and_can_be_skipped_at_any_moment() {
    for comfort in [Comfort::new(), Comfort::new().speed(0.7)] {
        check(
            Banner::new(ms(100), 200.0, 900.0).comfort(comfort),
            Banner::pose,
        );
        check(Blink::new(ms(100), 900.0, 4).comfort(comfort), Blink::is_on);
        check(
            CountUp::new(ms(100), i64::MAX, i64::MIN, 800.0).comfort(comfort),
            CountUp::value,
        );
        for style in [Style::Fade, Style::Iris, Style::Wipe] {
            check(
                Curtain::new(ms(100), style, 200.0, 300.0).comfort(comfort),
                |it, now| (it.cover(now), it.shows_new(now)),
            );
        }
        check(
            Reveal::new(ms(100), 3, 500.0, 100.0).comfort(comfort),
            |it, now| [0, 1, 2].map(|item| it.progress(item, now)),
        );
        let (mut eased, mut spring) = (
            Eased::new(0.0, 300.0, Ease::BackOut).comfort(comfort),
            Spring::new(0.0, 400.0, 0.6).comfort(comfort),
        );
        eased.go_to(ms(100), 5.0);
        spring.go_to(ms(100), 5.0);
        check(eased, Eased::value);
        check(spring, Spring::value);
    }
}

#[test]
fn a_prompt_wakes_twice_a_blink_and_then_stays_on() {
    let (prompt, mut now, mut wakes) = (Blink::new(ms(0), 900.0, 3), ms(0), Vec::new());
    while let Some(wake) = prompt.next_wake(now) {
        now = wake;
        wakes.push((now.as_millis(), prompt.is_on(now)));
    }
    assert_eq!(
        wakes,
        [
            (600, false),
            (900, true),
            (1500, false),
            (1800, true),
            (2400, false),
            (2700, true)
        ]
    );
}

#[test]
fn each_phase_has_its_own_clock_however_it_is_entered() {
    let mut phases = level();
    assert_eq!(
        [1099, 1100, 9600].map(|now| place(&phases, now)),
        [("entry", 999), ("ready", 0), ("play", 8000)]
    );
    phases.skip(ms(400));
    assert_eq!(place(&phases, 400), ("play", 0));
    phases.skip(ms(450));
    assert_eq!(place(&phases, 450), ("play", 50));
    phases.next(ms(700));
    assert_eq!(
        [800, 5000].map(|now| place(&phases, now)),
        [("result", 100), ("result", 300)]
    );
    assert!(phases.go_to(ms(6000), &"ready") && !phases.go_to(ms(6001), &"credits"));
    assert_eq!(place(&phases, 6010), ("ready", 10));
}

#[test]
fn a_paused_phase_stops_its_clock_and_sleeps() {
    let mut phases = level();
    phases.set_paused(ms(600), true);
    assert_eq!(
        (place(&phases, 9000), phases.next_wake(ms(9000))),
        (("entry", 500), None)
    );
    phases.set_paused(ms(9000), false);
    assert_eq!(place(&phases, 9501), ("ready", 1));
}

#[test]
fn a_spring_sent_elsewhere_in_mid_flight_keeps_its_place_and_speed() {
    let mut spring = Spring::new(0.0f32, 500.0, 0.4);
    spring.go_to(ms(0), 100.0);
    let around = |spring: &Spring<f32>| {
        [ms(40), ms(40) + Duration::from_micros(50)].map(|now| spring.value(now))
    };
    let before = around(&spring);
    spring.go_to(ms(40), -50.0);
    let after = around(&spring);
    assert!((before[0] - after[0]).abs() < 1e-4);
    assert!(((after[1] - after[0]) / (before[1] - before[0]) - 1.0).abs() < 0.02);
    assert_eq!(spring.value(ms(540)), -50.0);
}

#[test]
fn reduced_motion_stills_each_of_them() {
    let still = Comfort::new().reduced_motion(true);
    assert_eq!(
        Banner::new(ms(0), 200.0, 900.0)
            .comfort(still)
            .pose(ms(50))
            .unwrap()
            .offset,
        0.0
    );
    assert!(matches!(
        Curtain::new(ms(0), Style::Wipe, 200.0, 0.0)
            .comfort(still)
            .cover(ms(50)),
        Some(Cover::Fade { .. })
    ));
    assert!(Blink::new(ms(0), 900.0, 9).comfort(still).is_on(ms(700)));
    assert_eq!(
        CountUp::new(ms(0), 0, 90, 900.0)
            .comfort(still)
            .value(ms(0)),
        90
    );
    let mut camera = Eased::new(0.0, 300.0, Ease::QuadOut).comfort(still);
    camera.go_to(ms(0), 4.0);
    assert_eq!(camera.value(ms(0)), 4.0);
}

#[test]
fn a_phase_can_last_for_hours() {
    let level = Phases::new(ms(0), "play")
        .lasting(7_200_000.0)
        .then("result");
    assert_eq!(
        [7_199_999, 7_200_000].map(|now| place(&level, now).0),
        ["play", "result"]
    );
}

#[test]
fn a_pause_or_a_new_speed_makes_no_transition_jump() {
    let mut bar = Eased::new(0.0, 100.0, Ease::Linear);
    bar.go_to(ms(0), 128.0);
    bar.set_speed(ms(25), 2.0);
    assert_eq!(bar.value(ms(25)), 32.0);
    bar.set_paused(ms(50), true);
    assert_eq!(
        (
            bar.value(ms(900)),
            bar.next_wake(ms(900)),
            bar.is_done(ms(900))
        ),
        (96.0, None, false)
    );
    bar.set_paused(ms(900), false);
    assert!(!bar.is_done(ms(912)) && bar.is_done(ms(913)));
}

#[test]
fn a_spring_follows_a_moving_target_alike_at_any_frame_rate() {
    let [slow, fast] = [20, 2].map(|step| {
        let mut camera = Spring::new(0.0f32, 400.0, 0.0);
        (0..1000)
            .step_by(step)
            .for_each(|now| camera.go_to(ms(now), now as f32 / 50.0));
        camera.value(ms(1000))
    });
    assert!((slow - fast).abs() < 0.2, "{slow} {fast}");
}
