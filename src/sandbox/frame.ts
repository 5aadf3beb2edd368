import type { SandboxReply, StartRequest } from "./protocol.ts";
import workerSource from "./worker.ts?script-text";

/** The worker inherits this policy, which leaves it no way to make a request. */
const CONTENT_SECURITY_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** Starts the worker from the page's first message, and answers each later one as a ping. It ignores the worker. */
const FRAME_DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<script>
let worker;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  if (worker) return ports[0].postMessage(true);
  worker = new Worker(URL.createObjectURL(new Blob([data.workerSource], { type: "text/javascript" })));
  worker.postMessage(data.request, ports);
};
</script>`;

const PING_TIMEOUT_MS = 500;

/**
 * A worker inside a frame with an opaque origin. The origin denies it the page and its storage, and the worker keeps
 * an endless loop off the page's thread.
 */
export class SandboxFrame {
  readonly port: MessagePort;
  private readonly element = document.createElement("iframe");

  constructor(request: StartRequest, onReply: (reply: SandboxReply) => void) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }) => onReply(data);
    this.element.setAttribute("sandbox", "allow-scripts");
    this.element.hidden = true;
    this.element.srcdoc = FRAME_DOCUMENT;
    this.element.onload = () => this.element.contentWindow?.postMessage({ workerSource, request }, "*", [port2]);
    document.body.append(this.element);
  }

  /** False if the frame's process has crashed, as it does when a program exhausts the memory. */
  isResponsive(): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    this.element.contentWindow?.postMessage(undefined, "*", [port2]);
    return new Promise((resolve) => {
      port1.onmessage = () => resolve(true);
      setTimeout(resolve, PING_TIMEOUT_MS, false);
    });
  }

  /** Also terminates the worker. */
  destroy(): void {
    this.port.close();
    this.element.remove();
  }
}
