//! The screen on which battles are fought.

mod notes;
mod overlay;
mod preview;
mod selection;

use std::any::Any;
use std::time::Duration;

use coven_rules::{Action, Event, Phase, Seen, Side, Start, World};
use runs::Session;
use stage::music::Music;
use stage::palette::GOLD;
use stage::widgets::SettingsScreen;
use stage::{Button, Context, Drag, Input, Key, Next, PadButton, Screen, Stray, earliest};
use ui::{Line, Node, button, icons, send, tile};
use wallop::{Point, Time};

use crate::command::{Command, Pressed};
use crate::field;
use crate::hud::{self, Hud};
use crate::progress::Progress;
use crate::screens::{self, Ending};
use crate::view::{self, View};
use crate::{Control, Coven};
pub(crate) use notes::loss;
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
    progress: Progress,
}

impl Play {
    pub fn new(seed: u64, start: impl Into<Start>, context: &Context) -> Play {
        Play::in_world(World::new(seed, start), context)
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
            progress: Progress::open(context),
            interlude: (!is_fighting).then_some(context.now),
        }
    }

    /// Puts the cursor on the cell at a pixel, and says whether it was there already.
    fn point_at(&mut self, pixel: Option<Point>, context: &Context) -> bool {
        let view = self.session.view();
        let board = field::board_on_show(&self.session.presenter, context.board, context);
        let cell = pixel
            .and_then(|pixel| board.cell_at(pixel))
            .map(|it| view.axes.cell(it));
        let cell = cell.filter(|cell| view.battle().ground.size().contains(*cell));
        self.refusal.take_if(|_| cell != self.selection.cursor);
        std::mem::replace(&mut self.selection.cursor, cell) == cell
    }

    /// Once a tap would do something else, the next one on the same cell is a first again.
    fn forget_tap(&mut self, context: &Context) {
        self.selection.cursor.take_if(|_| context.is_touch);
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
                self.forget_tap(context);
                if action != Action::Undo {
                    context.ignore(Stray::DoubleClick);
                }
                match action {
                    Action::Move(..) | Action::Cast(..) => {}
                    Action::Undo => self.select_undone_wizard(&before, context),
                    Action::Concede => self.interlude = Some(context.now),
                    Action::Choose(_) => {
                        let is_travelling = matches!(
                            self.session.last_turn().last(),
                            Some(Event::RoadsOffered { .. })
                        );
                        (self.selection, self.interlude) =
                            (Selection::default(), is_travelling.then_some(context.now));
                    }
                    Action::EndTurn
                    | Action::Travel(_)
                    | Action::GoOn
                    | Action::SkipLessons
                    | Action::Retry => self.selection = Selection::default(),
                }
                let is_first_battle = |event: &Event| matches!(event, Event::BattleBegan { battle } if battle.number > 0);
                if before.number == 0 && self.session.last_turn().iter().any(is_first_battle) {
                    self.progress.note_lessons_over();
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
        let Some(&wizard) = self.selection.wizard(battle) else {
            return;
        };
        let Some(spell) = battle.spells(wizard.kind).nth(index) else {
            return self.refuse("This wizard has not learnt so many spells.", context);
        };
        if let Err(why) = battle.can_cast(&wizard, spell) {
            return self.refuse(why, context);
        }
        self.selection.spell = (self.selection.spell != Some(spell)).then_some(spell);
        self.forget_tap(context);
        let battle = self.session.view().battle();
        let is_aimed = self
            .selection
            .cursor
            .is_some_and(|cell| battle.unit_at(cell).is_some_and(|it| it.id != wizard.id));
        if self.selection.spell.is_some()
            && !is_aimed
            && context.mouse.is_none()
            && !context.is_touch
        {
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
                self.forget_tap(context);
                context.play("choose");
            }
            Command::Point(step) => self
                .selection
                .move_cursor(battle, self.session.view().axes.cell(step)),
            Command::NextWizard { is_backwards } => {
                self.selection.turn_to_next(battle, is_backwards);
                self.selection.cursor = None;
                context.play("choose");
            }
            Command::NextTarget => self.selection.point_at_next_target(battle),
            Command::SelectSpell(index) => self.select_spell(index, context),
            Command::AskToEndTurn => {
                match screens::before_ending_the_turn(&self.session.view().seen, &context.keymap())
                {
                    Some(warning) => return Next::push(warning),
                    None => self.act(Action::EndTurn, context),
                }
            }
            Command::Cancel if self.selection.spell.take().is_some() => {}
            Command::Cancel | Command::Menu => {
                return Next::push(screens::menu(
                    self.session.seed(),
                    &self.session.view().seen,
                ));
            }
            Command::SwitchView => _ = context.change(|settings| settings.tiles ^= true),
            Command::Help => {
                return Next::push(screens::help(self.session.view().battle(), context));
            }
            Command::Settings => return Next::push(SettingsScreen::of::<Control>()),
            Command::Leave(way) => return self.session.leave(way, Command::Leave, context),
            Command::AskToGiveUp => return Next::push(screens::confirm_giving_up()),
            Command::AskToRetry => return Next::push(screens::retry(battle)),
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
            let to = self.session.view().axes.point(cell);
            self.session.presenter.camera.pan_to(to, context);
        }
        self.advance(context)
    }

    /// Opens the screen that follows a battle.
    fn open_next_screen(&mut self, context: &Context) -> Next {
        self.interlude = None;
        self.session.presenter.camera.clear_overlays();
        context.ignore(Stray::Any);
        let seen = &self.session.view().seen;
        self.progress.follow(seen);
        match &seen.phase {
            Phase::Fighting => Next::Stay,
            Phase::Choosing(offer) => Next::push(screens::offer(offer, seen, context)),
            Phase::Travelling(roads) => Next::push(screens::roads(roads, &seen.battle, context)),
            Phase::Taught { is_solved } => Next::push(screens::after_a_lesson(
                seen.lesson().unwrap_or(0),
                *is_solved,
            )),
            Phase::Beaten => Next::push(screens::retry(&seen.battle)),
            Phase::Won | Phase::Lost => Next::push(Ending::new(
                seen,
                self.session.seed(),
                self.progress.news(),
                context,
            )),
        }
    }

    /// Does what a key, a click or a tile asks for, once whatever is playing has been skipped. With
    /// `only_shows`, it is a finger's first tap on that cell.
    fn request(&mut self, command: Option<Command>, only_shows: bool, context: &Context) -> Next {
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
            self.forget_tap(context);
        }
        match command {
            // A finger cannot hover, so a first tap shows what a second will do.
            Some(Command::Confirm)
                if only_shows && self.is_ready() && matches!(meant, Some(Click::Act(_))) =>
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
            Some(command @ (Command::Cancel | Command::Menu)) if was_caught_up => {
                self.execute(command, context)
            }
            _ if was_caught_up && !was_ready => self.open_next_screen(context),
            _ => self.advance(context),
        }
    }
}

