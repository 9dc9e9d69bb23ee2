//! A page's address, as a command line.

use crate::Games;

/// What a link may set. Nothing here names a file, or flashes.
const OPTIONS: [&str; 8] = [
    "seed", "class", "kit", "step", "level", "puzzle", "feel", "renderer",
];
const FLAGS: [&str; 3] = ["daily", "skirmish", "watch"];
/// Those that begin something, which loading the page again must not do twice. A puzzle stays, since
/// the address may be the only copy of it.
const BEGINNINGS: [&str; 7] = ["seed", "class", "kit", "step", "skirmish", "level", "daily"];

fn pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    let parts = query.trim_start_matches('?').split('&');
    let pairs = parts.map(|part| part.split_once('=').unwrap_or((part, "")));
    let decoded = |text| percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    pairs.map(move |(name, value)| (decoded(name).to_lowercase(), decoded(value).into_owned()))
}

fn game(query: &str) -> Option<String> {
    pairs(query)
        .find(|it| it.0 == "game")
        .map(|it| it.1.to_lowercase())
}

/// Names that it does not know are passed over, since sites add their own to links.
pub fn arguments(games: Games, query: &str) -> Result<Vec<String>, String> {
    let names: Vec<&str> = games.iter().map(|game| game.name).chain(["lab"]).collect();
    let mut arguments = vec!["wallop".to_owned()];
    match game(query) {
        Some(game) if names.contains(&game.as_str()) => arguments.push(game),
        Some(game) => {
            return Err(format!(
                "there is no game `{game:.40}`. There are {}",
                names.join(", ")
            ));
        }
        None => {}
    }
    for (name, value) in pairs(query) {
        if OPTIONS.contains(&name.as_str()) {
            arguments.push(format!("--{name}={value}"));
        } else if FLAGS.contains(&name.as_str()) {
            arguments.push(format!("--{name}"));
        }
    }
    Ok(arguments)
}

/// What the address becomes once it has been followed.
pub fn query_after_start(query: &str) -> String {
    let is_kept = |part: &&str| pairs(part).all(|it| !BEGINNINGS.contains(&it.0.as_str()));
    query
        .trim_start_matches('?')
        .split('&')
        .filter(is_kept)
        .collect::<Vec<_>>()
        .join("&")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GAMES;

    #[test]
    fn a_link_sets_only_what_it_may_and_begins_a_run_once() {
        let query = "?Seed=%32%33&game=Amulet&data=/etc&keys=j&v=9&renderer=cpu";
        assert_eq!(
            arguments(GAMES, query).unwrap(),
            ["wallop", "amulet", "--seed=23", "--renderer=cpu"]
        );
        assert_eq!(
            query_after_start("?game=amulet&seed=23&renderer=cpu"),
            "game=amulet&renderer=cpu"
        );
        assert_eq!(
            query_after_start("?game=slip&level=2&puzzle=QFg"),
            "game=slip&puzzle=QFg"
        );
        assert_eq!(arguments(GAMES, "").unwrap(), ["wallop"]);
        assert!(
            arguments(GAMES, "?game=replay")
                .unwrap_err()
                .contains("no game `replay`")
        );
    }
}
