import { Star } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "../../canvas/Icon.tsx";
import { MAX_STARS } from "../../core/course/play-judge.ts";
import { PUZZLES } from "../../i18n/puzzles.ts";
import { useTranslate } from "../../store/hooks.ts";

/** An earned star is filled, and a missing one is an outline. */
export function Stars({ count }: { count: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={useTranslate()(PUZZLES.stars(count, MAX_STARS))}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <i key={index} className={index < count ? "earned" : undefined}>
          <Icon shape={Star} />
        </i>
      ))}
    </span>
  );
}
