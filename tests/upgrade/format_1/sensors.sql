BEGIN TRANSACTION;
CREATE TABLE samples (entity TEXT, at REAL, state TEXT NOT NULL, PRIMARY KEY (entity, at)) WITHOUT ROWID;
INSERT INTO "samples" VALUES('sensor.jeremy_simulated_temperature',1772618400.0,'19.5');
COMMIT;
