from django.urls import path

from . import answers
from .endpoint import endpoint

urlpatterns = [
    path("riichi/score", endpoint(answers.riichi_score)),
    path("riichi/settle", endpoint(answers.riichi_settle)),
    path("hong-kong/score", endpoint(answers.hong_kong_score)),
    path("analyse", endpoint(answers.analyse)),
]
