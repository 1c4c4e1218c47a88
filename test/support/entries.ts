/** An entry as a person would type it, in majordomus's six-field shape. A field set to `undefined` is left out. */
export function handWritten(title, fields = {}, date = '2027-01-02') {
  const all = { Task: 't-1', Head: 'none', Why: 'a reason', Rejected: '-', Evidence: '-', Supersedes: '-', ...fields };
  const lines = Object.entries(all).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}\n`));
  return `\n## ${date} — ${title}\n${lines.join('')}`;
}
