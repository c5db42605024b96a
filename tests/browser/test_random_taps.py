"""The same random taps and typing, once without JavaScript and once over a bad connection."""

from random import Random

import pytest
from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from tests.support.chromium import follow, settled

from .line import Line, lose_next_answer

OFFERED = """selector => [...document.querySelectorAll(selector)]
    .filter(one => !one.disabled && one.checkVisibility())
    .map(({id, name, value, type, checked}) => ({id, name, value, type, checked}))"""
TYPED = {
    "hand": [
        "234567m23488p45s",
        "23m456p789s11s+1m+666z",
        "12x",
        "19m EE",
        "[1111m]2233m Tsumo 2m",
    ],
    "honba": ["2", "٣", "", "x"],
    "name1": ["Mei", "<b>&", ""],
    "change2": ["-1000", "2.000"],
    "note": ["late. again-", ""],
}
# Where a thumb goes, and how often.
EDITOR = {
    ".palette button": 12,
    "[name=mode]": 5,
    ".held button, .area button": 3,
    "#undo": 3,
    "#clear, .example, .reading": 1,
    "[name=self_draw], #flags-riichi": 3,
    "#hand, #honba": 3,
}
KEEPER = {
    "#entry .needed:not(:has(:checked)) input": 30,
    "[name=winners], [name=discarder]": 2,
    "[name=han], [name=fu], [name=fan]": 5,
    "[name=riichi], [name=tenpai], [name=dead], [name=on_declaration]": 5,
    "[name=kind]": 3,
    "#record": 7,
    "#take-back, #revert, #cancel, .history button": 3,
    "#name1, #change2, #note": 3,
}
STARTS = {
    "riichi-score/?hand=123m": EDITOR,
    "fan-counter/?hand=": EDITOR,
    "scorekeeper/?h=ron.w-2.d-0.h2-3&tobi=0": KEEPER,
    "scorekeeper/?game=hong-kong&h=draw": KEEPER,
}


def open_folds(page):
    page.evaluate("for (const fold of document.querySelectorAll('main details')) fold.open = true")


def selector_of(control):
    if control["type"] == "submit":
        return f'#simulator button[value="{control["value"]}"]:not(.leaving):not([disabled])'
    return f"#{control['id']}"


def play_without_script(page, chance, weights, length):
    """Chooses each step among the controls that the page offers by then."""
    steps = []
    while len(steps) < length:
        open_folds(page)
        [selector] = chance.choices(list(weights), list(weights.values()))
        offered = page.evaluate(OFFERED, selector)
        if not offered or (selector == "#record" and steps and steps[-1][0]["id"] == "record"):
            continue
        control = chance.choice(offered)
        text = chance.choice(TYPED[control["name"]]) if control["type"] == "text" else None
        if text == control["value"]:
            continue
        steps.append((control, text))
        target = page.locator(selector_of(control)).first
        if control["type"] == "submit":
            follow(page, target)
            control["is_refused"] = page.locator("#record-error").count() > 0
            continue
        target.click() if text is None else target.fill(text)
        if text is not None or chance.random() < 0.3:
            follow(page, page.locator("#update"))
    follow(page, page.locator("#update"))
    return steps


def play_with_script(page, chance, steps):
    """Waits for the server only when the next control is not on the page yet."""
    line = Line(page)

    def catch_up():
        page.evaluate("document.activeElement.blur()")
        line.set(chance.randint(0, 300))
        settled(page)
        open_folds(page)

    for (control, text), (following, _text) in zip(steps, [*steps[1:], steps[-1]], strict=True):
        trouble = chance.random()
        line.set(chance.randint(0, 2000), offline=trouble < 0.15)
        if trouble > 0.92:
            lose_next_answer(page)
        page.wait_for_timeout(chance.choice((0, 0, 100, 500)))
        open_folds(page)
        target = page.locator(selector_of(control)).first
        is_box = control["type"] == "checkbox"
        # A page that has not caught up cannot show what an example or Undo did to a tick.
        if not target.is_visible() or (is_box and target.is_checked() != control["checked"]):
            catch_up()
        try:
            target.tap(timeout=3000) if text is None else target.fill(text, timeout=3000)
        except Timeout:  # an earlier tap's answer took it away, and a later one's brings it back
            catch_up()
            target.tap() if text is None else target.fill(text)
        if text is not None and following["id"] == control["id"]:
            page.keyboard.press("Enter")  # otherwise the next tap finishes the typing
        # These steps mend a refused hand. On an emptied form they would begin the next one.
        if control.get("is_refused") and page.evaluate("Taps.waiting.at(-1)?.empties"):
            catch_up()
    catch_up()


def state_of(page):
    controls = "#simulator :is(input:checked, input:not([type]), select, [name=revert])"
    return {
        "link": page.locator("#share").get_attribute("href"),
        "result": " ".join(page.locator("#result").text_content().split()),
        "steps to undo": page.locator("[name=undo]").count(),
        "form": page.locator(controls).evaluate_all("all => all.map(one => [one.name, one.value])"),
    }


SHORT = [(start, 1, 16) for start in list(STARTS)[::2]]
LONG = [(start, n, 40) for start in STARTS for n in (2, 3)]


@pytest.mark.slow
@pytest.mark.parametrize(("start", "seed", "length"), SHORT + LONG)
def test_a_bad_connection_ends_where_no_javascript_does(visit, start, seed, length):
    address, chance = f"/en/simulators/{start}", Random(f"{start}{seed}")
    plain = visit(address, script=False)
    opening = state_of(plain)
    steps = play_without_script(plain, chance, STARTS[start], length)
    live = visit(address, has_touch=True)
    play_with_script(live, chance, steps)
    assert state_of(live) == state_of(plain) != opening, steps
    expect(live.locator(".pending")).to_have_count(0)
    assert live.url.endswith(state_of(plain)["link"])
