//! What single effects do.

use std::time::Duration;

use wallop::effect::{Effect, Fade, Gauge, Kick, Missile, Pop, Recoil, Ring, Slide, Squash, When};
use wallop::{Beat, Clip, Color, Ease, Feel, Frame, Playback, Point, Recipe, Space, Time, Turn};

fn blow() -> Beat<char, ()> {
    Beat::new("it").by('a', (0, 0)).at('b', (4, 0))
}

fn clip(effect: impl Into<Effect>, turn: impl Into<Turn<char, ()>>) -> Clip<char, ()> {
    Playback::new(
        Feel::empty()
            .no_budget()
            .with_recipe("it", Recipe::new().with(effect)),
    )
    .clip(turn)
}

fn at(clip: &Clip<char, ()>, ms: u64) -> Frame<'_, char> {
    clip.frame(Duration::from_millis(ms))
}

#[test]
fn effects_follow_the_beats_strength_colour_and_line() {
    let recoil = |strength| {
        at(
            &clip(Recoil::new().ms(120.0).size(1.0), blow().strength(strength)),
            20,
        )
        .pose(&'b')
        .offset
    };
    assert_eq!(
        [recoil(1.0), recoil(0.0)],
        [Point::new(1.0, 0.0), Point::new(0.5, 0.0)]
    );
    let ring = clip(Ring::new(), blow().color(Color::rgb(1, 2, 3)));
    assert_eq!(
        at(&ring, 0).rings().next().unwrap().color.to_bytes(),
        [1, 2, 3, 255]
    );
    assert!(
        at(&ring, 200).rings().next().unwrap().radius
            > at(&ring, 20).rings().next().unwrap().radius
    );
    assert_eq!(
        at(&clip(Kick::new().ms(120.0).size(1.0), blow()), 20).camera(),
        Point::new(1.0, 0.0)
    );
}

#[test]
fn a_squash_flattens_and_then_stretches_and_a_pop_swells() {
    let squash = clip(Squash::new().ms(400.0), blow());
    let [first, later] = [100, 300].map(|ms| at(&squash, ms).pose(&'b').scale);
    assert!(first.x > 1.2 && first.y < 0.8 && later.x < 1.0 && later.y > 1.0);
    assert_eq!(
        at(&clip(Pop::new().ms(120.0).amount(0.5), blow()), 20)
            .pose(&'b')
            .scale,
        Point::new(1.5, 1.5)
    );
}

#[test]
fn a_missile_arcs_spins_and_points_the_way_it_flies() {
    let lob = clip(Missile::new().ms(400.0).arc(0.25), blow());
    let [rising, top, falling] = [100, 200, 300].map(|ms| at(&lob, ms).missiles().next().unwrap());
    assert_eq!(
        (top.at, top.lift, top.rotation),
        (Point::new(2.0, 0.0), Point::new(0.0, -1.0), 0.0)
    );
    assert!(rising.rotation < 0.0 && falling.rotation > 0.0);
    let spun = at(&clip(Missile::new().ms(400.0).spin(2.0), blow()), 250)
        .missiles()
        .next()
        .unwrap();
    assert!((spun.rotation - std::f32::consts::PI).abs() < 1e-5);
}

#[test]
fn a_length_can_grow_with_distance() {
    let length = |cells| {
        clip(
            Slide::new().ms(50.0).ms_per_cell(20.0),
            Beat::new("it").by('a', (0, 0)).to((0, cells)),
        )
        .length()
    };
    assert_eq!([length(1), length(5)], [70, 150].map(Duration::from_millis));
}

#[test]
fn a_subject_that_will_fade_in_is_hidden_until_then() {
    let mut turn = Turn::new();
    turn.wait_ms(100.0).play(blow());
    let clip = clip(Fade::new().ms(100.0).ease(Ease::Linear), turn);
    assert_eq!(
        [0, 99, 150, 200].map(|ms| at(&clip, ms).pose(&'b').opacity),
        [0.0, 0.0, 0.5, 1.0]
    );
}

#[test]
fn a_gauge_holds_its_old_value_and_then_drains_through_each_blow() {
    let mut turn = Turn::new();
    turn.wait_ms(100.0)
        .play(blow().gauge("health", 30.0, 20.0))
        .play(blow().gauge("health", 20.0, 16.0));
    let clip = clip(Gauge::new().ms(100.0).ease(Ease::Linear), turn);
    let values = [0, 150, 200, 225, 250].map(|ms| at(&clip, ms).gauge(&'b', "health"));
    assert_eq!(
        values,
        [Some(30.0), Some(25.0), Some(18.0), Some(17.0), None]
    );
    assert_eq!(at(&clip, 150).gauge(&'b', "mana"), None);
}

