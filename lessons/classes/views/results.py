"""The grid of results, as a page and as a file."""

from django.http import HttpRequest, HttpResponse

from simulators.inputs.reader import reader_of
from simulators.web.language import current_language

from .. import export, grid
from ..homework import title_of
from ..models import Classroom, HomeworkAnswer
from ..tallies import most_missed
from .access import for_teacher
from .teaching import teacher_page

MISSED_SHOWN = 5


@for_teacher
def results(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Of all homework with a column for each, or of one with a column for each task."""
    every = list(classroom.homework_set.all())
    chosen = next((one for one in every if str(one.pk) == request.GET.get("homework")), None)
    chosen = every[0] if len(every) == 1 else chosen
    tasks = grid.tasks_of([chosen] if chosen else every)
    columns = grid.by_task(tasks) if chosen else grid.by_homework(tasks, classroom.game)
    context = {
        "titles": {one: title_of(one, classroom.game) for one in every},
        "chosen": chosen,
        "grid": grid.grid_of(classroom, columns),
        "missed": most_missed(HomeworkAnswer.objects.all(), tasks, MISSED_SHOWN),
        "other_separator": next(
            iter(export.SEPARATORS.keys() - {export.usual_separator(current_language())})
        ),
    }
    return teacher_page(request, classroom, "results", lambda: context)


@for_teacher
def spreadsheet(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    usual = export.usual_separator(current_language())
    separator = reader_of(request).choice("separator", export.SEPARATORS, usual)
    columns = grid.by_task(grid.tasks_of(list(classroom.homework_set.all())))
    content = export.as_csv(grid.grid_of(classroom, columns), classroom.game, separator)
    headers = {"Content-Disposition": 'attachment; filename="mahjong-class.csv"'}
    return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)
