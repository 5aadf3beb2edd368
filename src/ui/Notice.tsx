import { X } from "lucide";
import type { ReactNode } from "react";
import { NOTICE } from "../i18n/notices.ts";
import { HEADER } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { Button } from "./controls/Button.tsx";

/** The live region exists before it has content, because screen readers announce only changes. */
export function Notice(): ReactNode {
  const translate = useTranslate();
  const notice = useStore((state) => state.notice);
  // The edited item is the selected stick, or else the item with the keyboard focus.
  const item = useStore(
    ({ selectedStick }) => selectedStick ?? (document.activeElement as HTMLElement | null)?.dataset.item,
  );
  return (
    <div className="board-card game-notice" data-item={item} role="status" aria-label={translate(NOTICE.label)}>
      {notice && (
        <>
          <p>{translate(notice.text)}</p>
          {notice.alternative && (
            <Button variant="link" label={NOTICE.useLastBoard} onClick={actions.acceptNoticeAlternative} />
          )}
          <Button variant="link" label={NOTICE.undo} onClick={actions.undo} />
          <Button
            variant="quiet"
            icon={X}
            labelVisibility="never"
            label={HEADER.close}
            onClick={actions.dismissNotice}
          />
        </>
      )}
    </div>
  );
}
