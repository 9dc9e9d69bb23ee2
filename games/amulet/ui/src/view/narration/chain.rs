//! One attack and all that it sets off, as one line of the log.

use amulet_rules::{Actor, ActorId, Status};

use crate::describe::{capital, listed};
use crate::view::Tone;

#[derive(Clone, Debug, Default)]
pub struct Chain {
    /// Whose attack it is.
    pub by: Option<ActorId>,
    /// Their name, if they are a monster that is in sight.
    pub attacker: String,
    /// What is said of it when it has victims, who follow: "You slash".
    pub verb: String,
    /// What is said of it while it has none: "The boar's charge misses you". It may be empty.
    pub alone: String,
    /// What it has set off, such as "the barrel explodes", each with how often.
    links: Vec<(&'static str, String, u32)>,
    victims: Vec<Toll>,
    is_spent: bool,
    /// Where its line is in the log.
    pub place: Option<usize>,
}

/// What one creature has suffered.
#[derive(Clone, Debug, Default)]
pub struct Toll {
    id: ActorId,
    /// Such as "rat". Empty for the player.
    name: String,
    /// Whether the attack itself was on it, rather than something that came of that.
    is_direct: bool,
    pub is_missed: bool,
    /// A boss is never called "it".
    pub is_a_boss: bool,
    pub damage: i32,
    /// What it was thrown into: "the wall".
    pub into: Option<String>,
    pub statuses: Vec<Status>,
    /// The attack that it has lost.
    pub foiled: Option<String>,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Dies,
    Falls,
}

impl Chain {
    pub fn new(by: Option<ActorId>, verb: String, alone: String) -> Chain {
        Chain {
            by,
            verb,
            alone,
            ..Chain::default()
        }
    }

    /// `verb` is in the plural: "explode".
    pub fn link(&mut self, thing: &str, verb: &'static str) {
        match self
            .links
            .iter_mut()
            .find(|it| (it.0, it.1.as_str()) == (verb, thing))
        {
            Some((.., times)) => *times += 1,
            None => self.links.push((verb, thing.to_owned(), 1)),
        }
    }

    /// Anyone else who suffers is only caught by what came of the attack, once that has reached someone.
    pub fn stop_aiming(&mut self) {
        self.is_spent |= !self.victims.is_empty();
    }

    pub fn has(&self, id: ActorId) -> bool {
        self.victims.iter().any(|it| it.id == id)
    }

    /// `may_be_direct` unless it only happens to be in the way of something.
    pub fn toll(&mut self, who: &Actor, name: &str, may_be_direct: bool) -> &mut Toll {
        let place = self.victims.iter().position(|it| it.id == who.id);
        let place = place.unwrap_or_else(|| {
            let has_ended = self.victims.iter().any(|it| it.into.is_some());
            self.victims.push(Toll {
                id: who.id,
                name: if who.is_player() {
                    String::new()
                } else {
                    name.to_owned()
                },
                is_direct: may_be_direct
                    && self.links.is_empty()
                    && !has_ended
                    && !self.is_spent
                    && self.by != Some(who.id)
                    && !self.verb.is_empty(),
                ..Toll::default()
            });
            self.victims.len() - 1
        });
        &mut self.victims[place]
    }

    /// None if there is nothing to say yet.
    pub fn line(&self) -> Option<(String, Tone)> {
        let links = self
            .links
            .iter()
            .map(|(verb, thing, times)| match (times, *verb) {
                (1, "go off") => format!("the {thing} goes off"),
                (1, _) => format!("the {thing} {verb}s"),
                _ => format!("{times} {thing}s {verb}"),
            });
        let links = Some(listed(&links.collect::<Vec<_>>())).filter(|it| !it.is_empty());
        let clauses: Vec<String> = self.opening().into_iter().chain(links).collect();
        let head = capital(&clauses.join(", and "));
        let text = match &self.victims[..] {
            [only] if only.is_direct && self.links.is_empty() => only.after_a_blow(&head),
            all => match (head.is_empty(), tolls(all)) {
                (true, tolls) if tolls.is_empty() => return None,
                (true, tolls) => capital(&tolls) + ".",
                (false, tolls) if tolls.is_empty() => head + ".",
                (false, tolls) => match tolls
                    .strip_prefix(&names(&all.iter().collect::<Vec<_>>(), &[]))
                {
                    // They have just been named.
                    Some(rest)
                        if all.len() > 1 && head.ends_with(&tolls[..tolls.len() - rest.len()]) =>
                    {
                        format!("{head}: they{rest}.")
                    }
                    _ => format!("{head}: {tolls}."),
                },
            },
        };
        let is_harmed = |it: &Toll| it.id.is_player() && (it.damage > 0 || !it.statuses.is_empty());
        let is_beaten = |it: &Toll| it.end.is_some() || it.foiled.is_some();
        let tone = match &self.victims {
            all if all.iter().any(is_harmed) => Tone::Bad,
            all if all.iter().any(is_beaten) => Tone::Good,
            _ if self.links.is_empty() => Tone::Plain,
            _ => Tone::Notable,
        };
        Some((text, tone))
    }

