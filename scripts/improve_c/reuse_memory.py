"""Makes mypyc's C reuse the memory of small objects. A game makes and drops thousands of them.

- mypyc keeps one spare object of a class with `free_list_len=1`. Here it keeps several.
- A short `vec` takes its buffer from a ring, which owns one reference to each. A buffer with no other is free.
- A short list keeps its buffer when it is cleared.

C of another form is left as it is.
"""

import re

INCLUDE = re.compile(r'^#include "(\w+/)*__native_internal\w*\.h"\n', re.MULTILINE)
KEEP_SPARE = re.compile(r"if \((\w+)_free_instance == NULL\) \{\n +\1_free_instance = self;")
TAKE_SPARE = re.compile(
    r"if \((\w+)_free_instance != NULL\) \{\n +self = \1_free_instance;\n +\1_free_instance = NULL;"
)
NEW_VEC = re.compile(r"\bVec(I64|Float)Api\.(alloc|slice)\(")
SPARES = 32

SPARE_LIST = """static CPyThreadLocal void *{name}_spares[{most}];
static CPyThreadLocal int {name}_spare_count;
"""
# mypyc fills a new vec itself, so an old buffer need not be cleared.
RING = """
#define RING_SIZE 16
#define RING_ITEMS 56
static CPyThreadLocal VecKind Kind_ring[RING_SIZE];
static CPyThreadLocal unsigned Kind_ring_turn;

static inline VecKind reusing_Kind_alloc(Py_ssize_t size, Py_ssize_t capacity) {
    if (unlikely(size != capacity || size <= 0 || size > RING_ITEMS))
        return VecKindApi.alloc(size, capacity);
    VecKind *slot = &Kind_ring[Kind_ring_turn++ % RING_SIZE];
    if (unlikely(slot->items == NULL || Py_REFCNT(VEC_KIND_BUF(*slot)) != 1)) {
        VecKind fresh = VecKindApi.alloc(0, RING_ITEMS);
        if (fresh.len < 0)
            return fresh;
        VEC_KIND_DECREF(*slot);
        *slot = fresh;
    }
    VecKind made = {size, slot->items};
    Py_INCREF(VEC_KIND_BUF(made));
    return made;
}

static inline VecKind reusing_Kind_slice(VecKind whole, int64_t start, int64_t end) {
    if (unlikely(start != 0 || end <= 0 || end > whole.len))
        return VecKindApi.slice(whole, start, end);
    VecKind part = reusing_Kind_alloc(end, end);
    if (likely(part.len > 0))
        memcpy(part.items, whole.items, end * sizeof *part.items);
    return part;
}
"""
LISTS = """
#ifndef Py_GIL_DISABLED
static inline char clear_keeping_buffer(PyObject *list) {
    if (!PyList_CheckExact(list) || PyList_GET_SIZE(list) > 16)
        return CPyList_Clear(list);
    while (PyList_GET_SIZE(list)) {
        PyObject *last = PyList_GET_ITEM(list, PyList_GET_SIZE(list) - 1);
        Py_SET_SIZE(list, PyList_GET_SIZE(list) - 1);
        Py_DECREF(last);
    }
    return 1;
}
#define CPyList_Clear clear_keeping_buffer
#endif
"""


def reuse_memory(code: str) -> str:
    include = INCLUDE.search(code)
    if include is None:
        return code
    body = code[include.end() :]
    classes = sorted(set(KEEP_SPARE.findall(body)) | set(TAKE_SPARE.findall(body)))
    kinds = sorted({kind for kind, _ in NEW_VEC.findall(body)})
    body = KEEP_SPARE.sub(rf"if (\1_spare_count < {SPARES}) {{\n        \1_spares[\1_spare_count++] = self;", body)
    body = TAKE_SPARE.sub(r"if (\1_spare_count) {\n        self = \1_spares[--\1_spare_count];", body)
    body = NEW_VEC.sub(r"reusing_\1_\2(", body)
    lists = [SPARE_LIST.format(name=name, most=SPARES) for name in classes]
    rings = [RING.replace("Kind", kind).replace("KIND", kind.upper()) for kind in kinds]
    return "".join([code[: include.end()], *lists, *rings, LISTS, body])