impl Screen for Play {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (presenter, view) = (&self.session.presenter, self.session.view());
        let (battle, selection) = (view.battle(), &self.selection);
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
            (self.is_ready() && presenter.is_caught_up()).then(|| preview.forecast.clone());

        let mut hud = Hud::bare(presenter, forecast);
        hud.chosen = selection.wizard.filter(|_| self.is_ready());
        hud.menu = tile(icons::named("menu"), "Menu", send(Pressed(Command::Menu)));
        hud.menu = hud
            .menu
            .badge(selection.spell.is_none().then_some(Key::Esc));
        hud.tiles = hud::spells(
            &view.seen,
            selection.wizard(battle),
            selection.spell,
            context,
        );
        let skip = if context.is_touch {
            "A tap skips."
        } else {
            "Any key skips."
        };
        hud.notes = match &self.refusal {
            Some(why) => vec![Line::bold(why, GOLD)],
            None if is_planning => notes::notes(selection, &preview, battle, context.is_touch),
            None if self.is_ready() || !context.on_top => Vec::new(),
            None => vec![skip.into()],
        };
        if view.seen.phase != Phase::Fighting && self.interlude.is_none() && context.on_top {
            hud.notes.clear();
            hud.tiles = vec![vec![
                button("Go on", Key::Enter).badge(Key::Enter).accent(GOLD),
            ]];
        }
        if is_planning {
            hud.marks = Box::new(move |canvas, board| {
                let overlay = Overlay {
                    selection,
                    preview: &preview,
                    battle,
                    axes: view.axes,
                    board,
                    tiles: context.setup.settings.tiles,
                };
                overlay.draw(canvas)
            });
        }
        hud.arrange(context)
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        match input {
            Input::Press(press) if press.repeat && !self.is_ready() => {}
            Input::Press(press) => {
                return self.request(Command::of(press, context), false, context);
            }
            Input::Click(pixel, button) => {
                let was_shown = self.point_at(Some(pixel), context);
                let command = match button {
                    Button::Left => Some(Command::Confirm),
                    Button::Right => self.selection.spell.map(|_| Command::Cancel),
                };
                return self.request(command, context.is_touch && !was_shown, context);
            }
            Input::Point(pixel) => _ = self.point_at(pixel, context),
            Input::LongPress(to) | Input::Drag(Drag { to, .. }) => {
                _ = self.point_at(Some(to), context)
            }
            Input::Release(_)
            | Input::Lift
            | Input::Pinch(_)
            | Input::Scroll(_)
            | Input::Stick(_)
            | Input::Blur => {}
        }
        Next::Stay
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        match (command.downcast_ref(), command.downcast_ref()) {
            (Some(Pressed(command)), _) => self.request(Some(*command), false, context),
            (None, Some(command)) => self.execute(*command, context),
            (None, None) => Next::Stay,
        }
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
        self.session.presenter.skip(context);
        self.progress.follow(&self.session.view().seen);
        self.session.save_and_close(context);
    }

    fn music(&self) -> Option<Music> {
        Some(crate::music::of(self.session.view()))
    }

    fn pad_key(&self, pad_button: PadButton, context: &Context) -> Option<Key> {
        let (keymap, battle) = (context.keymap::<Control>(), self.session.view().battle());
        let key = keymap.pad_key(pad_button)?;
        // A pad has no button left for a fourth spell, so the third's goes on to it.
        let goes_on = self.selection.wizard(battle).is_some_and(|wizard| {
            let mut later = battle.spells(wizard.kind).skip(2);
            later.next().zip(later.next()).is_some_and(|(third, _)| {
                self.selection.spell == Some(third) || battle.can_cast(wizard, third).is_err()
            })
        });
        match goes_on && keymap.control(key) == Some(Control::Third) {
            true => keymap.key(Control::Fourth),
            false => Some(key),
        }
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.interlude.filter(|due| *due > now),
            self.session.presenter.next_wake(now),
        ])
    }
}
