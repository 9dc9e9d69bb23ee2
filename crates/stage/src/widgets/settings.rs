//! The screen on which every setting and key can be changed. Each change is saved at once.

use store::settings::{SETTINGS, Setting, Settings};
use wallop::Point;

use super::{Line, Scroll, dialog, dialog_area, heading, highlight, scroll_bar, stepper};
use crate::bindable;
use crate::palette::{DANGER, GOLD, MIST, QUIET, WHITE};
use crate::{
    Area, Binding, Bindings, Button, Canvas, Context, ControlTable, Input, Key, Next, Notice,
    Press, Screen, Stray, TextStyle,
};

const ABOUT_ROWS: i32 = 2;
/// The width of the chosen value and the arrows either side of it.
const VALUE_COLS: i32 = 12;

enum Row {
    Setting(&'static Setting),
    Heading(ControlTable),
    Binding(ControlTable, Binding),
}

pub struct SettingsScreen {
    rows: Vec<Row>,
    scroll: Scroll,
    /// Whether the next key is to be bound to the chosen control.
    binding: bool,
    /// The last click, and the key that it stood for.
    last_click: Option<(Point, Key)>,
}

impl SettingsScreen {
    /// With the keys of one game.
    pub fn of<C: crate::Control>() -> SettingsScreen {
        SettingsScreen::new(&[C::TABLE])
    }

    /// With the keys of these games.
    pub fn new(games: &[ControlTable]) -> SettingsScreen {
        let mut rows: Vec<Row> = SETTINGS.iter().map(Row::Setting).collect();
        for game in games {
            rows.push(Row::Heading(*game));
            rows.extend(game.all().map(|control| Row::Binding(*game, *control)));
        }
        SettingsScreen {
            rows,
            scroll: Scroll::at(0),
            binding: false,
            last_click: None,
        }
    }

    fn size(&self) -> (i32, i32) {
        (66, self.rows.len().min(24) as i32 + ABOUT_ROWS)
    }

    fn list(mut area: Area) -> Area {
        area.take_bottom(ABOUT_ROWS);
        area
    }

    /// An action that is left with no key gets the ones that this one had.
    fn bind(&mut self, game: ControlTable, control: Binding, input: Input, context: &Context) {
        self.binding = !matches!(input, Input::Click(..)) && input.fresh_key().is_none();
        let has_modifier = matches!(input, Input::Press(Press { key, shift, ctrl, .. }) if ctrl || (shift && !matches!(key, Key::Char(_))));
        let Some(key) = input.fresh_key().filter(|key| *key != Key::Esc) else {
            return;
        };
        let Some(name) = bindable(&key.to_string()).filter(|_| !has_modifier) else {
            return context.notify(Notice::Good(
                "Enter, and keys with Shift or Ctrl held, cannot be bound.".to_owned(),
            ));
        };
        let keymap = Bindings::new(game, &context.setup.settings);
        let displaced = keymap
            .name_of(key)
            .filter(|other| *other != control.name && keymap.keys_named(other).len() == 1);
        context.change(|settings| {
            release(settings, game, &[key]);
            if let Some(other) = displaced {
                settings.bindings.insert(
                    other.to_owned(),
                    keymap
                        .keys_named(control.name)
                        .iter()
                        .map(Key::to_string)
                        .collect(),
                );
                context.notify(Notice::Good(format!(
                    "{name} was the key for `{other}`, which now has {}.",
                    keymap.written_named(control.name)
                )));
            }
            settings
                .bindings
                .insert(control.name.to_owned(), vec![name]);
        });
        context.play("confirm");
    }

