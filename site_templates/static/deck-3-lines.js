// What one typed line is: cards, a heading, a total, the player's name or a comment, as lines.py, headings.py
// and splits.py of rulings/decks do.
/* global JudgeDeck */
"use strict";

(() => {
  const { wordsOf, nameKey, digitsOf, isDigits, numberParts } = JudgeDeck.words;
  const { opening } = JudgeDeck.text;
  const { Fit, isBare } = JudgeDeck;

  const FIRST_SURROGATE = 0xd800;

  const compile = (pattern, flags = "") => new RegExp(pattern.replaceAll("{alnum}", "[\\p{L}\\p{N}]"), `iu${flags}`);
  const squeezed = (text) => text.replace(/\s+/g, " ").trim();
  const singular = (key) => key.replace(/s$/, "");
  const reading = (kind, text = "", more = {}) => ({ kind, text, count: null, section: "", match: null, ...more });
  const split = (count, number, name, firm = false) => ({ count, number, name, firm });

  function stripped(text, before, after = before) {
    let [start, end] = [0, text.length];
    while (start < end && before.includes(text[start])) start++;
    while (end > start && after.includes(text[end - 1])) end--;
    return text.slice(start, end);
  }

  JudgeDeck.LineReader = class {
    constructor(data, matcher) {
      const { patterns, counts, words } = data.spellings;
      const compiled = (flags) => Object.entries(patterns).map(([name, pattern]) => [name, compile(pattern, flags)]);
      this.data = data;
      this.matcher = matcher;
      this.words = words;
      this.first = Object.fromEntries(compiled(""));
      this.every = Object.fromEntries(compiled("g"));
      this.counts = counts.map((count) => ({ ...count, pattern: compile(count.pattern) }));
      this.headings = new Map(data.headings);
      this.entities = new Map(data.entities);
      this.read = JudgeDeck.lists.remembered((raw) => this.line(this.clean(raw)));
    }

    clean(raw) {
      const { entity, invisible, dash, times, markup } = this.every;
      const mended = raw
        .replace(entity, (...found) => this.unescaped(...found))
        .replaceAll("Ã‰", "É")
        .replaceAll("â€™", "'")
        .replace(/Ã([\xa0-\xbf])/g, (_, second) => String.fromCharCode(second.charCodeAt(0) + 64));
      const plain = mended.replace(invisible, "").normalize("NFKC").replace(dash, "-").replace(times, " x ");
      return squeezed(plain.replace(markup, " "));
    }

    unescaped(entity, decimal, hexadecimal, name) {
      if (name) return this.entities.get(name) ?? entity;
      const code = decimal ? Number(decimal) : parseInt(hexadecimal, 16);
      return code < FIRST_SURROGATE ? (this.entities.get(String(code)) ?? String.fromCharCode(code)) : entity;
    }

    line(whole) {
      const start = opening(whole, this.data.limits.line);
      if (start !== whole) return [reading("card", whole, { match: this.matcher.nearest("", start), aside: true })];
      if (this.first.comment.test(whole)) return this.comment(stripped(whole, "#", "").replace(this.first.bullet, ""));
      const plain = whole.replace(this.first.bonus, "");
      const text = plain.replace(this.first.bullet, "");
      if (!/[\p{L}\p{N}?]/u.test(text)) return [reading("blank")];
      const signed = this.first.signed.test(plain);
      const aside = this.first.aside.test(text) || this.first.code.test(text);
      return this.content(text).map((each, place) => ({ ...each, signed: signed && place === 0, aside }));
    }

    comment(text) {
      const [label, rest] = this.labelled(text);
      if (this.words.players.includes(nameKey(label)) && rest) return [reading("player", rest)];
      return [this.heading(text) ?? reading("comment", text)];
    }

    content(text) {
      const { players, nothing, remarks } = this.words;
      const [label, rest] = this.labelled(text);
      const key = nameKey(label);
      const naming = ["player", "name", "forename"].find((kind) => this.words[`${kind}s`].includes(key));
      if (naming) return [reading(naming, rest)];
      if (players.includes(nameKey(text))) return [reading("player")];
      const dashed = this.first.dashed.exec(text);
      if (dashed && players.includes(nameKey(dashed[1]))) return [reading("player", dashed[2])];
      const heading = this.heading(text);
      const unmarked = text.replace(this.every.side_mark, "");
      const card = unmarked === text && !(heading && text.endsWith(":")) ? this.exact(text) : null;
      if (card ?? heading) return [card ?? heading];
      if (unmarked !== text && !nothing.includes(nameKey(unmarked))) {
        return this.cards(unmarked).map((each) => ({ ...each, section: "side" }));
      }
      if (remarks.includes(key) || this.first.date.test(text) || this.deniesASide(text)) {
        return [reading("remark", text)];
      }
      const opener = rest ? this.heading(label) : null;
      return opener?.kind === "heading" ? this.afterHeading(opener, rest, text) : this.cards(text);
    }

    afterHeading(heading, rest, text) {
      const [first, ...others] = this.cards(rest);
      if (!heading.section && heading.count && !others.length && first.count === null) {
        return [{ ...first, count: heading.count }];
      }
      if (others.length || !isBare(first)) return [heading, first, ...others];
      if (heading.section === "main") return [reading("remark", text)];
      if (this.words.nothing.includes(nameKey(rest))) return [heading];
      return first.match.fit === Fit.UNKNOWN ? this.cards(text) : [heading, first];
    }

    labelled(text) {
      return this.first.labelled.exec(text)?.slice(1) ?? ["", ""];
    }

    deniesASide(text) {
      const [first, ...rest] = text.split(" ");
      return this.words.nothing.includes(nameKey(first)) && this.heading(rest.join(" "))?.section === "side";
    }

    heading(text) {
      if (this.data.prefixes.includes(numberParts(this.takeNumber(text)[0])[0])) return null;
      const typed = wordsOf(text.replace(this.first.enumerator, ""));
      const words = typed.map((word) => (isDigits(stripped(word, "x")) ? stripped(word, "x") : word));
      const totals = words.filter(isDigits);
      if (totals.some((total) => total.length > 3)) return null;
      const count = totals.length ? Number(totals[0]) : null;
      const rest = words.filter((word) => !isDigits(word) && !this.words.fillers.includes(word));
      const titles = rest.filter((word) => !this.words.totals.includes(word));
      const endsInAnInitial = titles.length > 1 && titles.at(-1).length === 1 && titles.at(-2).length > 1;
      if (endsInAnInitial && !text.toLowerCase().includes("(s)")) return null;
      const section = this.headings.get(singular(titles.join(""))) ?? this.jointHeading(titles);
      const total = reading("total", text, { count });
      if (titles.length < rest.length) return !titles.length || section !== null ? total : null;
      if (!titles.length && words.some((word) => this.words.cards.includes(word))) return total;
      return section === null ? null : reading("heading", text, { count, section });
    }

    jointHeading(words) {
      const sections = new Set();
      let pending = "";
      for (const word of words.filter((each) => each !== "et")) {
        pending += word;
        if (this.headings.has(singular(pending))) {
          sections.add(this.headings.get(singular(pending)));
          pending = "";
        } else if (this.words.endings.includes(pending) && sections.size) {
          pending = "";
        }
      }
      return sections.size === 1 && !pending ? [...sections][0] : null;
    }

    cards(text) {
      const card = this.exact(text);
      if (card) return [card];
      const pieces = this.pieces(text);
      if (pieces.length < 2) return [this.nearest(text)];
      const cards = pieces.map((piece) => this.exact(piece));
      const known = cards.filter(Boolean);
      const counted = pieces.every((piece) => this.splits(piece).some((each) => each.firm));
      if (counted && (known.length || !this.matcher.hasList)) {
        return cards.map((each, place) => each ?? this.nearest(pieces[place]));
      }
      if (known.length < pieces.length || (known.length === 2 && known[0].match.numbered !== known[1].match.numbered)) {
        return [this.nearest(text)];
      }
      const counts = known.map((each) => each.count).filter((count) => count !== null);
      if (counts.length !== 1 || new Set(known.map((each) => String(each.match.kin))).size > 1) return known;
      const onePerNumber = counts[0] === known.length && text.includes("(");
      return onePerNumber ? known.map((each) => ({ ...each, count: 1 })) : [this.nearest(text)];
    }

    pieces(text) {
      const pieces = [];
      for (const piece of text.split(this.first.pieces).filter(Boolean)) {
        const joined = `${pieces.at(-1)} ${piece}`;
        if (pieces.length && !this.exact(piece) && this.exact(joined)) pieces[pieces.length - 1] = joined;
        else pieces.push(piece);
      }
      return pieces;
    }

    exact(whole) {
      const bare = this.withoutAsides(whole);
      for (const text of new Set([whole, bare])) {
        for (const { count, number, name } of this.splits(text)) {
          const match = this.matcher.exact(number, name);
          if (match) return reading("card", text, { count, match });
        }
      }
      for (const { count, number, name } of this.splits(bare).sort((one, other) => other.firm - one.firm)) {
        const match = this.matcher.described(number, name);
        if (match) return reading("card", bare, { count, match });
      }
      return null;
    }

    nearest(text) {
      const all = this.splits(this.withoutAsides(text));
      const splits = all.filter((each) => each.number === all[0].number && (each.number || each.name));
      if (!splits.length) splits.push(split(null, "", text));
      let best = splits.find((each) => each.count === null) ?? splits[0];
      const digitInName = best.number
        ? this.matcher.nearest(best.number, best.name).fit === Fit.CLOSE
        : this.matcher.cards.containing(best.name).length;
      if (!digitInName) best = splits.find((each) => each.firm) ?? best;
      let match = this.matcher.nearest(best.number, best.name);
      for (const each of splits) {
        const other = this.matcher.nearest(each.number, each.name);
        const inName = other.cards.some((card) => digitsOf(card.name).includes(String(each.count)));
        const better = other.fit < match.fit || (other.fit === match.fit && other.cards.length && !match.cards.length);
        if (better && (each.firm || !inName)) [best, match] = [each, other];
      }
      return reading("card", text, { count: best.count, match });
    }

    withoutAsides(text) {
      const unlessType = (whole, inside) => (this.matcher.types.has(nameKey(inside)) ? "" : whole);
      const plain = text.replace(this.first.aside, "").replace(this.every.bracket, unlessType);
      return squeezed(plain.replace(this.every.detail, " "));
    }

    splits(whole) {
      const text = stripped(whole, this.data.edges);
      const [number, rest] = this.takeNumber(text);
      const splits = number ? this.countSplits(number, rest) : [];
      for (const each of this.countSplits("", text)) {
        const stated = String(each.count);
        if (this.first.number_or_count.test(stated) && this.matcher.exact(stated, each.name)) {
          splits.push(split(null, stated, each.name));
        }
        splits.push(each);
        const bare = each.firm && this.first.number_first.exec(each.name);
        if (bare && this.matcher.exact(bare[1], bare[2])) splits.push(split(each.count, bare[1], bare[2], true));
      }
      return splits;
    }

    takeNumber(glued) {
      const { edges, prefixes } = this.data;
      const text = glued.replace(this.every.glued_count, "$1 ");
      const isNumber = ([, number, prefix]) =>
        prefixes.includes(prefix.toLowerCase()) || this.first.hyphenated.test(number);
      const found = [...text.matchAll(this.every.number)].find(isNumber) ?? this.first.bare_number.exec(text);
      if (!found) return ["", text];
      const before = stripped(text.slice(0, found.index), "", `${edges}([`);
      const after = stripped(text.slice(found.index + found[0].length), edges, "");
      return [found[1].replace(/n°/gi, ""), stripped(`${before} ${after}`, edges)];
    }

    countSplits(number, text) {
      const { edges } = this.data;
      const splits = [split(null, number, text)];
      for (const { pattern, firm = false, after } of this.counts) {
        const found = pattern.exec(text);
        if (!found) continue;
        const [count, name] = after ? [found[2], found[1]] : [found[1], found[2]];
        if (count.length < 3 || !count.startsWith("0")) {
          splits.push(split(Number(count), number, stripped(name, `${edges})`, edges), firm));
        }
      }
      const inner = this.first.inner_count.exec(text);
      if (inner) splits.push(split(Number(inner[2]), number, `${inner[1]} ${inner[3]}`, true));
      return splits;
    }
  };
})();
