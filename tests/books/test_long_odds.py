"""Exact odds that take too long for `make test`."""

from tests.analysis.test_odds import BOOKS, MARA
from tests.analysis.test_odds import test_the_books_with_known_answers as has_known_answers


def test_six_million_states():
    has_known_answers(BOOKS / "three-acts.yaml", MARA, (0.7780072873, 0.0745388053, 0.4794206161))
