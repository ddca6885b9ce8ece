"""Pyodide and Material's stylesheet lose only what no page can use."""

import pytest

from wyrdlight.site.material_styles import usable_rules
from wyrdlight.site.pyodide.trimming import trimmed_script, trimmed_wasm

HEADER = b"\0asm\1\0\0\0"


def test_a_binding_stays_if_the_script_or_its_caller_names_it():
    own = b'var _a=Module["_a"]=a0=>(_a=Module["_a"]=wasmExports["a"])(a0);'
    called = b'var _b=Module["_b"]=wasmExports["b"];'
    unused = b'var _ab=Module["_ab"]=wasmExports["ab"];var _n=Module["_n"]=1024;'
    other = b'var _c=Module["_c"]=make();_a(1);'
    assert trimmed_script(own + unused + called + other, b"c._b()") == own + called + other


def test_an_export_stays_if_the_script_names_it_or_the_module_imports_it():
    imports = b"\2\x0f\1\x08GOT.func\1i\3\x7f\1"
    named, imported, unused = b"\1n\0\x81\1", b"\1i\0\2", b"\x82\1" + b"x" * 130 + b"\0\3"
    code = b"\x0a\x80\1" + bytes(128)
    # The export section holds 1 + 5 + 134 + 4 = 144 bytes before, and 10 after.
    wasm = HEADER + imports + b"\7\x90\1\3" + named + unused + imported + code
    expected = HEADER + imports + b"\7\x0a\2" + named + imported + code
    assert trimmed_wasm(wasm, b'wasmExports["n"]') == expected


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        ("p,.used b,.used.absent,.absent{top:.5em}", "p,.used b{top:.5em}"),
        ("a:not(.absent),:is(.used,.absent){top:0}", "a:not(.absent),:is(.used,.absent){top:0}"),
        ("@media print{.absent{top:0}}@media screen{.used{top:0}}", "@media screen{.used{top:0}}"),
        ('@keyframes k{to{top:0}}[href$=".pdf"]{top:0}', None),
    ],
)
def test_a_selector_goes_only_if_it_needs_a_class_that_no_page_has(css, kept):
    assert usable_rules(css, {"used"}) == (kept or css)
