//! What would come of a click, as the rules work it out.

use coven_rules::{Action, Aim, Battle, Cell, Forecast, Refusal, Shot, Spell, Unit};

use super::hand::{Click, Hand};

pub enum Prospect {
    Nothing,
    Refused(Refusal),
    Move {
        path: Vec<Cell>,
        /// Each ghost that could be struck from there, with the surest spell that would.
        targets: Vec<(Spell, Shot)>,
    },
    Cast(Spell, Aim),
}

pub struct Outlook {
    pub prospect: Prospect,
    /// After the click, if that needs no dice, and otherwise as things stand.
    pub forecast: Forecast,
    /// The battle after the click, if that needs no dice.
    pub after: Option<Battle>,
}

impl Outlook {
    pub fn of(hand: &Hand, battle: &Battle) -> Outlook {
        let (mut prospect, mut after) = (Prospect::Nothing, None);
        if let (Some(Click::Act(action)), Some(wizard)) = (hand.click(battle), hand.wizard(battle))
        {
            let foreseen = battle.supposing(action).and_then(|(supposed, is_certain)| {
                let prospect = foresee(action, wizard, battle, &supposed)?;
                after = is_certain.then_some(supposed);
                Ok(prospect)
            });
            prospect = foreseen.unwrap_or_else(Prospect::Refused);
        }
        let forecast = after.as_ref().unwrap_or(battle).forecast();
        Outlook {
            prospect,
            forecast,
            after,
        }
    }
}

fn foresee(
    action: Action,
    wizard: &Unit,
    battle: &Battle,
    after: &Battle,
) -> Result<Prospect, Refusal> {
    Ok(match action {
        Action::Cast(_, spell, target) => Prospect::Cast(spell, battle.aim(wizard, spell, target)?),
        Action::Move(who, to) => Prospect::Move {
            path: battle.moves(wizard)?.path(to).ok_or(Refusal::NoWay)?,
            targets: after
                .unit(who)
                .map_or(Vec::new(), |moved| targets(after, moved)),
        },
        _ => Prospect::Nothing,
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
