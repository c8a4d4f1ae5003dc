"""Passes over the C that mypyc writes for the engines. None changes what the code does."""
