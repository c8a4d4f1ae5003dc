from functools import reduce
from importlib import import_module

from improve_c.mark_inline import INLINED, PACKAGE, mark_inline


def test_each_listed_function_exists():
    for module, names in INLINED.items():
        loaded = import_module(f"{PACKAGE}.{module}")
        assert all(callable(reduce(getattr, name.split("."), loaded)) for name in names or [])


def test_only_their_definitions_are_marked():
    start = "char CPyDef_boardsim___games___dominion___"
    marked = [f"{start}turn___clean_up(PyObject *cpy_r_me) {{", f"{start}engine___buying___buy(PyObject *cpy_r_me) {{"]
    others = [f"{start}engine___buying___buyable(PyObject *cpy_r_me) {{", f"{start}turn___clean_up(PyObject *me);"]
    assert mark_inline("\n".join(marked + others)).splitlines() == [f"inline {line}" for line in marked] + others
