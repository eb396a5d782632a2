def fb(n):
    if n % 15 == 0:
        return "FizzBuzz"
    if n % 3 == 0:
        return "Fizz"
    return n


best = None
for i in range(-3, 16):
    out = "Fizz" * (i % 3 == 0) + "Buzz" * (i % 5 == 0)
    print(fb(i), out or i, "odd" if i & 1 else i, end=";")
    if best is None or i * i > best:
        best = i * i
print(best, *[1, 2], *range(3), sep="-")
print(chr(233), chr(0x2603 + best), b"ab" * 2, "é"[0])
