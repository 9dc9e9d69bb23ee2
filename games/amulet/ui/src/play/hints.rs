//! One line of teaching at the moment that it is of use, once in a player's life.

use amulet_rules::{Aim, Creature, Mood, Status, Terrain};
use stage::palette::{GOLD, WHITE};
use stage::{Context, Keymap, TextStyle};
use ui::{Length, Line, Node, card, icon, icons, nothing, scroll, send, strip, text};

use crate::Control;
use crate::command::Command;
use crate::view::View;

/// The names of the hints that have been shown, one to a line.
const FILE: &str = "amulet/hints.txt";
/// A line that stands for every hint.
const ALL: &str = "all";
const LARGEST_FILE: u64 = 1 << 16;
/// A hint stays for this many turns, unless its cause has gone or a more pressing one is due.
const TURNS_SHOWN: u32 = 4;

struct Hint {
    name: &'static str,
    /// `{key}` stands for the key of its control, and `{moves}` for all that moves.
    text: &'static str,
    /// What is said to a player with no keys, if that is other.
    by_touch: Option<&'static str>,
    control: Option<Control>,
    is_due: fn(&View) -> bool,
}

/// The most pressing first.
const HINTS: &[Hint] = &[
    Hint {
        name: "mark",
        text: "Red cells are struck next turn. Step off them, or push the attacker.",
        by_touch: None,
        control: None,
        is_due: |view| !view.seen.marks().is_empty(),
    },
    Hint {
        name: "burning",
        text: "You are on fire. Water puts it out, and grass catches it from you.",
        by_touch: None,
        control: None,
        is_due: |view| view.seen.player().is(Status::Burning),
    },
    Hint {
        name: "hurt",
        text: "You are badly hurt. {key} opens the pack, where the potions are.",
        by_touch: Some("You are badly hurt. Your potions are in the pack."),
        control: Some(Control::Pack),
        is_due: |view| view.seen.player().health * 3 <= view.seen.player().max_health,
    },
    Hint {
        name: "shove",
        text: "{key} and a direction shoves: into a wall, a monster, water or a pit.",
        by_touch: Some("Shove pushes a monster: into a wall, another, water or a pit."),
        control: Some(Control::Shove),
        is_due: |view| any_monster(view, |it, steps| steps == 1 && it.mood == Mood::Hunting),
    },
    Hint {
        name: "fight",
        text: "Walk into a monster to strike it. {key} shows the odds, and its next move.",
        by_touch: Some("Tap a monster to see the odds and its next move, and again to strike."),
        control: Some(Control::Look),
        is_due: |view| any_monster(view, |it, _| it.mood == Mood::Hunting),
    },
    Hint {
        name: "skill",
        text: "{key} aims your class's own skill. It comes back after a few turns.",
        by_touch: Some("Your own skill is beside Shove. It comes back after a few turns."),
        control: Some(Control::Cast),
        is_due: |view| {
            Aim::Cast.power(&view.seen, &view.data).is_ok()
                && any_monster(view, |it, steps| steps <= 5 && it.mood == Mood::Hunting)
        },
    },
    Hint {
        name: "stealth",
        text: "z sleeps, ? wanders, ! hunts you. A blow at a sleeper cannot miss.",
        by_touch: None,
        control: None,
        is_due: |view| any_monster(view, |it, _| it.mood.is_unaware()),
    },
    Hint {
        name: "bow",
        text: "{key} aims your bow, and {key} again shoots. Arrows come back after the fight.",
        by_touch: Some(
            "Fire aims your bow, and Fire again shoots. Arrows come back after the fight.",
        ),
        control: Some(Control::Fire),
        is_due: |view| view.seen.hero().gear.bow.is_some() && any_monster(view, |_, _| true),
    },
    Hint {
        name: "cantrip",
        text: "{key} aims your cantrip, which never runs out. Your skill works well after it.",
        by_touch: Some("Your cantrip never runs out, and your skill works well after it."),
        control: Some(Control::Fire),
        is_due: |view| {
            let cantrip = view
                .seen
                .hero()
                .cantrip(&view.data, &view.seen.player().kind);
            cantrip.is_some() && any_monster(view, |_, steps| steps <= 5)
        },
    },
    Hint {
        name: "noise",
        text: "That ripple was a noise. It wakes all that it reaches.",
        by_touch: None,
        control: None,
        is_due: |view| !view.noises().is_empty(),
    },
    Hint {
        name: "move",
        text: "Move with {moves}. Step onto the shrine for a boon.",
        by_touch: Some("Tap a place, and again to go there. Step onto the shrine for a boon."),
        control: None,
        is_due: |view| view.seen.turn() < 3 && view.seen.hero().boons.is_empty(),
    },
    Hint {
        name: "trap",
        text: "A loose stone hides a trap. Push a monster onto it, or throw something there.",
        by_touch: None,
        control: None,
        is_due: |view| view.seen.traps().any(|(cell, _)| view.seen.in_sight(cell)),
    },
    Hint {
        name: "explore",
        text: "{key} explores until there is something new to see.",
        by_touch: Some("Explore walks until there is something new to see."),
        control: Some(Control::Explore),
        is_due: |view| view.seen.foes().next().is_none() && view.seen.turn() > 2,
    },
    Hint {
        name: "unknown",
        text: "Use an unknown item to learn it. {key} throws: a bad potion is a weapon.",
        by_touch: Some("Use an unknown item to learn it, or throw it: a bad potion is a weapon."),
        control: Some(Control::Throw),
        is_due: |view| {
            let mut kinds = (view.seen.hero().pack.iter()).map(|(_, it)| view.data.item(&it.item));
            kinds.any(|kind| kind.is_some_and(|kind| kind.is_guise()))
        },
    },
    Hint {
        name: "barrel",
        text: "Walk into a barrel to roll it. It explodes where it stops.",
        by_touch: None,
        control: None,
        is_due: |view| is_near(view, Terrain::Barrel),
    },
    Hint {
        name: "stall",
        text: "Step onto a stall to see its ware. {key} buys it.",
        by_touch: Some("Step onto a stall to see its ware, and to buy it."),
        control: Some(Control::Get),
        is_due: |view| is_near(view, Terrain::Stall),
    },
    Hint {
        name: "rest",
        text: "{key} rests. You mend from your reserve, which only stairs and food renew.",
        by_touch: Some("Rest mends you from your reserve, which only stairs and food renew."),
        control: Some(Control::Rest),
        is_due: |view| {
            let player = view.seen.player();
            view.seen.foes().next().is_none()
                && player.health + 5 <= player.max_health
                && view.seen.hero().reserve > 0
        },
    },
    Hint {
        name: "stairs",
        text: "{key} takes you down. Of two stairs, one offers more at a risk.",
        by_touch: Some("Stairs takes you down. Of two stairs, one offers more at a risk."),
        control: Some(Control::Stairs),
        is_due: |view| {
            crate::command::both_stairs(&view.seen).is_some() && view.seen.foes().next().is_none()
        },
    },
];

