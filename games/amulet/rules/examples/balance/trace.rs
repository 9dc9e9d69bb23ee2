//! A turn, as the bot saw it.

use amulet_rules::{Action, Cell, Data, Seen};

pub fn print(seen: &Seen, data: &Data, action: Action) {
    let me = seen.player();
    let (turn, floor, reserve) = (seen.turn(), seen.floor(), seen.hero().reserve);
    let statuses: Vec<_> = me.statuses.iter().map(|it| it.status.name()).collect();
    println!(
        "turn {turn}, floor {floor}, at {},{}, health {}+{reserve} {statuses:?}: {action:?}",
        me.cell.x, me.cell.y, me.health
    );
    for it in seen.monsters() {
        print!("  {} {} {}", it.kind, it.health, it.mood.name());
    }
    println!();

    let glyph = |cell| match (seen.monster_at(cell), seen.fume(cell)) {
        _ if cell == me.cell => '@',
        (Some(monster), _) => data.look(&monster.kind).map_or('?', |look| look.glyph),
        _ if seen.is_marked(cell) => '!',
        (_, Some(fume)) => fume.look().glyph,
        _ if seen.trap(cell).is_some() => '^',
        _ => seen.terrain(cell).map_or(' ', |terrain| terrain.symbol()),
    };
    for y in -4..=4 {
        let row = (-9..=9).map(|x| glyph(me.cell + Cell::new(x, y)));
        println!("    {}", row.collect::<String>());
    }
}
