//! What a preview says will become of someone.

use amulet_rules::{Cell, Data, Likelihood, Seen, Terrain, Victim, is_lair};

use super::listed;

/// "80%, 4-9 damage, hits the wall, dazed, may die".
pub fn fate(seen: &Seen, data: &Data, victim: &Victim) -> String {
    let mut parts = Vec::new();
    parts.extend((victim.hit_percent < 100).then(|| format!("{}% to hit", victim.hit_percent)));
    let is_gone = victim.dies == Likelihood::Always && !victim.who.is_player();
    parts.extend((victim.damage.max > 0 && !is_gone).then(|| format!("{} damage", victim.damage)));
    parts.extend(flight(seen, data, victim));
    let statuses: Vec<String> = victim
        .afflictions
        .iter()
        .map(|it| it.name().to_owned())
        .collect();
    parts.extend((!statuses.is_empty()).then(|| listed(&statuses)));
    parts.extend(victim.is_foiled.then(|| "its attack foiled".to_owned()));
    let (always, maybe) = match (victim.who.is_player(), victim.falls) {
        (false, Likelihood::Never) => ("dies", "may die"),
        (false, Likelihood::Maybe | Likelihood::Always) => ("falls into the chasm", "may die"),
        (true, _) => ("fatal", "may be fatal"),
    };
    if victim.who.is_player() && victim.falls != Likelihood::Never {
        let to = if is_lair(seen.floor()) {
            "into the chasm"
        } else {
            "to the next floor"
        };
        parts.push(format!("a fall {to}"));
    }
    parts.extend(match victim.dies {
        Likelihood::Never => None,
        Likelihood::Maybe => Some(maybe.to_owned()),
        Likelihood::Always => Some(always.to_owned()),
    });
    parts.join(", ")
}

/// Where it is thrown.
fn flight(seen: &Seen, data: &Data, victim: &Victim) -> Option<String> {
    let name = |cell: &Cell| match (seen.monster_at(*cell), seen.terrain(*cell)) {
        (Some(other), _) => format!("the {}", data.name(&other.kind)),
        _ if *cell == seen.player().cell => "you".to_owned(),
        (None, Some(terrain)) if terrain.is_solid() => format!("the {}", terrain.look().name),
        (None, _) if !seen.size().contains(*cell) => "the wall".to_owned(),
        (None, _) => "whoever is thrown there".to_owned(),
    };
    let mut obstacles: Vec<String> = victim.collides_with.iter().map(name).collect();
    obstacles.dedup();
    let landing = victim
        .thrown_to
        .last()
        .filter(|_| victim.falls != Likelihood::Always);
    match landing.map(|cell| seen.terrain(*cell)) {
        _ if !obstacles.is_empty() => Some(format!("thrown into {}", obstacles.join(" or "))),
        Some(Some(ground @ (Terrain::Water | Terrain::Web | Terrain::Chasm))) => {
            Some(format!("thrown to the {}", ground.look().name))
        }
        Some(_) => Some("thrown".to_owned()),
        None => None,
    }
}
