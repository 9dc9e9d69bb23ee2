//! The `wallop` program.

fn main() -> std::process::ExitCode {
    arcade::start(arcade::GAMES)
}
