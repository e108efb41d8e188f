// Foes as they are copied from an adventure: each a name and a stat line, on one line or two.

const isStatLine = (line) => /\d.*[,;].*\d/.test(line);

/** `[name, stat line]` for each. Nothing unless every line has its place. */
export function foesIn(text) {
  const foes = [];
  let name = "";
  for (const line of text
    .split("\n")
    .map((each) => each.trim())
    .filter(Boolean)) {
    if (isStatLine(line)) {
      const [, own = "", scores = line] = name ? [] : (line.match(/^([^:,]+):\s+(.*)/) ?? []);
      // In `HP: 4, STR: 8` the colon follows a label, and not a name.
      const isLabel = /^\d+\s*[,;]/.test(scores);
      foes.push(isLabel ? [name, line] : [name || own, scores]);
      name = "";
    } else if (name) {
      return [];
    } else {
      name = line;
    }
  }
  return name ? [] : foes;
}
