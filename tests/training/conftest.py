import os

import pytest

from training.labelling.teacher import Teacher
from training.labelling.teacher_file import USUAL_TEACHER, read_teacher


@pytest.fixture(scope="session")
def teacher_program(program):
    program("node")
    if not USUAL_TEACHER.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("it needs `make teacher`")
    return USUAL_TEACHER


@pytest.fixture(scope="session")
def teacher(teacher_program):
    return Teacher(read_teacher(teacher_program))
