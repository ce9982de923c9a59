// The search box: loading the engine without holding up the page, results as you type, and the keyboard.
"use strict";

(() => {
  const { say, element, button, edition } = window.JudgePage;
  const form = document.querySelector(".finder");
  const input = form.querySelector("input");
  const results = document.querySelector(".results");
  const status = results.querySelector(".status");
  const found = results.querySelector(".found");
  const content = document.querySelector(".content");
  const PAUSE_MS = 400;
  let unremembered = null;
  let state = "idle";
  let search = null;
  let readingAt = 0;
  let hasScrolled = false;
  let wasEmptied = false;

  function script(source) {
    return new Promise((resolve, reject) => {
      const tag = element("script", { src: `${source}?v=${edition}` });
      Object.assign(tag, { async: false, onload: resolve, onerror: reject });
      document.head.append(tag);
    });
  }

  async function load() {
    if (state === "loading" || state === "ready") return;
    state = "loading";
    show();
    try {
      await Promise.all(form.dataset.scripts.split(" ").map(script));
      search = window.JudgeHits(window.JudgeSearchData);
      state = "ready";
      rehearse(window.JudgeSearchData.rehearsal);
    } catch {
      state = "failed";
    }
    show();
  }

  /** A browser runs code several times slower the first few times: let those be before anyone types. */
  function rehearse([question, ...others]) {
    setTimeout(() => {
      if (!question || input.value || !results.hidden) return;
      search(question);
      rehearse(others);
    });
  }

  function report(kind, message, ...nodes) {
    status.className = `status ${kind}`;
    if (status.textContent !== message) status.replaceChildren(element("span", {}, message));
    if (found.firstChild !== nodes[0]) found.replaceChildren(...nodes);
  }

  function answer(query) {
    try {
      const { confident, count, nodes } = search(query);
      if (count === 0) report("doubt", say("no-hit"), ...nodes);
      else report(confident ? "unseen" : "doubt", confident ? say("hits", { count }) : say("doubt"), ...nodes);
    } catch {
      report("failed", say("failed"));
    }
  }

  function show() {
    const query = input.value.trim();
    const wasOpen = !results.hidden;
    // Reading scrollY lays the page out, which is too dear at every keystroke.
    if (query && !wasOpen) readingAt = scrollY;
    if (!query) report("", "");
    else if (state === "ready") answer(query);
    else if (state === "failed") report("failed", say("failed"), button(say("retry"), load));
    else report("", say("loading"));
    results.hidden = !query;
    content.hidden = Boolean(query);
    if (query ? hasScrolled || !wasOpen : wasOpen) scrollTo(0, query ? 0 : readingAt);
    hasScrolled = false;
  }

  /** Results are one step in the history, above the page that they cover: Back closes them, and Forward reopens them. */
  function remember() {
    clearTimeout(unremembered);
    unremembered = null;
    const url = new URL(location.href);
    const query = input.value.trim() && input.value;
    const opens = query && !asked() && !history.state?.results;
    url.search = query ? new URLSearchParams({ q: query }) : "";
    try {
      if (opens) {
        history.replaceState({ covered: true }, "");
        url.hash = "";
        history.pushState({ results: true }, "", url);
      } else {
        history.replaceState(history.state, "", url);
      }
    } catch {
      // Safari limits how often the address may change. The results do not depend on it.
    }
    wasEmptied = !query && Boolean(history.state?.results);
  }

  function asked() {
    return new URLSearchParams(location.search).get("q") ?? "";
  }

  function followAddress() {
    clearTimeout(unremembered);
    unremembered = null;
    input.value = asked();
    if (input.value && state === "idle") load();
    else show();
  }

  function set(query) {
    input.value = query;
    remember();
    show();
  }

  function move(step) {
    const stops = [input, ...found.querySelectorAll(".go")];
    const here = document.activeElement.closest(".hit")?.querySelector(".go") ?? input;
    stops[stops.indexOf(here) + step]?.focus();
  }

  addEventListener("scroll", () => (hasScrolled = true));
  input.addEventListener("focus", load);
  input.addEventListener("input", () => {
    // Changing the address costs more than a search, so it waits for a pause, or for the reader to leave the box.
    clearTimeout(unremembered);
    if (results.hidden || !input.value.trim()) remember();
    else unremembered = setTimeout(remember, PAUSE_MS);
    if (state === "idle") load();
    else show();
  });

  for (const event of ["focusout", "pointerdown", "click"]) addEventListener(event, () => unremembered && remember(), true);

  // This also puts a phone's keyboard away.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    move(1);
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "/" && !event.target.matches("input, textarea")) {
      input.focus();
      input.select();
    } else if (event.key === "Escape" && !results.hidden) {
      set("");
      input.focus();
    } else if (step && !results.hidden) {
      move(step);
    } else {
      return;
    }
    event.preventDefault();
  });

  addEventListener("hashchange", () => {
    if (results.hidden || !location.hash || location.hash.startsWith("#ui:")) return;
    set("");
    document.querySelector(":target")?.scrollIntoView();
  });

  addEventListener("popstate", () => {
    // From a search that was emptied, Back would land on the very page that is already in view.
    if (wasEmptied && history.state?.covered) history.back();
    wasEmptied = false;
    followAddress();
  });

  addEventListener("pageshow", ({ persisted }) => persisted && followAddress());
  addEventListener("beforeunload", () => unremembered && remember());

  // What was typed before this script came is kept.
  if (input.value && document.activeElement === input) remember();
  else input.value = asked();
  if (input.value || document.activeElement === input || document.body.classList.contains("page-game")) load();
})();
