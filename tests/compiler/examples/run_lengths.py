# Input: aaabccdd\n
def encode(text):
    pieces = []
    previous = None
    count = 0
    for ch in text:
        if ch == previous:
            count += 1
        else:
            if previous is not None:
                pieces.append(f"{count}{previous}")
            previous, count = ch, 1
    if previous:
        pieces.append(f"{count}{previous}")
    return "".join(pieces)


print(encode(input()))
