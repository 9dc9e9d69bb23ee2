//! Each kind of monster's special behaviour.

use crate::game::*;

fn after(map: &str, words: &str) -> (Game, Vec<Event>) {
    let mut game = Game::of(map);
    let events = game.until(WAIT, words);
    (game, events)
}

fn is_healed(events: &[Event], kind: &str, healing: Healing) -> bool {
    let matches = |event: &Event| matches!(event, Event::Healed { who, by, .. } if who.kind == kind && *by == healing);
    events.iter().any(matches)
}

#[test]
fn jackals_and_spiderlings_run_two_cells() {
    let mut game = Game::of("j......@...%..x");
    game.repeat(WAIT, 2);
    game.shows("....j..@..x%...");
}

#[test]
fn a_goblin_shouts_on_noticing_the_player() {
    let mut game = Game::new(arena("@...g.U").monster('g', "goblin", Mood::Asleep));
    assert_eq!(
        story(&game.until(WAIT, "Shouted")),
        "MoodChanged Shouted Noise MoodChanged"
    );
}

#[test]
fn a_bat_flits_about() {
    let strays = Game::many(arena("@....b::"), 40).any(|mut game| {
        game.act(WAIT);
        game.the("bat").cell.x > 5
    });
    assert!(strays);
}

#[test]
fn a_boar_charges_blind_into_whatever_is_behind_the_player() {
    let dodged = |behind: char| {
        let mut game = Game::of(&format!("{behind}@..B\n....."));
        game.act(WAIT);
        let events = game.act(SOUTH);
        (game, events)
    };
    let (game, events) = dodged('#');
    assert_eq!(hurt_by(&events, Harm::Collision), ["boar"]);
    assert!(game.the("boar").is(Status::Dazed));
    assert_eq!(dodged(':').0.seen.monsters(), []);
    assert_eq!(hurt_by(&dodged('u').1, Harm::Force), ["dummy"]);
    assert_eq!(
        hurt_by(&after("...@..B", "Hurt").1, Harm::Force),
        ["pilgrim"]
    );
}

#[test]
fn a_cutpurse_steals_half_the_gold_runs_and_drops_it_when_it_dies() {
    let mut game = Game::new(arena("@c").gold(40).gear(&["sword"]));
    game.until(WAIT, "Stole");
    assert_eq!(
        (game.seen.hero().gold, game.plan("cutpurse")),
        (20, Plan::Flee)
    );
    game.until(EAST, "Died");
    game.act(EAST);
    assert_eq!(game.seen.hero().gold, 40);
}

#[test]
fn a_cutpurse_takes_an_item_from_the_penniless() {
    let mut game = Game::new(arena("@c").pack(&[("dart", 3)]));
    game.repeat(WAIT, 20);
    assert_eq!(game.count("dart"), 2);
}

#[test]
fn an_archer_keeps_its_distance_and_does_not_shoot_through_its_friends() {
    let mut game = Game::of("@...a");
    assert!(story(&game.repeat(WAIT, 8)).matches("Shot").count() > 1);
    game.shows("@...a");
    assert!(!story(&Game::of("@u..a").repeat(WAIT, 8)).contains("Shot"));
}

#[test]
fn a_bloat_bursts_beside_the_player_or_when_it_is_killed() {
    let (game, _) = after("@.o", "Died");
    assert!(game.is(Status::Poisoned) && game.seen.hero().kills == 0);
    let mut game = Game::holding("@....o", "rune_storm");
    game.aim("rune_storm", at(5, 0));
    assert_eq!(game.seen.fume(at(5, 0)), Some(Fume::Poison));
}

#[test]
fn a_slime_is_split_by_a_blow_but_not_by_lightning() {
    let mut game = Game::of("@J.");
    assert!(!story(&game.act(Action::Cast(at(1, 0)))).contains("Spawned"));
    game.until(EAST, "Spawned");
    game.shows("@JJ");
    assert_eq!(game.seen.monsters()[1].health, game.the("slime").health / 2);
}

#[test]
fn a_spider_webs_and_then_poisons() {
    let (mut game, _) = after("@...s", "Mired");
    assert!(game.is(Status::Stuck));
    game.until(WAIT, "Hurt");
    assert!(game.is(Status::Poisoned));
}

#[test]
fn a_toad_drags_the_player_to_it_through_whatever_lies_between() {
    after("@..t", "Moved").0.shows("..@t");
    assert!(after("@▲.t", "Moved").0.is(Status::Burning));
}

#[test]
fn an_eel_stays_in_the_water_and_shocks_all_of_it() {
    let mut game = Game::of("@.~~~e");
    assert_eq!(hurts(&game.repeat(WAIT, 8)), []);
    game.shows("@.~~~e");

    let mut game = Game::of("@~~~~e");
    game.act(EAST);
    assert_eq!(hurt_by(&game.act(WAIT), Harm::Shock), ["pilgrim"]);
}

