import type { ReactNode } from "react";
import { SCREEN } from "../../i18n/screen.ts";
import { SIDEBAR, TIMELINE } from "../../i18n/shell.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useTranslate, useView } from "../../store/hooks.ts";
import { selectIsAnswerHidden, selectIsAnswerShown } from "../../store/selectors.ts";
import { Counters, RUN_LABELS } from "../Counters.tsx";
import { Button } from "../controls/Button.tsx";
import { RichText } from "../controls/RichText.tsx";

export function Answer({ runIndex }: { runIndex: number }): ReactNode {
  const translate = useTranslate();
  const summary = useStore((state) => state.presenters.at(runIndex)?.summary);
  const isSolving = useStore((state) => state.isSolving);
  const hasMoves = useStore((state) => state.scenario.play.moves.length > 0);
  const isShown = useStore(selectIsAnswerShown);
  const isHidden = useStore(selectIsAnswerHidden);
  return (
    <p className="answer" aria-busy={isSolving}>
      {isShown ? (
        <>
          <span className="heading">{translate(hasMoves ? SIDEBAR.answerFromHere : SIDEBAR.answer)}</span>{" "}
          {summary ? <RichText text={summary} /> : isSolving ? translate(TIMELINE.solving) : "–"}
        </>
      ) : isHidden ? (
        <span className="description">{translate(SIDEBAR.answerHidden)}</span>
      ) : (
        runIndex === 0 && <Button variant="link" label={SCREEN.showAnswer} onClick={actions.revealAnswer} />
      )}
    </p>
  );
}

interface Props {
  runIndex: number;
  isCompared: boolean;
  children: ReactNode;
}

/** The recurrence, the code, the cost, the answer and the counters of one run. */
export function RunDetails({ runIndex, isCompared, children }: Props): ReactNode {
  const translate = useTranslate();
  const algorithm = useStore((state) => state.algorithms.at(runIndex));
  const view = useView(runIndex);
  // The scoreboard on the board already shows some of the counters.
  const scoreLabels = new Set(view?.scoreboard.map(([, label]) => label.en));
  const counters = view?.counters.filter(([, label]) => !scoreLabels.has(label.en)) ?? [];
  const { description, recurrence, complexity, pseudocode = {} } = algorithm ?? {};
  const label = isCompared ? ` ${RUN_LABELS[runIndex]}` : "";
  return (
    <div className="run-details" data-label={isCompared ? RUN_LABELS[runIndex] : undefined}>
      {!isCompared && description && <p className="description">{translate(description)}</p>}
      {!isCompared && recurrence && <p className="recurrence">{translate(recurrence)}</p>}
      <ol className="code" aria-label={translate(SIDEBAR.pseudocode) + label}>
        {Object.entries(pseudocode).map(([key, line]) => (
          <li key={key} aria-current={line === view?.line ? "step" : undefined}>
            {translate(line)}
          </li>
        ))}
      </ol>
      {complexity && <p className="complexity">{translate(complexity)}</p>}
      <Answer runIndex={runIndex} />
      {children}
      <Counters counters={counters} />
    </div>
  );
}
