"""The rules on C types, with no GIL and no I/O. Importing this package picks the CPU build."""

from .builds import use_chosen_build

use_chosen_build(__path__)
