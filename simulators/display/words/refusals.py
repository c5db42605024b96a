"""The engine's refusals of tiles and circumstances, as sentences."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.refusals import Refusal
from simulators.engine.riichi.points import FU_VALUES

from ..sentences import Problem, Quote, problem
from . import hong_kong, options, riichi

SENTENCES = {
    "no_such_tile": _("There is no tile %(text)s. Suits run from 1 to 9, honours from 1z to 7z."),
    "no_such_suit": _(
        "“%(text)s” is not a suit. Use m for characters, p for dots, s for bamboo or z for honours."
    ),
    "suit_without_digits": _("The suit letter “%(text)s” has no digits with it."),
    "unknown_character": _(
        "“%(text)s” does not name a tile. Write digits and then a suit letter, as in 123m."
    ),
    "digits_without_suit": _(
        "The digits %(text)s have no suit letter. Add m, p, s or z after them."
    ),
    "unknown_letters": _(
        "These letters name no tiles: %(text)s. Write digits and then a suit letter, as in 123m. "
        "The winds are 1z to 4z, and the white, green and red dragons are 5z, 6z and 7z."
    ),
    "lone_bracket": _("The bracket “%(text)s” has no partner. Write a called set as in (123m)."),
    "word_without_set": _(
        "“%(text)s” must be followed by one whole set and nothing else. Write the concealed tiles "
        "first, as in 123m456p789s11z pon 777z."
    ),
    "several_winning_tiles": _(
        "More than one tile is marked as the winning tile: %(tiles)s. Write the winning tile last."
    ),
    "tsumo_and_ron": _(
        "A hand is won either on your own draw or on a discard, but this says both."
    ),
    "link_without_hand": _(
        "There is no hand in this link that we can read. Type the tiles instead, as in 123m456p."
    ),
    "link_among_text": _("There is other text around this link. Paste the link by itself."),
    "ambiguous_hand": _("This can be read in more than one way. Which hand do you mean?"),
    "honours_in_run": _("Winds and dragons never form a run."),
    "run_without_five": _("That run holds no five. A run with a red five starts at 3, 4 or 5."),
    "dead_hand_wins": _("A dead hand cannot score."),
    "not_a_meld": _(
        "%(tiles)s is not a set. A set is three in a row in one suit, or three or four alike."
    ),
    "fifth_copy": _("That makes five of %(tile)s, and there are only four."),
    "bonus_twice": _("%(tile)s is there twice, but each flower and season exists only once."),
    "red_five_twice": _("%(tile)s is there twice, but each suit has only one red five."),
    "bonus_in_hand": _("%(tile)s is a bonus tile. It is set aside and is not part of the hand."),
    "bonus_here": _("%(tile)s is a bonus tile, which cannot lie here."),
    "not_bonus": _("%(tile)s is not a flower or a season."),
    "bonus_in_riichi": _("Riichi is played without flowers and seasons."),
    "bonus_without_flowers": _(
        "These rules have no flowers or seasons. Remove them, or switch them on in the rules."
    ),
    "too_many_melds": _("A hand has at most four sets."),
    "too_many_tiles": _("Too many tiles: that makes %(count)s, and a full hand has 14."),
    "too_few_tiles": _("The hand is too short. Tiles missing: %(count)s."),
    "win_not_in_hand": _("The winning tile %(tile)s is not among the concealed tiles."),
    "too_many_indicators": _("There can be no more indicators than %(count)s."),
    "unknown_flag": _("“%(text)s” is not a way to win in this game."),
    "flag_needs_self_draw": _("“%(flag)s” needs a win on a tile that you drew yourself."),
    "flag_needs_discard": _("“%(flag)s” needs a win on another player’s tile."),
    "flag_needs_kong": _("“%(flag)s” needs a declared set of four in the hand."),
    "flag_needs_closed": _("“%(flag)s” needs a hand with no called sets."),
    "flag_needs_no_melds": _("“%(flag)s” comes before any set can be declared."),
    "flag_needs_no_discard": _("“%(flag)s” comes before your first discard."),
    "flag_needs_dealer": _("“%(flag)s” is only for the dealer, whose seat wind is East."),
    "flag_needs_non_dealer": _(
        "“%(flag)s” is not possible for the dealer, whose seat wind is East."
    ),
    "flag_needs_riichi": _("“%(flag)s” needs riichi."),
    "flag_needs_only_copy": _(
        "“%(flag)s” is not possible here: the robbed player holds the other three copies of the "
        "winning tile."
    ),
    "flags_clash": _("“%(flag)s” and “%(other)s” cannot both happen in one win."),
    # Translators: %(name)s is the name of a rule option.
    "no_such_option": _("“%(text)s” is not a possible value for “%(name)s”."),
    "winner_pays": _("The winner cannot also be the player who pays."),
    "below_minimum": _("That is too few fan to win. The minimum at this table is %(count)s."),
    "round_beyond_game": _("Under these rules the game is over before that round."),
    # Translators: %(han)s and %(fu)s are bare numbers.
    "no_such_value": _("No hand won this way has %(han)s han and %(fu)s fu."),
    # Translators: %(name)s is the name of a rule, such as "Triple ron".
    "not_in_rules": _("These rules do not have “%(name)s”."),
    "empty_seat": _("This game has only three players, but a fourth is named."),
    "who_was_it": _("Choose the player."),
    "riichi_not_tenpai": _(
        "A player in riichi is always tenpai. If the hand was not, that is a chonbo."
    ),
    "riichi_without_points": _(
        "Under these rules a player with less than %(count)s points cannot declare riichi."
    ),
    "no_winner": _("Choose who won."),
    "too_many_winners": _("Only one player can win by tsumo, and nobody wins twice."),
    "no_discarder": _("Choose who discarded the winning tile."),
    "liable_without_yakuman": _("A player can be liable only for a yakuman."),
    "red_five_without_rule": _("These rules have no red fives, so %(tile)s cannot be here."),
    "fourth_plain_five": _(
        "That makes four of %(tile)s, but under these rules one of the four is a red five."
    ),
    "too_many_kongs": _("There can be no more than four kans on the table."),
    "no_indicator": _("A dora indicator is missing. One lies face up from the start."),
    "indicators_and_kongs": _(
        "There is one dora indicator, and one more for each kan. Here that makes %(count)s."
    ),
    "ponds_out_of_turn": _(
        "%(wind)s has too few discards. Players discard in turn, starting with East."
    ),
    "wall_used_up": _("The wall would have run out by now. Discards to remove: %(count)s."),
    "scores_do_not_add_up": _("The points at the table add up to %(got)s, and not to %(total)s."),
    "riichi_with_called_set": _("%(wind)s has called a set, and so cannot be in riichi."),
    "riichi_beyond_pond": _("%(wind)s has not yet made the discard that declares riichi."),
}
_NO_SUCH_BONUS = _("There is no tile %(text)s. The flowers are 1f to 4f, and the seasons 1g to 4g.")
_NO_SUCH_FU = _(
    "No hand has %(fu)s fu. Apart from 25 for seven pairs, fu are rounded up to the next ten."
)


def flag_name(flag: str) -> str:
    return str((hong_kong.PATTERNS.get(flag) or riichi.YAKU[flag]).text)


def refusal(error: Refusal) -> Problem:
    facts = dict(error.facts)
    for name in facts.keys() & {"flag", "other"}:
        facts[name] = flag_name(str(facts[name]))
    if name := str(facts.get("name", "")):
        facts["name"] = riichi.OUTCOMES.get(name) or options.LABELS[name]
    if "text" in facts:
        facts["text"] = Quote(str(facts["text"]))
    if error.code == "no_such_tile" and str(error.facts["text"]).endswith(("f", "g")):
        return problem(error.code, _NO_SUCH_BONUS, **facts)
    if error.code == "no_such_value" and facts["fu"] not in FU_VALUES:
        return problem(error.code, _NO_SUCH_FU, **facts)
    return problem(error.code, SENTENCES[error.code], **facts)
