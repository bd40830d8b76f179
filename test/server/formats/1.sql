-- A database of format 1, as Wildlife wrote it. Never edit this: a new format gets a sample of its own.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE changes (
    room text not null, run integer not null, position integer not null, change text not null, primary key (room, run, position), foreign key (room, run) references runs (room, id) on delete cascade);
INSERT INTO "changes" VALUES('3WKJWW',1,0,'{"tick":3,"type":"params","values":{"edges":"walls"}}');
INSERT INTO "changes" VALUES('3WKJWW',1,1,'{"tick":3,"type":"paint","squares":[0,1],"species":"frog"}');
CREATE TABLE checkpoints (
    room text not null, run integer not null, tick integer not null, applied integer not null, keyframe bytea not null,
    primary key (room, run, tick), foreign key (room, run) references runs (room, id) on delete cascade);
INSERT INTO "checkpoints" VALUES('3WKJWW',1,0,0,X'85CD214B435118C7E167DECD291391311144C1E6340FD476B95185053188458341119382984E70A605BF8136FB44585C5E5A12A39A2C827969E77C02DFFA3EFC7F73A7E38BD7C5B7C3F3E1B8FB3BBCEC15CD75395A2304254291F1D8A9F05C9F2734EBB86AE1E7169F5F289F25D8CD08AB55E4B37868606103DB77F8BE8F8B764BE48D04372B389E89EF7E82D7096607587B8FB327FB091E4D11B6A6715323FF5B49D51D7CEC61F4125383768483A7081565746A585E4AAD7F6F02');
INSERT INTO "checkpoints" VALUES('3WKJWW',1,100,2,X'5D923F48947118C73FE7DDE9D59DD93F0243E20A05130D8B120B87939390C3C11ACA024948687028D2CA1A8ED730B03493B07468908A0A0B8AA8352EA23068909268B8E2A8682AAAA9C6DE8F63EFF02CEF87EF9FE7F9A5E653EF8F4D5EFDF6ECDAE94FB97C4550FD23722532FB1698FA002C45CB8865D309209D047AEB809E4D406D06F8EBF8350D94BAE290391287E0FE4AE0408D127B80D6B3407D568551C18731C82C9601632A5E92EEEB016A0AC0E24204FA6E02999F322F43453A1C476B8193DB80AE3915E7A5EF285B2E7858265B0E3454028FCDB873B7BFD7858A25CB149211287C0CE9A0A90AC86DB0C77A60A8D35A1701FE8423A814BCACECBD18B0C6FEFBDBECDA1BB61E5E021EFD3677427052A65DEB3A1BBDD9A2F57560F690E09988BF4330331D059A0C3A61EB8E16E0EB56AD8B6199EE11AD5F095669BD4AD9CD0DC6DB08B435039D3933EE90791085423A540C6EA9985C017CB6D144B741DB153B1581B9E7FA1FD47A5C66D0C209F7B8B85DB1813063B31B2DF50BEE0BC5827115F366EC5FED2B10CC78C7A9160BEFD53F08E3053382D5A9708FB7B56EDCE59A4F68FDC571577AC6324F2D137899949779D2E86ECF297BC181D6EF04E315C07183E6D702A34DBA0EBA9E92DA6382AF6DFDC2850F08167D6BAD9EA77E48B1056B9504A3B65ECE38EC09BF6BFDFF17DCA88831B2BCFB2845CE13E51F');
INSERT INTO "checkpoints" VALUES('3WKJWW',3,0,0,X'E3B8C674B085E30C93024BB202035B03C721B6EC5C0E0783D34D09612C6C0E1C8D8C0C12CC3C0C62390CC40300');
INSERT INTO "checkpoints" VALUES('3WKJWW-1',1,0,0,X'E3B8C674B085E30C93024BB202035B03C721B6EC5C0E0783D34D09612C6C0E1C8D8C0C12CC3C0C62390CC40300');
CREATE TABLE classes (
    code text primary key, record text not null, host_key_hash text, active_at double precision not null,
    fence integer not null default 0);
INSERT INTO "classes" VALUES('3WKJWW','{"closed":false,"generatedNames":false,"teamsWhileLocked":false,"teamsLocked":false,"teams":[{"code":"3WKJWW-1","name":"Team 1","hidden":false}],"lastTeam":1,"removed":[],"recalls":0}','lD5frl2Se_NqmfxdWQrdsxczYiqJbHAaamVA1LBfVvI',1798173561988.02,0);
CREATE TABLE feed (
    room text not null references rooms (code) on delete cascade, id integer not null,
    participant text, text text not null, at double precision not null, primary key (room, id));
