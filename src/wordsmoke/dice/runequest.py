"""What follows from a character's scores, by the tables of one edition."""

from bisect import bisect_left

EDITION = "RuneQuest: Roleplaying in Glorantha"


def hit_points(constitution: int, size: int, power: int) -> int:
    for_size = _band(size) - 2
    for_power = -1 if power <= 4 else max(0, _band(power) - 3)
    return max(3, constitution + for_size + for_power)


def damage_bonus(strength: int, size: int) -> str | None:
    might = strength + size
    if might > 40:
        return f"+{2 + (might - 41) // 16}D6"
    return ("-1D4", None, "+1D4", "+1D6")[bisect_left((12, 24, 32), might)]


def strike_rank(size: int, dexterity: int) -> int:
    """Before the weapon's own rank is added. The lower acts first."""
    for_size = 3 - bisect_left((6, 14, 21), size)
    for_dexterity = 5 - bisect_left((5, 8, 12, 15, 18), dexterity)
    return for_size + for_dexterity


def _band(score: int) -> int:
    """0 for a score up to 4, 1 for 5 to 8, and so on."""
    return max(0, score - 1) // 4
