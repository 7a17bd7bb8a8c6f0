"""The language server, with a worker's messages in place of stdio. `examiner.py` has the proof."""

import json

from lonehand.editing.server import Server
from lonehand.studio.calls import Worker


class Language:
    def __init__(self, worker: Worker) -> None:
        self.worker, self.protocol = worker, Server().protocol
        self.protocol.set_writer(self, include_headers=False)

    def receive(self, message: str) -> None:
        self.protocol.handle_message(json.loads(message, object_hook=self.protocol.structure_message))

    def write(self, data: bytes) -> None:
        self.worker.tell(data.decode())

    def close(self) -> None:
        """The page ends a worker itself."""
