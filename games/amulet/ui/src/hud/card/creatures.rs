//! The cards for the player and for a monster.

use amulet_rules::{
    Aim, Creature, MeleeOdds, MonsterKind, Mood, Odds, Plan, Power, Status, blow_loudness,
};
use stage::palette::{DANGER, GOLD, ICE, LIME, WHITE};
use ui::Bar;

use super::Card;
use super::aiming::figures;
use crate::describe::{self, capital, counted};
use crate::view::View;

impl Card {
    pub(super) fn player(view: &View) -> Card {
        let (seen, data) = (&view.seen, &view.data);
        let (stats, class) = (&seen.hero().stats, &seen.player().kind);
        let figures = format!(
            "Accuracy {}%, evasion {}%, stealth {}%. Your blows are heard {} away.",
            stats.accuracy,
            stats.evasion,
            stats.stealth,
            counted(blow_loudness(stats.stealth), "step"),
        );
        let mut card = Card::kind(view, class, "You", describe::hero(data, seen)).in_detail();
        let gear: Vec<&str> = seen
            .hero()
            .gear
            .iter()
            .map(|item| data.name(item))
            .collect();
        let gear = format!(
            "{}. {} damage, {} defence.",
            gear.join(", "),
            stats.damage,
            stats.defence
        );
        card = card
            .entry("Gear", &gear, WHITE)
            .say(&figures, GOLD)
            .in_detail();
        let hero = seen.hero();
        for power in hero
            .skill(data, class)
            .into_iter()
            .chain(hero.cantrip(data, class))
        {
            let about = joined([&describe::figure(&power), &power.description]);
            card = card.entry(&power.name, &about, ICE).in_detail();
        }
        for gift in hero.boons.iter().filter_map(|id| data.look(id)) {
            card = card.entry(gift.name, gift.description, LIME).in_detail();
        }
        for step in hero.difficulty.steps().skip(1) {
            card = card.entry(step.name(), step.rule(), DANGER).in_detail();
        }
        card
    }

    pub(super) fn monster(view: &View, monster: &Creature) -> Card {
        let (seen, data) = (&view.seen, &view.data);
        let statuses = monster.statuses.iter().map(|left| left.status);
        let words = statuses
            .filter(|it| !it.is_timer() || *it == Status::Steady)
            .map(|it| it.name());
        let note: Vec<&str> = [monster.mood.name()].into_iter().chain(words).collect();
        let note = note.join(", ");
        let mut card = Card::kind(view, &monster.kind, data.name(&monster.kind), &note).in_detail();
        let share = monster.health as f32 / monster.max_health.max(1) as f32;
        card.health = Some((
            Bar::new(share, DANGER),
            format!("{}/{}", monster.health, monster.max_health),
        ));
        let Some(kind) = data.monster(&monster.kind) else {
            return card;
        };

        if let Some(odds) = MeleeOdds::against(seen, data, monster) {
            card = card.entry(
                "Your blow",
                &describe::own_blows(odds, monster.health),
                GOLD,
            );
            card = card.briefly(
                "small_sword",
                figures("Strike", odds.dealt, monster.health, GOLD),
            );
            if let Some(slide) = shove(view, monster) {
                card = card.entry("Your shove", &slide, GOLD).in_detail();
            }
            if let Some(taken) = odds.taken {
                let brief = figures("Hits you", taken, seen.player().health, DANGER);
                let taken = describe::blows(taken, seen.player().health);

                card = card
                    .entry("Its blow", &taken, DANGER)
                    .briefly("small_skull", brief);
            }
        }
        card = card.entry("Next", &plan(view, kind, monster), WHITE);
        for (_, power) in kind.cycle_from(monster.next_power) {
            card = card
                .entry(&power.name, &threat(view, monster, power), DANGER)
                .in_detail();
        }
        card
    }
}

fn joined<const N: usize>(parts: [&str; N]) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|it| !it.is_empty()).collect();
    parts.join(". ")
}

/// What a shove would do to it now, if one can be made.
fn shove(view: &View, monster: &Creature) -> Option<String> {
    let preview = view.preview(Aim::Shove, monster.cell)?;
    Some(describe::fate(
        &view.seen,
        &view.data,
        preview.victim(monster.id)?,
    ))
}

fn threat(view: &View, monster: &Creature, power: &Power) -> String {
    let (seen, data) = (&view.seen, &view.data);

    match Odds::of_power(seen, data, monster, power) {
        Some(odds) => {
            let sequel = Odds::worst_extra_damage(seen, data, monster, power);
            let spare = seen.player().health - odds.damage.max;
            let mut odds = describe::odds(odds, seen.player().health);
            if (1..=sequel).contains(&spare) {
                odds += ", may kill";
            }
            joined([&odds, &power.description])
        }
        None => power.description.to_string(),
    }
}

/// What it will do, if the player stays put.
fn plan(view: &View, kind: &MonsterKind, monster: &Creature) -> String {
    let (seen, data) = (&view.seen, &view.data);
    let power = |number: u8| kind.power(number);
    let name = |number| power(number).map_or("", |power| &power.name);
    let notices = || {
        let percent = Plan::notice_percent(seen, kind, monster);
        format!("{percent}% a turn to notice you")
    };
    let mut text = match Plan::of(seen, data, monster).unwrap_or(Plan::Hold) {
        Plan::Sleep if monster.mood == Mood::Dormant => {
            return "Waits for you to come through the gate.".to_owned();
        }
        Plan::Sleep => format!("sleeps; {}", notices()),
        Plan::Wander => format!("wanders; {}", notices()),
        Plan::Hold if monster.mood.is_unaware() => format!("stays put; {}", notices()),
        Plan::Hold => "stays where it is".to_owned(),
        Plan::Pause => "pauses for a turn".to_owned(),
        Plan::Flee => "runs for its friends, or else turns at bay".to_owned(),
        Plan::Approach => "comes closer, if it has a way".to_owned(),
        Plan::Strike => "strikes at you".to_owned(),
        Plan::Use { power: number, .. } if power(number).is_some_and(|it| it.telegraphed) => {
            format!("winds up its {}", name(number))
        }
        Plan::Use { power, .. } => format!("uses its {}", name(power)),
        Plan::Release { power } => format!("its {} lands. A push foils it", name(power)),
    };
    if monster.is(Status::Hasted) && monster.mood != Mood::Asleep {
        text += ", and then acts again";
    }
    capital(&text) + "."
}
