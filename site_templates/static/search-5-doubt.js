// How likely each entry is to be the answer: the twin of rulings/search/doubt.py and structure.py.
"use strict";

JudgeSearch.makeWeigher = (data, entries, index) => {
  const { settings } = data;
  const { sum, best } = JudgeSearch;
  const [parents, references, sections] = ["parents", "references", "sections"].map((key) => new Map(Object.entries(data.outline[key])));
  const sectionOf = (number) => sections.get(number) ?? number;

  function pool(scores) {
    const leading = best(scores, settings.POOLED);
    const scoreOf = (number) => scores.get(number) ?? 0;
    const pooled = leading.map((number) => {
      const section = sectionOf(number);
      const near = leading.filter((other) => sectionOf(other) === section);
      const referring = [number, section].flatMap((each) => references.get(each) ?? []);
      const gain =
        settings.FROM_PARENT * scoreOf(parents.get(number)) +
        settings.FROM_SUB_RULE * scoreOf(leading.find((other) => parents.get(other) === number)) +
        settings.FROM_REFERENCE * Math.max(0, ...referring.map(scoreOf)) +
        sum(settings.FROM_SECTION.map((share, at) => share * scoreOf(near[at])));
      return [number, scoreOf(number) + Math.floor(gain / 100)];
    });
    for (const [number, score] of pooled) scores.set(number, score);
  }

  function signsOf(found, scores, question, cued) {
    const unit = settings.tuning.word * settings.SCALE * index.rarity(1);
    const top = scores.get(found[0].number);
    const elsewhere = Math.max(0, ...index.outOfScope.map((number) => scores.get(number) ?? 0));
    const families = data.twins.map(({ cases }) => cases.map(({ rule }) => rule)).filter((rules) => rules.includes(found[0].number));
    const reckoned = JudgeSearch.figuresIn(question).length > 1 ? data.twins.filter((twins) => twins.byNumbers) : [];
    const signs = found.map(({ number, kind, standing }) => {
      const coverage = index.coverage(question, number);
      return {
        strength: Math.log(scores.get(number) / unit),
        share: scores.get(number) / top,
        coverage,
        whole: coverage === 1,
        cued: cued.get(number) === 1,
        miscued: cued.get(number) === -1,
        twin: number !== found[0].number && families.some((rules) => rules.includes(number)) && cued.get(found[0].number) < 1,
        figures: reckoned.some(({ cases }) => cases.some(({ rule }) => rule === number)),
        gap: kind === "gap",
        comment: settings.COMMENTS.includes(kind) && standing !== "local",
      };
    });
    return [...signs, { none: 1, elsewhere: elsewhere / top, best: Math.log(top / unit) }];
  }

  /** The best scored entries, each with its chance, and every score. */
  function weigh(question, cued) {
    const scores = index.scores(question.boosts);
    if (!settings.phrased) pool(scores);
    const found = best(scores, settings.CANDIDATES, (number) => entries.has(number)).map((number) => entries.get(number));
    const signs = found.length ? signsOf(found, scores, question, cued) : [];
    const worths = signs.map((each) => sum(Object.entries(each).map(([name, value]) => settings.doubt.weights[name] * value)));
    const odds = worths.map((worth) => Math.exp(worth - Math.max(...worths)));
    return { chances: found.map((entry, at) => ({ entry, chance: odds[at] / sum(odds) })), scores };
  }

  return { weigh, sectionOf };
};
