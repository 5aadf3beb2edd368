h, w = map(int, input().split())
grid = [input() for _ in range(h)]
MOD = 1_000_000_007

# To do: dp[i][j] is the number of ways to row i, column j.
# 待完成：dp[i][j] 是到达第 i 行第 j 列的走法数。
dp = [[0] * w for _ in range(h)]

print(dp[h - 1][w - 1])
