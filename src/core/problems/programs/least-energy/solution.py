import sys

n, m, *cells = map(int, sys.stdin.read().split())
closed = set(cells)
# The energy of a jump, by its length.
# 各种长度的跳跃所消耗的体力。
ENERGY = {1: 1, 2: 1, 3: 2, 4: 3}
INF = float("inf")

# dp[i] is the least energy to reach cell i, from prev[i].
# dp[i] 是到达第 i 格的最少体力，上一格是 prev[i]。
dp = [INF] * (n + 2)
prev = [-1] * (n + 2)
dp[0] = 0
for i in range(1, n + 2):
    if i in closed:
        continue
    for j in range(max(0, i - 4), i):
        total = dp[j] + ENERGY[i - j]
        if total < dp[i]:
            dp[i] = total
            prev[i] = j

print(dp[n + 1] if dp[n + 1] < INF else -1)
