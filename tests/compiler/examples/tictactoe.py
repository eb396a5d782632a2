# Input: 4\n0\n2\n1\n6\n
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
board = [" "] * 9


def winner():
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != " ":
            return board[a]
    return None


player = "X"
while winner() is None and " " in board:
    board[int(input())] = player
    player = "O" if player == "X" else "X"
for row in range(0, 9, 3):
    print("|".join(board[row : row + 3]))
result = winner()
print(f"{result} wins" if result else "Draw")
