import { Download } from "lucide";
import type { ReactNode } from "react";
import { SHARE } from "../../i18n/dialogs.ts";
import { FILE_SHARE } from "../../i18n/offline.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { downloadFile } from "../download.ts";

const START_SCRIPT_ID = "start-link";

/** This page as it was loaded, with a script that opens `hash` unless the address has a hash of its own. */
function copyPage(hash: string): string {
  const root = document.documentElement.cloneNode(true) as HTMLElement;
  // Everything that the running page has added may hold the user's work.
  root.querySelector("#root")?.replaceChildren();
  for (const element of root.querySelectorAll(`iframe, #${START_SCRIPT_ID}`)) element.remove();
  const text = `if (!location.hash) history.replaceState(null, "", ${JSON.stringify(hash).replaceAll("<", "\\u003c")});`;
  root
    .querySelector("meta[charset]")
    ?.after(Object.assign(document.createElement("script"), { id: START_SCRIPT_ID, text }));
  return `<!doctype html>${root.outerHTML}`;
}

/** Stands in for a link where the page was opened from a file. */
export function FileShare({ url }: { url: string }): ReactNode {
  const translate = useTranslate();
  const [fileName, hash] = url.split("#");
  return (
    <div className="stack">
      <p role="status">{translate(FILE_SHARE.explanation)}</p>
      <Button
        variant="primary"
        icon={Download}
        label={FILE_SHARE.saveCopy}
        onClick={() => downloadFile(new Blob([copyPage(`#${hash}`)], { type: "text/html" }), fileName)}
      />
      <p className="description">{translate(FILE_SHARE.pasteHelp)}</p>
      <input aria-label={translate(SHARE.link)} readOnly value={url} onFocus={({ target }) => target.select()} />
    </div>
  );
}
