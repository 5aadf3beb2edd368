import { type ReactNode, useState } from "react";
import type { ImportChoice, ImportOptions, ImportResult } from "../../../core/io/import-result.ts";
import { IMPORT } from "../../../i18n/import.ts";
import { useTranslate } from "../../../store/hooks.ts";
import { Button } from "../../controls/Button.tsx";
import { Checkbox, Select } from "../../controls/fields.tsx";
import { describeScenario } from "../BoardThumbnail.tsx";
import { ErrorMessage } from "../Dialog.tsx";
import { BoardPreview, ConfirmButtons } from "./BoardPreview.tsx";
import { ColumnRoles } from "./ColumnRoles.tsx";

interface Props {
  results: ImportResult[];
  /** Whether `results` are for an earlier text or earlier options. */
  isStale: boolean;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

function Question({ choices, onChange }: { choices: ImportChoice[] } & Pick<Props, "onChange">): ReactNode {
  return (
    <div className="import-question">
      <p role="alert">{useTranslate()(IMPORT.question)}</p>
      <div className="row">
        {choices.map(({ label, options }) => (
          <Button key={label.en} label={IMPORT.choice(label)} onClick={() => onChange(options)} />
        ))}
      </div>
    </div>
  );
}

/** A drawn grid with blocked cells. A scenario or a link has its own rules. */
const canWalkAsMaze = (result: ImportResult): boolean =>
  result.format === "court" &&
  "scenario" in result &&
  result.scenario.game === "hopscotch" &&
  (result.scenario.board.rows ?? 1) > 1 &&
  result.scenario.board.blocked.length > 0;

export function BoardResults({ results, isStale, options, onChange }: Props): ReactNode {
  const translate = useTranslate();
  const [selectedIndex, setSelectedIndex] = useState(0);
  const result = results[selectedIndex] ?? results[0];
  const errorCount = results.filter((candidate) => "error" in candidate).length;
  const caseOptions = results.map((candidate, index) => {
    const description = "error" in candidate ? IMPORT.invalid : describeScenario(candidate.scenario);
    return [String(index), `${translate(IMPORT.caseLabel(index + 1))}: ${translate(description)}`] as const;
  });
  if ("error" in result && result.choices) return <Question choices={result.choices} onChange={onChange} />;
  return (
    <>
      {result.table && (
        <ColumnRoles
          table={{ ...result.table, columns: options.columns ?? result.table.columns }}
          onChange={(columns) => onChange({ columns })}
        />
      )}
      {results.length > 1 && (
        <Select
          label={IMPORT.selectCase}
          value={String(selectedIndex)}
          options={caseOptions}
          onChange={(index) => setSelectedIndex(Number(index))}
        />
      )}
      {results.length > 1 && errorCount > 0 && (
        <p className="description">{translate(IMPORT.invalidCount(errorCount))}</p>
      )}
      {"error" in result ? (
        <ErrorMessage text={result.error} />
      ) : (
        <>
          <BoardPreview scenario={result.scenario} />
          {result.notes.length > 0 && <p className="description">{result.notes.map(translate).join(" ")}</p>}
          {canWalkAsMaze(result) && (
            <div>
              <Checkbox
                label={IMPORT.maze}
                checked={options.isMaze === true}
                onChange={(isMaze) => onChange({ isMaze })}
              />
              <p className="description">{translate(IMPORT.mazeHint)}</p>
            </div>
          )}
          <ConfirmButtons scenario={isStale ? undefined : result.scenario} />
        </>
      )}
    </>
  );
}
