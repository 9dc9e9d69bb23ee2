//! Queues each deed as a turn, behind those that are still playing.

use bevy_ecs::prelude::*;
use wallop::{Beat, Color, Feel, Playback, Space, Time};

use crate::rules::{Clock, Deed, Fighter, HEIGHT, WIDTH};

/// With more turns than this queued, the oldest is skipped, so that the picture keeps up.
pub const MOST_BEHIND: usize = 3;
pub const BLUE: Color = Color::hex(0x6cc4ff);
pub const ORANGE: Color = Color::hex(0xffa54f);

/// The cues are only lines for the log: nothing on the field is folded from them.
#[derive(Resource)]
pub struct Show {
    pub playback: Playback<Entity, String>,
    pub log: Vec<String>,
}

impl Default for Show {
    fn default() -> Show {
        let space = Space::new().view(WIDTH as f32, HEIGHT as f32);
        Show {
            playback: Playback::new(Feel::default()).with_space(space),
            log: Vec::new(),
        }
    }
}

/// A fighter's letter and side, in a number that outlives its entity.
pub fn look(fighter: &Fighter) -> u64 {
    u64::from(fighter.name.as_bytes()[0]) << 1 | u64::from(fighter.blue)
}

pub fn glyph(look: u64) -> (char, Color) {
    (
        char::from((look >> 1) as u8),
        if look & 1 == 1 { BLUE } else { ORANGE },
    )
}

pub fn queue(clock: Res<Clock>, mut deeds: MessageReader<Deed>, mut show: ResMut<Show>) {
    let (now, Show { playback, log }) = (Time::from(clock.0), &mut *show);
    for deed in deeds.read() {
        playback.queue(now, beat(deed));
    }
    while playback.backlog(now) > MOST_BEHIND {
        log.extend(playback.skip_one(now));
    }
    log.extend(playback.advance(now));
}

fn beat(deed: &Deed) -> Beat<Entity, String> {
    match *deed {
        Deed::Walked { who, from, to } => Beat::new("step").by(who, from).to(to),
        Deed::Attacked {
            by: (who, me),
            at: (whom, foe),
            left,
        } => {
            let blow = Beat::new(if me.range > 1 { "spell" } else { "strike" })
                .and("hit")
                .by(who, me.at)
                .at(whom, foe.at)
                .color(glyph(look(&me)).1)
                .strength(me.power as f32 / 5.0)
                .text(me.power.to_string())
                .gauge("health", foe.health as f32, left as f32);
            if left > 0 {
                blow.cue(format!("{} hits {}.", me.name, foe.name))
            } else {
                let death = blow.and("death").ghost_look(look(&foe));
                death.cue(format!("{} fells {}!", me.name, foe.name))
            }
        }
    }
}
