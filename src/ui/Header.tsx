import { Ellipsis, Share2 } from "lucide";
import { type ReactNode, useState } from "react";
import { MODES } from "../core/scenario/shared-fields.ts";
import { SCREEN } from "../i18n/screen.ts";
import { HEADER } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { Menu } from "./controls/Menu.tsx";
import { SegmentedControl } from "./controls/SegmentedControl.tsx";
import { GameSwitch } from "./GameSwitch.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { copyLink, type ShareResult } from "./share.ts";

const MoreMenu = createLazyComponent(() => import("./MoreMenu.tsx"));
const ShareMenu = createLazyComponent(() => import("./export/ShareMenu.tsx"));

const MODE_OPTIONS = MODES.map((mode) => [mode, SCREEN[mode]] as const);

export function Header(): ReactNode {
  const translate = useTranslate();
  const mode = useStore((state) => state.scenario.view.mode);
  const [shareResult, setShareResult] = useState<ShareResult>();
  function handleShareClick(): void {
    setShareResult(undefined);
    copyLink().then(setShareResult, actions.showError);
  }
  return (
    <header>
      <h1>{translate(HEADER.title)}</h1>
      <GameSwitch />
      <SegmentedControl
        className="modes"
        label={SCREEN.mode}
        options={MODE_OPTIONS}
        value={mode}
        onChange={actions.switchMode}
      />
      <div className="actions">
        <Menu variant="quiet" labelVisibility="wide" icon={Ellipsis} label={SCREEN.more} width={240} hasArrow={false}>
          {() => <MoreMenu />}
        </Menu>
        <Menu
          labelVisibility="wide"
          icon={Share2}
          label={HEADER.share}
          width={370}
          hasArrow={false}
          onClick={handleShareClick}
        >
          {() => shareResult && <ShareMenu {...shareResult} />}
        </Menu>
      </div>
    </header>
  );
}
