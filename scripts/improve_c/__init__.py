"""Passes over the C that mypyc writes for the engines. None changes what the code does."""

from improve_c.borrow_references import borrow_references
from improve_c.reuse_memory import reuse_memory


def improved(code: str) -> str:
    return reuse_memory(borrow_references(code))
