"""The envelope of a pickled board: a format number, plain values, and the caller's attributes."""

from typing import Any

FORMAT = 1


def save(board: object, **values: object) -> dict[str, Any]:
    own = object.__getstate__(board)
    attributes, slots = own if isinstance(own, tuple) else (own, None)
    return {"format": FORMAT, **values, "attributes": attributes or {}, "slots": slots or {}}


def restore(board: object, state: dict[str, Any]) -> None:
    if state["format"] != FORMAT:
        raise ValueError(f"this board was pickled in format {state['format']}: upgrade bitrook")
    vars(board).update(state["attributes"])
    for name, value in state["slots"].items():
        setattr(board, name, value)
