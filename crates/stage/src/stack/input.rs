//! The way of each input: through the filter of strays, then to the tree, and then to the screen.

use std::any::Any;

use ui::{Action, Element, Id, Interaction, Response, Role, Surroundings};
use wallop::{Point, Time};

use super::Stack;
use super::strays::Gesture;
use crate::screen::Run;
use crate::sound::SoundRequest;
use crate::{Button, Drag, Edit, Input, Key, Next, PadButton, Press};

/// Lists all that can be done, as a gamepad's Start does.
const ACTIONS_KEY: Key = Key::F(10);

impl Stack {
    /// Takes a key, or what the mouse does. A `Click` is a button going down, and a `Lift` follows it.
    pub fn input(&mut self, input: Input, now: Time) {
        if matches!(input, Input::Press(_) | Input::Click(..)) && !self.is_typing() {
            self.environment.is_touch = self.is_always_touch;
        }
        self.receive(input, None, now);
    }

    /// A browser's Back. It does what Esc does, but leaves a game that Esc would pause or resume.
    pub fn go_back(&mut self, now: Time) {
        let leaving_key = |stack: &Stack| {
            let top = stack.depth().checked_sub(1)?;
            stack.screens[top]
                .screen
                .leaving_key(&stack.context(top, now))
        };
        let is_a_menu = self.first_visible() + 1 < self.depth();
        let (depth, key) = (self.depth(), leaving_key(self).filter(|_| !is_a_menu));
        self.strike(key.unwrap_or(Key::Esc), now);
        if let Some(key) = leaving_key(self).filter(|_| self.depth() >= depth) {
            self.strike(key, now);
        }
    }

    /// Presses a key, and lets it go.
    pub fn strike(&mut self, key: Key, now: Time) {
        self.input(key.into(), now);
        self.input(Input::Release(key), now);
    }

    /// The mouse has moved, perhaps with its left button down.
    pub fn move_mouse(&mut self, to: Point, now: Time) {
        self.input(Input::Point(Some(to)), now);
        if let Some(from) = self.mouse_down_at {
            self.input(Input::Drag(Drag { from, to }), now);
        }
    }

    /// The window has gained the keyboard, or lost it. The click that gives it back does nothing else.
    pub fn set_focus(&mut self, has_focus: bool, now: Time) {
        self.strays.set_focus(has_focus, now);
        self.idling
            .set_focus(has_focus, now, &self.environment.setup);
        if has_focus {
            self.audience.act(now);
        } else {
            self.audience.leave();
            self.input(Input::Blur, now);
        }
    }

    /// A key that is `place` on a US keyboard has given this letter.
    pub fn learn_key(&mut self, place: char, letter: char) {
        self.environment.setup.keyboard.learn(place, letter);
    }

    /// Whether letters are wanted as they are typed, and not as commands.
    pub fn is_typing(&self) -> bool {
        self.screens
            .last()
            .is_some_and(|top| top.screen.is_typing())
    }

    pub fn edit(&mut self, edit: Edit, now: Time) {
        self.audience.act(now);
        if self.is_typing() {
            self.command(Box::new(edit), now);
        }
    }

    /// Presses a control wherever it is, as a screen reader does, or moves a slider to a step.
    pub fn press(&mut self, id: Id, step: Option<usize>, now: Time) {
        self.audience.act(now);
        self.notices.clear();
        self.idling.note_input(now, &self.environment.setup);
        let elements = self.top_elements(now);
        let Some(element) = elements.iter().find(|it| it.id == id) else {
            return;
        };
        let response = match element.slide.as_ref().zip(step) {
            Some((slide, step)) => Response::Act((slide.action)(step.min(slide.last))),
            None => self.interact(now, |it, _| it.press(element, now)),
        };
        self.respond(response, None, now);
    }

    /// Takes the next input as meant, however soon it comes.
    pub(crate) fn trust_next_input(&mut self) {
        self.strays.forget();
    }

    /// `pad_button` is the gamepad's button that the input comes from.
    pub(super) fn receive(&mut self, input: Input, pad_button: Option<PadButton>, now: Time) {
        if let Some(press) = self.strays.overtaken_by(input) {
            self.key(press, now);
        }
        self.environment.follow_keys(input);
        if matches!(input, Input::Press(_) | Input::Click(..)) {
            self.idling.note_input(now, &self.environment.setup);
        }
        self.audience.note(input, now);
        match input {
            _ if self.over => {}
            Input::Press(press) if self.is_meant(press, pad_button, now) => self.key(press, now),
            Input::Press(_) => {}
            Input::Point(at) => self.point(at, now),
            Input::Click(at, button) => self.click(at, button, now),
            Input::Drag(drag) => {
                let response = self.on_tree(now, |it, all, around| it.drag(drag.to, all, around));
                self.respond(response, Some(input), now);
            }
            Input::Lift => {
                self.mouse_down_at = None;
                let response = self.on_tree(now, Interaction::lift);
                self.respond(response, Some(input), now);
            }
            Input::Scroll(notches) => {
                let at = self.pointer;
                let response =
                    self.on_tree(now, |it, all, around| it.wheel(notches, at, all, around));
                self.respond(response, Some(input), now);
            }
            Input::Blur => {
                self.let_go();
                self.deliver(input, now);
            }
            Input::Release(_) | Input::LongPress(_) | Input::Pinch(_) | Input::Stick(_) => {
                self.deliver(input, now)
            }
        }
    }

    fn is_meant(&mut self, press: Press, pad_button: Option<PadButton>, now: Time) -> bool {
        let own = self
            .screens
            .last()
            .map_or("", |top| top.screen.ctrl_letters());
        match press.key.small() {
            // Shortcuts that belong to the desktop must not act as their bare letters.
            Key::Char(letter) if press.ctrl && !own.contains(letter) => false,
            _ if press.repeat => self.strays.admits_repeat(),
            _ => (self.strays).admits(
                pad_button.map_or(Gesture::Key(press), Gesture::PadButton),
                now,
            ),
        }
    }

