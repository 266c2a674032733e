BEGIN TRANSACTION;
CREATE TABLE access_changes (
	subject TEXT NOT NULL, 
	aspect TEXT NOT NULL, 
	value TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT access_changes_key PRIMARY KEY (subject, aspect)
);
INSERT INTO "access_changes" VALUES('2e118c7e13e0413e652e6b23adce716f','role in cars','read-only','2026-12-31 06:06:50.449623');
INSERT INTO "access_changes" VALUES('2e118c7e13e0413e652e6b23adce716f','disabled','yes','2026-12-31 06:06:50.534786');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0025');
CREATE TABLE author_erasures (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	author TEXT, 
	pseudonym TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	until DATETIME, 
	trouble TEXT NOT NULL, 
	searched BIGINT NOT NULL, 
	posts_left BIGINT NOT NULL, 
	posts BIGINT NOT NULL, 
	quoting_posts BIGINT NOT NULL, 
	mentions BIGINT NOT NULL, 
	CONSTRAINT author_erasures_key PRIMARY KEY (map_id, id), 
	CONSTRAINT author_erasures_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "author_erasures" VALUES('cars','d050681e99f44b438bc606d513db9df3',NULL,'~c161a18f9b2db5eff2782207','mo','2026-12-31 06:07:09.378306','2026-12-31 06:07:09.578200',NULL,'',20,0,0,0,0);
CREATE TABLE auto_runs (
	map_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	target DOUBLE NOT NULL, 
	threshold DOUBLE, 
	ended_by TEXT, models JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT auto_runs_key PRIMARY KEY (map_id, kind), 
	CONSTRAINT auto_runs_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "auto_runs" VALUES('cars','merge',0.05,NULL,NULL,'{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406", "reader": "set-1"}');
INSERT INTO "auto_runs" VALUES('cars','accept',0.05,NULL,'new_model','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406", "reader": "set-1"}');
INSERT INTO "auto_runs" VALUES('town','merge',0.9,NULL,NULL,'{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406", "reader": "none"}');
INSERT INTO "auto_runs" VALUES('town','accept',0.9,NULL,NULL,'{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406", "reader": "none"}');
INSERT INTO "auto_runs" VALUES('square-why','merge',0.9,NULL,NULL,'{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406", "reader": "set-1"}');
INSERT INTO "auto_runs" VALUES('square-why','accept',0.9,NULL,NULL,'{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406", "reader": "set-1"}');
CREATE TABLE codes (
	map_id TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	CONSTRAINT codes_key PRIMARY KEY (map_id, node_id), 
	CONSTRAINT codes_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "codes" VALUES('town','n-bf84e25e90f4');
CREATE TABLE connector_held_posts (
	connector_id TEXT NOT NULL, 
	topic_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	post_id TEXT NOT NULL, 
	sighting TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT connector_held_posts_key PRIMARY KEY (connector_id, topic_id, position), 
	CONSTRAINT connector_held_posts_connector_id FOREIGN KEY(connector_id) REFERENCES connectors (id)
);
INSERT INTO "connector_held_posts" VALUES('a777ba56ba5e66be','8',1,'2','{"post":{"id":"2","map_id":"-","text":"Buses are too dear.","author":null,"thread_id":"8","reply_to":null,"url":"https://forum.example.org/t/8/2","created_at":null,"updated_at":null,"deleted":false,"restored_at":null,"rejected":false,"markup":"auto","agrees":null,"disagrees":null,"likes":null,"respondent":null,"stance":null,"attributes":{},"language":null},"number":"2","reply_to_number":"","recovered":false,"event_id":0,"polled_as_of":null}','2026-12-31 06:07:13.486178');
CREATE TABLE connector_posts (
	connector_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	map_id TEXT NOT NULL, 
	topic_id TEXT NOT NULL, 
	number TEXT NOT NULL, 
	gone BOOLEAN NOT NULL, 
	digest TEXT NOT NULL, 
	edited_at DATETIME, 
	version_at DATETIME, 
	event_id BIGINT NOT NULL, 
	hooked_at DATETIME, 
	read_at DATETIME, likes BIGINT, 
	CONSTRAINT connector_posts_key PRIMARY KEY (connector_id, id, map_id), 
	CONSTRAINT connector_posts_connector_id FOREIGN KEY(connector_id) REFERENCES connectors (id)
);
INSERT INTO "connector_posts" VALUES('a777ba56ba5e66be','1','cars','7','1',0,'fc7d888c7c7a42fb87be686c7857b447',NULL,NULL,0,'2026-12-31 06:07:13.448504','2026-12-31 06:07:13.448504',NULL);
CREATE TABLE connector_topics (
	connector_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	category_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	event_id BIGINT NOT NULL, 
	hooked_at DATETIME, 
	changed_at DATETIME, 
	read_at DATETIME, 
	tried_at DATETIME, 
	CONSTRAINT connector_topics_key PRIMARY KEY (connector_id, id), 
	CONSTRAINT connector_topics_connector_id FOREIGN KEY(connector_id) REFERENCES connectors (id)
);
INSERT INTO "connector_topics" VALUES('a777ba56ba5e66be','7','44','open',0,'2026-12-31 06:07:13.448504','2026-12-31 06:07:13.448504',NULL,NULL);
INSERT INTO "connector_topics" VALUES('a777ba56ba5e66be','8','','open',0,NULL,'2026-12-31 06:07:13.484066',NULL,NULL);
CREATE TABLE connectors (
	id TEXT NOT NULL, 
	setup JSON NOT NULL, 
	secret TEXT NOT NULL, 
	api_key TEXT NOT NULL, 
	changed_by TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	cursor TEXT NOT NULL, 
	closed_categories JSON NOT NULL, 
	lease TEXT NOT NULL, 
	lease_seconds DOUBLE NOT NULL, 
	leased_until DATETIME, 
	next_run_at DATETIME, 
	throttled_until DATETIME, 
	failures BIGINT NOT NULL, 
	handled BIGINT NOT NULL, 
	last_hook_at DATETIME, 
	last_success_at DATETIME, 
	last_error TEXT NOT NULL, 
	last_error_at DATETIME, open_categories JSON DEFAULT '[]' NOT NULL, wrong_hook_at DATETIME, 
	CONSTRAINT connectors_key PRIMARY KEY (id)
);
INSERT INTO "connectors" VALUES('a777ba56ba5e66be','{"kind": "discourse", "name": "Town hall", "url": "https://forum.example.org", "routes": [{"map_id": "cars", "topic_id": null, "category_id": 44}], "channels": [], "poll_seconds": 0, "api_username": "", "enabled": true}','argraft-sealed:gAAAAABrNfER7QzdG_yfLiL9fy_0vsACmHa1sscj-uimeNabX09oDzauxsz-jwcEtnIdD29rxOvaHA5JQQOH_c-zNE6pCppeP1HnTiEq1x3SS4CmWa_gpnU=','argraft-sealed:gAAAAABrNfERbpy1O9fJbqpAm4xKg1xN6ew9EVOVX3Ce-wbJBHIdLT0fiIBhJ3vZUftKBnJboMF4CqAM-HyjwRxGwY4vMVM982EzcoxCbLsAlW33aF7nvLY=','admin','2026-12-31 06:07:13.436238','','[]','',0.0,NULL,'2026-12-31 06:07:13.436238',NULL,0,1,'2026-12-31 06:07:13.483708',NULL,'',NULL,'[]',NULL);
CREATE TABLE counters (
	name TEXT NOT NULL, 
	value BIGINT NOT NULL, 
	CONSTRAINT counters_key PRIMARY KEY (name)
);
INSERT INTO "counters" VALUES('accounts',0);
INSERT INTO "counters" VALUES('dead_letters',1);
INSERT INTO "counters" VALUES('maps',0);
INSERT INTO "counters" VALUES('models',1);
CREATE TABLE credentials (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	secret_hash TEXT NOT NULL, 
	user_key TEXT NOT NULL, 
	label TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, sends_to JSON, made_with TEXT, 
	CONSTRAINT credentials_key PRIMARY KEY (id), 
	CONSTRAINT credentials_user_key FOREIGN KEY(user_key) REFERENCES users ("key")
);
INSERT INTO "credentials" VALUES('first-admin','token','25b49393cb969762b58052c1eae90098a8e35ea7ce3fb13914907e549ba858c8','admin','given when the server started','2026-12-31 06:06:48.883151',NULL,NULL,NULL);
CREATE TABLE dead_letters (
	id BIGINT NOT NULL, 
	event_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	map_id TEXT, 
	post_id TEXT, 
	at DATETIME NOT NULL, 
	erased BOOLEAN NOT NULL, 
	size BIGINT NOT NULL, 
	value BLOB NOT NULL, 
	CONSTRAINT dead_letters_key PRIMARY KEY (id)
);
INSERT INTO "dead_letters" VALUES(1,'7a86f89f1a5c4122af1e67384488cc2e','2029dc827a73eb5ad385d48eb34d863e28fa9a022888f6fd4a835d66cbb8796b','not valid JSON: Expecting property name enclosed in double quotes at character 2','argraft.posts.v1/0/7',NULL,NULL,'2026-12-31 06:07:09.344980',0,9,X'7B6E6F74204A534F4E');
CREATE TABLE drafts (
	map_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	arrivals BIGINT NOT NULL, 
	nodes JSON NOT NULL, 
	notes JSON NOT NULL, 
	action_id BIGINT, 
	CONSTRAINT drafts_key PRIMARY KEY (map_id, number), 
	CONSTRAINT drafts_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "drafts" VALUES('town',1,3,5,'[{"id": "added-1", "parent_id": null, "stance": null, "name": "", "wording_ids": [], "suggestion_ids": [], "typed": "Cars", "generated": false, "left_out": false, "ticks": {}, "corrected": true, "erased": 0}, {"id": "080354055fc334973f2e920d", "parent_id": "n-bf84e25e90f4", "stance": "pro", "name": "", "wording_ids": ["080354055fc334973f2e920d", "e6a737e4a7c0b6405af88e6b"], "suggestion_ids": ["080354055fc334973f2e920d", "e6a737e4a7c0b6405af88e6b"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": false, "erased": 0}, {"id": "08dff52a261fa82ae2eb9bf1", "parent_id": null, "stance": "pro", "name": "", "wording_ids": ["08dff52a261fa82ae2eb9bf1"], "suggestion_ids": ["08dff52a261fa82ae2eb9bf1"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": false, "erased": 0}, {"id": "1a0ebe29455c1c841295e5a7", "parent_id": null, "stance": "pro", "name": "", "wording_ids": ["1a0ebe29455c1c841295e5a7"], "suggestion_ids": ["1a0ebe29455c1c841295e5a7"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": false, "erased": 0}, {"id": "f9681ae03bbdd460745dc2b8", "parent_id": "added-1", "stance": "pro", "name": "", "wording_ids": ["f9681ae03bbdd460745dc2b8"], "suggestion_ids": ["f9681ae03bbdd460745dc2b8"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": true, "erased": 0}]','[]',NULL);
INSERT INTO "drafts" VALUES('square-why',1,2,6,'[{"id": "3d7f1bbbda05ef834841d1fa", "parent_id": null, "stance": "pro", "name": "", "wording_ids": ["3d7f1bbbda05ef834841d1fa"], "suggestion_ids": ["3d7f1bbbda05ef834841d1fa"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": false, "erased": 0}, {"id": "c8f4603fe61e87112e1ec807", "parent_id": null, "stance": "pro", "name": "", "wording_ids": ["c8f4603fe61e87112e1ec807"], "suggestion_ids": ["c8f4603fe61e87112e1ec807"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": false, "erased": 0}, {"id": "30aa6247158915270e087d32", "parent_id": null, "stance": "con", "name": "", "wording_ids": ["30aa6247158915270e087d32"], "suggestion_ids": ["30aa6247158915270e087d32"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": false, "erased": 0}, {"id": "c6abeb50c9b97f537fc44a56", "parent_id": null, "stance": "con", "name": "", "wording_ids": ["c6abeb50c9b97f537fc44a56"], "suggestion_ids": ["c6abeb50c9b97f537fc44a56"], "typed": null, "generated": false, "left_out": false, "ticks": {}, "corrected": false, "erased": 0}]','["There are too few comments to show what many people think, so each point stands by itself."]',16);
CREATE TABLE erased_marks (
	mark BIGINT NOT NULL, 
	place BIGINT NOT NULL, 
	CONSTRAINT erased_marks_key PRIMARY KEY (mark, place)
);
INSERT INTO "erased_marks" VALUES(5773769274072112680,-2878671862921341511);
CREATE TABLE events (
	map_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	action_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	reason TEXT NOT NULL, 
	node_id TEXT, 
	suggestion_id TEXT, 
	post_id TEXT, 
	undoable BOOLEAN NOT NULL, 
	undoes BIGINT, 
	transitions JSON NOT NULL, point_id TEXT, 
	CONSTRAINT events_key PRIMARY KEY (map_id, version), 
	CONSTRAINT events_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "events" VALUES('cars',1,'20eed4f69dd043999faa806975c42a9d',1,'map_imported','demo','2026-12-31 06:06:36.034459','',NULL,NULL,NULL,0,NULL,'{"settings": {}}',NULL);
INSERT INTO "events" VALUES('cars',2,'737a45bc183748f29ac7b269eb7e7119',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'545ae0418ba6c6d1c20e1e50','p2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',3,'17e3e5904ec94e33abb7c73c919b047b',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'320b7ae3d6164982cc8eb009','p2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',4,'56eff51f77de4061be8000f4e5d1b94d',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'cec85c110c8a52035ab34156','p3',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',5,'fbac9ec442764a9fa7ad6229749a7b8d',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'b3aa088381351be7345632aa','p4',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',6,'3fe353115b854ee7923c8a6f021fad50',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'096c7feb369be0cdfb9a9f46','p4',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',7,'93f3047856fd42109e79ae8956406c8e',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'6727ce09c15f98c95543444d','p5',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',8,'41b187084de641eeae8bdce5b0be69db',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',9,'5051a436aed049a8ae72f4955fc0dcf5',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'25e539d4ccfa530d769441d4','p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',10,'a3bad8b1da594174beb54dbb8317bc77',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'f1979994a60fe148d6800cd1','p9',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',11,'9cf48e6c1828406f898f8bdabf64404d',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'dee9a517284f75b7a522b43a','p10',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',12,'31509366e7cc472da10062a55c422655',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'5a374c3c71b29e782a990931','p11',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',13,'f07e5be4c99f496082d7bb08724c35b7',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'cf6a83255e934f3222c33352','p13',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',14,'44bb4a695a1a418e837c1dc9faa37442',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'d9a83319297c2fc42f2dc700','p13',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',15,'13f1b35adce0494c85203b8919960d70',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'c3f6de3d6bf3cbbb01282f76','p14',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',16,'6ba77bfc4c11497cb0d0c8e5297a9aad',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'f6a6d5d776384ba753cc4109','p14',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',17,'42177396b17a4f5bb512226206bc288f',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',18,'858a379445ee468cb1620488fe8b7863',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'79a28a927c825acecb5080bd','p17',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',19,'eb468a03ce38476cba9ab83a5509373a',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'18f859fe195f3005ae86e6f8','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',20,'01ee615306e1433dbc94d852ef69de3b',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'39132fdc9b9fadfbd89f12a8','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',21,'d3b42474020845f1aa68a83eae8c12d4',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'370f9a9d9c75f5109c089b3c','p19',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',22,'eac23e14427c4df093189a09e62ca766',2,'suggestion_added','argraft','2026-12-31 06:06:46.342428','',NULL,'2ddcad042fb1a7a4c2d9c514','p20',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',23,'93ec7613e2f94db2936668f8206c5f6a',23,'retention_changed','ann','2026-12-31 06:06:50.670302','posts are kept for 36,500 days',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',24,'91f3534a8e694bd79fb869bb1a15eeaa',24,'point_changed','argraft','2026-12-31 06:06:53.470955','',NULL,NULL,NULL,0,NULL,'{}','p-911d7622509e');
INSERT INTO "events" VALUES('cars',25,'4a785743c4a54b7ca2820d2fef710f45',24,'point_changed','argraft','2026-12-31 06:06:53.470955','',NULL,NULL,NULL,0,NULL,'{}','p-a00626b27866');
INSERT INTO "events" VALUES('cars',26,'c310dac89c2f48bb860463bfe2fc9432',24,'point_changed','argraft','2026-12-31 06:06:53.470955','',NULL,NULL,NULL,0,NULL,'{}','p-e026ec035a02');
INSERT INTO "events" VALUES('cars',27,'336fda3033e04bde90bf418785a2b7f2',27,'suggestion_updated','argraft','2026-12-31 06:06:54.956411','its side was scored again',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',28,'9f53a304ac1e44c68d4fe5ab2bb62024',27,'suggestion_updated','argraft','2026-12-31 06:06:54.956411','its side was scored again',NULL,'f1979994a60fe148d6800cd1','p9',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',29,'b66b9264df274904ba323c5c67643c99',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-095f3eb87592');
INSERT INTO "events" VALUES('cars',30,'67caeaff809f4815a26fe17ff50ad913',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-12de9f81fcbc');
INSERT INTO "events" VALUES('cars',31,'36c103a153744c91987e39465e3730c8',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-23eb6a7a298b');
INSERT INTO "events" VALUES('cars',32,'1ae77b907f9346edaced621ab613f934',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-4dbde6441ffc');
INSERT INTO "events" VALUES('cars',33,'4b23d0ea01344d9592141c7f88a70b10',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-50bb5b95cb7c');
INSERT INTO "events" VALUES('cars',34,'adcbac9ebc7442abb1710054cd4ac752',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-59302ab218f0');
INSERT INTO "events" VALUES('cars',35,'99d5f950df624d03b8205719826d94e7',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-613533a23fed');
INSERT INTO "events" VALUES('cars',36,'2757e97ea7074e87b213b488d809d01d',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-78e9a78c0d09');
INSERT INTO "events" VALUES('cars',37,'1f70d72ea6844478a0dc764d5d714a92',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-7c5357840b0e');
INSERT INTO "events" VALUES('cars',38,'b2e63d0c899341e0b051dab2f2a1ee16',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-82addce7afb1');
INSERT INTO "events" VALUES('cars',39,'71cade7d64cd4041be7eb5aef4a79045',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-9953d28010ad');
INSERT INTO "events" VALUES('cars',40,'a2fcbffc8289423c8d6cd366dd3ac014',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-abc5b0f19f84');
INSERT INTO "events" VALUES('cars',41,'9d06208d99a24888869350cb8ee17a67',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-b5306c2ff2ab');
INSERT INTO "events" VALUES('cars',42,'aa43883f206b4be7b322b7f89032b6a9',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-b7298d3b8561');
INSERT INTO "events" VALUES('cars',43,'7c686b810e9c4399aa3b93a9e261794f',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-bcbd48abc47b');
INSERT INTO "events" VALUES('cars',44,'1ac19ad740834e569ae5794aa67b27bf',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-e9bb5b615e08');
INSERT INTO "events" VALUES('cars',45,'c50b39b24b5b4dadbfbf1ddcecd4eda2',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-efb7a57d8c74');
INSERT INTO "events" VALUES('cars',46,'cead09b0a554442892d89da5dceed749',29,'point_changed','argraft','2026-12-31 06:06:55.449734','',NULL,NULL,NULL,0,NULL,'{}','p-f8d2232e12e8');
INSERT INTO "events" VALUES('cars',47,'96af2426440b43878b6f6e16509a02e4',47,'node_added','ann','2026-12-31 06:06:56.541564','','n-d3a89c302b4a','25e539d4ccfa530d769441d4','p7',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',48,'27ea65ce77fc4d8795b48fe1352cbb3f',47,'suggestion_accepted','ann','2026-12-31 06:06:56.541564','','n-d3a89c302b4a','25e539d4ccfa530d769441d4','p7',1,NULL,'{"standings": {"25e539d4ccfa530d769441d4": [["pending", null, null], ["accepted", "n-d3a89c302b4a", 48]]}}',NULL);
INSERT INTO "events" VALUES('cars',49,'2044e0339be64f21b952b23921dc9839',49,'node_added','ann','2026-12-31 06:06:57.116554','','n-805381b93241','dee9a517284f75b7a522b43a','p10',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',50,'4de3a345794842288a6ad851571d0fa9',49,'suggestion_accepted','ann','2026-12-31 06:06:57.116554','','n-805381b93241','dee9a517284f75b7a522b43a','p10',1,NULL,'{"standings": {"dee9a517284f75b7a522b43a": [["pending", null, null], ["accepted", "n-805381b93241", 50]]}}',NULL);
INSERT INTO "events" VALUES('cars',51,'22ad13f66ae4446989449844ab9d3dbf',51,'node_added','ann','2026-12-31 06:06:57.301422','','n-9ea17c83590b','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',52,'60176da522f840098efcd3fdbadb0f18',51,'suggestion_accepted','ann','2026-12-31 06:06:57.301422','','n-9ea17c83590b','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{"standings": {"370f9a9d9c75f5109c089b3c": [["pending", null, null], ["accepted", "n-9ea17c83590b", 52]]}}',NULL);
INSERT INTO "events" VALUES('cars',53,'3f7f7398011f4611ac2815ae4dc6647f',53,'node_added','ann','2026-12-31 06:06:57.520074','','n-b5cf90a1ff22','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',54,'3393eb9e15c24f7fbc9177e8d4750407',53,'suggestion_accepted','ann','2026-12-31 06:06:57.520074','','n-b5cf90a1ff22','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{"standings": {"c3f6de3d6bf3cbbb01282f76": [["pending", null, null], ["accepted", "n-b5cf90a1ff22", 54]]}}',NULL);
INSERT INTO "events" VALUES('cars',55,'1fcf55d0594e44108228410b3472b050',55,'node_added','ann','2026-12-31 06:06:57.867816','','n-f0713ed66ba4','320b7ae3d6164982cc8eb009','p2',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',56,'942a5e9d519a44aca5e7304dfcd6a5be',55,'suggestion_accepted','ann','2026-12-31 06:06:57.867816','','n-f0713ed66ba4','320b7ae3d6164982cc8eb009','p2',1,NULL,'{"standings": {"320b7ae3d6164982cc8eb009": [["pending", null, null], ["accepted", "n-f0713ed66ba4", 56]]}}',NULL);
INSERT INTO "events" VALUES('cars',57,'b1d99cbc45cc4cbaa382d7ed3ce42c30',57,'settings_changed','ann','2026-12-31 06:06:58.313815','sensitivity, mode, target_precision',NULL,NULL,NULL,1,NULL,'{"settings": {"sensitivity": [0.5, 0.6], "mode": ["review", "auto"], "target_precision": [0.9, 0.05]}}',NULL);
INSERT INTO "events" VALUES('cars',58,'9c03722323004cd4bbd797c511af642c',58,'point_changed','argraft','2026-12-31 06:06:58.452774','',NULL,NULL,NULL,0,NULL,'{}','p-59302ab218f0');
INSERT INTO "events" VALUES('cars',59,'f587df910ff84af2a35a9e12acf71783',58,'point_changed','argraft','2026-12-31 06:06:58.452774','',NULL,NULL,NULL,0,NULL,'{}','p-613533a23fed');
INSERT INTO "events" VALUES('cars',60,'88adadbff31c4353acaf5d57ed57c3ce',58,'point_changed','argraft','2026-12-31 06:06:58.452774','',NULL,NULL,NULL,0,NULL,'{}','p-a00626b27866');
INSERT INTO "events" VALUES('cars',61,'5078223fd0604d32a51679373b0fb77b',58,'point_changed','argraft','2026-12-31 06:06:58.452774','',NULL,NULL,NULL,0,NULL,'{}','p-b7298d3b8561');
INSERT INTO "events" VALUES('cars',62,'f7eae7087d2d4288bcc7594cdd4e7a23',58,'point_changed','argraft','2026-12-31 06:06:58.452774','',NULL,NULL,NULL,0,NULL,'{}','p-e026ec035a02');
INSERT INTO "events" VALUES('cars',63,'42d42fa0c2024c61843e3c4726093475',63,'auto_started','argraft','2026-12-31 06:06:58.490745','new nodes, from a score of 0.10',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',64,'98ea4cb9c7a64c07b7cb3f3aaa8bccf1',64,'point_changed','argraft','2026-12-31 06:06:59.476466','',NULL,NULL,NULL,0,NULL,'{}','p-78e9a78c0d09');
INSERT INTO "events" VALUES('cars',65,'6541e8d4c3ff448aa1256b8045a3f952',64,'point_changed','argraft','2026-12-31 06:06:59.476466','',NULL,NULL,NULL,0,NULL,'{}','p-bcbd48abc47b');
INSERT INTO "events" VALUES('cars',66,'ea398eb99ec44dbc872accd734a9370a',66,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:06:59.772315','','n-2c73dbf12572','79a28a927c825acecb5080bd','p17',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',67,'982d949e03f94b65bcc36b9246798a5d',66,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:06:59.772315','score 0.20','n-2c73dbf12572','79a28a927c825acecb5080bd','p17',1,NULL,'{"standings": {"79a28a927c825acecb5080bd": [["pending", null, null], ["accepted", "n-2c73dbf12572", 67]]}}',NULL);
INSERT INTO "events" VALUES('cars',68,'e0c03739339e4537b1aaccb635655916',68,'point_changed','argraft','2026-12-31 06:07:00.338222','',NULL,NULL,NULL,0,NULL,'{}','p-bcbd48abc47b');
INSERT INTO "events" VALUES('cars',69,'c78bf580d20f400697d0b380edaa0385',69,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:01.133334','','n-a477defa76e2','f1979994a60fe148d6800cd1','p9',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',70,'2e342ec892b84b5ca47f2efe20cc662c',69,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:01.133334','score 0.17','n-a477defa76e2','f1979994a60fe148d6800cd1','p9',1,NULL,'{"standings": {"f1979994a60fe148d6800cd1": [["pending", null, null], ["accepted", "n-a477defa76e2", 70]]}}',NULL);
INSERT INTO "events" VALUES('cars',71,'57753e8da6d04daa92c2df6d9ee63fc3',71,'point_changed','argraft','2026-12-31 06:07:01.463119','',NULL,NULL,NULL,0,NULL,'{}','p-78e9a78c0d09');
INSERT INTO "events" VALUES('cars',72,'3d7252cbf47c40739840b8748091d45c',72,'point_changed','argraft','2026-12-31 06:07:02.086439','',NULL,NULL,NULL,0,NULL,'{}','p-12de9f81fcbc');
INSERT INTO "events" VALUES('cars',73,'afc67208e0954bf7b566d442fc48561c',72,'point_changed','argraft','2026-12-31 06:07:02.086439','',NULL,NULL,NULL,0,NULL,'{}','p-50bb5b95cb7c');
INSERT INTO "events" VALUES('cars',74,'f820102d9e824f738483f6a0023e6af4',74,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:02.178138','','n-74dac0db34ab','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',75,'d4f72060a1694d668110b5555f8bb45a',74,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:02.178138','score 0.32','n-74dac0db34ab','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{"standings": {"39132fdc9b9fadfbd89f12a8": [["pending", null, null], ["accepted", "n-74dac0db34ab", 75]]}}',NULL);
INSERT INTO "events" VALUES('cars',76,'b8175a58117e4746abac31094ea67087',76,'point_changed','argraft','2026-12-31 06:07:02.453543','',NULL,NULL,NULL,0,NULL,'{}','p-50bb5b95cb7c');
INSERT INTO "events" VALUES('cars',77,'8530efde14fb4ae6b0129f2c29996ae8',77,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:02.722836','','n-aa25bbd42439','5a374c3c71b29e782a990931','p11',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',78,'289dd86de09445a88724cf1aa4ac4ba7',77,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:02.722836','score 0.24','n-aa25bbd42439','5a374c3c71b29e782a990931','p11',1,NULL,'{"standings": {"5a374c3c71b29e782a990931": [["pending", null, null], ["accepted", "n-aa25bbd42439", 78]]}}',NULL);
INSERT INTO "events" VALUES('cars',79,'07301a3d17ad48e6bf15a3d974b8a707',79,'point_changed','argraft','2026-12-31 06:07:02.965389','',NULL,NULL,NULL,0,NULL,'{}','p-12de9f81fcbc');
INSERT INTO "events" VALUES('cars',80,'fab7a6f5daab4daab880d98fe5f4c5e1',80,'point_changed','argraft','2026-12-31 06:07:03.105277','',NULL,NULL,NULL,0,NULL,'{}','p-095f3eb87592');
INSERT INTO "events" VALUES('cars',81,'116a4d2e6f924bf39b2354e9015f171c',81,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:03.139430','','n-3364ff7775fb','b3aa088381351be7345632aa','p4',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',82,'5b3c4172e94a472db8873bbe539fcdd1',81,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:03.139430','score 0.24','n-3364ff7775fb','b3aa088381351be7345632aa','p4',1,NULL,'{"standings": {"b3aa088381351be7345632aa": [["pending", null, null], ["accepted", "n-3364ff7775fb", 82]]}}',NULL);
INSERT INTO "events" VALUES('cars',83,'78be6bc7b33b4d679c31324b256a34ba',83,'point_changed','argraft','2026-12-31 06:07:03.301059','',NULL,NULL,NULL,0,NULL,'{}','p-095f3eb87592');
INSERT INTO "events" VALUES('cars',84,'f725f6681ddf477d95eb4c9fee9e4384',84,'point_changed','argraft','2026-12-31 06:07:03.597851','',NULL,NULL,NULL,0,NULL,'{}','p-911d7622509e');
INSERT INTO "events" VALUES('cars',85,'d7c111eb12fa4d8ba9e513b587dc0c31',84,'point_changed','argraft','2026-12-31 06:07:03.597851','',NULL,NULL,NULL,0,NULL,'{}','p-f8d2232e12e8');
INSERT INTO "events" VALUES('cars',86,'0c7f3579dbf64e4e8503b3ebe4d6c5ec',86,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:03.725667','','n-2e7f4665c0e2','6727ce09c15f98c95543444d','p5',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',87,'96615d92a49c4a4ba4b740cc309e1635',86,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:03.725667','score 0.42','n-2e7f4665c0e2','6727ce09c15f98c95543444d','p5',1,NULL,'{"standings": {"6727ce09c15f98c95543444d": [["pending", null, null], ["accepted", "n-2e7f4665c0e2", 87]]}}',NULL);
INSERT INTO "events" VALUES('cars',88,'52a58e24a290415f86e7ceda10ecb134',88,'point_changed','argraft','2026-12-31 06:07:04.053683','',NULL,NULL,NULL,0,NULL,'{}','p-911d7622509e');
INSERT INTO "events" VALUES('cars',89,'cf9222bdeea74bdda74d640626beff8f',89,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:04.338721','','n-457b162bed9d','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',90,'d3836ada07af4e80a0e62d341f047a6b',89,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:04.338721','score 0.22','n-457b162bed9d','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{"standings": {"2ddcad042fb1a7a4c2d9c514": [["pending", null, null], ["accepted", "n-457b162bed9d", 90]]}}',NULL);
INSERT INTO "events" VALUES('cars',91,'2b06274af37c452caa4d7464aacfef7e',91,'point_changed','argraft','2026-12-31 06:07:04.645424','',NULL,NULL,NULL,0,NULL,'{}','p-f8d2232e12e8');
INSERT INTO "events" VALUES('cars',92,'866b7d3459124373976ed3c7fbe9c858',92,'point_changed','argraft','2026-12-31 06:07:04.819151','',NULL,NULL,NULL,0,NULL,'{}','p-7c5357840b0e');
INSERT INTO "events" VALUES('cars',93,'48df222894a34da5a5cfe1ba7b9e5ed3',93,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:04.896708','','n-730151d01183','f6a6d5d776384ba753cc4109','p14',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',94,'1fcd79d7fa01450b92e6734c2a514994',93,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:04.896708','score 0.25','n-730151d01183','f6a6d5d776384ba753cc4109','p14',1,NULL,'{"standings": {"f6a6d5d776384ba753cc4109": [["pending", null, null], ["accepted", "n-730151d01183", 94]]}}',NULL);
INSERT INTO "events" VALUES('cars',95,'74be7615515d4bcf9c016475a89e23bb',95,'point_changed','argraft','2026-12-31 06:07:05.025081','',NULL,NULL,NULL,0,NULL,'{}','p-7c5357840b0e');
INSERT INTO "events" VALUES('cars',96,'bbf40a47b763474fb6a12a6197ab4840',96,'point_changed','argraft','2026-12-31 06:07:05.087860','',NULL,NULL,NULL,0,NULL,'{}','p-b5306c2ff2ab');
INSERT INTO "events" VALUES('cars',97,'f3b5ee8c4bf846c0b03b8353a69eb7b0',97,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:05.117676','','n-b3f4883c4724','18f859fe195f3005ae86e6f8','p18',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',98,'46ee3b356da7497f83315af75e46b6b9',97,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:05.117676','score 0.16','n-b3f4883c4724','18f859fe195f3005ae86e6f8','p18',1,NULL,'{"standings": {"18f859fe195f3005ae86e6f8": [["pending", null, null], ["accepted", "n-b3f4883c4724", 98]]}}',NULL);
INSERT INTO "events" VALUES('cars',99,'c7917f4d76da46f58a647d9b04fc352a',99,'point_changed','argraft','2026-12-31 06:07:05.157554','',NULL,NULL,NULL,0,NULL,'{}','p-b5306c2ff2ab');
INSERT INTO "events" VALUES('cars',100,'32f812b10b6c4180b92a71195641092e',100,'point_changed','argraft','2026-12-31 06:07:05.430031','',NULL,NULL,NULL,0,NULL,'{}','p-23eb6a7a298b');
INSERT INTO "events" VALUES('cars',101,'692ae3baaee844a4a5fe3f38a5937b4d',100,'point_changed','argraft','2026-12-31 06:07:05.430031','',NULL,NULL,NULL,0,NULL,'{}','p-9953d28010ad');
INSERT INTO "events" VALUES('cars',102,'e764d5e600ed4c048724e17db6c6b958',102,'point_changed','argraft','2026-12-31 06:07:05.477526','',NULL,NULL,NULL,0,NULL,'{}','p-9953d28010ad');
INSERT INTO "events" VALUES('cars',103,'45cff3dbaa5748f3b6eb15bddcc5cfd4',103,'node_added','auto:placer-c1db0f5e2b','2026-12-31 06:07:05.514101','','n-1d3c6933921f','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',104,'a29b1fd8d08e4a14a2c2dae301504db2',103,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-31 06:07:05.514101','score 0.39','n-1d3c6933921f','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{"standings": {"545ae0418ba6c6d1c20e1e50": [["pending", null, null], ["accepted", "n-1d3c6933921f", 104]]}}',NULL);
INSERT INTO "events" VALUES('cars',105,'9715239978694eb487b7ac967ec6d4fb',105,'point_changed','argraft','2026-12-31 06:07:05.698399','',NULL,NULL,NULL,0,NULL,'{}','p-23eb6a7a298b');
INSERT INTO "events" VALUES('cars',106,'5e041bcbcd4e4324a96c3d8bda4443aa',106,'suggestion_merged','ann','2026-12-31 06:07:05.893747','','1.3','cec85c110c8a52035ab34156','p3',1,NULL,'{"standings": {"cec85c110c8a52035ab34156": [["pending", null, null], ["merged", "1.3", 106]]}}',NULL);
INSERT INTO "events" VALUES('cars',107,'0f442f126d8e49b8877e7bb64a0bd3f2',107,'quoting_changed','ann','2026-12-31 06:07:05.953995','It is counted, but not quoted.',NULL,'cec85c110c8a52035ab34156','p3',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',108,'8cf866d639884bfc933056b924dc34c4',108,'suggestion_rejected','ann','2026-12-31 06:07:05.974593','Said before.',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,NULL,'{"standings": {"08c93ce20bcf7ffe5c89fea2": [["pending", null, null], ["rejected", null, 108]]}}',NULL);
INSERT INTO "events" VALUES('cars',109,'ed69b8eb01814ece82be4186708738da',109,'suggestion_rejected','ann','2026-12-31 06:07:06.036831','',NULL,'d9a83319297c2fc42f2dc700','p13',1,NULL,'{"standings": {"d9a83319297c2fc42f2dc700": [["pending", null, null], ["rejected", null, 109]]}}',NULL);
INSERT INTO "events" VALUES('cars',110,'25e250d7f3a14e8fa74417057f43a0c4',110,'undone','ann','2026-12-31 06:07:06.170956','',NULL,'d9a83319297c2fc42f2dc700','p13',1,109,'{"standings": {"d9a83319297c2fc42f2dc700": [["rejected", null, 109], ["pending", null, null]]}, "settings": {}, "voices": {}}',NULL);
INSERT INTO "events" VALUES('cars',111,'176e14f71915438c8a51935019c5c56f',110,'suggestion_reopened','ann','2026-12-31 06:07:06.170956','',NULL,'d9a83319297c2fc42f2dc700','p13',1,109,'{}',NULL);
INSERT INTO "events" VALUES('cars',112,'5acf475a55ed4153aa9e3cfc3f42189f',112,'point_changed','argraft','2026-12-31 06:07:06.288347','',NULL,NULL,NULL,0,NULL,'{}','p-4dbde6441ffc');
INSERT INTO "events" VALUES('cars',113,'5804dbd378674e18be4d7e395f9a5f41',112,'point_changed','argraft','2026-12-31 06:07:06.288347','',NULL,NULL,NULL,0,NULL,'{}','p-82addce7afb1');
INSERT INTO "events" VALUES('cars',114,'1d0a7b07549c47bca77def6ba2ace9ee',112,'point_changed','argraft','2026-12-31 06:07:06.288347','',NULL,NULL,NULL,0,NULL,'{}','p-e9bb5b615e08');
INSERT INTO "events" VALUES('cars',115,'4ab431786dc74b73a80920fcc7ff482f',115,'node_moved','ann','2026-12-31 06:07:06.593898','','1.7',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',116,'f2a1ddb869f546d1870bc86b0e8c27d3',116,'node_removed','ann','2026-12-31 06:07:06.605398','','1.3.2',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',117,'765acd95a5754a858cddb539acc90a12',117,'node_reworded','ann','2026-12-31 06:07:06.618597','','1.6',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',118,'6a7fe53b754349bdb2fce0e5b2bc6184',118,'post_deleted','argraft','2026-12-31 06:07:06.644255','',NULL,NULL,'p10',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',119,'cca8f2a6ce9242178f5b908de1e95159',118,'node_erased','argraft','2026-12-31 06:07:06.644255','','n-805381b93241',NULL,'p10',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',120,'e8caf891159147e994db7b031fc8f522',120,'suggestion_added','argraft','2026-12-31 06:07:07.171193','',NULL,'ed976150de5a13e63850f9b0','p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',121,'66f0dbd8f4d243f286bf53c4498dac58',120,'node_flagged','argraft','2026-12-31 06:07:07.171193','','n-d3a89c302b4a',NULL,'p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',122,'7c9466b41a444e5698d0b1c698908f4d',122,'point_changed','argraft','2026-12-31 06:07:07.387384','',NULL,NULL,NULL,0,NULL,'{}','p-5487534b2b18');
INSERT INTO "events" VALUES('cars',123,'504fc893c50641e6a214fa8aaa9a2b6a',122,'point_changed','argraft','2026-12-31 06:07:07.387384','',NULL,NULL,NULL,0,NULL,'{}','p-59302ab218f0');
INSERT INTO "events" VALUES('cars',124,'093e7769f88f483b821955503602e35c',122,'point_changed','argraft','2026-12-31 06:07:07.387384','',NULL,NULL,NULL,0,NULL,'{}','p-e026ec035a02');
INSERT INTO "events" VALUES('cars',125,'77e8285b66cb4334924bb393e1b32755',125,'wording_turned_on','admin','2026-12-31 06:07:07.705124','Every passage, with its post, is sent to http://127.0.0.1:8080/v1',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',126,'21157ae3c070412ba3a4378946df1ca9',126,'node_added','ann','2026-12-31 06:07:07.852510','','n-d47ceacfc753','ed976150de5a13e63850f9b0','p7',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',127,'46c993d8d7ea44a6a77b71976d545ce7',126,'suggestion_accepted','ann','2026-12-31 06:07:07.852510','','n-d47ceacfc753','ed976150de5a13e63850f9b0','p7',1,NULL,'{"standings": {"ed976150de5a13e63850f9b0": [["pending", null, null], ["accepted", "n-d47ceacfc753", 127]]}}',NULL);
INSERT INTO "events" VALUES('cars',128,'e72fa54416934d68bdde0d6a7800650b',128,'settings_changed','ann','2026-12-31 06:07:08.000985','the report''s summary, the report''s sections and quotes',NULL,NULL,NULL,1,NULL,'{"settings": {"summary": ["", "Die Meinungen sind geteilt."], "edition": [{}, {"omitted": ["votes"], "quoted": ["ed976150de5a13e63850f9b0"], "language": "de", "translated": true}]}}',NULL);
INSERT INTO "events" VALUES('cars',129,'c70f07cc5a6d455fb266abf7b60ce282',129,'point_changed','argraft','2026-12-31 06:07:08.459219','',NULL,NULL,NULL,0,NULL,'{}','p-5487534b2b18');
INSERT INTO "events" VALUES('cars',130,'e3ae20677ea94c01bba78fc8004c8b67',129,'point_changed','argraft','2026-12-31 06:07:08.459219','',NULL,NULL,NULL,0,NULL,'{}','p-9953d28010ad');
INSERT INTO "events" VALUES('cars',131,'0bf2b90b6dea492291a66cb1eabba5c9',129,'point_changed','argraft','2026-12-31 06:07:08.459219','',NULL,NULL,NULL,0,NULL,'{}','p-e9bb5b615e08');
INSERT INTO "events" VALUES('cars',132,'d9ee2280b88d49f1863785a172607b47',129,'point_changed','argraft','2026-12-31 06:07:08.459219','',NULL,NULL,NULL,0,NULL,'{}','p-efb7a57d8c74');
INSERT INTO "events" VALUES('cars',133,'8a76036810e04d1ea7942c301d3aaed0',133,'auto_stopped','argraft','2026-12-31 06:07:08.493862','new nodes: the models changed',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',134,'9102a802107f4d93b456f05c43ad3a0e',134,'point_changed','argraft','2026-12-31 06:07:08.913490','',NULL,NULL,NULL,0,NULL,'{}','p-9953d28010ad');
INSERT INTO "events" VALUES('cars',135,'25279d737a8047c8b528ef6c202b254d',135,'sample_read','ann','2026-12-31 06:07:09.168072','',NULL,NULL,'p3',1,NULL,'{"reading": [null, {"map_id": "cars", "post_id": "p3", "digest": "b4bf25db4c85ef1bc4165fbe9d275651", "offer": ["1.1", "1.1.1", "1.1.2", "1.1.3", "1.2", "1.2.1", "1.2.2", "1.2.3", "1.3", "1.3.1", "1.4", "1.4.1", "1.5", "1.5.1", "1.5.2", "1.6", "1.6.1", "1.7", "1.7.1", "n-1d3c6933921f", "n-2c73dbf12572", "n-2e7f4665c0e2", "n-3364ff7775fb", "n-457b162bed9d", "n-730151d01183", "n-74dac0db34ab", "n-805381b93241", "n-9ea17c83590b", "n-a477defa76e2", "n-aa25bbd42439", "n-b3f4883c4724", "n-b5cf90a1ff22", "n-d3a89c302b4a", "n-d47ceacfc753", "n-f0713ed66ba4"], "ticked": ["1.1"], "no_point": false, "matched": null, "frame": 22, "version": 135}]}',NULL);
INSERT INTO "events" VALUES('town',1,'052320c77bb04df09433a98ee3779f66',1,'map_imported','ann','2026-12-31 06:07:09.621933','',NULL,NULL,NULL,0,NULL,'{"settings": {}}',NULL);
INSERT INTO "events" VALUES('town',2,'6d5cb97ea7c94257a1dc9cad3c55fcd1',2,'suggestion_added','argraft','2026-12-31 06:07:10.114078','',NULL,'e6a737e4a7c0b6405af88e6b','w0',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('town',3,'8a55fb4b8fb94f279e1a0b77d4b5bdec',2,'suggestion_added','argraft','2026-12-31 06:07:10.114078','',NULL,'080354055fc334973f2e920d','w1',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('town',4,'81c7255f06dd401c8fc04e180faa13db',2,'suggestion_added','argraft','2026-12-31 06:07:10.114078','',NULL,'08dff52a261fa82ae2eb9bf1','w2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('town',5,'2017615ec0914b31a5cccbd6de897488',2,'suggestion_added','argraft','2026-12-31 06:07:10.114078','',NULL,'1a0ebe29455c1c841295e5a7','w3',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('town',6,'e6f96fb559e74e9bbcc4dc54b579fc15',2,'suggestion_added','argraft','2026-12-31 06:07:10.114078','',NULL,'f9681ae03bbdd460745dc2b8','w4',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('town',7,'b32d2b0f6ba84d1fab64e6a85540b302',7,'point_changed','argraft','2026-12-31 06:07:10.389377','',NULL,NULL,NULL,0,NULL,'{}','p-5655561b082b');
INSERT INTO "events" VALUES('town',8,'c09709893ce141f983627ffcdf5dccc9',7,'point_changed','argraft','2026-12-31 06:07:10.389377','',NULL,NULL,NULL,0,NULL,'{}','p-6a8ce0313781');
INSERT INTO "events" VALUES('town',9,'f4a9add20ca04a27a28a4b04f5e8bf35',7,'point_changed','argraft','2026-12-31 06:07:10.389377','',NULL,NULL,NULL,0,NULL,'{}','p-a1db0da05ddc');
INSERT INTO "events" VALUES('town',10,'ac4b8584c74f4533a10736687d8cfa49',7,'point_changed','argraft','2026-12-31 06:07:10.389377','',NULL,NULL,NULL,0,NULL,'{}','p-f88d4557bda9');
INSERT INTO "events" VALUES('town',11,'45422b0e693945b2aeb59baf374f0eb0',11,'point_changed','argraft','2026-12-31 06:07:10.706639','',NULL,NULL,NULL,0,NULL,'{}','p-6a8ce0313781');
INSERT INTO "events" VALUES('town',12,'4f5cb74339e4469bb0446cfac365d0e3',12,'node_added','ann','2026-12-31 06:07:10.794877','','n-bf84e25e90f4',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square',1,'d0affe3e7fa140d1b2f694bb391608b4',1,'map_imported','ann','2026-12-31 06:07:11.490988','',NULL,NULL,NULL,0,NULL,'{"settings": {}}',NULL);
INSERT INTO "events" VALUES('square-why',1,'fdc4de242cac4d969ec5fde4d662b7bf',1,'map_imported','ann','2026-12-31 06:07:11.542747','',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',2,'bf1bebd2f42b4fc5acea3bc4efcc380c',2,'suggestion_added','argraft','2026-12-31 06:07:11.993970','',NULL,'30aa6247158915270e087d32','a0',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',3,'2ac5b8eddd554ecfb760ff683268ac5d',2,'suggestion_added','argraft','2026-12-31 06:07:11.993970','',NULL,'c6abeb50c9b97f537fc44a56','a0',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',4,'baa02d8769db448daa5238af7edc2c91',2,'suggestion_added','argraft','2026-12-31 06:07:11.993970','',NULL,'3d7f1bbbda05ef834841d1fa','a3',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',5,'f753d4f38e8d411ea6ec28900082e3a7',2,'suggestion_added','argraft','2026-12-31 06:07:11.993970','',NULL,'c8f4603fe61e87112e1ec807','a2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',6,'7eae47bb06b34a5fb0770503d4877f2d',6,'point_changed','argraft','2026-12-31 06:07:12.366069','',NULL,NULL,NULL,0,NULL,'{}','p-09b82b755aa2');
INSERT INTO "events" VALUES('square-why',7,'9208ac2146f5411eb6740393b6e1262e',6,'point_changed','argraft','2026-12-31 06:07:12.366069','',NULL,NULL,NULL,0,NULL,'{}','p-4049aac8d30c');
INSERT INTO "events" VALUES('square-why',8,'f5f1983cba1049d69949c07f6e2e6402',6,'point_changed','argraft','2026-12-31 06:07:12.366069','',NULL,NULL,NULL,0,NULL,'{}','p-5cea8bd0dde0');
INSERT INTO "events" VALUES('square-why',9,'fe672c5ee44f4a4c97015241e22cc1ef',6,'point_changed','argraft','2026-12-31 06:07:12.366069','',NULL,NULL,NULL,0,NULL,'{}','p-b51d28dd2caa');
INSERT INTO "events" VALUES('square-why',10,'e21f220a9f6a45d087c091efeef103c8',10,'point_changed','argraft','2026-12-31 06:07:12.682255','',NULL,NULL,NULL,0,NULL,'{}','p-09b82b755aa2');
INSERT INTO "events" VALUES('square-why',11,'9c91cb39006f480aa7152d4c79012baa',10,'point_changed','argraft','2026-12-31 06:07:12.682255','',NULL,NULL,NULL,0,NULL,'{}','p-5cea8bd0dde0');
INSERT INTO "events" VALUES('square-why',12,'6215b74bd7dd48c692241459354a67d9',12,'point_changed','argraft','2026-12-31 06:07:13.195223','',NULL,NULL,NULL,0,NULL,'{}','p-09b82b755aa2');
INSERT INTO "events" VALUES('square-why',13,'97bcbc9a6ec24a57b1de4b01095d36f1',12,'point_changed','argraft','2026-12-31 06:07:13.195223','',NULL,NULL,NULL,0,NULL,'{}','p-4049aac8d30c');
INSERT INTO "events" VALUES('square-why',14,'6a0b0c3125fa4fe0921228390e27b7f1',12,'point_changed','argraft','2026-12-31 06:07:13.195223','',NULL,NULL,NULL,0,NULL,'{}','p-5cea8bd0dde0');
INSERT INTO "events" VALUES('square-why',15,'1604d96d66ae47aa9820b5960d1ce334',12,'point_changed','argraft','2026-12-31 06:07:13.195223','',NULL,NULL,NULL,0,NULL,'{}','p-b51d28dd2caa');
INSERT INTO "events" VALUES('square-why',16,'73e0fa96ad8a4493a29378671ce0b34f',16,'node_added','ann','2026-12-31 06:07:13.392014','','n-657f20395a19','3d7f1bbbda05ef834841d1fa','a3',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',17,'5a856c1556bb47aaa024f3e453f0db48',16,'suggestion_accepted','ann','2026-12-31 06:07:13.392014','','n-657f20395a19','3d7f1bbbda05ef834841d1fa','a3',1,NULL,'{"standings": {"3d7f1bbbda05ef834841d1fa": [["pending", null, null], ["accepted", "n-657f20395a19", 17]]}}',NULL);
INSERT INTO "events" VALUES('square-why',18,'6503207efaf44214a8693cac1e18fa2d',16,'node_added','ann','2026-12-31 06:07:13.392014','','n-21c7022368e3','c8f4603fe61e87112e1ec807','a2',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',19,'7a329344cfb04556b6210403d45769ad',16,'suggestion_accepted','ann','2026-12-31 06:07:13.392014','','n-21c7022368e3','c8f4603fe61e87112e1ec807','a2',1,NULL,'{"standings": {"c8f4603fe61e87112e1ec807": [["pending", null, null], ["accepted", "n-21c7022368e3", 19]]}}',NULL);
INSERT INTO "events" VALUES('square-why',20,'f89765ed2e22469ba7cd35cf26201f19',16,'node_added','ann','2026-12-31 06:07:13.392014','','n-8a488a33415e','30aa6247158915270e087d32','a0',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',21,'13bdddf4c11f4af58ef51337f8077712',16,'suggestion_accepted','ann','2026-12-31 06:07:13.392014','','n-8a488a33415e','30aa6247158915270e087d32','a0',1,NULL,'{"standings": {"30aa6247158915270e087d32": [["pending", null, null], ["accepted", "n-8a488a33415e", 21]]}}',NULL);
INSERT INTO "events" VALUES('square-why',22,'39830a65101f450790fe927d8862b340',16,'node_added','ann','2026-12-31 06:07:13.392014','','n-58ad71869c06','c6abeb50c9b97f537fc44a56','a0',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('square-why',23,'c88a07e88aef486ebdd440ff0ba9854c',16,'suggestion_accepted','ann','2026-12-31 06:07:13.392014','','n-58ad71869c06','c6abeb50c9b97f537fc44a56','a0',1,NULL,'{"standings": {"c6abeb50c9b97f537fc44a56": [["pending", null, null], ["accepted", "n-58ad71869c06", 23]]}}',NULL);
INSERT INTO "events" VALUES('cars',136,'3168a2758af2470a9c88efeb76d53e89',136,'map_published','admin','2026-12-31 06:07:13.494963','Authors are unnamed. It may be embedded in https://example.org.',NULL,NULL,NULL,0,NULL,'{}',NULL);
CREATE TABLE findings (
	map_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	post_id TEXT, 
	digest TEXT NOT NULL, 
	found JSON NOT NULL, 
	CONSTRAINT findings_key PRIMARY KEY (map_id, kind, id), 
	CONSTRAINT findings_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "findings" VALUES('cars','voice','096c7feb369be0cdfb9a9f46','p4','c27c17b398d028b02666b5fd3018e73f','[]');
INSERT INTO "findings" VALUES('cars','voice','18f859fe195f3005ae86e6f8','p18','c1298fcd0f2c6c34125803f31dbe7c3b','[]');
INSERT INTO "findings" VALUES('cars','voice','25e539d4ccfa530d769441d4','p7','538381152cd4c159cd7da7b6ad2745b1','[]');
INSERT INTO "findings" VALUES('cars','voice','2ddcad042fb1a7a4c2d9c514','p20','20a15f40d07852420e2127839cc07620','[]');
INSERT INTO "findings" VALUES('cars','voice','320b7ae3d6164982cc8eb009','p2','29d5bcc54c12d51906469ec854c92a0f','[]');
INSERT INTO "findings" VALUES('cars','voice','370f9a9d9c75f5109c089b3c','p19','093eaafa380794ec245ecc656fa4d02b','[]');
INSERT INTO "findings" VALUES('cars','voice','39132fdc9b9fadfbd89f12a8','p18','39d755f0034771cc1f5dceaa8da38205','[]');
INSERT INTO "findings" VALUES('cars','voice','545ae0418ba6c6d1c20e1e50','p2','50ab197530293ba3f57507b3d46544e4','[]');
INSERT INTO "findings" VALUES('cars','voice','5a374c3c71b29e782a990931','p11','a23f7c3817cc24a090b248ebf7bad89d','[]');
INSERT INTO "findings" VALUES('cars','voice','6727ce09c15f98c95543444d','p5','99add72d644da2041dff90a57ada52aa','[]');
INSERT INTO "findings" VALUES('cars','voice','79a28a927c825acecb5080bd','p17','232f7e0d35079af6c3a6e0e41fc7b9dc','[]');
INSERT INTO "findings" VALUES('cars','voice','92b5357d69c3f8c42af2bef6','p6','f9179fe44c7aaaed02bd4a28b4559c58','[]');
INSERT INTO "findings" VALUES('cars','voice','b3aa088381351be7345632aa','p4','715a051ae548d30ec04bb2bdede5ecb0','[]');
INSERT INTO "findings" VALUES('cars','voice','c3f6de3d6bf3cbbb01282f76','p14','e0aa9a65477c46bd511cb7b8a0925823','[]');
INSERT INTO "findings" VALUES('cars','voice','d9a83319297c2fc42f2dc700','p13','4931c9ddfe4ee488d885b77d712a008b','[]');
INSERT INTO "findings" VALUES('cars','voice','f1979994a60fe148d6800cd1','p9','85c301a46a9ac57dcc42ba6171d016b5','[]');
INSERT INTO "findings" VALUES('cars','voice','f6a6d5d776384ba753cc4109','p14','06e406c02a362a74857122fe0a763a3f','[]');
INSERT INTO "findings" VALUES('cars','voice','cec85c110c8a52035ab34156','p3','8f3b1348c9b46d58e503ae85fe366822','[]');
INSERT INTO "findings" VALUES('cars','voice','ed976150de5a13e63850f9b0','p7','995c3debdc98ca3e57f346ddab142fb5','[]');
INSERT INTO "findings" VALUES('town','voice','080354055fc334973f2e920d','w1','c5952364d7b61e771a59a6c62ec1549a','[]');
INSERT INTO "findings" VALUES('town','voice','08dff52a261fa82ae2eb9bf1','w2','46b743ccecb7f4f46d7d3d54385cbacf','[]');
INSERT INTO "findings" VALUES('town','voice','1a0ebe29455c1c841295e5a7','w3','c51a0a9637a32ba497792712562deca4','[]');
INSERT INTO "findings" VALUES('town','voice','e6a737e4a7c0b6405af88e6b','w0','7c51a3be014b68364c395befc762218d','[]');
INSERT INTO "findings" VALUES('town','voice','f9681ae03bbdd460745dc2b8','w4','d285d56814244fe3003fbfb4722092ff','[]');
INSERT INTO "findings" VALUES('square-why','voice','30aa6247158915270e087d32','a0','e07e19ad19ed37a08af74851d86ee0b5','[]');
INSERT INTO "findings" VALUES('square-why','voice','3d7f1bbbda05ef834841d1fa','a3','6d408999fe7b346afb76e07e3be577cf','[]');
INSERT INTO "findings" VALUES('square-why','voice','c6abeb50c9b97f537fc44a56','a0','3fb2fb6d46d6faf631a7b60ae20885cd','[]');
INSERT INTO "findings" VALUES('square-why','voice','c8f4603fe61e87112e1ec807','a2','cea231ab882d28ddfa15feff5b1afe01','[]');
CREATE TABLE generated_nodes (
	map_id TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	CONSTRAINT generated_nodes_key PRIMARY KEY (map_id, node_id), 
	CONSTRAINT generated_nodes_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "generated_nodes" VALUES('cars','n-d47ceacfc753');
CREATE TABLE inbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	body TEXT, 
	reprocess_digest TEXT, 
	received_at DATETIME NOT NULL
, line TEXT, size BIGINT, moved_at DATETIME, trouble TEXT, origin TEXT, value BLOB);
INSERT INTO "inbox" VALUES(35,'cars','1','{"id":"1","map_id":"cars","text":"Buses are too dear.","thread_id":"7","url":"https://forum.example.org/t/7/1","deleted":false,"rejected":false,"markup":"auto","attributes":{}}',NULL,'2026-12-31 06:07:13.463229','posts  cars',176,NULL,NULL,'',X'');
CREATE TABLE letter_keys (
	map_id TEXT NOT NULL, 
	"key" BIGINT NOT NULL, 
	post_id TEXT NOT NULL, 
	CONSTRAINT letter_keys_key PRIMARY KEY (map_id, "key", post_id), 
	CONSTRAINT letter_keys_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "letter_keys" VALUES('square-why',30423311503746870,'a0');
INSERT INTO "letter_keys" VALUES('square-why',94182775499082510,'a0');
INSERT INTO "letter_keys" VALUES('square-why',125177786647282607,'a0');
INSERT INTO "letter_keys" VALUES('square-why',209951001132683339,'a0');
INSERT INTO "letter_keys" VALUES('square-why',257208264734085984,'a0');
INSERT INTO "letter_keys" VALUES('square-why',297079193590094680,'a0');
INSERT INTO "letter_keys" VALUES('square-why',332336309787403661,'a0');
INSERT INTO "letter_keys" VALUES('square-why',346089973672233316,'a0');
CREATE TABLE map_phrases (
	map_id TEXT NOT NULL, 
	phrase BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT map_phrases_key PRIMARY KEY (map_id, phrase, node_id, version), 
	CONSTRAINT map_phrases_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "map_phrases" VALUES('cars',-4847331955987702013,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',2103905334505523463,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',9194419240568928010,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',-1937235817238463792,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',4277392228278385747,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',-8218102516411298665,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',-1877783481417186278,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',-8176915335182698338,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',7984045940837138909,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',-8781211652307410203,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',3271765489445984930,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',8590350664689365485,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',-1925902558594150093,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',-2632545349599808716,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',6184347880023123901,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',6251212425665150013,'n-d3a89c302b4a',47);
INSERT INTO "map_phrases" VALUES('cars',5036554211056569082,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',2157289838743553736,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',-71310741813417944,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',-6381149896589894132,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',-7432463626499158803,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',1925662726006066126,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',7419080005229231408,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',-8317083729047515657,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',1897746036784517461,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',-1518267953145712905,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',2245363994822113756,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',3343331899921948635,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',3990273173885427964,'n-9ea17c83590b',51);
INSERT INTO "map_phrases" VALUES('cars',-6806611001023459369,'n-b5cf90a1ff22',53);
INSERT INTO "map_phrases" VALUES('cars',-5611748707583961687,'n-b5cf90a1ff22',53);
INSERT INTO "map_phrases" VALUES('cars',6558884871461317285,'n-b5cf90a1ff22',53);
INSERT INTO "map_phrases" VALUES('cars',8639387287739230118,'n-b5cf90a1ff22',53);
INSERT INTO "map_phrases" VALUES('cars',-985372734677450152,'n-b5cf90a1ff22',53);
INSERT INTO "map_phrases" VALUES('cars',-2050032209238075601,'n-b5cf90a1ff22',53);
INSERT INTO "map_phrases" VALUES('cars',5357516342620703710,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-3473185622009680958,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-6129432983946633150,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-1143640840056143869,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',3609659583902862568,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-4392671765700246261,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-282304081654609588,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-3501096558207518130,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-6076947325745999312,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-4763568486539584870,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-6945695636552592005,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',255138123994042329,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-4241770549982728389,'n-f0713ed66ba4',55);
INSERT INTO "map_phrases" VALUES('cars',-4028227243427625662,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',2504551783298937476,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-4823156781370009400,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-3581763974985376057,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',7302843619961379213,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',5076697469246230736,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-2807836789103650344,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',5464404528532104021,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-311955961407911076,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-4345573973814733027,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-2702071841022796065,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-5935792410824642592,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',7968663536046246496,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',2012647859478086820,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',8380810335632130914,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-2572957641134063825,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-69764661663391502,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-9118944296250762506,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-5858921452351455178,'n-2c73dbf12572',66);
INSERT INTO "map_phrases" VALUES('cars',-866715164164094975,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',-7640297326144155619,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',368035689963992421,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',5533128722061199269,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',-110845477635472597,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',4318009229190135565,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',-2965471822812279397,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',-829499802042331792,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',3358679048800770841,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',-973036766864907589,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',-2425651387575781219,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',7207059106085440282,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',-1167338957515005539,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',8872984677255502780,'n-a477defa76e2',69);
INSERT INTO "map_phrases" VALUES('cars',6910431792312924734,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',-6067043979479486271,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',-306582562241196678,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',7938411397059927885,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',-3265704434629254606,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',-6447128221514317796,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',-6560887922319595010,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',-4799083678905592351,'n-74dac0db34ab',74);
INSERT INTO "map_phrases" VALUES('cars',346623120708832864,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',6007036792357932741,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',-6371622728153586551,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',3727127594351991754,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',7488253720515637613,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',178875819552538035,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',-5058900597854578761,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',-7994264484832630696,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',6810216368926706871,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',-4412556459597582819,'n-aa25bbd42439',77);
INSERT INTO "map_phrases" VALUES('cars',2780850417460056448,'n-3364ff7775fb',81);
INSERT INTO "map_phrases" VALUES('cars',4073972823828198969,'n-3364ff7775fb',81);
INSERT INTO "map_phrases" VALUES('cars',6235313457798530413,'n-3364ff7775fb',81);
INSERT INTO "map_phrases" VALUES('cars',-5865248623446185252,'n-3364ff7775fb',81);
INSERT INTO "map_phrases" VALUES('cars',-7924958760649280611,'n-3364ff7775fb',81);
INSERT INTO "map_phrases" VALUES('cars',523223508538088015,'n-3364ff7775fb',81);
INSERT INTO "map_phrases" VALUES('cars',-5713247099427290106,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-498450759870460091,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',4466917415106499404,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-4443274068932731758,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-2015982208602358122,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',6505049876631377429,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',4097106126849017942,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-6799917171615240870,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',4180881338577557720,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',3680687241837039900,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-1053130667661878940,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-3279088753979214042,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',4468074982471871780,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-4536589347905871512,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-1475234377828874585,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-5574726130383622612,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',6312722257935880744,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',5564305440649966634,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-7974270363901372621,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',7007553864839481781,'n-2e7f4665c0e2',86);
INSERT INTO "map_phrases" VALUES('cars',-9192932553467500733,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-2388468318022226168,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-6498883171149226804,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',1606596655507959371,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-7315282865957174636,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',1033805703160297235,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-2676691549130097386,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',6222869044961450644,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',387948821011408151,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-5849801477534900646,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',348875666618120157,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-5490860913461457313,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',1690644465847311070,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-502797646202637084,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',3794965105886131624,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',5046163888503130730,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',7309377581326529258,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-3514858328003357069,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',5352315971450203890,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-9089803608827929220,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',-2839332524748673921,'n-457b162bed9d',89);
INSERT INTO "map_phrases" VALUES('cars',7624656235016418560,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',-2512328094939673367,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',7783281711823512005,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',6504985322284174124,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',-6337329781632754633,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',-4286745760248159241,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',-4893372261838162950,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',6287552014444118781,'n-730151d01183',93);
INSERT INTO "map_phrases" VALUES('cars',-8536882277405993341,'n-b3f4883c4724',97);
INSERT INTO "map_phrases" VALUES('cars',-5552813487650032173,'n-b3f4883c4724',97);
INSERT INTO "map_phrases" VALUES('cars',2749792635368680412,'n-b3f4883c4724',97);
INSERT INTO "map_phrases" VALUES('cars',-1895635844384134218,'n-b3f4883c4724',97);
INSERT INTO "map_phrases" VALUES('cars',7616047046421419940,'n-b3f4883c4724',97);
INSERT INTO "map_phrases" VALUES('cars',-5830499231576241793,'n-b3f4883c4724',97);
INSERT INTO "map_phrases" VALUES('cars',5755052186807133729,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-3622587838847640667,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-7803614349898519576,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-9213262172538360857,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',3167625469154522569,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',8229557951066452522,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',4080056623231412493,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-9087658853163840302,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-1665797082141910609,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-8865082932647805200,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-7120261654195428038,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',8483548167397936661,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-8758977090912403683,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',4244639538376400574,'n-1d3c6933921f',103);
INSERT INTO "map_phrases" VALUES('cars',-1616477259943574070,'1.6',117);
INSERT INTO "map_phrases" VALUES('cars',-6960499749131116505,'1.6',117);
INSERT INTO "map_phrases" VALUES('cars',-4551000325122349658,'1.6',117);
INSERT INTO "map_phrases" VALUES('cars',5964326578038711773,'1.6',117);
INSERT INTO "map_phrases" VALUES('cars',-9204453312518874300,'',23);
INSERT INTO "map_phrases" VALUES('cars',-2890814942775975654,'',23);
INSERT INTO "map_phrases" VALUES('cars',4547061004932771302,'',23);
INSERT INTO "map_phrases" VALUES('cars',-961368155042175976,'',27);
INSERT INTO "map_phrases" VALUES('cars',-961368155042175976,'',28);
INSERT INTO "map_phrases" VALUES('cars',8301787245328034365,'',63);
INSERT INTO "map_phrases" VALUES('cars',5968114329481996351,'',63);
INSERT INTO "map_phrases" VALUES('cars',-9216863476886885002,'',63);
INSERT INTO "map_phrases" VALUES('cars',7290783765541835422,'',63);
INSERT INTO "map_phrases" VALUES('cars',-3546604309805939828,'',107);
INSERT INTO "map_phrases" VALUES('cars',8289286881232483228,'',107);
CREATE TABLE map_readers (
	map_id TEXT NOT NULL, 
	reader TEXT NOT NULL, 
	thesis TEXT NOT NULL, 
	answers BIGINT NOT NULL, 
	teaching BIGINT NOT NULL, 
	served_at DATETIME NOT NULL, 
	trouble TEXT NOT NULL, 
	CONSTRAINT map_readers_key PRIMARY KEY (map_id), 
	CONSTRAINT map_readers_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "map_readers" VALUES('cars','set-1','fabbadb7d486fef3',4,0,'2026-12-31 06:07:09.020674','');
INSERT INTO "map_readers" VALUES('square-why','set-1','fcad63e478992868',6,0,'2026-12-31 06:07:13.248740','');
CREATE TABLE map_roles (
	user_key TEXT NOT NULL, 
	map_id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	CONSTRAINT map_roles_key PRIMARY KEY (user_key, map_id), 
	CONSTRAINT map_roles_user_key FOREIGN KEY(user_key) REFERENCES users ("key"), 
	CONSTRAINT map_roles_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "map_roles" VALUES('bo','cars','read-only');
CREATE TABLE maps (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	root_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	incarnation TEXT NOT NULL, 
	arrivals BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	sensitivity DOUBLE NOT NULL, 
	mode TEXT NOT NULL, 
	target_precision DOUBLE NOT NULL, 
	author_cap BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, phrases_version BIGINT DEFAULT '1' NOT NULL, deleting BOOLEAN DEFAULT 0 NOT NULL, author_sides BOOLEAN DEFAULT 1 NOT NULL, taught BIGINT DEFAULT '0' NOT NULL, newcomers BIGINT DEFAULT '0' NOT NULL, open BOOLEAN DEFAULT 0 NOT NULL, phrases_node_id TEXT DEFAULT '' NOT NULL, summary TEXT DEFAULT '' NOT NULL, edition JSON DEFAULT '{}' NOT NULL, survey TEXT, survey_place BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT maps_key PRIMARY KEY (id)
);
INSERT INTO "maps" VALUES('cars','Should the town centre be closed to cars?','1',136,'d59d23154127497a8c1a7527e4d5ce31',22,'',0.6,'auto',0.05,100,'2026-12-31 06:06:36.010595',117,0,1,29,0,0,'','Die Meinungen sind geteilt.','{"omitted": ["votes"], "quoted": ["ed976150de5a13e63850f9b0"], "language": "de", "translated": true}',NULL,0);
INSERT INTO "maps" VALUES('town','What should change in our town?','1',12,'c5d9ebbe71234c1982079806b72b684b',5,'',0.5,'review',0.9,100,'2026-12-31 06:07:09.621323',1,0,1,2,0,1,'','','{}',NULL,0);
INSERT INTO "maps" VALUES('square','The market square should be closed to cars.','1',1,'22a0506d548743c4b38df771753f7fd5',0,'',0.5,'review',0.9,100,'2026-12-31 06:07:11.490507',1,0,1,1,0,0,'','','{}',NULL,0);
INSERT INTO "maps" VALUES('square-why','Why?','1',23,'3cc68ce98de947fb9fd0d1d8c7f4c27c',6,'',0.5,'review',0.9,100,'2026-12-31 06:07:11.541017',1,0,1,2,0,0,'','','{}','square',1);
CREATE TABLE model_switches (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	previous TEXT NOT NULL, 
	"rollback" BOOLEAN NOT NULL, 
	actor TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT model_switches_key PRIMARY KEY (id)
);
INSERT INTO "model_switches" VALUES(1,'town','shipped',0,'admin','2026-12-31 06:07:13.569476');
CREATE TABLE node_revisions (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	text TEXT NOT NULL, 
	parent_id TEXT, 
	relation TEXT, 
	citations JSON NOT NULL, 
	links JSON NOT NULL, 
	position BIGINT NOT NULL, 
	flag TEXT, 
	removed BOOLEAN NOT NULL, 
	merged_into TEXT, 
	file_wording TEXT, 
	file_place TEXT, 
	CONSTRAINT node_revisions_key PRIMARY KEY (map_id, id, version), 
	CONSTRAINT node_revisions_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "node_revisions" VALUES('cars','1',1,'The town centre should be closed to private cars.',NULL,NULL,'[]','[]',0,NULL,0,NULL,'068d4bc7572412c8','None None');
INSERT INTO "node_revisions" VALUES('cars','1.1',1,'Air in the town centre would be cleaner without cars.','1','pro','[]','[]',0,NULL,0,NULL,'cf998bc3e0a973f1','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.2',1,'Shops in the centre would lose trade.','1','con','[]','[]',1,NULL,0,NULL,'0aea8349f19f21ab','con 1');
INSERT INTO "node_revisions" VALUES('cars','1.3',1,'Streets without cars are safer for people who walk and cycle.','1','pro','[]','[]',2,NULL,0,NULL,'b6e2ab0a87870b34','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.4',1,'A ban would shut out disabled and elderly people who depend on a car.','1','con','[]','[]',3,NULL,0,NULL,'cd538940e0ae43cc','con 1');
INSERT INTO "node_revisions" VALUES('cars','1.5',1,'Public transport is not good enough to replace cars.','1','con','[]','[]',4,NULL,0,NULL,'f50815ba9be67ccc','con 1');
INSERT INTO "node_revisions" VALUES('cars','1.6',1,'Parking spaces could become trees, markets and places to sit.','1','pro','[]','[]',5,NULL,0,NULL,'18538b7232556f7b','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.7',1,'The centre would be quieter without traffic noise.','1','pro','[]','[]',6,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.1.1',1,'Exhaust fumes on narrow streets cause asthma in children.','1.1','pro','[]','[]',0,NULL,0,NULL,'453cd77a46841058','pro 1.1');
INSERT INTO "node_revisions" VALUES('cars','1.1.2',1,'Electric cars will remove exhaust fumes without any ban.','1.1','con','[]','[]',1,NULL,0,NULL,'29c854dc5f9492a7','con 1.1');
INSERT INTO "node_revisions" VALUES('cars','1.1.3',1,'Traffic and its pollution would only move to the streets around the centre.','1.1','con','[]','[]',2,NULL,0,NULL,'c21211ad8ec9ff28','con 1.1');
INSERT INTO "node_revisions" VALUES('cars','1.2.1',1,'Customers who can''t park nearby will drive to the retail park instead.','1.2','pro','[]','[]',0,NULL,0,NULL,'28ce571fda2d9704','pro 1.2');
INSERT INTO "node_revisions" VALUES('cars','1.2.2',1,'People on foot visit more shops, and come back more often, than drivers do.','1.2','con','[]','[]',1,NULL,0,NULL,'07bfde140cffbe95','con 1.2');
INSERT INTO "node_revisions" VALUES('cars','1.2.3',1,'Deliveries to shops would become slow and expensive.','1.2','pro','[]','[]',2,NULL,0,NULL,'e1f1cdc71e1a89f4','pro 1.2');
INSERT INTO "node_revisions" VALUES('cars','1.3.1',1,'Children could walk to school on their own.','1.3','pro','[]','[]',0,NULL,0,NULL,'1e859c2494a88bc8','pro 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.3.2',1,'Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,0,NULL,'20d8ae5426c3a30f','con 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.4.1',1,'Holders of a disabled parking badge can be exempt from the ban.','1.4','con','[]','[]',0,NULL,0,NULL,'a4f6ae277932377c','con 1.4');
INSERT INTO "node_revisions" VALUES('cars','1.5.1',1,'The villages have no buses in the evening.','1.5','pro','[]','[]',0,NULL,0,NULL,'265b43ab3a8aafc9','pro 1.5');
INSERT INTO "node_revisions" VALUES('cars','1.5.2',1,'Buses would run faster and on time on empty roads.','1.5','con','[]','[]',1,NULL,0,NULL,'80f88581c5249c4e','con 1.5');
INSERT INTO "node_revisions" VALUES('cars','1.6.1',1,'The council would lose its income from parking fees.','1.6','con','[]','[]',0,NULL,0,NULL,'2370308b4bc93965','con 1.6');
INSERT INTO "node_revisions" VALUES('cars','1.7.1',1,'Streets with no passing traffic feel deserted and unsafe at night.','1.7','con','[]','[]',0,NULL,0,NULL,'f80b32e0bf83efd7','con 1.7');
INSERT INTO "node_revisions" VALUES('cars','n-d3a89c302b4a',47,'A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967342,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-805381b93241',49,'[The post behind this argument was deleted. It needs new wording.]','1.5.1','pro','[]','[]',4294967344,'erased',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-9ea17c83590b',51,'Closing the centre would push thousands of cars onto the ring road, where the poorest families live.','1','con','[]','[]',4294967346,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-b5cf90a1ff22',53,'Parking fees pay for the library and the swimming pool.','1.6','con','[]','[]',4294967348,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-f0713ed66ba4',55,'Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1','pro','[]','[]',4294967350,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-2c73dbf12572',66,'Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967361,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-a477defa76e2',69,'Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','pro','[]','[]',4294967364,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-74dac0db34ab',74,'People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967369,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-aa25bbd42439',77,'The money saved on repairing roads could pay for evening buses to the villages.','1.5','con','[]','[]',4294967372,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-3364ff7775fb',81,'Shopkeepers overestimate how many of their customers come by car.','1.2','con','[]','[]',4294967376,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-2e7f4665c0e2',86,'Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967381,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-457b162bed9d',89,'When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','1.5','con','[]','[]',4294967384,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-730151d01183',93,'Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967388,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-b3f4883c4724',97,'Plumbers and electricians cannot carry their tools on a bus.','1.5','con','[]','[]',4294967392,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-1d3c6933921f',103,'Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.','1.1','pro','[]','[]',4294967398,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','1.7',115,'The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.3.2',116,'Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.6',117,'Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,0,NULL,'18538b7232556f7b','pro 1');
INSERT INTO "node_revisions" VALUES('cars','n-805381b93241',119,'[The post behind this argument was deleted. It needs new wording.]','1.5.1','pro','[]','[]',4294967344,'erased',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-d3a89c302b4a',121,'A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967342,'edited',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-d47ceacfc753',126,'A ban would matter to many.','1','pro','[]','[]',4294967421,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('town','1',1,'What should change in our town?',NULL,NULL,'[]','[]',0,NULL,0,NULL,'cb8d06f625fc8063','None None');
INSERT INTO "node_revisions" VALUES('town','n-bf84e25e90f4',12,'Housing','1',NULL,'[]','[]',4294967307,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('square','1',1,'The market square should be closed to cars.',NULL,NULL,'[]','[]',0,NULL,0,NULL,'a0bef0f13d6b0fba','None None');
INSERT INTO "node_revisions" VALUES('square-why','1',1,'The market square should be closed to cars.',NULL,NULL,'[]','[]',0,NULL,0,NULL,'a0bef0f13d6b0fba','None None');
INSERT INTO "node_revisions" VALUES('square-why','n-657f20395a19',16,'Children could play safely in the square if the cars were gone.','1','pro','[]','[]',4294967311,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('square-why','n-21c7022368e3',18,'The fumes would only move to the street where I live.','1','pro','[]','[]',4294967313,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('square-why','n-8a488a33415e',20,'Closing the square would drive customers away from the small shops that depend on passing trade.','1','con','[]','[]',4294967315,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('square-why','n-58ad71869c06',22,'Disabled people could no longer reach the library, because the nearest parking would be too far away.','1','con','[]','[]',4294967317,NULL,0,NULL,NULL,NULL);
CREATE TABLE nodes (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	parent_id TEXT, 
	relation TEXT, 
	citations JSON NOT NULL, 
	links JSON NOT NULL, 
	position BIGINT NOT NULL, 
	flag TEXT, 
	removed BOOLEAN NOT NULL, 
	merged_into TEXT, 
	file_wording TEXT, 
	file_place TEXT, 
	version BIGINT NOT NULL, 
	first_version BIGINT NOT NULL, 
	CONSTRAINT nodes_key PRIMARY KEY (map_id, id), 
	CONSTRAINT nodes_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "nodes" VALUES('cars','1','The town centre should be closed to private cars.',NULL,NULL,'[]','[]',0,NULL,0,NULL,'068d4bc7572412c8','None None',1,1);
INSERT INTO "nodes" VALUES('cars','1.1','Air in the town centre would be cleaner without cars.','1','pro','[]','[]',0,NULL,0,NULL,'cf998bc3e0a973f1','pro 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.2','Shops in the centre would lose trade.','1','con','[]','[]',1,NULL,0,NULL,'0aea8349f19f21ab','con 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.3','Streets without cars are safer for people who walk and cycle.','1','pro','[]','[]',2,NULL,0,NULL,'b6e2ab0a87870b34','pro 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.4','A ban would shut out disabled and elderly people who depend on a car.','1','con','[]','[]',3,NULL,0,NULL,'cd538940e0ae43cc','con 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.5','Public transport is not good enough to replace cars.','1','con','[]','[]',4,NULL,0,NULL,'f50815ba9be67ccc','con 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.6','Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,0,NULL,'18538b7232556f7b','pro 1',117,1);
INSERT INTO "nodes" VALUES('cars','1.7','The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1',115,1);
INSERT INTO "nodes" VALUES('cars','1.1.1','Exhaust fumes on narrow streets cause asthma in children.','1.1','pro','[]','[]',0,NULL,0,NULL,'453cd77a46841058','pro 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.2','Electric cars will remove exhaust fumes without any ban.','1.1','con','[]','[]',1,NULL,0,NULL,'29c854dc5f9492a7','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.3','Traffic and its pollution would only move to the streets around the centre.','1.1','con','[]','[]',2,NULL,0,NULL,'c21211ad8ec9ff28','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.1','Customers who can''t park nearby will drive to the retail park instead.','1.2','pro','[]','[]',0,NULL,0,NULL,'28ce571fda2d9704','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.2','People on foot visit more shops, and come back more often, than drivers do.','1.2','con','[]','[]',1,NULL,0,NULL,'07bfde140cffbe95','con 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.3','Deliveries to shops would become slow and expensive.','1.2','pro','[]','[]',2,NULL,0,NULL,'e1f1cdc71e1a89f4','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.1','Children could walk to school on their own.','1.3','pro','[]','[]',0,NULL,0,NULL,'1e859c2494a88bc8','pro 1.3',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.2','Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3',116,1);
INSERT INTO "nodes" VALUES('cars','1.4.1','Holders of a disabled parking badge can be exempt from the ban.','1.4','con','[]','[]',0,NULL,0,NULL,'a4f6ae277932377c','con 1.4',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.1','The villages have no buses in the evening.','1.5','pro','[]','[]',0,NULL,0,NULL,'265b43ab3a8aafc9','pro 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.2','Buses would run faster and on time on empty roads.','1.5','con','[]','[]',1,NULL,0,NULL,'80f88581c5249c4e','con 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.6.1','The council would lose its income from parking fees.','1.6','con','[]','[]',0,NULL,0,NULL,'2370308b4bc93965','con 1.6',1,1);
INSERT INTO "nodes" VALUES('cars','1.7.1','Streets with no passing traffic feel deserted and unsafe at night.','1.7','con','[]','[]',0,NULL,0,NULL,'f80b32e0bf83efd7','con 1.7',1,1);
INSERT INTO "nodes" VALUES('cars','n-d3a89c302b4a','A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967342,'edited',0,NULL,NULL,NULL,121,47);
INSERT INTO "nodes" VALUES('cars','n-805381b93241','[The post behind this argument was deleted. It needs new wording.]','1.5.1','pro','[]','[]',4294967344,'erased',0,NULL,NULL,NULL,119,49);
INSERT INTO "nodes" VALUES('cars','n-9ea17c83590b','Closing the centre would push thousands of cars onto the ring road, where the poorest families live.','1','con','[]','[]',4294967346,NULL,0,NULL,NULL,NULL,51,51);
INSERT INTO "nodes" VALUES('cars','n-b5cf90a1ff22','Parking fees pay for the library and the swimming pool.','1.6','con','[]','[]',4294967348,NULL,0,NULL,NULL,NULL,53,53);
INSERT INTO "nodes" VALUES('cars','n-f0713ed66ba4','Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1','pro','[]','[]',4294967350,NULL,0,NULL,NULL,NULL,55,55);
INSERT INTO "nodes" VALUES('cars','n-2c73dbf12572','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967361,NULL,0,NULL,NULL,NULL,66,66);
INSERT INTO "nodes" VALUES('cars','n-a477defa76e2','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','pro','[]','[]',4294967364,NULL,0,NULL,NULL,NULL,69,69);
INSERT INTO "nodes" VALUES('cars','n-74dac0db34ab','People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967369,NULL,0,NULL,NULL,NULL,74,74);
INSERT INTO "nodes" VALUES('cars','n-aa25bbd42439','The money saved on repairing roads could pay for evening buses to the villages.','1.5','con','[]','[]',4294967372,NULL,0,NULL,NULL,NULL,77,77);
INSERT INTO "nodes" VALUES('cars','n-3364ff7775fb','Shopkeepers overestimate how many of their customers come by car.','1.2','con','[]','[]',4294967376,NULL,0,NULL,NULL,NULL,81,81);
INSERT INTO "nodes" VALUES('cars','n-2e7f4665c0e2','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967381,NULL,0,NULL,NULL,NULL,86,86);
INSERT INTO "nodes" VALUES('cars','n-457b162bed9d','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','1.5','con','[]','[]',4294967384,NULL,0,NULL,NULL,NULL,89,89);
INSERT INTO "nodes" VALUES('cars','n-730151d01183','Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967388,NULL,0,NULL,NULL,NULL,93,93);
INSERT INTO "nodes" VALUES('cars','n-b3f4883c4724','Plumbers and electricians cannot carry their tools on a bus.','1.5','con','[]','[]',4294967392,NULL,0,NULL,NULL,NULL,97,97);
INSERT INTO "nodes" VALUES('cars','n-1d3c6933921f','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.','1.1','pro','[]','[]',4294967398,NULL,0,NULL,NULL,NULL,103,103);
INSERT INTO "nodes" VALUES('cars','n-d47ceacfc753','A ban would matter to many.','1','pro','[]','[]',4294967421,NULL,0,NULL,NULL,NULL,126,126);
INSERT INTO "nodes" VALUES('town','1','What should change in our town?',NULL,NULL,'[]','[]',0,NULL,0,NULL,'cb8d06f625fc8063','None None',1,1);
INSERT INTO "nodes" VALUES('town','n-bf84e25e90f4','Housing','1',NULL,'[]','[]',4294967307,NULL,0,NULL,NULL,NULL,12,12);
INSERT INTO "nodes" VALUES('square','1','The market square should be closed to cars.',NULL,NULL,'[]','[]',0,NULL,0,NULL,'a0bef0f13d6b0fba','None None',1,1);
INSERT INTO "nodes" VALUES('square-why','1','The market square should be closed to cars.',NULL,NULL,'[]','[]',0,NULL,0,NULL,'a0bef0f13d6b0fba','None None',1,1);
INSERT INTO "nodes" VALUES('square-why','n-657f20395a19','Children could play safely in the square if the cars were gone.','1','pro','[]','[]',4294967311,NULL,0,NULL,NULL,NULL,16,16);
INSERT INTO "nodes" VALUES('square-why','n-21c7022368e3','The fumes would only move to the street where I live.','1','pro','[]','[]',4294967313,NULL,0,NULL,NULL,NULL,18,18);
INSERT INTO "nodes" VALUES('square-why','n-8a488a33415e','Closing the square would drive customers away from the small shops that depend on passing trade.','1','con','[]','[]',4294967315,NULL,0,NULL,NULL,NULL,20,20);
INSERT INTO "nodes" VALUES('square-why','n-58ad71869c06','Disabled people could no longer reach the library, because the nearest parking would be too far away.','1','con','[]','[]',4294967317,NULL,0,NULL,NULL,NULL,22,22);
CREATE TABLE outbox_cursors (
	reader TEXT NOT NULL, 
	map_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT outbox_cursors_key PRIMARY KEY (reader, map_id)
);
INSERT INTO "outbox_cursors" VALUES('kafka','cars',50);
INSERT INTO "outbox_cursors" VALUES('kafka','square',1);
INSERT INTO "outbox_cursors" VALUES('kafka','square-why',23);
INSERT INTO "outbox_cursors" VALUES('kafka','town',9);
CREATE TABLE points (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	rank DOUBLE NOT NULL, 
	pro DOUBLE NOT NULL, 
	size BIGINT NOT NULL, 
	changes BIGINT NOT NULL, 
	newcomers BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	scored BIGINT NOT NULL, 
	due BOOLEAN NOT NULL, 
	announced BOOLEAN NOT NULL, 
	wordings JSON NOT NULL, 
	repeats JSON NOT NULL, 
	kind TEXT, 
	placement JSON, 
	placed_pro DOUBLE, 
	placed_version BIGINT, 
	centre BLOB, spot_check BOOLEAN DEFAULT 0 NOT NULL, contributed BOOLEAN DEFAULT 0 NOT NULL, steered TEXT, promise DOUBLE DEFAULT '0' NOT NULL, reading TEXT DEFAULT 'due' NOT NULL, statement TEXT, chosen_among BIGINT DEFAULT '0' NOT NULL, read_to DOUBLE, authors BIGINT DEFAULT '1' NOT NULL, 
	CONSTRAINT points_key PRIMARY KEY (map_id, id), 
	CONSTRAINT points_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "points" VALUES('cars','p-9953d28010ad',3.44852508865415352534e-01,0.603,1,0,0,133,28,0,1,'["92b5357d69c3f8c42af2bef6"]','[["1.4.1", 0.374], ["1.3", 0.074], ["n-d47ceacfc753", 0.057]]','single','{"candidates": [{"node_id": "1.4.1", "text": "", "relation": "con", "score": 0.417743, "relation_score": 0.7844, "node_side": "pro"}, {"node_id": "1.4", "text": "", "relation": "con", "score": 0.226488, "relation_score": 0.7463, "node_side": "con"}, {"node_id": "1.5", "text": "", "relation": "con", "score": 0.147727, "relation_score": 0.5766, "node_side": "con"}, {"node_id": "1", "text": "", "relation": "con", "score": 0.078171, "relation_score": 0.6686, "node_side": "thesis"}, {"node_id": "1.3", "text": "", "relation": "con", "score": 0.038274, "relation_score": 0.7643, "node_side": "pro"}], "fit": "good", "fit_score": 0.989443, "duplicate_of": null, "nearest_node_id": "1.4.1", "duplicate_score": 0.1145}',3.31400000000000027888e-01,99,X'001204FE24350FF7C7E43D172305020FEF0DDE1018F5FA36E8F0C5E13A3F1608F00CF10E2E18D80CEB12F20A2010FCD9F90222041CF5FACAD9E2E4FB06E419F7E4FDF6EBFFF4F0FBDA2DEE09EB150CC3CDF4011E2EFCB8D2E3221D02130BFAEA101AAC06DC29FE21120403EA10221A071F15CB11CD030536EE11061A11E315000629FE2403C5CCC008F42F1F3ED13A36F4F427F824BAF30EEE19012B0A100DF624D2FDF815EF0EF8DBE120E500F47FE3E6351009E3DCF6D7E22406020CFC112C18F0F115F31341FCCAF202041BEE2BD1D9F5E0025C00090BCCDC1CF305F8D800EEF730CE36DBF8EFF70EC8DDF931FA0AF323CE1419441832E236B610EAD611F2EBDDF0EDE2F0F306070407F516061CF4F6F011E83746D80EDAEB04D11EFCD31800D6E828E90B2EDCD4EDFB463630FAD1D7E6E9FFF6E906E6FE1CFC19230AF7001349DFEAED0102DADF232A0F00EEFCE5C6F9EE3516DE0726E4F40DC3F8DCFB0C021B11EE13E3DA12EEE50426FBF9F500E9F124DB0103F024011CDAE02BFCF5F8',1,0,NULL,3.44852508865415352534e-01,'done','e972928a7f972e3a',1,0.0,1);
INSERT INTO "points" VALUES('cars','p-abc5b0f19f84',0.0,0.931,1,0,0,28,28,0,1,'[]','[]',NULL,NULL,NULL,NULL,X'17143B2F27DD16BD052E231B17F82151121612D5FCD3B408C920DB400130EF41FEFAFFF420C9FD35FA04210B19E1F3F6FEC238F2F5DDC90BD1F23A144003BAEA22EDD13B24E7FB34C8EAF630E70615ACF7E4E9FBEA0F08010625D3E7D5E68118ECC1FBFBF80A22E8EC15CEE2FE17D3F60028C5F80800E732F01DE6352DD3FC0009132A0C76D308D7F9FDFEDB0FD542EADFF5D419D51B07F716E637F141190C06FC2EFD2004EE0DE515D91B0A374230F1FEED1725B7EBDC26051EEB08FD2EECB4CEEF170CD92851F60D13EF051121D329E4DD01FB319F3931F5EBFB020908DF0011CB340BCC10B7C1F0FEC03B0DF624D71B39BE31DD1B2730DCE40DF5FA2EDFF5C2D2DFF403A9111F21BC1F07FAF2E5FFFAE6450EB638FFFB110EFBEEF4FCEFF4FACCE7D7EBE93531C721DC181F04EB069A27F84118B3D7EC03FB1D1F0F4AD000CC16EF1BF7F02F340E120CFF0F54051633E10325000D224EECDE0FF7560CEEE6100228DCE93D01FC0AF4E118F8F7E53DECFE13E717F7FCDBD8E8180CD605B424',0,0,NULL,0.0,'done',NULL,0,NULL,0);
INSERT INTO "points" VALUES('cars','p-e9bb5b615e08',1.6874926722935953971e-01,0.871,1,0,0,128,28,0,1,'["d9a83319297c2fc42f2dc700"]','[["n-f0713ed66ba4", 0.077], ["1.3", 0.026], ["1.7", 0.024]]','single',NULL,NULL,NULL,X'3A1A0079FA1DD5EE0E06091D02DD5CC9E8C7BECEEFBBDAF51FFEFE5C263C0C27C82007C7D807FE1501C64A18DD0EBA0647C13FD4E312FA2BF9C13C2733FEBE0BD9D6BEDC19DB3E4E0FAA1FC235FA0DF00FD90226BAEC4BD6FEFCED48C3F5E61EFB44FCDA20C0DC115F2534360FD6B216412F18D1F413F30D1666363DF701300028662D257BC7DAD7021624029D1235C0113CAD0AAC352311DF75320AFD3711EA15202F0F33F011F32A05102209031BF0F5FCD40A10E94DEB1629FE1AF11F05B0C40AE2E3AA07E30F111812C9E80809F8C1190B92C393FA0BE6DDBECB2246CB00AEFAEE1DDEF93A0EEC0647E704C234500FF8CE23C8C9E5440D332DC92C01DAD7DBD6CA0937CF12CC4EBB3726FAF62F0EE3FD2898F66AF6ABED3BEF0022CBEEF0E87D06F6ED03352C81B71F19FB16DD769C1FEAE958A82712C902ECE9E717F200D2FB2DE706C108DCE210E7313104DCD0D3FF3A0D0ECBEF12F052DC1036F8C7B903C7150E16141AE41FDE0B2F1E28DB3CE81C0B05F940BE91E5E3FB0D0312904D',0,0,'left',1.6874926722935953971e-01,'done','6426b4d3faf3cbde',1,0.0,1);
INSERT INTO "points" VALUES('cars','p-efb7a57d8c74',2.99873832960564967731e-01,0.931,1,0,0,128,28,0,1,'["096c7feb369be0cdfb9a9f46"]','[["1.3", 0.19], ["n-f0713ed66ba4", 0.102], ["n-3364ff7775fb", 0.07]]','single',NULL,NULL,NULL,X'30EC4D320D3A1C06FDE0281E51B1C5F8BEDBFDC306FA0B171705E525FDC8E9501221FFB2072A52F521C402F61EF3E51D44C5F531CBCEF8B4D2F6F0FCFDE701D9F523DC811B4E23072BE8ECBEF5D71CFB9ED2D9401CDF020C0DE6E4FFF619F20BC62E150FE9180B5BDE280C27D7D4261259FEF2CC031DC412D1F944F9C1EA6100EBD35E284CF3A81C003F40EC3FCD2A4935FFCEF5FB0EF2D0D83C03056304BB443C781E38120AF928F7B1E708D468CC0EBE28E1FFEA1BD61FFF10EF3907361B05F00001D50E6148FB020C0CDA11FA1809F8B9F91C6745FADB0FE701FBC3CDBD00B92320BCE8FE04A620293513352516111EC4E35B14DECD4AEC4BF4E2DCCA17DF29ECE11EE912BDF9B8CD4824FF0AF40DEA0F241EA24FC1F6230845200D28BE2517D9E6C7A9DBF90B0FE3E03AAA381312C9D6CE34B6C051D91E620C2503E2B100C70DDBDA4D074322D45900EAF64DE4D01FD60A08FB1E0AF926CD2BF0FBC901F9E0011738E019E403B5C7FA2C081D91A506C7E1FE043CC3EDF60DBBF41707E01C',0,0,'left',2.99873832960564967731e-01,'done','546d60d270541ac0',1,0.0,1);
INSERT INTO "points" VALUES('town','p-5655561b082b',4.40999999999999947597e-01,0.98,1,0,0,6,1,0,1,'["1a0ebe29455c1c841295e5a7"]','[]','single',NULL,NULL,NULL,X'2C2D2D10380D26B404280E2ACAF8194CFB1CCB30261C0B36BA17A31704EB134B2118F0FCEDD62F1C04F8FD04CCDBE3E12BF4310FCDD1F706ECDB370C4808EE1FCFD1A842559EF644D1DABD52E71E1BBBE5C22D214C1CF7C9ECF8EEC4EC31980E1281C11810F925F214EAB3DEEE18E3FA1E5AD3FAD4C022E2FF1DE628EDF7FF00EF0D131622F3E9D8E6D402DD29DF15D800F72311D72FDC0BF8F30AEC062C17C72AFE24D801EFEF220D09DA3D335E3E3ADE14F83826F429EA161112F74539DCF123FA0D32EC1E3F33E00108F1412C08130BFBD62413C42715C9EF290919D5DD0037063618F417C2C312FA984018F71AC01D2CC533D23DC133D10EDC0DBBF216D597FAD3F707BD082E3DD7FB3C15DDF922E615E8F3CB010ABE3FFDC8D9E6FDDC26C4FB0517D5181D36E2FE032F39DB03EFCA1E29FB23E1C5ACF60AD9F0060B0000FDF8E7F9220ADE17051B0030095928F33B03D023C42D32F603DCF4CA38194F18DA2CF7AAF737FEDCE44F0EFFCAF21028EC02F1E32EFE13DCF709F8FEBB0D08F9',0,0,NULL,4.40999999999999947597e-01,'due',NULL,0,NULL,1);
INSERT INTO "points" VALUES('town','p-6a8ce0313781',2.67907739151784174413e-01,0.98,2,0,0,6,1,0,1,'["080354055fc334973f2e920d", "e6a737e4a7c0b6405af88e6b"]','[]','shared','{"candidates": [{"node_id": "1", "text": "", "relation": "pro", "score": 0.990052, "relation_score": 1.0, "node_side": "thesis"}], "fit": "good", "fit_score": 0.972813, "duplicate_of": null, "nearest_node_id": "1", "duplicate_score": 0.046}',0.98,10,X'270621390817F2EAD0EF290412FF2201090509DBD5FC0EF42B16FB2517153B1219F2271B1108EE00E5E9EFF1D311EDEC1CF7303202FE0209E5E9F3E216F90715FBE9FD1AFEDBF3FFF5F423EFFDFE1F0217F8D30CEE08FAE5F3EF2A11F10FF8D4E2E2E742DEF61BEAFADD1B22E518FEFED82AF1E81ACC210D17FDEB0A11FFE2001720E50208FAEFF90308240702ED30F5DB2CF3FF032B030AF9CB16F8F907FD1704E1FD18E1FAD6D3DAF1280335171EDBCF1400068106F7EAF40117DFF5F4F6EA0BDA1C10FA2907FB0913EDFFDD1E1A062AFCE0263E101403FBF60AF500D3F500F7F308E3F8EEF9D411F6C5113922EB1018EF090C0132F823F109CF3907FBEAF30A18E90308F8CD062CD900FE2815EED5F201110A0A03F5EA0AE4E41E1C1AEA31F1F8E9AAE1F60BB9D4E501041F30E7FAE5F3EB0516E4FDCAFA21DF1CEFE7F2001406E6FC10EFFB22203014102707F20FF204EF220813F81EED05FB09120E021800021C061803FFEDF2EBE1F71604E70B15F7080BF40AFDEEF9F7FBE919F0F628',0,0,NULL,2.67907739151784174413e-01,'due',NULL,0,NULL,1);
INSERT INTO "points" VALUES('town','p-a1db0da05ddc',4.40999999999999947597e-01,0.98,1,0,0,6,1,0,1,'["f9681ae03bbdd460745dc2b8"]','[]','single',NULL,NULL,NULL,X'1A1C18FCF51E5712E6F3113FE42BC50F211BD917E4F5FB10AF0E030D2E15D8103108DFEF00131FF014C204F51DDD720B2AAF330F2FD1EDB4E50F00160AEED023F313DDE71939F911F0ECFC0AF11CF0A508C118DF4FF3F54C2514D20C08F5B61619C4EB4BFE15F1151A1ED6E2D33E53FCFE29E6F8B23013F9CBF7EC03FFF50100F11D300C1A14E0EA231A21DB28D91511E10FB93203E3051F01F61FF87E16E339383C162AB50209EDFCA5FDD1F3192ADBB822BC1EB70ECD011429E0FAE26BDCF7DEB2F8FB061F511C1422DCE5DB0FEBFFF3FEFCC907E8CF030A04CC0B01F7C6000E0C0FF410F010B80804A005281A21A9F010EA010C03F25AB21115F1AF37E7FBD8CDB60BFE0AEBF7210F2A18FECDF3FDE0CCF5FF0842F6120CE00F0EEE11DE4B04B9C0DAFA0B14D9E414F00A1D390BE004F21B6FEDD31ADF061D0E19F11EDA00D316B6F4ECF712FFD70E17C9F0012F270931C7260D000A451309F8D80D2FD71E40027FF2D1F12E1AF83909F32AEDB434EA0FEBE2F029FCFFFDE8EFEC042C240B',0,0,NULL,4.40999999999999947597e-01,'due',NULL,0,NULL,1);
INSERT INTO "points" VALUES('town','p-f88d4557bda9',7.80676619721671127827e-01,0.98,1,0,0,6,1,0,1,'["08dff52a261fa82ae2eb9bf1"]','[]','single',NULL,NULL,NULL,X'1709340A1E3219DAF8FDF615060616110EE901F5FB26FEEAAE14FCD6140718D3FE082B13220903021AF1E3081812E8C424E0120C0E1B09FCFC1C1A12F136DC05013EE22D3C16DC080A0B11FDE20127099FD9F014FFF420EC0114FB11030EF113DFDC170DF0093F1DDCC7D4C7E6F418F7011C0AF0E1E1122B16FC0B0105EB0B00E0F8343319E7A4FD4521E6040DDC09F90C00F9FF0DDB1CDB22E50F034013E3FE0C210CFCE917EAD2D3F1E81A27FF0BF3EC25F302C8DBD6D5003313FB2ACE320947F70A0401F305F31819E4FFFD04F5FF16EB06EC61E90902EFDDF62014EFC8002ED90DD91BF8E9BD2F7FEBD22E11CD015DBBDAFFD110E105F731CB34EAEAD3D0081CCEFE231DEE232EC9F00C1F15E7E8C5EC28EEEBEBFC18F6F2E6E510E61F3BF5CB06C700C311EFD005C63312E816DCC5D4FB17FCF81EE71E16EB02E747EF00140AE6EE10CD2D05E0412227E43FF330FEE7DE06F50FE4FC3E0EE11818F112E2ECEDED0F0B102AF8FD1DE8190715D619070BF9DE320615EB02F50C02E929F214',0,0,NULL,7.80676619721671127827e-01,'due',NULL,0,NULL,1);
INSERT INTO "points" VALUES('square-why','p-09b82b755aa2',0.0,0.5,0,0,0,23,4611686018427387904,0,0,'[]','[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,0.0,'done',NULL,0,NULL,0);
INSERT INTO "points" VALUES('square-why','p-4049aac8d30c',0.0,0.5,0,0,0,19,4611686018427387904,0,0,'[]','[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,0.0,'done',NULL,0,NULL,0);
INSERT INTO "points" VALUES('square-why','p-5cea8bd0dde0',0.0,0.5,0,0,0,21,4611686018427387904,0,0,'[]','[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,0.0,'done',NULL,0,NULL,0);
INSERT INTO "points" VALUES('square-why','p-b51d28dd2caa',0.0,0.5,0,0,0,17,4611686018427387904,0,0,'[]','[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,0.0,'done',NULL,0,NULL,0);
CREATE TABLE posts (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	author TEXT, 
	thread_id TEXT, 
	reply_to TEXT, 
	url TEXT, 
	created_at DATETIME, 
	updated_at DATETIME, 
	restored_at DATETIME, 
	deleted BOOLEAN NOT NULL, 
	markup TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	version_at DATETIME, 
	undated_deletion_at DATETIME, 
	outcome TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	left_out BIGINT NOT NULL, 
	contributed BOOLEAN NOT NULL, 
	arrival BIGINT NOT NULL, 
	received_at DATETIME NOT NULL, version_arrived_at DATETIME, agrees BIGINT, disagrees BIGINT, likes BIGINT, respondent TEXT, stance TEXT, attributes JSON, language TEXT, campaign TEXT, read_in TEXT, 
	CONSTRAINT posts_key PRIMARY KEY (map_id, id), 
	CONSTRAINT posts_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "posts" VALUES('cars','p1','Hello all, thanks for opening this thread. I have been reading along for weeks.','user6','t1',NULL,NULL,'2026-01-05 09:15:00.000000',NULL,NULL,0,'auto','30339d2f0adede9198880fdb8763f07d','2026-01-05 09:15:00.000000',NULL,'no_argument','',0,0,1,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p2','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','user11','t1',NULL,NULL,'2026-01-05 09:30:00.000000',NULL,NULL,0,'auto','9f52cc2b305c5a9582747db2e03a949b','2026-01-05 09:30:00.000000',NULL,'suggested','',0,0,2,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p3','If shoppers cannot park near the shops they will just go to the retail park. That is what happened when the market square was dug up last spring.','user5','t1',NULL,NULL,'2026-01-05 09:45:00.000000',NULL,NULL,0,'auto','b4bf25db4c85ef1bc4165fbe9d275651','2026-01-05 09:45:00.000000',NULL,'suggested','',0,0,3,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p4','[quote]If shoppers cannot park near the shops they will just go to the retail park.[/quote]
Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','user10','t1','p3',NULL,'2026-01-05 10:00:00.000000',NULL,NULL,0,'auto','b0776da1aadd0e1a4f5e854d599809af','2026-01-05 10:00:00.000000',NULL,'suggested','',0,0,4,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p5','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','user4','t1',NULL,NULL,'2026-01-05 10:15:00.000000',NULL,NULL,0,'auto','22727271c4b253b6e1b1045480159e6d','2026-01-05 10:15:00.000000',NULL,'suggested','',0,0,5,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p6','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','user9','t1',NULL,NULL,'2026-01-05 10:30:00.000000',NULL,NULL,0,'auto','3259e45ef2b770c1648d204933927aaf','2026-01-05 10:30:00.000000',NULL,'suggested','',0,0,6,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p7','I have changed my mind. Trams would carry more people than cars.',NULL,NULL,NULL,NULL,NULL,'2026-01-05 20:00:00.000000',NULL,0,'auto','425cdef5b58e0cb723b86a894a27e09c','2026-01-05 20:00:00.000000',NULL,'suggested','',0,0,7,'2026-12-31 06:06:46.342428','2026-12-31 06:07:07.171193',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p8','Does anyone know when the council votes on this?','user8','t1',NULL,NULL,'2026-01-05 11:00:00.000000',NULL,NULL,0,'auto','cfb1b44997756d1d5e30eb1fcaffffab','2026-01-05 11:00:00.000000',NULL,'no_argument','',0,0,8,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p9','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','user2','t1',NULL,NULL,'2026-01-05 11:15:00.000000',NULL,NULL,0,'auto','2e5743aa521a5a4a48b49ac3b59127dc','2026-01-05 11:15:00.000000',NULL,'suggested','',0,0,9,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p10','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'auto','','2026-01-05 11:30:00.000000','2026-12-31 06:07:06.644255','deleted','',0,0,10,'2026-12-31 06:06:46.342428','2026-12-31 06:07:06.644255',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p11','Good point. But the money saved on repairing roads could pay for evening buses to the villages.','user1','t1','p10',NULL,'2026-01-05 11:45:00.000000',NULL,NULL,0,'auto','adff4431857458c6bee02ec5942eab0b','2026-01-05 11:45:00.000000',NULL,'suggested','',0,0,11,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p12','You lot have clearly never run a business in your lives. What a joke.','user6','t1',NULL,NULL,'2026-01-05 12:00:00.000000',NULL,NULL,0,'auto','a36d89e6473a52aaf861b51f8a2aedf7','2026-01-05 12:00:00.000000',NULL,'no_argument','',0,0,12,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p13','Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.','user11','t1',NULL,NULL,'2026-01-05 12:15:00.000000',NULL,NULL,0,'auto','c056c1a636b56dfbda8d338c118d18a4','2026-01-05 12:15:00.000000',NULL,'suggested','',0,0,13,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p14','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','user5','t1',NULL,NULL,'2026-01-05 12:30:00.000000',NULL,NULL,0,'auto','d6f6c3d73d211e59654e67fe67918423','2026-01-05 12:30:00.000000',NULL,'suggested','',0,0,14,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p15','Streets without cars are much safer for walkers and cyclists.','user10','t1',NULL,NULL,'2026-01-05 12:45:00.000000',NULL,NULL,0,'auto','9d6540d289ee0664d938737aea28766b','2026-01-05 12:45:00.000000',NULL,'suggested','',0,0,15,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p16','Hello from the old town, everyone. Thanks for starting this thread.','user4','t1',NULL,NULL,'2026-01-05 13:00:00.000000',NULL,NULL,0,'auto','503c70d73d072d0a2ce1fb51c64e20b8','2026-01-05 13:00:00.000000',NULL,'no_argument','',0,0,16,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p17','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','user9','t1',NULL,NULL,'2026-01-05 13:15:00.000000',NULL,NULL,0,'auto','cbc96d9c054d50de41e4971b0970cbef','2026-01-05 13:15:00.000000',NULL,'suggested','',0,0,17,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p18','Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','user3','t1',NULL,NULL,'2026-01-05 13:30:00.000000',NULL,NULL,0,'auto','430d9704919367126d15499a9afc4651','2026-01-05 13:30:00.000000',NULL,'suggested','',0,0,18,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p19','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','user8','t1',NULL,NULL,'2026-01-05 13:45:00.000000',NULL,NULL,0,'auto','4a2036683192061a79a92c7f02eef92b','2026-01-05 13:45:00.000000',NULL,'suggested','',0,0,19,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('cars','p20','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','user2','t1','p19',NULL,'2026-01-05 14:00:00.000000',NULL,NULL,0,'auto','5cb792a31fb6c3b428c0913124bbf146','2026-01-05 14:00:00.000000',NULL,'suggested','',0,0,20,'2026-12-31 06:06:46.342428','2026-12-31 06:06:46.342428',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('town','w0','More affordable housing',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','8498bac25c6354be5913722524fb7f53',NULL,NULL,'suggested','',0,0,1,'2026-12-31 06:07:10.114078','2026-12-31 06:07:10.114078',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('town','w1','Sheltered housing for older residents',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','6c46152475029973c06d3c27033361c3',NULL,NULL,'suggested','',0,0,2,'2026-12-31 06:07:10.114078','2026-12-31 06:07:10.114078',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('town','w2','Every bus stop needs a shelter and a timetable.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','205e87d90673d6ebbe38f33e6dd1a59c',NULL,NULL,'suggested','',0,0,3,'2026-12-31 06:07:10.114078','2026-12-31 06:07:10.114078',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('town','w3','Let wild flowers grow in the parks.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','52c62b03d028fd6246e606dc96034742',NULL,NULL,'suggested','',0,0,4,'2026-12-31 06:07:10.114078','2026-12-31 06:07:10.114078',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('town','w4','Fine drivers for parking on the pavement.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','1eeff00570a4c4afa1fd3c30a3bfb18c',NULL,NULL,'suggested','',0,0,5,'2026-12-31 06:07:10.114078','2026-12-31 06:07:10.114078',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'en');
INSERT INTO "posts" VALUES('square-why','a0','Closing the square would drive customers away from the small shops that depend on passing trade. Disabled people could no longer reach the library, because the nearest parking would be too far away.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','4e293f6d46cfc77af27e04aa81707107',NULL,NULL,'suggested','',0,0,1,'2026-12-31 06:07:11.993970','2026-12-31 06:07:11.993970',NULL,NULL,NULL,'r0','con','{"ward": "North"}','en-GB','a0','en');
INSERT INTO "posts" VALUES('square-why','a3','Children could play safely in the square if the cars were gone.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','6c0def65f6f4fac7b2f803636cb1932d',NULL,NULL,'suggested','',0,0,2,'2026-12-31 06:07:11.993970','2026-12-31 06:07:11.993970',NULL,NULL,NULL,'r3','pro','{"ward": "South"}','en-GB',NULL,'en');
INSERT INTO "posts" VALUES('square-why','a4','N/A',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','d821c2f444fce785b1e4c33a05a59248',NULL,NULL,'no_answer','',0,0,3,'2026-12-31 06:07:11.993970','2026-12-31 06:07:11.993970',NULL,NULL,NULL,'r4',NULL,'{"ward": "North"}','en-GB',NULL,'en');
INSERT INTO "posts" VALUES('square-why','a5','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','1886ef43a721006dea203cac003173e3',NULL,NULL,'no_argument','',0,0,4,'2026-12-31 06:07:11.993970','2026-12-31 06:07:11.993970',NULL,NULL,NULL,'r5','pro','{"ward": "South"}','en-GB',NULL,'en');
INSERT INTO "posts" VALUES('square-why','a1','Closing the square would drive customers away from the small shops that depend on passing trade. Disabled people could no longer reach the library, because the nearest parking would be too far away.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','0d975c8b0c927a93b247bb2d2577f7d5',NULL,NULL,'suggested','it is a copy of a campaign''s letter, and counts for the letter''s passages',0,0,5,'2026-12-31 06:07:11.993970','2026-12-31 06:07:11.993970',NULL,NULL,NULL,'r1','con','{"ward": "South"}','en-GB','a0','en');
INSERT INTO "posts" VALUES('square-why','a2','Closing the square would drive customers away from the small shops that depend on passing trade. Disabled people could no longer reach the library, because the nearest parking would be too far away. The fumes would only move to the street where I live.',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'auto','622c1f0b6ea42b71104a8aa357020647',NULL,NULL,'suggested','it is a copy of a campaign''s letter, and counts for the letter''s passages',0,0,6,'2026-12-31 06:07:11.993970','2026-12-31 06:07:11.993970',NULL,NULL,NULL,'r2','con','{"ward": "North"}','en-GB','a0','en');
CREATE TABLE publications (
	map_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	sites JSON NOT NULL, 
	authors BOOLEAN NOT NULL, 
	published_by TEXT NOT NULL, 
	published_at DATETIME NOT NULL, 
	CONSTRAINT publications_key PRIMARY KEY (map_id), 
	CONSTRAINT publications_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "publications" VALUES('cars','oi07r5DrCEibtdvuqNltqQ','["https://example.org"]',0,'admin','2026-12-31 06:07:13.494963');
CREATE TABLE quoting_choices (
	map_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	post_id TEXT, 
	unquoted BOOLEAN NOT NULL, 
	masked JSON NOT NULL, 
	cleared JSON NOT NULL, 
	CONSTRAINT quoting_choices_key PRIMARY KEY (map_id, kind, id), 
	CONSTRAINT quoting_choices_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "quoting_choices" VALUES('cars','voice','cec85c110c8a52035ab34156','p3',1,'[]','[]');
CREATE TABLE readings (
	map_id TEXT NOT NULL, 
	suggestion_id TEXT NOT NULL, 
	statement TEXT NOT NULL, 
	reader TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	source TEXT NOT NULL, 
	says DOUBLE, 
	denies DOUBLE, 
	lease TEXT NOT NULL, 
	leased_until DATETIME NOT NULL, 
	number BIGINT, 
	CONSTRAINT readings_key PRIMARY KEY (map_id, suggestion_id, statement, reader), 
	CONSTRAINT readings_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "readings" VALUES('cars','92b5357d69c3f8c42af2bef6','fabbadb7d486fef3','set-1','side','',0.5,0.5,'d0c32a27d26c4ee6bdd959b77397c9e9','2026-12-31 06:11:20.111460',3);
INSERT INTO "readings" VALUES('cars','096c7feb369be0cdfb9a9f46','fabbadb7d486fef3','set-1','side','',0.5,0.5,'d0c32a27d26c4ee6bdd959b77397c9e9','2026-12-31 06:11:20.111460',2);
INSERT INTO "readings" VALUES('cars','d9a83319297c2fc42f2dc700','fabbadb7d486fef3','set-1','side','',0.5,0.5,'d0c32a27d26c4ee6bdd959b77397c9e9','2026-12-31 06:11:20.111460',4);
INSERT INTO "readings" VALUES('square-why','30aa6247158915270e087d32','fcad63e478992868','set-1','side','',3.00000000000000266453e-02,0.97,'c9c76d58057a464395565b205292a943','2026-12-31 06:11:24.786459',2);
INSERT INTO "readings" VALUES('square-why','c6abeb50c9b97f537fc44a56','fcad63e478992868','set-1','side','',3.00000000000000266453e-02,0.97,'c9c76d58057a464395565b205292a943','2026-12-31 06:11:24.786459',4);
INSERT INTO "readings" VALUES('square-why','3d7f1bbbda05ef834841d1fa','fcad63e478992868','set-1','side','',0.97,3.00000000000000266453e-02,'c9c76d58057a464395565b205292a943','2026-12-31 06:11:24.786459',3);
INSERT INTO "readings" VALUES('square-why','c8f4603fe61e87112e1ec807','fcad63e478992868','set-1','side','',0.97,3.00000000000000266453e-02,'c9c76d58057a464395565b205292a943','2026-12-31 06:11:24.786459',5);
CREATE TABLE replaced_phrases (
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	written_at DATETIME NOT NULL, 
	hashes BLOB NOT NULL, 
	CONSTRAINT replaced_phrases_key PRIMARY KEY (map_id, post_id, number), 
	CONSTRAINT replaced_phrases_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "replaced_phrases" VALUES('cars','p7',0,'2026-12-31 06:06:46.342428',X'8622DE86EEB222E588ADC73A2CE13A138DF36F4D7D8F8C978E85C2D367FDB89EBCBAD144AEF41F03C82FAF44BF6CFD0CCD2EA64C9906D256DB7751F3CDFF3334E2A67A3B9DC09D8BE51D8E49C3567AD0E545D1D3AAFAD133E5F0C5DF6108441A1D3292C1384049072D67A560CACF5AA23B5C5991AB8CBC53498282886E8AB37E55D337A17C37E7BD56C0C494AF477C3D5A38F47ECFDDE1716ECD077B5DFF41DD769085A401E7EA1D77370E6A78D9B1ED7F992395CE20B70A');
CREATE TABLE retention (
	map_id TEXT NOT NULL, 
	days BIGINT NOT NULL, 
	CONSTRAINT retention_key PRIMARY KEY (map_id), 
	CONSTRAINT retention_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "retention" VALUES('cars',36500);
CREATE TABLE sample_holds (
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	until DATETIME NOT NULL, 
	CONSTRAINT sample_holds_key PRIMARY KEY (map_id, post_id), 
	CONSTRAINT sample_holds_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "sample_holds" VALUES('cars','p18','ann','2026-12-31 06:17:09.240293');
CREATE TABLE sample_readings (
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	offer JSON NOT NULL, 
	ticked JSON NOT NULL, 
	no_point BOOLEAN NOT NULL, 
	matched JSON, 
	frame BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT sample_readings_key PRIMARY KEY (map_id, post_id), 
	CONSTRAINT sample_readings_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "sample_readings" VALUES('cars','p3','b4bf25db4c85ef1bc4165fbe9d275651','["1.1", "1.1.1", "1.1.2", "1.1.3", "1.2", "1.2.1", "1.2.2", "1.2.3", "1.3", "1.3.1", "1.4", "1.4.1", "1.5", "1.5.1", "1.5.2", "1.6", "1.6.1", "1.7", "1.7.1", "n-1d3c6933921f", "n-2c73dbf12572", "n-2e7f4665c0e2", "n-3364ff7775fb", "n-457b162bed9d", "n-730151d01183", "n-74dac0db34ab", "n-805381b93241", "n-9ea17c83590b", "n-a477defa76e2", "n-aa25bbd42439", "n-b3f4883c4724", "n-b5cf90a1ff22", "n-d3a89c302b4a", "n-d47ceacfc753", "n-f0713ed66ba4"]','["1.1"]',0,NULL,22,135);
CREATE TABLE sign_in_attempts (
	id TEXT NOT NULL, 
	name_hash TEXT NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT sign_in_attempts_key PRIMARY KEY (id)
);
INSERT INTO "sign_in_attempts" VALUES('2cf99d8f377248cb977ce20ff57883d8','6382b3cc881412b77bfcaeed026001c00d9e3025e66c20f6e7e92f079851462a','','2026-12-31 06:06:50.693382');
CREATE TABLE signatures (
	map_id TEXT NOT NULL, 
	suggestion_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	speaker TEXT NOT NULL, 
	CONSTRAINT signatures_key PRIMARY KEY (map_id, suggestion_id, post_id), 
	CONSTRAINT signatures_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "signatures" VALUES('square-why','30aa6247158915270e087d32','a1','post a1');
INSERT INTO "signatures" VALUES('square-why','c6abeb50c9b97f537fc44a56','a1','post a1');
INSERT INTO "signatures" VALUES('square-why','30aa6247158915270e087d32','a2','post a2');
INSERT INTO "signatures" VALUES('square-why','c6abeb50c9b97f537fc44a56','a2','post a2');
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('connector_posts','connector_posts_by_map','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('connector_posts','connector_posts_by_topic','1000000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('credentials','credentials_by_secret','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('dead_letters','dead_letters_by_digest','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('dead_letters','dead_letters_by_event','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('dead_letters','dead_letters_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('events','events_by_action','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('events','events_by_id','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('events','events_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('events','events_by_undone','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('findings','findings_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('inbox','inbox_by_line','1000000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('inbox','inbox_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('letter_keys','letter_keys_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('node_revisions','node_revisions_by_version','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_by_parent','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_by_version','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_removed','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_announcement','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_due','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_promise','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_rank','1000000 100000 20000 5 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_reading','1000000 100000 30000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_score','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_size','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_steering','1000000 100000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_arrival','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_campaign','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_outcome','1000000 100000 30000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_thread','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_thread_time','1000000 100000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('publications','publications_by_key','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('quoting_choices','quoting_choices_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('readings','readings_by_number','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('readings','readings_by_source','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('signatures','signatures_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('access_changes','sqlite_autoindex_access_changes_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('alembic_version','sqlite_autoindex_alembic_version_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('author_erasures','sqlite_autoindex_author_erasures_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('auto_runs','sqlite_autoindex_auto_runs_1','1000000 100000 20000');
INSERT INTO "sqlite_stat1" VALUES('codes','sqlite_autoindex_codes_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('connector_held_posts','sqlite_autoindex_connector_held_posts_1','1000000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('connector_posts','sqlite_autoindex_connector_posts_1','1000000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('connector_topics','sqlite_autoindex_connector_topics_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('connectors','sqlite_autoindex_connectors_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('counters','sqlite_autoindex_counters_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('credentials','sqlite_autoindex_credentials_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('dead_letters','sqlite_autoindex_dead_letters_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('drafts','sqlite_autoindex_drafts_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('erased_marks','sqlite_autoindex_erased_marks_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('events','sqlite_autoindex_events_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('findings','sqlite_autoindex_findings_1','1000000 100000 20000 5');
INSERT INTO "sqlite_stat1" VALUES('generated_nodes','sqlite_autoindex_generated_nodes_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('letter_keys','sqlite_autoindex_letter_keys_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('map_phrases','sqlite_autoindex_map_phrases_1','1000000 100000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('map_readers','sqlite_autoindex_map_readers_1','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('map_roles','sqlite_autoindex_map_roles_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('maps','sqlite_autoindex_maps_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('model_switches','sqlite_autoindex_model_switches_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('node_revisions','sqlite_autoindex_node_revisions_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','sqlite_autoindex_nodes_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('outbox_cursors','sqlite_autoindex_outbox_cursors_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('points','sqlite_autoindex_points_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','sqlite_autoindex_posts_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('publications','sqlite_autoindex_publications_1','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('quoting_choices','sqlite_autoindex_quoting_choices_1','1000000 100000 20000 5');
INSERT INTO "sqlite_stat1" VALUES('readings','sqlite_autoindex_readings_1','1000000 100000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('replaced_phrases','sqlite_autoindex_replaced_phrases_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('retention','sqlite_autoindex_retention_1','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('sample_holds','sqlite_autoindex_sample_holds_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('sample_readings','sqlite_autoindex_sample_readings_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('sign_in_attempts','sqlite_autoindex_sign_in_attempts_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('signatures','sqlite_autoindex_signatures_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','sqlite_autoindex_suggestions_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('trials','sqlite_autoindex_trials_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('users','sqlite_autoindex_users_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','sqlite_autoindex_voices_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('worded_maps','sqlite_autoindex_worded_maps_1','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('wording_server','sqlite_autoindex_wording_server_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('wording_voices','sqlite_autoindex_wording_voices_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('wordings','sqlite_autoindex_wordings_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_age','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_author','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_auto','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_fit','1000000 100000 50000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_node','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_priority','1000000 100000 50000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_version','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('trials','trials_by_turn','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('trials','trials_by_voice','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('users','users_by_identity','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_answer','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_decline','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_encoder','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_lesson','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_match','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_point','1000000 100000 5 5 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_reading','1000000 100000 50000 50000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_repeat','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_score','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_speaker','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_checked','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_likely','1000000 100000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('wording_voices','wording_voices_by_key','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('wordings','wordings_by_state','1000000 100000 5 5');
CREATE TABLE suggestions (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	priority DOUBLE NOT NULL, 
	author TEXT, 
	stance TEXT NOT NULL, 
	passage TEXT NOT NULL, 
	fit TEXT NOT NULL, 
	duplicate_of TEXT, 
	by_hand BOOLEAN NOT NULL, 
	stale BOOLEAN NOT NULL, 
	node_id TEXT, 
	decision_version BIGINT, 
	version BIGINT NOT NULL, 
	map_version BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	settled_at DATETIME, 
	argument JSON NOT NULL, 
	candidates JSON NOT NULL, 
	models JSON NOT NULL, 
	held BOOLEAN NOT NULL, 
	auto_version BIGINT, 
	auto_at DATETIME, 
	edited_version BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT suggestions_key PRIMARY KEY (map_id, id), 
	CONSTRAINT suggestions_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "suggestions" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','accepted',5.65314068983007178559e-01,'user11','pro','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.','good',NULL,0,0,'n-1d3c6933921f',104,2,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:05.514101','{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.9986781507825773, "stance": "pro", "passage": {"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95}, "evidence": [{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.6117455018094559}], "stance_score": 0.9008, "quality": 0.698460578244162, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.1", "relation": "pro", "score": 0.444039, "relation_score": 0.6779, "node_side": "pro"}, {"node_id": "1.1.2", "relation": "con", "score": 0.435919, "relation_score": 0.9125, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.084722, "relation_score": 0.9008, "node_side": "thesis"}, {"node_id": "1.1.1", "relation": "pro", "score": 0.008587, "relation_score": 0.7424, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.005961, "relation_score": 0.8704, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,104,'2026-12-31 06:07:05.514101',0);
INSERT INTO "suggestions" VALUES('cars','320b7ae3d6164982cc8eb009','p2','accepted',0.544890365440786,'user11','pro','Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','good',NULL,0,0,'n-f0713ed66ba4',56,3,1,'2026-12-31 06:06:46.342428','2026-12-31 06:06:57.867816','{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.9979639595260821, "stance": "pro", "passage": {"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196}, "evidence": [{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.40474930536344933}], "stance_score": 0.8811, "quality": 0.6878139164753454, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.1", "relation": "pro", "score": 0.409631, "relation_score": 0.7871, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.152529, "relation_score": 0.8811, "node_side": "thesis"}, {"node_id": "1.1.2", "relation": "con", "score": 0.114712, "relation_score": 0.8424, "node_side": "con"}, {"node_id": "1.1.1", "relation": "pro", "score": 0.112293, "relation_score": 0.7338, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.05505, "relation_score": 0.8303, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','cec85c110c8a52035ab34156','p3','merged',3.32031029704304370131e-01,'user5','con','If shoppers cannot park near the shops they will just go to the retail park.','good',NULL,0,0,'1.3',106,4,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:05.893747','{"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76, "score": 0.9899870904349384, "stance": "con", "passage": {"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76}, "evidence": [{"text": "That is what happened when the market square was dug up last spring.", "start": 77, "end": 145, "score": 0.3514663663196654}], "stance_score": 0.7004, "quality": 0.6227392264855197, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.2.1", "relation": "pro", "score": 0.475587, "relation_score": 0.7629, "node_side": "con"}, {"node_id": "1.2", "relation": "pro", "score": 0.362969, "relation_score": 0.7516, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.072936, "relation_score": 0.7004, "node_side": "thesis"}, {"node_id": "1.6", "relation": "con", "score": 0.01873, "relation_score": 0.739, "node_side": "pro"}, {"node_id": "1.2.2", "relation": "con", "score": 0.017022, "relation_score": 0.7198, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','b3aa088381351be7345632aa','p4','accepted',5.94295734371836470444e-01,'user10','pro','Shopkeepers overestimate how many of their customers come by car.','good',NULL,0,0,'n-3364ff7775fb',82,5,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:03.139430','{"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157, "score": 0.9966962090238097, "stance": "pro", "passage": {"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157}, "evidence": [{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.3520638534382214}], "stance_score": 0.6339, "quality": 0.6717486532483595, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.2", "relation": "pro", "score": 0.323585, "relation_score": 0.5685, "node_side": "con"}, {"node_id": "1.2.1", "relation": "con", "score": 0.304409, "relation_score": 0.7441, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.129278, "relation_score": 0.6339, "node_side": "thesis"}, {"node_id": "1.2.2", "relation": "pro", "score": 0.126869, "relation_score": 0.6131, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.017627, "relation_score": 0.5262, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,82,'2026-12-31 06:07:03.139430',0);
INSERT INTO "suggestions" VALUES('cars','096c7feb369be0cdfb9a9f46','p4','pending',4.20421297851963804426e-01,'user10','pro','A count on the high street found that only one in five had driven.','unsure',NULL,0,0,NULL,NULL,6,1,'2026-12-31 06:06:46.342428',NULL,'{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.9687838107433123, "stance": "pro", "passage": {"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224}, "evidence": [{"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157, "score": 0.2857028879876474}], "stance_score": 0.7653, "quality": 0.5790055726787658, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.2.1", "relation": "con", "score": 0.24636, "relation_score": 0.7095, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.173432, "relation_score": 0.7653, "node_side": "thesis"}, {"node_id": "1.1", "relation": "pro", "score": 0.091227, "relation_score": 0.7593, "node_side": "pro"}, {"node_id": "1.3", "relation": "pro", "score": 0.089525, "relation_score": 0.7497, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.081262, "relation_score": 0.7291, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','6727ce09c15f98c95543444d','p5','accepted',6.13463612078314346476e-01,'user4','pro','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','good',NULL,0,0,'n-2e7f4665c0e2',87,7,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:03.725667','{"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118, "score": 0.9994106180286655, "stance": "pro", "passage": {"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118}, "evidence": [], "stance_score": 0.6752, "quality": 0.7451564564228417, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.2.3", "relation": "con", "score": 0.531901, "relation_score": 0.7641, "node_side": "con"}, {"node_id": "1.2", "relation": "pro", "score": 0.343171, "relation_score": 0.5275, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.054658, "relation_score": 0.6752, "node_side": "thesis"}, {"node_id": "1.2.2", "relation": "pro", "score": 0.03298, "relation_score": 0.682, "node_side": "pro"}, {"node_id": "1.2.1", "relation": "con", "score": 0.010394, "relation_score": 0.5334, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,87,'2026-12-31 06:07:03.725667',0);
INSERT INTO "suggestions" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','pending',5.40108829151932812173e-01,'user9','pro','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','good',NULL,0,0,NULL,NULL,27,1,'2026-12-31 06:06:46.342428',NULL,'{"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129, "score": 0.9931423710353119, "stance": "con", "passage": {"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129}, "evidence": [], "stance_score": 0.6686, "quality": 0.630325495215707, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.4.1", "relation": "con", "score": 0.546303, "relation_score": 0.7844, "node_side": "pro"}, {"node_id": "1.4", "relation": "con", "score": 0.225393, "relation_score": 0.7463, "node_side": "con"}, {"node_id": "1.3", "relation": "con", "score": 0.077441, "relation_score": 0.7686, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.066565, "relation_score": 0.5766, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.054407, "relation_score": 0.6686, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','25e539d4ccfa530d769441d4','p7','accepted',5.90588192908961695515e-01,'user3','pro','A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','good',NULL,0,1,'n-d3a89c302b4a',48,9,1,'2026-12-31 06:06:46.342428','2026-12-31 06:06:56.541564','{"text": "A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.", "start": 41, "end": 147, "score": 0.9990175646012676, "stance": "pro", "passage": {"text": "A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.", "start": 41, "end": 147}, "evidence": [], "stance_score": 0.5528, "quality": 0.7258610302751545, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.4", "relation": "con", "score": 0.214718, "relation_score": 0.6986, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.197949, "relation_score": 0.5528, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.197275, "relation_score": 0.5286, "node_side": "con"}, {"node_id": "1.2.1", "relation": "con", "score": 0.142198, "relation_score": 0.7208, "node_side": "con"}, {"node_id": "1.3", "relation": "pro", "score": 0.075433, "relation_score": 0.5084, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,120);
INSERT INTO "suggestions" VALUES('cars','f1979994a60fe148d6800cd1','p9','accepted',0.63560361128949,'user2','pro','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','good',NULL,0,0,'n-a477defa76e2',70,28,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:01.133334','{"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105, "score": 0.9992853768841794, "stance": "con", "passage": {"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105}, "evidence": [], "stance_score": 0.5632, "quality": 0.7733096865140564, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "con", "score": 0.357725, "relation_score": 0.5632, "node_side": "thesis"}, {"node_id": "1.1", "relation": "con", "score": 0.135933, "relation_score": 0.588, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.11797, "relation_score": 0.5701, "node_side": "pro"}, {"node_id": "1.1.3", "relation": "con", "score": 0.089631, "relation_score": 0.5385, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.080251, "relation_score": 0.5924, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,70,'2026-12-31 06:07:01.133334',0);
INSERT INTO "suggestions" VALUES('cars','dee9a517284f75b7a522b43a','p10','accepted',6.19359815745147201937e-01,NULL,'con','','good',NULL,0,1,'n-805381b93241',50,11,1,'2026-12-31 06:06:46.342428','2026-12-31 06:06:57.116554','{"text": "", "start": 0, "end": 0, "score": 0.9981449488940034, "stance": "con", "passage": {"text": "", "start": 0, "end": 0}, "evidence": [], "stance_score": 0.5, "quality": 0.5, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.5.1", "relation": "pro", "score": 0.356138, "relation_score": 0.6389, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.337409, "relation_score": 0.5372, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.113338, "relation_score": 0.6313, "node_side": "thesis"}, {"node_id": "1.5.2", "relation": "con", "score": 0.044867, "relation_score": 0.7481, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.039117, "relation_score": 0.7009, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,119);
INSERT INTO "suggestions" VALUES('cars','5a374c3c71b29e782a990931','p11','accepted',5.72832361907938181211e-01,'user1','pro','But the money saved on repairing roads could pay for evening buses to the villages.','good',NULL,0,0,'n-aa25bbd42439',78,12,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:02.722836','{"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95, "score": 0.998187903881078, "stance": "pro", "passage": {"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95}, "evidence": [], "stance_score": 0.8146, "quality": 0.6931961710529162, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.5", "relation": "con", "score": 0.385597, "relation_score": 0.7883, "node_side": "con"}, {"node_id": "1.5.2", "relation": "pro", "score": 0.170816, "relation_score": 0.6747, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.163095, "relation_score": 0.8146, "node_side": "thesis"}, {"node_id": "1.5.1", "relation": "con", "score": 0.126025, "relation_score": 0.86, "node_side": "con"}, {"node_id": "1.3", "relation": "pro", "score": 0.033987, "relation_score": 0.7573, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,78,'2026-12-31 06:07:02.722836',0);
INSERT INTO "suggestions" VALUES('cars','cf6a83255e934f3222c33352','p13','pending',5.29360335170527496195e-01,'user11','pro','Trees planted where the parking bays are would cool the streets in summer.','good',NULL,0,0,NULL,NULL,13,1,'2026-12-31 06:06:46.342428',NULL,'{"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74, "score": 0.9952794808028581, "stance": "pro", "passage": {"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74}, "evidence": [{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.3865125842255443}], "stance_score": 0.8441, "quality": 0.6513593991186857, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.6", "relation": "pro", "score": 0.80425, "relation_score": 0.7831, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.114612, "relation_score": 0.8441, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.023283, "relation_score": 0.8414, "node_side": "pro"}, {"node_id": "1.6.1", "relation": "con", "score": 0.014802, "relation_score": 0.7652, "node_side": "con"}, {"node_id": "1.1", "relation": "pro", "score": 0.012217, "relation_score": 0.8393, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','d9a83319297c2fc42f2dc700','p13','pending',1.23462690958949568992e-02,'user11','pro','In the last heatwave the shaded side of the square was six degrees cooler.','nowhere',NULL,0,0,NULL,NULL,14,1,'2026-12-31 06:06:46.342428',NULL,'{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.940671029142353, "stance": "pro", "passage": {"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149}, "evidence": [], "stance_score": 0.8402, "quality": 0.5521534147130099, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.222618, "relation_score": 0.8402, "node_side": "thesis"}, {"node_id": "1.1", "relation": "pro", "score": 0.188715, "relation_score": 0.8518, "node_side": "pro"}, {"node_id": "1.7", "relation": "pro", "score": 0.159779, "relation_score": 0.7869, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.065619, "relation_score": 0.7391, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.04991, "relation_score": 0.7469, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',1,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','accepted',4.87751377776114269924e-01,'user5','pro','Parking fees pay for the library and the swimming pool.','good',NULL,0,0,'n-b5cf90a1ff22',54,15,1,'2026-12-31 06:06:46.342428','2026-12-31 06:06:57.520074','{"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55, "score": 0.9973001822141532, "stance": "pro", "passage": {"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55}, "evidence": [{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.41346684083217583}], "stance_score": 0.6644, "quality": 0.677962787866752, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.6", "relation": "pro", "score": 0.532487, "relation_score": 0.5577, "node_side": "pro"}, {"node_id": "1.6.1", "relation": "con", "score": 0.225191, "relation_score": 0.9372, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.139874, "relation_score": 0.6644, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.024428, "relation_score": 0.6484, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.011869, "relation_score": 0.5045, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','f6a6d5d776384ba753cc4109','p14','accepted',4.85645898008500720433e-01,'user5','con','Losing that income would mean cuts to services or higher local taxes.','good',NULL,0,0,'n-730151d01183',94,16,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:04.896708','{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.9924662575904484, "stance": "con", "passage": {"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125}, "evidence": [], "stance_score": 0.7373, "quality": 0.6424231533501231, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.6.1", "relation": "pro", "score": 0.398284, "relation_score": 0.7055, "node_side": "con"}, {"node_id": "1.6", "relation": "con", "score": 0.235151, "relation_score": 0.7323, "node_side": "pro"}, {"node_id": "1.2", "relation": "pro", "score": 0.113745, "relation_score": 0.7532, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.108923, "relation_score": 0.7373, "node_side": "thesis"}, {"node_id": "1.4", "relation": "pro", "score": 0.029897, "relation_score": 0.7331, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,94,'2026-12-31 06:07:04.896708',0);
INSERT INTO "suggestions" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','rejected',7.39386666708387457758e-02,'user10','pro','Streets without cars are much safer for walkers and cyclists.','good','1.3',0,0,NULL,108,17,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:05.974593','{"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61, "score": 0.9997390788625113, "stance": "pro", "passage": {"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61}, "evidence": [], "stance_score": 0.9454, "quality": 0.7742002933208826, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.3", "relation": "pro", "score": 0.843267, "relation_score": 0.7678, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.101424, "relation_score": 0.9454, "node_side": "thesis"}, {"node_id": "1.3.2", "relation": "con", "score": 0.012564, "relation_score": 0.9245, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.008125, "relation_score": 0.909, "node_side": "con"}, {"node_id": "1.3.1", "relation": "pro", "score": 0.006617, "relation_score": 0.7887, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','79a28a927c825acecb5080bd','p17','accepted',6.61217139316111257585e-01,'user9','pro','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','good',NULL,0,0,'n-2c73dbf12572',67,18,1,'2026-12-31 06:06:46.342428','2026-12-31 06:06:59.772315','{"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125, "score": 0.9997676735171408, "stance": "pro", "passage": {"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125}, "evidence": [], "stance_score": 0.868, "quality": 0.7827477144512274, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.7", "relation": "pro", "score": 0.330723, "relation_score": 0.6829, "node_side": "pro"}, {"node_id": "1.7.1", "relation": "con", "score": 0.31739, "relation_score": 0.8927, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.156847, "relation_score": 0.868, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.050456, "relation_score": 0.7415, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.030498, "relation_score": 0.7813, "node_side": "con"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,67,'2026-12-31 06:06:59.772315',0);
INSERT INTO "suggestions" VALUES('cars','18f859fe195f3005ae86e6f8','p18','accepted',5.45828125304117284244e-01,'user3','pro','Plumbers and electricians cannot carry their tools on a bus.','good',NULL,0,0,'n-b3f4883c4724',98,19,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:05.117676','{"text": "Plumbers and electricians cannot carry their tools on a bus.", "start": 0, "end": 60, "score": 0.9911607419404225, "stance": "pro", "passage": {"text": "Plumbers and electricians cannot carry their tools on a bus.", "start": 0, "end": 60}, "evidence": [{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.5809996813906525}], "stance_score": 0.8504, "quality": 0.6247964956576001, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1.5", "relation": "con", "score": 0.388664, "relation_score": 0.7259, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.167849, "relation_score": 0.8504, "node_side": "thesis"}, {"node_id": "1.5.1", "relation": "con", "score": 0.128521, "relation_score": 0.8005, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.109985, "relation_score": 0.8622, "node_side": "con"}, {"node_id": "1.3", "relation": "pro", "score": 0.030539, "relation_score": 0.7624, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,98,'2026-12-31 06:07:05.117676',0);
INSERT INTO "suggestions" VALUES('cars','39132fdc9b9fadfbd89f12a8','p18','accepted',5.41798709532947286859e-01,'user3','pro','People who live in the centre would struggle to get repairs done.','good',NULL,0,0,'n-74dac0db34ab',75,20,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:02.178138','{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.9982186802039498, "stance": "pro", "passage": {"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126}, "evidence": [], "stance_score": 0.8592, "quality": 0.690609878274754, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.448511, "relation_score": 0.8592, "node_side": "thesis"}, {"node_id": "1.2", "relation": "con", "score": 0.330358, "relation_score": 0.7983, "node_side": "con"}, {"node_id": "1.1", "relation": "pro", "score": 0.041495, "relation_score": 0.7607, "node_side": "pro"}, {"node_id": "1.7", "relation": "pro", "score": 0.040276, "relation_score": 0.7859, "node_side": "pro"}, {"node_id": "1.2.2", "relation": "pro", "score": 0.020627, "relation_score": 0.7472, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,75,'2026-12-31 06:07:02.178138',0);
INSERT INTO "suggestions" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','accepted',6.69984261862231478268e-01,'user8','con','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','good',NULL,0,0,'n-9ea17c83590b',52,21,1,'2026-12-31 06:06:46.342428','2026-12-31 06:06:57.301422','{"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live.", "start": 0, "end": 100, "score": 0.999703697707025, "stance": "con", "passage": {"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.", "start": 0, "end": 163}, "evidence": [{"text": "They would breathe the fumes so that others can shop in peace.", "start": 101, "end": 163, "score": 0.3782516679642401}], "stance_score": 0.8984, "quality": 0.7919901522793772, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "con", "score": 0.398721, "relation_score": 0.8984, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.218415, "relation_score": 0.7811, "node_side": "con"}, {"node_id": "1.1", "relation": "con", "score": 0.110718, "relation_score": 0.8407, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.071324, "relation_score": 0.8266, "node_side": "pro"}, {"node_id": "1.6", "relation": "con", "score": 0.038541, "relation_score": 0.7919, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','accepted',6.94685501201860566844e-01,'user2','pro','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','good',NULL,0,0,'n-457b162bed9d',90,22,1,'2026-12-31 06:06:46.342428','2026-12-31 06:07:04.338721','{"text": "When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.", "start": 0, "end": 143, "score": 0.9997604249212962, "stance": "pro", "passage": {"text": "When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.", "start": 0, "end": 143}, "evidence": [], "stance_score": 0.6304, "quality": 0.7891100683817721, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.254613, "relation_score": 0.6304, "node_side": "thesis"}, {"node_id": "1.5", "relation": "con", "score": 0.242206, "relation_score": 0.7316, "node_side": "con"}, {"node_id": "1.5.2", "relation": "pro", "score": 0.128925, "relation_score": 0.6083, "node_side": "pro"}, {"node_id": "1.3", "relation": "pro", "score": 0.095928, "relation_score": 0.5523, "node_side": "pro"}, {"node_id": "1.7", "relation": "pro", "score": 0.066512, "relation_score": 0.6186, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,90,'2026-12-31 06:07:04.338721',0);
INSERT INTO "suggestions" VALUES('cars','ed976150de5a13e63850f9b0','p7','accepted',4.86505076719718376754e-01,NULL,'pro','Trams would carry more people than cars.','good',NULL,0,0,'n-d47ceacfc753',127,120,119,'2026-12-31 06:07:07.171193','2026-12-31 06:07:07.852510','{"text": "Trams would carry more people than cars.", "start": 24, "end": 64, "score": 0.9808451410088632, "stance": "pro", "passage": {"text": "Trams would carry more people than cars.", "start": 24, "end": 64}, "evidence": [], "stance_score": 0.5409, "quality": 0.5636157298832021, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.246669, "relation_score": 0.5409, "node_side": "thesis"}, {"node_id": "1.5", "relation": "con", "score": 0.177046, "relation_score": 0.7, "node_side": "con"}, {"node_id": "1.2", "relation": "pro", "score": 0.112989, "relation_score": 0.538, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.077777, "relation_score": 0.6318, "node_side": "con"}, {"node_id": "1.2.2", "relation": "con", "score": 0.045087, "relation_score": 0.6649, "node_side": "pro"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('town','e6a737e4a7c0b6405af88e6b','w0','pending',6.55559073131895542196e-01,NULL,'pro','More affordable housing','good',NULL,0,0,NULL,NULL,2,1,'2026-12-31 06:07:10.114078',NULL,'{"text": "More affordable housing", "start": 0, "end": 23, "score": 0.998071287339894, "stance": "pro", "passage": {"text": "More affordable housing", "start": 0, "end": 23}, "evidence": [], "stance_score": 0.98, "quality": 0.7199088062806215, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.98926, "relation_score": 1.0, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('town','080354055fc334973f2e920d','w1','pending',6.53388066296116121201e-01,NULL,'pro','Sheltered housing for older residents','good',NULL,0,0,NULL,NULL,3,1,'2026-12-31 06:07:10.114078',NULL,'{"text": "Sheltered housing for older residents", "start": 0, "end": 37, "score": 0.9989289571287429, "stance": "pro", "passage": {"text": "Sheltered housing for older residents", "start": 0, "end": 37}, "evidence": [], "stance_score": 0.98, "quality": 0.7322031737977973, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.989382, "relation_score": 1.0, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('town','08dff52a261fa82ae2eb9bf1','w2','pending',0.588399590623739,NULL,'pro','Every bus stop needs a shelter and a timetable.','good',NULL,0,0,NULL,NULL,4,1,'2026-12-31 06:07:10.114078',NULL,'{"text": "Every bus stop needs a shelter and a timetable.", "start": 0, "end": 47, "score": 0.9997213103355026, "stance": "pro", "passage": {"text": "Every bus stop needs a shelter and a timetable.", "start": 0, "end": 47}, "evidence": [], "stance_score": 0.98, "quality": 0.7808942468773413, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.986567, "relation_score": 1.0, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('town','1a0ebe29455c1c841295e5a7','w3','pending',4.02879303556799961416e-01,NULL,'pro','Let wild flowers grow in the parks.','unsure',NULL,0,0,NULL,NULL,5,1,'2026-12-31 06:07:10.114078',NULL,'{"text": "Let wild flowers grow in the parks.", "start": 0, "end": 35, "score": 0.98, "stance": "pro", "passage": {"text": "Let wild flowers grow in the parks.", "start": 0, "end": 35}, "evidence": [], "stance_score": 0.98, "quality": 0.6, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.988793, "relation_score": 1.0, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('town','f9681ae03bbdd460745dc2b8','w4','pending',1.78681005820800015149e-01,NULL,'pro','Fine drivers for parking on the pavement.','unsure',NULL,0,0,NULL,NULL,6,1,'2026-12-31 06:07:10.114078',NULL,'{"text": "Fine drivers for parking on the pavement.", "start": 0, "end": 41, "score": 0.98, "stance": "pro", "passage": {"text": "Fine drivers for parking on the pavement.", "start": 0, "end": 41}, "evidence": [], "stance_score": 0.98, "quality": 0.6, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.987769, "relation_score": 1.0, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('square-why','30aa6247158915270e087d32','a0','accepted',6.76479864072407788277e-01,NULL,'con','Closing the square would drive customers away from the small shops that depend on passing trade.','good',NULL,0,0,'n-8a488a33415e',21,2,1,'2026-12-31 06:07:11.993970','2026-12-31 06:07:13.392014','{"text": "Closing the square would drive customers away from the small shops that depend on passing trade.", "start": 0, "end": 96, "score": 0.9998691759471524, "stance": "con", "passage": {"text": "Closing the square would drive customers away from the small shops that depend on passing trade.", "start": 0, "end": 96}, "evidence": [{"text": "Disabled people could no longer reach the library, because the nearest parking would be too far away.", "start": 97, "end": 198, "score": 0.4704460021730039}], "stance_score": 0.9627, "quality": 0.8203554377519259, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "con", "score": 0.989663, "relation_score": 0.9627, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('square-why','c6abeb50c9b97f537fc44a56','a0','accepted',1.35092158481322360819e-01,NULL,'con','Disabled people could no longer reach the library, because the nearest parking would be too far away.','unsure',NULL,0,0,'n-58ad71869c06',23,3,1,'2026-12-31 06:07:11.993970','2026-12-31 06:07:13.392014','{"text": "Disabled people could no longer reach the library, because the nearest parking would be too far away.", "start": 97, "end": 198, "score": 0.9926135409548718, "stance": "con", "passage": {"text": "Disabled people could no longer reach the library, because the nearest parking would be too far away.", "start": 97, "end": 198}, "evidence": [{"text": "Closing the square would drive customers away from the small shops that depend on passing trade.", "start": 0, "end": 96, "score": 0.4035964106780105}], "stance_score": 0.8274, "quality": 0.6361908231196282, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "con", "score": 0.984461, "relation_score": 0.8274, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('square-why','3d7f1bbbda05ef834841d1fa','a3','accepted',0.532335470661725,NULL,'pro','Children could play safely in the square if the cars were gone.','good',NULL,0,0,'n-657f20395a19',17,4,1,'2026-12-31 06:07:11.993970','2026-12-31 06:07:13.392014','{"text": "Children could play safely in the square if the cars were gone.", "start": 0, "end": 63, "score": 0.997250540272353, "stance": "pro", "passage": {"text": "Children could play safely in the square if the cars were gone.", "start": 0, "end": 63}, "evidence": [], "stance_score": 0.8604, "quality": 0.6729438620531208, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.989532, "relation_score": 0.8604, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
INSERT INTO "suggestions" VALUES('square-why','c8f4603fe61e87112e1ec807','a2','accepted',2.03283834670960117385e-01,NULL,'pro','The fumes would only move to the street where I live.','unsure',NULL,0,0,'n-21c7022368e3',19,5,1,'2026-12-31 06:07:11.993970','2026-12-31 06:07:13.392014','{"text": "The fumes would only move to the street where I live.", "start": 199, "end": 252, "score": 0.9550438059235838, "stance": "pro", "passage": {"text": "The fumes would only move to the street where I live.", "start": 199, "end": 252}, "evidence": [], "stance_score": 0.5931, "quality": 0.5472827527253803, "flags": [], "wording": "", "language": "en"}','[{"node_id": "1", "relation": "pro", "score": 0.986861, "relation_score": 0.5931, "node_side": "thesis"}]','{"miner": "fast-facea1cbef+e3b0", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none", "side": "fast-2b52618ce0+e3b0-e406"}',0,NULL,NULL,0);
CREATE TABLE trials (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	suggestion_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	relation TEXT, 
	score DOUBLE NOT NULL, 
	turn BIGINT, 
	drawn_from DOUBLE, 
	shown_at DATETIME, 
	frozen BOOLEAN NOT NULL, 
	CONSTRAINT trials_key PRIMARY KEY (map_id, id, suggestion_id), 
	CONSTRAINT trials_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "trials" VALUES('cars','92b5357d69c3f8c42af2bef6 133','92b5357d69c3f8c42af2bef6',133,'accept','1.4.1','con',2.77678028455828507237e-01,NULL,0.0,NULL,0);
CREATE TABLE users (
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT, 
	disabled BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, issuer TEXT, subject TEXT, vouched_at DATETIME, role_claims JSON, 
	CONSTRAINT users_key PRIMARY KEY ("key")
);
INSERT INTO "users" VALUES('admin','admin','admin',NULL,0,'2026-12-31 06:06:48.862825',NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('ann','ann','moderator','$argon2id$v=19$m=65536,t=3,p=4$I/YluoICImx217w4wg7CEA$OjU+qta6dL8Ncopdfyw7LXVtfEy2FSC8PGVxfiVb8AY',0,'2026-12-31 06:06:50.350636',NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('bo','bo','none',NULL,1,'2026-12-31 06:06:50.448564',NULL,NULL,NULL,NULL);
CREATE TABLE voices (
	map_id TEXT NOT NULL, 
	suggestion_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	speaker TEXT NOT NULL, 
	status TEXT NOT NULL, 
	text_key TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	start BIGINT NOT NULL, 
	"end" BIGINT NOT NULL, 
	scored BIGINT NOT NULL, 
	merit DOUBLE NOT NULL, 
	worth DOUBLE NOT NULL, 
	nearness DOUBLE NOT NULL, 
	likely BOOLEAN NOT NULL, 
	pinned BOOLEAN NOT NULL, 
	declined JSON NOT NULL, 
	answers TEXT, 
	node_id TEXT, 
	node_1 TEXT, 
	node_2 TEXT, 
	node_3 TEXT, 
	point_id TEXT, 
	lesson_version BIGINT, 
	declined_version BIGINT, 
	lean DOUBLE, 
	pro DOUBLE, 
	score_1 DOUBLE, 
	score_2 DOUBLE, 
	score_3 DOUBLE, 
	vector BLOB, contributed BOOLEAN DEFAULT 0 NOT NULL, spot_check BOOLEAN DEFAULT 0 NOT NULL, read_lean DOUBLE, says DOUBLE, node_says DOUBLE, matched_node TEXT, matched BOOLEAN DEFAULT 0 NOT NULL, read BOOLEAN DEFAULT 0 NOT NULL, unread_nodes JSON DEFAULT '[]' NOT NULL, left_points JSON DEFAULT '[]' NOT NULL, answered BIGINT DEFAULT '0' NOT NULL, language TEXT DEFAULT 'en' NOT NULL, encoder TEXT, 
	CONSTRAINT voices_key PRIMARY KEY (map_id, suggestion_id), 
	CONSTRAINT voices_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "voices" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','author ~80489404cb03de2acc05591d','accepted','510ae30d82d43afe',22,0,95,16,0.53,6.97537318675409245827e-01,1.0,0,0,'[]',NULL,'n-1d3c6933921f','1.1','n-f0713ed66ba4','n-d3a89c302b4a','p-23eb6a7a298b',NULL,NULL,2.206,0.951,0.261,0.171,0.108,X'DE475B0873CFF7E3B9182E560EE7F926DEE9E0312EF924C21F0FE70FFF0405F3EAF428EED6FF1CD8E0C3CCC72DE232D72CAF120E21C6D5CE01DBE20E1FEFE70901F6150AEC3AE7F1EBDECD12F9D7ECE8E5ADDDF6171F2583D91DC51C4A14F2183442D612F25CDF00BE2E0DB6F20604F2C730B53C1618F241E4020E4B4CEE0900B51738B7FFF50F3E634DD0F33BDD3DE5C6B6E3C5F7EE1A3919CD2D00112BF0500C7FAA5FD510140419E5EAE7D3E201ED17111E13DF041F310DCAE4F7BC35EFE0C12C45F6C20206D8BC22DC01B61B0BED1CE1DFA64BB2182D1AF807301028F0001610DE45E91C1F20DF31DB17F50A59F8EEE2DD40EE0E2B3FF0FCE90DFFFAD922FF18F5C1D3EED4E102C01A32EFDEED07F20B6000E921FC0747E1C1034530E5FAD8AA23491EC80B11EAD9862728E10885EE2C010E03C7A4D3375813243103C000253A4D1C03E13235150B2FF628F3E9EC011FEA0FE201AB58390125D2060CBEFE3B08B7D52BB8E49A01F4DDE6EEB0CBD1014BDCE90D2A09FCDB15EFE904C00628',0,0,NULL,NULL,NULL,NULL,1,0,'["1.1", "n-d3a89c302b4a", "n-f0713ed66ba4"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','320b7ae3d6164982cc8eb009','p2','author ~80489404cb03de2acc05591d','accepted','6ce9eb961409ee9e',22,96,196,1,1.0,6.86413499502877555435e-01,1.0,0,0,'[]',NULL,'n-f0713ed66ba4','1.1.1','1.1','1.7','p-613533a23fed',56,NULL,2.003,0.941,0.203,0.181,0.085,X'3EE47F4958EBFEF9FAFA1A1CE7DC0E0C47C0D2CFFA2D0522091DBC0F28DE0220D2EF4EB4F04123E1BEDFF7D7F3FD1ED645E709FC022302D213E3CC06CCE7E1EA35F3C5104F1D0226BDEE1518E90B0EFFD6F7141C110105E7DBF2CB00211D0AEF0C233222B431E6FFD75302240F0743DDFC08FEFC030FB226C7E4FC0C2F213E00E7F3372604F1F1F04FFEE209DDDF1DB809F3E31BE9C6D5FB3306282CB919064F1F59EE0BB615120F2FEAF6D202DCECE8EDF710FBEE00E4203ECCF71DFD7717121B0AEA1FDB330807EC1D30C2C0F90110FADDDAC92FFF00B2F512FF0AE91AB8000B3ADE04D3420F2E0D4BEF1FE2032A0E41C1D4C602E1F8B8C90BDDE817CCA30D24F410E20407DCA6ED1D42100FF304DDF0F56104ED58F4591BFBD6D32EF3E10C23C8DC1420D02409EED3CF1F062303FDD408E3EC6497B0B01F44142C0ACBCE00110EEEFE43F01F7AEF201C18E6051702E2D8E9C8EE19EF32E10C1EC200F6DFF80FE016F0F10E0EF0ECFC1D112EE8B719C915FF07FC03E3F9F5B8E3F2550DFC30',0,0,NULL,NULL,NULL,NULL,1,0,'["1.1", "1.1.1", "1.7"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','cec85c110c8a52035ab34156','p3','author ~c405d0ff78b5d53b118854a3','merged','5130c1a0572f7ab1',22,0,76,17,-99.12,6.1650379492810380988e-01,0.1998,1,0,'[]',NULL,'1.3','1.2.1','n-d3a89c302b4a','1.2','p-4dbde6441ffc',106,NULL,-0.849,0.28,0.67,0.1,0.028,X'291405DE3A201FD9F2F13B24E3E83917140DFFFB1FD1F31D8120E205EB1EDB0CFD2A0FED060B19F1F5F1B4051B01040D0AE9311429CECCEAE5E64A031F9FDD0E17D2C413FEF8E1E0FCFC1512F1F208BFCEE6160F05132EFB2CFFC605E7FCDED8EFE4FD091D4840FCF1CBC81AFF14FE074C32DC1BE5EFFB0F083102EF0F071800D6EA14B945EAE2F41B2C2BB634E5282C020304F0F808E138E221F01B6E0F0609261DEE2021060CC3DDBFFA10F91637E2CA3AE118CA17F8EADEE7190F2146F70AF6B51FECFE4E3C491B2AE7E5C33E16FF12E50300F7FD281DDFDFE620E62F0F0028E10E22B32FE1ADDAD5A51B1F2200EC4C32CF3D1CECDD2FD0FE0AF28DDCE0EAEFBBECBDA513F62A1B05FEE9140830EB0E04D3FCEEE6F74C15D6E10015F413200DD4002A5A052D2D2BDCAA0D321AF09A1F0631FC150BE7FEF6EFDD2AFBEDD100FEF804FE2C032910FC3A10D3E724FB4040D6DF24ACFC262605F9D6C8210905E6120F25EFF113F6C0BEC9E617E2FBFE0EF012F7BE1AFA27F4DDEDDF0FE208F208',0,0,NULL,NULL,NULL,NULL,0,0,'["1.2.1", "n-d3a89c302b4a"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','b3aa088381351be7345632aa','p4','author ~d4482d2c3061363169fd2cd7','accepted','0a8b053c6da08541',22,92,157,11,1.0,6.69529336109489614514e-01,1.0,0,0,'[]','p3','n-3364ff7775fb','1.2.2','n-d3a89c302b4a','n-f0713ed66ba4','p-095f3eb87592',NULL,NULL,0.549,0.877,0.306,0.188,0.045,X'24FD19FFEEEF231BF2F7221625D3F5E715C9D5DAE0EB0315CED4D112000BDE051827F8B8120517FF0C05B50330E10E1FF5E9D81DF9D5C1B6E617032706C107FA00F6CF0AE24F17F3113F2AFBE8F61DDE02C7E6E009CD22F51623BF0418D5FB23021004FDED332918C312CB1FEEE80F120AE4DF0D1254E052F81A041E0B3B0600C40111FB34F1E92115362CDB01041A3CE202E0DEE3EDE616101AEA422FFF3E040E4CDD12E20A29F6A7EFEDF8EE1421C3C453D4EE205CF00039D0E6F5E33A2CFB19E400F8114E252DC00DDA08082C35E1FFFA47E81E22FD00111E0A060C10E200DA06051BD605D6D00102E9292B0F2CDA7FE1EAC1DEFA1933F6F5D9DAFEBC04E32EEE09E1C2390B21F8C5E0FAFDD738B32E18E902F42EC0345D0828003E150E08FD9FDB202EE11E16DD0AAB1D08FF10BA12E2394FFEDD16080031F11ADBC5BA00F6E212DF38E51357A5021FE4042B0613FC1CDB15C812E8F225E5CB0118DA03F835FA1CE7F308C5E3F3DAFE291502E9F8DE0BEAE9FE0EFEC0E9060309DC29EA24',0,0,NULL,NULL,NULL,NULL,1,0,'["1.2.2", "n-d3a89c302b4a", "n-f0713ed66ba4"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','096c7feb369be0cdfb9a9f46','p4','author ~d4482d2c3061363169fd2cd7','pending','546d60d270541ac0',128,158,224,28,0.88,4.2069841885601144682e-01,1.0,0,0,'[]','p3',NULL,'1.3','n-f0713ed66ba4','n-3364ff7775fb','p-efb7a57d8c74',NULL,NULL,1.182,0.894,0.179,0.096,0.065,X'30EC4D320D3A1C06FDE0281E51B1C5F8BEDBFDC306FA0B171705E525FDC8E9501221FFB2072A52F521C402F61EF3E51D44C5F531CBCEF8B4D2F6F0FCFDE701D9F523DC811B4E23072BE8ECBEF5D71CFB9ED2D9401CDF020C0DE6E4FFF619F20BC62E150FE9180B5BDE280C27D7D4261259FEF2CC031DC412D1F944F9C1EA6100EBD35E284CF3A81C003F40EC3FCD2A4935FFCEF5FB0EF2D0D83C03056304BB443C781E38120AF928F7B1E708D468CC0EBE28E1FFEA1BD61FFF10EF3907361B05F00001D50E6148FB020C0CDA11FA1809F8B9F91C6745FADB0FE701FBC3CDBD00B92320BCE8FE04A620293513352516111EC4E35B14DECD4AEC4BF4E2DCCA17DF29ECE11EE912BDF9B8CD4824FF0AF40DEA0F241EA24FC1F6230845200D28BE2517D9E6C7A9DBF90B0FE3E03AAA381312C9D6CE34B6C051D91E620C2503E2B100C70DDBDA4D074322D45900EAF64DE4D01FD60A08FB1E0AF926CD2BF0FBC901F9E0011738E019E403B5C7FA2C081D91A506C7E1FE043CC3EDF60DBBF41707E01C',0,0,0.0,1.0,NULL,NULL,1,0,'["1.3", "n-3364ff7775fb", "n-f0713ed66ba4"]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','6727ce09c15f98c95543444d','p5','author ~6e50117225ba98d064ea2ae6','accepted','3907ab01d2162144',22,0,118,12,0.76,7.44717274641602533513e-01,1.0,0,0,'[]',NULL,'n-2e7f4665c0e2','1.2.3','n-d3a89c302b4a','1.2','p-911d7622509e',NULL,NULL,0.732,0.673,0.185,0.089,0.048,X'F90617124924E3100714337FCF3425E01FD0D4EE18D4F70AF2EAEFE10DF7E21BEC440BC73F05091D30BE9DD705EF261BFA3A3DF9F1B7E114DCF02BFC0EF9B804FFF4F236ECF33BFD0A0EE6215AB7F909E9FF1FD7D316452DFDD7FEF8E516D10FFE30EEF34D4B0D16E5C5EAF6F9F4F4F525E8B11AD70525EA101717E0CD360200A905D8CA4BA714152EF3B3C4C7F3C4FE1B0E16D3D9CAFC011EDDD52F7A0902240827D00910E133B31CE4DB11E83516E403E0C558E2EDF5B428DC04FE290631E8FCCA362DF9060F0D15BB5C0E2A063DFC430C0D3C6B1D1220FDE6D8F0FC102400421AB758FE4BF1E8EA2DD8F4F8EA1ECE47040C130AFCE607FC0212E8AF0CC8CB0240EDFFD7022B1314C203EBECB20AD04C30180F0C1CDF120C170437BCF4099D04DBFC0F05E150E21E1A8FE3420715CFE6B6FC3BE60B06062E2342371C30CC0011C2201C31CB4A05E43B23DED904B50ED6F1EBD2C623531F07E6E50D2916F016F9F103DFD223ECE7DAA7B9FF08D09314C3FD0AED212613C5D7CEFB3ABCF2FBF3',0,0,NULL,NULL,NULL,NULL,1,0,'["1.2", "1.2.3", "n-d3a89c302b4a"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','author ~d15db31c57f6d57987904dea','pending','e972928a7f972e3a',128,0,129,28,0.88,6.26002956842534374892e-01,1.0,0,0,'[]',NULL,NULL,'1.4.1','1.3','n-d47ceacfc753','p-9953d28010ad',NULL,NULL,-0.702,0.603,0.374,0.074,0.057,X'001204FE24350FF7C7E43D172305020FEF0DDE1018F5FA36E8F0C5E13A3F1608F00CF10E2E18D80CEB12F20A2010FCD9F90222041CF5FACAD9E2E4FB06E419F7E4FDF6EBFFF4F0FBDA2DEE09EB150CC3CDF4011E2EFCB8D2E3221D02130BFAEA101AAC06DC29FE21120403EA10221A071F15CB11CD030536EE11061A11E315000629FE2403C5CCC008F42F1F3ED13A36F4F427F824BAF30EEE19012B0A100DF624D2FDF815EF0EF8DBE120E500F47FE3E6351009E3DCF6D7E22406020CFC112C18F0F115F31341FCCAF202041BEE2BD1D9F5E0025C00090BCCDC1CF305F8D800EEF730CE36DBF8EFF70EC8DDF931FA0AF323CE1419441832E236B610EAD611F2EBDDF0EDE2F0F306070407F516061CF4F6F011E83746D80EDAEB04D11EFCD31800D6E828E90B2EDCD4EDFB463630FAD1D7E6E9FFF6E906E6FE1CFC19230AF7001349DFEAED0102DADF232A0F00EEFCE5C6F9EE3516DE0726E4F40DC3F8DCFB0C021B11EE13E3DA12EEE50426FBF9F500E9F124DB0103F024011CDAE02BFCF5F8',0,1,0.0,1.0,NULL,NULL,1,0,'["1.3", "1.4.1", "n-d47ceacfc753"]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','f1979994a60fe148d6800cd1','p9','author ~07fcc112a6d202cc9a1eded8','accepted','994a9bf74ca29751',63,0,105,8,0.88,7.72757061536385458921e-01,1.0,0,0,'[]',NULL,'n-a477defa76e2','1.1.3','n-9ea17c83590b','n-d3a89c302b4a','p-78e9a78c0d09',NULL,NULL,-0.254,0.501,0.143,0.095,0.093,X'FE290A061D14E2ED070A2A2EFE0E100715E7F21F111208FFBE0BE230FFF705D4FD22FDED2F3114111CDEEAEE25EB0702F4B60907E4D4FDD1E11204E5E9D3F80003D404082B13E80337C8070BF807E0B80ED51F30E2240308ED0ADEC8FF19FF06E1CFE8021333DFFB16FACE01D50C1EF714F6BDFC06F8FA1A110607F2241B0E00C1FF0FF934EDBD0B3C03E3E825E0F0011A06CCD3FCCD05030AF4F40C5CFCE82CFE121E4E03DE03E7DDDACAF118F911EDFCF02228CCF4132FFB1A0C0C07ED1DFF12EA1BF60C2F310B2728DE06E0F6F6FC1005E3F97FEBF311C3E8C00E042FEA0007F8F715F6030BD8FD59DA18272DF5F43BE2D93DF6D6F055DE2BD4E7E6D9D8F1C3F0F81AF506E2EA1A0C17EE2709151BEE1C1210F145161F1EB5EE0F34CEE013EDE6FB111F034328D6FAC814251EFAEDF9F4E9F4F50217DD21FDF8220402C100F7F7ED04EBE037F8CA0509270156FC2EF5BAF6180700E91B05F6E9DE160EECE5E7060AF61913FFFA35EA210709E1DE28DEEA0CDC190532F10BDE061FEC0EE205',0,0,NULL,NULL,NULL,NULL,1,0,'["1.1.3", "n-9ea17c83590b", "n-d3a89c302b4a"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','5a374c3c71b29e782a990931','p11','author ~07056b75b9e7c6c3a153b239','accepted','e713ea273f8659d2',22,12,95,10,1.0,6.91940032961699591496e-01,1.0,0,0,'[]','p10','n-aa25bbd42439','1.5.2','n-74dac0db34ab','n-2c73dbf12572','p-12de9f81fcbc',NULL,NULL,1.48,0.842,0.27,0.085,0.065,X'0B261609F9EA00FDD1FA1110FB07F4FD1EFD17DEF40FEC020A180C0C200AF81CE606003C06EDF2E726E502E2FEEE2FEFFEF22EF2F6E8F702D8050022EE1CF7F60810F805E809F10618D1F20214F5F6FFF2E50A190A04FDD32BF306E90A0AF90211050319FE090FF5ED13F403F2FE04011F0EFBE8D4F3FA3315FFF7E712FB1F00E22717F529EAF2FD15D704EFFAE117F7F4FF05160DDD35F316E01D163F0706190C17E02412D9C6E4FDFBE209070C1DEDFCF4F00AD5CDF7E9F5281A0FEEB52FF01E123B1AEFFE14F0181EF917E6E10118FBF1ED007F0422E403E0EC0B06F60B000C01E91C03F5F5DA1D45B301F000EAD01BD1E816E9200709FA39A9FDC627F2E3D6F8E63A0EF4F60809CA020AFDF2F4FBFFE8460F060BF70F49F0EDF3FCD8FB2B09D014CE2CF10809E014F53302460DE8E5CA1308F6CA0BE51A2FF211FD1DF100FA01BEFAECCE0E45FE42030C0237E7FC1306CB00150AE20808E5F21FFC17E7EC0A091ACF0C0E0EECF90C08001F0DD218EFF606091DFAF9BCFD00FB02E0F210F3',0,0,NULL,NULL,NULL,NULL,1,0,'["1.5.2", "n-2c73dbf12572", "n-74dac0db34ab"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','cf6a83255e934f3222c33352','p13','author ~80489404cb03de2acc05591d','pending','8f4f393adf251c06',128,0,74,28,1.0,6.48284644570907064853e-01,0.019,1,0,'[]',NULL,NULL,'1.6','1.3','n-2c73dbf12572','p-abc5b0f19f84',NULL,NULL,1.689,0.931,0.655,0.078,0.026,X'17143B2F27DD16BD052E231B17F82151121612D5FCD3B408C920DB400130EF41FEFAFFF420C9FD35FA04210B19E1F3F6FEC238F2F5DDC90BD1F23A144003BAEA22EDD13B24E7FB34C8EAF630E70615ACF7E4E9FBEA0F08010625D3E7D5E68118ECC1FBFBF80A22E8EC15CEE2FE17D3F60028C5F80800E732F01DE6352DD3FC0009132A0C76D308D7F9FDFEDB0FD542EADFF5D419D51B07F716E637F141190C06FC2EFD2004EE0DE515D91B0A374230F1FEED1725B7EBDC26051EEB08FD2EECB4CEEF170CD92851F60D13EF051121D329E4DD01FB319F3931F5EBFB020908DF0011CB340BCC10B7C1F0FEC03B0DF624D71B39BE31DD1B2730DCE40DF5FA2EDFF5C2D2DFF403A9111F21BC1F07FAF2E5FFFAE6450EB638FFFB110EFBEEF4FCEFF4FACCE7D7EBE93531C721DC181F04EB069A27F84118B3D7EC03FB1D1F0F4AD000CC16EF1BF7F02F340E120CFF0F54051633E10325000D224EECDE0FF7560CEEE6100228DCE93D01FC0AF4E118F8F7E53DECFE13E717F7FCDBD8E8180CD605B424',0,0,NULL,NULL,NULL,NULL,0,0,'["1.3", "1.6"]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','d9a83319297c2fc42f2dc700','p13','author ~80489404cb03de2acc05591d','pending','6426b4d3faf3cbde',128,75,149,28,0.88,2.07757888345020597098e-01,1.0,0,0,'[]',NULL,NULL,'n-f0713ed66ba4','1.3','1.7','p-e9bb5b615e08',NULL,NULL,1.66,0.871,0.077,0.026,0.024,X'3A1A0079FA1DD5EE0E06091D02DD5CC9E8C7BECEEFBBDAF51FFEFE5C263C0C27C82007C7D807FE1501C64A18DD0EBA0647C13FD4E312FA2BF9C13C2733FEBE0BD9D6BEDC19DB3E4E0FAA1FC235FA0DF00FD90226BAEC4BD6FEFCED48C3F5E61EFB44FCDA20C0DC115F2534360FD6B216412F18D1F413F30D1666363DF701300028662D257BC7DAD7021624029D1235C0113CAD0AAC352311DF75320AFD3711EA15202F0F33F011F32A05102209031BF0F5FCD40A10E94DEB1629FE1AF11F05B0C40AE2E3AA07E30F111812C9E80809F8C1190B92C393FA0BE6DDBECB2246CB00AEFAEE1DDEF93A0EEC0647E704C234500FF8CE23C8C9E5440D332DC92C01DAD7DBD6CA0937CF12CC4EBB3726FAF62F0EE3FD2898F66AF6ABED3BEF0022CBEEF0E87D06F6ED03352C81B71F19FB16DD769C1FEAE958A82712C902ECE9E717F200D2FB2DE706C108DCE210E7313104DCD0D3FF3A0D0ECBEF12F052DC1036F8C7B903C7150E16141AE41FDE0B2F1E28DB3CE81C0B05F940BE91E5E3FB0D0312904D',0,0,0.0,1.0,NULL,NULL,1,0,'["n-f0713ed66ba4"]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','author ~c405d0ff78b5d53b118854a3','accepted','aa04b1abe050b277',22,0,55,1,1.0,0.676132411873927,1.0,0,0,'[]',NULL,'n-b5cf90a1ff22','1.6.1','1.6','1.2.1','p-b7298d3b8561',54,NULL,0.683,0.567,0.182,0.165,0.064,X'15173FFC192B49DC34FB02F1F708FBF61013EAE1F7E110F1F024D0D9E317FA12F5A717FC19CEDF18F5E80458EF411E292724382516CC0DF6E12723FDECEDB93009D3D52831BCF63833D71628213F23E4DACE2DED360825D5362109AED3C8BC4FB8E2F9192537363829CDFF3D1F0F1DB65D0EEA5928E55D24E61FDFF59CD9CB00120127CCF2D3012608DE13F50FE1F010C834FE31F9E41432EAD9F1006918CEE016E50E1C02DC1DDBFEBDD1EFF0F645EEF5DCFA0E9EF1FFD41F1AE6F4044DF40BEDEF16EE1F1A051C1C1C0340CDD6FB44F60A3737F2F9450AD4CFFFFDE5CE210000C724E3DE0FDCC2100D810D004515D517F10D25E63B5147C300ECC5E631DEFCD0E4C003140B08EC2AB838EA0DF3D4F3E8BBC1B7D807CF2331141C03FA1DC420D11307DFE707D62AF104BB5D474F15E9DC200F0A07D90EADC8F4E6ECEC38FE00F91DEC02ED090179FC151DD5FC14E92435D4C616EE06DA38EA05360924CC0BF2EAF907DCBEDBF042E016FFFD3009DE02F5F51A17191128E8FFDCC02C13F308FF',0,0,NULL,NULL,NULL,NULL,1,0,'["1.2.1", "1.6", "1.6.1"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','f6a6d5d776384ba753cc4109','p14','author ~c405d0ff78b5d53b118854a3','accepted','ce1122f3f0963e53',22,56,125,14,1.0,6.37583302794851425332e-01,1.0,0,0,'[]',NULL,'n-730151d01183','1.6.1','n-9ea17c83590b','n-805381b93241','p-7c5357840b0e',NULL,NULL,-1.032,0.188,0.289,0.099,0.064,X'09017A121B32F7DEC8F64431EAFAF313EF45E522580CC03F7EF5FA12060F0C33E20A381B36270EDB19EABFF8CBE43ADEFB3DF745E6F917DBE727D461080CE8F657F701D596F3E9CBF6FF04C12B55F9EADF0E9807B3DE068E30DEEEEF4C01EFF829AC1C2FE70712DC14A7010BC6335815E434F84BF8DFED1CDB2EB3100A08E10026F809CB3DE108E61BE1EB0634EE17EAE931172AF1093822E4ECCDCAFAF10D2745D5F15719E5E6E9D5E5F71CF7AE67F5BA1C260708BDE6EC13D635BC06B3FA1AD6F34318E404FB09084524139ED15EEA1EFCD5A37F3056F00B82DFDEE30C3C009100BC07BFF349E6E409D0F6D25BB6D113DB1B10F44F0E7FCC0BA411D9C01210B10A012AC6CEDEF325B4F7FD0506F00A0D280B001A77D94D42D5A30700EDE47823C200C94EF632E402DBE419E95EEF3026A504FDE4CAE2E127159B14D722EA0005219D4521C0F5243D372FEE0B1EE4F959FAF91D2801EC3411F731740007ED032539F301CC13040BF4F2F3E4FAF1E8072AC0131EE1EF2694DC24D3D3CAC103E8',0,0,NULL,NULL,NULL,NULL,1,0,'["1.6.1", "n-805381b93241", "n-9ea17c83590b"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','author ~d4482d2c3061363169fd2cd7','rejected','78db01e5251ae12b',22,0,61,17,1.0,7.7399828809970527832e-01,0.0,1,0,'[]',NULL,NULL,'1.3','n-2c73dbf12572','n-d3a89c302b4a','p-82addce7afb1',NULL,NULL,2.852,0.963,0.834,0.034,0.019,X'30490D292C30EA0FF5023424350503FD1BEFE928BDEE132DE6FDFC0100230716010EF4D93D1908E0EEE0E2051BFE22BBECA83C290AE8BCB5D604DDF949F3FD09C104FD0C3051C4FF19D8F8E0FFE8DF1BE7E40335230501F9F0E4B80F0EEDF6F1E201E8F8E3F527181B20FDBFD63E36211D25BEEBE6F90B5BE4E530260EE62600C43649FE4AD3C2B326FBEED443F41812FFE5D8E511E8292A1AFD25F838F9DE3CF0171D56B5F8F8ECE4D608CD3C2A1FDCC6EAEAEEC00DDBF20A16DEECBA232EF408D01CF6CDFB1B1A020A07FCFFCF1610FBFAEADE7FCD07DBFD1ECEE1D3F5D400F6FB331DC8FA21B12E1ABB0C212F5EEE23D5CC000123CE31E004AD28EDCB0B1DFAB9E636EB1D04F0ECF80DF9F70EF911DA005027C601260805E2E1E60E1EBE3DEFD2B4FC38DC2A22C8FADA1636290FC6F8E90E21EAFAF1CDE733FD21F025C5002B130AE4D2023F26C26528F7E34FF04622D3ED3FE911BB3433F4FFDDFF0613DD0D382BED2B3111FD10F31406DAD7CF09F10FBFE2F71A09EB0B162400FEEBF108',0,0,NULL,NULL,NULL,NULL,0,0,'["1.3", "n-2c73dbf12572"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','79a28a927c825acecb5080bd','p17','author ~d15db31c57f6d57987904dea','accepted','44de085bc5849e0c',22,0,125,7,0.94,7.82565861427762854418e-01,1.0,0,0,'[]',NULL,'n-2c73dbf12572','1.3','1.1','n-805381b93241','p-bcbd48abc47b',NULL,NULL,1.883,0.822,0.208,0.105,0.089,X'3504F73D4D1C0BF40E1204FE0E0F38D546DF2315C4DF1316F8071406FF01D31F0917EDDF09061006EED4EE1EFDF0E8F900B4272BE5D8E2F7DF00003452E7F7F30E0BD7323B12BFFA00B0DFFD07C1DF16EF1E162DE616F7F013E9EE1EC4ECE1EEFE13F703212DFE230100EBE8FCFDED2814018B28F2D90963F31B15DD1CFD2D00CEF925F87FEECF271F1125BE0BE22D391BF8F9BE06DD10140F02F60B5D1CE73CC60A1251C4FAEDDCB50FEBE7291003EADF03FBDFA106E810E62319EBF403FCE3F5EF04E708FF2B062015DE26F8E606E84601F8CE45092DE4CD2DBAF4EF01CA0033C5DAF80A0BCBB70C35AD13221E1DE326E09A4BEFFDEF11F1149FF9B418B00501F6F31CC9F2F51EEFF81102F222F400021D79EEBEF8161F1CDCD8183B12E31810E4D72449EC4F1FCF39C516302DEEE4E2E6FD0C0ED1FBD6FC35EE24E60BE8000FCC112DF49E3408EC563008FF3EDE3829E1DE401708DBFC46F0EA12212A0CD50B1C18FC121CD40CF7C5C9EFD500D634E22BD6CC343011EB1D0E1FEACE0EC106',0,0,NULL,NULL,NULL,NULL,1,0,'["1.1", "1.3", "n-805381b93241"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','18f859fe195f3005ae86e6f8','p18','author ~ba250108dc547366c45a695c','accepted','87c38ab375d2e605',22,0,60,15,1.0,6.19273758197762869137e-01,1.0,0,0,'[]',NULL,'n-b3f4883c4724','n-d3a89c302b4a','1.5.2','n-805381b93241','p-b5306c2ff2ab',NULL,NULL,1.738,0.863,0.388,0.058,0.056,X'FB100CDBEDD803F404E5FF2B2CDCCEE1F8C30AF92E0FC8F1261700F3DB06D9BDBC2A2F06180C29F009F2F5D807091381E51405340902CFC219190F2707040D18C21CEBFCEF11DCF1C52245E4E90FFEE9B0DAE75BD431EB0F220CFAFC4CE846F6E9F7C2FBE0343D16D32ABEA2D8E930EE21FACCCACAFDEE31EF02EDF2182B2A00D10011E72D13FE234E2D041530C54B2E41F308FE0BD9FDF2F0DA15144008B9F4516B0612CCF10C03F3D5FB0EFF1037E6EEF8E41F4A1426E6151921E6CA52321443211B3326EEEEFFE50006E5F90119D0EDCF2D134B18ED210C1DFB0BE120F300DCF8D910140D1EDC17F4DAF5DBCE57F0EF0AC52EE51CF238B926AAF8ECF6DC30EDDEACDFDA3DFE14F9263019EA13109BDEDBE711150604E445CA21D656E90E5CF1FE121E11F05CEF57D2F329DF1901AC0406D91313D9F4F20F10C8C8FF3B08000728E1F9F2071733F65A2FC1EB25F248201DDFECD6F8F83919E5DCC6182BABED0730E3CEF221D920C30FC009DC06E904CF4B0C0F090103030608AE21D1342EF4',0,0,NULL,NULL,NULL,NULL,1,0,'["1.5.2", "n-805381b93241", "n-d3a89c302b4a"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','39132fdc9b9fadfbd89f12a8','p18','author ~ba250108dc547366c45a695c','accepted','75f97688460c9ebc',71,61,126,9,1.0,6.89379681227235252549e-01,1.0,0,0,'[]',NULL,'n-74dac0db34ab','1.7','n-a477defa76e2','1.1','p-50bb5b95cb7c',NULL,NULL,1.809,0.87,0.157,0.124,0.088,X'080D2A09ECE7EBF8B431FC0EFC16EBEDFCFC101DC506FC1CD529E41CF9F7FC0AFD160D1C03090BD92FFCF7E70D270FDC12D40FF0FAD60FE7FEF12A0540F3012831ED2F22F7F4E7FB14F22404D4E6F30AFA0E1232081813F60ADCE41009E9040DF1F9CE1AE11F3BDFFFF5E30CD8E2E1080009F5EB1AEAF11927F8D8ED13200300ED1519170E00D8144CFA3CEC07D5281BFF008107F6FE0A0807F2290639F506321329E93D0FF5D9E0C6FA0710230A32F4E2FB0241C1F9130B2AEA15F1F7C4130F18E0111C0AFAF9FAF420DD14EA06E4E90B0BFAFB730DFF04DFF9F3E50A15F100D9DBF13907EFFCC82539B7EEFA19F30403F0F93D24FCE92BE43BDCE4EDF1D0EBA0FEF50CD31FC2082A03EC1324D9FDD7DC1E170C0DF6FD1814CAD41B25FA1520E1E6FD24ED1C24DDDAC40719FF1C070CFCD3060F12E414F522EBF31DFBB0DC00E10CE60D10C8132D0450E2042411E035DE00C518F9050A19E0EBE5F8FB22EBF4162209E12412F2D5DA021B1F00DBDF2402D93512F12806FE36FBFB17C9F0EE1A',0,0,NULL,NULL,NULL,NULL,1,0,'["1.1", "1.7", "n-a477defa76e2"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','author ~f7b26d41d610a3b4d7b64401','accepted','baeb9214f84f8d5d',22,0,163,1,1.0,7.91755483781243274421e-01,1.0,0,0,'[]',NULL,'n-9ea17c83590b','1.1.3','1.2','1.6.1','p-a00626b27866',52,NULL,-2.18,0.102,0.277,0.144,0.081,X'3115FA19F70DE817E4FA0D160EF2E42A03F8EB0307031E11B3350036E1F615130D271114030A12C63801F4E514F8F9EF0CC23E00E6C80F01E5D20A152F00E8FB20DF281A0FF707F80FCFF4FCD9F9CAF712EA0810E62910C80E01DA0C1816E41200CCCE1202FE02CAF40BE209D0F6F3E8ECF1D50E2707E8300FE4BAFF0B0FBE00B4F917181AC7C31530F921C4FDE60DEEEC02B0E7F81F121A11061CFB3A03EB390F39FB6306EFF513FDDAD81F36FB2BF61A0410F5C504060AE9EF03E9D8BBEE19EEFFF4F2E22B170DF027F41AEA0F25FC3D29F1E87F01070403FCE8FCF726E500E0FE063A04090CBF214FC71D3F32EAD361E8DF25F1E1EE18E915A0DC08F0F2ECFE100B3102FBD3EC07EAF1162512061AFA0D190D0739F6294CD7F2F50E09F5FEF5C5EA13E9F514F6FAF0D907FB1E03071DDE0AE71DEA06CD1737E4071DDDD800140FF3F604C824311341E230ED2CD649EED3F21F2D17ED0CFBED070DFC0609D1E228CF0A0236120A2905F20101D8C01702F2ED0CD2211CF10B16F303CF0BF21D',0,0,NULL,NULL,NULL,NULL,1,0,'["1.1.3", "1.2", "1.6.1"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','author ~07fcc112a6d202cc9a1eded8','accepted','fba048ac6f9e0cb2',22,0,143,13,0.7,7.88921017275033609195e-01,1.0,0,0,'[]','p19','n-457b162bed9d','n-f0713ed66ba4','1.3','1.5.2','p-f8d2232e12e8',NULL,NULL,0.534,0.718,0.17,0.16,0.086,X'50E9794D2E2918FF37DB2053CB09F5D60DB6BDD8F6D5E71DEB19070120F2EA460805B2FDDBFC0BE2FC0C0C02F9CF29DC40BC2E1EE616D2D8F126C91AFFD110EC01BF10EE1667DA4AC4EB3ADD4E1F09042711E92BDDB0DFD300DF042D0FFAC3D1D819241CFE290B18043B14E9E7444822ED2BC03D0918DE3BA2DC05051BE737009ABF0B0D4CD0AF120FBDF6EB18E328FCF111E0E10CE7052811F2010AEFFDB861D31B0235D90E2230CDD098FB22D466CCDA3BFFEAECC0AA2A0AD2E418CE28461135F5222BC92A2F01E62622DCD7D71FEBE80EEBB166D13F8107EFE610D2310200EC20EAF7C220382B054B8603390FE5C772A3C11302F7DAE1BFF4BCE3D7FDCC0A1494EF51B315C405E6E153D201180745C6236314D73DF64C2918DC2E530BC81422AAE2F923D82B3FB01AE33E4B12FE0D28F4FAF4DFF5AECFEA420B1CC81796001028F9DAF3B2536FB620FE06C75FF61B03C8D640D9E8BF262DFA13260CB2FB241B2F491713293207F2031A08F9DFF94CD818FB9AC32A1FD4E20BEBEFB526D825',0,0,NULL,NULL,NULL,NULL,1,0,'["1.3", "1.5.2", "n-f0713ed66ba4"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('cars','ed976150de5a13e63850f9b0','p7','post p7','accepted','a4f1391b5c79831e',121,24,64,26,1.0,5.5281975005210270968e-01,1.0,0,0,'[]',NULL,'n-d47ceacfc753','1.5.2','n-d3a89c302b4a','n-9ea17c83590b','p-5487534b2b18',127,NULL,0.164,0.541,0.147,0.079,0.072,X'1401E828F7E50E0DC5013E200023E6F32CFFEC08F6C5F70FD50AE2F1EBFCF7E61215FAD3241005F20BD9E93321E216F9ED1D350EEDE4D1CDE311F925F01E00F912E5DA2EFE2E0002E91009E100FAF0160CE1CF200D160EC5BCF701020A29C81DCB12ED02F32E230BB402DCE5F1DE1402F525E7E4EF15E9060B021B27050FFE00A2F418291CC7D8144203FBDF1D071DFE00F7FFDEFB11FFE419F6FBF427050A22023502310AE2FE0EFDD6F610FB122FD0D418FFF9D4003EF4131D1E00D71A18000DF51DE1F137F0040D14FB13FA1BEDECDBFD13E97F1906F7F9010626ECF50500030CEE01EDF312CA1624C2E4272649E72A07E722E8040841F007E1F21AED0BDAFAFDE514132AF9FAE3D722F202F3EF03FA0B29E5E0F806F635BF02DC16F0F0F6F5CFE2EFF2064BF5F71AE11924381C05AF0020F9EF19EC0206F41E132EE6D3000309F6010E0B1211F525ED221441E432C1DFEE36F825C52D02F4EC0023F51BD5FA0E24ED1109F4F30AEC171A26FCD3F8ECE6F5EFFD1A29EDF7FBEF02FC05F328',0,0,NULL,NULL,NULL,NULL,1,0,'["1.5.2", "n-9ea17c83590b", "n-d3a89c302b4a"]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('town','e6a737e4a7c0b6405af88e6b','w0','post w0','pending','616a9c0b55aa3d41',6,0,23,1,0.37,7.1852030905182628917e-01,0.999,0,0,'[]',NULL,NULL,NULL,NULL,NULL,'p-6a8ce0313781',NULL,NULL,3.892,0.98,NULL,NULL,NULL,X'3AF32A4A1B0FD7ECE3E7210C18FE3F0028FFF0CEB7FB15E7451E03390E06412021FF371D140EF2EFEBCEDCFAB61AF4FF210F1E3CF8DC0828D8FFF5E315FEFB2E23E4181FCFF50D03F2EF42E2141C2B2206D9B130E300F9C0E4E234FAE51CD7DCC3EEEF58E3EE18CBF1D41A29E30D06FFD32FFAD82DC129161DE6CD0B0CD5B400102A0BF20702ED0B030A110FFEF046E6B92CE514103DFD0FF0BD2D02EB09022E09E0F21DD9E4C6CAE2E90D064C201DE3CC08F40B810508EAE9F214E1D0E9EBE80DE32B21FC3C10F81A1DFE05CE253511061AF81D651328EB05FFF7F0F3C90300EAE8170CE5F110C221F4BF1A5423E90E2FD9200A18420725E702AE5604FDE6030427F921110EC6193CC70BFC3118EDCBFE072713EE12F6F214F2DA320D33EC4AF8ECF998EDF1F6ADCC00E21C2132E1FAC8E5EC040BE9FBB20626C73102DFDE0005FAE0F52DF1FC4A233118112B14E704F4FFF9131126FE20F004E31A020BEB0CF4DF13FB080409CBF1D9DAF121D4DC0B30E6F10AE6EB07D8EDE7F8F42CD80434',0,0,NULL,NULL,NULL,NULL,0,1,'[]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('town','080354055fc334973f2e920d','w1','post w1','pending','e40f58ac52365e14',6,0,37,1,0.61,7.3141895280818935987e-01,1.0,0,0,'[]',NULL,NULL,NULL,NULL,NULL,'p-6a8ce0313781',NULL,NULL,3.892,0.98,NULL,NULL,NULL,X'1A131A2DFB1C05E9C3F42EFE0E000D01F2091BE5EAFD09FD1810F6161E20360814E91B1A0E04EB0CE0FCFCEBE70AE8DE19E63D2A0A17FEF2EED9F2E216F50F03DEEDEA1620C8E1FCF8F80DF9EDE816EB240EEBF2F60EFA00FEF92322FA060FCFF9D9E133DAFB1D0001E41C1DE720F8FEDC26EAF30DD41B07120D000A151E03001C19CA0E08F5F0EC0306310105EA21FFF32CFDF0F91E0706FFD505F10306FA0700E10514E709E2DAD4F63C0124111ED6D11D08038107EAEAFC0B1ADD0FFCFEEB0AD41103F91B00FDFC0BE0FAE71906FE44E7CF2C220E0515F3EF17F80ADAEB0001FBFDC606EBE9E106F7C90A2521EC1107FFF90EF026EE21F90EE72409FAEDE70F0DDEEE02E8D2F921E6F8002112EEDCEAFC02041EF8F4E503DAEB102708E91FEC00DDB7D9F91AC2D9D217F31D2EEBFAF9FDEB051EE0FEDCF21EF10DE2ED01001F0EEB01FBEEFB051D2F110F24FDFA17F008E82C0205F41DEB060CFC1E111220081C230E2403F806F2F8E6FB0E27EF0B0104180BFE20F5FE0103FEE10C01EC1F',0,0,NULL,NULL,NULL,NULL,1,1,'[]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('town','08dff52a261fa82ae2eb9bf1','w2','post w2','pending','91c626a80487d530',6,0,47,1,1.0,7.80676619721671127827e-01,1.0,0,0,'[]',NULL,NULL,NULL,NULL,NULL,'p-f88d4557bda9',NULL,NULL,3.892,0.98,NULL,NULL,NULL,X'1709340A1E3219DAF8FDF615060616110EE901F5FB26FEEAAE14FCD6140718D3FE082B13220903021AF1E3081812E8C424E0120C0E1B09FCFC1C1A12F136DC05013EE22D3C16DC080A0B11FDE20127099FD9F014FFF420EC0114FB11030EF113DFDC170DF0093F1DDCC7D4C7E6F418F7011C0AF0E1E1122B16FC0B0105EB0B00E0F8343319E7A4FD4521E6040DDC09F90C00F9FF0DDB1CDB22E50F034013E3FE0C210CFCE917EAD2D3F1E81A27FF0BF3EC25F302C8DBD6D5003313FB2ACE320947F70A0401F305F31819E4FFFD04F5FF16EB06EC61E90902EFDDF62014EFC8002ED90DD91BF8E9BD2F7FEBD22E11CD015DBBDAFFD110E105F731CB34EAEAD3D0081CCEFE231DEE232EC9F00C1F15E7E8C5EC28EEEBEBFC18F6F2E6E510E61F3BF5CB06C700C311EFD005C63312E816DCC5D4FB17FCF81EE71E16EB02E747EF00140AE6EE10CD2D05E0412227E43FF330FEE7DE06F50FE4FC3E0EE11818F112E2ECEDED0F0B102AF8FD1DE8190715D619070BF9DE320615EB02F50C02E929F214',0,0,NULL,NULL,NULL,NULL,1,1,'[]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('town','1a0ebe29455c1c841295e5a7','w3','post w3','pending','1baa6ba1e510455a',6,0,35,1,1.0,4.40999999999999947597e-01,1.0,0,0,'[]',NULL,NULL,NULL,NULL,NULL,'p-5655561b082b',NULL,NULL,3.892,0.98,NULL,NULL,NULL,X'2C2D2D10380D26B404280E2ACAF8194CFB1CCB30261C0B36BA17A31704EB134B2118F0FCEDD62F1C04F8FD04CCDBE3E12BF4310FCDD1F706ECDB370C4808EE1FCFD1A842559EF644D1DABD52E71E1BBBE5C22D214C1CF7C9ECF8EEC4EC31980E1281C11810F925F214EAB3DEEE18E3FA1E5AD3FAD4C022E2FF1DE628EDF7FF00EF0D131622F3E9D8E6D402DD29DF15D800F72311D72FDC0BF8F30AEC062C17C72AFE24D801EFEF220D09DA3D335E3E3ADE14F83826F429EA161112F74539DCF123FA0D32EC1E3F33E00108F1412C08130BFBD62413C42715C9EF290919D5DD0037063618F417C2C312FA984018F71AC01D2CC533D23DC133D10EDC0DBBF216D597FAD3F707BD082E3DD7FB3C15DDF922E615E8F3CB010ABE3FFDC8D9E6FDDC26C4FB0517D5181D36E2FE032F39DB03EFCA1E29FB23E1C5ACF60AD9F0060B0000FDF8E7F9220ADE17051B0030095928F33B03D023C42D32F603DCF4CA38194F18DA2CF7AAF737FEDCE44F0EFFCAF21028EC02F1E32EFE13DCF709F8FEBB0D08F9',0,0,NULL,NULL,NULL,NULL,1,1,'[]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('town','f9681ae03bbdd460745dc2b8','w4','post w4','pending','aca5708bd024f8bc',6,0,41,1,1.0,4.40999999999999947597e-01,1.0,0,0,'[]',NULL,NULL,NULL,NULL,NULL,'p-a1db0da05ddc',NULL,NULL,3.892,0.98,NULL,NULL,NULL,X'1A1C18FCF51E5712E6F3113FE42BC50F211BD917E4F5FB10AF0E030D2E15D8103108DFEF00131FF014C204F51DDD720B2AAF330F2FD1EDB4E50F00160AEED023F313DDE71939F911F0ECFC0AF11CF0A508C118DF4FF3F54C2514D20C08F5B61619C4EB4BFE15F1151A1ED6E2D33E53FCFE29E6F8B23013F9CBF7EC03FFF50100F11D300C1A14E0EA231A21DB28D91511E10FB93203E3051F01F61FF87E16E339383C162AB50209EDFCA5FDD1F3192ADBB822BC1EB70ECD011429E0FAE26BDCF7DEB2F8FB061F511C1422DCE5DB0FEBFFF3FEFCC907E8CF030A04CC0B01F7C6000E0C0FF410F010B80804A005281A21A9F010EA010C03F25AB21115F1AF37E7FBD8CDB60BFE0AEBF7210F2A18FECDF3FDE0CCF5FF0842F6120CE00F0EEE11DE4B04B9C0DAFA0B14D9E414F00A1D390BE004F21B6FEDD31ADF061D0E19F11EDA00D316B6F4ECF712FFD70E17C9F0012F270931C7260D000A451309F8D80D2FD71E40027FF2D1F12E1AF83909F32AEDB434EA0FEBE2F029FCFFFDE8EFEC042C240B',0,0,NULL,NULL,NULL,NULL,1,1,'[]','[]',0,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('square-why','30aa6247158915270e087d32','a0','post a0','accepted','126d75ade0c5a596',11,0,96,1,1.0,8.20248115528783627858e-01,1.0,0,0,'[]',NULL,'n-8a488a33415e',NULL,NULL,NULL,'p-5cea8bd0dde0',21,NULL,-3.251,0.012,NULL,NULL,NULL,X'372F1A110D2E01E4F5F1315BEDFE110F2712E4FE12DEDA07C8FA011AF2DF06081008070EF91932EA39FDCC1211EC14120DE018FBD1E4E7DB00DC252E1DCDF5FF02EDE1EAE8F51DF8F4140BBBF0E1E718E30EE0FFCC0D2CB51BCD04250F08E0E6F5051406351B0EE4F9F6010EE815E2050436D74B11F203081036F8F1F237DE00B314DC0160C8E9DC3241F3BAE70C22132A2009DAFAF3F62EF109080061111F140939DC3500D31DEFD60DD01336DB2DEAEA0F0001DD1C09E1EEC5FE0EF9E01F1CEAD710D7C2FD0C2419FA07F3C9366BCC2D04D7F434E145E5D9DBC90CC6310500E013F235BC21F3D81436C4101AFDFD0B7FE6D10CF9E0ED11EA1DA7D5E607DEFCFCFCE4FCDEF5190A2BED18FB01091CF317F4DD200907D0484B11EBEA2C0B2EFC14F511032B04201613F1B7FEFF0BDF1A11F822E906E2F903FF09CA2B0AD1DB00DCFA1C0609BA115EED39FD08CC43E42315CAF609F818EB12E7F2041A07EF13030337EB0C041DE509FDD4F01421F2F6F8FE0408EDFC0107DFDCECFDF4C0F9D60C',0,0,-3.47609868983527237062e+00,1.0,NULL,NULL,1,1,'[]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('square-why','c6abeb50c9b97f537fc44a56','a0','post a0','accepted','074c01c1d926ab93',11,97,198,1,0.88,4.73618719244826458236e-01,1.0,0,0,'[]',NULL,'n-58ad71869c06',NULL,NULL,NULL,'p-09b82b755aa2',23,NULL,-1.567,0.033,NULL,NULL,NULL,X'0940F5F81F4FED1D07F3487F19CAE5D522F0B7212725F21DD607C0CBFF1BE1FE06EB04F73A0D01CDDB0CE006D4E004E500EF1E1006D50CF2D30E0B3603DDF1FF320EE6C73217E40CF4E93FF6EB0739C1DCF21833033DFDEC2B070DE22E10E2D313E1C210194FFDF4F0E4F3BDDF182BC03312C41614EDFCF9DB151801D70FF300EFE509DE55D8B61A11FC45E343C826291225F5281EF31A3EED1BDB075803B90001F626F003CB11F8E1F0F6DB262C68E3BA01EE56ABE00DF9E0380DFA2E2B4DFE29BAD8DD0E1A19E10F34F707DA03F9D6F5FAF1E221F611E8A7BA1428CEEBEB0009DA08C8E3F5EAEF0D17ECE02116EE1124FAD7563705E34BC92EDCE5C2EDFE05DDD9E707D0F2D1D835281BDC2E1BF4FCF8D813E13419E81A48BC3F04EECEF62E060ADE5709D2661D1B03DC651141DFD9C712E1052A1D0EDB11DBF6120522FB00EC2FCAE113EB2E27CA2EDB04E9670437EBB8D149E7EAE514E30C21CD0BD4F4E3E81F060FD008E8FFD5E9033B27DCF91DCB0D0918180448E5F7E19A072D18E50E',0,0,-3.47609868983527237062e+00,1.0,NULL,NULL,1,1,'[]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('square-why','3d7f1bbbda05ef834841d1fa','a3','post a3','accepted','3866c9af27c1ebba',11,0,63,1,0.88,6.71093630005438535057e-01,1.0,0,0,'[]',NULL,'n-657f20395a19',NULL,NULL,NULL,'p-b51d28dd2caa',17,NULL,1.819,0.971,NULL,NULL,NULL,X'3055042BF078F90515144C5B2433E6E64DF5DFE7F3E6010DD63EDD55F3F6360201EB05EF0FEA02D2F0DFD1F9F4E4F8B932AB4B1B2AEBD0C8F4EC163D2FDEDFF7A8F1ECF6363A1B1D35DB0CD40AB3F6E6DCD00FE2F71703EAF5FD97314D3C12EDFFD2E9EC200B38F5F81C05E80BF8F913557399F817E0D00D2EFC2A0E11EEF700BF0B242A5CD6F2DA3418FDADDDC02A21CC1EDED7DAF30D33265F03DF7F1FF638B31F1E3011FFE80903B1F51614EE4AFDC403F812A1D7132AF13ACCEE29FD1BBED0071600FB031CF8F9ECF1ECF3F722DB1218CBD652B705ADC009CBD90B18DE00EFFAC7050703CBF53B2E962B23F903F354ECBEEE04CBF43D3427BACA055121ED00FDEBBA00F5B5AA2CF6F24BFE3730120A1E2201CE11D73B28FA0F272BDECC25E0FA873706093640DBFFA124F324EF020C050EF1FBE507F9F501284EFE07B7000D4909D5E4D0FE0FE848EAFE1512EE1902C5F4720C22D54FD6C9E9E4FF1B11F71B2905C2F74CDFD51FD6F3012B08CE0506139EDE9F3742E9D51C09F3DA47F54B',0,0,3.47609868983527237062e+00,1.0,NULL,NULL,1,1,'[]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
INSERT INTO "voices" VALUES('square-why','c8f4603fe61e87112e1ec807','a2','post a2','accepted','ac364d6ed961dc11',11,199,252,1,0.6,3.92009252309387101753e-01,1.0,0,0,'[]',NULL,'n-21c7022368e3',NULL,NULL,NULL,'p-4049aac8d30c',19,NULL,0.377,0.935,NULL,NULL,NULL,X'4C0F51236FC9FBD71EE149FD3A110A140DE00303F821E2F9DA36FE4DE4EE18DCD9123AD4151F231CF80100C111F1260E33D91C19AB1119E9F4DDCD381919EE0428DCF13D380ACF2B00E7170A03D1FB0901E71DF7FC1D00003004FDEC2F04FFF2D818F822B4D7D70A31F5D3F9E9EAC7043105EBF42706BA02C7F6FC4816ECD200D63C5AF75AD3C8D14A2309F8DF1113150B24DBD7D5A9F201DFECFA2B23F8F0090F30FD4BBBE1C8E7E4D9DB285A1BEC37EFCB080AE50008F435BEFA2ED324120A12CD19F4FE0D2503240CE7D0C4EBE8DCFCB5DB047FF60004FB02EB0A0F13F300BDF7031DDF190E292852BCF91DFE042436DDEE4EA8070568CA2E13F1ECF5EB48D0D40EFBF8C420F601172E07FF3BE2B8EE32213AB722F11A2FC4C4FC1AECE0F300DEDE261FF75CFCE3F5D6D62A4DD024AA130CFA21B7CBC0320B0B4609D0C400CA0A1E0FFE1C36F81C41B1343627C620F0ACEF42135ADE4807D515F3263FE1ECB13CCDF21203BD2DDEE9F7F0D7B8BC01CA3650FF0B4D01E1F70D0F08FFE9F0EF',0,0,3.47609868983527237062e+00,1.0,NULL,NULL,1,1,'[]','[]',1,'en','all-MiniLM-L6-v2-1110a24+e8f8c21-17de-none');
CREATE TABLE worded_maps (
	map_id TEXT NOT NULL, 
	address TEXT NOT NULL, 
	served_at DATETIME NOT NULL, reads BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT worded_maps_key PRIMARY KEY (map_id), 
	CONSTRAINT worded_maps_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "worded_maps" VALUES('cars','http://127.0.0.1:8080/v1','2026-12-31 06:07:08.077078',1);
CREATE TABLE wording_server (
	id BIGINT NOT NULL, 
	address TEXT NOT NULL, 
	model TEXT NOT NULL, 
	daily_calls BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	calls BIGINT NOT NULL, 
	trouble TEXT NOT NULL, reads BOOLEAN DEFAULT 0 NOT NULL, posts_a_call BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT wording_server_key PRIMARY KEY (id)
);
INSERT INTO "wording_server" VALUES(1,'http://127.0.0.1:8080/v1','small',9,2,'2026-12-31',3,'',1,4);
CREATE TABLE wording_voices (
	map_id TEXT NOT NULL, 
	suggestion_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT wording_voices_key PRIMARY KEY (map_id, suggestion_id, "key"), 
	CONSTRAINT wording_voices_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "wording_voices" VALUES('cars','92b5357d69c3f8c42af2bef6','317ef63c0554a4e8fbf34344');
INSERT INTO "wording_voices" VALUES('cars','ed976150de5a13e63850f9b0','e14bfb90469440a311f58130');
INSERT INTO "wording_voices" VALUES('cars','ed976150de5a13e63850f9b0','de-811da5c122aad215c3cc9d10');
CREATE TABLE wordings (
	map_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	model TEXT NOT NULL, 
	state TEXT NOT NULL, 
	suggestion_ids JSON NOT NULL, 
	text TEXT NOT NULL, 
	bearers JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT wordings_key PRIMARY KEY (map_id, "key"), 
	CONSTRAINT wordings_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "wordings" VALUES('cars','317ef63c0554a4e8fbf34344','point','small','offered','["92b5357d69c3f8c42af2bef6"]','A ban would change the town.','["92b5357d69c3f8c42af2bef6"]','2026-12-31 06:07:07.789932');
INSERT INTO "wordings" VALUES('cars','e14bfb90469440a311f58130','point','small','offered','["ed976150de5a13e63850f9b0"]','A ban would matter to many.','["ed976150de5a13e63850f9b0"]','2026-12-31 06:07:07.846447');
INSERT INTO "wordings" VALUES('cars','de-811da5c122aad215c3cc9d10','translation','small','offered','["ed976150de5a13e63850f9b0"]','Ein Verbot ginge viele an.','[]','2026-12-31 06:07:08.078440');
CREATE UNIQUE INDEX dead_letters_by_digest ON dead_letters (digest);
CREATE UNIQUE INDEX dead_letters_by_event ON dead_letters (event_id);
CREATE INDEX dead_letters_by_post ON dead_letters (map_id, post_id);
CREATE INDEX inbox_by_post ON inbox (map_id, post_id);
CREATE UNIQUE INDEX credentials_by_secret ON credentials (secret_hash);
CREATE INDEX events_by_action ON events (map_id, action_id);
CREATE UNIQUE INDEX events_by_id ON events (id);
CREATE INDEX events_by_post ON events (map_id, post_id);
CREATE INDEX events_by_undone ON events (map_id, undoes);
CREATE INDEX nodes_by_parent ON nodes (map_id, parent_id);
CREATE INDEX nodes_by_version ON nodes (map_id, version);
CREATE INDEX posts_by_arrival ON posts (map_id, arrival);
CREATE INDEX posts_by_outcome ON posts (map_id, outcome, arrival);
CREATE INDEX posts_by_thread ON posts (map_id, thread_id, arrival);
CREATE INDEX suggestions_by_age ON suggestions (map_id, created_at, id);
CREATE INDEX suggestions_by_author ON suggestions (map_id, author, status);
CREATE INDEX suggestions_by_auto ON suggestions (map_id, auto_at);
CREATE INDEX suggestions_by_node ON suggestions (map_id, node_id);
CREATE INDEX suggestions_by_post ON suggestions (map_id, post_id);
CREATE INDEX suggestions_by_priority ON suggestions (map_id, status, priority, id);
CREATE INDEX suggestions_by_version ON suggestions (map_id, version);
CREATE INDEX connector_posts_by_map ON connector_posts (map_id);
CREATE INDEX connector_posts_by_topic ON connector_posts (connector_id, topic_id, number);
CREATE INDEX posts_by_thread_time ON posts (map_id, thread_id, created_at, arrival);
CREATE INDEX inbox_by_line ON inbox (line, id, size);
CREATE INDEX voices_by_point ON voices (map_id, point_id, status, likely, nearness, speaker);
CREATE INDEX voices_by_score ON voices (map_id, scored);
CREATE INDEX voices_by_speaker ON voices (map_id, speaker, version);
CREATE INDEX voices_by_post ON voices (map_id, post_id);
CREATE INDEX voices_by_answer ON voices (map_id, answers);
CREATE INDEX voices_by_repeat ON voices (map_id, node_1, score_1);
CREATE INDEX voices_by_lesson ON voices (map_id, lesson_version);
CREATE INDEX voices_by_decline ON voices (map_id, declined_version);
CREATE INDEX points_by_size ON points (map_id, size, version);
CREATE INDEX points_by_due ON points (map_id, due);
CREATE INDEX points_by_announcement ON points (map_id, announced);
CREATE INDEX points_by_score ON points (map_id, scored, rank);
CREATE UNIQUE INDEX users_by_identity ON users (issuer, subject);
CREATE UNIQUE INDEX publications_by_key ON publications ("key");
CREATE INDEX wordings_by_state ON wordings (map_id, state, at);
CREATE INDEX wording_voices_by_key ON wording_voices (map_id, "key");
CREATE INDEX suggestions_by_fit ON suggestions (map_id, status, fit, duplicate_of);
CREATE INDEX nodes_removed ON nodes (map_id, merged_into) WHERE removed = 1;
CREATE INDEX points_by_rank ON points (map_id, kind, spot_check, contributed, rank, id);
CREATE INDEX node_revisions_by_version ON node_revisions (map_id, version, id);
CREATE INDEX trials_by_voice ON trials (map_id, suggestion_id);
CREATE INDEX trials_by_turn ON trials (map_id, turn);
CREATE INDEX points_by_steering ON points (map_id, steered, rank, id);
CREATE INDEX voices_likely ON voices (map_id, likely, status, suggestion_id) WHERE likely = 1;
CREATE INDEX voices_checked ON voices (map_id, spot_check) WHERE spot_check = 1;
CREATE INDEX findings_by_post ON findings (map_id, post_id);
CREATE INDEX quoting_choices_by_post ON quoting_choices (map_id, post_id);
CREATE INDEX readings_by_source ON readings (map_id, source);
CREATE INDEX readings_by_number ON readings (map_id, number);
CREATE INDEX voices_by_reading ON voices (map_id, status, read, suggestion_id);
CREATE INDEX voices_by_match ON voices (map_id, matched_node);
CREATE INDEX points_by_promise ON points (map_id, promise);
CREATE INDEX points_by_reading ON points (map_id, reading, promise);
CREATE INDEX posts_by_campaign ON posts (map_id, campaign, arrival);
CREATE INDEX signatures_by_post ON signatures (map_id, post_id);
CREATE INDEX letter_keys_by_post ON letter_keys (map_id, post_id);
CREATE INDEX voices_by_encoder ON voices (map_id, encoder);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('inbox',35);
COMMIT;
