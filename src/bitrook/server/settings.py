"""What the person who runs a server may adjust."""

import os
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    database: str = "bitrook.db"
    engines: int = min(max((os.cpu_count() or 1) - 1, 1), 4)  # a core is left for requests
    engine_seconds: float = 1.0
    review_seconds: float = 0.2
    review_limit: int = 60
    first_move_seconds: float = 600.0
    database_seconds: float = 5.0
    keep_alive_seconds: int = 75  # longer than a proxy's usual 60, so that the proxy closes first
    max_body: int = 4096
    max_name: int = 40
    rate_limit: float = 100.0
    max_sockets: int = 4000
    max_client_sockets: int = 200
    allowed_origins: Sequence[str] = ()
    root_path: str = ""
