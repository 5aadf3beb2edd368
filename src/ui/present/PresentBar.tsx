import { generate } from "lean-qr";
import { toSvgDataURL } from "lean-qr/extras/svg";
import { Maximize, QrCode, X } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { withView } from "../../core/scenario/schema.ts";
import { t } from "../../core/text/text.ts";
import { getState } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { selectCurrentScenario } from "../../store/selectors.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../dialogs/Dialog.tsx";
import { buildScenarioUrl, IS_LOCAL_FILE } from "../share.ts";
import { setPresenting } from "./fullscreen.ts";

/** The byte capacity of the largest QR code, version 40 at the lowest error correction. */
const MAX_QR_LENGTH = 2953;

const PRESENT = {
  qrCode: t("QR code", "二维码"),
  scan: t("Scan to open this board", "扫码打开这个棋盘"),
  tooLarge: t(
    "This board is too large for a QR code. Leave Present, and share it as a link or a file.",
    "这个棋盘太大，放不进二维码。请退出演示，用链接或文件分享。",
  ),
  fullScreen: t("Full screen", "全屏"),
  exit: t("Leave Present", "退出演示"),
};

function QrDialog({ onClose }: { onClose(): void }): ReactNode {
  const translate = useTranslate();
  const [link, setLink] = useState<{ url?: string }>();
  useEffect(() => {
    const scenario = withView(selectCurrentScenario(getState()), { present: false, lang: undefined });
    void buildScenarioUrl(scenario).then((url) => setLink({ url }));
  }, []);
  const url = link?.url && link.url.length <= MAX_QR_LENGTH ? link.url : undefined;
  return (
    <Dialog title={PRESENT.scan} onClose={onClose}>
      {url ? (
        <img className="qr-code" alt={url} src={toSvgDataURL(generate(url), { on: "black", off: "white" })} />
      ) : (
        link && <p>{translate(PRESENT.tooLarge)}</p>
      )}
    </Dialog>
  );
}

export default function PresentBar(): ReactNode {
  const [isQrShown, setQrShown] = useState(false);
  return (
    <div className="present-bar">
      {!IS_LOCAL_FILE && (
        <Button variant="quiet" icon={QrCode} label={PRESENT.qrCode} onClick={() => setQrShown(true)} />
      )}
      <Button
        variant="quiet"
        labelVisibility="never"
        icon={Maximize}
        label={PRESENT.fullScreen}
        onClick={() => setPresenting(true)}
      />
      <Button
        variant="quiet"
        labelVisibility="never"
        icon={X}
        label={PRESENT.exit}
        onClick={() => setPresenting(false)}
      />
      {isQrShown && <QrDialog onClose={() => setQrShown(false)} />}
    </div>
  );
}
