// The one mechanism of deck rules: choose cards, add them up, compare, as rulings/decks/counts.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { nameKey, numberKey } = JudgeDeck.words;
  const { unique, total } = JudgeDeck.lists;

  // What a table by card number holds for a card.
  function lookUp(table, card) {
    const keys = card.madeUp ? [`#${numberKey(card.number)}`, `#${nameKey(card.name)}`, "#*"] : [card.number];
    return table[keys.find((key) => Object.hasOwn(table, key))];
  }

  function worthOf(count, { match }) {
    if (!count.worth) return { low: 1, high: 1, card: "" };
    const options = match.cards.map((card) => lookUp(count.worth, card) ?? [0, 0, ""]);
    if (!options.length || (count.is_floor && match.madeUp.length)) return { low: 0, high: count.is_floor ? 1e15 : 0 };
    const cards = unique(options.filter(([, high]) => high).map(([, , card]) => card)).sort();
    const low = cards.length === 1 ? Math.min(...options.map(([least]) => least)) : 0;
    return { low, high: Math.max(...options.map(([, most]) => most)), card: cards.join("|") };
  }

  function sum(lines, copies, bound, once) {
    if (!once) return lines.reduce((sofar, each) => sofar + each[copies] * each.worth[bound], 0);
    const played = lines.filter((each) => each[copies]).sort((one, other) => one.worth[bound] - other.worth[bound]);
    return total([...new Map(played.map(({ worth }) => [worth.card, worth])).values()], bound);
  }

  function lineOver(held, most) {
    let sofar = 0;
    return (held.find((each) => (sofar += each.low) > most) ?? held.at(-1)).line;
  }

  function withLines(count, held, data, say) {
    const all = unique(held.map((each) => each.line)).sort((one, other) => one - other);
    if (all.length < 2) return count;
    const lines = all.length <= data.limits.linesShown ? all : [...all.slice(0, data.limits.linesShown), "…"];
    const inBoth = ["main", "side"].every((section) => held.some((each) => each.section === section));
    return say(inBoth ? "with-side" : "lines", { count, lines });
  }

  // The outcome, the sum to quote, the lines that make it and the line to name; or nothing, if the bound is kept.
  function compared(count, held, { slack, unsorted, unsure }) {
    const { bound, sections, per = "copy", strays = {} } = count;
    const lines = held.map((each) => ({ ...each, worth: worthOf(count, each) })).filter((each) => each.worth.high);
    const [once, surelyOnce, isSide] = [per !== "copy", per === "card", count.wording === "side-size"];
    if (count.is_floor) {
      const read = sum(lines, "count", "low", once);
      if (read >= bound || (isSide && !held.length)) return null;
      const most = sum(lines, "high", "high", surelyOnce) + (sections.includes("main") ? slack : 0);
      const isOpen = unsure || sections.some((key) => unsorted.includes(key)) || (isSide && !total(held, "low"));
      return [most < bound && !isOpen ? "under" : "maybe", read, lines];
    }
    const read = sum(lines, "count", "high", surelyOnce);
    if (read <= bound) return null;
    const least = unsorted.reduce((left, key) => left - (strays[key] ?? 0), sum(lines, "low", "low", once));
    if (!count.worth) return [least > bound && !unsure ? "over" : "maybe", read, lines];
    const sure = lines.filter((each) => each.low && each.worth.low);
    if (least > bound) return ["over", least, sure, lineOver(sure, once ? Infinity : bound)];
    return ["maybe", read, lines, (lines.find((each) => !sure.includes(each)) ?? lines.at(-1)).line];
  }

  function* counted(counts, listing, terms) {
    const say = JudgeDeck.text.catalog(terms.data, "counts");
    for (const count of counts) {
      const { rule, wording, standing } = count;
      const held = listing.held.filter((each) => count.sections.includes(each.section));
      const parts = wording === "each" ? held.map((each) => [each]) : [held];
      const found = parts.map((part) => compared(count, part, listing)).filter(Boolean);
      const steps = found.map(([outcome, sum, lines, line = null]) => {
        const values = { count: sum, excess: Math.abs(sum - count.bound), card: lines[0]?.match.name, ...count.words };
        const message = say(`${wording}-${outcome}`, { copies: withLines(sum, lines, terms.data, say), ...values });
        const status = outcome === "maybe" ? "review" : "illegal";
        return { status, rule, message, line: wording === "quota" ? null : line, standing };
      });
      yield* terms.restated(count, steps);
    }
  }

  JudgeDeck.counts = { counted, lookUp, lineOver, withLines };
})();