INSERT INTO "feed" VALUES('3WKJWW',1,'JNDXrNfm_2GyReAu','stepped to tick 3',1798173561567.0);
INSERT INTO "feed" VALUES('3WKJWW',2,'JNDXrNfm_2GyReAu','set edges to walls',1798173561571.0);
INSERT INTO "feed" VALUES('3WKJWW',3,'JNDXrNfm_2GyReAu','painted frogs',1798173561577.0);
INSERT INTO "feed" VALUES('3WKJWW',4,'JNDXrNfm_2GyReAu','skipped ahead 110 ticks',1798173561583.0);
INSERT INTO "feed" VALUES('3WKJWW',5,'JNDXrNfm_2GyReAu','named run 1',1798173561860.0);
INSERT INTO "feed" VALUES('3WKJWW',6,'JNDXrNfm_2GyReAu','switched to the Plain',1798173561873.0);
INSERT INTO "feed" VALUES('3WKJWW',7,'JNDXrNfm_2GyReAu','set board size to 8',1798173561881.0);
INSERT INTO "feed" VALUES('3WKJWW',8,'JNDXrNfm_2GyReAu','chose the Coexistence rules',1798173561885.0);
INSERT INTO "feed" VALUES('3WKJWW',9,'JNDXrNfm_2GyReAu','stepped to tick 6',1798173561964.0);
INSERT INTO "feed" VALUES('3WKJWW',10,'JNDXrNfm_2GyReAu','started Team 1 from tick 6',1798173561970.0);
INSERT INTO "feed" VALUES('3WKJWW',11,'JNDXrNfm_2GyReAu','laid Team 1’s run over the chart',1798173561978.0);
INSERT INTO "feed" VALUES('3WKJWW',12,'JNDXrNfm_2GyReAu','went to tick 5',1798173561984.0);
INSERT INTO "feed" VALUES('3WKJWW',13,'JNDXrNfm_2GyReAu','locked the controls',1798173561988.0);
CREATE TABLE format (version integer not null);
INSERT INTO "format" VALUES(1);
CREATE TABLE leases (
    class text primary key references classes (code) on delete cascade, owner text not null,
    fence integer not null, owned_until double precision not null, wanted_until double precision not null);
CREATE TABLE participants (
    class text not null references classes (code) on delete cascade, id text not null,
    alias text not null, name text, colour text not null, primary key (class, id));
INSERT INTO "participants" VALUES('3WKJWW','JNDXrNfm_2GyReAu','Cheery Bison','Team captain','#b3261e');
CREATE TABLE rooms (
    code text primary key, class text not null references classes (code) on delete cascade,
    record text not null, overlay text);
