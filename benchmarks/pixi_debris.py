"""CPU for 50 shatters in one tick in PixiJS and Matter, over that for as many plain bodies.

python -m benchmarks.pixi_debris
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.pixi_figures import cpu_clock, install
from tests.javascript.games import WEBGL, Games, serving
from tests.support.programs import program

COUNT, CROWDS, ROUNDS = 50, 4, 21
WAYS = {
    "bodies": "plain bodies, in the debris's shapes",
    "repeated": "plain bodies, all of one pose",
    "sprites": "plain bodies, each with a sprite",
    "limbs": "shatters",
    "ragdolls": "ragdolls",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(folder) as address:
        install(Path(folder))
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=program("chromium"), args=WEBGL)
            source = Path(__file__).with_suffix(".js").read_text()
            game = Games(browser, Path(folder), address).open("debris", source)
            cpu_seconds, make = cpu_clock(game.page), "async (it) => (await sceneMaker)(...it)"
            rounds: dict[str, list[float]] = {way: [] for way in WAYS}
            for way in [*WAYS] * ROUNDS:
                scene = game.page.evaluate_handle(make, [way, COUNT, CROWDS])
                start = cpu_seconds()
                scene.evaluate("(run) => run()")
                rounds[way].append(1000 * (cpu_seconds() - start) / CROWDS)
                scene.dispose()
            plain = statistics.median(rounds["bodies"])
            for way, title in WAYS.items():
                median = statistics.median(rounds[way])
                print(f"{title:38} {median:6.1f} ms {median / plain:5.2f}")
            assert game.errors == []


if __name__ == "__main__":
    main()
