//! What the built-in recipes promise a game, in each feel that shows them.

use std::time::Duration;

use wallop::{Beat, Clip, Comfort, Feel, Frame, Playback, Point, Time, Turn};

type Play = Playback<char, &'static str>;

fn clips(turn: impl Into<Turn<char, &'static str>>) -> [Clip<char, &'static str>; 2] {
    let turn = turn.into();
    [Feel::default(), Feel::classic()].map(|feel| Play::new(feel).clip(turn.clone()))
}

fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

fn frames<'a>(clip: &'a Clip<char, &'static str>) -> impl Iterator<Item = Frame<'a, char>> {
    (0..clip.length().as_millis() as u64).map(|at| clip.frame(ms(at)))
}

fn field(width: i32, height: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..width).flat_map(move |x| (0..height).map(move |y| (20 + x, 20 + y)))
}

#[test]
fn a_knock_or_a_leap_is_cued_as_it_sets_off_and_awaited_until_it_arrives() {
    for (name, cells) in [("knock", 1), ("knock", 7), ("leap", 1), ("leap", 7)] {
        let mut turn = Turn::new();
        let flight = Beat::new(name).by('a', (0, 0)).to((cells, 0));
        turn.play(flight.cue("off")).then().cue("there");
        for clip in clips(turn) {
            assert_eq!(clip.cues(ms(0)), ["off"]);
            let arrival = (0..400).find(|at| clip.cues(ms(*at)).len() == 2).unwrap();
            let travel = |at| clip.frame(ms(at)).pose(&'a').travel;
            assert!(travel(arrival / 2).x < 0.0, "{name}");
            assert_eq!(travel(arrival), Point::ZERO, "{name}");
        }
    }
}

#[test]
fn the_dust_of_a_knock_lies_along_its_way_and_behind_it() {
    let [clip, _] = clips(Beat::new("knock").by('a', (0, 0)).to((7, 0)));
    let mut farthest: f32 = 0.0;
    for frame in frames(&clip) {
        for dust in frame.particles() {
            assert!(dust.at.x < 7.0 + frame.pose(&'a').travel.x + 0.25);
            farthest = farthest.max(dust.at.x);
        }
    }
    assert!(farthest > 6.0);
}

#[test]
fn a_slam_flattens_its_subject_against_what_it_hit() {
    let scale = |from| {
        let [clip, _] = clips(Beat::new("slam").from(from).at('a', (0, 0)));
        clip.frame(ms(45)).pose(&'a').scale
    };
    assert!(scale((-3, 0)).x < 0.7 && scale((0, -3)).y < 0.7);
}

#[test]
fn a_plunge_shrinks_to_nothing_and_turns_unless_motion_is_reduced() {
    let plunge = || Beat::new("plunge").at('a', (0, 0));
    let last = |clip: &Clip<char, &str>| clip.frame(ms(445)).ghosts().next().unwrap().pose;
    let [lively, classic] = clips(plunge()).map(|clip| last(&clip));
    assert!(lively.scale.x < 0.05 && classic.scale.x < 0.05 && lively.rotation > 3.0);

    let mut playback = Play::new(Feel::default());
    playback.set_comfort(Time::ZERO, Comfort::new().reduced_motion(true));
    assert_eq!(last(&playback.clip(plunge())).rotation, 0.0);
}

#[test]
fn a_ripple_grows_to_the_beats_radius_whatever_its_strength() {
    for (asked, reached) in [(2.0, 2.0), (12.0, 12.0), (f32::INFINITY, 64.0)] {
        for clip in clips(Beat::new("ripple").to((0, 0)).radius(asked).strength(0.1)) {
            let last = frames(&clip).flat_map(Frame::rings).last().unwrap();
            assert!((last.radius - reached).abs() < 0.01);
        }
    }
}

#[test]
fn ripples_and_embers_hold_nothing_up() {
    let mut turn = Turn::new();
    turn.play(Beat::new("ripple").to((0, 0)).radius(9.0)).then();
    turn.play(Beat::new("kindle").over(field(8, 5))).then();
    turn.cue("next");
    for clip in clips(turn) {
        assert_eq!(clip.cues(ms(0)), ["next"]);
    }
}

#[test]
fn embers_rise_from_every_cell_and_a_vast_fire_is_thinned() {
    let [small, _] = clips(Beat::new("kindle").over(field(8, 5)));
    let embers: Vec<Point> = small.frame(ms(0)).particles().map(|it| it.at).collect();
    assert!(
        embers.len() <= 200
            && field(8, 5).all(|cell| embers.iter().any(|at| (*at - cell.into()).length() <= 0.5))
    );

    let [vast, _] = clips(Beat::new("kindle").over(field(100, 100)));
    let frame = vast.frame(ms(0));
    assert!(frame.particles().count() <= 2048 && frame.particles().any(|it| it.at.x > 118.0));
}

#[test]
fn a_beat_with_only_cells_happens_there() {
    let mut playback = Play::new(Feel::default());
    playback.set_comfort(Time::ZERO, Comfort::new().reduced_motion(true));
    playback.play(Time::ZERO, Beat::new("kindle").over(field(2, 1)));
    playback.advance(Time::ZERO).for_each(drop);

    let signs: Vec<Point> = playback.frame(Time::ZERO).signs().map(|it| it.at).collect();
    assert_eq!(signs, [Point::new(20.0, 20.0), Point::new(21.0, 20.0)]);
    assert_eq!(playback.sounds()[0].at, signs[0]);
}
