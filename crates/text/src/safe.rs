//! Text from a file, made safe for a terminal or a path.

/// Whether it is unsafe to print: a control code, a line separator or a change of text direction.
pub fn is_unsafe_to_print(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') || is_bidi_control(letter)
}

/// Unicode's `Bidi_Control`.
fn is_bidi_control(letter: char) -> bool {
    matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// The text as one trimmed line, without the characters that are unsafe to print.
pub fn printable(text: &str) -> String {
    let text = crate::to_nfc(&text.replace(is_bidi_control, ""));
    text.replace(is_unsafe_to_print, " ").trim().to_owned()
}

/// [`printable`], cut to at most `most` characters.
pub fn excerpt(text: &str, most: usize) -> String {
    printable(text).chars().take(most).collect()
}

/// Replaces each unsafe character with U+FFFD, but keeps newlines and tabs.
pub fn sanitize(text: &str) -> String {
    text.replace(
        |it: char| is_unsafe_to_print(it) && !matches!(it, '\n' | '\t'),
        "\u{fffd}",
    )
}

/// Describes a character for an error message, such as "a tab".
pub fn describe_char(letter: char) -> String {
    let has_no_width = matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}'
    );
    match letter {
        '\t' => "a tab".to_owned(),
        _ if is_unsafe_to_print(letter) || has_no_width => format!("`{}`", letter.escape_default()),
        _ if letter.is_whitespace() => "a space".to_owned(),
        _ => format!("`{letter}`"),
    }
}

/// Makes text safe as part of a file name on any system, with no path separators.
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
            assert_eq!(sanitize(&format!("a{mark}\n")), "a\u{fffd}\n");
            assert!(describe_char(mark).is_ascii());
        }
        let scripts = "שלום مرحبا 泥棒 👩\u{200d}🔬";
        assert_eq!([printable(scripts), sanitize(scripts)], [scripts; 2]);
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
