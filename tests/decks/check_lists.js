// Reads {scripts, data, texts} as JSON on standard input, and writes what the deck page would say of each text.
/* global JudgeDeck, process, require */
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const { scripts, data, texts } = JSON.parse(fs.readFileSync(0, "utf8"));
for (const script of scripts) vm.runInThisContext(fs.readFileSync(script, "utf8"), { filename: script });
process.stdout.write(JSON.stringify(texts.map(JudgeDeck.open(data).check)));
