// Draws what the search engine finds, in the engine's order.
"use strict";

window.JudgeHits = (data) => {
  const { say, element } = window.JudgePage;
  const MOST_HITS = 10;
  const MOST_CHARACTERS = 700;
  const MOST_BEARINGS = 4;
  const SHORTEST_WORD = 4;

  const engine = window.JudgeSearch.open(data.index);
  const announced = new Set(data.announced);
  const cites = new Map(Object.entries(data.cites));
  const chapters = new Map();
  for (const [page, numbers] of Object.entries(data.chapters)) numbers.forEach((n) => chapters.set(n, page));

  function address({ number, kind }) {
    return `${data.pages[kind] ?? chapters.get(number)}.html#${encodeURIComponent(number)}`;
  }

  function marked(text, query) {
    return engine.mark(text, query).flatMap(([piece, matched]) => (matched ? element("mark", {}, piece) : unbroken(piece)));
  }

  /** French sets a space inside some marks, and a line must not break there. */
  function unbroken(text) {
    return text.split(/( [?!:;»]|« )/).map((part, at) => (at % 2 ? element("span", { class: "nb" }, part) : part));
  }

  function pointer(kind, label, href, words) {
    return element("li", { class: kind }, element("span", {}, label), " ", element("a", { href }, words));
  }

  function guideLink(guide, words = guide.title) {
    return pointer("guide", say("kind-guide"), `guides.html#${guide.name}`, words);
  }

  function pointers(hit) {
    const all = [
      announced.has(hit.number) && element("li", { class: "announced" }, element("a", { href: address(hit) }, say("announced"))),
      ...hit.bearings
        .slice(0, MOST_BEARINGS)
        .map((other) => pointer(other.kind, say(`kind-${other.kind}`), address(other), other.title || other.number)),
      ...data.guides.filter((guide) => guide.rules.includes(hit.number)).map((guide) => guideLink(guide)),
    ].filter(Boolean);
    return all.length > 0 && element("ul", { class: "bearings" }, all);
  }

  function drawn(hit, query) {
    const numbered = ["rule", "heading", "card"].includes(hit.kind);
    const text = hit.text.length > MOST_CHARACTERS ? `${hit.text.slice(0, MOST_CHARACTERS)}…` : hit.text;
    const label = element("span", { class: numbered ? "number" : "kind" }, numbered ? hit.number : say(`kind-${hit.kind}`));
    const cited = chapters.has(cites.get(hit.number)) && { number: cites.get(hit.number), kind: "rule" };
    return element(
      "li",
      { class: "hit", "data-id": hit.id },
      element("a", { class: "go", href: address(hit) }, label, " ", marked(hit.title, query)),
      hit.standing !== "official" && [" ", element("span", { class: `badge ${hit.standing}` }, say(hit.standing))],
      text && text !== hit.title && element("p", { class: "text" }, marked(text, query)),
      cited && element("p", { class: "cites" }, element("span", {}, say("rule")), " ", element("a", { href: address(cited) }, cited.number)),
      pointers(hit),
    );
  }

  /** Guides whose title holds at least half of the query's longer words. */
  function guides(query) {
    const words = query.split(/[\s'’]+/).filter((word) => word.length >= SHORTEST_WORD);
    const matches = (guide) => engine.mark(guide.title, query).filter(([, matched]) => matched).length;
    const offered = data.guides.filter((guide) => words.length > 0 && matches(guide) >= words.length / 2);
    const links = offered.map((guide) => guideLink(guide, marked(guide.title, query)));
    return links.length > 0 && element("ul", { class: "bearings offered" }, links);
  }

  return (query) => {
    const { confident, hits } = engine.search(query, MOST_HITS);
    const list = element("ol", { class: confident ? "hits confident" : "hits" }, hits.map((hit) => drawn(hit, query)));
    return { confident, count: hits.length, nodes: [guides(query), list].filter(Boolean) };
  };
};
