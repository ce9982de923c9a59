// The deck page: the verdict as you type, with each finding beside its line. The list never leaves the page.
"use strict";

(() => {
  const { say, element } = window.JudgePage;
  const list = document.querySelector("textarea");
  const verdict = document.querySelector(".verdict");
  const findings = document.querySelector(".findings");
  const MOST_LINES_SHOWN = 300;
  const MOST_QUOTED = 120;
  const PRESSING_FIRST = ["illegal", "review", "note"];
  let desk;

  function select(number) {
    const lines = list.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
    list.focus();
    list.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
    list.scrollTop = (list.scrollHeight * (number - 3)) / lines.length;
  }

  function lineButton(number) {
    const button = element("button", { type: "button" }, say("line", { line: number }));
    button.addEventListener("click", () => select(number));
    return button;
  }

  function finding({ rule, status, message, line }, typed) {
    const href = window.JudgeDeckData.hrefs[rule];
    return element(
      "li",
      { "data-status": status, "data-rule": rule ?? "" },
      element("span", { class: `badge ${status}` }, say(`finding-${status}`)),
      line && [" ", lineButton(line), " ", element("q", {}, (typed[line - 1] ?? "").trim().slice(0, MOST_QUOTED))],
      element("p", {}, message, rule && [" (", href ? element("a", { href }, rule) : rule, ")"]),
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
    const items = ordered.slice(0, MOST_LINES_SHOWN).map((each) => finding(each, typed));
    const unshown = ordered.length - items.length;
    verdict.dataset.verdict = deck.verdict;
    verdict.replaceChildren(element("b", {}, say(deck.verdict)), counts.join(" · "));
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
    try {
      desk ??= window.JudgeDeck.open(window.JudgeDeckData.rules);
      if (list.value.trim()) show(desk.check(list.value));
      else invite();
    } catch {
      delete verdict.dataset.verdict;
      verdict.replaceChildren(say(desk ? "deck-broke" : "deck-failed"));
    }
  }

  list.addEventListener("input", check);
  addEventListener("pageshow", check);
  check();
})();
