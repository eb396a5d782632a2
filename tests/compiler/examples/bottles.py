def bottles(n):
    if n == 0:
        return "no more bottles"
    return f"{n} bottle{'s' if n != 1 else ''}"


for n in range(3, 0, -1):
    print(f"{bottles(n).capitalize()} of beer on the wall.")
    print(f"Take one down, {bottles(n - 1)} left.\n")
