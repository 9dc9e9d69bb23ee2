//! Choosing a class.

use amulet_rules::{Class, Data, Stack};
use stage::palette::{DUSK, GOLD, KEY, LEAF, MIST, QUIET, SLATE, WHITE};
use stage::widgets::{Bar, Line, Selection, button, buttons, headline, icon, panel};
use stage::{Area, Canvas, Context, Input, Key, Layer, Next, Screen, TextStyle};

use crate::art;
use crate::describe::{self, capital};
use crate::hud::Layout;

/// Begins a run as a class.
type Begin = Box<dyn Fn(&Class, &Context) -> Box<dyn Screen>>;

pub struct ClassChoice {
    data: Data,
    selection: Selection,
    /// None if it lies over a run that has begun already, as the first class.
    begin: Option<Begin>,
}

impl ClassChoice {
    /// A screen of its own, which begins a run.
    pub fn new(data: &Data, begin: Begin) -> ClassChoice {
        ClassChoice {
            begin: Some(begin),
            ..ClassChoice::over_a_run(data)
        }
    }

    /// A small offer over a run at its first turn. Any other key declines it, and plays.
    pub fn over_a_run(data: &Data) -> ClassChoice {
        ClassChoice {
            data: data.clone(),
            selection: Selection(0),
            begin: None,
        }
    }

    fn keys(&self) -> Vec<Key> {
        ('a'..='z')
            .take(self.data.classes().len())
            .map(Key::Char)
            .collect()
    }

    fn draw_offer(&self, canvas: &mut Canvas) {
        let place = Layout::new(canvas.viewport())
            .map
            .take_bottom(6)
            .centred(52, 5);
        let mut area = panel(canvas, place, SLATE);
        canvas.text_centred(
            area.take_top(1),
            "Choose a class, or just start moving.",
            WHITE,
        );
        for (class, key) in self.data.classes().iter().zip(self.keys()) {
            let mut cell = area.take_left(15).take_left(14);
            button(canvas, cell, key, false);
            icon(canvas, cell.take_left(4), art::look(&self.data, &class.id));
            Line::new(&format!(" {key} "), TextStyle::bold(KEY))
                .and(&class.name, MIST)
                .draw(canvas, &mut cell.take_bottom(1));
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, place: Area, class: &Class, key: Key, selected: bool) {
        let hovered = canvas.hotspot(place, key);
        let frame = if selected {
            GOLD
        } else if hovered {
            MIST
        } else {
            SLATE
        };
        let mut area = panel(canvas, place, frame).inset(-1, 0);
        let gap = i32::from(area.rows >= 20);
        let portrait = area.take_top(if gap > 0 { 7 } else { 3 });
        canvas.trim(canvas.viewport().rect(portrait), DUSK);
        icon(canvas, portrait, art::look(&self.data, &class.id));
        area.take_top(gap);
        Line::new(&format!("{key}  "), TextStyle::bold(KEY))
            .and(&class.name, TextStyle::bold(WHITE))
            .draw(canvas, &mut area);

        let toughest = self
            .data
            .classes()
            .iter()
            .map(|class| class.health)
            .max()
            .unwrap_or(1);
        let mut row = area.take_top(1);
        canvas.text(row.take_left(11), &format!("Health {}", class.health), MIST);
        let rect = canvas.viewport().rect(row);
        let rect = if canvas.viewport().is_text() {
            rect
        } else {
            rect.part(0.0, 0.25, 1.0, 0.5)
        };
        Bar {
            share: class.health as f32 / toughest as f32,
            draining: 0.0,
            color: LEAF,
        }
        .draw(canvas, rect);
        area.take_top(gap);
        Line::new(&class.description, MIST).draw(canvas, &mut area.take_top(4));

        let mut row = area.take_top(1);
        icon(
            canvas,
            row.take_left(3).take_left(2),
            art::skill(&class.skill.name),
        );
        canvas.text(row, &capital(&class.skill.name), stage::palette::SKY);
        let gear = class.gear.iter().map(|item| Stack::new(item.clone(), 1));
        for stack in gear.chain(class.pack.iter().cloned()) {
            let mut row = area.take_top(1);
            icon(
                canvas,
                row.take_left(3).take_left(2),
                art::look(&self.data, &stack.item),
            );
            canvas.text(row, &capital(&describe::label(&self.data, &stack)), QUIET);
        }
    }
}

impl Screen for ClassChoice {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let classes = self.data.classes();
        let Some(begin) = &self.begin else {
            return match self
                .keys()
                .iter()
                .position(|key| Some(*key) == input.fresh_key())
            {
                Some(index) => Next::answer(classes[index].clone()),
                None if matches!(input, Input::Press(_) | Input::Click(..)) => Next::PassOn(input),
                None => Next::Stay,
            };
        };
        if input.fresh_key() == Some(Key::Esc) {
            return Next::Pop;
        }
        match self.selection.input(input, &self.keys()) {
            Some(index) => Next::Replace(begin(&classes[index], context)),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if self.begin.is_none() {
            return canvas.on_layer(Layer::Tips, |canvas| self.draw_offer(canvas));
        }
        let mut area = context.viewport.area().inset(1, 0).centred(108, 33);
        let top = area.take_top(area.rows / 7);
        headline(
            canvas,
            context.viewport.rect(top).part(0.1, 0.1, 0.8, 0.7),
            "Who goes down",
            GOLD,
        );
        buttons(
            canvas,
            area.take_bottom(if area.rows > 24 { 4 } else { 3 })
                .take_bottom(3),
            &[(Key::Enter, "Begin"), (Key::Esc, "Back")],
        );
        let cols = area.cols / self.data.classes().len() as i32;
        for (index, (class, key)) in self.data.classes().iter().zip(self.keys()).enumerate() {
            let place = area.take_left(cols).inset(i32::from(cols > 28), 0);
            self.draw_card(canvas, place, class, key, index == self.selection.0);
        }
    }

    fn is_opaque(&self) -> bool {
        self.begin.is_some()
    }
}
