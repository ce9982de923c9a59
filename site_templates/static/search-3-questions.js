// From a question to the terms to look for, each with its boost: the twin of rulings/search/questions.py.
"use strict";

(() => {
  // Insertions, deletions, changes and swaps of two neighbours; more than `most` is not counted exactly.
  function slipsBetween(a, b, most) {
    if (Math.abs(a.length - b.length) > most) return most + 1;
    let [beforeLast, last] = [[], Array.from({ length: b.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= a.length; i++) {
      const row = [i];
      for (let j = 1; j <= b.length; j++) {
        row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] !== b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
      }
      if (Math.min(...row) > most) return most + 1;
      [beforeLast, last] = [last, row];
    }
    return last[b.length];
  }

  JudgeSearch.makeQuestionReader = (index, analyser, settings) => {
    const { boosts: BOOST } = settings;

    function guess(word) {
      if (word.length < settings.shortestCompleted || !/^\p{L}+$/u.test(word)) return word;
      const most = word.length >= settings.shortestCorrectedTwice ? 2 : Number(word.length >= settings.shortestCorrected);
      let farther;
      for (const known of index.vocabulary) {
        if (known.startsWith(word)) return known;
        const slips = most ? slipsBetween(word, known, most) : Infinity;
        if (slips === 1) return known;
        if (slips <= most) farther ??= known;
      }
      return farther ?? word;
    }

    const guesses = new Map();
    function meant(word) {
      if (!guesses.has(word)) guesses.set(word, index.stems.has(analyser.stem(word)) ? word : guess(word));
      return guesses.get(word);
    }

    return (text) => {
      const typed = analyser.contentWords(text);
      const known = typed.map(meant);
      const stems = known.map(analyser.stem);
      const words = stems.map((stem, at) => ({ stem, guessed: typed[at] !== known[at], synonyms: [] }));
      const boosts = new Map();
      for (const gram of known.flatMap(analyser.grams)) boosts.set(gram, BOOST.gram);
      for (const pair of analyser.pairs(stems)) boosts.set(pair, BOOST.pair);
      for (let start = 0; start < stems.length; start++) {
        for (let end = start + 1; end <= Math.min(start + settings.longestSynonym, stems.length); end++) {
          for (const term of index.synonyms.get(stems.slice(start, end).join(" ")) ?? []) {
            const common = end === start + 1 && index.postings(stems[start]).holders > settings.fewHolders;
            const boost = Math.floor(((common ? BOOST.commonSynonym : BOOST.synonym) * 2) / (term.length + 1));
            for (const stem of term) boosts.set(stem, Math.max(boosts.get(stem) ?? 0, boost));
            for (const word of words.slice(start, end)) word.synonyms.push(...term);
          }
        }
      }
      for (const stem of stems) boosts.set(stem, BOOST.word);
      return { words, boosts };
    };
  };
})();
