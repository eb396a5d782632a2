total = 0
for i in range(1, 101):
    total += i
print("sum", total, sep=": ", end="!\n")
print(-7 % 3, -7 // 2, total & 0xFF, total | 3, total ^ 77, ~total, total >> 3, total << 4)
