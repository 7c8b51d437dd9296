"""Alembic runs this, inside the transaction that `connecting.migrate` has begun."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"], version_table="bitrook_schema"
)
context.run_migrations()
