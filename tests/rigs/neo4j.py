"""A real Neo4j server from Maven Central, on a free loopback port."""

import shutil
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock
from neo4j import GraphDatabase

VERSION = "5.26.30"
PASSWORD = "test password"
_JARS = Path(__file__).parents[2] / ".cache" / f"neo4j-{VERSION}"
_POM = f"""<project><modelVersion>4.0.0</modelVersion>
<groupId>jeremy</groupId><artifactId>neo4j-rig</artifactId><version>1</version>
<dependencies><dependency>
<groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{VERSION}</version>
</dependency></dependencies></project>"""
# It reports no usage, and with HTTP off it has no discovery service.
_SETTINGS = """
server.default_listen_address=127.0.0.1
server.default_advertised_address=127.0.0.1
server.bolt.enabled=true
server.bolt.listen_address=127.0.0.1:{port}
server.bolt.advertised_address=127.0.0.1:{port}
server.http.enabled=false
server.https.enabled=false
dbms.security.auth_enabled=true
dbms.usage_report.enabled=false
server.bolt.telemetry.enabled=false
client.allow_telemetry=false
internal.dbms.usage_report.udc_network_enabled=false
server.memory.pagecache.size=512m
db.tx_log.preallocate=false
"""


def can_run():
    return bool(shutil.which("java") and (shutil.which("mvn") or (_JARS / "lib").is_dir()))


def _install():
    if not can_run():
        raise RuntimeError("Neo4j needs Java 17 and Maven: apt-get install maven")
    _JARS.mkdir(parents=True, exist_ok=True)
    with FileLock(_JARS / "lock"):
        if not (_JARS / "lib").is_dir():
            (_JARS / "pom.xml").write_text(_POM)
            fetch = ("mvn", "-q", "-B", "dependency:copy-dependencies", "-DoutputDirectory=part")
            subprocess.run(fetch, cwd=_JARS, check=True)
            (_JARS / "part").rename(_JARS / "lib")


class Neo4j:
    """`variables` are those that the official image takes, and it applies them as that does."""

    def __init__(self, folder, variables=None):
        self._folder = folder
        given = {"NEO4J_AUTH": f"neo4j/{PASSWORD}"} | (variables or {})
        self._password = given.pop("NEO4J_AUTH").removeprefix("neo4j/")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"bolt://neo4j:{quote(self._password)}@127.0.0.1:{self.port}"
        self._settings = dict(each.split("=") for each in _SETTINGS.format(port=self.port).split())
        for name, value in given.items():
            self._settings[name.removeprefix("NEO4J_").replace("_", ".").replace("..", "_")] = value

    def __enter__(self):
        _install()
        lines = (f"{name}={value}\n" for name, value in self._settings.items())
        (self._folder / "neo4j.conf").write_text("".join(lines))
        self.start()
        try:
            with self._driver("neo4j") as driver:
                change = "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $new"
                driver.execute_query(change, new=self._password, database_="system")
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        heap = self._settings.get("server.memory.heap.max_size", "1g")
        command = (
            *("java", f"-Xmx{heap}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
            *(f"--add-opens=java.base/{name}=ALL-UNNAMED" for name in ("java.nio", "sun.nio.ch")),
            *("-cp", f"{_JARS}/lib/*", "org.neo4j.server.CommunityEntryPoint"),
            *(f"--home-dir={self._folder}", f"--config-dir={self._folder}", "--console-mode"),
        )
        log = self._folder / "console.log"
        with log.open("wb") as out:
            self._process = subprocess.Popen(command, stdout=out, stderr=out, cwd=self._folder)
        deadline = time.monotonic() + 240
        while self._process.poll() is None and time.monotonic() < deadline:
            if "Started." in log.read_text():
                return
            time.sleep(0.25)
        self.stop()
        raise RuntimeError(f"Neo4j didn't start:\n{log.read_text()[-2000:]}")

    def stop(self):
        self._process.kill()
        self._process.wait()

    def query(self, cypher, **values):
        with self._driver(self._password) as driver, driver.session() as session:
            return session.run(cypher, values).values()

    def empty(self):
        self.query("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS")

    def _driver(self, password):
        address = f"bolt://127.0.0.1:{self.port}"
        return GraphDatabase.driver(address, auth=("neo4j", password), telemetry_disabled=True)
