//! Every game with a gamepad, and those that take a finger.

use crate::support::driver::Driver;
use amulet_rules::Data;
use slip_rules::{Chapter, Level};
use stage::{Cells, PadButton, PadEvent, Setup, Touch, Viewport};
use ui::Emphasis;
use wallop::Point;

impl Driver {
    fn pad(&mut self, event: PadEvent) -> &mut Driver {
        self.0.stack.pad(event, self.0.now());
        self
    }

    fn press(&mut self, pad_buttons: &[PadButton]) -> &mut Driver {
        for pad_button in pad_buttons {
            self.pad(PadEvent::Down(*pad_button))
                .pad(PadEvent::Up(*pad_button))
                .keys("");
        }
        self
    }

    fn lean(&mut self, x: f32, y: f32) -> &mut Driver {
        self.pad(PadEvent::Stick(Point::new(x, y)))
    }

    /// Goes down the list of actions to the one with these words, and does it.
    fn choose(&mut self, words: &str) -> &mut Driver {
        self.press(&[PadButton::Start]).shows("Actions");
        for _ in 0..30 {
            let text = self.text();
            let mut chosen = text
                .lines()
                .filter_map(|line| line.split('│').find(|it| it.contains('›')));
            if chosen.any(|row| row.contains(words)) {
                return self.press(&[PadButton::A]);
            }
            self.press(&[PadButton::Toward(0, 1)]);
        }
        panic!("no `{words}` in:\n{}", self.text());
    }

    fn touch(&mut self, points: &[(i32, i32)]) -> &mut Driver {
        let moves = points[1..].iter().map(|to| Touch::Moved((*to).into()));
        for touch in [Touch::Down(points[0].into())]
            .into_iter()
            .chain(moves)
            .chain([Touch::Lifted])
        {
            self.0.stack.touch(touch, self.0.now());
        }
        self.keys("")
    }
}

fn amulet() -> Driver {
    let data = Data::builtin();
    Driver::new(Setup::default(), |context| {
        vec![Box::new(amulet_ui::Play::new(
            amulet_rules::World::new(&data, 23, &data.classes()[1]),
            context,
        ))]
    })
}

fn slip() -> Driver {
    let levels = vec![Level::read("@.$\n...\n.X.").unwrap()];
    Driver::new(Setup::default(), |context| {
        let (name, progress) = (
            "Test".to_owned(),
            slip_ui::Progress::open(&context.setup.home),
        );
        slip_ui::LevelMap::of(vec![Chapter { name, levels }], &progress).playing(None, context)
    })
}

fn coven() -> Driver {
    Driver::new(Setup::default(), |context| {
        vec![Box::new(coven_ui::Play::new(
            4,
            coven_rules::Mode::Skirmish,
            context,
        ))]
    })
}

fn coven_on(map: &str) -> Driver {
    let world = coven_rules::World::in_battle(
        1,
        coven_rules::Mode::Skirmish,
        coven_rules::Battle::sketch(map),
    );
    Driver::new(Setup::default(), |context| {
        vec![Box::new(coven_ui::Play::in_world(world, context))]
    })
}

fn marble() -> Driver {
    Driver::at_once(Setup::default(), |context| {
        let records = marble_ui::Records::open(&context.setup.home);
        marble_ui::LevelList::new(&marble_ui::Courses::default(), 0, &records).playing(context)
    })
}

#[test]
fn in_amulet_the_stick_steps_eight_ways_a_waits_and_the_list_has_the_rest() {
    let mut driver = amulet();
    driver
        .press(&[PadButton::Toward(0, 1)])
        .shows("Gamepad: A confirms");
    driver
        .lean(0.3, -0.2)
        .lean(0.6, -0.6)
        .lean(0.7, -0.7)
        .lean(0.0, 0.0)
        .keys("");
    driver.press(&[PadButton::A]).choose("Map");
    assert_eq!(driver.text(), amulet().keys("j u . M").text());
    assert!(driver.is_at_rest());
}

#[test]
fn a_held_direction_repeats_until_the_pad_is_unplugged() {
    let mut driver = amulet();
    driver
        .pad(PadEvent::Down(PadButton::A))
        .keys("wait:500")
        .pad(PadEvent::Gone)
        .keys("wait:2000 ?");
    assert_eq!(
        driver.keys("Esc").text(),
        amulet().keys(". . . ? Esc").text()
    );
    assert!(driver.is_at_rest());
}

#[test]
fn in_slip_a_slanting_stick_slides_the_nearer_way_and_x_rewinds() {
    let mut driver = slip();
    driver
        .lean(0.7, 0.5)
        .lean(0.0, 0.0)
        .keys("")
        .shows("1 move");
    driver
        .press(&[PadButton::X])
        .shows("0 moves")
        .choose("Redo");
    assert_eq!(driver.text(), slip().keys("Right").text());
}

