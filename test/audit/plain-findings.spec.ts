import { expect, it } from '@jest/globals';
import { audit } from '@rollbook/record';
import { copyOf, forge, holderOf, pathsIn, shortGame } from './forge.js';

const record = shortGame({ preset: 'wimpout-300', seats: ['LOCAL', 'BOT'] });
const oneOfEachType = [...new Map(record.events.map(({ type, version }) => [type, version - 1])).values()];

it('fails a field that is added to any event, at any depth, even if the chain is made anew', () => {
  for (const index of oneOfEachType) {
    const beside = copyOf(record);
    beside.events[index].winner = 'Ben';
    expect(audit(beside).findings).toMatchObject([
      { version: index + 1, check: 'CHAIN', message: expect.stringContaining('added field, "winner"') },
    ]);
    for (const path of pathsIn(record.events[index])) {
      const [holder, key] = holderOf(record.events[index], path);
      if (typeof holder[key] !== 'object' || holder[key] === null || Array.isArray(holder[key])) continue;
      const inside = forge(record, (events) => (holderOf(events[index], [...path, 'note'])[0].note = 1));
      expect([path, audit(inside).findings.length > 0]).toEqual([path, true]);
    }
  }
});

it("names no event, field or rule by the program's name for it", () => {
  const messages = oneOfEachType.flatMap((index) => {
    const edits = pathsIn(record.events[index]!.data).flatMap((path) =>
      [(was) => (typeof was === 'number' ? was + 1 : null), () => undefined].map((change) => (events) => {
        const [holder, key] = holderOf(events[index].data, path);
        holder[key] = change(holder[key]);
      }),
    );
    return [...edits, (events) => events.splice(index, 1), (events) => events.splice(index, 0, events[index])]
      .flatMap((edit) => audit(copyOf(forge(record, edit))).findings)
      .map(({ message }) => message);
  });
  expect(messages.length).toBeGreaterThan(100);
  // What a record holds is quoted as it stands.
  const unquoted = messages.map((message) => message.replace(/"[^"]*"?/g, ''));
  expect([...new Set(unquoted.filter((text) => /[a-z][A-Z]|[a-z]\.[a-z\d]/.test(text)))]).toEqual([]);
});
