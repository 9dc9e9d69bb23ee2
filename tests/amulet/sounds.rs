//! What is heard, and when.

use std::collections::BTreeSet;

use amulet_rules::{Mood, Sketch};
use stage::sound::Sounds;

use super::scene::{Scene, data_with_brute};

/// Each sound since the last call, with its time in milliseconds from the first.
fn heard(scene: &mut Scene) -> Vec<(u128, String)> {
    let heard = std::mem::take(&mut scene.simulation.heard);
    heard
        .iter()
        .map(|(at, sound)| (at.since(heard[0].0).as_millis(), sound.name.to_string()))
        .collect()
}

#[test]
fn each_thing_that_a_player_does_has_a_sound_that_exists() {
    let pack = [
        ("potion_haste", 1),
        ("scroll_mapping", 1),
        ("hammer", 1),
        ("dart", 2),
        ("scroll_teleport", 1),
    ];
    let sketch = Sketch::new("@$+t\n####").trap('t', "trap_door").pack(&pack);
    let mut scene = Scene::new(sketch);
    scene.keys("l l l i a i c d d g . l Y i b i e");
    let names: BTreeSet<String> = heard(&mut scene)
        .into_iter()
        .map(|(_, name)| name)
        .collect();
    let mut sounds = Sounds::shared();
    sounds.effects.read(amulet_ui::SOUNDS).unwrap();
    assert!(
        names
            .iter()
            .all(|name| sounds.effects.samples(name).is_some()),
        "{names:?}"
    );
    for name in [
        "step", "gold", "door", "drink", "equip", "drop", "pickup", "fall", "read", "teleport",
    ] {
        assert!(names.contains(name), "no {name} in {names:?}");
    }
}

#[test]
fn an_arrow_is_heard_as_it_leaves_and_again_as_it_lands_off_to_its_side() {
    let mut scene = Scene::new(Sketch::new("@.....O").class("rogue").monster(
        'O',
        "ogre",
        Mood::Asleep,
    ));
    heard(scene.keys("f"));
    let pans: Vec<f32> = scene
        .keys("Enter")
        .simulation
        .heard
        .iter()
        .map(|(_, sound)| sound.pan)
        .collect();
    // It flies for 162 ms, and a frame comes every 20.
    let heard = heard(&mut scene);
    let [(0, shot), (160, landing), ..] = &heard[..] else {
        panic!("{heard:?}")
    };
    assert!(shot == "shot" && ["hit", "miss"].contains(&landing.as_str()));
    assert!(pans[0] == 0.0 && pans[1] > 0.3);
}

#[test]
fn skipping_six_bites_gives_one_sound() {
    let hurts = |keys| {
        let mut scene = Scene::with(
            Sketch::new("ZZZ\n.@.\nZZZ"),
            wallop::Feel::default(),
            &data_with_brute(2, 20),
        );
        heard(scene.keys(keys))
            .iter()
            .filter(|(_, name)| name == "hurt")
            .count()
    };
    assert_eq!([hurts("."), hurts(". wait:10 Space")], [6, 1]);
}
