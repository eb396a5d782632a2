row = [1]
for _ in range(7):
    print(" ".join(str(x) for x in row).center(24))
    row = [1] + [a + b for a, b in zip(row[1:], row, strict=False)] + [1]
