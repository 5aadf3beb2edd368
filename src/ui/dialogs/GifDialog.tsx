import { type ReactNode, useEffect, useRef, useState } from "react";
import { getErrorMessage } from "../../core/errors.ts";
import type { Text } from "../../core/text/text.ts";
import { EXPORT } from "../../i18n/dialogs.ts";
import { Button } from "../controls/Button.tsx";
import { Progress } from "../controls/Progress.tsx";
import { downloadBlob } from "../download.ts";
import { MAX_GIF_STEPS, renderGif } from "../export/gif.ts";
import { useStepRange } from "../export/StepRange.tsx";
import { closeDialog, Dialog, ErrorMessage } from "./Dialog.tsx";

const DEFAULT_STEP_COUNT = 40;

export default function GifDialog(): ReactNode {
  const { fields, steps, rangeError } = useStepRange(DEFAULT_STEP_COUNT);
  const [progress, setProgress] = useState<number>();
  const [exportError, setExportError] = useState<Text>();
  const abortController = useRef<AbortController>(undefined);
  useEffect(() => () => abortController.current?.abort(), []);
  const stepLimitError = steps && steps[1] - steps[0] > MAX_GIF_STEPS ? EXPORT.tooManySteps(MAX_GIF_STEPS) : undefined;

  async function exportGif(): Promise<void> {
    if (!steps || stepLimitError) return;
    abortController.current = new AbortController();
    setProgress(0);
    try {
      const gif = await renderGif(steps, setProgress, abortController.current.signal);
      if (gif) {
        downloadBlob(gif, ".gif");
        closeDialog();
      }
    } catch (error) {
      setExportError(getErrorMessage(error));
    }
    setProgress(undefined);
  }

  return (
    <Dialog title={EXPORT.gifTitle}>
      {fields}
      <ErrorMessage text={rangeError ?? stepLimitError ?? exportError} />
      {progress === undefined ? (
        <Button variant="primary" label={EXPORT.createGif} onClick={exportGif} />
      ) : (
        <Progress label={EXPORT.exporting} fraction={progress} onCancel={() => abortController.current?.abort()} />
      )}
    </Dialog>
  );
}
