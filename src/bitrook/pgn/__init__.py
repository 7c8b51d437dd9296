"""Portable Game Notation, spelled like `chess.pgn`. `games(path)` reads any file of games."""

from ..publishing import publish as _publish
from .arrows import Arrow as Arrow
from .builders import GameBuilder as GameBuilder
from .builders import GameT as GameT
from .comments import Comment as Comment
from .exporters import FileExporter as FileExporter
from .exporters import StringExporter as StringExporter
from .exporters import StringExporterMixin as StringExporterMixin
from .faults import ArchiveError as ArchiveError
from .faults import PgnError as PgnError
from .files import games as games
from .headers import TAG_ROSTER as TAG_ROSTER
from .headers import Headers as Headers
from .mainline import Mainline as Mainline
from .mainline import MainlineMapT as MainlineMapT
from .nags import *
from .nodes import ChildNode as ChildNode
from .nodes import Game as Game
from .nodes import GameNode as GameNode
from .pickling import restore_node as restore_node
from .pickling import restore_tree as restore_tree
from .reading import read_game as read_game
from .reading import read_headers as read_headers
from .reading import skip_game as skip_game
from .time_control import TimeControl as TimeControl
from .time_control import TimeControlPart as TimeControlPart
from .time_control import TimeControlType as TimeControlType
from .time_control import parse_time_control as parse_time_control
from .visitors import LOGGER as LOGGER
from .visitors import SKIP as SKIP
from .visitors import BaseVisitor as BaseVisitor
from .visitors import BoardBuilder as BoardBuilder
from .visitors import HeadersBuilder as HeadersBuilder
from .visitors import HeadersT as HeadersT
from .visitors import ResultT as ResultT
from .visitors import SkipType as SkipType
from .visitors import SkipVisitor as SkipVisitor

_publish(globals(), restore_node, restore_tree)
