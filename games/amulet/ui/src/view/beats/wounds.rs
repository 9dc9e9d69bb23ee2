//! How a wound looks: its flash and number, and the death or the shake that it earns.

use amulet_rules::{Actor, Cell, Event, Harm};
use stage::WithLook;
use stage::{palette, remains};
use wallop::Color;

use super::{BOSS_SIZE, Beat, Subject, TurnBuilder};
use crate::art::{self, point};

impl TurnBuilder<'_> {
    /// Plays an attack, joined with the wound that it gives.
    pub(super) fn land(&mut self, attack: Beat, hit: bool, event: Event) {
        let mut beat = attack.cue(event);
        if let Some(wound) = self.events.pop_front_if(|next| hit && is_sudden(next)) {
            beat = self.hurt(beat, wound);
        }
        self.play(beat);
    }

    /// Plays a wound that comes of no attack.
    pub(super) fn wound(&mut self, event: Event) {
        let beat = self.hurt(Beat::default(), event);
        self.play(beat);
    }

    /// Plays the wounds that come next all together, with any other beat that goes with them.
    pub(super) fn wound_all(&mut self, origin: Cell, more: Option<Beat>) {
        let mut beats = Vec::new();
        while let Some(wound) = self.events.pop_front_if(|next| is_sudden(next)) {
            beats.push(self.hurt(Beat::default().from(point(origin)), wound));
        }
        self.turn
            .together(beats.into_iter().chain(self.spills.drain(..)).chain(more));
    }

    fn hurt(&mut self, beat: Beat, event: Event) -> Beat {
        let Event::Hurt {
            who,
            damage,
            before,
            health,
            max_health,
            cause,
        } = &event
        else {
            return beat.cue(event);
        };
        let is_blow = is_sudden(&event);
        let mut beat = beat.and(match (is_blow, who.is_player()) {
            (false, _) => "ache",
            (true, true) => "hurt",
            (true, false) => "hit",
        });
        // Multiplied, since 30 / 4 would round a 7 up to "a quarter".
        if is_blow && who.is_player() && damage.saturating_mul(4) >= *max_health {
            beat = beat.and("quake");
        }

        let (look, strength) = (
            art::look(&self.view.data, &who.kind),
            (*damage as f32 / *max_health as f32).sqrt(),
        );
        let mut beat = beat
            .at(Subject::Creature(who.id), point(who.cell))
            .strength(strength)
            .color(color_of(cause.harm, who))
            .text(damage.to_string())
            .gauge("health", *before as f32, *health as f32);
        if art::is_boss(&self.view.data, &who.kind) {
            beat = beat.size(BOSS_SIZE.x, BOSS_SIZE.y);
        }
        let line = [beat.origin(), point(who.cell)];
        if *health == 0 {
            self.spills.extend(remains::of_a_death(look, line));
            beat = beat.and("death").ghost(look);
        } else if matches!(cause.harm, Harm::Blow | Harm::Missile | Harm::Collision) {
            self.spills
                .extend(remains::of_a_wound(look, line, strength));
        }
        beat.cue(event)
    }
}

/// Whether it is a wound from a blow or a blast, rather than an ache.
fn is_sudden(event: &Event) -> bool {
    matches!(event, Event::Hurt { cause, .. }
        if !matches!(cause.harm, Harm::Poison | Harm::Burning | Harm::Fall | Harm::Spent))
}

fn color_of(harm: Harm, victim: &Actor) -> Color {
    match harm {
        Harm::Shock => palette::SKY,
        Harm::Fire | Harm::Explosion => palette::EMBER,
        Harm::Burning => palette::ORANGE,

        _ if victim.is_player() => palette::DANGER,
        _ => palette::GOLD,
    }
}
