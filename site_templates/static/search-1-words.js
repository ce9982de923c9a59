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

  const nameKey = (text) => (fold(text).match(WORD) ?? []).map((w) => w.replace(/(^|[^0-9])0+(?=[0-9])/g, "$1")).join("");

  function makeAnalyser({ stop, endings, stemLetters, sounds, replacements }, { gramLetters, pairReach }) {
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
      const length = Math.max(1, padded.length - gramLetters + 1);
      return Array.from({ length }, (_, at) => "#" + padded.slice(at, at + gramLetters));
    }

    const contentWords = (text) =>
      split(text)
        .flatMap((word) => replaced.get(word)?.split(" ") ?? [word])
        .filter((word) => word && !leftOut.has(word));

    const pairs = (stems) =>
      stems.flatMap((first, at) => stems.slice(at + 1, at + 1 + pairReach).map((second) => "+" + [first, second].sort().join(" ")));

    return { contentWords, sound, stem, grams, pairs };
  }

  Object.assign(JudgeSearch, { WORD, fold, nameKey, makeAnalyser });
})();
