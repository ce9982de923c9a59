// A game's cards, and finding one by its number or its name, as rulings/cards/card_list.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { wordsOf, nameKey, digitsOf, numberKey, numberParts, within, byText } = JudgeDeck.words;
  const { grouped, unique } = JudgeDeck.lists;

  function cardOf(row) {
    const shared = row.shared ?? (nameKey(row.name) || numberKey(row.number));
    const label = ["", row.name].includes(row.number) ? row.name : `${row.number} ${row.name}`.trim();
    return { kin: shared, type: "", series: "", factions: [], cores: [], ...row, shared, label };
  }

  JudgeDeck.CardList = class {
    constructor(data) {
      this.data = data;
      this.prefixAliases = new Map(data.prefixAliases);
      this.prefixTypes = new Map(data.prefixTypes);
      const cards = data.cards.map(cardOf);
      this.byNumber = new Map(cards.map((card) => [numberKey(card.number), card]));
      this.byDigits = grouped(cards, (card) => [numberParts(card.number)[1]].filter(Boolean));

      // The same cards are always the same array, so that `===` compares them.
      const groups = new Map(data.names.map(([, places]) => [String(places), places.map((place) => cards[place])]));
      this.byName = new Map();
      for (const [name, places] of data.names) {
        const key = nameKey(name);
        if (key && !this.byName.has(key)) this.byName.set(key, groups.get(String(places)));
      }
      this.names = [...this.byName.keys()];
      const spellings = data.names.map(([name]) => name);
      this.byLooseName = grouped(spellings, (name) => [this.looseKey(name)].filter(Boolean));
      this.byWord = grouped(spellings, wordsOf);
      this.firstNames = new Set(cards.map((card) => nameKey(/^(\p{L}{4,}) \p{Lu}/u.exec(card.name)?.[1] ?? "")));
    }

    numbered(number) {
      return this.byNumber.get(this.key(number));
    }

    endingIn(digits) {
      return this.byDigits.get(numberKey(digits)) ?? [];
    }

    named(name) {
      return this.byName.get(nameKey(name)) ?? [];
    }

    slip(name) {
      const loose = unique((this.byLooseName.get(this.looseKey(name)) ?? []).map((other) => this.named(other)));
      if (loose.length === 1) return loose[0];
      const key = nameKey(name);
      const near = within(key, this.names, this.slipAllowance(key)).filter(
        (other) => String(digitsOf(other.key)) === String(digitsOf(key)),
      );
      const best = unique(near.filter((each) => each.edits === near[0].edits).map((each) => this.byName.get(each.key)));
      return best.length === 1 ? best[0] : [];
    }

    containing(name) {
      const [first = [], ...others] = wordsOf(name).map((word) => (this.byWord.get(word) ?? []).map(nameKey));
      return unique(first)
        .filter((key) => others.every((keys) => keys.includes(key)))
        .sort((one, other) => one.length - other.length || byText(one, other));
    }

    suggest(whole) {
      const typed = JudgeDeck.text.opening(whole, 200);
      const key = nameKey(typed);
      const near = within(key, this.names, Math.min(Math.floor(key.length / 3), 6));
      const close = near.filter((other) => other.edits <= this.slipAllowance(key));
      const openings = [8, 7, 6, 5, 4, 3, 2, 1].map((length) => nameKey(wordsOf(typed).slice(0, length).join(" ")));
      const keys = [close.map((each) => each.key), this.containing(typed), openings, near.map((each) => each.key)];
      const groups = unique(keys.flat().map((other) => this.byName.get(other))).filter(Boolean);
      return unique(groups.slice(0, this.data.limits.suggestedNames).flat());
    }

    // A card that no list has, taken from a line.
    makeUp(number, name) {
      const namesakes = this.named(name);
      const types = unique(namesakes.filter((card) => !card.typeGuessed).map((card) => card.type));
      const type = this.prefixTypes.get(numberParts(this.key(number))[0]) ?? (types.length === 1 ? types[0] : "");
      const printed = namesakes.find((card) => nameKey(card.name) === nameKey(name));
      return cardOf({ number, name, type, madeUp: true, ...(printed && { shared: printed.shared, kin: printed.kin }) });
    }

    slipAllowance(key) {
      return this.data.limits.slipLengths.filter((length) => key.length >= length).length;
    }

    looseKey(name) {
      const words = wordsOf(name).filter((word) => !this.data.smallWords.includes(word));
      return words.sort().join(" ");
    }

    key(number) {
      const key = numberKey(number);
      const [prefix, rest] = numberParts(number);
      const isAlias = !this.byNumber.has(key) && prefix && this.prefixAliases.has(prefix);
      return isAlias ? this.prefixAliases.get(prefix) + rest : key;
    }
  };
})();
