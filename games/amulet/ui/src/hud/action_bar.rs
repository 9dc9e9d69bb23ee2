//! The tiles along the bottom, and those in the corner. Each keeps its place, and is dimmed when it
//! can do nothing. A screen of text lists only the keys that work just now.

use amulet_rules::{Aim, FLOORS, Pack, Role, Status, Terrain};
use stage::palette::{GOLD, MIST, WHITE};
use stage::widgets::minor_control;
use stage::{Context, Control as _, Key, Keymap, Look};
use ui::{Length, Line, Node, Shape, card, hidden_button, icons, picture, send, tile};

use super::{QuickSlots, minimap};
use crate::command::{self, Command};
use crate::controls::QUICK_CONTROLS;
use crate::describe::capital;
use crate::view::View;
use crate::{Control, art};

/// What a tile of the play screen sends. As a key does, it first skips whatever is playing.
#[derive(Clone, Copy)]
pub enum Pressed {
    Control(Control),
    Command(Command),
}

struct Tiles<'a> {
    view: &'a View,
    keymap: Keymap<Control>,
    context: &'a Context<'a>,
}

impl Tiles<'_> {
    fn tile<'a>(&self, control: Control, look: Look, label: &str, works: bool) -> Node<'a> {
        let tip = Line::bold(label, WHITE)
            .and(". ", MIST)
            .and(control.binding().about, MIST);
        let key = self.keymap.key(control);
        let tile = tile(look, label, send(Pressed::Control(control))).id(control.binding().name);
        let is_listed = !self.context.viewport.is_text() || (works && key.is_some());
        let tile = tile
            .badge(key)
            .disabled(!works)
            .min_width(Length::Dots(27.0));
        if self.context.is_touch {
            tile
        } else {
            tile.tip(tip)
        }
        .when(is_listed)
    }

    fn captioned<'a>(&self, control: Control, icon: &str, label: &str, works: bool) -> Node<'a> {
        self.tile(control, art::icon(icon), label, works)
            .caption(label)
    }

    fn skill<'a>(&self, control: Control, name: &str, timer: Status) -> Node<'a> {
        let (label, turns) = (capital(name), self.view.seen.player().turns_of(timer));
        let is_tight = label.len() > 7 && self.context.viewport.dots() < 480.0;
        let tile = self.tile(control, art::skill(name), &label, true);
        let turns = if self.context.viewport.is_text() {
            0
        } else {
            turns
        };
        tile.caption(if is_tight { "Skill" } else { &label })
            .cooldown(turns)
    }

    fn bow<'a>(&self) -> Node<'a> {
        let (hero, data) = (self.view.seen.hero(), &self.view.data);
        if let Some(cantrip) = hero.cantrip(data, &self.view.seen.player().kind) {
            let label = capital(&cantrip.name);
            return self
                .tile(Control::Fire, art::skill(&cantrip.name), &label, true)
                .caption(&label);
        }
        let bow = hero.gear.bow.as_ref().and_then(|bow| data.item(bow));
        let look = art::look(data, bow.map_or("bow", |it| &it.id));
        let tile = self
            .tile(Control::Fire, look, "Fire", bow.is_some())
            .caption("Fire");
        match bow
            .map(|it| &it.role)
            .filter(|_| !self.context.viewport.is_text())
        {
            Some(Role::Bow { ammo, .. }) => {
                tile.count(Line::new(&hero.pack.count(ammo).to_string(), WHITE))
            }
            _ => tile,
        }
    }

    fn quick<'a>(&self, control: Control, slot: Option<amulet_rules::Slot>) -> Node<'a> {
        let (seen, data) = (&self.view.seen, &self.view.data);
        let stack = slot.and_then(|slot| seen.hero().pack.get(slot));
        let Some(((stack, slot), kind)) = stack
            .zip(slot)
            .zip(stack.and_then(|it| data.item(&it.item)))
        else {
            let empty = Look {
                sprite: None,
                ..art::icon("act_use")
            };
            return self
                .tile(control, empty, "Empty slot", false)
                .caption(" ")
                .in_pixels();
        };
        let (name, verb) = (capital(&kind.name), Command::verb_to_use(self.view, slot));
        let again = if self.context.is_touch {
            " Tap again to use it."
        } else {
            ""
        };
        let tip = Line::bold(&name, WHITE).and(&format!(". {}", kind.description), MIST);
        let tile = self
            .tile(control, art::look(data, &kind.id), &name, true)
            .caption(verb);
        let tile = tile.count(Line::new(&stack.count.to_string(), WHITE));
        tile.tip(tip.and(again, GOLD)).two_taps().in_pixels()
    }

    /// A control that has a tile only on a screen of text, since a pointer has other ways.
    fn listed<'a>(&self, control: Control, label: &str, works: bool) -> Node<'a> {
        let action = send(Pressed::Control(control));
        minor_control(
            label,
            action,
            self.keymap.key(control),
            self.context.viewport,
        )
        .when(works)
    }
}

