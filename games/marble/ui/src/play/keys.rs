//! What each key asks for.

use marble_rules::Tilt;
use stage::widgets::Pager;
use stage::{Context, Input, Key};
use wallop::Point;

use crate::Control;
use crate::lessons::LESSONS;

#[derive(Clone, Copy)]
pub enum Command {
    /// Skip a transition, resume, or go on.
    Confirm,
    Back,
    Pause,
    Restart,
    Ghost,
    Watch,
    Levels,
    SwitchView,
    Help,
    Settings,
    /// Pause, or resume, and nothing else.
    TogglePause,
}

/// The stick, if it leans. Otherwise, on each axis, the key that was pressed last of those that are down.
pub fn tilt(context: &Context) -> Tilt {
    let Point { x, y } = context.stick;
    if (x, y) != (0.0, 0.0) {
        // A stick moves in a circle, and must reach the corners that two keys do.
        let percent = 100.0 * x.hypot(y).min(1.0) / x.abs().max(y.abs());
        return Tilt((x * percent).round() as i8, (y * percent).round() as i8);
    }
    let keymap = context.keymap::<Control>();
    let steps = context.held.iter().filter_map(|key| {
        (keymap.direction((*key).into())).or(keymap.direction(key.small().into()))
    });
    let latest = |old: i32, new: i32| if new == 0 { old } else { new };
    Tilt::of_keys(steps.fold((0, 0), |(x, y), step| {
        (latest(x, step.0), latest(y, step.1))
    }))
}

impl Command {
    /// A key that steers, or is only being held, asks for nothing.
    pub fn of(input: Input, context: &Context) -> Option<Command> {
        if input == Input::Blur {
            return Some(Command::Pause);
        }
        let (key, keymap) = (input.fresh_key()?, context.keymap::<Control>());
        Some(match (keymap.control(key), key.capital()) {
            (Some(Control::Restart), _) => Command::Restart,
            (Some(Control::Ghost), _) => Command::Ghost,
            (Some(Control::Watch), _) => Command::Watch,
            (None, _) if keymap.name_of(key).is_some() => return None,
            (None, Key::Enter | Key::Space) => Command::Confirm,
            (None, Key::Esc) => Command::Back,
            (None, Key::Char('L')) => Command::Levels,
            (None, Key::Char('O')) => Command::Settings,
            (None, Key::Char('?') | Key::F(1)) => Command::Help,
            (None, Key::F(2)) => Command::SwitchView,
            (None, _) => return None,
        })
    }
}

pub fn help(context: &Context) -> Pager {
    let keymap = context.keymap::<Control>();
    let goal = "Roll the ball to the chequered goal. It takes as long to stop as to start.";
    let help = Pager::help(goal, Some(Key::Char('?')));
    let confirm = match keymap.first_unbound(&[Key::Space]) {
        Some(_) => "Skip a transition, or go on. So does Space",
        None => "Skip a transition, or go on",
    };
    let more = [
        ("Enter", confirm),
        ("Esc", "Pause, and see the whole level"),
    ];
    let help = match context.is_touch {
        true => help.section(
            "By touch",
            [("Drag", "Put a thumb down anywhere, and lean it to steer")],
        ),
        false => help
            .section("Keys", keymap.entries("Steer"))
            .section("Also", more),
    };
    let rules = [
        ("Sand", "It slows the ball, and grips"),
        ("Ice", "The ball spins, and only slowly grips"),
        ("Arrows", "They push the ball their way"),
        (
            "Score",
            "10 a coin, 100 for the goal, and 25 for each whole second left",
        ),
        ("Total", "Your best scores on all the levels, added up"),
    ];
    let lessons = LESSONS.iter().map(|it| (it.name, it.words));
    help.section("The course", lessons.chain(rules))
}
