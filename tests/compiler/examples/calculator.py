# Input: 3 4 + 2 * 20 -\n
OPS = {"+": lambda a, b: a + b, "-": lambda a, b: a - b, "*": lambda a, b: a * b}
stack = []
for token in input().split():
    if token in OPS:
        b = stack.pop()
        a = stack.pop()
        stack.append(OPS[token](a, b))
    else:
        stack.append(int(token))
print("Result:", stack[-1])
