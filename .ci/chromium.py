"""Headless Chromium, and a server of the folder that is named on the command line."""

import base64
import glob
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

from serving import serve

NAMED = {"Enter": 13, "Escape": 27, "Tab": 9}

# Counts what the page asks for, and stands in for a gamepad and the clipboard.
SPY = """
const spy = (window.spy = { frames: 0, last: 0, busy: 0, drawn: 0, sounds: [], contexts: [], errors: [], pads: [], copied: "" });
const after = (owner, name, note) => {
  const real = owner[name];
  owner[name] = function (...given) { note(this, ...given); return real.apply(this, given); };
};
const request = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (draw) => {
  spy.frames += 1;
  spy.last = performance.now();
  // An idle frame is asked for well after the last was drawn.
  if (spy.last - spy.drawn < 80) spy.busy = spy.last;
  return request((time) => { spy.drawn = Infinity; draw(time); spy.drawn = performance.now(); });
};
after(AudioBufferSourceNode.prototype, "start", ({ context, buffer }) => {
  spy.sounds.push({ context, peak: buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample), 0) });
});
after(HTMLCanvasElement.prototype, "getContext", (canvas, kind) => canvas.isConnected && spy.contexts.push(kind));
addEventListener("error", (event) => spy.errors.push(event.message));
navigator.getGamepads = () => spy.pads;
navigator.clipboard.writeText = async (text) => (spy.copied = text);
"""

FILES = """new Promise((resolve) => {
  indexedDB.open("wallop").onsuccess = ({ target: { result } }) => {
    result.transaction("pieces").objectStore("pieces").getAll().onsuccess = ({ target }) => {
      const files = {};
      for (const { name, bytes } of target.result) if (name) files[name] = (files[name] ?? "") + new TextDecoder().decode(bytes);
      result.close();
      resolve(files);
    };
  };
})"""


class Chromium:
    """Spoken to in its own debugging protocol, through a pair of pipes."""

    def __init__(self, density: int) -> None:
        flags = "headless remote-debugging-pipe no-first-run disable-quic disable-sync disable-component-update"
        flags += " disable-background-networking enable-unsafe-swiftshader" + " no-sandbox" * (os.geteuid() == 0)
        command = [shutil.which("chromium") or "chrome", f"--user-data-dir={SCRATCH.name}/profile-{density}"]
        command += [f"--{flag}" for flag in flags.split()] + [f"--force-device-scale-factor={density}", "about:blank"]
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.count, self.unread = 0, b""

    def call(self, method: str, session: str = "", **params: Any) -> Any:
        assert self.process.stdin and self.process.stdout
        self.count += 1
        message = {"id": self.count, "method": method, "params": params} | ({"sessionId": session} if session else {})
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                more = self.process.stdout.read(1 << 20)
                assert more, "Chromium has ended"
                self.unread += more
            first, self.unread = self.unread.split(b"\0", 1)
            if (answer := json.loads(first)).get("id") == self.count:
                assert "error" not in answer, answer
                return answer["result"]


