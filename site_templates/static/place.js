// The reader's place: copying its link, and keeping it in the other language.
"use strict";

(() => {
  const { say, toast } = window.JudgePage;
  const TOAST_MS = 1800;

  /** The entry that the address names if it is in view, or else the first one that is. */
  function place() {
    const top = document.querySelector(".bar").getBoundingClientRect().bottom;
    const inView = (entry) => {
      const box = entry.getBoundingClientRect();
      return box.bottom > top + 24 && box.top < innerHeight;
    };
    const target = document.querySelector(".content :target");
    if (target && (inView(target) || scrollY === 0)) return location.hash;
    const first = scrollY > 0 && [...document.querySelectorAll(".entry[id], .guide, .revision, tr[id]")].find(inView);
    return first ? `#${encodeURIComponent(first.id)}` : "";
  }

  for (const link of document.querySelectorAll(".language")) {
    const follow = () => {
      link.search = location.search;
      link.hash = place();
    };
    for (const event of ["click", "pointerdown", "focus"]) link.addEventListener(event, follow);
  }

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
