//! The tools that change the feel.

use stage::widgets::{Menu, Prompt};
use stage::{Context, Key, Next};
use wallop::{Color, Feel};

use super::{Command, Lab};
use crate::edit::{Page, with_new_recipe};
use crate::params::{settings, turned};
use crate::pickers::{ColorPicker, KindPicker, Picked, color_of};

/// Enough for the longest list of keys.
const LONGEST_TYPED: usize = 4000;
const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Edit,
    Add,
    Remove,
    Reset,
    ResetValue,
    ResetPage,
    ResetAll,
    New,
    Copy,
    Undo,
    Redo,
    Open,
}

/// Those that have a key, each with that, its icon, its label and its caption.
pub const TOOLS: [(Tool, char, &str, &str, &str); 9] = [
    (Tool::Edit, 'e', "edit", "Edit the value", "Edit"),
    (Tool::Add, 'a', "plus", "Add an effect", "Add"),
    (Tool::Remove, 'x', "trash", "Remove the effect", "Remove"),
    (Tool::Reset, 'd', "eraser", "Reset", "Reset"),
    (Tool::New, 'n', "feel", "Make a new recipe", "New"),
    (Tool::Copy, 'c', "copy", "Copy the recipe", "Copy"),
    (Tool::Undo, 'u', "undo", "Undo", "Undo"),
    (Tool::Redo, 'y', "redo", "Redo", "Redo"),
    (Tool::Open, 'o', "folder", "Open a file", "Open"),
];

impl Tool {
    pub fn on(key: Key) -> Option<Tool> {
        let key = if key == Key::Delete {
            Key::Char('x')
        } else {
            key
        };
        TOOLS
            .iter()
            .find(|it| Key::Char(it.1) == key)
            .map(|it| it.0)
    }
}

impl Lab {
    pub(super) fn can_use(&self, tool: Tool) -> bool {
        match tool {
            Tool::Edit | Tool::ResetValue => self.chosen_setting().is_some(),
            Tool::Add => self.page() != Page::Timing,
            Tool::Remove => self.chosen_setting().is_some_and(|it| it.effect.is_some()),
            Tool::Copy => self.page().recipe(self.tuning.feel()).is_some(),
            Tool::Undo => self.tuning.can_undo(),
            Tool::Redo => self.tuning.can_redo(),
            Tool::Open => self.files.pick.is_some(),
            Tool::Reset | Tool::ResetPage | Tool::ResetAll | Tool::New => true,
        }
    }

    pub(super) fn tool_menu(&self) -> Menu<Command> {
        let tools = TOOLS.into_iter().filter(|it| self.can_use(it.0));
        tools.fold(Menu::new("Tools"), |menu, (tool, key, icon, label, _)| {
            menu.choice(key, label, Command::Use(tool)).icon(icon)
        })
    }