fn any_monster(view: &View, suits: fn(&Creature, i32) -> bool) -> bool {
    let here = view.seen.player().cell;
    let mut monsters = view.seen.foes();
    monsters.any(|monster| suits(monster, monster.cell.distance(here)))
}

fn is_near(view: &View, terrain: Terrain) -> bool {
    let around = view.seen.player().cell.neighbours().into_iter();
    let mut cells = around.flat_map(|cell| cell.neighbours());
    cells.any(|cell| view.seen.in_sight(cell) && view.seen.terrain(cell) == Some(terrain))
}

pub struct Hints {
    /// The places in [`HINTS`] of those not shown yet.
    unshown: Vec<usize>,
    /// The one on show, and the turn on which it came.
    current: Option<(usize, u32)>,
}

impl Hints {
    /// A file that cannot be read only means that the hints come again.
    pub fn load(context: &Context) -> Hints {
        let bytes = context.setup.home.folder.read(FILE, 0, LARGEST_FILE);
        let text = (bytes.ok().flatten()).and_then(|bytes| text::decode(&bytes, |_| true).ok());
        let text = text.unwrap_or_default().to_lowercase();
        let is_shown = |place: &usize| {
            let mut lines = text.lines().map(str::trim);
            lines.any(|line| line == ALL || line == HINTS[*place].name)
        };
        Hints {
            unshown: (0..HINTS.len()).filter(|it| !is_shown(it)).collect(),
            current: None,
        }
    }