#[test]
fn a_shrieker_wakes_the_cave() {
    let (game, _) = after("U.......@...F", "Noise");
    game.shows("u.......@...F");
    assert_eq!(game.the("dummy").mood, Mood::Wandering);
}

#[test]
fn a_shaman_heals_the_others() {
    assert!(is_healed(
        &Game::of("@u.h").act(EAST),
        "dummy",
        Healing::Magic
    ));
}

#[test]
fn an_ogres_club_sends_the_player_flying() {
    assert!(after("O@.....", "Hurt").0.seen.player().cell.x > 2);
}

#[test]
fn a_sapper_does_not_mind_who_is_near_the_player() {
    let (_, events) = after("u@..k", "Shot");
    assert_eq!(hurt_by(&events, Harm::Fire), ["pilgrim", "dummy"]);
}

#[test]
fn a_troll_regenerates_unless_it_is_poisoned() {
    let heals = |boons: &[&str]| {
        let events = Game::new(arena("@T").boons(boons)).until(EAST, "Struck Hurt Noise");
        is_healed(&events, "troll", Healing::Regeneration)
    };
    assert!(heals(&[]) && !heals(&["venom"]));
}

#[test]
fn a_sporeling_dazes_whoever_is_beside_it_when_it_dies() {
    let mut game = Game::of("@f");
    game.until(EAST, "Died");
    assert!(game.is(Status::Dazed));
}

#[test]
fn a_wounded_orc_hits_harder() {
    let game = Game::of("@R");
    let mut orc = game.the("orc").clone();
    orc.health /= 2;
    let worst = |odds: MeleeOdds| odds.taken.unwrap().damage.max;
    assert!(worst(MeleeOdds::against(&game.seen, &DATA, &orc).unwrap()) > worst(game.odds("orc")));
}

#[test]
fn a_cricket_leaps_at_where_the_player_stood() {
    let (mut game, _) = after(".@::i", "Marked");
    assert_eq!(hurt_by(&game.clone().act(WAIT), Harm::Force), ["pilgrim"]);
    assert_eq!(hurts(&game.act(WEST)), []);
    game.shows("@i::.");
}

#[test]
fn a_skeleton_gets_up_again_unless_its_bones_are_scattered() {
    let mut game = Game::new(arena("@z").gear(&["sword"]));
    game.until(EAST, "Died");
    game.shows("@v");
    game.until(WAIT, "Spawned");
    game.shows("@z");
    game.until(EAST, "Died");
    game.until(EAST, "Died");
    game.shows("@.");
    assert_eq!(game.seen.hero().kills, 1);
}

#[test]
fn a_wraith_drains() {
    assert!(is_healed(
        &Game::of("@w").repeat(EAST, 6),
        "wraith",
        Healing::Drain
    ));
}

#[test]
fn a_stormcaller_does_not_care_who_is_in_the_way() {
    assert_eq!(
        hurt_by(&after("@..um", "Hurt").1, Harm::Shock),
        ["dummy", "pilgrim"]
    );
}

#[test]
fn a_necromancer_raises_skeletons_but_never_a_flood_of_them() {
    let mut game = Game::of(
        "
        @:.......
        ::...n...
        .........",
    );
    game.repeat(WAIT, 200);
    assert!((3..=6).contains(&game.seen.monsters().len()));
}

#[test]
fn a_salamander_leaves_fire_in_its_tracks_and_its_bite_burns() {
    let (game, _) = after("@..l", "Hurt");
    assert!(game.is(Status::Burning));
    assert_eq!(game.seen.fume(at(2, 0)), Some(Fume::Fire));
}

#[test]
fn a_golem_marks_a_row_and_a_column_and_is_slow() {
    let (game, _) = after(
        "
        ....
        .@..
        ...G",
        "Marked",
    );
    game.marks(
        "
        .X..
        XXXX
        .X.G",
    );
    let mut game = Game::of("@........G");
    game.repeat(WAIT, 2);
    game.shows("@.......G.");
}

#[test]
fn a_trickster_changes_places_with_the_player() {
    after("@...yu", "Moved").0.shows("y...@u");
}

#[test]
fn a_cinder_rushes_up_and_explodes_unless_the_player_steps_back() {
    let (mut game, _) = after(".@..q", "Marked");
    assert_eq!(hurt_by(&game.clone().act(WAIT), Harm::Fire), ["pilgrim"]);
    assert_eq!(hurts(&game.act(WEST)), []);
    game.shows("@▲▲▲.");
}

#[test]
fn a_drummer_makes_another_act_twice() {
    let (mut game, _) = after("@z.d", "StatusBegan");
    assert_eq!(struck_by(&game.act(WAIT), "skeleton").len(), 2);
}

#[test]
fn a_knights_shield_stops_missiles() {
    let mut game = Game::holding("@....K", "javelin");
    let preview = game.preview(Aim::Throw(game.slot("javelin")), at(5, 0));
    assert_eq!(preview.victims, []);
    assert_eq!(hurts(&game.throw("javelin", at(5, 0))), []);
}
