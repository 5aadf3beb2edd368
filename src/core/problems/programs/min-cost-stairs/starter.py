import re

steps = re.findall(r"\d+", input())
# Start and Finish cost nothing.
# 起点和终点没有花费。
cost = [0, *map(int, steps), 0]
n = len(cost)

# To do: dp[i] is the least cost to stand on cell i.
# 待完成：dp[i] 是站上第 i 格的最小花费。
dp = [0] * n

print(dp[n - 1])
