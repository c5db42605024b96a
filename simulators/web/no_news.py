"""The answer to a poll that would rather wait than ask again."""

from collections.abc import Callable, Collection

from django.http import HttpResponse

Marks = Callable[[Collection[int]], dict[int, int]]


class NoNews(HttpResponse):
    """`serve` keeps this back until `marks_of` gives `key` another mark, or `seconds` have passed.

    Then it runs the view once more. Any other server sends the 204 at once.
    """

    status_code = 204

    def __init__(self, marks_of: Marks, key: int, mark: int, seconds: float) -> None:
        super().__init__()
        self.marks_of, self.key, self.mark, self.seconds = marks_of, key, mark, seconds
