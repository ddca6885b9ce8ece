"""The official lists of warriors."""

from ..rulebook import Rules
from ..rulebook.entries import Profile
from ..rulebook.kinds import is_profile, is_warband

_HIRED, _OTHERS = "Hired swords", "Others"


def official_profiles(rules: Rules) -> dict[str, list[Profile]]:
    """Return every profile by its warband's name, with the hired swords and the rest last."""
    listed: dict[str, list[Profile]] = {}
    for warband in filter(is_warband, rules.of_type("warband")):
        found = (rules.current(recruit["id"]) for recruit in warband["warriors"])
        listed[warband["name"]] = [each for each in found if each and is_profile(each)]
    taken = {each["id"] for profiles in listed.values() for each in profiles}
    for profile in rules.of_type("profile"):
        if profile["id"] not in taken:
            title = _HIRED if profile.get("hired_sword") else profile.get("warband", _OTHERS)
            listed.setdefault(title, []).append(profile)
    order = sorted(listed, key=lambda title: (title == _OTHERS, title == _HIRED, title))
    return {title: listed[title] for title in order}


def warband_called(rules: Rules, profile: Profile, listed_under: str) -> str:
    """Return the name of the warband that a recruit starts, or nothing if it joins any."""
    if profile.get("hired_sword"):
        return ""
    is_listed = profile in official_profiles(rules).get(listed_under, ())
    return listed_under if is_listed and listed_under != _OTHERS else profile.get("warband", "")
