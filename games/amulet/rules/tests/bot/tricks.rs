//! How the tactical bot fights, and how the plain one does not.

use crate::table::*;

const FACING_AN_OGRE: &str = "
    .......
    .......
    ...@O..
    .......
    .......";

/// The ogre has raised its club, and the player has no shove to spoil it with.
fn under_the_club(style: BotStyle) -> Table {
    let sketch = sketch(FACING_AN_OGRE).monster('O', "ogre", Mood::Hunting);
    let mut table = Table::sketched(style, sketch.class("rogue"));
    table.force(Action::Shove(Cell::new(4, 2)));
    while !table.seen.is_marked(table.seen.player().cell) {
        table.force(Action::Wait);
    }
    table
}

#[test]
fn it_gets_out_from_under_a_mark() {
    let mut table = under_the_club(BotStyle::Tactical);
    table.play();
    assert!(table.is_unhurt());
}

#[test]
fn the_plain_bot_stands_and_takes_it() {
    let mut table = under_the_club(BotStyle::Bump);
    table.play();
    assert!(!table.is_unhurt());
}

#[test]
fn with_nowhere_to_step_it_foils_the_attack() {
    let mut table = tactician(sketch("@O..").monster('O', "ogre", Mood::Hunting));
    table.force(Action::Wait);
    assert_eq!(table.play(), Action::Shove(Cell::new(1, 0)));
    assert!(table.is_unhurt());
}

#[test]
fn it_shoves_a_troll_into_a_chasm() {
    let mut table = tactician(sketch("@T.:"));
    assert_eq!(table.play(), Action::Shove(Cell::new(1, 0)));
    assert!(table.seen.monsters().is_empty());
}

#[test]
fn it_shoves_one_monster_into_another() {
    let mut table = tactician(sketch("@TT...").class("rogue").gear(&["dagger"]));
    assert_eq!(table.play(), Action::Shove(Cell::new(1, 0)));
    assert!(table.seen.monsters().iter().all(|it| it.is(Status::Dazed)));
}

#[test]
fn a_fighter_charges_an_archer() {
    let mut table = tactician(sketch("@...a."));
    assert_eq!(table.play(), Action::Cast(Cell::new(4, 0)));
}

#[test]
fn it_lets_a_monster_come_rather_than_give_it_the_first_blow() {
    let mut table = tactician(sketch("@.T").class("rogue"));
    assert_eq!(table.play(), Action::Wait);
}

#[test]
fn a_spear_strikes_from_a_step_away() {
    let mut table = tactician(sketch("@.T").class("rogue").gear(&["spear"]));
    assert_eq!(table.play(), Action::Step(Dir::East));
}

#[test]
fn it_shoots_an_archer_across_a_chasm() {
    let mut table = tactician(Sketch::new("@::a").class("rogue"));
    assert_eq!(table.play(), Action::Fire(Cell::new(3, 0)));
}

#[test]
fn a_rogue_creeps_up_on_a_sleeper_rather_than_shoot() {
    let sketch = Sketch::new("@...T").monster('T', "troll", Mood::Asleep);
    let mut table = tactician(sketch.class("rogue"));
    assert_eq!(table.play(), Action::Step(Dir::East));
}

#[test]
fn a_mage_shocks_a_pool_with_monsters_in_it() {
    let map = "
        ...~~T
        @..~~~
        ...~~~
        ...~~T";
    let mut table = tactician(sketch(map).class("mage"));
    table.force(Action::Wait);
    assert!(matches!(table.play(), Action::Cast(_)));
    assert!(
        table
            .seen
            .monsters()
            .iter()
            .all(|it| it.health < it.max_health)
    );
    assert!(table.is_unhurt());
}

#[test]
fn a_mage_does_not_shock_its_own_pool() {
    let mut table = tactician(sketch("@~~r").class("mage"));
    table.force(Action::Step(Dir::East));
    assert!(!matches!(table.play(), Action::Cast(_)));
}

const A_CROWD: &str = "
    ......T.
    @....TT.
    ......T.";

#[test]
fn it_throws_a_bad_potion_at_a_crowd() {
    let sketch = sketch(A_CROWD).class("rogue");
    let mut table = tactician(sketch.pack(&[("potion_fire", 1)]));
    assert!(matches!(table.play(), Action::Throw(..)));
}

#[test]
fn it_spends_a_rune_on_a_crowd_but_not_on_a_rat() {
    let armed = |map| tactician(sketch(map).class("rogue").pack(&[("rune_fire", 1)]));
    assert!(matches!(armed(A_CROWD).play(), Action::UseAt(..)));
    assert!(!matches!(armed("@....r").play(), Action::UseAt(..)));
}

#[test]
fn it_rolls_a_barrel_at_a_crowd() {
    let map = "
        #####T
        @0...T
        #####T";
    let mut table = tactician(sketch(map).class("rogue"));
    assert_eq!(table.play(), Action::Step(Dir::East));
    assert!(
        table
            .seen
            .monsters()
            .iter()
            .all(|it| it.health < it.max_health)
    );
}

#[test]
fn it_drinks_when_the_next_blow_could_kill() {
    let sketch = sketch("T@T").health(3).pack(&[("potion_healing", 1)]);
    assert_eq!(tactician(sketch).play(), Action::Use(slot('a')));
}
