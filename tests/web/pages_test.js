'use strict';
// Who may have which page, and what forms do, with no browser in between.

const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');
const { test } = require('node:test');
const { ctl } = require('../bayeux/served');
const { Visitor, password, patience, signedIn, startClub } = require('./club');

function addFile(club, as, content) {
  fs.writeFileSync(path.join(club.root, 'page.html'), content);
  return club.do({ as, do: 'file.add', path: path.join(club.root, 'page.html') }).file;
}

test('a stranger gets only published channels, and an outsider nothing private', patience, async (t) => {
  const club = await startClub(t);
  club.do({ as: 'kit', do: 'channel.create', name: 'news' }, { as: 'kit', do: 'channel.publish', channel: 'news', on: true });
  const [news, general, committee] = ['news', 'general', 'committee'].map((channel) => {
    const file = addFile(club, 'kit', `<script>alert('${channel}')</script>`);
    const post = club.post('kit', { channel, title: `In ${channel}`, body: `Words of ${channel} \x01`, files: [file] });
    const reply = club.do({ as: 'kit', do: 'reply.create', post, body: `Words of ${channel}` }).id;
    return { post, reply, paths: [`/channels/${channel}`, `/topics/${post}`, `/attachments/${file.hash}/page.html`] };
  });
  const quote = club.post('kit', { channel: 'news', body: 'Look', quotes: general.post });
  const stranger = new Visitor(club.site());
  const lee = await signedIn(club, 'lee');
  const statuses = (visitor, paths) => Promise.all(paths.map(async (address) => (await visitor.fetch(address)).status));

  assert.deepEqual(await statuses(stranger, [...news.paths, '/atom/news']), [200, 200, 200, 200]);
  const hidden = [...general.paths, ...committee.paths, '/atom/general', '/channels/none', '/', '/topics', '/channels', '/members', '/members/kit',
    '/search?q=Words', '/inbox', '/messages', '/new', '/settings', '/upcoming', `/actions/post/${news.post}`];
  assert.deepEqual(await statuses(stranger, hidden), hidden.map(() => 303));
  assert.doesNotMatch((await stranger.fetch(`/topics/${quote}`)).text, /general/);
  assert.deepEqual(await statuses(lee, general.paths), [200, 200, 200]);
  const secret = [...committee.paths, `/actions/post/${committee.post}`, `/actions/reply/${committee.reply}`, '/new?channel=committee'];
  assert.deepEqual(await statuses(lee, secret), secret.map(() => 404));
  for (const address of ['/', '/topics', '/channels', '/members/kit', '/search?q=Words', '/new', `/topics/${general.post}?to=${committee.reply}`]) {
    assert.doesNotMatch((await lee.fetch(address)).text, /committee/, address);
  }

  const { headers } = await stranger.fetch(news.paths[2]);
  assert.deepEqual(['content-type', 'content-disposition', 'content-security-policy', 'x-content-type-options'].map((name) => headers.get(name)),
    ['application/octet-stream', 'attachment', "sandbox; default-src 'none'", 'nosniff']);
  const titles = 'import sys, xml.etree.ElementTree as t; print([e.text for e in t.parse(sys.stdin).findall("{*}entry/{*}title")])';
  assert.equal(execFileSync('/usr/bin/python3', ['-c', titles], { input: (await stranger.fetch('/atom/news')).text, encoding: 'utf8' }), "['Look', 'In news']\n");

  club.do({ as: 'kit', do: 'channel.edit', channel: 'news', private: true });
  assert.deepEqual(await statuses(stranger, [...news.paths, '/atom/news']), [303, 303, 303, 303]);
});

test('a form needs its token, acts once, and comes back with its text', patience, async (t) => {
  const club = await startClub(t);
  const post = club.post('kit', { body: 'Clay or iron?' });
  const lee = await signedIn(club, 'lee');
  const form = { ...await lee.guard(`/topics/${post}`), post, body: 'Iron\r\nlasts' };
  const bodies = () => club.do({ do: 'reply.list', post }).items.map((reply) => reply.body);

  for (const [fields, headers] of [[{ ...form, csrf: 'x' }, {}], [form, { 'sec-fetch-site': 'cross-site' }], [form, { cookie: '' }]]) {
    const refused = await lee.send('/forms/reply.create', fields, headers);
    assert.equal(refused.status, 403);
    assert.match(refused.text, /Iron\nlasts/);
  }
  assert.deepEqual(bodies(), []);
  const [first, second] = [await lee.send('/forms/reply.create', form), await lee.send('/forms/reply.create', form)];
  assert.deepEqual([second.status, second.location], [303, first.location]);
  await lee.send('/forms/reply.create', { ...form, body: 'Changed after going back' });
  assert.deepEqual(bodies(), ['Iron\nlasts', 'Changed after going back']);

  const large = new File([Buffer.alloc(3_000_000, 'a')], 'large.txt');
  assert.equal((await lee.send('/forms/reply.create', { ...form, files: large })).status, 303);
  assert.equal((await lee.send('/forms/reply.create', { ...form, files: large }, { cookie: '' })).status, 413);
  const heic = await lee.send('/forms/reply.create', { ...form, files: new File(['\0\0\0\x18ftypheic'], 'a.heic') });
  assert.match(heic.text, /may say where it was made/);

  club.do({ as: 'kit', do: 'post.arrange', post, locked: true });
  const locked = await lee.send('/forms/reply.create', { ...form, body: 'Too </textarea> late' });
  assert.equal(locked.status, 403);
  assert.match(locked.text, /locked[^]*Too &lt;\/textarea&gt; late/);
  assert.equal((await lee.send('/forms/file.add', { ...form, path: '/etc/passwd' })).status, 404);
  for (const back of ['//elsewhere.example', '/\\elsewhere.example', '/\r\nSet-Cookie: a=b', 'https://elsewhere.example']) {
    assert.equal((await lee.send('/forms/follow.set', { csrf: form.csrf, member: 'kit', on: '1', back })).location, '/');
  }
});

