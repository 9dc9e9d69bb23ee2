//! Joining a file that was made elsewhere to the player's own.

use store::Home;

use crate::{history, ledger};

/// Adds what a ledger or a history holds to the file of that name, which loses nothing. Gives false,
/// and does nothing, for any other kind of file.
pub fn merge(home: &Home, name: &str, bytes: &[u8]) -> Result<bool, String> {
    if history::is_history(bytes) {
        history::merge(home, name, bytes).map_err(|why| why.to_string())?;
    } else if ledger::is_ledger(bytes) {
        ledger::merge(home, name, bytes)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}
