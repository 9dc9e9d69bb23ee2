//! Each boon changes how the game is played.

use crate::game::*;

fn blessed(boon: &str, map: &str) -> Game {
    Game::new(arena(map).boons(&[boon]))
}

fn after_a_shove(boon: &str, map: &str) -> Game {
    let mut game = blessed(boon, map);
    game.shove(Dir::East);
    game
}

/// The player scatters the bones to the east.
fn after_a_kill(boon: &str, map: &str) -> Game {
    let mut game = blessed(boon, map);
    game.until(EAST, "Died");
    game
}

#[test]
fn bull_pushes_farther_and_is_hard_to_push() {
    assert!(after_a_shove("bull", "@u......").the("dummy").cell.x > 3);
    let mut game = blessed("bull", "O@....");
    game.repeat(WAIT, 2);
    game.shows("O.@...");
}

#[test]
fn bonebreaker_makes_collisions_worse() {
    let health = after_a_shove("bonebreaker", "@u#").the("dummy").health;
    assert!(PLENTY - health > Slide::collision_damage(None));
}

#[test]
fn long_arm_shoves_every_neighbour() {
    after_a_shove("long_arm", "..u@u..").shows("u..@..u");
}

#[test]
fn kindling_lights_whoever_is_pushed_but_never_the_player() {
    assert!(
        after_a_shove("kindling", "@u..")
            .the("dummy")
            .is(Status::Burning)
    );
    let mut game = Game::new(
        arena(".@.")
            .boons(&["kindling", "weaver", "wellspring"])
            .pack(&[("bomb", 1)]),
    );
    game.throw("bomb", at(2, 0));
    game.shows("@..");
}

#[test]
fn weaver_webs_whoever_is_pushed_and_walks_through_webs() {
    assert!(
        after_a_shove("weaver", "@u..")
            .the("dummy")
            .is(Status::Stuck)
    );
    assert_eq!(story(&blessed("weaver", "@%").act(EAST)), "Moved");
}

#[test]
fn wellspring_floods_the_way_to_whoever_is_pushed_so_that_grounded_shocks_it() {
    let mut game = Game::new(arena("@u...").boons(&["wellspring", "grounded"]));
    game.shove(Dir::East);
    game.shows("@~~u~");
    assert_eq!(hurt_by(&game.act(WAIT), Harm::Shock), ["dummy"]);
}

#[test]
fn momentum_readies_the_shove_and_the_skill_on_a_kill() {
    let mut game = blessed("momentum", "u@v");
    game.act(Action::Cast(at(0, 0)));
    game.shove(Dir::East);
    assert_eq!(game.seen.player().statuses, []);
}

#[test]
fn quick_study_shortens_cooldowns() {
    let wait = |boon| {
        after_a_shove(boon, "@u#")
            .seen
            .player()
            .turns_of(Status::Winded)
    };
    assert!(wait("quick_study") < wait("leech"));
}

#[test]
fn patience_doubles_the_blow_straight_after_a_wait() {
    let mut game = blessed("patience", "@u");
    let plain = game.odds("dummy").dealt.damage;
    game.act(WAIT);
    assert_eq!(game.odds("dummy").dealt.damage.max, 2 * plain.max);
    game.act(EAST);
    assert_eq!(game.odds("dummy").dealt.damage, plain);
}

#[test]
fn ember_skin_walks_through_fire_and_is_hurt_by_a_blast_only_once() {
    let mut game = blessed("ember_skin", ".@▲0");
    assert_eq!(hurts(&game.repeat(EAST, 3)).len(), 1);
}

#[test]
fn pyre_burns_those_beside_a_kill_but_not_the_player() {
    let game = after_a_kill("pyre", "@vu");
    assert!(game.the("dummy").is(Status::Burning) && game.health() == PLENTY);
}

#[test]
fn grounded_shocks_the_water_on_a_wait_and_is_quiet_elsewhere() {
    let mut game = blessed("grounded", "@~~z");
    game.act(EAST);
    assert_eq!(hurt_by(&game.act(WAIT), Harm::Shock), ["skeleton"]);
    assert_eq!(story(&blessed("grounded", "@.").act(WAIT)), "");
}

#[test]
fn static_shocks_whoever_strikes_the_player() {
    let events = blessed("static", "@z").until(WAIT, "Hurt");
    assert_eq!(hurt_by(&events, Harm::Shock), ["skeleton"]);
}

