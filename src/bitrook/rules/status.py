"""The flags of `Board.status`."""

import enum

# Flags of python-chess 1.11 that have no exact equivalent, and the flag that now covers each.
_REPLACEMENTS = {
    "NO_WHITE_KING": "MISSING_KING",
    "NO_BLACK_KING": "MISSING_KING",
    "TOO_MANY_WHITE_PAWNS": "TOO_MUCH_MATERIAL",
    "TOO_MANY_BLACK_PAWNS": "TOO_MUCH_MATERIAL",
    "TOO_MANY_WHITE_PIECES": "TOO_MUCH_MATERIAL",
    "TOO_MANY_BLACK_PIECES": "TOO_MUCH_MATERIAL",
    "TOO_MANY_CHECKERS": "IMPOSSIBLE_CHECK",
    "RACE_CHECK": "VARIANT",
    "RACE_OVER": "VARIANT",
    "RACE_MATERIAL": "VARIANT",
}


def _retirement_notice(name: str, prefix: str) -> str | None:
    replacement = _REPLACEMENTS.get(name.removeprefix(prefix)) if name.startswith(prefix) else None
    if replacement is None:
        return None
    return f"{name} has no exact equivalent since python-chess 2.0: use {prefix}{replacement}"


class _StatusType(enum.EnumType):
    def __getattr__(cls, name: str) -> "Status":
        if name in cls._member_map_:
            return Status[name]
        raise AttributeError(_retirement_notice(name, "") or f"Status has no flag {name!r}")


class Status(enum.IntFlag, metaclass=_StatusType):
    """The reasons why a position cannot have come from a game."""

    VALID = 0
    EMPTY_BOARD = 1
    MISSING_KING = 2
    TOO_MANY_KINGS = 4
    PAWNS_ON_BACKRANK = 8
    INVALID_CASTLING_RIGHTS = 16
    INVALID_EP_SQUARE = 32
    OPPOSITE_CHECK = 64
    IMPOSSIBLE_CHECK = 128
    TOO_MUCH_MATERIAL = 256
    VARIANT = 512

    # Their names in python-chess 1.11.
    EMPTY = EMPTY_BOARD
    BAD_CASTLING_RIGHTS = INVALID_CASTLING_RIGHTS


STATUS_VALID = Status.VALID
STATUS_EMPTY_BOARD = STATUS_EMPTY = Status.EMPTY_BOARD
STATUS_MISSING_KING = Status.MISSING_KING
STATUS_TOO_MANY_KINGS = Status.TOO_MANY_KINGS
STATUS_PAWNS_ON_BACKRANK = Status.PAWNS_ON_BACKRANK
STATUS_INVALID_CASTLING_RIGHTS = STATUS_BAD_CASTLING_RIGHTS = Status.INVALID_CASTLING_RIGHTS
STATUS_INVALID_EP_SQUARE = Status.INVALID_EP_SQUARE
STATUS_OPPOSITE_CHECK = Status.OPPOSITE_CHECK
STATUS_IMPOSSIBLE_CHECK = Status.IMPOSSIBLE_CHECK
STATUS_TOO_MUCH_MATERIAL = Status.TOO_MUCH_MATERIAL
STATUS_VARIANT = Status.VARIANT
