//! An effect's settings by name, for feel files and for tools that tune them.
//!
//! ```
//! use wallop::effect::{Effect, Shake};
//! use wallop::param::Value;
//!
//! let mut shake = Effect::from(Shake::new());
//! shake.set("size", Value::Number(0.5)).unwrap();
//! let error = shake.set("sise", Value::Number(0.5)).unwrap_err();
//! assert_eq!(error.to_string(), "unknown key `sise`; did you mean `size`?");
//! ```

use alloc::borrow::{Cow, ToOwned};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use crate::space::tame;
use crate::{Color, Ease};

/// The value of a setting, as a feel file would hold it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A length, a size or a count.
    Number(f32),
    /// On or off.
    Flag(bool),
    /// A name, a colour or a curve.
    Text(String),
    /// The keys of a keyframe, or the parts of one key.
    List(Vec<Value>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Flag(flag) => flag.fmt(f),
            Value::Text(text) => text.fmt(f),
            Value::List(items) => {
                let items: Vec<String> = items.iter().map(Value::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
        }
    }
}

/// Reads a value as a person would type it: as in a feel file, where a word needs no quotes.
///
/// ```
/// use wallop::param::Value;
///
/// assert_eq!(Value::typed("[0, 1]"), Value::List(vec![Value::Number(0.0), Value::Number(1.0)]));
/// assert_eq!(Value::typed(" #ff8000 "), Value::Text("#ff8000".into()));
/// ```
#[cfg(feature = "toml")]
impl Value {
    /// The value that was typed.
    pub fn typed(text: &str) -> Value {
        let text = text.trim();
        let number = text.parse().ok().map(Value::Number);
        let value = number.or_else(|| crate::feel::parse_value(text));
        value.unwrap_or_else(|| Value::Text(text.to_owned()))
    }

    /// As a feel file has it.
    pub fn to_toml(&self) -> String {
        crate::feel::written(self)
    }
}

/// One setting and what it may be.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Param {
    /// Its key in a feel file, which is also the name of its builder method.
    pub name: Cow<'static, str>,
    /// What it does.
    pub about: &'static str,
    /// What it is now.
    pub value: Value,
    /// The limits of a number.
    pub range: RangeInclusive<f32>,
    /// Whether a number must be whole.
    pub whole: bool,
    /// The usual values of a text.
    pub choices: Vec<&'static str>,
}

/// A name or a value that was refused, with what would have been right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused(pub(crate) String);

impl Refused {
    /// `name` is no known `noun`: suggests the nearest that is, or else lists them.
    pub(crate) fn unknown<'a>(
        noun: &str,
        name: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Refused {
        let known: Vec<&str> = known.collect();
        let advice = match nearest(name, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("expected one of: {}", known.join(", ")),
        };
        Refused(format!(
            "unknown {noun} `{}`; {advice}",
            name.escape_debug()
        ))
    }

