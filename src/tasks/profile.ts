import { Failure } from '../failure.ts';
import type { Config, Profile } from '../workspace/config.ts';

export function profileNamed({ profiles }: Config, name: string): Profile {
  const profile = profiles.get(name);
  if (!profile) throw new Failure('usage', `unknown profile "${name}"; known: ${[...profiles.keys()].join(', ')}`);
  return profile;
}
