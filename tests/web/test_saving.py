import pytest

from boardsim.core.errors import BadInput
from boardsim.web.saving import AlreadySaved, save
from boardsim.web.strategy_store import StrategyStore
from boardsim.web.variant import Variant

DOMINION = Variant("dominion")
LIBRARIES = {
    "documents": "name: A\nbuy: [Gold]\n---\n# second\nname: B\nbuy: [Duchy] # why\n\n---\nname: C\nbuy: [Golld]\n",
    "list": "- name: A\n  buy: [Gold]\n- name: B\n  buy: [Duchy]\n# last\n- name: C\n  buy: [Golld]\n",
    "xml": "".join(
        f"<!-- {name} -->\n<player name=“{name}”>\n <buy name=“{card}”/>\n</player>\n"
        for name, card in zip("ABC", ["Gold", "Duchy", "Golld"], strict=True)
    ),
    "one line": "".join(
        f'<player name="{name}"><buy name="{card}"/></player>'
        for name, card in zip("ABC", ["Gold", "Duchy", "Golld"], strict=True)
    ),
}


@pytest.fixture
def store(tmp_path):
    return StrategyStore(str(tmp_path), None, "dominion")


def buys(store):
    return {one.reading.name: one.reading.strategy and one.strategy.spec["buy"] for one in store.saved(DOMINION)}


@pytest.mark.parametrize("name", "ABC")
@pytest.mark.parametrize("library", LIBRARIES)
def test_saving_one_of_a_library_changes_no_other(store, library, name):
    first = save(store, DOMINION, LIBRARIES[library], "", "", False)
    assert [one["name"] for one in first["broken"]] == ["C"]
    before, text = buys(store), f"name: {name}\nbuy: [Silver]\n"
    with pytest.raises(AlreadySaved):
        save(store, DOMINION, text, "", "", False)
    assert save(store, DOMINION, text, "", "", True)["path"] == first["path"]
    assert buys(store) == before | {name: ["Silver"]}


def test_the_rest_of_a_library_stays_as_it_was_typed(store, tmp_path):
    save(store, DOMINION, LIBRARIES["xml"], "", "", False)
    entry = store.saved(DOMINION)[1]
    save(store, DOMINION, store.text(DOMINION, entry).replace("Duchy", "Moat"), "", entry.id, True)
    assert (tmp_path / "dominion/library.xml").read_text("utf-8") == LIBRARIES["xml"].replace("“B”", '"B"').replace(
        "“Duchy”", '"Moat"'
    )


def test_what_its_library_cannot_say_is_refused(store):
    save(store, DOMINION, LIBRARIES["xml"], "", "", False)
    before = buys(store)
    with pytest.raises(BadInput, match="another name"):
        save(store, DOMINION, "name: A\nbuy: [Gold]\npreset: sharp\n", "", "", True)
    assert buys(store) == before


def test_a_new_strategy_never_takes_the_file_of_others(store):
    save(store, DOMINION, LIBRARIES["documents"], "new", "", False)
    assert save(store, DOMINION, "name: New\nbuy: [Moat]\n", "", "", True)["path"].endswith("new_2.yaml")
    assert list(buys(store)) == ["A", "B", "C", "New"]


def test_the_second_of_a_name_is_saved_in_its_own_place(store):
    save(store, DOMINION, "name: A\nbuy: [Gold]\n---\nname: A\nbuy: [Duchy]\n", "", "", False)
    second = store.saved(DOMINION)[1]
    save(store, DOMINION, store.text(DOMINION, second).replace("Duchy", "Moat"), "", second.id, True)
    assert buys(store) == {"A": ["Gold"], "A (2)": ["Moat"]}


def test_a_library_that_cannot_be_read_is_mended_in_its_own_file(store, tmp_path):
    (tmp_path / "dominion").mkdir()
    (tmp_path / "dominion/mine.yaml").write_text("name: A\nbuy: [Gold\n---\nname: B\nbuy: [Moat]\n")
    (entry,) = store.saved(DOMINION)
    save(store, DOMINION, store.text(DOMINION, entry).replace("Gold", "Gold]"), "", entry.id, True)
    assert buys(store) == {"A": ["Gold"], "B": ["Moat"]}
