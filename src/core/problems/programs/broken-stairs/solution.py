n, m = map(int, input().split())
broken = {int(input()) for _ in range(m)}
MOD = 1_000_000_007

# dp[i] is the number of ways to reach step i.
# dp[i] 是到达第 i 级的走法数。
dp = [0] * (n + 1)
dp[0] = 1
for i in range(1, n + 1):
    if i in broken:
        continue
    ways = dp[i - 1]
    if i >= 2:
        ways += dp[i - 2]
    dp[i] = ways % MOD

print(dp[n])
