"""Untimed first moves, takebacks, the game that a rematch follows, and reviews."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"

LARGEST_POSTGRES_ROW = 8160


def upgrade() -> None:
    columns: list[sql.Column[object]] = [
        sql.Column("first_move_time", sql.BigInteger),
        sql.Column("allows_takebacks", sql.Boolean, nullable=False, server_default=sql.false()),
        sql.Column("takeback_offer", sql.Text),
        sql.Column("taken_back", sql.Integer, nullable=False, server_default="0"),
        sql.Column("ending_words", sql.Text),
        sql.Column("rematch_of", sql.Text),
    ]
    for column in columns:
        op.add_column("games", column)
    op.create_index("games_by_rematch", "games", ["rematch_id"])
    op.execute(
        "UPDATE games SET rematch_of ="
        " (SELECT id FROM games AS earlier WHERE earlier.rematch_id = games.id)"
        " WHERE id IN (SELECT rematch_id FROM games)"
    )
    op.drop_index("games_by_rematch")
    op.create_table(
        "reviews",
        sql.Column("game_id", sql.Text, primary_key=True),
        sql.Column("findings", sql.Text, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        # Past 2 kB, PostgreSQL would compress a long game anew with each move.
        op.execute(f"ALTER TABLE games SET (toast_tuple_target = {LARGEST_POSTGRES_ROW})")
