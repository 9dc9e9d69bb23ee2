//! Data that is odd but legal makes floors that can be played and stored.

use amulet_rules::{Action, Bot, BotStyle, Data, Dir, FLOORS, Seen, Start, World};
use grid::Dice;

use crate::edits::{Files, entry, files};

const TURNS: usize = 120;

/// The bot plays on every floor, with a random step now and then.
#[track_caller]
fn play(files: &Files) {
    let data: Data = files.read().unwrap();
    for number in 1..=FLOORS {
        let dice = &mut Dice::stream(1, "odd", number);
        let class = data.classes().last().unwrap();
        let start = Start {
            floor: number,
            ..Start::default()
        };
        let (mut world, events) = World::starting(&data, number.into(), class, &start);
        let (mut seen, mut bot) = (Seen::new(), Bot::new(BotStyle::Tactical));
        events.iter().for_each(|event| seen.apply(event));
        for _ in 0..TURNS {
            if seen.outcome().is_some() {
                break;
            }
            let action = match dice.pick(&Dir::ALL).copied() {
                Some(way) if dice.one_in(5) => Action::Step(way),
                _ => bot.choose(&seen, &data),
            };
            let events = world.act(action).unwrap_or_default();
            events.iter().for_each(|event| seen.apply(event));
        }
        let stored = serde_json::to_string(&world).unwrap();
        assert!(
            serde_json::from_str::<World>(&stored)
                .unwrap()
                .agrees_with(&seen)
        );
    }
}

fn class(fields: &str) -> String {
    entry("class", "bard") + fields
}

fn room(id: &str, purpose: &str, rows: &[String]) -> String {
    let map = rows.join("\n");
    format!(
        "[[room]]\nid = '{id}'\npurpose = '{purpose}'\nfloors = [1, 9]\nweight = 10000\n\
         map = '''\n{map}\n'''\n"
    )
}

#[test]
fn there_need_be_nothing_but_a_class_and_the_amulet() {
    let numbers = "health = 1\naccuracy = 1\nevasion = 0\nstealth = 0\nsearch = 0";
    let bare = files()
        .with(
            "classes.toml",
            &class(&format!(
                "{numbers}\nskill = {{ name = 'hop', shape = 'leap' }}"
            )),
        )
        .with("items.toml", &(entry("item", "amulet") + "role = 'amulet'"))
        .with("monsters.toml", "")
        .with("boons.toml", "")
        .with("traps.toml", "");
    let shop = room(
        "shop",
        "shop",
        &["#######", "+.?$^M#", "#.....#", "#######"].map(String::from),
    );
    let arena = room(
        "arena",
        "arena",
        &["#####", "+.!X#", "#####"].map(String::from),
    );
    let bare = bare.with("rooms.toml", "");
    play(&bare);
    play(&bare.with("rooms.toml", &(shop + &arena)));
}

#[test]
fn there_need_be_no_bands_boons_traps_or_rooms() {
    let (_, monsters) = Data::FILES[1];
    let (kinds, _) = monsters.split_once("[[band]]").unwrap();
    play(&files().with("monsters.toml", kinds));
    for file in ["boons.toml", "traps.toml", "rooms.toml"] {
        play(&files().with(file, ""));
    }
}

#[test]
fn rooms_may_be_too_large_to_fit_together() {
    let vast = |id: &str, purpose, middle: &str| {
        let mut rows = vec![format!("#{}#", "$".repeat(23)); 17];
        (rows[0], rows[16]) = ("#".repeat(25), "#".repeat(25));
        rows[8] = format!("+.{middle:.<22}#");
        room(id, purpose, &rows)
    };
    let scenes = ["a", "b", "c"].map(|id| vast(id, "scene", "????????????"));
    let rooms = scenes.concat() + &vast("shop", "shop", "M") + &vast("arena", "arena", "!X");
    play(&files().with("rooms.toml", &rooms));
}

#[test]
fn numbers_may_be_as_large_as_the_checks_allow() {
    let effects = "[{ fire = [10000, 10000] }, { push = 9 }, { life = 255 }, { strength = 255 },
        { heal = 10000 }, { noise = 255 }, { leave = 'chasm' },
        { summon = { monster = 'titan', count = 8 } }]";
    let traits = "{ forceful = 9 }, { crushing = 255 }, { exploits = 255 }, { rages = 255 },
        { regenerates = 255 }, { quick = 100 }, { quick = 100 }, 'ambusher', 'drains',
        { on = { when = 'struck', radius = 9, effects = ['blow', 'teleport', 'swap'] } }";
    let power = format!(
        "{{ name = 'doom', shape = 'lob', range = 9, radius = 9, cooldown = 255, effects = {effects} }}"
    );
    let titan = entry("monster", "titan")
        + &format!(
            "health = 10000\ndamage = [1, 10000]\naccuracy = 1000\nevasion = 100\ndefence = 10000
            traits = ['boss', 'splits', 'fast', {traits}]\npowers = [{power}]
            [[band]]\nfloors = [1, 9]\nweight = 10000\nsleeps = 0\nmembers = [{}]",
            "'titan', ".repeat(8)
        );
    let hero = class(&format!(
        "health = 10000\naccuracy = 1000\nevasion = 100\nstealth = 100\nsearch = 100
        gear = ['hoard']\npack = [{{ item = 'hoard', count = 10000 }}]
        traits = [{traits}]\nskill = {power}"
    ));
    let hoard = entry("item", "hoard")
        + "role = { weapon = { damage = [10000, 10000], accuracy = 100, pattern = 'stab' } }
        price = 65535\nweight = 10000\ncount = [10000, 10000]";
    let files = files()
        .plus("monsters.toml", &titan)
        .plus("classes.toml", &hero);
    play(&files.plus("items.toml", &hoard));
}
