"""The browser keeps the player's files, or says that it can't. `.ci/browser` runs these."""

import json
import tempfile
import zipfile

from chromium import SCRATCH, SITE, Page, command, natively

RUN = "?game=amulet&seed=23&class=rogue&renderer=cpu"
TITLE = "?game=amulet&renderer=cpu"
ROGUE = "amulet --seed 23 --class rogue"
WOULD_ASK_BEFORE_LEAVING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"

# Fails in the way that `spy.fault` names, and keeps hold of the connections.
FAULTY = """
spy.connections = new Set();
after(IDBDatabase.prototype, "transaction", (connection) => spy.connections.add(connection));
after(IDBFactory.prototype, "open", () => { if (spy.fault === "open") throw new DOMException("No", "SecurityError"); });
after(IDBObjectStore.prototype, "put", () => { if (spy.fault === "put") throw new DOMException("Full", "QuotaExceededError"); });
const commit = IDBTransaction.prototype.commit;
IDBTransaction.prototype.commit = function () { spy.fault === "commit" ? this.abort() : commit.call(this); };
"""
PLAIN_HTTP = "for (const name of ['locks', 'storage', 'clipboard']) delete Navigator.prototype[name];"


def waits(count: int) -> str:
    """The replay of so many turns of waiting."""
    return natively(ROGUE, ". " * count, "amulet/saves/*.replay")


def journal(page: Page) -> str:
    return page.file("amulet/saves/", ".replay")


def is_warning(page: Page) -> bool:
    return "Not saved" in page.value("document.body.innerText")


def journal_in(archive: str) -> str:
    with zipfile.ZipFile(archive) as files:
        assert files.testzip() is None
        return "".join(files.read(name).decode() for name in files.namelist() if name.endswith(".replay"))


def refused_writes_are_never_called_saved_and_are_tried_again_unasked() -> None:
    for fault in ["put", "commit"]:
        page = Page(script=FAULTY).open(RUN).press(".")
        assert not is_warning(page) and not page.value(WOULD_ASK_BEFORE_LEAVING)
        page.value(f"spy.fault = '{fault}'")
        page.press(".").says("Not saved").press(".")
        assert is_warning(page) and page.value(WOULD_ASK_BEFORE_LEAVING)
        assert journal_in(page.download("#rescue")) == waits(3)
        page.press(".", "Escape", "s").says("Your game is not saved.")
        assert is_warning(page) and journal(page) == waits(1)

        page.value("spy.fault = undefined")
        page.says("Your game is saved.")
        assert not is_warning(page) and not page.value(WOULD_ASK_BEFORE_LEAVING) and journal(page) == waits(4)
        page.close()


def a_database_that_is_closed_or_cleared_is_opened_again_and_persistence_is_asked_for() -> None:
    counting = "spy.asked = 0; after(StorageManager.prototype, 'persist', () => (spy.asked += 1));"
    page = Page(script=FAULTY + counting).open("")
    assert page.value("spy.asked") == 0
    page.open(RUN).press(".").value("spy.connections.forEach((connection) => connection.close())")
    assert journal(page.press(".")) == waits(2) and not is_warning(page)
    page.call("Storage.clearDataForOrigin", origin=SITE.rstrip("/"), storageTypes="indexeddb")
    assert journal(page.press(".")) == waits(3) and not is_warning(page)
    assert page.value("spy.asked") == 1
    page.close()


