'use strict';
// Two nodes on one PostgreSQL database, which tests/support/postgresql provides.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const readline = require('node:readline');
const { test } = require('node:test');
const { ctl, program } = require('../bayeux/served');
const { Visitor, linkIn, patience, startMailbox } = require('./club');

test('a sign-in and a form cross nodes, and each mail is sent once', patience, async (t) => {
  const mailbox = await startMailbox(t);
  const root = fs.mkdtempSync(`${os.tmpdir()}/belfry-nodes-`);
  const database = ['--database', process.env.BELFRY_TEST_POSTGRESQL];
  const sites = [];
  for (const name of ['one', 'two']) {
    const node = spawn(program('belfry-server'), ['--data', `${root}/${name}`, ...database, '--listen', '127.0.0.1:0', ...mailbox.flags], { stdio: ['ignore', 'pipe', 'ignore'] });
    t.after(() => node.kill() && once(node, 'exit'));
    const [line] = await once(readline.createInterface(node.stdout), 'line');
    sites.push(line.replace('listening on ws', 'http'));
  }
  t.after(() => fs.rmSync(root, { recursive: true }));
  const ask = (request) => JSON.parse(ctl(`${root}/one`, [...database, 'batch'], JSON.stringify(request) + '\n'));
  ask({ do: 'member.create', handle: 'kit' });
  const lee = await new Visitor(sites[1]).join(ask({ do: 'invitation.create' }).web_link, 'lee');

  const form = { ...await lee.guard(`${sites[0]}/new`), body: 'Hello' };
  for (const site of sites) assert.equal((await lee.send(`${site}/forms/post.create`, form)).status, 303);
  const posts = ask({ do: 'post.list' }).items;
  assert.equal(posts.length, 1);
  for (const address of ['/', '/topics', '/channels', '/inbox', '/messages/kit', '/members/lee', '/search?q=hello', `/topics/${posts[0].id}`]) {
    assert.equal((await lee.fetch(sites[0] + address)).status, 200, address);
  }

  await lee.submit('/settings', '/settings/mail', { address: 'lee@home.example', types: 'message', digest: 'never' });
  const link = linkIn(await mailbox.next());
  await lee.submit(link, link, {});
  for (const body of ['First', 'Second', 'Third']) {
    ask({ as: 'kit', do: 'message.send', to: 'lee', body });
    assert.deepEqual((await mailbox.next()).body.match(/^> .*\w/gm), [`> ${body}`]);
  }
});