    pub(super) fn apply(&mut self, tool: Tool, context: &Context) -> Next {
        if !self.can_use(tool) {
            return Next::Stay;
        }
        let (feel, base) = (self.tuning.feel(), &self.tuning.base);
        let (page, setting) = (self.page(), self.chosen_setting());
        match (tool, setting) {
            (Tool::Edit, Some(setting)) if setting.is_a_color() => {
                let color = color_of(&setting.param.value).unwrap_or(Color::WHITE);
                return Next::push(ColorPicker(color.to_bytes()));
            }
            (Tool::Edit, Some(setting)) => return self.type_value(&setting.shown()),
            (Tool::Add, _) => return Next::push(KindPicker),
            (Tool::Remove, Some(setting)) if let Some(index) = setting.effect => {
                self.change(page.without_effect(feel, index), context);
                self.choose_effect(index);
            }
            (Tool::Reset, setting) => {
                let menu = Menu::new("Reset")
                    .note("It goes back to how the game has it. Undo brings yours back.");
                let value = setting.map(|it| {
                    (
                        'v',
                        format!("The value of {}", it.param.name),
                        Tool::ResetValue,
                    )
                });
                let page = (
                    'r',
                    format!("All of {}", text::excerpt(page.name(), LONGEST_NAME)),
                    Tool::ResetPage,
                );
                let choices = value
                    .into_iter()
                    .chain([page, ('e', "Everything".to_owned(), Tool::ResetAll)]);
                return Next::push(choices.fold(menu, |menu, (key, label, tool)| {
                    menu.choice(key, &label, Command::Use(tool)).icon("eraser")
                }));
            }
            (Tool::ResetValue, Some(setting))
                if let Some(value) = setting.first_value(feel, base) =>
            {
                self.change(setting.set(feel, value), context);
            }
            (Tool::ResetPage, _) => self.change(page.reset(feel, base), context),
            (Tool::ResetAll, _) => self.change(Ok(base.clone()), context),
            (Tool::New | Tool::Copy, _) => {
                let like = page
                    .recipe(feel)
                    .filter(|_| tool == Tool::Copy)
                    .cloned()
                    .unwrap_or_default();
                let feel = feel.clone();
                return Next::push(Prompt::new(
                    "Name the recipe",
                    "",
                    LONGEST_NAME,
                    move |name, _| {
                        let feel = with_new_recipe(&feel, name, like.clone())?;
                        Ok(Next::answer(Command::Made(feel, name.to_owned())))
                    },
                ));
            }
            (Tool::Undo, _) => {
                self.tuning.undo();
                self.show_change(context);
            }
            (Tool::Redo, _) => {
                self.tuning.redo();
                self.show_change(context);
            }
            (Tool::Open, _) => self
                .files
                .pick
                .iter()
                .for_each(|pick| pick(self.files.inbox.clone())),
            (Tool::Edit | Tool::Remove | Tool::ResetValue, _) => {}
        }
        Next::Stay
    }

    pub(super) fn type_value(&self, first: &str) -> Next {
        let (Some(setting), feel) = (self.chosen_setting(), self.tuning.feel().clone()) else {
            return Next::Stay;
        };
        Next::push(Prompt::new(
            "Type a value",
            first,
            LONGEST_TYPED,
            move |typed, _| {
                let value = setting.read(typed);
                _ = setting.set(&feel, value.clone())?;
                Ok(Next::answer(Picked::Value(value)))
            },
        ))
    }

    pub(super) fn take_picked(&mut self, picked: &Picked, context: &Context) -> Next {
        let (feel, page) = (self.tuning.feel(), self.page());
        match (picked, self.chosen_setting()) {
            (Picked::Kind(kind), _) => {
                let place = page.recipe(feel).map_or(0, |it| it.effects().count());
                self.change(page.with_effect(feel, kind), context);
                self.choose_effect(place);
            }
            (Picked::Value(value), Some(setting)) => {
                self.change(setting.set(feel, value.clone()), context)
            }
            (Picked::Typing(first), _) => return self.type_value(first),
            (Picked::Value(_), None) => {}
        }
        Next::Stay
    }

    pub(super) fn turn_setting(&mut self, notches: i32, context: &Context) {
        let (feel, tuning) = (self.tuning.feel(), &self.tuning);
        if let Some(setting) = self.chosen_setting().filter(|_| notches != 0) {
            let usual = [&tuning.base, &tuning.kept].map(|it| setting.first_value(feel, it));
            let value = turned(
                &setting.param,
                notches,
                &Vec::from_iter(usual.into_iter().flatten()),
            );
            self.change(setting.set(feel, value), context);
        }
    }

    /// Goes to its first setting, or to the recipe's own if there is no such effect.
    fn choose_effect(&mut self, index: usize) {
        let all = settings(&self.page(), self.tuning.feel());
        let first = all
            .iter()
            .position(|it| it.effect.is_none_or(|it| it == index));
        (self.setting, self.on_params) = (first.unwrap_or(0), true);
    }

    pub(super) fn change(&mut self, feel: Result<Feel, String>, context: &Context) {
        match feel.map(|it| self.tuning.change(it)) {
            Ok(true) => self.show_change(context),
            Ok(false) => {}
            Err(why) => self.status = why,
        }
    }

    /// While paused, it is shown at the moment being looked at.
    pub(super) fn show_change(&mut self, context: &Context) {
        self.status = if self.tuning.is_written() {
            ""
        } else {
            "Changed, and not yet written."
        }
        .to_owned();
        self.draft.keep(&self.tuning);
        let paused_at = self.player.transport.paused_midway(context.now);
        self.replay(context);
        paused_at.into_iter().for_each(|at| self.player.seek(at));
    }
}
