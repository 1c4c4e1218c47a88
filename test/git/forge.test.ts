import { expect, test } from 'vitest';
import { findForge, forgeOf } from '../../src/git/forge.ts';
import { createRepository } from '../support/repository.ts';

test.each([
  ['https://github.com/acme/shop.git', 'https://github.com/acme/shop/commit/'],
  ['https://GitHub.com/acme/shop.git/', 'https://github.com/acme/shop/commit/'],
  ['git@github.com:acme/shop.git', 'https://github.com/acme/shop/commit/'],
  ['git@github.com-work:37things/shop', 'https://github.com/37things/shop/commit/'],
  ['ssh://git@ssh.github.com:443/acme/shop.git', 'https://github.com/acme/shop/commit/'],
  ['git@gitlab.com:acme/web/shop.git', 'https://gitlab.com/acme/web/shop/-/commit/'],
  ['https://gitlab.example.org:8443/acme/shop', 'https://gitlab.example.org:8443/acme/shop/-/commit/'],
  ['ssh://git@gitlab.example.org:2222/acme/shop', 'https://gitlab.example.org/acme/shop/-/commit/'],
  ['git@bitbucket.org:acme/shop.git', 'https://bitbucket.org/acme/shop/commits/'],
  ['git@git.sr.ht:~acme/shop', 'https://git.sr.ht/~acme/shop/commit/'],
  ['git@ssh.dev.azure.com:v3/acme/web/shop', 'https://dev.azure.com/acme/web/_git/shop/commit/'],
  ['https://acme@dev.azure.com/acme/web/_git/shop', 'https://dev.azure.com/acme/web/_git/shop/commit/'],
  ['https://name:secret@github.com/acme/shop', 'https://github.com/acme/shop/commit/'],
  ['https://name:se@cret@github.com/acme/shop', 'https://github.com/acme/shop/commit/'],
  ['https://github.com/acme/shop.git?token=secret#secret', 'https://github.com/acme/shop/commit/'],
])('%s has its commits at %s', (remote, commitUrl) => {
  expect(forgeOf(remote)?.commitUrl).toBe(commitUrl);
});

test.each([
  '',
  'origin',
  '../shop',
  'C:\\repositories\\shop',
  'file://github.com/acme/shop',
  'https://example.org/acme/shop',
  'https://github.com.example.org/acme/shop',
  'https://github.com@example.org/acme/shop',
  'https://name:se/cret@github.com/acme/shop',
  'name:secret@github.com:acme/shop',
  'git@github.work:acme/shop',
])('%j is no known forge', (remote) => {
  expect(forgeOf(remote)).toBeUndefined();
});

test('the remote is read as git would use it', () => {
  const repository = createRepository();
  expect(findForge(repository.root)).toBeUndefined();
  repository.git('remote', 'add', 'origin', 'hub:acme/shop');
  repository.git('config', 'url.https://secret@github.com/.insteadOf', 'hub:');
  expect(findForge(repository.root)).toMatchObject({ name: 'shop', url: 'https://github.com/acme/shop' });
});
