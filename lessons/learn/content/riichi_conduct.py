"""Riichi, second course: what no app teaches, because it does these things for you."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.games import RIICHI

from ..lesson import Lesson, Step
from ..questions.conduct import Deed, WhatDoYouDo

_SPEAK_FIRST = _("The word always comes before the tiles move.")
_ALL_CAN_CHECK = _("The others must be able to see and check what you did.")

CONDUCT = Lesson(
    "live-table",
    _("At a live table"),
    "1s",
    {RIICHI: "tournament"},
    _(
        "Speak first, then move tiles. Keep a drawn tile apart, and your discards in rows of "
        "six. Give no hints. If anything goes wrong, stop and ask."
    ),
    (
        Step(
            "calling",
            WhatDoYouDo(
                _("You want a discard for a triplet. What do you do first?"),
                (
                    Deed(
                        "take",
                        _("Take the tile"),
                        _(
                            "Nobody knows yet what you want, and another player may have a "
                            "stronger call."
                        ),
                    ),
                    Deed(
                        "say",
                        _("Say “Pon”"),
                        _("Then show your two tiles, discard, and take the called tile."),
                    ),
                    Deed(
                        "show",
                        _("Show my two tiles"),
                        _("Tiles without a word are not a call. The next player may go on."),
                    ),
                ),
                "say",
                _SPEAK_FIRST,
            ),
            _("An app stops and asks you. At a real table nobody does, so every call is spoken."),
        ),
        Step(
            "drawing",
            WhatDoYouDo(
                _("The player on your left has just discarded. When do you draw?"),
                (
                    Deed(
                        "at-once",
                        _("At once, to keep the game quick"),
                        _("That takes away the others’ chance to call."),
                    ),
                    Deed(
                        "asked",
                        _("When all three have said that they pass"),
                        _("Nobody says “Pass”. Silence means the same."),
                    ),
                    Deed(
                        "moment",
                        _("After a short moment"),
                        _("The others have time to call, and the game keeps its pace."),
                    ),
                ),
                "moment",
                _("Somebody else may want that tile."),
            ),
        ),
        Step(
            "riichi",
            WhatDoYouDo(
                _("In which order do you declare riichi?"),
                (
                    Deed(
                        "word",
                        _("Word, sideways discard, stick"),
                        _(
                            "The stick comes last: you do not owe it if somebody wins on that "
                            "discard."
                        ),
                    ),
                    Deed(
                        "stick",
                        _("Stick, word, sideways discard"),
                        _("You owe the stick only once your discard has passed."),
                    ),
                    Deed(
                        "discard",
                        _("Sideways discard, stick, word"),
                        _("A sideways tile alone declares nothing."),
                    ),
                ),
                "word",
                _SPEAK_FIRST,
            ),
        ),
        Step(
            "tsumo",
            WhatDoYouDo(
                _("You draw your winning tile and say “Tsumo”. Where does the tile go?"),
                (
                    Deed(
                        "sorted",
                        _("Into its place in my hand"),
                        _(
                            "Then nobody can check your wait, and you lose any fu and yaku that "
                            "depend on it."
                        ),
                    ),
                    Deed(
                        "apart",
                        _("Face up, beside my hand"),
                        _("Everybody can see which tile won, and so what your wait was."),
                    ),
                    Deed(
                        "pond",
                        _("Among my discards"),
                        _("A tile among your discards has been discarded."),
                    ),
                ),
                "apart",
                _ALL_CAN_CHECK,
            ),
            _("The score can depend on the wait, so the winning tile must stay in plain sight."),
        ),
        Step(
            "after-the-win",
            WhatDoYouDo(
                _("Another player has won and shown the hand. When may you mix the tiles?"),
                (
                    Deed(
                        "shown",
                        _("As soon as the hand is shown"),
                        _("The discards are still needed, to check for furiten."),
                    ),
                    Deed(
                        "named",
                        _("When the winner has named the score"),
                        _("All four players check the score, and it may still be wrong."),
                    ),
                    Deed(
                        "paid",
                        _("When everybody has paid"),
                        _("Until then, the tiles are the only proof of what happened."),
                    ),
                ),
                "paid",
                _ALL_CAN_CHECK,
            ),
        ),
        Step(
            "talking",
            WhatDoYouDo(
                _("Which of these may you say during a hand?"),
                (
                    Deed(
                        "safe",
                        _("“Careful, dots are dangerous.”"),
                        _("A hint about safe tiles helps one player and harms another."),
                    ),
                    Deed(
                        "turn",
                        _("“Wait, it is not your turn.”"),
                        _("You should warn a player who is about to make a mistake of procedure."),
                    ),
                    Deed(
                        "own",
                        _("“My hand is hopeless.”"),
                        _("True or not, that is a hint about your hand."),
                    ),
                ),
                "turn",
                _("Which remark says nothing about anybody’s tiles?"),
            ),
        ),
        Step(
            "mishap",
            WhatDoYouDo(
                _("At a tournament, you notice that you have one tile too few. What do you do?"),
                (
                    Deed(
                        "draw",
                        _("Draw an extra tile"),
                        _("That changes everybody’s draws, and turns a slip into cheating."),
                    ),
                    Deed(
                        "hide",
                        _("Play on and say nothing"),
                        _("A mistake that you hide is worse than one that you report."),
                    ),
                    Deed(
                        "referee",
                        _("Stop and call a referee"),
                        _("Leave every tile where it is, and say what happened."),
                    ),
                ),
                "referee",
                _("Do not try to put it right yourself."),
            ),
            _("Everybody makes mistakes. Calling a referee accuses nobody."),
        ),
    ),
)
