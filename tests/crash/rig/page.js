'use strict';
// A web page's stock Faye client, which prints what it hears until its input ends.
// Usage: node page.js URL CHANNEL TRANSPORT

const faye = require('faye');

// Faye would send even loopback's requests through these.
delete process.env.http_proxy;
delete process.env.HTTP_PROXY;

const [url, channel, wanted] = process.argv.slice(2);
const client = new faye.Client(url, { retry: 0.1 });
if (wanted !== 'websocket') client.disable('websocket');
let transport;
client.addExtension({
  outgoing: (message, send) => {
    transport = message.connectionType ?? transport;
    send(message);
  },
});
client.subscribe(channel, (data) => console.log(JSON.stringify({ ...data, transport })));
process.stdin.on('end', () => process.exit()).resume();