    pub(crate) fn expected(what: impl fmt::Display, found: &Value) -> Refused {
        Refused(format!(
            "expected {what}, not `{}`",
            found.to_string().escape_debug()
        ))
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for Refused {}

/// The known name that `name` is most likely a slip for.
pub(crate) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let distances = known.map(|known| (edit_distance(&name, known), known));
    let (distance, near) = distances.min_by_key(|(distance, _)| *distance)?;
    (distance <= 2.max(near.len() / 3) && distance < near.len()).then_some(near)
}

/// How many letters must be added, dropped or changed to make `a` into `b`. The `strsim` crate
/// does this too, but needs `std`, which this library does not.
fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.bytes().enumerate() {
        let mut corner = core::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.bytes().enumerate() {
            let best = (corner + usize::from(x != y))
                .min(row[j] + 1)
                .min(row[j + 1] + 1);
            corner = core::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}

/// A type that a setting can have.
pub(crate) trait Field {
    fn value(&self) -> Value;
    fn read(&mut self, value: &Value, range: &RangeInclusive<f32>) -> Result<(), Refused>;

    /// Brings a value given in code within the limits.
    fn limit(&mut self, _range: &RangeInclusive<f32>) {}

    fn whole(&self) -> bool {
        false
    }

    fn choices(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

/// A setting being looked at or changed.
pub(crate) struct Slot<'a> {
    pub name: &'static str,
    pub about: &'static str,
    pub range: RangeInclusive<f32>,
    pub field: &'a mut dyn Field,
}

impl<'a> Slot<'a> {
    /// A setting that, if it is a number, runs from 0 to `max`.
    pub fn new(
        name: &'static str,
        about: &'static str,
        max: f32,
        field: &'a mut dyn Field,
    ) -> Self {
        Slot {
            name,
            about,
            range: 0.0..=max,
            field,
        }
    }
}

/// Something with named settings.
pub(crate) trait Fields {
    fn slots(&mut self) -> Vec<Slot<'_>>;

    fn list(&mut self) -> Vec<Param> {
        let param = |slot: Slot<'_>| Param {
            name: slot.name.into(),
            about: slot.about.trim(),
            value: slot.field.value(),
            whole: slot.field.whole(),
            choices: slot.field.choices(),
            range: slot.range,
        };
        self.slots().into_iter().map(param).collect()
    }

    fn assign(&mut self, name: &str, value: &Value) -> Result<(), Refused> {
        let mut slots = self.slots();
        match slots.iter_mut().find(|slot| slot.name == name) {
            Some(slot) => slot.field.read(value, &slot.range),
            None => Err(Refused::unknown(
                "key",
                name,
                slots.iter().map(|slot| slot.name),
            )),
        }
    }

    fn limit(&mut self) {
        for slot in self.slots() {
            slot.field.limit(&slot.range);
        }
    }
}

impl Field for f32 {
    fn value(&self) -> Value {
        Value::Number(*self)
    }

    fn read(&mut self, value: &Value, range: &RangeInclusive<f32>) -> Result<(), Refused> {
        match value {
            Value::Number(number) if range.contains(number) => *self = *number,
            _ => {
                let what = format_args!("a number from {} to {}", range.start(), range.end());
                return Err(Refused::expected(what, value));
            }
        }
        Ok(())
    }

    fn limit(&mut self, range: &RangeInclusive<f32>) {
        *self = tame(
            *self,
            *range.start(),
            *range.end(),
            0f32.max(*range.start()),
        );
    }
}

impl Field for u32 {
    fn value(&self) -> Value {
        Value::Number(*self as f32)
    }

    fn read(&mut self, value: &Value, range: &RangeInclusive<f32>) -> Result<(), Refused> {
        match value {
            Value::Number(n) if range.contains(n) && *n == libm::floorf(*n) => *self = *n as u32,
            _ => {
                let what = format_args!("a whole number from {} to {}", range.start(), range.end());
                return Err(Refused::expected(what, value));
            }
        }
        Ok(())
    }

    fn limit(&mut self, range: &RangeInclusive<f32>) {
        *self = (*self).clamp(*range.start() as u32, *range.end() as u32);
    }

    fn whole(&self) -> bool {
        true
    }
}

impl Field for bool {
    fn value(&self) -> Value {
        Value::Flag(*self)
    }

    fn read(&mut self, value: &Value, _: &RangeInclusive<f32>) -> Result<(), Refused> {
        let Value::Flag(flag) = value else {
            return Err(Refused::expected("true or false, without quotes", value));
        };
        *self = *flag;
        Ok(())
    }
}

impl Field for Cow<'static, str> {
    fn value(&self) -> Value {
        Value::Text(self.to_string())
    }

    fn read(&mut self, value: &Value, _: &RangeInclusive<f32>) -> Result<(), Refused> {
        let Value::Text(text) = value else {
            return Err(Refused::expected("a name in quotes", value));
        };
        *self = text.clone().into();
        Ok(())
    }
}

/// A text as a keyword: letter case, outer spaces and the kind of dash don't matter.
pub(crate) fn keyword(text: &str) -> String {
    let (name, rest) = text
        .trim()
        .split_at(text.trim().find('(').unwrap_or(text.trim().len()));
    name.to_lowercase().replace('-', "_") + rest
}

impl Field for Ease {
    fn value(&self) -> Value {
        Value::Text(self.to_string())
    }

    fn read(&mut self, value: &Value, _: &RangeInclusive<f32>) -> Result<(), Refused> {
        let text = keyword(&value.to_string());
        *self = Ease::parse(&text).ok_or_else(|| {
            if text.contains('(') {
                let what = "spring(B) with B from 0 to 0.9, or cubic_bezier(X1, Y1, X2, Y2) \
                            with each X from 0 to 1 and each Y from -100 to 100";
                Refused::expected(what, value)
            } else {
                Refused::unknown("ease", &text, self.choices().into_iter())
            }
        })?;
        Ok(())
    }

    fn choices(&self) -> Vec<&'static str> {
        let named = Ease::NAMED.iter().map(|(name, _)| *name);
        named.chain(["spring(0.5)"]).collect()
    }
}

/// A fixed colour, or none to follow the beat's.
impl Field for Option<Color> {
    fn value(&self) -> Value {
        Value::Text(match self.map(Color::to_bytes) {
            None => "beat".to_owned(),
            Some([r, g, b, 255]) => format!("#{r:02x}{g:02x}{b:02x}"),
            Some([r, g, b, a]) => format!("#{r:02x}{g:02x}{b:02x}{a:02x}"),
        })
    }

    fn read(&mut self, value: &Value, _: &RangeInclusive<f32>) -> Result<(), Refused> {
        let text = keyword(&value.to_string());
        let digits = text
            .strip_prefix('#')
            .filter(|d| d.bytes().all(|b| b.is_ascii_hexdigit()));
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        *self = match (number, text.len()) {
            (Some(rgb), 7) => Some(Color::hex(rgb)),
            (Some(rgba), 9) => Some(Color::hex_rgba(rgba)),
            _ if text == "beat" => None,
            _ => {
                return Err(Refused::expected(
                    "\"#rrggbb\", \"#rrggbbaa\" or \"beat\"",
                    value,
                ));
            }
        };
        Ok(())
    }

    fn limit(&mut self, _: &RangeInclusive<f32>) {
        *self = self.map(Color::tamed);
    }

    fn choices(&self) -> Vec<&'static str> {
        [
            "beat", "#ffffff", "#f0584f", "#f59e3b", "#f7d154", "#6fb84e", "#58a8e8", "#c795ea",
        ]
        .into()
    }
}
