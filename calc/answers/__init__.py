"""The one way to ask a calculator: in the page, on the command line and in Python."""

from .answering import ANSWER_FORMAT, calculate, calculate_typed
from .asking import describe

__all__ = ["ANSWER_FORMAT", "calculate", "calculate_typed", "describe"]
