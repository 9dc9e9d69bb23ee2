//! The screen on which battles are fought.

mod notes;
mod overlay;
mod preview;
mod selection;

use std::any::Any;
use std::time::Duration;

use coven_rules::{Action, Cell, Mode, Phase, Seen, Side, World};
use runs::Session;
use stage::widgets::{Line, SettingsScreen, key_row};
use stage::{
    Board, Button, Canvas, Context, Input, Key, Next, PadButton, Screen, Stray, TextStyle, earliest,
};
use wallop::Time;

use crate::art::point;
use crate::command::Command;
use crate::field::Field;
use crate::hud::{self, Layout};
use crate::screens::{self, Ending};
use crate::view::{self, View};
use crate::{Control, Coven};
use overlay::Overlay;
use preview::Preview;
use selection::{Click, Selection};

/// How long the end of a battle stays on show before what comes after it.
const LAST_LOOK: Duration = Duration::from_millis(1200);

pub struct Play {
    session: Session<Coven>,
    selection: Selection,
    /// Why the last thing asked for was refused.
    refusal: Option<String>,
    /// When the screen that follows a battle is to open.
    interlude: Option<Time>,
    /// Whether the end of this battle has been shown.
    has_ended: bool,
}

impl Play {
    pub fn new(seed: u64, mode: Mode, context: &Context) -> Play {
        Play::in_world(World::new(seed, mode), context)
    }

    pub fn in_world((world, seen): (World, Seen), context: &Context) -> Play {
        Play::resume(
            Session::begin(world.seed(), world, View::new(seen), context),
            context,
        )
    }

    pub fn resume(mut session: Session<Coven>, context: &Context) -> Play {
        let presenter = &mut session.presenter;
        let is_fighting = presenter.view.seen.phase == Phase::Fighting;
        if is_fighting {
            view::announce_the_battle(presenter.view.battle(), &mut presenter.camera, context);
        }
        Play {
            session,
            selection: Selection::default(),
            refusal: None,
            has_ended: !is_fighting,
            interlude: (!is_fighting).then_some(context.now),
        }
    }

    fn board(&self, context: &Context) -> Board {
        Layout::above_keys(context.viewport).board(&self.session.presenter, context)
    }

    /// Whether the wizards are to act, as far as the player has seen.
    fn is_ready(&self) -> bool {
        self.session.view().seen.phase == Phase::Fighting
            && self.session.view().battle().side == Side::Wizards
    }

    fn act(&mut self, action: Action, context: &Context) {
        let before = self.session.view().battle().clone();
        match self.session.act(action, context) {
            Ok(()) => {
                (self.selection.spell, self.interlude) = (None, None);
                if action != Action::Undo {
                    context.ignore(Stray::DoubleClick);
                }
                match action {
                    Action::Move(..) | Action::Cast(..) => {}
                    Action::Undo => self.select_undone_wizard(&before, context),
                    Action::Concede => self.interlude = Some(context.now),
                    _ => self.selection = Selection::default(),
                }
            }
            Err(why) => self.refuse(why, context),
        }
    }

    fn select_undone_wizard(&mut self, before: &coven_rules::Battle, context: &Context) {
        self.session.presenter.skip(context);
        let mut wizards = self.session.view().battle().wizards();
        let undone = wizards.find(|it| before.unit(it.id).is_none_or(|was| was.points < it.points));
        self.selection.wizard = undone.map(|it| it.id).or(self.selection.wizard);
        context.play("back");
    }

    fn refuse(&mut self, why: impl ToString, context: &Context) {
        self.refusal = Some(why.to_string());
        context.play("refuse");
    }

    fn select_spell(&mut self, index: usize, context: &Context) {
        let battle = self.session.view().battle();
        let Some(wizard) = self.selection.wizard(battle) else {
            return;
        };
        let Some(spell) = wizard.kind.spells().get(index).copied() else {
            return self.refuse("Only the purple wizard has a third spell.", context);
        };
        if let Err(why) = battle.can_cast(wizard, spell) {
            return self.refuse(why, context);
        }
        self.selection.spell = (self.selection.spell != Some(spell)).then_some(spell);
        let is_aimed = self
            .selection
            .cursor
            .is_some_and(|cell| battle.unit_at(cell).is_some_and(|it| it.id != wizard.id));
        if self.selection.spell.is_some() && !is_aimed && context.mouse.is_none() {
            self.selection.point_at_next_target(battle);
        }
        context.play("choose");
    }

