"""Writes links to answers."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from ..rulebook import BASE_PACK
from ..rulebook.values import Typed

_SAFE = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.~,/=")


def _quote(text: str) -> str:
    # urllib would do, but it is slow to import in the browser.
    encoded = text.encode(errors="replace")
    if _SAFE.issuperset(encoded):
        return text
    return "".join(chr(byte) if byte in _SAFE else f"%{byte:02X}" for byte in encoded)


def input_text(value: object) -> str:
    """Return a value as a link or a form writes it."""
    if isinstance(value, bool):
        return "1" if value else "0"
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(float(value) if isinstance(value, Fraction) else value)


def query(
    inputs: Typed,
    rules: Iterable[str] | None = None,
    rulings: Mapping[str, str] | None = None,
) -> str:
    """Return ``bs=4&rules=a,b&ruling=ID=OPTION``. Inputs that are None are left out."""
    said = {name: "none" if value == () else value for name, value in inputs.items()}
    pairs = [(name, input_text(value)) for name, value in said.items() if value is not None]
    if rules is not None:
        pairs.append(("rules", ",".join(rules) or BASE_PACK))
    pairs += [("ruling", f"{ruling}={option}") for ruling, option in (rulings or {}).items()]
    return "&".join(f"{_quote(name)}={_quote(value)}" for name, value in pairs)


def calculator_address(name: str, question: str = "", held: Mapping[str, str] | None = None) -> str:
    """Return a calculator's address from the top of the site, with a `query` if one is given.

    The query's packs and rulings are marked as that page's alone, so that following one of the
    site's own links never changes the reader's set-up.

    Args:
        held: Inputs that the calculator has no place for, and hands on to the next.
    """
    if not question:
        return f"calculators/{name}.html"
    kept = f"&held={_quote(pack_held(held))}" if held else ""
    return f"calculators/{name}.html?{question}#for=page{kept}"


def pack_held(held: Mapping[str, str]) -> str:
    """Return held inputs as one text, which the page keeps and sends back."""
    return "~".join(f"{meaning}={_escaped(text)}" for meaning, text in held.items())


def unpack_held(packed: str) -> dict[str, str]:
    """Return the inputs that `pack_held` wrote."""
    pairs = (each.partition("=") for each in packed.split("~"))
    return {meaning: text.replace("%7E", "~").replace("%25", "%") for meaning, _, text in pairs}


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("~", "%7E")
