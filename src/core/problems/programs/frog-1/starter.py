n = int(input())
h = list(map(int, input().split()))

# To do: dp[i] is the least cost to reach cell i.
# 待完成：dp[i] 是到达第 i 格的最小花费。
dp = [0] * n

print(dp[n - 1])
