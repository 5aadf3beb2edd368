import { EditorView } from "@codemirror/view";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { CODE } from "../../i18n/code.ts";
import type { Program } from "../../sandbox/client.ts";
import { actions } from "../../store/app-store.ts";
import { codeActions, useMarkedLine } from "../../store/code/code-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { createEditorState, type EditorHandlers, showLineMark } from "./codemirror.ts";

export function Editor({ code, language }: Program): ReactNode {
  const translate = useTranslate();
  const containerRef = useRef<HTMLDivElement>(null);
  const viewRef = useRef<EditorView>(undefined);
  /** The program that the editor holds. Any other one comes from outside, and starts a new undo history. */
  const shownRef = useRef<Program>(undefined);
  const { line, tone } = useMarkedLine();

  useLayoutEffect(() => {
    const view = new EditorView({ parent: containerRef.current as HTMLElement });
    viewRef.current = view;
    shownRef.current = undefined;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = viewRef.current as EditorView;
    const handlers: EditorHandlers = {
      onChange(editedCode) {
        shownRef.current = { language, code: editedCode };
        codeActions.editCode(editedCode);
      },
      onOverflow: () => actions.showErrorMessage(CODE.tooLong),
      onRun: codeActions.runProgram,
      onCheck: codeActions.checkProgram,
    };
    if (shownRef.current?.code !== code || shownRef.current.language !== language)
      view.setState(createEditorState(code, language, handlers));
    shownRef.current = { language, code };
    showLineMark(view, line === undefined ? undefined : { line, tone });
  }, [code, language, line, tone]);

  return (
    <div className="editor" ref={containerRef}>
      <span id="editor-label" hidden>
        {translate(CODE.editor)}
      </span>
      <span id="editor-help" hidden>
        {translate(CODE.editorHelp)}
      </span>
    </div>
  );
}
