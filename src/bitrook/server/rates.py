"""How often one client may ask for something."""

import time
from collections import OrderedDict

TRACKED_CLIENTS = 100_000


class Allowances:
    """A token bucket for each client."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate = per_second
        self._burst = max(burst, 1)
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, client: str) -> bool:
        """Whether any was left. A rate of 0 is no limit."""
        if not self._rate:
            return True
        now = time.monotonic()
        tokens, filled_at = self._buckets.pop(client, (self._burst, now))
        tokens = min(tokens + (now - filled_at) * self._rate, self._burst)
        self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > TRACKED_CLIENTS:
            self._buckets.popitem(last=False)
        return tokens >= 1
