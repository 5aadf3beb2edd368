import type { ProgramLanguage } from "../../core/problems/load-program.ts";
import type { AppStorage } from "../dependencies.ts";

// One draft per problem and language, shared by all tabs. These keys are a stored format.

const LANGUAGE_KEY = "program-language";

const getDraftKey = (problemId: string, language: ProgramLanguage): string => `draft.${problemId}.${language}`;

export const readDraft = (storage: AppStorage, problemId: string, language: ProgramLanguage): string | undefined =>
  storage.readPreference(getDraftKey(problemId, language));

export const writeDraft = (storage: AppStorage, problemId: string, language: ProgramLanguage, code: string): void =>
  storage.writePreference(getDraftKey(problemId, language), code);

/** The single file has no Python. */
export const readPreferredLanguage = (storage: AppStorage): ProgramLanguage =>
  storage.readPreference(LANGUAGE_KEY) === "javascript" || import.meta.env.MODE === "single-file"
    ? "javascript"
    : "python";

export const writePreferredLanguage = (storage: AppStorage, language: ProgramLanguage): void =>
  storage.writePreference(LANGUAGE_KEY, language);
