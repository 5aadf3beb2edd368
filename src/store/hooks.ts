import { useMemo } from "react";
import type { Explanation } from "../core/contracts/view.ts";
import type { AnyView, RenderState } from "../core/registry.ts";
import { HINTS_HIDDEN_LAYER } from "../core/sticks/render-state.ts";
import { type Language, type Text, translateText } from "../core/text/text.ts";
import { mergeViewLayers, type TracePresenter } from "../core/trace/presenter.ts";
import { memoizeLast } from "../core/util/memoize.ts";
import { useStore } from "./app-store.ts";
import { hasCurrentRun, selectIsAtStart, selectLanguage } from "./selectors.ts";
import type { State } from "./state.ts";

export const useLanguage = (): Language => useStore(selectLanguage);

export type Translate = (text: Text | string | number) => string;

export function useTranslate(): Translate {
  const lang = useLanguage();
  return useMemo<Translate>(() => (text) => translateText(text, lang), [lang]);
}

/** The view of run `runIndex`, with the layers of the open question and the status message. */
export function useView(runIndex: number): AnyView | undefined {
  const view = useStore((state) => state.views.at(runIndex));
  const question = useStore((state) => (state.isQuestionShown && runIndex === 0 ? state.question : undefined));
  const statusMessage = useStore((state) => state.statusMessage);
  const areHintsHidden = useStore((state) => !state.scenario.view.hints && selectIsAtStart(state));
  return useMemo(
    () => view && mergeViewLayers(view, areHintsHidden ? HINTS_HIDDEN_LAYER : undefined, question, statusMessage),
    [view, areHintsHidden, question, statusMessage],
  );
}

/** Memoized because several components call it. `_view` is part of the key because a seek changes the result. */
const explainHoveredItem = memoizeLast(
  (presenter: TracePresenter, { item, runIndex }: NonNullable<State["hovered"]>, _view: AnyView) => {
    const explanation = presenter.explainItem(item);
    return explanation && { ...explanation, runIndex };
  },
);

/** The explanation of the hovered item. With an open question or hints off, only the Why? tool reveals it. */
export function useExplanation(): (Explanation<RenderState> & { runIndex: number }) | undefined {
  const hovered = useStore((state) => state.hovered);
  const view = useStore((state) => hovered && state.views[hovered.runIndex]);
  const presenter = useStore((state) =>
    hovered && hasCurrentRun(state) ? state.presenters[hovered.runIndex] : undefined,
  );
  const isAllowed = useStore(
    ({ tool, question, scenario, statusMessage }) =>
      tool === "why" || (!question && !statusMessage && scenario.view.hints),
  );
  return hovered && view && presenter && isAllowed ? explainHoveredItem(presenter, hovered, view) : undefined;
}
