"""The DragonSmoke column's other scorer: A is 2, B is 3, C is 5, and a word is their product.

It scores each line typed, until an empty one. DOG is 7 x 47 x 17 = 5593.
"""

PRIMES = [
    *(2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41),
    *(43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101),
]
LARGEST = 2**31 - 1


def describe(word: str) -> None:
    score = 1
    for letter in word:
        if letter.isalpha():
            prime = PRIMES[ord(letter.upper()) - ord("A")]
            if score > LARGEST // prime:
                print(f"The score is over {LARGEST}")
                return
            score *= prime
    print(f"The score is {score}")


def main() -> None:
    while word := input("Your word? "):
        describe(word)


if __name__ == "__main__":
    main()
