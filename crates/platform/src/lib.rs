//! Internal: the window, the renderers and captures.
