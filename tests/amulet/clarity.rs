//! What the player is told: cards, marks, hints, shrines and stalls.

use amulet_rules::{Data, Mood, Sketch, Terrain};
use stage::Setup;
use stage::palette::DANGER;
use store::Home;
use ui::{Item, PlacedItem};

use super::scene::{Scene, data_with_brute, health_of};

#[test]
fn examining_a_monster_gives_its_next_move_and_the_hits_to_kill_on_both_sides() {
    let sketch = Sketch::new("@Z").gear(&[]);
    let hits = (health_of("fighter") + 9) / 10;
    Scene::with(sketch, wallop::Feel::default(), &data_with_brute(10, 6))
        .keys("x")
        .shows("Next: Strikes at you.")
        .shows("1-3 damage, kills in 2-6")
        .shows(&format!("Its blow: 100%, 10 damage, kills in {hits}"))
        .shows("Your shove: 4 damage, thrown into the wall");
}

#[test]
fn a_heavy_attack_is_foretold_then_marked_and_the_mark_explains_itself() {
    let mut scene = Scene::new(Sketch::new("....\n.@O.\n...."));
    scene
        .keys("x")
        .shows("Next: Winds up its club.")
        .keys("Esc");
    scene.lacks("@!").keys(".").shows("@!");
    scene
        .keys("x .")
        .shows("Marked: the ogre's club lands here next");
    scene.keys("Esc h").lacks("!O").lacks("hits you");
}

#[test]
fn a_sleeper_says_how_likely_it_is_to_notice_you() {
    let chance = |class| {
        let sketch = Sketch::new("@....r").monster('r', "rat", Mood::Asleep);
        let text = Scene::new(sketch.class(class)).keys("x").text();
        super::scene::number_after(&text, "Next: Sleeps; ")
    };
    assert!(0 < chance("rogue") && chance("rogue") < chance("fighter"));
}

#[test]
fn gear_says_what_it_would_change() {
    let data = Data::builtin();
    let worn = |item| match data.item(item).unwrap().role {
        amulet_rules::Role::Armour { defence, .. } => defence,
        _ => panic!("{item} is no armour"),
    };
    let change = format!(
        "defence {} → {}",
        worn("leather_armour"),
        worn("plate_armour")
    );
    let sketch = Sketch::new("@[").item('[', "plate_armour", 1);
    Scene::new(sketch.gear(&["leather_armour"]))
        .keys("x l")
        .shows(&change);
}

#[test]
fn an_unknown_potion_is_named_only_once_it_has_been_tried() {
    let sketch = Sketch::new("@!.").item('!', "potion_haste", 2).pack(&[]);
    let mut scene = Scene::new(sketch.unknown());
    scene.keys("l i").lacks("haste").shows("unknown");
    scene.keys("a").shows("is a potion of haste!");
    scene.keys("i").shows("Potion of haste");
}

#[test]
fn a_shrine_offers_three_boons_and_a_key_meant_for_walking_takes_none() {
    let mut scene = Scene::new(Sketch::new("@Y.").terrain('Y', Terrain::Shrine));
    scene
        .keys("l wait:20 b")
        .shows("The shrine offers one boon");
    scene
        .keys("Esc")
        .lacks("offers")
        .lacks("Gifts")
        .shows("g Choose a boon");
    scene.keys("g c").shows("Gifts").lacks("g Choose a boon");
}

#[test]
fn a_stall_shows_its_price_and_sells_only_to_who_can_pay() {
    let price = Data::builtin().item("axe").unwrap().price.into();
    let shop = |gold| Scene::new(Sketch::new("@a").ware('a', "axe").gold(gold));
    shop(price - 1)
        .keys("l")
        .shows(&format!("An axe  {price} gold"))
        .keys("g")
        .shows(&format!("That costs {price} gold."));
    shop(price)
        .keys("l")
        .click_on("Buy for")
        .shows("You pick up an axe")
        .shows(" 0 gold");
}

#[test]
fn a_hint_shows_once_in_a_players_life_unless_it_is_asked_for_again() {
    let home = Home::default();
    let meet_a_rat = || {
        let setup = Setup {
            home: home.clone(),
            ..Setup::default()
        };
        Scene::set_up(Sketch::new("@......r"), setup, &Data::builtin())
    };
    let hint = "Walk into a monster to strike it.";
    meet_a_rat().shows(hint);
    let mut scene = meet_a_rat();
    scene.lacks(hint).keys("Esc i Esc i").shows(hint);
    scene.keys("Esc i").lacks(hint);
    meet_a_rat().lacks(hint).lacks("Move with");
}

#[test]
fn only_the_first_stab_at_a_sleeper_counts_as_tripled() {
    let sketch = Sketch::new("@Z")
        .monster('Z', "brute", Mood::Asleep)
        .gear(&["dagger"]);
    let data = data_with_brute(1, 100);
    let Some(amulet_rules::Role::Weapon { damage, .. }) = data.item("dagger").map(|it| &it.role)
    else {
        panic!("a dagger is a weapon");
    };
    let hits = |roll: i32| 1 + (100 - 3 * roll + roll - 1) / roll;
    Scene::with(sketch, wallop::Feel::default(), &data)
        .keys("x")
        .shows(&format!("{}-{} damage now", 3 * damage.min, 3 * damage.max))
        .shows(&format!("{}-{}", hits(damage.max), hits(damage.min)));
}

#[test]
fn danger_is_drawn_over_the_hero_and_the_damage_to_come_is_by_his_health() {
    let mut scene = Scene::new(Sketch::new("....\n.@O.\n...."));
    let full = format!("{0}/{0} -", health_of("fighter"));
    let hero = scene.lacks(&full).cell_of('@');
    let is_over_him = |scene: &Scene| {
        let is_it = |it: &PlacedItem| {
            matches!(it.item, Item::Fill { rect, color, .. }
            if hero.inset(-3.0, -3.0).contains(rect.middle()) && color.faded(0.0) == DANGER.faded(0.0))
        };
        let is_him =
            |it: &PlacedItem| matches!(it.item, Item::Picture(picture) if picture.rect == hero);
        let canvas = scene.canvas();
        canvas
            .items()
            .iter()
            .rev()
            .take_while(|it| !is_him(it))
            .any(is_it)
    };
    assert!(!is_over_him(&scene));
    assert!(is_over_him(scene.keys(".").shows(&full)));
}

#[test]
fn a_monster_that_is_off_the_screen_has_a_sign_at_its_edge() {
    let signs = |keys| {
        let column = format!("r\n{}@", ".\n".repeat(5));
        let canvas = Scene::new(Sketch::new(&column)).keys(keys).canvas();
        let is_a_sign = |it: &&PlacedItem| {
            matches!(it.item, Item::Picture(picture)
            if picture.rect.width == 32.0 && picture.rect.y < 200.0 && (picture.rect.middle().x - 640.0).abs() < 4.0)
        };
        canvas.items().iter().filter(is_a_sign).count()
    };
    assert_eq!([signs(""), signs("+ + +")], [0, 1]);
}
