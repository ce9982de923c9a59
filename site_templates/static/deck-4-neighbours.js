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

  // Whether a text that is not counted may speak of a card, a count or a change. The desk looks closer.
  // A card that has its count is in doubt already, so the names in it tell no more.
  function mayTell(text, { data, first, every, words: known, matcher: { cards } }, isCounted = false) {
    const words = wordsOf(text.replace(every.contact, " ")).filter((word) => !/^(19|20)[0-9]{2}$/.test(word));
    const telling = [Object.values(data.spellings.numbers), known.counts, known.side, known.hedges].flat(2);
    const tells = (word) => /[0-9]/.test(word) || telling.includes(word);
    if (words.some(tells) || words.length > data.limits.describedWords) return true;
    const patterns = [first.change, first.second_thought, first.stated_count, first.maybe];
    if (patterns.some((each) => each.test(words.join(" ")))) return true;
    if (isCounted) return false;
    const keys = words.flatMap((_, start) => words.map((__, end) => words.slice(start, end + 1).join("")));
    const names = (key) => key.length > 2 && ["", ...known.articles].some((each) => cards.byName.has(each + key));
    return keys.some(names) || words.some((word) => word !== data.game && cards.firstNames.has(word));
  }

  // Whether the desk may make something else of a line than this script does.
  function isUnread(reading, below, isFirst, reader) {
    const { kind, text, match, count } = reading;
    const { first, every, words } = reader;
    const raw = reading.raw.replace(every.entity, "_");
    if ([first.struck, first.attribution, first.other_form].some((each) => each.test(raw))) return true;
    if (reading.aside || reading.section[0] === "?") return true;
    if (kind === "heading" || kind === "total") return first.second_number.test(text);
    if (!match) return text ? mayTell(text, reader) : kind !== "blank" && kind !== "comment";
    // A name may be cut in two.
    if (count === 0 || (!isFirst && below?.match && isBare(below) && match.fit + below.match.fit)) return true;
    if (count === null && first.prefix_total.test(text)) return true;
    if (match.fit <= Fit.CLOSE) return match.fit === Fit.CLOSE && first.count_word_start.test(text);
    if (isBare(reading)) return !isFirst || match.fit === Fit.UNLISTED || mayTell(text, reader);
    const plain = first.plain_card.exec(text);
    return !plain || mayTell(plain[1], reader, true) || wordsOf(text).some((word) => words.talk.includes(word));
  }

  function unreadLines(lines, reader) {
    const start = lines.findIndex((each) => each.match && (!isBare(each) || each.match.fit < Fit.UNKNOWN));
    return lines.filter((each, at) => isUnread(each, lines[at + 1], start < 0 || at < start, reader));
  }

  JudgeDeck.neighbours = { withoutRanks, unreadLines };
})();
