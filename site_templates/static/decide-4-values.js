// The controls for one value: choices, a stepper, a name or a card.
"use strict";

// A control is given `sheet`: the form being filled, with `change(action)`, its `names` and what is open in its `view`.
(() => {
  const { h, tap, say, offered, echoes, freshName } = window.JudgeDecide;
  const SUGGESTIONS = 6;
  const NUMBER = /^[+-]?\d{1,15}([.,]\d+)?$/;

  const fold = (text) =>
    text
      .normalize("NFD")
      .replace(/[^\p{L}\p{N} ]/gu, "")
      .toLowerCase();
  const cards = window.JudgeDecideData.cards.map(([number, name, type, detail, others]) => ({
    number,
    name,
    type,
    detail,
    others,
  }));
  const byNumber = new Map(cards.map((card) => [card.number, card]));

  /** A value as a reader knows it. */
  function spelt(shape, value, marks = []) {
    if (value === undefined) return "?";
    const choice = shape.choices?.find(([each]) => each === value);
    if (choice || typeof value !== "string") return choice?.[1] ?? JSON.stringify(value);
    const terms = termsOf(value);
    return byNumber.has(terms.first)
      ? joined({
          first: byNumber.get(terms.first).name,
          mark: terms.mark && ` (${marks[0]?.[1] ?? terms.mark})`,
          change: terms.change,
        })
      : value;
  }

  function unnamed(sheet, field) {
    return field.unnamed
      ? freshName(
          field.unnamed,
          sheet.names.map(({ name }) => name),
        )
      : undefined;
  }

  function choices(sheet, field, cell, pairs) {
    const chips = pairs.map(([value, label]) =>
      tap(label, () => leave(sheet, () => cell.set(cell.value === value ? undefined : value)), {
        "aria-pressed": String(cell.value === value),
        class: cell.value === undefined && field.default === value ? "chip usual" : "chip",
      }),
    );
    return h("div", { class: "chips" }, chips);
  }

  function box(sheet, field, shape, cell) {
    const typedIn = (text) => {
      const typed = text.trim();
      const value =
        shape.number && NUMBER.test(typed) ? Number(typed.replace(",", ".")) : typed || unnamed(sheet, field);
      sheet.change(() => {
        rename(sheet, cell, value);
        sheet.view.typed = typed;
      });
    };
    return h("input", {
      type: "text",
      value: shape.choices?.some(([each]) => each === cell.value) || cell.value === undefined ? "" : String(cell.value),
      placeholder: shape.text ? say(field.cards === null ? "type-name" : "type-card") : String(field.default ?? ""),
      inputmode: shape.text ? "text" : shape.number.whole ? "numeric" : "decimal",
      "aria-label": field.label,
      "data-key": cell.key,
      maxlength: 200,
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "done",
      onfocus: ({ target }) => {
        Object.assign(sheet.view, { editing: cell.key, typed: "", echoes: echoes(field, cell, sheet.names) });
        // The box must not go when what is typed happens to be a known name.
        if (field.among.length > 0) sheet.view.open = cell.key;
        target.select();
      },
      oninput: ({ target }) => typedIn(target.value),
      onkeydown: ({ key, target }) => {
        if (key === "Enter") sheet.change(() => target.blur());
      },
    });
  }

  function rename(sheet, cell, value) {
    const following = sheet.view.editing === cell.key && typeof value === "string" ? sheet.view.echoes : [];
    [cell, ...following].forEach((each) => each.set(value));
  }

  function stepper(sheet, field, shape, cell) {
    const [least, most] = [shape.number.least ?? -Infinity, shape.number.most ?? Infinity];
    const set = (value) => () =>
      leave(sheet, () => cell.set(typeof value === "number" ? Math.min(most, Math.max(least, value)) : value));
    const from = typeof cell.value === "number" ? cell.value : typeof field.default === "number" ? field.default : 0;
    const isText = shape.text && typeof cell.value === "string";
    const stepped = (by) => (isText ? modified(cell.value, by) : Number((from + by).toFixed(6)));
    const name = field.label;
    const step = (sign, by, key) =>
      tap(sign, set(stepped(by)), { "aria-label": say(key, { name }), disabled: isText && !field.sums });
    return h(
      "div",
      { class: shape.text ? "stepper wide" : "stepper" },
      step("−", -field.step, "less"),
      box(sheet, field, shape, cell),
      step("+", field.step, "more"),
      least < 0 && tap("±", set(-from || 0), { "aria-label": say("sign", { name }), disabled: isText }),
    );
  }

  /** The parts of `NI-023:i+1`: a card or a number, a mark, a change. A card's own number holds a hyphen too. */
  function termsOf(text) {
    const [, first, mark, change] = (!byNumber.has(text) && /^(.+?)(:\w)?([+-]\d{1,4})?$/.exec(text)) || [null, text];
    const isWhole = /^\p{L}{1,3}$/u.test(first) && !mark;
    return isWhole ? { first: text, mark: "", change: 0 } : { first, mark: mark ?? "", change: Number(change ?? 0) };
  }

  function joined({ first, mark, change }) {
    return `${first}${mark}${change > 0 ? "+" : ""}${change || ""}`;
  }

  function modified(text, by) {
    const terms = termsOf(text);
    return joined({ ...terms, change: terms.change + by });
  }

  /** The states that a card may be in, such as injured. */
  function marks(sheet, field, cell) {
    const terms = typeof cell.value === "string" && termsOf(cell.value);
    if (!terms || !byNumber.has(terms.first) || field.marks.length === 0) return null;
    const toggle = (mark) => () => leave(sheet, () => cell.set(joined({ ...terms, mark: terms.mark ? "" : mark })));
    return h(
      "div",
      { class: "chips" },
      field.marks.map(([mark, label]) => tap(label, toggle(mark), { "aria-pressed": String(Boolean(terms.mark)) })),
    );
  }

  /** Change what a box holds. Safari leaves the focus in it at a tap elsewhere, and it would then keep its text. */
  function leave(sheet, action) {
    if (document.activeElement.matches("input")) document.activeElement.blur();
    sheet.change(action);
  }

  function suggestions(sheet, field, cell) {
    const { editing, typed } = sheet.view;
    if (field.cards === null || editing !== cell.key || !/\p{L}/u.test(typed)) return null;
    const words = fold(typed).split(" ");
    const fits = (card) =>
      words.every((word) => (card.folded ??= fold(`${card.number} ${card.name} ${card.others}`)).includes(word));
    const found = cards.filter((card) => (field.cards.length === 0 || field.cards.includes(card.type)) && fits(card));
    const begins = (card) => Number(fold(card.name).startsWith(words[0]));
    const distinct = field.by_number ? found : [...new Map(found.map((card) => [card.name, card])).values()];
    const pick = (card) => () => leave(sheet, () => rename(sheet, cell, field.by_number ? card.number : card.name));
    const line = (card) => [h("b", {}, card.name), field.by_number && h("span", {}, ` ${card.number} ${card.detail}`)];
    // Printings of one name differ by their number, so all of them are listed.
    const shown = distinct.sort((a, b) => begins(b) - begins(a)).slice(0, SUGGESTIONS * (field.by_number ? 10 : 1));
    return h(
      "div",
      { class: "suggestions" },
      shown.map((card) => tap(line(card), pick(card), { class: "suggestion" })),
    );
  }

  /** The names to tap for a field, but for the one that its own record goes by. */
  function known(sheet, field, record) {
    const own = sheet.names.filter(
      (each) => record.key && !each.field.among.length && each.cell?.parent.key === record.key,
    );
    return offered(field, sheet.names).filter((name) => !own.some((each) => each.name === name));
  }

  /** A table's key is called after its rows: "Team A". */
  function called(sheet, name) {
    return sheet.names.find((each) => each.name === name)?.label ?? spelt({}, name ?? undefined);
  }

  /** One of the situation's names, or a new one, which the box then renames. */
  function repeated(sheet, field, shape, cell) {
    const others = known(sheet, field, cell.parent);
    const isTyped = others.length === 0 && !field.unnamed;
    const hasBox =
      isTyped ||
      sheet.view.open === cell.key ||
      (cell.value !== undefined && (field.unnamed || !others.includes(cell.value)));
    const fresh = () => {
      sheet.change(() => (cell.set(unnamed(sheet, field)), (sheet.view.open = cell.key)));
      if (!field.unnamed) sheet.focus(cell.key);
    };
    const chips = choices(
      sheet,
      field,
      cell,
      others.map((name) => [name, called(sheet, name)]),
    );
    chips.append(tap(`+ ${field.item || say("other")}`, fresh, { class: "chip add" }));
    return h(
      "div",
      { class: "single" },
      !isTyped && chips,
      hasBox && box(sheet, field, shape, cell),
      suggestions(sheet, field, cell),
    );
  }

  function single(sheet, field, shape, cell) {
    const isItem = typeof cell.path.at(-1) === "number";
    if (shape.text && field.among.length > 0 && !isItem) return repeated(sheet, field, shape, cell);
    const pairs = [...(shape.choices ?? []), ...(isItem ? [] : field.quick).map((number) => [number, String(number)])];
    return h(
      "div",
      { class: "single" },
      pairs.length > 0 && choices(sheet, field, cell, pairs),
      shape.number ? stepper(sheet, field, shape, cell) : shape.text && box(sheet, field, shape, cell),
      shape.text && suggestions(sheet, field, cell),
      marks(sheet, field, cell),
    );
  }

  Object.assign(window.JudgeDecide, { single, spelt, unnamed, known, called });
})();
