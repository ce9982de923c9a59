// What only the lines around a line can tell of it, as rulings/decks/neighbours.py does, and which lines
// this script leaves to the desk.
/* global JudgeDeck */
"use strict";

(() => {
  const { wordsOf } = JudgeDeck.words;
  const { Fit, isBare } = JudgeDeck;

  function withoutRanks(raws, reader, { rankedLines, rankedSection }) {
    const ranks = raws.flatMap((raw) => reader.first.rank.exec(raw)?.[1] ?? []).map(Number);
    const steps = ranks.filter((rank, place) => rank === ranks[place - 1] + 1).length;
    const wholeList =
      ranks.length >= rankedLines && 4 * steps >= 3 * ranks.length && ranks.some((rank) => rank >= rankedLines);
    const follows = (rank, earlier = 0) => rank === earlier + 1 || (rank === 1 && earlier >= rankedSection);
    const sections =
      ranks.length >= rankedSection &&
      2 * ranks.length < raws.filter((raw) => raw.trim()).length &&
      [...ranks, 1].every((rank, place) => follows(rank, ranks[place - 1]));
    return wholeList || sections ? raws.map((raw) => raw.replace(reader.first.rank, "")) : raws;
  }

  function withNamesJoined(lines) {
    const anyCount = lines.some((each) => each.count);
    return lines.map((below, place) => {
      const label = lines[place - 1];
      if (!["player", "name", "forename"].includes(label?.kind) || label.text) return below;
      const noCard = below.match?.fit === Fit.UNKNOWN || (below.match?.fit === Fit.UNLISTED && anyCount);
      return noCard && isBare(below) && !below.section ? { ...below, kind: label.kind, match: null } : below;
    });
  }

  // Whether a text that is not counted may speak of a card, a count or a change. The desk looks closer.
  function mayTell(text, { data, first, every, words: known, matcher: { cards } }) {
    const words = wordsOf(text.replace(every.contact, " ")).filter((word) => !/^(19|20)[0-9]{2}$/.test(word));
    const telling = [...Object.values(data.spellings.numbers).flat(), ...known.counts, ...known.side, ...known.hedges];
    if (words.some((word) => /[0-9]/.test(word) || telling.includes(word))) return true;
    if (words.length > data.limits.describedWords) return true;
    if ([first.change, first.stated_count, first.maybe].some((pattern) => pattern.test(words.join(" ")))) return true;
    const spans = words.flatMap((_, start) => words.slice(start).map((__, more) => words.slice(start, start + more + 1)));
    const names = (key) => ["", ...known.articles].some((article) => cards.byName.has(article + key));
    const opensAName = (word) => word !== data.game && cards.firstNames.has(word);
    return words.some(opensAName) || spans.some((span) => span.join("").length > 2 && names(span.join("")));
  }

  // Whether the desk may make something else of a line than this script does.
  function isUnread(reading, isFirst, reader) {
    const { kind, text, raw, match, count, section } = reading;
    const { first, every, words } = reader;
    const marked = [first.struck, first.attribution, first.other_form].some((each) => each.test(raw.replace(every.entity, "_")));
    if (marked || section.startsWith("?") || reading.aside || (match && count === 0)) return true;
    if (kind === "heading" || kind === "total") return first.second_number.test(text);
    if (!match) return mayTell(text, reader);
    if (match.fit === Fit.EXACT) return count === null && first.prefix_total.test(text);
    const said = wordsOf(text);
    if (match.fit === Fit.CLOSE) return count === null && (first.prefix_total.test(text) || first.count_word_start.test(text));
    if (isBare(reading)) return !isFirst || match.fit === Fit.UNLISTED || mayTell(text, reader);
    const plain = first.plain_card.exec(text);
    return !plain || mayTell(plain[1], reader) || said.some((word) => words.talk.includes(word));
  }

  function unreadLines(lines, reader) {
    const firstCard = lines.findIndex((each) => each.match && (!isBare(each) || each.match.fit < Fit.UNKNOWN));
    // A name may be cut in two.
    const mayBeCut = ({ match }, below) => match && below?.match && isBare(below) && match.fit + below.match.fit > 0;
    const isFirst = (place) => firstCard < 0 || place < firstCard;
    return lines.filter((each, at) => isUnread(each, isFirst(at), reader) || (!isFirst(at) && mayBeCut(each, lines[at + 1])));
  }

  JudgeDeck.neighbours = { withoutRanks, withNamesJoined, unreadLines };
})();
