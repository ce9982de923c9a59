// The form of the answer, sure or a choice: the twin of rulings/search/forms.py, twins.py and own_answers.py.
"use strict";

JudgeSearch.makeForms = (data, entries) => {
  const { sum, unique } = JudgeSearch;
  const { COMMENTS, MOST_CHOICES, WORTH_A_LOOK, CLOSE_TWIN, CITED_INSTEAD, TWINS_MAY_COST, doubt } = data.settings;
  const likeliestFirst = (items) => [...items].sort((a, b) => b.chance - a.chance);
  const chanceOf = (contenders) => sum(contenders.map((each) => each.chance));
  const ruleOf = (entry) => (COMMENTS.includes(entry.kind) && entry.standing !== "local" && entry.rules[0]) || entry.number;
  const hasCase = (twins, number) => twins.cases.some((each) => each.rule === number);
  const casesAmong = (twins, contenders) => contenders.filter((each) => hasCase(twins, each.entries[0].number));

  function cuedRules(question) {
    const [stems, figures] = [question.words.map((word) => word.stem), JudgeSearch.figuresIn(question)];
    if (figures.length === 2) stems.push("by", Math.min(Math.abs(figures[0] - figures[1]), data.settings.WIDEST_GAP));
    const said = ` ${stems.join(" ")} `;
    const cued = new Map();
    for (const { cases } of data.twins) {
      const stated = cases.map(({ cues }) => Number(cues.some((cue) => said.includes(` ${cue} `))));
      cases.forEach(({ rule }, at) => {
        const before = cued.get(rule) ?? 0;
        cued.set(rule, before < 0 || (sum(stated) && !stated[at]) ? -1 : Math.max(before, stated[at]));
      });
    }
    return cued;
  }

  function contendersOf(chances) {
    const contenders = [];
    for (let waiting = likeliestFirst(chances); waiting.length; ) {
      const first = waiting[0].entry;
      const rule = ruleOf(first);
      const groups = data.same.filter((group) => group.includes(rule));
      const alike = [rule, ...groups.flat()];
      const joined = waiting.filter(({ entry }) => alike.includes(ruleOf(entry)));
      waiting = waiting.filter((each) => !joined.includes(each));
      const fitting = joined.filter(({ chance }) => chance >= CITED_INSTEAD * joined[0].chance).map(({ entry }) => entry.number);
      const order = first.kind === "faq" ? [first.number, first.number] : [groups.find(([cited]) => fitting.includes(cited))?.[0] ?? rule, rule];
      const place = ({ number }) => 2 * (number !== order[0]) + (number !== order[1]);
      const inOrder = joined.map(({ entry }) => entry).sort((a, b) => place(a) - place(b));
      contenders.push({ entries: inOrder, chance: chanceOf(joined), ruling: first.kind === "ruling" || first.aboutCards ? first : null });
    }
    return likeliestFirst(contenders);
  }

  function withTwins(twins, contenders) {
    const found = casesAmong(twins, contenders);
    const unfound = twins.cases.filter(({ rule }) => found.every((each) => each.entries[0].number !== rule));
    const others = contenders.filter((each) => !found.includes(each) && each.chance >= WORTH_A_LOOK);
    const added = unfound.map(({ rule }) => ({ entries: [entries.get(rule)], chance: 0 }));
    return likeliestFirst([...found, ...added, ...others].slice(0, MOST_CHOICES));
  }

  const inOrder = (contenders) =>
    unique([...contenders.slice(0, MOST_CHOICES).map((each) => each.entries[0]), ...contenders.flatMap((each) => each.entries)]);

  function formOf(chances, question, cued) {
    const contenders = contendersOf(chances);
    const [best] = contenders;
    const families = data.twins.filter((twins) => hasCase(twins, best.entries[0].number));
    const hasFigures = JudgeSearch.figuresIn(question).length > 1;
    const places = question.words.flatMap(({ stem }, at) => (/^[0-9]+$/.test(stem) ? [at] : []));
    const reach = best.chance < doubt.sure && places.length === 2 && places[1] - places[0] <= 2 ? MOST_CHOICES : 1;
    const byNumbers = data.twins.filter((twins) => hasFigures && twins.byNumbers && casesAmong(twins, contenders.slice(0, reach)).length);
    const likely = contenders.slice(0, MOST_CHOICES).filter((each) => each.chance >= WORTH_A_LOOK).length;
    const least = CLOSE_TWIN[cued.get(best.entries[0].number) ?? 0];
    const isContested = families.some((twins) => casesAmong(twins, contenders.slice(1, likely)).some((each) => each.chance >= least));
    if (best.chance >= doubt.sure && !byNumbers.length && !isContested) {
      const leads = unique([best.entries[0], best.ruling].filter(Boolean));
      return { entries: [...leads, ...inOrder(contenders)], sure: true, leads: leads.length };
    }
    const offered = contenders.slice(0, Math.max(2, likely));
    if (offered.length < 2 || chanceOf(offered) < doubt.choice) return { entries: inOrder(contenders) };
    const toldApart = (byNumbers.length ? byNumbers : families).map((twins) => {
      const cases = withTwins(twins, contenders);
      return { twins, cases, chance: chanceOf(casesAmong(twins, cases)) };
    });
    const [{ twins, cases } = {}] = likeliestFirst(toldApart);
    if (twins && (byNumbers.length || (casesAmong(twins, offered).length > 1 && chanceOf(cases) >= chanceOf(offered) - TWINS_MAY_COST))) {
      const isStated = ({ entries: [{ number }] }) => cued.get(number) === 1 && hasCase(twins, number);
      if (byNumbers.length && JudgeSearch.figuresIn(question).length === 2) cases.sort((a, b) => isStated(b) - isStated(a));
      return { entries: inOrder([...cases, ...contenders.filter((each) => !cases.includes(each))]), choices: cases.length, twins };
    }
    return { entries: inOrder(contenders), choices: offered.length };
  }

  return { cuedRules, formOf };
};

