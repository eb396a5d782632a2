# Input: 50\nabc\n25\n37\n
import sys

SECRET = 37
tries = 0
while True:
    answer = input("Guess: ")
    if not answer.isdigit():
        print("Numbers only!")
        continue
    tries += 1
    guess = int(answer)
    if guess == SECRET:
        print("Got it in", tries, "tries")
        sys.exit(0)
    print("Higher" if guess < SECRET else "Lower")
