//! What each class can do that no other can.

use crate::game::*;

fn playing(class: &str, map: &str) -> Game {
    Game::new(arena(map).class(class))
}

#[test]
fn the_fighter_charges_strikes_surely_and_pushes() {
    let mut game = playing("fighter", "@..u#");
    let preview = game.preview(Aim::Cast, at(3, 0));
    assert_eq!(preview.lands, Some(at(2, 0)));
    assert_eq!(preview.victims[0].hit_percent, 100);
    assert!(
        story(&game.act(Action::Cast(at(3, 0)))).starts_with("Moved Struck Hurt Noise Slammed")
    );
    game.shows("..@u#");
}

#[test]
fn a_charge_needs_a_run_up_and_free_feet() {
    assert_eq!(
        playing("fighter", "@u").refusal(Action::Cast(at(1, 0))),
        Refusal::TooClose
    );
    let mut game = playing("fighter", "@%..u");
    game.act(EAST);
    assert_eq!(game.refusal(Action::Cast(at(4, 0))), Refusal::Stuck);
}

#[test]
fn a_charge_rolls_a_barrel() {
    let events = playing("fighter", "@..0...u").act(Action::Cast(at(3, 0)));
    assert_eq!(hurt_by(&events, Harm::Explosion), ["dummy"]);
}

#[test]
fn the_fighter_shoves_farther_than_others() {
    let reach = |class| {
        let mut game = playing(class, "@u.......");
        game.shove(Dir::East);
        game.the("dummy").cell.x
    };
    assert!(reach("fighter") > reach("mage"));
}

#[test]
fn the_rogue_vaults_over_monsters_and_chasms_but_not_onto_them() {
    let mut game = playing("rogue", "@:u.");
    assert_eq!(game.refusal(Action::Cast(at(2, 0))), Refusal::NoLanding);
    assert_eq!(story(&game.act(Action::Cast(at(3, 0)))), "Moved");
    game.shows(".:u@");
}

#[test]
fn the_rogue_shoots_a_sleeper_surely_and_twice_as_hard() {
    let odds = |map| {
        playing("rogue", map)
            .preview(Aim::Fire, at(3, 0))
            .victims
            .remove(0)
    };
    let (awake, asleep) = (odds("@..u"), odds("@..U"));
    assert_eq!(
        (asleep.hit_percent, asleep.damage.max),
        (100, 2 * awake.damage.max)
    );
}

#[test]
fn the_mages_lightning_hurts_the_whole_line_before_anyone_dies() {
    let events = playing("mage", "@.vvv").act(Action::Cast(at(2, 0)));
    assert_eq!(story(&events), "Blast Hurt Hurt Hurt Died Died Died Noise");
}

#[test]
fn every_skill_must_recharge() {
    for class in DATA.classes() {
        let mut game = playing(&class.id, "@.....");
        game.act(Action::Cast(at(2, 0)));
        let player = Combatant::of(&game.seen, &DATA, game.seen.player());
        let again = Action::Cast(game.seen.player().cell + at(2, 0));
        for turns in (1..=player.cooldown(class.skill.cooldown)).rev() {
            assert_eq!(game.refusal(again), Refusal::Recharging { turns });
            game.act(WAIT);
        }
        game.act(again);
    }
}
