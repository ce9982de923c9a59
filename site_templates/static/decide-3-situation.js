// Reading and changing a situation by its form's fields. It may come from any address, so no value is trusted to fit.
"use strict";

(() => {
  const { fill } = window.JudgeDecide;
  const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

  /** One place in a situation. Setting undefined leaves a field out, and leaves an item of a list blank. */
  class Cell {
    constructor(holder, path = []) {
      Object.assign(this, { holder, path, key: path.join(".") });
    }

    at(step) {
      return new Cell(this.holder, [...this.path, step]);
    }

    get parent() {
      return new Cell(this.holder, this.path.slice(0, -1));
    }

    get value() {
      const inside = (value, step) =>
        value && typeof value === "object" && Object.hasOwn(value, step) ? value[step] : undefined;
      return this.path.reduce(inside, this.holder.situation) ?? undefined;
    }

    /** One name stands for a list of one. */
    get items() {
      return [this.value ?? []].flat();
    }

    get keys() {
      return isRecord(this.value) ? Object.keys(this.value) : [];
    }

    set(value) {
      const [step, { parent }] = [this.path.at(-1), this];
      if (step === undefined) this.holder.situation = value;
      else if (typeof step === "number")
        parent.set(parent.items.map((item, at) => (at === step ? (value ?? null) : item)));
      else {
        const changed = { ...(isRecord(parent.value) && parent.value), [step]: value };
        if (value === undefined) delete changed[step];
        parent.set(changed);
      }
    }

    /** The cells of a list's items. */
    cells() {
      if (this.value !== undefined && !Array.isArray(this.value)) return [this];
      return this.items.map((_, at) => this.at(at));
    }
  }

  /** Every place that the form has for this situation, with its field and shape, outermost first. */
  function* places(fields, record) {
    for (const field of fields) yield* within(field, field.shape, record.at(field.name));
  }

  function* within(field, shape, cell) {
    if (shape.kind === "either")
      return yield* within(field, Array.isArray(cell.value) ? shape.several : shape.single, cell);
    yield { field, shape, cell };
    if (shape.kind === "record" && (field.required || cell.value)) yield* places(shape.fields, cell);
    if (shape.kind === "list") for (const item of cell.cells()) yield* within(field, shape.item, item);
    if (shape.kind === "table") for (const key of cell.keys) yield* within(field, shape.item, cell.at(key));
  }

  /** The places that must be filled before anything can be decided. */
  function blanks(form, top) {
    const isNeeded = ({ field, cell }) => field.required || typeof cell.path.at(-1) === "number";
    return [...places(form.fields, top)].filter(
      (place) => place.cell.value === undefined && place.shape.kind !== "record" && isNeeded(place),
    );
  }

  /** Each name in the situation, a table's keys included, with where it stands. */
  function names(form, top) {
    return [...places(form.fields, top)].flatMap(({ field, shape, cell }) => {
      if (shape.kind === "table")
        return cell.keys.map((name) => ({ field, source: `${field.name}.keys`, name, label: `${field.row} ${name}` }));
      return shape.text && typeof cell.value === "string" ? { field, source: field.name, cell, name: cell.value } : [];
    });
  }

  /** The names that a field may repeat. One that another field brought in, such as a Technique's, is not a Ninja's. */
  function offered(field, all) {
    const isBroughtIn = (each) => each.field.among.length === 0;
    const foreign = new Set(
      all.filter((each) => isBroughtIn(each) && !field.among.includes(each.source)).map(({ name }) => name),
    );
    const found = all.filter(
      (each) => field.among.includes(each.source) && (isBroughtIn(each) || !foreign.has(each.name)),
    );
    return [...new Set(found.map(({ name }) => name))];
  }

  /** The cells that repeat the name in this one, and so must follow when it changes. None if it has a namesake. */
  function echoes(field, cell, all) {
    const others = all.filter((each) => each.name === cell.value && each.cell?.key !== cell.key);
    const repeats = others.filter((each) => each.cell && each.field.among.includes(field.name));
    const isItsHome = field.among.length === 0 || field.among.includes(field.name);
    return isItsHome && repeats.length === others.length ? repeats.map((each) => each.cell) : [];
  }

  function freshName(pattern, taken) {
    for (let n = 1; ; n += 1) {
      const name = fill(pattern, { n, a: n <= 26 ? String.fromCharCode(64 + n) : n });
      if (!taken.includes(name)) return name;
    }
  }

  Object.assign(window.JudgeDecide, { Cell, isRecord, places, blanks, names, offered, echoes, freshName });
})();