    fn opening(&self) -> Option<String> {
        let direct: Vec<&Toll> = self.victims.iter().filter(|it| it.is_direct).collect();
        let hit: Vec<&Toll> = direct
            .iter()
            .copied()
            .filter(|it| !it.is_missed || it.damage > 0)
            .collect();
        match (
            &hit[..],
            self.victims.iter().find(|it| Some(it.id) == self.by),
        ) {
            (
                [
                    Toll {
                        into: Some(obstacle),
                        ..
                    },
                ],
                _,
            ) => Some(format!(
                "{} {} into {obstacle}",
                self.verb,
                names(&hit, &[&self.attacker])
            )),
            ([_, ..], _) => Some(format!("{} {}", self.verb, names(&hit, &[&self.attacker]))),
            ([], _) if !direct.is_empty() => Some(format!(
                "{} {}",
                self.alone,
                names(&direct, &[&self.attacker])
            )),
            (
                [],
                Some(Toll {
                    into: Some(obstacle),
                    ..
                }),
            ) => Some(format!("{}, and runs into {obstacle}", self.alone)),
            ([], _) => (!self.alone.is_empty()).then(|| self.alone.clone()),
        }
    }
}

impl Toll {
    /// "You slash the rat for 5. It dies."
    fn after_a_blow(&self, head: &str) -> String {
        let damage = if self.damage > 0 {
            format!(" for {}", self.damage)
        } else {
            String::new()
        };
        let (it, is) = match (self.id.is_player(), self.is_a_boss) {
            (true, _) => ("You".to_owned(), "are"),
            (false, true) => (format!("The {}", self.name), "is"),
            (false, false) => ("It".to_owned(), "is"),
        };
        let sequel = match (self.end, &self.foiled, self.afflictions()) {
            (Some(End::Dies), ..) => " It dies.".to_owned(),
            (Some(End::Falls), ..) => " It falls into the dark.".to_owned(),
            (None, Some(attack), Some(words)) => {
                format!(" {it} {is} {words}, which foils the {attack}.")
            }
            (None, Some(attack), None) => format!(" That foils the {attack}."),
            (None, None, Some(words)) => format!(" {it} {is} {words}."),
            (None, None, None) => String::new(),
        };
        format!("{head}{damage}.{sequel}")
    }

    fn afflictions(&self) -> Option<String> {
        let words: Vec<String> = self
            .statuses
            .iter()
            .map(|it| it.name().to_owned())
            .collect();
        (!words.is_empty()).then(|| listed(&words))
    }

    /// All that it has suffered, but for the size of its wound.
    fn fate(&self) -> (bool, Option<End>, Vec<&'static str>, bool) {
        let statuses = self.statuses.iter().map(|it| it.name());
        let states = statuses.chain(self.foiled.as_ref().map(|_| "foiled"));
        let is_alive = self.end.is_none();
        (
            is_alive,
            self.end,
            states.filter(|_| is_alive).collect(),
            is_alive && self.damage > 0,
        )
    }
}

/// "take 4 and are dazed", for those of one fate. None if they have suffered nothing.
fn predicate(tolls: &[&Toll]) -> Option<String> {
    let first = tolls.first()?;
    let (s, is) = if tolls.len() > 1 || first.id.is_player() {
        ("", "are")
    } else {
        ("s", "is")
    };
    let (_, end, states, is_wounded) = first.fate();
    let mut wounds: Vec<String> = tolls.iter().map(|it| it.damage.to_string()).collect();
    if tolls.iter().all(|it| it.damage == first.damage) {
        wounds.truncate(1);
    }
    let states: Vec<String> = states.into_iter().map(str::to_owned).collect();
    let wounds = is_wounded.then(|| format!("take{s} {}", listed(&wounds)));
    let states = (!states.is_empty()).then(|| format!("{is} {}", listed(&states)));
    match (end, wounds, states) {
        (Some(End::Dies), ..) => Some(format!("die{s}")),
        (Some(End::Falls), ..) => Some(format!("fall{s} into the dark")),
        (None, Some(wounds), Some(states)) => Some(format!("{wounds} and {states}")),
        (None, wounds, states) => wounds.or(states),
    }
}

/// "the boar and 2 rats". One whose like has been `named` already is "another".
fn names(tolls: &[&Toll], named: &[&str]) -> String {
    let firsts = tolls
        .iter()
        .enumerate()
        .filter(|(place, it)| tolls[..*place].iter().all(|other| other.name != it.name));
    let phrases =
        firsts.map(
            |(_, it)| match tolls.iter().filter(|other| other.name == it.name).count() {
                _ if it.id.is_player() => "you".to_owned(),
                1 if named.contains(&it.name.as_str()) => format!("another {}", it.name),
                1 => format!("the {}", it.name),
                count => amulet_rules::counted(&it.name, count as u32),
            },
        );
    listed(&phrases.collect::<Vec<_>>())
}

/// "2 rats die; the boar takes 9; you take 4". Those of one fate are named together.
fn tolls(victims: &[Toll]) -> String {
    let mut victims: Vec<&Toll> = victims.iter().collect();
    victims.sort_by_key(|it| (it.id.is_player(), it.fate(), it.name.clone(), it.damage));
    let groups = victims.chunk_by(|one, other| {
        let is_alike = one.end.is_some() || one.name == other.name || one.damage == other.damage;
        one.fate() == other.fate() && is_alike && !other.id.is_player()
    });
    let (mut clauses, mut named) = (Vec::new(), Vec::new());
    for group in groups {
        if let Some(predicate) = predicate(group) {
            clauses.push(format!("{} {predicate}", names(group, &named)));
            named.extend(group.iter().map(|it| it.name.as_str()));
        }
    }
    clauses.join("; ")
}
