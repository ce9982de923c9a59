// The deck sheet: the list as it was read, on one page to sign. The page shows it only on paper.
"use strict";

window.JudgePrintedList = (deck, titles, player, typed) => {
  const { say, element } = window.JudgePage;
  const sheet = document.querySelector(".printed-list");
  // In points: what the page leaves for the cards, and the sizes that they may be set in.
  const [WIDTH, HEIGHT, LARGEST, SMALLEST] = [520, 540, 11, 4];
  const [LINE_EMS, CHARACTER_EMS, COUNT_AND_NUMBER] = [1.55, 0.56, 14];
  const MOST_LINES = 400;
  const LONGEST_LINE = 200;

  const sections = Object.entries(deck?.counts ?? {}).filter(([, count]) => count > 0);
  const lines = deck?.lines.slice(0, MOST_LINES) ?? [];
  // What is signed must hold every line that may matter, read or not.
  const read = new Set(deck?.lines.map(({ line }) => line));
  const doubted = new Set(deck?.findings.filter(({ line, status }) => line && status !== "note" && !read.has(line)).map(({ line }) => line));
  const unread = [...doubted].slice(0, MOST_LINES).map((line) => ({ count: "", name: typed[line - 1].slice(0, LONGEST_LINE), cards: [], doubtful: true }));
  const columns = lines.length > 110 ? 3 : 2;

  function fits(points) {
    const aLine = WIDTH / columns / (points * CHARACTER_EMS) - COUNT_AND_NUMBER;
    const rows = [...lines, ...unread].reduce((sum, { name }) => sum + Math.ceil(name.length / aLine), 3 * sections.length + 3);
    return (rows / columns + 1) * LINE_EMS * points <= HEIGHT;
  }

  function row({ count, name, cards, doubtful }) {
    const number = cards.length === 1 && !doubtful && cards[0].number !== name ? cards[0].number : "";
    return element("li", {}, element("b", {}, String(count)), element("span", {}, doubtful ? "?" : number), element("span", {}, name));
  }

  let points = LARGEST;
  while (points > SMALLEST && !fits(points)) points -= 0.5;
  const cards = sheet.querySelector(".cards");
  Object.assign(cards.style, { fontSize: `${points}pt`, columnCount: columns });
  cards.replaceChildren(
    ...sections.flatMap(([section, count]) => [
      element("h3", {}, say("section", { title: titles[section] ?? section, count })),
      element("ul", {}, lines.filter((line) => line.section === section).map(row)),
    ]),
    ...(unread.length > 0 ? [element("h3", {}, say("unread-lines")), element("ul", {}, unread.map(row))] : []),
  );
  const unshown = (deck?.lines.length ?? 0) - lines.length;
  const rules = new Set(deck?.findings.filter((each) => each.status !== "note" && /\d/.test(each.rule ?? "")).map((each) => each.rule));
  sheet.querySelector(".player").textContent = player;
  sheet.querySelector(".outcome").textContent = deck
    ? [say(deck.verdict), [...rules].slice(0, 12).join(", "), unshown > 0 && say("unshown", { count: unshown })].filter(Boolean).join(" · ")
    : "";
};
