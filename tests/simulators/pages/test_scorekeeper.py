from urllib.parse import urlencode

import pytest

from simulators.inputs.house_rules import HouseRules
from simulators.pages.catalogue import SIMULATORS
from simulators.pages.runner import run
from tests.support.pages import text_of


def keep(*entries, start=""):
    """Records each entry in turn, passing the game on by its address alone."""
    context = run(SIMULATORS["scorekeeper"], start, HouseRules())
    for entry in entries:
        query = f"{context['state']}&{entry if 'do=' in entry else entry + '&do=record'}"
        context = run(SIMULATORS["scorekeeper"], query, HouseRules())
        assert not context["fields"].problems
    return context


def test_a_whole_riichi_game():
    context = keep(
        "kind=ron&winners=1&discarder=0&han1=3&fu1=40&riichi=1&riichi=2",
        "kind=exhaustive_draw&tenpai=0",
        "kind=tsumo&winners=3&han3=5",
        "kind=ron&winners=0&discarder=2",
        start="length=east",
    )
    assert context["finished"]
    assert context["sheet"].standing.scores == (21_700, 28_100, 17_900, 32_300)
    assert [float(line.total) for line in context["results"]] == [-18.3, 8.1, -32.1, 42.3]


def test_a_whole_hong_kong_game():
    wins = [
        f"kind=discard&winners={(seat + 1) % 4}&discarder={seat}&fan={3 + seat}"
        for seat in range(4)
    ]
    context = keep("kind=draw", *wins, start="game=hong-kong&rounds=1")
    assert (context["finished"], context["sheet"].standing.scores) == (True, (24, -8, -8, -8))


def test_a_hand_from_the_editor_takes_its_winds_and_riichi_from_the_game():
    entry = "winners=0&discarder=1&riichi=0&by_tiles=1&hand=111z234m567p345s99s"
    winner = keep(entry)["sheet"].rows[0].result.outcome.winners[0]
    assert (winner.worth.han, winner.worth.fu) == (3, 40)


def test_the_last_hand_can_be_taken_back():
    assert (
        keep("winners=1&discarder=0", "kind=four_winds", "do=take_back")["state"]
        == keep("winners=1&discarder=0")["state"]
    )


@pytest.mark.parametrize("typed", ["25.000", "25,000", "25 000", "25\u202f000", "٢٥٠٠٠", "٢٥٬٠٠٠"])
def test_points_are_read_however_they_are_written(typed):
    context = keep(start=urlencode({"preset": "ema", "score0": typed}))
    assert context["sheet"].start.scores == (25_000, 30_000, 30_000, 30_000)


def test_names_stay_text(client):
    response = client.get("/en/simulators/scorekeeper/", {"name0": "<i>%(x)s&", "h": "four_winds"})
    assert b"<i>" not in response.content
    assert "Dealer: <i>%(x)s&." in text_of(response)


def test_a_link_in_the_released_format_still_opens():
    link = "game=riichi&preset=tenhou&name0=A"
    link += "&h=ron.w-1-3.d-2.r-1.h1-2.u1-40.y3-1.l3-0&h=nagashi_mangan.t-0.s-2"
    assert keep(start=f"{link}&tobi=0")["sheet"].standing.scores == (7000, 22_600, 14_400, 56_000)


def test_the_history_names_limits_and_liable_players(client):
    address = "/en/simulators/scorekeeper/?name1=Blue&"
    riichi = text_of(client.get(f"{address}h=ron.w-2.d-0.h2-4.u2-40&h=tsumo.w-3.y3-1.l3-1&tobi=0"))
    assert "Ron · Mangan, 4 han" in riichi
    assert "Tsumo · Yakuman · Liable: Blue" in riichi
    hong_kong = f"{address}game=hong-kong&liability=1&h=self_draw.w-0.f-8.l-1"
    assert "8 fan · Liable: Blue" in text_of(client.get(hong_kong))


def press(context, *commands):
    query = f"{context['untouched_query']}&{urlencode({'do': commands}, doseq=True)}"
    return run(SIMULATORS["scorekeeper"], query, HouseRules())


def scores(context):
    return context["sheet"].standing.scores


THREE_HANDS = "h=ron.w-1.d-0&h=ron.w-1.d-2&h=tsumo.w-3"


def test_an_earlier_hand_is_corrected_with_what_follows_and_that_is_undone():
    game = keep(start=f"{THREE_HANDS}&winners=2&han=4")
    assert scores(game) == (23_600, 26_900, 23_100, 26_400)
    corrected = press(game, f"correct:{game['handles'][0]}", "set:winners=2", "set:winners=3")
    corrected = press(corrected, "set:han=2", "record")
    # The second player is still the dealer in the second hand, and still keeps the deal.
    assert scores(corrected) == (22_600, 25_900, 23_100, 28_400)
    assert corrected["state"].endswith("&winners=2&han=4")  # the hand that was being entered
    assert press(corrected, "revert")["state"] == game["state"]


