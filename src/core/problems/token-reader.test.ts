import * as fc from "fast-check";
import { expect, it } from "vitest";
import { withSeed } from "../testing/scenarios.ts";
import { TokenReader } from "./token-reader.ts";

it("reads a decimal token as Number does, and any other token as NaN", () =>
  fc.assert(
    fc.property(fc.stringMatching(/^[+-]?\d{0,12}\.?\d{0,9}(e-?\d|\.|-)?$/), (token) => {
      fc.pre(token !== "");
      expect(new TokenReader(` ${token}\n`).readNumber()).toBe(Number(token) + 0);
    }),
    withSeed(3_000),
  ));
