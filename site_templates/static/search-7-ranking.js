// A game's answer to a question: the twin of rulings/search/ranking.py and leading.py.
"use strict";

JudgeSearch.readEntries = ({ game, shown, shownCards, cards }) => {
  const byNumber = (entries) => new Map(entries.map((entry) => [entry.number, { id: `${game}/${entry.number}`, ...entry }]));
  const usualNames = new Map([...cards.names].reverse().flatMap(([name, ...places]) => places.map((place) => [place, name])));
  const rule = ([number, kind, standing, title, text, rules, aboutCards, bearings]) => ({ number, kind, standing, title, text, rules, aboutCards, bearings });
  const card = ([name, text, type, standing = "official", rules = [], bearings = [], searched = ""], place) => {
    return { number: cards.cards[place][0], kind: "card", standing, title: name || usualNames.get(place), text, rules, bearings, type, searched };
  };
  return { rules: byNumber(shown.map(rule)), cardEntries: byNumber(shownCards.map(card)) };
};

JudgeSearch.open = (data) => {
  const { WORD, fold, unique, isDigits, isLetters } = JudgeSearch;
  const { settings } = data;
  const { MOST_CHOICES } = settings;
  const CITATION = /(?:^|[^a-z0-9./])((?:regle|rule|§) *)?([0-9]+(?:\.[0-9a-z]+)*[a-z]?|[a-z]+-[0-9]+[a-z]?)(?![a-z0-9])/g;
  const SHORTEST_MARKED = 2;

  const { rules, cardEntries } = JudgeSearch.readEntries(data);
  const analyser = JudgeSearch.makeAnalyser(data.analyser, settings);
  const index = JudgeSearch.makeIndex(data, analyser);
  const cards = JudgeSearch.makeCardReader(data, cardEntries, index, analyser);
  const questions = JudgeSearch.makeQuestionReader(index, analyser, settings);
  const weigher = JudgeSearch.makeWeigher(data, rules, index);
  const forms = JudgeSearch.makeForms(data, rules);
  const own = JudgeSearch.makeOwnAnswers(data, rules, index, questions);
  const entriesOf = (numbers) => numbers.map((number) => rules.get(number)).filter(Boolean);
  const isTerse = (question) => question.words.filter((word) => isLetters(word.stem)).length <= settings.FEW_WORDS;

  function byWords(question) {
    const cued = forms.cuedRules(question);
    const { chances, scores } = weigher.weigh(question, cued);
    if (!chances.length || question.words.every((word) => isDigits(word.stem))) return { entries: chances.map(({ entry }) => entry) };
    return own.placed(forms.formOf(chances, question, cued), question, scores);
  }

  function ledBy(leaders, form, named) {
    const place = (entry) => (form.entries.includes(entry) ? form.entries.indexOf(entry) : form.entries.length);
    const choices = leaders.length === 1 ? 0 : Math.min(leaders.length, MOST_CHOICES);
    return { entries: [...[...leaders].sort((a, b) => place(a) - place(b)), ...form.entries], sure: !choices, choices, named };
  }

  function numbered(text) {
    const bare = fold(text).startsWith(`${data.game}/`) ? fold(text).slice(data.game.length + 1) : fold(text);
    return rules.get(bare.replace(/^(?:regle|rule|§) */, "").replace(/[ .?]+$/, "")) ?? rules.get(text);
  }

  function citedIn(text, question) {
    const isCited = ([, called, number]) => called || number.split(".").length > (isTerse(question) ? 1 : 2) || number.includes("-");
    return [...fold(text).replaceAll(`${data.game}/`, "").matchAll(CITATION)].filter(isCited).map((found) => found[2]);
  }

  function around(number) {
    const opening = (each) => each.slice(0, each.lastIndexOf(".") + 1);
    return [...rules.values()].filter((rule) => rule.kind === "rule" && opening(number) && opening(rule.number) === opening(number));
  }

  function withCards(form, text, mentions, isSettled) {
    let interest = cards.interestIn(mentions, text);
    if (isSettled && (interest !== "asked" || form.named || mentions[0].ordinary)) interest = "passing";
    if (interest === "passing" || (interest !== "asked" && form.sure) || (interest === "perhaps" && form.choices)) {
      const named = mentions.filter((each) => each.fit !== "part" && (cards.isDistinct(each) || !each.rest.length));
      const passing = cards.entriesOf(named.map((each) => each.cards[0]));
      return { ...form, entries: [...form.entries.slice(0, MOST_CHOICES), ...passing, ...form.entries.slice(MOST_CHOICES)] };
    }
    const asked = cards.entriesOf(mentions[0].cards).slice(0, settings.MOST_NAMESAKES);
    const entries = [...asked, ...form.entries];
    if (interest !== "asked") {
      const offered = [asked[0], ...form.entries.slice(0, form.choices ?? 0)].slice(0, MOST_CHOICES);
      return { entries: [...offered, ...entries], choices: form.choices ? offered.length : 0 };
    }
    const sure = mentions[0].names.length === 1;
    return { entries, sure, choices: !sure && asked.length <= MOST_CHOICES ? asked.length : 0, cards: asked.length };
  }

  function readWithCards(text, mentions) {
    const named = settings.phrased ? [] : mentions.filter((each) => each.cards.length && cards.isDistinct(each));
    return questions.read(text, cards.inOtherWords(mentions), named.map((each) => cardEntries.get(each.cards[0]).searched).join(" "));
  }

  function rank(text) {
    const entry = numbered(text);
    if (entry) return ledBy([entry], byWords(questions.read(entry.title)), true);
    const mentions = cards.mentionsIn(text);
    const known = mentions.filter((each) => each.cards.length);
    const question = readWithCards(text, mentions);
    const titled = entriesOf(index.titled(text)).map(own.inPlaceOf);
    const numbers = citedIn(text, question);
    const cited = entriesOf(numbers);
    let form = byWords(question);
    if (titled.length) form = ledBy(titled, form, false);
    if (cited.length) form = ledBy(cited.slice(0, 1), ledBy(cited, form, true), true);
    form = withCards(form, text, known, titled.length + cited.length > 0);
    const unknown = [
      ...numbers.filter((number) => isDigits(number[0]) && !rules.has(number)),
      ...mentions.filter((each) => !each.cards.length).map((each) => each.words.join("-").toUpperCase()),
    ];
    if (unknown.length && isTerse(question) && !form.named && !form.cards) form = { entries: around(unknown[0]) };
    return { ...form, question, unknown, mentions: known.filter(cards.isDistinct) };
  }

  function withNotes(entry) {
    const isFollowed = ["card", "note"].includes(entry.kind) || (entry.kind === "faq" && entry.standing === "local");
    const notesOn = (each) => entriesOf(each.bearings).filter((other) => other.kind === "note");
    return [entry, ...(isFollowed ? entriesOf(entry.rules) : [])].flatMap((each) => [...notesOn(each).reverse(), each]);
  }

  function yesOrNo(rule, question) {
    const likeness = (words) => Math.min(questions.shareOf(question, questions.of(words)), questions.shareOf(questions.of(words), question));
    const faqs = data.yesOrNo.filter(([number]) => rules.get(number).rules[0] === rule.number);
    const fits = faqs.map(([number, written]) => [Math.max(...index.phrasesIn(written).map(likeness)), rules.get(number)]);
    const [fit, faq] = fits.sort((a, b) => b[0] - a[0])[0] ?? [0];
    return fit >= settings.ASKED_ALIKE && entriesOf(rule.bearings).every((other) => other.standing !== "local") ? `${faq.title} ${faq.text}` : "";
  }

  function warningsOf({ unknown = [], mentions = [], cards: asked }) {
    const say = (key, values) => data.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
    const barred = mentions.slice(asked ? 1 : 0).flatMap((each) => each.cards.filter((number) => Object.hasOwn(data.limited, number) && data.limited[number]));
    return [
      ...unknown.filter((number) => isDigits(number[0]) || !asked).map((number) => say(isDigits(number[0]) ? "no-such-rule" : "no-such-card", { number })),
      ...barred.map((number) => say("limited-card", { card: `${number} ${cardEntries.get(number).title}`, status: data.limited[number] })),
    ];
  }

  function search(typed, limit) {
    const form = rank(typed.slice(0, settings.QUESTION_LIMIT).trim());
    const { sure = false, choices = 0, leads = 1, cards: asked = 0, twins = null } = form;
    const entries = unique([...form.entries.slice(0, choices || (asked > 1 ? asked : 0)), ...form.entries.flatMap(withNotes)]);
    const parts = sure || asked || settings.phrased ? [] : entries.filter((entry) => entry.kind === "rule").map((entry) => weigher.sectionOf(entry.number));
    return {
      confident: sure,
      choices,
      leads,
      cards: asked,
      twins,
      hits: entries.slice(0, Math.max(limit, asked)),
      yesOrNo: sure && leads === 1 && !form.named ? yesOrNo(entries[0], form.question) : "",
      sections: entriesOf(unique(parts)).slice(0, MOST_CHOICES),
      warnings: warningsOf(form),
    };
  }

  const stemsByWord = new Map();
  function stemsOf(word) {
    if (!stemsByWord.has(word)) stemsByWord.set(word, analyser.stems(word));
    return stemsByWord.get(word);
  }

  // A function that gives a text in pieces, each with whether the question matched it.
  function marker(typed) {
    const { words } = questions.read(typed.slice(0, settings.QUESTION_LIMIT));
    const stems = new Set(words.flatMap((word) => [word.stem, ...word.synonyms]).filter((stem) => stem.length > SHORTEST_MARKED));
    const isAsked = (stem) => stems.has(stem);
    return (text) => {
      const pieces = [];
      let start = 0;
      for (const { 0: word, index: at } of text.matchAll(WORD)) {
        if (!stemsOf(word).some(isAsked)) continue;
        pieces.push([text.slice(start, at), false], [word, true]);
        start = at + word.length;
      }
      return [...pieces, [text.slice(start), false]].filter(([piece]) => piece);
    };
  }

  return { search, marker, entriesOf };
};
