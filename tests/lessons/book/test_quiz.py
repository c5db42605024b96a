"""What a chapter's questions say once they are answered."""

import pytest

from lessons.book.quiz.answers import quiz


def said(question, game, key):
    asked = quiz(question.split(), game)
    (answer,) = (one for one in asked.answers if one.key == key)
    assert answer.verdict.right
    return " ".join([*answer.verdict.reasons, asked.working])


@pytest.mark.parametrize(
    ("ending", "honba", "reason"),
    [
        ("tenpai=W", "2", "Nobody won"),
        ("winner=E", "2", "The dealer won"),
        ("winner=S", "0", "A non-dealer won"),
    ],
)
def test_the_honba_are_explained_by_how_this_hand_ended(ending, honba, reason):
    assert reason in said(f"honba honba=1 {ending} among=0,1,2", "riichi", honba)


def test_a_hand_without_fan_wins_because_there_is_no_minimum():
    reason = said("may-win 123m456p78s99m9s+222p minimum=0", "hong-kong", "yes")
    assert "no minimum" in reason
    assert "enough fan" not in reason
