"""A picture in characters that gains or loses a part with each miss, for any number of lives."""

from dataclasses import dataclass
from itertools import zip_longest

from wordsmoke.art.drawing import Painted, Scene

Place = tuple[int, int]  # row, column

WOOD, ROPE, SKIN = "#b98a5a", "#d9c79b", "#ece5d8"
GREEN, SNOW, ORANGE = "#7ccf8a", "#e6f1fb", "#f5a742"
RED, YELLOW, BLUE, PINK, VIOLET = "#f07a72", "#f2cd60", "#7fb7d9", "#f2a0c8", "#b79df0"


@dataclass(frozen=True, slots=True)
class Parts:
    """`plan` lies over `picture`: a digit is a part, in order of play; a letter is scenery."""

    picture: str
    plan: str
    colours: dict[str, str]
    vanishes: bool  # whether a miss takes a part away instead of adding one

    def paint(self, scene: Scene) -> Painted:
        steps = self._steps(scene.lives)
        done = scene.misses * len(steps) // scene.lives
        absent = {
            place for step in (steps[:done] if self.vanishes else steps[done:]) for place in step
        }
        return [
            [
                (" " if (row, column) in absent else character, self.colours.get(part, ""))
                for column, (character, part) in enumerate(zip_longest(*lines, fillvalue=" "))
            ]
            for row, lines in enumerate(zip(_rows(self.picture), _rows(self.plan), strict=True))
        ]

    def _steps(self, lives: int) -> list[list[Place]]:
        """The parts, with the largest halved until every miss has something to change."""
        parts: dict[str, list[Place]] = {}
        for row, line in enumerate(_rows(self.plan)):
            for column, part in enumerate(line):
                if part.isdigit():
                    parts.setdefault(part, []).append((row, column))
        steps = [parts[part] for part in sorted(parts)]
        while len(steps) < lives:
            index, step = max(enumerate(steps), key=lambda numbered: len(numbered[1]))
            steps[index : index + 1] = step[: len(step) // 2], step[len(step) // 2 :]
        return steps


def _rows(art: str) -> list[str]:
    return art.strip("\n").split("\n")
