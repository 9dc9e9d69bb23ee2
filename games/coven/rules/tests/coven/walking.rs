//! Moves, what they pick up, and undoing them.

use coven_rules::{Action, Battle, Event, Kind, Refusal, Spell};

use crate::{BLUE, Game, PURPLE, at, with_health};

#[test]
fn a_path_goes_round_walls_cover_slime_and_units() {
    for obstacle in ["#", "=", "~", "u", "w", "R", "L"] {
        let mut game = Game::of(&format!("P{obstacle}.. ...."));
        game.refuses(Action::Move(PURPLE, at(3, 0)), Refusal::NoWay);
        game.refuses(Action::Move(PURPLE, at(1, 0)), Refusal::NoWay);
        let path = vec![at(0, 1), at(1, 1), at(2, 1), at(2, 0)];
        let events = game.act(Action::Move(PURPLE, at(2, 0)));
        assert!(events.contains(&Event::Moved { who: PURPLE, path }));
    }
}

#[test]
fn a_move_or_a_spell_costs_one_of_two_points_which_the_next_turn_gives_back() {
    let mut game = Game::of("B...#.K");
    game.act(Action::Move(BLUE, at(1, 0)));
    game.cast(BLUE, Spell::Pierce, 2, 0);
    game.refuses(Action::Move(BLUE, at(0, 0)), Refusal::NoPoints);
    game.refuses(
        Action::Cast(BLUE, Spell::Pierce, at(2, 0)),
        Refusal::NoPoints,
    );
    game.act(Action::EndTurn);
    assert_eq!(
        (
            game.the(Kind::BlueWizard).points,
            game.the(Kind::BlueWizard).ammo
        ),
        (2, 3)
    );
}

#[test]
fn food_and_crystals_are_for_one_who_ends_a_move_on_them_and_needs_them() {
    let mut game = Game::new(with_health(Battle::sketch("B%*."), Kind::BlueWizard, 2));
    game.act(Action::Move(BLUE, at(2, 0)));
    game.act(Action::Move(BLUE, at(1, 0)));
    game.shows(".B*.");
    assert_eq!(game.the(Kind::BlueWizard).health, 6);

    let mut game = Game::of("B%*.");
    game.cast(BLUE, Spell::Pierce, 1, 0)
        .act(Action::Move(BLUE, at(2, 0)));
    assert_eq!(game.the(Kind::BlueWizard).ammo, 3);
    assert_eq!(game.seen.battle.things.len(), 1);
}

#[test]
fn moves_and_pushes_are_undone_whole_until_dice_are_rolled() {
    let mut game = Game::new(with_health(
        Battle::sketch("P%.b... B......"),
        Kind::PurpleWizard,
        2,
    ));
    let before = game.seen.clone();
    game.act(Action::Move(PURPLE, at(1, 0)));
    game.cast(PURPLE, Spell::Push, 3, 0);
    assert_eq!(game.seen.undoable, 2);
    game.act(Action::Undo);
    game.act(Action::Undo);
    assert_eq!(game.seen, before);
    game.refuses(Action::Undo, Refusal::NothingToUndo);

    for (roll, why) in [
        (
            Action::Cast(BLUE, Spell::Bolt, at(3, 0)),
            Refusal::DiceRolled,
        ),
        (Action::EndTurn, Refusal::NothingToUndo),
    ] {
        let mut game = game.clone();
        game.act(Action::Move(PURPLE, at(1, 0)));
        game.act(roll);
        assert_eq!(game.seen.undoable, 0);
        game.refuses(Action::Undo, why);
    }
}

#[test]
fn neither_undoing_nor_loading_changes_how_a_shot_falls() {
    let shot = Action::Cast(BLUE, Spell::Bolt, at(5, 0));
    for seed in 0..40 {
        let game = Game::seeded(seed, Battle::sketch("B...=b P....."));
        let (mut fiddled, mut loaded) = (game.clone(), game.clone());
        fiddled.act(Action::Move(PURPLE, at(2, 1)));
        fiddled.cast(PURPLE, Spell::Pull, 5, 0);
        fiddled.act(Action::Undo);
        fiddled.act(Action::Undo);
        loaded.world = serde_json::from_str(&serde_json::to_string(&game.world).unwrap()).unwrap();
        let events = game.clone().act(shot);
        assert_eq!(
            (fiddled.act(shot), loaded.act(shot)),
            (events.clone(), events)
        );
    }
}
