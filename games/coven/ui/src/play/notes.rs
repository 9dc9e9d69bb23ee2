//! An outlook in words, beside the board.

use coven_rules::{Battle, Cell, Event, Id, Kind, Objective, Odds, Refusal, Unit};
use stage::TextStyle;
use stage::palette::{CREAM, DANGER, GOLD, ICE, LIME, MIST, QUIET, WHITE};
use stage::words::{capital, counted};
use ui::Line;

use super::preview::{Pending, Preview};
use super::selection::Selection;
use crate::words;

const FIRST_STEPS: &str = "a blue cell to move, or a ghost to cast a bolt. Ghosts strike the red cells, by their numbers.";

fn title(text: &str) -> Line {
    Line::new(&capital(text), TextStyle::bold(WHITE))
}

pub fn notes(
    selection: &Selection,
    preview: &Preview,
    battle: &Battle,
    is_touch: bool,
) -> Vec<Line> {
    let again = match preview.prospect {
        Pending::Move { .. } => Some("Tap again to move."),
        Pending::Bolt { .. } | Pending::Cast { .. } => Some("Tap again to cast."),
        Pending::Nothing | Pending::Refused(_) => None,
    };
    let mut lines = Vec::from_iter(again.filter(|_| is_touch).map(|it| Line::bold(it, GOLD)));
    let in_hand = selection.spell.map(|spell| {
        title(spell.name())
            .and("  ", MIST)
            .and(&words::spell(battle, spell), MIST)
    });
    match &preview.prospect {
        Pending::Move { path, targets } => {
            lines.extend(selection.wizard.map(|who| threat(preview, who)));
            lines.push(at_stake(battle, preview));
            lines.push(
                title("Move").and(&format!("  {}", counted(path.len() as i64, "step")), MIST),
            );
            let bolts = targets
                .iter()
                .map(|(who, odds)| format!("Bolt {}% on the {}", odds.percent, name(battle, *who)));
            lines.extend(bolts.map(|it| Line::new(&it, ICE)));
        }
        Pending::Bolt {
            target,
            odds,
            if_killed,
        } => {
            lines.push(chances(name(battle, *target), odds));
            let caught = if_killed.iter().flat_map(|after| {
                battle
                    .units
                    .iter()
                    .filter(|it| it.kind.is_protected() && loss(it, after) > 0)
            });
            lines.extend(caught.map(|it| {
                Line::bold(
                    &format!("Its explosion would catch the {}.", it.kind.name()),
                    DANGER,
                )
            }));
            let fatal = if_killed.iter().filter(|it| it.outcome() == Some(false));
            lines.extend(fatal.map(|after| {
                Line::bold("A kill loses the battle: ", DANGER)
                    .and(&format!("{}.", words::coming_defeat(after)), DANGER)
            }));
            lines.push(at_stake(battle, preview));
        }
        Pending::Cast { events, .. } => {
            let outcome = preview
                .after
                .as_ref()
                .map_or(Vec::new(), |after| outcome(battle, after, events));
            lines.push(at_stake(battle, preview));
            lines.extend(outcome);
        }
        Pending::Refused(Refusal::NoWay) | Pending::Nothing => {}
        Pending::Refused(why) => lines.insert(0, Line::new(&why.to_string(), GOLD)),
    }
    lines.extend(in_hand);
    lines.extend(
        selection
            .cursor
            .map_or(Vec::new(), |cell| about(battle, cell, preview)),
    );
    if let Objective::Lesson(number) = battle.objective {
        lines.push(Line::new(words::lesson(number).hint, CREAM));
    } else if lines.is_empty() {
        lines.push(at_stake(battle, preview));
        if (battle.number, battle.turn) == (1, 1) {
            lines.push(Line::new(
                &format!("{} {FIRST_STEPS}", if is_touch { "Tap" } else { "Click" }),
                MIST,
            ));
        }
        lines.extend((battle.turn == 1).then(|| Line::new(words::place(battle.place), QUIET)));
    }
    lines
}

fn name(battle: &Battle, id: Id) -> &'static str {
    battle.unit(id).map_or("", |unit| unit.kind.name())
}

fn threat(preview: &Preview, who: Id) -> Line {
    let wounds = preview
        .forecast
        .wounds
        .iter()
        .filter(|wound| wound.0 == who);
    let wounds: Vec<_> = wounds
        .map(|(_, damage, cause)| format!("{damage} from the {}", words::cause(*cause)))
        .collect();
    let is_here = preview
        .forecast
        .after
        .escaped
        .iter()
        .all(|unit| unit.id != who);
    let is_fatal = is_here && preview.forecast.after.unit(who).is_none();
    match (wounds.is_empty(), is_fatal) {
        (true, true) => Line::new("Falls.", TextStyle::bold(DANGER)),
        (true, _) => Line::new("Nothing will strike there.", LIME),
        (_, false) => Line::new(
            &format!("Takes {}.", wounds.join(", ")),
            TextStyle::bold(DANGER),
        ),
        (_, true) => Line::new(
            &format!("Takes {}, and falls.", wounds.join(", ")),
            TextStyle::bold(DANGER),
        ),
    }
}

fn chances(name: &str, odds: &Odds) -> Line {
    let cover = if odds.has_cover { " (cover)" } else { "" };
    let (percent, damage, kills) = (odds.percent, words::span(odds.damage), odds.kill_percent);
    Line::bold(&format!("{}: ", capital(name)), GOLD).and(
        &format!("{percent}% to hit{cover}, {damage} damage, {kills}% to kill"),
        GOLD,
    )
}

/// The same unit later, on the board or through the door.
pub fn survivor<'a>(unit: &Unit, after: &'a Battle) -> Option<&'a Unit> {
    let mut all = after.units.iter().chain(&after.escaped);
    all.find(|it| it.id == unit.id)
}

