'use strict';

const { once } = require('node:events');
const net = require('node:net');

/** Stands before a server. It keeps one address across restarts, and sees what really travels how. */
class Relay {
  connections = [];

  static async before(served) {
    const relay = new Relay();
    const listener = net.createServer((near) => relay.join(near, net.connect(served.port, '127.0.0.1')));
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    relay.url = `http://127.0.0.1:${listener.address().port}/faye`;
    served.cleanUps.push(() => {
      listener.close();
      relay.cut();
    });
    return relay;
  }

  join(near, far) {
    const connection = { near, far, answered: '' };
    this.connections.push(connection);
    near.pipe(far);
    far.on('data', (bytes) => {
      if (this.textToLose && bytes.includes(this.textToLose)) {
        this.textToLose = null;
        return this.cut();
      }
      connection.answered += bytes;
      near.write(bytes);
    });
    far.on('close', () => near.end()).on('error', () => {});
    near.on('close', () => far.destroy()).on('error', () => {});
  }

  cut() {
    this.connections.forEach(({ near, far }) => [near, far].forEach((socket) => socket.destroy()));
  }

  /** The next answer with this text never arrives, and its connection breaks. */
  lose(text) {
    this.textToLose = text;
  }

  transportsThatCarried(text) {
    return this.connections
      .filter(({ answered }) => answered.includes(text))
      .map(({ answered }) => (answered.startsWith('HTTP/1.1 101') ? 'websocket' : 'long-polling'));
  }
}

module.exports = { Relay };
