// CodeMirror. Its colours are in assets/styles/leet99-workstation.css.

import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { getCM, Vim, vim } from "@replit/codemirror-vim";

const vimKeys = new Compartment();
let view: EditorView | undefined;
let hasVim = false;

const vimIfOn = (): Extension => (hasVim ? vim({ status: true }) : []);

/** Replaces any earlier editor, and with it the undo history. */
export function openEditor(parent: Element, doc: string, label: string, onChange: (code: string) => void): void {
  view?.destroy();
  const extensions = [
    vimKeys.of(vimIfOn()),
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
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
  ];
  view = new EditorView({ parent, state: EditorState.create({ doc, extensions }) });
  view.dispatch({ selection: { anchor: view.state.doc.length } });
  view.focus();
}

export function setVim(isOn: boolean): void {
  hasVim = isOn;
  view?.dispatch({ effects: vimKeys.reconfigure(vimIfOn()) });
}

/** For a touch screen. It leaves insert mode first, so the key is always a command. */
export function pressVimKey(key: string): void {
  const editor = view && getCM(view);
  if (!editor) return;
  if (editor.state.vim?.insertMode) Vim.handleKey(editor, "<Esc>", "user");
  Vim.handleKey(editor, key, "user");
  view?.focus();
}

/** For the row of keys on a phone. "indent" and "dedent" shift the line, and the rest act as when typed. */
export function typeInEditor(key: string): void {
  if (!view) return;
  const { state } = view;
  const typed = { userEvent: "input.type", scrollIntoView: true };
  if (key === "indent") indentMore(view);
  else if (key === "dedent") indentLess(view);
  else view.dispatch(insertBracket(state, key) ?? state.update(state.replaceSelection(key), typed));
  view.focus();
}
