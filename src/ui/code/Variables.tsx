import type { ReactNode } from "react";
import type { ProgramMemory, Value, Variable } from "../../core/program/memory.ts";
import type { HeapObject } from "../../core/program/program-trace.ts";
import { formatCall } from "../../core/program/visualization.ts";
import { CODE } from "../../i18n/code.ts";
import { useTranslate } from "../../store/hooks.ts";

const MAX_SHOWN_ENTRIES = 30;
const MAX_SHOWN_VARIABLES = 60;

const hasChanged = (memory: ProgramMemory, value: Value): boolean => !memory.listChanges("", value).next().done;

function Entries({ memory, container }: { memory: ProgramMemory; container: HeapObject }): ReactNode {
  const { skippedCount, entries } = memory.listLatestEntries(container, MAX_SHOWN_ENTRIES);
  return (
    <ol className="entries">
      {skippedCount > 0 && <li className="ellipsis">…</li>}
      {entries.map(([key, value], index) => (
        <li key={index} className={hasChanged(memory, value) ? "changed" : undefined}>
          <small>{key}</small>
          {memory.formatValue(value)}
        </li>
      ))}
      {skippedCount + entries.length < memory.getLength(container) && <li className="ellipsis">…</li>}
    </ol>
  );
}

const hasEntryList = (memory: ProgramMemory, { container }: Value): boolean =>
  (container?.shape === "list" || container?.shape === "map") && memory.getLength(container) > 0;

function VariableCard({ memory, variable }: { memory: ProgramMemory; variable: Variable }): ReactNode {
  const translate = useTranslate();
  const isChanged = hasChanged(memory, variable);
  const isList = hasEntryList(memory, variable);
  return (
    <div className={isChanged && !isList ? "changed" : undefined}>
      <dt>
        {variable.name}
        {isChanged && <span className="visually-hidden">{` (${translate(CODE.changed)})`}</span>}
      </dt>
      <dd>
        {isList ? (
          <Entries memory={memory} container={variable.container as HeapObject} />
        ) : (
          memory.formatValue(variable)
        )}
      </dd>
    </div>
  );
}

/** Reads `memory` at its cursor, so the parent must render it again on each step. */
export function Variables({ memory }: { memory: ProgramMemory }): ReactNode {
  const translate = useTranslate();
  const scopes = memory.listScopes().filter(({ call, variables }) => call > 0 || variables.length > 0);
  if (scopes.length === 0) return <p className="stage-placeholder">{translate(CODE.noVariables)}</p>;
  return scopes.map(({ call, variables }) => (
    <section key={call} className="scope">
      {scopes[0].call > 0 && (
        <h3 className="heading">{call > 0 ? formatCall(memory.recording.calls[call]) : translate(CODE.topLevel)}</h3>
      )}
      <dl className="variables">
        {variables
          .slice(0, MAX_SHOWN_VARIABLES)
          .sort((a, b) => Number(hasEntryList(memory, a)) - Number(hasEntryList(memory, b)))
          .map((variable) => (
            <VariableCard key={variable.name} memory={memory} variable={variable} />
          ))}
      </dl>
    </section>
  ));
}
