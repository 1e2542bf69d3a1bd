// Makes the browser's Back close the top dialog, or else press the screen's own way back, however the player arrived.
//
// While there is such a thing, the page keeps a spare entry on top of the history for Back to use up.

/** A sub-screen's button comes before the Leave button. */
const TARGETS = ["dialog[open]", "[data-back='screen']", "[data-back='room']"];

let isOnSpare = history.state === "spare";
/** The spare entry's address, which the app may have changed since it was added. */
let address = location.href;

function target(): HTMLElement | undefined {
  return TARGETS.map((selector) => [...document.querySelectorAll<HTMLElement>(selector)].pop()).find(Boolean);
}

function keepSpare(): void {
  if (history.state !== "spare" && target()) {
    history.replaceState("under spare", "");
    history.pushState("spare", "");
  }
  isOnSpare = history.state === "spare";
  address = location.href;
}

/** As Escape does, so that the app hears of it. */
function cancel(dialog: HTMLDialogElement): void {
  dialog.dispatchEvent(new Event("cancel"));
  dialog.close();
}

function onBack(event: PopStateEvent): void {
  const hasUsedSpare = isOnSpare && event.state === "under spare";
  isOnSpare = event.state === "spare";
  if (!hasUsedSpare) return;
  event.stopImmediatePropagation();
  history.replaceState(null, "", address);
  const top = target();
  if (!top) history.back();
  else if (top instanceof HTMLDialogElement) cancel(top);
  else top.click();
  // By then the app has drawn what the press led to.
  setTimeout(keepSpare);
}

export function handleBack(): void {
  addEventListener("popstate", onBack);
  new MutationObserver(keepSpare).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}
