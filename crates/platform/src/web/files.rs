//! The player's files in a browser. All are in memory, and the page copies each change to its
//! database. The other half of this is `web/files.js`.

use std::io;

use store::{Entry, Lock, Memory, Storage, Warnings};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// The last changed last.
    pub(super) fn names() -> Vec<String>;
    fn read(name: &str) -> Vec<u8>;
    /// Puts these in place of all that a file has from `offset` on. None removes it.
    fn keep(name: &str, offset: u32, bytes: Option<Vec<u8>>);
    #[wasm_bindgen(js_name = onRefusal)]
    fn on_refusal(tell: JsValue);
}

/// The browser refuses a change only afterwards, by when a screen may have called it saved. This
/// takes the place of that notice. The page's own warning gives the reason.
pub(super) fn warn_of_refusals(warnings: Warnings) {
    let tell = move || warnings.add("The browser did not save that. Play goes on.");
    on_refusal(Closure::<dyn Fn()>::new(tell).into_js_value());
}

pub(super) struct Files(Memory);

impl Files {
    pub fn load() -> Files {
        let memory = Memory::default();
        for name in names() {
            let _ = memory.write(&name, &read(&name));
        }
        Files(memory)
    }

    fn keep_from(&self, name: &str, offset: usize) -> io::Result<()> {
        keep(
            name,
            offset as u32,
            Some(self.0.read(name, offset as u64, u32::MAX.into())?),
        );
        Ok(())
    }
}

impl Storage for Files {
    fn read(&self, name: &str, from: u64, most: u64) -> io::Result<Vec<u8>> {
        self.0.read(name, from, most)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)?;
        self.keep_from(name, 0)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let end = self.0.length(name);
        self.0.append(name, bytes)?;
        self.keep_from(name, end)
    }

    fn truncate(&self, name: &str, length: u64) -> io::Result<()> {
        if length >= self.0.length(name) as u64 {
            return Ok(());
        }
        self.0.truncate(name, length)?;
        self.keep_from(name, 0)
    }

    fn sync(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)?;
        keep(from, 0, None);
        self.keep_from(to, 0)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name).map(|()| keep(name, 0, None))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.0.list(folder)
    }

    fn lock(&self, name: &str) -> io::Result<Option<Lock>> {
        self.0.lock(name)
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
