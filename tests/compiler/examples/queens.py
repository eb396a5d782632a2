def safe(board, col):
    return all(c != col and abs(c - col) != len(board) - r for r, c in enumerate(board))


def solve(board, n):
    if len(board) == n:
        print(board)
        return 1
    total = 0
    for col in range(n):
        if safe(board, col):
            board.append(col)
            total += solve(board, n)
            board.pop()
    return total


print(solve([], 5))


def even(n):
    return n == 0 or odd(n - 1)


def odd(n):
    return n != 0 and even(n - 1)


print(even(7), odd(7))
