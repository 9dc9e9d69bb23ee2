"""Each game on an emulated phone, from the launcher on, by touch alone and by accessible names."""

import time

from chromium import Page


def phone(width: int = 360, height: int = 740) -> Page:
    return Page().emulate_a_phone(width, height).open("")


def begin_with_seed(page: Page, game: str, seed: str) -> Page:
    page.tap(game).tap("Seed").has("textbox", "Enter a seed").call("Input.insertText", text=seed)
    return page.rests().tap("Done")


def log(page: Page) -> str:
    return str(page.value("document.querySelector('[role=log]').textContent"))


def a_thumb_takes_amulet_through_a_fight() -> None:
    page = begin_with_seed(phone(), "Amulet", "23").tap("Rogue").tap("Explore").tap("Weaver").tap("Weaver")
    page.tap("Explore").says("Turn 7")
    assert "You see a rat, a goblin and a bloat." in log(page)
    # The hero is in the middle, and the rat four cells to the right and three up.
    page.touch((180 + 4 * 32, 370 - 3 * 32)).says("Tap again to shoot").says("Turn 7")
    for _ in range(12):
        if "dies" not in log(page):
            page.tap("Fight")
    assert "dies" in log(page), log(page)
    page.close()


def a_thumb_takes_coven_through_a_turn_upright_and_sideways() -> None:
    for size in [(360, 740), (844, 390)]:
        page = begin_with_seed(phone(*size), "Coven", "7").says("Turn 1/8")
        x, y, width, height = page.box("image", "The battle")
        is_upright = height > width
        side = min(width, height) // 7
        across, down = (-1, 3) if is_upright else (-3, -1)
        beside_the_blue_wizard = (x + width / 2 + across * side, y + height / 2 + down * side)
        page.touch(beside_the_blue_wizard).says("Tap again to move").touch(beside_the_blue_wizard)
        assert '"move"' in page.file("coven/saves/", ".replay")
        page.tap("End turn").tap("Yes, end it").says("Turn 2/8").close()


def a_thumb_takes_slip_through_a_level_and_types_a_title() -> None:
    page = phone().tap("Slip").tap("Play")
    page.touch((100, 300), (150, 302), (220, 305)).touch((200, 200), (201, 260), (202, 330)).has("heading", "PERFECT")
    page.tap("Next level").says("2 of 12").tap("Menu").tap("Leave the level").tap("Back")
    page.tap("Editor").tap("Level").tap("Title").has("textbox", "Title")
    page.call("Input.imeSetComposition", text="caf´", selectionStart=4, selectionEnd=4)
    page.call("Input.insertText", text="café дом")
    page.rests().tap("Done").tap("Save")
    assert "title: café дом" in page.file("slip/sets/")
    page.close()


def a_thumb_takes_marble_through_a_level() -> None:
    page = phone().tap("Marble")
    x, y, width, height = page.box("button", "Play")
    for kind, points in [("touchStart", [{"x": x + width / 2, "y": y + height / 2}]), ("touchEnd", [])]:
        page.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)
    page.has("button", "Pause")
    for kind, across in [("touchStart", 100), ("touchMove", 200)]:
        page.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": across, "y": 650}])
        time.sleep(0.1)
    page.has("button", "Next level").call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    page.rests().tap("Levels").has("button", "Watch your best").close()


def a_screen_reader_reads_and_presses_with_no_pointer() -> None:
    page = Page().open("").activate("Settings").has("slider", "Shake").has("switch", "Reduced motion").has("tab", "Sound")
    page.activate("Close").activate("Slip").activate("Play").activate("Slide right").activate("Slide down")
    assert "PERFECT" in log(page)
    page.press("Enter").says("2 of 12").close()


def the_mouse_reaches_the_game_through_its_accessible_elements() -> None:
    page = Page().open("").click("[aria-label=Coven]").click("[aria-label=Help]").says("The rules")
    page.click("[aria-label=Close]").press("n").says("Lesson 1 of 3").close()


TESTS = [
    a_thumb_takes_amulet_through_a_fight,
    a_thumb_takes_coven_through_a_turn_upright_and_sideways,
    a_thumb_takes_slip_through_a_level_and_types_a_title,
    a_thumb_takes_marble_through_a_level,
    a_screen_reader_reads_and_presses_with_no_pointer,
    the_mouse_reaches_the_game_through_its_accessible_elements,
]
