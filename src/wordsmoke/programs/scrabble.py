"""The DragonSmoke column's Scrabble scorer. It scores each line typed, until an empty one."""

from wordsmoke.compiler.runtime import read, write, write_number

#         A  B  C  D  E  F  G  H  I  J  K  L  M  N  O  P  Q   R  S  T  U  V  W  X  Y  Z
POINTS = (1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10)
LINE_ENDS = b"\0\n"
FULL = 255


def next_code() -> int:
    """The next character, passing over the carriage return of a Windows line end."""
    while True:
        code = read()
        if code != ord("\r"):
            return code


def points(code: int) -> int:
    if code >= ord("a"):
        code -= ord("a") - ord("A")
    return POINTS[code - ord("A")] if ord("A") <= code <= ord("Z") else 0


def write_score(hundreds: int, rest: int) -> None:
    if hundreds == FULL:
        write("too big to count")
        return
    if hundreds:
        write_number(hundreds)
        if rest < 10:
            write("0")
    write_number(rest)


def main() -> None:
    while True:
        write("Your word? ")
        hundreds = rest = 0  # a long line's score does not fit in one byte
        empty = True
        while (code := next_code()) not in LINE_ENDS:
            empty = False
            rest += points(code)
            if rest >= 100:
                rest -= 100
                if hundreds < FULL:
                    hundreds += 1
        if empty:
            return
        write("The Scrabble score is ")
        write_score(hundreds, rest)
        write("\n")


if __name__ == "__main__":
    main()
