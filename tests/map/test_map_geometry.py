"""Light, shadow and lines of sight, against worked figures and against sampling."""

import random

import pytest

from wyrdlight.map.geometry import LightField, Line, Point, beyond, blocked, gaps, measure


def line(x, y, x2, y2):
    return Line(Point(x, y), Point(x2, y2))


@pytest.mark.parametrize(
    ("to", "inches"), [((3, 4), 5), ((9, 0), 9), ((9, 0.5), 9.1), ((0, 0), 0), ((4.5, 6), 7.5)]
)
def test_a_distance_just_over_a_mark_is_rounded_up(to, inches):
    assert measure(Point(0, 0), Point(*to)) == inches


def test_a_circle_includes_its_edge():
    field = LightField(Point(10, 10), 5)
    assert field.covers(Point(13, 14), [])
    assert not field.covers(Point(13, 14.5), [])


@pytest.mark.parametrize(
    ("bearing", "lit", "dark"),
    [
        (0, [(10, 10), (10, 2), (11, 2), (9, 6)], [(10, 1.5), (11.5, 6), (10, 10.5)]),
        (90, [(18, 10), (18, 9), (10, 11)], [(18.5, 10), (14, 11.5), (9.5, 10)]),
        (225, [(5, 15), (5, 14)], [(4, 16), (5, 13.5), (11, 9)]),
    ],
)
def test_a_beam_is_a_rectangle_ahead_of_its_bearer(bearing, lit, dark):
    beam = LightField(Point(10, 10), 8, 2, bearing)
    assert [at for at in lit + dark if beam.covers(Point(*at), [])] == lit


def test_nothing_is_seen_through_the_corner_of_two_walls():
    assert blocked(line(0, 0, 10, 10), [line(5, 5, 5, 0), line(5, 5, 0, 5)])


@pytest.mark.parametrize("wall", [(5, 1, 5, 9), (2, 0, 8, 0), (11, -3, 11, 3), (4, 0, 4, 0)])
def test_a_wall_beside_along_or_behind_a_line_does_not_block_it(wall):
    assert not blocked(line(0, 0, 10, 0), [line(*wall)])


def test_a_wall_throws_a_shadow_that_widens():
    # Half way to the path, a wall 2 wide hides 4 of its 20 inches.
    spans = LightField(Point(10, 0), 50).spans(line(0, 8, 20, 8), [line(9, 4, 11, 4)])
    assert spans == [pytest.approx((0, 0.4)), pytest.approx((0.6, 1))]


def test_two_lights_that_touch_leave_no_gap():
    path = line(0, 0, 20, 0)

    def unlit(second):
        fields = [LightField(Point(5, 0), 5), LightField(Point(second, 0), 5)]
        return gaps((0, 1), [span for field in fields for span in field.spans(path, [])])

    assert unlit(15) == []
    assert unlit(16) == [pytest.approx((0.5, 0.55))]


def test_a_line_of_sight_carries_on_to_a_wall_or_the_edge():
    viewer, target, corner = Point(2, 5), Point(6, 5), Point(30, 20)
    assert beyond(viewer, target, [], corner).end == pytest.approx((30, 5))
    walls = [line(20, 0, 20, 9), line(12, 0, 12, 9)]
    assert beyond(viewer, target, walls, corner).end == pytest.approx((12, 5))


def test_the_lit_stretches_of_a_path_are_the_points_that_are_lit():
    chance = random.Random(1)

    def point():
        return Point(chance.uniform(0, 20), chance.uniform(0, 20))

    outcomes = set()
    for _ in range(300):
        field = LightField(
            point(), chance.uniform(1, 15), chance.choice([0, 3]), chance.uniform(0, 360)
        )
        path, walls = Line(point(), point()), [Line(point(), point()) for _ in range(3)]
        spans = field.spans(path, walls)
        for share in (chance.random() for _ in range(20)):
            at = Point(*(a + share * (b - a) for a, b in zip(*path, strict=True)))
            lit = field.covers(at, walls)
            assert lit == any(low <= share <= high for low, high in spans)
            outcomes.add(lit)
    assert outcomes == {True, False}
