"""Memory."""

from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator

from jeremy.settings.base import Section, UserPath

_BOLT = {f"{scheme}{tls}" for scheme in ("bolt", "neo4j") for tls in ("", "+s", "+ssc")}


class MemorySettings(Section):
    embedder: str = "auto"
    """The sentence embedder: auto, off, a hub name or a folder."""
    neo4j_url: SecretStr | None = None
    """A Neo4j server to keep memory in, as bolt://neo4j:password@host:7687."""
    memory_backups: UserPath | None = None
    """The folder for memory's weekly backups. Default: backups in the data folder."""
    keep_backups: int = Field(default=4, ge=0, le=100)
    """How many backups of memory are kept. 0 takes no weekly ones."""

    @field_validator("neo4j_url")
    @classmethod
    def _bolt(cls, url: SecretStr | None) -> SecretStr | None:
        try:
            parts = urlsplit(url.get_secret_value() if url else "bolt://host")
            fits = parts.scheme in _BOLT and parts.hostname and parts.port != 0
            fits = fits and "@" not in parts.path + parts.query + parts.fragment
        except ValueError:  # Its message may quote the password.
            fits = False
        if not fits:
            raise ValueError("write it as bolt://user:password@host:7687, with # as %23, / as %2F")
        return url
