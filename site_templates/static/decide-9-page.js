// The Decide page: the address holds the situation, the form changes it, and the engine answers.
"use strict";

(() => {
  const {
    h,
    tap,
    draw,
    say,
    prose,
    Cell,
    address,
    readAddress,
    places,
    blanks,
    names,
    fields,
    turnsOf,
    decided,
    onTheForm,
    result,
    entries,
    engine,
  } = window.JudgeDecide;
  const { forms, examples } = window.JudgeDecideData;
  const page = document.querySelector(".decide");
  const TOAST_MS = 1800;
  const RETRY_MS = 1000;
  const REST_MS = 20;

  /** The form being filled, or null where the checks are listed. */
  let sheet = null;
  let ask = null;
  let isAsking = false;
  const rehearsals = forms.flatMap(({ name }) => examples[name].slice(0, 1).map(([, href]) => href));
  const machine = { failure: null, loaded: null, isSaved: false };

  function opened(hash) {
    const made = readAddress(hash);
    const view = { unfolded: new Set() };
    return made && Object.assign(made, { top: new Cell(made), view, answer: null, word: null, change, redraw, focus });
  }

  function remember() {
    try {
      if (sheet && !sheet.isDamaged) history.replaceState(history.state, "", address(sheet));
    } catch {
      // Safari limits how often the address may change.
      setTimeout(remember, RETRY_MS);
    }
  }

  function follow(event) {
    // The skip link and the menu lead to a place in the page, and not away from the situation.
    if (location.hash.startsWith("#ui:") && sheet) return remember();
    sheet = opened(location.hash);
    page.replaceChildren();
    redraw();
    consult();
    if (event) {
      scrollTo(0, 0);
      page.querySelector("h1").focus({ preventScroll: true });
    }
  }

  const question = () => JSON.stringify([sheet.situation, sheet.asOf, sheet.readings]);

  function change(action) {
    const before = question();
    Object.assign(sheet.view, { typed: "", sought: null });
    action();
    if (question() !== before) {
      sheet.isDamaged = false;
      remember();
      consult();
    }
    redraw();
  }

  const isAnswered = () => sheet.answer?.to === question();

  /** While nothing is asked, the engine tries an example of each form: a check is slowest the first time. */
  async function rehearse() {
    if (isAsking || rehearsals.length === 0) return;
    const example = readAddress(rehearsals.shift());
    isAsking = true;
    await ask({ check: example.form.name, situation: example.situation }).catch(() => null);
    isAsking = false;
    consult();
  }

  /** While the engine works, changes pile up, and only the last is put to it. */
  async function consult() {
    if (!ask || isAsking) return;
    if (!sheet || isAnswered()) {
      setTimeout(() => ask && rehearse(), REST_MS);
      return;
    }
    const [asking, to] = [sheet, question()];
    const { form, situation, asOf, readings } = sheet;
    isAsking = true;
    const answer = await ask({ check: form.name, situation, as_of: asOf, readings, turns: turnsOf(form) }).catch(
      (error) => {
        console.error(error);
        return { fault: true };
      },
    );
    isAsking = false;
    const isCurrent = asking === sheet && to === question();
    if (isCurrent && answer.situation) sheet.situation = answer.situation;
    // An answer to a form that is still being filled in is not one to show, even for a moment.
    const isWhole = blanks(form, new Cell({ situation: answer.situation ?? situation })).length === 0;
    Object.assign(asking, {
      answer: { ...(isWhole ? answer : { isEarly: true }), to: isCurrent ? question() : to },
      word: answer.word,
    });
    redraw();
    consult();
  }

  async function start() {
    ask = null;
    Object.assign(machine, { failure: null, loaded: null });
    if (sheet) sheet.answer = null;
    const note = (changes) => (Object.assign(machine, changes), redraw());
    const progress = (bytes) => {
      const loaded = bytes && Math.floor(bytes / 1e6);
      if (loaded !== machine.loaded) note({ loaded });
    };
    redraw();
    try {
      ask = await engine.start(page.dataset, { progress, saved: () => note({ isSaved: true }) });
    } catch (error) {
      machine.failure = ["unreachable", "unsupported"].includes(error.message) ? error.message : "fault";
      if (machine.failure === "fault") console.error(error);
    }
    redraw();
    consult();
  }

  function focus(key) {
    [...page.querySelectorAll("input")].find((input) => input.dataset.key === key)?.focus();
  }

  /** Bring a place of the form into view. */
  function seek(found) {
    const isItem = typeof found.cell.path.at(-1) === "number";
    const cell = isItem ? found.cell.parent : found.cell;
    change(() => {
      if (found.field.rare) sheet.view.unfolded.add(cell.parent.key);
      Object.assign(sheet.view, { sought: cell.key, open: found.cell.key });
    });
    const field = page.querySelector(".sought");
    field?.scrollIntoView({ block: "center" });
    field?.querySelector("button:enabled")?.focus({ preventScroll: true });
  }

  function waiting(...words) {
    return { kind: "waiting", ruling: [h("p", {}, ...words)] };
  }

  function failure(reason) {
    return waiting(
      say(reason),
      " ",
      reason !== "unsupported" && tap(say("retry"), start, { class: "plain" }),
      " ",
      h("a", { href: "guides.html" }, say("guides")),
    );
  }

  function toFill(lacking) {
    const firsts = new Map([...lacking].reverse().map((place) => [place.field.label, place]));
    return waiting(
      say("to-fill"),
      " ",
      [...firsts].reverse().map(([label, place]) => tap(prose(label), () => seek(place), { class: "plain" })),
    );
  }

  /** The first place where a field of that name is left out. */
  function leftOut(name) {
    const isOpenTo = ({ field, cell }) =>
      !cell.parent.at("pass").value &&
      (!field.only.length || Object.values(cell.parent.value ?? {}).some((value) => field.only.includes(value)));
    return [...places(sheet.form.fields, sheet.top)].find(
      (place) => place.field.name === name && place.cell.value === undefined && isOpenTo(place),
    );
  }

  function toGive(name) {
    const place = leftOut(name);
    return place && tap(prose(place.field.label), () => seek(place), { class: "chip usual" });
  }

  function starting() {
    return machine.loaded === null ? say("starting") : say("downloading", { megabytes: machine.loaded });
  }

  function verdict() {
    const { answer } = sheet;
    const lacking = blanks(sheet.form, sheet.top);
    if (sheet.isDamaged) return result({ kind: "unreadable", ruling: [h("p", {}, say("damaged"))] }, false);
    if (machine.failure) return result(failure(machine.failure), false);
    if (lacking.length > 0) return result(toFill(lacking), Boolean(ask) && !isAnswered());
    if (!answer || answer.isEarly) return result(waiting(ask ? "…" : starting()), true);
    if (answer.fault) return result(failure("fault"), !isAnswered());
    if (leftOut(answer.missing)) return result(toFill([leftOut(answer.missing)]), !isAnswered());
    if (answer.refusal && sheet.view.typed && page.querySelector(".suggestion"))
      return result(waiting(say("pick-card")), !isAnswered());
    if (answer.refusal)
      return result({ kind: "unreadable", ruling: [h("p", {}, onTheForm(answer.refusal, sheet.form))] }, !isAnswered());
    return result(decided(answer, sheet.form, toGive), !isAnswered());
  }

  async function share() {
    const url = new URL(address(sheet), location.href).href;
    // If the browser refuses, the link is in the address bar anyway.
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return navigator.share({ url }).catch(() => null);
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    const toast = window.JudgePage.toast(isCopied ? window.JudgePage.say("copied") : say("copy-address"));
    return setTimeout(() => toast.remove(), TOAST_MS);
  }

  /** Other rules than today's, and fields that the form does not have: nothing counts that is not shown. */
  function oddities() {
    const { asOf, readings, form, top } = sheet;
    const aside = (words, label, action) =>
      h(
        "p",
        { class: "aside" },
        words,
        " ",
        tap(label, () => change(action), { class: "plain" }),
      );
    const today = () => Object.assign(sheet, { asOf: null, readings: {} });
    const reading = ([point, name]) =>
      aside(
        say("under-reading", { reading: prose(entries.get(point)?.readings?.[name] ?? String(name)) }),
        say("as-they-stand"),
        today,
      );
    const strays = top.keys.filter((key) => !form.fields.some(({ name }) => name === key));
    return [
      asOf && aside(say("under-version", { version: asOf }), say("as-they-stand"), today),
      ...Object.entries(readings).map(reading),
      ...strays.map((key) =>
        aside(`${key} = ${JSON.stringify(top.at(key).value)}`, say("remove-this"), () => top.at(key).set(undefined)),
      ),
    ];
  }

  function filling() {
    const { form, top } = sheet;
    sheet.names = names(form, top);
    const sample = ([says, href]) => h("li", {}, h("a", { href: href.slice(href.indexOf("#")) }, prose(says)));
    return [
      h(
        "header",
        {},
        h("a", { href: "#", class: "back", "aria-label": say("all-checks") }, "‹"),
        h("h1", { tabindex: -1 }, prose(form.title)),
        h("a", { href: `#check=${form.name}`, class: "plain" }, say("clear")),
        tap(say("share"), share, { class: "plain" }),
      ),
      h("div", {}, oddities()),
      fields(sheet, form.fields, top),
      verdict(),
      h(
        "div",
        { class: "samples" },
        h("p", { class: "quiet" }, prose(form.about)),
        examples[form.name].length > 0 && [h("h2", {}, say("examples")), h("ul", {}, examples[form.name].map(sample))],
      ),
    ];
  }

  function listing() {
    const link = ({ name, title, about }) =>
      h("li", {}, h("a", { href: `#check=${name}` }, h("b", {}, prose(title)), " ", h("span", {}, prose(about))));
    const asked = new URLSearchParams(location.hash.slice(1)).get("check");
    return [
      h("h1", { tabindex: -1 }, page.dataset.title),
      h(
        "p",
        { class: asked ? "aside" : "lead" },
        asked ? say("unknown-check", { name: asked.slice(0, 60) }) : prose(page.dataset.lead),
      ),
      h("ul", { class: "tiles" }, forms.filter(({ leads }) => leads).map(link)),
      h("ul", { class: "others" }, forms.filter(({ leads }) => !leads).map(link)),
    ];
  }

  function standing() {
    const isSaved = machine.isSaved && "saved" in document.documentElement.dataset;
    const words = machine.failure ? say(machine.failure) : !ask ? starting() : say(isSaved ? "saved" : "ready");
    const licences = h("a", { href: `${window.JudgePage.root}engine/LICENSES.txt` }, say("licences"));
    return h(
      "p",
      {
        class: "quiet engine",
        "data-engine": machine.failure ? "failed" : !ask ? "starting" : isSaved ? "saved" : "ready",
      },
      words,
      " ",
      licences,
    );
  }

  function redraw() {
    draw(page, [...(sheet ? filling() : listing()), standing()]);
  }

  addEventListener("hashchange", follow);
  addEventListener("online", () => machine.failure === "unreachable" && start());
  new MutationObserver(redraw).observe(document.documentElement, { attributeFilter: ["data-saved", "data-freshness"] });
  follow();
  // The form is painted first.
  requestAnimationFrame(() => setTimeout(start));
})();
