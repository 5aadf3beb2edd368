import { useState } from "react";
import { getErrorMessage } from "../../core/errors.ts";
import type { Text } from "../../core/text/text.ts";
import { PUZZLES } from "../../i18n/puzzles.ts";
import { progressActions, useProgress } from "../../store/progress/progress-store.ts";

interface Outcome {
  message?: Text;
  errorMessage?: Text;
}

/** Merges a progress file, and reports the outcome of the latest merge, or that the browser cannot store it. */
export function useProgressImport(): Outcome & { importFile(file: Blob): void } {
  const isStored = useProgress((state) => state.isStored);
  const [{ message, errorMessage }, setOutcome] = useState<Outcome>({});

  function importFile(file: Blob): void {
    progressActions.importProgress(file).then(
      (count) => setOutcome({ message: PUZZLES.loaded(count) }),
      (error) => setOutcome({ errorMessage: getErrorMessage(error) }),
    );
  }

  return { message, errorMessage: errorMessage ?? (isStored ? undefined : PUZZLES.notStored), importFile };
}
