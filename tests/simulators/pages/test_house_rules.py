import re
from html import unescape

from django.test import Client
from hypothesis import given

from simulators.inputs.house_rules import HouseRules, decode, encode
from tests.support.junk import junk_text
from tests.support.pages import text_of

HAND = "/en/simulators/fan-counter/?hand=234m567p99s345s&melds=888m"


def test_house_rules_reach_the_address_so_that_a_link_means_the_same_to_all(client):
    client.post("/en/house-rules/", {"minimum": "0", "payment": "everyone", "preset": "ema"})
    mine = client.get(HAND, follow=True)
    link = mine.redirect_chain[-1][0]
    assert "The winner gets 4 points" in text_of(mine)
    assert text_of(Client().get(link)) == text_of(mine)
    assert "preset=ema" in client.get("/en/simulators/han-fu-table/")["Location"]


def test_a_link_with_default_rules_overrides_house_rules(client):
    client.post("/en/house-rules/", {"minimum": "0"})
    assert "Too few fan" in text_of(client.get(f"{HAND}&minimum=3"))


def test_a_link_with_other_rules_says_so_and_offers_the_house_rules(client):
    link, notice = f"{HAND}&minimum=3", "does not follow your house rules"
    assert notice not in text_of(client.get(f"{HAND}&minimum=1"))
    client.post("/en/house-rules/", {"minimum": "0"})
    page = client.get(link).content.decode()
    assert f"{notice}. Minimum fan: 3" in text_of(page)
    offer = re.search(r'href="([^"]*)">Use my house rules', page)[1]
    mine = text_of(client.get(unescape(offer), follow=True))
    assert "The winner gets 2 points" in mine
    assert notice not in mine


def test_a_wrong_value_saves_nothing_and_keeps_the_rest(client):
    response = client.post("/en/house-rules/", {"minimum": "many", "limit": "10"})
    assert "house_rules" not in response.cookies
    assert "“many” is not one of the choices" in text_of(response)
    assert b'<option value="10" selected>' in response.content


def test_corners_can_be_switched_off_and_everything_reset(client):
    client.post("/en/house-rules/", {"corners": "0", "minimum": "0"})
    assert b'class="no-index"' in client.get("/en/").content
    client.post("/en/house-rules/", {"reset": "1", "corners": "0", "minimum": "0"})
    assert b'class="no-index"' not in client.get("/en/").content
    assert decode(client.cookies["house_rules"].value) == HouseRules()


def test_saving_needs_the_csrf_token():
    assert Client(enforce_csrf_checks=True).post("/en/house-rules/").status_code == 403


def test_a_cookie_in_the_released_format_still_opens():
    rules = decode("minimum=1&flowers=0&preset=wrc&uma=30-10&limit=junk")
    hong_kong, riichi = rules.of("hong-kong"), rules.of("riichi")
    assert (hong_kong.minimum, hong_kong.flowers, hong_kong.limit) == (1, False, 13)
    assert (riichi.start_points, riichi.uma) == (30_000, "30-10")


@given(junk_text)
def test_any_cookie_gives_rules_that_round_trip(text):
    rules = decode(f"preset=ema&uma={text}&{text}")
    assert decode(encode(rules)) == rules


def test_a_negative_oka_is_refused_and_an_old_link_opens_with_a_warning(client):
    response = client.post("/en/house-rules/", {"preset": "ema", "return_points": "25000"})
    assert "house_rules" not in response.cookies
    assert "an oka of −20" in text_of(response)
    page = client.get("/en/simulators/scorekeeper/?preset=ema&return_points=25000&finished=1")
    assert "an oka of −20" in text_of(page)
    assert "Final results" in text_of(page)
