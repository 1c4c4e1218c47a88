export interface Stamp {
  /** Milliseconds since 1970. */
  time: number | undefined;
  author: string | undefined;
}

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?/;
const BY = ' by ';

/** Reads the value of `Recorded`. */
export function parseStamp(recorded: string): Stamp {
  const by = recorded.indexOf(BY);
  const time = Date.parse(withZone(by === -1 ? recorded : recorded.slice(0, by)));
  return {
    time: Number.isNaN(time) ? undefined : time,
    author: by === -1 ? undefined : recorded.slice(by + BY.length),
  };
}

/** A time without a zone is UTC here, or the order of changes would depend on the machine. */
function withZone(text: string): string {
  if (text[10] === 'T' && text.endsWith('Z')) return text;
  const [, date, time = '00:00', zone = 'Z'] = TIME.exec(text) ?? [];
  return date ? `${date}T${time}${zone}` : '';
}
