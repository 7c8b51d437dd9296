"""The log of what is said to engines and what they answer."""

import logging

LOGGER = logging.getLogger("bitrook.engine")