JudgeSearch.makeOwnAnswers = (data, entries, index, questions) => {
  const { FITTING, MOST, MOST_CHOICES } = data.settings;
  const [subjects, fillers] = [data.own, data.filling].map((pairs) => new Map(pairs));
  const filling = (entry) => (fillers.get(entry.number) ?? []).map((number) => entries.get(number));
  const inPlaceOf = (entry) => filling(entry)[0] ?? entry;

  function amongTheChoices(form, [fitting]) {
    let offered = form.entries.slice(0, form.choices || 1).map(inPlaceOf);
    if (fitting && !offered.includes(fitting)) offered = [...offered.slice(0, MOST_CHOICES - 1), fitting];
    offered = JudgeSearch.unique(offered);
    if (offered.length === 1) return { entries: [...offered, ...form.entries], sure: form.choices > 0 };
    const isWhole = form.twins?.cases.every(({ rule }) => offered.includes(entries.get(rule)));
    return { entries: [...offered, ...form.entries], choices: offered.length, twins: isWhole ? form.twins : null };
  }

  function placed(form, question, scores) {
    if (!subjects.size) return form;
    const [first] = form.entries;
    const coverage = (entry) => index.coverage(question, entry.number);
    const found = [...subjects.keys()].sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
    const fitting = found.map((number) => entries.get(number)).filter((entry) => coverage(entry) > FITTING);
    const noRule = first.kind === "gap" || subjects.has(first.number) || !(form.sure || form.choices);
    const isAskedFor = (entry) => subjects.get(entry.number).some((title) => questions.shareOf(questions.plain(title), question) >= MOST);
    const leads = (entry) => noRule + (coverage(entry) >= Math.max(MOST, coverage(first))) + isAskedFor(entry) > 1;
    const [leader] = [...(form.sure ? filling(first) : fitting.filter((entry) => filling(first).includes(entry))), ...fitting.filter(leads)];
    if (leader) return { entries: [leader, ...form.entries], sure: true };
    return form.choices || (fitting.length && !form.sure) ? amongTheChoices(form, fitting) : form;
  }

  return { placed, inPlaceOf };
};
