import { t } from "../../core/text/text.ts";
import { actions } from "../../store/app-store.ts";

// Explore's way into Code. It loads Code only when it is used.

export const OPEN_AS_CODE_LABEL = t("Open as code", "打开为代码");

export const openAsCode = (): Promise<void> =>
  import("../../store/code/code-store.ts").then(({ codeActions }) => codeActions.openAsCode(), actions.showError);
