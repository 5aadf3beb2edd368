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


# An int is exact; a float product rounds past 2 ** 53.
# int 是精确的；float 的乘积超过 2 ** 53 就有误差。
def parse_number(token):
    return float(token) if "." in token else int(token)


for _ in range(int(input())):
    row = list(map(parse_number, input().split()))
    a, b = row[:4], row[4:]
    print("YES" if intersects(a, b) else "NO")
