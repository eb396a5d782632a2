# Input: Hello, World\n
def shift(ch, k=3):
    if ch.isupper():
        return chr((ord(ch) - 65 + k) % 26 + 65)
    if ch.islower():
        return chr((ord(ch) - 97 + k) % 26 + 97)
    return ch


text = input().strip()
secret = "".join(shift(c) for c in text)
print(secret, "".join(shift(c, k=-3) for c in secret), text[::-1], text == text[::-1])
