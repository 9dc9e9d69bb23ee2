//! The pack, help, the log, the overview and the end of a run.

use amulet_rules::{Data, Sketch};
use wallop::Feel;

use super::scene::{Scene, data_with_brute};

#[test]
fn in_the_pack_the_letter_i_uses_its_slot() {
    let data = Data::builtin();
    let mut pack: Vec<(&str, u32)> = (data.items().iter())
        .filter(|kind| kind.needs_slot() && !kind.is_gear() && !kind.is_guise())
        .take(8)
        .map(|kind| (kind.id.as_str(), 1))
        .collect();
    pack.push(("plate_armour", 1));
    Scene::new(Sketch::new("@.").pack(&pack))
        .keys("i i")
        .shows("You put on the plate armour");
}

#[test]
fn arrows_with_a_modifier_digits_and_vi_keys_all_go_diagonally() {
    let after = |keys| {
        Scene::new(Sketch::new(".....\n.....\n..@..\n.....\n....."))
            .keys(keys)
            .text()
    };
    for same in [
        ["y", "7", "Shift+Left"],
        ["u", "9", "Shift+Right"],
        ["b", "1", "Ctrl+Left"],
        ["n", "3", "Ctrl+Right"],
    ] {
        assert!(same.iter().all(|keys| after(keys) == after(same[0])));
        assert!(
            after(same[0]).contains("Turn 1")
                && after(same[0]) != after("h")
                && after(same[0]) != after("l")
        );
    }
}

#[test]
fn help_the_log_and_the_overview_open_and_close() {
    let mut scene = Scene::new(Sketch::new("@$.>"));
    let playing = scene.keys("l").text();
    for (key, words) in [
        ("?", "hjkl yubn"),
        ("m", "The Amulet lies"),
        ("M", "Click a place"),
    ] {
        assert_eq!(scene.keys(key).shows(words).keys("Esc").text(), playing);
    }
}

#[test]
fn leaving_a_run_asks_first() {
    let mut scene = Scene::new(Sketch::new("@."));
    scene
        .keys("Esc a Enter")
        .shows("Turn 0")
        .keys("Esc a y")
        .shows("New game");
}

#[test]
fn death_says_what_killed_you_and_is_not_swept_away_by_a_key_meant_for_the_fight() {
    let mut scene = Scene::with(Sketch::new("@Z"), Feel::default(), &data_with_brute(99, 20));
    scene
        .keys(". wait:0 Enter wait:0 Enter")
        .shows("Killed by a brute on floor 1.");
    scene
        .keys("l l")
        .shows("You died")
        .keys("Enter")
        .shows("Fighter")
        .shows("Mage");
}

#[test]
fn the_title_keeps_offering_a_saved_run_while_a_dialog_is_over_it() {
    let mut scene = Scene::new(Sketch::new("@."));
    scene
        .keys("l Esc T")
        .shows("C Continue")
        .keys("H")
        .shows("C Continue");
    scene
        .keys("Esc C")
        .shows("Turn 1")
        .keys("Esc A Y")
        .lacks("C Continue");
}
