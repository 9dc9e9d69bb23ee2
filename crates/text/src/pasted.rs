//! Handles the code fences, quoting and comments in text pasted from a chat, a mail or a web page.

use crate::{NotText, ParseError, Row, decode, to_nfc};

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let mut language = line.trim_start_matches('`').trim_start().chars();
    line.starts_with("```") && language.all(|it| it.is_ascii_alphanumeric() || it == '-')
}

/// The text of a TOML file, [`to_nfc`], without a fence round it, and with plain spaces for
/// no-break ones. Each line keeps its number.
pub fn toml(bytes: &[u8]) -> Result<String, NotText> {
    let text = decode(bytes, |line| line.trim_start().starts_with('#'))?;
    let text = to_nfc(&text).replace('\u{a0}', " ");
    let mut lines: Vec<&str> = text.split('\n').collect();
    let mut written = lines.iter_mut().filter(|line| !line.trim().is_empty());
    let ends = [written.next(), written.next_back()].into_iter().flatten();
    ends.filter(|it| is_fence(it)).for_each(|it| *it = "");
    Ok(lines.join("\n"))
}

impl Row<'_> {
    /// Rejects a row of a map that is quoted, fenced or commented, allowing for `>` and `#` being
    /// cells too. `on_comments` is the error message for a comment.
    pub fn must_be_bare(
        self,
        is_cell: fn(char) -> bool,
        on_comments: &str,
    ) -> Result<(), ParseError> {
        if is_quoted(self.text) {
            let cause = "this line is quoted, as in a reply. Take the `>` off each line's start";
            return Err(self.mistake(0, cause));
        }
        if self.text.starts_with("```") || self.text.ends_with("```") {
            return Err(self.mistake(0, "a code fence (```) needs a line to itself"));
        }
        let mut is_after_a_space = true;
        for (column, (at, letter)) in self.text.char_indices().enumerate() {
            if is_after_a_space && is_comment(&self.text[at..], is_cell) {
                return Err(self.mistake(column, on_comments));
            }
            is_after_a_space = letter.is_whitespace();
        }
        Ok(())
    }
}

fn is_quoted(row: &str) -> bool {
    let rest = row.trim_start_matches('>');
    let is_spaced_out = rest.split_whitespace().all(|it| it.chars().count() == 1);
    let has_a_time = matches!(rest.as_bytes(), [b'@', b'0'..=b'9', ..]);
    row.starts_with('>')
        && (rest.starts_with(char::is_whitespace) && !is_spaced_out
            || rest.contains(':')
            || has_a_time)
}

/// A `#` starts a comment only if a word follows. Otherwise it may be a wall in a row with a typo.
fn is_comment(text: &str, is_cell: fn(char) -> bool) -> bool {
    if !text.starts_with('#') {
        return text.starts_with(';') || text.starts_with("//");
    }
    let rest = text.trim_start_matches('#');
    let word = || (rest.trim_start().chars()).take_while(|it| it.is_alphanumeric());
    let non_cells = word().filter(|it| !is_cell(*it)).count();
    match rest.starts_with(char::is_whitespace) {
        true => non_cells > 0 || word().count() > 1,
        false => non_cells > 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn toml_loses_its_fence_but_no_line_and_no_row_of_a_map() {
        let pasted = "\n```toml-1\n# e\u{301}\nmap\u{a0}= '''\n```\n'''\n```\n";
        let read = toml(pasted.as_bytes());
        assert_eq!(read.as_deref(), Ok("\n\n# \u{e9}\nmap = '''\n```\n'''\n\n"));
    }
}
