//! Taking the terminal over, and giving it back as it was.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use ratatui_crossterm::crossterm::event::{self, KeyboardEnhancementFlags as Flags};
use ratatui_crossterm::crossterm::{cursor, execute, style, terminal};

/// While the terminal is taken, what is waiting to be written to standard error.
static TAKEN: Mutex<Option<String>> = Mutex::new(None);

fn taken() -> MutexGuard<'static, Option<String>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn take_over() -> io::Result<()> {
    *taken() = Some(String::new());
    terminal::enable_raw_mode()?;
    let mut out = io::stdout();
    execute!(
        out,
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide,
        event::EnableMouseCapture,
        event::EnableFocusChange,
        // Pasted text then comes as one event, and is not played as keys.
        event::EnableBracketedPaste,
    )?;
    // A terminal that cannot report releases ignores this. Asking first would cost a wait.
    let flags =
        Flags::DISAMBIGUATE_ESCAPE_CODES | Flags::REPORT_EVENT_TYPES | Flags::REPORT_ALTERNATE_KEYS;
    let _ = execute!(out, event::PushKeyboardEnhancementFlags(flags));
    Ok(())
}

/// Any thread may call this, at any time.
pub(crate) fn restore() {
    let mut out = io::stdout().lock();
    let Some(waiting) = taken().take() else {
        return;
    };
    let _ = execute!(out, event::PopKeyboardEnhancementFlags);
    let _ = execute!(
        out,
        event::DisableBracketedPaste,
        event::DisableFocusChange,
        event::DisableMouseCapture,
        style::SetAttribute(style::Attribute::Reset),
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
    );
    let _ = terminal::disable_raw_mode();
    print_when_free(waiting);
}

/// Writes a frame, unless another thread has given the terminal back.
pub(super) fn write(frame: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if taken().is_some() {
        out.write_all(frame)?;
    }
    out.flush()
}

/// Writes to standard error, but never over the game.
pub(crate) fn print_when_free(text: String) {
    match &mut *taken() {
        Some(waiting) => waiting.push_str(&text),
        None => _ = io::stderr().write_all(text.as_bytes()),
    }
}

/// Hands the terminal to the shell, until that brings the program back. Where there is no shell to do
/// so, the system ignores this signal, as it would not SIGSTOP.
pub(super) fn suspend() -> io::Result<()> {
    restore();
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    take_over()
}
