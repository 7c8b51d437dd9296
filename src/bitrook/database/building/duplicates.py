"""Tell new games from copies of those that are stored, in 29 bytes of memory a game."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import Numbers, as_numpy
from ..store.layout import result_numbers


class Run(NamedTuple):
    """Games in the order of their identities, which come in two halves."""

    high: Numbers
    low: Numbers
    ids: Numbers
    text_bytes: Numbers
    results: Numbers


class Verdict(NamedTuple):
    new_rows: Numbers
    longer_rows: Numbers  # copies that have more text than the stored game
    longer_ids: Numbers
    disputing_rows: Numbers  # copies whose result is not that of the other


def run_of(games: pa.Table, first_id: int) -> Run:
    """Not yet in order."""
    column = games["identity"].combine_chunks()
    halves = np.frombuffer(column.buffers()[1], np.uint64, 2 * len(column), 16 * column.offset)
    ids = np.arange(first_id, first_id + len(games))
    return Run(
        halves[0::2], halves[1::2], ids, as_numpy(games["text_bytes"]), result_numbers(games)
    )


def joined(runs: list[Run]) -> Run:
    columns = [np.concatenate(pieces) for pieces in zip(*runs, strict=True)]
    order = columns[0].argsort()
    return Run(*(column[order] for column in columns))


class KnownGames:
    """Runs are joined as they come to be of a size, so there are few to search."""

    def __init__(self, stored: list[Run]) -> None:
        self.runs = [joined(stored)] if stored else []
        self.next_id = sum(len(run.ids) for run in stored)

    def remember(self, run: Run) -> None:
        pieces = [run]
        while self.runs and len(self.runs[-1].ids) <= sum(len(each.ids) for each in pieces):
            pieces.append(self.runs.pop())
        self.runs.append(joined(pieces))

    def sort_out(self, games: pa.Table) -> Verdict:
        """The new games take the next ids. Each stands where its first copy did."""
        high, low, _, text_bytes, results = run_of(games, 0)
        order = np.lexsort((-text_bytes, low, high))
        differs = (np.diff(high[order]) != 0) | (np.diff(low[order]) != 0)
        heads = np.flatnonzero(np.concatenate([[True], differs]))
        rows, first_copies = order[heads], np.minimum.reduceat(order, heads)
        disputing = [order[1:][~differs & (np.diff(results[order]) != 0)]]
        high, low, text_bytes, results = high[rows], low[rows], text_bytes[rows], results[rows]

        is_new, longer_ids = np.ones(len(rows), np.bool_), np.full(len(rows), -1)
        for run in self.runs:
            places = run.high.searchsorted(high).clip(max=len(run.high) - 1)
            is_known = (run.high[places] == high) & (run.low[places] == low)
            is_longer = is_known & (text_bytes > run.text_bytes[places])
            disputing.append(rows[is_known & (results != run.results[places])])
            run.text_bytes[places[is_longer]] = text_bytes[is_longer]
            run.results[places[is_longer]] = results[is_longer]
            longer_ids[is_longer] = run.ids[places[is_longer]]
            is_new &= ~is_known

        new = np.flatnonzero(is_new)[first_copies[is_new].argsort()]
        if len(new):
            ids = np.arange(self.next_id, self.next_id + len(new))
            self.remember(Run(high[new], low[new], ids, text_bytes[new], results[new]))
            self.next_id += len(new)
        is_longer = longer_ids >= 0
        disputing_rows = np.unique(np.concatenate(disputing))
        return Verdict(rows[new], rows[is_longer], longer_ids[is_longer], disputing_rows)
