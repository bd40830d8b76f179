import { expect, test } from 'vitest';
import { readRoster } from '../../client/features/students/read-roster.ts';

const NAMES = [{ name: 'Ana María López' }, { name: 'Ben O’Dea' }];
const WITH_IDS = [
  { name: 'Ana María López', id: '0071' },
  { name: 'Ben O’Dea', id: 'S12' },
];

test.each([
  ['one name to a line', 'Ana María López\r\n\r\n  Ben\u00a0O’Dea \r\n', NAMES],
  ['last name first', 'López, Ana María\nO’Dea,Ben', NAMES],
  ['quoted, with a byte order mark', '\ufeff"López, Ana María"\n"O’Dea, Ben"\n', NAMES],
  ['a numbered list under a heading', 'Students:\n1. Ana María López\n2) Ben O’Dea', NAMES],
  ['addresses from an email', 'Ana María López <a@x.test>\nBen O’Dea <b@x.test>', NAMES],
  ['dates of birth, which are not ids', 'López\tAna María\t3/4/2012\nO’Dea\tBen\t2012-11-30', NAMES],
  ['three names on one line', 'Ana María López, Ben O’Dea, Jo Kim', [...NAMES, { name: 'Jo Kim' }]],
  ['a suffix before the given name', 'King, Jr., Martin', [{ name: 'Martin King Jr.' }]],
  [
    'Brightspace’s marks',
    'OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0071,#al,López,Ana María,#\n#S12,#bo,O’Dea,Ben,#',
    WITH_IDS,
  ],
  [
    'Google Classroom’s summary rows',
    'Last Name,First Name,Quiz\nDate,,4 Sep\nPoints,,10\nClass average,,8\nLópez,Ana María,9\nO’Dea,Ben,7',
    NAMES,
  ],
  ['two cells', 'López\tAna María\nO’Dea\tBen', NAMES],
  ['cells with row numbers and a year group', '1\tLópez, Ana María\t7\n2\tO’Dea, Ben\t7', NAMES],
  ['cells with ids and emails', '0071\tLópez\tAna María\tana@school.test\nS12\tO’Dea\tBen\tben@school.test', WITH_IDS],
  [
    'a header after a title',
    'Period 2 Biology\n\nStudent ID\tLast Name\tFirst Name\tGrade\n0071\tLópez\tAna María\t7\nS12\tO’Dea\tBen\t7',
    WITH_IDS,
  ],
  ['unquoted commas under a header', 'Name,ID\nLópez, Ana María,0071\nO’Dea, Ben,S12', WITH_IDS],
  [
    'a gradebook with rows that are not students',
    'Student,ID,SIS User ID,Section\n    Points Possible,,,\n"López, Ana María",501,0071,P2\n"O’Dea, Ben",502,S12,P2\n"Student, Test",9,,P2',
    WITH_IDS,
  ],
  [
    'a list of participants',
    '"First name",Surname,"ID number","Email address"\n"Ana María",López,0071,a@x.test\nBen,O’Dea,S12,b@x.test',
    WITH_IDS,
  ],
  [
    'Spanish headings and semicolons',
    'sep=;\nApellido(s);Nombre;Número de ID\nLópez;Ana María;0071\nO’Dea;Ben;S12\n;;',
    WITH_IDS,
  ],
  ['one line', 'Ana María López; Ben O’Dea; Cy Wu', [...NAMES, { name: 'Cy Wu' }]],
  [
    'a suffix',
    'King, Martin, Jr.\nOde Jr., Ben\nCy Wu, III',
    [{ name: 'Martin King Jr.' }, { name: 'Ben Ode Jr.' }, { name: 'Cy Wu III' }],
  ],
  ['a title above a table', 'Biology\nLópez;Ana María\nO’Dea;Ben\nWu;Cy', [...NAMES, { name: 'Cy Wu' }]],
  ['numbered names', 'Student 1\nStudent 2', [{ name: 'Student 1' }, { name: 'Student 2' }]],
  ['one stray semicolon', 'Name,Note\nAna María López,a;b\nBen O’Dea,', NAMES],
  ['other scripts', '李明\nأحمد علي', [{ name: '李明' }, { name: 'أحمد علي' }]],
])('a roster as %s is read', (_how, text, entries) => {
  expect(readRoster(text).entries).toEqual(entries);
});

test('lines that are not students are reported, and the order of two cells can be swapped', () => {
  expect(readRoster('Period 2\nAna\tLópez', true)).toEqual({
    entries: [{ name: 'Ana López' }],
    skipped: ['Period 2'],
    isOrderGuessed: true,
  });
});

test.each([
  ['Ana\n"Ben Ode\nCy', 'Line 2 has a quotation mark'],
  ['Name,Id\nAna,1\nBen,1', 'Ana and Ben both have the id 1'],
  [`Ana\n${'x'.repeat(61)}`, 'is too long'],
  ['Ana\n'.repeat(301), '300 students at most'],
  ['PK\u0003\u0004\0\0', 'not a text file'],
  ['L\ufffdpez, Ana', 'cannot be shown'],
])('the roster %#, which cannot be read, is refused with its cause', (text, cause) => {
  expect(() => readRoster(text)).toThrow(cause);
});
