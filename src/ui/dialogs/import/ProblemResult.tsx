import { type ReactNode, useMemo } from "react";
import { PROBLEMS } from "../../../core/problems/index.ts";
import { IMPORT } from "../../../i18n/import.ts";
import { useTranslate } from "../../../store/hooks.ts";
import { Select } from "../../controls/fields.tsx";
import { ErrorMessage } from "../Dialog.tsx";
import { useJob } from "../useJob.ts";
import { BoardPreview, ConfirmButtons } from "./BoardPreview.tsx";

const PROBLEM_OPTIONS = Object.entries(PROBLEMS).map(([id, { title }]) => [id, title] as const);
export const DEFAULT_PROBLEM_ID = PROBLEM_OPTIONS[0][0];

interface Props {
  id: string;
  text: string;
  onSelect(id: string): void;
}

/** Previews `text` as the input of problem `id`, or the sample if `text` is blank. */
export function ProblemResult({ id, text, onSelect }: Props): ReactNode {
  const translate = useTranslate();
  const source = useMemo(() => ({ id, text: text.trim() === "" ? undefined : text }), [id, text]);
  const { output, error } = useJob("readProblem", source);
  return (
    <>
      <Select label={IMPORT.problem} value={id} options={PROBLEM_OPTIONS} onChange={onSelect} />
      <ErrorMessage text={error} />
      {output && (
        <>
          <BoardPreview scenario={output} />
          {source.text === undefined && <p className="description">{translate(IMPORT.sampleNote)}</p>}
          <ConfirmButtons scenario={output} />
        </>
      )}
    </>
  );
}
