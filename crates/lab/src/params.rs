//! A recipe's settings, as a list to move through and change.

use stage::palette::{MIST, QUIET, WHITE};
use stage::widgets::{Line, heading, highlight, scroll_bar, stepper};
use stage::{Area, Canvas, TextStyle};
use wallop::Recipe;
use wallop::param::{Param, Value};

/// The rows under the list that say what the chosen setting does.
const ABOUT_ROWS: i32 = 4;
/// The width of the value and the arrows either side of it.
const VALUE_COLS: i32 = 16;

enum Row {
    Heading(&'static str),
    /// A setting of the effect with that number, or of the recipe itself.
    PadButton(Option<usize>, Param),
}

fn rows(recipe: &Recipe) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, effect) in recipe.effects().enumerate() {
        rows.push(Row::Heading(effect.kind()));
        rows.extend(
            effect
                .params()
                .into_iter()
                .map(|param| Row::PadButton(Some(index), param)),
        );
    }
    rows.push(Row::Heading("the whole recipe"));
    rows.extend(
        recipe
            .params()
            .into_iter()
            .map(|param| Row::PadButton(None, param)),
    );
    rows
}

/// A value so many notches up or down.
fn turned(param: &Param, notches: i32) -> Value {
    match &param.value {
        Value::Number(number) => {
            let notch = match number.abs() {
                _ if param.whole => 1.0,
                size if size >= 50.0 => 10.0,
                size if size >= 4.0 || param.name.contains("ms") => 1.0,
                size if size >= 1.0 && *param.range.end() > 1.0 => 0.1,
                _ => 0.02,
            };
            let notch = if param.name == "ms" || param.name == "delay_ms" {
                10.0
            } else {
                notch
            };
            let number = ((number + notch * notches as f32) * 1000.0).round() / 1000.0;
            Value::Number(number.clamp(*param.range.start(), *param.range.end()))
        }
        Value::Flag(flag) => Value::Flag(!flag),
        Value::Text(text) if !param.choices.is_empty() => {
            let place = param
                .choices
                .iter()
                .position(|choice| choice == text)
                .unwrap_or(0) as i32;
            Value::Text(
                param.choices
                    [(place + notches.signum()).rem_euclid(param.choices.len() as i32) as usize]
                    .to_owned(),
            )
        }
        other => other.clone(),
    }
}

pub struct ParamList {
    chosen: usize,
    top: usize,
}

impl ParamList {
    pub fn new() -> ParamList {
        ParamList { chosen: 1, top: 0 }
    }

    /// Moves up or down by so many settings, and scrolls to keep that in `area`.
    pub fn step(&mut self, recipe: &Recipe, by: i32, area: Area) {
        let rows = rows(recipe);
        let params: Vec<usize> = (0..rows.len())
            .filter(|row| matches!(rows[*row], Row::PadButton(..)))
            .collect();
        let place = params
            .partition_point(|row| *row < self.chosen)
            .saturating_add_signed(by as isize);
        self.chosen = params[place.min(params.len() - 1)];
        let height = (area.rows - ABOUT_ROWS).max(2) as usize;
        self.top = self
            .top
            .clamp((self.chosen + 1).saturating_sub(height), self.chosen - 1);
    }

    /// Chooses the setting at a character, and gives the notches that a click there turns it by.
    pub fn click(&mut self, recipe: &Recipe, (col, row): (i32, i32), area: Area) -> i32 {
        let clicked = self.top + (row - area.row) as usize;
        if row >= area.bottom() - ABOUT_ROWS
            || !matches!(rows(recipe).get(clicked), Some(Row::PadButton(..)))
        {
            return 0;
        }
        let was_chosen = std::mem::replace(&mut self.chosen, clicked) == clicked;
        match area.right() - col {
            from_right if !was_chosen || from_right > VALUE_COLS => 0,
            from_right if from_right > VALUE_COLS / 2 => -1,
            _ => 1,
        }
    }

    pub fn turn(&self, recipe: &mut Recipe, notches: i32) {
        if let Some(Row::PadButton(effect, param)) = rows(recipe).get(self.chosen) {
            let value = turned(param, notches);
            let outcome = match effect {
                Some(index) => recipe
                    .effects_mut()
                    .nth(*index)
                    .map(|effect| effect.set(&param.name, value)),
                None => Some(recipe.set(&param.name, value)),
            };
            debug_assert_eq!(outcome, Some(Ok(())), "a turned value is within its limits");
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Area, recipe: &Recipe, focused: bool) {
        let mut about = area.take_bottom(ABOUT_ROWS);
        about.take_top(1);
        let count = rows(recipe).len();
        scroll_bar(
            canvas,
            area,
            self.top..count.min(self.top + area.rows as usize),
            count,
        );
        for (index, row) in rows(recipe)
            .iter()
            .enumerate()
            .skip(self.top)
            .take(area.rows as usize)
        {
            let mut place = area.take_top(1);
            match row {
                Row::Heading(kind) => heading(canvas, place, kind, TextStyle::bold(WHITE)),
                Row::PadButton(_, param) if index == self.chosen => {
                    highlight(canvas, place, focused);
                    stepper(
                        canvas,
                        place.take_right(VALUE_COLS),
                        &param.value.to_string(),
                    );
                    canvas.text(place, &param.name, WHITE);
                    Line::new(param.about, QUIET).draw(canvas, &mut about);
                }
                Row::PadButton(_, param) => {
                    let rest = canvas.text_right(place, &param.value.to_string(), MIST);
                    canvas.text(rest, &param.name, QUIET);
                }
            }
        }
    }
}
