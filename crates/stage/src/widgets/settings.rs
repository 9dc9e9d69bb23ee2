//! The screen on which every setting and key can be changed. Each change is saved at once.

use store::settings::{SETTINGS, Setting};

use super::{Line, Scroll, dialog, dialog_area, heading, highlight, scroll_bar};
use crate::keymap::bindable;
use crate::palette::{GOLD, MIST, QUIET, WHITE};
use crate::{Area, Canvas, Context, Control, Input, Key, Keymap, Next, Screen, Style};

const ABOUT_ROWS: i32 = 2;

enum Row {
    Setting(&'static Setting),
    Heading,
    Control(Control),
}

pub struct SettingsScreen {
    rows: Vec<Row>,
    scroll: Scroll,
    /// Whether the next key is to be bound to the chosen control.
    binding: bool,
}

fn keymap(context: &Context) -> Keymap {
    Keymap::new(&context.setup.controls, &context.setup.settings)
}

impl SettingsScreen {
    pub fn new(context: &Context) -> SettingsScreen {
        let mut rows: Vec<Row> = SETTINGS
            .iter()
            .map(Row::Setting)
            .chain([Row::Heading])
            .collect();
        rows.extend(keymap(context).controls().copied().map(Row::Control));
        SettingsScreen {
            rows,
            scroll: Scroll::at(0),
            binding: false,
        }
    }

    fn size(&self) -> (i32, i32) {
        (66, self.rows.len().min(24) as i32 + ABOUT_ROWS)
    }

    fn list(mut area: Area) -> Area {
        area.take_bottom(ABOUT_ROWS);
        area
    }

    fn bind(&mut self, control: Control, input: Input, context: &Context) {
        self.binding = !matches!(input, Input::Click(..)) && input.fresh_key().is_none();
        if let Some(key) = input.fresh_key().and_then(|key| bindable(&key.to_string())) {
            context.change(|settings| {
                settings
                    .bindings
                    .values_mut()
                    .for_each(|keys| keys.retain(|other| *other != key));
                settings.bindings.insert(control.name.to_owned(), vec![key]);
            });
        }
    }
}

impl Screen for SettingsScreen {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        if let (true, Row::Control(control)) = (self.binding, &self.rows[self.scroll.chosen]) {
            self.bind(*control, input, context);
            return Next::Stay;
        }
        let can_choose: Vec<bool> = self
            .rows
            .iter()
            .map(|row| !matches!(row, Row::Heading))
            .collect();
        let clicked = self.scroll.input(
            input,
            &can_choose,
            Self::list(dialog_area(context.viewport, self.size())),
            context,
        );
        let key = if clicked {
            Some(Key::Enter)
        } else {
            input.fresh_key()
        };
        let step = |setting: &Setting, up, wrap| {
            context.change(|settings| setting.step(settings, up, wrap));
            context.play("confirm");
        };
        match (key, &self.rows[self.scroll.chosen]) {
            (Some(Key::Esc), _) => return Next::Pop,
            (Some(Key::Left | Key::Char('h' | '4')), Row::Setting(setting)) => {
                step(setting, false, false)
            }
            (Some(Key::Right | Key::Char('l' | '6')), Row::Setting(setting)) => {
                step(setting, true, false)
            }
            (Some(Key::Enter | Key::Space), Row::Setting(setting)) => step(setting, true, true),
            (Some(Key::Enter), Row::Control(_)) => self.binding = true,
            (Some(Key::Backspace | Key::Delete), Row::Control(control)) => {
                context.change(|settings| drop(settings.bindings.remove(control.name)));
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (keys, about): (&[_], _) = match &self.rows[self.scroll.chosen] {
            _ if self.binding => (&[(Key::Esc, "cancel")], "Press the key that you want."),
            Row::Setting(setting) => (
                &[
                    (Key::Left, "less"),
                    (Key::Right, "more"),
                    (Key::Esc, "close"),
                ],
                setting.about,
            ),
            _ => (
                &[
                    (Key::Enter, "rebind"),
                    (Key::Backspace, "as the preset"),
                    (Key::Esc, "close"),
                ],
                "",
            ),
        };
        let mut whole = dialog(canvas, "Settings", self.size(), keys);
        let (mut area, keymap) = (Self::list(whole), keymap(context));
        Line::new(about, QUIET).draw(canvas, &mut whole.take_bottom(1));
        let visible = self.scroll.visible(self.rows.len(), area);
        scroll_bar(canvas, area, visible.clone(), self.rows.len());
        for index in visible {
            let (place, is_chosen) = (area.take_top(1), index == self.scroll.chosen);
            let (label, value) = match &self.rows[index] {
                Row::Setting(setting) => (setting.label, setting.text(&context.setup.settings)),
                Row::Control(control) if is_chosen && self.binding => {
                    (control.about, "…".to_owned())
                }
                Row::Control(control) => (control.about, keymap.written(control.name)),
                Row::Heading => {
                    heading(canvas, place, "Keys", QUIET);
                    continue;
                }
            };
            if is_chosen {
                highlight(canvas, place, true);
            }
            let rest = canvas.text_right(place, &value, Style::bold(GOLD));
            canvas.text(rest, label, if is_chosen { WHITE } else { MIST });
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
