// Cards as people name them inside a question, as rulings/cards/finder.py finds them.
"use strict";

globalThis.JudgeCards = (() => {
  const PLAIN = { œ: "oe", æ: "ae", ß: "ss" };
  const MARKS = /[\u0300-\u036f]|[\u00ad\u2060\ufeff]|[\u200b-\u200f]/g;
  const ORDINAL = /([0-9])(?:i?eme|ere?|re|st|nd|rd|th)(?![a-z0-9])/g;
  const CHUNK = /[\p{L}\p{N}]+(?:[-_/][\p{L}\p{N}]+)*|&/gu;
  const SET_LAST = /^(?:[a-z]{2,3}_)?([0-9]+)(?:_[a-z]{2})?[-_ ]([a-z]{2,})$/;
  const NUMBER = /^([a-z]+)[0-9]*-?[0-9]{2,}[a-z]?$/;

  const isDigits = (text) => /^[0-9]+$/.test(text);
  const isLetters = (text) => /^\p{L}+$/u.test(text);
  const unique = (items) => [...new Set(items)];
  const range = (start, end) => Array.from({ length: end - start }, (_, step) => start + step);
  const fold = (text) =>
    text.toLowerCase().replace(/[œæß]/g, (letter) => PLAIN[letter]).normalize("NFKD").replace(MARKS, "").toLowerCase();

  function wordsOf(name) {
    const words = fold(name).replace(ORDINAL, "$1e").match(/[\p{L}\p{N}]+|&/gu) ?? [];
    return words.map((word) => (word === "&" || word === "and" ? "et" : word));
  }

  function numberKey(number) {
    let key = "";
    for (const [, digits, letters] of fold(number).matchAll(/0*([0-9]+)|([\p{L}\p{Nl}\p{No}]+)/gu)) {
      key += digits && isDigits(key.slice(-1)) ? `-${digits}` : (digits ?? letters);
    }
    return key;
  }

  const numberParts = (number) => /^([a-z]*)([0-9]+[a-z]?)$/.exec(numberKey(number))?.slice(1) ?? ["", ""];

  // An edit adds, drops or changes a letter, or swaps two.
  function distance(one, other) {
    let [twoAbove, above] = [[], range(0, other.length + 1)];
    for (let i = 1; i <= one.length; i++) {
      const row = [i];
      for (let j = 1; j <= other.length; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(one[i - 1] !== other[j - 1]));
        if (i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1]) {
          row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
        }
      }
      [twoAbove, above] = [above, row];
    }
    return above[other.length];
  }

  function sorted(items, keyOf) {
    const compare = (one, other) => one.key.reduce((order, part, at) => order || part - other.key[at], 0);
    return items.map((item) => ({ item, key: keyOf(item) })).sort(compare).map(({ item }) => item);
  }

  class Finder {
    constructor({ cards, unnumbered, names, prefixAliases, openings, links, seriesWords, limits }) {
      Object.assign(this, { limits, openings, seriesWords, links: new Set(links) });
      this.aliases = new Map(Object.entries(prefixAliases));
      const all = cards.map(([number, series, ...traits]) => ({ number, series, traits }));
      const nameless = new Set(unnumbered);
      this.byNumber = new Map(all.filter((_, at) => !nameless.has(at)).map((card) => [numberKey(card.number), card]));
      const groups = new Map();
      [this.byKey, this.byWord, this.slips] = [new Map(), new Map(), new Map()];
      this.names = names.map(([name, ...places], place) => {
        const [spelt, group] = [wordsOf(name), places.join()];
        if (!groups.has(group)) groups.set(group, places.map((at) => all[at]));
        if (!this.byKey.has(spelt.join(""))) this.byKey.set(spelt.join(""), groups.get(group));
        const words = unique(spelt).filter((word) => !this.links.has(word));
        for (const word of words) (this.byWord.get(word) ?? this.byWord.set(word, []).get(word)).push(place);
        return { words, cards: this.byKey.get(spelt.join("")) };
      });
      this.words = [...this.byWord.keys()].filter(isLetters);
    }

    /** Each mention has `names` and `cards` as card numbers, `fit`, `words`, `rest`, `cover`, `slipped`, `ordinary`. */
    mentions(question, isOrdinary = () => false) {
      const chunks = (fold(question.slice(0, 2000)).match(CHUNK) ?? []).slice(0, this.limits.words);
      const words = chunks.flatMap(wordsOf).slice(0, this.limits.words);
      const spans = [...this.numbers(chunks)].filter(({ end }) => end <= words.length);
      const taken = new Set(spans.flatMap(({ start, end }) => range(start, end)));
      const free = words.map((word, place) => (taken.has(place) ? "" : word));
      const doubt = (span) => {
        const own = this.own(words, span);
        const letters = own.reduce((sum, word) => sum + word.length * (isOrdinary(word) ? 1 : 3), 0);
        return [-(letters * (1 + span.cover)) / (span.slipped ? 1.25 : 1), span.start - span.end];
      };
      for (const span of sorted([...this.wholeNames(free), ...this.runs(free, isOrdinary)], doubt)) {
        const places = range(span.start, span.end);
        if (places.some((place) => taken.has(place))) continue;
        for (const place of places) taken.add(place);
        spans.push(span);
      }
      return withNamesBesideNumbers(spans.map((span) => this.mention(span, words, isOrdinary)), words);
    }

    own(words, { start, end }) {
      return words.slice(start, end).filter((word) => !this.links.has(word));
    }

    *numbers(chunks) {
      const before = (place) => chunks.slice(0, place).flatMap(wordsOf).length;
      for (let place = 0, end; place < chunks.length; place = end) {
        const ends = range(place + 1, Math.min(place + 3, chunks.length) + 1).reverse();
        end = ends.find((each) => this.numbered(chunks, place, each)) ?? place + 1;
        const [card, shape] = [this.numbered(chunks, place, end), NUMBER.exec(chunks[place])];
        if (card || (shape && this.openings.includes(shape[1]) && (shape[0].includes("-") || shape[1].length > 1))) {
          yield span(before(place), before(end), card ? [[card]] : [], "number");
        }
      }
    }

    numbered(text, start, end) {
      const chunks = text.slice(start, end);
      const typed = chunks.join(" ");
      const digits = typed.replace(/[^0-9]/g, "").length;
      const parts = (typed.includes("_") || digits > (chunks.length === text.length ? 1 : 2)) && SET_LAST.exec(typed);
      const card = parts && (this.bearing(typed) ?? this.bearing(`${parts[2]}-${parts[1]}`));
      if (card) return card;
      let least = typed.includes("-") ? 1 : 1 + Number(chunks.length > 1) + Number(/^.[0-9 ]/u.test(typed));
      if (isDigits(typed[0])) least = chunks.length > 1 || isDigits(typed) ? 5 : 3;
      return digits < least ? undefined : this.bearing(typed);
    }

    bearing(typed) {
      const [prefix, rest] = numberParts(typed);
      const alias = prefix && this.aliases.get(prefix);
      return this.byNumber.get(numberKey(typed)) ?? (alias ? this.byNumber.get(alias + rest) : undefined);
    }

    *wholeNames(words) {
      for (const start of words.keys()) {
        let key = "";
        for (let end = start + 1; words[end - 1] && end - start <= this.limits.name; end++) {
          const cards = this.byKey.get((key += words[end - 1]));
          if (cards && (end - start === 1 || key.length >= this.limits.slips[0])) yield span(start, end, [cards], "name");
        }
      }
    }

    *runs(words, isOrdinary) {
      const holders = words.map((word) => this.holders(word, isOrdinary));
      for (const start of words.keys()) {
        let fitting = [...holders[start]];
        const own = [];
        for (let place = start; fitting.length && place < Math.min(start + this.limits.name, words.length); place++) {
          if (this.links.has(words[place])) continue;
          fitting = fitting.filter((name) => holders[place].has(name));
          if (!fitting.length && own.length === 1 && holders[place].size) fitting = this.holdingBoth([own[0], words[place]]);
          if (!fitting.length || own.includes(words[place])) break;
          own.push(words[place]);
          const run = this.run(start, place + 1, own, fitting);
          if (!own.every(isDigits) && this.standsOut(run, own, isOrdinary)) yield run;
        }
      }
    }

    holdingBoth(pair) {
      const isNear = (word, typed) =>
        word.length === typed.length && [...word].filter((letter, at) => letter !== typed[at]).length <= (word.length >= this.limits.slips[0]);
      const fits = ({ words }) => words.length === 2 && words.every((word, at) => isNear(word, pair[at]));
      return unique(pair.flatMap((word) => this.byWord.get(word) ?? [])).filter((place) => fits(this.names[place]));
    }

    run(start, end, own, fitting) {
      const likelihood = (place) => {
        const { words, cards } = this.names[place];
        return [words.length > own.length, words[0] !== own[0], words.length, -cards.length, place];
      };
      const names = sorted(fitting, likelihood).map((place) => this.names[place]);
      const whole = names.filter(({ words }) => words.length <= own.length);
      const cards = unique((whole.length ? whole : names).map((name) => name.cards));
      const slipped = own.some((word) => !names[0].words.includes(word));
      return span(start, end, cards, whole.length ? "name" : "part", Math.min(1, own.length / names[0].words.length), slipped);
    }

    standsOut(run, own, isOrdinary) {
      const tells = own.some((word) => !isOrdinary(word) && !isDigits(word));
      if (own.length > 1) return tells || run.cover > 0.5;
      return tells && own[0].length >= (run.slipped ? this.limits.loneSlip : 3);
    }

    holders(word, isOrdinary) {
      if (!word || this.links.has(word)) return new Set();
      let known = (word.length > 3 ? [word, word.replace(/s$/, ""), `${word}s`] : [word]).filter((form) => this.byWord.has(form));
      if (!known.length && isLetters(word) && !isOrdinary(word)) known = this.nearest(word);
      return new Set(known.flatMap((form) => this.byWord.get(form)));
    }

    // Remembered, since each keystroke brings the same words again.
    nearest(word) {
      if (!this.slips.has(word)) {
        const edits = this.limits.slips.filter((length) => word.length >= length).length;
        const alike = edits ? this.words.filter((other) => Math.abs(other.length - word.length) <= edits) : [];
        const distances = alike.map((other) => distance(word, other));
        const least = distances.reduce((one, other) => Math.min(one, other), edits);
        this.slips.set(word, alike.filter((_, at) => distances[at] === least));
      }
      return this.slips.get(word);
    }

    mention(found, words, isOrdinary) {
      let { names } = found;
      const used = new Set(range(found.start, found.end));
      for (const [places, key, traits] of found.fit === "number" ? [] : this.details(found, words)) {
        const isTrue = (card) => traits(card).some((trait) => numberKey(trait) === key);
        const narrowed = names.map((cards) => cards.filter(isTrue)).filter((cards) => cards.length);
        if (!narrowed.length) continue;
        names = narrowed;
        for (const place of places) used.add(place);
      }
      names = names.map((cards) => cards.map((card) => card.number));
      return {
        names,
        cards: unique(names.flat()),
        fit: found.fit,
        words: words.filter((_, place) => used.has(place)),
        rest: words.filter((_, place) => !used.has(place)),
        cover: found.cover,
        slipped: found.slipped,
        ordinary: found.fit !== "number" && this.own(words, found).every((word) => isOrdinary(word)),
      };
    }

    *details({ start, end }, words) {
      const series = (card) => [card.series];
      for (const [place, word] of words.entries()) {
        if (start <= place && place < end) continue;
        const [isNear, key] = [Math.max(start - place, place - end + 1) <= 2, numberKey(word)];
        if (isDigits(word) && this.seriesWords.includes(words[place - 1])) yield [[place - 1, place], key, series];
        else if (/^s[0-9]+$/.test(word)) yield [[place], key.slice(1), series];
        else if (isDigits(word) && word.length > 1 && isNear) yield [[place], key, (card) => [numberParts(card.number)[1]]];
        else if (isLetters(word) && !this.links.has(word) && isNear) {
          yield [[place], key, (card) => [...card.traits, numberParts(card.number)[0]]];
        }
      }
    }
  }

  function span(start, end, names, fit, cover = 1, slipped = false) {
    return { start, end, names, fit, cover, slipped };
  }

  function withNamesBesideNumbers(found, words) {
    const merged = [];
    for (const each of found) {
      const number = merged.find((other) => other.fit === "number" && each.cards.includes(other.cards[0]));
      if (!number) merged.push(each);
      else {
        number.words = [...number.words, ...each.words];
        number.rest = words.filter((word) => !number.words.includes(word));
      }
    }
    return merged;
  }

  return { finder: (data) => new Finder(data) };
})();
