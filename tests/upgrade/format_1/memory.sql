BEGIN TRANSACTION;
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
INSERT INTO "claims" VALUES(1,1,'18f5b3eed34ab0f50262afe4',1772618460.0,'','489744e7fe702bc2','8e3e065c593dddfc','LOCATED_AT','location','the desk',0,1,'489744e7fe702bc2','8e3e065c593dddfc','e8dd81319febfd33',1772618520.0);
INSERT INTO "claims" VALUES(2,2,'18f5b3eed4eeaeb503f55a58',1772618520.0,'','489744e7fe702bc2','dd59dcf095d9f9dc','LOCATED_AT','location','the safe',0,1,'489744e7fe702bc2','dd59dcf095d9f9dc','96f3875e1c24c9b5',NULL);
INSERT INTO "claims" VALUES(3,3,'18f5b3eed61ae3898f802ba4',1772618580.0,'','166eb6b2a5cd8d2d','b4a981a602f8b5ee','LOCATED_AT','home','Bristol',0,1,'166eb6b2a5cd8d2d','b4a981a602f8b5ee','3b5be406c218ad3b',NULL);
INSERT INTO "claims" VALUES(4,4,'18f5b3eed66ea658edf31e26',1772618640.0,'','3e3986cbbb216a60','54b5fcc09a332c31','RELATES_TO','is','allergic shellfish',0,0,'166eb6b2a5cd8d2d','54b5fcc09a332c31','4fe71a94e2e1f6ff',NULL);
INSERT INTO "claims" VALUES(5,5,'18f5b3eef241271760f37040',1772618760.0,'','68d13b697ba0497f','9298f3f4e2c37c70','LOCATED_AT','location','门后面',0,1,'68d13b697ba0497f','9298f3f4e2c37c70','f066c5c0f4199f44',NULL);
INSERT INTO "claims" VALUES(6,7,'18f5b3eef8210ed0d269fc24',1772619300.0,'priya','cf0ae612efb31c0a','00d7cdd3a244c976','LOCATED_AT','location','the attic',0,1,'cf0ae612efb31c0a','00d7cdd3a244c976','0e1663c9453ac830',NULL);
CREATE TABLE memories (
    n INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, digest TEXT NOT NULL,
    speaker TEXT NOT NULL, owner TEXT NOT NULL, conversation TEXT, shard TEXT NOT NULL,
    source TEXT NOT NULL, said_at REAL NOT NULL, about_start REAL, about_end REAL,
    uses INTEGER NOT NULL, fades_at REAL NOT NULL, faded INTEGER NOT NULL,
    enriched INTEGER NOT NULL, cues INTEGER NOT NULL, terms BLOB NOT NULL, body TEXT NOT NULL
);
INSERT INTO "memories" VALUES(1,'18f5b3eed34ab0f50262afe4','62eb6845748719b3','','','talk-0','semantic','said',1772618460.0,NULL,NULL,0,1834826460.0,0,0,0,X'48937455A8D51990','{"content":"the passport is in the desk","shard":"semantic","said_at":"2026-03-04T10:01:00Z","conversation_id":"talk-0","kept":true,"id":"18f5b3eed34ab0f50262afe4","extraction":{"mentions":[{"name":"passport"},{"name":"desk","kind":"Place"}],"claims":[{"subject":{"name":"passport","kind":"Thing"},"relation":"LOCATED_AT","predicate":"location","object":{"name":"desk","kind":"Place"},"value":"the desk","single":true}]}}');
INSERT INTO "memories" VALUES(2,'18f5b3eed4eeaeb503f55a58','1b06fa3cbc598595','','','talk-1','semantic','said',1772618520.0,NULL,NULL,0,1788170520.0,0,0,0,X'48937455B529A162','{"content":"The passport is in the safe now","shard":"semantic","said_at":"2026-03-04T10:02:00Z","conversation_id":"talk-1","id":"18f5b3eed4eeaeb503f55a58","extraction":{"mentions":[{"name":"passport"},{"name":"safe","kind":"Place"}],"claims":[{"subject":{"name":"passport","kind":"Thing"},"relation":"LOCATED_AT","predicate":"location","object":{"name":"safe","kind":"Place"},"value":"the safe","single":true}]}}');
INSERT INTO "memories" VALUES(3,'18f5b3eed61ae3898f802ba4','ac54d82454f5e90f','','','talk-2','semantic','said',1772618580.0,NULL,NULL,0,1788170580.0,0,0,8,X'DAB7225F54EDE69BF5C88BB9','{"content":"Roberto lives in Bristol","shard":"semantic","said_at":"2026-03-04T10:03:00Z","conversation_id":"talk-2","id":"18f5b3eed61ae3898f802ba4","extraction":{"mentions":[{"name":"Roberto","kind":"Person"},{"name":"Bristol","kind":"Place"}],"claims":[{"subject":{"name":"Roberto","kind":"Person"},"relation":"LOCATED_AT","predicate":"home","object":{"name":"Bristol","kind":"Place"},"value":"Bristol","single":true}]}}');
INSERT INTO "memories" VALUES(4,'18f5b3eed66ea658edf31e26','2d2f42fde189dd73','','','talk-3','semantic','said',1772618640.0,NULL,NULL,0,1834826640.0,0,0,0,X'4EDBD41A69036D6D97AD2EF0','{"content":"Bobby is allergic to shellfish","shard":"semantic","said_at":"2026-03-04T10:04:00Z","conversation_id":"talk-3","kept":true,"id":"18f5b3eed66ea658edf31e26","extraction":{"mentions":[{"name":"Bobby","kind":"Person"},{"name":"allergic"},{"name":"shellfish"}],"claims":[{"subject":{"name":"Bobby","kind":"Person"},"predicate":"is","object":{"name":"allergic shellfish"},"value":"allergic shellfish"}]}}');
INSERT INTO "memories" VALUES(5,'18f5b3eef241271760f37040','a46b716c6e4c3905','','','talk-5','semantic','said',1772618760.0,NULL,NULL,0,1834826760.0,0,0,64,X'FCECDE4E0B275E5A26A0CE5DB60D5E62E9692B7C7061FE8201B472839293418D1337A5B826E8D9B972E449D211DF26EF','{"content":"雨伞放在门后面","shard":"semantic","said_at":"2026-03-04T10:06:00Z","conversation_id":"talk-5","kept":true,"id":"18f5b3eef241271760f37040","extraction":{"mentions":[{"name":"雨伞"},{"name":"门","kind":"Place"}],"claims":[{"subject":{"name":"雨伞","kind":"Thing"},"relation":"LOCATED_AT","predicate":"location","object":{"name":"门","kind":"Place"},"value":"门后面","single":true}]}}');
INSERT INTO "memories" VALUES(7,'18f5b3eef8210ed0d269fc24','a4c39d8d7aa366ad','priya','priya',NULL,'semantic','api',1772619300.0,NULL,NULL,0,1834827300.0,0,0,0,X'DDD8CC19B18CB657','{"content":"The tickets are in the attic","shard":"semantic","speaker":"Priya","private":true,"said_at":"2026-03-04T10:15:00Z","kept":true,"source":"api","id":"18f5b3eef8210ed0d269fc24","extraction":{"mentions":[{"name":"tickets"},{"name":"attic","kind":"Place"}],"claims":[{"subject":{"name":"tickets","kind":"Thing"},"relation":"LOCATED_AT","predicate":"location","object":{"name":"attic","kind":"Place"},"value":"the attic","single":true}]}}');
CREATE TABLE mentions (
    memory INTEGER REFERENCES memories ON DELETE CASCADE, name_id TEXT, spoke INTEGER,
    owner TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
    PRIMARY KEY (memory, name_id, spoke)
) WITHOUT ROWID;
INSERT INTO "mentions" VALUES(1,'489744e7fe702bc2',0,'','passport','Topic');
INSERT INTO "mentions" VALUES(1,'8e3e065c593dddfc',0,'','desk','Place');
INSERT INTO "mentions" VALUES(2,'489744e7fe702bc2',0,'','passport','Topic');
INSERT INTO "mentions" VALUES(2,'dd59dcf095d9f9dc',0,'','safe','Place');
INSERT INTO "mentions" VALUES(3,'166eb6b2a5cd8d2d',0,'','Roberto','Person');
INSERT INTO "mentions" VALUES(3,'b4a981a602f8b5ee',0,'','Bristol','Place');
INSERT INTO "mentions" VALUES(4,'27d95c4ed4f8d803',0,'','shellfish','Topic');
INSERT INTO "mentions" VALUES(4,'3e3986cbbb216a60',0,'','Bobby','Person');
INSERT INTO "mentions" VALUES(4,'54b5fcc09a332c31',0,'','allergic shellfish','Topic');
INSERT INTO "mentions" VALUES(4,'e82e6291de0b8201',0,'','allergic','Topic');
INSERT INTO "mentions" VALUES(5,'68d13b697ba0497f',0,'','雨伞','Topic');
INSERT INTO "mentions" VALUES(5,'9298f3f4e2c37c70',0,'','门','Place');
INSERT INTO "mentions" VALUES(7,'00d7cdd3a244c976',0,'priya','attic','Place');
INSERT INTO "mentions" VALUES(7,'30f2cb5b49fb68ea',1,'priya','Priya','Person');
INSERT INTO "mentions" VALUES(7,'cf0ae612efb31c0a',0,'priya','tickets','Topic');
CREATE TABLE merges (keep TEXT, other TEXT, PRIMARY KEY (keep, other)) WITHOUT ROWID;
INSERT INTO "merges" VALUES('166eb6b2a5cd8d2d','3e3986cbbb216a60');
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('embedder','');
INSERT INTO "meta" VALUES('terms','1');
INSERT INTO "meta" VALUES('unscrubbed','');
INSERT INTO "meta" VALUES('untold','0');
CREATE TABLE names (
    id TEXT PRIMARY KEY, node TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "names" VALUES('00d7cdd3a244c976','00d7cdd3a244c976','attic','Place');
INSERT INTO "names" VALUES('166eb6b2a5cd8d2d','166eb6b2a5cd8d2d','Roberto','Person');
INSERT INTO "names" VALUES('27d95c4ed4f8d803','27d95c4ed4f8d803','shellfish','Topic');
INSERT INTO "names" VALUES('30f2cb5b49fb68ea','30f2cb5b49fb68ea','Priya','Person');
INSERT INTO "names" VALUES('3e3986cbbb216a60','166eb6b2a5cd8d2d','Bobby','Person');
INSERT INTO "names" VALUES('489744e7fe702bc2','489744e7fe702bc2','passport','Thing');
INSERT INTO "names" VALUES('54b5fcc09a332c31','54b5fcc09a332c31','allergic shellfish','Topic');
INSERT INTO "names" VALUES('68d13b697ba0497f','68d13b697ba0497f','雨伞','Thing');
INSERT INTO "names" VALUES('8e3e065c593dddfc','8e3e065c593dddfc','desk','Place');
INSERT INTO "names" VALUES('9298f3f4e2c37c70','9298f3f4e2c37c70','门','Place');
INSERT INTO "names" VALUES('b4a981a602f8b5ee','b4a981a602f8b5ee','Bristol','Place');
INSERT INTO "names" VALUES('cf0ae612efb31c0a','cf0ae612efb31c0a','tickets','Thing');
INSERT INTO "names" VALUES('dd59dcf095d9f9dc','dd59dcf095d9f9dc','safe','Place');
INSERT INTO "names" VALUES('e82e6291de0b8201','e82e6291de0b8201','allergic','Topic');
CREATE TABLE outbox (
    n INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, id TEXT NOT NULL, UNIQUE (kind, id)
);
CREATE TABLE tombstones (id TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "tombstones" VALUES('18f5b3eef2a9aa8b6b56a7db');
CREATE TABLE vectors (
    memory INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE, vector BLOB NOT NULL
);
CREATE TABLE word_vectors (code INTEGER PRIMARY KEY, vector BLOB NOT NULL);
CREATE INDEX memories_digest ON memories (digest);
CREATE INDEX memories_said ON memories (said_at, id);
CREATE INDEX memories_owner ON memories (owner, shard, faded);
CREATE INDEX memories_conversation ON memories (conversation);
CREATE INDEX names_node ON names (node);
CREATE INDEX mentions_name ON mentions (name_id, spoke, memory, owner);
CREATE INDEX claims_memory ON claims (memory);
CREATE INDEX claims_slot ON claims (subject, predicate, owner, target);
CREATE INDEX claims_closing ON claims (subject, predicate, owner) WHERE closes_all;
CREATE INDEX claims_target ON claims (target);
CREATE INDEX claims_fact ON claims (fact);
CREATE TRIGGER note_0 AFTER INSERT ON tombstones
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'forgotten', new.id);
        INSERT INTO outbox (kind, id) SELECT 'forgotten', new.id;
    END;
CREATE TRIGGER note_1 AFTER INSERT ON merges
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'merge', new.keep || new.other);
        INSERT INTO outbox (kind, id) SELECT 'merge', new.keep || new.other;
    END;
