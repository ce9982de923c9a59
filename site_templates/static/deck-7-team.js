// The rules that hold a deck against its other sections, as rulings/decks/team.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { nameKey } = JudgeDeck.words;
  const { unique, total } = JudgeDeck.lists;
  const { note, breach, doubt } = JudgeDeck.steps;

  const share = (one, other) => one.factions.some((faction) => other.factions.map(nameKey).includes(nameKey(faction)));
  const factionsOf = (cards) => unique(cards.flatMap((card) => card.factions)).sort();

  JudgeDeck.misplaced = function* (sections, { deck, matcher, homes, data, declared, forbidden }) {
    const say = JudgeDeck.text.catalog(data, "team");
    if (sections.side.length && !deck.side && declared) yield doubt(null, say("no-side"), sections.side[0].line);
    for (const { match, section: key, line } of ["main", ...Object.keys(deck.sections)].flatMap((at) => sections[at])) {
      const [{ types, name: card }, section] = [match, deck.sections[key]];
      if (!types.length || types.includes("")) continue;
      if (section && !types.includes(matcher.typeKey(section.type))) {
        const message = say("wrong-type", { card, type: section.type, title: data.titles[key] });
        yield section.size ? breach(section.size.rule, message, line) : doubt(null, message, line);
      } else if (!section && types.every((type) => homes.has(type)) && !types.every((t) => forbidden.includes(t))) {
        yield doubt(null, say("wrong-section", { card, title: data.titles[homes.get([...types].sort()[0])] }), line);
      }
    }
  };

  function* factions({ rule, team: key, match: mode, neutral }, played, team, terms, say) {
    const [members, needsAll] = [team.map((each) => each.match.cards), mode === "all"];
    const isKnown = (card) => card.factions.length || (needsAll && terms.hasFactions);
    if (!members.every((cards) => cards.length && cards.every(isKnown))) {
      yield doubt(rule, say("team-unknown"), team[0].line);
      return;
    }
    // What a card needs of the team: one of its factions, or each of them.
    function needs(card) {
      const own = card.factions.filter((faction) => !neutral.map(nameKey).includes(nameKey(faction)));
      if (needsAll || (card.factions.length && !own.length)) return own.map((faction) => ({ factions: [faction] }));
      return [{ factions: own }];
    }
    const isSure = (need) => members.some((cards) => cards.every((other) => share(need, other)));
    const isPossible = (need) => !need.factions.length || members.flat().some((other) => share(need, other));
    const names = factionsOf(members.flat()).join(", ") || "-";
    const [surely, maybe] = [isSure, isPossible].map((test) => (card) => needs(card).every(test));
    for (const { match, low, line } of played) {
      const values = { card: match.name, factions: factionsOf(match.cards), team: names };
      const isFree = (type) => terms.homes.has(type) && (terms.homes.get(type) === key || !values.factions.length);
      if (match.cards.every(surely) || match.types.every(isFree)) continue;
      if (!values.factions.length) yield doubt(rule, say("no-faction", values), line);
      else if (low && !match.cards.some(maybe)) yield breach(rule, say(needsAll ? "outside" : "foreign", values), line);
      else yield doubt(rule, say("maybe-foreign", values), line);
    }
  }

  // A tally maps each core's name to its copies.
  function tallyOf(pairs) {
    const tally = new Map();
    for (const [name, count] of pairs) tally.set(name, (tally.get(name) ?? 0) + count);
    return tally;
  }

  const beyond = (tally, other, name) => Math.max(0, (tally.get(name) ?? 0) - (other.get(name) ?? 0));
  const excess = (tally, other) => [...tally.keys()].reduce((sum, name) => sum + beyond(tally, other, name), 0);
  const spelt = (tally) => [...tally.keys()].sort().map((name) => `${tally.get(name)} ${name}`);

  function* cores({ rule, team: key }, brought, team, terms, say) {
    const { largestTeam, teams } = terms.data.limits;
    const { size } = terms.deck.sections[key];
    const [least, most] = size ? terms.bounds(size) : [0, largestTeam];
    if (!brought.length || total(team, "count") < least || total(team, "count") > most) return;
    const members = team.flatMap(({ match, count }) => {
      const options = [...new Map(match.cards.map((card) => [card.cores.join("\n"), card.cores])).values()];
      return Array(Math.min(count, largestTeam)).fill(options);
    });
    const known = members.every((options) => options.length && options.every((names) => names.length));
    if (!known || members.reduce((product, options) => product * options.length, 1) > teams) {
      yield doubt(rule, say("cores-unknown"), team[0].line);
      return;
    }
    const clear = brought.filter((each) => each.low && each.match.kin.length === 1);
    const have = tallyOf(clear.map((each) => [each.match.cards[0].name, each.count]));
    const vague = total(brought, "count") - total(clear, "count");
    const extend = (choices, options) => choices.flatMap((chosen) => options.map((names) => [...chosen, ...names]));
    const needs = members.reduce(extend, [[]]).map((names) => tallyOf(names.map((name) => [name, 1])));
    const fitting = needs.filter((need) => excess(have, need) === 0 && excess(need, have) <= vague);
    if (fitting.length === needs.length) return;
    if (fitting.length) {
      yield doubt(rule, say("maybe-cores"), team[0].line);
      return;
    }
    const need = needs.reduce((best, other) => (excess(other, have) < excess(best, have) ? other : best));
    const { line } = brought.find((each) => beyond(have, need, each.match.name)) ?? brought[0];
    yield breach(rule, say("cores", { need: spelt(need), have: have.size ? spelt(have) : ["0"] }), line);
  }

  function* evolutions({ rule }, played, team, say) {
    if (!team.every(({ match }) => match.cards.length && !match.madeUp.length)) return;
    const members = team.flatMap((each) => each.match.cards);
    const isBase = (card, other) => other.shared === card.base[1] && (!card.factions.length || share(card, other));
    for (const { match, line } of played) {
      const { cards } = match;
      if (cards.length && cards.every((card) => card.base && !members.some((other) => isBase(card, other)))) {
        const base = [...(cards.length === 1 ? cards[0].factions : []), cards[0].base[0]].join(" ");
        yield note(rule, say("unplayable", { card: match.name, base }), line);
      }
    }
  }

  JudgeDeck.teamRules = function* (sections, terms) {
    const say = JudgeDeck.text.catalog(terms.data, "team");
    const { deck } = terms;
    const played = sections.main.concat(sections.side);
    const teamOf = (rule) => (rule ? sections[rule.team] : []);
    if (teamOf(deck.factions).length) {
      const held = Object.entries(sections).flatMap(([key, part]) => (key === deck.factions.team ? [] : part));
      yield* terms.restated(deck.factions, factions(deck.factions, held, teamOf(deck.factions), terms, say));
    }
    if (teamOf(deck.cores).length) {
      const brought = sections[deck.cores.section];
      yield* terms.restated(deck.cores, cores(deck.cores, brought, teamOf(deck.cores), terms, say));
    }
    if (teamOf(deck.evolutions).length) yield* evolutions(deck.evolutions, played, teamOf(deck.evolutions), say);
  };
})();
