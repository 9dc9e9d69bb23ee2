//! How the lab's main screen is laid out.

use stage::palette::{GOLD, WHITE};
use stage::widgets::{close_tile, key_row, minor_control};
use stage::{Context, Key};
use ui::{Align, Length, Line, Node, Shape, board, column, heading, icons, layers, list_item};
use ui::{hidden_button, row, scroll, send, spacer, strip, tab, text, tile};

use super::editing::{TOOLS, Tool};
use super::scenes::Scene;
use super::{Command, Lab};
use crate::{floor, params};

pub fn tree<'a>(lab: &'a Lab, context: &'a Context) -> Node<'a> {
    let viewport = context.viewport;
    let chosen = lab
        .chosen_setting()
        .and_then(|it| it.effect)
        .filter(|_| lab.on_params);
    let timeline = lab
        .player
        .lanes(&lab.page(), chosen)
        .into_node(lab.player.transport.at(context.now));
    let (floor, scenes, params) = (stage(lab, context), scenes(lab), params(lab, context));
    let first = if lab.scenes.has_turns() {
        "Turns"
    } else {
        "Recipes"
    };
    let side = |title, list: Node<'a>, letters| {
        strip([heading(title), list.fill()])
            .width(Length::Letters(letters))
            .rigid()
    };

    if viewport.is_text() {
        let top = row([
            side(first, scenes, 17.0),
            floor,
            side("Settings", params, 36.0),
        ]);
        let timeline = strip([timeline.fill()]).height(Length::Share(0.22)).rigid();
        let tiles = key_row(tiles(lab, menu_tile(), context), viewport);
        return column([top.align(Align::Stretch).fill(), timeline, tiles])
            .gap(1.0)
            .safe();
    }
    if viewport.letters() >= 130.0 && viewport.lines() >= 26.0 {
        let tools = |tools: &[Tool]| row(tool_tiles(lab, tools).map(Node::fill)).gap(1.0).rigid();
        let scenes = side(first, scenes, 21.0).with(tools(&[Tool::New, Tool::Copy]));
        let params = side("Settings", params, 36.0).with(tools(&[
            Tool::Edit,
            Tool::Add,
            Tool::Remove,
            Tool::Reset,
        ]));
        let timeline = strip([timeline.fill()]).height(Length::Share(0.43)).rigid();
        let top = row([
            scenes.gap(2.0),
            column([floor, timeline]).fill(),
            params.gap(2.0),
        ]);
        let tiles = tiles(
            lab,
            tool_tiles(lab, &[Tool::Undo, Tool::Redo, Tool::Open]).collect(),
            context,
        );
        let tiles = row(tiles.into_iter().map(|it| it.min_width(Length::Dots(36.0))));
        let tiles = tiles.gap(2.0).justify(Align::Centre).wrapping().rigid();
        return column([top.align(Align::Stretch).fill(), tiles])
            .gap(1.0)
            .safe();
    }

    let tabs = [(first, false), ("Settings", true)].map(|(name, on_params)| {
        tab(
            name,
            send(Command::Tune(on_params)),
            lab.on_params == on_params,
        )
        .grow()
    });
    let pane = strip([
        row(tabs).gap(1.0).rigid(),
        if lab.on_params { params } else { scenes }.fill(),
    ])
    .padding(1.0, 1.0);
    let timeline = strip([timeline.fill()]).padding(1.0, 0.0).rigid();
    let tiles = row(tiles(lab, menu_tile(), context).into_iter().map(Node::grow))
        .gap(1.0)
        .wrapping()
        .rigid();
    let all = match viewport.shape() {
        Shape::Tall => column([
            floor.max_height(Length::Share(0.24)),
            timeline.height(Length::Dots(54.0)),
            pane.fill(),
            tiles,
        ]),
        Shape::Wide | Shape::Text => {
            let left = column([floor, timeline.height(Length::Dots(54.0))]);
            column([
                row([left.fill(), pane.fill()]).align(Align::Stretch).fill(),
                tiles,
            ])
        }
    };
    // These have no room, and are under Tools.
    let tools = TOOLS
        .into_iter()
        .filter(|it| it.0 != Tool::Open || lab.can_use(it.0));
    let tools = tools.map(|(tool, key, _, label, _)| {
        hidden_button(label, send(Command::Use(tool)))
            .badge(Key::Char(key))
            .disabled(!lab.can_use(tool))
    });
    all.gap(1.0).with_all(tools).safe()
}

