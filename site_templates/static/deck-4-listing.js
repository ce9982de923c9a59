// A whole list: which lines are cards, in which section, and how sure each is, as rulings/decks/listing.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { wordsOf, nameKey } = JudgeDeck.words;
  const { catalog, shown } = JudgeDeck.text;
  const { grouped } = JudgeDeck.lists;
  const { note, doubt } = JudgeDeck.steps;
  const { Fit, isBare } = JudgeDeck;

  const sum = (numbers) => numbers.reduce((one, other) => one + other, 0);

  class Layout {
    constructor(lines, terms) {
      this.lines = lines;
      this.terms = terms;
      this.say = catalog(terms.data, "listing");
      this.listing = { held: [], steps: [], player: null, slack: 0, unsorted: [], unsure: false, unread: [] };
      this.cards = lines.filter((each) => each.match);
      this.headed = new Set(lines.filter((each) => each.kind === "heading").map((each) => each.section));
      this.marked = new Set([...this.headed, ...this.cards.map((card) => card.section)]);
      this.homes = new Map([...terms.homes].filter(([, key]) => !this.marked.has(key)));
      this.counted = this.cards.filter((card) => card.count !== null).length;
      this.allCopies = sum(this.cards.map((card) => card.count ?? 1));
      this.signsAreBullets = 2 * this.cards.filter((card) => card.signed).length > this.cards.length;
      this.section = "main";
      this.totals = Object.fromEntries(terms.keys.map((key) => [key, 0]));
      this.opened = this.adrift = this.anyKnown = false;
      this.marks = [];
    }

    card(reading, above, following) {
      const { held, steps } = this.listing;
      const { line, raw, match } = reading;
      const bare = isBare(reading);
      if (bare && !held.length && !reading.section && this.isTitle(match, above, following)) {
        this.title(reading, following);
        return;
      }
      if (this.isNoCard(reading)) {
        if (match.fit === Fit.EXACT) this.listing.unread.push(reading);
        steps.push(note(null, this.say("remark", { text: shown(this.terms.data, reading.text) }), line));
        return;
      }
      if (reading.count === 0) {
        steps.push(note(null, this.say("no-copy", { card: match.name }), line));
        return;
      }
      const count = reading.count ?? 1;
      if (this.overflows(match)) this.section = "main";
      let section = reading.section || this.section;
      if (section !== "side" && match.types.length === 1) section = this.homes.get(match.types[0]) ?? section;
      const entry = { line, raw, section, match, count, low: this.adrift ? 0 : count, high: count, suggestions: [] };
      if (match.fit !== Fit.EXACT) {
        this.inexact(entry, reading, bare);
      } else if (bare && !held.length && !this.opened && this.standsApart(following)) {
        steps.push(note(null, this.say("card-or-title", { card: match.name }), line));
        entry.low = 0;
      }
      if (reading.signed && !this.signsAreBullets) this.listing.unread.push(reading);
      this.anyKnown ||= match.fit !== Fit.UNKNOWN;
      this.totals[section] += count;
      held.push(entry);
    }

    heading(reading, following) {
      const types = following?.match?.types ?? [];
      const staysHome = types.length && types.every((type) => this.terms.homes.get(type) === this.section);
      if (!reading.section && staysHome) return;
      const sideGoesOn = this.section === "side" && (this.totals.main || !this.totals.side || this.headed.has("main"));
      this.section = reading.section || (sideGoesOn ? "side" : "main");
      this.opened = true;
      this.adrift &&= !reading.section;
      this.marks.push({ ...reading, place: this.listing.held.length });
    }

    blank(following) {
      const full = this.terms.fullDeck;
      if (this.section !== "main" || full === null || this.totals.main < full || this.marked.has("side")) return;
      if (!following?.match || this.mayHaveAHome(following.match) || this.isNoCard(following)) return;
      if (this.headed.size && !this.restIsASideBoard()) return;
      this.adrift ||= 4 * (this.allCopies - this.totals.main) >= 3 * full;
      if ([...this.headed].every((section) => section === "main")) {
        this.section = "side";
        this.listing.steps.push(note(null, this.say("side-after-blank", { count: this.totals.main }), following.line));
      } else {
        this.adrift = true;
      }
    }

    remark(reading) {
      const { listing } = this;
      const text = shown(this.terms.data, reading.text);
      if (reading.kind === "total") {
        this.marks.push({ ...reading, place: listing.held.length });
      } else if (reading.kind === "remark") {
        listing.steps.push(note(null, this.say(reading.kind, { text }), reading.line));
      } else if (reading.kind === "player" && text) {
        listing.player ??= text;
        if (nameKey(listing.player) !== nameKey(text)) listing.unread.push(reading);
      }
    }

    finish() {
      const { listing } = this;
      this.compareTotals();
      if (!this.isPlainlyAList()) {
        listing.steps.push(doubt(null, this.say("maybe-no-list")));
        listing.unsure = true;
      }
      if (listing.held.some((each) => each.section === "main" && this.mayHaveAHome(each.match))) {
        listing.unsorted = [...this.homes.values()];
      }
      return listing;
    }

    isPlainlyAList() {
      const { listedLines, listedWords } = this.terms.data.limits;
      if (this.listing.held.some((each) => each.match.fit < Fit.UNLISTED)) return true;
      if (this.terms.sections.some((key) => this.headed.has(key))) return true;
      const listed = this.cards.filter((card) => !isBare(card) && wordsOf(card.text).length <= listedWords).length;
      return listed >= listedLines && 2 * listed > this.cards.length;
    }

    overflows({ types }) {
      const size = this.terms.deck.sections[this.section]?.size;
      if (!size || this.totals[this.section] < this.terms.bounds(size)[1]) return false;
      return (types.length ? types : [""]).every((type) => !this.marked.has(this.terms.homes.get(type) ?? "main"));
    }

    isNoCard({ match, text, count }) {
      const bare = isBare({ match, count });
      const stated = match.fit >= Fit.UNLISTED && new RegExp(this.terms.data.spellings.patterns.sum).exec(text);
      if (stated) return Number(stated[1]) === this.totals[this.section];
      return bare && match.fit === Fit.EXACT && text.endsWith(":") && 2 * this.counted > this.cards.length;
    }

    isTitle(match, above, below) {
      if (match.fit === Fit.UNLISTED) return !this.opened && this.counted + this.headed.size > 0;
      return match.fit === Fit.UNKNOWN && !(above?.kind === "heading" && above.section !== "main" && below?.match);
    }

    standsApart(following) {
      if (!following || 2 * this.counted <= this.cards.length) return false;
      return this.counted === this.cards.length - 1 || !following.match;
    }

    title({ text, line }, following) {
      const { words } = this.terms.data.spellings;
      if (wordsOf(text).some((word) => words.talk.includes(word))) return;
      this.listing.steps.push(note(null, this.say("title", { text: shown(this.terms.data, text) }), line));
      const { matcher } = this.terms;
      const mayBeOne = following?.match && (isBare(following) || matcher.cards.containing(text).length);
      if (mayBeOne && matcher.suggest(text).length) this.listing.slack++;
    }

    inexact(entry, reading, bare) {
      const { match, line, count } = entry;
      const { steps } = this.listing;
      if (match.fit === Fit.CLOSE) {
        steps.push(note(null, match.remark, line));
        return;
      }
      if (match.fit === Fit.UNKNOWN && !match.numbered && !this.anyKnown && !this.opened) entry.low = 0;
      if (bare) this.listing.unread.push(reading);
      if (match.remark) {
        entry.suggestions = match.cards.filter((card) => !card.madeUp);
        steps.push(doubt(null, match.remark, line));
      } else if (match.fit === Fit.UNKNOWN) {
        entry.suggestions = this.terms.matcher.suggest(match.name);
        const message = this.say(bare ? "unknown-line" : "unknown-card", { text: match.name, count });
        const namesakes = [...grouped(entry.suggestions, (card) => [card.shared]).values()];
        const names = namesakes.map((cards) =>
          cards.length > 1 ? `${cards[0].name} (${cards.map((card) => card.number).join(", ")})` : cards[0].label,
        );
        steps.push(doubt(null, names.length ? this.say("suggested", { message, names }) : message, line));
      }
    }

    mayHaveAHome({ types }) {
      return this.homes.size > 0 && (!types.length || types.some((type) => !type || this.homes.has(type)));
    }

    restIsASideBoard() {
      const { side } = this.terms.deck;
      if (this.totals.main !== this.terms.fullDeck || !side) return false;
      const rest = this.allCopies - sum(Object.values(this.totals));
      const [least, most] = this.terms.bounds(side);
      return least <= rest && rest <= most;
    }

    compareTotals() {
      const { held, steps } = this.listing;
      const before = [0];
      for (const each of held) before.push(before.at(-1) + each.count);
      const places = [0, ...this.marks.map((mark) => mark.place), held.length];
      const spans = places.slice(1).map((end, position) => before[end] - before[places[position]]);
      this.marks.forEach(({ kind, text, section, count, place, line }, position) => {
        let sums = [section ? this.totals[section] : spans[position + 1]];
        const below = held.slice(place, places[position + 2]);
        const other = below.findIndex((each) => String(each.match.types) !== String(below[0].match.types));
        if (!section && other > 0) sums.push(sum(below.slice(0, other).map((each) => each.count)));
        if (section === "main") sums.push(before.at(-1));
        if (kind === "total") {
          const own = this.totals[place ? held[place - 1].section : "main"];
          sums = [own, spans[position], spans[position + 1], ...Object.values(this.totals), before.at(-1)];
          sums = sums.some(Boolean) ? sums.filter(Boolean) : [0];
        }
        if (count === null || sums.includes(count)) return;
        const isWhole = kind === "total" || section === "main";
        const step = isWhole && count > sums[0] ? doubt : note;
        steps.push(step(null, this.say("wrong-total", { stated: count, found: sums[0] }), line));
        if (count <= this.terms.data.limits.mostCopies || /^[0-9]|x/i.test(text)) this.listing.unread.push({ line });
      });
    }
  }

  JudgeDeck.layOut = (lines, terms) => {
    const layout = new Layout(lines, terms);
    lines.forEach((reading, position) => {
      if (reading.match) layout.card(reading, lines[position - 1], lines[position + 1]);
      else if (reading.kind === "heading") layout.heading(reading, lines[position + 1]);
      else if (reading.kind === "blank") layout.blank(lines[position + 1]);
      else layout.remark(reading);
    });
    return layout.finish();
  };
})();
