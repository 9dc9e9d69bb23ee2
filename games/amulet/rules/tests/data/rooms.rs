//! Mistakes in the maps of set pieces.

use crate::edits::files;

/// The errors of one room, whose map starts on line 6.
fn errors(map: &str, fields: &str) -> Vec<String> {
    let map = map.trim();
    let text = format!(
        "[[room]]\nid = 'den'\nfloors = [1, 9]\nweight = 1\nmap = '''\n{map}\n'''\n{fields}"
    );
    files().with("rooms.toml", &text).errors()
}

#[track_caller]
fn assert_errors(map: &str, fields: &str, expected: &[(usize, &str)]) {
    let errors = errors(map, fields);
    assert_eq!(errors.len(), expected.len(), "{errors:#?}");
    for (error, (line, words)) in errors.iter().zip(expected) {
        let is_there = error.starts_with(&format!("rooms.toml:{line}: "));
        assert!(is_there && error.contains(words), "{error}");
    }
}

#[test]
fn a_map_is_a_rectangle_of_known_signs() {
    let map = "
        #####
        +.Q.#
        #..#
        #####";
    assert_errors(
        map,
        "",
        &[(7, "`Q` means nothing"), (8, "has 4 characters")],
    );
    assert_errors("", "", &[(5, "the map is 0 by 0")]);
}

#[test]
fn the_outer_wall_has_only_doorways_in_it() {
    let map = "
        .#S##
        +0..#
        #####";
    let expected = [
        (6, "column 1"),
        (6, "column 3"),
        (7, "something in its way"),
    ];
    assert_errors(map, "", &expected);
    assert_errors("###\n#.#\n###", "", &[(5, "no way in")]);
}

#[test]
fn everything_can_be_walked_to() {
    for barrier in [':', '^', '0', 'M'] {
        let map = format!("######\n+.{barrier}.$#\n######");
        assert_errors(&map, "", &[(7, "column 4 of this row is cut off")]);
    }
    assert_errors("######\n+.S.$#\n######", "", &[]);
    assert_errors("######\n+.S.M#\n######", "", &[(7, "behind a secret door")]);
}

#[test]
fn a_room_has_what_its_purpose_needs() {
    let map = "#####\n+.!.#\n#####";
    assert_errors(map, "", &[(7, "belongs in an arena")]);
    assert_errors(map, "purpose = 'arena'", &[(5, "one `X`")]);
    assert_errors("###\n+.#\n###", "purpose = 'shop'", &[(5, "no stall")]);
}

#[test]
fn a_legend_names_things_that_can_be_placed() {
    let legend = "[room.legend]
        a = { monster = 'unicorn' }
        b = { sleeper = 'dragon' }
        c = { item = 'amulet' }
        d = { ware = 'gold' }
        N = { trap = 'trap_dart' }";
    let expected = [
        (11, "no monster `unicorn`"),
        (12, "is a boss"),
        (13, "never loot"),
        (14, "cannot be sold"),
        (15, "already means something"),
    ];
    assert_errors("####\n+.a#\n####", legend, &expected);
}
