import { useEffect, useState } from "react";
import type { DocumentPage } from "../../core/course/document.ts";
import { createPageScenario } from "../../core/course/page-scenario.ts";
import type { Scenario } from "../../core/scenario/schema.ts";
import { actions } from "../../store/app-store.ts";

/** The scenario of `page` before any answer; undefined while it loads. */
export function usePageStart(page: DocumentPage): Scenario | undefined {
  const [loaded, setLoaded] = useState<{ page: DocumentPage; start: Scenario }>();
  useEffect(() => {
    createPageScenario(page).then((start) => setLoaded({ page, start }), actions.showError);
  }, [page]);
  return loaded?.page === page ? loaded.start : undefined;
}
