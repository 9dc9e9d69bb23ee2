"""The browser version as an installed app: offline, updated, and with the browser's own controls."""

import os
import shutil
import time

from chromium import FOLDER, SCRATCH, Page
from serving import serve

LEVEL = "?game=slip&level=13"
VERSION = "document.querySelector('img').src.split('=')[1]"


def is_stored(page: Page, version: str) -> bool:
    names = page.value("caches.keys()")
    worker = "navigator.serviceWorker.getRegistration().then((it) => it?.active?.state == 'activated' && !it.installing && !it.waiting)"
    return any(name.endswith(version) for name in names) and bool(page.value(worker))


def it_installs_and_plays_offline_and_an_update_keeps_the_save() -> None:
    folder = shutil.copytree(FOLDER, f"{SCRATCH.name}/app")
    server, site = serve(folder)
    page = Page(site=site).open(LEVEL).press("ArrowLeft")
    old = page.value(VERSION)
    page.until("the copy", lambda: is_stored(page, old))
    errors = page.call("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [it["errorId"] for it in errors] in ([], ["in-incognito"]), errors

    # An update that is only half uploaded is not taken.
    for name in ["index.html", "worker.js"]:
        text = open(f"{folder}/{name}").read()
        with open(f"{folder}/{name}", "w") as file:
            file.write(text.replace(old, "new"))
        os.utime(f"{folder}/{name}", (time.time() + 9, time.time() + 9))
    os.truncate(f"{folder}/wallop.lzma", 800_000)
    assert page.reload().open(LEVEL).says("1 move").value(VERSION) == old
    shutil.copy(f"{FOLDER}/wallop.lzma", folder)
    page.reload().until("the update", lambda: is_stored(page, "new"))

    server.shutdown()
    server.server_close()
    page.call("Network.clearBrowserCache")
    assert page.open(LEVEL).says("1 move").value(VERSION) == "new"
    page.open("?game=amulet&daily&class=rogue").says("Floor 1").close()


def a_file_that_was_cut_short_is_reported_and_fetched_again() -> None:
    folder = shutil.copytree(FOLDER, f"{SCRATCH.name}/cut")
    site = serve(folder)[1]
    # What is left of the first two is still a valid script.
    cuts = {"start.js": 0, "database.js": open(f"{folder}/database.js", "rb").read().rindex(b"\n/**")}
    for name, length in (cuts | dict.fromkeys(["page.js", "wallop.js", "unpack_bg.wasm", "wallop.lzma"], 1000)).items():
        # With this date, the browser keeps the damaged copy and the server calls it current.
        path, long_ago = f"{folder}/{name}", (1e9, 1e9)
        os.truncate(path, length)
        os.utime(path, long_ago)
        page = Page(site=site)
        page.call("Page.navigate", url=site + LEVEL)
        page.says("Some of it may not have arrived").has("button", "Try again")
        shutil.copy(f"{FOLDER}/{name}", path)
        os.utime(path, long_ago)
        page.activate("Try again").says("0 moves").close()


def a_page_without_its_end_offers_to_load_again() -> None:
    folder = shutil.copytree(FOLDER, f"{SCRATCH.name}/endless")
    site, path, long_ago = serve(folder)[1], f"{folder}/index.html", (1e9, 1e9)
    os.truncate(path, open(path, "rb").read().index(b"</main>"))
    os.utime(path, long_ago)
    page = Page(site=site)
    page.call("Page.navigate", url=site + LEVEL)
    assert "Stuck?" not in page.says("Loading Wallop").value("document.body.innerText")
    page.value("document.getAnimations().forEach((it) => it.finish())")
    shutil.copy(f"{FOLDER}/index.html", path)
    os.utime(path, long_ago)
    page.says("Stuck? Load again").value("document.querySelector('a').click()")
    page.says("0 moves").close()


def a_trap_is_reported_and_the_game_plays_on() -> None:
    page = Page().open(LEVEL).press("ArrowLeft").says("1 move").rests()
    # A module whose start function is one `unreachable`.
    module = list(bytes.fromhex("0061736d01000000 010401600000 03020100 080100 0a05010300000b"))
    page.value(f"setTimeout(() => new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array({module}))))")
    page.until("the report", lambda: "Wallop has crashed: RuntimeError" in page.value("document.body.innerText"))
    page.value("spy.errors = []")
    page.activate("Play on").says("Continue").activate("Continue").says("1 move").close()


def back_goes_back_a_screen_and_at_last_leaves() -> None:
    page = Page().open("").activate("Slip").activate("Play").says("0 moves")
    for button in ["Level 1:", "Editor", "Marble"]:
        page.value("history.back()")
        page.rests().has("button", button)
    page.press("f").until("the dialog", lambda: page.value("document.querySelector('dialog').open")).value("history.back()")
    page.until("its closing", lambda: page.value("!document.querySelector('dialog').open")).has("button", "Marble")
    page.activate("Coven").activate("Skirmish").has("button", "End turn").value("history.back()")
    page.rests().has("button", "Skirmish").press("Escape")
    # Screens that are left by a key take their entries with them.
    page.activate("Slip").press("Escape").has("button", "Marble")
    history = page.call("Page.getNavigationHistory")
    assert history["entries"][history["currentIndex"] - 1]["url"] == "about:blank", history
    page.close()


def full_screen_shows_the_true_state() -> None:
    page = Page().open("?game=slip&level=1").press("O").activate("Screen", "tab")

    def is_shown_on() -> bool:
        node = page.has("switch", "Full screen").accessible("switch", "Full screen")
        return any(it["name"] == "checked" and it["value"]["value"] == "true" for it in node["properties"])

    assert not is_shown_on()
    page.tap("Full screen", "switch").until("full screen", lambda: page.value("!!document.fullscreenElement") and is_shown_on())
    page.value("document.exitFullscreen()")
    page.until("the setting", lambda: not is_shown_on())
    for is_full in [True, False]:
        for key, alt in [("Alt", 1), ("Enter", 1)]:
            page.call("Input.dispatchKeyEvent", type="rawKeyDown", key=key, code=key, modifiers=alt, windowsVirtualKeyCode=13)
        page.call("Input.dispatchKeyEvent", type="keyUp", key="Enter", code="Enter", modifiers=1)
        page.until("Alt+Enter", lambda: page.value("!!document.fullscreenElement") == is_full).rests()
    page.close()


def each_game_has_a_link_to_its_daily() -> None:
    page = Page()
    for game, words in [("amulet", "Floor 1"), ("slip", "Daily puzzle"), ("marble", "1/1"), ("coven", "Battle 1 of 7")]:
        page.call("Page.navigate", url=f"{page.site}?game={game}&daily")
        page.says(words)
    # Loading a run's link again does not begin another.
    seed = time.strftime("%Y%m%d", time.gmtime())
    page.rests().press("e", "e").reload().has("button", "Continue")
    assert f'"seed":"{seed}"' in page.file("coven/saves/", ".replay")
    page.close()


def a_pad_of_unknown_layout_is_not_read_as_a_standard_one() -> None:
    page = Page().open(LEVEL)
    page.value("spy.pads = [{ connected: true, mapping: '', axes: [0, 0], buttons: [] }]; dispatchEvent(new Event('gamepadconnected'))")
    for change, undoing in [("axes[0] = -1", "axes[0] = 0"), ("buttons[13] = { pressed: true }", "buttons = []")]:
        page.value(f"spy.pads[0].{change}")
        time.sleep(0.2)
        page.value(f"spy.pads[0].{undoing}")
        page.rests().says("1 move")
    page.has("button", "Share")
    assert '"steps":"L"' in page.file("slip/progress.log") and '"LD"' not in page.file("slip/progress.log")
    page.close()


TESTS = [
    it_installs_and_plays_offline_and_an_update_keeps_the_save,
    a_file_that_was_cut_short_is_reported_and_fetched_again,
    a_page_without_its_end_offers_to_load_again,
    a_trap_is_reported_and_the_game_plays_on,
    back_goes_back_a_screen_and_at_last_leaves,
    full_screen_shows_the_true_state,
    each_game_has_a_link_to_its_daily,
    a_pad_of_unknown_layout_is_not_read_as_a_standard_one,
]
