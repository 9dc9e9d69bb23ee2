//! The archive of a player's files: our own, those that people make, and those that must be refused.

use std::io::Write;

use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};
use store::Home;
use store::archive::{self, ArchiveError, File};

const OWN: &[&str] = &["settings.txt", "slip"];

fn file(name: &str, text: &str) -> File {
    File {
        name: name.to_owned(),
        bytes: text.into(),
    }
}

/// Each file holds `x`, under exactly the name given.
fn zip_of(names: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for name in names {
        let name = EntryPath::verbatim(name.as_ref());
        let (mut entry, config) = zip.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(b"x").unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

/// It says that `data` is packed in that way, and has that size.
fn zip_claiming(method: CompressionMethod, size: u64, data: &[u8]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    let file = zip.new_file("settings.txt").compression_method(method);
    let (mut entry, _) = file.start().unwrap();
    entry.write_all(data).unwrap();
    let checksum = store::record::checksum(data);
    entry
        .finish(DataDescriptorOutput::new(checksum, size))
        .unwrap();
    zip.finish().unwrap()
}

fn packed(files: &[File]) -> Result<(Vec<u8>, usize), ArchiveError> {
    let home = Home::default();
    for File { name, bytes } in files {
        home.folder.append(name, bytes).unwrap();
    }
    let names: Vec<String> = files.iter().map(|file| file.name.clone()).collect();
    archive::pack(&home.folder, &names, OWN, 0)
}

fn refusal(archive: &[u8]) -> String {
    archive::unpack(archive, OWN).unwrap_err().to_string()
}

#[test]
fn every_file_but_the_locks_comes_back_in_order() {
    let files = [
        file("slip/sets/Œuf: d'or.txt", "@.X\r\n"),
        file("settings.txt", ""),
        file("notes/café", &"long ".repeat(50_000)),
        file("settings.lock", ""),
    ];
    let (archive, count) = packed(&files).unwrap();
    assert_eq!(count, 3);
    assert!(archive::unpack(&archive, OWN).unwrap() == files[..3]);
}

#[test]
fn nothing_is_packed_that_could_not_be_unpacked() {
    assert!(matches!(packed(&[]), Err(ArchiveError::Foreign)));
    let odd = packed(&[file("slip/a\nb", "")]);
    assert!(matches!(odd, Err(ArchiveError::BadName(_))));
}

#[test]
fn a_folder_that_was_zipped_by_hand_reads_as_our_own_archive_does() {
    let as_zipped: [&[&str]; 4] = [
        &["./settings.txt", "./slip/sets/a.txt"],
        &[r"wallop\settings.txt", r"wallop\slip\sets\a.txt"],
        &["share/wallop/settings.txt", "share/wallop/slip/sets/a.txt"],
        &[
            "wallop-2027-01-02/",
            "wallop-2027-01-02/.DS_Store",
            "wallop-2027-01-02/settings.txt",
            "__MACOSX/wallop-2027-01-02/._settings.txt",
            "wallop-2027-01-02/slip/sets/a.txt",
        ],
    ];
    for names in as_zipped {
        assert_eq!(
            archive::unpack(&zip_of(names), OWN).unwrap(),
            [file("settings.txt", "x"), file("slip/sets/a.txt", "x")]
        );
    }
}

#[test]
fn one_name_that_leaves_the_folder_refuses_the_whole_archive() {
    for name in ["../a", "slip/../../a", r"slip\..\..\a", "/a", r"\a", "C:a"] {
        let why = refusal(&zip_of(&["settings.txt", name]));
        assert!(why.contains(name) && why.contains("out of"), "{why}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let good = packed(&[file("settings.txt", "shake = no")]).unwrap().0;
    let lzma = CompressionMethod::from(14);
    for (archive, cause) in [
        (Vec::new(), "not a zip"),
        (b"shake = no".to_vec(), "not a zip"),
        (good[..good.len() - 30].to_vec(), "cut short"),
        (zip_of(&["photos/cat.png"]), "none of Wallop's"),
        (zip_of(&["sounds/a.wav", "src/main.c"]), "none of Wallop's"),
        (zip_of(&["a/slip/x", "b/slip/x"]), "none of Wallop's"),
        (zip_of(&[b"slip/caf\x82.txt"]), "not in UTF-8"),
        (zip_of(&["slip/\x1b[2J"]), "`slip/ [2J`"),
        (zip_claiming(lzma, 1, b"x"), "compression"),
    ] {
        assert!(refusal(&archive).contains(cause), "{}", refusal(&archive));
    }
}

#[test]
fn no_changed_byte_gives_other_contents() {
    let good = packed(&[file("settings.txt", "shake = no")]).unwrap().0;
    let mut refused = 0;
    for place in 0..good.len() {
        let mut changed = good.clone();
        changed[place] ^= 0x10;
        match archive::unpack(&changed, OWN) {
            Ok(files) => assert_eq!(files, [file("settings.txt", "shake = no")], "{place}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 10);
}

#[test]
fn sizes_are_refused_before_anything_is_inflated_and_cannot_be_understated() {
    // Inflating this would have called it damaged.
    let huge = zip_claiming(CompressionMethod::DEFLATE, archive::LARGEST + 1, b"no");
    assert!(refusal(&huge).contains("over 512 MiB"));
    assert!(refusal(&zip_of(&vec!["slip/a"; 200_001])).contains("200,000 files"));
    for size in [0, 3, 100] {
        let lying = zip_claiming(CompressionMethod::STORE, size, b"shake = no");
        assert!(refusal(&lying).contains("damaged at `settings.txt`"));
    }
}
