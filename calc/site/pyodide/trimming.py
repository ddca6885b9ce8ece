"""Takes out of Pyodide the exports that only extension modules would use. We load none.

There are nearly ten thousand. The browser would parse a line of JavaScript for each, and link
each, on every start. No code is changed.
"""

import re
from collections.abc import Iterator

_BINDING = re.compile(rb'var (\w+)=Module\["\1"\]=(?:\d+|[^;]*wasmExports\["\w+"\][^;]*);')
_WORD = re.compile(rb"\w+")
_HEADER_BYTES = 8
_IMPORT_SECTION, _EXPORT_SECTION = 2, 7


def trimmed_script(script: bytes, caller: bytes) -> bytes:
    """Return Emscripten's script with only the exports that it, or its caller, names."""
    used = set(_WORD.findall(_BINDING.sub(b"", script) + caller))
    return _BINDING.sub(lambda binding: binding[0] if binding[1] in used else b"", script)


def trimmed_wasm(wasm: bytes, script: bytes) -> bytes:
    """Return a WebAssembly module with only the exports that it imports or a script names."""
    sections = list(_sections(wasm))
    imports, used = dict(sections)[_IMPORT_SECTION], set(_WORD.findall(script))
    trimmed = wasm[:_HEADER_BYTES]
    for kind, content in sections:
        if kind == _EXPORT_SECTION:
            kept = [whole for name, whole in _exports(content) if name in used or name in imports]
            content = _written(len(kept)) + b"".join(kept)
        trimmed += bytes([kind]) + _written(len(content)) + content
    return trimmed


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER_BYTES
    while at < len(wasm):
        size, start = _read(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield each export's name, and its whole record: the name, a kind and an index."""
    count, at = _read(section, 0)
    for _ in range(count):
        size, start = _read(section, at)
        _, end = _read(section, start + size + 1)
        yield section[start : start + size], section[at:end]
        at = end


def _read(content: bytes, at: int) -> tuple[int, int]:
    """Return a LEB128 number, and where it ends."""
    if content[at] < 0x80:
        return content[at], at + 1
    higher, end = _read(content, at + 1)
    return higher << 7 | content[at] & 0x7F, end


def _written(number: int) -> bytes:
    higher, low = divmod(number, 0x80)
    return bytes([low | 0x80]) + _written(higher) if higher else bytes([low])
