import { useEffect, useState } from "react";
import { getErrorMessage } from "../../core/errors.ts";
import type { Text } from "../../core/text/text.ts";
import { BROWSER_DEPENDENCIES } from "../../store/browser-dependencies.ts";
import type { InputOf, JobName, OutputOf } from "../../worker/jobs.ts";
import { addRetryHandler } from "../retry-loading.ts";

export interface JobState<Output> {
  output?: Output;
  error?: Text;
  progress?: number;
}

const { workerClient } = BROWSER_DEPENDENCIES;

/** Runs job `name` in a worker whenever `input` changes, and cancels it on unmount. */
export function useJob<Name extends JobName>(name: Name, input: InputOf<Name> | undefined): JobState<OutputOf<Name>> {
  const [jobState, setJobState] = useState<JobState<OutputOf<Name>> & { input?: unknown }>({});
  useEffect(() => {
    if (input === undefined) return undefined;
    let removeRetryHandler: (() => void) | undefined;
    const runJob = (): void => {
      removeRetryHandler?.();
      setJobState({ input });
      workerClient
        .run(name, input, (progress) => setJobState({ input, progress }))
        .then(
          (output) => setJobState({ input, output }),
          (error) => {
            removeRetryHandler = addRetryHandler(runJob);
            setJobState({ input, error: getErrorMessage(error) });
          },
        );
    };
    runJob();
    return () => {
      removeRetryHandler?.();
      workerClient.cancel(name);
    };
  }, [name, input]);
  return jobState.input === input ? jobState : {};
}
