import { ValidationError } from "../errors.ts";
import type { Scenario } from "../scenario/schema.ts";
import { formatList, type Text, t } from "../text/text.ts";

export const BOARD_FORMATS = ["sticks", "court"] as const;
export type BoardFormat = (typeof BOARD_FORMATS)[number];

/** Columns with the role `id` or `skip` are not parsed. */
export const COLUMN_ROLES = ["x1", "y1", "x2", "y2", "value", "id", "skip"] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export const isParsedRole = (role: ColumnRole): boolean => role !== "id" && role !== "skip";

/** The user's choices. `format` and `columns` replace inference; scenarios and links need neither. */
export interface ImportOptions {
  format?: BoardFormat;
  columns?: ColumnRole[];
  /** Gives a court the rules of a maze: jumps of one cell, in four directions. */
  isMaze?: boolean;
  algo?: string;
}

/** One interpretation of ambiguous input, and the options that select it. */
export interface ImportChoice {
  label: Text;
  options: Pick<ImportOptions, "format" | "columns">;
}

export interface TablePreview {
  header?: string[];
  /** The cells of the first data rows. */
  rows: string[][];
  columns: ColumnRole[];
}

/** How the text was interpreted. Parsers fill it in as they proceed, so it is also available after an error. */
export interface ImportReport {
  format?: BoardFormat;
  table?: TablePreview;
  /** Describe skipped input and applied defaults. */
  notes: Text[];
}

export type ImportResult = ImportReport & ({ scenario: Scenario } | { error: Text; choices?: ImportChoice[] });

/** The input has several valid interpretations. */
export class AmbiguityError extends ValidationError {
  readonly choices: ImportChoice[];

  constructor(first: ImportChoice, second: ImportChoice) {
    super(
      `This can be read in two ways: ${first.label.en}, or ${second.label.en}.`,
      `这段内容有两种读法：${first.label.zh}，或${second.label.zh}。`,
    );
    this.choices = [first, second];
  }
}

export interface Line {
  /** The 1-based line number. */
  number: number;
  /** Not trimmed: indentation and empty cells are significant in a court. */
  text: string;
}

/** The message begins with a line number. */
export class LineError extends ValidationError {}

export const createLineError = (line: number, en: string, zh: string): LineError =>
  new LineError(`Line ${line}: ${en}`, `第 ${line} 行：${zh}`);

export function addTitleNote({ notes }: ImportReport, lineNumbers: number[]): void {
  if (lineNumbers.length === 0) return;
  const { en, zh } = formatList(lineNumbers);
  const english = lineNumbers.length === 1 ? `Line ${en} is taken as a title.` : `Lines ${en} are taken as titles.`;
  notes.push(t(english, `第 ${zh} 行被当作标题。`));
}

export const READABLE_FORMATS = t(
  "What can be read: a scenario, a link, rows of x1 y1 x2 y2, a drawn court, or the input of a chosen problem.",
  "可以读取的内容：场景、链接、x1 y1 x2 y2 数据行、场地图，或所选题目的输入。",
);
