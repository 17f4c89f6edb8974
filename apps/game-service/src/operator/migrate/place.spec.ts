import { expect, it } from '@jest/globals';
import { placeOf } from './place.js';

it.each([
  ['postgres://ada:hunter2@localhost/dice', 'PostgreSQL at 127.0.0.1:5432/dice'],
  [' postgresql://bob@127.0.0.1:5432/dice?password=hunter2\n', 'PostgreSQL at 127.0.0.1:5432/dice'],
  ['postgres://ada:hunter@2@DB:6000/dice', 'PostgreSQL at db:6000/dice'],
  ['esdb://admin:hunter/2@b,a:2114?tls=true', 'EventStoreDB at a:2114,b:2113'],
  ['kurrentdb://admin:hunter2@db', 'EventStoreDB at db:2113'],
  ['kurrentdb+discover://admin:hunter2@db', 'EventStoreDB at db:2113'],
])('names %j as %s', (text, name) => expect(placeOf(text, '--to').name).toBe(name));

it.each([
  '',
  'postgres:/ada:hunter2@db/dice',
  'ada:hunter2@db/dice',
  'mysql://ada:hunter2@db/dice',
  'host=db password=hunter2',
  'postgres://ada:1/hunter2@db/dice',
  'postgres://db/dice?password=a@hunter2',
])('refuses %j without repeating it', (text) => {
  expect(() => placeOf(text, '--to')).toThrow(/^(?!.*hunter2).*--to/);
});
