// The deck page: the verdict as you type, with each finding beside its line. The list never leaves the page.
"use strict";

(() => {
  const { say, element, button } = window.JudgePage;
  const list = document.querySelector("textarea");
  const verdict = document.querySelector(".verdict");
  const findings = document.querySelector(".findings");
  // A club's own deck.html may lack these three.
  const [player, clear, toPrint] = ['[data-kept="player"]', ".clear", ".to-print"].map((part) => document.querySelector(part) ?? element("input", {}));
  const MOST_OFFERED = 40;
  const MOST_LINES_SHOWN = 300;
  const MOST_QUOTED = 120;
  const PRESSING_FIRST = ["illegal", "review", "note"];
  let desk;
  let checked = null;
  let cleared = "";

  function span(number) {
    const lines = list.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
    return [start, start + (lines[number - 1] ?? "").length];
  }

  /** Lines wrap, so only the browser knows how far down a text ends. */
  function heightOf(text) {
    const copy = Object.assign(element("textarea", {}), { value: text });
    Object.assign(copy.style, { height: 0, width: `${list.clientWidth}px`, border: 0, overflow: "hidden" });
    list.after(copy);
    const height = copy.scrollHeight;
    copy.remove();
    return height;
  }

  function select(number) {
    const [start, end] = span(number);
    list.focus({ preventScroll: true });
    list.setSelectionRange(start, end);
    list.scrollTop = heightOf(list.value.slice(0, start)) - 2 * heightOf("");
    list.scrollIntoView();
  }

  function changed() {
    list.dispatchEvent(new Event("input"));
  }

  /** The line with the card in it, keeping as much of what was typed as can be. Each try is read back to be sure. */
  function choose(read, card, place) {
    const [start, end] = span(read.line);
    const typed = list.value.slice(start, end);
    const label = card.number === card.name ? card.name : `${card.number} ${card.name}`;
    const onLine = (deck) => deck.lines.filter(({ line }) => line === read.line);
    const outline = (reads) => String(reads.map(({ count, section }) => [count, section]));
    const mend = [typed.replace(read.name, () => label), `${/^[^:\d]*: */.exec(typed)?.[0] ?? ""}${read.count} ${label}`, `${read.count} ${label}`].find((line) => {
      const reads = onLine(desk.check(list.value.slice(0, start) + line + list.value.slice(end)));
      return outline(reads) === outline(onLine(checked)) && !reads[place].doubtful && String(reads[place].cards.map(({ number }) => number)) === card.number;
    });
    if (!mend) return select(read.line);
    list.setRangeText(mend, start, end);
    changed();
    verdict.focus({ preventScroll: true });
  }

  /** A name that several cards bear stands once, above their numbers. */
  function offers(reads) {
    const groups = reads.flatMap((read, place) => {
      if (!read.doubtful && read.cards.length < 2 && read.suggestions.length === 0) return [];
      const cards = [...new Map([...read.cards, ...read.suggestions].map((card) => [card.number, card])).values()].slice(0, MOST_OFFERED);
      return [...new Set(cards.map(({ name }) => name))].map((name) => {
        const bearers = cards.filter((card) => card.name === name);
        const label = ({ number }) => [number !== name && element("span", { class: "number" }, number), bearers.length === 1 && ` ${name}`];
        const buttons = bearers.map((card) => button(label(card), () => choose(read, card, place)));
        return element("div", { role: "group", "aria-label": name }, bearers.length > 1 && element("b", {}, name), buttons);
      });
    });
    return groups.length > 0 && element("div", { class: "offers", role: "group", "aria-label": say("which-card") }, groups);
  }

  function link(number) {
    const [href, label] = window.JudgeDeckData.links[number] ?? [];
    return href ? element("a", { href }, label) : number;
  }

  /** A message names an open point by its id, which means nothing to a player. */
  function linked(message, points) {
    const point = points.find((each) => message.includes(each));
    return point ? message.split(point).flatMap((words, at) => (at ? [link(point), words] : [words])) : message;
  }

  function lineButton(number) {
    const button = element("button", { type: "button" }, say("line", { line: number }));
    button.addEventListener("click", () => select(number));
    return button;
  }

  function finding({ rule, status, message, line }, typed, deck, offered) {
    const reads = offered.has(line) ? [] : deck.lines.filter((read) => read.line === line);
    offered.add(line);
    return element(
      "li",
      { "data-status": status, "data-rule": rule ?? "" },
      element("span", { class: `badge ${status}` }, say(`finding-${status}`)),
      line && [" ", lineButton(line), " ", element("q", {}, (typed[line - 1] ?? "").trim().slice(0, MOST_QUOTED))],
      element("p", {}, linked(message, deck.open_points), rule && [" (", link(rule), ")"]),
      offers(reads),
    );
  }

  function asRead(deck, titles) {
    const faulty = new Map([...deck.findings].reverse().map(({ line, status }) => [line, status]));
    const rows = deck.lines.slice(0, MOST_LINES_SHOWN).map(({ line, count, name, cards, section, doubtful }) => {
      const status = faulty.get(line) ?? "note";
      const number = cards.length === 1 && !doubtful && cards[0].number !== name && cards[0].number;
      return element(
        "tr",
        {},
        element("th", { scope: "row" }, String(line)),
        element(
          "td",
          {},
          `${count} × `,
          number && [element("span", { class: "number" }, number), " "],
          name,
          section !== "main" && [" ", element("span", { class: "badge" }, titles[section] ?? section)],
          status !== "note" && [" ", element("span", { class: `badge ${status}` }, say(`finding-${status}`))],
        ),
      );
    });
    const columns = ["column-line", "column-read"].map((key) => element("th", { scope: "col" }, say(key)));
    const head = element("thead", {}, element("tr", {}, columns));
    return element("table", { class: "glance cards" }, head, element("tbody", {}, rows));
  }

  function show(deck) {
    const titles = window.JudgeDeckData.rules.titles ?? {};
    const counted = Object.entries(deck.counts).filter(([, count]) => count > 0);
    const counts = counted.map(([section, count]) => say("section", { title: titles[section] ?? section, count }));
    const typed = list.value.split("\n");
    const ordered = PRESSING_FIRST.flatMap((status) => deck.findings.filter((each) => each.status === status));
    const offered = new Set();
    const items = ordered.slice(0, MOST_LINES_SHOWN).map((each) => finding(each, typed, deck, offered));
    const unshown = ordered.length - items.length;
    verdict.dataset.verdict = deck.verdict;
    verdict.replaceChildren(element("b", {}, say(deck.verdict)), element("span", {}, counts.join(" · ")));
    findings.append(element("ul", { class: "briefs" }, items, unshown > 0 && element("li", {}, say("unshown", { count: unshown }))));
    if (deck.lines.length > 0) findings.append(asRead(deck, titles));
  }

  /** No list is unreadable, as an empty file is at the desk, but no cause for alarm. */
  function invite() {
    verdict.dataset.verdict = "unreadable";
    verdict.append(element("span", { class: "invitation" }, say("no-list")));
  }

  function check() {
    delete verdict.dataset.verdict;
    verdict.replaceChildren();
    findings.replaceChildren();
    checked = null;
    clear.hidden = !list.value && !cleared;
    clear.textContent = say(list.value ? "clear" : "undo-clear");
    try {
      desk ??= window.JudgeDeck.open(window.JudgeDeckData.rules);
      if (list.value.trim()) show((checked = desk.check(list.value)));
      else invite();
    } catch {
      delete verdict.dataset.verdict;
      verdict.replaceChildren(element("span", {}, say(desk ? "deck-broke" : "deck-failed")));
    }
    toPrint.hidden = !checked?.lines.length;
    fillSheet();
  }

  function fillSheet() {
    window.JudgePrintedList?.(checked, window.JudgeDeckData?.rules.titles ?? {}, player.value, list.value.split("\n"));
  }

  clear.addEventListener("click", () => {
    [cleared, list.value] = list.value ? [list.value, ""] : ["", cleared];
    changed();
  });
  player.addEventListener("input", fillSheet);
  list.addEventListener("input", check);
  addEventListener("pageshow", check);
  check();
})();
