//! What would come of a click, as the rules work it out.

use coven_rules::{Action, Battle, Cell, Event, Forecast, Id, Odds, Refusal, Spell, Unit};

use super::selection::{Click, Selection};

pub enum Pending {
    Nothing,
    Refused(Refusal),
    Move {
        path: Vec<Cell>,
        /// Each ghost that could be bolted from there.
        targets: Vec<(Id, Odds)>,
    },
    Bolt {
        target: Id,
        odds: Odds,
        /// The battle if it destroyed its target, when it might.
        if_killed: Option<Battle>,
    },
    /// A spell that is certain: the cells that it touches, and all that comes of it.
    Cast {
        cells: Vec<Cell>,
        events: Vec<Event>,
    },
}

pub struct Preview {
    pub prospect: Pending,
    /// After the click, if that needs no dice, and otherwise as things stand.
    pub forecast: Forecast,
    /// The battle after the click, if that needs no dice.
    pub after: Option<Battle>,
}

impl Preview {
    pub fn of(selection: &Selection, battle: &Battle) -> Preview {
        let (prospect, after) = match (selection.click(battle), selection.wizard(battle)) {
            (Some(Click::Act(action)), Some(wizard)) => {
                predict(action, wizard, battle).unwrap_or_else(|why| (Pending::Refused(why), None))
            }
            _ => (Pending::Nothing, None),
        };
        let forecast = after.as_ref().unwrap_or(battle).forecast();
        Preview {
            prospect,
            forecast,
            after,
        }
    }
}

fn predict(
    action: Action,
    wizard: &Unit,
    battle: &Battle,
) -> Result<(Pending, Option<Battle>), Refusal> {
    let simulation = battle.simulate(action)?;
    let prospect = match action {
        Action::Cast(_, Spell::Bolt, target) if let Some(ghost) = battle.unit_at(target) => {
            let odds = battle.odds(wizard, ghost);
            let if_killed = (odds.kill_percent > 0).then(|| battle.without(ghost));
            Pending::Bolt {
                target: ghost.id,
                odds,
                if_killed,
            }
        }
        Action::Cast(_, spell, target) => Pending::Cast {
            cells: battle.aim(wizard, spell, target)?,
            events: simulation.events,
        },
        Action::Move(who, to) => Pending::Move {
            path: battle.moves(wizard)?.path(to).ok_or(Refusal::NoWay)?,
            targets: simulation
                .after
                .unit(who)
                .map_or(Vec::new(), |moved| targets(&simulation.after, moved)),
        },
        _ => Pending::Nothing,
    };
    Ok((prospect, simulation.is_certain.then_some(simulation.after)))
}

fn targets(battle: &Battle, wizard: &Unit) -> Vec<(Id, Odds)> {
    let can_bolt = |ghost: &&Unit| {
        battle
            .can_cast(wizard, Spell::Bolt)
            .and(battle.aim(wizard, Spell::Bolt, ghost.cell))
            .is_ok()
    };
    battle
        .ghosts()
        .filter(can_bolt)
        .map(|ghost| (ghost.id, battle.odds(wizard, ghost)))
        .collect()
}
