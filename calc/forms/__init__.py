"""Turns a calculator's form and answers into HTML, at build time and in the browser alike."""
