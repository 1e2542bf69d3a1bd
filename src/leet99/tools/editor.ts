// CodeMirror. Its colours are in assets/styles/leet99.css.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { vim } from "@replit/codemirror-vim";

const vimKeys = new Compartment();
let view: EditorView | undefined;

/** Replaces any earlier editor, and with it the undo history. */
export function openEditor(parent: Element, doc: string, onChange: (code: string) => void): void {
  view?.destroy();
  const extensions = [
    vimKeys.of([]),
    lineNumbers(),
    history(),
    drawSelection(),
    highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.theme({}, { dark: true }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
  ];
  view = new EditorView({ parent, state: EditorState.create({ doc, extensions }) });
  view.dispatch({ selection: { anchor: view.state.doc.length } });
  view.focus();
}

export function setVim(isOn: boolean): void {
  view?.dispatch({ effects: vimKeys.reconfigure(isOn ? vim({ status: true }) : []) });
}

/** For the row of keys on a phone. "indent" and "outdent" shift the line. */
export function typeInEditor(key: string): void {
  if (!view) return;
  if (key === "indent") indentMore(view);
  else if (key === "outdent") indentLess(view);
  else view.dispatch(view.state.replaceSelection(key));
  view.focus();
}
