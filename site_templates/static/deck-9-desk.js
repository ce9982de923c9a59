// From a pasted list to its verdict, as rulings/decks/seat.py does. `JudgeDeck.open(data).check(text)` is all that a
// page calls; rulings/decks/page.py gives the data and describes the result.
/* global JudgeDeck */
"use strict";

(() => {
  const { catalog } = JudgeDeck.text;
  const { unique, total } = JudgeDeck.lists;
  const { note, doubt } = JudgeDeck.steps;
  const { withoutRanks, unreadLines } = JudgeDeck.neighbours;
  const { Fit } = JudgeDeck;

  class Terms {
    constructor(data, stated, matcher) {
      Object.assign(this, stated, { data, matcher, homes: new Map(stated.homes) });
      this.keys = ["main", "side", ...stated.sections];
    }

    bounds(size) {
      return [size.exactly ?? size.at_least ?? 0, size.exactly ?? size.at_most ?? Infinity];
    }

    restated(cited, found) {
      const steps = [...found];
      if (!steps.some((step) => step.status === "illegal")) return steps;
      const message = catalog(this.data, "counts")("restated", { rule: cited.rule });
      return steps.concat((cited.also ?? []).map((other) => note(other, message)));
    }

    sectionsOf({ held }) {
      return Object.fromEntries(this.keys.map((key) => [key, held.filter((each) => each.section === key)]));
    }
  }

  // Null where the text is too long to be a deck list.
  function linesOf(text, reader, limits) {
    const raws = text.replaceAll("\ufeff", "").split(/\r\n?|\n/);
    const different = unique(raws.map((raw) => raw.trim()));
    const cuts = different.join("\n").match(reader.every.cut) ?? [];
    if (different.length > limits.lines || cuts.length > limits.cuts) return null;
    const lines = [];
    const unknown = new Set();
    let [inexact, unknownText] = [0, 0];
    for (const [place, typed] of withoutRanks(raws, reader, limits).entries()) {
      for (const reading of reader.read(typed)) {
        lines.push({ ...reading, line: place + 1, raw: raws[place].trim() });
        if (reading.match && reading.match.fit !== Fit.EXACT) {
          if (!unknown.has(reading.text)) unknownText += Math.min([...reading.text].length, limits.line);
          unknown.add(reading.text);
          inexact++;
        }
      }
      if (unknown.size > limits.unknownLines || unknownText > limits.unknownText || inexact > limits.lines) return null;
    }
    return lines;
  }

  function stepsOf(listing, terms, say) {
    const sections = terms.sectionsOf(listing);
    const all = [
      ...JudgeDeck.counts.counted(terms.cardCounts, listing, terms),
      ...JudgeDeck.copies(sections, terms),
      ...terms.doubts,
      ...JudgeDeck.counts.counted(terms.counts, listing, terms),
      ...JudgeDeck.misplaced(sections, terms),
      ...(terms.matcher.hasList ? JudgeDeck.teamRules(sections, terms) : [doubt(null, say(...terms.unchecked))]),
      ...(terms.declared ? [] : [doubt(null, say("no-rules"))]),
    ];
    const isDoubted = (line) => all.some((step) => step.status === "review" && step.line === line);
    for (const { line, match } of listing.held.filter((each) => each.match.fit <= Fit.CLOSE && each.match.cards[1])) {
      const numbers = match.cards.map((card) => card.number);
      if (isDoubted(line)) all.push(note(null, say("candidates", { name: match.name, numbers }), line));
    }
    all.push(...[...listing.steps].sort((one, other) => one.line - other.line));
    // A line that this script does not read may mend any breach.
    const unsure = (step) => (step.status === "illegal" ? { ...step, status: "review" } : step);
    const found = listing.unread.length ? all.map(unsure) : all;
    const most = terms.data.limits.findings;
    return ["illegal", "review", "note"].flatMap((status) => {
      const steps = found.filter((step) => step.status === status);
      if (steps.length <= most) return steps;
      return [...steps.slice(0, most), { ...steps[most], message: say("more", { count: steps.length - most }) }];
    });
  }

  function cardLine({ line, raw, count, section, match, suggestions }) {
    const listed = (cards) => cards.filter((card) => !card.madeUp).map(({ number, name }) => ({ number, name }));
    const doubtful = match.fit === Fit.TORN || match.fit === Fit.UNKNOWN;
    const found = { name: match.name, cards: listed(match.cards), suggestions: listed(suggestions), doubtful };
    return { line, raw, count, section, ...found };
  }

  function unreadable(message) {
    const findings = [{ rule: null, status: "review", message, line: null, standing: null }];
    return { verdict: "unreadable", counts: { main: 0, side: 0 }, findings, open_points: [], lines: [] };
  }

  JudgeDeck.open = (data) => {
    const { limits } = data;
    const say = catalog(data, "seat");
    const tooLong = say("too-long", { ...limits, unknown: limits.unknownLines, text: limits.unknownText });
    const matcher = new JudgeDeck.Matcher(data);
    const reader = new JudgeDeck.LineReader(data, matcher);
    const terms = new Terms(data, data.terms, matcher);

    function check(text) {
      const lines = linesOf(text, reader, limits);
      if (!lines) return unreadable(tooLong);
      const unread = unreadLines(lines, reader);
      const read = lines.filter((each) => each.kind !== "comment" && each.section[0] !== "?");
      const listing = JudgeDeck.layOut(read, terms);
      listing.unread = unique([...unread, ...listing.unread].map((each) => each.line));
      listing.unsure ||= listing.unread.length > 0;
      listing.steps = listing.steps.concat(listing.unread.map((line) => doubt(null, say("unread-by-the-page"), line)));
      if (!listing.held.length && !listing.unread.length) return unreadable(say("no-card"));
      const counts = Object.entries(terms.sectionsOf(listing)).map(([key, held]) => [key, total(held, "count")]);
      return {
        ...JudgeDeck.weigh(data, (stated) => stepsOf(listing, new Terms(data, stated, matcher), say)),
        counts: Object.fromEntries(counts),
        lines: listing.held.map(cardLine),
      };
    }

    return { check };
  };
})();
