//! A value's place in the data, and the checks that any value may need.

use super::{Checker, Fault};
use crate::data::spelling::nearest;
use crate::data::table::{Step, Table, field_of};
use crate::{Data, FLOORS, Id, ItemKind, Look, MonsterKind, Span, TrapKind};

const LONGEST_NAME: usize = 64;
const LONGEST_DESCRIPTION: usize = 400;

/// Where a fault would be reported.
#[derive(Clone)]
pub(super) struct Location<'a> {
    checker: &'a Checker<'a>,
    table: Table,
    entry: Option<usize>,
    path: Vec<Step>,
}

impl<'a> Location<'a> {
    pub fn table(checker: &'a Checker<'a>, table: Table) -> Self {
        Self {
            checker,
            table,
            entry: None,
            path: Vec::new(),
        }
    }

    pub fn entry(checker: &'a Checker<'a>, table: Table, entry: usize) -> Self {
        Self {
            entry: Some(entry),
            ..Self::table(checker, table)
        }
    }

    pub fn data(&self) -> &'a Data {
        self.checker.data
    }

    pub fn then(&self, step: Step) -> Self {
        let mut next = self.clone();
        next.path.push(step);
        next
    }

    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.to_owned()))
    }

    /// Each element of the list that is here, which may have at most `most`.
    pub fn list<'b, T>(&self, list: &'b [T], most: usize) -> impl Iterator<Item = (Self, &'b T)> {
        if list.len() > most {
            let (field, length) = (self.field(), list.len());
            self.report(format!(
                "`{field}` has {length} entries; keep {most} at most"
            ));
        }
        let elements = list.iter().take(most).enumerate();
        elements.map(|(index, element)| (self.then(Step::Index(index)), element))
    }

    pub fn report(&self, message: impl Into<String>) {
        self.checker.faults.borrow_mut().push(Fault {
            table: self.table,
            entry: self.entry,
            path: self.path.clone(),
            message: message.into(),
        });
    }

    /// Reports an invalid combination of values, unless some of this field could not be read.
    pub fn forbid(&self, is_wrong: bool, message: &str) {
        let is_sure = match self.path.first() {
            Some(Step::Key(field)) => self.has_read(field),
            _ => true,
        };
        if is_wrong && is_sure {
            self.report(message);
        }
    }

    /// Whether a field of this entry is as it was written.
    pub fn has_read(&self, field: &str) -> bool {
        let is_unread = |entry| self.checker.unread.has_field(self.table, entry, field);
        !self.entry.is_some_and(is_unread)
    }

    fn field(&self) -> &str {
        field_of(&self.path).unwrap_or(self.table.name())
    }

    pub fn between(&self, value: impl Into<i64>, least: i64, most: i64) {
        let (field, value) = (self.field(), value.into());
        if !(least..=most).contains(&value) {
            self.report(format!(
                "`{field}` is {value}, but must be from {least} to {most}"
            ));
        }
    }

    pub fn percent(&self, value: impl Into<i64>) {
        self.between(value, 0, 100);
    }

    pub fn span(&self, Span { min, max }: Span, most: i64) {
        let field = self.field();
        if min > max {
            self.report(format!(
                "`{field}` must give its smaller number first: [{max}, {min}]"
            ));
        } else if min < 1 || i64::from(max) > most {
            self.report(format!(
                "`{field}` is [{min}, {max}], but both must be from 1 to {most}"
            ));
        }
    }

    pub fn floors(&self, floors: Span) {
        self.key("floors").span(floors, FLOORS.into());
    }

    pub fn look(&self, look: Look) {
        self.key("id").name(look.id);
        self.key("name").name(look.name);
        self.key("description").prose(look.description);
        if look.glyph.is_control() || look.glyph.is_whitespace() {
            self.key("glyph")
                .report("`glyph` must be a character that can be seen");
        }
    }

    pub fn name(&self, name: &str) {
        self.text(name, 1, LONGEST_NAME);
    }

    pub fn prose(&self, text: &str) {
        self.text(text, 0, LONGEST_DESCRIPTION);
    }

    fn text(&self, text: &str, shortest: usize, longest: usize) {
        let (field, length) = (self.field(), text.chars().count());
        if text.contains(char::is_control) {
            self.report(format!("`{field}` must be one line of plain text"));
        } else if !(shortest..=longest).contains(&length) {
            self.report(format!(
                "`{field}` has {length} characters, but must have from {shortest} to {longest}"
            ));
        }
    }

    /// The item with this id, if there is one and its role could be read.
    pub fn item(&self, id: &Id) -> Option<&'a ItemKind> {
        let items = self.data().items();
        let entry = self.find(Table::Item, id, items.iter().map(|it| &it.id))?;
        (!self.checker.unread.has_field(Table::Item, entry, "role")).then(|| &items[entry])
    }

    pub fn monster(&self, id: &Id) -> Option<&'a MonsterKind> {
        let kinds = self.data().monsters();
        Some(&kinds[self.find(Table::Monster, id, kinds.iter().map(|it| &it.id))?])
    }

    pub fn class(&self, id: &Id) {
        self.find(
            Table::Class,
            id,
            self.data().classes().iter().map(|it| &it.id),
        );
    }

    pub fn boon(&self, id: &Id) {
        self.find(Table::Boon, id, self.data().boons().iter().map(|it| &it.id));
    }

    pub fn trap(&self, id: &Id) -> Option<&'a TrapKind> {
        let kinds = self.data().traps();
        Some(&kinds[self.find(Table::Trap, id, kinds.iter().map(|it| &it.id))?])
    }

    fn find(
        &self,
        table: Table,
        id: &Id,
        ids: impl Iterator<Item = &'a Id> + Clone,
    ) -> Option<usize> {
        let entry = ids.clone().position(|other| other == id);
        if entry.is_none() && !self.checker.unread.tables.contains(&table) {
            let (name, file) = (table.name(), table.file());
            let remedy = match nearest(id, ids.map(Id::as_str)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "add it there, or name another".to_owned(),
            };
            self.report(format!("there is no {name} `{id}` in {file}; {remedy}"));
        }
        entry
    }
}
