//! Damaged JSON is refused, or else is safe to play on with.

use grid::Dice;
use serde::Serialize;
use serde_json::{Value, from_value, json, to_value};

use crate::game::*;

/// A game some way in, and every event that led to it.
fn played(seed: u64) -> (Game, Vec<Event>) {
    let mut class = DATA.classes()[seed as usize % 3].clone();
    class.health = 5000;
    let (world, mut events) = World::new(&DATA, seed, &class);
    let mut game = Game::begin((world, events.clone()));
    let mut bot = Bot::new(BotStyle::Tactical);
    // A fight is worth damaging more than an empty corridor is.
    while game.seen.turn() < 100 + 300 * seed as u32 || game.seen.monsters().is_empty() {
        let news = game.world.act(bot.choose(&game.seen, &DATA)).unwrap();
        news.iter().for_each(|event| game.seen.apply(event));
        events.extend(news);
    }
    (game, events)
}

/// Changes one value, anywhere in the tree.
fn mutate(value: &mut Value, dice: &mut Dice) {
    let mut children: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && !dice.one_in(12) {
        let child = children.swap_remove(dice.below(children.len() as u32) as usize);
        return mutate(child, dice);
    }

    let numbers: [i64; 16] = [
        -2_147_483_648,
        -20_000,
        -1,
        0,
        1,
        2,
        9,
        63,
        256,
        10_000,
        20_000,
        65_535,
        100_000,
        1_000_000_000,
        2_147_483_647,
        4_294_967_295,
    ];
    let words = [
        "",
        "z",
        "rat",
        "dragon",
        "mage",
        "bow",
        "gold",
        "asleep",
        "trap_door",
        "potion_murky",
        "bull",
    ];
    match value {
        Value::Number(_) => *value = json!(dice.pick(&numbers)),
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) if text.is_ascii() && text.len() > 20 => {
            let at = dice.below(text.len() as u32) as usize;
            text.replace_range(
                at..=at,
                dice.pick(&["", " ", "#", ">", "*", "-", "é"]).unwrap(),
            );
        }
        Value::Array(items) if !items.is_empty() => match dice.below(3) {
            0 => items.push(items[0].clone()),
            1 => items.truncate(items.len() / 2),
            _ => items.reverse(),
        },
        Value::Object(_) => *value = Value::Null,
        _ => *value = json!(dice.pick(&words)),
    }
}

fn damaged(original: &impl Serialize, dice: &mut Dice) -> Value {
    let mut value = to_value(original).unwrap();
    for _ in 0..dice.range(1, 2) {
        mutate(&mut value, dice);
    }
    value
}

/// Asks what the screens would.
fn consult(seen: &Seen, data: &Data) {
    seen.score();
    Bot::new(BotStyle::Tactical).choose(seen, data);
    for monster in seen.monsters() {
        Plan::of(seen, data, monster);
        MeleeOdds::against(seen, data, monster);
        Aim::Cast.preview(seen, data, monster.cell).ok();
    }
    Autopilot::explore(seen).next(seen, data).ok();
    Autopilot::travel_to_stairs(seen).next(seen, data).ok();
}

#[test]
fn a_damaged_world_is_refused_or_plays_on() {
    let mut accepted = 0;
    for seed in 0..5 {
        let (game, _) = played(seed);
        let mut dice = Dice::stream(seed, "damage", 0);
        // The data has a test of its own.
        let mut whole = to_value(&game.world).unwrap();
        let data = whole.as_object_mut().unwrap().remove("data").unwrap();
        for _ in 0..100 {
            let mut value = damaged(&whole, &mut dice);
            if let Value::Object(fields) = &mut value {
                fields.insert("data".to_owned(), data.clone());
            }
            let Ok(mut world) = from_value::<World>(value) else {
                continue;
            };
            accepted += 1;
            let (mut seen, mut bot) = (game.seen.clone(), Bot::new(BotStyle::Tactical));
            for _ in 0..30 {
                let slot = Slot::all().nth(dice.below(8) as usize).unwrap();
                let action = match dice.one_in(4) {
                    true => Action::Use(slot),
                    false => bot.choose(&seen, world.data()),
                };
                let events = world.act(action).or_else(|_| world.act(WAIT));
                events.iter().flatten().for_each(|event| seen.apply(event));
            }
        }
    }
    assert!((30..450).contains(&accepted), "{accepted}");
}

#[test]
fn damaged_data_is_refused_or_makes_a_dungeon() {
    let mut dice = Dice::stream(0, "damage", 0);
    for seed in 0..300 {
        if let Ok(data) = from_value::<Data>(damaged(&*DATA, &mut dice)) {
            let mut game = Game::begin(World::new(&data, seed, &data.classes()[0]));
            game.act(WAIT);
        }
    }
}

#[test]
fn a_damaged_seen_is_refused_or_can_be_consulted() {
    for seed in 0..3 {
        let (game, _) = played(seed);
        let mut dice = Dice::stream(seed, "damage", 0);
        for _ in 0..1000 {
            if let Ok(seen) = from_value::<Seen>(damaged(&game.seen, &mut dice)) {
                consult(&seen, &DATA);
            }
        }
    }
}

#[test]
fn any_event_that_can_be_read_can_be_applied() {
    let (_, events) = played(3);
    for seed in 0..4 {
        let (mut seen, mut dice) = (Seen::new(), Dice::stream(seed, "damage", 0));
        for event in &events {
            seen.apply(event);
            if let Ok(event) = from_value(damaged(dice.pick(&events).unwrap(), &mut dice)) {
                seen.apply(&event);
            }
            if dice.one_in(20) {
                consult(&seen, &DATA);
            }
        }
    }
}

#[test]
fn the_error_says_what_is_wrong() {
    let error = |path: &str, value: Value| {
        let mut world = to_value(Game::of("@.g!").world).unwrap();
        *world.pointer_mut(path).unwrap() = value;
        from_value::<World>(world).unwrap_err().to_string()
    };
    assert_eq!(
        error("/monsters/0/body/cell", json!([9, 0])),
        "a monster at [9, 0] is off the floor"
    );
    assert_eq!(
        error("/monsters/0/body/kind", json!("yeti")),
        "the data has no monster \"yeti\""
    );
    assert_eq!(
        error("/hero/pack", json!({ "z": { "item": "dart" } })),
        "the pack has no slot 'z'"
    );
    assert_eq!(
        error("/level/number", json!(10)),
        "a floor's number is 10, but must be from 1 to 9"
    );
}
