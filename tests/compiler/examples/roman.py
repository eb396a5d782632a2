# Input: 1994\n
TABLE = (
    (1000, "M"),
    (900, "CM"),
    (500, "D"),
    (400, "CD"),
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
)


def roman(n):
    out = ""
    for value, sign in TABLE:
        while n >= value:
            out += sign
            n -= value
    return out


n = int(input("Number? "))
print(f"{n:>6} is {roman(n)}")
