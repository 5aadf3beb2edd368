# To do: whether sticks a and b have a point in common.
# 待完成：判断棍 a 和棍 b 是否有公共点。
def intersects(a, b):
    x1, y1, x2, y2 = a
    x3, y3, x4, y4 = b
    return False


# An int is exact; a float product rounds past 2 ** 53.
# int 是精确的；float 的乘积超过 2 ** 53 就有误差。
def parse_number(token):
    return float(token) if "." in token else int(token)


for _ in range(int(input())):
    row = list(map(parse_number, input().split()))
    a, b = row[:4], row[4:]
    print("YES" if intersects(a, b) else "NO")