#[test]
fn venom_poisons_with_each_blow() {
    let mut game = blessed("venom", "@u");
    game.act(EAST);
    assert!(game.the("dummy").is(Status::Poisoned));
}

#[test]
fn iron_lungs_breathes_gas_in_and_poison_out() {
    let mut game = blessed("iron_lungs", "@░u");
    assert_eq!(story(&game.act(EAST)), "Moved");
    game.act(WAIT);
    assert!(game.the("dummy").is(Status::Poisoned));
}

#[test]
fn plague_poisons_those_near_a_kill_but_not_the_player() {
    let game = after_a_kill("plague", "@vu");
    assert!(game.the("dummy").is(Status::Poisoned) && !game.is(Status::Poisoned));
}

#[test]
fn opportunist_does_more_to_the_afflicted() {
    let most = |boon| after_a_shove(boon, "@u#").odds("dummy").dealt.damage.max;
    assert!(most("opportunist") > most("leech"));
}

#[test]
fn shadow_spares_the_player_a_turn_of_blows_after_a_dodge() {
    let mut game = blessed("shadow", "T...\n..@O");
    game.act(WAIT);
    assert!(struck_by(&game.act(WEST), "troll").is_empty());
    assert_eq!(struck_by(&game.act(WAIT), "troll"), ["pilgrim"]);
}

#[test]
fn soft_step_is_quiet_and_springs_no_trap() {
    let mut game = blessed("soft_step", "@^");
    assert!(game.seen.hero().stats.stealth > 0);
    assert_eq!(story(&game.act(EAST)), "Moved");
}

#[test]
fn riposte_answers_a_miss() {
    let events = blessed("riposte", "@T").until(WAIT, "Struck Struck");
    assert_eq!(hurt_by(&events, Harm::Blow), ["troll"]);
}

#[test]
fn dancer_acts_again_at_once_after_a_dodge() {
    let mut game = blessed("dancer", ".@O");
    game.act(WAIT);
    game.act(WEST);
    assert!(game.seen.marks().len() == 1);
    game.act(WAIT);
    assert_eq!((game.seen.marks().len(), game.health()), (0, PLENTY));
}

#[test]
fn skirmisher_strikes_in_passing() {
    let mut game = blessed(
        "skirmisher",
        "
        @...
        .u..",
    );
    assert_eq!(struck_by(&game.repeat(EAST, 2), "pilgrim").len(), 2);
    assert!(struck_by(&game.act(EAST), "pilgrim").is_empty());
}

#[test]
fn frenzy_hits_harder_at_half_health() {
    let most = |health| {
        Game::new(arena("@u").boons(&["frenzy"]).health(health))
            .odds("dummy")
            .dealt
            .damage
            .max
    };
    assert!(most(20) > most(21));
}

#[test]
fn leech_heals_on_a_kill_but_not_of_the_summoned() {
    let is_magic = |it: &Event| {
        matches!(
            it,
            Event::Healed {
                by: Healing::Magic,
                ..
            }
        )
    };
    let mut game = Game::new(arena("@z").boons(&["leech"]).gear(&["sword"]));
    game.until(WAIT, "Hurt");
    assert!(game.until(EAST, "Died").iter().any(is_magic));
    game.shows("@v");
    assert!(!game.until(EAST, "Died").iter().any(is_magic));
}

#[test]
fn featherfoot_floats_over_chasms_and_traps() {
    assert_eq!(
        story(&blessed("featherfoot", "@:^").repeat(EAST, 2)),
        "Moved Moved"
    );
}

#[test]
fn alchemist_splashes_wider() {
    let splash = |boon| {
        let game = Game::new(
            arena("@.........")
                .boons(&[boon])
                .pack(&[("potion_fire", 1)]),
        );
        game.preview(Aim::Throw(game.slot("potion_fire")), at(5, 0))
            .area
            .len()
    };
    assert_eq!(splash("alchemist"), splash("leech") + 2);
}

#[test]
fn boons_combine() {
    let mut game = Game::new(arena("..u@u..").boons(&["long_arm", "kindling"]));
    game.shove(Dir::East);
    assert!(game.seen.monsters().iter().all(|it| it.is(Status::Burning)));
}
