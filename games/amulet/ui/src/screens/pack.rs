//! The pack: a grid of its items, and a pane about the one that is picked.

use std::any::Any;

use amulet_rules::{Action, Aim, Family, GearSlot, Pack, Slot, Stack};
use stage::palette::{GOLD, MIST, QUIET, WHITE};
use stage::widgets::{buttons, dialog};
use stage::{Context, Input, Key, Look, Next, PadButton, Screen};
use ui::{
    Align, Length, Line, Node, Shape, button, column, icon, list_item, row, scroll, send, text,
    tile,
};

use crate::art;
use crate::command::{Command, Purpose};
use crate::describe::{self, capital};
use crate::view::View;

const ACROSS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Pack(Slot),
    Worn(GearSlot),
}

impl Place {
    fn key(self) -> Key {
        Key::Char(match self {
            Place::Pack(slot) => slot.letter(),
            Place::Worn(GearSlot::Weapon) => '1',
            Place::Worn(GearSlot::Armour) => '2',
            Place::Worn(GearSlot::Bow) => '3',
        })
    }

    /// In the grid, where what is worn has a row below the rest.
    fn index(self) -> usize {
        match self {
            Place::Pack(slot) => slot.index(),
            Place::Worn(slot) => Pack::SLOTS + slot as usize,
        }
    }
}

struct Entry {
    place: Place,
    look: Look,
    name: String,
    count: u32,
    figures: String,
    description: String,
    details: String,
    /// What using it is called, and does.
    using: (&'static str, Command),
}

impl Entry {
    /// What is worn must be taken off before it is thrown or dropped.
    fn command(&self, purpose: Purpose) -> Option<Command> {
        match (purpose, self.place) {
            (Purpose::Use, _) => Some(self.using.1),
            (Purpose::Drop, Place::Pack(slot)) => Some(Command::Act(Action::Drop(slot))),
            (Purpose::Throw, Place::Pack(slot)) => Some(Command::Aim(Aim::Throw(slot))),
            (Purpose::Drop | Purpose::Throw, Place::Worn(_)) => None,
        }
    }
}

/// A click on an item picks it, and a second does what the screen was opened for.
#[derive(Clone)]
struct Clicked(usize);

pub struct PackScreen {
    purpose: Purpose,
    entries: Vec<Entry>,
    /// None at first, so that a stray Enter costs nothing.
    picked: Option<usize>,
}

impl PackScreen {
    /// None if nothing in the pack will do.
    pub fn new(view: &View, purpose: Purpose, tiles: bool) -> Option<PackScreen> {
        let (hero, data) = (view.seen.hero(), &view.data);
        let carried = hero
            .pack
            .iter()
            .map(|(slot, stack)| (Place::Pack(slot), stack.clone()));
        let worn = GearSlot::ALL
            .into_iter()
            .filter(|_| purpose == Purpose::Use);
        let worn = worn.filter_map(|slot| {
            Some((
                Place::Worn(slot),
                Stack::new(hero.gear.get(slot)?.clone(), 1),
            ))
        });
        let entries = carried.chain(worn).filter_map(|(place, stack)| {
            let kind = data.item(&stack.item)?;
            let figures = match (purpose, place) {
                (Purpose::Throw, _) if kind.family() != Some(Family::Potion) => {
                    describe::figure(&kind.when_thrown())
                }
                (_, Place::Worn(_)) => format!("in use, {}", describe::figures(kind)),
                (_, Place::Pack(_)) => describe::figures(kind),
            };
            Some(Entry {
                place,
                look: art::look(data, &kind.id).glyph_unless(tiles),
                name: capital(&describe::label(data, &stack)),
                count: stack.count,
                figures,
                description: kind.description.clone(),
                details: describe::details(&view.seen, data, kind),
                using: match place {
                    Place::Pack(slot) => (
                        Command::verb_to_use(view, slot),
                        Command::to_use(view, slot),
                    ),
                    Place::Worn(slot) => ("Take off", Command::Act(Action::TakeOff(slot))),
                },
            })
        });
        let entries: Vec<Entry> = entries.collect();
        (!entries.is_empty()).then_some(PackScreen {
            purpose,
            entries,
            picked: None,
        })
    }

