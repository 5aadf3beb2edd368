import { Download } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "../../canvas/Icon.tsx";
import { OFFLINE } from "../../i18n/offline.ts";
import { SCREEN } from "../../i18n/screen.ts";
import { canCacheSite, registerServiceWorker, requestPackStatus } from "../../offline/client.ts";
import type { PackName, PackStatus } from "../../offline/manifest.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog, ErrorMessage } from "./Dialog.tsx";

function PackRow({ name, wasCached }: { name: PackName; wasCached: boolean }): ReactNode {
  const translate = useTranslate();
  const [state, setState] = useState(wasCached ? "cached" : "absent");
  async function downloadPack(): Promise<void> {
    setState("downloading");
    setState((await requestPackStatus(name))[name] ? "cached" : "failed");
  }
  return (
    <>
      <div className="row pack" role="status">
        <span>{translate(OFFLINE.packs[name])}</span>
        {state === "cached" && <b>{translate(OFFLINE.kept)}</b>}
        {state === "downloading" && <progress aria-label={translate(OFFLINE.downloading)} />}
        {(state === "absent" || state === "failed") && <Button label={OFFLINE.keep[name]} onClick={downloadPack} />}
      </div>
      <ErrorMessage text={state === "failed" ? OFFLINE.failed : undefined} />
    </>
  );
}

function CacheStatus(): ReactNode {
  const translate = useTranslate();
  const [status, setStatus] = useState<PackStatus | "failed">();
  useEffect(() => {
    void requestPackStatus().then(setStatus);
    registerServiceWorker().catch(() => setStatus((known) => known ?? "failed"));
  }, []);
  if (status === "failed") return <p>{translate(OFFLINE.unavailable)}</p>;
  return (
    <>
      <p role="status">{translate(status ? OFFLINE.ready : OFFLINE.caching)}</p>
      {status &&
        (["physics", "python"] as const).map((name) => <PackRow key={name} name={name} wasCached={status[name]} />)}
    </>
  );
}

export default function OfflineDialog(): ReactNode {
  const translate = useTranslate();
  return (
    <Dialog title={SCREEN.offline}>
      {canCacheSite() ? <CacheStatus /> : <p>{translate(OFFLINE.unavailable)}</p>}
      <hr />
      <p>{translate(OFFLINE.singleFile)}</p>
      <a className="button plain" href="sticks-and-stones.html" download>
        <Icon shape={Download} />
        {translate(OFFLINE.download)}
      </a>
    </Dialog>
  );
}
