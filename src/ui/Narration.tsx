import { Lightbulb, ListChecks, RotateCcw } from "lucide";
import type { ReactNode } from "react";
import { SCRIPT_LOAD_MESSAGE } from "../core/errors.ts";
import { EMPTY_TEXT, joinSentences, type Text, t } from "../core/text/text.ts";
import { PREDICT, SIDEBAR, TIMELINE, TOOLS } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { hasHint, isHelpAllowed } from "../store/selectors.ts";
import type { State } from "../store/state.ts";
import { Button } from "./controls/Button.tsx";
import { Progress } from "./controls/Progress.tsx";
import { RichText } from "./controls/RichText.tsx";
import { FailureButton } from "./FailureButton.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { RetryLoadingButton } from "./RetryLoadingButton.tsx";
import { StepIntoButton } from "./StepIntoButton.tsx";

/** Returns the text with the highest priority: status message, failure, question, then the current step's narration. */
function selectNarration({
  statusMessage,
  failure,
  progress,
  isQuestionShown,
  question,
  feedback,
  views,
  timeline,
  isSolving,
  step,
  scenario,
}: State): Text {
  if (statusMessage) return statusMessage.narration;
  if (failure) return failure;
  if (isQuestionShown && question) return question.prompt;
  if (progress !== undefined && views[0]?.narration.en === "") return TIMELINE.stillSolving;
  const { right, wrong } = scenario.quiz;
  const { predict } = scenario.view;
  const score =
    predict &&
    !isSolving &&
    step === timeline?.length &&
    right.length + wrong.length > 0 &&
    PREDICT.score(right.length, right.length + wrong.length);
  const feedbackText =
    feedback && joinSentences(feedback.isCorrect ? PREDICT.correct : PREDICT.incorrect, feedback.explanation);
  // Omit the step's narration if `feedbackText` already contains it.
  const [first, second] = views.map(({ narration }) =>
    feedbackText?.en.includes(narration.en) ? EMPTY_TEXT : narration,
  );
  if (!second || second.en === first.en) return joinSentences(feedbackText, first, score);
  if (step > 0 && step === timeline?.difference?.step) return SIDEBAR.differs(...timeline.difference.choices);
  return joinSentences(feedbackText, t(`① ${first.en}\n② ${second.en}`, `① ${first.zh}\n② ${second.zh}`), score);
}

const NumberGuess = createLazyComponent(() => import("./NumberGuess.tsx"));

/** The controls for the current message, failure, progress or question; otherwise the manual-play buttons. */
function NarrationActions(): ReactNode {
  const offeredMove = useStore((state) => state.statusMessage?.offeredMove);
  const failure = useStore((state) => state.failure);
  const progress = useStore((state) => state.progress);
  const question = useStore((state) => (state.isQuestionShown ? state.question : undefined));
  const step = useStore((state) => (question ? state.step : 0));
  const hasMoves = useStore((state) => state.scenario.play.moves.length > 0);
  const isHintAvailable = useStore(hasHint);
  const isHelpAvailable = useStore(isHelpAllowed);

  if (offeredMove)
    return (
      <Button label={offeredMove.label} onClick={() => actions.playMove(offeredMove.item, offeredMove.runIndex)} />
    );
  if (failure === SCRIPT_LOAD_MESSAGE) return <RetryLoadingButton message={failure} />;
  if (failure) return <FailureButton />;
  if (progress !== undefined && !question)
    return <Progress label={TIMELINE.solving} fraction={progress} onCancel={actions.cancelSolving} />;
  if (question?.isNumeric) return <NumberGuess key={step} />;
  if (question?.choices)
    return question.choices.map((choice, index) => (
      <Button key={choice.en} label={choice} onClick={() => actions.submitGuess(index)} />
    ));
  return (
    isHelpAvailable && (
      <>
        {hasMoves && (
          <Button
            variant="quiet"
            labelVisibility="never"
            icon={RotateCcw}
            label={TOOLS.startOver}
            onClick={actions.startOver}
          />
        )}
        {hasMoves && (
          <Button
            variant="quiet"
            labelVisibility="wide"
            icon={ListChecks}
            label={TOOLS.review}
            onClick={() => actions.openDialog("review")}
          />
        )}
        {hasMoves && isHintAvailable && (
          <Button
            variant="quiet"
            labelVisibility="wide"
            icon={Lightbulb}
            label={TOOLS.hint}
            onClick={actions.requestHint}
          />
        )}
      </>
    )
  );
}

export function Narration(): ReactNode {
  const translate = useTranslate();
  const narration = useStore((state) => translate(selectNarration(state)));
  const feedbackClass = useStore(({ feedback, failure }) =>
    failure ? "wrong" : feedback && (feedback.isCorrect ? "right" : "wrong"),
  );
  // `aria-busy` suppresses screen reader announcements during playback at `speed` > 1.
  const isBusy = useStore(({ isPlaying, speed }) => isPlaying && speed > 1);
  return (
    <div className="narration">
      <p
        role="status"
        aria-label={translate(TIMELINE.narration)}
        aria-busy={isBusy}
        className={feedbackClass}
        tabIndex={0}
      >
        <RichText text={narration} />
      </p>
      <div className="narration-actions">
        <NarrationActions />
        <StepIntoButton />
      </div>
    </div>
  );
}
