import { expect, it } from "vitest";
import { toCsv } from "./csv-export.ts";

it.each(["-12", "-0.25", "-1.5e-30"])("leaves the exact number %s unescaped", (text) => {
  expect(toCsv([[text]])).toBe(`\uFEFF${text}\r\n`);
});

it.each(["=1+1", "+1", "-1+2", "-1\n=A1", "-A1", "@SUM(A1)", "\t=1"])("escapes the formula %j", (text) => {
  expect(toCsv([[text]])).toBe(`\uFEFF"'${text}"\r\n`);
});
