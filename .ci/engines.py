"""Plays each engine's first program and its game for real, and looks at the screen in the middle of a turn.

A first program must show a lunge, a flash, a number, particles and a shake. A game must write its turns, take the feel that the
lab writes from them, sound, and sleep. `.ci/engines` runs this, given the wallop program, the folder of the builds, and any names to run alone.
"""

import contextlib
import fcntl
import os
import pty
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import threading
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pyte
from PIL import Image, ImageChops, ImageGrab
from waiting import happens, woken

PROGRAM, BUILT = sys.argv[1:3]
ENGINES = os.path.join(os.path.dirname(__file__), "../engines")
# A software renderer may draw only a few frames of a turn, so it is played until all has been seen.
PATIENCE_SECONDS = 120
Color = tuple[int, int, int]
HERO, ORC, FLOOR, NUMBER, MAGENTA = (0, 0, 255), (0, 255, 0), (0, 128, 128), (255, 243, 196), (255, 0, 255)


class Game(NamedTuple):
    pid: int
    press: Callable[[str], object]
    picture: Callable[[], Image.Image]


def where(picture: Image.Image, least: Color, most: Color) -> tuple[int, int, int, int] | None:
    """The box around the pixels that are between two colours."""
    red, green, blue = (
        band.point([255 * (low <= value <= high) for value in range(256)]) for band, low, high in zip(picture.split(), least, most)
    )
    box: tuple[int, int, int, int] | None = ImageChops.darker(red, ImageChops.darker(green, blue)).getbbox()
    return box


def find(picture: Image.Image, color: Color, slack: int = 3) -> tuple[int, int, int, int] | None:
    red, green, blue = color
    return where(picture, (red - slack, green - slack, blue - slack), (red + slack, green + slack, blue + slack))


def until(what: str, condition: Callable[[], object]) -> None:
    if not happens(condition, PATIENCE_SECONDS):
        sys.exit(f"engines test: gave up waiting for {what}")


@contextlib.contextmanager
def running(command: list[str], folder: str, terminal: int | None = None) -> Iterator[subprocess.Popen[bytes]]:
    """It sees no sound server, and plays into the pipe that `listen` makes, if there is one."""
    kept = {name: os.environ[name] for name in ["PATH", "DISPLAY", "XAUTHORITY"]}
    own = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "BEVY_ASSET_ROOT": folder, "ALSA_CONFIG_PATH": f"{folder}/alsa.conf", "TERM": "xterm"}
    with tempfile.TemporaryFile("w+") as log:
        game = subprocess.Popen(command, cwd=folder, env=kept | own, stdin=terminal, stdout=terminal, stderr=log, start_new_session=True)
        try:
            yield game
            assert game.poll() is None, "it has ended"
        except BaseException:
            log.seek(0)
            print(log.read()[-3000:], file=sys.stderr)
            raise
        finally:
            game.kill()
            game.wait()


@contextlib.contextmanager
def in_a_window(command: list[str], folder: str) -> Iterator[Game]:
    with running(command, folder) as game:
        focus = ["xdotool", "search", "--sync", "--onlyvisible", "--name", ".", "windowfocus", "--sync", "mousemove", "1279", "719"]
        subprocess.run(focus, check=True, timeout=PATIENCE_SECONDS)
        yield Game(game.pid, lambda key: subprocess.run(["xdotool", "key", key], check=True), lambda: ImageGrab.grab(xdisplay=os.environ["DISPLAY"]))


@contextlib.contextmanager
def in_a_terminal(command: list[str], folder: str) -> Iterator[Game]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    os.set_blocking(ours, False)
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)

    def picture() -> Image.Image:
        """A pixel for each character: its own colour, or behind a space that of the background."""
        with contextlib.suppress(BlockingIOError):
            stream.feed(os.read(ours, 1 << 16))
        cells = [screen.buffer[y][x] for y in range(24) for x in range(80)]
        inks = [cell.bg if cell.data == " " else cell.fg for cell in cells]
        return Image.frombytes("RGB", (80, 24), bytes.fromhex("".join("000000" if ink == "default" else ink for ink in inks)))

    with running(command, folder, theirs) as game:
        yield Game(game.pid, lambda key: os.write(ours, {"space": b" ", "Return": b"\r"}[key]), picture)


def listen(folder: str) -> threading.Event:
    """Makes ALSA's default device a pipe, which is read at about the pace of a real one. The event is set by any sound."""
    pipe, heard = f"{folder}/speakers", threading.Event()
    os.mkfifo(pipe)
    with open(f"{folder}/alsa.conf", "w") as conf:
        conf.write(f'pcm.default {{ type file; file "{pipe}"; format raw; slave.pcm {{ type null }} }}\n')
    end = os.open(pipe, os.O_RDWR)

    def read() -> None:
        while True:
            if any(os.read(end, 8192)):
                heard.set()
            time.sleep(0.02)

    threading.Thread(target=read, daemon=True).start()
    return heard


