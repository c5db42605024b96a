"""The game that a browser is learning, so that pages for both games can open with it."""

from django.http import HttpRequest, HttpResponse

from simulators.display.games import GAMES
from simulators.web.cookies import set_lasting_cookie

COOKIE = "game"


def learnt_game(request: HttpRequest) -> str | None:
    game = request.COOKIES.get(COOKIE)
    return game if game in GAMES else None


def remember_game(request: HttpRequest, response: HttpResponse, game: str) -> HttpResponse:
    if request.method != "POST" and game != learnt_game(request):
        set_lasting_cookie(response, COOKIE, game)
    return response
