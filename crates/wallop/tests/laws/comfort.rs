//! Law 9: comfort holds over every feel. Also pause and speed.

use std::time::Duration;

use proptest::prelude::*;
use wallop::effect::{Area, Effect, Flash, Missile, Puff, Tint};
use wallop::frame::SignKind;
use wallop::{Beat, Color, Comfort, Ease, Feel, Frame, Playback, Point, Recipe, Space, Turn};

use crate::game::*;

/// A view of 18 by 12 cells, so a window a third as wide and high has 24, and 6 are too many.
const VIEW: (i32, i32) = (18, 12);

/// Something that asks for flashes.
#[derive(Clone, Debug)]
enum Ask {
    /// A turn of so many flashes of one recipe, so far apart, over a block of cells.
    Flashes {
        recipe: &'static str,
        count: u32,
        every_ms: f32,
        block: (i32, i32),
        queued: bool,
    },
    Skip,
    SkipOne,
    Cut,
    Speed(f32),
    Pause(bool),
}

fn asks() -> impl Strategy<Value = Vec<(u64, Ask)>> {
    let recipe = prop::sample::select(
        &[
            "screen", "ground", "subjects", "slow", "heaped", "ringing", "sparks",
        ][..],
    );
    let flashes = (recipe, 1..12u32, 0f32..300.0, (1..5, 1..4), any::<bool>());
    let ask = prop_oneof![
        8 => flashes.prop_map(|(recipe, count, every_ms, block, queued)| Ask::Flashes { recipe, count, every_ms, block, queued }),
        1 => Just(Ask::Skip),
        1 => Just(Ask::SkipOne),
        1 => Just(Ask::Cut),
        2 => (0.25f32..6.0).prop_map(Ask::Speed),
        1 => any::<bool>().prop_map(Ask::Pause),
    ];
    prop::collection::vec((1..350u64, ask), 1..16)
}

/// The times at which each cell of the top left window turned brighter or darker by a tenth.
fn changes(asks: &[(u64, Ask)], guard: bool) -> Vec<Vec<u64>> {
    let feel = Feel::empty()
        .no_budget()
        .blow_gap_ms(0.0)
        .with_recipe(
            "screen",
            Recipe::new()
                .urgent(true)
                .with(Tint::new().opacity(1.0).ms(40.0)),
        )
        .with_recipe(
            "slow",
            Recipe::new().with(Tint::new().opacity(1.0).ms(500.0)),
        )
        .with_recipe(
            "heaped",
            (0..25).fold(Recipe::new(), |recipe, _| recipe.with(Area::new().ms(60.0))),
        )
        .with_recipe(
            "ringing",
            Recipe::new().with(
                Tint::new()
                    .opacity(1.0)
                    .ms(300.0)
                    .ease(Ease::Spring { bounce: 0.9 }),
            ),
        )
        .with_recipe(
            "sparks",
            Recipe::new().with(
                Puff::new()
                    .count(12)
                    .size(8.0)
                    .shrink(0.0)
                    .speed(0.0)
                    .ms(60.0),
            ),
        )
        .with_recipe("ground", Recipe::new().with(Area::new().ms(60.0)))
        .with_recipe(
            "subjects",
            Recipe::new().urgent(true).with(Flash::new().ms(30.0)),
        );
    let mut playback: Playback<(i32, i32), ()> =
        Playback::new(feel).with_space(Space::new().view(VIEW.0 as f32, VIEW.1 as f32));
    playback.set_comfort(ms(0), Comfort::new().flash_guard(guard));
    let cells: Vec<(i32, i32)> = (0..4).flat_map(|x| (0..3).map(move |y| (x, y))).collect();
    // For each cell: its last extreme, whether that was a peak, and its changes.
    let mut watched = vec![(0f32, false, Vec::new()); cells.len()];
    let mut now = 0;
    for (wait, ask) in asks {
        match *ask {
            Ask::Flashes {
                recipe,
                count,
                every_ms,
                block,
                queued,
            } => {
                let block: Vec<_> = cells
                    .iter()
                    .copied()
                    .filter(|cell| cell.0 < block.0 && cell.1 < block.1)
                    .collect();
                let beat = block
                    .iter()
                    .fold(Beat::new(recipe).over(block.clone()), |beat, cell| {
                        beat.at(*cell, *cell)
                    });
                let mut turn = Turn::new();
                for _ in 0..count {
                    turn.play(beat.clone()).wait_ms(every_ms);
                }
                if queued {
                    playback.queue(ms(now), turn)
                } else {
                    playback.play(ms(now), turn)
                }
            }
            Ask::Skip => playback.skip(ms(now)).for_each(drop),
            Ask::SkipOne => playback.skip_one(ms(now)).for_each(drop),
            Ask::Cut => playback.cut(ms(now)).for_each(drop),
            Ask::Speed(speed) => playback.set_comfort(ms(now), playback.comfort().speed(speed)),
            Ask::Pause(paused) => playback.set_paused(ms(now), paused),
        }
        for _ in 0..wait.div_ceil(2) {
            playback.advance(ms(now)).for_each(drop);
            let frame = playback.frame(ms(now));
            // Each spark is wide enough to cover every cell.
            let sparks: f32 = frame.particles().map(|spark| spark.color.a).sum();
            for (cell, (extreme, peak, times)) in cells.iter().zip(&mut watched) {
                let patches = frame
                    .patches()
                    .filter(|patch| patch.at == Point::from(*cell))
                    .map(|patch| patch.color);
                let layers = patches.chain([frame.pose(cell).tint, frame.tint()]);
                let grey = layers.fold(Color::rgb(90, 90, 90), |below, color| color.over(below));
                let luminance = (((grey.g + sparks).min(1.0) + 0.055) / 1.055).powf(2.4);
                let further = if *peak {
                    luminance - *extreme
                } else {
                    *extreme - luminance
                };
                if further <= -0.1 && now > 0 {
                    times.push(now);
                    *peak = !*peak;
                }
                if further > 0.0 || further <= -0.1 {
                    *extreme = luminance;
                }
            }
            now += 2;
        }
    }
    watched.into_iter().map(|(.., times)| times).collect()
}

