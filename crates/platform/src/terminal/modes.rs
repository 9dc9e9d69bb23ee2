//! Taking the terminal over, and giving it back as it was.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui_crossterm::crossterm::event::{self, KeyboardEnhancementFlags as Flags};
use ratatui_crossterm::crossterm::{cursor, execute, style, terminal};

use crate::stderr;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) fn take_over() -> io::Result<()> {
    stderr::hold();
    IS_TAKEN.store(true, Ordering::SeqCst);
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
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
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
    stderr::release();
}

/// Writes a frame, unless another thread has given the terminal back.
pub(super) fn write(frame: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if IS_TAKEN.load(Ordering::SeqCst) {
        out.write_all(frame)?;
    }
    out.flush()
}

/// Hands the terminal to the shell, until that brings the program back. Where there is no shell to do
/// so, the system ignores this signal, as it would not SIGSTOP.
pub(super) fn suspend() -> io::Result<()> {
    restore();
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    take_over()
}
