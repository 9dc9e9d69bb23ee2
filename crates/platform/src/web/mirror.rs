//! The tree as the page's accessible elements. The other half of this is `web/mirror.js`.

use std::time::Duration;

use stage::{Edit, Key, Stack};
use wallop::Time;
use wasm_bindgen::prelude::*;

use crate::remote::{Message, Remote};
use crate::{describe, page};

/// While something moves, the elements follow it this often.
const EVERY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Mirror {
    shown: String,
    due: Time,
}

impl Mirror {
    pub fn update(&mut self, stack: &Stack, now: Time, is_still: bool) {
        if is_still || now >= self.due {
            let nodes = describe::mirror(stack, now).to_string();
            if nodes != self.shown {
                page::mirror(&nodes);
            }
            (self.shown, self.due) = (nodes, now + EVERY);
        }
    }
}

/// Presses a key, and lets it go.
fn tap(remote: &Remote, key: Key) {
    remote.0(Message::Call(Box::new(move |stack, now| {
        stack.strike(key, now)
    })));
}

/// Has what is done to the elements done to the tree.
pub(super) fn follow(remote: &Remote) {
    let [presses, edits, keys] = [remote; 3].map(Remote::clone);
    let press = move |id: String, step: Option<usize>| {
        let id = ui::Id(id.parse().unwrap_or_default());
        presses.0(Message::Call(Box::new(move |stack, now| {
            stack.press(id, step, now)
        })));
    };
    let edit = move |text: String, cursor: usize| {
        let edit = Edit::Replace(text, cursor);
        edits.0(Message::Call(Box::new(move |stack, now| {
            stack.edit(edit, now)
        })));
    };
    let key = move |name: String| {
        if let Some(key) = Key::parse(&name) {
            tap(&keys, key);
        }
    };
    page::follow_mirror(
        Closure::<dyn Fn(String, Option<usize>)>::new(press).into_js_value(),
        Closure::<dyn Fn(String, usize)>::new(edit).into_js_value(),
        Closure::<dyn Fn(String)>::new(key).into_js_value(),
    );
}
