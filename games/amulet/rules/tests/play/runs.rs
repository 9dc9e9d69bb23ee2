//! Whole runs in the real dungeon.

use crate::game::*;

fn start(seed: u64, class: &Class) -> Game {
    Game::begin(World::new(&Data::builtin(), seed, class))
}

fn play_out(mut game: Game, style: BotStyle) -> Seen {
    let mut bot = Bot::new(style);
    while game.seen.outcome().is_none() {
        assert!(
            game.seen.turn() < 20_000,
            "seed {} is stuck",
            game.world.seed()
        );
        game.act(bot.choose(&game.seen, game.world.data()));
    }
    game.seen
}

#[test]
fn every_class_can_both_win_and_lose() {
    for class in Data::builtin().classes() {
        for (style, wins) in [(BotStyle::Tactical, true), (BotStyle::Bump, false)] {
            let mut runs = (0..40).map(|seed| play_out(start(seed, class), style));
            assert!(runs.any(|seen| (seen.outcome() == Some(&Outcome::Won)) == wins));
        }
    }
}

#[test]
fn the_bot_finds_its_way_back_to_the_portal_after_a_teleport() {
    let sketch = arena("Ω@♦+.+........................").floor(FLOORS);
    for mut game in Game::many(sketch.pack(&[("scroll_teleport", 1)]), 5) {
        game.act(EAST);
        game.use_item("scroll_teleport");
        assert_eq!(
            play_out(game, BotStyle::Tactical).outcome(),
            Some(&Outcome::Won)
        );
    }
}

#[test]
fn the_same_actions_give_the_same_events() {
    let mut game = start(7, &DATA.classes()[1]);
    let mut twin = start(7, &DATA.classes()[1]);
    let mut bot = Bot::new(BotStyle::Tactical);
    while game.seen.turn() < 500 && game.seen.outcome().is_none() {
        let action = bot.choose(&game.seen, &DATA);
        assert_eq!(game.act(action), twin.act(action));
    }
    assert!(game.world == twin.world);
}
