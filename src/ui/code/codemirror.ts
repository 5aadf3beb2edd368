import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { LIMITS } from "../../core/limits.ts";
import type { ProgramLanguage } from "../../core/problems/load-program.ts";

export interface LineMark {
  line: number;
  tone: "current" | "error";
}

export interface EditorHandlers {
  onChange(code: string): void;
  /** An edit that would exceed `LIMITS.codeLength` is refused. */
  onOverflow(): void;
  onRun(): void;
  onCheck(): void;
}

const LANGUAGE_EXTENSIONS: Record<ProgramLanguage, () => Extension> = {
  python: () => [python(), indentUnit.of("    ")],
  javascript: () => [javascript(), indentUnit.of("  ")],
};

const setLineMark = StateEffect.define<DecorationSet>();

const lineMarkField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setLineMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function bindKey(key: string, handler: () => void): { key: string; run(): boolean } {
  return {
    key,
    run() {
      handler();
      return true;
    },
  };
}

export function createEditorState(code: string, language: ProgramLanguage, handlers: EditorHandlers): EditorState {
  return EditorState.create({
    doc: code,
    extensions: [
      LANGUAGE_EXTENSIONS[language](),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      lineMarkField,
      keymap.of([
        bindKey("Mod-Enter", handlers.onRun),
        bindKey("Mod-Shift-Enter", handlers.onCheck),
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        "aria-labelledby": "editor-label",
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      EditorState.transactionFilter.of((transaction) => {
        if (transaction.newDoc.length <= LIMITS.codeLength) return transaction;
        handlers.onOverflow();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && handlers.onChange(state.doc.toString())),
    ],
  });
}

/** Highlights one line and scrolls it into view. */
export function showLineMark(view: EditorView, mark?: LineMark): void {
  const { doc } = view.state;
  if (!mark || mark.line < 1) view.dispatch({ effects: setLineMark.of(Decoration.none) });
  else {
    const { from } = doc.line(Math.min(mark.line, doc.lines));
    const decoration = Decoration.line({ class: `${mark.tone}-line` }).range(from);
    view.dispatch({
      effects: [setLineMark.of(Decoration.set(decoration)), EditorView.scrollIntoView(from, { yMargin: 40 })],
    });
  }
}
