//! What each key asks for.

use marble_rules::Tilt;
use stage::palette::WHITE;
use stage::widgets::{Line, Pager};
use stage::{Context, HELP_KEYS, Input, Key, SETTINGS_KEYS, TextStyle};

use wallop::Point;

use super::Play;
use super::attempt::AttemptPhase;
use crate::Control;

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

/// The keys that are worth showing now.
pub fn shown(play: &Play, context: &Context) -> Vec<(Key, String)> {
    let (keymap, restart) = (context.keymap::<Control>(), (Control::Restart, "restart"));
    let ghost = (
        Control::Ghost,
        if play.records.wants_ghost() {
            "hide ghost"
        } else {
            "show ghost"
        },
    );
    let escape = |label: &str| vec![(Key::Esc, label.to_owned())];
    let owned = |(key, label): (Key, &str)| (key, label.to_owned());
    let (first, own, last): (_, &[_], _) = match (play.outcome, play.attempt.stage(context.now)) {
        (Some(outcome), _) => (
            Some(outcome.next_label),
            &[restart, (Control::Watch, "watch")],
            escape("levels"),
        ),
        _ if play.is_paused => {
            let others = keymap.labelled_if_unbound(&[
                (&[Key::Char('L'), Key::Char('l')], "levels"),
                (SETTINGS_KEYS, "settings"),
                (HELP_KEYS, "help"),
            ]);
            let others = others.into_iter().map(owned).collect();
            (Some("resume"), &[restart, ghost], others)
        }
        (_, AttemptPhase::Rolling) => {
            let ways = keymap.ways_to_move(&["a finger"]);
            (
                None,
                &[restart],
                escape(&format!("pause. Steer with {ways}")),
            )
        }
        _ => (Some("skip"), &[restart], escape("pause")),
    };
    let first = first.map(|label| (Key::Enter, label)).into_iter();
    let keys = first.chain(keymap.labelled(own)).map(owned);
    keys.chain(last).collect()
}

pub fn help(context: &Context) -> Pager {
    let mut lines = vec![
        Line::new(
            "Roll the ball to the chequered goal. It takes as long to stop as to start.",
            TextStyle::bold(WHITE),
        ),
        Line::default(),
    ];
    lines.extend(context.keymap::<Control>().entries("Steer"));
    let confirm = match context.keymap::<Control>().first_unbound(&[Key::Space]) {
        Some(_) => "Skip a transition, or go on. So does Space",
        None => "Skip a transition, or go on",
    };
    let entries = [
        ("Enter", confirm),
        ("Esc", "Pause, and see the whole level"),
        ("", ""),
        ("Sand", "It slows the ball, and grips"),
        ("Ice", "The ball spins, and only slowly grips"),
        ("Arrows", "They push the ball their way"),
        (
            "Score",
            "10 a coin, 100 for the goal, and 25 for each whole second left",
        ),
    ];
    lines.extend(entries.map(|(topic, text)| Line::entry(topic, text)));
    Pager::new("Help", lines, Some(Key::Char('?')))
}
