//! The browser's folder.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{built, fresh, reorder, run};

const BROWSER: &str = "wasm32-unknown-unknown";
const PAGE: &str = "index.html";
const WORKER: &str = "worker.js";
const PROGRAM: &str = "wallop.lzma";
const FONT: &str = "plain.ttf";

pub fn build() -> Result<()> {
    let library = run("rustc", &["--print", "target-libdir", "--target", BROWSER])?;
    ensure!(
        Path::new(library.trim()).exists(),
        "Rust cannot build for the browser yet. Run: rustup target add {BROWSER}"
    );
    let cargo = |words: &str| {
        let command = format!("rustc --locked --profile web --target {BROWSER} {words}");
        run("cargo", &Vec::from_iter(command.split(' ')))
    };
    cargo("-p unpack")?;
    // The last crate's level is that of the link, which vectorises the renderer only from 2.
    cargo("-p wallop-arcade --bin wallop -- -C opt-level=2")?;

    let folder = fresh("web", BROWSER)?;
    for module in ["wallop", "unpack"] {
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(built(&format!("{BROWSER}/web/{module}.wasm")))
            .web(true)?
            .typescript(false)
            .remove_name_section(module == "unpack")
            .generate(&folder)?;
    }
    let program = folder.join("wallop_bg.wasm");
    fs::write(
        folder.join(PROGRAM),
        packed(&reorder::reordered(&fs::read(&program)?)?)?,
    )?;
    fs::remove_file(program)?;
    fs::write(folder.join(FONT), dejavu::sans_condensed::regular())?;

    let mut files = files_in(&folder)?;
    files.extend(files_in(Path::new("web"))?);
    files.retain(|name, _| !name.ends_with(".ts") && !name.ends_with(".json"));
    stamp(&mut files);
    let mut packed = 0;
    for (name, bytes) in &files {
        fs::write(folder.join(name), bytes)?;
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        packer.write_all(bytes)?;
        packed += packer.finish()?.len();
    }
    println!(
        "{}: {:.2} MB gzipped",
        folder.display(),
        packed as f64 / 1e6
    );
    Ok(())
}

/// As `crates/unpack` reads it.
fn packed(program: &[u8]) -> Result<Vec<u8>> {
    let (options, length) = (LzmaOptions::with_preset(6), program.len() as u64);
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(length))?;
    packer.write_all(program)?;
    Ok(packer.finish()?)
}

fn files_in(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((
            entry.file_name().to_string_lossy().into_owned(),
            fs::read(entry.path())?,
        ))
    };
    fs::read_dir(folder)?.map(read).collect()
}

/// Gives the page and the worker the folder's version, and the digests of its files.
fn stamp(files: &mut BTreeMap<String, Vec<u8>>) {
    let digest =
        |bytes: &Vec<u8>| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let all: String = files.values().map(digest).collect();
    let version = format!("{:x}", Sha256::digest(all))[..8].to_owned();
    let names = files
        .keys()
        .filter(|it| ![PAGE, WORKER].contains(&it.as_str()));
    let modules = names.clone().filter(|it| it.ends_with(".js"));
    let imports: BTreeMap<_, _> = modules
        .map(|it| (format!("./{it}"), format!("./{it}?v={version}")))
        .collect();
    let digests: BTreeMap<_, _> = names.map(|it| (it, digest(&files[it]))).collect();
    let blanks = [
        ("{imports}", json!({ "imports": imports }).to_string()),
        ("FILES = {}", format!("FILES = {}", json!(digests))),
        // A server may compress it again, and then does not say how long it really is.
        (
            "<progress",
            format!("<progress max=\"{}\"", files[PROGRAM].len()),
        ),
        ("{version}", version),
    ];
    for (_, bytes) in files
        .iter_mut()
        .filter(|it| [PAGE, WORKER].contains(&it.0.as_str()))
    {
        let text = String::from_utf8_lossy(bytes).into_owned();
        *bytes = blanks
            .iter()
            .fold(text, |text, (blank, filling)| text.replace(blank, filling))
            .into();
    }
}
