//! The screen on which battles are fought.

mod command;
mod hand;
mod notes;
mod outlook;
mod overlay;

use std::any::Any;
use std::time::Duration;

use coven_rules::{Action, Cell, Mode, Phase, Seen, Side, World};
use runs::{Recorder, Resumed};
use stage::widgets::{Line, SettingsScreen, key_row};
use stage::{
    Board, Button, Canvas, Context, Input, Key, Knob, Next, Notice, Screen, Stray, Style, earliest,
};
use wallop::Time;

pub use command::{CONTROLS, Command, WIZARD_KEYS, keymap};

use crate::field::Field;
use crate::hud::{self, Layout};
use crate::run::{Coven, Show, View};
use crate::screens::{self, Ending};
use hand::{Click, Hand};
use outlook::Outlook;
use overlay::Overlay;

/// How long the end of a battle stays on show before what comes after it.
const LAST_LOOK: Duration = Duration::from_millis(1200);

pub struct Play {
    /// The screen draws only what the show has let through.
    world: World,
    recorder: Recorder<Coven>,
    show: Show,
    hand: Hand,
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
        let view = View::new(seen);
        let recorder = Recorder::begin(&context.setup.home, world.seed(), &world, &view);
        Play::resume(
            Resumed {
                world,
                view,
                recorder,
            },
            context,
        )
    }

    pub fn resume(
        Resumed {
            world,
            view,
            recorder,
        }: Resumed<Coven>,
        context: &Context,
    ) -> Play {
        let mut show = Show::new(view, context);
        let is_fighting = show.seen().phase == Phase::Fighting;
        if is_fighting {
            show.announce_the_battle(context);
        }
        Play {
            world,
            recorder,
            show,
            hand: Hand::default(),
            refusal: None,
            has_ended: !is_fighting,
            interlude: (!is_fighting).then_some(context.now),
        }
    }

    fn layout(context: &Context) -> Layout {
        let mut area = context.viewport.area();
        area.take_bottom(1);
        Layout::new(area)
    }

    fn board(&self, context: &Context) -> Board {
        Play::layout(context).board(&self.show, context)
    }

    /// Whether the wizards are to act, as far as the player has seen.
    fn is_ready(&self) -> bool {
        self.show.seen().phase == Phase::Fighting && self.show.battle().side == Side::Wizards
    }

    fn act(&mut self, action: Action, context: &Context) {
        self.recorder
            .autosave_if_due(&self.world, || self.show.view.clone());
        match self.world.act(action) {
            Ok(events) => {
                self.recorder.record(&action, &events);
                let before = self.show.battle().clone();
                self.show.play(&events, context);
                (self.hand.spell, self.interlude) = (None, None);
                if action != Action::Undo {
                    context.ignore(Stray::DoubleClick);
                }
                match action {
                    Action::Move(..) | Action::Cast(..) => {}
                    Action::Undo => self.take_up_whoever_was_undone(&before, context),
                    Action::Concede => self.interlude = Some(context.now),
                    _ => self.hand = Hand::default(),
                }
            }
            Err(why) => self.refuse(why, context),
        }
    }

    fn take_up_whoever_was_undone(&mut self, before: &coven_rules::Battle, context: &Context) {
        self.show.skip(context);
        let mut wizards = self.show.battle().wizards();
        let undone = wizards.find(|it| before.unit(it.id).is_none_or(|was| was.points < it.points));
        self.hand.wizard = undone.map(|it| it.id).or(self.hand.wizard);
        context.play("back");
    }

    fn refuse(&mut self, why: impl ToString, context: &Context) {
        self.refusal = Some(why.to_string());
        context.play("refuse");
    }

    fn take_up(&mut self, index: usize, context: &Context) {
        let battle = self.show.battle();
        let Some(wizard) = self.hand.wizard(battle) else {
            return;
        };
        let Some(spell) = wizard.kind.spells().get(index).copied() else {
            return self.refuse("Only the purple wizard has a third spell.", context);
        };
        if let Err(why) = battle.can_cast(wizard, spell) {
            return self.refuse(why, context);
        }
        self.hand.spell = (self.hand.spell != Some(spell)).then_some(spell);
        let is_aimed = self
            .hand
            .cursor
            .is_some_and(|cell| battle.unit_at(cell).is_some_and(|it| it.id != wizard.id));
        if self.hand.spell.is_some() && !is_aimed && context.mouse.is_none() {
            self.hand.point_at_next_target(battle);
        }
        context.play("choose");
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        let battle = self.show.battle();
        self.refusal = None;
        match command {
            Command::Act(action) => self.act(action, context),
            Command::Confirm => match self.hand.click(battle) {
                Some(Click::Act(action)) => self.act(action, context),
                Some(Click::Choose(id)) => return self.obey(Command::Choose(id), context),
                None => {}
            },
            Command::Choose(id) => {
                (self.hand.wizard, self.hand.spell) = (Some(id), None);
                context.play("choose");
            }
            Command::Point(step) => self.hand.move_cursor(battle, step),
            Command::NextWizard { is_backwards } => {
                self.hand.turn_to_next(battle, is_backwards);
                self.hand.cursor = None;
                context.play("choose");
            }
            Command::NextTarget => self.hand.point_at_next_target(battle),
            Command::TakeUp(index) => self.take_up(index, context),
            Command::AskToEndTurn => match screens::unspent_points(battle, &keymap(context)) {
                Some(warning) => return Next::push(warning),
                None => self.act(Action::EndTurn, context),
            },
            Command::Cancel if self.hand.spell.take().is_some() => {}
            Command::Cancel => return Next::push(screens::menu(self.world.seed())),
            Command::SwitchView => _ = context.change(|settings| settings.tiles ^= true),
            Command::Help => return Next::push(screens::help(self.show.battle(), context)),
            Command::Settings => return Next::push(SettingsScreen::new(&[CONTROLS])),
            Command::Leave { quit } => {
                return match self.put_away(context) {
                    Err(why) if !self.show.seen().is_over() => runs::stay_unsaved(&why, context),
                    _ if quit => Next::Quit,
                    _ => Next::Pop,
                };
            }
            Command::AskToGiveUp => return Next::push(screens::confirm_giving_up()),
            Command::AskToRetry => return Next::push(screens::retry()),
            Command::AskToAbandon => return Next::push(screens::confirm_abandoning()),
            Command::Abandon => {
                self.recorder.finish(&self.show.view);
                return Next::Pop;
            }
            Command::Resume => {}
        }
        let wizard = self.hand.wizard(self.show.battle()).map(|it| it.cell);
        if let Some(cell) = self
            .hand
            .cursor
            .or(wizard)
            .filter(|_| context.mouse.is_none())
        {
            self.show.look_at(cell, context.now);
        }
        self.advance(context)
    }

    /// Saves the run, or winds it up if it is over.
    fn put_away(&mut self, context: &Context) -> Result<(), String> {
        self.show.skip(context);
        if self.show.seen().is_over() {
            self.recorder.finish(&self.show.view);
        }
        self.recorder.save(&self.world, &self.show.view)
    }

    /// Opens the screen that follows a battle.
    fn go_on(&mut self, context: &Context) -> Next {
        self.interlude = None;
        self.show.hide_banner();
        context.ignore(Stray::Any);
        let seen = self.show.seen();
        match &seen.phase {
            Phase::Fighting => Next::Stay,
            Phase::Choosing(offer) => Next::push(screens::offer(offer, seen, context)),
            Phase::Beaten => Next::push(screens::retry()),
            Phase::Won | Phase::Lost => Next::push(Ending::new(seen, self.world.seed(), context)),
        }
    }

    fn keys(&self, context: &Context) -> Vec<(Key, &'static str)> {
        match self.show.seen().phase {
            Phase::Fighting if !self.is_ready() => {
                return vec![(Key::Space, "or any other key skips")];
            }
            Phase::Fighting => {}
            _ => return vec![(Key::Enter, "go on"), (Key::Esc, "menu")],
        }
        let mut labels = vec![
            ("coven_wizard", "next wizard"),
            ("coven_target", "next ghost"),
        ];
        labels.extend((self.show.seen().undoable > 0).then_some(("coven_undo", "undo")));
        let mut keys = keymap(context).labelled(&labels);
        let cancel = if self.hand.spell.is_some() {
            "cancel"
        } else {
            "menu"
        };
        keys.push((Key::Enter, "confirm"));
        keys.extend(keymap(context).labelled_if_untaken(&[(stage::HELP_KEYS, "help")]));
        keys.push((Key::Esc, cancel));
        keys
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        let pointed_at = self.hand.cursor;
        if let Input::Point(Some(pixel)) | Input::Click(pixel, _) = input {
            let cell = self
                .board(context)
                .cell_at(pixel)
                .map(|(x, y)| Cell::new(x, y));
            let cell = cell.filter(|cell| self.show.battle().ground.size().contains(*cell));
            self.refusal.take_if(|_| cell != self.hand.cursor);
            self.hand.cursor = cell;
        }
        let command = match input {
            Input::Press(press) if press.repeat && !self.is_ready() => return Next::Stay,
            Input::Press(press) => Command::of(press, context),
            Input::Click(_, Button::Left) => Some(Command::Confirm),
            Input::Click(_, Button::Right) => self.hand.spell.map(|_| Command::Cancel),
            _ => return Next::Stay,
        };
        // What skips the ghosts' turn or the end of a battle does nothing else.
        let (was_ready, was_caught_up) = (self.is_ready(), self.show.is_caught_up());
        let meant = self.hand.click(self.show.battle());
        self.show.skip(context);
        if self.is_ready() {
            self.show.hide_banner();
            self.hand.tidy_after(self.show.battle(), was_caught_up);
        }
        if !was_ready && self.is_ready() {
            context.ignore(Stray::SameKey);
        }
        match command {
            // A finger cannot hover, so a first tap shows what a second will do.
            Some(Command::Confirm)
                if context.is_touch
                    && self.is_ready()
                    && pointed_at != self.hand.cursor
                    && matches!(meant, Some(Click::Act(_))) =>
            {
                self.advance(context)
            }
            // A click never does what was not on show when it was made.
            Some(Command::Confirm)
                if self.is_ready() && meant != self.hand.click(self.show.battle()) =>
            {
                self.advance(context)
            }
            Some(command) if was_ready && self.is_ready() => self.obey(command, context),
            Some(Command::Cancel) if was_caught_up => self.obey(Command::Cancel, context),
            _ if was_caught_up => self.go_on(context),
            _ => self.advance(context),
        }
    }

    fn answered(&mut self, answer: Box<dyn Any>, context: &Context) -> Next {
        let command = answer.downcast_ref::<Command>();
        command.map_or(Next::Stay, |command| self.obey(*command, context))
    }

    fn advance(&mut self, context: &Context) -> Next {
        let (was_ready, was_caught_up) = (self.is_ready(), self.show.is_caught_up());
        self.show
            .advance(context, 1.0, self.board(context).space(context.viewport));
        if !self.show.is_caught_up() {
            return Next::Stay;
        }
        if !was_ready && self.is_ready() {
            // What comes now was most likely meant to skip the ghosts' turn.
            context.ignore(Stray::Late);
        }
        self.hand.tidy_after(self.show.battle(), was_caught_up);
        if self.show.seen().is_over() {
            self.recorder.finish(&self.show.view);
        }
        let is_fighting = self.show.seen().phase == Phase::Fighting;
        match self.interlude {
            _ if is_fighting => self.has_ended = false,
            None if !std::mem::replace(&mut self.has_ended, true) => {
                self.interlude = Some(context.now + LAST_LOOK)
            }
            Some(due) if due <= context.now && context.on_top => return self.go_on(context),
            _ => {}
        }
        Next::Stay
    }

    fn close(&mut self, context: &Context) {
        if let Err(why) = self.put_away(context) {
            context.notify(Notice::Bad(why));
        }
    }

    fn pad_key(&self, knob: Knob, context: &Context) -> Option<Key> {
        keymap(context).pad_key(knob)
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.interlude.filter(|due| *due > now),
            self.show.next_wake(now),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (show, battle, layout) = (&self.show, self.show.battle(), Play::layout(context));
        let (board, tiles, hand) = (
            self.board(context),
            context.setup.settings.tiles,
            &self.hand,
        );
        // Under a question, the forecast is of things as they stand, whatever was pointed at.
        let is_planning = self.is_ready() && !show.is_busy(context.now) && context.on_top;
        let outlook = Outlook::of(&if is_planning { *hand } else { Hand::default() }, battle);
        let forecast = Some(&outlook.forecast).filter(|_| self.is_ready() && show.is_caught_up());
        Field {
            show,
            board,
            now: context.now,
            tiles,
            forecast,
        }
        .draw(canvas);

        let overlay = Overlay {
            hand,
            outlook: &outlook,
            battle,
            board,
            tiles,
        };
        let mut notes = Vec::new();
        if is_planning {
            canvas.clipped(board.view, |canvas| overlay.draw(canvas));
            notes = notes::notes(hand, &outlook, battle);
        }
        if let Some(why) = &self.refusal {
            notes = vec![Line::new(why, Style::bold(stage::palette::GOLD))];
        }
        if self.is_ready() {
            overlay.draw_spells(canvas, layout.spells, &keymap(context));
        }
        hud::draw_top(canvas, layout.top, show);
        let chosen = hand.wizard.filter(|_| self.is_ready());
        hud::Side {
            show,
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
