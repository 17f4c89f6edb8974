import { expect, it } from '@jest/globals';
import { evolveClub } from './club-stream.js';
import { claimCodeOf, decideInClub } from './decide.js';

const EMPTY = {
  id: 'club',
  name: '',
  salt: 'salt',
  preset: '',
  houseRules: null,
  organisers: [],
  members: [],
  seasons: [],
};
const organiser = (playerId: string) => ({ type: 'OrganiserAdded', data: { playerId } });
const claimed = { type: 'MemberClaimed', data: { memberId: 'ben', playerId: 'bob' } };
const given = (...events) =>
  [organiser('ada'), { type: 'MemberAdded', data: { memberId: 'ben', name: 'Ben' } }, ...events].reduce(
    (club, event) => evolveClub(club, event),
    EMPTY,
  );
const types = (events) => events.map(({ type }) => type);

it('makes an organiser only of someone who has claimed a name', () => {
  const change = { type: 'addOrganiser', playerId: 'bob' } as const;
  expect(() => decideInClub(given(), 'ada', change)).toThrow('has claimed a name');
  expect(decideInClub(given(claimed), 'ada', change)).toEqual([organiser('bob')]);
  expect(decideInClub(given(claimed, organiser('bob')), 'ada', change)).toEqual([]);
});

it('takes a claim from anyone with the code, once', () => {
  const claim = { type: 'claim', code: claimCodeOf(given(), given().members[0]) } as const;
  expect(decideInClub(given(), 'bob', claim)).toEqual([claimed]);
  expect(decideInClub(given(claimed), 'bob', claim)).toEqual([]);
  expect(() => decideInClub(given(claimed), 'eve', claim)).toThrow('claimed Ben already');
});

it('lets any organiser of the moment change it, and not one who was removed', () => {
  const club = given(claimed, organiser('bob'), { type: 'OrganiserRemoved', data: { playerId: 'ada' } });
  expect(types(decideInClub(club, 'bob', { type: 'rename', name: 'Fridays' }))).toEqual(['ClubRenamed']);
  expect(() => decideInClub(club, 'ada', { type: 'rename', name: 'Fridays' })).toThrow('organisers');
  expect(() => decideInClub(club, 'bob', { type: 'removeOrganiser', playerId: 'bob' })).toThrow(
    'needs an organiser',
  );
});

it.each(['releaseMember', 'removeMember', 'eraseMember'] as const)(
  'takes the right to organise away on %s',
  (type) =>
    expect(types(decideInClub(given(claimed, organiser('bob')), 'ada', { type, memberId: 'ben' }))).toContain(
      'OrganiserRemoved',
    ),
);

const added = (memberId: string, name: string) => ({ type: 'MemberAdded', data: { memberId, name } });

it('takes one name from two keyboards as one member', () => {
  const club = given(added('pat', "Pat O'Neil"));
  const name = 'pat\u00a0O’Neil';
  expect(() => decideInClub(club, 'ada', { type: 'addMember', name })).toThrow("called Pat O'Neil");
  expect(() => decideInClub(club, 'ada', { type: 'renameMember', memberId: 'ben', name })).toThrow('already');
  const events = decideInClub(club, 'ada', { type: 'addMembers', names: [name, 'José', 'Jose', 'ＪＯＳＥ'] });
  expect(events).toMatchObject([{ data: { name: 'José' } }, { data: { name: 'Jose' } }]);
});

it('keeps apart two spellings that a stored club already holds', () => {
  const twins = [added('straight', "O'Neil"), added('curly', 'O’Neil')];
  const rename = (name) =>
    decideInClub(given(...twins), 'ada', { type: 'renameMember', memberId: 'curly', name });
  expect([rename('O’Neil'), types(rename('O’NEIL'))]).toEqual([[], ['MemberRenamed']]);
  const club = given(...twins, { type: 'MemberRemoved', data: { memberId: 'curly' } });
  expect(decideInClub(club, 'ada', { type: 'addMember', name: 'O’Neil' })).toEqual([
    { type: 'MemberRestored', data: { memberId: 'curly' } },
  ]);
});
