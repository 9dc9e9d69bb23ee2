//! Missiles, lightning and fireballs, and their previews.

use amulet_rules::*;

use crate::game::*;

fn rogue(map: &str) -> Sketch {
    Sketch::new(map).class("rogue").health(200)
}

fn mage(map: &str) -> Sketch {
    Sketch::new(map).class("mage").health(200)
}

fn preview(game: &Game, aim: Aim, x: i32, y: i32) -> Preview {
    aim.preview(&game.seen, &DATA, Cell::new(x, y)).unwrap()
}

#[test]
fn an_arrow_stops_at_the_first_creature_hit_or_miss() {
    for mut game in Game::many(rogue("@..T.o"), 30) {
        let arrows = game.count("arrow");
        let (first, odds) = preview(&game, Aim::Fire, 5, 0).victims.remove(0);
        let events = game.act(Action::Fire(Cell::new(5, 0)));

        let Event::Shot {
            to,
            impact: Impact::Hit(who) | Impact::Missed(who),
            ..
        } = &events[0]
        else {
            panic!("{events:?}");
        };
        assert_eq!((*to, who), (Cell::new(3, 0), &first));
        assert!(
            hurts(&events)
                .iter()
                .all(|(_, damage)| odds.damage.contains(*damage))
        );
        assert_eq!(game.count("arrow"), arrows - 1);
    }
}

#[test]
fn a_missile_hits_less_often_with_distance() {
    let percent = |map| {
        preview(&Game::new(rogue(map)), Aim::Fire, 7, 0).victims[0]
            .1
            .hit_percent
    };
    assert!(percent("@.o.....") > percent("@......o"));
}

#[test]
fn an_arrow_breaks_one_time_in_four_and_otherwise_lies_where_it_fell() {
    let mut broken = 0;
    for mut game in Game::many(rogue("@.&..#"), 400) {
        match story(&game.act(Action::Fire(Cell::new(5, 0)))).as_str() {
            "Shot Broke" => broken += 1,
            _ => game.shows("@.&./#"),
        }
    }
    assert!((75..125).contains(&broken), "{broken}");
}

#[test]
fn a_bad_aim_spends_nothing_and_the_preview_says_why() {
    let mut game = Game::new(rogue(".#@.........."));
    for (x, refusal) in [
        (2, Refusal::AtYourself),
        (1, Refusal::NoLine),
        (0, Refusal::OutOfSight),
        (11, Refusal::OutOfRange),
        (i32::MIN, Refusal::OutOfSight),
    ] {
        assert_eq!(preview(&game, Aim::Fire, x, 0).problem, Some(refusal));
        assert_eq!(game.refusal(Action::Fire(Cell::new(x, 0))), refusal);
    }
}

#[test]
fn shooting_needs_a_bow_and_arrows_and_casting_a_spell() {
    let target = Cell::new(1, 0);
    assert_eq!(Game::of("@.").refusal(Action::Fire(target)), Refusal::NoBow);
    assert_eq!(
        Game::of("@.").refusal(Action::Cast(target)),
        Refusal::NoSpell
    );
    let mut game = Game::new(rogue("@.").pack(&[]));
    assert_eq!(game.refusal(Action::Fire(target)), Refusal::NoAmmo);
}

#[test]
fn a_thrown_dagger_can_be_fetched() {
    let mut game = Game::new(Sketch::new("@..").pack(&[("dagger", 1)]));
    game.act(Action::Throw(game.slot("dagger"), Cell::new(2, 0)));
    game.shows("@.)");
    assert_eq!(game.count("dagger"), 0);
}

#[test]
fn darts_poison_all_but_skeletons() {
    let poisoned = |map| {
        Game::many(Sketch::new(map), 10).any(|mut game| {
            game.act(Action::Throw(game.slot("dart"), Cell::new(3, 0)));
            game.seen.monsters()[0].is(Status::Poisoned)
        })
    };
    assert!(poisoned("@..T"));
    assert!(!poisoned("@..z"));
}

#[test]
fn lightning_hurts_the_whole_line_before_anyone_dies_then_recharges() {
    let mut game = Game::new(mage("@.jjj"));
    let target = Cell::new(4, 0);
    assert_eq!(
        story(&game.act(Action::Cast(target))),
        "Blast Hurt Hurt Hurt Died Died Died"
    );

    let cooldown = game.seen.hero().stats.spell.unwrap().cooldown;
    for turns in (1..=cooldown).rev() {
        assert_eq!(
            game.refusal(Action::Cast(target)),
            Refusal::Recharging { turns }
        );
        game.act(Action::Wait);
    }
    game.act(Action::Cast(target));
}

#[test]
fn a_fireball_reaches_two_cells_and_is_stopped_by_walls() {
    let mut game = Game::new(mage(
        "
        @....T.TT
        ....###..
        ....#T#..",
    ));
    let aim = Aim::Use(game.slot("scroll_fireball"));
    let foreseen = preview(&game, aim, 5, 0);
    assert!(!foreseen.catches_player);

    let events = game.act(aim.at(Cell::new(5, 0)));
    assert!(story(&events).starts_with("Read Blast Hurt Hurt Moved"));
    assert!(
        matches!(&events[1], Event::Blast { cells, .. } if cells.iter().all(|cell| foreseen.area.contains(cell)))
    );
    assert!(!foreseen.area.contains(&Cell::new(5, 2)));
    assert_eq!(game.count("scroll_fireball"), 0);
}

#[test]
fn a_fireball_can_catch_its_reader() {
    let mut game = Game::new(mage("@..").health(3));
    let aim = Aim::Use(game.slot("scroll_fireball"));
    assert!(preview(&game, aim, 2, 0).catches_player);
    game.act(aim.at(Cell::new(2, 0)));
    assert_eq!(
        game.seen.outcome(),
        Some(&Outcome::Died(Cause::Fire { by: "mage".into() }))
    );
}
