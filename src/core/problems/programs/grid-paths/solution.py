h, w = map(int, input().split())
grid = [input() for _ in range(h)]
MOD = 1_000_000_007

# dp[i][j] is the number of ways to row i, column j.
# dp[i][j] 是到达第 i 行第 j 列的走法数。
dp = [[0] * w for _ in range(h)]
dp[0][0] = 1
for i in range(h):
    for j in range(w):
        if grid[i][j] == "#" or i == j == 0:
            continue
        above = dp[i - 1][j] if i > 0 else 0
        left = dp[i][j - 1] if j > 0 else 0
        dp[i][j] = (above + left) % MOD

print(dp[h - 1][w - 1])
