// Finds an answer's verdict in the tables that verdicts.py made. Text is read as actlib/numerals.py
// reads it; every accepted value and every word comes from Python.
const marking = (() => {
  const space = `[${spellings.spaces}]`;
  const plain = { ...spellings.characters };
  for (const zero of spellings.zeros)
    for (let digit = 0; digit < 10; digit++) plain[String.fromCodePoint(zero + digit)] = digit;
  const strip = (text, characters) =>
    text.replace(new RegExp(`^${characters}+|${characters}+$`, "g"), "");
  const whole = (text, pattern) => text.match(`^(?:${pattern})$`);
  const rewritten = (text, rules) =>
    Object.entries(rules).reduce((so, [old, fresh]) => so.replace(new RegExp(old, "g"), fresh), text);
  const isBlank = (text) => !/[^ .…\t\r\n]/.test(text);
  const within = (number, [low, high]) => low <= number && number <= high;

  // A refusal is thrown as the name of its verdict, and the text that the verdict quotes.
  function tidy(text) {
    if ([...text].length > spellings.limit) throw ["long"];
    const visible = [...text.replace(/[\p{Cf}\p{Mn}]/gu, "")];
    const latin = visible.map((character) => plain[character] ?? character).join("");
    return strip(strip(strip(latin, space), `["'“”‘’«»]`), space).toLowerCase();
  }

  function readDecimal(text) {
    if (whole(text, spellings.maybeThousands))
      throw ["comma", { small: text.replace(",", "."), large: text.replace(",", "") }];
    return Number(text.replace(",", "."));
  }

  function readNumber(typed) {
    const signed = rewritten(tidy(typed), spellings.signs).replace(new RegExp(space, "g"), " ");
    if (signed.match(spellings.spaceInside)) throw ["space"];
    const compact = rewritten(signed.replaceAll(" ", ""), spellings.rewrites);
    const turned = whole(compact, spellings.signLast);
    const found = whole(turned ? turned[2] + turned[1] : compact, spellings.number);
    if (!found) throw ["nonsense", { text: tidy(typed).replaceAll("`", "'") }];
    const [, top, bottom, percent] = found;
    const divisor = percent ? 100 : readDecimal(bottom ?? "1");
    if (divisor === 0) throw ["byZero"];
    const number = readDecimal(top) / divisor;
    if (!Number.isFinite(number)) throw ["infinite"];
    return number;
  }

  // A field of a record holds a number, a version, or a name that may come with its module.
  function saysTheSame(typed, accepted) {
    if (Array.isArray(accepted)) {
      try {
        return within(readNumber(typed), accepted);
      } catch {
        return false;
      }
    }
    const text = tidy(typed);
    if (/^[0-9]/.test(accepted)) return `${text.match(/[0-9][\p{L}\p{N}_.+-]*/gu)}` === accepted;
    const name = text.replace(/\(.*\)$/, "").split(".").pop();
    return name.replace(/[^\p{L}\p{N}]/gu, "").replaceAll("fp", "float") === accepted;
  }

  const kinds = {
    choice: (table, { answer }) => [table.options[answer]],
    number(table, { answer }) {
      const number = readNumber(answer);
      return [table.verdicts[table.bands.find((band) => within(number, band))[2]]];
    },
    written: (table, { answer }) =>
      [...answer].length > table.limit ? [table.long] : [table.compared, { answer: answer.trim() }],
    record(table, given) {
      const keys = Object.keys(table.fields);
      const missing = keys.filter((key) => isBlank(given[key] ?? ""));
      if (missing.length) return [table.missing, { keys: missing.join(", ") }];
      const wrong = keys.filter((key) => !saysTheSame(given[key], table.fields[key]));
      if (!wrong.length) return [table.right];
      const known = table.mistakes.find(([mistake]) =>
        wrong.some((key) => saysTheSame(given[key], mistake)));
      return [known?.[1] ?? table.wrong, { keys: wrong.join(", ") }];
    },
  };

  function lookUp(kind, table, given) {
    if (Object.values(given).every(isBlank)) return [table.blank];
    try {
      return kinds[kind](table, given);
    } catch (refusal) {
      if (!Array.isArray(refusal)) throw refusal;
      return [table[refusal[0]], refusal[1]];
    }
  }

  // What the learner typed goes into a message as text, never as markup.
  const escaped = (text) => `${text}`.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt()};`);
  const fill = (html, values = {}) =>
    html.replace(/\{(\w+)\}/g, (place, name) =>
      Object.hasOwn(values, name) ? escaped(values[name]) : place);

  // given holds the text of each field, by its name.
  function judge(kind, table, given) {
    const [verdict = { state: "unanswered", html: "" }, quoted] = lookUp(kind, table, given);
    return { state: verdict.state, html: fill(verdict.html, quoted) };
  }

  return { judge, fill };
})();
