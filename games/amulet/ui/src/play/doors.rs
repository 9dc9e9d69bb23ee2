//! The commands that open another screen, or leave this one.

use runs::Viewer;
use stage::timeline::Inspector;
use stage::widgets::SettingsScreen;
use stage::{Context, Next};

use super::Command;
use super::hints::Hints;
use crate::run::{Run, Show};
use crate::screens::{self, ClassChoice, Overview, PackList, Purpose, Rerun, boon_choice};

/// The error is a sentence for the log.
pub fn open(
    command: Command,
    run: &mut Run,
    show: &mut Show,
    hints: &mut Hints,
    context: &Context,
) -> Result<Next, &'static str> {
    let (shown, settings) = (&show.shown, &context.setup.settings);
    Ok(match command {
        Command::Pack(purpose) => {
            let nothing = if purpose == Purpose::Throw {
                "You have nothing to throw."
            } else {
                "Your pack is empty."
            };
            Next::push(PackList::new(shown, purpose, settings.tiles).ok_or(nothing)?)
        }
        Command::Shrine => Next::push(boon_choice(shown, context)),
        Command::Overview => Next::push(Overview::new(shown, settings.tiles)),
        Command::History => Next::push(screens::history(show.log.lines(false).collect(), context)),
        Command::Timeline => Next::push(Inspector::new(
            show.last_turn(settings.tiles).ok_or(NO_TURN)?,
            context.now,
        )),
        Command::LastTurns => {
            let (view, turns) = show.last_turns().ok_or(NO_TURN)?;
            let first = view.turn();
            Next::push(Viewer::<Rerun>::new(view, first, turns, context).slowly())
        }
        Command::Help => Next::push(screens::help(context)),
        Command::Settings => Next::push(SettingsScreen::new(&[crate::CONTROLS])),
        Command::Menu => Next::push(screens::menu(
            run.seed(),
            settings.shake,
            None,
            hints.has_more(),
        )),
        Command::ToggleShake { on } => {
            let settings =
                context.change(|settings| settings.shake = if settings.shake > 0 { 0 } else { on });
            Next::push(screens::menu(
                run.seed(),
                settings.shake,
                Some(on),
                hints.has_more(),
            ))
        }
        Command::SaveAndLeave { quit } => match run.put_away(show, context.now) {
            Err(why) if show.shown.seen.outcome().is_none() => runs::stay_unsaved(&why, context),
            _ if quit => Next::Quit,
            _ => Next::Pop,
        },
        Command::ToggleHints => {
            hints.toggle(context);
            Next::Stay
        }
        Command::AskToAbandon => Next::push(screens::confirm_abandoning()),
        Command::Abandon => {
            run.finish(show);
            Next::Pop
        }
        Command::NewRun => Next::replace(ClassChoice::new(&shown.data, None)),
        _ => Next::Stay,
    })
}

const NO_TURN: &str = "There has been no turn to show yet.";
