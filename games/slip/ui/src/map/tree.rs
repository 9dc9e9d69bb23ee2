//! How the level map looks: each level as a small plan of its room, and the chosen one large.

use slip_rules::{Board, Cell, Direction, Kind, Level, Tile};
use stage::palette::{
    ASH, DANGER, GOLD, ICE, INK, LEAF, LIME, PINE, QUIET, SKY, SLATE, TAN, TEAL, WHITE,
};
use stage::regions::edge;
use stage::widgets::{buttons, page};
use stage::{Canvas, Context, Key, Picture, Rect, SPRITE_SIZE, Viewport};
use ui::{
    Align, Length, Line, Node, Shape, button, card, column, figure, heading, icons, list_item,
};
use ui::{picture, row, scroll, send, spacer, strip, text};
use wallop::{Color, Point};

use super::{Command, Entry, LevelMap, PAGE};
use crate::room::{self, Room};
use crate::{ACCENT, art};

/// How many levels there are to a row. A set of twelve fills its rows.
pub fn across(viewport: Viewport) -> usize {
    let room = viewport.dots()
        * if viewport.shape() == Shape::Wide {
            0.7
        } else {
            1.0
        };
    let tile = if viewport.has_large_text() {
        50.0
    } else {
        38.0
    };
    match viewport.is_text() {
        true if viewport.letters() >= 100.0 => 12,
        true => 6,
        false => [6, 4, 3]
            .into_iter()
            .find(|it| *it as f32 * tile < room)
            .unwrap_or(2),
    }
}

fn color(tile: Tile, floor: Color) -> Color {
    match tile {
        Tile::Floor => floor,
        Tile::Block => ASH,
        Tile::Pit => INK,
        Tile::Exit => LIME,
        Tile::Plate | Tile::Gate => SKY,
        Tile::Piece(Kind::Crate) => TAN,
        Tile::Piece(Kind::Thief) => ICE,
        Tile::Piece(Kind::Treasure) => GOLD,
        Tile::Piece(Kind::Goblin) => LEAF,
        Tile::Piece(Kind::Hobgoblin(_) | Kind::Eye(_)) => DANGER,
    }
}

/// With sprites if there is room for them, and otherwise in flat colours.
fn draw_plan(canvas: &mut Canvas, rect: Rect, level: &Level, floor: Color) {
    let (size, sprite_side) = (level.size(), SPRITE_SIZE as f32);
    let side = match (rect.width / size.width as f32).min(rect.height / size.height as f32) {
        fits if fits >= sprite_side => (fits / sprite_side).floor() * sprite_side,
        fits @ 1.0.. => fits.floor(),
        fits => fits,
    };
    let has_sprites = side >= sprite_side / 2.0;
    let mut whole = Rect::around(
        rect.middle(),
        side * size.width as f32,
        side * size.height as f32,
    );
    (whole.x, whole.y) = (whole.x.round(), whole.y.round());
    let place = |cell| Rect::new(whole.x, whole.y, side, side).moved(art::point(cell) * side);
    canvas.fill(whole.inset(-2.0, -2.0), INK);
    canvas.mosaic(
        whole,
        (size.width as u32, size.height as u32),
        |x, y| match has_sprites {
            true => floor.lerp(INK, if (x + y) % 2 == 0 { 0.1 } else { 0.22 }),
            false => color(level.tile(Cell::new(x as i32, y as i32)), floor),
        },
    );
    for (cell, tile) in level
        .tiles()
        .filter(|it| has_sprites && it.1 != Tile::Floor)
    {
        if let Some(sprite) = art::tile(tile, 0).sprite {
            canvas.picture(Picture::new(sprite, place(cell)));
        }
    }
    for (cell, way) in level.walls().filter(|_| side >= 4.0) {
        let step = if way == Direction::Right {
            (1, 0)
        } else {
            (0, 1)
        };
        canvas.fill(edge(place(cell), step, 3.0), TAN);
    }
}

fn level<'a>(map: &'a LevelMap, index: usize, viewport: Viewport) -> Node<'a> {
    let entry = &map.entries[index];
    let (label, play) = (
        format!("Level {}: {}", index + 1, entry.level.name()),
        send(Command::Play(index)),
    );
    let (number, stars) = (
        text(Line::bold(&(index + 1).to_string(), WHITE)).one_row(),
        art::small_stars(entry.best, entry.par()),
    );
    let node = if viewport.is_text() {
        list_item(&label, play, [column([number, stars])])
    } else {
        let floor = if entry.best.is_some() {
            PINE.lerp(TEAL, 0.3)
        } else {
            SLATE
        };
        let plan = picture(move |canvas, rect| draw_plan(canvas, rect, &entry.level, floor));
        let is_large = viewport.shape() == Shape::Wide && viewport.dots() >= 600.0;
        let plan = plan.height(Length::Dots(if is_large { 58.0 } else { 32.0 }));
        let foot = row([number, stars])
            .wrapping()
            .gap(if is_large { 4.0 } else { 0.0 })
            .justify(Align::Centre);
        let foot = if is_large { foot } else { foot.across(false) };
        card(&label, play, [plan, foot]).padding(-3.0, -2.0)
    };
    let node = node
        .on_focus(send(Command::Choose(index)))
        .autofocus(index == map.chosen);
    node.selected(index == map.chosen).fill()
}

