import { Check, Share2 } from "lucide";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { PlayResult } from "../../core/course/play-judge.ts";
import { withView } from "../../core/scenario/schema.ts";
import { joinSentences } from "../../core/text/text.ts";
import { describeResult, PUZZLES } from "../../i18n/puzzles.ts";
import { useTranslate } from "../../store/hooks.ts";
import type { LoadedPuzzle } from "../../store/puzzles/actions.ts";
import { Button } from "../controls/Button.tsx";
import { RichText } from "../controls/RichText.tsx";
import { buildScenarioUrl, copyToClipboard } from "../share.ts";
import { goalActions } from "./GoalBoard.tsx";
import { puzzleActions } from "./puzzle-actions.ts";
import { Stars } from "./Stars.tsx";

interface Props {
  puzzle: LoadedPuzzle;
  result: PlayResult;
  /** Fewer than `result.stars` after a hint. */
  stars: number;
  onNext(): void;
}

export function ResultCard({ puzzle, result, stars, onNext }: Props): ReactNode {
  const translate = useTranslate();
  const { goal, start, conclusion } = puzzle;
  const [share, setShare] = useState<{ url: string; isCopied: boolean }>();
  const cardRef = useRef<HTMLElement>(null);
  // The focused stick or button is gone, and a screen reader must hear the result.
  useEffect(() => cardRef.current?.focus({ preventScroll: true }), []);

  async function shareResult(): Promise<void> {
    const url = buildScenarioUrl(withView(start, { stars })) as Promise<string>;
    const isCopied = await copyToClipboard(url);
    setShare({ url: await url, isCopied });
  }

  return (
    <section className="puzzle-result" ref={cardRef} tabIndex={-1} aria-label={translate(PUZZLES.result)}>
      <Stars count={stars} />
      <div className="summary">
        <h2>{translate(describeResult(goal, start.game === "hopscotch", result.value, result.stars))}</h2>
        <p>
          <RichText text={joinSentences(stars < result.stars && PUZZLES.hintUsed, conclusion)} />{" "}
          <Button variant="link" label={PUZZLES.watchWhy} onClick={() => puzzleActions.watchSolution(puzzle)} />
        </p>
        {share && !share.isCopied && (
          <input
            aria-label={translate(PUZZLES.resultLink)}
            readOnly
            value={share.url}
            onFocus={({ target }) => target.select()}
          />
        )}
      </div>
      <div className="goal-buttons">
        {stars > 0 && (
          <Button
            icon={share?.isCopied ? Check : Share2}
            labelVisibility={result.isReached && stars === result.stars ? undefined : "wide"}
            label={share?.isCopied ? PUZZLES.copied : PUZZLES.shareResult}
            onClick={shareResult}
          />
        )}
        {!(result.isReached && stars === result.stars) && (
          <Button
            variant={result.isReached ? "plain" : "primary"}
            label={PUZZLES.retry}
            onClick={() => goalActions.restartPlay(start)}
          />
        )}
        <Button variant={result.isReached ? "primary" : "plain"} label={PUZZLES.next} onClick={onNext} />
      </div>
    </section>
  );
}
