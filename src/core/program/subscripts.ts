import type { Variable } from "./memory.ts";

/** A use of an array in a program's text, such as `dp[i - j]`, `dp[r][c]` or `memo.get(i)`. The same in both languages. */
export interface Subscript {
  name: string;
  /** One expression per dimension, without white space. */
  indexes: string[];
  line: number;
  isAssigned: boolean;
}

const SUBSCRIPT_PATTERN =
  /(?<name>[A-Za-z_$][\w$]*)(?=(?:\[(?<first>[^[\]]+)\](?:\[(?<second>[^[\]]+)\])?|\.(?<method>[gs]et)\((?<key>[^(),]+))(?<assignment>\s*[-+*|&%]{0,2}=(?!=))?)/g;
const ENUMERATE_PATTERN = /\bfor (?<first>\w+),.* in enumerate\((?<name>\w+)\)/g;
const MAX_LINE_LENGTH = 400;

export const listSubscripts = (code: string): Subscript[] =>
  code.split("\n").flatMap((fullText, lineIndex) => {
    const text = fullText.slice(0, MAX_LINE_LENGTH).replace(/(#|^\s*\/\/).*/, "");
    return [...text.matchAll(SUBSCRIPT_PATTERN), ...text.matchAll(ENUMERATE_PATTERN)].map(({ groups = {} }) => ({
      name: groups.name,
      indexes: [groups.first ?? groups.key, groups.second].flatMap((index) => index?.replaceAll(" ", "") ?? []),
      line: lineIndex + 1,
      isAssigned: groups.assignment !== undefined || groups.method === "set",
    }));
  });

/** Whether every index is a bare variable, as in `dp[i]`. */
export const hasVariableIndexes = ({ indexes }: Subscript): boolean =>
  indexes.every((index) => /^[A-Za-z_]\w*$/.test(index));

/** Evaluates a sum of variables and integers. Any other expression gives NaN. */
export function evaluateIndex(expression: string, variables: Variable[]): number {
  let sum = 0;
  for (const term of expression.split(/(?=[-+])/)) {
    const operand = term.replace(/^[-+]/, "");
    const value = /^\d+$/.test(operand) ? Number(operand) : variables.find(({ name }) => name === operand)?.number;
    sum += (term.startsWith("-") ? -1 : 1) * (value ?? Number.NaN);
  }
  return sum;
}
