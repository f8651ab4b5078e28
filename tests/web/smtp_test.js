'use strict';
// Mail, as a real SMTP server on loopback receives it.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { test } = require('node:test');
const { Visitor, linkIn, patience, signedIn, startClub, startMailbox } = require('./club');

async function confirm(club, mailbox, as) {
  club.do({ as, do: 'mail.set', address: `${as}@home.example` });
  const link = linkIn(await mailbox.next());
  await new Visitor(club.site()).submit(link, link, {});
}

test('no name breaks out of a header, and one click unsubscribes', patience, async (t) => {
  const mailbox = await startMailbox(t);
  const club = await startClub(t, ...mailbox.flags);
  await confirm(club, mailbox, 'lee');
  const name = '茶会 "x" <a@b.example>, =?UTF-8?B?eA==?= ' + '很长的名字'.repeat(8);
  club.do({ as: 'kit', do: 'member.edit', name }, { as: 'kit', do: 'settings.set', name: '"x" <a@b.example>,' });
  club.do({ as: 'kit', do: 'message.send', to: 'lee', body: 'One\n.\nBcc: a@b.example' });
  const mail = await mailbox.next();
  assert.deepEqual([mail.to, mail.defects, mail.headers.bcc], [['lee@home.example'], 0, undefined]);
  assert.equal(mail.headers.subject, `["x" <a@b.example>,] ${name} sent you a message`);
  assert.match(mail.headers.from, /^".*" <belfry@club\.example>$/);
  assert.equal(mail.headers['list-unsubscribe-post'], 'List-Unsubscribe=One-Click');

  const link = mail.headers['list-unsubscribe'].slice(1, -1);
  const types = () => club.do({ as: 'lee', do: 'mail.get' }).types;
  await fetch(link);
  assert.ok(types().includes('message'));
  assert.equal((await fetch(link, { method: 'POST', body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }) })).status, 200);
  assert.deepEqual(types(), []);
});

test('a member resets their password, and the admin invites, by mail', patience, async (t) => {
  const mailbox = await startMailbox(t);
  const club = await startClub(t, ...mailbox.flags);
  const phone = await signedIn(club, 'lee');
  await confirm(club, mailbox, 'lee');
  const visitor = new Visitor(club.site());
  for (const who of ['nobody', 'max', 'LEE@home.example', 'lee']) {
    assert.match((await visitor.submit('/mail/reset', '/mail/reset', { who })).text, /a link is on its way/);
  }
  await visitor.join(linkIn(await mailbox.next()), 'lee', 'another long password');
  assert.deepEqual([(await visitor.fetch('/')).status, (await phone.fetch('/')).status], [200, 303]);

  club.do({ as: 'kit', do: 'invitation.mail', address: 'noor@home.example', language: 'zh' });
  const invitation = await mailbox.next();
  assert.deepEqual([invitation.to, invitation.headers.subject], [['noor@home.example'], '邀请你加入 Community']);
  await new Visitor(club.site()).join(linkIn(invitation), 'noor');
});

test('mail waits while the certificate is not trusted, and survives a restart', patience, async (t) => {
  const club = await startClub(t, '--tls', 'auto'); // which leaves a certificate that nobody trusts
  const untrusted = await startMailbox(t, `${club.folder}/certificate.pem`);
  const mailbox = await startMailbox(t);
  await club.stop();
  club.options = [...mailbox.flags, '--smtp', `smtps://127.0.0.1:${untrusted.port}`];
  await club.listen();
  club.do({ as: 'kit', do: 'invitation.mail', address: 'noor@home.example' });
  const attempts = 'import sqlite3, sys; print(sqlite3.connect(sys.argv[1]).execute("SELECT attempts FROM mail_jobs").fetchone()[0])';
  while (Number(execFileSync('/usr/bin/python3', ['-c', attempts, `${club.folder}/community.sqlite`])) === 0) await new Promise(setImmediate);

  await club.stop();
  club.options = mailbox.flags;
  await club.listen();
  assert.deepEqual([(await mailbox.next()).to, untrusted.items], [['noor@home.example'], []]);
});
