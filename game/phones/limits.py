"""What one connection, or one address, may ask of the table. docs/messages.md states them."""

from typing import NamedTuple


class Limits(NamedTuple):
    message_bytes: int = 4096
    # Messages beyond a burst are read no faster than the rate. Each sight sent earns one more.
    burst: int = 200
    messages_a_second: float = 100
    # Messages that wait to be sent to one connection, and that wait for the game from all.
    unsent: int = 256
    unread: int = 512
    sockets_an_address: int = 24
    # Of any kind: a browser opens up to six more for the page's files.
    connections_an_address: int = 80
    connections: int = 200
    wrong_key_seconds: float = 1
    # After so long a silence comes a ping, and its answer is awaited for half as long.
    heartbeat_seconds: float = 4
    # A player that has sent pings of its own, and then says nothing for so long, is away.
    silence_seconds: float = 10
    # For a message to be taken off the table's hands.
    stall_seconds: float = 20


LIMITS = Limits()
