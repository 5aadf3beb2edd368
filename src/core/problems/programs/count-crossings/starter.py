n = int(input())
sticks = [list(map(float, input().split())) for _ in range(n)]

# To do: count the pairs that meet. All pairs is too slow,
# 待完成：统计相交的棍对。逐对检查太慢，
# but in a large input every stick is short.
# 不过大数据里的棍都很短。
count = 0

print(count)
