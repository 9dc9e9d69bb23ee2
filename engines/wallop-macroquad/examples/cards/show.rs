//! How each event looks. This is all that wallop needs to be told.

use macroquad::prelude::{Vec2, vec2};
use wallop_macroquad::prelude::*;
use wallop_macroquad::wallop::frame::{Action, Role};
use wallop_macroquad::wallop::{Color, Ease, effect};

use crate::rules::{Card, Event, Side};

pub const CELL: f32 = 72.0;
const FIRE: Color = Color::hex(0xf59e3b);
const ICE: Color = Color::hex(0xaee6f5);
const LEAF: Color = Color::hex(0xbbe36b);
const VIOLET: Color = Color::hex(0xc795ea);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Id {
    Mage,
    /// Each foe and each card played is a subject of its own, since its ghost outlasts it.
    Foe(usize),
    Hand(usize),
    Played(usize),
}

pub fn place(id: Id) -> Vec2 {
    match id {
        Id::Mage => vec2(250.0, 300.0),
        Id::Foe(_) => vec2(620.0, 270.0),
        Id::Hand(slot) | Id::Played(slot) => vec2(
            230.0 + 140.0 * slot as f32,
            468.0 + 8.0 * (slot as f32 - 1.5).abs(),
        ),
    }
}

/// The default feel with a lunge that crosses the room, and two recipes of the game's own.
pub fn feel() -> Feel {
    let flight = effect::Ghost::new()
        .ms(260.0)
        .rise(1.6)
        .scale(0.5)
        .ease(Ease::QuadIn);
    let play = Recipe::new()
        .with(flight)
        .with(effect::Sound::new().name("throw"));
    let rise = effect::Keyframes::new().ms(260.0).y([2.6, -0.15, 0.0]);
    let deal = Recipe::new().with(rise).with(effect::Fade::new().ms(80.0));
    let dash = effect::Lunge::new().size(3.6).out_ms(170.0).ms(380.0);
    let strike = Recipe::new().weakest(1.0).with(dash);
    Feel::default()
        .budget_ms(1100.0)
        .with_recipe("strike", strike)
        .with_recipe("play", play)
        .with_recipe("deal", deal)
}

/// Each row of the sheet has 1 picture at rest, then a walk, a swing, a flinch, a fall and a spell.
pub fn picture(action: Option<Action<'_>>) -> usize {
    let Some(action) = action else { return 0 };
    match (action.role, action.recipe) {
        (Role::Actor, "strike") => SpriteClip::new(5).contact(2).starting_at(5).frame(action),
        (Role::Actor, "cast") => SpriteClip::new(4).contact(2).starting_at(17).frame(action),
        (Role::Target, "hit" | "hurt") => SpriteClip::new(2).starting_at(10).frame(action),
        (Role::Ghost, _) => SpriteClip::new(5).starting_at(12).frame(action),
        _ => 0,
    }
}

pub fn turn(events: &[Event], foe: usize, fireball: u64) -> Turn<Id, Event> {
    let (mage, enemy) = (Id::Mage, Id::Foe(foe));
    let by = |recipe, id| Beat::new(recipe).by(id, place(id));
    let at = |recipe, id| Beat::new(recipe).at(id, place(id));
    let mut turn = Turn::new();
    // A beat that comes after the gesture, or the lunge, that the foe attacks with.
    let attack = |turn: &mut Turn<Id, Event>| match foe {
        0 => by("strike", enemy).color(FIRE),
        _ => {
            let cast = turn.add(by("cast", enemy).to(place(mage)));
            let spell = [
                Beat::new("spell").color(VIOLET),
                Beat::new("orb").color(FIRE).missile_look(fireball),
            ];
            spell[foe - 1].clone().from(place(enemy)).after(cast)
        }
    };
    for &event in events {
        let beat = match event {
            Event::Played(slot, card) => {
                turn.play(
                    at("play", Id::Played(slot))
                        .ghost_look(card as u64)
                        .cue(event),
                );
                if card != Card::Slash {
                    turn.play(by("cast", mage).to(place(enemy)));
                }
                continue;
            }
            Event::Hurt {
                whom,
                card,
                before,
                after,
            } => {
                let spell = |recipe, color| Beat::new(recipe).from(place(mage)).color(color);
                let blow = match card {
                    None => attack(turn.wait_ms(220.0)),
                    Some(Card::Fireball) => spell("orb", FIRE).missile_look(fireball),
                    Some(Card::Storm) => spell("chain", ICE),
                    Some(Card::Ward) => spell("spell", ICE),
                    Some(Card::Slash | Card::Mend) => by("strike", mage).color(FIRE),
                };
                let blow = match whom {
                    Side::Mage => blow.and("hurt").at(mage, place(mage)),
                    Side::Foe => blow
                        .and("hit")
                        .at(enemy, place(enemy))
                        .size(1.6 * CELL, 1.8 * CELL),
                };
                let damage = before - after;
                let blow = blow.strength(damage as f32 / 9.0).text(damage.to_string());
                let blow = blow.gauge("health", before as f32, after as f32);
                match (after, damage) {
                    (0, _) => blow.and("death").and("quake"),
                    (_, 5..) => blow.and("quake"),
                    _ => blow,
                }
            }
            Event::Healed { before, after } => at("heal", mage)
                .color(LEAF)
                .text(format!("+{}", after - before))
                .gauge("health", before as f32, after as f32),
            Event::Blocked => attack(turn.wait_ms(220.0))
                .and("miss")
                .and("magic")
                .at(mage, place(mage))
                .color(ICE)
                .text("Blocked"),
            Event::Arrived(next) => {
                turn.wait_ms(550.0);
                at("appear", Id::Foe(next))
            }
            Event::Threatened(_) => Beat::default(),
            Event::Dealt(slot, _) => at("deal", Id::Hand(slot)),
        };
        turn.play(beat.cue(event));
    }
    turn
}
