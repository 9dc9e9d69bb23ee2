//! The maps that are drawn as text.

use std::collections::BTreeSet;

use coven_rules::{Battle, DOOR_OPENS, Kind, Objective, Place, Size, maps};
use grid::Dice;

#[test]
fn each_place_has_four_maps_which_the_seed_varies_and_never_cuts_in_two() {
    assert!(
        Place::ALL
            .iter()
            .all(|place| maps().iter().filter(|it| it.place == *place).count() >= 4)
    );
    for map in maps() {
        let mut pictures = BTreeSet::new();
        for (seed, objective) in
            (0..200).zip([Objective::Rifts, Objective::Door].into_iter().cycle())
        {
            let mut battle = Battle {
                turn: DOOR_OPENS,
                ..map.draw(objective, &mut Dice::stream(seed, "map", 0))
            };
            let count = |kind| battle.units.iter().filter(|it| it.kind == kind).count();
            let has_its_goal =
                count(Kind::King) == 1 || count(Kind::Rift) == 2 || battle.picture().contains('D');
            assert!(
                has_its_goal && count(Kind::Lantern) == 4 && battle.wizards().count() == 3,
                "{}",
                map.name
            );
            assert_eq!(battle.ground.size(), Size::new(9, 7), "{}", map.name);
            pictures.insert(battle.picture());

            let mut walker = battle.units[0];
            walker.stride = 200;
            battle.units.retain(|it| it.kind == Kind::Lantern);
            let open = battle
                .ground
                .size()
                .cells()
                .filter(|it| battle.is_free(*it, true));
            assert_eq!(
                battle.reach(&walker).cells().len(),
                open.count(),
                "{}: {}",
                map.name,
                battle.picture()
            );
        }
        assert!(pictures.len() > 100, "{}", map.name);
    }
}
