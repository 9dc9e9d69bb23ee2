//! Whole runs. The `balance` example plays enough of them to judge the game by.

use crate::table::*;

const MOST_TURNS: u32 = 20_000;
const SEEDS: std::ops::Range<u64> = 100_000..100_003;

fn start(style: BotStyle, class: &Class, seed: u64) -> Table {
    Table::new(style, World::new(&Data::builtin(), seed, class))
}

/// How many floors were reached, over a few runs with each class.
fn floors_reached(style: BotStyle) -> u32 {
    let mut floors = 0;
    for class in Data::builtin().classes() {
        for seed in SEEDS {
            let mut table = start(style, class, seed);
            table.play_until(MOST_TURNS, |seen| seen.outcome().is_some());
            floors += table.seen.floor();
        }
    }
    floors
}

#[test]
fn every_run_ends_and_tactics_go_deeper() {
    assert!(floors_reached(BotStyle::Tactical) > floors_reached(BotStyle::Bump));
}

#[test]
fn the_same_seed_is_played_the_same_way() {
    let data = Data::builtin();
    let mut tables = [(); 2].map(|()| start(BotStyle::Tactical, &data.classes()[0], SEEDS.start));
    while tables[0].seen.floor() < 3 && tables[0].seen.outcome().is_none() {
        assert_eq!(tables[0].play(), tables[1].play());
    }
}

#[test]
fn a_new_bot_can_take_over_at_any_point() {
    const SHIFT_TURNS: u32 = 97;

    let mut table = start(
        BotStyle::Tactical,
        &Data::builtin().classes()[1],
        SEEDS.start,
    );
    while table.seen.outcome().is_none() {
        assert!(table.seen.turn() < MOST_TURNS);
        if table.seen.turn().is_multiple_of(SHIFT_TURNS) {
            table.bot = Bot::new(BotStyle::Tactical);
        }
        table.play();
    }
}
