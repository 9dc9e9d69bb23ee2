//! What a boss's chest can teach each class.

use crate::game::*;

/// The player has learnt something, and has just used their skill on the cell three to the east.
fn having_cast(lesson: &str, map: &str) -> (Game, Vec<Event>) {
    let class = DATA.boon(lesson).unwrap().class.as_ref().unwrap();
    let mut game = Game::new(arena(map).class(class).boons(&[lesson]));
    let events = game.act(Action::Cast(at(3, 0)));
    (game, events)
}

#[test]
fn a_bulldozer_carries_its_victim() {
    having_cast("bulldoze", "@..u.......")
        .0
        .shows("........@u.");
}

#[test]
fn an_earthshaker_ends_in_a_shockwave() {
    let (_, events) = having_cast("earthshaker", "@..u...\n..U....");
    assert_eq!(hurt_by(&events, Harm::Force), ["dummy"]);
}

#[test]
fn a_death_drop_stabs_all_that_it_passes_over() {
    let (_, events) = having_cast("death_drop", "@uu.");
    assert_eq!(hurt_by(&events, Harm::Blow), ["dummy", "dummy"]);
}

#[test]
fn forked_lightning_jumps_to_two_more() {
    let (_, events) = having_cast("forked", "@..u...\n.......\n..uuu..");
    assert_eq!(hurt_by(&events, Harm::Shock).len(), 3);
}

#[test]
fn a_thunderclap_throws_and_an_overload_bursts() {
    having_cast("thunderclap", "@..u...").0.shows("@....u.");
    assert_eq!(
        hurt_by(&having_cast("overload", "@..u\n...u").1, Harm::Force).len(),
        2
    );
}

#[test]
fn some_leave_the_player_with_a_status() {
    for (lesson, status) in [
        ("bulwark", Status::Braced),
        ("follow_through", Status::Poised),
        ("smoke_step", Status::Hidden),
        ("light_feet", Status::Hasted),
        ("long_leap", Status::Poised),
    ] {
        assert!(having_cast(lesson, "@...").0.is(status), "{lesson}");
    }
}

#[test]
fn some_daze() {
    for (lesson, map) in [
        ("long_run", "@..u..."),
        ("sand_throw", "@...u"),
        ("stunning_arc", "@..u"),
    ] {
        assert!(
            having_cast(lesson, map).0.the("dummy").is(Status::Dazed),
            "{lesson}"
        );
    }
}

#[test]
fn the_mage_soaks_for_nothing_and_a_downpour_soaks_more() {
    let soaked = |lessons: &[&str]| {
        let mut game = Game::new(arena("@..uu").class("mage").boons(lessons));
        game.act(Action::Fire(at(3, 0)));
        game.act(Action::Fire(at(3, 0)));
        game.area_of(Terrain::Water)
    };
    assert_eq!((soaked(&[]), soaked(&["downpour"])), (1, 3));
}

#[test]
fn the_mage_is_the_frailest() {
    let frailest = Data::builtin()
        .classes()
        .iter()
        .min_by_key(|it| it.health)
        .map(|it| it.id.clone());
    assert_eq!(frailest, Some("mage".into()));
}

#[test]
fn a_mage_whose_bow_is_empty_has_the_cantrip_again() {
    let mut game = Game::new(
        arena("@..u")
            .class("mage")
            .gear(&["bow"])
            .pack(&[("arrow", 1)]),
    );
    let shots = [(); 2].map(|()| story(&game.act(Action::Fire(at(3, 0)))).starts_with("Shot"));
    assert_eq!(shots, [true, false]);
}