    pub(super) fn key(&mut self, press: Press, now: Time) {
        let input = Input::Press(press);
        (self.environment.mouse, self.pointer) = (None, None);
        self.note_fresh(input);
        let is_own = self
            .screens
            .last()
            .is_some_and(|top| top.screen.reads(press.key));
        let is_bound = |name: &String| *name == ACTIONS_KEY.to_string();
        let mut bound = self.setup().settings.bindings.values().flatten();
        if press == ACTIONS_KEY.into() && !bound.any(is_bound) {
            return self.list_actions(now);
        }
        let response = match is_own {
            true => self.interact(now, |it, _| {
                let _ = it.point(None, &[]);
                Response::Ignored
            }),
            false => self.on_tree(now, |it, all, around| it.key(press, all, around)),
        };
        self.respond(response, Some(input), now);
    }

    fn point(&mut self, at: Option<Point>, now: Time) {
        let response = self.on_tree(now, |it, all, _| it.point(at, all));
        let on_board = at.filter(|_| matches!(response, Response::Ignored));
        let was_on_board = std::mem::replace(&mut self.environment.mouse, on_board).is_some();
        self.pointer = at;
        if was_on_board && on_board.is_none() {
            self.deliver(Input::Point(None), now);
        }
        self.respond(response, Some(Input::Point(at)), now);
    }

    /// Whether a click or a tap is to act. One on a toast only closes that.
    pub(super) fn admits_click(
        &mut self,
        at: Point,
        button: Button,
        elements: &[Element],
        now: Time,
    ) -> bool {
        let viewport = self.viewport();
        let hit = Interaction::hit(elements, at).filter(|it| it.role.is_control());
        let gesture = Gesture::Click {
            at,
            button,
            slack: viewport.target() * if self.environment.is_touch { 1.0 } else { 0.5 },
            control: hit.map(|it| it.id),
        };
        if !self.strays.admits(gesture, now) {
            return false;
        }
        let is_on_toast = Interaction::hit(&self.toast((viewport, now), None), at).is_some();
        self.note_fresh(Input::Click(at, button));
        !is_on_toast
    }

    fn click(&mut self, at: Point, button: Button, now: Time) {
        let (elements, input) = (self.top_elements(now), Input::Click(at, button));
        if !self.admits_click(at, button, &elements, now) {
            return;
        }
        let hit = Interaction::hit(&elements, at);
        let is_on_board = hit.is_some_and(|it| it.role == Role::Board);
        self.environment.mouse = is_on_board.then_some(at);
        match button {
            Button::Left => {
                self.mouse_down_at = Some(at);
                let response = self.interact(now, |it, around| it.down(at, &elements, around));
                self.respond(response, Some(input), now);
            }
            // Where there is no board, a right click goes back.
            Button::Right if is_on_board || elements.iter().all(|it| it.role != Role::Board) => {
                self.deliver(input, now)
            }
            Button::Right => {}
        }
    }

    pub(super) fn note_fresh(&mut self, input: Input) {
        if input.is_fresh() {
            self.notices.clear();
            self.pad.is_in_hand = false;
        }
    }

    /// The pointer holds nothing any more.
    pub(super) fn let_go(&mut self) {
        (self.mouse_down_at, self.environment.mouse) = (None, None);
        self.drop_finger();
        (self.screens.iter_mut()).for_each(|open| open.interaction.get_mut().let_go());
    }

    pub(super) fn interact(
        &self,
        now: Time,
        work: impl FnOnce(&mut Interaction, Surroundings) -> Response,
    ) -> Response {
        self.screens.last().map_or(Response::Taken, |top| {
            self.surroundings(self.viewport(), now, |around| {
                work(&mut top.interaction.borrow_mut(), around)
            })
        })
    }

    pub(super) fn on_tree(
        &mut self,
        now: Time,
        work: impl FnOnce(&mut Interaction, &[Element], Surroundings) -> Response,
    ) -> Response {
        let elements = self.top_elements(now);
        self.interact(now, |it, around| work(it, &elements, around))
    }

    /// Does what the tree has answered. The screen gets `input` if the tree has left it.
    pub(super) fn respond(&mut self, response: Response, input: Option<Input>, now: Time) {
        match (response, input) {
            (Response::Act(action), _) => self.act(action, now),
            (Response::Ignored, Some(input)) => self.deliver(input, now),
            (Response::Ignored, None) | (Response::Taken, _) => {}
        }
    }

    pub(super) fn act(&mut self, action: Action, now: Time) {
        match action {
            Action::Key(key) => self.deliver(key.into(), now),
            Action::Command(make) => self.command(make(), now),
        }
    }

    fn command(&mut self, command: Box<dyn Any>, now: Time) {
        let next = self.with_top(now, |top, context| match command.downcast::<Run>() {
            Ok(run) => run.0(context),
            Err(command) => top.command(command, context),
        });
        self.execute_aloud(next, now);
    }

    pub(super) fn deliver(&mut self, input: Input, now: Time) {
        let next = self.with_top(now, |top, context| top.input(input, context));
        self.execute_aloud(next, now);
    }

    fn execute_aloud(&mut self, next: Next, now: Time) {
        match next {
            Next::Push(_) | Next::Replace(_) => self.sound(SoundRequest::new("confirm")),
            Next::Pop => self.sound(SoundRequest::new("back")),
            Next::Stay | Next::Answer(_) | Next::Quit => {}
        }
        self.execute(next, now);
    }
}
