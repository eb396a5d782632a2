"""The DragonSmoke column's Scrabble scorer. It scores each line typed, until an empty one."""

from wordsmoke.compiler.runtime import read

#         A  B  C  D  E  F  G  H  I  J  K  L  M  N  O  P  Q   R  S  T  U  V  W  X  Y  Z
POINTS = (1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10)
LINE_ENDS = b"\0\n"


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


def main() -> None:
    while True:
        print("Your word? ", end="")
        score, empty = 0, True
        while (code := next_code()) not in LINE_ENDS:
            score += points(code)
            empty = False
        if empty:
            return
        print("The Scrabble score is", score)


if __name__ == "__main__":
    main()