/// The most cells that have more than three flashes, a flash being two changes, in one second.
fn worst_second(changes: &[Vec<u64>]) -> usize {
    let flashing = |from: &u64| {
        changes
            .iter()
            .filter(|times| {
                times
                    .iter()
                    .filter(|at| (*from..from + 1000).contains(at))
                    .count()
                    > 6
            })
            .count()
    };
    changes.iter().flatten().map(flashing).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn law_9_the_guard_holds_across_turns_skips_pauses_and_speeds(asks in asks()) {
        prop_assert!(worst_second(&changes(&asks, true)) <= 6);
    }

    #[test]
    fn law_9_under_reduced_motion_nothing_moves_and_cues_keep_their_times(deeds in deeds(), feel in feels()) {
        let [mut moving, mut still] = [false, true].map(|reduced| {
            let mut run = Run::new(feel.clone(), 10);
            run.playback.set_comfort(ms(0), Comfort::new().reduced_motion(reduced));
            run.call(&Call::Play(deeds.clone()));
            run
        });
        for _ in 0..80 {
            let frame = still.frame();
            for pose in frame.poses().map(|(_, pose)| pose).chain(frame.ghosts().map(|ghost| ghost.pose)) {
                prop_assert_eq!((pose.offset, pose.scale, pose.rotation, pose.lift), (Point::ZERO, Point::new(1.0, 1.0), 0.0, Point::ZERO));
            }
            prop_assert_eq!(frame.camera(), Point::ZERO);
            prop_assert_eq!(frame.particles().count() + frame.missiles().count() + frame.rings().count(), 0);

            let signed = |kind| frame.signs().any(|sign| sign.kind == kind);
            prop_assert!(moving.frame().missiles().count() == 0 || signed(SignKind::Path));
            prop_assert!(moving.frame().camera() == Point::ZERO || signed(SignKind::View));
            prop_assert!(moving.frame().poses().all(|(_, pose)| pose.travel == Point::ZERO) || signed(SignKind::Path));
            prop_assert_eq!(frame.texts().count(), moving.frame().texts().count());
            prop_assert_eq!(&still.seen, &moving.seen);
            moving.wait(10);
            still.wait(10);
        }
    }

    #[test]
    fn a_pause_or_a_new_speed_causes_no_jump(deeds in deeds(), after in 0..400u64, speed in 0.1f32..8.0) {
        let mut run = Run::new(Feel::default(), 16);
        run.call(&Call::Play(deeds));
        run.wait(after);
        let poses = |run: &Run| format!("{:?}", run.frame().poses().collect::<Vec<_>>());
        let before = poses(&run);
        run.call(&Call::Pause(true));
        run.wait(5000);
        prop_assert_eq!(run.playback.next_wake(ms(run.now)), None);
        run.call(&Call::Speed(speed));
        run.call(&Call::Pause(false));
        prop_assert_eq!(poses(&run), before);
    }
}