fn levels<'a>(map: &'a LevelMap, viewport: Viewport) -> Node<'a> {
    let (first, across) = (map.chosen / PAGE * PAGE, across(viewport));
    let indexes: Vec<usize> = (first..map.entries.len().min(first + PAGE)).collect();
    let sets = indexes
        .chunk_by(|a, b| map.entries[*a].set == map.entries[*b].set)
        .map(|set| {
            let rows = set.chunks(across).map(|levels| {
                let nodes = levels.iter().map(|index| level(map, *index, viewport));
                let rest = (levels.len()..across).map(|_| spacer());
                row(nodes.chain(rest))
                    .gap(if viewport.is_text() { 0.0 } else { 2.0 })
                    .align(Align::Stretch)
            });
            let own = map.entries[set[0]].set;
            let entries = map.entries.iter().filter(|it| it.set == own);
            let title =
                row([heading(&map.sets[own].0).grow(), tally(entries).in_pixels()]).gap(3.0);
            column([title]).with_all(rows).gap(2.0)
        });
    let turn = |label, key, works: bool| button(label, key).badge(key).disabled(!works);
    let (earlier, later) = match map.is_campaign {
        true => ("The path", "Practice"),
        false => ("Earlier", "Later"),
    };
    let pages = [
        turn(earlier, Key::PageUp, first > 0),
        turn(later, Key::PageDown, first + PAGE < map.entries.len()),
    ];
    let pages = buttons(pages).when(map.entries.len() > PAGE);
    scroll(("levels", first), column([pages]).with_all(sets).gap(9.0)).fill()
}

fn tally<'a, 'b>(entries: impl Iterator<Item = &'b Entry> + Clone) -> Node<'a> {
    let earned: usize = entries.clone().map(Entry::stars).sum();
    let value = Line::bold(&format!("{earned}/{}", 3 * entries.count()), GOLD);
    figure("Stars", icons::named("small_star"), value)
}

fn chosen<'a>(map: &'a LevelMap, context: &'a Context) -> Node<'a> {
    let (entry, shape) = (&map.entries[map.chosen], context.viewport.shape());
    let facts = [
        ("Par", entry.par()),
        ("Best", entry.best.map(|win| win.moves)),
    ];
    let facts = facts
        .iter()
        .filter_map(|(name, it)| Some(format!("{name} {}", (*it)?)));
    let solved = map.part().iter().filter(|it| it.best.is_some()).count();
    let words = column([
        text(Line::bold(&entry.level.name(), WHITE)).live(),
        text(facts.collect::<Vec<_>>().join("   ")),
        text(Line::new(
            &format!("{solved}/{} solved", map.part().len()),
            QUIET,
        )),
    ]);
    let play = button("Play", Key::Enter)
        .with_icon(icons::named("play"))
        .badge(Key::Enter)
        .accent(ACCENT);
    let room = picture(move |canvas, view| {
        let board = Board::new(&entry.level);
        let layout = room::layout(context.viewport, view, &board, Point::ZERO);
        Room::draw_still(
            canvas,
            &board,
            layout,
            entry.set,
            context.setup.settings.tiles,
        )
    });
    match shape {
        Shape::Tall => {
            let words = scroll("chosen", words).height(Length::Dots(34.0)).fill();
            strip([row([words, play.rigid()]).gap(3.0)]).rigid()
        }
        Shape::Wide | Shape::Text => {
            let side = strip([scroll("chosen", words), room.fill(), play]).gap(3.0);
            side.width(if shape == Shape::Text {
                Length::Letters(26.0)
            } else {
                Length::Share(0.28)
            })
            .rigid()
        }
    }
}

pub fn tree<'a>(map: &'a LevelMap, context: &'a Context) -> Node<'a> {
    let parts = [levels(map, context.viewport), chosen(map, context)];
    let body = column(parts)
        .across(context.viewport.shape() != Shape::Tall)
        .gap(3.0);
    page("Levels", ACCENT, tally(map.part().iter()), body)
}
