"""Reused memory is never shared with an object that is still alive."""

from improve_c.reuse_memory import reuse_memory

from boardsim.games.dominion.engine.zone import zone_of


def test_c_of_another_form_is_left_alone():
    code = "    cpy_r_r0 = VecI64Api.alloc(3, 3);\n"
    assert reuse_memory(code) == code


def test_live_zones_and_slices_keep_their_own_cards():
    alive = {}
    for number in range(500):
        cards = [number] * (number % 70)
        zone = zone_of(cards)
        alive[number % 47 if number % 3 else number] = cards, zone, zone.each()
    for cards, zone, taken in alive.values():
        assert list(zone.each()) == list(taken) == cards
