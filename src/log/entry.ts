import { type Body, parseBody } from './body.ts';
import { type Heading, parseHeading, parseTitle } from './heading.ts';
import { type Field, ID_PATTERN, isFixedKey, valuesOf } from './keys.ts';
import type { Log } from './log.ts';
import { decodeValue } from './value.ts';

/** What the scanner saw of an entry in the writer's own shape, where each value is one line at a known key. */
export interface Outline {
  date: string;
  id: string | undefined;
  supersedesSomething: boolean;
  /** The raw detail lines, each after its line feed. */
  details: string;
  end: number;
}

export interface Stamp {
  /** Milliseconds since 1970. */
  time: number | undefined;
  author: string | undefined;
}

const WRITTEN_ID = new RegExp(`^\`?(${ID_PATTERN.source})\`?$`);
const TITLE_OFFSET = '## YYYY-MM-DD \xe2\x80\x94 '.length;

/** One `##` section of a log. Nothing is decoded until it is asked for. */
export class Entry {
  readonly log: Log;
  /** The offset of the heading's line. */
  readonly start: number;
  /** The offset of the next heading, or of the end of the log. */
  limit: number;
  readonly #outline: Outline | undefined;
  #heading: Heading | undefined;
  #body: Body | undefined;

  constructor(log: Log, start: number, limit: number, outline?: Outline) {
    this.log = log;
    this.start = start;
    this.limit = limit;
    this.#outline = outline;
  }

  get heading(): Heading {
    if (this.#heading) return this.#heading;
    const { source } = this.log;
    const end = source.endOfLine(this.start);
    this.#heading = this.#outline
      ? { date: this.#outline.date, title: parseTitle(source.decode(this.start + TITLE_OFFSET, end)) }
      : parseHeading(source.decode(this.start, end));
    return this.#heading;
  }

  get body(): Body {
    const { source, specialLines } = this.log;
    this.#body ??= parseBody(source, source.endOfLine(this.start) + 1, this.limit, specialLines);
    return this.#body;
  }

  get title(): string {
    return this.heading.title;
  }

  get date(): string | undefined {
    return this.#outline ? this.#outline.date : this.heading.date;
  }

  /** The id that the entry itself states. */
  get writtenId(): string | undefined {
    return this.#outline ? this.#outline.id : WRITTEN_ID.exec(this.value('Id')?.toLowerCase() ?? '')?.[1];
  }

  get id(): string {
    return this.writtenId ?? this.log.derivedId(this);
  }

  get line(): number {
    return this.log.source.lineAt(this.start);
  }

  /** The offset after the entry's last line. From here to `limit` is text outside entries. */
  get end(): number {
    return this.#outline ? this.#outline.end : this.body.end;
  }

  /** True when the entry is known to have no notes, no repeated key and a sound date and id. */
  get isInWrittenShape(): boolean {
    return this.#outline !== undefined;
  }

  get fields(): Field[] {
    return this.body.fields;
  }

  get stamp(): Stamp {
    const recorded = this.value('Recorded') ?? '';
    const by = recorded.indexOf(' by ');
    const time = readTime(by === -1 ? recorded : recorded.slice(0, by));
    return { time, author: by === -1 ? undefined : recorded.slice(by + 4) };
  }

  /** The value of a fixed key, or the first value of a detail. */
  value(key: string): string | undefined {
    const outline = this.#outline;
    if (!outline) return this.fields.find((field) => field.key === key)?.value;
    if (!isFixedKey(key)) return outline.details === '' ? undefined : this.values(key)[0];
    if (key === 'Supersedes' && !outline.supersedesSomething) return undefined;
    // Bounded by a slice, or a key that the short shape lacks would be sought to the end of the log.
    const at = this.log.source.raw.slice(this.start, outline.end).indexOf(`\n${key}:`);
    return at === -1 ? undefined : this.#valueAt(this.start + at + key.length + 2);
  }

  /** Every value of a detail. */
  values(key: string): string[] {
    const outline = this.#outline;
    if (!outline) return valuesOf(this.fields, key);
    if (isFixedKey(key)) return [this.value(key) ?? []].flat();
    const label = `\n  ${key}:`;
    const values: string[] = [];
    let at = outline.details.indexOf(label);
    const offset = at === -1 ? 0 : this.log.source.raw.indexOf(outline.details, this.start);
    for (; at !== -1; at = outline.details.indexOf(label, at + 1)) {
      const value = this.#valueAt(offset + at + label.length);
      if (value !== undefined) values.push(value);
    }
    return values;
  }

  #valueAt(offset: number): string | undefined {
    const { source } = this.log;
    return decodeValue(source.decode(offset, source.endOfLine(offset)));
  }
}

/** A time without a zone is UTC here, or the order of changes would depend on the machine. */
function readTime(text: string): number | undefined {
  const iso = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?/.exec(text);
  const time = iso ? Date.parse(`${iso[1]}T${iso[2] ?? '00:00'}${iso[3] ?? 'Z'}`) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}
