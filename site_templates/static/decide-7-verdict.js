// Draws what the engine answered: the verdict, what it assumed, the event's notes, then the steps.
"use strict";

(() => {
  const { h, tap, say, prose } = window.JudgeDecide;
  const data = window.JudgeDecideData;
  const FEW_RULES = 4;
  const TYPED = /([\p{L}_-]+)(?:\.(\w+))?=([\p{L}\d]+(?:[,+-][\p{L}\d]+)*)?/gu;
  const PLACEHOLDER = /^\p{Lu}{3,}$/u;
  const entries = new Map(Object.entries(data.entries));
  const bearings = new Map(Object.entries(data.bearings));

  /** A rule goes by its number. Anything else goes by its title, since its id means nothing to a reader. */
  function reference(number) {
    const entry = entries.get(number);
    if (!entry) return h("span", { class: "number" }, number);
    const isNumbered = /^\d/.test(number);
    return h(
      "a",
      { href: entry.href, class: isNumbered && "number", title: isNumbered && entry.title },
      isNumbered ? number : prose(entry.title),
    );
  }

  /** A message may say what to type in a terminal, `opened=yes`. Here the field goes by its label. */
  function onTheForm(message, form) {
    const folded = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("_", "-").toLowerCase();
    const labelled = (typed, name, key, value) => {
      if (!Object.hasOwn(form.typed, folded(name))) return typed;
      const label = [form.typed[folded(name)], key].filter(Boolean).join(" ");
      const isGiven = value && !PLACEHOLDER.test(value);
      return say(isGiven ? "field-is" : "field", { label, value: value?.replaceAll(",", ", ") });
    };
    return prose(message.replace(TYPED, labelled));
  }

  function step({ rule, status, message }, form) {
    const badge = status !== "note" && h("span", { class: `badge ${status}` }, say(`step-${status}`));
    return h(
      "li",
      { class: status },
      h("span", { class: "cited" }, rule && reference(rule)),
      " ",
      h("span", {}, badge, " ", onTheForm(message, form)),
    );
  }

  function outcome(result) {
    const line = ([label, values]) =>
      h(
        "div",
        {},
        h("dt", {}, prose(label)),
        " ",
        h(
          "dd",
          {},
          values.length > 1
            ? h(
                "ol",
                {},
                values.map((value) => h("li", {}, prose(value))),
              )
            : prose(values[0]),
        ),
      );
    return result.length > 0 && h("dl", { class: "found" }, result.map(line));
  }

  /** What bears on the rules cited and the cards named. The event's own words come in full. */
  function related({ verdict, cards }) {
    const cited = [...verdict.findings.map(({ rule }) => rule), ...cards].flatMap(
      (number) => bearings.get(number) ?? [],
    );
    const all = [...new Set([...verdict.open_points, ...cited])].map((number) => ({ number, ...entries.get(number) }));
    const matters = ({ kind, number }) => kind !== "open_point" || verdict.open_points.includes(number);
    return {
      notes: all.filter(({ text }) => text),
      others: all.filter((entry) => entry.href && !entry.text && matters(entry)),
    };
  }

  /** `toGive(name)` makes the key that leads to a field. */
  function decided(answer, form, toGive) {
    const { verdict, findings, proviso } = answer.verdict;
    const { notes, others } = related(answer);
    const reason = findings.find(({ status }) => status === verdict);
    const cited = [...new Set(findings.map(({ rule }) => rule).filter(Boolean))];
    const toSteps = () => document.querySelector(".reasons").scrollIntoView();
    const assumed = [...new Set(answer.verdict.assumed.map(({ field }) => field))].map(toGive);
    const note = ({ href, title, text }) =>
      h(
        "p",
        { class: "aside local" },
        h("a", { href }, say("note")),
        " ",
        prose(text.startsWith(title.replace(/…$/, "")) ? text : `${title} — ${text}`),
      );
    const pointer = ({ kind, href, title }) =>
      h(
        "li",
        { class: kind },
        h("span", {}, window.JudgePage.say(`kind-${kind}`)),
        " ",
        h("a", { href }, prose(title)),
      );
    const ruling = [
      h(
        "p",
        { class: "headline" },
        h("b", {}, say(verdict)),
        proviso && prose(`, ${proviso}`),
        " ",
        tap(say("why"), toSteps, { class: "plain why" }),
      ),
      notes.length > 0 && h("p", {}, tap(say("see-note"), toSteps, { class: "badge local" })),
      reason
        ? h("p", {}, onTheForm(reason.message, form), " ", reason.rule && reference(reason.rule))
        : outcome(answer.result),
      !reason && cited.length <= FEW_RULES && h("p", { class: "few" }, cited.map(reference)),
    ];
    const reasons = [
      h("div", {}, notes.map(note)),
      assumed.length > 0 && h("div", {}, h("h2", {}, say("assumed")), h("div", { class: "chips" }, assumed)),
      reason && outcome(answer.result),
      h("h2", {}, say("steps")),
      h("ol", { class: "reasoning" }, findings.map((finding) => step(finding, form))),
      others.length > 0 && h("ul", { class: "bearings" }, others.map(pointer)),
      data.notices.length > 0 && h("p", { class: "quiet" }, prose(data.notices.join(" "))),
    ];
    return { kind: verdict, ruling, reasons };
  }

  /** `kind` is a verdict only when the engine has given one for the very situation that is shown. */
  function result({ kind, ruling, reasons = [] }, isStale) {
    const isVerdict = kind !== "waiting" && !isStale;
    // That the rules on this device may be out of date is said with the verdict, wherever that stands.
    const caveat = kind !== "waiting" && document.querySelector(".caveat:not([hidden])")?.textContent;
    return h(
      "section",
      {
        class: "result",
        "data-verdict": isVerdict && kind,
        "aria-busy": String(isStale),
        "aria-label": say("verdict"),
      },
      h("div", { class: `decision ${kind}`, role: "status" }, ruling, caveat && h("p", { class: "dated" }, caveat)),
      h("div", { class: "reasons" }, reasons),
    );
  }

  Object.assign(window.JudgeDecide, { decided, onTheForm, result, entries });
})();
