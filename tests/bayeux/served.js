'use strict';
// A real belfry-server on a folder of its own, and belfryctl to act in it.

const assert = require('node:assert/strict');
const { spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const readline = require('node:readline');

const program = (name) => path.join(process.env.BELFRY_BIN_DIR, name);

function ctl(folder, args, input) {
  const run = spawnSync(program('belfryctl'), ['--data', folder, ...args], { input, encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  return run.stdout;
}

/** Returns the first request's answer, once all that follows from the requests is done. */
function batch(folder, ...requests) {
  const lines = [...requests, { do: 'settle' }].map((request) => JSON.stringify(request) + '\n');
  const answers = ctl(folder, ['batch'], lines.join('')).trim().split('\n').map((line) => JSON.parse(line));
  answers.forEach((answer) => assert.ok(answer.ok, answer.message));
  return answers[0];
}

class Served {
  /** It has the members kit, lee and max, and ends with the test `t`. */
  static async start(t, ...options) {
    const served = new Served();
    served.root = fs.mkdtempSync(path.join(os.tmpdir(), 'belfry-bayeux-'));
    served.folder = path.join(served.root, 'server');
    served.options = options;
    served.cleanUps = [];
    t.after(async () => {
      for (const cleanUp of served.cleanUps.reverse()) await cleanUp();
      await served.stop();
      fs.rmSync(served.root, { recursive: true });
    });
    served.do(...['kit', 'lee', 'max'].map((handle) => ({ do: 'member.create', handle })));
    await served.listen();
    return served;
  }

  async listen() {
    const args = ['--data', this.folder, '--listen', '127.0.0.1:0', '--signup', 'open', ...this.options];
    this.process = spawn(program('belfry-server'), args, { stdio: ['ignore', 'pipe', 'ignore'] });
    this.exit = once(this.process, 'exit');
    const [line] = await once(readline.createInterface(this.process.stdout), 'line');
    this.port = Number(line.split(':').pop());
    this.url = `http://127.0.0.1:${this.port}/faye`;
  }

  async stop() {
    this.process.kill('SIGTERM');
    assert.deepEqual(await this.exit, [0, null]);
  }

  do(...requests) {
    return batch(this.folder, ...requests);
  }

  channelOf(as, fields = {}) {
    return '/notifications_count/' + this.do({ as, do: 'push.token', ...fields }).token;
  }

  /** Registers a member from another folder, and returns their `do`. */
  replicaOf(handle) {
    const folder = path.join(this.root, handle);
    const address = `ws://127.0.0.1:${this.port}`;
    ctl(folder, ['join', address, '--handle', handle, '--register', '--password-stdin'], 'a long enough password\n');
    return (...requests) => batch(folder, ...requests);
  }
}

/** What has arrived and has not been taken yet. */
class Arrivals {
  items = [];
  wake = () => {};

  add(item) {
    this.items.push(item);
    this.wake();
  }

  async next() {
    while (this.items.length === 0) await new Promise((resolve) => (this.wake = resolve));
    return this.items.shift();
  }
}

module.exports = { Arrivals, Served, batch, ctl, program, patience: { timeout: 60_000 } };
