"""What a command settles before it loads NumPy."""

import os


def prepare_for_numpy() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin
    bytes(30 << 20)  # once it has freed so big a block, glibc keeps smaller ones for reuse
