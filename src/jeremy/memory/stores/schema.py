"""The SQLite format. `memories.body`, `merges` and `tombstones` are the truth; the rest is derived.

A backup reads those three before a migration runs, so their columns stay as they are.
"""

_TABLES = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE merges (keep TEXT, other TEXT, PRIMARY KEY (keep, other)) WITHOUT ROWID;
CREATE TABLE tombstones (id TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE memories (
    n INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, digest TEXT NOT NULL,
    speaker TEXT NOT NULL, owner TEXT NOT NULL, conversation TEXT, shard TEXT NOT NULL,
    source TEXT NOT NULL, said_at REAL NOT NULL, about_start REAL, about_end REAL,
    uses INTEGER NOT NULL, fades_at REAL NOT NULL, faded INTEGER NOT NULL,
    enriched INTEGER NOT NULL, cues INTEGER NOT NULL, terms BLOB NOT NULL, body TEXT NOT NULL
);
CREATE INDEX memories_digest ON memories (digest);
CREATE INDEX memories_said ON memories (said_at, id);
CREATE INDEX memories_owner ON memories (owner, shard, faded);
CREATE INDEX memories_conversation ON memories (conversation);

CREATE TABLE vectors (
    memory INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE, vector BLOB NOT NULL
);
CREATE TABLE word_vectors (code INTEGER PRIMARY KEY, vector BLOB NOT NULL);

CREATE TABLE names (
    id TEXT PRIMARY KEY, node TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX names_node ON names (node);
CREATE TABLE mentions (
    memory INTEGER REFERENCES memories ON DELETE CASCADE, name_id TEXT, spoke INTEGER,
    owner TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
    PRIMARY KEY (memory, name_id, spoke)
) WITHOUT ROWID;
CREATE INDEX mentions_name ON mentions (name_id, spoke, memory, owner);
CREATE TABLE aliases (
    memory INTEGER REFERENCES memories ON DELETE CASCADE, keep TEXT, other TEXT,
    PRIMARY KEY (memory, keep, other)
) WITHOUT ROWID;

CREATE TABLE claims (
    n INTEGER PRIMARY KEY, memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
    memory_id TEXT NOT NULL, said_at REAL NOT NULL, owner TEXT NOT NULL,
    subject_name TEXT NOT NULL, object_name TEXT, relation TEXT NOT NULL, predicate TEXT NOT NULL,
    value TEXT NOT NULL, ended INTEGER NOT NULL, closes_all INTEGER NOT NULL,
    subject TEXT NOT NULL, target TEXT NOT NULL, fact TEXT, valid_to REAL
);
CREATE INDEX claims_memory ON claims (memory);
CREATE INDEX claims_slot ON claims (subject, predicate, owner, target);
CREATE INDEX claims_closing ON claims (subject, predicate, owner) WHERE closes_all;
CREATE INDEX claims_target ON claims (target);
CREATE INDEX claims_fact ON claims (fact);

CREATE TABLE outbox (
    n INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, id TEXT NOT NULL, UNIQUE (kind, id)
);
"""

# Once a file has been shared, every change notes what Neo4j has to be told.
_NOTED = {
    "INSERT ON tombstones": "SELECT 'forgotten', new.id",
    "INSERT ON merges": "SELECT 'merge', new.keep || new.other",
    "INSERT ON memories": "SELECT 'memory', new.id",
    "UPDATE OF body ON memories": "SELECT 'memory', new.id",
    "INSERT ON names": "SELECT 'node', new.node",
    "DELETE ON names": "SELECT 'node', old.node",
    "UPDATE ON names": """SELECT 'node', old.node UNION SELECT 'node', new.node
        UNION SELECT 'memory', memories.id FROM mentions JOIN memories ON n = memory
        WHERE old.node != new.node AND name_id = new.id""",
    "DELETE ON claims": "SELECT 'fact', old.fact WHERE old.fact NOTNULL",
    "UPDATE ON claims": """SELECT 'fact', old.fact WHERE old.fact NOTNULL
        UNION SELECT 'fact', new.fact WHERE new.fact NOTNULL""",
}
_TRIGGERS = "".join(
    f"""CREATE TRIGGER note_{number} AFTER {change}
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN ({noted});
        INSERT INTO outbox (kind, id) {noted};
    END;"""
    for number, (change, noted) in enumerate(_NOTED.items())
)

_ORDER = """
ALTER TABLE memories ADD COLUMN sorts_at REAL NOT NULL DEFAULT 0;
ALTER TABLE claims ADD COLUMN sorts_at REAL NOT NULL DEFAULT 0;
UPDATE memories SET sorts_at = said_at;
UPDATE claims SET sorts_at = said_at;
CREATE INDEX memories_order ON memories (sorts_at, id);
"""

MIGRATIONS = [_TABLES + _TRIGGERS, _ORDER]
