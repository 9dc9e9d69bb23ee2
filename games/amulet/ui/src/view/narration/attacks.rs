//! Which events begin a [`Chain`], and which are part of one.

use amulet_rules::{
    Actor, Cause, Cell, Event, Family, Harm, Id, Impact, MoveKind, Power, Shape, Terrain,
    with_article,
};

use super::chain::{End, Toll};
use super::{Chain, Narrator};
use crate::art;
use crate::describe::capital;

/// Returns whether the event is told by the chain, and so needs no sentence of its own.
pub(super) fn follow(chain: &mut Option<Chain>, event: &Event, narrator: &Narrator) -> bool {
    if ends_a_chain(event) {
        *chain = None;
    }
    open(chain, event, narrator) || add(chain, event, narrator)
}

fn ends_a_chain(event: &Event) -> bool {
    match event {
        Event::Hurt { cause, .. } => matches!(
            cause.harm,
            Harm::Poison | Harm::Burning | Harm::Fall | Harm::Spent
        ),
        Event::Moved { gait, .. } => *gait == MoveKind::Step,
        other => matches!(
            other,
            Event::TurnEnded { .. }
                | Event::Marked { .. }
                | Event::Enraged { .. }
                | Event::Trembled { .. }
                | Event::Arrived { .. }
        ),
    }
}

/// Begins a chain, unless the one that is open is the same attacker's.
fn open(chain: &mut Option<Chain>, event: &Event, narrator: &Narrator) -> bool {
    let (seen, data) = (&narrator.view.seen, &narrator.view.data);
    let mut begin = |by: &Actor, make: &dyn Fn() -> Chain| {
        if chain.as_ref().is_none_or(|it| it.by != Some(by.id)) {
            *chain = Some(make());
        }
    };
    match event {
        Event::Struck { by, target, hit } => {
            let weapon = seen
                .hero()
                .gear
                .weapon
                .as_ref()
                .and_then(|id| data.item(id));
            let verb = match by.is_player() {
                true => weapon.map_or("punch", |it| &it.verb),
                false => data.monster(&by.kind).map_or("", |it| &it.verb),
            };
            let misses = narrator.does(&by.kind, "miss", "misses");
            begin(by, &|| {
                Chain::new(Some(by.id), narrator.attacks(by, verb), misses.clone())
            });
            let chain = chain.get_or_insert_default();
            chain.alone = if *hit {
                std::mem::take(&mut chain.alone)
            } else {
                misses
            };
            toll(chain, target, true, narrator).is_missed = !hit;
        }
        Event::Shot {
            by: Some(by),
            item,
            impact,
            ..
        } => {
            let power = data
                .monster(&by.kind)
                .and_then(|it| it.all_powers().find(|it| it.missile.as_ref() == Some(item)));
            let verb = power
                .map(|it| &it.verb)
                .or(data.item(item).map(|it| &it.verb));
            let is_a_potion = data
                .item(item)
                .is_some_and(|it| it.family() == Some(Family::Potion) && it.verb.is_empty());
            let verb = verb.map_or("", Id::as_str);
            let (verb, name) = (
                narrator.attacks(
                    by,
                    if is_a_potion && by.is_player() {
                        "splash"
                    } else {
                        verb
                    },
                ),
                narrator.name(item),
            );
            let alone = narrator.does(&by.kind, "send", "sends")
                + &format!(" {} flying", with_article(name));
            begin(by, &|| Chain::new(Some(by.id), verb.clone(), alone.clone()));
            if let (Impact::Missed(target), Some(chain)) = (impact, chain) {
                chain.alone = format!("The {name} misses");
                toll(chain, target, true, narrator).is_missed = true;
            }
        }
        // What it was is said by a sentence of its own.
        Event::Used { item, .. } => {
            let (you, verb) = (
                seen.player().actor(),
                data.item(item).map_or("", |it| &it.verb),
            );
            let verb = if verb.is_empty() {
                String::new()
            } else {
                narrator.attacks(&you, verb)
            };
            *chain = Some(Chain::new(Some(you.id), verb, String::new()));
            return false;
        }
        Event::Unmarked { by, foiled: false } => {
            let mark = seen.marks().iter().find(|it| it.by.id == *by);
            *chain = mark.and_then(|it| Some(of_power(&it.by, it.power(data)?, narrator)));
        }
        Event::Blast {
            by: Some(by), name, ..
        } => match power_named(by, name, narrator) {
            Some(power) => begin(by, &|| of_power(by, &power, narrator)),
            // A reaction is part of whatever set it off, but those whom it reaches were not aimed at.
            None => chain.get_or_insert_default().stop_aiming(),
        },
        Event::Moved {
            who,
            gait: MoveKind::Charge | MoveKind::Leap,
            ..
        } if who.is_player() => {
            let skill = seen
                .hero()
                .skill(data, &who.kind)
                .filter(|it| it.shape.moves_user());
            let is_a_skill = seen.player().is(amulet_rules::Status::Recharging);
            if let Some(skill) = skill
                .filter(|_| is_a_skill && seen.terrain(seen.player().cell) != Some(Terrain::Chasm))
            {
                begin(who, &|| of_power(who, &skill, narrator));
            }
        }
        _ => return false,
    }
    true
}

