// What the site's other scripts share: its words, and building elements without ever parsing text as HTML.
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

  /** Children that are null, false or empty are left out. */
  function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children.flat(2).filter(Boolean));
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

  return { say, element, button, toast, edition: dataset.edition, root: dataset.root };
})();
