// Draws what the search engine finds, in the engine's order.
"use strict";

window.JudgeHits = (data) => {
  const { say, element } = window.JudgePage;
  const WHOLE_TEXT = 1200;
  const EXCERPT = 170;
  const MOST_BEARINGS = 4;
  const SAME_LETTERS = 5;
  const SHORTEST_TELLING = 4;

  const engine = window.JudgeSearch.open(data.index);
  const announced = new Set(data.announced);
  const cites = new Map(Object.entries(data.cites));
  const cautions = new Map(Object.entries(data.cautions));
  const readings = new Map(Object.entries(data.readings));
  const chapters = new Map();
  for (const [page, numbers] of Object.entries(data.chapters)) numbers.forEach((n) => chapters.set(n, page));

  function address({ number, kind }) {
    return `${data.pages[kind] ?? chapters.get(number)}.html#${encodeURIComponent(number)}`;
  }

  function marked(pieces) {
    return pieces.flatMap(([piece, matched]) => (matched ? element("mark", {}, piece) : unbroken(piece)));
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

  function aside(kind, label, words) {
    return element("p", { class: `aside ${kind}` }, element("b", {}, label), " ", unbroken(words));
  }

  function drawn(hit, title, text, leads) {
    const numbered = ["rule", "heading", "card"].includes(hit.kind);
    const label = element("span", { class: numbered ? "number" : "kind" }, numbered ? hit.number : say(`kind-${hit.kind}`));
    const cited = chapters.has(cites.get(hit.number)) && { number: cites.get(hit.number), kind: "rule" };
    return element(
      "li",
      { class: "hit", "data-id": hit.id },
      element("a", { class: "go", href: address(hit) }, label, " ", marked(title)),
      hit.standing !== "official" && [" ", element("span", { class: `badge ${hit.standing}` }, say(hit.standing))],
      data.switchedOff.includes(hit.number) && [" ", element("span", { class: "badge local" }, say("switched-off"))],
      text.length > 0 && element("p", { class: "text" }, marked(text)),
      readings.has(hit.number) && aside("caution reading", say("reading"), readings.get(hit.number)),
      leads && cautions.has(hit.number) && aside("caution", say("caution"), cautions.get(hit.number)),
      cited && element("p", { class: "cites" }, element("span", {}, say("rule")), " ", element("a", { href: address(cited) }, cited.number)),
      pointers(hit),
    );
  }

  function openings(text) {
    const words = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}{4,}/gu) ?? [];
    return words.map((word) => word.slice(0, SAME_LETTERS));
  }

  /** Guides whose title holds the query's longer words, or enough of them. The engine knows synonyms, but only the rules' words. */
  function guides(query, mark) {
    const asked = openings(query);
    return data.guides.flatMap((guide) => {
      const title = mark(guide.title);
      const spelt = openings(guide.title).filter((opening) => asked.includes(opening));
      const matches = Math.max(spelt.length, title.filter(([word, matched]) => matched && word.length >= SHORTEST_TELLING).length);
      return asked.length > 0 && matches >= Math.min(asked.length, 1 + asked.length / 4) ? guideLink(guide, marked(title)) : [];
    });
  }

  function excerpt(text, length) {
    return text.length > length ? `${text.slice(0, length).replace(/\s\S*$/, "")}…` : text;
  }

  const offered = element("ul", { class: "bearings offered" });
  const list = element("ol", {});
  let shown = new Map();

  /** Most keystrokes leave most hits as they are, and laying a hit out again costs more than finding it. */
  function update(hits, confident, mark) {
    const wanted = new Map();
    for (const hit of hits) {
      const leads = confident && hit === hits[0];
      const [title, text] = [hit.title, hit.text === hit.title ? "" : excerpt(hit.text, leads ? WHOLE_TEXT : EXCERPT)].map(mark);
      const key = JSON.stringify([hit.id, title, text, leads && cautions.has(hit.number)]);
      wanted.set(key, shown.get(key) ?? drawn(hit, title, text, leads));
    }
    for (const [key, item] of shown) if (!wanted.has(key)) item.remove();
    [...wanted.values()].forEach((item, at) => list.children[at] === item || list.insertBefore(item, list.children[at] ?? null));
    list.className = confident ? "hits confident" : "hits";
    shown = wanted;
  }

  return (query) => {
    const { confident, hits } = engine.search(query, data.mostHits);
    const mark = engine.marker(query);
    offered.replaceChildren(...guides(query, mark));
    update(hits, confident, mark);
    return { confident, count: hits.length, nodes: [offered, list] };
  };
};
