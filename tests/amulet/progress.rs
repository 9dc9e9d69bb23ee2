//! What outlasts a run: steps, kits, the bestiary and the line to share.

use amulet_rules::{Data, Difficulty, Mood, Sketch};
use stage::Setup;
use store::Home;
use ui::{Item, PlacedItem};

use super::scene::{Scene, data_with_brute};

fn at_home(home: &Home, sketch: Sketch, data: &Data) -> Scene {
    let setup = Setup {
        home: home.clone(),
        ..Setup::default()
    };
    Scene::set_up(sketch, setup, data)
}

fn won(home: &Home, step: u8, data: &Data) -> Scene {
    let sketch = Sketch::new("@♦Ω")
        .floor(9)
        .difficulty(Difficulty::try_from(step).unwrap());
    let mut scene = at_home(home, sketch, data);
    scene.keys("l l > wait:3000").shows("Victory!");
    scene
}

#[test]
fn a_win_opens_the_next_step_and_no_other() {
    let (home, data) = (Home::default(), Data::builtin());
    won(&home, 5, &data)
        .lacks("is open")
        .keys("Enter +")
        .shows("Step 1 of 10");
    won(&home, 1, &data_with_brute(1, 1)).lacks("is open");
    won(&home, 1, &data).shows("Step 2 is open: Wakeful.");
    let mut scene = won(&home, 1, &data);
    scene.lacks("is open").keys("Enter +").shows("Step 2 of 10");
    scene.keys("a x .").shows("Wakeful: No band");
}

#[test]
fn a_feat_opens_its_kit_for_good() {
    let (home, data) = (Home::default(), Data::builtin());
    let rats = || {
        let sketch = Sketch::new(".....r\n@...rr\n....rr").monster('r', "rat", Mood::Asleep);
        at_home(&home, sketch.pack(&[("bomb", 1)]), &data)
    };
    rats().keys("Esc a y n e").shows("Who goes down");
    rats()
        .keys("i a Enter wait:2000")
        .shows("You can now start as the Wrecker");
    rats()
        .keys("Esc a y n e")
        .shows("Wrecker")
        .shows("Hammer")
        .shows("Turn 0");
}

#[test]
fn the_bestiary_names_what_was_met_and_gives_the_figures_of_what_was_slain() {
    let (home, data) = (Home::default(), Data::builtin());
    let rat = || {
        at_home(
            &home,
            Sketch::new("@r:").monster('r', "rat", Mood::Asleep),
            &data,
        )
    };
    rat()
        .keys("Esc a y b")
        .shows("1 of 40 met, 0 slain")
        .shows("A mangy biter")
        .lacks("7 health");
    rat()
        .keys("s l Esc a y b")
        .shows("1 slain")
        .shows("7 health");
}

#[test]
fn a_win_has_an_epilogue_and_a_line_to_share_that_begins_the_same_run() {
    let mut scene = won(&Home::default(), 3, &Data::builtin());
    scene.shows("The hill sinks behind you").keys("s");
    let line = scene.simulation.stack.take_copied().unwrap();
    assert!(
        line.starts_with("Amulet: my Fighter got out with it in 3 turns, at step 3"),
        "{line}"
    );
    assert!(
        line.ends_with("wallop amulet --seed 0 --class fighter --step 3"),
        "{line}"
    );
}

#[test]
fn the_line_for_a_run_with_changed_data_says_so_and_names_no_seed() {
    let mut scene = won(&Home::default(), 1, &data_with_brute(1, 1));
    let line = scene.keys("s").simulation.stack.take_copied().unwrap();
    assert!(
        line.contains("with changed data") && !line.contains("seed"),
        "{line}"
    );
}

#[test]
fn a_win_plays_its_best_turn_again() {
    let sketch = Sketch::new(":r@♦Ω")
        .floor(9)
        .monster('r', "rat", Mood::Asleep);
    let mut scene = at_home(&Home::default(), sketch, &Data::builtin());
    let mut rats = |keys| {
        let is_a_rat = |it: &&PlacedItem| matches!(it.item, Item::Glyph { letter: 'r', rect, .. } if rect.width == rect.height);
        scene
            .keys(keys)
            .canvas()
            .items()
            .iter()
            .filter(is_a_rat)
            .count()
    };
    assert_eq!(
        ["F2 s h l l", "> wait:1500", "wait:9000"].map(&mut rats),
        [0, 1, 0]
    );
}
