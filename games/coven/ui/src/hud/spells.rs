//! The tiles for the chosen wizard's spells, and for the turn. Each keeps its place.

use coven_rules::{Action, Seen, Spell, Unit};
use stage::palette::{GOLD, ICE, MIST, WHITE};
use stage::widgets::minor_control;
use stage::words::capital;
use stage::{Context, HELP_KEYS, Key};
use ui::{Line, Node, Shape, icons, send, socket, tile};

use crate::command::{Command, Pressed};
use crate::controls::{Control, SPELL_CONTROLS};
use crate::{art, words};

pub fn spells<'a>(
    seen: &Seen,
    wizard: Option<&Unit>,
    in_hand: Option<Spell>,
    context: &Context,
) -> Vec<Vec<Node<'a>>> {
    let (battle, keymap, viewport) = (&seen.battle, context.keymap::<Control>(), context.viewport);
    let press = |command| send(Pressed(command));
    let spells = SPELL_CONTROLS
        .into_iter()
        .enumerate()
        .map(|(index, control)| {
            let Some((wizard, spell)) =
                wizard.and_then(|it| Some((it, battle.spells(it.kind).nth(index)?)))
            else {
                return socket().in_pixels().fill();
            };
            let (name, look) = (
                capital(spell.name()),
                art::spell(spell).glyph_unless(context.setup.settings.tiles),
            );
            let tip =
                Line::bold(&name, WHITE).and(&format!(". {}", words::spell(battle, spell)), MIST);
            let tile = tile(look, &name, press(Command::SelectSpell(index)))
                .caption(&name)
                .tip(tip);
            let casts_left = if spell == Spell::Bolt {
                String::new()
            } else {
                (wizard.ammo / battle.figures(spell).ammo.max(1)).to_string()
            };
            let tile = tile
                .badge(keymap.key(control))
                .count(Line::new(&casts_left, ICE))
                .selected(in_hand == Some(spell));
            let tile = tile.opacity(if battle.can_cast(wizard, spell).is_ok() {
                1.0
            } else {
                0.5
            });
            if viewport.is_text() {
                tile
            } else {
                tile.fill()
            }
        });
    let undo = tile(
        icons::named("undo"),
        "Undo",
        press(Command::Act(Action::Undo)),
    )
    .caption("Undo");
    let undo = undo
        .badge(keymap.key(Control::Undo))
        .disabled(seen.undoable == 0);
    let first: Vec<Node> = spells.collect();
    let undo = if viewport.is_text() {
        undo.when(seen.undoable > 0)
    } else {
        undo
    };
    let skip = tile(
        icons::named("to_end"),
        "Skip the lessons",
        press(Command::Act(Action::SkipLessons)),
    )
    .caption("Skip");
    let first = match seen.lesson() {
        Some(_) => first.into_iter().take(2).chain([skip.fill()]).collect(),
        None => first,
    };

    let (label, action) = ("End turn", press(Command::AskToEndTurn));
    let end = tile(icons::named("flag"), label, action).caption(label);
    let is_done = battle.wizards().all(|it| it.points == 0);
    let end = end
        .badge(keymap.key(Control::EndTurn))
        .accent(is_done.then_some(GOLD));
    let minor = [
        (
            "Next wizard",
            Command::NextWizard {
                is_backwards: false,
            },
            keymap.key(Control::NextWizard),
        ),
        (
            "Next ghost",
            Command::NextTarget,
            keymap.key(Control::NextTarget),
        ),
        ("Confirm", Command::Confirm, Some(Key::Enter)),
        ("Help", Command::Help, keymap.first_unbound(HELP_KEYS)),
    ];
    let minor =
        minor.map(|(label, command, key)| minor_control(label, press(command), key, viewport));
    let cancel = minor_control("Cancel", press(Command::Cancel), Some(Key::Esc), viewport);
    let [undo, end] = [undo, end].map(|it| {
        if viewport.shape() == Shape::Tall {
            it.fill()
        } else {
            it
        }
    });
    let second = [undo, end, cancel.when(in_hand.is_some())]
        .into_iter()
        .chain(minor);
    match viewport.shape() {
        Shape::Wide => vec![first, second.collect()],
        Shape::Tall | Shape::Text => vec![first.into_iter().chain(second).collect()],
    }
}
