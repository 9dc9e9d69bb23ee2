//! Each upgrade that acts within a battle. The campaign's tests have the rest.

use coven_rules::{Action, Attack, Battle, Dir, Kind, Spell, Upgrade};

use crate::{BLUE, Game, PURPLE, RED, at, with_health};

/// What a test gives without an upgrade, and with it.
fn both<T>(upgrade: Upgrade, battle: Battle, test: impl Fn(&mut Game) -> T) -> [T; 2] {
    let with = Battle {
        upgrades: [upgrade].into(),
        ..battle.clone()
    };
    [battle, with].map(|battle| test(&mut Game::new(battle)))
}

fn weak(map: &str) -> Battle {
    with_health(
        with_health(Battle::sketch(map), Kind::White, 1),
        Kind::BlueWizard,
        5,
    )
}

#[test]
fn keen_edge_and_farsight_better_a_bolt() {
    let bolt = |game: &mut Game| {
        let (battle, ghost) = (&game.seen.battle, game.the(Kind::Blue));
        let wizard = game.the(Kind::BlueWizard);
        battle.aim(&wizard, Spell::Bolt, ghost.cell).ok()?;
        let odds = battle.odds(&wizard, &ghost);
        Some((odds.percent, odds.damage.0))
    };
    assert_eq!(
        both(Upgrade::Keen, weak("B=b"), bolt),
        [Some((64, 1)), Some((94, 1))]
    );
    assert_eq!(
        both(Upgrade::Edge, weak("Bb"), bolt),
        [Some((100, 1)), Some((100, 2))]
    );
    assert_eq!(
        both(Upgrade::Farsight, weak("B......b"), bolt),
        [None, Some((82, 1))]
    );
}

#[test]
fn ward_and_frost_blunt_an_attack() {
    let battle = Battle::sketch("Bb#").with_attack(Kind::Blue, Attack::Claw(Dir::West));
    let coming = |game: &mut Game| {
        game.cast(BLUE, Spell::Pierce, 1, 0)
            .seen
            .battle
            .forecast()
            .damage(BLUE)
    };
    assert_eq!(both(Upgrade::Ward, battle.clone(), coming), [3, 2]);
    assert_eq!(both(Upgrade::Frost, battle, coming), [3, 0]);
}

#[test]
fn wildfire_reaches_the_corners() {
    let left = |game: &mut Game| game.cast(RED, Spell::Burst, 3, 0).seen.battle.things.len();
    assert_eq!(both(Upgrade::Wildfire, weak("R.... ....~"), left), [1, 0]);
}

#[test]
fn crush_and_tide_better_a_push() {
    let push = |game: &mut Game| {
        (
            game.cast(PURPLE, Spell::Push, 1, 0).lost(Kind::Blue),
            game.the(Kind::Blue).cell.x,
        )
    };
    assert_eq!(both(Upgrade::Crush, weak("Pb.#"), push), [(2, 2), (4, 2)]);
    assert_eq!(both(Upgrade::Tide, weak("Pb....."), push), [(0, 3), (0, 5)]);
}

#[test]
fn leech_echo_and_haste_reward_a_kill() {
    let kill = |game: &mut Game| {
        let wizard = game
            .cast(BLUE, Spell::Pierce, 1, 0)
            .cast(BLUE, Spell::Bolt, 0, 1)
            .the(Kind::BlueWizard);
        (wizard.health, wizard.ammo, wizard.points)
    };
    assert_eq!(
        both(Upgrade::Leech, weak("Bw w."), kill),
        [(5, 2, 0), (7, 2, 0)]
    );
    assert_eq!(both(Upgrade::Echo, weak("Bw w."), kill)[1], (5, 3, 0));
    assert_eq!(both(Upgrade::Haste, weak("Bw w."), kill)[1], (5, 2, 1));
}

#[test]
fn a_feast_is_shared_and_kinship_spares() {
    let fed = |game: &mut Game| {
        game.act(Action::Move(RED, at(2, 0)));
        game.the(Kind::BlueWizard).health
    };
    assert_eq!(both(Upgrade::Feast, weak("BR%"), fed), [5, 9]);
    let is_hurt = |game: &mut Game| game.cast(BLUE, Spell::Pierce, 1, 0).lost(Kind::RedWizard) > 0;
    assert_eq!(both(Upgrade::Kinship, weak("BgR"), is_hurt), [true, false]);
}
