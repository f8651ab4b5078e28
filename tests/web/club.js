'use strict';
// What the web tests stand on: a served club, a mailbox, and ways to visit with and without a browser.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const path = require('node:path');
const readline = require('node:readline');
const { Arrivals, Served, patience } = require('../bayeux/served');

const password = 'a long enough password';

/** Its admin is kit. It has #general, which newcomers follow, and #committee, which only kit is in. */
async function startClub(t, ...options) {
  const club = await Served.start(t, '--signup', 'invite', ...options);
  club.do(
    { as: 'kit', do: 'channel.create', name: 'general' },
    { as: 'kit', do: 'channel.edit', channel: 'general', for_newcomers: true },
    { as: 'kit', do: 'channel.create', name: 'committee', private: true });
  club.site = () => `http://127.0.0.1:${club.port}`;
  club.invite = (member) => club.do({ do: 'invitation.create', member }).web_link;
  club.post = (as, fields) => club.do({ as, do: 'post.create', channel: 'general', body: '', ...fields }).id;
  return club;
}

async function startMailbox(t, ...options) {
  const server = spawn('/usr/bin/python3', [path.join(__dirname, 'smtp_server.py'), ...options], { stdio: ['ignore', 'pipe', 'ignore'] });
  t.after(() => server.kill());
  const mailbox = new Arrivals();
  readline.createInterface(server.stdout).on('line', (line) => mailbox.add(JSON.parse(line)));
  mailbox.port = await mailbox.next();
  mailbox.flags = ['--smtp', `smtp://127.0.0.1:${mailbox.port}`, '--mail-from', 'belfry@club.example', '--mail-delay', '1'];
  return mailbox;
}

const linkIn = (mail) => mail.body.match(/http\S+/)[0];

/** A visitor with a cookie and no browser, who sees each response as it is. */
class Visitor {
  constructor(site) {
    this.site = site;
    this.cookie = '';
  }

  async fetch(address, options = {}) {
    const response = await fetch(new URL(address, this.site), { redirect: 'manual', ...options, headers: { cookie: this.cookie, ...options.headers } });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    return { status: response.status, headers: response.headers, location: response.headers.get('location'), text };
  }

  /** Opens a page, and returns what its forms carry. */
  async guard(address) {
    const { text } = await this.fetch(address);
    return Object.fromEntries(['csrf', 'once'].map((name) => [name, text.match(`name="${name}" value="(.*?)"`)[1]]));
  }

  send(address, fields, headers) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
    return this.fetch(address, { method: 'POST', body, headers });
  }

  async submit(page, action, fields) {
    return this.send(action, { ...await this.guard(page), ...fields });
  }

  async join(link, handle, chosen = password) {
    const response = await this.submit(link, link.split('?')[0], { code: new URL(link).searchParams.get('code'), handle, password: chosen });
    assert.equal(response.status, 303, response.text);
    return this;
  }
}

const signedIn = (club, handle) => new Visitor(club.site()).join(club.invite(handle), handle);

module.exports = { Visitor, linkIn, password, patience, signedIn, startClub, startMailbox };
