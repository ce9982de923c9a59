// A list of records, such as the plays of a chain: keys that stay under the thumb, and the latest play next to them.
"use strict";

(() => {
  const { h, tap, say, spelt, unnamed, fields, append, remove } = window.JudgeDecide;

  /** The players of a record in which one either plays or passes. */
  function playersOf(record) {
    const named = (name) => record.fields?.find((field) => field.name === name);
    return named("pass") && named("player")?.shape.choices;
  }

  /** What the engine needs to tell whose word it is. */
  function turnsOf(form) {
    const field = form.fields.find(({ shape }) => shape.kind === "list" && playersOf(shape.item));
    return field && { field: field.name, players: playersOf(field.shape.item).map(([player]) => player) };
  }

  const leadOf = (record) => record.fields.find((field) => field.name === record.lead);
  const titleOf = (record) => record.fields.find((field) => field.shape.text);

  function sides(sheet, record, cell) {
    const title = titleOf(record);
    const side = ([player, label], rank) => {
      const add = (play) => () => {
        sheet.view.row = null;
        append(sheet, cell, { player, ...play }, false);
      };
      const name = unnamed(sheet, { unnamed: title.unnamed || "{a}" });
      const hasWord = sheet.word === player;
      return h(
        "div",
        {
          class: `side side-${rank}${hasWord ? " word" : ""}`,
          role: "group",
          "aria-label": label,
          "data-player": player,
        },
        h("p", {}, h("b", {}, label), h("span", {}, hasWord ? say("has-word") : "\u00a0")),
        tap(title.item || say("plays"), add({ [title.name]: name }), { class: "chip play" }),
        tap(say("passes"), add({ pass: true }), { class: "chip pass" }),
      );
    };
    return h("div", { class: "sides" }, playersOf(record).map(side));
  }

  /** One key for each choice of the record's first field. */
  function kinds(sheet, field, record, cell) {
    const first = leadOf(record);
    const keys = first.shape.choices?.map(([value, label]) => [{ [first.name]: value }, label]) ?? [
      [{}, field.item || say("add")],
    ];
    const key = ([value, label]) => tap(`+ ${label}`, () => append(sheet, cell, value), { class: "chip add" });
    return h("div", { class: "chips" }, keys.map(key));
  }

  function summary(record, item) {
    const said = (field) => {
      const cell = item.at(field.name);
      return cell.items.map((value) => spelt(field.shape.item ?? field.shape, value ?? undefined)).join(", ");
    };
    const lead = leadOf(record);
    const title = playersOf(record) ? titleOf(record) : null;
    const isRest = (field) =>
      ![lead, title].includes(field) && field.name !== "pass" && item.at(field.name).value !== undefined;
    const rest = record.fields
      .filter(isRest)
      .map((field) => say("labelled", { label: field.label, value: said(field) }));
    const action = title && (item.at("pass").value === true ? say("passes") : said(title));
    return [
      h("span", { class: "player" }, said(lead)),
      " ",
      h("b", {}, action),
      " ",
      h("span", { class: "rest" }, rest.join(" · ")),
    ];
  }

  function row(sheet, field, record, cell, at) {
    const item = cell.at(at);
    const isOpen = sheet.view.row === item.key;
    const toggle = ({ currentTarget }) => {
      sheet.change(() => Object.assign(sheet.view, { open: null, row: isOpen ? null : item.key }));
      if (!isOpen) currentTarget.scrollIntoView({ behavior: "smooth" });
    };
    const asked = record.fields.filter(({ name }) =>
      item.at("pass").value === true ? name === record.lead : name !== "pass",
    );
    const relevant = asked.filter(
      ({ name, only }) =>
        !only.length || only.includes(item.at(record.lead).value) || item.at(name).value !== undefined,
    );
    const drop = () => ((sheet.view.row = null), remove(sheet, field, cell, at));
    const rank = playersOf(record)?.findIndex(([player]) => player === item.at("player").value) ?? 0;
    return h(
      "li",
      { class: `side-${rank}`, "data-key": item.key },
      tap([h("span", { class: "rank" }, String(at + 1)), " ", ...summary(record, item)], toggle, {
        class: "summary",
        "aria-expanded": String(isOpen),
      }),
      isOpen &&
        h("div", { class: "opened" }, fields(sheet, relevant, item), tap(say("remove-this"), drop, { class: "plain" })),
    );
  }

  function plays(sheet, field, record, cell) {
    const count = Array.isArray(cell.value) ? cell.value.length : 0;
    const undo = () => sheet.change(() => cell.set(cell.items.slice(0, -1)));
    // A play stays open while something inside it is opened and closed.
    const holding = cell.cells().find(({ key }) => `${sheet.view.open}.`.startsWith(`${key}.`));
    if (holding) sheet.view.row = holding.key;
    return h(
      "div",
      { class: "plays" },
      playersOf(record) ? sides(sheet, record, cell) : kinds(sheet, field, record, cell),
      h(
        "p",
        { class: "undo" },
        h("span", {}, count > 0 && say("tap-to-detail")),
        tap(say("undo"), undo, { disabled: count === 0 }),
      ),
      h(
        "ol",
        { reversed: "" },
        Array.from({ length: count }, (_, at) => row(sheet, field, record, cell, count - 1 - at)),
      ),
    );
  }

  Object.assign(window.JudgeDecide, { plays, turnsOf });
})();
