"""One module for each calculator."""

from .bottle import BOTTLE
from .comparing import COMPARE_MELEE, COMPARE_SHOOTING
from .darkness import DARKNESS
from .duel import DUEL
from .gang import GANG
from .hazards import HAZARDS
from .psychology import PSYCHOLOGY
from .ranking import RANK_MELEE, RANK_SHOOTING
from .weapons import MELEE_CALCULATOR, SHOOTING_CALCULATOR

CALCULATORS = {
    calculator.name: calculator
    for calculator in (
        *(DARKNESS, SHOOTING_CALCULATOR, MELEE_CALCULATOR, BOTTLE, PSYCHOLOGY, HAZARDS),
        *(DUEL, GANG, RANK_MELEE, RANK_SHOOTING, COMPARE_MELEE, COMPARE_SHOOTING),
    )
}
