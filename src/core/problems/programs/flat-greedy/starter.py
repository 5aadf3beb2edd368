n = int(input())
sticks = [list(map(float, input().split())) for _ in range(n)]

# To do: list the sticks that are pulled, in order.
# 待完成：按顺序列出被抽出的棍。
pulled = []

print(len(pulled))
print(*pulled)
