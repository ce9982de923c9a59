// From text to search terms: the twin of rulings/search/words.py.
"use strict";
globalThis.JudgeSearch = {};

(() => {
  const PLAIN = { œ: "oe", æ: "ae", ß: "ss", "’": "'", "‘": "'", ʼ: "'", "`": "'", "´": "'" };
  const WORD = /[\p{L}\p{N}]{1,40}/gu;

  const fold = (text) =>
    text
      .toLowerCase()
      .replace(/[œæß’‘ʼ`´]/g, (letter) => PLAIN[letter])
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]|[\u00ad\u200b-\u200f\u2060\ufeff]/g, "")
      .toLowerCase();

  const split = (text) =>
    fold(text)
      .replace(/\bcan(?:no|')t\b/g, "can not")
      .replace(/n't\b/g, " not")
      .match(WORD) ?? [];

  const isDigits = (text) => /^[0-9]+$/.test(text);
  const isLetters = (text) => /^\p{L}+$/u.test(text);
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const unique = (items) => [...new Set(items)];

  // The keys of the highest few, the earlier first among equals: sorting them all would take longer than scoring them.
  function best(scores, count, counts = () => true) {
    const kept = [];
    scores.forEach((score, key) => {
      if (score <= (kept[count - 1]?.score ?? 0) || !counts(key)) return;
      const below = kept.findIndex((other) => other.score < score);
      kept.splice(below < 0 ? kept.length : below, 0, { key, score });
    });
    return kept.slice(0, count).map(({ key }) => key);
  }

  function makeAnalyser({ stop, endings, stemLetters, sounds, replacements }, { GRAM_LETTERS, PAIR_REACH }) {
    const leftOut = new Set(stop);
    const replaced = new Map(Object.entries(replacements));

    const soundRules = sounds.map(([pattern, letters]) => [new RegExp(pattern, "g"), letters]);
    const sound = (word) => soundRules.reduce((heard, [pattern, letters]) => heard.replace(pattern, letters), word);

    function stem(word) {
      if (word[0] >= "0" && word[0] <= "9") return word;
      const ending = endings.find((each) => word.endsWith(each) && word.length - each.length >= 3);
      let cut = ending ? word.slice(0, -ending.length) : word;
      if (cut.length > 3 && cut.at(-1) === cut.at(-2)) cut = cut.slice(0, -1);
      return cut.slice(0, stemLetters);
    }

    function grams(word) {
      const padded = `_${word}_`;
      const length = Math.max(1, padded.length - GRAM_LETTERS + 1);
      return Array.from({ length }, (_, at) => "#" + padded.slice(at, at + GRAM_LETTERS));
    }

    const words = (text) => split(text).flatMap((word) => replaced.get(word)?.split(" ").filter(Boolean) ?? [word]);
    const contentWords = (text) => words(text).filter((word) => !leftOut.has(word));
    const stems = (text) => contentWords(text).map(stem);
    const isCommon = (word) => leftOut.has(word) || replaced.has(word);

    const pairs = (terms) =>
      terms.flatMap((first, at) => terms.slice(at + 1, at + 1 + PAIR_REACH).map((second) => "+" + [first, second].sort().join(" ")));

    return { words, contentWords, stems, isCommon, sound, stem, grams, pairs };
  }

  Object.assign(JudgeSearch, { WORD, fold, isDigits, isLetters, sum, unique, best, makeAnalyser });
})();
