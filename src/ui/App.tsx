import { type ReactNode, useEffect, useLayoutEffect } from "react";
import { HEADER } from "../i18n/shell.ts";
import { useStore } from "../store/app-store.ts";
import { useLanguage } from "../store/hooks.ts";
import { selectIsPresenting } from "../store/selectors.ts";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Header } from "./Header.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { SCREENS } from "./modes.ts";

const DIALOGS = {
  boards: createLazyComponent(() => import("./dialogs/MyBoardsDialog.tsx")),
  courses: createLazyComponent(() => import("./course/CoursesDialog.tsx")),
  import: createLazyComponent(() => import("./dialogs/ImportDialog.tsx")),
  gif: createLazyComponent(() => import("./dialogs/GifDialog.tsx")),
  offline: createLazyComponent(() => import("./dialogs/OfflineDialog.tsx")),
  shortcuts: createLazyComponent(() => import("./dialogs/ShortcutsDialog.tsx")),
  review: createLazyComponent(() => import("./dialogs/ReviewDialog.tsx")),
  counterexample: createLazyComponent(() => import("./dialogs/CounterexampleDialog.tsx")),
};

export function App({ onMount }: { onMount(): void }): ReactNode {
  const lang = useLanguage();
  const theme = useStore((state) => state.theme);
  const isEmbedded = useStore((state) => state.scenario.view.embed);
  const isPresenting = useStore(selectIsPresenting);
  const Screen = useStore((state) => SCREENS[state.scenario.view.mode]);
  const Dialog = useStore(({ dialog }) => dialog && DIALOGS[dialog]);

  useLayoutEffect(() => {
    document.documentElement.lang = lang === "zh" ? "zh-CN" : "en";
    document.documentElement.dataset.theme = isPresenting ? "light" : theme;
    document.title = HEADER.pageTitle[lang];
  }, [lang, theme, isPresenting]);
  useEffect(onMount, [onMount]);

  return (
    <div className={isEmbedded ? "app embedded" : isPresenting ? "app presenting" : "app"}>
      <ErrorBoundary>
        {!isEmbedded && !isPresenting && <Header />}
        <Screen />
        {Dialog && <Dialog />}
      </ErrorBoundary>
    </div>
  );
}
