import type { ReactNode, RefObject } from "react";
import { useCardPlacement } from "./card-placement.ts";
import { ExplanationCard } from "./ExplanationCard.tsx";

/** Shows the Why card, and positions every card in `boardsRef` clear of its item. */
export default function FloatingCards({ boardsRef }: { boardsRef: RefObject<HTMLElement | null> }): ReactNode {
  useCardPlacement(boardsRef);
  return <ExplanationCard />;
}