def a_real_quota_is_named_and_outlasted() -> None:
    page, origin = Page(), SITE.rstrip("/")
    page.call("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=5000)
    page.open(RUN).press(".", ".").says("no room")
    page.call("Storage.overrideQuotaForOrigin", origin=origin)
    assert journal(page.until("saving", lambda: not is_warning(page))) == waits(2)
    page.close()


def a_full_disk_is_read_and_is_written_when_it_has_room() -> None:
    page = Page().open(RUN).press(".")
    full = "spy.fault = 'put'; after(IDBObjectStore.prototype, 'add', () => { if (spy.fault) throw new Error('Full'); });"
    page = Page(beside=page, script=FAULTY + full).open(TITLE).press("Enter", ".").says("Not saved")
    page.value("spy.fault = undefined")
    assert journal(page.until("saving", lambda: not is_warning(page))) == waits(2)
    page.close()


def files_that_could_not_be_read_are_not_written_over() -> None:
    page = Page(script=FAULTY + "spy.fault = 'open';").open(RUN).says("Not saved").press(".")
    page.value("spy.fault = undefined")
    assert journal(page.until("saving", lambda: not is_warning(page))) == waits(1)

    page.open(RUN).says("Not saved").press(".", ".").value("spy.fault = undefined")
    assert journal(page.says("could not be read")) == waits(1)
    assert journal_in(page.download("#rescue")) == waits(2)
    page.close()


def without_web_locks_an_older_tab_never_wipes_a_newer_tabs_turns() -> None:
    older = Page(script=PLAIN_HTTP).open(RUN).press(".").reload().press("Enter")
    newer = Page(beside=older, script=PLAIN_HTTP).open(TITLE).press("Enter", ".", ".")
    assert journal(older.reload()) == waits(3)

    # The tab that was loaded again is now the newer.
    older.press("Enter", ".")
    newer.press("k").says("open in another tab").says("Not saved")
    assert journal(newer) == waits(4)

    Page(beside=older, script=PLAIN_HTTP).open("")
    older.value("dispatchEvent(new Event('focus'))")
    assert not is_warning(older.says("open in another tab"))
    older.close()


def what_the_first_release_stored_opens() -> None:
    lines, offset, pieces = waits(2).splitlines(keepends=True), 0, []
    for changed, text in enumerate(["".join(lines[:3]), lines[3]], 1):
        pieces.append({"name": "amulet/saves/run.replay", "offset": offset, "bytes": text, "changed": changed})
        offset += len(text.encode())
    page = Page()
    page.call("Page.navigate", url=SITE + "licences.txt")
    page.until("the site", lambda: page.value("location.href").startswith(SITE))
    page.value("""new Promise((resolve) => {
      const request = indexedDB.open("wallop", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("pieces", { keyPath: ["name", "offset"] });
        for (const piece of %s) store.put({ ...piece, bytes: new TextEncoder().encode(piece.bytes) });
      };
      request.onsuccess = () => resolve(request.result.close());
    })""" % json.dumps(pieces))
    assert journal(page.open(TITLE).press("Enter", ".")) == waits(3)
    page.close()


def a_run_goes_from_the_page_to_the_program_and_back() -> None:
    home, back = tempfile.mkdtemp(dir=SCRATCH.name), f"{SCRATCH.name}/back.zip"
    page = Page().open(RUN).press(".", ".").open("").press("f").says("Your files")
    command(home, "import", page.download("#export"))
    command(home, "amulet", "--continue", "--keys", ". F2")
    command(home, "export", back)
    assert journal_in(back) == waits(3)

    page.upload(back).says("updated").press("Escape", "1", "Enter", ".")
    assert journal(page) == waits(4) and "view = glyphs" in page.file("settings.txt")
    # The imported setting was in force at once, so this is the way back.
    assert "view = tiles" in page.press("F2").file("settings.txt")
    page.close()


def an_archive_that_is_refused_changes_nothing_and_a_folder_zipped_by_hand_is_taken() -> None:
    paths = {name: f"{SCRATCH.name}/{name}.zip" for name in ["outside", "huge", "text", "by-hand"]}
    for name, second in [("outside", "wallop/../../b.txt"), ("by-hand", "wallop/slip/sets/b.txt")]:
        with zipfile.ZipFile(paths[name], "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("wallop/slip/sets/a.txt", "@.X\n")
            archive.writestr(second, "X.@\n")
    for name, size in [("huge", 5 << 30), ("text", 100)]:
        with open(paths[name], "w") as file:
            file.truncate(size)

    page = Page().open("").press("f").click("#export").says("no files to export")
    for name, cause in [("outside", "out of your folder"), ("huge", "over 512 MiB"), ("text", "not a zip")]:
        assert page.upload(paths[name]).says(cause).file("") == ""
    assert page.upload(paths["by-hand"]).says("2 files added").file("slip/sets/") == "@.X\nX.@\n"
    page.close()


TESTS = [
    refused_writes_are_never_called_saved_and_are_tried_again_unasked,
    a_database_that_is_closed_or_cleared_is_opened_again_and_persistence_is_asked_for,
    a_real_quota_is_named_and_outlasted,
    a_full_disk_is_read_and_is_written_when_it_has_room,
    files_that_could_not_be_read_are_not_written_over,
    without_web_locks_an_older_tab_never_wipes_a_newer_tabs_turns,
    what_the_first_release_stored_opens,
    a_run_goes_from_the_page_to_the_program_and_back,
    an_archive_that_is_refused_changes_nothing_and_a_folder_zipped_by_hand_is_taken,
]
