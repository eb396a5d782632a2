"""An assembler for Whitespace, and random programs that live on the edge of a machine word."""

import io

from wordsmoke import WordsmokeError
from wordsmoke.machines import whitespace
from wordsmoke.machines.whitespace.language import CODES, TAKES_LABEL, TAKES_NUMBER

EDGES = [2**bits + nudge for bits in (30, 31, 32, 60, 61, 62, 63, 64, 130) for nudge in (-1, 0, 1)]
EDGES.append(3 * 2**61)


def assemble(text):
    """`push 1; jz 01; raw TTL`: a label is its bits, and `raw` is letters as they are."""
    letters = ""
    for name, *rest in map(str.split, text.split(";")):
        operand = "".join(rest)
        if name in TAKES_NUMBER:
            operand = f"{int(int(operand) < 0)}{abs(int(operand)):b}"
        end = "L" if name in TAKES_NUMBER + TAKES_LABEL else ""
        letters += operand if name == "raw" else CODES[name] + operand + end
    return letters.translate(str.maketrans("STL01", " \t\n \t"))


def outcome(source, given=b"", **options):
    written = io.BytesIO()
    try:
        whitespace.run(source, io.BytesIO(given), written, **options)
    except WordsmokeError as error:
        return written.getvalue(), str(error)
    return written.getvalue(), None


def push(random):
    size = random.choice(EDGES) if random.random() < 0.4 else random.choice([0, 1, 1, 2, 3, 7, 65])
    return f"push {size * random.choice([1, 1, -1])}"


def instruction(random, labels):
    address = f"push {random.randrange(4)}"
    label = f"{random.randrange(labels):b}"
    choices = {
        push(random): 20,
        f"{push(random)}; {random.choice(['add', 'sub', 'mul', 'div', 'mod'])}": 10,
        random.choice(["add", "sub", "mul", "div", "mod"]): 12,
        random.choice(["dup", "swap", "drop", f"copy {random.randrange(4)}"]): 15,
        f"slide {random.choice([-1, 0, 1, 1, 1, 2, 2, 3, 2**70])}": 3,
        f"{address}; swap; store": 6,
        f"{address}; load": 6,
        "dup; putn; push 32; putc": 10,
        f"{address}; {random.choice(['getc', 'getc', 'getn'])}": 1.5,
        f"{random.choice(['jz', 'jn', 'jz', 'jn', 'jump', 'call'])} {label}": 6,
        random.choice(["store", "load", "putc", "getc", "return", "return", "end"]): 1,
        random.choice(["copy -1", f"copy {2**70}", "raw SSL", "raw TTL", "jn 00"]): 0.2,
    }
    return random.choices(list(choices), list(choices.values()))[0]


def random_case(random):
    """A program that ends, its input and its options. Heap cell 9 counts the labels passed."""
    labels = random.randrange(1, 5)
    lines = [instruction(random, labels) for _ in range(random.randrange(40))]
    count = "push 9; push 9; load; push 1; sub; store; push 9; load; jn 000"
    for label in range(labels):
        lines.insert(random.randrange(len(lines) + 1), f"label {label:b}; {count}")
    start = ["push 9; push 30; store", *(push(random) for _ in range(random.randrange(12)))]
    text = "; ".join([*start, *lines, "label 000; putn; putn; end"])
    pieces = [b"12\n", b"-7\n", b"9" * 30 + b"\n", "é€".encode(), b"\xff", b"5"]
    given = b"".join(random.choices(pieces, [4, 4, 4, 2, 1, 1], k=random.randrange(12)))
    return (
        assemble(text),
        given,
        {"strict": random.random() < 0.2, "eof": random.choice([None, None, -1, "unchanged"])},
    )
