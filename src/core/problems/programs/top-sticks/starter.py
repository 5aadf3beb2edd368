while (n := int(input())) > 0:
    lines = [input() for _ in range(n)]
    sticks = [list(map(float, s.split())) for s in lines]

    # To do: is_top[i] is whether nothing lies on stick i.
    # 待完成：is_top[i] 表示第 i 根棍是否没有被压住。
    is_top = [True] * n

    top = [str(i + 1) for i in range(n) if is_top[i]]
    print("Top sticks: " + ", ".join(top) + ".")
