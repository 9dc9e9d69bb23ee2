//! Each wizard's spells.

use coven_rules::{Action, Attack, Battle, Dir, Kind, Mode, Refusal, Spell, World};

use crate::{BLUE, Game, PURPLE, RED, at, facing_west, with_health};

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
    assert!(blocked > 3_000);
}

#[test]
fn pierce_strikes_all_as_far_as_its_target_friends_too_and_knocks_them_back() {
    let mut game = Game::of("Bb.R.r");
    game.cast(BLUE, Spell::Pierce, 3, 0).shows("B.b.Rr");
    assert_eq!(
        [Kind::Blue, Kind::RedWizard, Kind::Red].map(|it| game.lost(it)),
        [2, 2, 0]
    );
    assert_eq!(game.the(Kind::BlueWizard).ammo, 2);
}

#[test]
fn a_burst_strikes_its_middle_throws_back_its_neighbours_and_lights_straw() {
    let mut game = Game::of("...... ...r.. R.=bw. ...,..");
    game.cast(RED, Spell::Burst, 3, 2)
        .shows("...r.. ...... R.=b.w ...^..");
    assert_eq!(
        [Kind::Blue, Kind::White, Kind::Red].map(|it| game.lost(it)),
        [2, 0, 0]
    );
}

#[test]
fn chain_leaps_two_steps_at_a_time_by_ghosts_and_pillars_and_spares_the_rest() {
    let mut game = Game::knowing(Spell::Chain, Battle::sketch("Bb.I.r..w .LR......"));
    game.cast(BLUE, Spell::Chain, 1, 0);
    let kinds = [
        Kind::Blue,
        Kind::Pillar,
        Kind::Red,
        Kind::White,
        Kind::Lantern,
        Kind::RedWizard,
    ];
    assert_eq!(kinds.map(|it| game.lost(it)), [2, 2, 2, 0, 0, 0]);
}

#[test]
fn freeze_takes_an_attack_away_and_lays_ice() {
    let mut game = Game::knowing(Spell::Freeze, facing_west("B.r. ...."));
    game.cast(BLUE, Spell::Freeze, 2, 0).shows("B_r_ .._.");
    assert_eq!(
        (game.the(Kind::Red).intent, game.the(Kind::BlueWizard).ammo),
        (None, 1)
    );
}

#[test]
fn turn_aims_a_ghost_away_from_the_caster_and_as_far() {
    let mut game = Game::knowing(Spell::Turn, facing_west("B.r.w"));
    game.cast(BLUE, Spell::Turn, 2, 0)
        .refuses(Action::Cast(BLUE, Spell::Turn, at(2, 0)), Refusal::NoTarget);
    assert_eq!(
        game.seen.battle.forecast().damage(game.the(Kind::White).id),
        3
    );
    assert_eq!(
        Attack::Hex(at(-2, 1)).turned(Dir::North),
        Attack::Hex(at(0, -3))
    );
}

#[test]
fn a_wall_takes_a_shot_and_a_veil_one_blow() {
    let mut game = Game::knowing(Spell::Wall, facing_west("L..r R..."));
    game.refuses(Action::Cast(RED, Spell::Wall, at(3, 0)), Refusal::NoRoom);
    game.cast(RED, Spell::Wall, 1, 0).act(Action::EndTurn);
    assert_eq!([game.lost(Kind::Pillar), game.lost(Kind::Lantern)], [3, 0]);

    let mut game = Game::knowing(Spell::Veil, facing_west("L..r P..."));
    game.cast(PURPLE, Spell::Veil, 0, 0).act(Action::EndTurn);
    assert_eq!(
        (game.the(Kind::Lantern).shield, game.seen.battle.light),
        (0, 5)
    );
}

#[test]
fn kindle_and_gust_take_a_row_across_the_way_that_they_are_cast() {
    Game::knowing(Spell::Kindle, Battle::sketch("..L R.. ..."))
        .cast(RED, Spell::Kindle, 2, 1)
        .shows("..L R.^ ..^");
    Game::knowing(Spell::Gust, Battle::sketch(".b... P.... .B..."))
        .cast(PURPLE, Spell::Gust, 1, 1)
        .shows("...b. P.... ...B.");
}

#[test]
fn rush_runs_straight_even_out_of_claws_and_sends_its_victim_flying() {
    let mut game = Game::knowing(Spell::Rush, facing_west("w..R...."));
    game.refuses(Action::Cast(RED, Spell::Rush, at(3, 0)), Refusal::NoTarget);
    Game::knowing(Spell::Rush, Battle::sketch("R..b..."))
        .cast(RED, Spell::Rush, 3, 0)
        .shows("..R..b.");
    game = Game::knowing(Spell::Rush, facing_west("..Rbw ....."));
    game.refuses(Action::Cast(RED, Spell::Rush, at(4, 0)), Refusal::NoRoom);
    game.refuses(
        Action::Cast(RED, Spell::Rush, at(1, 1)),
        Refusal::NotStraight,
    );
    game.cast(RED, Spell::Rush, 0, 0).shows("R..bw .....");
}

#[test]
fn swap_changes_places_and_toss_throws_overhead() {
    let mut game = Game::knowing(Spell::Swap, Battle::sketch("P.L.b"));
    game.refuses(Action::Cast(PURPLE, Spell::Swap, at(2, 0)), Refusal::Fixed);
    game.cast(PURPLE, Spell::Swap, 4, 0).shows("b.L.P");
    Game::knowing(Spell::Toss, Battle::sketch(".Pb"))
        .cast(PURPLE, Spell::Toss, 2, 0)
        .shows("bP.");
    Game::knowing(Spell::Toss, Battle::sketch("uPb"))
        .cast(PURPLE, Spell::Toss, 2, 0)
        .shows(".P.");
    Game::knowing(Spell::Toss, Battle::sketch("uPB"))
        .refuses(Action::Cast(PURPLE, Spell::Toss, at(2, 0)), Refusal::NoRoom);
}

#[test]
fn a_push_or_a_pull_that_could_do_nothing_is_refused() {
    Game::of("PB").refuses(Action::Cast(PURPLE, Spell::Pull, at(1, 0)), Refusal::NoRoom);
    for ground in ['~', 'u'] {
        Game::of(&format!("PB{ground}."))
            .refuses(Action::Cast(PURPLE, Spell::Push, at(1, 0)), Refusal::NoRoom);
    }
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
    assert_eq!((game.lost(Kind::Blue), game.lost(Kind::Red)), (2, 2));
    for end in ["#", "=", ""] {
        assert_eq!(
            Game::of(&format!("Pb{end}"))
                .cast(PURPLE, Spell::Push, 1, 0)
                .lost(Kind::Blue),
            2
        );
    }
}

#[test]
fn slime_stops_a_pushed_wizard_but_not_a_ghost() {
    Game::of("PB.~.")
        .cast(PURPLE, Spell::Push, 1, 0)
        .shows("P.B~.");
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
