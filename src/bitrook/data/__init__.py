"""Many games or boards at once, as Arrow and NumPy."""

from ..extras import needs_extra as _needs_extra
from ..publishing import publish as _publish

with _needs_extra("data"):
    from .boards import Boards as Boards
    from .boards import Playouts as Playouts
    from .boards import Step as Step
    from .boards import playouts as playouts
    from .encoding import decode_moves as decode_moves
    from .encoding import encode as encode
    from .encoding import encode_moves as encode_moves
    from .encoding import legal_masks as legal_masks
    from .schema import SCHEMA_VERSION as SCHEMA_VERSION
    from .tables import read_games as read_games
    from .tables import read_positions as read_positions
    from .tasks import Fault as Fault

_publish(globals())
