//! Each of the program's screens, and how to reach it.

use amulet_rules::{Data, Mood, Sketch};
use arcade::{GAMES, Program, Screens};
use coven_rules::{Attack, Battle, Dir, Kind, Mode, World};
use stage::{Context, Setup, Simulation, Stack, Viewport};
use store::Home;
use store::settings::Settings;
use wallop::Time;

use crate::amulet::scene::data_with_brute;
use crate::support::driver::Driver;

/// What a screen is shown on.
#[derive(Clone, Copy)]
pub struct Display {
    pub viewport: Viewport,
    pub text_size: u32,
    pub is_touch: bool,
}

impl Display {
    pub fn window(width: u32, height: u32) -> Display {
        Display {
            viewport: Viewport::window(width, height, 1.0),
            text_size: 100,
            is_touch: false,
        }
    }

    pub fn phone(width: u32, height: u32) -> Display {
        Display {
            is_touch: true,
            ..Display::window(width, height)
        }
    }
}

#[derive(Clone, Copy)]
pub enum Start {
    /// The program's arguments.
    Command(&'static str),
    Scene(fn(&Context) -> Screens),
}

pub struct Route {
    pub name: &'static str,
    pub start: Start,
    pub keys: &'static str,
    pub is_play: bool,
}

const fn menu(name: &'static str, start: Start, keys: &'static str) -> Route {
    Route {
        name,
        start,
        keys,
        is_play: false,
    }
}

const fn play(name: &'static str, start: Start, keys: &'static str) -> Route {
    Route {
        is_play: true,
        ..menu(name, start, keys)
    }
}

pub const ROGUE: Start = Start::Command("amulet --seed 23 --class rogue");
pub const COVEN: Start = Start::Command("coven --seed 7");
pub const SLIP: Start = Start::Command("slip");
pub const MARBLE: Start = Start::Command("marble");
const LAUNCHER: Start = Start::Command("");
const AMULET: Start = Start::Command("amulet");
const LAB: Start = Start::Command("lab");

fn amulet(sketch: Sketch, data: &Data, context: &Context) -> Screens {
    let play = amulet_ui::Play::new(sketch.build(data).unwrap(), context);
    vec![Box::new(amulet_ui::title(data)), Box::new(play)]
}

const DOOMED: Start = Start::Scene(|context| {
    let sketch = Sketch::new("#####\n#@Z.#\n#####").monster('Z', "brute", Mood::Hunting);
    amulet(sketch, &data_with_brute(99, 50), context)
});

const LADEN: Start = Start::Scene(|context| {
    let sketch = Sketch::new("#######\n#@!?).#\n#######").item('!', "potion_fire", 12);
    let sketch = sketch
        .item('?', "scroll_teleport", 1)
        .item(')', "hammer", 1);
    amulet(sketch, &Data::builtin(), context)
});

/// An archer is four cells to the right of the hero, and a rat one to the right and three down.
pub const AMBUSH: Start = Start::Scene(|context| {
    let sketch = Sketch::new("@...a\n.....\n.....\n.r...").class("rogue");
    amulet(sketch, &Data::builtin(), context)
});

/// A vault to the left, both stairs, and to the right the lair.
const GATES: Start = Start::Scene(|context| {
    let sketch = Sketch::new("A.G≡@≣.W..\n####>#####\n####▼#####").item('A', "anchor", 1);
    let sketch =
        sketch
            .monster('G', "goblin", Mood::Dormant)
            .monster('W', "warlord", Mood::Dormant);
    amulet(sketch, &Data::builtin(), context)
});

const WARLORD: Start = Start::Scene(|context| {
    let sketch = Sketch::new(".......\n.@..W..\n.......").floor(3);
    amulet(sketch, &Data::builtin(), context)
});

const CHEST: Start = Start::Scene(|context| amulet(Sketch::new("@■"), &Data::builtin(), context));

const HOMEWARD: Start = Start::Scene(|context| {
    let boons = [
        "bull",
        "bonebreaker",
        "landslide",
        "bulldoze",
        "anchor",
        "poppy",
    ];
    let sketch = Sketch::new("r@♦Ω\n....").floor(9).boons(&boons);
    amulet(sketch, &Data::builtin(), context)
});

fn coven(battle: Battle, mode: Mode, context: &Context) -> Screens {
    vec![Box::new(coven_ui::Play::in_world(
        World::in_battle(1, mode, battle),
        context,
    ))]
}

/// A push destroys the only ghost.
fn last_ghost() -> Battle {
    let mut battle = Battle::sketch("Pr#").with_attack(Kind::Red, Attack::Spit(Dir::West));
    battle.units[1].health = 1;
    battle
}

pub const ROUTES: &[Route] = &[
    menu("launcher", LAUNCHER, ""),
    menu("settings: feel", LAUNCHER, "o"),
    menu("settings: sound", LAUNCHER, "o PageDown"),
    menu("settings: screen", LAUNCHER, "o PageDown PageDown"),
    menu("settings: keys", AMULET, "o End"),
    menu("actions", ROGUE, "F10"),
    menu("amulet: title", AMULET, ""),
    menu("amulet: title with saves", ROGUE, ". Esc t n a . Esc t"),
    menu("amulet: saves", ROGUE, ". Esc t n a . Esc t l"),
    menu("amulet: seed", AMULET, "# x Enter"),
    menu("amulet: classes", AMULET, "Enter"),
    menu(
        "amulet: class offer",
        Start::Command("amulet --seed 23"),
        "",
    ),
    menu("amulet: shrine", ROGUE, "o"),
    play("amulet: play", ROGUE, "Esc i o a o o o"),
    menu("amulet: hint", ROGUE, "o a o o o"),
    menu("amulet: examining", ROGUE, "o a o o o x"),
    menu("amulet: aiming", ROGUE, "o a o o o f"),
    menu("amulet: pack", LADEN, "l l l i Left"),
    menu("amulet: map", ROGUE, "o a o o o M"),
    menu("amulet: log", ROGUE, "o a o o o m"),
    menu("amulet: timeline", ROGUE, "o a o o o F12"),
    menu("amulet: help", ROGUE, "?"),
    menu("amulet: pause", ROGUE, "Esc"),
    menu("amulet: abandon", ROGUE, "Esc a"),
    menu("amulet: ending", DOOMED, ". wait:3000"),
    menu("amulet: vault", GATES, "h"),
    menu("amulet: lair", GATES, "l"),
    menu("amulet: way down", GATES, ">"),
    play("amulet: boss", WARLORD, "Esc i ."),
    menu("amulet: relics", CHEST, "l"),
    menu("amulet: victory", HOMEWARD, "s h l l > wait:6000"),
    menu("amulet: bestiary", WARLORD, ". Esc t b"),
    menu("amulet: history", DOOMED, ". wait:3000 Esc h"),
    menu("amulet: replay", DOOMED, ". wait:3000 Esc h Enter"),
    menu("coven: title", Start::Command("coven"), ""),
    play("coven: play", COVEN, "F8 Right"),
    play("coven: recap", COVEN, "e e"),
    menu("coven: question", COVEN, "e"),
    menu("coven: help", COVEN, "?"),
    menu("coven: pause", COVEN, "Esc"),
    menu("coven: replay", COVEN, "e e Esc a y h Enter Space"),
    menu(
        "coven: upgrades",
        Start::Scene(|it| coven(last_ghost(), Mode::Campaign, it)),
        "2 f Enter wait:4000",
    ),
    menu(
        "coven: roads",
        Start::Scene(|it| coven(last_ghost(), Mode::Campaign, it)),
        "2 f Enter wait:4000 a",
    ),
    play("coven: lesson", Start::Command("coven"), "n"),
    menu("coven: after a lesson", Start::Command("coven"), "n e e"),
    menu("coven: covens", Start::Command("coven"), "n Esc k Esc t n"),
    menu(
        "coven: ending",
        Start::Scene(|it| coven(last_ghost(), Mode::Skirmish, it)),
        "2 f Enter wait:4000",
    ),
    menu("slip: title", SLIP, ""),
    menu("slip: map", SLIP, "l Right Down"),
    play("slip: play", SLIP, "l PageDown Enter h"),
    menu("slip: won", SLIP, "Enter Right Down"),
    menu("slip: help", SLIP, "?"),
    menu("slip: pause", SLIP, "Enter press:Menu"),
    menu("slip: editor", SLIP, "e Space"),
    menu("slip: editor's menu", SLIP, "e m"),
    menu("slip: level's title", SLIP, "e m t"),
    menu("slip: sets", SLIP, "e Space Esc k e"),
    menu("marble: title", MARBLE, ""),
    menu("marble: levels", MARBLE, "l Down"),
    play("marble: play", MARBLE, "Enter wait:2000"),
    play(
        "marble: a lesson",
        Start::Command("marble --level 21"),
        "wait:2000",
    ),
    menu("marble: paused", MARBLE, "Enter wait:2000 Esc"),
    menu(
        "marble: result",
        MARBLE,
        "Enter wait:0 +Right wait:6000 -Right",
    ),
    menu(
        "marble: replay",
        MARBLE,
        "Enter wait:0 +Right wait:6000 -Right v",
    ),
    menu("marble: help", MARBLE, "?"),
    menu("lab", LAB, "Down Down"),
    menu("lab: tuning", LAB, "Down Down Tab Right"),
    menu("lab: a turn's settings", LAB, "]"),
    menu("lab: tools", LAB, "m"),
    menu("lab: effects", LAB, "a"),
    menu("lab: colour", LAB, "] Down e"),
    menu("lab: value", LAB, "Tab e"),
    menu("lab: reset", LAB, "d"),
    menu("lab: warning", LAB, "!"),
    menu("lab: storm", LAB, "! y wait:100"),
];

pub fn open(start: Start, display: Display) -> Driver {
    let arguments = match start {
        Start::Command(arguments) => arguments,
        Start::Scene(_) => "",
    };
    let program = Program::parse(
        GAMES,
        ["wallop"].into_iter().chain(arguments.split_whitespace()),
    )
    .unwrap();
    let settings = Settings {
        text_size: display.text_size,
        ..Settings::default()
    };
    let setup: Setup = program.setup(Home::default(), settings, 0).unwrap();
    let mut stack = Stack::new(setup, display.viewport);
    if display.is_touch {
        stack.assume_touch(true);
    }
    stack.open(Time::ZERO, |context| match start {
        Start::Command(_) => program.screens(context).unwrap(),
        Start::Scene(scene) => scene(context),
    });
    Driver(Simulation::new(stack))
}

impl Route {
    pub fn follow(&self, display: Display) -> Driver {
        let mut driver = open(self.start, display);
        // A screen of text lists all that the menu has.
        let keys = match display.viewport.is_text() {
            true => self.keys.replace("press:Menu", ""),
            false => self.keys.to_owned(),
        };
        driver.keys(&keys);
        driver
    }
}
