//! The menu on Esc, and the questions that are asked before something rash.

use amulet_rules::{Action, Cell, Fume, Mood, Peril, Terrain};
use stage::Context;
use stage::widgets::Menu;

use crate::command::Command;
use crate::view::View;
use crate::{BRAND, Control, describe};

/// `toggled` is what the shake is when it is on, if it has just been turned on or off.
pub fn menu(seed: u64, shake: u32, toggled: Option<u32>, has_hints: bool) -> Menu<Command> {
    let on = toggled.unwrap_or(if shake > 0 { shake } else { 100 });
    runs::pause_menu(&BRAND, seed, Command::Leave, |menu| {
        let shake = if shake > 0 { "Shake: on" } else { "Shake: off" };
        let hints = if has_hints {
            "No more hints"
        } else {
            "Show the hints again"
        };
        let menu = menu
            .choice('l', "Read the log", Command::History)
            .icon("log");
        let menu = menu
            .choice('k', shake, Command::ToggleShake { on })
            .icon("feel");
        menu.selected(toggled.is_some())
            .choice('i', hints, Command::ToggleHints)
            .icon("hint")
    })
}

pub fn confirm_peril(
    view: &View,
    (peril, cell): (Peril, Cell),
    action: Action,
    context: &Context,
) -> Menu<Command> {
    let trap = view.seen.trap(cell).and_then(|id| view.data.look(id));
    let (verb, look) = match peril {
        Peril::Chasm => ("Jump into", Terrain::Chasm.look()),
        Peril::Fire => ("Step into", Fume::Fire.look()),
        Peril::Gas(fume) => ("Step into", fume.look()),
        Peril::Web => ("Step into", Terrain::Web.look()),
        Peril::Trap => ("Step on", trap.unwrap_or(Terrain::Floor.look())),
    };
    let note = match peril {
        Peril::Chasm => describe::fall(&view.seen),
        Peril::Fire | Peril::Gas(_) | Peril::Web | Peril::Trap => look.description.to_owned(),
    };
    Menu::new(&format!("{verb} the {}?", look.name))
        .note(&note)
        .no('n', "No, stay here")
        .yes(
            'y',
            "Yes, go on",
            Command::Insist(action),
            &context.keymap::<Control>(),
        )
}

pub fn confirm_gate(
    View { seen, data, .. }: &View,
    gate: Cell,
    action: Action,
    context: &Context,
) -> Menu<Command> {
    let mut names: Vec<&str> = (seen.monsters().iter().filter(|it| it.mood == Mood::Dormant))
        .map(|it| data.name(&it.kind))
        .collect();
    names.sort_unstable();
    let guards: Vec<String> = names
        .chunk_by(|one, other| one == other)
        .map(|all| amulet_rules::counted(all[0], all.len() as u32))
        .collect();
    let inside = if guards.is_empty() {
        String::new()
    } else {
        format!(" You can see {}.", describe::listed(&guards))
    };
    let is_barred =
        |cell| seen.in_sight(cell) && amulet_rules::Autopilot::route(seen, cell).is_none();
    let stacks = seen
        .piles()
        .filter(|it| is_barred(it.0))
        .flat_map(|it| it.1);
    let prize = stacks.filter_map(|it| data.item(&it.item)).next();
    let (title, note) = match seen.terrain(gate) {
        Some(Terrain::VaultGate) => {
            let prize = prize.map(|it| {
                format!(
                    " The prize is {}. {}",
                    amulet_rules::with_article(&it.name),
                    it.description
                )
            });
            (
                "Go into the vault?",
                format!(
                    "The gate stays shut until its guards are dead.{inside}{}",
                    prize.unwrap_or_default()
                ),
            )
        }
        _ => (
            "Go into the lair?",
            format!("The gate stays shut until its master is dead.{inside}"),
        ),
    };
    Menu::new(title).note(&note).no('n', "No, not yet").yes(
        'y',
        "Yes, go in",
        Command::Insist(action),
        &context.keymap::<Control>(),
    )
}
