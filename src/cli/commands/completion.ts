import type { Invocation } from '../command.ts';
import { offersFor } from '../completion/offers.ts';
import { SCRIPTS } from '../completion/scripts.ts';

export function run({ args: [shell = '', ...words], terminal, place, commandTree }: Invocation): void {
  if (words.length === 0) terminal.printRaw(SCRIPTS[shell] ?? '');
  else terminal.print(offersFor(commandTree(), words, place).map((offer) => offer.join(' ').trimEnd()));
}
