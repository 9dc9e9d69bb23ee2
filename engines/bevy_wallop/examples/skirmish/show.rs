//! How each event looks. This is all that wallop needs to be told.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_wallop::prelude::*;
use bevy_wallop::wallop::Color as Paint;

use crate::rules::{Blow, Event, HERO, Kind, Unit};
use crate::scene::{Art, place};

const SPARKS: Paint = Paint::hex(0xf7d154);
const BLOOD: Paint = Paint::hex(0xb5303c);
const ICE: Paint = Paint::hex(0xaee6f5);
const LEAF: Paint = Paint::hex(0xbbe36b);

/// What changes on the screen when a beat lands.
#[derive(Clone, Copy)]
pub enum Shown {
    Health(Entity, u32),
    Gone(Entity),
}

/// The entity of each of the rules' units.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Entities(HashMap<u32, Entity>);

/// Each row of the sheet has 1 picture at rest, then a walk, a swing, a flinch, a fall and a shot.
pub fn clips(kind: Kind) -> Clips {
    let flinch = SpriteClip::new(2).starting_at(10);
    let shot = SpriteClip::new(4).contact(2).starting_at(17);
    Clips::new()
        .first(21 * kind as usize)
        .actor("step", SpriteClip::new(4).starting_at(1))
        .actor("strike", SpriteClip::new(5).contact(2).starting_at(5))
        .actor("shoot", shot)
        .actor("cast", shot)
        .actor("knock", flinch)
        .target("hit", flinch)
        .target("hurt", flinch)
        .ghost("death", SpriteClip::new(5).starting_at(12))
        .ghost("plunge", flinch)
}

/// A pause after the hero's attack lets it be seen, before the foes answer.
fn is_the_heros(event: &Event) -> bool {
    match event {
        Event::Hit { whom, .. } => whom.id != HERO,
        Event::Shoved(..) | Event::Drowned(_) => true,
        Event::Arrived(_) | Event::Stepped(..) | Event::Healed(..) => false,
    }
}

pub fn turn(events: &[Event], entities: &Entities, art: &Art) -> Turn<Entity, Shown> {
    let by = |recipe, unit: Unit| Beat::new(recipe).by(entities[&unit.id], place(unit.at));
    let at = |recipe, unit: Unit| Beat::new(recipe).at(entities[&unit.id], place(unit.at));
    let mut turn = Turn::new();
    for (index, event) in events.iter().enumerate() {
        if index > 0 && is_the_heros(&events[index - 1]) && !is_the_heros(event) {
            turn.wait_ms(140.0);
        }
        match *event {
            Event::Arrived(unit) => turn.play(at("appear", unit).delay_ms(200.0)),
            Event::Stepped(unit, to) => turn.play(by("step", unit).to(place(to))),
            Event::Shoved(unit, to) => turn.play(by("knock", unit).to(place(to))).then(),
            Event::Drowned(unit) => {
                let gone = Shown::Gone(entities[&unit.id]);
                turn.play(at("plunge", unit).and("magic").color(ICE).cue(gone))
            }
            Event::Healed(unit, by) => {
                let health = Shown::Health(entities[&unit.id], unit.health + by);
                let heal = at("heal", unit).text(format!("+{by}"));
                turn.then().play(heal.color(LEAF).cue(health))
            }
            Event::Hit {
                by: from,
                whom,
                blow,
                damage,
            } => {
                let (target, spot) = (entities[&whom.id], place(whom.at));
                let beat = match blow {
                    Blow::Sword => by("strike", from).color(SPARKS),
                    Blow::Collision => Beat::new("slam").from(place(from.at)).delay_ms(90.0),
                    Blow::Arrow => {
                        turn.play(by("shoot", from).to(spot));
                        Beat::new("shot")
                            .from(place(from.at))
                            .missile_look(art.arrow)
                    }
                    Blow::Lightning => {
                        if from.id == HERO {
                            turn.play(by("cast", from).to(spot));
                        }
                        Beat::new("chain").from(place(from.at)).color(ICE)
                    }
                };
                let left = whom.health.saturating_sub(damage);
                let beat = beat
                    .and(if whom.id == HERO { "hurt" } else { "hit" })
                    .at(target, spot)
                    .strength(damage as f32 / 3.0)
                    .text(damage.to_string())
                    .cue(Shown::Health(target, left));
                if left > 0 {
                    turn.play(if damage > 2 { beat.and("quake") } else { beat });
                } else {
                    turn.play(beat.and("death").and("quake").cue(Shown::Gone(target)));
                    turn.play(Beat::new("bleed").to(spot - vec2(0.0, 20.0)).color(BLOOD));
                }
                turn.then()
            }
        };
    }
    turn
}
