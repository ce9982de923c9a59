// From a question to the terms to look for, each with its boost: the twin of rulings/search/questions.py.
"use strict";

(() => {
  // Whether so many insertions, deletions, changes or swaps suffice.
  function within(typed, known, slips) {
    if (Math.abs(typed.length - known.length) > slips) return false;
    let same = 0;
    while (same < typed.length && typed[same] === known[same]) same++;
    const [a, b] = [typed.slice(same), known.slice(same)];
    if (!a || !b || !slips) return Math.max(a.length, b.length) <= slips;
    const skipping = (left, right) => within(a.slice(left), b.slice(right), slips - 1);
    return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (a[0] === b[1] && a[1] === b[0] && skipping(2, 2));
  }

  JudgeSearch.makeQuestionReader = (index, analyser, settings) => {
    const { boosts: BOOST } = settings;

    function guess(word) {
      if (word.length < settings.shortestCompleted || !/^\p{L}+$/u.test(word)) return word;
      const most = word.length >= settings.shortestCorrectedTwice ? 2 : Number(word.length >= settings.shortestCorrected);
      let farther;
      for (const known of index.vocabulary) {
        if (known.startsWith(word) || within(word, known, Math.min(most, 1))) return known;
        if (!farther && most > 1 && within(word, known, most)) farther = known;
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
