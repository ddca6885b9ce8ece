"""Puts Python in the site: Pyodide, the compiled core and the rulebook."""

from .npm import npm_file
from .site_files import install

__all__ = ["install", "npm_file"]
