//! Choosing one of the player's own sets to edit.

use stage::palette::{GOLD, WHITE};
use stage::widgets::{Line, List};
use stage::{Context, Next, Notice};

use super::Editor;
use super::drafts::OWN_SETS;
use super::level_file::{LevelFile, own_sets};

/// With none to choose from, it opens a new one.
pub fn choose_a_set(context: &Context) -> Next {
    let names = own_sets(&context.setup.home);
    let mut free = (1..).map(|number| format!("set-{number}.txt"));
    let new = free.find(|name| !names.contains(name)).unwrap_or_default();
    if names.is_empty() {
        return open(&new, Next::push, context);
    }
    let mut list = List::new("Your sets", "edit", "");
    let rows = names
        .into_iter()
        .map(|name| (Line::new(&name, WHITE), name));
    for (line, name) in rows.chain([(Line::new("A new set", GOLD), new)]) {
        list.row(line, move |context| open(&name, Next::replace, context));
    }
    Next::push(list)
}

fn open(name: &str, then: fn(Editor) -> Next, context: &Context) -> Next {
    let home = &context.setup.home;
    let level_file = LevelFile::new(home.folder.clone(), &format!("{OWN_SETS}/{name}"), home);
    Editor::open(level_file, context)
        .map(then)
        .unwrap_or_else(|why| {
            context.notify(Notice::Bad(why));
            Next::Stay
        })
}
