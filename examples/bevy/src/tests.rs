use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use wallop::Time;

use crate::rules::Fighter;
use crate::show::{MOST_BEHIND, Show};
use crate::{FRAME, app, update};

#[test]
fn turns_pile_up_and_yet_nobody_jumps_or_vanishes_early() {
    let mut app = app();
    let mut last = BTreeMap::new();
    let (mut most_behind, mut saw_doomed) = (0, false);
    for elapsed in (0..3000).map(|count| count * FRAME) {
        let playing = update(&mut app, elapsed);
        let mut fighters = app.world_mut().query::<(Entity, &Fighter)>();
        let (now, show) = (Time::from(elapsed), app.world().resource::<Show>());
        let frame = show.playback.frame(now);
        most_behind = most_behind.max(show.playback.backlog(now));
        let doomed = || {
            frame
                .departed()
                .filter(|gone| frame.ghosts().all(|ghost| ghost.id != gone.id))
        };
        saw_doomed |= doomed().next().is_some();

        let living = fighters.iter(app.world());
        let standing: BTreeMap<_, _> = living
            .map(|(id, fighter)| (id, frame.pose(&id).position_or(fighter.at)))
            .chain(doomed().map(|gone| (*gone.id, gone.at)))
            .collect();
        let felled = show.log.iter().filter(|line| line.contains("fells"));
        assert_eq!(standing.len() + felled.count(), 5, "at {elapsed:?}");
        for (id, at) in standing {
            let moved = at - last.insert(id, at).unwrap_or(at);
            assert!(moved.length() < 0.6, "{id} jumped {moved:?} at {elapsed:?}");
        }

        if !playing {
            assert!(saw_doomed);
            assert_eq!(most_behind, MOST_BEHIND);
            return;
        }
    }
    panic!("the fight never came to rest");
}
