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

  JudgeSearch.figuresIn = (question) => question.words.map((word) => word.stem).filter(JudgeSearch.isDigits).map(Number);

  JudgeSearch.makeQuestionReader = (index, analyser, settings) => {
    const { tuning } = settings;
    const { isLetters } = JudgeSearch;
    const NAME = /[A-Z][a-z']+(?:,? [A-Z][a-z']+)+/g;

    const isKnown = (word) => index.stems.has(analyser.stem(word));
    const sounded = index.vocabulary.slice(0, Math.min(index.storedWords, settings.SOUNDED_WORDS)).filter(isLetters).reverse();
    const bySound = new Map(sounded.map((word) => [analyser.sound(word), word]));

    function hear(word) {
      if (word.length < settings.SHORTEST_COMPLETED || isKnown(word)) return word;
      return bySound.get(analyser.sound(word)) ?? word;
    }

    function guess(word) {
      if (word.length < settings.SHORTEST_COMPLETED || !isLetters(word)) return word;
      const most = word.length >= settings.SHORTEST_CORRECTED_TWICE ? 2 : Number(word.length >= settings.SHORTEST_CORRECTED);
      let farther;
      for (const known of index.vocabulary) {
        if (known.startsWith(word) || within(word, known, Math.min(most, 1))) return known;
        if (!farther && most > 1 && within(word, known, most)) farther = known;
      }
      return farther ?? word;
    }

    const guesses = new Map();
    function corrected(word) {
      if (!guesses.has(word)) guesses.set(word, isKnown(word) ? word : guess(word));
      return guesses.get(word);
    }

    function addSynonyms(words, boosts) {
      const stems = words.map((word) => word.stem);
      for (let start = 0; start < stems.length; start++) {
        for (let end = start + 1; end <= Math.min(start + settings.LONGEST_SYNONYM, stems.length); end++) {
          for (const term of index.synonyms.get(stems.slice(start, end).join(" ")) ?? []) {
            const common = end === start + 1 && index.postings(stems[start]).size > settings.FEW_HOLDERS;
            const boost = Math.floor(((common ? tuning.common_synonym : tuning.synonym) * 2) / (term.length + 1));
            for (const stem of term) boosts.set(stem, Math.max(boosts.get(stem) ?? 0, boost));
            for (const word of words.slice(start, end)) word.synonyms.push(...term);
          }
        }
      }
    }

    function read(text, meant = new Map(), cardText = "") {
      const typed = analyser.contentWords(text).flatMap((word) => meant.get(word) ?? [word]);
      const names = settings.phrased ? [] : analyser.contentWords((text.match(NAME) ?? []).join(" "));
      const heard = typed.map((word) => (names.includes(word) ? word : hear(word)));
      const known = heard.map((word) => (names.includes(word) ? word : corrected(word)));
      const stems = known.map(analyser.stem);
      const words = stems.map((stem, at) => ({ stem, guessed: heard[at] !== known[at], synonyms: [] }));
      const boosts = new Map(analyser.stems(cardText).map((stem) => [stem, tuning.card_text]));
      for (const pair of analyser.pairs(stems)) boosts.set(pair, tuning.pair);
      if (settings.phrased) for (const gram of known.flatMap(analyser.grams)) boosts.set(gram, tuning.gram);
      else for (const word of known) boosts.set(`=${word}`, tuning.as_spelt);
      addSynonyms(words, boosts);
      for (const stem of stems) boosts.set(stem, tuning.word);
      return { words, boosts };
    }

    const of = (words) => ({ words: words.map((word) => ({ stem: analyser.stem(word), synonyms: [] })) });

    // The share of one question's words that another holds.
    const shareOf = (question, other) =>
      index.shareIn(question, (stem) => other.words.some((word) => word.stem === stem || word.synonyms.includes(stem)));

    return { read, of, plain: (text) => of(analyser.contentWords(text)), shareOf };
  };
})();
