'use strict';
// npm's Faye client, as it comes, against the real server.

const assert = require('node:assert/strict');
const { test } = require('node:test');
const faye = require('faye');
const { Relay } = require('./relay');
const { Arrivals, Served, patience } = require('./served');

// Faye would send even loopback's requests through these.
delete process.env.http_proxy;
delete process.env.HTTP_PROXY;

class Page {
  heard = new Arrivals();
  connectionTypes = new Arrivals();

  constructor(served, url, transport = 'websocket') {
    this.client = new faye.Client(url, { retry: 0.1 });
    if (transport !== 'websocket') this.client.disable('websocket');
    this.client.addExtension({
      outgoing: (message, send) => {
        if (message.connectionType) this.connectionTypes.add(message.connectionType);
        send(message);
      },
    });
    served.cleanUps.push(() => this.client.disconnect());
  }

  async subscribe(channel) {
    await this.client.subscribe(channel, (data) => this.heard.add(data));
  }

  async hears(expected) {
    assert.deepEqual(await this.heard.next(), expected);
  }
}

const message = (to, body) => ({ as: 'lee', do: 'message.send', to, body });
const pushFor = (content, count) => ({ title: 'lee sent you a message', content, content_path: '/messages/lee', count });

for (const transport of ['websocket', 'long-polling']) {
  test(`over ${transport}`, patience, async (t) => {
    const served = await Served.start(t);
    const relay = await Relay.before(served);
    const topic = served.do({ as: 'kit', do: 'post.create', title: 'Which pot?', body: 'Clay or iron?' }).id;
    const kit = new Page(served, relay.url, transport);
    const max = new Page(served, relay.url, transport);

    await t.test('a page starts with the current count', async () => {
      served.do(message('max', 'Earlier'));
      await kit.subscribe(served.channelOf('kit'));
      await max.subscribe(served.channelOf('max'));
      await kit.hears({ count: 0 });
      await max.hears({ count: 1 });
    });

    await t.test('a reply is pushed', async () => {
      // Faye may poll until its WebSocket is open, and changes over when a poll is answered.
      while ((await kit.connectionTypes.next()) !== transport) {
        served.do(message('kit', 'Stir'));
        await kit.hears(pushFor('Stir', 1));
        served.do({ as: 'kit', do: 'inbox.read', all: true });
        await kit.hears({ count: 0 });
      }
      const body = '**Iron** <b>lasts</b> 鍋 and lasts and lasts';
      const reply = served.do({ as: 'lee', do: 'reply.create', post: topic, body }).id;
      await kit.hears({
        title: 'lee replied to your topic',
        content: 'Iron <b>lasts</b> 鍋 and lasts ',
        content_path: `/topics/${topic}#${reply}`,
        count: 1,
      });
      assert.deepEqual(relay.transportsThatCarried(reply), [transport]);
    });

    await t.test('reading sends the count alone', async () => {
      served.do({ as: 'kit', do: 'inbox.read', all: true });
      await kit.hears({ count: 0 });
    });

    await t.test('another member has heard none of it', async () => {
      served.do(message('max', 'For max'));
      await max.hears(pushFor('For max', 2));
    });

    await t.test('a push that is lost on the way comes again', async () => {
      relay.lose('Fragile');
      served.do(message('kit', 'Fragile'));
      await kit.hears(pushFor('Fragile', 1));
      assert.equal(relay.textToLose, null);
    });

    await t.test('it carries on after a restart', async () => {
      await served.stop();
      served.do(message('kit', 'While it was down'));
      await served.listen();
      await kit.hears({ count: 2 });
      await max.hears({ count: 2 });
      served.do(message('kit', 'Up again'));
      await kit.hears(pushFor('Up again', 3));
    });
  });
}

test('what replicas do is pushed', patience, async (t) => {
  const served = await Served.start(t);
  const ada = served.replicaOf('ada');
  const page = new Page(served, served.url);
  await page.subscribe(served.channelOf('kit'));
  await page.subscribe('/notifications_count/' + ada({ do: 'push.token' }).token);
  await page.hears({ count: 0 });
  await page.hears({ count: 0 });

  ada({ do: 'follow.set', member: 'kit', on: true });
  await page.hears({ title: 'ada followed you', content: '', content_path: '/members/ada', count: 1 });
  served.do(message('ada', 'Welcome'));
  await page.hears(pushFor('Welcome', 1));
  ada({ do: 'settle' }, { do: 'inbox.read', all: true });
  await page.hears({ count: 0 });
});

test('a renewed token leaves the old channel silent', patience, async (t) => {
  const served = await Served.start(t);
  const old = served.channelOf('kit');
  const page = new Page(served, served.url);
  await page.subscribe(old);
  await page.subscribe(served.channelOf('max'));
  await page.hears({ count: 0 });
  await page.hears({ count: 0 });

  const renewed = served.channelOf('kit', { renew: true });
  served.do(message('kit', 'Private'));
  served.do(message('max', 'Later'));
  await page.hears(pushFor('Later', 1));
  await assert.rejects(new Page(served, served.url).subscribe(old), { code: 404 });
  await page.subscribe(renewed);
  await page.hears({ count: 1 });
});

test('Faye understands the refusals', patience, async (t) => {
  const served = await Served.start(t);
  const channel = served.channelOf('kit');
  const page = new Page(served, served.url);
  await page.subscribe(channel);
  await page.hears({ count: 0 });

  await assert.rejects(async () => page.client.publish(channel, { count: 99 }), { code: 403 });
  for (const wildcard of ['/**', '/notifications_count/*']) {
    await assert.rejects(page.subscribe(wildcard), { code: 403, message: /Wildcards/ });
  }
  for (const unknown of ['/notifications_count/kit', '/notifications_count', '/meta/connect', channel + '/x']) {
    await assert.rejects(page.subscribe(unknown), { code: 404 });
  }
  served.do(message('kit', 'Still here'));
  await page.hears(pushFor('Still here', 1));
});
