//! Internal: the screens, art and feel of Amulet.
