"""The game server. `web/` calls `service.py`, which uses `referee.py` and `storage/`."""
