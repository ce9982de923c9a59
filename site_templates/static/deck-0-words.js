// Comparing spellings and wording messages, as rulings/cards/names.py and rulings/text/language.py do.
/* global JudgeDeck */
"use strict";

globalThis.JudgeDeck = {};

(() => {
  const PLAIN = { œ: "oe", æ: "ae", ß: "ss", "’": "'", "‘": "'", ʼ: "'", "`": "'", "´": "'" };
  const MARKS = /[\u0300-\u036f]|[\u00ad\u2060\ufeff]|[\u200b-\u200f]/g;
  const ORDINAL = /([0-9])(?:i?eme|ere?|re|st|nd|rd|th)(?![a-z0-9])/g;
  const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;

  const fold = (text) =>
    text
      .toLowerCase()
      .replace(/[œæß’‘ʼ`´]/g, (letter) => PLAIN[letter])
      .normalize("NFKD")
      .replace(MARKS, "")
      .toLowerCase();

  function wordsOf(name) {
    const words = fold(name).replace(ORDINAL, "$1e").match(/[\p{L}\p{N}]+|&/gu) ?? [];
    return words.map((word) => (word === "&" || word === "and" ? "et" : word));
  }

  const nameKey = (name) => wordsOf(name).join("");
  const digitsOf = (text) => text.match(/[0-9]+/g) ?? [];
  const isDigits = (text) => /^[0-9]+$/.test(text);

  function numberKey(number) {
    let key = "";
    for (const [, digits, letters] of fold(number).matchAll(/0*([0-9]+)|([\p{L}\p{Nl}\p{No}]+)/gu)) {
      key += digits && isDigits(key.slice(-1)) ? `-${digits}` : (digits ?? letters);
    }
    return key;
  }

  function numberParts(number) {
    const shape = /^([a-z]*)([0-9]+[a-z]?)$/.exec(numberKey(number));
    return shape ? [shape[1], shape[2]] : ["", ""];
  }

  // Optimal string alignment: an edit adds, drops or changes a letter, or swaps two.
  function distance(one, other) {
    let twoAbove = [];
    let above = Array.from({ length: other.length + 1 }, (_, column) => column);
    for (let i = 1; i <= one.length; i++) {
      const row = [i];
      for (let j = 1; j <= other.length; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1));
        if (i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1]) {
          row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
        }
      }
      [twoAbove, above] = [above, row];
    }
    return above[other.length];
  }

  const byText = (one, other) => Number(one > other) - Number(one < other);

  function within(key, keys, edits) {
    if (!edits) return [];
    return keys
      .filter((other) => Math.abs(other.length - key.length) <= edits)
      .map((other) => ({ key: other, edits: distance(key, other) }))
      .filter((near) => near.edits <= edits)
      .sort((one, other) => one.edits - other.edits || byText(one.key, other.key));
  }

  // Gives `say(key, values)` for one module's messages. A list is joined with commas.
  function catalog({ messages, lang }, module) {
    return (key, values = {}) =>
      messages[module][key].replace(PLACEHOLDER, (_, name, one, many) => {
        const value = values[name];
        if (one === undefined) return Array.isArray(value) ? value.join(", ") : String(value);
        return value === 1 || (value === 0 && lang === "fr") ? one : many;
      });
  }

  // Cuts by letters, as Python does, and never inside an emoji.
  const opening = (text, length) => (text.length <= length ? text : [...text].slice(0, length).join(""));

  function shown({ limits }, text) {
    const start = opening(text, limits.shown);
    return start === text ? text : `${start}…`;
  }

  // Remembers the answers of a function of texts: the page checks the same lines again at each keystroke.
  function remembered(answer) {
    const answers = new Map();
    return (...texts) => {
      const key = texts.join("\n");
      if (answers.size > 32768) answers.clear();
      if (!answers.has(key)) answers.set(key, answer(...texts));
      return answers.get(key);
    };
  }

  function grouped(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
      for (const key of keysOf(item)) {
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(item);
      }
    }
    return groups;
  }

  const unique = (items) => [...new Set(items)];
  const total = (items, field) => items.reduce((sum, item) => sum + item[field], 0);
  const step =
    (status) =>
    (rule, message, line = null) => ({ status, rule, message, line });

  Object.assign(JudgeDeck, {
    words: { fold, wordsOf, nameKey, digitsOf, isDigits, numberKey, numberParts, within, byText },
    text: { catalog, opening, shown },
    lists: { remembered, grouped, unique, total },
    steps: { note: step("note"), breach: step("illegal"), doubt: step("review") },
  });
})();