    /// The key that a click stands for: on the chosen setting, the arrow on its side of the value.
    fn click(&mut self, input: Input, context: &Context) -> Option<Key> {
        let can_choose: Vec<bool> = self
            .rows
            .iter()
            .map(|row| !matches!(row, Row::Heading(_)))
            .collect();
        let (area, before) = (
            Self::list(dialog_area(context.viewport, self.size())),
            self.scroll.chosen,
        );
        let Input::Click(pixel, Button::Left) = input else {
            self.last_click = self
                .last_click
                .filter(|_| !matches!(input, Input::Press(_)));
            self.scroll.input(input, &can_choose, area, context);
            return None;
        };
        // A new text size moves the rows, but a mouse that has not moved still means the same one.
        if let Some((_, key)) = self.last_click.filter(|(last, _)| *last == pixel) {
            return Some(key);
        }
        self.scroll
            .input(input, &can_choose, area, context)
            .then_some(())?;
        let from_right = area.right() - context.viewport.char_at(pixel).0;
        let key = match self.rows[self.scroll.chosen] {
            Row::Setting(_) if before != self.scroll.chosen || from_right > VALUE_COLS => {
                return None;
            }
            Row::Setting(_) if from_right > VALUE_COLS / 2 => Key::Left,
            Row::Setting(_) => Key::Right,
            _ => Key::Enter,
        };
        self.last_click = Some((pixel, key));
        Some(key)
    }
}

/// Takes keys from whatever they are bound to. An action that had no other goes back to its preset.
fn release(settings: &mut Settings, game: ControlTable, keys: &[Key]) {
    settings.bindings.retain(|name, bound| {
        if game.all().all(|control| control.name != name) {
            return true;
        }
        let was_none = bound.is_empty();
        bound.retain(|name| Key::parse(name).is_none_or(|key| !keys.contains(&key)));
        was_none || !bound.is_empty()
    });
}

impl Screen for SettingsScreen {
    fn input(&mut self, input: Input, context: &Context) -> Next {
        if let (true, Row::Binding(game, control)) = (self.binding, &self.rows[self.scroll.chosen])
        {
            self.bind(*game, *control, input, context);
            if !self.binding {
                context.ignore(Stray::SameKey);
            }
            return Next::Stay;
        }
        let clicked = self.click(input, context);
        let key = match (input, &self.rows[self.scroll.chosen]) {
            // A held arrow runs through a scale, but would only make a switch flicker.
            (
                Input::Press(Press {
                    key: key @ (Key::Left | Key::Right),
                    ..
                }),
                Row::Setting(setting),
            ) if !setting.is_switch() => Some(key),
            _ => clicked.or(input.fresh_key()),
        };
        let step = |setting: &Setting, up, wrap| {
            context.change(|settings| setting.step(settings, up, wrap));
            context.play(if setting.key == "volume" {
                "hit"
            } else {
                "confirm"
            });
        };
        match (key, &self.rows[self.scroll.chosen]) {
            (Some(Key::Esc), _) => return Next::Pop,
            (Some(Key::Left | Key::Char('h' | 'a' | '4')), Row::Setting(setting)) => {
                step(setting, false, false)
            }
            (Some(Key::Right | Key::Char('l' | 'd' | '6')), Row::Setting(setting)) => {
                step(setting, true, false)
            }
            (Some(Key::Enter | Key::Space), Row::Setting(setting)) => step(setting, true, true),
            (Some(Key::Enter), Row::Binding(..)) => {
                self.binding = true;
                context.ignore(Stray::SameKey);
            }
            (Some(Key::Backspace | Key::Delete), Row::Binding(game, control)) => {
                context.change(|settings| {
                    settings.bindings.remove(control.name);
                    release(settings, *game, &control.preset(settings));
                });
                context.play("confirm");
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
        let mut area = Self::list(whole);
        let keymap = |game: &ControlTable| Bindings::new(*game, &context.setup.settings);
        Line::new(about, QUIET).draw(canvas, &mut whole.take_bottom(1));
        let visible = self.scroll.visible(self.rows.len(), area);
        scroll_bar(canvas, area, visible.clone(), self.rows.len());
        for index in visible {
            let (mut place, is_chosen) = (area.take_top(1), index == self.scroll.chosen);
            let (label, value) = match &self.rows[index] {
                Row::Setting(setting) => (setting.label, setting.text(&context.setup.settings)),
                Row::Binding(_, control) if is_chosen && self.binding => {
                    (control.about, "…".to_owned())
                }
                Row::Binding(game, control) => {
                    (control.about, keymap(game).written_named(control.name))
                }
                Row::Heading(controls) => {
                    heading(canvas, place, &format!("Keys in {}", controls.game), QUIET);
                    continue;
                }
            };
            if is_chosen {
                highlight(canvas, place, true);
            }
            let rest = match &self.rows[index] {
                Row::Setting(_) if is_chosen => {
                    stepper(canvas, place.take_right(VALUE_COLS), &value);
                    place
                }
                Row::Binding(game, control)
                    if keymap(game).keys_named(control.name).is_empty()
                        && !control.preset(&context.setup.settings).is_empty() =>
                {
                    canvas.text_right(place, &value, TextStyle::bold(DANGER))
                }
                _ => canvas.text_right(place, &value, TextStyle::bold(GOLD)),
            };
            canvas.text(rest, label, if is_chosen { WHITE } else { MIST });
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
