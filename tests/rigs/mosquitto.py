"""A real Mosquitto broker on a free loopback port."""

import getpass
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path


class Mosquitto:
    """It keeps nothing on disk, so a restart loses every retained message."""

    def __init__(self, user=None, password=None):
        self._login = user and (user, password)

    def __enter__(self):
        self._program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        if not self._program:
            raise RuntimeError("These tests need Mosquitto: apt-get install mosquitto")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"mqtt://127.0.0.1:{self.port}"
        self._folder = tempfile.TemporaryDirectory(prefix="mosquitto-")
        self._settings = Path(self._folder.name, "mosquitto.conf")
        self._configure()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    def _configure(self):
        access = "allow_anonymous true"
        if self._login:
            passwords = self._settings.with_name("passwords")
            subprocess.run(("mosquitto_passwd", "-b", "-c", passwords, *self._login), check=True)
            access = f"password_file {passwords}"
        self._settings.write_text(
            f"user {getpass.getuser()}\nlistener {self.port} 127.0.0.1\n{access}\n"
        )

    def start(self):
        command = (self._program, "-c", self._settings)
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
