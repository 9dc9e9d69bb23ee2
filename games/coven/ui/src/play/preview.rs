//! What would come of a click, as the rules work it out.

use coven_rules::{Action, Aim, Battle, Cell, Forecast, Refusal, Shot, Spell, Unit};

use super::selection::{Click, Selection};

pub enum Pending {
    Nothing,
    Refused(Refusal),
    Move {
        path: Vec<Cell>,
        /// Each ghost that could be struck from there, with the surest spell that would.
        targets: Vec<(Spell, Shot)>,
    },
    Cast(Spell, Aim),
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
        let (mut prospect, mut after) = (Pending::Nothing, None);
        if let (Some(Click::Act(action)), Some(wizard)) =
            (selection.click(battle), selection.wizard(battle))
        {
            let foreseen = battle.simulate(action).and_then(|(supposed, is_certain)| {
                let prospect = predict(action, wizard, battle, &supposed)?;
                after = is_certain.then_some(supposed);
                Ok(prospect)
            });
            prospect = foreseen.unwrap_or_else(Pending::Refused);
        }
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
    after: &Battle,
) -> Result<Pending, Refusal> {
    Ok(match action {
        Action::Cast(_, spell, target) => Pending::Cast(spell, battle.aim(wizard, spell, target)?),
        Action::Move(who, to) => Pending::Move {
            path: battle.moves(wizard)?.path(to).ok_or(Refusal::NoWay)?,
            targets: after
                .unit(who)
                .map_or(Vec::new(), |moved| targets(after, moved)),
        },
        _ => Pending::Nothing,
    })
}

fn targets(battle: &Battle, wizard: &Unit) -> Vec<(Spell, Shot)> {
    let best = |ghost: &Unit| {
        let spells = wizard.kind.spells().iter().rev().copied();
        let shots = spells
            .filter(|it| wizard.ammo >= battle.figures(wizard, *it).ammo)
            .filter_map(|spell| {
                let shots = battle.aim(wizard, spell, ghost.cell).ok()?.shots;
                Some((spell, shots.into_iter().find(|shot| shot.who == ghost.id)?))
            });
        shots.max_by_key(|(spell, shot)| (!spell.is_shove(), shot.percent))
    };
    battle.ghosts().filter_map(best).collect()
}
