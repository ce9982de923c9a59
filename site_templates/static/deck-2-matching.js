// Which card a number and a name stand for, and how sure that is, as rulings/decks/matching.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { wordsOf, nameKey, digitsOf, isDigits, numberKey, numberParts, within } = JudgeDeck.words;
  const { catalog, shown } = JudgeDeck.text;
  const { remembered, unique } = JudgeDeck.lists;

  const Fit = { EXACT: 0, CLOSE: 1, TORN: 2, UNLISTED: 3, UNKNOWN: 4 };

  function matchOf(fit, name, cards, number, remark = null) {
    const madeUp = cards.filter((card) => card.madeUp);
    const numbers = madeUp.filter((card) => card.number).map((card) => numberKey(card.number));
    const kin = unique([...cards.map((card) => card.kin), ...numbers]);
    const types = unique(cards.map((card) => card.type));
    const label = cards.length === 1 ? cards[0].label : name;
    return { fit, name, label, cards, madeUp, numbered: Boolean(number), remark, kin, types };
  }

  const detailsOf = (card) => [card.series, ...card.factions, ...card.cores].flatMap(wordsOf);

  class Matcher {
    constructor(data) {
      this.data = data;
      this.say = catalog(data, "matching");
      this.hasList = data.hasList;
      this.cards = new JudgeDeck.CardList(data);
      this.types = new Map(data.types);
      const details = [...this.cards.byNumber.values()].flatMap(detailsOf);
      this.details = new Set([...data.prefixes, ...this.types.keys(), ...details]);
      this.nearest = remembered((number, name) => this.exact(number, name) ?? this.inexact(number, name));
      this.suggest = remembered((typed) => {
        const [cards, key] = [this.cards.suggest(typed), nameKey(typed)];
        const [near] = cards.length ? [] : within(key, [...this.cards.byWord.keys()], this.cards.slipAllowance(key));
        return near ? this.cards.suggest(near.key) : cards;
      });
    }

    typeKey(name) {
      return this.types.get(nameKey(name)) ?? nameKey(name);
    }

    exact(number, name) {
      let cards = number ? this.numbered(number) : this.cards.named(name);
      if (!number && !cards.length && isDigits(name)) cards = [this.cards.numbered(name)].filter(Boolean);
      if (number && name) {
        cards = cards.filter((card) => nameKey(name) === nameKey(card.name) || this.cards.named(name).includes(card));
      } else if (number && cards.length > 1) {
        return null;
      }
      return cards.length ? matchOf(Fit.EXACT, cards[0].name, cards, number) : null;
    }

    described(number, name) {
      const words = wordsOf(name);
      if (words.length > this.data.limits.describedWords) return null;
      if (!words.some((word) => this.details.has(word) || isDigits(word))) return null;
      const numbered = number ? this.numbered(number) : [];
      for (let length = words.length - 1; length >= (number ? 0 : 1); length--) {
        for (let start = 0; start + length <= words.length; start++) {
          const named = length ? (this.cards.byName.get(words.slice(start, start + length).join("")) ?? []) : numbered;
          const rest = [...words.slice(0, start), ...words.slice(start + length)];
          const cards = named.filter((card) => (!number || numbered.includes(card)) && this.describes(rest, card));
          const isNumbered = cards.length === 1 && (number || digitsOf(rest.join("")).length);
          if (cards.length) return matchOf(Fit.EXACT, cards[0].name, cards, isNumbered);
        }
      }
      return null;
    }

    describes(words, card) {
      const [prefix, digits] = numberParts(card.number);
      const own = [...detailsOf(card), prefix];
      const series = wordsOf(card.series).filter((word) => !isDigits(word));
      const inSet = words.includes(prefix) || (series.length > 0 && series.every((word) => words.includes(word)));
      if (words.filter(isDigits).length > 1) return false;
      return words.every((word) =>
        isDigits(word)
          ? numberKey(word) === digits && (word.length > 1 || inSet)
          : own.includes(word) || this.typeKey(word) === card.type,
      );
    }

    inexact(number, name) {
      const typed = shown(this.data, (isDigits(number) ? `${name} #${number}` : `${number} ${name}`).trim());
      const named = this.cards.named(name);
      const meant = named.length || !name || (number && !this.hasList) ? named : this.cards.slip(name);
      if (!number && meant.length) return this.close(typed, meant, number);
      if (!this.hasList) {
        const card = this.cards.makeUp(isDigits(number) ? "" : number, name);
        return matchOf(Fit.UNLISTED, shown(this.data, name || number), [card], card.number);
      }
      const numbered = number ? this.numbered(number) : [];
      const agreeing = numbered.filter((card) => meant.includes(card));
      if (agreeing.length) return this.close(typed, agreeing, number);
      const numbers = meant.map((card) => card.number);
      if (numbered.length === 1) {
        if (!named.length && this.couldName(numbered[0], name, meant.length > 0)) {
          return this.close(typed, numbered, number);
        }
        const values = { card: numbered[0].label, name: shown(this.data, name), numbers };
        const remark = this.say(meant.length ? "another-name" : "unknown-name", values);
        return matchOf(Fit.TORN, typed, meant.length ? [...numbered, ...meant] : [], number, remark);
      }
      if (!meant.length) return matchOf(Fit.UNKNOWN, typed, [], isDigits(number) ? "" : number);
      const remark = this.say("unknown-number", { number: shown(this.data, number), name: meant[0].name, numbers });
      return matchOf(Fit.TORN, typed, [...meant, this.cards.makeUp(number, meant[0].name)], number, remark);
    }

    numbered(number) {
      const card = this.cards.numbered(number);
      if (card) return [card];
      return isDigits(number) ? this.cards.endingIn(number) : [];
    }

    couldName(card, name, isAnother) {
      const [key, ownKey] = [nameKey(name), nameKey(card.name)];
      const sameDigits = String(digitsOf(key)) === String(digitsOf(ownKey));
      if (sameDigits && within(key, [ownKey], this.cards.slipAllowance(key)).length) return true;
      if (isAnother) return false;
      const [words, own] = [wordsOf(name), wordsOf(card.name)];
      const shortens = (word) =>
        word.length >= this.data.limits.shortened &&
        own.some((each) => !digitsOf(each).length && each.startsWith(word));
      return words.every((word) => own.includes(word) || shortens(word));
    }

    close(typed, cards, number) {
      const card = cards.length === 1 ? cards[0].label : cards[0].name;
      return matchOf(Fit.CLOSE, cards[0].name, cards, number, this.say("read-as", { typed, card }));
    }
  }

  // Whether a line is a card's name alone, with neither a count nor a number.
  const isBare = ({ match, count }) => match !== null && count === null && !match.numbered;

  Object.assign(JudgeDeck, { Fit, Matcher, isBare });
})();
