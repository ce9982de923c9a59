// The weight of a term in each document: the twin of rulings/search/weights.py.
// Weights are worked out for the terms that are asked for, so that opening the data takes little time.
"use strict";

(() => {
  const [FIRST_CODE, SURROGATES, SURROGATE_COUNT] = [0x21, 0xd800, 0x800];

  function append(lists, key, item) {
    const list = lists.get(key);
    if (list) list.push(item);
    else lists.set(key, [item]);
  }

  function wordOf(character) {
    const code = character.codePointAt(0);
    return code - FIRST_CODE - (code < SURROGATES ? 0 : SURROGATE_COUNT);
  }

  // Each document's length, and for each word the phrases that hold it, once for each time that they do.
  function readDocuments(documents, wordCount) {
    const lengths = documents.map(() => 0);
    const uses = Array.from({ length: wordCount }, () => []);
    documents.forEach(([, ...groups], document) => {
      for (const [weight, written] of groups) {
        for (const characters of written.split(" ")) {
          const phrase = { document, weight, words: Array.from(characters, wordOf) };
          lengths[document] += weight * phrase.words.length;
          for (const word of phrase.words) uses[word].push(phrase);
        }
      }
    });
    return { lengths, uses };
  }

  JudgeSearch.makeIndex = (data, analyser) => {
    const { settings } = data;
    const documentCount = data.documents.length;
    const words = data.vocabulary ? data.vocabulary.split(" ") : [];
    const stems = words.map(analyser.stem);
    const { lengths, uses } = readDocuments(data.documents, words.length);
    const totalLength = lengths.reduce((sum, length) => sum + length, 0);
    const averageLength = Math.max(1, totalLength) / Math.max(1, documentCount);
    const wordsByTerm = new Map();
    words.forEach((word, at) => {
      for (const term of [stems[at], ...(settings.phrased ? analyser.grams(word) : [])]) append(wordsByTerm, term, at);
    });

    const phrasesOf = (term) => (wordsByTerm.get(term) ?? []).flatMap((word) => uses[word]);

    function pairsIn(phrase, first, second) {
      let count = 0;
      phrase.words.forEach((word, at) => {
        if (stems[word] !== first && stems[word] !== second) return;
        const wanted = stems[word] === first ? second : first;
        for (const next of phrase.words.slice(at + 1, at + 1 + settings.pairReach)) count += stems[next] === wanted;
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
          const times = phrase.weight >= settings.text ? pairsIn(phrase, ...pair) : 0;
          if (times) add(phrase, times);
        }
      } else {
        for (const phrase of phrasesOf(term)) if (term[0] !== "#" || phrase.weight >= settings.asked) add(phrase, 1);
      }
      return counts;
    }

    const rarity = (holders) => Math.log(1 + (documentCount - holders + 0.5) / (holders + 0.5));

    function weighTerm(term) {
      const counts = countTerm(term);
      const holders = counts.size;
      const saturation = term[0] === "+" ? settings.pairSaturation : settings.saturation;
      const weights = new Map();
      for (const [document, count] of counts) {
        const damping = saturation * (1 - settings.lengthEffect + (settings.lengthEffect * lengths[document]) / averageLength);
        const frequency = count / settings.asked;
        const weight = (settings.scale * rarity(holders) * frequency * (saturation + 1)) / (frequency + damping);
        weights.set(document, Math.max(1, Math.floor(weight + 0.5)));
      }
      return { holders, weights };
    }

    const weighed = new Map();
    function postings(term) {
      if (!weighed.has(term)) weighed.set(term, weighTerm(term));
      return weighed.get(term);
    }

    return {
      numbers: data.documents.map(([number]) => number),
      vocabulary: words,
      storedWords: data.storedWords,
      stems: new Set(stems),
      synonyms: new Map(Object.entries(data.synonyms)),
      postings,
      rarity,
    };
  };
})();
