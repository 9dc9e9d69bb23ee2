//! The lab's main screen: the scenes, the dummies, the settings and the timeline.

mod editing;
mod opening;
mod player;
mod scenes;
mod tree;

use std::any::Any;

use stage::timeline::Seek;
use stage::widgets::Menu;
use stage::{Context, Input, Key, Next, Press, Screen};
use ui::Node;
use wallop::{Feel, Time};

use crate::Storm;
use crate::draft::Draft;
use crate::edit::{Page, Setting};
use crate::files::Files;
use crate::params::{self, Turned};
use crate::tuning::Tuning;
use editing::Tool;
use player::Player;
use scenes::Scenes;

/// What its lists and its small menus send.
#[derive(Clone)]
enum Command {
    Choose(usize),
    Page(usize),
    /// Has the keys move among the settings, or else among the scenes.
    Tune(bool),
    Use(Tool),
    /// The feel is to be this, which has a new recipe of that name.
    Made(Feel, String),
    Storm,
}

pub struct Lab {
    tuning: Tuning,
    draft: Draft,
    files: Files,
    /// The program's feel when last looked at, and the name and text of the feel file that is open.
    given: Feel,
    feel_file: Option<(String, String)>,
    scenes: Scenes,
    /// The number of the chosen setting, on the scene's page.
    setting: usize,
    on_params: bool,
    player: Player,
    status: String,
}

impl Lab {
    pub fn new(files: Files, context: &Context) -> Lab {
        let given = context.setup.feel.clone();
        let mut lab = Lab {
            tuning: Tuning::new(Feel::default(), given.clone()),
            draft: Draft::new(&files.subject, context),
            files,
            given,
            feel_file: None,
            scenes: Scenes::default(),
            setting: 0,
            on_params: false,
            player: Player::default(),
            status: String::new(),
        };
        lab.open_first(context);
        lab
    }

    fn page(&self) -> Page {
        self.scenes.page(self.tuning.feel())
    }

    fn chosen_setting(&self) -> Option<Setting> {
        params::settings(&self.page(), self.tuning.feel())
            .into_iter()
            .nth(self.setting)
    }

    fn replay(&mut self, context: &Context) {
        let feel = self.tuning.feel();
        let count = params::settings(&self.page(), feel).len();
        self.setting = self.setting.min(count.saturating_sub(1));
        let demo = self.scenes.demo(feel, self.player.strength());
        self.player.play(demo, feel, self.scenes.view(), context);
    }

    fn choose(&mut self, index: usize, context: &Context) {
        self.scenes.choose(index, self.tuning.feel());
        self.setting = 0;
        self.replay(context);
    }

    fn step(&mut self, by: isize, context: &Context) {
        if self.on_params {
            let count = params::settings(&self.page(), self.tuning.feel()).len();
            self.setting = self
                .setting
                .saturating_add_signed(by)
                .min(count.saturating_sub(1));
        } else {
            self.choose(
                self.scenes
                    .index(self.tuning.feel())
                    .saturating_add_signed(by),
                context,
            );
        }
    }

    fn turn_page(&mut self, by: isize) {
        self.scenes.turn_page(by, self.tuning.feel());
        (self.setting, self.on_params) = (0, true);
    }

    fn press(&mut self, press: Press, context: &Context) -> Next {
        let notches = if press.shift { 5 } else { 1 };
        match press.key {
            Key::Char('z' | 'Z') if press.ctrl && press.shift => {
                return self.apply(Tool::Redo, context);
            }
            Key::Char('z' | 'Z') if press.ctrl => return self.apply(Tool::Undo, context),
            Key::Up | Key::Char('k') => self.step(-1, context),
            Key::Down | Key::Char('j') => self.step(1, context),
            Key::PageUp => self.step(-10, context),
            Key::PageDown => self.step(10, context),
            Key::Left | Key::Char('h') => self.turn_setting(-notches, context),
            Key::Right | Key::Char('l') => self.turn_setting(notches, context),
            _ if press.repeat => {}
            Key::Tab => self.on_params = !self.on_params,
            Key::Char('[') => self.turn_page(-1),
            Key::Char(']') => self.turn_page(1),
            Key::Enter => self.replay(context),
            Key::Char('t') => {
                self.player.next_strength();
                self.replay(context);
            }
            Key::Char('r') => {
                self.player.reduced_motion ^= true;
                self.replay(context);
            }
            Key::Char('w') => self.write(),
            Key::Char('m') => return Next::push(self.tool_menu()),
            Key::Char(first @ ('0'..='9' | '-' | '#')) if self.on_params => {
                return self.type_value(&first.to_string());
            }
            Key::Char('!') => {
                let warning = "This asks for full-screen white and red flashes, ten a second for five seconds. The \
                               guard holds them to three a second, but flashing can still bring on a seizure.";
                let menu = Menu::new("Flashing lights")
                    .note(warning)
                    .no('n', "No, go back");
                return Next::push(
                    menu.choice('y', "Yes, show it", Command::Storm)
                        .icon("warning"),
                );
            }
            Key::Esc => return self.leave(context),
            key => return Tool::on(key).map_or(Next::Stay, |tool| self.apply(tool, context)),
        }
        Next::Stay
    }
}

impl Screen for Lab {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        tree::tree(self, context)
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn ctrl_letters(&self) -> &str {
        "zy"
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        match input {
            Input::Press(press) => match self.player.press(press, !self.on_params, context.now) {
                Some(true) => self.replay(context),
                Some(false) => {}
                None => return self.press(press, context),
            },
            Input::Click(..) => self.replay(context),
            _ => {}
        }
        Next::Stay
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        if let Some(Seek(to)) = command.downcast_ref() {
            self.player.seek(*to);
        }
        if let Some(&Turned(setting, notches)) = command.downcast_ref() {
            (self.setting, self.on_params) = (setting, true);
            self.turn_setting(notches, context);
        }
        if let Some(picked) = command.downcast_ref() {
            return self.take_picked(picked, context);
        }
        match command.downcast().map(|it| *it) {
            Ok(Command::Choose(index)) => {
                self.on_params = false;
                self.choose(index, context);
            }
            Ok(Command::Page(page)) => {
                (self.scenes.page, self.setting, self.on_params) = (page, 0, true)
            }
            Ok(Command::Tune(on_params)) => self.on_params = on_params,
            Ok(Command::Use(tool)) => return self.apply(tool, context),
            Ok(Command::Made(feel, name)) => {
                self.scenes.choose_recipe(name);
                (self.setting, self.on_params) = (0, true);
                self.change(Ok(feel), context);
            }
            Ok(Command::Storm) => return Next::push(Storm::new(true, context)),
            Err(_) => {}
        }
        Next::Stay
    }

    fn advance(&mut self, context: &Context) -> Next {
        // A dialog is about the feel as it was when that opened.
        if context.on_top {
            self.follow_files(context);
        }
        self.player.advance(context);
        Next::Stay
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.player.next_wake(now)
    }
}
