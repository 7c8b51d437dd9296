"""Using a chess engine, spelled like `chess.engine`."""

import asyncio as _asyncio
from typing import TypeVar as _TypeVar

from .analysis import AnalysisResult as AnalysisResult
from .background import run_in_background as run_in_background
from .builtin import Engine as Engine
from .command import BaseCommand as BaseCommand
from .command import CommandState as CommandState
from .errors import AnalysisComplete as AnalysisComplete
from .errors import EngineError as EngineError
from .errors import EngineTerminatedError as EngineTerminatedError
from .errors import EngineTimeoutError as EngineTimeoutError
from .info import INFO_ALL as INFO_ALL
from .info import INFO_BASIC as INFO_BASIC
from .info import INFO_CURRLINE as INFO_CURRLINE
from .info import INFO_NONE as INFO_NONE
from .info import INFO_PV as INFO_PV
from .info import INFO_REFUTATION as INFO_REFUTATION
from .info import INFO_SCORE as INFO_SCORE
from .info import UCI_REGEX as UCI_REGEX
from .info import Info as Info
from .info import InfoDict as InfoDict
from .limits import Limit as Limit
from .limits import Opponent as Opponent
from .log import LOGGER as LOGGER
from .mock import MockTransport as MockTransport
from .options import MANAGED_OPTIONS as MANAGED_OPTIONS
from .options import ConfigMapping as ConfigMapping
from .options import ConfigValue as ConfigValue
from .options import Option as Option
from .options import UciOptionMap as UciOptionMap
from .protocol import Protocol as Protocol
from .results import BestMove as BestMove
from .results import PlayResult as PlayResult
from .scores import Cp as Cp
from .scores import Mate as Mate
from .scores import MateGiven as MateGiven
from .scores import MateGivenType as MateGivenType
from .scores import PovScore as PovScore
from .scores import Score as Score
from .simple import SimpleEngine as SimpleEngine
from .simple_analysis import SimpleAnalysisResult as SimpleAnalysisResult
from .uci import UciProtocol as UciProtocol
from .uci import popen_uci as popen_uci
from .wdl import PovWdl as PovWdl
from .wdl import Wdl as Wdl
from .wdl_models import WdlModel as WdlModel
from .xboard import XBoardProtocol as XBoardProtocol
from .xboard import popen_xboard as popen_xboard

ProtocolT = _TypeVar("ProtocolT", bound=Protocol)


def EventLoopPolicy() -> "_asyncio.AbstractEventLoopPolicy":  # noqa: N802 (1.11's name)
    """Old programs install this, but asyncio's own policy now does all that is needed."""
    return _asyncio.DefaultEventLoopPolicy()


# Pickles and tracebacks name a class by its module, and only this name is promised to last.
for _public in list(globals().values()):
    if isinstance(_public, type) and _public.__module__.startswith(f"{__name__}."):
        _public.__module__ = __name__
