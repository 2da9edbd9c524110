"""A network namespace that has only loopback, with doors for chosen ports."""

import subprocess
import sys
import tempfile
from pathlib import Path

_RELAY = (sys.executable, "-I", str(Path(__file__).with_name("relay.py")))
_UNSHARE = ("unshare", "--user", "--map-root-user", "--net")
# Core's ESPHome integration starts mDNS, which fails with no route for multicast.
_LOOPBACK = "ip link set lo up && ip route add 224.0.0.0/4 dev lo"
_WITH_LOOPBACK = ("sh", "-c", f'(PATH="$PATH:/usr/sbin:/sbin"; {_LOOPBACK}) && exec "$@"', "sh")


class Island:
    def __init__(self):
        self._sockets = tempfile.TemporaryDirectory(prefix="island-")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._inside = subprocess.Popen((*_UNSHARE, *_WITH_LOOPBACK, *_RELAY), **pipes)
        self._outside = subprocess.Popen(_RELAY, **pipes)
        self._reached = set()

    @property
    def enter(self):
        """The start of a command that runs inside."""
        target = str(self._inside.pid)
        return ("nsenter", "--target", target, "--user", "--net", "--preserve-credentials")

    def publish(self, port):
        """The port outside that leads to this port inside."""
        path = f"{self._sockets.name}/in-{port}"
        _add(self._inside, path, port)
        return int(_add(self._outside, 0, path))

    def reach(self, port):
        """Make a loopback port outside answer at the same number inside."""
        if port not in self._reached:
            self._reached.add(port)
            path = f"{self._sockets.name}/out-{port}"
            _add(self._outside, path, port)
            _add(self._inside, port, path)

    def close(self):
        for relay in (self._inside, self._outside):
            relay.kill()
            relay.communicate()
        self._sockets.cleanup()


def _add(relay, source, to):
    print(source, to, file=relay.stdin, flush=True)
    if bound := relay.stdout.readline().strip():
        return bound
    raise RuntimeError(
        "Couldn't make a network namespace. It takes util-linux, iproute2, and a kernel that lets "
        "users make namespaces."
    )
