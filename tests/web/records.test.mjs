// Saving a match as a record, and opening one by upload or paste.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { play, sitDown } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';

const SOUND = '[초대국자 "<b>초보</b>"]\n[대국결과 "한 시간승"]\n\n1. 79졸78 2. 12마33\n\n';
const CORRUPT = '[초대국자 "둘째"]\n\n1. 71졸72\n2. 41병61\n\n';

const choose = (person, name, content) =>
  person.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const rows = (person) => person.page.locator('.recorded li');

describe('records', () => {
  const visit = useBrowser();

  test('a finished match is saved in three ways, and each file opens as that match', async (t) => {
    const daeguk = await serve(t);
    const seats = await sitDown(await daeguk.player('똠 "하나"'), await daeguk.player('둘😀'));
    await play(seats, 'i4h4', 'b10c8', 'e2e2');
    await seats[1].resign();
    const { match } = seats[0];
    const person = await visit(t, `${daeguk.url}/match/${match}`);
    await person.press('Save');
    const files = [];
    for (const name of [/^\.gib For/, /older programs/, /^PGN/]) {
      const saved = person.page.waitForEvent('download');
      await person.page.getByRole('link', { name }).click();
      files.push([(await saved).suggestedFilename(), readFileSync(await (await saved).path())]);
    }
    assert.deepEqual(
      files.map(([name, bytes]) => [name, bytes.includes('똠')]),
      [[`daeguk-${match}.gib`, true], [`daeguk-${match}.gib`, false], [`daeguk-${match}.pgn`, true]],
    );

    await person.page.goto(daeguk.url);
    await person.page.getByRole('link', { name: 'Open a record' }).click();
    for (const [index, [, bytes]] of files.entries()) {
      await choose(person, `file${index}`, bytes);
      await person.sees('.records h2', `file${index} · 1 game`);
      assert.match(await rows(person).innerText(), /똠 "하나" vs 둘😀\s+Cho wins · Resignation · 3 moves/);
    }
  });

  test("an upload lists its games, tells a fault in the player's words, and leads to the board and back", async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, `${daeguk.url}/records`, { ...PHONE, locale: 'ko-KR' });
    await choose(person, '모음.gib', `${SOUND}${CORRUPT}[Variant "chess"]\n1. e4`);
    await person.sees('.records h2', '모음.gib · 3판 · 오류 2판');
    const [sound, corrupt, chess] = await rows(person).allInnerTexts();
    assert.match(sound, /<b>초보<\/b> vs 한\s+한 승리 · 시간 초과 · 2수/);
    assert.match(corrupt, /2수째\(9번째 줄\) 41병61\s졸과 병은 앞이나 옆으로 한 칸 움직입니다\. 1수까지는/);
    assert.match(chess, /chess\s이 종목의 기보는 읽을 수 없습니다/);
    assert.equal(await rows(person).getByRole('link').count(), 2);

    await rows(person).nth(1).getByRole('link').tap();
    await person.seesMoves(1);
    await person.page.goBack();
    await person.sees('.records h2', '모음.gib');
  });

  test('a garbled file is opened again in the encoding that the player names', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, `${daeguk.url}/records`, { ...PHONE, locale: 'ko-KR' });
    const inGb18030 = Buffer.from('[White "\xCD\xF5\xCE\xB0"]\n[PlyCount "40"]\n1. Hc3\n', 'latin1');
    await choose(person, 'beijing.pgn', inGb18030);
    await person.sees('.warning', '총 40수 중 1수만 있습니다');
    assert.doesNotMatch(await rows(person).innerText(), /王伟/);

    const encoding = person.page.getByLabel('글자가 깨지면 인코딩을 고르세요');
    await encoding.selectOption('gb18030');
    await person.sees('.recorded strong', '王伟');
    await encoding.selectOption('utf-8');
    await person.sees('.recorded li', '읽을 수 없는 글자가 있습니다');

    // A choice under which the file holds no game leaves the list as it was.
    await encoding.selectOption('utf-16le');
    await person.sees('[role=alert]', '대국을 찾지 못했습니다');
    assert.equal(await encoding.inputValue(), 'utf-8');

    for (const option of await encoding.locator('option:not([value=""])').all()) {
      const name = await option.getAttribute('value');
      const { body } = await daeguk.http('POST', `/api/records?encoding=${name}`, { body: '1. Hc3' });
      assert.doesNotMatch(body.message ?? '', /not a known encoding/);
    }
  });

  test('a pasted game that plays on past our endings is stepped through to its last move', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, `${daeguk.url}/records`);
    await person.page.getByLabel('Or paste a record').fill('1. Ke2 Ke9 2. Ke2 Ke9 3. Ke2 Ke9 4. Pih4 Hc8 *');
    await person.press('Read it');
    await rows(person).getByRole('link').click();
    await person.seesMoves(8);
    await person.page.keyboard.press('End');
    await person.seesPiece('nc8');
    await person.page.keyboard.press('ArrowLeft');
    await person.seesPiece('nb10');
    await person.seesPiece('Ph4');
  });

  test('a file with no game, or one too large, says so, and a long one is listed in parts', async (t) => {
    const daeguk = await serve(t, { 'max-upload-bytes': 50_000 });
    const person = await visit(t, `${daeguk.url}/records`);
    await choose(person, 'letter.txt', 'Dear friend');
    await person.sees('[role=alert]', 'No game was found');
    await choose(person, 'huge.gib', SOUND.repeat(1000));
    await person.sees('[role=alert]', 'too large');

    const dropped = await person.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'many.pgn'));
      return transfer;
    }, '[Round "1"]\n1. Hc3\n'.repeat(1001));
    await person.page.locator('.drop').dispatchEvent('drop', { dataTransfer: dropped });
    await person.press('Show more');
    await rows(person).nth(1000).waitFor();
    await person.seesNo('.failure');
  });
});
