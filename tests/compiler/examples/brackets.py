# Input: a(b[c]{})]\n
PAIRS = {")": "(", "]": "[", "}": "{"}


def check(text):
    stack = []
    for i, ch in enumerate(text):
        if ch in "([{":
            stack.append(ch)
        elif ch in PAIRS and (not stack or stack.pop() != PAIRS[ch]):
            return False, i
    return not stack, None


ok, where = check(input())
print(ok, where, where is None)
