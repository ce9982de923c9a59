// How many cards a section holds, and how many of one type, as rulings/decks/sizes.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { wordsOf, nameKey } = JudgeDeck.words;
  const { total } = JudgeDeck.lists;
  const { breach, doubt } = JudgeDeck.steps;

  function* size(key, rule, listing, sections, terms, say) {
    const held = sections[key];
    const count = total(held, "count");
    const [least, most] = terms.bounds(rule);
    if (least <= count && count <= most) return;
    let [low, high] = [total(held, "low"), total(held, "high")];
    if (key === "main") {
      high += listing.slack;
      for (const other of listing.unsorted) low -= terms.bounds(terms.deck.sections[other].size ?? {})[1];
    } else if (listing.unsorted.includes(key)) {
      high = Infinity;
    }
    const short = count < least;
    const bound = least === most ? "exactly" : short ? "at-least" : "at-most";
    const wanted = say(bound, { count: short ? least : most });
    const place = say(key === "main" || key === "side" ? key : "section", { title: terms.data.titles[key] });
    const found = say(key === "side" ? "side-size" : "size", { place, count, wanted });
    if (listing.unsure || (low <= most && high >= least) || (key === "side" && low === 0)) {
      yield doubt(rule.rule, say("unless", { found }));
    } else {
      yield breach(rule.rule, say(short ? "add" : "remove", { found, count: short ? least - count : count - most }));
    }
  }

  function* quota(rule, main, terms, say) {
    const { type } = rule;
    const kind = terms.matcher.typeKey(type);
    const most = rule.at_most ? terms.number(rule, rule.at_most) : 0;
    const exempt = rule.unless_named.map(nameKey);
    const isExempt = (card) => wordsOf(card.name).some((word) => exempt.includes(word));
    const counts = (card) => !isExempt(card) && card.type === kind;
    const mayCount = (card) => !isExempt(card) && (card.type === kind || (!card.type && terms.matcher.hasList));
    const suspects = main.filter((each) => each.match.cards.some(mayCount));
    const sure = suspects.filter((each) => each.low && each.match.cards.every(counts));
    const [count, possible] = [total(sure, "low"), total(suspects, "count")];
    if (count > most && !most) {
      for (const each of sure) yield breach(rule.rule, say("forbidden", { card: each.match.name, type }), each.line);
    } else if (count > most) {
      yield breach(rule.rule, say("remove", { found: say("quota", { count, type, most }), count: count - most }));
    } else if (possible > most) {
      yield doubt(rule.rule, say("maybe-quota", { count: possible, type, most }));
    }
  }

  function* misplaced(held, terms, say) {
    const { deck, matcher, homes, data } = terms;
    const forbidden = deck.quota.filter((rule) => !rule.at_most).map((rule) => matcher.typeKey(rule.type));
    for (const { match, section: key, line } of held) {
      const { types, name: card } = match;
      if (!types.length || types.includes("")) continue;
      const section = deck.sections[key];
      const isForbidden = key === "main" && types.every((type) => forbidden.includes(type));
      if (section && !types.includes(matcher.typeKey(section.type))) {
        const message = say("wrong-type", { card, type: section.type, title: data.titles[key] });
        yield section.size ? breach(section.size.rule, message, line) : doubt(null, message, line);
      } else if (!section && types.every((type) => homes.has(type)) && !isForbidden) {
        yield doubt(null, say("wrong-section", { card, title: data.titles[homes.get([...types].sort()[0])] }), line);
      }
    }
  }

  JudgeDeck.sizes = function* (listing, sections, terms) {
    const say = JudgeDeck.text.catalog(terms.data, "sizes");
    const { deck } = terms;
    const sized = (key, rule) => (rule ? terms.restated(rule, size(key, rule, listing, sections, terms, say)) : []);
    yield* sized("main", deck.size);
    if (sections.side.length) {
      yield* sized("side", deck.side);
      if (!deck.side && terms.declared) yield doubt(null, say("no-side"), sections.side[0].line);
    }
    for (const key of terms.sections) yield* sized(key, deck.sections[key].size);
    for (const rule of deck.quota) yield* terms.restated(rule, quota(rule, sections.main, terms, say));
    yield* misplaced(listing.held, terms, say);
  };
})();
