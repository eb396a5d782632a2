"""Random Brainfuck, rich in the shapes that the optimiser looks for and in near misses of them."""

import io
import re

from wordsmoke import WordsmokeError
from wordsmoke.machines import brainfuck

PAGE = 2**16
DIVISIONS = [
    "[->-[>+>>]>[+[-<+>]>+>>]<<<<<]",
    "[->-[>+>>]>[[-<+>]+>+>>]<<<<<]",
    "[->+>-[>+>>]>[+[-<+>]>+>>]<<<<<<]",
    "[->>+<-[>>>]>[[<+>-]>+>>]<<<<<]",
    "[-<-[<+<<]<[+[->+<]<+<<]>>>>>]",
]


def outcome(source, given=b"", **options):
    """The output and the fault. Which end of the tape is named is tested apart."""
    written = io.BytesIO()
    try:
        brainfuck.run(source, io.BytesIO(given), written, **options)
    except WordsmokeError as error:
        return written.getvalue(), re.sub("the (left|right) end", "an end", str(error))
    return written.getvalue(), None


def walk(cells):
    return ">" * cells + "<" * -cells


def add(amount):
    return "+" * amount + "-" * -amount


def at(cell, commands):
    return walk(cell) + commands + walk(-cell)


def additions(random):
    cells = random.choices([-3, -2, -1, 1, 2, 3], k=random.randrange(4))
    return "".join(at(cell, random.choice(["+", "+", "-", "+++", "+-"])) for cell in cells)


def counting_loop(random, depth=0):
    parts = [random.choice(["-", "-", "-", "-", "-", "+", "---", "--"]), additions(random)]
    for _ in range(random.randrange(3) if depth < 2 else 0):
        inner = random.choice(
            ["[-]", "[-]++", "[->+>+<<]>>[-<<+>>]<<", counting_loop(random, depth + 1)]
        )
        parts.append(at(random.choice([-2, -1, 1, 2]), inner))
    random.shuffle(parts)
    return f"[{''.join(parts)}]"


def ladder(random, depth):
    rungs = [random.choice("---+") + additions(random) for _ in range(2)]
    count = random.randrange(2, 18)
    chosen = "".join(f"[{random.choice(rungs)}" for _ in range(count))
    return f"{chosen}[{fragment(random, depth + 2)}[-]]{']' * count}"


def travelling_loop(random):
    work = random.choice(["", "", "-", "+", additions(random), at(1, counting_loop(random, 2))])
    return f"[{work}{walk(random.choice([1, 1, 2, 3, 4, 8]) * random.choice([1, -1]))}]"


def row(random):
    """A long run of cells that are not zero, and a loop that travels back over it."""
    stride, count = random.choice([1, -1]) * random.choice([1, 2, 4, 8]), random.randrange(40)
    back = f"[{random.choice(['', '-', '+'])}{walk(-stride)}]"
    return (walk(stride) + "++") * count + back + at(stride * count // 2, ".")


def trip(random):
    """Out along a row, and back, with work at the far end that may spoil the row."""
    stride = random.choice([1, -1]) * random.choice([1, 2, 3])
    cells = (walk(stride) + random.choice(["+", ",+"])) * (count := random.randrange(1, 6))
    out = f"[{random.choice(['', '', additions(random)])}{walk(stride)}]"
    work = random.choice(["", "+", additions(random), at(-stride, "-"), at(-2 * stride, "[-]")])
    back = walk(-stride * random.choice([1, 1, 2, 3]) + random.choice([0, 0, 0, 1]))
    again = random.choice(["", f"{walk(stride)}[{walk(stride)}]"])
    return f"{cells}{walk(stride - stride * count)}{out}{work}{back}[{walk(-stride)}]{again}+"


def division(random):
    """One of the idioms, or one with a slip, on cells that may not be as it needs them."""
    loop = random.choice(DIVISIONS)
    if random.random() < 0.4:
        slip = random.randrange(1, len(loop))
        loop = loop[:slip] + random.choice(["+", "-", additions(random)]) + loop[slip:]
    way = -1 if loop.startswith("[-<") else 1
    values = [random.randrange(30), *random.choices([0, 1, 2, 3, 7], k=2)]
    values += random.choices([0, 0, 0, 0, 1], k=4)
    return "".join(at(way * n, "[-]" + add(value)) for n, value in enumerate(values)) + loop


def fragment(random, depth=0):
    makers = [
        lambda: add(random.randrange(-1, 9)),
        lambda: walk(random.randrange(-3, 4)),
        lambda: random.choice([".", ",", "[-]", "+-", "><<>"]),
        lambda: at(random.randrange(-2, 3), counting_loop(random)),
        lambda: travelling_loop(random),
        lambda: row(random),
        lambda: trip(random),
        lambda: division(random),
        lambda: f"[>]<[{additions(random)}<[<]]>+",
        lambda: ladder(random, depth),
        lambda: f"[{fragment(random, depth + 1)}{random.choice(['-', '[-]', '>', '<', ','])}]",
        lambda: f"[-{at(1, '[-]>[-<+>]' + additions(random) + '<')}.]",
        lambda: f"[-{at(1, additions(random) + random.choice(['.', ',', '[>+<[-]]']))}]",
    ]
    weights = [5, 5, 3, 3, 1, 1 / (1 + 4 * depth), 1, 1, 0.5, *[1 if depth < 3 else 0] * 4]
    return "".join(make() for make in random.choices(makers, weights, k=random.randrange(1, 8)))


def random_case(random):
    """A program, its input and its options. It starts near one end of the tape or the other."""
    bits = random.choice([8, 8, 8, 16, 32])
    cells = random.choice([PAGE * 8 // bits] * 3 + [400, random.randrange(1, 40)])
    margin = min(cells - 1, random.choice([0, 2, 6, 12, 200]))
    start = random.choice([margin] * 3 + [cells - 1 - margin])
    # Input hides the cells' values from the optimiser.
    source = walk(start) + random.choice(["", ",", ",>,>,<<", ",<,<,<,>>>", "<<,>,>,>,>,<<"])
    source += fragment(random) + fragment(random) + ".>.>.>.<<<<.<.<."
    given = bytes(random.choices([0, 0, 1, 2, 3, 5, 9, 12, 255], k=random.randrange(9)))
    options = {"cells": cells, "cell_bits": bits, "eof": random.choice([0, -1, "unchanged"])}
    if cells > 3 and random.random() < 0.2:
        options |= {"cells": cells - 3, "left_cells": 3}
    return source, given, options
