"""One module for each calculator."""

from ..questions.answer_types import Findings
from ..questions.calculator import Calculator
from .after_battle import ADVANCE, EXPLORATION, INJURY, RARITY
from .bottle import BOTTLE
from .cast import CAST
from .comparing import COMPARE_MELEE, COMPARE_SHOOTING
from .darkness import DARKNESS
from .duel import DUEL
from .gang import GANG
from .hazards import HAZARDS
from .melee import MELEE_CALCULATOR
from .psychology import PSYCHOLOGY
from .ranking import RANK_MELEE, RANK_SHOOTING
from .shooting import SHOOTING_CALCULATOR

CALCULATORS: dict[str, Calculator[Findings]] = {
    calculator.name: calculator
    for calculator in (
        *(DARKNESS, SHOOTING_CALCULATOR, MELEE_CALCULATOR, BOTTLE, PSYCHOLOGY, HAZARDS),
        *(CAST, DUEL, GANG, RANK_MELEE, RANK_SHOOTING, COMPARE_MELEE, COMPARE_SHOOTING),
        *(INJURY, ADVANCE, EXPLORATION, RARITY),
    )
}