INSERT INTO "rooms" VALUES('3WKJWW','3WKJWW','{"controls":{"playing":false,"speed":2,"goal":null,"onSettle":"pause","pending":{},"locked":true},"run":3,"tick":5,"lastRun":3}','{"label":"Team 1","model":"plain","chart":{"head":6,"latest":[13,9,0,19],"span":1,"low":[[10,9,13,12,13,12],[14,14,9,13,9,12],[10,5,1,0,0,0],[13,15,18,19,19,19]],"high":[[10,9,13,12,13,12],[14,14,9,13,9,12],[10,5,1,0,0,0],[13,15,18,19,19,19]],"turns":[{"tick":3,"species":2,"alive":false}]}}');
INSERT INTO "rooms" VALUES('3WKJWW-1','3WKJWW','{"controls":{"playing":false,"speed":2,"goal":null,"onSettle":"pause","pending":{},"locked":false},"run":1,"tick":6,"lastRun":1}',NULL);
CREATE TABLE run_data (room text not null, run integer not null, start text not null, chart text not null, primary key (room, run), foreign key (room, run) references runs (room, id) on delete cascade);
INSERT INTO "run_data" VALUES('3WKJWW',1,'{"model":"food-chain","seed":5,"params":{"count.cricket":30,"count.frog":4,"count.bird":2,"count.mouse":1,"count.snake":1,"count.hunter":1,"reach.frog":1,"reach.bird":1,"reach.mouse":1,"reach.snake":1,"reach.hunter":5,"size":12,"edges":"wrap","breed.cricket":60,"breed.frog":10,"breed.bird":9,"breed.mouse":100,"breed.snake":4,"hunger.cricket":0,"hunger.frog":11,"hunger.bird":14,"hunger.mouse":17,"hunger.snake":10,"crowding.cricket":16,"crowding.frog":2,"crowding.bird":1,"crowding.mouse":2,"crowding.snake":1},"grid":null}','{"head":111,"latest":[142,0,0,0,0,1],"span":1,"low":[[30,38,46,54,68,76,80,84,87,91,98,98,103,104,106,108,109,108,108,108,110,113,113,114,115,116,117,119,121,122,124,125,126,127,128,129,131,132,132,132,132,132,132,133,134,134,134,135,135,136,136,137,138,138,139,140,140,140,140,140,140,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142],[4,4,5,6,5,6,6,5,3,3,3,3,2,2,3,3,3,3,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[2,2,2,1,1,1,1,1,1,1,2,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,2,3,3,3,4,5,5,5,5,6,6,6,6,6,6,7,7,7,7,7,7,6,4,4,4,4,3,3,3,3,3,3,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]],"high":[[30,38,46,54,68,76,80,84,87,91,98,98,103,104,106,108,109,108,108,108,110,113,113,114,115,116,117,119,121,122,124,125,126,127,128,129,131,132,132,132,132,132,132,133,134,134,134,135,135,136,136,137,138,138,139,140,140,140,140,140,140,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142],[4,4,5,6,5,6,6,5,3,3,3,3,2,2,3,3,3,3,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[2,2,2,1,1,1,1,1,1,1,2,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,2,3,3,3,4,5,5,5,5,6,6,6,6,6,6,7,7,7,7,7,7,6,4,4,4,4,3,3,3,3,3,3,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]],"turns":[{"tick":10,"species":4,"alive":false},{"tick":14,"species":2,"alive":false},{"tick":21,"species":1,"alive":false},{"tick":38,"species":3,"alive":false}]}');
INSERT INTO "run_data" VALUES('3WKJWW',3,'{"model":"plain","seed":5,"params":{"lifespan.badger":4,"lifespan.fox":6,"lifespan.rabbit":3,"spread.rabbit":3,"spread.fox":2,"spread.badger":1,"spread.grass":1,"foxesToAttack":2,"rabbitsToOvergraze":4,"rabbitsToTakeGrass":4,"size":8,"weight.badger":10,"weight.fox":10,"weight.rabbit":10,"weight.grass":10,"weight.empty":10},"grid":null}','{"head":0,"latest":[10,14,10,13],"span":1,"low":[[],[],[],[]],"high":[[],[],[],[]],"turns":[]}');
INSERT INTO "run_data" VALUES('3WKJWW-1',1,'{"model":"plain","seed":5,"params":{"lifespan.badger":4,"lifespan.fox":6,"lifespan.rabbit":3,"spread.rabbit":3,"spread.fox":2,"spread.badger":1,"spread.grass":1,"foxesToAttack":2,"rabbitsToOvergraze":4,"rabbitsToTakeGrass":4,"size":8,"weight.badger":10,"weight.fox":10,"weight.rabbit":10,"weight.grass":10,"weight.empty":10},"grid":null}','{"head":6,"latest":[13,9,0,19],"span":1,"low":[[10,9,13,12,13,12],[14,14,9,13,9,12],[10,5,1,0,0,0],[13,15,18,19,19,19]],"high":[[10,9,13,12,13,12],[14,14,9,13,9,12],[10,5,1,0,0,0],[13,15,18,19,19,19]],"turns":[{"tick":3,"species":2,"alive":false}]}');
CREATE TABLE runs (
    room text not null references rooms (code) on delete cascade, id integer not null,
    head integer not null, used_at double precision not null, name text, linked integer not null default 0,
    ending text, about text not null, primary key (room, id));
INSERT INTO "runs" VALUES('3WKJWW',1,113,1798173561874.0,'Walled in',1,NULL,'{"how":"Random board","origin":"person","model":"food-chain","seed":5,"startedAt":1798173561507}');
INSERT INTO "runs" VALUES('3WKJWW',3,6,1798173561988.0,NULL,0,'{"settled":true,"message":"Only badgers, foxes and grass are left; the board repeats every 2 ticks","tick":6}','{"how":"Coexistence rules","origin":"person","model":"plain","seed":5,"startedAt":1798173561885}');
INSERT INTO "runs" VALUES('3WKJWW-1',1,6,1798173561972.0,NULL,0,NULL,'{"how":"Copied at tick 6","origin":"person","model":"plain","seed":5,"startedAt":1798173561970}');
CREATE TABLE settings (key text primary key, value text not null);
CREATE INDEX rooms_by_class on rooms (class);
COMMIT;