test('a browser is a device', patience, async (t) => {
  const club = await startClub(t);
  const link = club.invite('lee');
  const phone = await new Visitor(club.site()).join(link, 'lee');
  assert.equal((await new Visitor(club.site()).fetch(link)).status, 403);
  const signIn = async (chosen, next = '/') => {
    const visitor = new Visitor(club.site());
    return [visitor, await visitor.submit('/sign-in', '/sign-in', { handle: 'lee', password: chosen, next })];
  };
  const isIn = async (visitor) => (await visitor.fetch('/inbox')).status === 200;
  assert.match((await signIn('a wrong password'))[1].text, /The handle or the password is wrong/);
  const [tablet, welcome] = await signIn(password, '/inbox');
  assert.equal(welcome.location, '/inbox');
  assert.match(welcome.headers.get('set-cookie'), /; HttpOnly; SameSite=Lax$/);

  const devices = club.do({ as: 'lee', do: 'device.list' }).items;
  assert.deepEqual(devices.map((device) => device.name), ['Browser', 'Browser']);
  await phone.submit('/settings', '/settings/device', { device: devices[0].id });
  assert.deepEqual([await isIn(phone), await isIn(tablet)], [true, false]);

  const [laptop] = await signIn(password);
  await phone.submit('/settings', '/settings/password', { password, new_password: 'another long password' });
  assert.deepEqual([await isIn(phone), await isIn(laptop)], [true, false]);
  laptop.cookie = phone.cookie;
  await phone.submit('/settings', '/sign-out', {});
  assert.deepEqual([await isIn(phone), await isIn(laptop)], [false, false]);
});

test('the web form of an invitation works in belfryctl, and --web off closes the pages', patience, async (t) => {
  const club = await startClub(t, '--tls', 'auto');
  assert.match(club.invite(), /^https:\/\/127\.0\.0\.1:\d+\/join\?code=\w+&key=\w+&pin=\w+$/);
  assert.match(ctl(path.join(club.root, 'noor'), ['join', club.invite(), '--handle', 'noor', '--password-stdin'], password + '\n'), /@noor/);

  const closed = await startClub(t, '--web', 'off');
  assert.equal((await fetch(closed.site() + '/sign-in')).status, 404);
  assert.equal(closed.invite(), undefined);
});

test('the pages lie under a path behind nginx', patience, async (t) => {
  const finder = net.createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  const { port } = finder.address();
  await new Promise((resolve) => finder.close(resolve));
  const front = `http://127.0.0.1:${port}`;
  const club = await startClub(t, '--behind-proxy', '--public-url', `https://127.0.0.1:${port}/belfry/`);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${club.root}/${name};`).join(' ');
  fs.writeFileSync(`${club.root}/nginx.conf`, `daemon off; master_process off; pid ${club.root}/pid; events {} http { access_log off; ${folders}
    server { listen 127.0.0.1:${port}; location /belfry/ { proxy_pass ${club.site()}/; proxy_set_header X-Forwarded-For $remote_addr; } } }`);
  const nginx = spawn('/usr/sbin/nginx', ['-e', 'stderr', '-c', `${club.root}/nginx.conf`], { stdio: 'ignore' });
  t.after(() => nginx.kill());
  while (!await fetch(front).catch(() => false)) await new Promise(setImmediate);

  const post = club.post('kit', { body: 'Hello @lee in #general' });
  const lee = await new Visitor(front).join(club.invite('lee').replace('https', 'http'), 'lee');
  const page = await lee.fetch(`/belfry/topics/${post}`);
  assert.match(page.headers.get('set-cookie'), /Path=\/belfry\/;.*; Secure$/);
  const addresses = [...page.text.matchAll(/(?:href|src|action)="(\/[^"#]*)/g)].map((match) => match[1]);
  assert.ok(addresses.includes('/belfry/members/lee'));
  assert.deepEqual(addresses.filter((address) => !address.startsWith('/belfry/')), []);
  for (const address of new Set(addresses.filter((each) => !each.includes('/forms/')))) assert.equal((await lee.fetch(address)).status, 200, address);
});
