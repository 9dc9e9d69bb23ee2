//! Text from a file, made safe for a terminal or a path.

/// Whether a terminal would obey it: a control code, or a change of line or of direction.
pub fn is_harmful(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') || changes_direction(letter)
}

/// Unicode's `Bidi_Control`.
fn changes_direction(letter: char) -> bool {
    matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// One line of it.
pub fn printable(text: &str) -> String {
    let text = crate::composed(&text.replace(changes_direction, ""));
    text.replace(is_harmful, " ").trim().to_owned()
}

/// The same, in at most so many characters.
pub fn excerpt(text: &str, most: usize) -> String {
    printable(text).chars().take(most).collect()
}

/// Lines that may quote a file, with a mark for all that is harmful but a line's end or a tab.
pub fn harmless(text: &str) -> String {
    text.replace(
        |it: char| is_harmful(it) && !matches!(it, '\n' | '\t'),
        "\u{fffd}",
    )
}

/// A character, as a message names it.
pub fn shown(letter: char) -> String {
    let has_no_width = matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'
    );
    match letter {
        '\t' => "a tab".to_owned(),
        _ if is_harmful(letter) || has_no_width => format!("`{}`", letter.escape_default()),
        _ if letter.is_whitespace() => "a space".to_owned(),
        _ => format!("`{letter}`"),
    }
}

/// A part of a file's name that any system takes, and that leads to no other folder.
pub fn file_name(text: &str) -> String {
    let safe = |it: char| {
        if it.is_alphanumeric() || it == '_' {
            it
        } else {
            '-'
        }
    };
    text.chars().take(40).map(safe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_change_of_direction_is_printed_and_every_script_is() {
        for mark in "\u{61c}\u{200e}\u{200f}\u{202a}\u{202e}\u{2066}\u{2069}".chars() {
            assert_eq!(printable(&format!("a{mark}b")), "ab");
            assert_eq!(harmless(&format!("a{mark}\n")), "a\u{fffd}\n");
            assert!(shown(mark).is_ascii());
        }
        let scripts = "שלום مرحبا 泥棒 👩\u{200d}🔬";
        assert_eq!([printable(scripts), harmless(scripts)], [scripts; 2]);
    }

    #[test]
    fn an_accent_that_was_saved_apart_is_shown_on_its_letter() {
        assert_eq!(printable("Cafe\u{301}"), "Caf\u{e9}");
    }

    #[test]
    fn a_name_for_a_file_stays_in_its_folder() {
        assert_eq!(file_name("/../é_1\\C:\u{202e}"), "----é_1-C--");
    }
}
