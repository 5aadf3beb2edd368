import { Component, type ReactNode } from "react";
import type { Text } from "../core/text/text.ts";
import { CRASH, TIMELINE, TOOLS } from "../i18n/shell.ts";
import { actions } from "../store/app-store.ts";
import { useTranslate } from "../store/hooks.ts";
import { Button } from "./controls/Button.tsx";
import { downloadScenario } from "./download.ts";

function ErrorFallback({ message, error, onRetry }: { message: Text; error: unknown; onRetry(): void }): ReactNode {
  const translate = useTranslate();
  return (
    <div className="error-fallback" role="alert">
      <b>{translate(message)}</b>
      <small>{String(error)}</small>
      <div className="row">
        <Button variant="primary" label={TIMELINE.retry} onClick={onRetry} />
        <Button
          label={TOOLS.undo}
          onClick={() => {
            actions.undo();
            onRetry();
          }}
        />
        <Button label={CRASH.save} onClick={downloadScenario} />
      </div>
    </div>
  );
}

/** Catches render errors in `children` and shows a fallback with retry, undo and save actions. */
export class ErrorBoundary extends Component<{ message?: Text; children: ReactNode }, { error?: unknown }> {
  state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  render(): ReactNode {
    const { message = CRASH.page, children } = this.props;
    const { error } = this.state;
    return error ? (
      <ErrorFallback message={message} error={error} onRetry={() => this.setState({ error: undefined })} />
    ) : (
      children
    );
  }
}
