"""The checks of the Naruto JCC, in the order of a game."""

from rulings.games.naruto import (
    chains,
    combat,
    ending,
    formation,
    phases,
    preparation,
    setting_up,
    targeting,
    techniques,
)

CHECKS = (
    setting_up.mulligan,
    setting_up.turn_marker,
    phases.phases,
    preparation.preparation,
    formation.formation,
    formation.attack,
    techniques.technique,
    chains.chain,
    targeting.target,
    combat.combat,
    combat.injury,
    ending.game_end,
    ending.hand_limit,
)
