"""The engine's speed beside Stockfish's, its memory, and how quickly it answers over UCI."""

import subprocess
import sys
import time
from pathlib import Path

from bitrook.search.bench_positions import BENCH_FENS

from .harness import Report, find_program

BITROOK = str(Path(sys.executable).with_name("bitrook-uci"))
MILLISECONDS_A_POSITION = 300
HASH_MB = 256
TRIES = 20


class Program:
    def __init__(self, command: str, *options: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.ask("uci", "uciok")
        for option in options:
            self.ask(f"setoption name {option}\nisready", "readyok")

    def ask(self, command: str, last_word: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(last_word):
                break
        return lines

    def nodes_per_second(self, fen: str) -> float:
        self.ask(f"ucinewgame\nposition fen {fen}\nisready", "readyok")
        lines = self.ask(f"go movetime {MILLISECONDS_A_POSITION}", "bestmove")
        words = next(line for line in reversed(lines) if " nps " in line).split()
        return float(words[words.index("nps") + 1])

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def close(self) -> None:
        self.process.communicate("quit\n")


def bench_speed(report: Report) -> None:
    programs = [Program(BITROOK), Program(BITROOK, "Threads value 2")]
    programs.append(Program(find_program("stockfish")))
    speeds = [0.0] * len(programs)
    for fen in BENCH_FENS:
        rounds = [[program.nodes_per_second(fen) for program in programs] for _ in range(2)]
        for index, tries in enumerate(zip(*rounds, strict=True)):
            speeds[index] += max(tries) / len(BENCH_FENS) / 1e6
    for program in programs:
        program.close()
    one, two, stockfish = speeds
    report.row(
        "search", f"{one:.2f} M nodes/s", f"Stockfish {stockfish:.2f} M", one / stockfish, 1.5
    )
    report.row("on two threads", f"{two:.2f} M nodes/s", "one thread", two / one, 1.8)


def bench_memory(report: Report) -> None:
    program = Program(BITROOK, f"Hash value {HASH_MB}", "Threads value 2")
    program.ask("go movetime 5000", "bestmove")
    extra = program.peak_megabytes() - HASH_MB
    program.close()
    report.row("peak memory beyond Hash", f"{extra:.0f} MB", "limit 100 MB", 100 / extra, 1)


def bench_answers(report: Report) -> None:
    starts, stops = [], []
    for _ in range(TRIES):
        began = time.perf_counter()
        program = Program(BITROOK)
        starts.append(1000 * (time.perf_counter() - began))
        program.ask("go infinite", "info depth 12")
        began = time.perf_counter()
        program.ask("stop", "bestmove")
        stops.append(1000 * (time.perf_counter() - began))
        program.close()
    for work, times, limit in (("start to uciok", starts, 200), ("stop to bestmove", stops, 20)):
        slowest = max(times)
        report.row(
            f"{work}, slowest of {TRIES}",
            f"{slowest:.1f} ms",
            f"limit {limit} ms",
            limit / slowest,
            1,
        )


def main() -> None:
    report = Report()
    bench_speed(report)
    if sys.platform == "linux":
        bench_memory(report)
    bench_answers(report)
    report.finish()


if __name__ == "__main__":
    main()