    fn execute(&mut self, command: Command, context: &Context) -> Next {
        let battle = self.session.view().battle();
        self.refusal = None;
        match command {
            Command::Act(action) => self.act(action, context),
            Command::Confirm => match self.selection.click(battle) {
                Some(Click::Act(action)) => self.act(action, context),
                Some(Click::Choose(id)) => return self.execute(Command::Choose(id), context),
                None => {}
            },
            Command::Choose(id) => {
                (self.selection.wizard, self.selection.spell) = (Some(id), None);
                context.play("choose");
            }
            Command::Point(step) => self.selection.move_cursor(battle, step),
            Command::NextWizard { is_backwards } => {
                self.selection.turn_to_next(battle, is_backwards);
                self.selection.cursor = None;
                context.play("choose");
            }
            Command::NextTarget => self.selection.point_at_next_target(battle),
            Command::SelectSpell(index) => self.select_spell(index, context),
            Command::AskToEndTurn => match screens::unspent_points(battle, &context.keymap()) {
                Some(warning) => return Next::push(warning),
                None => self.act(Action::EndTurn, context),
            },
            Command::Cancel if self.selection.spell.take().is_some() => {}
            Command::Cancel => return Next::push(screens::menu(self.session.seed())),
            Command::SwitchView => _ = context.change(|settings| settings.tiles ^= true),
            Command::Help => {
                return Next::push(screens::help(self.session.view().battle(), context));
            }
            Command::Settings => return Next::push(SettingsScreen::of::<Control>()),
            Command::Leave { quit } => {
                let next = if quit { Next::Quit } else { Next::Pop };
                return self.session.save_and_leave(next, context);
            }
            Command::AskToGiveUp => return Next::push(screens::confirm_giving_up()),
            Command::AskToRetry => return Next::push(screens::retry()),
            Command::AskToAbandon => {
                return Next::push(runs::confirm_abandoning(Command::Resume, Command::Abandon));
            }
            Command::Abandon => return self.session.abandon(context),
            Command::Resume => {}
        }
        let wizard = self
            .selection
            .wizard(self.session.view().battle())
            .map(|it| it.cell);
        if let Some(cell) = self
            .selection
            .cursor
            .or(wizard)
            .filter(|_| context.mouse.is_none())
        {
            self.session.presenter.camera.pan_to(point(cell), context);
        }
        self.advance(context)
    }

    /// Opens the screen that follows a battle.
    fn open_next_screen(&mut self, context: &Context) -> Next {
        self.interlude = None;
        self.session.presenter.camera.clear_overlays();
        context.ignore(Stray::Any);
        let seen = &self.session.view().seen;
        match &seen.phase {
            Phase::Fighting => Next::Stay,
            Phase::Choosing(offer) => Next::push(screens::offer(offer, seen, context)),
            Phase::Beaten => Next::push(screens::retry()),
            Phase::Won | Phase::Lost => Next::push(Ending::new(seen, self.session.seed(), context)),
        }
    }

