import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { BINARY } from './repository.ts';

/** The official client, connected to the built binary. */
export async function connect(folder, { args = ['--write'], mode = 'legacy' } = {}) {
  const client = new Client({ name: 'test-agent', version: '1.0.0' }, { versionNegotiation: { mode } });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BINARY, 'mcp', ...args],
      cwd: folder.root,
      env: folder.env,
    }),
  );
  onTestFinished(() => client.close());
  // The client checks results against the output schemas that it has listed.
  const { tools } = await client.listTools();
  const send = (name, input) => client.callTool({ name, arguments: input });
  return {
    client,
    tools,
    /** The result of a call that has to succeed. */
    async call(name, input = {}) {
      const result = await send(name, input);
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    },
    /** The text of a call that has to be refused. */
    async refusal(name, input = {}) {
      const result = await send(name, input);
      if (!result.isError) throw new Error(`${name} was not refused`);
      return result.content[0].text;
    },
  };
}
