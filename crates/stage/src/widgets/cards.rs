//! Choosing one of up to three things, each on a card with its picture.

use std::rc::Rc;

use ui::{
    Align, Length, Line, Look, Node, Shape, card, column, icon, key_badge, picture, row, scroll,
    text,
};
use wallop::Time;
use wallop::transition::{Reveal, Transition};

use super::dialog;
use crate::palette::{GOLD, LIME, QUIET, WHITE};
use crate::{Canvas, Context, Key, Next, Rect, Screen, run};

const KEYS: [Key; 3] = [Key::Char('a'), Key::Char('b'), Key::Char('c')];

/// Draws a card's picture, about twice as wide as it is high.
pub type Scene = Box<dyn Fn(&mut Canvas, Rect)>;

pub struct Card {
    pub look: Look,
    pub name: String,
    pub about: String,
    pub figures: String,
    /// A quieter line after those.
    pub note: String,
    /// In a window, it takes the place of the look.
    pub scene: Option<Scene>,
}

/// It answers with what `answer` makes of the card's index, or is closed with Esc. No card has the
/// focus at first, so that a stray Enter takes none.
pub struct Cards<T> {
    title: &'static str,
    cards: Vec<Card>,
    held: String,
    answer: Rc<dyn Fn(u8) -> T>,
    reveal: Reveal,
}

impl<T: 'static> Cards<T> {
    /// `held` names those that were chosen before.
    pub fn new(
        title: &'static str,
        mut cards: Vec<Card>,
        held: &[&str],
        answer: impl Fn(u8) -> T + 'static,
        context: &Context,
    ) -> Cards<T> {
        cards.truncate(KEYS.len());
        Cards {
            title,
            cards,
            held: held.join(", "),
            answer: Rc::new(answer),
            reveal: context
                .start_transition(|now, comfort| Reveal::new(now, 3, 80.0, 220.0).comfort(comfort)),
        }
    }

    fn card(&self, index: u8, is_in_a_row: bool, context: &Context) -> Node<'_> {
        let (own, key, answer) = (
            &self.cards[usize::from(index)],
            KEYS[usize::from(index)],
            Rc::clone(&self.answer),
        );
        let name = text(Line::bold(&own.name, WHITE)).grow();
        let words = column([
            row([key_badge(key).in_text(), name, key_badge(key).in_pixels()]).gap(3.0),
            text(own.about.as_str()),
            text(Line::new(&own.figures, LIME)),
            text(Line::new(&own.note, QUIET)),
        ]);
        let is_roomy = is_in_a_row && context.viewport.lines() > 20.0;
        let portrait = match own.scene.as_ref().filter(|_| !context.viewport.is_text()) {
            Some(scene) => {
                let height = if is_roomy { 60.0 } else { 30.0 };
                picture(scene)
                    .width(Length::Dots(2.0 * height))
                    .max_width(Length::Share(1.0))
                    .height(Length::Dots(height))
                    .rigid()
            }
            None => icon(own.look).times(if is_roomy { 3.0 } else { 2.0 }),
        };
        let is_narrow = context.viewport.letters() < 30.0;
        let parts = [portrait.align_self(Align::Centre), words.gap(2.0).grow()];
        let node = card(&own.name, run(move |_| Next::answer(answer(index))), []).shortcut(key);
        let node = node
            .with_all(parts)
            .across(!is_in_a_row && !is_narrow)
            .gap(4.0)
            .two_taps();
        let shown = self.reveal.progress(index.into(), context.now);
        let node = node.opacity(if context.viewport.is_text() {
            1.0
        } else {
            shown
        });
        if is_in_a_row {
            node.fill().min_width(Length::Target)
        } else {
            node
        }
    }
}

impl<T: 'static> Screen for Cards<T> {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let viewport = context.viewport;
        let is_in_a_row = viewport.shape() != Shape::Tall && viewport.letters() >= 70.0;
        let cards = (0..self.cards.len() as u8).map(|index| self.card(index, is_in_a_row, context));
        let held = format!("You have: {}.", self.held);
        let body = column([
            column(cards).across(is_in_a_row).gap(3.0),
            text(Line::new("Tap one to pick it, and again to take it.", GOLD))
                .when(context.is_touch),
            text(Line::new(&held, QUIET)).when(!self.held.is_empty()),
        ]);
        let letters = if is_in_a_row { 88.0 } else { 50.0 };
        dialog(
            self.title,
            letters,
            [scroll("cards", body.gap(3.0))],
            |it| it,
        )
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.reveal.next_wake(now)
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
