"""Removes from mypyc's C the reference counting that cannot matter.

mypyc counts a reference whenever it keeps an attribute or an item in a variable, and in tight loops that costs more
than the work. A variable needs no count if its function releases it on every path, and either

- it is a `Final` attribute of an argument, or of another such variable, and so outlives the call; or
- nothing that could free an object happens while it is held.

Whatever is not recognised is taken to free objects, so C of another form is left as it is.
"""

import re
from collections import Counter

FUNCTION = re.compile(r"^(\w[^\n(]*\b(CPyDef_\w+)\(([^\n]*)\) \{\n)(.*?)^\}$", re.MULTILINE | re.DOTALL)
STATEMENT_START = re.compile(r"^(?=CPyL\d+:| {4}(?!else\b)[^ }])", re.MULTILINE)
ACQUIRE = re.compile(r" {4}(?:CPy|VEC_[A-Z0-9]+)_INCREF(?:_NO_IMM)?\((\w+)\);\n")
RELEASE = re.compile(r" {4}(?:CPy|VEC_[A-Z0-9]+)_(?:DECREF(?:_NO_IMM)?|DecRef)\((\w+)\);\n")
ANY_COUNTING = re.compile(r"(?i:incref|decref)\w*\((\w+)\)")
ASSIGNED = re.compile(r"\b(cpy_r_\w+) = |&(cpy_r_\w+)")
ATTRIBUTE = re.compile(r" {4}(\w+) = \(\((\w+)Object \*\)(\w+)\)->_(\w+);\n")
ITEM = re.compile(r" {4}(\w+) = \*\(PyObject \* \*\)\w+;\n")
NO_SETTER = re.compile(r'\{"(\w+)",\s+\(getter\)(\w+)_get_\1,\s+NULL,')
CALLED = re.compile(r"(\w+)\(")
LEAVES = re.compile(r"\A {4}(goto |CPy_Unreachable)|goto \w+;\s+\} else\s+goto \w+;\n\Z")
FREE_NOTHING = {
    *("likely", "unlikely", "offsetof", "CPy_Unreachable", "CPyFloat_IsNaN", "CPyInt64_Divide"),
    *("PyErr_Occurred", "PyErr_SetNone", "PyErr_SetString", "CPy_AttributeError", "CPy_AddTraceback"),
}


class Function:
    def __init__(self, arguments: str, body: str, final: set[tuple[str, str]]) -> None:
        self.statements = STATEMENT_START.split(body)
        self.labels = {text.partition(":")[0]: at for at, text in enumerate(self.statements) if text.startswith("CPyL")}
        self.borrowed: set[str] = set()
        self.held: dict[str, set[int]] = {}  # by variable: the statements during which it is held
        assignments = Counter(name or address for name, address in ASSIGNED.findall(body))
        countings = Counter(ANY_COUNTING.findall(body))
        releases = Counter(found[1] for text in self.statements if (found := RELEASE.fullmatch(text)))
        lasting = {name for name in re.findall(r"cpy_r_\w+", arguments) if not assignments[name] + countings[name]}
        for at, text in enumerate(self.statements):
            read = ATTRIBUTE.fullmatch(text) or ITEM.fullmatch(text)
            if not read or assignments[name := read[1]] != 1:
                continue
            if read.re is ATTRIBUTE and (read[2], read[4]) in final and read[3] in lasting:
                lasting.add(name)
            start = at + 1 + ("CPy_AttributeError(" in self.statements[at + 1])  # past a test that it is set
            acquired = ACQUIRE.fullmatch(self.statements[start])
            is_acquired_once = acquired and acquired[1] == name and countings[name] == releases[name] + 1
            if is_acquired_once and (held := self._until_release(name, start)) is not None:
                self.held[name] = set() if name in lasting else held

    def _until_release(self, name: str, start: int) -> set[int] | None:
        """The statements in between, or None if some path hands the reference on instead."""
        seen: set[int] = set()
        waiting = [start + 1]
        while waiting:
            at = waiting.pop()
            if at == start or at >= len(self.statements) or re.search(r"\breturn\b", self.statements[at]):
                return None
            if at not in seen and name not in self._released_from(at):
                seen.add(at)
                labels = re.findall(r"goto (\w+);", self.statements[at])
                waiting += [self.labels.get(label, len(self.statements)) for label in labels]
                waiting += [] if LEAVES.search(self.statements[at]) else [at + 1]
        return seen

    def _released_from(self, at: int) -> list[str]:
        """The variables of a run of releases, whose order does not matter."""
        found = RELEASE.fullmatch(self.statements[at])
        return [found[1], *self._released_from(at + 1)] if found else []

    def may_free(self, at: int, harmless: set[str]) -> bool:
        text = self.statements[at]
        if released := RELEASE.fullmatch(text):
            return released[1] not in self.borrowed
        return not ACQUIRE.fullmatch(text) and not harmless.issuperset(CALLED.findall(text))

    def borrow(self, harmless: set[str]) -> None:
        self.borrowed = set(self.held)
        while needed := {name for name in self.borrowed if any(self.may_free(at, harmless) for at in self.held[name])}:
            self.borrowed -= needed

    def body(self) -> str:
        countings = [ACQUIRE.fullmatch(text) or RELEASE.fullmatch(text) for text in self.statements]
        pairs = zip(self.statements, countings, strict=True)
        return "".join(text for text, counting in pairs if not (counting and counting[1] in self.borrowed))


def borrow_references(code: str) -> str:
    final = {(owner, attribute) for attribute, owner in NO_SETTER.findall(code)}
    functions = {
        name: Function(arguments, body, set() if name.endswith("__init__") else final)
        for _, name, arguments, body in FUNCTION.findall(code)
        if not name.endswith("top_level__")
    }
    harmless, known = set(FREE_NOTHING), 0
    while len(harmless) > known:
        known = len(harmless)
        for name, function in functions.items():
            function.borrow(harmless)
            if not any(function.may_free(at, harmless) for at in range(len(function.statements))):
                harmless.add(name)
    return FUNCTION.sub(lambda old: f"{old[1]}{functions[old[2]].body()}}}" if old[2] in functions else old[0], code)
