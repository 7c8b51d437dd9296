"""The work of `bitrook analyse`: review each game, and write it out as soon as it is finished."""

import io
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple

from ..._support.parallel import map_in_order
from ...analysis import Evaluation, Judgement, Review, annotate
from ...analysis.output_file import OutputFile
from ...analysis.report_files import write_report
from ...analysis.review import name_of
from ...analysis.titles import game_title, opening_title
from ...engine import Engine, EngineError, Limit, SimpleEngine
from ...match.programs import digests_of
from ...match.settings import Player
from ...pgn import Game
from ...pgn.io.texts import GameText
from ...pgn.write.cleaning import read_everything, standard_pgn
from ...rules.constants import BLACK, WHITE
from ...rules.explain.phrases import side_name
from ..destinations import packed_as
from ..game_files import counted, describe_fault
from ..output import fit_for, printable, progress_bar, warn
from .batch import GameBatch
from .engines import Engines

INTERRUPTED = 128 + signal.SIGINT


def summary(game: Game, review: Review) -> str:
    sides = [
        f"{side_name(color)} {accuracy:.0f}%, "
        + Judgement.BLUNDER.counted(len(review.errors(color, Judgement.BLUNDER)))
        for color in (WHITE, BLACK)
        if (accuracy := review.accuracy(color)) is not None
    ]
    opening = f" ({name})" if (name := opening_title(game)) else ""
    return printable(f"{game_title(game.headers)}{opening}: {'; '.join(sides) or 'no moves'}")


class Job(NamedTuple):
    text: GameText
    earlier: list[Evaluation] | None  # if an earlier run has written it
    place: str


class Reviewer:
    def __init__(self, keeps_reviews: bool) -> None:
        self.output: OutputFile | None = None  # or else standard output
        self.kept: list[tuple[Game, Review]] | None = [] if keeps_reviews else None
        self.finished = 0
        self.faults = 0

    @property
    def is_catching_up(self) -> bool:
        """Whether the output has finished games that this run has not come to."""
        return self.output is not None and bool(self.output.unmatched)

    def fail(self, message: str) -> None:
        self.faults += 1
        warn(message)

    def fail_to_read(self, message: str) -> None:
        self.fail(message)
        if self.output is not None:
            self.output.may_drop_games = False  # they may be of the file that was not read

    def jobs(self, batch: GameBatch) -> Iterator[Job]:
        total, texts = batch.counted_texts(self.fail_to_read)
        for number, text in enumerate(texts, 1):
            earlier = None
            if self.output is not None and text.is_whole:
                earlier = self.output.earlier_review(str(text))
            yield Job(text, earlier, f"Game {number:,}{f' of {total:,}' if total else ''}")

    def write(self, text: GameText, pgn: str, evaluations: Sequence[Evaluation] = ()) -> None:
        pgn = fit_for(sys.stdout.buffer if self.output is None else self.output.opened(), pgn)
        if self.output is None:
            sys.stdout.buffer.write(pgn.encode(errors="replace"))
            sys.stdout.buffer.flush()
            return
        packed = io.BytesIO()
        with packed_as(self.output.path, packed) as packer:
            packer.write(pgn.encode(errors="replace"))
        self.output.add(str(text), packed.getvalue(), evaluations)

    def pass_over(self, text: GameText, reason: str, is_written: bool) -> None:
        """The output can then stand in for the input, with no game missing."""
        self.fail(f"{reason} (the game is {'copied as it is' if text.is_whole else 'left out'})")
        if text.is_whole and not is_written:
            self.write(text, f"{str(text).strip()}\n\n")

    def take(self, job: Job, outcome: tuple[Game, Review] | str) -> None:
        if isinstance(outcome, str):
            self.pass_over(job.text, outcome, job.earlier is not None)
            return
        game, review = outcome
        annotate(game, review)
        if job.earlier is None:
            self.write(job.text, standard_pgn(game), review.evaluations)
        if self.kept is not None:
            self.kept.append(outcome)
        self.finished += 1
        if job.earlier is None:
            print(f"{job.place}: {summary(game, review)}", file=sys.stderr, flush=True)

    def review_all(self, batch: GameBatch, engines: Engines) -> None:
        is_alone = len(engines.all) == 1

        def work(job: Job) -> tuple[Job, tuple[Game, Review] | str]:
            with progress_bar(job.place, is_wanted=is_alone) as update:
                return job, review_game(job, engines, update)

        outcomes = map_in_order(work, self.jobs(batch), len(engines.all), engines.close)
        with closing(outcomes):
            for job, outcome in outcomes:
                self.take(job, outcome)
        if self.output is not None:
            self.output.finish()


def review_game(
    job: Job, engines: Engines, progress: Callable[[int, int], None]
) -> tuple[Game, Review] | str:
    """Or why it cannot be reviewed."""
    game = read_everything(job.text)
    if game.errors:
        return describe_fault(game.errors[0])
    final = game.end().board()
    try:
        if job.earlier:
            return game, Review(final, job.earlier, engines.name)
        return game, engines.review(final, progress)
    except ValueError as error:
        return f"{job.text.source}:{job.text.line}: {error}"


def settings_of(player: Player, engine: Engine | SimpleEngine, limit: Limit) -> dict[str, Any]:
    """What must be the same for a run to go on from an earlier one."""
    return {
        "engine": [player.command, name_of(engine), player.network_digest()],
        "program": digests_of(player if player.command else Player("bitrook")),
        "options": {name.lower(): value for name, value in player.options.items()},
        "limit": [limit.time, limit.nodes, limit.depth],
    }


def review_files(
    batch: GameBatch,
    output: Path | None,
    html: Path | None,
    player: Player,
    limit: Limit,
    jobs: int,
) -> int:
    """Return the exit status."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    status = 0
    with ExitStack() as in_use:
        reviewer = Reviewer(html is not None)
        try:
            engines = Engines(player, jobs, limit, in_use)
            if output is not None:
                settings = settings_of(player, engines.all[0], limit)
                reviewer.output = OutputFile(output, settings, in_use, warn)
                if count := len(reviewer.output.unmatched):
                    done = counted(count, "finished game", "finished games")
                    warn(f"going on from the {done} in {output}; delete it to start afresh")
            reviewer.review_all(batch, engines)
        except KeyboardInterrupt:
            count = reviewer.finished + (len(reviewer.output.unmatched) if reviewer.output else 0)
            warn(f"interrupted: {counted(count, 'game was', 'games were')} finished")
            status = INTERRUPTED
        except EngineError as error:
            reviewer.fail(f"{player.command or 'the engine'}: {error}")
        finally:
            if html is not None and reviewer.kept and not reviewer.is_catching_up:
                write_report(html, reviewer.kept, batch.player)
    if not (status or reviewer.finished or reviewer.faults):
        reviewer.fail(batch.why_empty())
    return status or int(reviewer.faults > 0)
