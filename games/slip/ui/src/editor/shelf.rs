//! Where a set of levels is kept, and the draft that outlives a crash.

use runs::Ledger;
use serde::{Deserialize, Serialize};
use slip_rules::{LARGEST_FILE, Level, Set, Size};
use store::Home;
use store::record::checksum;

/// In the player's folder.
pub(super) const OWN_SETS: &str = "slip/sets";
const DRAFTS: &str = "slip/drafts.log";
pub(super) const NEW_SIZE: Size = Size::new(7, 6);

#[derive(Serialize, Deserialize)]
struct Draft {
    /// The checksum of the file that it was made from.
    of: u32,
    text: String,
}

/// A level file, which need not be there yet.
pub struct Shelf {
    folder: Home,
    file: String,
    /// Of what it held when the present work began.
    checksum: u32,
    drafts: Ledger,
}

impl Shelf {
    /// Its drafts go in `home`.
    pub fn new(folder: Home, file: &str, home: &Home) -> Shelf {
        Shelf {
            folder,
            file: file.to_owned(),
            checksum: 0,
            drafts: Ledger::open(home, DRAFTS),
        }
    }

    pub(super) fn name(&self) -> &str {
        self.file.rsplit('/').next().unwrap_or_default()
    }

    pub(super) fn path(&self) -> String {
        self.folder.locate(&self.file)
    }

    fn read(&self) -> Result<Option<Vec<u8>>, String> {
        let bytes = self.folder.read(&self.file, 0, LARGEST_FILE + 1);
        bytes.map_err(|why| why.to_string())
    }

    /// What the file holds: one empty room, if it is missing or blank.
    pub(super) fn open(&mut self) -> Result<Set, String> {
        let bytes = self.read()?;
        self.checksum = checksum(bytes.as_deref().unwrap_or_default());
        match bytes.as_deref().filter(|it| !it.trim_ascii().is_empty()) {
            Some(bytes) => Set::read(bytes).map_err(|why| format!("{}:{why}", self.path())),
            None => Ok(Set {
                notes: Vec::new(),
                levels: vec![Level::empty(NEW_SIZE)],
            }),
        }
    }

    /// If the file has changed since the draft was begun, saving will keep that version too.
    pub(super) fn draft(&mut self) -> Option<Set> {
        let Draft { of, text } = self.drafts.get(&self.path())?;
        let set = Set::read(text.as_bytes()).ok()?;
        self.checksum = of;
        Some(set)
    }

    pub(super) fn keep_draft(&self, set: Option<&Set>) {
        match set {
            Some(set) => {
                let (of, text) = (self.checksum, set.to_string());
                self.drafts.put(&self.path(), &Draft { of, text })
            }
            None => self.drafts.remove(&self.path()),
        }
    }

    /// Writes the set as the file was written before, and gives a sentence for the player. What
    /// another program has put there meanwhile is kept beside it.
    pub(super) fn save(&mut self, set: &Set) -> Result<String, String> {
        let found = self.read()?;
        let bytes = text::encode_like(found.as_deref().unwrap_or_default(), &set.to_string());
        let mut news = format!("Saved {}.", self.path());
        if let Some(theirs) = found.as_ref().filter(|it| checksum(it) != self.checksum) {
            let is_free = |name: &String| matches!(self.folder.read(name, 0, 0), Ok(None));
            let mut names = (1..1000).map(|number| format!("{}.other-{number}", self.file));
            let name = names
                .find(is_free)
                .ok_or("The file has been changed by another program.")?;
            (self.folder.replace(&name, theirs, None)).map_err(|why| why.to_string())?;
            news += &format!(" Another program had changed it: that is kept as {name}.");
        }
        (self.folder.replace(&self.file, &bytes, None)).map_err(|why| why.to_string())?;
        self.checksum = checksum(&bytes);
        self.keep_draft(None);
        Ok(news)
    }
}

/// The player's own sets, those that are only drafts so far included.
pub(super) fn own_sets(home: &Home) -> Vec<String> {
    let files = home.list(OWN_SETS).map_err(|why| home.complain(why));
    let mut names: Vec<String> = files
        .unwrap_or_default()
        .into_iter()
        .map(|it| it.name)
        .collect();
    let folder = home.locate(OWN_SETS);
    for path in Ledger::open(home, DRAFTS).names() {
        let name = path.strip_prefix(&folder).and_then(|rest| rest.get(1..));
        names.extend(
            name.filter(|name| !names.iter().any(|it| it == name))
                .map(str::to_owned),
        );
    }
    names.retain(|name| name.to_lowercase().ends_with(".txt"));
    names
}
