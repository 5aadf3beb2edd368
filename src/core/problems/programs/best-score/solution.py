# Positive if (x, y) is left of the stick, 0 if in line.
# 点 (x, y) 在棍的左侧时为正，共线时为 0。
def cross(stick, x, y):
    x1, y1, x2, y2 = stick
    return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)


# The bounding boxes overlap, and each straddles the other.
# 先做快速排斥实验，再做跨立实验。
def intersects(a, b):
    x1, y1, x2, y2 = a
    x3, y3, x4, y4 = b
    return (
        max(x1, x2) >= min(x3, x4)
        and max(x3, x4) >= min(x1, x2)
        and max(y1, y2) >= min(y3, y4)
        and max(y3, y4) >= min(y1, y2)
        and cross(a, x3, y3) * cross(a, x4, y4) <= 0
        and cross(b, x1, y1) * cross(b, x2, y2) <= 0
    )


n, k = map(int, input().split())
rows = [input().split() for _ in range(n)]
sticks = [list(map(float, row[:4])) for row in rows]
values = [int(row[4]) for row in rows]

# Bit j of above[i] is set if stick j lies on stick i.
# 第 j 根棍压住第 i 根时，above[i] 的第 j 位是 1。
above = [0] * n
for i in range(n):
    for j in range(i + 1, n):
        if intersects(sticks[i], sticks[j]):
            above[i] |= 1 << j


# Leave or pull each stick, from stick i down to stick 0.
# 从第 i 根到第 0 根，逐根决定留下还是抽出。
def find_best(i, pulled, pulls_left):
    if i < 0 or pulls_left == 0:
        return 0
    best = find_best(i - 1, pulled, pulls_left)
    if above[i] & ~pulled == 0:
        rest = find_best(i - 1, pulled | 1 << i, pulls_left - 1)
        best = max(best, values[i] + rest)
    return best


print(find_best(n - 1, 0, k))
