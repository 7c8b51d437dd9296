"""Rows of text in columns."""

from collections.abc import Collection, Sequence

from .output import printable


def print_table(
    rows: Sequence[Sequence[object]], numbers: Collection[int], widest: int = 28
) -> None:
    """The columns listed in `numbers` are set to the right. All but the last may be cut."""
    from rich.cells import cell_len, set_cell_size

    cells = [[printable("" if cell is None else str(cell)) for cell in row] for row in rows]
    widths = [min(max(map(cell_len, column)), widest) for column in zip(*cells, strict=True)]
    for *row, last in cells:
        line = []
        for index, (cell, width) in enumerate(zip(row, widths, strict=False)):
            if cell_len(cell) > width:
                cell = set_cell_size(cell, width - 1) + "…"
            line.append(cell.rjust(width) if index in numbers else set_cell_size(cell, width))
        print("  ".join([*line, last]).rstrip())