#[test]
fn numbers_on_one_subject_never_overlap_whether_played_or_skipped() {
    for skip in [false, true] {
        let mut playback: Playback<char, ()> = Playback::new(Feel::default());
        let mut turn = Turn::new();
        (0..6).for_each(|_| _ = turn.play(Beat::new("hit").at('b', (0, 0)).text("12")));
        playback.play(Time::ZERO, turn);
        if skip {
            playback.skip(Time::ZERO).for_each(drop);
        }
        for frame in (0..1000)
            .step_by(5)
            .map(|ms| playback.frame(Time::from_millis(ms)))
        {
            let heights: Vec<f32> = frame.texts().map(|text| text.at.y).collect();
            assert!(
                heights.windows(2).all(|pair| pair[0] - pair[1] > 0.499),
                "{heights:?}"
            );
        }
        assert_eq!(playback.frame(Time::from_millis(400)).texts().count(), 6);
    }
}

#[test]
fn sizes_follow_the_games_cell_and_up_is_the_way_it_says() {
    let number = |space| {
        let playback: Playback<char, ()> = Playback::new(Feel::default()).with_space(space);
        let clip = playback.clip(Beat::new("hit").at('b', (0, 0)).text("1"));
        at(&clip, 300)
            .texts()
            .map(|text| (text.at.y, text.size))
            .next()
            .unwrap()
    };
    let (y, size) = number(Space::new());
    assert!(y < 0.0);
    assert_eq!(
        number(Space::new().cell(32.0).y_up()),
        (-32.0 * y, 32.0 * size)
    );
}

#[test]
fn a_game_with_no_fold_can_draw_the_doomed_until_their_ghost_begins() {
    let playback: Playback<char, ()> = Playback::new(Feel::default());
    let clip = playback.clip(
        Beat::new("shot")
            .and("death")
            .by('a', (0, 0))
            .at('b', (4, 0))
            .ghost_look(7),
    );
    let doomed = at(&clip, 10).departed().next().unwrap();
    assert_eq!(
        (doomed.at, doomed.look, doomed.pose.opacity),
        (Point::new(4.0, 0.0), 7, 1.0)
    );
    assert_eq!(
        [10, 200].map(|ms| (
            at(&clip, ms).departed().count(),
            at(&clip, ms).ghosts().count()
        )),
        [(1, 0), (1, 1)]
    );
}

#[test]
fn a_slide_can_be_a_wind_up_or_be_followed_by_a_landing() {
    let (slide, pop) = (
        Slide::new().ms(100.0).ease(Ease::Linear),
        Pop::new().ms(120.0).amount(0.5),
    );
    let flown = Recipe::new()
        .with(slide.clone().when(When::Start))
        .with(pop.clone());
    let walked = Recipe::new().with(slide).with(pop.when(When::End));
    for (recipe, cue_ms) in [(flown, 100), (walked, 0)] {
        let playback = Playback::new(Feel::empty().with_recipe("it", recipe));
        let clip = playback.clip(Beat::new("it").by('a', (0, 0)).to((4, 0)).cue(()));
        assert_eq!(clip.beats()[0].impact.as_millis(), cue_ms);
        assert_eq!(
            at(&clip, 50).pose(&'a').position,
            Some(Point::new(2.0, 0.0))
        );
        assert_eq!(
            [99, 120].map(|ms| at(&clip, ms).pose(&'a').scale.x),
            [1.0, 1.5]
        );
    }
}

#[test]
fn numbers_stack_by_place_where_there_is_no_subject() {
    let mut turn = Turn::new();
    turn.together([0, 5, 0, 5].map(|x| Beat::new("it").to((x, 0)).text("1")));
    let clip = clip(wallop::effect::Number::new(), turn);
    assert_eq!(
        at(&clip, 0)
            .texts()
            .map(|text| text.at.y)
            .collect::<Vec<_>>(),
        [-0.5, -0.5, -1.0, -1.0]
    );
}

#[test]
fn a_beats_own_sound_takes_the_place_of_its_recipes_under_every_feel() {
    for name in Feel::NAMES {
        let mut playback: Playback<char, ()> = Playback::new(Feel::named(name).unwrap());
        let mut turn = Turn::new();
        turn.play(Beat::new("pickup").to((1, 1)))
            .play(Beat::new("pickup").to((2, 2)).sound("coin"));
        playback.play(Time::ZERO, turn);
        playback.advance(Time::ZERO).for_each(drop);
        let heard: Vec<_> = playback
            .sounds()
            .iter()
            .map(|sound| (&*sound.name, sound.at.x))
            .collect();
        assert_eq!(heard, [("pickup", 1.0), ("coin", 2.0)]);
    }
}

#[test]
fn each_target_can_have_several_gauges_of_its_own() {
    let beat = blow()
        .gauge("health", 9.0, 5.0)
        .gauge("shield", 3.0, 0.0)
        .at('c', (5, 0))
        .gauge("health", 7.0, 6.0);
    let clip = clip(Gauge::new(), beat);
    let values = [
        ('b', "health"),
        ('b', "shield"),
        ('c', "health"),
        ('c', "shield"),
    ]
    .map(|(id, name)| at(&clip, 0).gauge(&id, name));
    assert_eq!(values, [Some(9.0), Some(3.0), Some(7.0), None]);
}
