// Ranking a game's entries for a question, and doubting the result: the twin of rulings/search/ranking.py.
"use strict";

(() => {
  const { WORD, fold, nameKey } = JudgeSearch;
  const CITATION = /(?:^|[^a-z0-9.])([0-9]+(?:\.[0-9]+)+[a-z]?|[a-z]+-[0-9]+[a-z]?|[a-z]{1,3}[0-9]{3})(?![a-z0-9])/g;
  const SHORTEST_MARKED = 2;

  function readEntries(shown) {
    const entries = shown.map(([number, kind, standing, title, text, rules, aboutCards, bearings]) => [
      number,
      { number, kind, standing, title, text, rules, aboutCards, bearings },
    ]);
    return new Map(entries);
  }

  function readCardNames(entries, otherNames) {
    const names = new Map();
    for (const card of entries.values()) {
      if (card.kind !== "card") continue;
      for (const key of new Set([card.number, card.title].map(nameKey))) names.set(key, [...(names.get(key) ?? []), card.number]);
    }
    names.delete("");
    return new Map([...names, ...Object.entries(otherNames)]);
  }

  JudgeSearch.open = (data) => {
    const { settings } = data;
    const analyser = JudgeSearch.makeAnalyser(data.analyser, settings);
    const index = JudgeSearch.makeIndex(data, analyser);
    const readQuestion = JudgeSearch.makeQuestionReader(index, analyser, settings);
    const entries = readEntries(data.shown);
    const cardNames = readCardNames(entries, data.cardNames);
    const cardPrefixes = new Map(Object.entries(data.cardPrefixes));
    const entriesOf = (numbers) => numbers.map((number) => entries.get(number)).filter(Boolean);
    const share = (entry) => (settings.comments.includes(entry.kind) ? settings.commentShare : settings.ruleShare);
    const shares = index.numbers.map((number) => (entries.has(number) ? share(entries.get(number)) : 0));
    const outOfScope = index.numbers.flatMap((number, document) => (number[0] === "?" ? [document] : []));

    function named(text) {
      const bare = fold(text).startsWith(`${data.game}/`) ? fold(text).slice(data.game.length + 1) : fold(text);
      const number = bare.replace(/^(?:regle|rule|§) */, "").replace(/[ .?]+$/, "");
      const entry = entries.get(number) ?? entries.get(text);
      if (entry && entry.kind !== "card") return [entry];
      const key = nameKey(text);
      const inThisEdition = key.replace(/^[a-z]+(?=[0-9])/, (prefix) => cardPrefixes.get(prefix) ?? prefix);
      return entriesOf(cardNames.get(key) ?? cardNames.get(inThisEdition) ?? []);
    }

    function cited(text, question) {
      const terse = question.words.filter((word) => !/^[0-9]+$/.test(word.stem)).length <= settings.fewWords;
      const called = (number) => ["regle", "rule"].some((word) => fold(text).includes(`${word} ${number}`));
      const numbers = Array.from(fold(text).matchAll(CITATION), (found) => found[1]);
      return numbers.filter((number) => terse || number.split(".").length !== 2 || called(number)).flatMap(named);
    }

    function scoreAll(question) {
      const scores = index.numbers.map(() => 0);
      for (const [term, boost] of question.boosts) {
        index.postings(term).weights.forEach((weight, document) => (scores[document] += boost * weight));
      }
      return scores;
    }

    // The highest few, the earlier document first among equals: sorting all that match would take longer than scoring them.
    function leading(scores) {
      const best = [];
      scores.forEach((score, document) => {
        const worth = score * shares[document];
        if (worth <= (best[settings.candidates - 1]?.worth ?? 0)) return;
        const entry = entries.get(index.numbers[document]);
        const below = best.findIndex((other) => other.worth < worth);
        best.splice(below < 0 ? best.length : below, 0, { document, worth, entry });
      });
      return best.slice(0, settings.candidates);
    }

    function coverage(question, document) {
      let [covered, total] = [0, 0];
      for (const word of new Map(question.words.map((each) => [each.stem, each])).values()) {
        const worth = index.rarity(index.postings(word.stem).holders);
        total += worth;
        if ([word.stem, ...word.synonyms].some((term) => index.postings(term).weights.has(document))) {
          covered += worth / (word.guessed ? 2 : 1);
        }
      }
      return covered / total;
    }

    function isConfident(question, best, scores) {
      if (question.words.every((word) => /^[0-9]+$/.test(word.stem))) return false;
      if (data.terms.includes(question.words.map((word) => word.stem).join(" "))) return true;
      const strength = Math.log(scores[best] / (settings.boosts.word * settings.scale * index.rarity(1)) + 0.1);
      const elsewhere = Math.max(0, ...outOfScope.map((document) => scores[document]));
      return strength + coverage(question, best) - (settings.outOfScopeEffect * elsewhere) / scores[best] > settings.leastConfidence;
    }

    function inOrder(found, askedFor) {
      const ordered = new Set();
      function place(entry) {
        const notes = entriesOf(entry.bearings).filter((other) => other.kind === "note");
        for (const each of [...notes.reverse(), entry]) ordered.add(each);
      }
      for (const entry of found) {
        if (["erratum", "open_point"].includes(entry.kind) && !entry.aboutCards && !askedFor.includes(entry)) {
          found.filter((other) => entry.rules.includes(other.number)).slice(0, 1).forEach(place);
        }
        place(entry);
        if (["card", "note"].includes(entry.kind)) entriesOf(entry.rules).forEach(place);
      }
      return [...ordered];
    }

    function hit({ number, kind, title, text, standing, bearings }) {
      const others = entriesOf(bearings).map((other) => ({ number: other.number, kind: other.kind, title: other.title }));
      return { id: `${data.game}/${number}`, number, kind, title, text, standing, bearings: others };
    }

    function search(typed, limit = settings.candidates) {
      const text = typed.slice(0, settings.questionLimit).trim();
      const askedFor = named(text);
      const question = readQuestion(askedFor.length ? askedFor[0].title : text);
      const scores = scoreAll(question);
      const best = leading(scores);
      let confident = best.length > 0 && isConfident(question, best[0].document, scores);
      const found = best.map(({ entry }) => entry);
      const fits = ({ entry, document }) => entry.standing === "local" && coverage(question, document) > settings.localCoverage;
      if (!confident && best.some(fits)) {
        found.unshift(best.find(fits).entry);
        confident = true;
      }
      for (const entry of askedFor.length ? [] : cited(text, question)) {
        if (entry.kind === "card" && confident && !entry.rules.includes(found[0].number)) found.splice(1, 0, entry);
        else askedFor.push(entry);
      }
      const hits = inOrder([...askedFor, ...found], askedFor).slice(0, limit).map(hit);
      return { confident: confident || askedFor.length > 0, hits };
    }

    const stemsByWord = new Map();
    function stemsOf(word) {
      if (!stemsByWord.has(word)) stemsByWord.set(word, analyser.contentWords(word).map(analyser.stem));
      return stemsByWord.get(word);
    }

    // A function that gives a text in pieces, each with whether the question matched it.
    function marker(typed) {
      const { words } = readQuestion(typed.slice(0, settings.questionLimit));
      const stems = new Set(words.flatMap((word) => [word.stem, ...word.synonyms]).filter((stem) => stem.length > SHORTEST_MARKED));
      const isAsked = (stem) => stems.has(stem);
      return (text) => {
        const pieces = [];
        let start = 0;
        for (const { 0: word, index: at } of text.matchAll(WORD)) {
          if (!stemsOf(word).some(isAsked)) continue;
          pieces.push([text.slice(start, at), false], [word, true]);
          start = at + word.length;
        }
        return [...pieces, [text.slice(start), false]].filter(([piece]) => piece);
      };
    }

    return { search, marker };
  };
})();