    pub fn has_more(&self) -> bool {
        !self.unshown.is_empty()
    }

    /// Turns the hints off, or if there are none left, begins them again.
    pub fn toggle(&mut self, context: &Context) {
        let was_on = self.has_more();
        self.unshown = (0..HINTS.len()).filter(|_| !was_on).collect();
        self.current = None;
        context.setup.home.writes.later(move |folder| match was_on {
            true => folder.append(FILE, format!("\n{ALL}").as_bytes()),
            false => folder.remove(FILE),
        });
    }

    /// Puts an old hint away, and brings up any that is due.
    pub fn consider(&mut self, view: &View, context: &Context) {
        let turn = view.seen.turn();
        self.current = self
            .current
            .filter(|(place, since)| turn < since + TURNS_SHOWN && (HINTS[*place].is_due)(view));
        let may_replace =
            |place| (self.current).is_none_or(|(it, since)| place < it && since < turn);
        let has_its_keys = |hint: &Hint| line(hint, &context.keymap(), context.is_touch).is_some();
        let due = self.unshown.iter().copied().find(|place| {
            may_replace(*place) && (HINTS[*place].is_due)(view) && has_its_keys(&HINTS[*place])
        });

        if let Some(place) = due {
            self.unshown.retain(|other| *other != place);
            self.current = Some((place, turn));
            // A line break first, in case the file does not end in one.
            let line = format!("\n{}", HINTS[place].name);
            let home = &context.setup.home;
            home.writes
                .later(move |folder| folder.append(FILE, line.as_bytes()));
        }
    }

    pub fn dismiss(&mut self) {
        self.current = None;
    }

    /// The hint on show, which a press puts away.
    pub fn node<'a>(&self, context: &Context) -> Node<'a> {
        let current = self.current.map(|(place, _)| &HINTS[place]);
        let Some(line) = current.and_then(|it| line(it, &context.keymap(), context.is_touch))
        else {
            return nothing();
        };
        if context.viewport.is_text() {
            return strip([text(line)]);
        }
        let label = format!("Hint: {line}");
        let parts = [
            icon(icons::named("hint")).when(!context.viewport.has_large_text()),
            text(line),
        ];
        let hint = card(&label, send(Command::DismissHint), parts)
            .across(true)
            .align(ui::Align::Centre);
        scroll("hint", hint.gap(3.0).live()).max_width(Length::Letters(60.0))
    }
}

/// None if it is about a control that has no key.
fn line(hint: &Hint, keymap: &Keymap<Control>, is_touch: bool) -> Option<Line> {
    if let Some(words) = hint.by_touch.filter(|_| is_touch) {
        return Some(Line::new(words, WHITE));
    }
    let mut parts = hint.text.split(['{', '}']).enumerate();
    parts.try_fold(Line::default(), |line, (place, part)| {
        Some(match part {
            _ if place % 2 == 0 => line.and(part, WHITE),
            "moves" => line.and(&keymap.ways_to_move(&["a click"]), WHITE),
            _ => line.and(
                &keymap.key(hint.control?)?.to_string(),
                TextStyle::bold(GOLD),
            ),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_hint_fits_one_line() {
        let keymap = Keymap::new(&Default::default(), &Default::default());
        for hint in HINTS {
            let line = line(hint, &keymap, false);
            assert!(
                line.is_some_and(|it| it.to_string().len() <= 78),
                "{}",
                hint.name
            );
            assert_eq!(
                hint.by_touch.is_some(),
                hint.text.contains('{'),
                "{}",
                hint.name
            );
        }
    }
}
