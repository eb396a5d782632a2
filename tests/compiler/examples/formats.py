# Input: -42\n
n = int(input())
for v in (n, -n * 1000, 0):
    print(f"{v:5}|{v:<5}|{v:^7}|{v:05d}|{v:+}|{v:,}|{v:#x}|{v:08b}|{'ab':*^6}", v > 0)
print("%3d|%-4s|%02x%%" % (n, "a", 7), "{} {x!r}".format(n, x="it's"))  # noqa: UP031
