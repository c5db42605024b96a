"""Every page that follows house rules, under pairwise combinations of the options."""

from itertools import combinations, product

import pytest

from lessons.learn.drills import DRILLS, LEVELS
from simulators.display.games import game_for
from simulators.engine.games import GAMES
from simulators.engine.options import choices_of
from simulators.inputs.house_rules import COOKIE, encode
from simulators.pages.catalogue import SIMULATORS
from simulators.pages.runner import run
from tests.lessons.play.reading import is_over, moment_in, moves_in, suggested_in
from tests.support.house_rules import pairwise_house_rules
from tests.support.pages import LANGUAGES, text_of

pytestmark = pytest.mark.django_db
NUMBERS = range(len(pairwise_house_rules()))
EVERY = pytest.mark.parametrize(
    "number", [*NUMBERS[:6], *(pytest.param(n, marks=pytest.mark.slow) for n in NUMBERS[6:])]
)


@pytest.fixture
def house(client, number):
    client.cookies[COOKIE] = encode(pairwise_house_rules()[number])
    return pairwise_house_rules()[number]


@pytest.fixture
def code(number):
    return LANGUAGES[number % len(LANGUAGES)]


@pytest.mark.parametrize("game", GAMES)
def test_the_combinations_hold_every_pair(game):
    every = [house.of(game) for house in pairwise_house_rules()]
    for (one, ones), (other, others) in combinations(choices_of(type(every[0])).items(), 2):
        met = {(getattr(rules, one), getattr(rules, other)) for rules in every}
        assert met == set(product(ones, others)), (one, other)


@EVERY
def test_simulators_and_their_examples_keep_the_rules(client, house, code):
    for slug, simulator in SIMULATORS.items():
        for game in simulator.chapters:
            rules = house.of(game)
            examples = [f"example:{number}" for number, _one in simulator.examples_under(rules)]
            for command in ("", *examples):
                query = f"game={game}&do={command}"
                found = run(simulator, query, house)
                assert rules in (found["rules"], *found.get("more_rules", ())), (slug, query)
                assert not found["fields"].problems, (slug, query)
                assert not found.get("unbalanced")
                assert client.get(found["link"].replace("/en/", f"/{code}/")).status_code == 200


@EVERY
def test_sheets_drills_and_forms(client, house, code):
    for path in ("house-rules/", "play/", "play/friends/", *(f"rules/{g}/sheet/" for g in GAMES)):
        assert client.get(f"/{code}/{path}").status_code == 200, path
    sheet = text_of(client.get("/en/rules/hong-kong/sheet/")).lower()
    assert (
        any(word in sheet for word in ("flower", "season", "bonus"))
        == house.of("hong-kong").flowers
    )
    for drill in DRILLS.values():
        for game, level in product(drill.games, LEVELS):
            address = f"/{code}/drills/{drill.slug}/?game={game}&level={level}&n=1"
            assert b'class="note outcome warn"' in client.post(address, {"solution": 1}).content


@EVERY
def test_saving_them_works_unless_they_contradict_each_other(client, house):
    fields = dict(pair.split("=") for pair in encode(house).split("&"))
    response = client.post("/en/house-rules/", fields)
    refused = (
        house.of("riichi").oka < 0 or house.of("hong-kong").minimum > house.of("hong-kong").limit
    )
    assert (COOKIE in response.cookies) != refused
    assert refused == any(game_for(rules).contradictions(rules) for rules in house)


@pytest.mark.slow
@EVERY
@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_played_to_its_end(client, house, code, game):
    address = client.post(f"/{code}/play/", {"game": game})["Location"]
    page = client.get(address)
    while not is_over(page):
        move = suggested_in(page) or moves_in(page)[-1]
        page = client.post(address, {"move": move, "at": moment_in(page)}, follow=True)
        assert page.status_code == 200
    assert client.get(f"{address}review/1/").status_code == 200
