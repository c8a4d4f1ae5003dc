"""A reference count is removed from mypyc's C only where it cannot matter."""

import pytest
from improve_c.borrow_references import borrow_references

HEAD = """\
    {"game",
     (getter)Player_get_game, NULL,
     NULL, NULL},
    {"seat",
     (getter)Player_get_seat, (setter)Player_set_seat,
     NULL, NULL},
char CPyDef_reads(PyObject *cpy_r_me) {
    return 1;
}
char CPyDef_frees(PyObject *cpy_r_me) {
    CPy_DECREF(((PlayerObject *)cpy_r_me)->_seat);
    return 1;
}
"""
RELEASE = "CPy_DECREF(cpy_r_held);"
FREES = "CPyDef_frees(cpy_r_me);"


def is_borrowed(attribute, statements, before=(), owner="cpy_r_me"):
    read = [f"cpy_r_held = ((PlayerObject *){owner})->_{attribute};", "CPy_INCREF(cpy_r_held);"]
    lines = [line if line.startswith("CPyL") else f"    {line}" for line in [*before, *read, *statements, "return 1;"]]
    code = HEAD + "char CPyDef_tested(PyObject *cpy_r_me) {\n" + "\n".join(lines) + "\n}\n"
    uncounted = code.replace("    CPy_INCREF(cpy_r_held);\n", "").replace(f"    {RELEASE}\n", "")
    assert borrow_references(code) in (code, uncounted)
    return borrow_references(code) == uncounted


def test_a_final_attribute_of_an_argument_outlives_any_call():
    assert is_borrowed("game", [FREES, RELEASE])


def test_another_attribute_is_borrowed_while_nothing_is_freed():
    assert is_borrowed("seat", ["CPyDef_reads(cpy_r_held);", RELEASE, FREES])


@pytest.mark.parametrize("call", [FREES, "PyObject_Vectorcall(cpy_r_f, 0, 0, 0);", "CPy_DECREF(cpy_r_other);"])
def test_it_is_counted_if_any_path_may_free_it(call):
    paths = ["if (cpy_r_x) goto CPyL2;", "CPyL1: ;", "CPyDef_reads(cpy_r_held);", RELEASE, "return 1;", "CPyL2: ;"]
    assert is_borrowed("seat", [*paths, "goto CPyL1;"])
    assert not is_borrowed("seat", [*paths, call, "goto CPyL1;"])


def test_a_final_attribute_of_a_temporary_object_is_counted():
    statements = ["CPy_DECREF(cpy_r_new);", "CPyDef_reads(cpy_r_held);", RELEASE]
    assert not is_borrowed("game", statements, ["cpy_r_new = CPyDef_Player();"], "cpy_r_new")


@pytest.mark.parametrize("handing_on", ["return cpy_r_held;", "((PlayerObject *)cpy_r_me)->_seat = cpy_r_held;"])
def test_a_reference_that_one_path_hands_on_is_counted(handing_on):
    assert not is_borrowed("game", ["if (cpy_r_x) goto CPyL1;", RELEASE, "return 1;", "CPyL1: ;", handing_on])