/// `aim` is what is being aimed.
pub fn actions<'a>(
    view: &View,
    quick: &QuickSlots,
    aim: Option<Aim>,
    context: &Context,
) -> Vec<Vec<Node<'a>>> {
    let tiles = Tiles {
        view,
        keymap: context.keymap(),
        context,
    };
    let (seen, is_calm) = (&view.seen, view.seen.foes().next().is_none());
    let skill = seen.hero().skill(&view.data, &seen.player().kind);
    let skill = skill.as_ref().map_or("skill", |it| &it.name);
    let stairs = match command::can_descend(seen) {
        _ if seen.find(|it| it == Terrain::LairGate).is_some() => "Gate",
        _ if seen.floor() == FLOORS => "Portal",
        true => "Descend",
        false => "Stairs",
    };
    let is_a_way_on = |it: Terrain| it.is_exit() || it.is_risky_stairs() || it == Terrain::LairGate;
    let has_a_way_on = seen.find(is_a_way_on).is_some() || command::can_descend(seen);
    let fight = vec![
        tiles.captioned(Control::Engage, "act_engage", "Fight", !is_calm),
        tiles
            .skill(Control::Shove, "shove", Status::Winded)
            .selected(aim == Some(Aim::Shove)),
        tiles
            .skill(Control::Cast, skill, Status::Recharging)
            .selected(aim == Some(Aim::Cast)),
        tiles.bow().selected(aim == Some(Aim::Fire)),
    ];
    let items = QUICK_CONTROLS.into_iter().enumerate();
    let items = items.map(|(tile, control)| tiles.quick(control, quick.get(tile)));
    let items = items
        .chain([tiles.captioned(Control::Pack, "act_pack", "Pack", true)])
        .collect();
    let (far, near) = (
        vec![
            tiles.captioned(Control::Stairs, "act_stairs", stairs, has_a_way_on),
            tiles.captioned(Control::Rest, "act_rest", "Rest", seen.can_rest(&view.data)),
        ],
        vec![
            tiles.captioned(Control::Wait, "act_wait", "Wait", true),
            tiles.captioned(Control::Explore, "act_explore", "Explore", true),
        ],
    );
    match context.viewport.shape() {
        // What is used most is nearest the thumb.
        Shape::Tall => vec![items, far, fight, near],
        Shape::Wide | Shape::Text => vec![fight, items, far.into_iter().chain(near).collect()],
    }
}

/// The minimap and the menu, and the controls that have no tile.
pub fn corner<'a>(view: &'a View, context: &Context) -> Vec<Node<'a>> {
    let (seen, viewport) = (&view.seen, context.viewport);
    let tiles = Tiles {
        view,
        keymap: context.keymap(),
        context,
    };
    let is_roomy = viewport.shape() == Shape::Wide && viewport.lines() >= 24.0;
    let (width, height) = match viewport.shape() {
        _ if is_roomy => (76.0, 48.0),
        Shape::Wide => (44.0, 26.0),
        Shape::Tall | Shape::Text => (26.0, 26.0),
    };
    let drawn = picture(move |canvas, rect| minimap::draw(canvas, rect, seen));
    let map = card("Map", send(Pressed::Control(Control::Map)), [drawn.fill()]).padding(-4.0, -4.0);
    let map = map
        .width(Length::Dots(width))
        .height(Length::Dots(height))
        .tip("The whole floor");
    let is_full = seen.hero().pack.iter().count() == Pack::SLOTS;
    let menu = tile(
        icons::named("menu"),
        "Menu",
        send(Pressed::Control(Control::Menu)),
    );
    let underfoot = command::underfoot_label(view);
    let listed = [
        tiles.listed(
            Control::Get,
            underfoot.as_deref().unwrap_or_default(),
            underfoot.is_some() && viewport.is_text(),
        ),
        tiles.listed(Control::Throw, "Throw", true),
        tiles.listed(Control::Drop, "Drop", is_full || !viewport.is_text()),
        tiles.listed(Control::Look, "Look", true),
        tiles.listed(Control::Map, "Map", viewport.is_text()),
        tiles.listed(Control::Log, "Log", true),
        tiles.listed(Control::Help, "Help", true),
    ];
    let monsters = seen.monsters_by_distance().into_iter().map(|monster| {
        let label = format!("Look at the {}", view.data.name(&monster.kind));
        hidden_button(
            &label,
            send(Pressed::Command(Command::Examine(Some(monster.cell)))),
        )
        .in_pixels()
    });
    let map = map.badge(tiles.keymap.key(Control::Map)).in_pixels();
    listed
        .into_iter()
        .chain(monsters)
        .chain([map, menu.badge(Key::Esc)])
        .collect()
}
