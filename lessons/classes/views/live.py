"""A learner's phone while a question is on the projector."""

from django.http import HttpRequest, HttpResponse

from lessons.learn import runner
from simulators.web.addresses import url

from .. import materials, practice, projector
from ..models import Member, Slide
from .access import for_member, is_no_news


def _mark(member: Member, slide: Slide | None) -> str:
    if slide:
        return f"{slide.pk}.{slide.is_revealed:d}"
    return f"seat{practice.seats_tonight(member).values_list('pk', flat=True).first() or ''}"


@for_member
def live(request: HttpRequest, member: Member) -> HttpResponse:
    slide = projector.on_screen(member.classroom).first()
    if is_no_news(request, mark := _mark(member, slide)):
        return HttpResponse(status=204)
    recalled = slide and materials.question_in(slide.source, slide.question)
    is_open = slide and not slide.is_revealed and request.GET.get("slide") == str(slide.pk)
    context = {
        "member": member,
        "classroom": member.classroom,
        "mark": mark,
        "slide": recalled and slide,
    }
    context["address"] = url("classes:live", member.classroom_id)
    is_late = request.method == "POST" and not is_open
    if not (slide and recalled):
        context["seat"] = practice.seats_tonight(member).first()
        return runner.respond(request, "live", context | {"is_late": is_late}, app="classes")
    question = recalled.question
    attempt = runner.Attempt(question)
    # The solution is the teacher's to reveal.
    if is_open and "solution" not in request.POST:
        attempt = runner.read_attempt(request, question)
    if attempt.verdict:
        projector.vote(slide, member, attempt)
    own = slide.vote_set.filter(member=member).first()
    answer = tuple(own.given.split()) if own else ()
    if slide.is_revealed:
        attempt = projector.revealed(question)
    elif own:
        attempt = runner.Attempt(question, answer)
    context |= {
        "attempt": attempt,
        "own_answer": answer,
        "own_verdict": question.judge(answer) if own and slide.is_revealed else None,
        "is_late": is_late and not own,
        "setting": recalled.setting,
        "step": materials.step_in(slide.source, slide.question),
    }
    return runner.respond(request, "live", context, app="classes")
