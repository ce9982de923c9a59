// From the steps of a check to a verdict that claims no more than its rules allow, as rulings/checks/verdicts.py does.
/* global JudgeDeck */
"use strict";

(() => {
  const { unique } = JudgeDeck.lists;

  const remark = (rule, status, message, standing = null) => ({ rule, status, message, line: null, standing });

  function findingOf(step, terms, say) {
    let { status, message } = step;
    const rule = terms.rules[step.rule];
    if (terms.switchedOff.includes(step.rule)) {
      if (status !== "note") [status, message] = ["note", say("switched-off", { message })];
    } else if (status === "illegal" && rule?.rewordedBy) {
      status = "review";
    } else if (status === "illegal" && rule?.standing === "unconfirmed") {
      [status, message] = ["review", say("unconfirmed-breach", { message })];
    } else if (rule && rule.standing !== "official") {
      message = say(rule.standing, { message });
    }
    return { rule: step.rule, status, message, line: step.line, standing: step.standing ?? rule?.standing ?? null };
  }

  function ruleBy(terms, steps, enforced, say) {
    const findings = steps.map((step) => findingOf(step, terms, say));
    for (const number of unique([...enforced, ...steps.map((step) => step.rule)])) {
      const rule = terms.rules[number];
      if (rule?.rewordedBy && !terms.switchedOff.includes(number)) {
        const message = say("reworded", { rule: number, version: rule.rewordedBy });
        findings.push(remark(number, "review", message, rule.standing));
      }
    }
    const verdict = ["illegal", "review"].find((status) => findings.some((each) => each.status === status)) ?? "legal";
    return { verdict, findings };
  }

  function differenceOf(ours, theirs, say) {
    if (theirs.verdict === ours.verdict) return null;
    const reason = theirs.findings.find((each) => each.status === theirs.verdict)?.message ?? "";
    return say(`would-be-${theirs.verdict}`, { reason });
  }

  function otherBreach(ours, theirs, say) {
    const known = new Set(ours.findings.map((each) => JSON.stringify(each)));
    const found = theirs.findings.find((each) => each.status === "illegal" && !known.has(JSON.stringify(each)));
    return found ? say("would-be-illegal", { reason: found.message }) : null;
  }

  function lapsedBreach(ours, theirs, say) {
    const isKept = (one) => theirs.findings.some((each) => each.status !== "note" && each.rule === one.rule && each.line === one.line);
    const gone = ours.findings.find((each) => each.status === "illegal" && !isKept(each));
    return gone && theirs.verdict !== "legal" ? say("would-lapse", { reason: gone.message }) : null;
  }

  // Decides by the rules in force; then by each other reading and announced version, to name those that matter.
  JudgeDeck.weigh = (data, decide) => {
    const say = JudgeDeck.text.catalog(data, "verdicts");
    const rule = (terms) => ruleBy(terms, decide(terms), data.terms.enforced, say);
    const ruled = rule(data.terms);
    const remarks = [];
    const named = [];
    for (const { name: point, reading, chosen, rule: number, others } of data.points) {
      for (const { name: other, terms } of others) {
        const difference = differenceOf(ruled, rule(terms), say);
        if (!difference) continue;
        const message = say(chosen ? "chosen-reading" : "default-reading", { point, reading, other, difference });
        remarks.push(remark(number, "note", message));
        named.push(point);
      }
    }
    let before = ruled;
    for (const later of data.upcoming) {
      const after = rule(later);
      const gained = differenceOf(before, after, say) ?? otherBreach(before, after, say);
      for (const difference of [gained, lapsedBreach(before, after, say)].filter(Boolean)) {
        remarks.push(remark(null, "note", say("announced", { ...later, difference })));
      }
      before = after;
    }
    return { verdict: ruled.verdict, findings: [...ruled.findings, ...remarks], open_points: unique(named) };
  };
})();
