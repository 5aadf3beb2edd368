import { StrictMode, startTransition } from "react";
import { createRoot } from "react-dom/client";
import { cacheUsedPack, canCacheSite, registerServiceWorker } from "./offline/client.ts";
import { appStore } from "./store/app-store.ts";
import { App } from "./ui/App.tsx";
import { registerGlobalInputHandlers } from "./ui/global-input.ts";
import "./ui/styles/index.css";

/** Caching the site waits this long, so that it takes no bandwidth from the first picture. */
const CACHING_DELAY_MS = 1500;

function startCaching(): void {
  if (!canCacheSite() || appStore.getState().scenario.view.embed) return;
  // The page works without it, and the Offline dialog reports a failure.
  setTimeout(() => registerServiceWorker().catch(() => {}), CACHING_DELAY_MS);
  appStore.subscribe(({ simulation }) => simulation && cacheUsedPack("physics"));
}

async function startApp(): Promise<void> {
  // An early `import()` can run this module before the stylesheet has loaded, which this event waits for.
  const documentLoaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // Evaluating the modules is a long task already, so the store starts in the next.
  await new Promise((resolve) => setTimeout(resolve));
  const firstScreen = Promise.withResolvers<void>();
  await appStore.start(firstScreen.promise);
  await documentLoaded;
  registerGlobalInputHandlers();
  const root = createRoot(document.getElementById("root") as HTMLElement);
  // A transition renders in short tasks, which leaves only the commit and the first layout to the last one.
  startTransition(() =>
    root.render(
      <StrictMode>
        <App onMount={firstScreen.resolve} />
      </StrictMode>,
    ),
  );
  startCaching();
}

startApp().catch((error) => {
  console.error(error);
  // Reveals the message in index.html.
  document.documentElement.classList.add("startup-failed");
});
