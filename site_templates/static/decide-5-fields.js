// A form's fields, and the controls for lists, tables and records.
"use strict";

(() => {
  const { h, tap, say, prose, single, spelt, unnamed, known, called, freshName } = window.JudgeDecide;

  /** Rare fields are folded away, unless one that could have been left out is given. */
  function fields(sheet, all, record) {
    const [usual, rare] = [all.filter((field) => !field.rare), all.filter((field) => field.rare)];
    const isGiven = rare.some((field) => !field.required && record.at(field.name).value !== undefined);
    if (isGiven) sheet.view.unfolded.add(record.key);
    const unfold = () => sheet.change(() => sheet.view.unfolded.add(record.key));
    const shown = sheet.view.unfolded.has(record.key) ? [...usual, ...rare] : usual;
    return h(
      "div",
      { class: "fields" },
      shown.map((field) => labelled(sheet, field, record.at(field.name))),
      shown.length < all.length && tap(say("rare", { count: rare.length }), unfold, { class: "plain" }),
    );
  }

  function labelled(sheet, field, cell) {
    const { shape } = field;
    const isSmall =
      shape.kind === "single" && !shape.text && field.quick.length === 0 && (shape.choices?.[0][0] ?? true) === true;
    const classes = ["field", isSmall && "small", sheet.view.sought === cell.key && "sought"];
    return h(
      "div",
      { class: classes.filter(Boolean).join(" "), role: "group", "aria-label": field.label, "data-field": cell.key },
      h("p", { class: "label" }, h("b", {}, prose(field.label)), field.hint && h("span", {}, prose(field.hint))),
      control(sheet, field, shape, cell),
    );
  }

  function control(sheet, field, shape, cell) {
    if (shape.kind === "single") return single(sheet, field, shape, cell);
    if (shape.kind === "record") return h("div", { class: "group" }, fields(sheet, shape.fields, cell));
    if (shape.kind === "table") return table(sheet, field, shape, cell);
    if (shape.kind === "either") return either(sheet, field, shape, cell);
    if (shape.item.kind === "record") return window.JudgeDecide.plays(sheet, field, shape.item, cell);
    return field.among.length > 0 ? picks(sheet, field, shape.item, cell) : list(sheet, field, shape.item, cell);
  }

  function either(sheet, field, shape, cell) {
    const isList = Array.isArray(cell.value);
    const other = () => sheet.change(() => cell.set(isList ? cell.value.length : []));
    const chosen = isList ? shape.several : shape.single;
    return h(
      "div",
      {},
      control(sheet, field, chosen, cell),
      tap(say(isList ? "by-count" : "by-name"), other, { class: "plain" }),
    );
  }

  function table(sheet, field, shape, cell) {
    const empty = shape.item.kind === "record" ? {} : shape.item.kind === "single" ? null : [];
    const add = () => sheet.change(() => cell.at(freshName("{a}", cell.keys)).set(empty));
    const row = (key) => {
      const drop = () => sheet.change(() => (cell.keys.length > 1 ? cell.at(key) : cell).set(undefined));
      const name = `${field.row} ${key}`.trim();
      const head = h(
        "p",
        { class: "label" },
        h("b", {}, name),
        tap("×", drop, { class: "plain", "aria-label": say("remove", { name }) }),
      );
      return h(
        "div",
        { class: "group row", role: "group", "aria-label": name },
        head,
        control(sheet, field, shape.item, cell.at(key)),
      );
    };
    return h(
      "div",
      {},
      h("div", {}, cell.keys.map(row)),
      tap(`+ ${field.row || say("add")}`, add, { class: "chip add" }),
    );
  }

  /** A list that is emptied is left out again: "none" is said by a tap of its own. A table's row stays. */
  function keep(field, cell, items) {
    cell.set(items.length > 0 || cell.path.at(-1) !== field.name ? items : undefined);
  }

  function none(sheet, field, cell) {
    if (cell.items.length > 0 || Array.isArray(field.default) || cell.path.at(-1) !== field.name) return null;
    const isSaid = cell.value !== undefined;
    return tap(field.none || say("none"), () => sheet.change(() => cell.set(isSaid ? undefined : [])), {
      "aria-pressed": String(isSaid),
    });
  }

  function append(sheet, cell, value, opens = true) {
    sheet.change(() => {
      cell.set([...cell.items, value ?? null]);
      sheet.view.open = opens ? cell.cells().at(-1).key : null;
    });
    if (value === undefined) sheet.focus(sheet.view.open);
  }

  function remove(sheet, field, cell, at) {
    sheet.change(() => {
      keep(
        field,
        cell,
        cell.items.filter((_, each) => each !== at),
      );
      sheet.view.open = null;
    });
  }

  function editor(sheet, field, shape, cell) {
    const at = cell.cells().findIndex((item) => item.key === sheet.view.open);
    if (at < 0) return null;
    const name = spelt(shape, cell.items[at] ?? undefined);
    const drop = tap("×", () => remove(sheet, field, cell, at), { "aria-label": say("remove", { name }) });
    return h(
      "div",
      { class: "editor" },
      single(sheet, { ...field, default: null }, { ...shape, choices: undefined }, cell.at(at)),
      drop,
    );
  }

  /** The items as tokens, and under them the keys that add one. A token opens its item; a mere choice is removed. */
  function list(sheet, field, shape, cell) {
    const token = (item, at) => {
      const sign = field.terms && at > 0 && item.value >= 0 ? "+" : "";
      const name = sign + spelt(shape, item.value, field.marks);
      if (shape.choices?.some(([value]) => value === item.value) || !(shape.number || shape.text)) {
        return tap(`${name} ×`, () => remove(sheet, field, cell, at), {
          class: "chip token",
          "aria-label": say("remove", { name }),
        });
      }
      const isOpen = sheet.view.open === item.key;
      const toggle = () =>
        sheet.change(() => (cell.set(cell.items), (sheet.view.open = isOpen ? null : cell.at(at).key)));
      return tap(name, toggle, { class: "chip token", "aria-expanded": String(isOpen) });
    };
    const adder = (value, label, opens) => tap(label, () => append(sheet, cell, value, opens), { class: "chip add" });
    const other = (shape.number || shape.text) && adder(unnamed(sheet, field), `+ ${field.item || say("add")}`, true);
    const tokens = [...cell.cells().map(token), none(sheet, field, cell)];
    const keys = (shape.choices ?? []).map(([value, label]) => adder(value, label, false));
    return h(
      "div",
      { class: "list" },
      h("div", { class: "chips" }, h("span", { class: "tokens" }, tokens), other),
      field.quick.length > 0 &&
        h(
          "div",
          { class: "keys" },
          field.quick.map((value) => adder(value, String(value), true)),
        ),
      keys.length > 0 && h("div", { class: "chips" }, keys),
      editor(sheet, field, shape, cell),
    );
  }

  /** Names that the situation already has, to tap on and off. */
  function picks(sheet, field, shape, cell) {
    const toggle = (name) => {
      const at = cell.items.indexOf(name);
      const flip = () => (at < 0 ? append(sheet, cell, name, false) : remove(sheet, field, cell, at));
      return tap(called(sheet, name), flip, { "aria-pressed": String(at >= 0) });
    };
    const all = [...new Set([...known(sheet, field, cell.parent), ...cell.items])];
    const other = tap(`+ ${field.item || say("other")}`, () => append(sheet, cell, unnamed(sheet, field)), {
      class: "chip add",
    });
    const chips = h("div", { class: "chips" }, h("span", { class: "tokens" }, all.map(toggle)), other);
    return h("div", { class: "list" }, chips, editor(sheet, field, shape, cell));
  }

  Object.assign(window.JudgeDecide, { fields, append, remove });
})();