#[test]
fn without_the_guard_the_same_measure_finds_too_many_flashes() {
    for recipe in ["screen", "ground", "subjects", "heaped", "sparks"] {
        let storm = [(
            2000,
            Ask::Flashes {
                recipe,
                count: 20,
                every_ms: 100.0,
                block: (4, 3),
                queued: false,
            },
        )];
        assert_eq!(worst_second(&changes(&storm, false)), 12);
        assert!(
            changes(&storm, true)[0].len() >= 6,
            "some of them should still be let through"
        );
    }
}

#[test]
fn small_flashes_are_left_alone_and_softened_ones_leave_a_sign() {
    let mut playback: Playback<u8, ()> = Playback::new(
        Feel::default().with_recipe("all", Recipe::new().with(Tint::new().opacity(1.0))),
    );
    for now in (0..1000).step_by(200).map(ms) {
        playback.effect(now, Beat::new("hurt").at(0, (0, 0)).strength(0.2));
        assert!(
            playback.frame(now).pose(&0).tint.a > 0.6 && playback.frame(now).signs().count() == 0
        );
    }
    (3000..3400)
        .step_by(100)
        .for_each(|now| playback.effect(ms(now), Beat::new("all")));
    let frame = playback.frame(ms(3399));
    assert!(frame.tint().a < 0.05 && frame.signs().any(|sign| sign.kind == SignKind::View));
}

#[test]
fn a_clip_softens_large_flashes_only() {
    let playback: Playback<u8, ()> = Playback::new(Feel::classic());
    let opacity = |cells: i32| {
        let clip = playback.clip(Beat::new("burst").over((0..cells).map(|x| (x, 0))));
        clip.frame(Duration::ZERO).patches().next().unwrap().color.a
    };
    assert!(opacity(3) > 0.7 && opacity(30) < 0.03);
}

#[test]
fn shake_flash_and_speed_scale_what_they_name() {
    let at_40_ms = |comfort, now| {
        let mut playback: Playback<u8, ()> = Playback::new(Feel::classic());
        playback.set_comfort(ms(0), comfort);
        playback.play(ms(0), Beat::new("hurt").and("quake").at(0, (0, 0)));
        (
            playback.frame(ms(now)).camera(),
            playback.frame(ms(now)).pose(&0).tint.a,
        )
    };
    let (camera, flash) = at_40_ms(Comfort::new(), 40);
    assert_eq!(
        at_40_ms(Comfort::new().shake(0.5).flash(0.25).speed(2.0), 20),
        (camera * 0.5, flash * 0.25)
    );
}

/// The summed opacity of everything in a frame that the flash setting covers.
fn brightness(frame: Frame<'_, u8>) -> f32 {
    let colors = std::iter::once(frame.tint())
        .chain(frame.poses().map(|(_, pose)| pose.tint))
        .chain(frame.patches().map(|patch| patch.color))
        .chain(frame.lights().map(|light| light.color))
        .chain(frame.beams().map(|beam| beam.color))
        .chain(frame.rings().map(|ring| ring.color))
        .chain(frame.particles().map(|particle| particle.color))
        .chain(frame.customs().map(|custom| custom.color));
    colors.map(|color| color.a).sum()
}

#[test]
fn with_flashes_off_no_kind_of_effect_is_bright() {
    // A new kind must either be listed here or show up in `brightness`.
    let never_bright = "slide lunge recoil shudder squash pop tilt fade ghost missile number gauge \
                        shake kick hit_stop sound";
    for &kind in Effect::KINDS {
        let over_a_second = |flash| -> f32 {
            // The missile gives a trail a flight to follow.
            let recipe = Recipe::new()
                .with(Missile::new().ms(100.0))
                .with(Effect::of_kind(kind).unwrap());
            let mut playback: Playback<u8, ()> =
                Playback::new(Feel::empty().with_recipe("it", recipe));
            playback.set_comfort(ms(0), Comfort::new().flash(flash));
            playback.play(ms(0), Beat::new("it").by(0, (0, 0)).at(1, (3, 0)).text("7"));
            (0..1000)
                .step_by(10)
                .map(|now| brightness(playback.frame(ms(now))))
                .sum()
        };
        let is_bright = !never_bright.split(' ').any(|name| name == kind);
        assert_eq!(over_a_second(1.0) > 0.0, is_bright, "{kind}");
        assert_eq!(over_a_second(0.0), 0.0, "{kind}");
    }
}
