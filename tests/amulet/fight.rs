//! What is on the screen in the middle of a turn.

use amulet_rules::{Data, Mood, Sketch};
use platform::Image;
use stage::Rect;
use wallop::{Feel, Point};

use super::scene::{Scene, data_with_brute, fighter_less};

const SIDE_PANEL: Rect = Rect {
    x: 980.0,
    y: 0.0,
    width: 300.0,
    height: 700.0,
};

fn pixels(image: &Image, rect: Rect) -> Vec<[u8; 3]> {
    let rows = rect.y as u32..rect.bottom() as u32;
    rows.flat_map(|y| (rect.x as u32..rect.right() as u32).map(move |x| image.rgb(x, y)))
        .collect()
}

fn count(image: &Image, rect: Rect, wanted: impl Fn([u8; 3]) -> bool) -> usize {
    pixels(image, rect)
        .into_iter()
        .filter(|pixel| wanted(*pixel))
        .count()
}

fn is_red([r, g, b]: [u8; 3]) -> bool {
    r > 150 && r / 2 > g && r / 2 > b
}

fn is_white(pixel: [u8; 3]) -> bool {
    pixel.iter().all(|part| *part > 170)
}

fn cells_right(rect: Rect, cells: f32) -> Rect {
    rect.moved(Point::new(cells * rect.width, 0.0))
}

/// A rogue whose first arrow kills a sleeping rat six cells away.
fn ambush(feel: Feel) -> Scene {
    let sketch = |seed| {
        Sketch::new(".........\n.@.....r.\n.........")
            .class("rogue")
            .monster('r', "rat", Mood::Asleep)
            .seed(seed)
    };
    let kills = |seed: &u64| {
        Scene::new(sketch(*seed))
            .keys("f Enter")
            .text()
            .contains("It dies.")
    };
    Scene::with(sketch((0..50).find(kills).unwrap()), feel, &Data::builtin())
}

#[test]
fn an_arrow_flies_and_its_victim_stays_until_it_lands_and_flashes() {
    // Each feel with the times at which the arrow is halfway, and at which it has just landed.
    for (feel, halfway, landed) in [(Feel::default(), 151, 235), (Feel::classic(), 75, 152)] {
        let mut scene = ambush(feel);
        let (rat, before) = (scene.cell_of('r'), scene.image());
        let midway = cells_right(rat, -3.0);

        let flying = scene.keys(&format!("f Enter wait:{halfway}")).image();
        let bright = |pixel: [u8; 3]| pixel[0] > 150;
        assert!(count(&before, midway, bright) == 0 && count(&flying, midway, bright) > 20);
        assert_eq!(pixels(&flying, rat), pixels(&before, rat));
        scene.shows("asleep").lacks("You shoot");

        let struck = scene.keys(&format!("wait:{}", landed - halfway)).image();
        let reds = [&before, &struck].map(|it| count(it, rat, is_red));
        assert!(reds[1] > 2 * reds[0], "{reds:?}");
        scene.shows("You shoot the rat").shows("It dies.");

        let after = scene.keys("").image();
        assert!(
            count(&after, rat, is_red) < count(&struck, rat, is_red) / 2
                && pixels(&after, rat) != pixels(&before, rat)
        );
    }
}

/// Health that is no multiple of four, and more than a rogue's own.
const BULK: i32 = 102;

/// The map's left wall and the side panel, at rest and just after a blow of so much damage.
fn after_a_blow(damage: i32, feel: Feel) -> (bool, bool) {
    let sketch = Sketch::new(".......@Z")
        .class("rogue")
        .gear(&[])
        .health(BULK);
    let mut scene = Scene::with(sketch, feel, &data_with_brute(damage, 20));
    let (player, rest) = (scene.cell_of('@'), scene.image());
    let struck = scene
        .keys(". wait:75")
        .shows(&format!("{}/{BULK}", BULK - damage))
        .image();
    let around = player.inset(-16.0, -16.0);
    assert!(count(&struck, around, is_white) > count(&rest, around, is_white) + 20);

    // A faint red tint may lie over the map, so it is the wall's outline that is compared.
    let outline = |image: &Image| {
        pixels(image, cells_right(player, -7.5))
            .iter()
            .map(|pixel| pixel[2] > 60)
            .collect::<Vec<_>>()
    };
    let below_health = SIDE_PANEL.part(0.0, 0.2, 1.0, 0.8);
    (
        outline(&struck) != outline(&rest),
        pixels(&struck, below_health) == pixels(&rest, below_health),
    )
}

#[test]
fn a_quarter_of_the_players_health_shakes_the_map_beside_still_panels() {
    for feel in [Feel::default, Feel::classic] {
        assert_eq!(after_a_blow(26, feel()), (true, true));
        assert_eq!(after_a_blow(25, feel()), (false, true));
    }
}

