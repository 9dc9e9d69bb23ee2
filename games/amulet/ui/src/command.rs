//! What each key and click asks for.

use amulet_rules::{
    Action, Aim, Autopilot, Cell, Dir, Effect, Family, Mood, Peril, Role, Seen, Shape, Slot, Swing,
    Terrain,
};
use runs::Leave;
use stage::{Context, Key, Press};

use crate::view::View;
use crate::{Control, describe};

/// Something that the player wants. The screens that the play screen opens answer with one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    /// Act, with no question about a peril.
    Insist(Action),
    Aim(Aim),
    /// Strike the nearest monster, or step toward it.
    Engage,
    /// From this cell, or else from what is pointed at or is nearest.
    Examine(Option<Cell>),
    /// Use what is on a tile of the action bar.
    Quick(usize),
    Zoom(i32),
    Explore,
    Rest,
    Travel(Cell),
    /// Take the stairs, or go to them.
    Stairs,
    /// Go to these stairs, and take them.
    DescendAt(Cell),
    Pack(Purpose),
    /// Choose a gift from the shrine or the chest underfoot.
    Shrine,
    /// Choose between the floor's two stairs.
    WayDown,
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
    DismissHint,
    Leave(Leave),
    /// Watch the last few turns slowly.
    LastTurns,
    BestTurn,
    NewRun,
    /// Nothing, beyond closing the screen that asked.
    Resume,
}

/// What an item is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Use,
    Drop,
    Throw,
}

impl Command {
    pub fn of_key(press: Press, context: &Context) -> Option<Command> {
        let keymap = context.keymap::<Control>();
        if let Some(dir) = keymap
            .direction(press)
            .and_then(|(x, y)| Dir::from_offset(Cell::new(x, y)))
        {
            return Some(Command::Act(Action::Step(dir)));
        }
        if press.key == Key::Esc {
            return Some(Command::Menu);
        }
        keymap.control(press.key).map(Command::of_control)
    }

    pub fn of_control(control: Control) -> Command {
        match control {
            Control::Explore => Command::Explore,
            Control::Stairs => Command::Stairs,
            Control::Wait => Command::Act(Action::Wait),
            Control::Rest => Command::Rest,
            Control::Fire => Command::Aim(Aim::Fire),
            Control::Throw => Command::Pack(Purpose::Throw),
            Control::Engage => Command::Engage,
            Control::Shove => Command::Aim(Aim::Shove),
            Control::Cast => Command::Aim(Aim::Cast),
            Control::Pack => Command::Pack(Purpose::Use),
            Control::Get => Command::Act(Action::Get),
            Control::Drop => Command::Pack(Purpose::Drop),
            Control::Look => Command::Examine(None),
            Control::ZoomIn => Command::Zoom(1),
            Control::ZoomOut => Command::Zoom(-1),
            Control::Quick1 => Command::Quick(0),
            Control::Quick2 => Command::Quick(1),
            Control::Quick3 => Command::Quick(2),
            Control::Map => Command::Overview,
            Control::Log => Command::History,
            Control::SwitchView => Command::SwitchView,
            Control::Timeline => Command::Timeline,
            Control::Settings => Command::Settings,
            Control::Help => Command::Help,
            Control::Menu => Command::Menu,
        }
    }

    /// Whether it is something that a player does many times running.
    pub fn is_routine(self) -> bool {
        matches!(
            self,
            Command::Act(Action::Step(_) | Action::Wait) | Command::Engage
        )
    }

    /// What a click on a cell does, and how to say so.
    pub fn of_click(view: &View, cell: Cell) -> (Command, &'static str) {
        let (seen, here) = (&view.seen, view.seen.player().cell);
        let step = Dir::from_offset(cell - here).map(|dir| Command::Act(Action::Step(dir)));
        if cell == here {
            return match seen.pile(here) {
                _ if is_on_stairs(seen) => (Command::Stairs, "go on"),
                _ if seen.has_an_offer(here) => (Command::Shrine, "choose"),
                _ if seen.ware(here).is_some() => (Command::Act(Action::Buy), "buy"),
                [] => (Command::Act(Action::Wait), "wait"),
                _ => (Command::Act(Action::Get), "pick up"),
            };
        }
        if seen.terrain(cell).is_some_and(Terrain::is_gate) {
            let mut sides = Dir::CARDINAL.into_iter().map(|way| cell.step(way));
            let outside = sides
                .find(|it| Autopilot::route(seen, *it).is_some())
                .unwrap_or(cell);
            return step.map_or((Command::Travel(outside), "go to it"), |step| {
                (step, "go in")
            });
        }
        if seen
            .monster_at(cell)
            .is_none_or(|it| it.mood == Mood::Dormant)
        {
            return (step.unwrap_or(Command::Travel(cell)), "go there");
        }
        let reaches = |aim| reaches(view, aim, cell);
        let step = step.or(blow_at(view, cell).map(Command::Act));
        match step.filter(|_| !prefers_a_cantrip(view) || !reaches(Aim::Fire)) {
            Some(blow) => (blow, "strike"),
            None if reaches(Aim::Cast) => (Command::Act(Action::Cast(cell)), "use your skill"),
            None if reaches(Aim::Fire) => (Command::Act(Action::Fire(cell)), "shoot"),
            None => (
                Autopilot::approach(seen, cell).map_or(Command::Travel(cell), Command::Act),
                "step toward it",
            ),
        }
    }

