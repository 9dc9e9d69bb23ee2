//! The list of all that can be done on a screen, for a player who has no keyboard.

use crate::palette::{KEY, MIST};
use crate::widgets::{Line, List};
use crate::{Canvas, Cells, Key, Next, PadButton, TextStyle};

/// The list's answer, which the screen under it is given as a key.
pub(crate) struct Pressed(pub Key);

/// Whatever can be clicked on a canvas of text, named by the words on it.
pub(crate) fn actions(canvas: &Canvas, pad_buttons: &[(Key, PadButton)]) -> List {
    let (cells, mut listed) = (Cells::of(canvas), Vec::new());
    let mut list = List::new("Actions", "do it", "There is nothing to do here.").narrow();
    for (rect, key) in canvas
        .keys()
        .filter(|it| it.0 != canvas.viewport().bounds())
    {
        let (name, lines) = (key.to_string(), cells.lines_in(rect));
        let words = lines.map(|line| {
            let words = line
                .split_whitespace()
                .filter(|it| it.contains(|letter: char| letter.is_ascii_graphic()));
            words
                .map(|it| it.trim_start_matches('›').to_owned())
                .collect::<Vec<_>>()
        });
        let words: Vec<Vec<String>> = words.filter(|line| !line.is_empty()).collect();
        let named = words.iter().find(|line| line.len() > 1 && line[0] == name);
        let label = named
            .map(|line| &line[1..])
            .or(words.first().map(Vec::as_slice));
        if let Some(label) = label.filter(|_| !listed.contains(&key)) {
            listed.push(key);
            let pad_button = pad_buttons.iter().find(|it| it.0 == key).map(|it| it.1);
            let pad_button = format!(
                "{:4}",
                pad_button.map_or(String::new(), |it| format!("{it:?}"))
            );
            let line = Line::new(&pad_button, TextStyle::bold(KEY)).and(&label.join(" "), MIST);
            list.row(line, move |_| Next::answer(Pressed(key)));
        }
    }
    list
}
