"""The packs and rulings that a battle holds, and how they differ from tonight's."""

from ..rulebook.text import counted
from ..warband.warrior import Name
from .game import Game
from .state import BattleError
from .wording import listed


def hold_rules(game: Game) -> str:
    """Make the rules in force the battle's own, whatever becomes of tonight's."""
    if not game.battle["has_rules"]:
        rules, rulings = game.at_dusk, game.rulebook.rulings
        # Only a ruling's first option is the same on every site.
        switched = (
            name for name in rulings if rules.option(name) != rulings[name]["options"][0]["id"]
        )
        game.battle["packs"] = list(game.packs)
        game.battle["rulings"] = {name: rules.option(name) for name in switched}
        game.battle["has_rules"] = True
    return "The battle keeps these rules."


def release_rules(game: Game) -> None:
    """Have the battle follow tonight's rules."""
    game.battle.update({"has_rules": False, "packs": [], "rulings": {}})


def take_tonights(game: Game) -> str:
    """Play on under tonight's packs and rulings."""
    release_rules(game)
    if game.battle["stage"] != "setup":
        hold_rules(game)
        game.battle["packs"] = list(game.tonight)
    return "The battle has tonight’s rules."


def switch_pack(game: Game, pack: Name, value: bool) -> str:
    """Turn a pack on or off for this battle. Those that need it go off with it."""
    rulebook = game.rulebook
    if pack not in rulebook.packs:
        raise BattleError(f'This site has no pack "{pack[:40]}".')
    hold_rules(game)

    def needs_it(other: str) -> bool:
        return other in rulebook.packs and pack in rulebook.choose([other]).packs

    packs = game.battle["packs"]
    if not value:
        game.battle["packs"] = [each for each in packs if not needs_it(each)]
    elif pack not in packs:
        packs.append(pack)
    return f"{rulebook.packs[pack]['title']} is {'on' if value else 'off'} for this battle."


def titles(game: Game, packs: list[str]) -> str:
    """Return some packs' titles as a list in words."""
    return listed(game.rulebook.packs[pack]["title"] for pack in packs)


def differences(game: Game) -> str:
    """Say how the battle's rules differ from tonight's, if they do."""
    if not game.battle["has_rules"]:
        return ""
    rulebook = game.rulebook
    own = rulebook.choose(game.packs, game.rulings)
    tonight = rulebook.choose(game.tonight, game.tonights_rulings)
    more = [pack for pack in own.packs if pack not in tonight.packs]
    fewer = [pack for pack in tonight.packs if pack not in game.at_dusk.packs]
    rulings = [name for name in own.options if own.option(name) != tonight.option(name)]
    parts = [f"with {titles(game, more)}"] if more else []
    parts += [f"without {titles(game, fewer)}"] if fewer else []
    parts += [f"with {counted(len(rulings), 'ruling')} made otherwise"] if rulings else []
    return f"Unlike tonight’s game, this battle is played {listed(parts)}." if parts else ""


def lacking(game: Game) -> str:
    """Say which of the battle's rules this site does not have."""
    battle, rulebook = game.battle, game.rulebook
    packs = [pack for pack in battle["packs"] if pack not in rulebook.packs]
    names = [f"the pack “{pack}”" for pack in packs]
    if battle["scenario"] and not game.scenario:
        names.append(f"the scenario “{battle['scenario']}”")
    for name, option in battle["rulings"].items():
        ruling = rulebook.rulings.get(name)
        is_known = ruling and any(each["id"] == option for each in ruling["options"])
        if not is_known and name.partition("/")[0] not in packs:
            names.append(f"the ruling “{name}={option}”")
    return f"This site lacks {listed(names)}, so the battle’s odds leave that out." if names else ""
