// Saves the site for use without a network, and moves to a newer edition as soon as one is published.
"use strict";

(() => {
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  const { say, button, toast, edition, root } = window.JudgePage;
  const workers = navigator.serviceWorker;
  const LOOK_EVERY_MS = 5 * 60 * 1000;
  let justChanged = false;

  workers.addEventListener("message", ({ data }) => {
    if (data.edition === edition) {
      document.querySelector(".offline").textContent = say("offline-ready");
    } else if (justChanged && document.querySelector("textarea")?.value) {
      toast(say("updated"), button(say("reload"), () => location.reload()));
    } else if (justChanged) {
      location.reload();
    }
  });

  workers.addEventListener("controllerchange", () => {
    justChanged = true;
    workers.controller.postMessage("edition");
  });

  addEventListener("load", async () => {
    workers.controller?.postMessage("edition");
    // A private window may refuse, and with no network there is nothing to find: the page works all the same.
    const registration = await workers.register(`${root}sw.js`, { updateViaCache: "none" }).catch(() => null);
    const look = () => document.hidden || registration?.update().catch(() => null);
    look();
    addEventListener("online", look);
    document.addEventListener("visibilitychange", look);
    setInterval(look, LOOK_EVERY_MS);
  });
})();
