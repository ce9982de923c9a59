// The page is drawn anew at each change, and then laid over the old one, so that focus and a tap under way survive.
"use strict";

(() => {
  const HANDLERS = ["onclick", "oninput", "onfocus", "onkeydown", "onpointerdown"];

  /** A child that is left out keeps its place, as empty text. An attribute that is false or null is left out. */
  function h(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (HANDLERS.includes(name) || name === "value") made[name] = value;
      else if (value !== false && value != null) made.setAttribute(name, value);
    }
    for (const child of children.flat()) made.append(child || "");
    return made;
  }

  function tap(label, onclick, attributes = {}) {
    return h("button", { type: "button", class: "chip", onclick, ...attributes }, label);
  }

  function patch(old, fresh) {
    if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) return old.replaceWith(fresh);
    if (old.nodeType === Node.TEXT_NODE) return old.data === fresh.data || (old.data = fresh.data);
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    for (const name of HANDLERS) old[name] = fresh[name];
    if (old.nodeName === "INPUT" && old !== document.activeElement) old.value = fresh.value;
    return draw(old, [...fresh.childNodes]);
  }

  function draw(parent, children) {
    const olds = [...parent.childNodes];
    children.forEach((child, at) => (olds[at] ? patch(olds[at], child) : parent.append(child)));
    olds.slice(children.length).forEach((old) => old.remove());
  }

  /** French sets a space inside some marks, and a line must not break there. */
  function prose(text) {
    return text.replace(/ ([?!:;»])/g, "\u00a0$1").replace(/« /g, "«\u00a0");
  }

  const { words } = window.JudgeDecideData;
  const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const say = (key, values = {}) => fill(prose(words[key]), values);

  Object.assign(window.JudgeDecide, { h, tap, draw, prose, fill, say });
})();
