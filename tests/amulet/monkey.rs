//! Amulet under random input.

use amulet_rules::Data;
use amulet_ui::{Play, title};

#[test]
fn nothing_that_a_player_can_do_panics() {
    let (data, letters) = (
        Data::builtin(),
        "ooooooooohjklyubnhjklyubnabcdefgimMRsstxzz>>.?é",
    );
    let screens = crate::support::monkey::rampage(45, letters, |seed, context| {
        let class = &data.classes()[seed as usize / 3 % 3];
        vec![
            Box::new(title(&data)),
            Box::new(Play::new(
                amulet_rules::World::new(&data, seed, class),
                context,
            )),
        ]
    });
    let is_in_play = |text: &&String| text.contains("Turn ") && !text.contains("Turn 0");
    let played = screens.iter().filter(is_in_play).count();
    assert!(played > 200, "the monkey hardly played: {played}");
}