    fn keys(&self, context: &Context) -> Vec<(Key, &'static str)> {
        match self.session.view().seen.phase {
            Phase::Fighting if !self.is_ready() => {
                return vec![(Key::Space, "or any other key skips")];
            }
            Phase::Fighting => {}
            _ => return vec![(Key::Enter, "go on"), (Key::Esc, "menu")],
        }
        let mut labels = vec![
            (Control::NextWizard, "next wizard"),
            (Control::NextTarget, "next ghost"),
        ];
        labels.extend((self.session.view().seen.undoable > 0).then_some((Control::Undo, "undo")));
        let mut keys = context.keymap::<Control>().labelled(&labels);
        let cancel = if self.selection.spell.is_some() {
            "cancel"
        } else {
            "menu"
        };
        keys.push((Key::Enter, "confirm"));
        keys.extend(
            context
                .keymap::<Control>()
                .labelled_if_unbound(&[(stage::HELP_KEYS, "help")]),
        );
        keys.push((Key::Esc, cancel));
        keys
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let pointed_at = self.selection.cursor;
        if let Input::Point(Some(pixel)) | Input::Click(pixel, _) = input {
            let cell = self
                .board(context)
                .cell_at(pixel)
                .map(|(x, y)| Cell::new(x, y));
            let cell =
                cell.filter(|cell| self.session.view().battle().ground.size().contains(*cell));
            self.refusal.take_if(|_| cell != self.selection.cursor);
            self.selection.cursor = cell;
        }
        let command = match input {
            Input::Press(press) if press.repeat && !self.is_ready() => return Next::Stay,
            Input::Press(press) => Command::of(press, context),
            Input::Click(_, Button::Left) => Some(Command::Confirm),
            Input::Click(_, Button::Right) => self.selection.spell.map(|_| Command::Cancel),
            _ => return Next::Stay,
        };
        // What skips the ghosts' turn or the end of a battle does nothing else.
        let (was_ready, was_caught_up) = (self.is_ready(), self.session.presenter.is_caught_up());
        let meant = self.selection.click(self.session.view().battle());
        self.session.presenter.skip(context);
        if self.is_ready() {
            self.session.presenter.camera.clear_overlays();
            self.selection
                .refresh(self.session.view().battle(), was_caught_up);
        }
        if !was_ready && self.is_ready() {
            context.ignore(Stray::SameKey);
        }
        match command {
            // A finger cannot hover, so a first tap shows what a second will do.
            Some(Command::Confirm)
                if context.is_touch
                    && self.is_ready()
                    && pointed_at != self.selection.cursor
                    && matches!(meant, Some(Click::Act(_))) =>
            {
                self.advance(context)
            }
            // A click never does what was not on show when it was made.
            Some(Command::Confirm)
                if self.is_ready()
                    && meant != self.selection.click(self.session.view().battle()) =>
            {
                self.advance(context)
            }
            Some(command) if was_ready && self.is_ready() => self.execute(command, context),
            Some(Command::Cancel) if was_caught_up => self.execute(Command::Cancel, context),
            _ if was_caught_up => self.open_next_screen(context),
            _ => self.advance(context),
        }
    }

    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        let command = answer.downcast_ref::<Command>();
        command.map_or(Next::Stay, |command| self.execute(*command, context))
    }

    fn advance(&mut self, context: &Context) -> Next {
        let (was_ready, was_caught_up) = (self.is_ready(), self.session.presenter.is_caught_up());
        self.session.advance(context);
        if !self.session.presenter.is_caught_up() {
            return Next::Stay;
        }
        if !was_ready && self.is_ready() {
            // What comes now was most likely meant to skip the ghosts' turn.
            context.ignore(Stray::Late);
        }
        self.selection
            .refresh(self.session.view().battle(), was_caught_up);
        let is_fighting = self.session.view().seen.phase == Phase::Fighting;
        match self.interlude {
            _ if is_fighting => self.has_ended = false,
            None if !std::mem::replace(&mut self.has_ended, true) => {
                self.interlude = Some(context.now + LAST_LOOK)
            }
            Some(due) if due <= context.now && context.on_top => {
                return self.open_next_screen(context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn close(&mut self, context: &Context) {
        self.session.save_and_close(context);
    }

    fn pad_key(&self, pad_button: PadButton, context: &Context) -> Option<Key> {
        context.keymap::<Control>().pad_key(pad_button)
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.interlude.filter(|due| *due > now),
            self.session.presenter.next_wake(now),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (presenter, battle, layout) = (
            &self.session.presenter,
            self.session.view().battle(),
            Layout::above_keys(context.viewport),
        );
        let (board, tiles, selection) = (
            self.board(context),
            context.setup.settings.tiles,
            &self.selection,
        );
        // Under a question, the forecast is of things as they stand, whatever was pointed at.
        let is_planning = self.is_ready() && !presenter.is_busy(context.now) && context.on_top;
        let preview = Preview::of(
            &if is_planning {
                *selection
            } else {
                Selection::default()
            },
            battle,
        );
        let forecast =
            Some(&preview.forecast).filter(|_| self.is_ready() && presenter.is_caught_up());
        Field {
            presenter,
            board,
            now: context.now,
            tiles,
            forecast,
        }
        .draw(canvas);

        let overlay = Overlay {
            selection,
            preview: &preview,
            battle,
            board,
            tiles,
        };
        let mut notes = Vec::new();
        if is_planning {
            canvas.clipped(board.view, |canvas| overlay.draw(canvas));
            notes = notes::notes(selection, &preview, battle);
        }
        if let Some(why) = &self.refusal {
            notes = vec![Line::new(why, TextStyle::bold(stage::palette::GOLD))];
        }
        if self.is_ready() {
            overlay.draw_spells(canvas, layout.spells, &context.keymap());
        }
        hud::draw_top(canvas, layout.top, presenter);
        let chosen = selection.wizard.filter(|_| self.is_ready());
        hud::SidePanel {
            presenter,
            forecast,
            chosen,
            notes,
            tiles,
        }
        .draw(canvas, layout.side);
        if context.on_top {
            key_row(
                canvas,
                context.viewport.area().take_bottom(1),
                &self.keys(context),
            );
        }
    }
}
