import { ChevronFirst, ChevronLast, ChevronLeft, Pause, Play, RotateCcw } from "lucide";
import type { ReactNode } from "react";
import { ValidationError } from "../core/errors.ts";
import { formatNumber, formatValue } from "../core/text/text.ts";
import { TRUNCATED } from "../core/trace/trace.ts";
import { PREDICT, TIMELINE, TOOLS } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { selectIsAtStart } from "../store/selectors.ts";
import { Button } from "./controls/Button.tsx";
import { type InputValue, NumberField, Select } from "./controls/fields.tsx";
import { RangeInput } from "./controls/RangeInput.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { useLatch } from "./useLatch.ts";

const SPEED_OPTIONS = [0.5, 1, 2, 4, 10, 100, 1000, 10_000].map(
  (speed) => [String(speed), `${speed >= 1000 ? `${speed / 1000}k` : formatNumber(speed)}×`] as const,
);

/** On a longer timeline the slider cannot reach every step, so the step number can be typed. */
const MAX_SLIDER_ONLY_LENGTH = 99;

function seekEnteredStep(step: InputValue): void {
  if (typeof step === "string")
    actions.showError(
      new ValidationError(
        `A step is a whole number, not ${formatValue(step)}.`,
        `步数应为整数，而不是 ${formatValue(step)}。`,
      ),
    );
  else if (step !== undefined) actions.seekStep(Math.round(step));
}

const FullPageLink = createLazyComponent(() => import("./FullPageLink.tsx"));

export function Timeline(): ReactNode {
  const translate = useTranslate();
  const length = useStore((state) => state.timeline?.length ?? 0);
  const step = Math.min(
    useStore((state) => state.step),
    length,
  );
  const isAtStart = useStore(selectIsAtStart);
  const hasStepped = useLatch(!isAtStart);
  const isSolving = useStore((state) => state.isSolving);
  const isStreaming = useStore((state) => state.isStreaming);
  const isPlaying = useStore((state) => state.isPlaying);
  const speed = useStore((state) => state.speed);
  const isEmbedded = useStore((state) => state.scenario.view.embed);
  const presenters = useStore((state) => state.presenters);
  const stepButtonLabel = useStore(({ question, isQuestionShown, algorithms, scenario }) =>
    question
      ? isQuestionShown
        ? PREDICT.reveal
        : PREDICT.next
      : scenario.solver.vs
        ? TIMELINE.stepBoth
        : (algorithms[0]?.stepButtonLabel ?? TIMELINE.step),
  );
  const isAtEnd = step === length && !isSolving;
  const isTruncated = presenters.some(({ replay }) => replay.findNextStep(TRUNCATED) > 0);

  return (
    <section className="timeline" aria-label={translate(TIMELINE.label)}>
      <Button variant="primary" label={stepButtonLabel} isAriaDisabled={isAtEnd} onClick={actions.stepForward} />
      <div className="transport">
        <Button
          labelVisibility="never"
          className={hasStepped ? "" : "reserved"}
          icon={ChevronLeft}
          label={TIMELINE.back}
          isAriaDisabled={isAtStart}
          onClick={actions.stepBack}
        />
        <Button
          labelVisibility="never"
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? TIMELINE.pause : TIMELINE.play}
          className="solid"
          onClick={actions.togglePlayback}
        />
        <Button
          labelVisibility="never"
          icon={ChevronLast}
          label={TIMELINE.end}
          isAriaDisabled={isAtEnd}
          onClick={actions.goToEnd}
        />
      </div>
      <div className="scrubber">
        <Button
          variant="quiet"
          labelVisibility="never"
          className={isAtStart ? "rewind reserved" : "rewind"}
          icon={ChevronFirst}
          label={TIMELINE.start}
          onClick={() => actions.seekStep(0)}
        />
        <RangeInput
          aria-label={translate(TIMELINE.step)}
          max={length}
          value={step}
          style={{ "--fill-fraction": step / (length || 1) } as object}
          onValueChange={actions.seekStep}
        />
        <div className="step-counter">
          {translate(TIMELINE.stepPrefix)}
          {length > MAX_SLIDER_ONLY_LENGTH ? (
            <NumberField isLabelHidden label={TIMELINE.stepNumber} value={step} onCommit={seekEnteredStep} />
          ) : (
            <b>{step}</b>
          )}
          {translate(TIMELINE.stepTotal(length))}
          {isStreaming && <small>{translate(TIMELINE.soFar)}</small>}
          {isTruncated && <small title={translate(TIMELINE.truncatedTooltip)}>{translate(TIMELINE.truncated)}</small>}
        </div>
        <Select
          isLabelHidden
          className="speed"
          label={TIMELINE.speed}
          value={String(speed)}
          options={SPEED_OPTIONS}
          onChange={(value) => actions.setSpeed(Number(value))}
        />
        {isEmbedded && (
          <Button
            variant="quiet"
            labelVisibility="never"
            icon={RotateCcw}
            label={TOOLS.startOver}
            onClick={actions.restoreEmbeddedScenario}
          />
        )}
        {isEmbedded && <FullPageLink />}
      </div>
    </section>
  );
}