#[test]
fn a_fireball_lights_its_area_and_then_shakes_and_hurts_all_at_once() {
    let sketch = Sketch::new("............\n@.....OO....\n............")
        .class("mage")
        .pack(&[("rune_fire", 1)])
        .monster('O', "ogre", Mood::Asleep);
    let mut scene = Scene::with(sketch, Feel::classic(), &Data::builtin());
    let (ogre, rest) = (scene.cell_of('O'), scene.image());
    let lit = scene
        .keys("i a Enter wait:160")
        .lacks("You burn 2 ogres:")
        .image();
    assert!(count(&lit, cells_right(ogre, -1.0), |[r, _, b]| r > 170 && b < 90) > 300);
    let struck = scene.keys("wait:145").image();
    scene.shows("You burn 2 ogres: they take");
    let health = Data::builtin().monster("ogre").unwrap().health;
    scene.lacks(&format!("{health}/{health}"));
    let wall = cells_right(ogre, -6.0).moved(Point::new(0.0, -32.0));
    assert_ne!(pixels(&struck, wall), pixels(&rest, wall));
}

#[test]
fn poison_and_falls_do_not_flash_as_a_dart_does() {
    let mut poisoned = Scene::with(Sketch::new("@^.."), Feel::classic(), &Data::builtin());
    poisoned.keys("l Y l").shows("Poisoned");
    let mut fallen = Scene::with(Sketch::new("@:"), Feel::classic(), &Data::builtin());
    let mut darted = Scene::with(Sketch::new("@^.."), Feel::classic(), &Data::builtin());
    for (scene, keys, news, flashes) in [
        (&mut poisoned, ". wait:0", "Poison hurts", false),
        (&mut fallen, "l Y wait:1", "The fall hurts", false),
        (&mut darted, "l Y wait:1", "you take", true),
    ] {
        scene.keys(keys);
        while !scene.text().contains(news) && scene.simulation.now().as_millis() < 10_000 {
            scene.keys("wait:5");
        }
        let canvas = scene.shows(news).canvas();
        let tinted = |drawn: &ui::PlacedItem| matches!(drawn.item, ui::Item::Picture(picture) if picture.tint.r > 0.8 && picture.tint.a > 0.1);
        assert_eq!(canvas.items().iter().any(tinted), flashes);
    }
}

#[test]
fn any_key_skips_and_then_does_what_it_does() {
    ambush(Feel::classic())
        .keys("f Enter wait:10")
        .lacks("dies")
        .keys("wait:0 x wait:0")
        .shows("It dies.")
        .shows("Esc Cancel");
}

#[test]
fn six_bites_have_landed_within_400_ms_and_take_longer_in_classic() {
    let bitten = |feel| {
        Scene::with(
            Sketch::new("ZZZ\n.@.\nZZZ").gear(&[]),
            feel,
            &data_with_brute(1, 20),
        )
    };
    bitten(Feel::default())
        .keys(". wait:400")
        .shows(&fighter_less(6));
    bitten(Feel::classic())
        .keys(". wait:749")
        .shows(&fighter_less(5))
        .keys("wait:1")
        .shows(&fighter_less(6));
}

#[test]
fn no_bar_gives_away_a_blow_that_will_kill_twice_over() {
    let mut scene = Scene::with(
        Sketch::new("@Z").health(3),
        Feel::default(),
        &data_with_brute(30, 20),
    );
    let before = pixels(&scene.image(), SIDE_PANEL);
    assert!(pixels(&scene.keys(". wait:40").image(), SIDE_PANEL) == before);
}

#[test]
fn at_30_keys_a_second_the_ground_glides_past_with_no_jump() {
    let mut scene = Scene::new(Sketch::new(&format!(
        "{0}......@{0}\n{0}Ω......{0}",
        ".".repeat(40)
    )));
    let portal = |scene: &Scene| {
        let canvas = scene.canvas();
        let mut glyphs = canvas.items().iter().filter_map(|drawn| match drawn.item {
            ui::Item::Glyph {
                letter: 'Ω', rect, ..
            } => Some(rect.x),
            _ => None,
        });
        glyphs.next().unwrap()
    };
    let mut last = portal(scene.keys("F2"));
    for step in 0..12 * 11 {
        let now = portal(scene.keys(if step % 11 == 0 {
            "wait:0 h wait:3"
        } else {
            "wait:3"
        }));
        // A cell of 48 px in 33 ms is 4 or 5 px in 3 ms.
        assert!(
            (1.0..=6.0).contains(&(now - last)),
            "{step}: {}",
            now - last
        );
        last = now;
    }
}

#[test]
fn f12_shows_the_last_turn_on_a_timeline_that_can_be_stepped_through() {
    let mut scene = ambush(Feel::default());
    let after = scene.keys("f Enter").text();
    scene
        .keys("F12")
        .shows("shot+hit+death")
        .shows("rat")
        .lacks("r .");
    scene.keys("Home . .").shows("20 ms").shows("r .");
    assert_eq!(scene.keys("Esc").text(), after);
}