fn power_named(by: &Actor, name: &Id, narrator: &Narrator) -> Option<Power> {
    let (hero, data) = (narrator.view.seen.hero(), &narrator.view.data);
    let powers: Vec<Power> = match data.monster(&by.kind) {
        Some(kind) => kind
            .all_powers()
            .chain(kind.phase.iter().flat_map(|it| &it.onset))
            .cloned()
            .collect(),
        None => [
            hero.skill(data, &by.kind),
            hero.cantrip(data, &by.kind),
            Some(amulet_rules::shove(hero)),
        ]
        .into_iter()
        .flatten()
        .collect(),
    };
    powers
        .into_iter()
        .find(|it| it.name == *name && !name.is_empty())
}

fn of_power(by: &Actor, power: &Power, narrator: &Narrator) -> Chain {
    let (name, whose) = (&power.name, narrator.whose(&by.kind, &power.name));
    let is_aimed =
        power.takes_target() && power.shape != Shape::Ally || power.shape == Shape::Around;
    let has_words = !power.description.is_empty();
    let kind = narrator.view.data.monster(&by.kind);
    let alone = match power.shape {
        // The phase has its own sentence.
        _ if kind.and_then(|it| it.phase.as_ref()?.onset.as_ref()) == Some(power) => String::new(),
        Shape::Leap | Shape::Charge | Shape::Touch if by.is_player() => format!("You {name}"),
        _ if by.is_player() => format!("{whose} strikes no one"),
        _ if power.telegraphed && is_aimed && name.ends_with('s') => format!("{whose} miss you"),
        _ if power.telegraphed && is_aimed => format!("{whose} misses you"),
        _ if power.telegraphed && has_words => power.description.trim_end_matches('.').to_owned(),
        _ if !power.warning.is_empty() => narrator.does(&by.kind, "", &power.warning),
        _ => narrator.does(&by.kind, "", &format!("uses its {name}")),
    };
    let verb = match power.shape {
        Shape::Leap if by.is_player() => "You drop on".to_owned(),
        _ if power.verb.is_empty() && has_words => String::new(),
        _ => narrator.attacks(by, &power.verb),
    };
    Chain::new(Some(by.id), verb, alone)
}

fn toll<'a>(
    chain: &'a mut Chain,
    who: &Actor,
    may_be_direct: bool,
    narrator: &Narrator,
) -> &'a mut Toll {
    if let Some(by) = chain.by.and_then(|id| narrator.view.seen.creature(id)) {
        narrator.name(&by.kind).clone_into(&mut chain.attacker);
    }
    let toll = chain.toll(who, narrator.name(&who.kind), may_be_direct);
    toll.is_a_boss = art::is_boss(&narrator.view.data, &who.kind);
    toll
}

