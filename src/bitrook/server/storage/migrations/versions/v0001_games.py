"""Games, and the uptime that their clocks run on."""

import sqlalchemy as sql
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sql.Column("id", sql.Text, primary_key=True),
        sql.Column("version", sql.Integer, nullable=False),
        sql.Column("created_at", sql.BigInteger, nullable=False),
        sql.Column("start_fen", sql.Text, nullable=False),
        sql.Column("chess960", sql.Boolean, nullable=False),
        sql.Column("white_name", sql.Text),
        sql.Column("white_token_hash", sql.Text),
        sql.Column("white_engine_level", sql.Integer),
        sql.Column("black_name", sql.Text),
        sql.Column("black_token_hash", sql.Text),
        sql.Column("black_engine_level", sql.Integer),
        sql.Column("invite_hash", sql.Text),
        sql.Column("initial_time", sql.BigInteger),
        sql.Column("increment", sql.BigInteger),
        sql.Column("moves", sql.Text, nullable=False),
        sql.Column("times_left", sql.Text, nullable=False),
        sql.Column("turn_began", sql.BigInteger),
        sql.Column("last_turn_time", sql.BigInteger, nullable=False),
        sql.Column("draw_offer", sql.Text),
        sql.Column("rematch_offer", sql.Text),
        sql.Column("rematch_id", sql.Text),
        sql.Column("termination", sql.Text),
        sql.Column("winner", sql.Text),
        sql.Column("deadline", sql.BigInteger),
        sql.Column("engine_asked_at", sql.BigInteger),
    )
    for column in ("deadline", "engine_asked_at"):  # finished games stay out of these
        is_set = sql.text(f"{column} IS NOT NULL")
        op.create_index(
            f"games_by_{column}", "games", [column], sqlite_where=is_set, postgresql_where=is_set
        )
    uptime = op.create_table(
        "uptime",
        sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("total", sql.BigInteger, nullable=False),
        sql.Column("counted_at", sql.BigInteger, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "total": 0, "counted_at": 0}])
