import { FileUp } from "lucide";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { BoardFormat, ImportOptions, ImportResult } from "../../core/io/import-result.ts";
import { IMPORT } from "../../i18n/import.ts";
import { HEADER } from "../../i18n/shell.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { Select } from "../controls/fields.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import { Dialog, ErrorMessage } from "./Dialog.tsx";
import { BoardResults } from "./import/BoardResults.tsx";
import { DEFAULT_PROBLEM_ID, ProblemResult } from "./import/ProblemResult.tsx";
import { useJob } from "./useJob.ts";

const ProgressResult = createLazyComponent(() => import("./import/ProgressResult.tsx"));

/** Longer input is parsed but not displayed, because it makes the textarea unresponsive. */
const MAX_DISPLAYED_LENGTH = 100_000;
/** A course or a hand-in, as a file or a link. */
const DOCUMENT_PATTERN = /"format"\s*:\s*"(course|hand-in)"|[#&]document=/;
const PROGRESS_PATTERN = /"format"\s*:\s*"sticks-and-stones-progress"/;
const FORMAT_OPTIONS = [
  ["sticks", IMPORT.sticks],
  ["court", IMPORT.courtFormat],
  ["problem", IMPORT.problemFormat],
] as const;

/** A text and the options chosen for it. */
interface ImportInput {
  text: string;
  options: ImportOptions;
  /** Set if `text` is the unedited content of a file. */
  sheetIndex?: number;
}

const EMPTY_INPUT: ImportInput = { text: "", options: {} };

function getShownFormat(result: ImportResult | undefined, options: ImportOptions): BoardFormat | undefined {
  if (result && "scenario" in result) return result.scenario.game === "sticks" ? "sticks" : "court";
  return options.format ?? result?.format;
}

export default function ImportDialog(): ReactNode {
  const translate = useTranslate();
  const importSource = useStore((state) => state.importSource);
  const currentProblemId = useStore((state) => state.scenario.view.problem);
  const fileInputRef = useRef<HTMLInputElement>(null);
  const [input, setInput] = useState(EMPTY_INPUT);
  const [problemId, setProblemId] = useState<string>();
  const { text, options, sheetIndex } = input;

  const file = importSource instanceof File ? importSource : undefined;
  const { output: sheets, error: decodeError } = useJob("decode", file);
  useEffect(() => {
    if (sheets) setInput({ text: sheets[0].text, options: {}, sheetIndex: 0 });
    else setInput({ text: typeof importSource === "string" ? importSource : "", options: {} });
  }, [importSource, sheets]);

  useEffect(() => {
    if (!DOCUMENT_PATTERN.test(text)) return;
    import("../../store/course/course-store.ts").then(
      ({ courseActions }) => courseActions.openDocuments(text),
      actions.showError,
    );
  }, [text]);

  // An empty file is an error, but an empty textarea is not.
  const hasInput = useMemo(() => sheetIndex !== undefined || text.trim() !== "", [sheetIndex, text]);
  const isProgress = useMemo(() => problemId === undefined && PROGRESS_PATTERN.test(text), [problemId, text]);
  const shouldRead = hasInput && problemId === undefined && !isProgress;
  const { output, error } = useJob("read", shouldRead ? input : undefined);
  // The previous results stay mounted until the next arrive, so that their controls keep the focus.
  const [results, setResults] = useState(output);
  const latestResults = shouldRead && !error ? (output ?? results) : undefined;
  if (latestResults !== results) setResults(latestResults);
  const isReading = shouldRead ? !results && !error : file && !sheets && !decodeError;

  function openFilePicker(): void {
    // Clear `value` so that selecting the same file again fires a change event.
    Object.assign(fileInputRef.current as HTMLInputElement, { value: "" }).click();
  }

  function selectFormat(format: BoardFormat | "problem" | undefined): void {
    setProblemId(format === "problem" ? (currentProblemId ?? DEFAULT_PROBLEM_ID) : undefined);
    if (format !== "problem") setInput({ ...input, options: { format } });
  }

  return (
    <Dialog title={HEADER.import}>
      <p className="description">{translate(IMPORT.instructions)}</p>
      <textarea
        aria-label={translate(IMPORT.text)}
        rows={4}
        spellCheck={false}
        placeholder={
          text.length > MAX_DISPLAYED_LENGTH ? `${text.slice(0, 120)}…` : problemId ? "" : "0 0 2 2\n0 2 2 0"
        }
        value={text.length > MAX_DISPLAYED_LENGTH ? "" : text}
        onChange={({ target }) => setInput({ text: target.value, options: { ...options, columns: undefined } })}
      />
      <div className="row import-format">
        <Button icon={FileUp} label={IMPORT.chooseFile} onClick={openFilePicker} />
        <input
          ref={fileInputRef}
          type="file"
          hidden
          onChange={({ target }) => actions.openDialog("import", target.files?.[0])}
        />
        <SegmentedControl
          label={IMPORT.readAs}
          options={FORMAT_OPTIONS}
          value={problemId ? "problem" : getShownFormat(results?.[0], options)}
          onChange={selectFormat}
        />
      </div>
      {sheets && sheets.length > 1 && sheetIndex !== undefined && (
        <Select
          label={IMPORT.sheet}
          value={String(sheetIndex)}
          options={sheets.map(({ sheetName = "" }, index) => [String(index), sheetName])}
          onChange={(index) => setInput({ text: sheets[Number(index)].text, options: {}, sheetIndex: Number(index) })}
        />
      )}
      {isReading && <p className="description">{translate(IMPORT.reading)}</p>}
      <ErrorMessage text={hasInput ? error : decodeError} />
      {problemId && (hasInput || !decodeError) && <ProblemResult id={problemId} text={text} onSelect={setProblemId} />}
      {isProgress && <ProgressResult key={text} text={text} />}
      {results && (
        <BoardResults
          results={results}
          isStale={!output}
          options={options}
          onChange={(changes) => setInput({ ...input, options: { ...options, ...changes } })}
        />
      )}
    </Dialog>
  );
}
