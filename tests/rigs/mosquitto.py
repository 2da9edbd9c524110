"""A real Mosquitto broker on a free loopback port."""

import os
import shutil
import socket
import subprocess
import time


class Mosquitto:
    """It keeps nothing on disk, so a restart loses every retained message."""

    def __enter__(self):
        self._program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        if not self._program:
            raise RuntimeError("These tests need Mosquitto: apt-get install mosquitto")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"mqtt://127.0.0.1:{self.port}"
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        # With no configuration file it listens on loopback only, and asks for no login.
        command = (self._program, "-p", str(self.port))
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        while self._process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        raise RuntimeError(f"Mosquitto couldn't listen on port {self.port}.")

    def stop(self):
        self._process.kill()
        self._process.wait()
