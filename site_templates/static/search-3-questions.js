// From a question to the terms to look for, each with its boost: the twin of rulings/search/questions.py.
"use strict";

(() => {
  // Whether so many insertions, deletions, changes or swaps suffice, from the places `a` and `b` on.
  function within(typed, known, slips, a = 0, b = 0) {
    if (Math.abs(typed.length - a - known.length + b) > slips) return false;
    for (; a < typed.length && typed[a] === known[b]; a++) b++;
    if (a === typed.length || b === known.length) return true;
    if (slips === 0) return false;
    return (
      within(typed, known, slips - 1, a + 1, b + 1) ||
      within(typed, known, slips - 1, a + 1, b) ||
      within(typed, known, slips - 1, a, b + 1) ||
      (typed[a] === known[b + 1] && typed[a + 1] === known[b] && within(typed, known, slips - 1, a + 2, b + 2))
    );
  }

  JudgeSearch.makeQuestionReader = (index, analyser, settings) => {
    const { boosts: BOOST } = settings;

    const isWord = (word) => /^\p{L}+$/u.test(word);
    const isKnown = (word) => index.stems.has(analyser.stem(word));
    const sounded = index.vocabulary.slice(0, Math.min(index.storedWords, settings.soundedWords)).filter(isWord).reverse();
    const bySound = new Map(sounded.map((word) => [analyser.sound(word), word]));

    function hear(word) {
      if (word.length < settings.shortestCompleted || isKnown(word)) return word;
      return bySound.get(analyser.sound(word)) ?? word;
    }

    function guess(word) {
      if (word.length < settings.shortestCompleted || !isWord(word)) return word;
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
      if (!guesses.has(word)) guesses.set(word, isKnown(word) ? word : guess(word));
      return guesses.get(word);
    }

    return (text) => {
      const heard = analyser.contentWords(text).map(hear);
      const known = heard.map(meant);
      const stems = known.map(analyser.stem);
      const words = stems.map((stem, at) => ({ stem, guessed: heard[at] !== known[at], synonyms: [] }));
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
