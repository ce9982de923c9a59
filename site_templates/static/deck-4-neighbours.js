// What only the lines around a line can tell of it, as rulings/decks/neighbours.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { numberParts } = JudgeDeck.words;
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

  function typePrefix(typed, { matcher: { cards } }) {
    const prefix = cards.prefixAliases.get(typed.toLowerCase()) ?? typed.toLowerCase();
    return cards.prefixTypes.has(prefix) ? prefix : "";
  }

  function prefixAndTotal({ match, count, section, text }, reader) {
    const found = match && count === null && !section && reader.first.prefix_total.exec(text);
    const prefix = found && typePrefix(found[1], reader);
    return prefix ? [prefix, Number(found[2])] : null;
  }

  const isSpaced = ({ text }, reader) =>
    [...text.matchAll(reader.every.spaced_number)].some(([, typed]) => typePrefix(typed, reader));

  const mayBear = ({ cards }, prefix) => !cards.length || cards.some((card) => numberParts(card.number)[0] === prefix);

  function runBelow(lines, place, prefix, reader) {
    const belongs = (each) => each.match && mayBear(each.match, prefix) && !prefixAndTotal(each, reader);
    let end = place + 1;
    while (end < lines.length && (belongs(lines[end]) || lines[end].kind === "blank")) end++;
    return lines.slice(place + 1, end);
  }

  function* subtotals(run) {
    let copies = 0;
    for (const { match, count } of run) {
      if (match) copies += count ?? 1;
      else yield copies;
    }
    yield copies;
  }

  function withPrefixHeadings(lines, reader) {
    return lines.map((reading, place) => {
      const [prefix, total] = prefixAndTotal(reading, reader) ?? [];
      const above = lines[place - 1]?.match;
      if (!prefix || (above?.cards.length && mayBear(above, prefix))) return reading;
      const run = runBelow(lines, place, prefix, reader);
      const members = run.filter((each) => each.match);
      const alike = members.some((each) => isSpaced(each, reader));
      const addsUp = [...subtotals(run)].includes(total);
      if (addsUp && !(alike && members.length === 1)) return { ...reading, kind: "heading", count: total, match: null };
      return members.length && (!alike || addsUp) ? { ...reading, mayHead: true } : reading;
    });
  }

  JudgeDeck.neighbours = { withoutRanks, withNamesJoined, withPrefixHeadings };
})();
