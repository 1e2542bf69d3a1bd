// Stops a double tap, or a double Enter, from pressing a control that its first press has just revealed.
//
// For a moment after a press, a control that appears or moves under it ignores the pointer and Enter.
// Nobody can see a control and aim at it in that time, so a deliberate press is never lost.

/** The first press may need a round trip before it reveals anything. */
const WATCH_MS = 1_500;
const GUARD_MS = 400;
/** How far a second tap may land from the first. */
const REACH_PX = 40;
/** A tap on a label presses its control. */
const CONTROLS = "button, a, dialog, summary, select, label";
/** Rounds are played against the clock, so nothing in them ever waits. */
const IN_PLAY = ".round > :not(dialog) :not(dialog *), .board *, .tray *";
/** common.css takes the pointer away from an element with this attribute. */
const GUARDED = "data-just-revealed";

let observer: MutationObserver | undefined;
let frame = 0;
let watchTimer = 0;
let pressedByKey: EventTarget | null = null;

/**
 * The controls near a pointer, or all of them for a key. Each maps to its label and place, since the next
 * screen may reuse its element.
 */
function controlsNear(point?: PointerEvent): Map<Element, string> {
  const isNear = ({ left, right, top, bottom, width }: DOMRect): boolean =>
    width > 0 && (!point || Math.max(left - point.x, point.x - right, top - point.y, point.y - bottom) < REACH_PX);
  // What is behind a dialog is revealed when that closes.
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const controls = dialog ? [dialog, ...dialog.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
  const near = controls.filter((control) => !control.matches(IN_PLAY) && isNear(control.getBoundingClientRect()));
  const label = (control: Element): string =>
    control.localName === "dialog" ? "" : `${control.getAttribute("aria-label") ?? control.textContent}`;
  const place = (control: Element): number => (point ? (control as HTMLElement).offsetTop : 0);
  return new Map(near.map((control) => [control, `${label(control)} ${place(control)}`]));
}

function stopWatching(): void {
  observer?.disconnect();
  cancelAnimationFrame(frame);
  clearTimeout(watchTimer);
}

function watch(point?: PointerEvent): void {
  stopWatching();
  watchTimer = setTimeout(stopWatching, WATCH_MS);
  let known = controlsNear(point);
  const guardNew = (): void => {
    const shown = controlsNear(point);
    for (const [control, identity] of shown) {
      if (known.get(control) === identity) continue;
      control.setAttribute(GUARDED, "");
      setTimeout(() => control.removeAttribute(GUARDED), GUARD_MS);
    }
    known = shown;
  };
  observer = new MutationObserver(() => {
    guardNew();
    // A new screen then takes the focus, which may scroll another control under the finger.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(guardNew);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["open"] });
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.key !== "Enter" && event.key !== " ") {
    // The player has moved on, so the next Enter is a first one.
    for (const control of document.querySelectorAll(`[${GUARDED}]`)) control.removeAttribute(GUARDED);
  } else if (
    target.matches("button, a") &&
    (target.closest(`[${GUARDED}]`) || (event.repeat && target !== pressedByKey))
  ) {
    event.preventDefault();
  } else if (!target.isContentEditable) {
    pressedByKey = target;
    watch();
  }
}

export function guardSecondTaps(): void {
  // Keys and tiles act as the finger lands, and buttons and drags as it lifts.
  addEventListener("pointerdown", watch, true);
  addEventListener("pointerup", watch, true);
  addEventListener("pointercancel", stopWatching, true);
  addEventListener("keydown", onKey, true);
}
