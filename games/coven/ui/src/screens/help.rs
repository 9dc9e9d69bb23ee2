//! The page of help.

use coven_rules::{Battle, Kind, Place, Thing};
use stage::widgets::Pager;
use stage::words::capital;
use stage::{Context, Key};

use crate::{Control, art, words};

const LORE: [(&str, &str); 7] = [
    (
        "Lanterns",
        "Each that is lost takes 1 from the light, which lasts the campaign. A battle is lost with its last lantern, or with the last of the light",
    ),
    ("● ●", "Action points: a move or a spell takes one"),
    (
        "◆ ◆",
        "Ammunition: every spell but the bolt takes some, and one comes back each turn",
    ),
    (
        "Red cells",
        "They are struck when you end the turn, whoever is on them, in the order of the ghosts' numbers",
    ),
    (
        "Pushes",
        "A ghost's aim moves with it. A collision hurts both parties",
    ),
    (
        "Cover",
        "Anything solid beside a target, on the side toward you, takes 30 off a bolt's chance. Every other spell is certain",
    ),
    (
        "Midnight",
        "From the witching hour on, every wizard loses more health each turn",
    ),
];

const TOUCH: [(&str, &str); 2] = [
    (
        "Tap",
        "The first tap on a cell or a ghost shows what would happen. A second does it",
    ),
    ("Long press", "Shows a cell or a tile, and never acts"),
];
const POINTING: [(&str, &str); 2] = [
    (
        "Mouse",
        "Point to see what would happen. Click a wizard, a cell or a ghost; right-click cancels",
    ),
    ("Enter", "Act at the cursor, as a click would"),
];

pub fn help(battle: &Battle, context: &Context) -> Pager {
    let help = Pager::help(
        "See where each ghost will strike, and turn it away from the lanterns and from yourself.",
        Some(Key::Char('?')),
    );
    let help = match context.is_touch {
        true => help.section("By touch", TOUCH),
        false => help.section("Pointing", POINTING).section(
            "Keys",
            context.keymap::<Control>().entries("Move the cursor"),
        ),
    };
    let ghosts = Kind::ALL
        .into_iter()
        .filter(|kind| kind.is_ghost())
        .map(|kind| {
            let name = capital(kind.name().trim_end_matches(" ghost"));
            (Some(art::unit(kind)), name, words::kind(kind))
        });
    let learnt = battle
        .upgrades
        .iter()
        .map(|it| (Some(art::upgrade(*it)), capital(it.words().0), it.words().1));
    let ground = [
        Thing::Grave,
        Thing::Straw,
        Thing::Fire(1),
        Thing::Ice,
        Thing::Slime,
    ]
    .map(|thing| {
        let (name, about) = words::thing(thing);
        (Some(art::thing(thing, 0)), name, about)
    });
    let places = Place::ALL.map(|place| (capital(place.name()), words::place(place)));
    help.section("The rules", LORE)
        .pictured("The ghosts", ghosts)
        .pictured("The ground", ground)
        .section("The places", places)
        .pictured("What you have learnt", learnt)
}
