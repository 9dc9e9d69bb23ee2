//! What each key and click asks for.

use amulet_rules::{
    Action, Aim, Autopilot, Cell, Dir, Mood, Role, Seen, Shape, Slot, Swing, Terrain,
};
use stage::{Context, Control, Controls, Key, Keymap, Knob, MOVES, Press};

use crate::run::Shown;
use crate::screens::Purpose;

/// Something that the player wants. The screens that the play screen opens answer with one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    /// Act, with no question about a peril.
    Insist(Action),
    Aim(Aim),
    /// Strike the nearest monster, or step toward it.
    Engage,
    Examine,
    Explore,
    Rest,
    Travel(Cell),
    /// Take the stairs, or go to them.
    Stairs,
    Pack(Purpose),
    /// Choose a boon at the shrine underfoot.
    Shrine,
    Overview,
    History,
    Help,
    Timeline,
    SwitchView,
    Menu,
    Settings,
    /// Turn the shake off, or back on at this percentage.
    ToggleShake {
        on: u32,
    },
    /// Turn the hints off, or begin them again.
    ToggleHints,
    /// Leave for the title screen, or the program for good.
    SaveAndLeave {
        quit: bool,
    },
    AskToAbandon,
    Abandon,
    /// Watch the last few turns slowly.
    LastTurns,
    NewRun,
    /// Nothing, beyond closing the screen that asked.
    Resume,
}

pub const CONTROLS: Controls = Controls {
    game: "Amulet",
    moves: &MOVES,
    others: BESIDES_MOVING,
};

const BESIDES_MOVING: &[Control] = &[
    Control::new("explore", "o", "Explore until there is something new").on(Knob::Y),
    Control::new("stairs", ">", "Take the stairs, or go to them"),
    Control::new("wait", ". 5", "Wait a turn, and search for traps and doors"),
    Control::new("rest", "R", "Rest until healed"),
    Control::new(
        "fire",
        "f",
        "Fire your bow: Tab picks a target, Enter shoots",
    )
    .on(Knob::LT),
    Control::new(
        "engage",
        "Tab",
        "Strike the nearest monster, or step toward it",
    )
    .on(Knob::X),
    Control::new("throw", "t", "Throw a potion, or anything else"),
    Control::new("shove", "s", "Shove: then a direction, or Enter")
        .on(Knob::RT)
        .or_with_wasd("r"),
    Control::new("cast", "z", "Use your class's skill")
        .on(Knob::RB)
        .or_with_wasd("v"),
    Control::new("pack", "i", "Open the pack; an item's letter uses it").on(Knob::LB),
    Control::new("get", "g ,", "Get or buy what is underfoot"),
    Control::new("drop", "d", "Drop something").or_with_wasd("p"),
    Control::new("look", "x", "Examine, and see the odds of a fight"),
    Control::new("map", "M", "Show the whole floor"),
    Control::new("log", "m", "Read the log"),
    Control::new("switch_view", "F2", "Switch between tiles and glyphs"),
    Control::new("timeline", "F12", "See the last turn again, on a timeline"),
    Control::new("settings", "O", "Settings and keys"),
    Control::new("help", "? F1", "Help"),
    Control::new("menu", "", "The menu, besides Esc"),
];

pub fn keymap(context: &Context) -> Keymap {
    Keymap::new(CONTROLS, &context.setup.settings)
}

impl Command {
    pub fn of_key(press: Press, context: &Context) -> Option<Command> {
        let keymap = keymap(context);
        if let Some(dir) = keymap
            .direction(press)
            .and_then(|(x, y)| Dir::from_offset(Cell::new(x, y)))
        {
            return Some(Command::Act(Action::Step(dir)));
        }
        Some(
            match if press.key == Key::Esc {
                "menu"
            } else {
                keymap.control(press.key)?
            } {
                "explore" => Command::Explore,
                "stairs" => Command::Stairs,
                "wait" => Command::Act(Action::Wait),
                "rest" => Command::Rest,
                "fire" => Command::Aim(Aim::Fire),
                "throw" => Command::Pack(Purpose::Throw),
                "engage" => Command::Engage,
                "shove" => Command::Aim(Aim::Shove),
                "cast" => Command::Aim(Aim::Cast),
                "pack" => Command::Pack(Purpose::Use),
                "get" => Command::Act(Action::Get),
                "drop" => Command::Pack(Purpose::Drop),
                "look" => Command::Examine,
                "map" => Command::Overview,
                "log" => Command::History,
                "switch_view" => Command::SwitchView,
                "timeline" => Command::Timeline,
                "settings" => Command::Settings,
                "help" => Command::Help,
                "menu" => Command::Menu,
                _ => return None,
            },
        )
    }

    /// Whether it is something that a player does many times running.
    pub fn is_routine(self) -> bool {
        matches!(
            self,
            Command::Act(Action::Step(_) | Action::Wait) | Command::Engage
        )
    }

