-- A store as version 1 wrote it. Never edit this file.
PRAGMA user_version = 1;
PRAGMA application_id = 1465077067;
BEGIN TRANSACTION;
CREATE TABLE attempts (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            number INTEGER NOT NULL,
            word TEXT NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('playing', 'won', 'lost')),
            hints INTEGER NOT NULL,
            missed TEXT NOT NULL,
            PRIMARY KEY (player, number)
        ) WITHOUT ROWID;
INSERT INTO "attempts" VALUES(1,1,'otter','won',0,'["Z"]');
INSERT INTO "attempts" VALUES(2,1,'otter','playing',0,'[]');
INSERT INTO "attempts" VALUES(3,1,'whale','playing',0,'[]');
CREATE TABLE challenges (
            deck INTEGER PRIMARY KEY REFERENCES decks ON DELETE CASCADE,
            invitation TEXT NOT NULL UNIQUE,
            results_key TEXT NOT NULL UNIQUE
        );
INSERT INTO "challenges" VALUES(1,'urv3-phgz-vacm-g6mp','lU-T0_4TS96A6QnwFkiYi6nYPfVMY0cS');
CREATE TABLE decks (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            created REAL NOT NULL,
            title TEXT NOT NULL,
            size INTEGER NOT NULL,
            options TEXT NOT NULL,
            words TEXT NOT NULL
        );
INSERT INTO "decks" VALUES(1,1.79819506401698279377e+09,'Week 1',1,'{"rules": "classic", "lives": 7, "language": "en", "art": "gallows", "difficulty": null, "evil": false, "clues": true, "hints": true}','[["otter", "Swims"]]');
INSERT INTO "decks" VALUES(2,1.7981950640328161717e+09,'Animals',72,'{"rules": "classic", "lives": 7, "language": "en", "art": "gallows", "difficulty": null, "evil": false, "clues": true, "hints": true}','"animals"');
CREATE TABLE drawn (
            list TEXT NOT NULL,
            word TEXT NOT NULL,
            PRIMARY KEY (list, word)
        ) WITHOUT ROWID;
INSERT INTO "drawn" VALUES('c777e9f0f2bbb597','gato');
INSERT INTO "drawn" VALUES('d6108ffef03cf18f','niño');
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            setup TEXT NOT NULL,
            round TEXT NOT NULL,
            updated REAL NOT NULL
        );
INSERT INTO "games" VALUES('7db7815b4f147bc0','{"setup": {"rules": "classic", "lives": 7, "language": null, "lengths": [4, 4], "difficulty": null, "evil": true}, "two_player": false, "theme": null, "file": null, "seed": null, "art": null}','{"rules": "classic", "secret": "NUBE", "max_lives": 7, "language": "es", "moves": ["Z"], "keyboard": "ABCDEFGHIJKLMN\u00d1OPQRSTUVWXYZ", "topic": "lista.csv", "clue": null, "rivals": ["ni\u00f1o", "nube", "gato"]}',1.79819506353777861591e+09);
INSERT INTO "games" VALUES('ea47d002fcfd79ca','{"setup": {"rules": "classic", "lives": 9, "language": "es", "lengths": null, "difficulty": null, "evil": false}, "two_player": false, "theme": null, "file": {"path": "lista.csv", "column": "Palabra", "separator": null, "encoding": null}, "seed": null, "art": "flower"}','{"rules": "classic", "secret": "NI\u00d1O", "max_lives": 9, "language": "es", "moves": ["\u00d1", "X"], "keyboard": "ABCDEFGHIJKLMN\u00d1OPQRSTUVWXYZ", "topic": "lista.csv", "clue": "Un chico", "rivals": []}',1.79819506353963565821e+09);
CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            token TEXT NOT NULL UNIQUE,
            deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
            nickname TEXT,
            updated REAL NOT NULL,
            turn INTEGER NOT NULL,
            last_guess TEXT,
            round TEXT NOT NULL
        );
INSERT INTO "players" VALUES(1,'VoGX7X04ax0GN45q_5x9zg',1,'Fox',1.7981950640273323059e+09,2,'["otter", "hit", "That is it!"]','{"rules": "classic", "secret": "OTTER", "max_lives": 7, "language": "en", "moves": ["Z", "OTTER"], "keyboard": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "topic": "Week 1", "clue": "Swims", "rivals": []}');
INSERT INTO "players" VALUES(2,'t3OUZzQEQ_fha7GMKQ2Qfg',1,'Wren',1.79819506403106164939e+09,1,'["t", "hit", "Yes, T appears twice."]','{"rules": "classic", "secret": "OTTER", "max_lives": 7, "language": "en", "moves": ["T"], "keyboard": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "topic": "Week 1", "clue": "Swims", "rivals": []}');
INSERT INTO "players" VALUES(3,'qNHx3OSWWNHGgdeccJCvIQ',2,NULL,1.7981950640328161717e+09,0,NULL,'{"rules": "classic", "secret": "WHALE", "max_lives": 7, "language": "en", "moves": [], "keyboard": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "topic": "Animals", "clue": "The blue one is the largest animal alive", "rivals": []}');
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('options','{"setup": {"rules": "classic", "lives": 7, "language": null, "lengths": null, "difficulty": "easy", "evil": false}, "two_player": false, "theme": "animals", "file": null, "seed": null, "art": "snowman"}');
CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            finished REAL NOT NULL,
            rules TEXT NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('won', 'lost')),
            misses INTEGER NOT NULL
        );
INSERT INTO "results" VALUES(1,1.79819506352546477313e+09,'classic','won',1);
INSERT INTO "results" VALUES(2,1.79819506352794623374e+09,'classic','lost',7);
INSERT INTO "results" VALUES(3,1.79819506352950954442e+09,'classic','won',0);
CREATE INDEX players_by_deck ON players (deck);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decks',2);
INSERT INTO "sqlite_sequence" VALUES('players',3);
COMMIT;
