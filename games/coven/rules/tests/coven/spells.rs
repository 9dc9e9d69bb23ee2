//! Each wizard's spells.

use coven_rules::{Action, Attack, Battle, Dir, Kind, Mode, Refusal, Spell, World};

use crate::{BLUE, Game, PURPLE, RED, at, with_health};

#[test]
fn a_spell_needs_range_sight_a_target_and_ammunition() {
    let mut game = Game::of("B#w.... ......w P......");
    for (spell, x, y, why) in [
        (Spell::Bolt, 6, 1, Refusal::TooFar),
        (Spell::Bolt, 2, 0, Refusal::OutOfSight),
        (Spell::Bolt, 0, 1, Refusal::NoTarget),
        (Spell::Bolt, 0, 2, Refusal::NoTarget),
        (Spell::Pierce, 1, 2, Refusal::NotInLine),
        (Spell::Burst, 0, 1, Refusal::NotNow),
    ] {
        game.refuses(Action::Cast(BLUE, spell, at(x, y)), why);
    }
    let mut battle = Battle::sketch("Bw");
    battle.units[0].ammo = 0;
    let mut game = Game::new(battle);
    game.refuses(Action::Cast(BLUE, Spell::Pierce, at(1, 0)), Refusal::NoAmmo);
    assert!(game.cast(BLUE, Spell::Bolt, 1, 0).lost(Kind::White) > 0);
}

#[test]
fn sight_is_symmetric() {
    let mut blocked = 0;
    for seed in 0..30 {
        let ground = World::new(seed, Mode::Skirmish).1.battle.ground;
        for (one, other) in ground
            .size()
            .cells()
            .flat_map(|one| ground.size().cells().map(move |it| (one, it)))
        {
            assert_eq!(ground.sees(one, other), ground.sees(other, one));
            blocked += usize::from(!ground.sees(one, other));
        }
    }
    assert!(blocked > 50_000);
}

#[test]
fn pierce_strikes_all_in_a_line_friends_too_as_far_as_a_wall() {
    let mut game = Game::of("BbR~#r");
    game.cast(BLUE, Spell::Pierce, 1, 0).shows("BbR.#r");
    assert!(game.lost(Kind::Blue) >= 3 && game.lost(Kind::RedWizard) >= 3);
    assert_eq!(
        (game.lost(Kind::Red), game.the(Kind::BlueWizard).ammo),
        (0, 2)
    );
}

#[test]
fn a_burst_covers_five_cells_and_ignores_cover() {
    let battle = Battle::sketch("...b. R.=wb ..b~.");
    let aim = battle
        .aim(battle.unit(RED).unwrap(), Spell::Burst, at(3, 1))
        .unwrap();
    let struck: Vec<_> = aim
        .shots
        .iter()
        .map(|it| (battle.unit(it.who).unwrap().cell, it.percent))
        .collect();
    assert_eq!(struck, [(at(3, 1), 92), (at(3, 0), 88), (at(4, 1), 88)]);
    assert!(
        Game::new(battle)
            .cast(RED, Spell::Burst, 3, 1)
            .seen
            .battle
            .things
            .is_empty()
    );
}

#[test]
fn slime_is_shot_away() {
    Game::of("B.~").cast(BLUE, Spell::Bolt, 2, 0).shows("B..");
}

#[test]
fn a_push_goes_two_cells_away_and_a_pull_stops_beside_the_caster() {
    Game::of("P.b...")
        .cast(PURPLE, Spell::Push, 2, 0)
        .shows("P...b.");
    Game::of("P...b")
        .cast(PURPLE, Spell::Pull, 4, 0)
        .shows("P.b..");
    Game::of("PK...")
        .cast(PURPLE, Spell::Push, 1, 0)
        .shows("P.K..");
    let mut game = Game::of("P.B");
    game.cast(PURPLE, Spell::Pull, 2, 0).shows("PB.");
    assert_eq!(
        (game.lost(Kind::BlueWizard), game.lost(Kind::PurpleWizard)),
        (0, 0)
    );
}

#[test]
fn a_collision_hurts_both_parties() {
    let mut game = Game::of("Pb.r");
    game.cast(PURPLE, Spell::Push, 1, 0).shows("P.br");
    assert_eq!((game.lost(Kind::Blue), game.lost(Kind::Red)), (3, 2));
    for end in ["#", "=", ""] {
        assert_eq!(
            Game::of(&format!("Pb{end}"))
                .cast(PURPLE, Spell::Push, 1, 0)
                .lost(Kind::Blue),
            3
        );
    }
}

#[test]
fn slime_stops_a_pushed_wizard_but_not_a_ghost() {
    Game::of("PB~.")
        .cast(PURPLE, Spell::Push, 1, 0)
        .shows("PB~.");
    Game::of("Pb~.")
        .cast(PURPLE, Spell::Push, 1, 0)
        .shows("P.~b");
}

#[test]
fn a_pushed_ghosts_aim_moves_with_it() {
    let battle = Battle::sketch("Pr... .B.w.").with_attack(Kind::Red, Attack::Spit(Dir::South));
    let mut game = Game::new(battle);
    assert_eq!(game.seen.battle.forecast().damage(BLUE), 3);
    game.cast(PURPLE, Spell::Push, 1, 0).act(Action::EndTurn);
    assert_eq!(
        (game.lost(Kind::BlueWizard), game.lost(Kind::White)),
        (0, 3)
    );
}

#[test]
fn a_green_ghost_explodes_when_destroyed_and_sets_off_the_next() {
    let mut game = Game::new(with_health(Battle::sketch("Bg.~. ..gb~"), Kind::Green, 1));
    game.cast(BLUE, Spell::Bolt, 1, 0).shows("B.... ...b~");
    assert_eq!((game.lost(Kind::BlueWizard), game.lost(Kind::Blue)), (3, 3));
}

#[test]
fn a_lilac_ghost_leaves_a_crystal() {
    Game::of("Bl").cast(BLUE, Spell::Pierce, 1, 0).shows("B*");
}