CREATE TRIGGER note_2 AFTER INSERT ON memories
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'memory', new.id);
        INSERT INTO outbox (kind, id) SELECT 'memory', new.id;
    END;
CREATE TRIGGER note_3 AFTER UPDATE OF body ON memories
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'memory', new.id);
        INSERT INTO outbox (kind, id) SELECT 'memory', new.id;
    END;
CREATE TRIGGER note_4 AFTER INSERT ON names
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'node', new.node);
        INSERT INTO outbox (kind, id) SELECT 'node', new.node;
    END;
CREATE TRIGGER note_5 AFTER DELETE ON names
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'node', old.node);
        INSERT INTO outbox (kind, id) SELECT 'node', old.node;
    END;
CREATE TRIGGER note_6 AFTER UPDATE ON names
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'node', old.node UNION SELECT 'node', new.node
        UNION SELECT 'memory', memories.id FROM mentions JOIN memories ON n = memory
        WHERE old.node != new.node AND name_id = new.id);
        INSERT INTO outbox (kind, id) SELECT 'node', old.node UNION SELECT 'node', new.node
        UNION SELECT 'memory', memories.id FROM mentions JOIN memories ON n = memory
        WHERE old.node != new.node AND name_id = new.id;
    END;
CREATE TRIGGER note_7 AFTER DELETE ON claims
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'fact', old.fact WHERE old.fact NOTNULL);
        INSERT INTO outbox (kind, id) SELECT 'fact', old.fact WHERE old.fact NOTNULL;
    END;
CREATE TRIGGER note_8 AFTER UPDATE ON claims
    WHEN EXISTS (SELECT 1 FROM meta WHERE key = 'graph') BEGIN
        DELETE FROM outbox WHERE (kind, id) IN (SELECT 'fact', old.fact WHERE old.fact NOTNULL
        UNION SELECT 'fact', new.fact WHERE new.fact NOTNULL);
        INSERT INTO outbox (kind, id) SELECT 'fact', old.fact WHERE old.fact NOTNULL
        UNION SELECT 'fact', new.fact WHERE new.fact NOTNULL;
    END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',0);
INSERT INTO "sqlite_sequence" VALUES('memories',7);
COMMIT;
