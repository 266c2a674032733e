"""The real Milvus server, from the `milvus` package.

It listens on every interface, so it runs in a network namespace that has only loopback, and is reached
through a socket file. Run as a script, this file is what runs inside.
"""

import asyncio
import fcntl
import struct
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from socket import socket as Socket
from tempfile import TemporaryDirectory

ALONE = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"]


@contextmanager
def milvus_server(folder):
    """Yield its URI."""
    log = folder / "milvus.log"
    with TemporaryDirectory(prefix="milvus-") as short, log.open("wb") as output:
        socket = Path(short) / "socket"
        process = subprocess.Popen(
            [*ALONE, sys.executable, "-P", __file__, folder, socket], stdout=output, stderr=output
        )
        try:
            while not socket.exists():
                assert process.poll() is None, log.read_text()
                time.sleep(0.2)
            yield f"unix:{socket}"
        finally:
            process.kill()
            process.wait()


async def _pour(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()
    writer.close()


async def _forward(socket, port):
    async def join(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_pour(reader, inner_writer), _pour(inner_reader, writer))

    await (await asyncio.start_unix_server(join, socket)).serve_forever()


def _bring_loopback_up():
    set_flags, up = 0x8914, 1  # SIOCSIFFLAGS and IFF_UP
    with Socket() as any_socket:
        fcntl.ioctl(any_socket, set_flags, struct.pack("16sH22x", b"lo", up))


if __name__ == "__main__":
    from milvus import MilvusServer

    _bring_loopback_up()
    server = MilvusServer(data_dir=sys.argv[1])
    server.start()
    asyncio.run(_forward(sys.argv[2], server.listen_port))
