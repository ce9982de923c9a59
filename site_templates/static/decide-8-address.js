// A situation to and from the address. `address.py` writes the same for worked examples.
"use strict";

(() => {
  const { isRecord } = window.JudgeDecide;
  const { forms } = window.JudgeDecideData;
  const LONGEST_SITUATION = 128 * 1024;

  /** Null for anything but a record that is short enough, and shallow enough to be written back. */
  function parsed(json) {
    try {
      const value = json.length <= LONGEST_SITUATION && JSON.parse(json);
      return isRecord(value) && JSON.stringify(value) ? value : null;
    } catch {
      return null;
    }
  }

  /** Null for an address that names no check. */
  function readAddress(text) {
    const parts = new URLSearchParams(text.slice(text.indexOf("#") + 1));
    const form = forms.find(({ name }) => name === parts.get("check"));
    if (!form) return null;
    const [situation, readings] = [
      parts.has("situation") ? parsed(parts.get("situation")) : form.start,
      parsed(parts.get("readings") ?? "{}"),
    ];
    return {
      form,
      situation: situation ?? form.start,
      readings: readings ?? {},
      asOf: parts.get("as_of"),
      isDamaged: !situation || !readings,
    };
  }

  function address({ form, situation, asOf, readings }) {
    const parts = {
      check: form.name,
      situation: JSON.stringify(situation),
      as_of: asOf,
      readings: Object.keys(readings).length > 0 && JSON.stringify(readings),
    };
    const encoded = (text) => encodeURIComponent(text).replace(/%3A/g, ":").replace(/%2C/g, ",");
    return `#${Object.entries(parts)
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}=${encoded(value)}`)
      .join("&")}`;
  }

  Object.assign(window.JudgeDecide, { readAddress, address });
})();
