const IRREGULAR = new Map(
  `ran:run kept:keep sent:send built:build wrote:write written:write made:make chose:choose chosen:choose went:go
  gone:go took:take taken:take gave:give given:give held:hold left:leave froze:freeze frozen:freeze hid:hide
  hidden:hide threw:throw thrown:throw bought:buy brought:bring paid:pay sold:sell stuck:stick began:begin
  begun:begin drew:draw drawn:draw driven:drive drove:drive shown:show broke:break broken:break bound:bind
  caught:catch came:come became:become spun:spin forbidden:forbid forbade:forbid rewrote:rewrite rewritten:rewrite
  rebuilt:rebuild undone:undo undid:undo found:find lost:lose spent:spend fell:fall indices:index children:child people:person`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** Inflection only: a stemmer would also join "state" with "stateful", and "author" with "authorise". */
export function englishBaseForms(word: string): string[] {
  const irregular = IRREGULAR.get(word);
  if (irregular) return [word, irregular];
  if (/..ie[sd]$/.test(word)) return [word, `${word.slice(0, -3)}y`, word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) return [word, word.slice(0, -1), word.slice(0, -2)];
  // Without a vowel the word is an abbreviation, and its last letter counts: HTTPS is not HTTP.
  if (/[aeiouy].*[^s]s$/.test(word)) return [word, word.slice(0, -1)];
  const stem = /^(.*[aeiouy].*)(?:ed|ing)$/.exec(word)?.[1];
  if (!stem) return [word];
  return [word, stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
}

export function isParticiple(word: string): boolean {
  return /..ed$|^(?:set|put|run|read|split|cut)$/.test(word) || IRREGULAR.has(word);
}

const ENDINGS = `e en t et n s es ar er ir i a an amos emos imos aremos are ere ire iamo ons erons ez é ent
  ть ем им ать ить аем овать уем ujeme ovat áme at íme it ujemy ować amy ać`.split(/\s+/);
const SHORTEST_STEM = 3;

/** The word and what is left of it without one of the common verb and plural endings. */
export function otherBaseForms(word: string): string[] {
  if (/\p{sc=Hangul}/u.test(word)) return [word, word.replace(/(?<=..)(?:[하한합했해].*|[은는이가을를])$/u, '')];
  const endings = ENDINGS.filter((ending) => word.endsWith(ending));
  const stems = endings.map((ending) => word.slice(0, -ending.length));
  return [word, ...stems.filter((stem) => stem.length >= SHORTEST_STEM || stem === 'us')];
}
