n, k = map(int, input().split())
rows = [input().split() for _ in range(n)]
sticks = [list(map(float, row[:4])) for row in rows]
values = [int(row[4]) for row in rows]

# To do: find the highest score in at most k pulls.
# 待完成：求至多抽 k 次的最高得分。
best = 0

print(best)
