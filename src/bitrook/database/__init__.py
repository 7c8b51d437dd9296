"""Games stored once as Parquet, to be found by tags, position, pattern, material or opening."""

from .._support.extras import needs_extra as _needs_extra
from .._support.publishing import publish as _publish

with _needs_extra("database"):
    from .database import Database as Database
    from .questions.exploring import Exploration as Exploration
    from .questions.exploring import ExploredMove as ExploredMove
    from .questions.found import Found as Found
    from .summary import Summary as Summary

_publish(globals())
