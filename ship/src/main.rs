//! `cargo ship web` and `cargo ship archive`.

mod notices;
mod reorder;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

const USAGE: &str = "\
cargo ship web       Builds dist/web, a static folder with the games in it
cargo ship archive   Builds dist/wallop-VERSION-SYSTEM.tar.gz, for this system.
                     It takes `--features gamepad`";

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.split_first() {
        Some((job, [])) if job == "web" => web::build(),
        Some((job, [])) if job == "archive" => archive(""),
        Some((job, [flag, features])) if job == "archive" && flag == "--features" => {
            archive(features)
        }
        _ => bail!("Say what to build:\n{USAGE}"),
    }
}

/// What a command that must succeed prints.
fn run(program: impl AsRef<Path>, arguments: &[&str]) -> Result<String> {
    let (program, mut command) = (program.as_ref().display(), Command::new(program.as_ref()));
    let output = command.args(arguments).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("{program} cannot be run"))?;
    ensure!(
        output.status.success(),
        "{program} {} failed",
        arguments.join(" ")
    );
    Ok(String::from_utf8(output.stdout)?)
}

fn built(path: &str) -> PathBuf {
    PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join(path)
}

/// An empty folder in `dist`, but for the licences of all that is built for that system.
fn fresh(name: &str, system: &str) -> Result<PathBuf> {
    let folder = Path::new("dist").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("licences.txt"), notices::gather(system)?)?;
    Ok(folder)
}

fn archive(features: &str) -> Result<()> {
    let mut arguments = vec!["build", "--locked", "-p", "wallop-arcade", "--release"];
    arguments.extend(["--features", features]);
    run("cargo", &arguments)?;

    let system = run("rustc", &["--print", "host-tuple"])?;
    let name = format!("wallop-{}-{}", env!("CARGO_PKG_VERSION"), system.trim());
    let (folder, file) = (
        fresh(&name, system.trim())?,
        format!("wallop{}", env::consts::EXE_SUFFIX),
    );
    let program = built(&format!("release/{file}"));
    fs::copy(&program, folder.join(file))?;
    fs::copy("ship/README.txt", folder.join("README.txt"))?;
    fs::create_dir(folder.join("completions"))?;
    for (shell, file) in [
        ("bash", "wallop.bash"),
        ("zsh", "_wallop"),
        ("fish", "wallop.fish"),
        ("powershell", "wallop.ps1"),
        ("elvish", "wallop.elv"),
    ] {
        fs::write(
            folder.join("completions").join(file),
            run(&program, &["completions", shell])?,
        )?;
    }
    let archive = format!("dist/{name}.tar.gz");
    run("tar", &["-czf", &archive, "-C", "dist", &name])?;
    fs::remove_dir_all(folder)?;
    println!("{archive}");
    Ok(())
}
