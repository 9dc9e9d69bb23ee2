//! Guesses what a misspelt name was meant to be.

/// The nearest of the names, ignoring case, if it is near enough for `wrong` to be a typo of it.
pub(super) fn nearest<'a>(
    wrong: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let most = if wrong.len() <= 3 { 1 } else { 2 };
    let wrong = wrong.to_ascii_lowercase();
    let distance = |name: &str| strsim::levenshtein(&wrong, &name.to_ascii_lowercase());
    let names = names.into_iter();
    let alike = names.filter(|name| name.len().abs_diff(wrong.len()) <= most);
    let (edits, name) = alike.map(|name| (distance(name), name)).min()?;
    (edits <= most).then_some(name)
}
