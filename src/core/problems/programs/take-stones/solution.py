n, k = map(int, input().split())
sizes = list(map(int, input().split()))

# dp[i] is whether the mover wins once i stones are taken.
# dp[i] 表示已取走 i 颗时，轮到的一方是否必胜。
dp = [False] * (k + 1)
for i in range(k - 1, -1, -1):
    for size in sizes:
        j = i + size
        if j <= k and not dp[j]:
            dp[i] = True
            break

print("First" if dp[0] else "Second")
