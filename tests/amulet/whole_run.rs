//! The bot wins a whole run of the real game, by pressing keys in the real program.

use amulet_rules::{Action, Bot, Cell, Data, Dir, Outcome, Seen, World};

use crate::program::screen;
use crate::scene::number_after;

fn step_key(dir: Dir) -> char {
    let Cell { x, y } = dir.offset();
    char::from(b"789456123"[(3 * (y + 1) + x + 1) as usize])
}

fn keys_for(action: Action, seen: &Seen) -> Vec<String> {
    let (opening, target) = match action {
        Action::Step(dir) => (step_key(dir).to_string(), None),
        Action::Wait => (".".to_owned(), None),
        Action::Get => ("g".to_owned(), None),
        Action::Descend => (">".to_owned(), None),
        Action::Drop(slot) => (format!("d {}", slot.letter()), None),
        Action::Use(slot) => (format!("i {}", slot.letter()), None),
        Action::UseAt(slot, cell) => (format!("i {}", slot.letter()), Some(cell)),
        Action::Throw(slot, cell) => (format!("t {}", slot.letter()), Some(cell)),
        Action::Fire(cell) => ("f".to_owned(), Some(cell)),
        Action::Cast(cell) => ("z".to_owned(), Some(cell)),
    };
    let mut keys = vec![opening];
    if let Some(target) = target {
        let mut cursor = seen
            .monsters_by_distance()
            .first()
            .map_or(seen.player().cell, |monster| monster.cell);
        while let Some(dir) = cursor.dir_to(target) {
            keys.push(step_key(dir).to_string());
            cursor = cursor.step(dir);
        }
        keys.push("Enter".to_owned());
    }
    keys
}

/// The bot's keys for a seed, and what it knew at the end.
fn bot_plays(seed: u64, class: &str) -> (Vec<String>, Seen) {
    let data = Data::builtin();
    let (mut world, mut events) = World::new(&data, seed, data.class(class).unwrap());
    let (mut keys, mut seen) = (Vec::new(), Seen::new());
    loop {
        events.iter().for_each(|event| seen.apply(event));
        if seen.outcome().is_some() {
            return (keys, seen);
        }
        let action = Bot::choose(&seen, &data);
        keys.extend(keys_for(action, &seen));
        events = world.act(action).unwrap();
    }
}

#[test]
fn each_class_goes_from_the_launcher_to_victory() {
    let runs = [
        ("a", "fighter", "default", " "),
        ("b", "rogue", "default", " wait:33 "),
        ("c", "mage", "classic", " wait:0 "),
    ];
    for (letter, class, feel, pause) in runs {
        // A new run's seed depends on when it begins, so the bot waits for one that it can win.
        let mut attempts = (0..40).map(|wait| {
            let opening = format!("Enter Enter wait:{wait} {letter}");
            let seed = number_after(&screen(&["--keys", &format!("{opening} Esc")]), "Seed ");
            (opening, bot_plays(seed, class))
        });
        let (opening, (keys, seen)) = attempts
            .find(|(_, (_, seen))| seen.outcome() == Some(&Outcome::Won))
            .unwrap();
        let text = screen(&[
            "--feel",
            feel,
            "--keys",
            &format!("{opening} {}", keys.join(pause)),
        ]);
        assert!(text.contains("Victory!"), "{text}");
        assert_eq!(number_after(&text, "Turn "), u64::from(seen.turn()));
    }
}
