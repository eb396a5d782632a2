seed = 42


def rand():
    global seed
    seed = (seed * 1103515245 + 12345) % 2**31
    return seed


xs = [rand() % 100 for _ in range(10)]
for i in range(len(xs)):
    for j in range(len(xs) - 1 - i):
        if xs[j] > xs[j + 1]:
            xs[j], xs[j + 1] = xs[j + 1], xs[j]
print(xs, min(xs), pow(7, 222, 1000003), divmod(-seed, 1000))
