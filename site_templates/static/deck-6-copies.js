// How many copies of a card a list holds, against the limited list and the general limit,
// as rulings/decks/copies.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { fold, nameKey, numberKey } = JudgeDeck.words;
  const { grouped, unique, total } = JudgeDeck.lists;
  const { breach, doubt } = JudgeDeck.steps;

  // Cards of one key are one card; an open card may also be any other of its name.
  const printing = (card) => ({ key: numberKey(card.number) || null, open: !card.number });

  function sameness(rule, terms, card) {
    if (rule.by === "name") return { key: card.shared, open: true };
    if (!card.text) return { key: printing(card).key, open: true };
    const factions = terms.factionsApart ? card.factions.map(fold).sort() : [];
    return { key: [card.shared, card.text, ...factions].join("\n"), open: false };
  }

  function isCapped(cap, card) {
    if (cap.cards.length) return !card.madeUp && cap.cards.includes(card.number);
    return numberKey(cap.typed) === numberKey(card.number) || nameKey(cap.typed) === nameKey(card.name);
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
      if (total(lines, "count") > most) return [{ lines }];
    }
    return [];
  }

  class Counter {
    constructor(terms) {
      this.terms = terms;
      this.say = JudgeDeck.text.catalog(terms.data, "copies");
    }

    *caps(pool) {
      for (const cap of this.terms.caps) {
        const held = pool.filter((each) => each.match.cards.some((card) => isCapped(cap, card)));
        if (total(held, "count") > cap.copies) yield { ...this.cap(cap, held), standing: cap.local ? "local" : null };
      }
    }

    cap(cap, held) {
      const card = cap.cards.length === 1 ? this.terms.matcher.cards.numbered(cap.cards[0]).label : cap.typed;
      let limit = this.say(cap.copies ? "limited" : "banned", { card, most: cap.copies });
      if (cap.local) limit = this.say("by-the-event", { limit });
      const isSure = (each) => each.low > 0 && each.match.cards.every((other) => isCapped(cap, other));
      const sure = held.filter(isSure);
      if (total(sure, "low") > cap.copies) return this.breach(cap.rule, limit, sure, cap.copies);
      return this.doubt(cap.rule, limit, held, held.find((each) => !isSure(each)).line);
    }

    *over(pool, rule, most, same, wording) {
      const reported = new Set();
      for (const held of grouped(pool, (each) => each.match.kin).values()) {
        if (total(held, "count") <= most) continue;
        const options = new Map(held.map(({ match }) => [match, match.cards.map(same)]));
        const broken = [...breaches(held, options, most)];
        for (const { lines, allowed } of broken.length ? broken : suspects(held, options, most)) {
          const card = lines[0].match.name;
          const limit = this.say(wording, { card, most });
          const step = broken.length
            ? this.breach(rule, limit, lines, allowed)
            : this.doubt(rule, limit, lines, lines.at(-1).line);
          const found = `${step.status} ${step.line} ${card}`;
          if (!reported.has(found)) yield step;
          reported.add(found);
        }
      }
    }

    breach(rule, limit, held, allowed) {
      const count = total(held, "low");
      let sofar = 0;
      const { line } = held.find((each) => (sofar += each.low) > allowed);
      return breach(rule, this.say("over", { limit, count: this.copies(count, held), excess: count - allowed }), line);
    }

    doubt(rule, limit, held, line) {
      return doubt(rule, this.say("maybe-over", { limit, count: this.copies(total(held, "count"), held) }), line);
    }

    copies(count, held) {
      const { linesShown } = this.terms.data.limits;
      const all = unique(held.map((each) => each.line)).sort((one, other) => one - other);
      if (all.length === 1) return count;
      const lines = all.length <= linesShown ? all : [...all.slice(0, linesShown), "…"];
      const inBoth = ["main", "side"].every((section) => held.some((each) => each.section === section));
      return this.say(inBoth ? "with-side" : "lines", { count, lines });
    }
  }

  JudgeDeck.copies = function* (sections, terms) {
    const counter = new Counter(terms);
    const { main, side } = sections;
    const others = terms.sections.flatMap((key) => sections[key]);
    const rule = terms.deck.copies;
    for (const pool of terms.sideApart ? [main, side] : [main.concat(side)]) {
      yield* counter.caps(pool === side ? pool : pool.concat(others));
      if (!rule) continue;
      const same = (card) => sameness(rule, terms, card);
      yield* terms.restated(rule, counter.over(pool, rule.rule, terms.number(rule, rule.at_most), same, "copies"));
    }
    for (const key of terms.sections) {
      const { distinct } = terms.deck.sections[key];
      if (distinct) yield* counter.over(sections[key], distinct, 1, printing, "distinct");
    }
    for (const cap of terms.matcher.hasList ? terms.caps : []) {
      if (!cap.cards.length) yield doubt(cap.rule, counter.say("cap-unlisted", { card: cap.typed }));
    }
  };
})();
