"""The names of openings, by position. They come from Lichess's list, once it is installed."""

from .._support.publishing import publish as _publish
from .installing import install as install
from .names import Opening as Opening
from .names import is_installed as is_installed
from .names import name_of as name_of
from .names import opening_of as opening_of

_publish(globals())
