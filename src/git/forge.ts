import { gitAnswer } from './run.ts';

/** Where a repository can be read on the web. */
export interface Forge {
  name: string;
  url: string;
  /** A commit's id completes this. */
  commitUrl: string;
}

const COMMIT_PATHS: [host: RegExp, path: string][] = [
  [/^(?:github\.com|codeberg\.org|gitea\.com|git\.sr\.ht|dev\.azure\.com|[\w-]+\.ghe\.com)$/, 'commit'],
  [/^gitlab\.com$/, '-/commit'],
  [/^bitbucket\.org$/, 'commits'],
  // A company's own server, such as gitlab.example.org. A public forge's name with more after it is not one.
  [/^(?:github|gitea|forgejo)\.(?!com\.)[\w-]+\./, 'commit'],
  [/^gitlab\.(?!com\.)[\w-]+\./, '-/commit'],
];

const SCP_LIKE = /^([^/:]+):(?!\/\/)\/?/;
const REPOSITORY_PATH = /^(?:\/[\w.~%-]+){2,}$/;

/** The forge of the remote that git would fetch from. `--get-url` applies `insteadOf` and contacts nobody. */
export function findForge(root: string): Forge | undefined {
  return forgeOf(gitAnswer(root, ['ls-remote', '--get-url']) ?? '');
}

/** Built from the host and the path alone, so a user name, a password or a token in a query cannot get through. */
export function forgeOf(remote: string): Forge | undefined {
  const address = URL.parse(remote.replace(SCP_LIKE, 'ssh://$1/'));
  if (!address || !/^(?:https?|git|(?:git\+)?ssh):$/.test(address.protocol)) return undefined;
  // The forges' own hosts for SSH, and the aliases that people give one for a second key.
  const host = address.hostname.toLowerCase().replace(/^(?:www|ssh|altssh)\.|(?<=\.com|\.org)-[\w-]+$/g, '');
  const path = address.pathname
    .replace(/(?:\.git)?\/*$/, '')
    .replace(/^\/v3(\/[^/]+\/[^/]+)(?=\/)/, host === 'dev.azure.com' ? '$1/_git' : '$&');
  const commitPath = COMMIT_PATHS.find(([pattern]) => pattern.test(host))?.[1];
  if (!commitPath || !REPOSITORY_PATH.test(path)) return undefined;
  const port = address.protocol.startsWith('http') ? address.port : '';
  const url = port ? `${address.protocol}//${host}:${port}${path}` : `https://${host}${path}`;
  return { name: path.slice(path.lastIndexOf('/') + 1), url, commitUrl: `${url}/${commitPath}/` };
}
