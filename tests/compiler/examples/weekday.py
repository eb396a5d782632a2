# Input: 1984 2 29\n
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


year, month, day = map(int, input("Date: ").split())
days = sum(366 if is_leap(y) else 365 for y in range(1900, year))
days += sum(MONTHS[: month - 1]) + (month > 2 and is_leap(year)) + day - 1
print(f"{year}-{month:02}-{day:02} is a {DAYS[days % 7]}; leap: {is_leap(year)}")