/// The health that a unit has lost by then.
pub fn loss(unit: &Unit, after: &Battle) -> i16 {
    unit.health - survivor(unit, after).map_or(0, |it| it.health)
}

/// What the click, if any, and then the ghosts' turn would cost.
fn at_stake(battle: &Battle, preview: &Preview) -> Line {
    let after = &preview.forecast.after;
    let lanterns = battle.lanterns().count() - after.lanterns().count();
    let wounded = battle.wizards().filter(|it| loss(it, after) > 0);
    let wounded = wounded.map(|it| match survivor(it, after) {
        Some(_) => format!("{} -{}", it.kind.name(), loss(it, after)),
        None => format!("{} falls", it.kind.name()),
    });
    let costs: Vec<String> = (lanterns > 0)
        .then(|| counted(lanterns as i64, "lantern"))
        .into_iter()
        .chain(wounded)
        .collect();
    match after.outcome() {
        Some(false) => Line::bold("Ending the turn now loses: ", DANGER)
            .and(&format!("{}.", words::coming_defeat(after)), DANGER),
        Some(true)
            if preview
                .after
                .as_ref()
                .is_some_and(|it| it.outcome().is_some()) =>
        {
            Line::bold("That wins the battle.", LIME)
        }
        _ if costs.is_empty() => Line::bold("Nothing is in danger.", LIME),
        _ => Line::bold("In danger: ", DANGER).and(&(costs.join(", ") + "."), DANGER),
    }
}

/// All that a certain spell would do to each unit, collisions and explosions included.
fn outcome(battle: &Battle, after: &Battle, events: &[Event]) -> Vec<Line> {
    let of = |unit: &Unit| {
        let befalls =
            |is_it: fn(&Event, Id) -> bool| events.iter().any(|event| is_it(event, unit.id));
        let (now, lost) = (survivor(unit, after), loss(unit, after));
        let mut parts = Vec::new();
        if befalls(|event, id| matches!(event, Event::Collided { who, .. } if *who == id)) {
            parts.push("collides".to_owned());
        } else if now.is_some_and(|it| it.cell != unit.cell) {
            parts.push("moves".to_owned());
        }
        parts.extend(match now {
            None if befalls(
                |event, id| matches!(event, Event::Buried { who, .. } if *who == id),
            ) =>
            {
                Some("falls into the grave".to_owned())
            }
            None if unit.is_wizard() => Some("falls".to_owned()),
            None if unit.kind == Kind::Lantern => Some("goes out".to_owned()),
            None => Some("is destroyed".to_owned()),
            Some(_) if lost > 0 => Some(format!("loses {lost}")),
            Some(now) if now.shield < unit.shield => {
                Some(format!("loses {} shield", unit.shield - now.shield))
            }
            Some(now) if now.shield > unit.shield => Some("is shielded".to_owned()),
            Some(_)
                if befalls(
                    |event, id| matches!(event, Event::Deflected { who, .. } if *who == id),
                ) =>
            {
                Some("is saved by the shield".to_owned())
            }
            Some(_) => None,
        });
        if befalls(|event, id| matches!(event, Event::Left { who } if *who == id)) {
            parts.push("escapes".to_owned());
        }
        parts.extend(now.filter(|it| it.intent != unit.intent).map(|it| {
            if it.intent.is_some() {
                "turns"
            } else {
                "loses its attack"
            }
            .to_owned()
        }));
        let color = match (unit.kind.is_protected(), lost > 0) {
            (true, true) => DANGER,
            (false, true) => LIME,
            (_, false) => ICE,
        };
        (!parts.is_empty()).then(|| {
            Line::new(
                &format!("The {} {}.", unit.kind.name(), parts.join(" and ")),
                color,
            )
        })
    };
    let mut units: Vec<&Unit> = battle.units.iter().collect();
    units.sort_by_key(|unit| !(unit.kind.is_protected() && loss(unit, after) > 0));
    let rage = events.iter().find_map(|event| match event {
        Event::Raged { phase, .. } => Some(Line::new(words::rage(*phase), GOLD)),
        _ => None,
    });
    units.into_iter().filter_map(of).chain(rage).collect()
}

/// What is on a cell.
fn about(battle: &Battle, cell: Cell, preview: &Preview) -> Vec<Line> {
    let entry = |name: &str, text: &str| title(name).and("  ", MIST).and(text, MIST);
    let mut lines = Vec::new();
    if let Some(unit) = battle.unit_at(cell) {
        let name = match (unit.kind, unit.shield) {
            (Kind::Lantern, 0) => unit.kind.name().to_owned(),
            (_, 0) => format!("{} {}/{}", unit.kind.name(), unit.health, unit.max_health),
            (_, shield) => format!(
                "{} {}/{}, shield {shield}",
                unit.kind.name(),
                unit.health,
                unit.max_health
            ),
        };
        lines.push(entry(&name, words::kind(unit.kind)));
        let order = preview
            .forecast
            .attacks
            .iter()
            .position(|it| it.who == unit.id);
        if let Some((order, intent)) = order.zip(unit.intent) {
            lines.push(Line::new(
                &format!("Attack {}: {}.", order + 1, words::intent(intent)),
                DANGER,
            ));
        }
        let is_still = matches!(preview.prospect, Pending::Nothing);
        lines.extend((unit.is_wizard() && is_still).then(|| threat(preview, unit.id)));
    }
    lines.extend(
        battle
            .thing(cell)
            .map(words::thing)
            .map(|(name, text)| entry(name, &text)),
    );
    lines.extend(words::terrain(battle.ground.at(cell)).map(|(name, text)| entry(name, text)));
    lines
}
