"""The teacher's pages for practice tables: seating, watching, comparing and replaying."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from lessons.play import commands as play_commands
from lessons.play import limits as play_limits
from lessons.play import seating as play_seating
from lessons.play.models import oldest_kept
from lessons.play.room import Room
from lessons.play.words import LEVEL_NAMES
from lessons.progress import learners
from lessons.replay.pages import ReviewLinks, review_page
from simulators.display.narration import name_key
from simulators.inputs.links import option_text
from simulators.web.addresses import url

from .. import practice, projector
from ..comparing import compare
from ..declining import declined, name_in
from ..forms import HAND_LIMITS, SeatingForm, cleaned
from ..models import Classroom, ClassTable, Seating
from ..practice import Participant
from ..watching import Oversight, news_mark
from .access import for_teacher, is_no_news, message
from .teaching import Commands, posted_number, teacher_page

SEATINGS_LISTED = 10


def _seat(request: HttpRequest, classroom: Classroom) -> str:
    settings, ticked = cleaned(SeatingForm(request.POST)), request.POST.getlist("members")
    chosen = (one for one in classroom.member_set.all() if str(one.pk) in ticked)
    people = [Participant(one.learner_id, one.name) for one in chosen]
    own = learners.find_or_create(request).pk
    # A teacher may also have joined their own class, to see it as a learner does.
    teacher = next(
        (one.learner for one in people if one.learner in (own, classroom.teacher_id)), None
    )
    if settings.pop("teacher_plays") and teacher is None and people:
        teacher, name = own, name_in(request.POST.get("name", ""))
        if name_key(name) in (name_key(one.name) for one in people):
            raise declined(
                _("Somebody in this class has that name. Add an initial, for example."), "name"
            )
        people.append(Participant(own, name))
    groups = practice.split_up(people, settings.pop("per_table"))
    play_limits.count_tables(request, len(groups))
    projector.clear(classroom)  # or the phones would go on showing its question
    seating = practice.seat_class(classroom, groups, teacher, **settings)
    return url("classes:watch", classroom.secret, seating.pk)


@for_teacher
def seat_class(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    present = list(classroom.member_set.all())
    kept = classroom.seating_set.filter(classtable__live_table__moved__gte=oldest_kept())
    context = {
        "members": present,
        "seatings": kept.annotate(tables=Count("classtable")).order_by("-pk")[:SEATINGS_LISTED],
        "hand_limits": HAND_LIMITS,
        "levels": LEVEL_NAMES,
    }
    values: dict[str, object] = {
        name: option_text(one.initial) for name, one in SeatingForm.base_fields.items()
    }
    values["members"] = [one.pk for one in present]
    commands: Commands = {"seat": lambda locked: _seat(request, locked)}
    return teacher_page(request, classroom, "tables", lambda: context, commands, values)


def _oversight(request: HttpRequest, seating: Seating) -> Oversight:
    return Oversight(seating, learners.device_of(request))


@for_teacher
def watch(request: HttpRequest, classroom: Classroom, seating_id: int) -> HttpResponse:
    seating = classroom.seating_set.get(pk=seating_id)
    if "seen" in request.GET and is_no_news(request, news_mark(seating)):
        return HttpResponse(status=204)

    def hand_to_bot(_locked: Classroom) -> None:
        seat_id = posted_number(request, "away")

        def operation(room: Room) -> None:
            for seat in [one for one in room.people.values() if one.pk == seat_id]:
                play_seating.set_away(room, seat.number, away=True)

        table = seating.classtable_set.get(live_table__seat=seat_id)
        play_commands.perform(Room(table.live_table), operation)

    def context() -> dict[str, object]:
        mark, oversight = news_mark(seating), _oversight(request, seating)
        return {
            "seating": seating,
            "mark": mark,
            "tables": oversight.tables(),
            "plays": oversight.plays,
            "own_seat": oversight.own_seat and url("play:seat", oversight.own_seat.secret),
            "own_seat_id": oversight.own_seat and oversight.own_seat.pk,
            "finished": oversight.hands_finished(),
        }

    return teacher_page(request, classroom, "watch", context, {"away": hand_to_bot})


@for_teacher
def comparison(
    request: HttpRequest, classroom: Classroom, seating_id: int, hand: int
) -> HttpResponse:
    seating = classroom.seating_set.get(pk=seating_id)
    oversight = _oversight(request, seating)
    records = {number: oversight.record(number) for number in oversight.rooms}
    having = {number: one for number, one in records.items() if 1 <= hand <= len(one.hands)}
    if not having:
        advice = _(
            "A hand can be compared once it is over. If you play, it must be over at your table "
            "too."
        )
        return message(request, 404, _("This hand is not over yet"), advice)
    context = {
        "seating": seating,
        "hand_number": hand,
        "finished": oversight.hands_finished(),
        "missing": [number for number in records if number not in having],
        "rules": next(iter(having.values())).rules,
        "comparison": compare(having, hand, same_deal=seating.same_deal),
    }
    return teacher_page(request, classroom, "compare", lambda: context)


@for_teacher
def replay(
    request: HttpRequest, classroom: Classroom, seating_id: int, hand: int, table: int
) -> HttpResponse:
    oversight = _oversight(request, classroom.seating_set.get(pk=seating_id))
    if table not in oversight.rooms:
        raise ClassTable.DoesNotExist
    links = ReviewLinks(
        hand=lambda number: url("classes:replay", classroom.secret, seating_id, number, table),
        back=url("classes:compare", classroom.secret, seating_id, hand),
    )
    return review_page(request, oversight.record(table), hand, None, links)
