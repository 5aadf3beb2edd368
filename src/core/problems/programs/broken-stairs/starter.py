n, m = map(int, input().split())
broken = {int(input()) for _ in range(m)}
MOD = 1_000_000_007

# To do: dp[i] is the number of ways to reach step i.
# 待完成：dp[i] 是到达第 i 级的走法数。
dp = [0] * (n + 1)

print(dp[n])
