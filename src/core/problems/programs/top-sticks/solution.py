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


while (n := int(input())) > 0:
    lines = [input() for _ in range(n)]
    sticks = [list(map(float, s.split())) for s in lines]

    # Few sticks stay on top, so most scans end early.
    # 留在最上面的棍很少，所以内层循环大多很快结束。
    is_top = [True] * n
    for i in range(n):
        for j in range(i + 1, n):
            if intersects(sticks[i], sticks[j]):
                is_top[i] = False
                break

    top = [str(i + 1) for i in range(n) if is_top[i]]
    print("Top sticks: " + ", ".join(top) + ".")
