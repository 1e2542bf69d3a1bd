// What the Rust side calls, as `duelzTools`.

export { openEditor, pressVimKey, setVim, typeInEditor } from "./editor.ts";
export { loadPython, runPython } from "./python.ts";
