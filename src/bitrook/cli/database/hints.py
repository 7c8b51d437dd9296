"""Say how a question was understood, where the answer alone could mislead."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..._support.folding import plain_words
from ..game_files import counted
from ..output import warn

if TYPE_CHECKING:
    from ...database.questions.conditions import Conditions
    from ...database.questions.parts import Part

LISTED = 5


def listing(names: Iterable[str]) -> str:
    listed = list(names)
    return "; ".join(listed[:LISTED]) + f"; and {len(listed) - LISTED:,} more" * (
        len(listed) > LISTED
    )


def with_games(names: Counter[str]) -> str:
    return listing(f'"{name}" ({games:,})' for name, games in names.most_common())


def may_be_meant(typed: set[str], name: set[str]) -> bool:
    """As "Carlsen,M" is by "Magnus Carlsen"."""
    return bool(typed & name) and all(word in name or word[0] in name for word in typed)


class Hints:
    def __init__(self, conditions: "Conditions") -> None:
        self.conditions = conditions
        self.variant_games = 0
        self.names: Counter[str] = Counter()

    def survey(self, part: "Part") -> None:
        self.variant_games += part.variant_games
        if players := self.conditions.tags.players:
            from ...database.questions.tags import names_with_any

            typed = [word for words in players for word in words]
            self.names.update(names_with_any(typed, part.read))

    def about_player(self, typed: set[str]) -> None:
        words = {name: set(plain_words(name)) for name in self.names}
        taken = Counter({name: n for name, n in self.names.items() if typed <= words[name]})
        like = Counter(
            {name: n for name, n in self.names.items() if may_be_meant(typed, words[name])}
        )
        if len({frozenset(words[name]) for name in taken}) > 1:
            warn(f"note: --player takes the games of {with_games(taken)}")
        if like - taken:
            warn(f"note: --player does not take {with_games(like - taken)}; try fewer words")

    def show(self, has_found: bool) -> None:
        conditions = self.conditions
        for words in conditions.tags.players:
            self.about_player(set(words))
        families = sorted({opening.name.partition(":")[0] for opening in conditions.openings})
        if len(families) > 1:
            warn(f"note: --opening takes lines of {listing(families)}")
        if self.variant_games and conditions.tags.rules == "chess":
            games = counted(self.variant_games, "game of a variant is", "games of variants are")
            warn(f"note: {games} passed over without --variant NAME, or --variant all")
        if has_found:
            return
        board = conditions.board.copy(stack=False)
        board.set_castling_fen("KQkq")
        if board.clean_castling_rights() and not conditions.board.root().castling_rights:
            warn("note: castling rights are part of a position, and this FEN gives none")
        if conditions.tags.where:
            warn("note: no game is found; check how the tags and values of --where are spelled")