/// The dummies, and what there is to say over them.
fn stage<'a>(lab: &'a Lab, context: &'a Context) -> Node<'a> {
    let player = &lab.player;
    let (at, frame) = (player.transport.at(context.now), player.frame(context.now));
    let why = if player.live {
        "Softened by the flash guard"
    } else {
        "Large flashes are softened while scrubbing"
    };
    let is_softened = !player.reduced_motion && frame.signs().next().is_some();
    let notes = column([
        text(why).edged().when(is_softened),
        spacer(),
        scroll("status", text(Line::new(&lab.status, GOLD)).edged().live()),
    ]);
    let dummies = board("The dummies", move |canvas, view| {
        floor::draw(canvas, view, &player.demo, player.clip.cues(at), frame)
    });
    layers([dummies, notes.padding(3.0, 2.0)]).fill()
}

fn scenes<'a>(lab: &Lab) -> Node<'a> {
    let (all, chosen) = (
        lab.scenes.all(lab.tuning.feel()),
        lab.scenes.index(lab.tuning.feel()),
    );
    let mut list = column([]).gap(1.0);
    for (index, scene) in all.iter().enumerate() {
        if let [.., Scene::Recorded(_), Scene::Recipe(_)] = all[..=index] {
            list = list.with(heading("Recipes"));
        }
        let (name, is_chosen) = (lab.scenes.label(scene), index == chosen);
        let item = list_item(
            &name,
            send(Command::Choose(index)),
            [text(Line::new(&name, WHITE))],
        );
        let item = item
            .dense()
            .id(("scene", index))
            .accent(is_chosen.then_some(GOLD));
        list = list.with(item.autofocus(is_chosen && !lab.on_params));
    }
    scroll("recipes", list)
}

/// A turn has several pages, which are gone through one by one.
fn params<'a>(lab: &Lab, context: &Context) -> Node<'a> {
    let (feel, page) = (lab.tuning.feel(), lab.page());
    let (count, open) = (lab.scenes.pages(feel).len(), lab.scenes.page);
    let [back, next] = [
        ("back", "Previous recipe", count - 1, '['),
        ("next", "Next recipe", 1, ']'),
    ]
    .map(|(icon, label, by, key)| {
        let label = if context.viewport.is_text() {
            icon
        } else {
            label
        };
        tile(
            icons::named(icon),
            label,
            send(Command::Page((open + by) % count)),
        )
        .badge(Key::Char(key))
        .rigid()
    });
    let name = Line::bold(&text::excerpt(page.name(), 12), GOLD)
        .and(&format!(" {}/{count}", open + 1), WHITE);
    let pages = row([back, text(name).centred().fill(), next])
        .gap(2.0)
        .rigid()
        .when(count > 1);
    column([
        pages,
        params::node(&page, feel, lab.setting, lab.on_params, context).fill(),
    ])
    .gap(1.0)
}

fn tool_tiles<'a>(lab: &Lab, tools: &[Tool]) -> impl Iterator<Item = Node<'a>> {
    let is_there = |tool: Tool| tools.contains(&tool) && (tool != Tool::Open || lab.can_use(tool));
    TOOLS
        .into_iter()
        .filter(move |it| is_there(it.0))
        .map(|(tool, key, icon, label, caption)| {
            let tile = tile(icons::named(icon), label, send(Command::Use(tool)));
            tile.caption(caption)
                .badge(Key::Char(key))
                .disabled(!lab.can_use(tool))
        })
}

fn menu_tile<'a>() -> Vec<Node<'a>> {
    let key = Key::Char('m');
    vec![
        tile(icons::named("edit"), "Tools", key)
            .caption("Tools")
            .badge(key),
    ]
}

fn tiles<'a>(lab: &Lab, tools: Vec<Node<'a>>, context: &Context) -> Vec<Node<'a>> {
    let (strength, is_still) = (lab.player.strength(), lab.player.reduced_motion);
    let motion = if is_still {
        "Full motion"
    } else {
        "Reduce motion"
    };
    let own = [
        (Key::Enter, "restart", "Again", "Again"),
        (
            Key::Char('t'),
            "feel",
            &format!("Strength {strength}"),
            &format!("×{strength}"),
        ),
        (Key::Char('r'), "look", motion, "Calm"),
        (Key::Char('w'), "save", "Write to a file", "Write"),
        (Key::Char('!'), "warning", "Storm", "Storm"),
    ];
    let [again, strength, calm, write, storm] = own.map(|(key, icon, label, caption)| {
        let tile = tile(icons::named(icon), label, key)
            .id(icon)
            .caption(caption)
            .badge(key);
        tile.selected(key == Key::Char('r') && is_still)
    });
    let other = if lab.on_params { "Recipes" } else { "Settings" };
    let last = [
        write,
        storm,
        minor_control(other, Key::Tab, Some(Key::Tab), context.viewport).in_text(),
        close_tile("quit", "Leave").caption("Leave"),
    ];
    let transport = lab.player.transport.tiles(context.now).into_iter();
    transport
        .chain([again, strength, calm])
        .chain(tools)
        .chain(last)
        .collect()
}
