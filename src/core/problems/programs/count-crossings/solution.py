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

# A uniform grid, with cells as wide as an average stick.
# 均匀网格，格子的边长取棍的平均跨度。
spans = [abs(s[2] - s[0]) + abs(s[3] - s[1]) for s in sticks]
side = sum(spans) / n if any(spans) else 1


def get_cell_range(start, end):
    low, high = sorted((start, end))
    return range(int(low // side), int(high // side) + 1)


# Only sticks that share a cell can meet.
# 只有经过同一个格子的棍才可能相交。
grid = {}
count = 0
for i in range(n):
    x1, y1, x2, y2 = sticks[i]
    nearby = set()
    for x in get_cell_range(x1, x2):
        for y in get_cell_range(y1, y2):
            cell = grid.setdefault((x, y), [])
            nearby.update(cell)
            cell.append(i)
    for j in nearby:
        if intersects(sticks[i], sticks[j]):
            count += 1

print(count)
