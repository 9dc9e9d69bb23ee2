//! Guesses what a misspelt name was meant to be.

/// The nearest of the names, if it is near enough to be a slip.
pub(super) fn nearest<'a>(
    wrong: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let most = if wrong.len() <= 3 { 1 } else { 2 };
    let names = names.into_iter();
    let alike = names.filter(|name| name.len().abs_diff(wrong.len()) <= most);
    let (edits, name) = alike.map(|name| (edits(wrong, name), name)).min()?;
    (edits <= most).then_some(name)
}

/// The fewest letters to add, remove or change, whatever their case.
fn edits(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (done, old) in from.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], done + 1);
        for (place, new) in to.bytes().enumerate() {
            let changed = diagonal + usize::from(!old.eq_ignore_ascii_case(&new));
            diagonal = row[place + 1];
            row[place + 1] = changed.min(diagonal + 1).min(row[place] + 1);
        }
    }
    row[to.len()]
}
