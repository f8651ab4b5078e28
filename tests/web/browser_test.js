'use strict';
// Real Chromium, at a phone's size. With BELFRY_SCREENSHOTS set to a folder, it saves a picture of each page there.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test, before, after } = require('node:test');
const axe = require('axe-core');
const puppeteer = require('puppeteer-core');
const { linkIn, password, startClub, startMailbox } = require('./club');

const patience = { timeout: 240_000 };
let browser;
before(async () => {
  const offline = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  browser = await puppeteer.launch({ executablePath: '/usr/bin/chromium', args: ['--no-sandbox', '--no-proxy-server', offline] });
});
after(() => browser.close());

async function openPhone(t, { hasScript = true, width = 360 } = {}) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.setJavaScriptEnabled(hasScript);
  await page.setViewport({ width, height: 740, isMobile: width < 600 });
  page.press = (selector) => page.$eval(selector, (element) => element.scrollIntoView({ block: 'center' })).then(() => page.click(selector));
  page.follow = (selector) => Promise.all([page.waitForNavigation(), page.press(selector)]);
  page.words = () => page.$eval('main', (main) => main.innerText);
  page.see = (words) => page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, words);
  return page;
}

async function join(page, link, name) {
  await page.goto(link);
  if (name) {
    await page.type('[name=name]', name);
    await page.type('[name=handle]', name.toLowerCase());
  }
  await page.type('[name=password]', password);
  await page.follow('button.primary');
}

/** 40 by 20 as stored, to be shown on its side, with a secret in its comment. */
function photoIn(folder, name) {
  const plain = execFileSync('convert', ['-size', '40x20', 'xc:teal', '-set', 'comment', 'SECRET PLACE', 'jpeg:-']);
  const exif = Buffer.from('ffe10022457869660000' + '4d4d002a0000000800010112000300000001000600000000' + '0000', 'hex');
  fs.writeFileSync(path.join(folder, name), Buffer.concat([plain.subarray(0, 2), exif, plain.subarray(2)]));
  return path.join(folder, name);
}

for (const hasScript of [true, false]) {
  test(`from an invitation to a photo, a vote and the mail, ${hasScript ? 'with' : 'without'} JavaScript`, patience, async (t) => {
    const mailbox = await startMailbox(t);
    const club = await startClub(t, ...mailbox.flags);
    const post = club.post('kit', { title: 'Picnic', poll: { options: ['Friday', 'Sunday'] }, event: { starts: '2100-05-01T12:00:00Z' } });
    const page = await openPhone(t, { hasScript });
    const act = async (selector) => {
      if (!hasScript) return page.follow(selector);
      const pressed = await page.$(selector);
      await page.press(selector);
      await page.waitForFunction((button) => !button.isConnected, {}, pressed);
    };
    await join(page, club.invite(), 'Noor');
    await page.follow('.whole');

    await page.type('#write textarea', 'Here is **the spot**');
    await page.press('.attach summary');
    await (await page.$('[type=file]')).uploadFile(photoIn(club.root, 'spot.jpg'));
    await page.follow('#write button');
    const [reply] = club.do({ do: 'reply.list', post }).items;
    assert.deepEqual([reply.body, reply.files[0].width, reply.files[0].height], ['Here is **the spot**', 20, 40]);
    const saved = path.join(club.root, 'saved.jpg');
    club.do({ as: 'kit', do: 'file.save', hash: reply.files[0].hash, path: saved });
    assert.ok(!fs.readFileSync(saved).includes('SECRET'));
    assert.equal(await page.$eval('#write textarea', (area) => area.value), '');

    await act('.poll button:nth-child(2)');
    await act('[formaction*="answer=yes"]');
    await act('.post .like');
    const record = club.do({ do: 'post.get', post });
    assert.deepEqual([record.poll.options[1].votes, record.event.yes, record.likes], [1, 1, 1]);
    assert.match(await page.words(), /1 voter\b/);

        assert.ok(await page.$('[formaction*="follow.set"][aria-pressed=true]'), 'replying follows the thread');

    await page.follow('.row [href*=actions]');
    await page.type('[name=body]', 'Look! ');
    await page.follow('[action$="reply.edit"] button');
    assert.match(await page.words(), /Look!/);
    await page.follow('.post [href*=actions]');
    await page.follow('[name=emoji]');
    assert.match(await page.words(), /👍 1/);
    await page.follow('.row [href*=actions]');
    await page.press('main details summary');
    await page.follow('button.danger');
    assert.deepEqual(club.do({ do: 'reply.list', post }).items, []);

    await page.follow('[href$=settings]');
    await page.type('[name=address]', 'noor@home.example');
    await page.follow('[action$=mail] button');
    await page.goto(linkIn(await mailbox.next()));
    await page.follow('button.primary');
    club.do({ as: 'lee', do: 'message.send', to: 'noor', body: 'Tea at five?' });
    if (hasScript) await page.waitForFunction(() => document.title.startsWith('(1) '));
    const mail = await mailbox.next();
    assert.equal(mail.headers.subject, '[Community] lee sent you a message');
    await page.goto(linkIn(mail));
    assert.match(await page.words(), /Tea at five\?/);
    assert.equal(await page.title(), 'lee · Community');
    assert.equal(club.do({ as: 'noor', do: 'inbox.counts' }).total, 0);
  });
}