    /// Each of the pack's slots has its own place, so that nothing moves when one is emptied.
    fn grid(&self) -> Node<'_> {
        let side = Length::Dots(25.0);
        let slot = |place: Place| {
            let Some(index) = self.entries.iter().position(|it| it.place == place) else {
                return ui::socket().width(side).min_height(side);
            };
            let entry = &self.entries[index];
            let count = if entry.count > 1 {
                entry.count.to_string()
            } else {
                String::new()
            };
            let tile =
                tile(entry.look, &entry.name, send(Clicked(index))).count(Line::new(&count, WHITE));
            tile.badge(place.key())
                .selected(self.picked == Some(index))
                .width(side)
                .min_height(side)
        };
        let slots: Vec<Slot> = Slot::all().collect();
        let rows = slots
            .chunks(ACROSS)
            .map(|slots| row(slots.iter().map(|it| slot(Place::Pack(*it)).grow())).gap(1.0));
        let worn = row(GearSlot::ALL.map(|it| slot(Place::Worn(it))))
            .with(text(Line::new("In use", QUIET)));
        column(rows)
            .with(
                worn.gap(1.0)
                    .align(Align::Centre)
                    .when(self.purpose == Purpose::Use),
            )
            .gap(1.0)
            .rigid()
    }

    fn list(&self) -> Node<'_> {
        let items = self.entries.iter().enumerate().map(|(index, entry)| {
            let name = text(Line::new(&entry.name, WHITE)).grow();
            let parts = [icon(entry.look), name, text(entry.figures.as_str())];
            let item = list_item(&entry.name, send(Clicked(index)), parts);
            item.badge(entry.place.key())
                .autofocus(self.picked == Some(index))
        });
        scroll("pack", column(items))
    }

    fn about(&self, context: &Context) -> Node<'_> {
        let Some(entry) = self.picked.map(|index| &self.entries[index]) else {
            return text(match context.is_touch {
                true => "Tap an item to see what it does, and again to use it.",
                false => "Press an item's letter. The arrows show what each does.",
            });
        };
        let name = column([
            text(Line::bold(&entry.name, WHITE)).live(),
            text(Line::new(&entry.figures, QUIET)),
        ]);
        column([
            row([icon(entry.look).times(1.5), name])
                .gap(3.0)
                .in_pixels(),
            text(Line::new(&entry.description, MIST)),
            text(Line::new(&entry.details, GOLD)),
        ])
        .gap(2.0)
    }

    fn verbs(&self, context: &Context) -> Node<'_> {
        let using = self
            .picked
            .map_or("Use", |index| self.entries[index].using.0);
        let verbs = [
            (Purpose::Use, using),
            (Purpose::Throw, "Throw"),
            (Purpose::Drop, "Drop"),
        ];
        let verbs = verbs
            .into_iter()
            .enumerate()
            .map(|(place, (purpose, label))| {
                let button = button(label, send(purpose))
                    .id(("verb", place))
                    .badge(self.key_for(purpose));
                let accent = (purpose == self.purpose && self.picked.is_some()).then_some(GOLD);
                button
                    .accent(accent)
                    .disabled(
                        self.picked
                            .is_none_or(|it| self.entries[it].command(purpose).is_none()),
                    )
                    .fill()
            });
        // Left to wrap, they would move the grid whenever the first one's label changed.
        let mut verbs = verbs;
        match context.viewport.letters() < 30.0 {
            true => column([row(verbs.next()), row(verbs).gap(1.0)])
                .gap(1.0)
                .rigid(),
            false => buttons(verbs),
        }
    }

    fn key_for(&self, purpose: Purpose) -> Option<Key> {
        match purpose {
            _ if purpose == self.purpose => Some(Key::Enter),
            Purpose::Use => None,
            Purpose::Throw => Some(Key::Char('T')),
            Purpose::Drop => Some(Key::Delete),
        }
    }

    /// Up and down keep to a column where it has an item, and otherwise go to the next in order.
    fn step(&mut self, by: isize) {
        let count = self.entries.len() as isize;
        let in_column = self.picked.and_then(|index| {
            let wanted = self.entries[index].place.index().checked_add_signed(by)?;
            self.entries
                .iter()
                .position(|it| it.place.index() == wanted)
        });
        let from = self
            .picked
            .map_or(-by.signum().max(0), |index| index as isize);
        self.picked = in_column.or(Some((from + by.signum()).rem_euclid(count) as usize));
    }

    fn answer(&self, purpose: Purpose) -> Next {
        let command = self
            .picked
            .and_then(|index| self.entries[index].command(purpose));
        command.map_or(Next::Stay, Next::answer)
    }
}