fn add(chain: &mut Option<Chain>, event: &Event, narrator: &Narrator) -> bool {
    let (seen, data) = (&narrator.view.seen, &narrator.view.data);
    match (event, chain) {
        (
            Event::Rolled {
                by: Some(by),
                from,
                to,
            },
            chain,
        ) if by.is_player() && from != to => {
            *chain = Some(Chain::new(
                None,
                String::new(),
                "You kick the barrel".to_owned(),
            ));
        }
        (Event::Rolled { from, to, .. }, chain) => chain
            .get_or_insert_default()
            .link("barrel", if from == to { "spill" } else { "roll" }),
        (Event::TrapSprung { trap, cell }, chain)
            if *cell == seen.player().cell && chain.is_none() =>
        {
            let alone = format!("You set off {}", with_article(narrator.name(trap)));
            *chain = Some(Chain::new(None, String::new(), alone));
        }
        (Event::TrapSprung { trap, .. }, chain) => chain
            .get_or_insert_default()
            .link(narrator.name(trap), "go off"),
        (Event::Blast { by: None, name, .. }, chain) => match name.as_str() {
            "barrel" => chain.get_or_insert_default().link("barrel", "explode"),
            "gas" => chain.get_or_insert_default().link("cloud", "explode"),
            "roof" => {
                *chain = Some(Chain::new(
                    None,
                    "Falling rock hits".to_owned(),
                    String::new(),
                ))
            }
            _ => chain.iter_mut().for_each(Chain::stop_aiming),
        },
        (
            Event::Hurt {
                who, damage, cause, ..
            },
            chain,
        ) if !ends_a_chain(event) => {
            let chain = chain.get_or_insert_with(|| of_cause(cause, narrator));
            toll(chain, who, cause.harm != Harm::Collision, narrator).damage += damage;
        }
        (
            Event::Moved {
                who,
                gait: MoveKind::Knock | MoveKind::Blink,
                ..
            },
            Some(chain),
        ) if chain.by != Some(who.id) => {
            toll(chain, who, true, narrator);
        }
        (Event::Slammed { who, against }, Some(chain)) => {
            let mut into = obstacle(*against, narrator);
            if into == narrator.kind(&who.kind) {
                into = format!("another {}", narrator.name(&who.kind));
            }
            toll(chain, who, true, narrator).into.get_or_insert(into);
        }
        (
            Event::Mired {
                who,
                terrain: Terrain::Water,
            },
            Some(chain),
        ) => {
            toll(chain, who, true, narrator)
                .into
                .get_or_insert("the water".to_owned());
        }
        (Event::StatusBegan { who, status, .. }, Some(chain)) if status.is_affliction() => {
            toll(chain, who, true, narrator).statuses.push(*status);
        }
        (Event::Unmarked { by, foiled: true }, Some(chain)) => {
            let mark = seen.marks().iter().find(|it| it.by.id == *by);
            if let Some(mark) = mark.filter(|_| seen.creature(*by).is_some()) {
                toll(chain, &mark.by, true, narrator).foiled =
                    mark.power(data).map(|it| it.name.to_string());
            }
        }
        (Event::Died { who, cause, .. }, Some(chain))
            if !who.is_player() && cause.harm != Harm::Spent && !art::is_boss(data, &who.kind) =>
        {
            toll(chain, who, true, narrator).end = Some(if cause.harm == Harm::Fall {
                End::Falls
            } else {
                End::Dies
            });
        }
        _ => return false,
    }
    true
}

/// For a wound whose attack was not seen.
fn of_cause(cause: &Cause, narrator: &Narrator) -> Chain {
    let verb = match (cause.harm, &cause.by) {
        (Harm::Fire, _) => "Fire burns".to_owned(),
        (Harm::Shock, _) => "Lightning strikes".to_owned(),
        (_, Some(by)) => narrator.does(by, "hit", "hits"),
        (_, None) => String::new(),
    };
    Chain::new(None, capital(&verb), String::new())
}

fn obstacle(cell: Cell, narrator: &Narrator) -> String {
    let seen = &narrator.view.seen;
    let player = Some(seen.player()).filter(|it| it.cell == cell);
    match (player.or(seen.monster_at(cell)), seen.terrain(cell)) {
        (Some(other), _) => narrator.kind(&other.kind),
        (None, Some(terrain)) if terrain.is_solid() => format!("the {}", terrain.look().name),
        (None, _) if !seen.size().contains(cell) => "the wall".to_owned(),
        (None, _) => "something".to_owned(),
    }
}

impl Narrator<'_> {
    /// "You slash", or "The rat hits" if the data has no verb.
    fn attacks(&self, by: &Actor, verb: &str) -> String {
        match verb {
            "" => self.does(&by.kind, "hit", "hits"),
            _ => self.does(&by.kind, verb, verb),
        }
    }
}
