"""The answer to a poll that would rather wait than ask again."""

from collections.abc import Callable, Collection

from django.http import HttpResponse

Marks = Callable[[Collection[int]], dict[int, int]]


class NoNews(HttpResponse):
    """`serve` keeps this back for `seconds`; any other server sends it at once.

    If `marks_of` gives `key` another mark meanwhile, the view is run again in its place.
    """

    status_code = 204

    def __init__(self, marks_of: Marks, key: int, mark: int, seconds: float) -> None:
        super().__init__()
        self.marks_of, self.key, self.mark, self.seconds = marks_of, key, mark, seconds
