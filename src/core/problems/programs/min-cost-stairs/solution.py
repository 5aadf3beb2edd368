import re

steps = re.findall(r"\d+", input())
# Start and Finish cost nothing.
# 起点和终点没有花费。
cost = [0, *map(int, steps), 0]
n = len(cost)

# dp[i] is the least cost to stand on cell i, from prev[i].
# dp[i] 是站上第 i 格的最小花费，上一格是 prev[i]。
dp = [float("inf")] * n
prev = [-1] * n
dp[0] = 0
for i in range(1, n):
    j = i - 1
    if i >= 2 and dp[i - 2] < dp[j]:
        j = i - 2
    dp[i] = dp[j] + cost[i]
    prev[i] = j

print(dp[n - 1])
