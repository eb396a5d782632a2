"""The primes that fit in a byte, by the sieve of Eratosthenes."""

from wordsmoke.compiler.runtime import write, write_number

LIMIT = 255
PER_LINE = 9

crossed_out = bytearray(LIMIT)


def main() -> None:
    found = 0
    for number in range(2, LIMIT):
        if crossed_out[number]:
            continue
        write_number(number)
        found = (found + 1) % PER_LINE
        write(ord(" ") if found else ord("\n"))
        multiple = number
        while multiple < LIMIT - number:
            multiple = (multiple + number) % LIMIT
            crossed_out[multiple] = True


if __name__ == "__main__":
    main()
