"""Short files, of which a guesser has least to go on, are read as they were saved."""

import pytest

from wyrdlight.files.text import NotText, decode

TABLE = "Name,M,WS,BS,S,T,W,I,A,Ld\n{},4,3,3,3,3,1,3,1,7\n"
FRAMES = (TABLE, "{}", "# {}\nheros:\n", "name;range\n{};12\n", '<meta charset="latin1"><p>{}')
WESTERN = ("Käthe", "José", "Núñez", "“Mad” Jack", "Müller’s", "6”", "½", "£5", "– 1", "Œil")
BEYOND = ("✓", "−1", "9″", "Иван", "鼠人", "🐀", "═" * 40)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_is_read_as_it_was_saved(encoding):
    names = WESTERN if encoding == "cp1252" else WESTERN + BEYOND
    texts = [frame.format(name) for frame in FRAMES for name in names]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("saved", [b"a\r\nb\r\n", b"a\rb\r", b"a\r\r\nb\r\r\n", b"a\nb\n\x1a\0"])
def test_line_ends_are_made_plain(saved):
    assert decode(saved) == "a\nb\n"


@pytest.mark.parametrize(
    "saved",
    [b"\x7fELF\0\0\x01", TABLE.encode("utf-16")[:-1], TABLE.encode("utf-16-le"), b"K\x81the"],
    ids=["a program", "cut short", "UTF-16 with no mark", "a DOS code page"],
)
def test_what_cannot_be_decoded_is_refused_with_advice(saved):
    with pytest.raises(NotText, match="Save it again as plain text in UTF-8"):
        decode(saved)
