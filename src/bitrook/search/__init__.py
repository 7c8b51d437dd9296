"""The engine's search and evaluation. `searcher.Searcher` is the way in."""

from ..core.builds import use_chosen_build

use_chosen_build(__path__)
