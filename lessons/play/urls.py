from django.urls import path

from simulators.display.games import GAMES
from simulators.web.addresses import url

from .views import invitation, opening, review, table

app_name = "play"
urlpatterns = [
    path("play/", opening.against_bots, name="index"),
    path("play/friends/", opening.with_friends, name="friends"),
    path("play/guided/<slug:game>/", opening.guided, name="guided"),
    path("play/join/<slug:invitation>/", invitation.join, name="join"),
    path("play/seat/<slug:secret>/", table.seat, name="seat"),
    path("play/seat/<slug:secret>/poll/", table.poll, name="poll"),
    path("play/seat/<slug:secret>/review/<int:number>/", review.review, name="review"),
]
unprefixed = [path("join/<slug:invitation>/", invitation.in_own_language, name="invitation")]


def public_paths() -> list[str]:
    return [url("play:index"), url("play:friends"), *(url("play:guided", game) for game in GAMES)]
