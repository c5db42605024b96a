from django.urls import path

from simulators.display.games import GAMES
from simulators.web.addresses import url

from .views import invitation, opening, puzzle, replay, table
from .views.invitation import in_own_language

app_name = "play"
urlpatterns = [
    path("play/", opening.against_bots, name="index"),
    path("play/friends/", opening.with_friends, name="friends"),
    path("play/guided/<slug:game>/", opening.guided, name="guided"),
    path("play/puzzle/<slug:name>/", puzzle.play_on, name="puzzle"),
    path("play/join/<slug:invitation>/", invitation.join, name="join"),
    path("play/seat/<slug:secret>/", table.seat, name="seat"),
    path("play/seat/<slug:secret>/poll/", table.poll, name="poll"),
    path("play/seat/<slug:secret>/review/<int:number>/", replay.review, name="review"),
    path("play/seat/<slug:secret>/game/<int:number>/", replay.whole_game, name="game"),
    path("play/replay/<slug:token>/", replay.shared_game, name="shared-game"),
    path("play/replay/<slug:token>/<int:number>/", replay.shared_hand, name="shared-hand"),
]
# For passing on: these open in the reader's language.
unprefixed = [
    path("join/<slug:key>/", in_own_language, {"page": "play:join"}, name="invitation"),
    path("replay/<slug:key>/", in_own_language, {"page": "play:shared-game"}, name="shared-game"),
]


def public_paths() -> list[str]:
    return [url("play:index"), url("play:friends"), *(url("play:guided", game) for game in GAMES)]
