// The count that is made once for each card: its copies, as rulings/decks/copies.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { fold, numberKey } = JudgeDeck.words;
  const { grouped, unique, total } = JudgeDeck.lists;
  const { breach, doubt } = JudgeDeck.steps;
  const { lookUp, lineOver, withLines } = JudgeDeck.counts;

  // Cards of one key are one card; an open card may also be any other of its name.
  const printing = (card) => ({ key: numberKey(card.original ?? card.number) || null, open: !card.number });

  function sameness(rule, terms, card) {
    if (rule.by === "name") return { key: card.shared, open: true };
    if (rule.by === "number") return printing(card);
    if (!card.text) return { key: printing(card).key, open: true };
    const factions = terms.factionsApart ? card.factions.map(fold).sort() : [];
    return { key: [card.shared, card.text, ...factions].join("\n"), open: false };
  }

  // The line as the general limit sees it. One that it may not bind has no sure copy.
  function bound(held, { exempt, deck }) {
    const section = deck.sections[held.section];
    const free = held.match.cards.map((card) => lookUp(exempt, card));
    if (free.every(Boolean) || section?.copies === false) return [];
    return free.some((each) => each !== undefined) || section?.copies === null ? { ...held, low: 0 } : held;
  }

  const isWithin = (keys, others) => keys.every((key) => others.includes(key));

  function* breaches(held, options, most) {
    const keysOf = (each) => unique(options.get(each.match).map((card) => card.key));
    const sets = [...grouped(held.map(keysOf), (keys) => [JSON.stringify([...keys].sort())]).values()];
    const broken = [];
    for (const [cards] of sets.sort(([one], [other]) => one.length - other.length)) {
      if (cards.includes(null) || broken.some((other) => isWithin(other, cards))) continue;
      let lines = held.filter((each) => each.low && isWithin(keysOf(each), cards));
      let allowed = most * cards.length;
      if (total(lines, "low") <= allowed) {
        [lines, allowed] = [lines.filter((each) => each.match.numbered && each.low > most).slice(0, 1), most];
      }
      if (lines.length) {
        broken.push(cards);
        yield { lines, allowed };
      }
    }
  }

  function suspects(held, options, most) {
    for (const card of [...options.values()].flat()) {
      const mayBeIt = (other) => other.open || (!card.open && other.key === card.key);
      const lines = held.filter((each) => options.get(each.match).some(mayBeIt));
      if (total(lines, "count") > most) return [{ lines, allowed: most }];
    }
    return [];
  }

  function* over(pool, rule, most, same, wording, data) {
    const say = JudgeDeck.text.catalog(data, "counts");
    const reported = new Set();
    for (const held of grouped(pool, (each) => each.match.kin).values()) {
      if (total(held, "count") <= most) continue;
      const options = new Map(held.map(({ match }) => [match, match.cards.map(same)]));
      const broken = [...breaches(held, options, most)];
      for (const { lines, allowed } of broken.length ? broken : suspects(held, options, most)) {
        const [card, count] = [lines[0].match.name, total(lines, broken.length ? "low" : "count")];
        const inSection = wording === "copies" && lines.some(({ section }) => !["main", "side"].includes(section));
        const advice = say(inSection ? "section-copies" : "check-numbers");
        const [limit, copies] = [say(wording, { card, most }), withLines(count, lines, data, say)];
        const step = broken.length
          ? breach(rule, say("copies-over", { limit, copies, excess: count - allowed }), lineOver(lines, allowed))
          : doubt(rule, say("copies-maybe", { limit, copies, advice }), lines.at(-1).line);
        const found = `${step.status} ${step.line} ${card}`;
        if (!reported.has(found)) yield step;
        reported.add(found);
      }
    }
  }

  JudgeDeck.copies = function* (sections, terms) {
    const rule = terms.deck.copies;
    const held = rule ? terms.keys.flatMap((key) => sections[key]).flatMap((each) => bound(each, terms)) : [];
    for (const pool of grouped(held, ({ section }) => [terms.sideApart && section === "side"]).values()) {
      const same = (card) => sameness(rule, terms, card);
      yield* terms.restated(rule, over(pool, rule.rule, rule.at_most, same, "copies", terms.data));
    }
    for (const key of terms.sections) {
      const { distinct } = terms.deck.sections[key];
      if (distinct) yield* over(sections[key], distinct, 1, printing, "distinct", terms.data);
    }
  };
})();
