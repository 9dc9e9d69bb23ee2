//! What keys can be bound to.

use stage::{Binding, PadButton};

stage::controls! {
    pub enum Control for "Amulet", moving by &stage::EIGHT_MOVES;

    Explore = Binding::new("explore", "o", "Explore until there is something new").on(PadButton::Y),
    Stairs = Binding::new("stairs", ">", "Take the stairs, or go to them"),
    Wait = Binding::new("wait", ". 5", "Wait a turn, and search for traps and doors"),
    Rest = Binding::new("rest", "R", "Rest: mend from your reserve, in one turn"),
    Fire = Binding::new("fire", "f", "Fire your bow or your cantrip: Tab picks a target")
        .on(PadButton::LT),
    Engage = Binding::new("engage", "Tab", "Strike the nearest monster, or step toward it")
        .on(PadButton::X),
    Throw = Binding::new("throw", "t", "Throw a potion, or anything else"),
    Shove = Binding::new("shove", "s", "Shove: then a direction, or Enter")
        .on(PadButton::RT).or_with_wasd("r"),
    Cast = Binding::new("cast", "z", "Use your class's skill").on(PadButton::RB).or_with_wasd("v"),
    Pack = Binding::new("pack", "i", "Open the pack; an item's letter uses it").on(PadButton::LB),
    Get = Binding::new("get", "g ,", "Get or buy what is underfoot"),
    Drop = Binding::new("drop", "d", "Drop something").or_with_wasd("p"),
    Look = Binding::new("look", "x", "Examine, and see the odds of a fight"),
    Map = Binding::new("map", "M", "Show the whole floor"),
    Log = Binding::new("log", "m", "Read the log"),
    SwitchView = Binding::new("switch_view", "F2", "Switch between tiles and glyphs"),
    Timeline = Binding::new("timeline", "F12", "See the last turn again, on a timeline"),
    ZoomIn = Binding::new("zoom_in", "+ =", "Draw the map larger"),
    ZoomOut = Binding::new("zoom_out", "-", "Draw the map smaller"),
    Quick1 = Binding::new("quick_1", "F6", "Use the first item on the action bar"),
    Quick2 = Binding::new("quick_2", "F7", "Use the second"),
    Quick3 = Binding::new("quick_3", "F8", "Use the third"),
    Settings = Binding::new("settings", "O", "Settings and keys"),
    Help = Binding::new("help", "? F1", "Help"),
    Menu = Binding::new("menu", "", "The menu, besides Esc"),
}

pub const QUICK_CONTROLS: [Control; 3] = [Control::Quick1, Control::Quick2, Control::Quick3];
