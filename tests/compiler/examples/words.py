# Input: the quick Brown fox the end\n
words = input().split()
counts = {}
for w in words:
    counts[w.lower()] = counts.get(w.lower(), 0) + 1
for w, n in sorted(counts.items(), key=lambda p: (-p[1], p[0])):
    print(w.ljust(6), "#" * n)
print(max(words, key=len), words)
