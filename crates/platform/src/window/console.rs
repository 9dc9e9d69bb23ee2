//! The console that Windows opens for a program that was started by a double click. The program is
//! built for the console, so that its commands can print.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes it, unless a shell is using it too.
#[expect(unsafe_code, reason = "there is no safe binding of these two calls")]
pub(super) fn close_if_unshared() {
    let mut processes = [0; 2];
    // SAFETY: the list has room for the two ids that are asked for, and the second call takes nothing.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