test('an open thread gains replies and keeps its draft, and a far reply can be linked to', patience, async (t) => {
  const club = await startClub(t);
  const post = club.post('kit', { body: 'Clay or iron?' });
  const page = await openPhone(t);
  await join(page, club.invite('lee'));
  await page.goto(`${club.site()}/topics/${post}`);
  await page.type('#write textarea', 'Half a thought');
  club.do({ as: 'max', do: 'reply.create', post, body: 'Iron lasts' });
  await page.see('Iron lasts');
  await page.reload();
  assert.equal(await page.$eval('#write textarea', (area) => area.value), 'Half a thought');

  club.do(...Array.from({ length: 60 }, (_, index) => ({ as: 'max', do: 'reply.create', post, body: `Filler ${index}` })));
  const far = club.do({ as: 'kit', do: 'reply.create', post, body: 'Far down' }).id;
  await page.goto(`${club.site()}/inbox`);
  await page.goto(`${club.site()}/topics/${post}#${far}`);
  await page.waitForSelector(`[id="${far}"]`);

  await page.goto(`${club.site()}/messages/kit`);
  club.do({ as: 'kit', do: 'message.send', to: 'lee', body: 'Are you there?' });
  await page.see('Are you there?');
});

test('every page keeps hostile text as text, fits the screen and has no serious fault for axe', patience, async (t) => {
  const mailbox = await startMailbox(t);
  const club = await startClub(t, ...mailbox.flags);
  const evil = process.env.BELFRY_SCREENSHOTS ? 'Tea' : `"'><img src=x onerror=alert(1)>{{csrf}}`;
  const file = club.do({ as: 'kit', do: 'file.add', path: photoIn(club.root, 'a.jpg') }).file;
  const files = [{ ...file, name: `${evil}.html` }, { ...file, alt: evil, width: 20, height: 40 }];
  const body = `${evil} @lee #general [${evil}](javascript:alert(1)) <script>alert(1)</script>\n\n- [x] done\n\n> quoted\n\n\`\`\`\n${evil}\n\`\`\``;
  club.do(
    { as: 'kit', do: 'settings.set', name: evil },
    { as: 'kit', do: 'member.edit', name: evil, bio: evil },
    { as: 'kit', do: 'channel.create', name: evil },
    { as: 'kit', do: 'channel.edit', channel: evil, description: evil },
    { as: 'kit', do: 'channel.publish', channel: evil, on: true },
    { as: 'lee', do: 'follow.set', channel: evil, on: true });
  const post = club.post('kit', { channel: evil, title: evil, body, files, poll: { options: [evil, 'No'] }, event: { starts: '2100-05-01T12:00:00Z', place: evil } });
  const reply = club.do({ as: 'lee', do: 'reply.create', post, body }).id;
  const group = club.do({ as: 'kit', do: 'conversation.create', members: ['lee', 'max'], name: evil }).id;
  club.do(
    { as: 'kit', do: 'reply.create', post, reply_to: reply, body: evil },
    { as: 'lee', do: 'poll.vote', post, choices: [0] },
    { as: 'lee', do: 'reaction.set', post, emoji: '🎉', on: true },
    { as: 'kit', do: 'answer.set', reply, on: true },
    { as: 'kit', do: 'message.send', conversation: group, body, files },
    { as: 'lee', do: 'message.send', conversation: group, body: 'See you there' });
  const channel = encodeURIComponent(evil);
  const forStrangers = ['/sign-in', club.invite().slice(club.site().length), '/mail/reset', '/mail/confirm?code=x', '/nowhere', `/channels/${channel}`, `/topics/${post}`];
  const forMembers = ['/inbox', '/', '/topics', '/upcoming', '/channels', `/channels/${channel}`, `/topics/${post}?to=${reply}`, '/members', '/members/kit', '/messages',
    `/messages/${group}`, `/search?q=${channel}`, '/new', `/actions/post/${post}`, `/actions/reply/${reply}`, '/settings'];
  const stranger = await openPhone(t);
  const member = await openPhone(t);
  await join(member, club.invite('lee'));
  for (const [theme, language, width] of [['light', 'en', 320], ['dark', 'zh-CN', 360], ['light', 'en', 1200]]) {
    for (const [page, paths] of [[stranger, forStrangers], [member, forMembers]]) {
      await page.bringToFront();
      await page.setViewport({ width, height: 740 });
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
      await page.setExtraHTTPHeaders({ 'Accept-Language': language });
      for (const [index, address] of paths.entries()) {
        const where = `${address} in ${theme} at ${width}`;
        const response = await page.goto(club.site() + address);
        assert.equal(response.status(), address === '/nowhere' ? 404 : 200, where);
        assert.ok((await page.title()).endsWith(evil), where);
        assert.equal(await page.$('[onerror], body script, [href^=javascript]'), null, where);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), where);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ['violations'] }));
        const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
        assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], where);
        if (process.env.BELFRY_SCREENSHOTS) {
          await page.screenshot({ path: `${process.env.BELFRY_SCREENSHOTS}/${width}-${page === member ? 'member' : 'stranger'}-${10 + index}.png` });
        }
      }
    }
    assert.match(await member.title(), language === 'en' ? /Settings/ : /设置/);
  }
});
