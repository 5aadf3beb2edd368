const text = require("fs").readFileSync(0, "utf8");
const rows = text
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));

let start = 0;
while (rows[start][0] > 0) {
  const [n] = rows[start];
  const sticks = rows.slice(start + 1, start + 1 + n);
  start += n + 1;

  // To do: isTop[i] is whether nothing lies on stick i.
  // 待完成：isTop[i] 表示第 i 根棍是否没有被压住。
  const isTop = new Array(n).fill(true);

  const top = isTop.flatMap((flag, i) => (flag ? i + 1 : []));
  console.log(`Top sticks: ${top.join(", ")}.`);
}
