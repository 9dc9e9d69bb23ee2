//! Rewrites serde's error messages, which name Rust types, in the manual's terms.

use crate::data::spelling::nearest;

/// What serde found wrong with a value.
pub(super) enum SerdeError<'a> {
    Missing(&'a str),
    /// A name that is not one of those that a field or a value can have.
    Unknown {
        is_field: bool,
        name: &'a str,
        known: Vec<&'a str>,
    },
    /// A list or a table with too many or too few parts.
    Miscounted,
    Mistyped {
        found: &'a str,
        wanted: &'a str,
    },
    Other(&'a str),
}

impl<'a> SerdeError<'a> {
    pub fn new(message: &'a str) -> Self {
        let after = |prefix| message.strip_prefix(prefix);
        let unknown = |is_field, rest: &'a str| {
            let (name, known) = rest.rsplit_once("`, expected ").unwrap_or((rest, ""));
            let known = known.split('`').skip(1).step_by(2).collect();
            Self::Unknown {
                is_field,
                name,
                known,
            }
        };
        let mistyped = after("invalid type: ").or(after("invalid value: "));

        if let Some(rest) = after("missing field `") {
            Self::Missing(rest.trim_end_matches('`'))
        } else if let Some(rest) = after("unknown field `") {
            unknown(true, rest)
        } else if let Some(rest) = after("unknown variant `") {
            unknown(false, rest)
        } else if after("invalid length")
            .or(after("wanted exactly"))
            .is_some()
        {
            Self::Miscounted
        } else if let Some((found, wanted)) = mistyped.and_then(|it| it.rsplit_once(", expected "))
        {
            Self::Mistyped { found, wanted }
        } else {
            Self::Other(message)
        }
    }

    /// The name that was probably meant.
    pub fn meant(&self) -> Option<&'a str> {
        match self {
            Self::Unknown { name, known, .. } => nearest(name, known.iter().copied()),
            _ => None,
        }
    }

    /// The cause and the remedy. `field` is the nearest key to the mistake.
    pub fn explain(&self, field: &str) -> String {
        match self {
            Self::Missing(missing) => format!("this `{field}` has no `{missing}`; add one"),
            Self::Unknown {
                is_field,
                name,
                known,
            } => {
                let cause = match (is_field, field == *name) {
                    (true, _) => format!("there is no field `{name}` here"),
                    (false, true) => format!("`{name}` means nothing here"),
                    (false, false) => format!("`{name}` means nothing in `{field}`"),
                };
                match self.meant() {
                    Some(meant) => format!("{cause}; did you mean `{meant}`?"),
                    None => format!("{cause}; use one of: {}", known.join(", ")),
                }
            }
            Self::Miscounted => format!(
                "`{field}` has the wrong number of parts; write a range as [2, 5], \
                 and each effect, trait or role in braces of its own"
            ),
            Self::Mistyped {
                found: "unit variant",
                ..
            } => {
                format!("a name in `{field}` lacks its value; write it as {{ name = value }}")
            }
            Self::Mistyped { found, wanted } => {
                format!(
                    "`{field}` is {}, but must be {}",
                    plain_value(found),
                    plain_type(wanted)
                )
            }
            Self::Other("wanted string or table") => {
                format!("`{field}` takes a name in quotes, or {{ name = value }}")
            }
            Self::Other(message) if message.starts_with("expected table") => {
                format!("`{field}` is written wrongly; see docs/amulet-data.md for what it takes")
            }
            Self::Other(message) => format!("`{field}` cannot be read: {message}"),
        }
    }
}

fn plain_value(found: &str) -> &str {
    let kinds = ["string ", "integer ", "floating point ", "boolean "];
    match found {
        "sequence" => "a list",
        "map" => "a table",
        _ => (kinds.iter().find_map(|kind| found.strip_prefix(kind)))
            .map_or(found, |value| value.trim_matches('`')),
    }
}

fn plain_type(wanted: &str) -> &str {
    match wanted {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 10000",
        "i32" => "a whole number, of 10000 at most",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a character" => "one character in quotes",
        "a sequence" => "a list in [ ]",
        _ if wanted == "a map" || wanted.starts_with("struct ") => "a table in { }",
        _ => wanted,
    }
}
