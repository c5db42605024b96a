"""Teachers and learners, each with a browser of their own in Django's test client."""

import re
from urllib.parse import urlencode

from django.test import Client

from lessons.classes.models import Classroom, Member, Seating, Slide, Task
from lessons.play import commands, turns
from lessons.play.room import Room
from tests.support.remote import HTMX

# 23456m waits on 1m, 4m and 7m. The choices begin with the nine characters.
WAITS = "game=riichi&preset=tenhou&ask=waits&hand=23456m789p11s555z"
RIGHT, WRONG, ALSO_WRONG = ["0", "3", "6"], ["0", "3"], ["1"]
# Four sets and a pair: yes.
COMPLETE = "game=riichi&preset=tenhou&ask=complete&hand=123456789m11122z"


class Teacher:
    def __init__(self, game="riichi", title="Tuesday", client=None):
        self.client = client or Client()
        self.home = self.client.post("/en/classes/", {"title": title, "game": game})["Location"]
        self.secret = self.home.split("/")[-2]
        self.number = self.classroom.pk

    @property
    def classroom(self):
        return Classroom.objects.get(secret=self.secret)

    def get(self, page="", **options):
        return self.client.get(self.home + page, **options)

    def post(self, page="", **fields):
        return self.client.post(self.home + page, fields)

    def homework(self, **fields):
        """The page of a new one, relative to the teacher's."""
        return self.post("homework/", create=1, **fields)["Location"].removeprefix(self.home)

    def task(self, page=None, **fields):
        """By default, the two positions above."""
        fields = fields or {"add": "positions", "p": [WAITS, COMPLETE]}
        assert self.post(page or self.homework(), **fields).status_code == 303
        return Task.objects.latest("pk")

    def screen(self, **command):
        self.get("projector/")
        page = "/en/classes/screen/"
        return self.client.post(page, command, headers=HTMX) if command else self.client.get(page)

    def project(self, *queries):
        self.screen(add="positions", p=queries or [WAITS])
        return Slide.objects.filter(classroom=self.number).earliest("pk")

    def seat(self, *pupils, **fields):
        response = self.post("tables/", seat=1, members=[one.member.pk for one in pupils], **fields)
        return response["Location"].removeprefix(self.home)


class Pupil:
    def __init__(self, teacher, name, code="en", client=None):
        self.client = client or Client()
        invitation = f"/{code}/classes/join/{teacher.classroom.code}/"
        self.client.get(invitation)
        self.home = self.client.post(invitation, {"name": name})["Location"]
        self.member = Member.objects.latest("pk")

    def get(self, page="", **options):
        return self.client.get(self.home + page, **options)

    def answer(self, task, answer, number=1, **fields):
        sent = {"answer": answer, **fields}
        return self.client.post(f"{self.home}tasks/{task.pk}/?q={number}", sent, headers=HTMX)

    def vote(self, slide, answer, **fields):
        address = f"{self.home}live/?{urlencode({'slide': slide.pk})}"
        return self.client.post(address, {"answer": answer, **fields}, headers=HTMX)

    @property
    def seat(self):
        found = re.search(r'id="to-table" href="([^"]*)"', self.get().text)
        return found and found[1]


def rooms():
    """Those of the latest seating, by table."""
    return [Room(one.live_table) for one in Seating.objects.latest("pk").classtable_set.all()]


def finish_hand(room, choice=-1):
    """Everybody takes the last legal move, or the one at index `choice`."""
    while not room.table.result:
        seat = room.table.waiting[0]
        move = str(room.view(seat).legal[choice]).partition(":")[2]
        room = commands.perform(room, lambda now, seat=seat, move=move: turns.move(now, seat, move))
    return room


def mark_in(page):
    return re.search(r'id="poll" hidden hx-get="([^"]*)"', page.text)[1]
