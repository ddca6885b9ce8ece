"""The map and the darkness calculator give the same charge."""

from itertools import product

from map_layouts import foe, view, warrior

from wyrdlight.answers import calculate


def test_the_map_and_the_calculator_agree_on_a_charge(rulebook):
    either = (False, True)
    cases = product((3, 5, 9, 9.5), ("human", "skaven"), either, either, either)
    for distance, race, own_light, their_light, hiding in cases:
        (seen,) = view(
            rulebook,
            warrior(10, 10, race=race, light="torch" * own_light),
            foe(10 + distance, 10, light="torch" * their_light, hiding=hiding),
        ).sightings
        given = {"distance": distance, "race": race, "target-hiding": hiding}
        given |= {"has-light": own_light, "target-has-light": their_light}
        answer = calculate(rulebook, "darkness", given, alternatives=False)["answer"]
        reach = 4 * answer["pace"] if answer["may_charge"] else None
        assert (seen.charge and seen.charge.reach) == reach, given
