import type { ReactNode } from "react";
import { SHORTCUTS } from "../../i18n/dialogs.ts";
import { HEADER } from "../../i18n/shell.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Dialog } from "./Dialog.tsx";

export default function ShortcutsDialog(): ReactNode {
  const translate = useTranslate();
  return (
    <Dialog title={HEADER.shortcuts}>
      <dl className="shortcuts">
        {SHORTCUTS.map(([keys, description]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{translate(description)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
