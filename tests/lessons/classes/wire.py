"""A class on a running server."""

import re

from tests.support.remote import Remote


def open_class(server, game="riichi"):
    """The teacher's browser, their page, and the address at which learners join."""
    teacher = Remote(server)
    teacher.ask("/en/classes/")
    home = teacher.ask("/en/classes/", {"game": game}).location
    code = re.search(r"/class/(\d+)/", teacher.ask(home).text)[1]
    return teacher, home, f"/en/classes/join/{code}/"


def join_class(server, invitation, name):
    """The learner's browser, and their page of the class."""
    phone = Remote(server)
    phone.ask(invitation)
    return phone, phone.ask(invitation, {"name": name}).location
