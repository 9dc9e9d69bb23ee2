//! Mistakes in sketches get clear errors.

use crate::game::*;

#[test]
fn a_bad_sketch_says_what_is_wrong() {
    let error = |sketch: Sketch| sketch.build(&DATA).unwrap_err().to_string();
    assert_eq!(
        error(Sketch::new("..")),
        "the map must have exactly one `@`"
    );
    assert_eq!(
        error(Sketch::new("@Ж")),
        "`Ж` is neither in the legend nor anything's glyph"
    );
    assert_eq!(
        error(Sketch::new("@").class("bard")),
        "the data has no class `bard`"
    );
    assert_eq!(
        error(Sketch::new("@>").floor(FLOORS)),
        "the last floor can have no stairs"
    );
}