class Page:
    """A tab. It has files of its own, unless it is `beside` another. `script` runs before each page's own."""

    def __init__(self, beside: "Page | None" = None, is_a_phone: bool = False, script: str = "", site: str = "") -> None:
        self.site = site or SITE
        self.browser, (width, height) = (PHONE, (844, 390)) if is_a_phone else (DESKTOP, (1280, 720))
        self.context: str = beside.context if beside else self.browser.call("Target.createBrowserContext")["browserContextId"]
        target = self.browser.call("Target.createTarget", url="about:blank", browserContextId=self.context)["targetId"]
        self.session = self.browser.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self.call("Page.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=SPY + script)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=0, mobile=False)

    def call(self, method: str, **params: Any) -> Any:
        return self.browser.call(method, self.session, **params)

    def value(self, code: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=code, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def until(self, what: str, holds: Callable[[], object]) -> "Page":
        end = time.monotonic() + 60
        while not holds():
            assert time.monotonic() < end, f"gave up on {what}: {self.value('[document.body.innerText, spy.errors]')}"
            time.sleep(0.1)
        return self

    def rests(self) -> "Page":
        """Idling counts as rest."""
        time.sleep(0.7)
        self.until("rest", lambda: self.value("window.spy?.drawn > 0 && performance.now() - spy.busy > 600"))
        assert self.value("spy.errors") == [], self.value("spy.errors")
        return self

    def open(self, query: str) -> "Page":
        self.value("window.spy = undefined")
        self.call("Page.navigate", url=self.site + query)
        return self.rests()

    def reload(self) -> "Page":
        return self.open(self.value("location.search"))

    def press(self, *keys: str) -> "Page":
        for key in keys:
            code = f"Key{key.upper()}" if len(key) == 1 and key.isalpha() else key
            for kind in ["rawKeyDown", "keyUp"]:
                self.call("Input.dispatchKeyEvent", type=kind, key=key, code=code, windowsVirtualKeyCode=NAMED.get(key, 0))
            self.rests()
        return self

    def touch(self, *points: tuple[float, float]) -> "Page":
        for index, (x, y) in enumerate(points):
            self.call("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart", touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        return self.rests()

    def emulate_a_phone(self, width: int, height: int) -> "Page":
        """As the developer tools do, in which the canvas has fewer pixels than the page says."""
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=3, mobile=True)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        return self

    def accessible(self, role: str, name: str) -> Any:
        """The first node of the accessibility tree with that role, whose name begins so."""
        nodes = (node for node in self.call("Accessibility.getFullAXTree")["nodes"] if not node["ignored"])
        return next((it for it in nodes if it["role"]["value"] == role and it["name"]["value"].startswith(name)), None)

    def has(self, role: str, name: str) -> "Page":
        return self.until(f"the {role} `{name}`", lambda: self.accessible(role, name))

    def box(self, role: str, name: str) -> tuple[float, float, float, float]:
        node = self.has(role, name).accessible(role, name)["backendDOMNodeId"]
        left, top, _, _, right, bottom, _, _ = self.call("DOM.getBoxModel", backendNodeId=node)["model"]["border"]
        return left, top, right - left, bottom - top

    def tap(self, name: str, role: str = "button") -> "Page":
        x, y, width, height = self.box(role, name)
        assert min(width, height) >= 44, (name, width, height)
        return self.touch((x + width / 2, y + height / 2))

    def activate(self, name: str, role: str = "button") -> "Page":
        """As a screen reader presses a button: with no pointer."""
        node = self.has(role, name).accessible(role, name)["backendDOMNodeId"]
        button = self.call("DOM.resolveNode", backendNodeId=node)["object"]["objectId"]
        self.call("Runtime.callFunctionOn", objectId=button, functionDeclaration="function () { this.click(); }")
        return self.rests()

    def picture(self) -> bytes:
        """The one that it sleeps on."""
        self.until("sleep", lambda: self.value("performance.now() - spy.last > 600"))
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def says(self, words: str) -> "Page":
        return self.until(f"`{words}`", lambda: words in self.value("document.body?.innerText ?? ''"))

    def click(self, selector: str) -> "Page":
        x, y, width, height = self.value(f"Object.values(document.querySelector('{selector}').getBoundingClientRect().toJSON())")[:4]
        assert width > 0, f"{selector} is not on show"
        for kind in ["mousePressed", "mouseReleased"]:
            self.call("Input.dispatchMouseEvent", type=kind, x=x + width / 2, y=y + height / 2, button="left", clickCount=1)
        return self.rests()

    def download(self, selector: str) -> str:
        """The path of what a click on that gives."""
        return self.download_after(lambda: self.click(selector), "*.zip")

    def download_after(self, action: Callable[[], object], name: str) -> str:
        folder = tempfile.mkdtemp(dir=SCRATCH.name)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow", browserContextId=self.context, downloadPath=folder)
        action()
        self.until("the download", lambda: glob.glob(f"{folder}/{name}"))
        return glob.glob(f"{folder}/{name}")[0]

    def upload(self, path: str) -> "Page":
        picker = self.call("Runtime.evaluate", expression="document.querySelector('input')")["result"]["objectId"]
        self.call("DOM.setFileInputFiles", objectId=picker, files=[path])
        return self

    def file(self, start: str, end: str = "") -> str:
        files: dict[str, str] = self.value(FILES)
        return "".join(text for name, text in files.items() if name.startswith(start) and name.endswith(end))

    def close(self) -> None:
        self.browser.call("Target.disposeBrowserContext", browserContextId=self.context)


def command(home: str, *arguments: str) -> str:
    return subprocess.check_output([PROGRAM, *arguments], env={"WALLOP_HOME": home}, text=True)


def natively(arguments: str, keys: str, pattern: str) -> str:
    """The file that the native program writes for the same input."""
    home = tempfile.mkdtemp(dir=SCRATCH.name)
    command(home, *arguments.split(), "--keys", keys)
    return open(glob.glob(f"{home}/{pattern}")[0]).read()


FOLDER, PROGRAM, SCRATCH = sys.argv[1], os.path.abspath(sys.argv[2]), tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
SITE: str = serve(FOLDER)[1]
DESKTOP: Chromium = Chromium(1)
PHONE: Chromium = Chromium(2)


def run(*tests: Callable[[], None]) -> None:
    """Runs those with the command line's third word in their names."""
    try:
        for test in tests:
            if "".join(sys.argv[3:]) in test.__name__:
                test()
                print(f"browser test: {test.__name__.replace('_', ' ')}: ok", flush=True)
    finally:
        for browser in [DESKTOP, PHONE]:
            browser.process.terminate()
            browser.process.wait()
