import { LimitError, LoadError, LocalizedError, ValidationError } from "../core/errors.ts";
import type { Text } from "../core/text/text.ts";
import type { JobName } from "./jobs.ts";

export interface JobRequest {
  name: JobName;
  input: unknown;
}

const ERROR_CLASSES = { ValidationError, LimitError, LoadError };

/** Structured cloning keeps the message and the stack of an `Error`, but not a subclass or its `text`. */
type SerializedError = { className: keyof typeof ERROR_CLASSES; text: Text } | { cause: unknown };

export type JobReply =
  | { progress: number }
  | { partialOutput: unknown }
  | { output: unknown; shouldTerminate?: boolean }
  | { error: SerializedError };

export function serializeError(error: unknown): SerializedError {
  if (!(error instanceof LocalizedError)) return { cause: error };
  const className =
    error instanceof LoadError ? "LoadError" : error instanceof LimitError ? "LimitError" : "ValidationError";
  return { className, text: error.text };
}

export const deserializeError = (error: SerializedError): unknown =>
  "cause" in error ? error.cause : new ERROR_CLASSES[error.className](error.text.en, error.text.zh);
