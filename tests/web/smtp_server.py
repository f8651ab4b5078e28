"""An SMTP server on loopback. It prints its port, and then each mail as a line of JSON, as Python's parser reads it."""

import asyncio
import email
import email.policy
import json
import ssl
import sys

from aiosmtpd.smtp import SMTP


class Printer:
    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        headers = {name.lower(): str(value) for name, value in message.items()}
        mail = {"to": envelope.rcpt_tos, "headers": headers, "body": message.get_content(), "defects": len(message.defects)}
        print(json.dumps(mail), flush=True)
        return "250 OK"


async def main(certificate=None):
    tls = None
    if certificate:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate)
    server = await asyncio.get_running_loop().create_server(lambda: SMTP(Printer(), hostname="localhost"), "127.0.0.1", 0, ssl=tls)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(main(*sys.argv[1:]))
