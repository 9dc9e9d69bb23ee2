//! What monsters do, and what sets each kind apart.

use amulet_rules::*;

use crate::game::*;

fn arena(map: &str) -> Sketch {
    Sketch::new(map).health(900)
}

/// Everything that happens while the player does one thing over and over.
fn repeat(game: &mut Game, action: Action, turns: u32) -> Vec<Event> {
    (0..turns).flat_map(|_| game.act(action)).collect()
}

fn watch(map: &str, turns: u32) -> Vec<Event> {
    repeat(&mut Game::new(arena(map)), Action::Wait, turns)
}

#[test]
fn every_move_comes_before_any_attack() {
    assert!(story(&watch("o@..o.o", 1)).starts_with("Moved Moved Struck"));
}

#[test]
fn a_monster_walks_into_sight_from_its_old_cell() {
    let events = watch("@.........o", 1);
    assert_eq!(story(&events), "Appeared Moved");
    assert!(matches!(&events[0], Event::Appeared { creature } if creature.cell.x == 10));
}

#[test]
fn a_hunter_opens_doors() {
    assert_eq!(story(&watch("@.+o", 1)), "DoorOpened Looked Appeared");
}

#[test]
fn hunters_go_round_each_other() {
    let mut game = Game::new(arena(
        "
        #...#
        @o.o#",
    ));
    repeat(&mut game, Action::Wait, 2);
    game.shows(
        "
        #o..#
        @o..#",
    );
}

#[test]
fn a_hunter_that_cannot_find_the_player_gives_up() {
    let mut game = Game::new(arena("@........................o"));
    while game.seen.monsters().is_empty() {
        game.act(Action::Wait);
    }
    assert_eq!(game.seen.monsters()[0].mood, Mood::Wandering);
}

#[test]
fn noticing_the_player_takes_a_turn_and_stealth_delays_it() {
    let turns_unnoticed = |class| -> u32 {
        let sketch = arena("@...S")
            .class(class)
            .monster('S', "orc", Mood::Asleep);
        let turns = Game::many(sketch, 40).map(|mut game| {
            while game.seen.monsters()[0].mood == Mood::Asleep {
                game.act(Action::Wait);
            }
            game.shows("@...o");
            game.seen.turn()
        });
        turns.sum()
    };
    assert!(turns_unnoticed("rogue") > turns_unnoticed("fighter") * 3 / 2);
}

#[test]
fn a_jackal_runs_two_cells_and_an_ogre_one_in_two_turns() {
    let mut game = Game::new(arena("j......@....O"));
    repeat(&mut game, Action::Wait, 2);
    game.shows("....j..@...O.");
}

#[test]
fn a_wounded_rat_flees() {
    let fled = Game::many(arena("@r....."), 20).any(|mut game| {
        game.act(EAST);
        let rat = game.seen.monsters().first();
        rat.is_some_and(|rat| rat.mood == Mood::Fleeing && rat.cell.x == 2)
    });
    assert!(fled);
}

#[test]
fn a_goblin_shouts_on_noticing_the_player() {
    let mut game = Game::new(arena("@..G").monster('G', "goblin", Mood::Asleep));
    assert!(story(&repeat(&mut game, Action::Wait, 40)).starts_with("MoodChanged Shouted"));
}

#[test]
fn a_spider_poisons() {
    let poisons = |event: &Event| {
        matches!(
            event,
            Event::StatusBegan {
                status: Status::Poisoned,
                ..
            }
        )
    };
    assert!(watch("@s", 10).iter().any(poisons));
}

#[test]
fn an_archer_empties_its_quiver_and_then_closes_in() {
    let story = story(&watch("@....a", 12));
    assert!(story.starts_with("Shot"));
    assert!(story.rfind("Shot") < story.find("Moved") && story.contains("Moved"));
}

#[test]
fn an_archer_does_not_shoot_through_its_friends() {
    assert!(!story(&watch("@T..a", 5)).contains("Shot"));
}

#[test]
fn a_lightning_mage_does_not_care_who_is_in_the_way() {
    let events = watch("@....Tm", 1);
    let victims: Vec<_> = hurts(&events).into_iter().map(|(kind, _)| kind).collect();
    assert_eq!(victims, ["troll", "fighter"]);
}

#[test]
fn dragon_breath_burns_other_monsters_too() {
    let sketch = arena(
        "
        .R...
        @...D
        ....R",
    );
    let mut game = Game::new(sketch.monster('R', "jackal", Mood::Asleep).class("rogue"));
    let events = game.act(Action::Wait);
    assert!(story(&events).contains("Blast Hurt Hurt Died"));
    assert_eq!(game.seen.hero().kills, 0);
    game.shows(
        "
        .....
        @...D
        ....j",
    );
}

#[test]
fn trolls_regenerate_and_wraiths_drain() {
    for (map, healing) in [("@T", Healing::Regeneration), ("@W", Healing::Drain)] {
        let events = repeat(&mut Game::new(arena(map).gear(&[])), EAST, 8);
        assert!(events.iter().any(|event| {
            matches!(event, Event::Healed { who, by, .. } if !who.is_player() && *by == healing)
        }));
    }
}

#[test]
fn a_wounded_orc_hits_harder() {
    let game = Game::of("@o");
    let mut orc = game.seen.monsters()[0].clone();
    let worst = |orc: &Creature| {
        MeleeOdds::against(&game.seen, &DATA, orc)
            .unwrap()
            .taken
            .damage
            .max
    };
    let calm = worst(&orc);
    orc.health /= 2;
    assert!(worst(&orc) > calm);
}

#[test]
fn the_blows_and_arrows_of_monsters_wake_a_sleeper_behind_a_door() {
    for map in ["S+@o", "S+@....a"] {
        let sketch = Sketch::new(map)
            .monster('S', "rat", Mood::Asleep)
            .health(500);
        let woken = Game::many(sketch, 10).filter_map(|mut game| {
            let events: Vec<_> = (0..5).flat_map(|_| game.act(Action::Wait)).collect();
            events.into_iter().find(|event| {
                matches!(
                    event,
                    Event::Heard {
                        sound: Sound::Stirring,
                        ..
                    }
                )
            })
        });
        assert!(woken.count() >= 5, "{map}");
    }
}
