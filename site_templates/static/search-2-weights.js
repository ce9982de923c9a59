// The weight of a term in each document: the twin of rulings/search/index.py, segments.py and weights.py.
// Weights are worked out for the terms that are asked for, so that opening the data takes little time.
"use strict";

(() => {
  const [FIRST_CODE, SURROGATES, SURROGATE_COUNT] = [0x23, 0xd800, 0x800];

  function append(lists, key, item) {
    const list = lists.get(key);
    if (list) list.push(item);
    else lists.set(key, [item]);
  }

  function wordOf(character) {
    const code = character.codePointAt(0);
    return code - FIRST_CODE - (code < SURROGATES ? 0 : SURROGATE_COUNT);
  }

  function readVocabulary(written) {
    let word = "";
    return Array.from(written.matchAll(/([A-Z])([^A-Z]*)/g), ([, shared, rest]) => (word = word.slice(0, shared.charCodeAt(0) - 65) + rest));
  }

  // Each document's length, the titles among its phrases, and for each word the phrases that hold it, once for each time.
  function readDocuments({ documents, weights, numbers }, wordCount) {
    const [lengths, marked] = [documents.map(() => 0), []];
    const uses = Array.from({ length: wordCount }, () => []);
    documents.forEach((passages, document) => {
      weights.forEach((weight, at) => {
        for (const written of passages[at].split(" ")) {
          const characters = written[0] === "!" ? written.slice(1) : written;
          if (characters !== written) marked.push([characters, numbers[document]]);
          const phrase = { document, weight, words: Array.from(characters, wordOf) };
          lengths[document] += weight * phrase.words.length;
          for (const word of phrase.words) uses[word].push(phrase);
        }
      });
    });
    return { lengths, uses, marked };
  }

  JudgeSearch.makeIndex = (data, analyser) => {
    const { settings } = data;
    const { tuning } = settings;
    const documentCount = data.documents.length;
    const words = readVocabulary(data.vocabulary);
    const stems = words.map(analyser.stem);
    const { lengths, uses, marked } = readDocuments(data, words.length);
    const totalLength = lengths.reduce((sum, length) => sum + length, 0);
    const averageLength = Math.max(1, totalLength) / Math.max(1, documentCount);
    const wordsByTerm = new Map();
    words.forEach((word, at) => {
      for (const term of [stems[at], ...(settings.phrased ? analyser.grams(word) : [`=${word}`])]) append(wordsByTerm, term, at);
    });

    const phrasesOf = (term) => (wordsByTerm.get(term) ?? []).flatMap((word) => uses[word]);

    function pairsIn(phrase, first, second) {
      let count = 0;
      phrase.words.forEach((word, at) => {
        if (stems[word] !== first && stems[word] !== second) return;
        const wanted = stems[word] === first ? second : first;
        for (const next of phrase.words.slice(at + 1, at + 1 + settings.PAIR_REACH)) count += stems[next] === wanted;
      });
      return count;
    }

    function countTerm(term) {
      const counts = new Map();
      const add = (phrase, times) => counts.set(phrase.document, (counts.get(phrase.document) ?? 0) + times * phrase.weight);
      if (term[0] === "+") {
        const pair = term.slice(1).split(" ");
        const [rarer] = pair.map(phrasesOf).sort((a, b) => a.length - b.length);
        for (const phrase of new Set(rarer)) {
          const times = phrase.weight >= settings.TEXT ? pairsIn(phrase, ...pair) : 0;
          if (times) add(phrase, times);
        }
      } else {
        for (const phrase of phrasesOf(term)) if (term[0] !== "#" || phrase.weight >= settings.ASKED) add(phrase, 1);
      }
      return counts;
    }

    const rarity = (holders) => Math.log(1 + (documentCount - holders + 0.5) / (holders + 0.5));

    function weighTerm(term) {
      const counts = countTerm(term);
      const saturation = term[0] === "+" ? tuning.pair_saturation : tuning.saturation;
      const weights = new Map();
      for (const [document, count] of counts) {
        const damping = saturation * (1 - tuning.length_effect + (tuning.length_effect * lengths[document]) / averageLength);
        const frequency = count / settings.ASKED;
        const weight = (settings.SCALE * rarity(counts.size) * frequency * (saturation + 1)) / (frequency + damping);
        weights.set(document, Math.max(1, Math.floor(weight + 0.5)));
      }
      return weights;
    }

    const weighed = new Map();
    function postings(term) {
      if (!weighed.has(term)) weighed.set(term, weighTerm(term));
      return weighed.get(term);
    }

    const { numbers } = data;
    const documents = new Map(numbers.map((number, document) => [number, document]));

    function scores(boosts) {
      const totals = numbers.map(() => 0);
      for (const [term, boost] of boosts) postings(term).forEach((weight, document) => (totals[document] += boost * weight));
      const found = new Map();
      totals.forEach((total, document) => total && found.set(numbers[document], total));
      return found;
    }

    // The share of a question's words that something holds, a rare word counting for more.
    function shareIn(question, holds) {
      let [covered, total] = [0, 0];
      for (const word of new Map(question.words.map((each) => [each.stem, each])).values()) {
        const worth = rarity(postings(word.stem).size);
        total += worth;
        if (holds(word.stem) || word.synonyms.some(holds)) covered += worth / (word.guessed ? 2 : 1);
      }
      return total && covered / total;
    }

    const wordsIn = (written) => Array.from(written, (character) => words[wordOf(character)]);
    const knownStems = new Map(words.map((word, at) => [word, stems[at]]));
    const stemOf = (word) => knownStems.get(word) ?? analyser.stem(word);
    const titles = [...marked, ...data.titles].map(([written, ...found]) => {
      const title = written[0] === " " ? written.slice(1).split(" ") : wordsIn(written);
      return { spelt: title.join(" "), stemmed: title.map(stemOf).join(" "), found };
    });

    function titled(text) {
      const [spelt, stemmed] = [analyser.contentWords(text).join(" "), analyser.stems(text).join(" ")];
      const alike = titles.filter((title) => title.stemmed === stemmed);
      return alike.find((title) => title.spelt === spelt)?.found ?? JudgeSearch.unique(alike.flatMap((title) => title.found)).sort();
    }

    const unusual = new Set(wordsIn(data.unusual));
    const ordinary = new Set([...words.filter((word) => !unusual.has(word)), ...data.cardAsking.words]);

    return {
      vocabulary: words,
      storedWords: data.storedWords,
      stems: new Set(stems),
      synonyms: new Map(Object.entries(data.synonyms)),
      outOfScope: numbers.filter((number) => number[0] === "?"),
      isOrdinary: (word) => ordinary.has(word) || analyser.isCommon(word),
      hasAnOrdinaryForm: (word) => (wordsByTerm.get(analyser.stem(word)) ?? []).some((at) => uses[at].length && ordinary.has(words[at])),
      coverage: (question, number) => shareIn(question, (term) => postings(term).has(documents.get(number))),
      phrasesIn: (written) => written.split(" ").map(wordsIn),
      postings,
      rarity,
      scores,
      shareIn,
      titled,
    };
  };
})();