def test_removing_a_hand_changes_who_dealt_the_later_ones():
    game = keep(start=THREE_HANDS)
    removed = press(game, f"remove:{game['handles'][0]}")
    assert scores(removed) == (24_700, 25_500, 23_700, 26_100)
    assert press(removed, "revert")["state"] == game["state"]


def test_a_button_finds_its_hand_after_the_list_has_moved():
    game = keep(start=THREE_HANDS)
    first, second, _third = (f"remove:{handle}" for handle in game["handles"])
    assert press(game, first, second, second)["fields"]["h"].values == ("tsumo.w-3",)


def test_a_hand_entered_by_tiles_keeps_them_and_is_scored_again_with_its_new_winds():
    tiles = "hand=234m567p34599s&melds=222z&dora_indicators=1m"
    game = keep("winners=3&discarder=2", f"winners=2&discarder=3&by_tiles=1&{tiles}")
    assert game["sheet"].rows[1].scored.yaku == {"jikaze": 1, "dora": 1}
    assert tiles in press(game, f"correct:{game['handles'][1]}")["state"]
    broken = press(game, f"remove:{game['handles'][0]}")  # the winner now sits West
    assert "the tiles of this hand do not win" in broken["fields"].problems["h"].text
    mended = press(broken, f"correct:{broken['handles'][0]}", "set:melds=333z", "record")
    assert scores(mended) == (25_000, 25_000, 27_000, 23_000)


def test_hands_after_an_earlier_end_are_kept_until_they_are_removed(client):
    game = keep(start=THREE_HANDS)
    ended = press(game, f"correct:{game['handles'][0]}", "set:han=y1", "record")
    assert (len(ended["sheet"].rows), len(ended["fields"]["h"].values)) == (1, 3)
    assert "Hand 3 is not counted" in text_of(client.get(ended["link"]))


def test_a_false_win_pays_each_opponent_a_self_drawn_limit_hand():
    game = keep("kind=false_win&seats=1", start="game=hong-kong")
    assert (scores(game), game["sheet"].standing.dealer) == ((192, -576, 192, 192), 0)


@pytest.mark.parametrize("note", ["late", "1. a-b.n-c & <i>%", "تأخير"])
def test_an_adjustment_keeps_its_note_and_the_deal(client, note):
    entry = {"kind": "adjustment", "change0": "−1.000", "change2": "+500", "note": note}
    game = keep("kind=four_winds", urlencode(entry))
    assert (scores(game), game["sheet"].standing.honba) == ((24_000, 25_000, 25_500, 25_000), 1)
    assert f"Adjustment · {note}" in text_of(client.get(game["link"]))


def test_a_finished_game_can_still_be_adjusted():
    game = keep("change1=-2000", start="h=ron.w-1.d-0.y1-1")
    assert (game["finished"], scores(game)) == (True, (-7000, 55_000, 25_000, 25_000))


def test_a_dead_hand_in_riichi_is_noten_and_the_deal_passes():
    game = keep("kind=exhaustive_draw&riichi=0&dead=0&tenpai=2", start="preset=ema")
    assert (scores(game), game["sheet"].standing.dealer) == ((28_000, 29_000, 33_000, 29_000), 1)


def test_answers_to_another_kinds_questions_do_not_count():
    game = keep("kind=tsumo&winners=1&dead=1&also=2&discarder=1&change0=x&on_declaration=1")
    assert game["fields"]["h"].values == ("tsumo.w-1",)


def test_a_hand_that_cannot_be_recorded_says_so_even_if_more_taps_follow():
    game = press(keep(), "set:winners=1", "set:discarder=1", "record", "set:han=2")
    assert "was not recorded. The winner cannot" in game["fields"].problems["record"].text


def test_a_refusal_that_comes_after_the_next_hand_was_begun_loses_neither_hand():
    first = "set:winners=1", "set:discarder=2", "tick:riichi=3", "set:liable=0", "record"
    second = "next_hand", "set:winners=2", "set:discarder=0", "set:han=3", "record"
    game = press(keep(), *first, *second)
    assert game["fields"]["h"].values == (
        "ron.w-1.r-3.d-2.l1-0",
        "ron.w-2.d-0.h2-3",
    )
    assert "Hand 1 cannot be counted" in game["fields"].problems["h"].text
    mended = press(game, f"correct:{game['handles'][0]}", "set:liable=", "record", "next_hand")
    assert scores(mended) == (21_100, 27_000, 27_900, 24_000)


def test_a_correction_stays_open_unless_its_own_hand_goes():
    game = keep(start=THREE_HANDS)
    first, second, _third = game["handles"]
    saved = press(game, f"correct:{second}", "set:han=5", f"remove:{first}", "record")
    assert saved["fields"]["h"].values == (
        "ron.w-1.d-2.h1-5",
        "tsumo.w-3",
    )
    assert press(game, f"correct:{second}", f"remove:{second}")["correcting"] is None
