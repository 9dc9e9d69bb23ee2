//! The figures of the `classic` feel, in pixels at 32 to a cell.

use std::time::Duration;

use wallop::{Beat, Clip, Color, Comfort, Feel, Frame, Playback, Point, Space, Time, Turn};

const BLUE: Color = Color::rgb(0, 0, 200);

fn clip(turn: impl Into<Turn<char, ()>>) -> Clip<char, ()> {
    let mut playback = Playback::new(Feel::classic()).with_space(Space::new().cell(32.0));
    playback.set_comfort(Time::ZERO, Comfort::new().flash_guard(false));
    playback.clip(turn)
}

fn at(clip: &Clip<char, ()>, ms: u64) -> Frame<'_, char> {
    clip.frame(Duration::from_millis(ms))
}

fn hit(recipe: &'static str) -> Beat<char, ()> {
    Beat::new(recipe)
        .at('g', (0, 0))
        .strength(0.1)
        .color(BLUE)
        .text("4")
        .cue(())
}

#[track_caller]
fn near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 1e-3, "{value} is not {expected}");
}

#[test]
fn a_hit_flashes_red_or_white_and_fades_evenly_over_150_ms() {
    let (monster, player) = (clip(hit("hit")), clip(hit("hurt")));
    assert_eq!(
        at(&monster, 0).pose(&'g').tint.to_bytes(),
        [230, 40, 30, 170]
    );
    assert_eq!(
        at(&player, 0).pose(&'g').tint.to_bytes(),
        [255, 255, 255, 170]
    );
    assert_eq!(
        at(&monster, 75).pose(&'g').tint.to_bytes(),
        [230, 40, 30, 85]
    );
    assert_eq!(at(&monster, 150).pose(&'g').tint, Color::CLEAR);
}

#[test]
fn a_line_or_an_area_flashes_and_then_its_victims_together() {
    for (recipe, color) in [
        ("bolt", [160, 200, 255, 190]),
        ("burst", [255, 130, 30, 190]),
    ] {
        let mut turn = Turn::from(Beat::new(recipe).over([(0, 0), (32, 0), (64, 0)]));
        turn.together([hit("hit"), Beat::new("hit").at('r', (64, 0))]);
        let clip = clip(turn);
        assert_eq!(
            at(&clip, 0)
                .patches()
                .map(|patch| patch.color.to_bytes())
                .collect::<Vec<_>>(),
            [color; 3]
        );
        assert_eq!(at(&clip, 149).pose(&'g').tint.a, 0.0);
        assert_eq!(at(&clip, 150).patches().count(), 0);
        assert_eq!(
            ['g', 'r'].map(|id| at(&clip, 150).pose(&id).tint.to_bytes()[3]),
            [170; 2]
        );
    }
}

#[test]
fn a_missile_takes_25_ms_a_cell_and_leaves_a_still_spark_every_12_5_ms() {
    let clip = clip(
        Beat::new("shot")
            .and("miss")
            .from((0, 0))
            .at('g', (128, 0))
            .missile_look(9)
            .cue(()),
    );
    let missile = at(&clip, 50).missiles().next().unwrap();
    assert_eq!((missile.at, missile.look), (Point::new(64.0, 0.0), 9));
    assert_eq!(clip.beats()[0].impact, Duration::from_millis(100));

    let sparks: Vec<_> = at(&clip, 265).particles().collect();
    assert_eq!(
        sparks.iter().map(|spark| spark.at.x).collect::<Vec<_>>(),
        [0, 16, 32, 48, 64, 80, 96, 112].map(|x| x as f32)
    );
    assert!(sparks.iter().all(|spark| spark.size == 8.0));
    near(sparks[0].color.a, 0.5);
    assert_eq!(at(&clip, 530).particles().count(), 7);
}

#[test]
fn the_killed_stay_until_their_flash_has_faded() {
    let clip = clip(hit("hit").and("death"));
    let ghost = at(&clip, 149).ghosts().next().unwrap();
    assert!(ghost.pose.opacity == 1.0 && ghost.pose.tint.a > 0.0);
    assert_eq!(at(&clip, 150).ghosts().count(), 0);
}

#[test]
fn a_shake_follows_its_formula_adds_up_and_holds_up_the_next_beat() {
    let mut turn = Turn::new();
    turn.together([hit("hurt").and("quake"), Beat::new("quake")])
        .play(hit("hit"));
    let clip = clip(turn);
    for t in [0, 13, 77, 199] {
        let (camera, left) = (at(&clip, t).camera(), 1.0 - t as f32 / 200.0);
        near(camera.x, 2.0 * 6.0 * left * (0.12 * t as f32).sin());
        near(camera.y, 2.0 * 6.0 * left * (0.09 * t as f32).cos());
    }
    assert_eq!(at(&clip, 200).camera(), Point::ZERO);
    assert_eq!(clip.beats()[2].start, Duration::from_millis(200));
}

#[test]
fn a_number_rises_16_px_over_600_ms_with_a_shadow() {
    let clip = clip(hit("hit"));
    let [first, middle] = [0, 300].map(|ms| at(&clip, ms).texts().next().unwrap());
    near(first.at.y - middle.at.y, 8.0);
    near(middle.color.a, 0.5);
    assert_eq!(middle.shadow, Point::new(2.0, 2.0));
    assert_eq!(at(&clip, 600).texts().count(), 0);
}

#[test]
fn the_victim_swings_sideways_from_10_px_to_nothing_in_480_ms() {
    let clip = clip(hit("hit"));
    for t in [21, 104, 300] {
        let offset = at(&clip, t).pose(&'g').offset;
        let swing = (std::f32::consts::TAU * 12.0 * t as f32 / 1000.0).sin();
        near(offset.x, 10.0 * (1.0 - t as f32 / 480.0) * swing);
        assert_eq!(offset.y, 0.0);
    }
    assert_eq!(at(&clip, 480).pose(&'g').offset, Point::ZERO);
}

#[test]
fn puffs_have_their_counts_sizes_speeds_and_lives() {
    for (recipe, count, size, speed, shortest) in
        [("hit", 25, 12.0, 45.0, 250), ("death", 50, 16.0, 90.0, 500)]
    {
        let clip = clip(hit(recipe));
        let particles: Vec<_> = at(&clip, 200).particles().collect();
        let fastest = particles
            .iter()
            .map(|p| p.at.x.abs().max(p.at.y.abs()) / 0.2)
            .fold(0.0, f32::max);
        assert!(fastest <= speed && fastest > 0.85 * speed);
        for particle in particles {
            assert_eq!(particle.size, size);
            near(particle.color.a, 1.0 - 200.0 / 530.0);
            let [r, g, b, _] = particle.color.to_bytes();
            if recipe == "hit" {
                assert!(r == g && r <= 127 && b == r.saturating_add(200));
            } else {
                assert_eq!([r, g, b], [255; 3]);
            }
        }
        assert_eq!(at(&clip, shortest - 1).particles().count(), count);
        assert!((1..count).contains(&at(&clip, 529).particles().count()));
        assert_eq!(at(&clip, 530).particles().count(), 0);
    }
}

#[test]
fn steps_are_instant() {
    let clip = clip(Beat::new("step").by('@', (0, 0)).to((32, 0)).cue(()));
    assert_eq!(clip.length(), Duration::ZERO);
}

#[test]
fn the_built_in_feels_have_the_same_recipes() {
    let names = |feel: Feel| {
        feel.recipes()
            .map(|(name, _)| name.to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(names(Feel::classic()), names(Feel::default()));
}