    /// What [`Command::to_use`] is called, in a word.
    pub fn verb_to_use(view: &View, slot: Slot) -> &'static str {
        let kind = (view.seen.hero().pack.get(slot)).and_then(|stack| view.data.item(&stack.item));
        match (Command::to_use(view, slot), kind.and_then(|it| it.family())) {
            (Command::Aim(Aim::Throw(_)), _) => "Aim",
            (Command::Aim(Aim::Fire), _) => "Fire",
            (_, Some(Family::Potion)) => "Drink",
            (_, Some(Family::Scroll)) => "Read",
            _ if kind.is_some_and(|it| it.is_gear()) => "Equip",
            _ => "Use",
        }
    }

    /// The obvious thing to do with what is in a slot.
    pub fn to_use(view: &View, slot: Slot) -> Command {
        match view
            .seen
            .hero()
            .pack
            .get(slot)
            .and_then(|stack| view.data.item(&stack.item))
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
pub fn underfoot(view: &View) -> Control {
    match Command::of_click(view, view.seen.player().cell).0 {
        Command::Stairs => Control::Stairs,
        Command::Act(Action::Wait) => Control::Wait,
        _ => Control::Get,
    }
}

/// Whether aiming at a monster would harm it, and could not harm the player.
fn reaches(view: &View, aim: Aim, cell: Cell) -> bool {
    view.preview(aim, cell).is_some_and(|preview| {
        preview.victims.iter().any(|victim| victim.who.cell == cell)
            && !preview.is_risky()
            && preview
                .lands
                .is_none_or(|at| Peril::at(&view.seen, &view.data, at).is_none())
    })
}

/// Whether the player has a cantrip that does more than their weapon.
fn prefers_a_cantrip(View { seen, data, .. }: &View) -> bool {
    let (hero, cantrip) = (seen.hero(), seen.hero().cantrip(data, &seen.player().kind));
    let effects = cantrip.iter().flat_map(|it| it.effects.iter());
    let mut rolls = effects.filter_map(|effect| match effect {
        Effect::Damage(roll) | Effect::Fire(roll) | Effect::Shock(roll) => Some(roll),
        _ => None,
    });
    rolls.any(|roll| roll.max + hero.stats.strength >= hero.stats.damage.max)
}

/// The step that would strike whoever is on a cell.
fn blow_at(view: &View, cell: Cell) -> Option<Action> {
    let dir = view.seen.player().cell.dir_to(cell)?;
    let swing = Swing::of_player(&view.seen, &view.data, dir)?;
    swing.cells.contains(&cell).then_some(Action::Step(dir))
}

/// A blow or a cantrip at the nearest monster, hunters first, or else a step toward it. It never leaves the
/// player on a marked cell. The error is a sentence for the log.
pub fn engage(view: &View) -> Result<Action, &'static str> {
    let (seen, here) = (&view.seen, view.seen.player().cell);
    let mut monsters = seen.monsters_by_distance();
    monsters.retain(|it| it.mood != Mood::Dormant);
    if monsters.is_empty() {
        return Err("There is no monster in sight.");
    }
    monsters.sort_by_key(|it| (it.mood != Mood::Hunting, it.cell.distance(here), it.health));
    let first = |way: &dyn Fn(Cell) -> Option<Action>| monsters.iter().find_map(|it| way(it.cell));
    let has_a_cantrip = seen
        .hero()
        .cantrip(&view.data, &seen.player().kind)
        .is_some();
    let cantrip =
        |cell| (has_a_cantrip && reaches(view, Aim::Fire, cell)).then_some(Action::Fire(cell));
    let action = first(&|cell| {
        cantrip(cell)
            .filter(|_| prefers_a_cantrip(view))
            .or_else(|| blow_at(view, cell))
    })
    .or_else(|| first(&cantrip))
    .or_else(|| first(&|cell| Autopilot::approach(seen, cell)))
    .ok_or("You know no safe way to it.")?;

    let ends_on = match action {
        Action::Step(dir) => match Swing::of_player(seen, &view.data, dir) {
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
    let is_over_a_drop = seen.terrain(seen.player().cell) == Some(Terrain::Chasm);
    is_on_stairs(seen) || is_over_a_drop && !amulet_rules::is_lair(seen.floor())
}

pub fn is_on_stairs(seen: &Seen) -> bool {
    (seen.terrain(seen.player().cell))
        .is_some_and(|ground| ground.is_exit() || ground.is_risky_stairs())
}

/// The plain stairs and the riskier, once both are known.
pub fn both_stairs(seen: &Seen) -> Option<[Cell; 2]> {
    Some([seen.exit()?, seen.find(Terrain::is_risky_stairs)?])
}

/// What Get would do just now, if anything.
pub fn underfoot_label(View { seen, data, .. }: &View) -> Option<String> {
    let here = seen.player().cell;
    match (seen.ware(here), seen.pile(here).last()) {
        _ if seen.terrain(here) == Some(Terrain::Shrine) => Some("Choose a boon".to_owned()),
        _ if seen.has_an_offer(here) => Some("Open the chest".to_owned()),
        (Some(ware), _) => Some(format!("Buy for {} gold", seen.hero().price(data, ware))),
        (None, top) => top.map(|it| format!("Pick up {}", describe::stack(data, it))),
    }
}
