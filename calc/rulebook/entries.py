"""The types in ``entries.pyi``. Only mypy reads those, so a page starts without building them."""


def __getattr__(name: str) -> type:
    if not name[0].isupper():
        raise AttributeError(name)
    return dict
