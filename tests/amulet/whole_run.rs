//! The bot wins a whole run of the real game, by pressing keys in the real program.

use amulet_rules::{
    Action, Autopilot, Bot, BotStyle, Cell, Data, Dir, Event, Outcome, Peril, Role, Seen, Terrain,
    World,
};

use super::scene::number_after;
use crate::support::program::screen;

fn step_key(dir: Dir) -> char {
    let Cell { x, y } = dir.offset();
    char::from(b"789456123"[(3 * (y + 1) + x + 1) as usize])
}

/// None if no keys give this action: a potion that is known to burst can only be thrown.
fn keys_for(action: Action, seen: &Seen, data: &Data) -> Option<Vec<String>> {
    let here = seen.player().cell;
    let bursts = |slot| {
        let kind = data
            .item(&seen.hero().pack.get(slot).unwrap().item)
            .unwrap();
        matches!(&kind.role, Role::Potion(power) if power.radius > 0)
    };
    let (opening, target) = match action {
        Action::Step(dir) => (step_key(dir).to_string(), None),
        Action::Wait => (".".to_owned(), None),
        Action::Rest => ("R wait:9000".to_owned(), None),
        Action::TakeOff(slot) => (format!("i {}", slot as u8 + 1), None),
        Action::Get | Action::Buy => ("g".to_owned(), None),
        Action::Choose(boon) => (format!("g {}", char::from(b'a' + boon)), None),
        Action::Descend => (">".to_owned(), None),
        Action::Drop(slot) => (format!("d {}", slot.letter()), None),
        Action::Use(slot) if bursts(slot) => return None,
        Action::Use(slot) => (format!("i {}", slot.letter()), None),
        Action::Shove(cell) => (format!("s {}", step_key(here.dir_to(cell)?)), None),
        Action::UseAt(slot, cell) => (format!("i {}", slot.letter()), Some(cell)),
        Action::Throw(slot, cell) => (format!("t {}", slot.letter()), Some(cell)),
        Action::Fire(cell) => ("f".to_owned(), Some(cell)),
        Action::Cast(cell) => ("z".to_owned(), Some(cell)),
    };
    let mut keys = vec![opening];
    if let Some(target) = target {
        let mut cursor = here;
        keys.push(".".to_owned());
        while let Some(dir) = cursor.dir_to(target) {
            keys.push(step_key(dir).to_string());
            cursor = cursor.step(dir);
        }
        keys.push("Enter".to_owned());
    }
    let is_a_gate = |dir| seen.terrain(here.step(dir)).is_some_and(Terrain::is_gate);
    if Peril::of_action(seen, data, action).is_some()
        || matches!(action, Action::Step(dir) if is_a_gate(dir))
    {
        keys.push("wait:700 Y".to_owned());
    }
    Some(keys)
}

/// The bot's keys for a seed, and how many turns it took, if it wins.
fn bot_wins(seed: u64, class: &str) -> Option<(Vec<String>, u32)> {
    let data = Data::builtin();
    let (mut world, mut events) = World::new(&data, seed, data.class(class).unwrap());
    let (mut keys, mut seen, mut bot) = (Vec::new(), Seen::new(), Bot::new(BotStyle::Tactical));
    let mut resting: Option<Autopilot> = None;
    loop {
        events.iter().for_each(|event| seen.apply(event));
        if let Some(outcome) = seen.outcome() {
            return (*outcome == Outcome::Won).then_some((keys, seen.turn()));
        }
        if events.iter().any(|it| matches!(it, Event::Offered { .. })) {
            keys.push("wait:3000 Esc".to_owned());
        }
        // The key for a rest goes on for as long as it sees fit, which may be not at all.
        let mut action = resting.as_mut().and_then(|it| it.next(&seen, &data).ok());
        if action.is_none() {
            let choice = bot.choose(&seen, &data);
            resting = (choice == Action::Rest).then(|| Autopilot::rest(&seen));
            let choice = resting
                .as_mut()
                .map_or(choice, |it| it.next(&seen, &data).unwrap_or(Action::Wait));
            resting.take_if(|_| choice != Action::Rest);
            keys.extend(keys_for(choice, &seen, &data)?);
            action = Some(choice);
        }
        events = world.act(action?).unwrap();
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
        let attempt = (0..40).find_map(|wait| {
            let opening = format!("Enter Enter wait:{wait} {letter}");
            let seed = number_after(&screen(&["--keys", &format!("{opening} Esc")]), "Seed ");
            Some((opening, bot_wins(seed, class)?))
        });
        let (opening, (keys, turns)) = attempt.unwrap();
        let text = screen(&[
            "--feel",
            feel,
            "--keys",
            &format!("{opening} {}", keys.join(pause)),
        ]);
        assert!(text.contains("Victory!"), "{text}");
        assert_eq!(number_after(&text, "Turn "), u64::from(turns));
    }
}
