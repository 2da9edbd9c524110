BEGIN TRANSACTION;
CREATE TABLE items (shelf TEXT NOT NULL, key TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (shelf, key));
INSERT INTO "items" VALUES('entries','632bc43451fe','{"id":"632bc43451fe","kind":"alarm","language":"en","set_at":"2026-03-04T10:09:00Z","due":"2026-03-05T07:15:00Z","repeat":{"unit":"week","origin":"2026-03-05T07:15:00","weekdays":[0,1,2,3,4]},"rings":true}');
INSERT INTO "items" VALUES('entries','237fda44f2e3','{"id":"237fda44f2e3","kind":"reminder","label":"read the meter","language":"en","set_at":"2026-03-04T10:10:00Z","due":"2026-04-03T09:00:00+01:00","repeat":{"unit":"month","origin":"2026-04-03T09:00:00","day":3}}');
INSERT INTO "items" VALUES('entries','953449cb341c','{"id":"953449cb341c","kind":"command","language":"en","set_at":"2026-03-04T10:11:00Z","due":"2026-03-04T18:00:00Z","repeat":{"unit":"day","origin":"2026-03-04T18:00:00"},"changes":[{"entity_id":"switch.heater","service":"switch.turn_on"}]}');
INSERT INTO "items" VALUES('entries','64071634b656','{"id":"64071634b656","kind":"watch","language":"en","set_at":"2026-03-04T10:12:00Z","changes":[{"entity_id":"light.porch_light","service":"light.turn_on"}],"condition":{"entity_ids":["cover.garage_door"],"states":["open"]},"held":false,"standing":true}');
INSERT INTO "items" VALUES('routines','cosy','{"name":"cosy","steps":[{"do":"turn on the heater"}]}');
COMMIT;
