"""Why a request changed nothing."""

from django.utils.translation import gettext_lazy, ngettext

from simulators.display.sentences import Problem, problem

from .room import Refused

SENTENCES = {
    "stale": gettext_lazy("The table had already moved on. This is how it stands now."),
    "illegal": gettext_lazy("You cannot do that now, so nothing was changed."),
    "away": gettext_lazy("A bot is playing for you. Take your seat back first."),
    "no_take_back": gettext_lazy("There is no move that you can take back."),
    "no_name": gettext_lazy("Enter a name, so that the others know who you are."),
    "long_name": gettext_lazy("This is too long. Most characters allowed: %(most)s."),
    "name_taken": gettext_lazy("Somebody at this table has that name. Choose another."),
    "full": gettext_lazy("All four seats at this table are taken."),
    "started": gettext_lazy(
        "This game has already begun. If you have a seat, open this link in the browser in which "
        "you took it."
    ),
}


def sentence(refusal: Refused) -> Problem:
    if refusal.code == "host_only":
        minutes = int(str(refusal.facts["minutes"]))
        text = ngettext(
            "Only the host can do that, until the table has stood still for %(count)s minute.",
            "Only the host can do that, until the table has stood still for %(count)s minutes.",
            minutes,
        )
        return problem(refusal.code, text, count=minutes)
    return problem(refusal.code, SENTENCES[refusal.code], **refusal.facts)
