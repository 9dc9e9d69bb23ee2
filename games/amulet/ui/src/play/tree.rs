//! What the play screen shows over the map, in each of its modes.

use stage::palette::{GOLD, WHITE};
use stage::{Context, Key};
use ui::{Align, Line, Node, button, column, icons, panel, row, send, text, tile};

use super::overlay::Hover;
use super::{Mode, Play};
use crate::command::{self, Command};
use crate::hud::{self, Card, Hud, Pressed};
use crate::screens::keyed_classes;
use crate::{Control, art};

impl Play {
    pub(super) fn hud<'a>(&'a self, context: &'a Context) -> Hud<'a> {
        let view = self.session.view();
        let mut hud = Hud::bare(&self.session.presenter);
        let aim = match &self.mode {
            Mode::Choosing(cursor) => cursor.aim,
            Mode::Ready | Mode::Busy(_) | Mode::Over(_) => None,
        };
        hud.actions = hud::actions(view, &self.quick_slots, aim, context);
        hud.corner = hud::corner(view, context);
        if !context.on_top {
            return hud;
        }
        hud.hint = self.hints.node(context);
        let key = |label: &str, key: Key| button(label, key).badge(key).id(key.to_string());
        match &self.mode {
            Mode::Ready if self.offers_classes => hud.hint = self.class_offer(),
            Mode::Ready => self.add_what_is_pointed_at(&mut hud, context),
            Mode::Choosing(cursor) => {
                hud.marks = Box::new(move |canvas, board| cursor.draw(canvas, board, view));
                hud.card = Some((cursor.card(view).node(true, context), cursor.cell));
                let confirm = key(cursor.verb(), Key::Enter).accent(GOLD);
                hud.prompt = vec![confirm, key("Next", Key::Tab), key("Cancel", Key::Esc)];
                // They take the action bar's place, and so are under the thumb and over no one.
                hud.actions.retain(|_| !context.is_touch);
            }
            Mode::Busy(_) => hud.prompt = vec![key("Stop", Key::Esc).in_text()],
            Mode::Over(_) => hud.prompt = vec![key("Go on", Key::Enter).accent(GOLD)],
        }
        hud
    }

    fn add_what_is_pointed_at<'a>(&'a self, hud: &mut Hud<'a>, context: &'a Context) {
        let (view, is_text) = (self.session.view(), context.viewport.is_text());
        let here = view.seen.player().cell;
        let Some(hover) = self
            .pointed(context)
            .and_then(|cell| Hover::new(view, cell))
        else {
            let ware = view
                .seen
                .ware(here)
                .map(|ware| Card::item(view, ware, here));
            let is_at_a_risk = view
                .seen
                .terrain(here)
                .is_some_and(|it| it.is_risky_stairs());
            let underfoot = ware.or_else(|| is_at_a_risk.then(|| Card::terrain(view, here)));
            hud.card = underfoot.map(|card| (card.node(true, context), here));
            let label = command::underfoot_label(view).filter(|_| !is_text);
            hud.prompt.extend(label.map(|label| {
                let get = button(&label, send(Pressed::Control(Control::Get)))
                    .with_icon(art::icon("act_get"));
                get.badge(context.keymap().key(Control::Get)).accent(GOLD)
            }));
            return;
        };
        let (cell, mut card) = (hover.cell, hover.card(view, context.is_touch));
        if context.is_touch {
            let controls = touch_prompt(&hover, card.has_details(), context);
            *if card.is_worth_showing {
                &mut hud.under_card
            } else {
                &mut hud.prompt
            } = controls;
        } else if let Some(key) = context
            .keymap()
            .key(Control::Look)
            .filter(|_| card.has_details() && !is_text)
        {
            card = card.say(&format!("{key} says more."), stage::palette::QUIET);
        }
        hud.card = card
            .is_worth_showing
            .then(|| (card.node(false, context), cell));
        hud.marks = Box::new(move |canvas, board| hover.draw(canvas, board, view));
    }

    /// For a run that was begun by its seed alone. Any other key declines it, and plays.
    fn class_offer(&self) -> Node<'_> {
        let data = &self.session.view().data;
        let classes = keyed_classes(data).map(|(class, key)| {
            let tile = tile(art::look(data, &class.id), &class.name, send(class.clone()));
            tile.caption(&class.name)
                .badge(key)
                .min_width(ui::Length::Dots(34.0))
        });
        let words = text(Line::new("Choose a class, or just start moving.", WHITE)).centred();
        let classes = row(classes).gap(5.0).wrapping().justify(Align::Centre);
        panel([ui::scroll("offer", column([words, classes]).gap(2.0))]).accent(GOLD)
    }
}

fn touch_prompt<'a>(hover: &Hover, has_details: bool, context: &Context) -> Vec<Node<'a>> {
    let act = hover.verb.map(|verb| {
        let words = text(Line::bold(&format!("Tap again to {verb}"), GOLD))
            .edged()
            .live();
        // It is no button, so that a first tap on what is behind it cannot act. But in large type
        // the card may hide the very cell.
        match context.viewport.has_large_text() && has_details {
            true => {
                let label = format!("Tap again to {verb}");
                ui::list_item(
                    &label,
                    send(Pressed::Command(hover.command)),
                    [words.small()],
                )
            }
            false => words,
        }
    });
    let more = tile(
        icons::named("look"),
        "More",
        send(Pressed::Command(Command::Examine(Some(hover.cell)))),
    );
    act.into_iter().chain(has_details.then_some(more)).collect()
}
