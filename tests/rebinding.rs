//! What the games say of keys, when the player has chosen others.

use crate::support::driver::Driver;
use amulet_rules::{Data, Sketch};
use stage::palette::KEY;
use stage::{Control as _, ControlTable, Key, Screen, Setup};
use store::settings::Settings;
use ui::Item;

fn amulet(settings: Settings) -> Driver {
    sit(settings, |context| {
        let data = Data::builtin();
        let play = amulet_ui::Play::new(
            amulet_rules::World::new(&data, 23, &data.classes()[1]),
            context,
        );
        vec![Box::new(amulet_ui::title(&data)), Box::new(play)]
    })
}

fn amulet_among_dragons(settings: Settings) -> Driver {
    sit(settings, |context| {
        let data = Data::builtin();
        let world = Sketch::new("D@D").build(&data).unwrap();
        vec![Box::new(amulet_ui::Play::new(world, context))]
    })
}

fn slip(settings: Settings) -> Driver {
    sit(settings, |context| {
        let progress = slip_ui::Progress::open(&context.setup.home);
        slip_ui::LevelMap::campaign(&progress).playing(Some(0), context)
    })
}

fn coven(settings: Settings) -> Driver {
    sit(settings, |context| {
        let mode = coven_rules::Mode::Campaign;
        vec![Box::new(coven_ui::Play::new(1, mode, context))]
    })
}

/// On a level that is won by rolling right.
fn marble(settings: Settings) -> Driver {
    sit(settings, |context| {
        let level = marble_rules::Level::read(b"S_E", "Short").unwrap();
        let courses = marble_ui::Courses::default();
        courses.replace(vec![(String::new(), level.into())]);
        let records = marble_ui::Records::open(&context.setup.home);
        marble_ui::LevelList::new(&courses, 0, &records).playing(context)
    })
}

fn sit(settings: Settings, open: impl FnOnce(&stage::Context) -> Vec<Box<dyn Screen>>) -> Driver {
    let setup = Setup {
        settings,
        ..Setup::default()
    };
    Driver::at_once(setup, open)
}

fn bound(bindings: &[(&str, &str)]) -> Settings {
    let keys = |names: &str| names.split_whitespace().map(str::to_owned).collect();
    let bindings = bindings.iter().map(|it| (it.0.to_owned(), keys(it.1)));
    Settings {
        bindings: bindings.collect(),
        ..Settings::default()
    }
}

/// Each word that is drawn as a key is.
fn keys_on_show(driver: &Driver) -> Vec<String> {
    let canvas = driver.0.stack.draw(driver.0.now());
    let letters = canvas.items().iter().map(|drawn| match drawn.item {
        Item::Glyph {
            letter,
            color,
            bold: true,
            ..
        } if color == KEY => letter,
        _ => ' ',
    });
    let letters: String = letters.collect();
    let badges = driver
        .elements()
        .into_iter()
        .filter_map(|it| Some(it.key?.to_string()));
    letters
        .split_whitespace()
        .map(str::to_owned)
        .chain(badges)
        .collect()
}

/// Gives every control a Cyrillic letter, and goes to each screen by its keys, in which `{name}` is
/// a control. With each are some words that it shows, and the keys that are its own.
fn no_usual_key_is_named(
    controls: ControlTable,
    open: fn(Settings) -> Driver,
    screens: &[(&str, &str, &str)],
) {
    let letters: Vec<(&str, String)> = (controls.all().zip('а'..))
        .map(|(control, letter)| (control.name, letter.to_string()))
        .collect();
    let bindings: Vec<(&str, &str)> = letters.iter().map(|it| (it.0, it.1.as_str())).collect();
    let fill = |text: &str| {
        let put = |text: String, it: &(&str, &str)| text.replace(&format!("{{{}}}", it.0), it.1);
        bindings.iter().fold(text.to_owned(), put)
    };
    let usual = controls
        .all()
        .flat_map(|it| it.preset(&Settings::default()));
    let usual: Vec<String> = usual.map(|key: Key| key.to_string()).collect();

    for (keys, words, own) in screens {
        let mut driver = open(bound(&bindings));
        let text = driver.keys(&fill(keys)).shows(&fill(words)).text();
        let mut stale = keys_on_show(&driver);
        assert!(!stale.is_empty(), "{text}");
        stale.retain(|key| usual.contains(key) && !own.split(' ').any(|it| it == key));
        assert!(stale.is_empty(), "{stale:?} in:\n{text}");
        for run in ["wasd", "w a s d", "hjkl"] {
            assert!(!text.to_lowercase().contains(run), "{text}");
        }
    }
}