#[test]
fn in_coven_the_pad_moves_a_wizard_and_ends_the_turn() {
    let mut driver = coven();
    driver
        .press(&[
            PadButton::RB,
            PadButton::Toward(1, 0),
            PadButton::A,
            PadButton::Y,
            PadButton::Toward(0, 1),
            PadButton::A,
        ])
        .shows("Turn 2");
    assert_eq!(driver.text(), coven().keys("Tab Right Enter e e").text());
}

#[test]
fn in_coven_the_pad_reaches_a_fourth_spell() {
    let mut battle = coven_rules::Battle::sketch("P.w..");
    battle.upgrades = [coven_rules::Upgrade::Learn(coven_rules::Spell::Swap)].into();
    let begun = || {
        let world = coven_rules::World::in_battle(1, coven_rules::Mode::Skirmish, battle.clone());
        Driver::new(Setup::default(), |context| {
            vec![Box::new(coven_ui::Play::in_world(world, context))]
        })
    };
    let mut driver = begun();
    driver.press(&[PadButton::LT, PadButton::LT, PadButton::A]);
    assert_eq!(driver.text(), begun().keys("4 Enter").text());
    assert_ne!(driver.text(), begun().keys("3 Enter").text());
}

#[test]
fn in_marble_the_stick_steers_in_proportion_and_start_pauses() {
    let leaning = |lean| marble().lean(lean, 0.0).keys("wait:6000").text();
    assert_eq!(
        leaning(1.0),
        marble().keys("wait:0 +Right wait:6000").text()
    );
    assert!(leaning(1.0).contains("1.52") && leaning(0.575).contains("Level finished!"));
    assert!(!leaning(0.575).contains("1.52") && !leaning(0.1).contains("Level finished!"));
    assert!(
        marble()
            .keys("wait:2000")
            .press(&[PadButton::Start])
            .shows("Resume")
            .is_at_rest()
    );
}

#[test]
fn in_slip_each_swipe_is_a_move_and_a_tap_is_none() {
    let mut driver = slip();
    driver.touch(&[(300, 300), (305, 302)]).shows("0 moves");
    driver
        .touch(&[(300, 300), (400, 310), (500, 320)])
        .touch(&[(200, 100), (200, 300)]);
    assert_eq!(driver.text(), slip().keys("Right Down").text());
}

#[test]
fn in_coven_a_first_tap_only_shows_and_a_swipe_does_nothing() {
    let (mut driver, cell) = (coven_on("B.... ....w"), (520, 260));
    driver.touch(&[cell]).touch(&[cell, (700, 260)]);
    driver
        .touch(&[cell])
        .lacks("Undo")
        .touch(&[cell])
        .shows("Undo");
}

#[test]
fn keys_are_shown_as_buttons_for_as_long_as_the_pad_is_in_hand() {
    let drawn = |driver: &mut Driver| {
        driver.0.stack.resize(Viewport::text(128, 36));
        Cells::of(&driver.0.stack.draw(driver.0.now())).text()
    };
    assert!(drawn(slip().press(&[PadButton::X, PadButton::X])).contains("(X) Rewind  (Y) Restart"));
    assert!(drawn(slip().press(&[PadButton::X]).keys("z")).contains("z Rewind  r Restart"));
}

#[test]
fn in_the_smallest_terminal_the_chances_of_neighbours_do_not_run_together() {
    let mut driver = coven_on("....www...... ............. .....B.......");
    driver.keys("Up");
    driver.0.stack.resize(Viewport::text(80, 24));
    let text = Cells::of(&driver.0.stack.draw(driver.0.now())).text();
    assert!(text.contains("94%hit94%"), "{text}");
}

#[test]
fn a_capital_o_opens_the_settings_in_every_game() {
    for mut driver in [amulet(), slip(), coven(), marble()] {
        driver.lacks("Flashes").keys("O").shows("Flashes");
    }
}

#[test]
fn without_colour_a_range_is_faint_and_what_a_spell_covers_is_strong() {
    let strong_and_faint = |keys| {
        let mut driver = coven();
        driver.keys(keys).0.stack.resize(Viewport::text(80, 24));
        let cells = Cells::of(&driver.0.stack.draw(driver.0.now()));
        let board = || cells.rows()[2..21].iter().flat_map(|row| &row[..48]);
        [Emphasis::Strong, Emphasis::Faint]
            .map(|kind| board().filter(|it| it.emphasis == kind).count() / 6)
    };
    // Counted in cells of the board. Only the chosen wizard's own is strong.
    let [strong, faint] = strong_and_faint("");
    assert!(strong == 1 && faint > 5, "{strong}, {faint}");
    let [strong, faint] = strong_and_faint("e e F7 2");
    assert!(strong >= 4 && faint > 5, "{strong}, {faint}");
}
