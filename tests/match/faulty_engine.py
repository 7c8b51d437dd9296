"""A UCI engine that answers every `go` in one bad way, named by its argument."""

import sys
import time

for line in sys.stdin:
    command = line.split()[0]
    if command in ("uci", "isready"):
        print("id name Faulty\nuciok" if command == "uci" else "readyok", flush=True)
    elif command == "go" and sys.argv[1] == "crash":
        sys.exit(3)
    elif command == "go":
        time.sleep({"slow": 2.5, "hang": 120}.get(sys.argv[1], 0))
        answers = {"slow": "a2a3", "illegal": "a1h8", "pass": "0000"}
        print("bestmove", answers[sys.argv[1]], flush=True)
