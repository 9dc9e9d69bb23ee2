//! Choosing one of up to three things, each on a card with its picture.

use wallop::Time;
use wallop::transition::{Reveal, Transition};

use super::{Line, Selection, dialog, icon, panel};
use crate::Look;
use crate::palette::{DUSK, GOLD, KEY, LIME, MIST, NIGHT, QUIET, SLATE, WHITE};
use crate::{Area, Canvas, Context, Input, Key, Next, Screen, TextStyle};

const KEYS: [Key; 3] = [Key::Char('a'), Key::Char('b'), Key::Char('c')];

pub struct Card {
    pub look: Look,
    pub name: String,
    pub about: String,
    pub figures: String,
}

/// It answers with what `answer` makes of the card's index, or is closed with Esc.
pub struct Cards<T> {
    title: &'static str,
    cards: Vec<Card>,
    held: String,
    answer: fn(u8) -> T,
    selection: Selection,
    reveal: Reveal,
}

impl<T> Cards<T> {
    /// `held` names those that were chosen before.
    pub fn new(
        title: &'static str,
        mut cards: Vec<Card>,
        held: &[&str],
        answer: fn(u8) -> T,
        context: &Context,
    ) -> Cards<T> {
        cards.truncate(KEYS.len());
        Cards {
            title,
            cards,
            held: held.join(", "),
            answer,
            selection: Selection::NONE,
            reveal: context
                .start_transition(|now, comfort| Reveal::new(now, 3, 80.0, 220.0).comfort(comfort)),
        }
    }
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, place: Area, key: Key, selected: bool) {
        let frame = match (selected, canvas.hotspot(place, key)) {
            (true, _) => GOLD,
            (false, true) => MIST,
            (false, false) => SLATE,
        };
        let mut area = panel(canvas, place, frame).inset(-1, 0);
        let gap = i32::from(area.rows >= 11);
        let portrait = area.take_top(2 + 2 * gap);
        canvas.trim(canvas.viewport().rect(portrait), DUSK);
        icon(canvas, portrait, self.look);
        area.take_top(gap);
        Line::new(&format!("{key}  "), TextStyle::bold(KEY))
            .and(&self.name, TextStyle::bold(WHITE))
            .draw(canvas, &mut area);
        Line::new(&self.about, MIST).draw(canvas, &mut area);
        area.take_top(gap);
        Line::new(&self.figures, LIME).draw(canvas, &mut area);
    }
}

impl<T: 'static> Screen for Cards<T> {
    fn input(&mut self, input: Input, _: &Context) -> Next {
        if input.fresh_key() == Some(Key::Esc) {
            return Next::Pop;
        }
        match self.selection.input(input, &KEYS[..self.cards.len()]) {
            Some(choice) => Next::answer((self.answer)(choice as u8)),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [(Key::Enter, "take it"), (Key::Esc, "decide later")];
        let keys = &keys[usize::from(self.selection.0 >= self.cards.len())..];
        let has_figures = self.cards.iter().any(|card| !card.figures.is_empty());
        let mut area = dialog(
            canvas,
            self.title,
            (96, if has_figures { 17 } else { 14 }),
            keys,
        );
        if !self.held.is_empty() {
            canvas.text(
                area.take_bottom(1),
                &format!("You have: {}.", self.held),
                QUIET,
            );
        }
        let cols = area.cols / 3;
        for (index, (card, key)) in self.cards.iter().zip(KEYS).enumerate() {
            let place = area.take_left(cols).inset(i32::from(cols > 28), 0);
            card.draw(canvas, place, key, index == self.selection.0);
            let hidden = 1.0 - self.reveal.progress(index as u32, context.now);
            canvas.trim(context.viewport.rect(place), NIGHT.faded(hidden));
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.reveal.next_wake(now)
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
