"""The errors that Wyrdlight raises on purpose. Anything else is a bug."""


class WyrdlightError(Exception):
    """A problem that the user can fix. The message says what to do."""


class InputError(WyrdlightError):
    """A calculator input that cannot be used.

    Attributes:
        name: The input's public name, such as ``bs``.
        problem: What is wrong and what the input accepts.
    """

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")
        self.name = name
        self.problem = problem


class ChangeError(WyrdlightError):
    """A change to a warband that cannot be made. The caller must not store what it left."""
