import { ExternalLink } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "../canvas/Icon.tsx";
import { withView } from "../core/scenario/schema.ts";
import { HEADER } from "../i18n/shell.ts";
import { useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { buildScenarioUrl } from "./share.ts";

/** Opens the embedded scenario, at the current step, in the full app. */
export default function FullPageLink(): ReactNode {
  const translate = useTranslate();
  const scenario = useStore((state) => state.scenario);
  const step = useStore((state) => (state.isPlaying ? scenario.view.step : state.step));
  const substep = useStore((state) => state.substep);
  const [url, setUrl] = useState<string>();
  useEffect(
    () => void buildScenarioUrl(withView(scenario, { step, substep, embed: false, loop: undefined })).then(setUrl),
    [scenario, step, substep],
  );
  return (
    <a
      className="button quiet label-never"
      href={url}
      target="_blank"
      rel="noreferrer"
      aria-label={translate(HEADER.fullPage)}
      title={translate(HEADER.fullPage)}
    >
      <Icon shape={ExternalLink} />
    </a>
  );
}
