//! Choosing one of a shrine's boons.

use amulet_rules::{Action, Boon};
use stage::palette::{DUSK, GOLD, KEY, LIME, MIST, QUIET, SLATE, WHITE};
use stage::widgets::{Line, Selection, dialog, icon, panel};
use stage::{Area, Canvas, Context, Input, Key, Next, Screen, Style};
use wallop::Time;
use wallop::transition::{Reveal, Transition};

use crate::play::Command;
use crate::run::Shown;
use crate::{art, describe};

pub struct BoonChoice {
    shown: Shown,
    selection: Selection,
    reveal: Reveal,
}

impl BoonChoice {
    pub fn new(shown: &Shown, context: &Context) -> BoonChoice {
        BoonChoice {
            shown: shown.clone(),
            selection: Selection::NONE,
            reveal: context.begin(|now, comfort| Reveal::new(now, 3, 80.0, 220.0).comfort(comfort)),
        }
    }

    fn offer(&self) -> impl Iterator<Item = (Key, &Boon)> {
        let boons = (self.shown.seen.hero().offer.iter()).filter_map(|id| self.shown.data.boon(id));
        ('a'..='c').map(Key::Char).zip(boons)
    }

    fn draw_card(&self, canvas: &mut Canvas, place: Area, key: Key, boon: &Boon, selected: bool) {
        let frame = match (selected, canvas.hotspot(place, key)) {
            (true, _) => GOLD,
            (false, true) => MIST,
            (false, false) => SLATE,
        };
        let mut area = panel(canvas, place, frame).inset(-1, 0);
        let gap = i32::from(area.rows >= 14);
        let portrait = area.take_top(2 + 2 * gap);
        canvas.trim(canvas.viewport().rect(portrait), DUSK);
        icon(canvas, portrait, art::look(&self.shown.data, &boon.id));
        area.take_top(gap);
        Line::new(&format!("{key}  "), Style::bold(KEY))
            .and(&boon.name, Style::bold(WHITE))
            .draw(canvas, &mut area);
        Line::new(&boon.description, MIST).draw(canvas, &mut area);
        area.take_top(gap);
        let figures = describe::traits(&self.shown.data, &boon.traits);
        Line::new(&figures, LIME).draw(canvas, &mut area);
    }
}

impl Screen for BoonChoice {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        // A key that was meant for walking must not choose a boon unread.
        let was_read = self.reveal.next_wake(context.now).is_none();
        match input.fresh_key() {
            Some(Key::Esc) => return Next::Pop,
            Some(_) if !was_read => {
                self.reveal.skip(context.now);
                return Next::Stay;
            }
            _ => {}
        }
        let keys: Vec<Key> = self.offer().map(|(key, _)| key).collect();
        match self.selection.input(input, &keys) {
            Some(choice) => Next::answer(Command::Act(Action::Choose(choice as u8))),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (seen, data) = (&self.shown.seen, &self.shown.data);
        let keys = [(Key::Enter, "take it"), (Key::Esc, "decide later")];
        let keys = &keys[usize::from(self.selection.0 >= self.offer().count())..];
        let mut area = dialog(canvas, "The shrine offers one boon", (96, 17), keys);

        let held: Vec<_> = seen.hero().boons.iter().map(|id| data.name(id)).collect();
        if !held.is_empty() {
            let text = format!("You have: {}.", held.join(", "));
            canvas.text(area.take_bottom(1), &text, QUIET);
        }
        let cols = area.cols / 3;
        for (index, (key, boon)) in self.offer().enumerate() {
            let place = area.take_left(cols).inset(i32::from(cols > 28), 0);
            self.draw_card(canvas, place, key, boon, index == self.selection.0);
            let hidden = 1.0 - self.reveal.progress(index as u32, context.now);
            canvas.trim(
                context.viewport.rect(place),
                stage::palette::NIGHT.faded(hidden),
            );
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.reveal.next_wake(now)
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