#[test]
fn amulet_names_the_bound_keys() {
    let screens = [
        ("", "Move with the arrows, {left}{down}{up}{right}", ""),
        ("{wait} {wait} {wait}", "{explore} Explore", ""),
        ("{help}", "{left}{down}{up}{right}", "z ?"),
        ("{help} End", "Esc {menu}", "z ?"),
        ("{look}", "Tab Next", "Tab"),
        ("{map}", "Esc Back", ""),
        ("{log}", "Log", ""),
    ];
    no_usual_key_is_named(amulet_ui::Control::TABLE, amulet, &screens);

    let death = "{wait} ".repeat(30);
    let screens = [
        (&*death, "{look} Look at the map", "s b"),
        (&format!("{death} {{log}}"), "Log", ""),
    ];
    no_usual_key_is_named(amulet_ui::Control::TABLE, amulet_among_dragons, &screens);
}

#[test]
fn slip_names_the_bound_keys() {
    let screens = [
        ("", "{slip_up}{slip_left}{slip_down}{slip_right} or", ""),
        ("Right Down Left Up {slip_rewind}", "{slip_redo} Redo", ""),
        ("?", "So do {slip_up} {slip_left}", ""),
        ("Esc", "Enter Play", ""),
    ];
    no_usual_key_is_named(slip_ui::Control::TABLE, slip, &screens);
}

#[test]
fn coven_names_the_bound_keys() {
    // Their numbers are drawn as keys are.
    let ghosts = "1 2 3";
    let screens = [
        ("", "{coven_bolt} Bolt", ghosts),
        ("{coven_bolt} {coven_target}", "Esc Cancel", ghosts),
        ("{coven_end_turn}", "End the turn?", ghosts),
        ("?", "So do {coven_up} {coven_left}", ghosts),
    ];
    no_usual_key_is_named(coven_ui::Control::TABLE, coven, &screens);
}

#[test]
fn marble_names_the_bound_keys() {
    let win = "wait:1600 +{marble_right} wait:2000 -{marble_right} wait:3000";
    let screens = [
        ("wait:1600", "the arrows or {marble_up}{marble_left}", ""),
        ("wait:1600 Esc", "{marble_ghost} Hide ghost", ""),
        ("wait:1600 Esc ?", "So do {marble_up} {marble_left}", ""),
        (win, "{marble_watch} Watch", ""),
        (&format!("{win} Esc"), "{marble_watch} Watch your best", ""),
        (
            &format!("{win} Esc {{marble_watch}} wait:50"),
            "Space Pause",
            "",
        ),
    ];
    no_usual_key_is_named(marble_ui::Control::TABLE, marble, &screens);
}

#[test]
fn a_key_that_a_control_has_taken_is_not_named_for_what_it_did() {
    let mut game = slip(bound(&[("slip_hint", "? O F2 Up")]));
    game.keys("").shows("F1 Help  o Settings").lacks("arrows");
    game.keys("F1").says("Left Down Right").lacks("F2");

    let mut game = coven(bound(&[("coven_target", "? F1")]));
    game.keys("").shows("? Next ghost").lacks("Help");

    let mut game = marble(bound(&[("marble_ghost", "L Space")]));
    game.keys("wait:1600 Esc").shows("l Levels");
    game.keys("?").shows("Skip a transition").lacks("Space");

    let mut game = amulet(bound(&[("rest", "Left Right Up Down 4")]));
    game.keys("").shows("Move with hjklyubn or a click");
    game.keys("?")
        .lacks("Arrows")
        .lacks("Diagonals")
        .lacks("number pad");
}

#[test]
fn a_hint_about_a_control_with_no_key_is_not_shown() {
    let hint = "explores until";
    let waits = ". . . . . .";
    amulet(bound(&[])).keys(waits).shows(hint);
    amulet(bound(&[("explore", "")])).keys(waits).lacks(hint);
}

#[test]
fn a_capital_that_is_named_for_steering_steers() {
    let mut game = marble(bound(&[("marble_right", "K")]));
    game.keys("wait:1600").shows("wasK");
    game.keys("wait:0 +K wait:3000").shows("Level finished!");
}
