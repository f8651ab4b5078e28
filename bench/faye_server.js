'use strict';
// A stock Faye server on a free port of loopback: with its memory engine, or behind the Redis whose port is given.

const http = require('node:http');
const faye = require('faye');

const port = process.argv[2];
const engine = port && { type: require('faye-redis'), host: '127.0.0.1', port };
const server = http.createServer();
new faye.NodeAdapter({ mount: '/faye', engine }).attach(server);
server.listen(0, '127.0.0.1', () => console.log(`listening on ws://127.0.0.1:${server.address().port}`));
