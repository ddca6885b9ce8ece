"""Every file that a build or a test downloads, by version and hash."""

import importlib.util
from typing import NamedTuple


class Pin(NamedTuple):
    """One release of an npm package."""

    name: str
    version: str
    sha512: str


class Runtime(NamedTuple):
    """A release of Pyodide, and the CPython inside it."""

    pin: Pin
    python: str
    magic: str

    @property
    def matches_host(self) -> bool:
        """Whether this Pyodide can run bytecode that the running Python compiles."""
        return self.magic == importlib.util.MAGIC_NUMBER.hex()


def _pyodide(version: str, python: str, magic: str, sha512: str) -> Runtime:
    return Runtime(Pin("pyodide", version, sha512), python, magic)


# pyodide-build compiles with the host's Python, so each host version needs its own Pyodide.
RUNTIMES = (
    _pyodide(
        "0.25.1",
        "3.11",
        "a70d0d0a",
        "y0nJ/fLA3bxD2iZRzvVTbP2O+wp4Ewm2wThfV4HF0BytQ6hsoqTJFLNY4usLOcCVBrK8TTWqFqrmsVPzHe4rsw==",
    ),
    _pyodide(
        "0.27.8",
        "3.12",
        "cb0d0d0a",
        "XDy8yQAloO0fSaJ6F5aQad0IqcBKvU4MgGjN3LrjOPW6J4xHT5PBiBzCnApxjuerWl33BiyuPQG1uIHHAQnkkg==",
    ),
    _pyodide(
        "0.29.5",
        "3.13",
        "f30d0d0a",
        "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw==",
    ),
)

PACKAGES = (
    Pin(
        "qrcode-generator",
        "2.0.4",
        "mZSiP6RnbHl4xL2Ap5HfkjLnmxfKcPWpWe/c+5XxCuetEenqmNFf1FH/ftXPCtFG5/TDobjsjz6sSNL0Sr8Z9g==",
    ),
    Pin(
        "morphdom",
        "2.7.8",
        "D/fR4xgGUyVRbdMGU6Nejea1RFzYxYtyurG4Fbv2Fi/daKlWKuXGLOdXtl+3eIwL110cI2hz1ZojGICjjFLgTg==",
    ),
    Pin(
        "minisearch",
        "7.2.0",
        "dqT2XBYUOZOiC5t2HRnwADjhNS2cecp9u+TJRiJ1Qp/f5qjkeT5APcGPjHw+bz89Ms8Jp+cG4AlE+QZ/QnDglg==",
    ),
    Pin(
        "stemmer",
        "2.0.1",
        "bkWvSX2JR4nSZFfs113kd4C6X13bBBrg4fBKv2pVdzpdQI2LA5pZcWzTFNdkYsiUNl13E4EzymSRjZ0D55jBYg==",
    ),
    # For the tests only.
    Pin(
        "axe-core",
        "4.14.1",
        "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ),
    Pin(
        "typescript",
        "5.9.3",
        "jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw==",
    ),
)


def host_runtime() -> Runtime:
    """Return the Pyodide that matches the running Python, or else the newest."""
    return next((runtime for runtime in RUNTIMES if runtime.matches_host), RUNTIMES[-1])


def pin_of(package: str) -> Pin:
    """Return the release of an npm package that this build uses."""
    return {pin.name: pin for pin in (*PACKAGES, host_runtime().pin)}[package]
