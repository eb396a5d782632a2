# Input: 10\n
def fact(n):
    return 1 if n <= 1 else n * fact(n - 1)


def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


moves = 0


def hanoi(n, a, b, c):
    global moves
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    moves += 1
    print(f"{a}->{c}", end=" ")
    hanoi(n - 1, b, a, c)


def binary(n):
    return str(n) if n < 2 else binary(n // 2) + str(n % 2)


n = int(input())
hanoi(3, "A", "B", "C")
print(fact(n), fib(n), moves, binary(n))