    /// What a click on a cell does, and how to say so.
    pub fn of_click(shown: &Shown, cell: Cell) -> (Command, &'static str) {
        let (seen, here) = (&shown.seen, shown.seen.player().cell);
        let step = Dir::from_offset(cell - here).map(|dir| Command::Act(Action::Step(dir)));
        if cell == here {
            return match seen.pile(here) {
                _ if seen.exit() == Some(here) => (Command::Stairs, "go on"),
                _ if seen.shrine() == Some(here) => (Command::Shrine, "choose a boon"),
                _ if seen.ware(here).is_some() => (Command::Act(Action::Buy), "buy"),
                [] => (Command::Act(Action::Wait), "wait"),
                _ => (Command::Act(Action::Get), "pick up"),
            };
        }
        if seen.monster_at(cell).is_none() {
            return (step.unwrap_or(Command::Travel(cell)), "go there");
        }
        let reaches = |aim: Aim| {
            let preview = aim
                .preview(seen, &shown.data, cell)
                .ok()
                .filter(|preview| preview.problem.is_none());
            preview.is_some_and(|preview| {
                preview.victims.iter().any(|victim| victim.who.cell == cell)
                    && !preview.catches_player
                    && preview
                        .lands
                        .is_none_or(|at| amulet_rules::Peril::at(seen, &shown.data, at).is_none())
            })
        };
        let step = step.or(blow_at(shown, cell).map(Command::Act));
        match step {
            Some(blow) => (blow, "strike"),
            None if reaches(Aim::Cast) => (Command::Act(Action::Cast(cell)), "use your skill"),
            None if reaches(Aim::Fire) => (Command::Act(Action::Fire(cell)), "shoot"),
            None => (
                Autopilot::approach(seen, cell).map_or(Command::Travel(cell), Command::Act),
                "step toward it",
            ),
        }
    }

    /// The obvious thing to do with what is in a slot.
    pub fn to_use(shown: &Shown, slot: Slot) -> Command {
        match shown
            .seen
            .hero()
            .pack
            .get(slot)
            .and_then(|stack| shown.data.item(&stack.item))
        {
            Some(kind) if kind.needs_target() => Command::Aim(Aim::Use(slot)),
            Some(kind) if kind.role == Role::Ammo && kind.thrown.is_some() => {
                Command::Aim(Aim::Throw(slot))
            }
            Some(kind) if kind.role == Role::Ammo => Command::Aim(Aim::Fire),
            // No one who knows that a potion bursts wants it to do so in their hand.
            Some(kind) if matches!(&kind.role, Role::Potion(it) if it.shape == Shape::Own && it.radius > 0) => {
                Command::Aim(Aim::Throw(slot))
            }
            _ => Command::Act(Action::Use(slot)),
        }
    }
}

/// The control that does what a click on the player would.
pub fn underfoot(shown: &Shown) -> &'static str {
    match Command::of_click(shown, shown.seen.player().cell).0 {
        Command::Stairs => "stairs",
        Command::Act(Action::Wait) => "wait",
        _ => "get",
    }
}

/// The step that would strike whoever is on a cell.
fn blow_at(shown: &Shown, cell: Cell) -> Option<Action> {
    let dir = shown.seen.player().cell.dir_to(cell)?;
    let swing = Swing::of_player(&shown.seen, &shown.data, dir)?;
    swing.cells.contains(&cell).then_some(Action::Step(dir))
}

/// A blow at the nearest monster, hunters first, or else a step toward it. It never leaves the
/// player on a marked cell. The error is a sentence for the log.
pub fn engage(shown: &Shown) -> Result<Action, &'static str> {
    let (seen, here) = (&shown.seen, shown.seen.player().cell);
    let mut monsters = seen.monsters_by_distance();
    if monsters.is_empty() {
        return Err("There is no monster in sight.");
    }
    monsters.sort_by_key(|it| (it.mood != Mood::Hunting, it.cell.distance(here), it.health));
    let first = |way: &dyn Fn(Cell) -> Option<Action>| monsters.iter().find_map(|it| way(it.cell));
    let action = first(&|cell| blow_at(shown, cell))
        .or_else(|| first(&|cell| Autopilot::approach(seen, cell)))
        .ok_or("You know no safe way to it.")?;

    let ends_on = match action {
        Action::Step(dir) => match Swing::of_player(seen, &shown.data, dir) {
            Some(swing) => swing.advance.unwrap_or(here),
            None => here.step(dir),
        },
        _ => here,
    };
    if seen.is_marked(ends_on) {
        return Err("Not with a heavy attack about to land. Choose your step.");
    }
    Ok(action)
}

/// Whether the player is on the way down, or is floating over one.
pub fn can_descend(seen: &Seen) -> bool {
    let ground = seen.terrain(seen.player().cell);
    ground.is_some_and(|ground| ground.is_exit() || ground == Terrain::Chasm)
}

/// The keys that do something right now.
pub fn keys<'a>(shown: &'a Shown, keymap: &Keymap) -> Vec<(Key, &'a str)> {
    let (seen, hero) = (&shown.seen, shown.seen.hero());
    let here = seen.player().cell;
    let stairs = if can_descend(seen) {
        "descend"
    } else {
        "stairs"
    };
    let skill = (shown.data.class(&seen.player().kind)).map_or("skill", |it| &it.skill.name);
    let get = match seen.ware(here) {
        _ if seen.shrine() == Some(here) => "boon",
        Some(_) => "buy",
        None => "get",
    };
    let all = [
        ("engage", "fight", !seen.monsters().is_empty()),
        ("explore", "explore", true),
        ("rest", "rest", seen.monsters().is_empty()),
        ("wait", "wait", true),
        (
            "stairs",
            if seen.floor() == amulet_rules::FLOORS {
                "portal"
            } else {
                stairs
            },
            seen.exit().is_some() || can_descend(seen),
        ),
        ("shove", "shove", true),
        ("cast", skill, true),
        ("fire", "fire", hero.gear.bow.is_some()),
        ("throw", "throw", true),
        ("pack", "pack", true),
        (
            "get",
            get,
            !seen.pile(here).is_empty() || seen.shrine() == Some(here),
        ),
        (
            "drop",
            "drop",
            hero.pack.iter().count() == amulet_rules::Pack::SLOTS,
        ),
        ("look", "look", true),
        ("map", "map", true),
        ("log", "log", true),
        ("help", "help", true),
    ];
    let working = all.into_iter().filter(|(.., works)| *works);
    working
        .filter_map(|(name, label, _)| Some((keymap.key(name)?, label)))
        .chain([(Key::Esc, "menu")])
        .collect()
}
