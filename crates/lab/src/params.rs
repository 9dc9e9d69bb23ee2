//! A page's settings, as a list to move through.

use stage::Context;
use stage::palette::{GOLD, MIST, QUIET, WHITE};
use ui::{Align, Line, Node, column, heading, icons, list_item, row, scroll, send, text, tile};
use wallop::Feel;
use wallop::param::{Param, Value};

use crate::edit::{Page, Setting};
use crate::pickers::{color_of, swatch};

/// The most of a value that the list shows.
const LONGEST_VALUE: usize = 16;

/// Chooses the setting with that number, and turns it by so many notches.
#[derive(Clone, Copy)]
pub struct Turned(pub usize, pub i32);

/// Those of its effects, and then its own.
pub fn settings(page: &Page, feel: &Feel) -> Vec<Setting> {
    let lists = match (page, page.recipe(feel)) {
        (Page::Timing, _) => vec![(None, feel.params())],
        (Page::Recipe(_), None) => Vec::new(),
        (Page::Recipe(_), Some(recipe)) => {
            let effects = recipe
                .effects()
                .enumerate()
                .map(|(index, it)| (Some(index), it.params()));
            effects.chain([(None, recipe.params())]).collect()
        }
    };
    let each = |(effect, params): (Option<usize>, Vec<Param>)| {
        params.into_iter().map(move |param| Setting {
            page: page.clone(),
            effect,
            param,
        })
    };
    lists.into_iter().flat_map(each).collect()
}

/// A value so many notches up or down. A text goes round its choices and the `usual` values.
pub fn turned(param: &Param, notches: i32, usual: &[Value]) -> Value {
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
        Value::Text(_) if !param.choices.is_empty() => {
            let mut all =
                Vec::from_iter(param.choices.iter().map(|it| Value::Text((*it).to_owned())));
            for value in usual {
                if !all.contains(value) {
                    all.push(value.clone());
                }
            }
            let place = all.iter().position(|it| *it == param.value).unwrap_or(0) as i32;
            all.swap_remove((place + notches.signum()).rem_euclid(all.len() as i32) as usize)
        }
        other => other.clone(),
    }
}

/// The list, and under it the chosen setting between the tiles that turn it.
pub fn node<'a>(
    page: &Page,
    feel: &Feel,
    chosen: usize,
    has_focus: bool,
    context: &Context,
) -> Node<'a> {
    let (settings, mut list) = (settings(page, feel), column([]).gap(1.0));
    for (index, setting) in settings.iter().enumerate() {
        if index == 0 || settings[index - 1].effect != setting.effect {
            let effect = page
                .recipe(feel)
                .zip(setting.effect)
                .and_then(|(it, index)| it.effects().nth(index));
            let own = if *page == Page::Timing {
                "every turn"
            } else {
                "the whole recipe"
            };
            list = list.with(heading(effect.map_or(own, |it| it.kind())));
        }
        let (is_chosen, name) = (index == chosen, &setting.param.name);
        let mut value = setting.param.value.to_string();
        if value.chars().count() > LONGEST_VALUE {
            value = text::excerpt(&value, LONGEST_VALUE - 3) + "...";
        }
        let color = color_of(&setting.param.value).filter(|_| setting.is_a_color());
        let value = text(Line::new(
            &text::printable(&value),
            if is_chosen { GOLD } else { MIST },
        ));
        let words = [
            text(Line::new(name, WHITE)).grow(),
            value.text_align(Align::End),
        ];
        let words = words
            .into_iter()
            .chain(color.map(|it| swatch(it, 7.0).in_pixels()));
        let item = list_item(name, send(Turned(index, 0)), words)
            .dense()
            .id(("setting", index));
        list = list.with(
            item.autofocus(is_chosen && has_focus)
                .accent(is_chosen.then_some(GOLD)),
        );
    }
    if settings.is_empty() {
        list = list.with(text(Line::new(
            "The feel has no such recipe. Add an effect to make it.",
            QUIET,
        )));
    }

    let [less, more] = [
        ("minus", "Less", -1, stage::Key::Left),
        ("plus", "More", 1, stage::Key::Right),
    ]
    .map(|(icon, label, by, key)| {
        tile(icons::named(icon), label, send(Turned(chosen, by)))
            .badge(key)
            .rigid()
    });
    let about = text(Line::new(
        settings.get(chosen).map_or("", |it| it.param.about),
        QUIET,
    ));
    let list = scroll(("params", page.name()), list).fill();
    if context.viewport.is_text() {
        let about = scroll("about", about)
            .height(ui::Length::Lines(3.0))
            .rigid();
        return column([list, about, row([less, more]).gap(8.0)]);
    }
    let about = scroll(("about", chosen), about.small())
        .height(ui::Length::Dots(28.0))
        .fill();
    column([list, row([less, about, more]).gap(2.0).rigid()]).gap(2.0)
}
