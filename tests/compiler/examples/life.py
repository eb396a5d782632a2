grid = [[0, 1, 0, 0], [0, 0, 1, 0], [1, 1, 1, 0], [0, 0, 0, 0]]


def around(g, r, c):
    return sum(
        g[(r + dr) % 4][(c + dc) % 4]
        for dr in (-1, 0, 1)
        for dc in (-1, 0, 1)
        if (dr, dc) != (0, 0)
    )


for _ in range(2):
    new = [[0] * 4 for _ in range(4)]
    for r in range(4):
        for c in range(4):
            n = around(grid, r, c)
            new[r][c] = 1 if n == 3 or (n == 2 and grid[r][c]) else 0
    grid = new
    for row in grid:
        print("".join("#" if x else "." for x in row))
