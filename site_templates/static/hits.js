// Draws what the search engine finds, in the engine's order.
"use strict";

window.JudgeHits = (data) => {
  const { say, element } = window.JudgePage;
  const WHOLE_TEXT = 1200;
  const EXCERPT = 170;
  const TITLE = 60;
  const MOST_BEARINGS = 4;
  const SAME_LETTERS = 5;
  const SHORTEST_TELLING = 4;

  const words = data.index.words;
  const decide = new Map(Object.entries(data.decide));
  const engine = window.JudgeSearch.open(data.index);
  const announced = new Set(data.announced);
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

  function pointer(kind, name, href, title) {
    return element("li", { class: kind }, element("span", {}, name), " ", element("a", { href }, title));
  }

  function guideLink(guide, title = guide.title) {
    return pointer("guide", say("kind-guide"), `guides.html#${guide.name}`, title);
  }

  function decideLink(href) {
    return element("li", { class: "guide" }, element("a", { href }, words.decide));
  }

  /** A choice is kept short, so that all of them fit on a phone. */
  function pointers(hit, isChoice) {
    const worked = decide.get(hit.number) ?? (hit.kind === "gap" ? "" : decide.get(hit.rules[0]));
    const all = [
      worked && !isChoice && decideLink(worked),
      announced.has(hit.number) && element("li", { class: "announced" }, element("a", { href: address(hit) }, say("announced"))),
      ...engine
        .entriesOf(hit.bearings)
        .slice(0, MOST_BEARINGS)
        .map((other) => pointer(other.kind, say(`kind-${other.kind}`), address(other), other.title || other.number)),
      ...data.guides.filter((guide) => !isChoice && guide.rules.includes(hit.number)).map((guide) => guideLink(guide)),
    ].filter(Boolean);
    return all.length > 0 && element("ul", { class: "bearings" }, all);
  }

  function aside(kind, name, text) {
    return element("p", { class: `aside ${kind}` }, element("b", {}, name), " ", unbroken(text));
  }

  function label({ number, kind, title }) {
    const isNumbered = kind === "card" || (["rule", "heading"].includes(kind) && (/[0-9]/.test(number) || !title));
    return element("span", { class: isNumbered ? "number" : "kind" }, isNumbered ? number : say(`kind-${kind}`));
  }

  function links(name, entries) {
    const link = (entry, at) => [at ? ", " : " ", element("a", { href: address(entry) }, entry.number)];
    return entries.length > 0 && element("p", { class: "cites" }, element("span", {}, name), entries.flatMap(link));
  }

  /** `role` is "sure" for the answer, "choice" for one of a few that may be it, or "". `ruling` goes before the text. */
  function drawn(hit, title, text, role, ruling) {
    const cited = engine.entriesOf(hit.kind === "gap" ? hit.rules : hit.rules.slice(0, 1)).filter(({ number }) => chapters.has(number));
    return element(
      "li",
      { class: `hit ${role}`, "data-id": hit.id },
      ruling && element("p", { class: "ruling" }, unbroken(ruling)),
      element("a", { class: "go", href: address(hit) }, label(hit), " ", marked(title)),
      hit.standing !== "official" && hit.kind !== "gap" && [" ", element("span", { class: `badge ${hit.standing}` }, say(hit.standing))],
      data.switchedOff.includes(hit.number) && [" ", element("span", { class: "badge local" }, say("switched-off"))],
      text.length > 0 && element("p", { class: "text" }, marked(text)),
      readings.has(hit.number) && aside("caution reading", say("reading"), readings.get(hit.number)),
      role === "sure" && cautions.has(hit.number) && aside("caution", say("caution"), cautions.get(hit.number)),
      role === "sure" && hit.kind === "gap" && element("p", { class: "aside" }, unbroken(words["head-judge"])),
      links(hit.kind === "gap" ? words.nearest : say("rule"), cited),
      pointers(hit, role === "choice"),
    );
  }

  function openings(text) {
    const long = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}{4,}/gu) ?? [];
    return long.map((word) => word.slice(0, SAME_LETTERS));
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

  const [offered, before, list] = [element("ul", { class: "bearings offered" }), element("div", {}), element("ol", { class: "hits" })];
  let shown = new Map();

  /** What stands above the hits: a warning, the parts to read, the question that tells the choices apart. */
  function introduction({ warnings, sections, cards, choices, twins }) {
    const heading = cards > 1 ? words.cards : choices > 0 && (twins?.question ?? words.choice);
    const section = (entry) => pointer("guide", words.sections, address(entry), `${entry.number} ${excerpt(entry.title || entry.text, TITLE)}`);
    return [
      ...warnings.map((warning) => element("p", { class: "aside" }, unbroken(warning))),
      sections.length > 0 && element("ul", { class: "bearings offered" }, sections.map(section)),
      heading && element("p", { class: "deciding" }, unbroken(heading)),
    ].filter(Boolean);
  }

  /** Offers the family's check, filled in with a worked example of the likeliest choice where that has one. */
  function wayOut(check, first) {
    const blank = `decide.html#check=${check}`;
    const href = decide.get(first.number)?.startsWith(`${blank}&`) ? decide.get(first.number) : blank;
    const link = check && decide.size > 0 && element("ul", { class: "bearings" }, decideLink(href));
    return element("li", { class: "way-out" }, link, element("p", {}, unbroken(words["way-out"])));
  }

  /** Most keystrokes leave most hits as they are, and laying a hit out again costs more than finding it. */
  function update({ hits, confident, leads, cards, choices, twins, yesOrNo }, mark) {
    const wanted = new Map();
    const want = (key, draw) => wanted.set(key, shown.get(key) ?? draw());
    hits.forEach((hit, at) => {
      const role = cards > 1 ? "" : at < choices ? "choice" : confident && at < leads ? "sure" : "";
      const told = twins?.cases.find(({ rule }) => rule === hit.number);
      const ruling = told ? `${words.when.replace("{when}", () => told.when)} ${told.then}.` : at === 0 && yesOrNo;
      const whole = told || hit.text === hit.title ? "" : excerpt(hit.text, role === "sure" ? WHOLE_TEXT : EXCERPT);
      const [title, text] = [hit.title, whole].map(mark);
      want(JSON.stringify([hit.id, title, text, role, ruling]), () => drawn(hit, title, text, role, ruling));
      if (role === "choice" && at === choices - 1) want(`way out ${twins?.check} ${hits[0].id}`, () => wayOut(twins?.check, hits[0]));
    });
    for (const [key, item] of shown) if (!wanted.has(key)) item.remove();
    [...wanted.values()].forEach((item, at) => list.children[at] === item || list.insertBefore(item, list.children[at] ?? null));
    shown = wanted;
  }

  /** `confident` tells the search box that the hits are more than the nearest, and need no word of doubt from it. */
  return (query) => {
    const answer = engine.search(query, data.mostHits);
    const mark = engine.marker(query);
    offered.replaceChildren(...guides(query, mark));
    before.replaceChildren(...introduction(answer));
    update(answer, mark);
    return { confident: answer.confident || answer.choices + answer.cards > 0, count: answer.hits.length, nodes: [offered, before, list] };
  };
};
