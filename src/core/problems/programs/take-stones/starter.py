n, k = map(int, input().split())
sizes = list(map(int, input().split()))

# To do: dp[i] is whether the mover wins once i are taken.
# 待完成：dp[i] 表示已取走 i 颗时，轮到的一方是否必胜。
dp = [False] * (k + 1)

print("First" if dp[0] else "Second")
