import { Check, Copy } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { getErrorMessage } from "../../core/errors.ts";
import { withView } from "../../core/scenario/schema.ts";
import { type Text, t } from "../../core/text/text.ts";
import { SHARE } from "../../i18n/dialogs.ts";
import { getState } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { selectCurrentScenario } from "../../store/selectors.ts";
import { Button } from "../controls/Button.tsx";
import { Checkbox } from "../controls/fields.tsx";
import { ErrorMessage } from "../dialogs/Dialog.tsx";
import { downloadScenario } from "../download.ts";
import { buildScenarioUrl, copyToClipboard, IS_LOCAL_FILE, type ShareResult } from "../share.ts";
import { FileShare } from "./FileShare.tsx";
import { useStepRange } from "./StepRange.tsx";

const SNIPPET_NOT_COPIED = t(
  "The browser did not allow copying. Select the code above and copy it.",
  "浏览器不允许自动复制。请选中上面的代码手动复制。",
);

const buildEmbedSnippet = (url: string): string =>
  `<iframe src="${url.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}" title="Sticks &amp; Stones" width="720" height="540" style="border:0;max-width:100%" loading="lazy"></iframe>`;

function EmbedOptions(): ReactNode {
  const translate = useTranslate();
  const [isLooping, setLooping] = useState(false);
  const { fields, steps, rangeError } = useStepRange(Number.POSITIVE_INFINITY);
  const [first, last] = (isLooping && steps) || [];
  const [{ snippet = "", errorMessage }, setEmbed] = useState<{ snippet?: string; errorMessage?: Text }>({});
  const [copiedSnippet, setCopiedSnippet] = useState<string>();

  useEffect(() => {
    const loop =
      first === undefined || last === undefined
        ? { loop: undefined }
        : { loop: [first, last], step: first, substep: 0 };
    void buildScenarioUrl(
      withView(selectCurrentScenario(getState()), { ...loop, embed: true, lesson: undefined }),
    ).then(
      (url) => setEmbed(url ? { snippet: buildEmbedSnippet(url) } : { errorMessage: SHARE.tooLong }),
      (error) => setEmbed({ errorMessage: getErrorMessage(error) }),
    );
  }, [first, last]);

  async function copySnippet(): Promise<void> {
    if (await copyToClipboard(snippet)) setCopiedSnippet(snippet);
    else setEmbed({ snippet, errorMessage: SNIPPET_NOT_COPIED });
  }

  return (
    <>
      <h2 className="heading">{translate(SHARE.embed)}</h2>
      <textarea
        aria-label={translate(SHARE.snippet)}
        readOnly
        rows={3}
        value={snippet}
        onFocus={({ target }) => target.select()}
      />
      <Checkbox label={SHARE.loop} checked={isLooping} onChange={setLooping} />
      {isLooping && fields}
      <ErrorMessage text={(isLooping && rangeError) || errorMessage} />
      <Button
        icon={copiedSnippet === snippet ? Check : Copy}
        label={copiedSnippet === snippet ? SHARE.snippetCopied : SHARE.copySnippet}
        disabled={!snippet}
        onClick={copySnippet}
      />
    </>
  );
}

export default function ShareMenu({ url, errorMessage, isCopied }: ShareResult): ReactNode {
  const translate = useTranslate();
  if (errorMessage) return <ErrorMessage text={errorMessage} />;
  if (url && IS_LOCAL_FILE) return <FileShare url={url} />;
  return (
    <div className="stack">
      <p role="status">
        <b>{translate(url ? (isCopied ? SHARE.copied : SHARE.notCopied) : SHARE.tooLong)}</b>
      </p>
      {url ? (
        <>
          <input aria-label={translate(SHARE.link)} readOnly value={url} onFocus={({ target }) => target.select()} />
          <hr />
          <EmbedOptions />
        </>
      ) : (
        <Button variant="primary" label={SHARE.saveFile} onClick={downloadScenario} />
      )}
    </div>
  );
}
