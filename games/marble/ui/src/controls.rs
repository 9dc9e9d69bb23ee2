//! What keys can be bound to.

use stage::{Binding, PadButton};

stage::controls! {
    pub enum Control for "Marble", moving by stage::four_moves!("marble");

    Restart = Binding::new("marble_restart", "r R", "Restart at once").on(PadButton::Y),
    Ghost = Binding::new("marble_ghost", "g G", "Show or hide the ghosts of your best and the record")
        .on(PadButton::X),
    Watch = Binding::new("marble_watch", "v V", "Watch the run that has finished")
        .on(PadButton::RB),
}
