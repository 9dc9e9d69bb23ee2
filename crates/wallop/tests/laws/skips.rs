//! Law 6: a skip hides nothing and never snaps.

use proptest::prelude::*;
use wallop::{Feel, Point};

use crate::game::*;

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn law_6_a_skip_gives_every_cue_and_eases_out_within_60_ms(deeds in deeds(), after in 0..400u64) {
        let mut run = Run::new(Feel::default(), 5);
        run.call(&Call::Play(deeds));
        run.wait(after);
        let drawn = |run: &Run| (0..SUBJECTS).map(|who| run.drawn(who)).chain([run.frame().camera()]).collect::<Vec<_>>();
        let before = drawn(&run);

        run.call(&Call::Skip);
        prop_assert_eq!(&run.seen, &run.world);
        for (before, after) in before.into_iter().zip(drawn(&run)) {
            prop_assert!((before - after).length() < 1e-4, "snapped from {before:?} to {after:?}");
        }

        run.wait(60);
        for who in 0..SUBJECTS {
            prop_assert_eq!(run.frame().pose(&who).offset, Point::ZERO);
        }
        prop_assert_eq!(run.frame().camera(), Point::ZERO);
        prop_assert_eq!(run.frame().missiles().count(), 0);
    }

    #[test]
    fn law_6_skipped_blows_show_their_numbers_and_one_urgent_signal(victims in prop::collection::vec(0..3u8, 1..9)) {
        let bites = victims.iter().map(|&whom| Deed::Blow { who: 3, whom, recipe: "strike", strength: 0.3 });
        let mut run = Run::new(Feel::default(), 5);
        run.call(&Call::Play(bites.collect()));
        run.wait(5);
        run.call(&Call::Skip);

        let hurt = victims.contains(&0);
        prop_assert_eq!(run.frame().texts().count(), victims.len());
        prop_assert_eq!(run.frame().pose(&0).tint.a > 0.5, hurt);
        prop_assert_eq!(run.frame().pose(&1).tint.a, 0.0);
        let mut sounds = Vec::new();
        for _ in 0..100 {
            sounds.extend(run.playback.sounds().iter().map(|sound| sound.name.to_string()));
            run.wait(5);
        }
        prop_assert_eq!(sounds, if hurt { vec!["hurt"] } else { vec![] });
    }

    #[test]
    fn skipping_one_turn_starts_the_next_without_a_snap(first in deeds(), second in deeds(), after in 0..100u64) {
        let mut run = Run::new(Feel::default(), 5);
        run.call(&Call::Play([first, vec![Deed::Step { who: 0, by: (1, 0) }]].concat()));
        let first_turn = run.world.events;
        run.call(&Call::Queue([vec![Deed::Step { who: 1, by: (1, 0) }], second].concat()));
        run.wait(after);
        let before = run.drawn(0);
        prop_assert_eq!(run.playback.backlog(ms(run.now)), 2);

        run.call(&Call::SkipOne);
        prop_assert_eq!(run.playback.backlog(ms(run.now)), 1);
        prop_assert!(run.seen.events > first_turn);
        prop_assert!((run.drawn(0) - before).length() < 1e-4);
        run.wait(400);
        prop_assert_eq!(run.seen, run.world);
    }
}

#[test]
fn at_30_keys_a_second_the_player_walks_and_being_hurt_still_shows() {
    let step = Deed::Step { who: 0, by: (1, 0) };
    let bite = Deed::Blow {
        who: 1,
        whom: 0,
        recipe: "strike",
        strength: 0.1,
    };
    let mut run = Run::new(Feel::default(), 1);
    let mut last = 0.0;
    for key in 0..30 {
        run.call(&Call::Play(if key == 20 {
            vec![step, bite]
        } else {
            vec![step]
        }));
        for _ in 0..33 {
            run.wait(1);
            let x = run.seen.place(0).x + run.frame().pose(&0).travel.x;
            // One cell in 33 ms is 0.03 a millisecond.
            let pace = if key < 5 { 0.01..0.04 } else { 0.022..0.04 };
            assert!(pace.contains(&(x - last)), "key {key}: {}", x - last);
            last = x;
        }
        if key == 21 {
            assert!(run.frame().pose(&0).tint.a > 0.4);
        }
    }
}

#[test]
fn the_ghosts_of_skipped_deaths_are_gone_within_60_ms() {
    let mut playback: wallop::Playback<u8, ()> = wallop::Playback::new(Feel::default());
    playback.play(
        ms(0),
        wallop::Beat::new("shot")
            .and("death")
            .from((0, 0))
            .at(1, (9, 0)),
    );
    playback.skip(ms(10)).for_each(drop);
    assert_eq!(
        [10, 70].map(|now| playback.frame(ms(now)).ghosts().count()),
        [1, 0]
    );
}

#[test]
fn in_classic_a_skip_ends_everything() {
    let mut run = Run::new(Feel::classic(), 5);
    run.call(&Call::Play(vec![
        Deed::Blast,
        Deed::Blow {
            who: 1,
            whom: 0,
            recipe: "shot",
            strength: 1.0,
        },
    ]));
    run.wait(220);
    assert_ne!(picture(run.frame()), empty_picture());
    run.call(&Call::Skip);
    assert_eq!(picture(run.frame()), empty_picture());
}

#[test]
fn a_skip_leaves_lone_effects_alone_and_a_cut_does_not() {
    let mut run = Run::new(Feel::default(), 5);
    run.call(&Call::Effect(0));
    run.wait(20);
    let mut unskipped = Run::new(Feel::default(), 5);
    unskipped.playback = run.playback.clone();
    unskipped.now = run.now;

    run.call(&Call::Skip);
    run.wait(80);
    unskipped.wait(80);
    assert_eq!(picture(run.frame()), picture(unskipped.frame()));
    assert_ne!(picture(run.frame()), empty_picture());

    run.call(&Call::Cut);
    assert_eq!(picture(run.frame()), empty_picture());
}
