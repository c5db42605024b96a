import pytest

from .school import Pupil, Teacher


@pytest.fixture
def teacher(db):
    return Teacher()


@pytest.fixture
def ana(teacher):
    return Pupil(teacher, "Ana")


@pytest.fixture
def ben(teacher):
    return Pupil(teacher, "Ben")
