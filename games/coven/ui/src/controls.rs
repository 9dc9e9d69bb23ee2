//! What keys can be bound to.

use stage::{Binding, Key, PadButton};

stage::controls! {
    pub enum Control for "Coven", moving by stage::four_moves!("coven");

    NextWizard = Binding::new("coven_wizard", "Tab", "The next wizard").on(PadButton::RB),
    Bolt = Binding::new("coven_bolt", "1", "Take up the bolt"),
    Spell = Binding::new("coven_spell", "2", "Take up the wizard's second spell").on(PadButton::RT),
    Third = Binding::new("coven_pull", "3", "Take up the wizard's third spell").on(PadButton::LT),
    Fourth = Binding::new("coven_fourth", "4", "Take up the wizard's fourth spell"),
    NextTarget = Binding::new("coven_target", "f F", "Point at the next ghost").on(PadButton::X),
    Undo = Binding::new("coven_undo", "z Z Backspace", "Undo, as far as the last bolt")
        .on(PadButton::LB),
    EndTurn = Binding::new("coven_end_turn", "e E", "End the turn").on(PadButton::Y),
}

/// What chooses each wizard.
pub const WIZARD_KEYS: [Key; 3] = [Key::F(6), Key::F(7), Key::F(8)];

/// The control for each of a wizard's spells.
pub const SPELL_CONTROLS: [Control; coven_rules::MOST_SPELLS] = [
    Control::Bolt,
    Control::Spell,
    Control::Third,
    Control::Fourth,
];
