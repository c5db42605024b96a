"""From a tap to its picture at 400 ms of delay, on this processor and on a slowed one."""

from itertools import product
from statistics import median

from playwright.sync_api import sync_playwright

from lessons.play.guided_hands import SCRIPTS
from tests.browser.line import Line, key
from tests.browser.table import begin_guided, ready_for
from tests.support.chromium import PHONE, chromium_path, settled

from .common import fresh_server, verdict

DELAY, SLOWER, MOST = 400, (1, 4), 100
# From the lifting of the finger to the end of the first frame with the pending mark, and with
# the answer. A message posted from a frame's callback arrives when that frame has been painted.
STOPWATCH = """
const painted = (done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = done;
  port2.postMessage(0);
});
addEventListener("touchend", ({ timeStamp }) => {
  const times = window.times = {};
  const watch = new MutationObserver(() => {
    const stage = document.querySelector(".pending") ? "shown" : "judged";
    if (stage in times || (stage === "judged" && !("shown" in times))) return;
    times[stage] = null;
    painted(() => { times[stage] = performance.now() - timeStamp; });
    if (stage === "judged") watch.disconnect();
  });
  watch.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}, true);
"""
TILES = [key(f"{rank}{suit}") for suit in "mp" for rank in range(1, 8)]
ENTRY = ["#winners-1", "#discarder-2", "#han-2", "#fu-40", "#record"] * 3


def timed(page, control):
    control.scroll_into_view_if_needed()  # a reader sees a control before tapping it
    page.wait_for_timeout(450)  # or it would be the second half of a double tap
    control.tap()
    while not page.evaluate("window.times.judged"):
        page.wait_for_timeout(50)
    settled(page)
    return page.evaluate("[times.shown, times.judged]")


def run() -> None:
    moves = [step.move for step in SCRIPTS["riichi"].steps]
    rows = {
        "tile, fan counter": ("/en/simulators/fan-counter/?hand=", TILES),
        "tile, in the yaku chapter": ("/en/rules/riichi/yaku/?hand=", TILES),
        "choice, scorekeeper": ("/en/simulators/scorekeeper/", ENTRY),
        "answer, drill": ("/en/drills/best-discard/?n=1", ["#answer-0", "#next"] * 7),
        "move, table": ("", moves),
    }
    with fresh_server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for slower, (name, (path, taps)) in product(SLOWER, rows.items()):
            page = browser.new_page(viewport=PHONE, has_touch=True, base_url=server.url)
            page.add_init_script(STOPWATCH)
            page.goto(path) if path else begin_guided(page, "riichi")
            line = Line(page)
            line.set(DELAY)
            line.session.send("Emulation.setCPUThrottlingRate", {"rate": slower})
            controls = (page.locator(tap).last if path else ready_for(page, tap) for tap in taps)
            shown, judged = zip(*(timed(page, control) for control in controls), strict=True)
            page.close()
            print(
                f"{name:26} CPU / {slower}, {len(taps)} taps: shown after {median(shown):3.0f} ms "
                f"(slowest {max(shown):3.0f}), judged after {median(judged):3.0f} ms, "
                f"{median(judged) / median(shown):4.1f} times as long; "
                f"at most {MOST}: {verdict(max(shown) <= MOST)}"
            )