def first_program(game: Game) -> None:
    until("the fighters", lambda: all(find(picture, it) for picture in [game.picture()] for it in [HERO, ORC, FLOOR]))
    time.sleep(0.5)
    rest = game.picture()
    hero, orc, floor = find(rest, HERO), find(rest, ORC), find(rest, FLOOR)
    assert hero and orc and floor
    width = orc[2] - orc[0]

    def has_lunged(picture: Image.Image) -> bool:
        now, shaken = find(picture, HERO), find(picture, FLOOR)
        return bool(now and shaken and hero and floor and (now[0] - hero[0]) - (shaken[0] - floor[0]) >= width / 8)

    def is_shaken(picture: Image.Image) -> bool:
        now = find(picture, FLOOR)
        return bool(now and floor and now[0] != floor[0] and now[2] - now[0] == floor[2] - floor[0])

    above = (orc[0] - width, 0, orc[2] + width, orc[1])
    unseen: dict[str, Callable[[Image.Image], object]] = {
        "a lunge": has_lunged,
        "a flash": lambda it: not find(it, ORC) and where(it, (120, 40, 15), (245, 200, 50)),
        "a number": lambda it: find(it.crop(above), NUMBER, 12),
        "particles": lambda it: where(it, (150, 0, 150), (255, 130, 255)),
        "a shake": is_shaken,
    }
    assert not any(shows(rest) for shows in unseen.values())
    deadline = time.monotonic() + PATIENCE_SECONDS
    while unseen and time.monotonic() < deadline:
        game.press("space")
        pictures, start = [], time.monotonic()
        while time.monotonic() < start + 1.2:
            pictures.append(game.picture().crop((0, 0, floor[2] + 2 * width, rest.height)))
            time.sleep(0.01)
        changes = [it for it, before in zip(pictures[1:], pictures) if it.tobytes() != before.tobytes()]
        unseen = {name: shows for name, shows in unseen.items() if not any(map(shows, changes))}
    if unseen:
        sys.exit(f"engines test: never saw {', '.join(unseen)}")
    until("all to be as it was", lambda: not ImageChops.difference(game.picture(), rest).getbbox())


def tuned_game(game: Game, folder: str, key: str, recipe: str, heard: threading.Event | None) -> None:
    def sleeps() -> bool:
        game.picture()
        return not any(name.endswith(f" {game.pid}") for name in woken(game.pid, 1))

    def is_magenta() -> bool:
        return bool(find(game.picture(), MAGENTA, 40))

    def play_until(what: str, condition: Callable[[], object]) -> None:
        until(what, lambda: (game.press(key), happens(condition, 4))[1])

    until("the game", lambda: len(game.picture().getcolors(1 << 20)) > 10)
    until("sleep", sleeps)
    assert not is_magenta() and not (heard and heard.is_set())
    play_until("the file of turns", lambda: (game.picture(), os.path.exists(f"{folder}/turns.json"))[1])
    if heard:
        play_until("a sound", heard.is_set)

    # The recipe's first effect is its flash, whose length and colour come first.
    keys = f"press:{recipe} Tab 3 0 0 0 Enter Down # f f 0 0 f f Enter w"
    lab = [PROGRAM, "lab", "turns.json", "--keys", keys, "--size", "1280x1800"]
    assert "Written to feel.toml" in subprocess.check_output(lab, cwd=folder, env={"HOME": folder}, text=True)
    play_until("the lab's flash", is_magenta)
    until("the flash to end", lambda: not is_magenta())
    until("sleep", sleeps)


GAMES = [
    ("wallop-ratatui", "match3", in_a_terminal, "Return", "pop"),
    ("wallop-macroquad", "cards", in_a_window, "1", "hit"),
    ("bevy_wallop", "skirmish", in_a_window, "space", "hit"),
]

for crate, name, start, key, recipe in GAMES:
    if sys.argv[3:] and name not in sys.argv[3:]:
        continue
    with tempfile.TemporaryDirectory() as folder:
        listen(folder)
        with start([f"{BUILT}/first-{crate}"], folder) as game:
            first_program(game)
    print(f"engines test: {crate}: its first program shows a lunge, a flash, a number, particles and a shake", flush=True)

    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(f"{ENGINES}/{crate}/examples", f"{folder}/examples")
        heard = listen(folder) if start is in_a_window else None
        with start([f"{BUILT}/examples/{name}", "--tune"], folder) as game:
            tuned_game(game, folder, key, recipe, heard)
    print(f"engines test: {crate}: {name} is tuned from the lab as it runs, and sleeps", flush=True)
