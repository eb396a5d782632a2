def ways(amount, coins=(1, 2, 5, 10, 20, 50)):
    table = [1] + [0] * amount
    for coin in coins:
        for value in range(coin, amount + 1):
            table[value] += table[value - coin]
    return table[amount]


for amount in (10, 100):
    print(amount, ways(amount), sep="\t")
