//! Every game's camera and effects follow the player's settings and a replay's speed.

use coven_rules::{Mode, World};
use marble_rules::{Run, Seen, Tilt};
use marble_ui::MarbleReplay;
use runs::ReplayView;
use stage::{Presenter, Setup};
use wallop::{Point, Time};

#[test]
fn a_camera_stops_gliding_as_soon_as_motion_is_reduced() {
    let (mut setup, view) = (
        Setup::default(),
        coven_ui::View::new(World::new(1, Mode::Skirmish).1),
    );
    let mut presenter = setup.with_context(Time::ZERO, |context| Presenter::new(view, context));
    for (is_reduced, target) in [(false, Point::new(9.0, 9.0)), (true, Point::new(1.0, 2.0))] {
        setup.settings.reduced_motion = is_reduced;
        setup.with_context(Time::ZERO, |context| {
            presenter.camera.pan_to(target, context)
        });
        assert_eq!(presenter.camera.focus(Time::ZERO) == target, is_reduced);
    }
}

#[test]
fn marbles_effects_keep_to_a_replays_speed() {
    let (setup, level) = (Setup::default(), &marble_rules::courses()[0].level);
    let ms_to_rest = |speed| {
        let mut run = Run::new(level);
        let ticks = std::iter::from_fn(|| run.tick(Tilt::of_keys((1, 0)))).collect();
        let mut replay = setup.with_context(Time::ZERO, |context| {
            let mut replay = MarbleReplay::new(Seen::new(level), context);
            replay.play(ticks, speed, context);
            replay
        });
        let is_at_rest = |ms: &u64| {
            let now = Time::from_millis(*ms);
            setup.with_context(now, |context| replay.advance(context));
            replay.next_wake(now).is_none()
        };
        (0..).step_by(5).find(is_at_rest).unwrap() as f32
    };
    let ratio = ms_to_rest(1.0) / ms_to_rest(4.0);
    assert!((3.8..4.2).contains(&ratio), "{ratio}");
}
