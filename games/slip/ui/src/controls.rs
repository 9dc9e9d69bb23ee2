//! What keys can be bound to.

use stage::{Binding, PadButton};

stage::controls! {
    pub enum Control for "Slip", moving by stage::four_moves!("slip");

    Rewind = Binding::new("slip_rewind", "z Z Backspace", "Rewind a move").on(PadButton::X),
    Redo = Binding::new("slip_redo", "y Y", "Redo a move").on(PadButton::RB),
    Restart = Binding::new("slip_restart", "r R", "Restart, which can be rewound").on(PadButton::Y),
    Hint = Binding::new("slip_hint", "h H", "A hint: the idea, and then the next move")
        .on(PadButton::LB),
    Preview = Binding::new("slip_preview", "p P", "Show or hide where slides end")
        .on(PadButton::LT),
}