impl Screen for PackScreen {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let title = match self.purpose {
            Purpose::Use => {
                let carried = self
                    .entries
                    .iter()
                    .filter(|it| matches!(it.place, Place::Pack(_)));
                format!("Pack, {} of {} slots", carried.count(), Pack::SLOTS)
            }
            Purpose::Drop => "Drop what?".to_owned(),
            Purpose::Throw => "Throw what?".to_owned(),
        };
        // The pane keeps its size, so that the grid keeps its place.
        let about = scroll(("about", self.picked), self.about(context));
        match context.viewport.shape() {
            Shape::Text => {
                let about = about.height(Length::Lines(4.0)).rigid();
                dialog(
                    &title,
                    72.0,
                    [self.list(), about, self.verbs(context)],
                    |it| it,
                )
            }
            Shape::Wide => {
                let pane = column([about.fill(), self.verbs(context)])
                    .gap(3.0)
                    .fill()
                    .min_width(Length::Dots(0.0));
                let grid = scroll("grid", self.grid().width(Length::Dots(156.0))).rigid();
                let body = row([grid, pane]).gap(4.0).align(Align::Stretch);
                dialog(&title, 80.0, [body.height(Length::Lines(12.0))], |it| it)
            }
            Shape::Tall => {
                let parts = [
                    about.height(Length::Lines(8.0)),
                    self.grid(),
                    self.verbs(context),
                ];
                dialog(&title, 46.0, parts, |it| it)
            }
        }
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let key = input.fresh_key();
        let lettered = self
            .entries
            .iter()
            .position(|it| key == Some(it.place.key()));
        let mut purposes = [Purpose::Use, Purpose::Throw, Purpose::Drop].into_iter();
        let purpose = purposes.find(|it| key.is_some() && self.key_for(*it) == key);
        let down = if context.viewport.is_text() {
            1
        } else {
            ACROSS as isize
        };
        match (input, key, purpose) {
            (_, Some(Key::Esc), _) => return Next::Pop,
            (_, Some(Key::Space), _) => return self.answer(self.purpose),
            (.., Some(purpose)) => return self.answer(purpose),
            _ if lettered.is_some() => {
                self.picked = lettered;
                return self.answer(self.purpose);
            }
            (Input::Press(press), ..) => match (press.key, press.arrow()) {
                (Key::Tab, _) => self.step(if press.shift { -1 } else { 1 }),
                (_, Some((0, y))) => self.step(y as isize * down),
                (_, Some((x, _))) => self.step(x as isize),
                (_, None) => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn command(&mut self, command: Box<dyn Any>, _: &Context) -> Next {
        match (command.downcast_ref(), command.downcast_ref()) {
            (Some(Clicked(index)), _) if self.picked.replace(*index) == Some(*index) => {
                self.answer(self.purpose)
            }
            (_, Some(purpose)) => self.answer(*purpose),
            _ => Next::Stay,
        }
    }

    fn pad_key(&self, button: PadButton, _: &Context) -> Option<Key> {
        match button {
            PadButton::X => self.key_for(Purpose::Throw),
            PadButton::Y => self.key_for(Purpose::Drop),
            _ => None,
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
