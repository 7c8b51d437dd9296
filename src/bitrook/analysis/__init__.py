"""Game review: evaluate every move, mark the errors, and write them up as PGN or HTML."""

from .annotation import annotate as annotate
from .chances import Judgement as Judgement
from .chances import winning_chances as winning_chances
from .report import html_report as html_report
from .review import Evaluation as Evaluation
from .review import Review as Review
from .review import ReviewedMove as ReviewedMove
from .review import review_moves as review_moves
