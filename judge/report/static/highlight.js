// Syntax colouring, done in the page so that writing a report costs nothing for it.
// highlightLines(text, language) gives one string of safe HTML for each line.
const highlightLines = (() => {
  const SHARED = "if else for while return break continue";
  const C = `${SHARED} do switch case default goto struct enum union typedef static const extern inline sizeof
    void bool char short int long float double signed unsigned true false NULL`;
  const KEYWORDS = {
    python: `${SHARED} elif def class lambda import from as in is not and or with try except finally raise
      yield pass del global nonlocal assert async await True False None`,
    c: C,
    cpp: `${C} auto class namespace using template typename public private protected virtual constexpr new
      delete this nullptr operator try catch throw`,
    java: `${SHARED} do switch case default class interface enum record extends implements import package public
      private protected static final new this super instanceof try catch finally throw throws var void boolean
      byte char short int long float double true false null`,
    javascript: `${SHARED} do switch case default function class extends const let var new this typeof instanceof
      of in import export try catch finally throw async await yield true false null undefined`,
    rust: `${SHARED} loop match fn let mut const static struct enum impl trait type use mod pub as in ref move
      where unsafe self Self true false`,
    swift: `${SHARED} repeat switch case default guard defer func let var struct class enum extension protocol
      typealias import in inout where static private mutating init self try catch throw throws as is true false nil`,
  };
  const KINDS = ["comment", "string", "number", "keyword", "call"];
  const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
  const patterns = new Map();

  // An unclosed string or comment runs to its natural end, so no text is ever scanned twice.
  function compile(language) {
    const raw = String.raw;
    const python = language === "python";
    const quoted = (quote) => raw`${quote}(?:\\.|[^\\${quote}\n])*${quote}?`;
    const long = (quotes) => raw`${quotes}[^]*?(?:${quotes}|$)`;
    const strings = [long('"""'), quoted('"')];
    if (python) strings.push(long("'''"), quoted("'"));
    else if (language === "javascript") strings.push(long("`"), quoted("'"));
    else strings.push(raw`'(?:\\.\w{0,8}|[^\\'\n])'`);
    const words = (Object.hasOwn(KEYWORDS, language) ? KEYWORDS[language] : C).split(/\s+/).join("|");
    const kinds = [
      python ? "#.*" : raw`//.*|/\*[^]*?(?:\*/|$)`,
      strings.join("|"),
      raw`\d\w*(?:\.\d\w*)?`,
      raw`(?:${words})\b|#\w+`,
      raw`\w+(?=\()`,
    ];
    return new RegExp(raw`(${kinds.join(")|(")})|\w+|[^]`, "g");
  }

  return (text, language) => {
    if (!patterns.has(language)) patterns.set(language, compile(language));
    const html = text.replace(patterns.get(language), (token, ...groups) => {
      const safe = token.replace(/[&<>]/g, (character) => ENTITIES[character]);
      const kind = KINDS.find((_, index) => groups[index]);
      return kind ? safe.replace(/[^\n]+/g, (piece) => `<span class="token-${kind}">${piece}</span>`) : safe;
    });
    return html.split("\n");
  };
})();
