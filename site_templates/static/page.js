// What the site's other scripts share: its words, building elements without ever parsing text as HTML, and keeping
// what was typed.
"use strict";

window.JudgePage = (() => {
  const { lang, dataset } = document.documentElement;
  const words = JSON.parse(document.getElementById("ui:words").textContent);

  function say(key, values = {}) {
    return (words[key] ?? "").replace(/\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g, (_, name, one, many) => {
      if (one === undefined) return values[name];
      return values[name] === 1 || (values[name] === 0 && lang === "fr") ? one : many;
    });
  }

  /** French sets a space inside some marks, and a line must not break there. */
  function unbroken(text) {
    const parts = text.split(/( [?!:;»]|« )/);
    if (parts.length === 1) return text;
    const span = (className, ...children) => {
      const made = Object.assign(document.createElement("span"), { className });
      made.append(...children);
      return made;
    };
    return span("run", ...parts.map((part, at) => (at % 2 ? span("nb", part) : part)));
  }

  /** Children that are null, false or empty are left out. */
  function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    const isProse = (child) => typeof child === "string" && !["option", "textarea"].includes(tag);
    made.append(...children.flat(2).filter(Boolean).map((child) => (isProse(child) ? unbroken(child) : child)));
    return made;
  }

  function button(label, action) {
    const made = element("button", { type: "button", class: "button" }, label);
    made.addEventListener("click", action);
    return made;
  }

  function toast(...content) {
    document.querySelector(".toast")?.remove();
    return document.body.appendChild(element("p", { class: "toast", role: "status" }, ...content));
  }

  /** A text in the browser's store. One that refuses, or is full, leaves the page working without it. */
  function stored(key, store = "localStorage") {
    const attempt = (action) => {
      try {
        return action(window[store], `judge ${key}`);
      } catch {
        return null;
      }
    };
    return {
      has: () => attempt((texts, name) => texts.getItem(name)) !== null,
      get: () => attempt((texts, name) => texts.getItem(name)) ?? "",
      set: (text) => attempt((texts, name) => texts.setItem(name, text)),
    };
  }

  /** A typed text, for this game in any language. Each tab has its own, and a new tab starts from the latest. */
  function kept(name) {
    const key = `${new URL(dataset.root, location.href)} ${location.pathname.split("/").at(-2)} ${name}`;
    const [tab, device] = [stored(key, "sessionStorage"), stored(key)];
    return { get: () => (tab.has() ? tab : device).get(), set: (text) => [tab, device].forEach((store) => store.set(text)) };
  }

  const TYPED = "#typed&";
  const fields = [...document.querySelectorAll("[data-kept]")];

  /** A fragment that takes the typed texts to another page. Firefox gives each file a store of its own. */
  function carried() {
    if (location.protocol !== "file:" || fields.length === 0) return "";
    return TYPED + new URLSearchParams(fields.map((field) => [field.dataset.kept, field.value]));
  }

  function restore() {
    for (const field of fields) field.value = kept(field.dataset.kept).get() || field.value;
  }

  if (location.hash.startsWith(TYPED)) {
    const brought = new URLSearchParams(location.hash.slice(TYPED.length));
    for (const field of fields) kept(field.dataset.kept).set((field.value = brought.get(field.dataset.kept) ?? ""));
    history.replaceState(null, "", location.pathname + location.search);
  }
  for (const field of fields) field.addEventListener("input", () => kept(field.dataset.kept).set(field.value));
  addEventListener("pageshow", restore);
  restore();

  return { say, element, button, toast, stored, kept, carried, edition: dataset.edition, root: dataset.root };
})();
