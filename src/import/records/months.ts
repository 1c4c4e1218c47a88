const LANGUAGES = ['de', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru', 'sv', 'tr'];

let numbers: Map<string, number> | undefined;

/** From 1 to 12, for a month's name in a language other than English. */
export function monthNumber(name: string): number | undefined {
  numbers ??= new Map(LANGUAGES.flatMap(monthsIn));
  return numbers.get(name.toLowerCase());
}

function monthsIn(language: string): [name: string, number: number][] {
  // Asked for with its day, a month takes the form that it has in a date.
  const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, index) => {
    const month = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month');
    return [month?.value.toLowerCase() ?? '', index + 1];
  });
}
