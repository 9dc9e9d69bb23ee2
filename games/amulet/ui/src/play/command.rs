//! What each key and click asks for.

use amulet_rules::{Action, Aim, Autopilot, Cell, Dir, Role, Seen, Slot, Trap};
use stage::{Key, Press};

use crate::run::Shown;
use crate::screens::Purpose;

/// Something that the player wants. The screens that the play screen opens answer with one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    /// Act, with no question about a trap.
    Insist(Action),
    Aim(Aim),
    Examine,
    Explore,
    Rest,
    Travel(Cell),
    /// Take the stairs, or go to them.
    Stairs,
    Pack(Purpose),
    Overview,
    History,
    Help,
    Timeline,
    SwitchView,
    Menu,
    /// Ask before leaving the run: for the title screen, or for good.
    AskToLeave {
        quit: bool,
    },
    Leave {
        quit: bool,
    },
    NewRun,
    /// Nothing, beyond closing the screen that asked.
    Resume,
}

pub fn direction(press: Press) -> Option<Dir> {
    press
        .direction()
        .and_then(|(x, y)| Dir::from_offset(Cell::new(x, y)))
}

impl Command {
    pub fn of_key(press: Press) -> Option<Command> {
        if let Some(dir) = direction(press) {
            return Some(Command::Act(Action::Step(dir)));
        }
        Some(match press.key {
            Key::Char('.' | '5') => Command::Act(Action::Wait),
            Key::Char('g' | ',') => Command::Act(Action::Get),
            Key::Char('f') => Command::Aim(Aim::Fire),
            Key::Char('z') => Command::Aim(Aim::Cast),
            Key::Char('i') => Command::Pack(Purpose::Use),
            Key::Char('d') => Command::Pack(Purpose::Drop),
            Key::Char('t') => Command::Pack(Purpose::Throw),
            Key::Char('x') => Command::Examine,
            Key::Char('o') => Command::Explore,
            Key::Char('R') => Command::Rest,
            Key::Char('>') => Command::Stairs,
            Key::Char('M') => Command::Overview,
            Key::Char('m') => Command::History,
            Key::Char('?') | Key::F(1) => Command::Help,
            Key::F(2) => Command::SwitchView,
            Key::F(12) => Command::Timeline,
            Key::Esc => Command::Menu,
            _ => return None,
        })
    }

    /// What a click on a cell does, and how to say so.
    pub fn of_click(shown: &Shown, cell: Cell) -> (Command, &'static str) {
        let (seen, here) = (&shown.seen, shown.seen.player().cell);
        let step = Dir::from_offset(cell - here).map(|dir| Command::Act(Action::Step(dir)));
        if cell == here {
            return match seen.pile(here) {
                _ if seen.exit() == Some(here) => (Command::Stairs, "go on"),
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
                preview
                    .victims
                    .iter()
                    .any(|(victim, _)| victim.cell == cell)
            })
        };
        match step {
            Some(blow) => (blow, "strike"),
            None if reaches(Aim::Cast) => (Command::Act(Action::Cast(cell)), "cast"),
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
            _ => Command::Act(Action::Use(slot)),
        }
    }
}

/// The known trap that an action would step on.
pub fn trap_ahead(seen: &Seen, action: Action) -> Option<Trap> {
    let Action::Step(dir) = action else {
        return None;
    };
    let cell = seen.player().cell.step(dir);
    seen.trap(cell).filter(|_| seen.monster_at(cell).is_none())
}

/// The keys that do something right now.
pub fn keys(shown: &Shown) -> Vec<(Key, &'static str)> {
    let (seen, hero) = (&shown.seen, shown.seen.hero());
    let here = seen.player().cell;
    let stairs = if seen.exit() == Some(here) {
        "descend"
    } else {
        "stairs"
    };
    let all = [
        ('o', "explore", true),
        ('R', "rest", true),
        ('.', "wait", true),
        (
            '>',
            if seen.floor() == amulet_rules::FLOORS {
                "portal"
            } else {
                stairs
            },
            seen.exit().is_some(),
        ),
        ('f', "fire", hero.gear.bow.is_some()),
        ('z', "cast", hero.stats.spell.is_some()),
        (
            't',
            "throw",
            hero.pack.iter().any(|(_, stack)| {
                shown
                    .data
                    .item(&stack.item)
                    .is_some_and(|kind| kind.thrown.is_some())
            }),
        ),
        ('i', "pack", true),
        ('g', "get", !seen.pile(here).is_empty()),
        ('d', "drop", true),
        ('x', "look", true),
        ('M', "map", true),
        ('m', "log", true),
        ('?', "help", true),
    ];
    let working = all.into_iter().filter(|(.., works)| *works);
    working
        .map(|(key, label, _)| (Key::Char(key), label))
        .chain([(Key::Esc, "menu")])
        .collect()
}
