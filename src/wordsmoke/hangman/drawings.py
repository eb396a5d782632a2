"""Pictures that change with each miss, in characters, for any number of lives."""

from dataclasses import dataclass
from itertools import zip_longest

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.game import Game, Status
from wordsmoke.hangman.hp41 import HP41, man_after
from wordsmoke.machines import lcd

Place = tuple[int, int]  # row, column
Painted = list[list[tuple[str, str]]]  # rows of (character, colour)

_WOOD, _ROPE, _SKIN = "#b98a5a", "#d9c79b", "#ece5d8"
_GREEN, _SNOW, _ORANGE = "#7ccf8a", "#e6f1fb", "#f5a742"
_RED, _YELLOW, _BLUE, _PINK, _VIOLET = "#f07a72", "#f2cd60", "#7fb7d9", "#f2a0c8", "#b79df0"


@dataclass(frozen=True, slots=True)
class Drawing:
    """`plan` lies over `picture`: a digit is a part, in order of play; a letter is scenery."""

    title: str
    picture: str
    plan: str
    colours: dict[str, str]
    vanishes: bool  # whether a miss takes a part away instead of adding one

    def paint(self, misses: int, lives: int) -> Painted:
        steps = self._steps(lives)
        done = misses * len(steps) // lives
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


GALLOWS = Drawing(
    "Gallows",
    r"""
  ┏━━━━━━━━━━━━┯━
  ┃ ╱          │
  ┃╱         ╭─┴─╮
  ┃          │× ×│
  ┃          ╰─┬─╯
  ┃         ╭──┼──╮
  ┃         ╵  │  ╵
  ┃          ╭─┴─╮
  ┃          │   │
  ┃         ─╯   ╰─
━━┻━━━━━━━━━━━━━━━━━━━
""",
    r"""
  wwwwwwwwwwwwwww
  w w          r
  ww         11111
  w          17 71
  w          11111
  w         3332444
  w         3  2  4
  w          55266
  w          5   6
  w         55   66
wwwwwwwwwwwwwwwwwwwwww
""",
    {"w": _WOOD, "r": _ROPE, **dict.fromkeys("123456", _SKIN), "7": _RED},
    vanishes=False,
)

SNOWMAN = Drawing(
    "Melting snowman",
    r"""
         ▄▄▄▄▄    ╲ │ ╱
        ▄█████▄   ─ ● ─
        ╭─────╮   ╱ │ ╲
        │ •▸• │
  ╲╷    ╰▄▄▄▄▄╯    ╷╱
   ╰───╭╯  ● █╰╮───╯
       │   ●   │
     ╭─╯   ●   ╰─╮
     │           │
     ╰───────────╯
~~~~~~~~~~~~~~~~~~~~~~~
""",
    r"""
         11111    s s s
        1111111   s s s
        6666666   s s s
        6 666 6
  22    6444446    33
   222277  5 4773333
       7   5   7
     777   5   777
     7           7
     7777777777777
ggggggggggggggggggggggg
""",
    {"s": _YELLOW, "g": _BLUE, "1": _VIOLET, "2": _WOOD, "3": _WOOD, "4": _RED}
    | dict.fromkeys("567", _SNOW),
    vanishes=True,
)

FLOWER = Drawing(
    "Flower",
    r"""
         ▄███▄
   ▄███▄ ▀███▀ ▄███▄
   ▀███▀ ╭───╮ ▀███▀
 ▄███▄   │^‿^│   ▄███▄
 ▀███▀   ╰─┬─╯   ▀███▀
    ▄███▄  │  ▄███▄
    ▀███▀  │  ▀███▀
           │
       ▀█▄ │ ▄█▀
         ▀▄│▄▀
 ╷╷╷ ╷╷ ╷╷╷│╷╷╷ ╷╷ ╷╷╷
""",
    r"""
         77777
   33333 77777 44444
   33333 ccccc 44444
 55555   ccccc   66666
 55555   ccccc   66666
    11111  g  22222
    11111  g  22222
           g
       ggg g ggg
         ggggg
 ggg gg ggggggg gg ggg
""",
    {"c": _YELLOW, "g": _GREEN} | dict.fromkeys("1234567", _PINK),
    vanishes=True,
)

BALLOONS = Drawing(
    "Balloons",
    r"""
   ▄███▄ ▄███▄ ▄███▄
   ▀███▀ ▀███▀ ▀███▀
▄███▄│▄███▄│▄███▄│▄███▄
▀███▀│▀███▀│▀███▀│▀███▀
  │  │  │  │  │  │  │
  ╰──╰──╰──┼──╯──╯──╯
           │  ╭───╮
           │  │^‿^│
           ╰──╰─┬─╯─╮
              ╭─┴─╮
~~~~~~~~~~~~~~┴~~~┴~~~~
""",
    r"""
   33333 77777 44444
   33333 77777 44444
11111355555766666422222
11111355555766666422222
  1  3  5  7  6  4  2
  1113335557666444222
           k  kkkkk
           k  kkkkk
           kkkkkkkkkk
              kkkkk
ggggggggggggggkgggkgggg
""",
    {"k": _SKIN, "g": _GREEN}
    | dict(zip("1234567", (_BLUE, _GREEN, _YELLOW, _VIOLET, _PINK, _ORANGE, _RED), strict=True)),
    vanishes=True,
)

DRAWINGS = {"gallows": GALLOWS, "snowman": SNOWMAN, "flower": FLOWER, "balloons": BALLOONS}
CALCULATOR = "hp41"  # drawn by the calculator's own display, so it is not among DRAWINGS
ART = {name: drawing.title for name, drawing in DRAWINGS.items()} | {CALCULATOR: "HP-41 display"}


def display_codes(game: Game) -> bytes:
    """The calculator's text; or, for a board that it cannot show, the lives and the man."""
    man = game.man if isinstance(game, HP41) else man_after(len(game.missed), game.max_lives)
    text = "YOU DIE" if game.status is Status.LOST else game.board
    try:
        codes = lcd.encode(text)
    except WordsmokeError:
        codes = b""
    if not 0 < len(lcd.layout(codes)) <= lcd.WIDTH - 4:
        codes = lcd.encode(f"LIVES {game.lives}")
    return codes + b"  @" + bytes([man])
