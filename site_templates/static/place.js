// The reader's place: copying its link, and keeping it through a reload, a way back and the language switch.
"use strict";

(() => {
  const { say, toast, stored, carried } = window.JudgePage;
  const TOAST_MS = 1800;
  const PLACES = ".content :is(.entry, .guide, .revision, h2, li, tr, details)[id]";
  const left = stored(`${location.pathname} place`, "sessionStorage");
  const keepsHash = Boolean(document.querySelector("[data-keeps-hash]"));

  const bar = () => document.querySelector(".bar").getBoundingClientRect().bottom;

  function isInView(part) {
    const box = part.getBoundingClientRect();
    return box.bottom > bar() + 24 && box.top < innerHeight;
  }

  /** The first part in view. Of one that began above the window, such as a long section, its own first in view. */
  function firstInView() {
    let found = null;
    for (const part of scrollY > 0 ? document.querySelectorAll(PLACES) : []) {
      if (found && !(found.contains(part) && found.getBoundingClientRect().top < bar())) break;
      if (isInView(part)) found = part;
    }
    return found;
  }

  /** The entry that the address names if it is in view, or else the first one that is. */
  function place() {
    const target = document.querySelector(".content :target");
    if (keepsHash || (target && (scrollY === 0 || (isInView(target) && target.getBoundingClientRect().top > 0)))) return location.hash;
    const first = firstInView();
    return first ? `#${encodeURIComponent(first.id)}` : "";
  }

  for (const link of document.querySelectorAll(".language")) {
    const follow = () => {
      link.search = location.search;
      link.hash = carried() || place();
    };
    for (const event of ["click", "pointerdown", "focus"]) link.addEventListener(event, follow);
  }

  // A browser goes back to the same height, which is another place once details have closed or the rules changed.
  const folds = () => [...document.querySelectorAll(".content details")];
  addEventListener("pagehide", () => {
    const first = firstInView();
    const open = folds().flatMap((fold, at) => (fold.open ? [at] : []));
    left.set(JSON.stringify({ hash: location.hash, open, id: first?.id, top: first?.getBoundingClientRect().top }));
  });

  addEventListener("pageshow", ({ persisted }) => {
    const { hash, open, id, top } = JSON.parse(left.get() || "{}");
    if (persisted || performance.getEntriesByType("navigation")[0]?.type === "navigate" || hash !== location.hash) return;
    folds().forEach((fold, at) => (fold.open ||= open.includes(at)));
    const part = id && document.getElementById(id);
    if (part?.offsetParent) scrollBy(0, part.getBoundingClientRect().top - top);
  });

  document.addEventListener("click", async ({ target }) => {
    const link = target.closest(".permalink");
    if (!link || !navigator.clipboard) return;
    // If the browser refuses, the link is in the address bar anyway.
    const copied = await navigator.clipboard.writeText(link.href).then(() => toast(say("copied")), () => null);
    setTimeout(() => copied?.remove(), TOAST_MS);
  });

  for (const announced of document.querySelectorAll("[data-due]")) {
    announced.querySelector("strong").hidden = new Date() < new Date(`${announced.dataset.due}T00:00`);
  }

  const printButton = document.querySelector(".print");
  if (printButton) {
    printButton.hidden = false;
    printButton.addEventListener("click", () => print());
  }
})();
