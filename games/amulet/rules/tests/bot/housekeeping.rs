//! What both bots do between fights.

use crate::table::*;

const MOST_TURNS: u32 = 60;

#[track_caller]
fn both(sketch: Sketch, is_done: impl Fn(&Seen) -> bool) {
    for style in [BotStyle::Tactical, BotStyle::Bump] {
        let mut table = Table::sketched(style, sketch.clone());
        table.play_until(MOST_TURNS, |seen| is_done(seen) && seen.floor() == 1);
    }
}

#[test]
fn they_take_a_boon() {
    let shrine = sketch("Y..@>").terrain('Y', Terrain::Shrine);
    both(shrine, |seen| seen.hero().boons.len() == 1);
}

#[test]
fn they_wear_better_armour() {
    both(sketch("A..@>").item('A', "plate_armour", 1), |seen| {
        seen.hero().gear.armour == Some("plate_armour".into())
    });
}

#[test]
fn they_buy_healing() {
    let shop = sketch("H..@>").ware('H', "potion_healing").gold(500);
    both(shop, |seen| seen.hero().pack.count("potion_healing") == 1);
}

#[test]
fn they_try_an_unknown_potion() {
    let cellar = sketch("P..@>").item('P', "potion_strength", 1).unknown();
    both(cellar, |seen| seen.hero().stats.strength > 0);
}

#[test]
fn they_rest_before_going_down() {
    both(sketch("@>").health(25), |seen| {
        seen.player().health == seen.player().max_health
    });
}

#[test]
fn they_make_room_in_a_full_pack() {
    let data = Data::builtin();
    let is_clutter =
        |kind: &&ItemKind| kind.is_gear() || kind.needs_target() || kind.role == Role::Ammo;
    let clutter = data.items().iter().filter(is_clutter).take(Pack::SLOTS);
    let pack: Vec<_> = clutter.map(|kind| (kind.id.as_str(), 1)).collect();
    assert_eq!(pack.len(), Pack::SLOTS);

    let cellar = sketch("H..@>").item('H', "potion_healing", 1).pack(&pack);
    both(cellar, |seen| seen.hero().pack.count("potion_healing") == 1);
}
