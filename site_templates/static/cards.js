// The list of cards: filtering it, and opening the card that the address names.
"use strict";

(() => {
  const form = document.querySelector(".card-filters");
  if (!form) return;
  const { element } = window.JudgePage;
  const [list, hits, status] = [".card-list", ".card-hits", ".card-filters p"].map((each) => document.querySelector(each));
  const MOST_HITS = 300;
  const FILTERS = ["name", "type", "series", "status"].filter((name) => form.elements[name]);

  const plain = (text) =>
    text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/œ/g, "oe").replace(/(^|\D)0+(?=\d)/g, "$1");
  const wordsOf = (text) => plain(text).match(/\p{L}+|\p{N}+/gu) ?? [];

  // A list of several pages is filtered as a whole, from its index.
  const index = window.JudgeCardIndex;
  const cards = index
    ? index.map(([page, number, name, also, type, series, status]) => ({ page, number, name, also, type, series, status }))
    : [...list.children].map((row) => ({ row, number: row.id, name: row.querySelector("b").textContent, ...row.dataset }));
  const href = ({ page, number }) => `${page}.html#${encodeURIComponent(number)}`;

  function fits(card, wanted, words) {
    if (FILTERS.some((name) => name !== "name" && wanted[name] && card[name] !== wanted[name])) return false;
    if (words.length) card.words ??= ` ${wordsOf(`${card.number} ${card.name} ${card.also ?? ""}`).join(" ")} `;
    return words.every((word) => card.words.includes(/\d/.test(word) ? ` ${word} ` : word));
  }

  function filter() {
    const wanted = Object.fromEntries(FILTERS.map((name) => [name, form.elements[name].value]));
    const words = wordsOf(wanted.name);
    const found = new Set(cards.filter((card) => fits(card, wanted, words)));
    const isListed = Boolean(index) && found.size < cards.length;
    const listed = isListed ? [...found].slice(0, MOST_HITS) : [];
    hits.replaceChildren(...listed.map((card) => element("li", {}, element("a", { href: href(card) }, `${card.number} ${card.name}`))));
    [hits.hidden, list.hidden] = [!isListed, isListed];
    for (const card of index ? [] : cards) card.row.hidden = !found.has(card);
    const wording = isListed && found.size > MOST_HITS ? status.dataset.first : status.dataset.count;
    status.textContent = wording.replace("{count}", found.size).replace("{shown}", MOST_HITS);
  }

  // The filters stand in the address, so that Back, a reload and a shared link keep them.
  function remember() {
    const address = new URL(location);
    for (const name of FILTERS) {
      const { value } = form.elements[name];
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    history.replaceState(history.state, "", address);
  }

  function addressed() {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return "";
    }
  }

  function open() {
    const number = addressed();
    const row = document.getElementById(number);
    if (row?.parentElement === list) {
      if (row.hidden || list.hidden) {
        form.reset();
        remember();
        filter();
      }
      row.open = true;
      row.scrollIntoView();
    } else if (!row && index) {
      const card = cards.find((each) => each.number === number);
      if (card) location.replace(href(card));
    }
  }

  const asked = new URLSearchParams(location.search);
  for (const name of FILTERS) form.elements[name].value = asked.get(name) ?? "";
  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    filter();
    remember();
  });
  hits.addEventListener("click", () => setTimeout(open));
  addEventListener("hashchange", open);
  filter();
  open();
})();
