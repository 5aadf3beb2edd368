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


n = int(input())
sticks = [list(map(float, input().split())) for _ in range(n)]

# A free stick meets no other, so pulling it frees none.
# 可抽的棍不与其他棍相交，抽走它不会让别的棍变得可抽。
is_free = [True] * n
for i in range(n):
    for j in range(i):
        if intersects(sticks[i], sticks[j]):
            is_free[i] = is_free[j] = False

pulled = [i for i in range(n) if is_free[i]]
print(len(pulled))
print(*pulled)
