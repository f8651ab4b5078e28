'use strict';
// A stock Faye server, with its memory engine, on a free port of loopback.

const http = require('node:http');
const faye = require('faye');

const server = http.createServer();
new faye.NodeAdapter({ mount: '/faye' }).attach(server);
server.listen(0, '127.0.0.1', () => console.log(`listening on ws://127.0.0.1:${server.address().port}`));
