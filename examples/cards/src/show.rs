//! Lays out the table in pixels, and tells wallop what the rules did.

use wallop::effect::{Lunge, On, Slide, Tilt};
use wallop::{Beat, Color, Ease, Feel, Playback, Point, Recipe, Space, Turn};

use crate::rules::{Card, Event, HAND};

pub const VIEW: Point = Point::new(960.0, 600.0);
pub const CARD: Point = Point::new(120.0, 164.0);
pub const HERO: Point = Point::new(250.0, 190.0);
pub const OGRE: Point = Point::new(710.0, 190.0);
const PILE: Point = Point::new(1060.0, 520.0);
const HARDEST_BLOW: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Id {
    Hero,
    Ogre,
    Card(Card),
}

/// Where a slot of the hand is, and its angle in the fan.
pub fn fan(slot: usize) -> (Point, f32) {
    let side = slot as f32 - (HAND - 1) as f32 / 2.0;
    (
        Point::new(VIEW.x / 2.0 + 132.0 * side, 470.0 + 7.0 * side * side),
        0.1 * side,
    )
}

pub fn playback() -> Playback<Id, ()> {
    let rock = Tilt::new().degrees(16.0).ms(520.0).swings(1.5);
    let fly = Slide::new().ms(220.0).hop(0.4);
    let charge = Lunge::new().size(3.2).out_ms(260.0).ms(240.0);
    let feel = Feel::default()
        .budget_ms(1200.0)
        .with_recipe("rock", Recipe::new().with(rock.clone()))
        .with_recipe("fling", Recipe::new().with(fly.clone().ease(Ease::QuadIn)))
        .with_recipe("deal", Recipe::new().with(fly).with(rock.on(On::Actor)))
        .with_recipe("charge", Recipe::new().with(charge));
    // Recipes measure in cells. With a cell the size of a card, the built-in ones fit as they are.
    Playback::new(feel).with_space(Space::new().cell(CARD.x).view(VIEW.x, VIEW.y))
}

/// `held` is where the played card was drawn, hover included, so that it sets off from there.
pub fn turn(events: &[Event], slot: usize, held: Point) -> Turn<Id, ()> {
    let change = |recipe, id, at, before: i32, after: i32| {
        let beat = Beat::new(recipe)
            .at(id, at)
            .gauge("health", before as f32, after as f32);
        let strength = (after - before).abs() as f32 / HARDEST_BLOW;
        beat.text(format!("{:+}", after - before))
            .strength(strength)
    };
    let mut turn = Turn::new();
    let mut lies = held;
    for &event in events {
        match event {
            Event::Struck {
                card,
                before,
                after,
            } => {
                lies = OGRE.lerp(held, 0.25);
                turn.play(Beat::new("fling").by(Id::Card(card), held).to(lies))
                    .then();
                turn.play(
                    change("hit", Id::Ogre, OGRE, before, after)
                        .and("rock")
                        .from(held),
                )
            }
            Event::Healed { before, after } => {
                turn.play(change("heal", Id::Hero, HERO, before, after).color(Color::hex(0x6fe08f)))
            }
            Event::Spent(card) => turn.play(Beat::new("vanish").at(Id::Card(card), lies)),
            Event::Dealt(card) => {
                turn.play(Beat::new("deal").by(Id::Card(card), PILE).to(fan(slot).0))
            }
            Event::Mauled { before, after } => {
                let blow = change("hurt", Id::Hero, HERO, before, after).by(Id::Ogre, OGRE);
                turn.then()
                    .play(blow.and("charge").and("rock").and("quake"))
            }
        };
    }
    turn
}
