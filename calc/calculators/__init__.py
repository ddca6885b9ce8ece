"""The calculators, and the one way to ask them: in the page, on the command line and in Python."""

from .answering import ANSWER_FORMAT, calculate
from .asking import CALCULATORS, describe

__all__ = ["ANSWER_FORMAT", "CALCULATORS", "calculate", "describe"]
