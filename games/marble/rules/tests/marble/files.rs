//! Level files, as people write them and get them wrong.

use marble_rules::{Cell, Level, Size, Steering, Tile};

use crate::level;

const TEXT: &str = "S_o<>^v\n.#~=_oE\n@25@A name@\n";

#[test]
fn every_tile_the_time_and_the_name_are_read() {
    let read = level(TEXT);
    assert_eq!(
        (read.size(), read.coins(), read.seconds, &*read.name),
        (Size::new(7, 2), 2, 25, "A name")
    );
    assert_eq!(read.tile(Cell::new(5, 0)), Tile::Arrow(0, -1));
    assert_eq!(String::from(read), TEXT);
    assert_eq!(String::from(level("SE")), "SE\n@10@Test@\n");
    assert_eq!(level("SE\n@7@@").name, "Test");
}

#[test]
fn how_a_file_is_typed_and_saved_changes_nothing() {
    for text in [
        "s_O<>^V\n.#~=_Oe\n@25@A name@",
        "```text\nS_o<>^v\n.#~=_oE\n@25@A name@\n```\n",
        "\r\nS_o<>^v  \r\n\r\n.#~=_oE\t\r\n@ 25 @A name@ \r\n\r\n",
    ] {
        let marked = format!("\u{feff}{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
            assert_eq!(Level::read(bytes, "Other"), Ok(level(TEXT)));
        }
    }
}

#[test]
fn short_rows_are_padded_with_void() {
    assert_eq!(level("S_\n._o_E\n#"), level("S_...\n._o_E\n#...."));
}

#[test]
fn a_name_has_the_right_letters_or_its_encoding_is_named() {
    assert_eq!(level("SE\n@5@Bob’s \u{202e}cœur@").name, "Bob’s cœur");
    let mistake = Level::read(b"SE\n@5@Bob\x92s c\x9cur@", "").unwrap_err();
    assert_eq!((mistake.line, &*mistake.cause), (2, text::WRONG_ENCODING));
}

#[test]
fn a_mistake_has_its_line_column_and_cause() {
    let (wide, tall) = (
        format!("SE{}", "_".repeat(255)),
        format!("S\nE{}", "\n_".repeat(255)),
    );
    for (text, expected) in [
        ("", "1:1: there is no level here"),
        ("@5@Only this@", "1:1: there is no level here"),
        ("S_E\n\n_x_", "3:2: `x` is not a tile"),
        ("S E", "1:2: a space is not a tile"),
        ("S__\n  __E", "2:1: this row does not start under the first"),
        ("> S_E\n> @5@A@", "1:1: this line is quoted"),
        (">S_E\n>@5@A@", "2:1: this line is quoted"),
        ("# my level\nS_E", "1:1: a level file cannot have comments"),
        ("SE\n@5@A@\n; end", "3:1: a level file cannot have comments"),
        ("```So\nSE\n```", "1:1: a code fence (```) needs a line"),
        ("S_E\n_S_", "2:2: a level has only one start"),
        ("__E", "1:1: this level has no start"),
        ("S__", "1:1: this level has no goal"),
        ("SE\n@ten@A@", "2:2: the time must be a whole number"),
        ("SE\n@-1@A@", "2:2: the time must be a whole number"),
        ("SE\n@10", "2:4: this line must be like"),
        ("SE\n@10@A", "2:6: this line must be like"),
        (
            "SE\n@10@A@\n__",
            "3:1: the `@seconds@name@` line must come last",
        ),
        (&wide, "1:257: a level can be at most 256"),
        (&tall, "257:1: a level can be at most 256"),
    ] {
        let mistake = Level::read(text.as_bytes(), "").unwrap_err().to_string();
        assert!(mistake.starts_with(expected), "{text:?} gave {mistake}");
    }
}

#[test]
fn a_fingerprint_is_of_the_tiles_alone_and_never_changes() {
    assert_eq!(
        level("SE").fingerprint(),
        level("se\n@3@Other@").fingerprint()
    );
    assert_eq!(level("SE").fingerprint(), "09461307b5d5c525");
}

#[test]
fn steering_reads_back_as_it_is_written_and_cannot_fill_memory() {
    let text = "3:100,0 1:-40,-100";
    assert_eq!(text.parse::<Steering>().unwrap().to_string(), text);
    assert!(
        ["3", "3:1", "99999999999:0,0", "300000:0,0 300000:1,1"]
            .iter()
            .all(|it| it.parse::<Steering>().is_err())
    );
}
