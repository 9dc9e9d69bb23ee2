//! Choosing an item from the pack.

use amulet_rules::{Action, Aim, Family, Pack, Slot};
use stage::Look;
use stage::palette::{GOLD, KEY, MIST, QUIET, WHITE};
use stage::widgets::{Line, Selection, button, dialog, icon};
use stage::{Canvas, Context, Input, Key, Next, Screen, TextStyle};

use crate::art;
use crate::command::{Command, Purpose};
use crate::describe::{self, capital};
use crate::view::View;

struct Entry {
    slot: Slot,
    look: Look,
    name: String,
    figures: String,
    description: String,
    details: String,
    command: Command,
}

pub struct PackList {
    title: String,
    verb: &'static str,
    entries: Vec<Entry>,
    selection: Selection,
}

impl PackList {
    /// None if nothing in the pack will do.
    pub fn new(view: &View, purpose: Purpose, tiles: bool) -> Option<PackList> {
        let (pack, data) = (&view.seen.hero().pack, &view.data);
        let entries = pack.iter().filter_map(|(slot, stack)| {
            let kind = data.item(&stack.item)?;
            let mut figures = describe::figures(data, kind);
            let command = match purpose {
                Purpose::Use => Command::to_use(view, slot),
                Purpose::Drop => Command::Act(Action::Drop(slot)),
                Purpose::Throw => Command::Aim(Aim::Throw(slot)),
            };
            if purpose == Purpose::Throw && kind.family() != Some(Family::Potion) {
                figures = describe::effects(data, &kind.when_thrown().effects);
            }
            Some(Entry {
                slot,
                look: art::look(data, &kind.id).glyph_unless(tiles),
                name: capital(&describe::label(data, stack)),
                figures,
                description: kind.description.clone(),
                details: describe::details(&view.seen, data, kind).join(" "),
                command,
            })
        });
        let entries: Vec<Entry> = entries.collect();
        let (title, verb) = match purpose {
            Purpose::Use => (
                format!("Pack, {} of {} slots", entries.len(), Pack::SLOTS),
                "use",
            ),
            Purpose::Drop => ("Drop what?".to_owned(), "drop"),
            Purpose::Throw => ("Throw what?".to_owned(), "aim"),
        };
        (!entries.is_empty()).then_some(PackList {
            title,
            verb,
            entries,
            selection: Selection::NONE,
        })
    }
}

impl Screen for PackList {
    fn input(&mut self, input: Input, _: &Context) -> Next {
        if input.fresh_key() == Some(Key::Esc) {
            return Next::Pop;
        }
        let keys: Vec<Key> = self
            .entries
            .iter()
            .map(|entry| Key::Char(entry.slot.letter()))
            .collect();
        self.selection
            .input(input, &keys)
            .map_or(Next::Stay, |index| {
                Next::answer(self.entries[index].command)
            })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let size = (72, self.entries.len() as i32 + 5);
        let keys = [(Key::Enter, self.verb), (Key::Esc, "close")];
        let mut area = dialog(
            canvas,
            &self.title,
            size,
            &keys[usize::from(self.selection.0 >= self.entries.len())..],
        );
        let mut described = self.entries.get(self.selection.0);
        for (index, entry) in self.entries.iter().enumerate() {
            let (mut row, key) = (area.take_top(1), Key::Char(entry.slot.letter()));
            if button(canvas, row, key, index == self.selection.0) {
                described = Some(entry);
            }
            canvas.text(row.take_left(2), &key.to_string(), TextStyle::bold(KEY));
            icon(canvas, row.take_left(3).take_left(2), entry.look);
            let row = canvas.text_right(row, &entry.figures, MIST);
            canvas.text(row, &entry.name, WHITE);
        }
        area.take_top(i32::from(area.rows > 4));
        let about = described.map_or(
            "Press an item's letter. The arrows show what each does.",
            |entry| &entry.description,
        );
        Line::new(about, QUIET.lerp(MIST, 0.5)).draw(canvas, &mut area);
        if let Some(entry) = described {
            Line::new(&entry.details, GOLD).draw(canvas, &mut area);
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
