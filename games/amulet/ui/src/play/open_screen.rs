//! The commands that open another screen, or leave this one.

use runs::{ReplayScreen, Session, TurnReplay};
use stage::timeline::Inspector;
use stage::widgets::SettingsScreen;
use stage::{Context, Next};

use super::hints::Hints;
use crate::command::{Command, Purpose};
use crate::screens::{self, Overview, PackScreen, PastTurn, boon_choice};
use crate::view::Log;
use crate::{Amulet, Control};

/// The error is a sentence for the log.
pub fn open(
    command: Command,
    session: &mut Session<Amulet>,
    hints: &mut Hints,
    context: &Context,
) -> Result<Next, &'static str> {
    let (view, settings) = (session.view(), &context.setup.settings);
    Ok(match command {
        Command::Pack(purpose) => {
            let nothing = if purpose == Purpose::Throw {
                "You have nothing to throw."
            } else {
                "Your pack is empty."
            };
            Next::push(PackScreen::new(view, purpose, settings.tiles).ok_or(nothing)?)
        }
        Command::Shrine => Next::push(boon_choice(view, context)),
        Command::WayDown => {
            Next::push(screens::way_down(view, context).ok_or("You know of only one way down.")?)
        }

        Command::BestTurn => {
            let (mut before, events) = view
                .deeds
                .best_turn()
                .and_then(|it| session.turn(it))
                .ok_or(NO_TURN)?;
            before.log = Log::default();
            let first = before.turn();
            Next::push(
                ReplayScreen::<TurnReplay<Amulet>>::new(before, first, vec![events], context)
                    .at_half_speed(),
            )
        }
        Command::Overview => Next::push(Overview::new(view, settings.tiles)),
        Command::History => Next::push(screens::history(view.log.lines(false).collect(), context)),
        Command::Timeline => Next::push(Inspector::new(
            PastTurn::last(session, settings.tiles).ok_or(NO_TURN)?,
            context.now,
        )),
        Command::LastTurns => {
            let (mut view, turns) = session.recent_turns().ok_or(NO_TURN)?;
            view.log = Log::default();
            let first = view.turn();
            Next::push(
                ReplayScreen::<TurnReplay<Amulet>>::new(view, first, turns, context)
                    .at_half_speed(),
            )
        }
        Command::Help => Next::push(screens::help(context)),
        Command::Settings => Next::push(SettingsScreen::of::<Control>()),
        Command::Menu => Next::push(screens::menu(
            session.seed(),
            settings.shake,
            None,
            hints.has_more(),
        )),
        Command::ToggleShake { on } => {
            let settings =
                context.change(|settings| settings.shake = if settings.shake > 0 { 0 } else { on });
            Next::push(screens::menu(
                session.seed(),
                settings.shake,
                Some(on),
                hints.has_more(),
            ))
        }
        Command::Leave(way) => session.leave(way, Command::Leave, context),
        Command::DismissHint => {
            hints.dismiss();
            Next::Stay
        }
        Command::ToggleHints => {
            hints.toggle(context);
            Next::Stay
        }
        Command::Act(_)
        | Command::Insist(_)
        | Command::Aim(_)
        | Command::Engage
        | Command::Examine(_)
        | Command::Quick(_)
        | Command::Zoom(_)
        | Command::Explore
        | Command::Rest
        | Command::Travel(_)
        | Command::Stairs
        | Command::DescendAt(_)
        | Command::SwitchView
        | Command::NewRun
        | Command::Resume => Next::Stay,
    })
}

const NO_TURN: &str = "There has been no turn to show yet.";
