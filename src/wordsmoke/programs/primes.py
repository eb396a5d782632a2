"""The primes that fit in a byte, by the sieve of Eratosthenes."""

LIMIT = 255
PER_LINE = 9

crossed_out = [False] * LIMIT


def main() -> None:
    found = 0
    for number in range(2, LIMIT):
        if crossed_out[number]:
            continue
        found += 1
        print(number, end=" " if found % PER_LINE else "\n")
        for multiple in range(number * number, LIMIT, number):
            crossed_out[multiple] = True


if __name__ == "__main__":
    main()
