import pytest
import typer

import bitrook
from tests.support.paths import RELEASES
from tools import public_interface
from tools.public_interface import broken_promises, facts, takes_the_same_calls

LISTS = sorted(RELEASES.glob("*/interface.txt"))


def broken_today(listing=LISTS[0]):
    return broken_promises(listing.read_text("utf-8").splitlines(), facts(with_inherited=True))


@pytest.mark.parametrize("listing", LISTS, ids=lambda listing: listing.parent.name)
def test_every_released_name_parameter_command_flag_and_route_is_still_here(listing):
    assert broken_today(listing) == []


def test_a_lost_name_method_or_flag_is_noticed(monkeypatch):
    commands = typer.main.get_command(public_interface.command_line())
    perft = commands.commands["perft"]
    perft.params = [each for each in perft.params if "--threads" not in each.opts]
    monkeypatch.setattr(typer.main, "get_command", lambda _: commands)
    monkeypatch.delattr(bitrook, "square_name")
    monkeypatch.delattr(bitrook.pgn.Headers, "is_wild")
    lost = {fact.partition("(")[0] for fact in broken_today()}
    assert lost == {"bitrook.square_name", "bitrook.pgn.Headers.is_wild", "bitrook perft --threads"}


@pytest.mark.parametrize(
    ("current", "is_kept"),
    [
        ("(a, b=1, *, c=None)", True),
        ("(a=0, b=1, more=2, *, c=None, d=3)", True),
        ("(a, b=1, c=None)", True),
        ("(x, b=1, *, c=None)", False),
        ("(a, /, b=1, *, c=None)", False),
        ("(a, *, b=1, c=None)", False),
        ("(a, b=2, *, c=None)", False),
        ("(a, b, *, c=None)", False),
        ("(a, b=1)", False),
        ("(a, b=1, *, c=None, d)", False),
        ("", False),
    ],
)
def test_parameters_may_only_become_more_lenient(current, is_kept):
    assert takes_the_same_calls("(a, b=1, *, c=None)", current) == is_kept
