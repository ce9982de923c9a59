// The cards that a question names, and whether it is about them: the twin of rulings/search/named_cards.py.
"use strict";

JudgeSearch.makeCardReader = (data, entries, index, analyser) => {
  const finder = globalThis.JudgeCards.finder(data.cards);
  const [links, ruled] = [data.cards.links, data.ruledCards].map((items) => new Set(items));
  const [asking, ofDecks, facts, factions] = ["words", "of_decks", "facts", "factions"].map((name) => new Set(data.cardAsking[name]));
  const [pattern, inPlay] = [data.cardAsking.pattern, data.cardAsking.in_play].map((each) => new RegExp(each));
  const isLimited = (number) => Object.hasOwn(data.limited, number);

  const isAWord = ({ words, slipped, fit }) => words.length === 1 && (slipped || fit === "part") && index.hasAnOrdinaryForm(words[0]);
  const isAFaction = ({ words, fit }) => fit === "part" && words.every((word) => factions.has(word));
  const mentionsIn = (text) =>
    finder
      .mentions(text.replace(/^\W*([A-Za-z]{1,4}) ?([0-9]+)\W*$/, "$1-$2"), index.isOrdinary)
      .filter((each) => !isAWord(each))
      .sort((one, other) => isAFaction(one) - isAFaction(other));

  function isDistinct(mention) {
    const own = mention.words.filter((word) => !links.has(word) && !JudgeSearch.isDigits(word));
    if (mention.fit === "number" || own.length > 1) return !mention.ordinary || mention.cover === 1 || own.length > 2;
    return own.length > 0 && !mention.ordinary;
  }

  function interestIn([mention, ...more], text) {
    if (!mention) return "passing";
    const rest = mention.rest.flatMap(analyser.contentWords).filter((word) => !/^x?[0-9]+x?$/.test(word));
    const said = analyser.words(text).join(" ");
    const isAsked = pattern.test(said);
    const isOfRules = (word) => ofDecks.has(word) && !isAsked && !mention.cards.some(isLimited);
    let others = rest.filter((word) => isOfRules(word) || !asking.has(word)).length;
    const [unknown, isNumber] = [rest.filter((word) => !facts.has(word)), mention.fit === "number"];
    let isMostlyFacts = false;
    if (/ (?:in play|on (?:my|his|her)|sur (?:mon|son))\b|[0-9] .* [0-9]+ .* [0-9]/.test(said) && !isNumber) others += 1;
    else if ((mention.fit !== "part" || !unknown.length) && isDistinct(mention) && !rest.some(isOfRules)) {
      if (unknown.length <= Number(isNumber)) others = 0;
      const isAlone = more.every((each) => each.fit === "part");
      isMostlyFacts = isAlone && unknown.length <= Math.min(isNumber + 1, rest.length - 1) && !inPlay.test(unknown.join(" "));
    }
    if (!isDistinct(mention)) return mention.fit === "name" && !others && (isAsked || !mention.rest.length) ? "asked" : "passing";
    if (!others || (isAsked && others <= (mention.ordinary ? 1 : data.settings.FEW_OTHER_WORDS))) return "asked";
    if (isAsked || isMostlyFacts || (others === 1 && mention.words.length > 1)) return "likely";
    return mention.fit !== "part" && others <= mention.words.length ? "perhaps" : "passing";
  }

  function inOtherWords(mentions) {
    const meant = new Map();
    for (const { words, cards, slipped } of mentions) {
      const [own, card] = [words.filter((word) => !index.isOrdinary(word)), entries.get(cards[0])];
      if (!own.length || !card || (words.length === 1 && (slipped || !JudgeSearch.fold(card.title).startsWith(words[0])))) continue;
      for (const word of own) meant.set(word, cards.some((number) => ruled.has(number)) ? [word] : []);
      if (own.join() !== data.game) meant.get(own[0]).push(...analyser.contentWords(card.type));
    }
    return meant;
  }

  const limitedFirst = (numbers) => [...numbers.filter(isLimited), ...numbers.filter((number) => !isLimited(number))];

  return { mentionsIn, isDistinct, interestIn, inOtherWords, entriesOf: (numbers) => limitedFirst(numbers).map((n) => entries.get(n)) };
};
