n = int(input())
h = list(map(int, input().split()))

# dp[i] is the least cost to reach cell i, from prev[i].
# dp[i] 是到达第 i 格的最小花费，上一格是 prev[i]。
dp = [float("inf")] * n
prev = [-1] * n
dp[0] = 0
for i in range(1, n):
    for j in range(max(0, i - 2), i):
        total = dp[j] + abs(h[i] - h[j])
        if total < dp[i]:
            dp[i] = total
            prev[i] = j

print(dp[n - 1])
