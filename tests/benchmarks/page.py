"""Weigh each game's first page with its search data, and time each keystroke on a processor slowed four times.

    python tests/benchmarks/page.py [--pack DIR] [--busy]

Needs Chromium on PATH. A keystroke is timed from the input event until its results are laid out. A busy machine
stretches that time, so the last column gives four times the processor time of a keystroke at full speed, painting
included. The target is judged on that column with --busy.
"""

import argparse
import gzip
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import sync_playwright

from rulings.library.opening import open_rulebooks
from rulings.site.building import build_site

MOST_KILOBYTES, MOST_MILLISECONDS, SLOWDOWN = 250, 50, 4
QUESTIONS = {
    "fr": ["combien de cartes en main à la fin du tour ?", "qui a la priorite apres une resolution"],
    "en": ["how many cards can I keep in hand?", "who has priorty after a card resolves"],
}
PAUSE_MS = 120
TYPE = """(typed) => {
    const input = document.querySelector("input[type=search]");
    input.value = typed;
    const start = performance.now();
    input.dispatchEvent(new Event("input"));
    document.body.getBoundingClientRect();
    return performance.now() - start;
}"""


def measure(browser, first_page, questions, slowdown):
    """Kilobytes gzipped, and for each keystroke its milliseconds on the clock and on the processor."""
    page, loaded = browser.new_page(viewport={"width": 360, "height": 740}), set()
    page.on("request", lambda request: loaded.add(url2pathname(urlsplit(request.url).path)))
    page.goto(first_page.as_uri())
    page.wait_for_timeout(1000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def worked():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    clock, processor = [], []
    for typed in (question[:length] for question in questions for length in range(1, len(question) + 1)):
        before = worked()
        clock.append(page.evaluate(TYPE, typed))
        page.wait_for_timeout(PAUSE_MS)
        processor.append(worked() - before)
    page.wait_for_selector("[data-id]")
    page.close()
    return sum(len(gzip.compress(Path(file).read_bytes())) for file in loaded) / 1000, clock, processor


def nearly_slowest(times):
    return statistics.quantiles(times, n=20)[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pack", action="append", default=[])
    parser.add_argument("--busy", action="store_true")
    options = parser.parse_args()
    books, missed = open_rulebooks(packs=options.pack), False
    program = shutil.which("chromium") or shutil.which("google-chrome") or sys.exit("No Chromium is on PATH.")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory() as out, sync_playwright() as playwright:
        build_site(books, out)
        browser = playwright.chromium.launch(executable_path=program, chromium_sandbox=not as_root)
        print(f"At most {MOST_KILOBYTES} KB, and {MOST_MILLISECONDS} ms for 95% of keystrokes.\n")
        print(f"| Page | KB | Median ms | 95% | Slowest | 95%, processor time × {SLOWDOWN} |")
        print("| --- " * 6 + "|")
        for first_page in sorted(Path(out).glob("*/*/index.html")):
            lang, game = first_page.parts[-3:-1]
            questions = QUESTIONS.get(lang, QUESTIONS["en"])
            kilobytes, clock, _ = measure(browser, first_page, questions, SLOWDOWN)
            worked = SLOWDOWN * nearly_slowest(measure(browser, first_page, questions, 1)[2])
            figures = kilobytes, statistics.median(clock), nearly_slowest(clock), max(clock), worked
            print(f"| {lang}/{game} |", *(f"{figure:.0f} |" for figure in figures))
            judged = worked if options.busy else nearly_slowest(clock)
            missed |= kilobytes > MOST_KILOBYTES or judged > MOST_MILLISECONDS
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
