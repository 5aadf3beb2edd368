import { Download, Link } from "lucide";
import { type ReactNode, useState } from "react";
import type { Document } from "../../core/course/document.ts";
import { DOCUMENT } from "../../i18n/course.ts";
import { SHARE } from "../../i18n/dialogs.ts";
import { tryFormatDocumentLink } from "../../store/course/links.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { downloadFile } from "../download.ts";
import { FileShare } from "../export/FileShare.tsx";
import { copyToClipboard, IS_LOCAL_FILE, toAbsoluteUrl } from "../share.ts";

interface Props {
  document: Document;
  /** Without its extension. The browser replaces the characters that a file name cannot have. */
  fileName: string;
  isDisabled: boolean;
  children?: ReactNode;
}

/** Gives out a course or a hand-in, as a link or as a file. */
export function DocumentActions({ document, fileName, isDisabled, children }: Props): ReactNode {
  const translate = useTranslate();
  const [result, setResult] = useState<{ json: string; url?: string; isCopied: boolean }>();
  const json = JSON.stringify(document);
  const { url, isCopied } = result ?? {};

  async function copyLink(): Promise<void> {
    const urlPromise = tryFormatDocumentLink(document).then(toAbsoluteUrl);
    const copyPromise = copyToClipboard(
      urlPromise.then((text) => text ?? Promise.reject(new RangeError("The link is too long."))),
    );
    setResult({ json, url: await urlPromise, isCopied: await copyPromise });
  }

  return (
    <>
      <div className="row wrapping">
        <Button
          variant="primary"
          icon={Link}
          label={DOCUMENT.copyLink}
          isAriaDisabled={isDisabled}
          onClick={copyLink}
        />
        <Button
          icon={Download}
          label={DOCUMENT.saveFile}
          isAriaDisabled={isDisabled}
          onClick={() =>
            downloadFile(new Blob([`${json}\n`], { type: "application/json" }), `${fileName}.${document.format}.json`)
          }
        />
        {children}
      </div>
      {result?.json === json && url && IS_LOCAL_FILE && <FileShare url={url} />}
      {result?.json === json && !(url && IS_LOCAL_FILE) && (
        <div className="stack" role="status">
          <b>{translate(url ? (isCopied ? SHARE.copied : SHARE.notCopied) : DOCUMENT.tooLong)}</b>
          {url && (
            <input aria-label={translate(SHARE.link)} readOnly value={url} onFocus={({ target }) => target.select()} />
          )}
        </div>
      )}
    </>
  );
}
