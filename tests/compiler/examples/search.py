def find(items, target):
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return -1


temperatures = sorted([12, -5, 300, 7, -40, 0])
print(temperatures)
for t in (7, 8, -40):
    print(t, "->", find(temperatures, t))
print("mean:", round(sum(temperatures) / len(temperatures)))
