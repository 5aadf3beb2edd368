import sys

n, m, *cells = map(int, sys.stdin.read().split())
closed = set(cells)
# The energy of a jump, by its length.
# 各种长度的跳跃所消耗的体力。
ENERGY = {1: 1, 2: 1, 3: 2, 4: 3}
INF = float("inf")

# To do: dp[i] is the least energy to reach cell i.
# 待完成：dp[i] 是到达第 i 格的最少体力。
dp = [INF] * (n + 2)

print(dp[n + 1] if dp[n + 1] < INF else -1)
