// Saves the site for use without a network, and says when this page may not be the one that is published.
"use strict";

(() => {
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  const { say, element, button, stored, edition, root } = window.JudgePage;
  const workers = navigator.serviceWorker;
  const { dataset, lang } = document.documentElement;
  const LOOK_EVERY_MS = 5 * 60 * 1000;
  const lastCompared = stored(`${new URL(root, location.href)} compared`);
  const notice = element("div", { class: "freshness", role: "status", hidden: "" });
  let registration = null;
  let justChanged = false;

  function loadLatest() {
    const url = new URL(location.href);
    url.searchParams.set("latest", "");
    location.replace(url);
  }

  function warning(state) {
    const [compared, time] = lastCompared.get().split(" ");
    const since = new Date(Math.max(Number(dataset.copy ?? 0), compared === edition ? Number(time) : 0));
    return say(`copy-${state}`, { time: since.toLocaleString(lang === "fr" ? "fr" : "en-GB", { dateStyle: "medium", timeStyle: "short" }) });
  }

  /** `unchecked`, `unreachable`, `outdated`, or null once the page is known to be the published one. */
  function report(state) {
    if (state === (dataset.freshness ?? null)) return;
    if (state) dataset.freshness = state;
    else delete dataset.freshness;
    const close = button("×", () => (notice.hidden = true));
    Object.assign(close, { className: "close", ariaLabel: say("close") });
    notice.hidden = !state;
    notice.replaceChildren(...(state ? [element("p", {}, warning(state), state === "outdated" && [" ", button(say("reload"), loadLatest)]), close] : []));
    for (const caveat of document.querySelectorAll(".caveat")) {
      caveat.hidden = !state;
      caveat.replaceChildren(element("span", {}, state && say(`caveat-${state}`)));
    }
  }

  /** The worker's script is small and names the published edition, so this is known long before that is saved. */
  async function compare() {
    const answer = await fetch(`${root}sw.js`, { cache: "no-store" }).then((response) => response.text()).catch(() => "");
    const published = /"edition":"(\w+)"/.exec(answer)?.[1];
    if (published === edition) lastCompared.set(`${edition} ${Date.now()}`);
    if (published) report(published === edition ? null : "outdated");
    else if (dataset.freshness === "unchecked") report("unreachable");
  }

  function look() {
    if (document.hidden) return;
    compare();
    // With no network there is nothing to find.
    registration?.update().catch(() => null);
  }

  function isBeingUsed() {
    const { activeElement } = document;
    return activeElement.matches("input, textarea") || [...document.querySelectorAll("textarea")].some((each) => each.value);
  }

  workers.addEventListener("message", ({ data, source }) => {
    const line = document.querySelector(".offline");
    if (data.unsaved) {
      if (!dataset.saved) line.replaceChildren(element("strong", {}, say("offline-refused", { file: data.unsaved })));
    } else if (source !== workers.controller) {
      // A late answer, from the worker that has just been replaced.
    } else if (data.edition === edition) {
      line.replaceChildren(element("span", {}, say("offline-ready")));
      dataset.saved = "yes";
      dispatchEvent(new Event("judge:saved"));
    } else if (justChanged && isBeingUsed()) {
      report("outdated");
      compare();
    } else if (justChanged) {
      location.reload();
    }
  });

  workers.addEventListener("controllerchange", () => {
    justChanged = true;
    workers.controller.postMessage("edition");
  });

  document.querySelector("main").prepend(notice);
  if (new URLSearchParams(location.search).has("latest")) {
    const url = new URL(location.href);
    url.searchParams.delete("latest");
    history.replaceState(history.state, "", url);
  }
  if (dataset.copy) {
    report("unchecked");
    compare();
  }

  addEventListener("load", async () => {
    workers.controller?.postMessage("edition");
    // A private window may refuse: the page works all the same.
    registration = await workers.register(`${root}sw.js`, { updateViaCache: "none" }).catch(() => null);
    registration?.update().catch(() => null);
    for (const event of ["online", "focus", "pageshow"]) addEventListener(event, look);
    document.addEventListener("visibilitychange", look);
    setInterval(look, LOOK_EVERY_MS);
  });
})();
