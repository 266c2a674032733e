BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE auto_runs (
	map_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	models_key TEXT NOT NULL, 
	target DOUBLE NOT NULL, 
	since_version BIGINT NOT NULL, 
	threshold DOUBLE, 
	ended_by TEXT, 
	CONSTRAINT auto_runs_key PRIMARY KEY (map_id, kind), 
	CONSTRAINT auto_runs_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "auto_runs" VALUES('cars','accept','ad8eb0a5410f5ccf',0.05,0,0.1,NULL);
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
INSERT INTO "connector_held_posts" VALUES('508f15c856cc3e59','8',1,'2','{"post":{"id":"2","map_id":"-","text":"Buses are too dear.","author":null,"thread_id":"8","reply_to":null,"url":"https://forum.example.org/t/8/2","created_at":null,"updated_at":null,"deleted":false,"restored_at":null,"markup":"auto"},"number":"2","reply_to_number":"","recovered":false,"event_id":0,"polled_as_of":null}','2026-12-25 16:11:19.183757');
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
	read_at DATETIME, 
	CONSTRAINT connector_posts_key PRIMARY KEY (connector_id, id, map_id), 
	CONSTRAINT connector_posts_connector_id FOREIGN KEY(connector_id) REFERENCES connectors (id)
);
INSERT INTO "connector_posts" VALUES('508f15c856cc3e59','1','cars','7','1',0,'fc7d888c7c7a42fb87be686c7857b447',NULL,NULL,0,'2026-12-25 16:11:19.173078','2026-12-25 16:11:19.173078');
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
INSERT INTO "connector_topics" VALUES('508f15c856cc3e59','7','44','open',0,'2026-12-25 16:11:19.173078','2026-12-25 16:11:19.173078',NULL,NULL);
INSERT INTO "connector_topics" VALUES('508f15c856cc3e59','8','','open',0,NULL,'2026-12-25 16:11:19.181985',NULL,NULL);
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
	last_error_at DATETIME, 
	CONSTRAINT connectors_key PRIMARY KEY (id)
);
INSERT INTO "connectors" VALUES('508f15c856cc3e59','{"kind": "discourse", "name": "Town hall", "url": "https://forum.example.org", "routes": [{"map_id": "cars", "topic_id": null, "category_id": 44}], "channels": [], "poll_seconds": 0, "api_username": "", "enabled": true}','forum-secret-for-tests-only','key-for-tests-only','admin','2026-12-25 16:11:19.166328','','[]','',0.0,NULL,'2026-12-25 16:11:19.166328',NULL,0,1,'2026-12-25 16:11:19.181743',NULL,'',NULL);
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
	expires_at DATETIME, 
	CONSTRAINT credentials_key PRIMARY KEY (id), 
	CONSTRAINT credentials_user_key FOREIGN KEY(user_key) REFERENCES users ("key")
);
INSERT INTO "credentials" VALUES('first-admin','token','25b49393cb969762b58052c1eae90098a8e35ea7ce3fb13914907e549ba858c8','admin','given when the server started','2026-12-25 16:11:17.899731',NULL);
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
INSERT INTO "dead_letters" VALUES(1,'ea06349826944fc39c80081de8d8f8af','2029dc827a73eb5ad385d48eb34d863e28fa9a022888f6fd4a835d66cbb8796b','not valid JSON: Expecting property name enclosed in double quotes at character 2','argraft.posts.v1/0/7',NULL,NULL,'2026-12-25 16:11:19.164716',0,9,X'7B6E6F74204A534F4E');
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
	transitions JSON NOT NULL, 
	CONSTRAINT events_key PRIMARY KEY (map_id, version), 
	CONSTRAINT events_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "events" VALUES('cars',1,'97c3a579d44547c59fb4b9f8969d33f1',1,'map_imported','demo','2026-12-25 16:11:16.581859','',NULL,NULL,NULL,0,NULL,'{"settings": {}}');
INSERT INTO "events" VALUES('cars',2,'20fe3505bd824c1881b182b6649239dc',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'545ae0418ba6c6d1c20e1e50','p2',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',3,'66398ec021a94bbb96858b6e59b6e2ee',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'cec85c110c8a52035ab34156','p3',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',4,'985569498bb9466d915399467611408a',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'b3aa088381351be7345632aa','p4',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',5,'2b75a246131b494293e80682baf76897',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'6727ce09c15f98c95543444d','p5',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',6,'129f45f1231848a3863a7179951cc077',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',7,'fddd618ecbdb4dd4a64e89996b97fe26',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'25e539d4ccfa530d769441d4','p7',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',8,'5c0da576c719447c94bb62176f2f7e20',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'f1979994a60fe148d6800cd1','p9',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',9,'10e1e00e046d4b3682df0b4f1b73ceeb',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'dee9a517284f75b7a522b43a','p10',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',10,'55c75869765f4dd4a360f62c80128d65',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'5a374c3c71b29e782a990931','p11',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',11,'bcf2039400a14b0a86ff7843238b62be',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'cf6a83255e934f3222c33352','p13',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',12,'d63e5fe62722466a855e3404d10f4070',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'c3f6de3d6bf3cbbb01282f76','p14',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',13,'a4cc7e114fdd41559646c642b0e40887',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',14,'34d2e67185604fc5af327d1c2a1c0731',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'79a28a927c825acecb5080bd','p17',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',15,'3db11b5b3345453dace299e5747668e3',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'39132fdc9b9fadfbd89f12a8','p18',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',16,'95c9ad74f6ac4bc385b559957271a386',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'370f9a9d9c75f5109c089b3c','p19',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',17,'4c036dcef14f4e4c8dd939a941ad6f60',2,'suggestion_added','argraft','2026-12-25 16:11:17.878669','',NULL,'2ddcad042fb1a7a4c2d9c514','p20',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',18,'4a449cd161204891a91a23b76208a3ed',18,'node_added','ann','2026-12-25 16:11:18.305880','','n-95a0a2650a79','25e539d4ccfa530d769441d4','p7',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',19,'ac1d9caac8df4b44acd04af161b3e4a8',18,'suggestion_accepted','ann','2026-12-25 16:11:18.305880','','n-95a0a2650a79','25e539d4ccfa530d769441d4','p7',1,NULL,'{"standings": {"25e539d4ccfa530d769441d4": [["pending", null, null], ["accepted", "n-95a0a2650a79", 19]]}}');
INSERT INTO "events" VALUES('cars',20,'17b8d98a2f06446fbf20e9f552127282',18,'node_added','ann','2026-12-25 16:11:18.305880','','n-10dd3b73a006','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',21,'eda4b2d694c643a3870b42015b825b8b',18,'suggestion_accepted','ann','2026-12-25 16:11:18.305880','','n-10dd3b73a006','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{"standings": {"2ddcad042fb1a7a4c2d9c514": [["pending", null, null], ["accepted", "n-10dd3b73a006", 21]]}}');
INSERT INTO "events" VALUES('cars',22,'675ff19ff6444f18858f9c8a04b8a9af',18,'node_added','ann','2026-12-25 16:11:18.305880','','n-eaaeef1bc347','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',23,'a5903ab960584f75a012cc602d28fd09',18,'suggestion_accepted','ann','2026-12-25 16:11:18.305880','','n-eaaeef1bc347','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{"standings": {"370f9a9d9c75f5109c089b3c": [["pending", null, null], ["accepted", "n-eaaeef1bc347", 23]]}}');
INSERT INTO "events" VALUES('cars',24,'3d6a716275cc471cafca50e8723aa6e4',18,'node_added','ann','2026-12-25 16:11:18.305880','','n-90d87991b920','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',25,'5677a6fc87fc43d09afc1f6950f46afb',18,'suggestion_accepted','ann','2026-12-25 16:11:18.305880','','n-90d87991b920','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{"standings": {"39132fdc9b9fadfbd89f12a8": [["pending", null, null], ["accepted", "n-90d87991b920", 25]]}}');
INSERT INTO "events" VALUES('cars',26,'772d7054deb5476ebd8a9aab31d82c6a',18,'node_added','ann','2026-12-25 16:11:18.305880','','n-534adfedaa27','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',27,'bf6f6a33e0824fe4b0b1f35f2b60e599',18,'suggestion_accepted','ann','2026-12-25 16:11:18.305880','','n-534adfedaa27','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{"standings": {"545ae0418ba6c6d1c20e1e50": [["pending", null, null], ["accepted", "n-534adfedaa27", 27]]}}');
INSERT INTO "events" VALUES('cars',28,'d19438ab82444fd2969c6920d938b2ae',28,'settings_changed','ann','2026-12-25 16:11:18.322348','sensitivity, mode, target_precision',NULL,NULL,NULL,1,NULL,'{"settings": {"sensitivity": [0.5, 0.6], "mode": ["review", "auto"], "target_precision": [0.9, 0.05]}}');
INSERT INTO "events" VALUES('cars',29,'ff11641323eb40aeb35354b15a814f33',29,'suggestion_merged','ann','2026-12-25 16:11:18.334286','','1.3','cf6a83255e934f3222c33352','p13',1,NULL,'{"standings": {"cf6a83255e934f3222c33352": [["pending", null, null], ["merged", "1.3", 29]]}}');
INSERT INTO "events" VALUES('cars',30,'447ebc4d28884e5b94b16066e3204079',30,'suggestion_rejected','ann','2026-12-25 16:11:18.343426','Said before.',NULL,'cec85c110c8a52035ab34156','p3',1,NULL,'{"standings": {"cec85c110c8a52035ab34156": [["pending", null, null], ["rejected", null, 30]]}}');
INSERT INTO "events" VALUES('cars',31,'bdecc7c4fa944a6985b93065060c127c',31,'suggestion_rejected','ann','2026-12-25 16:11:18.352727','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,NULL,'{"standings": {"08c93ce20bcf7ffe5c89fea2": [["pending", null, null], ["rejected", null, 31]]}}');
INSERT INTO "events" VALUES('cars',32,'c4aa631f2c334d99aa7fb9509e89dd99',32,'undone','ann','2026-12-25 16:11:18.362637','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,31,'{"standings": {"08c93ce20bcf7ffe5c89fea2": [["rejected", null, 31], ["pending", null, null]]}, "settings": {}, "leaders": {}}');
INSERT INTO "events" VALUES('cars',33,'09638bb995bb40f6950c7da822bb2bdb',32,'suggestion_reopened','ann','2026-12-25 16:11:18.362637','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,31,'{}');
INSERT INTO "events" VALUES('cars',34,'b802caaafd4a4061bdfc712a4836d5e2',34,'auto_started','argraft','2026-12-25 16:11:18.665871','new nodes, from a score of 0.10',NULL,NULL,NULL,0,NULL,'{}');
INSERT INTO "events" VALUES('cars',35,'3c8237fa833a4c429c56c615b48adc2c',35,'node_added','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.740971','','n-cb381a490146','6727ce09c15f98c95543444d','p5',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',36,'3f5f4fd94bab430c91d99560ec74e1cb',35,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.740971','score 0.37','n-cb381a490146','6727ce09c15f98c95543444d','p5',1,NULL,'{"standings": {"6727ce09c15f98c95543444d": [["pending", null, null], ["accepted", "n-cb381a490146", 36]]}}');
INSERT INTO "events" VALUES('cars',37,'aad38732b8c4467a8680a18cf431046d',37,'node_added','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.786352','','n-276f108a2e2d','79a28a927c825acecb5080bd','p17',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',38,'e7b616a74580443c807fd25fbf947904',37,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.786352','score 0.27','n-276f108a2e2d','79a28a927c825acecb5080bd','p17',1,NULL,'{"standings": {"79a28a927c825acecb5080bd": [["pending", null, null], ["accepted", "n-276f108a2e2d", 38]]}}');
INSERT INTO "events" VALUES('cars',39,'49a2fa7225c44397864ab9f5147a30ab',39,'node_added','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.837097','','n-b033bdca08ac','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',40,'c4d7f95c579748108830c5a49b65a97d',39,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.837097','score 0.48','n-b033bdca08ac','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{"standings": {"92b5357d69c3f8c42af2bef6": [["pending", null, null], ["accepted", "n-b033bdca08ac", 40]]}}');
INSERT INTO "events" VALUES('cars',41,'299afe24ded54e248ab5c187c2036c93',41,'node_added','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.891465','','n-295223615247','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',42,'8c8b01b647b14748ac1c87ef4ede1545',41,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 16:11:18.891465','score 0.62','n-295223615247','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{"standings": {"c3f6de3d6bf3cbbb01282f76": [["pending", null, null], ["accepted", "n-295223615247", 42]]}}');
INSERT INTO "events" VALUES('cars',43,'f4fa6693fc464f8197e533209e800598',43,'node_moved','ann','2026-12-25 16:11:19.054050','','1.7',NULL,NULL,1,NULL,'{}');
INSERT INTO "events" VALUES('cars',44,'602373efc123417a9432534f5dc828bd',44,'node_removed','ann','2026-12-25 16:11:19.057975','','1.3.2',NULL,NULL,1,NULL,'{}');
INSERT INTO "events" VALUES('cars',45,'d5358b02e395470b81ba8b2b07cdc62c',45,'node_reworded','ann','2026-12-25 16:11:19.062775','','1.6',NULL,NULL,1,NULL,'{}');
INSERT INTO "events" VALUES('cars',46,'989c6518353943348bea6cbab7635ec1',46,'post_deleted','argraft','2026-12-25 16:11:19.130582','',NULL,NULL,'p20',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',47,'be409f29c04a4222995c68ce00097969',46,'suggestion_added','argraft','2026-12-25 16:11:19.130582','',NULL,'ed976150de5a13e63850f9b0','p7',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',48,'364044baba534d99bb78716e1ec74941',46,'node_flagged','argraft','2026-12-25 16:11:19.130582','','n-95a0a2650a79',NULL,'p7',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',49,'ec6d9312af3f41eb858ae013db6ef074',46,'node_erased','argraft','2026-12-25 16:11:19.130582','','n-10dd3b73a006',NULL,'p20',0,NULL,'{}');
CREATE TABLE inbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	body TEXT, 
	reprocess_digest TEXT, 
	received_at DATETIME NOT NULL
);
INSERT INTO "inbox" VALUES(23,'cars','1','{"id":"1","map_id":"cars","text":"Buses are too dear.","thread_id":"7","url":"https://forum.example.org/t/7/1","deleted":false,"markup":"auto"}',NULL,'2026-12-25 16:11:19.179031');
CREATE TABLE maps (
	id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	root_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	incarnation TEXT NOT NULL, 
	arrivals BIGINT NOT NULL, 
	reranked_version BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	sensitivity DOUBLE NOT NULL, 
	mode TEXT NOT NULL, 
	target_precision DOUBLE NOT NULL, 
	author_cap BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT maps_key PRIMARY KEY (id)
);
INSERT INTO "maps" VALUES('cars','Should the town centre be closed to cars?','1',49,'8210790659bf4f5a9ee135f228029a8f',22,42,'',0.6,'auto',0.05,100,'2026-12-25 16:11:16.580770');
CREATE TABLE model_switches (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	previous TEXT NOT NULL, 
	"rollback" BOOLEAN NOT NULL, 
	actor TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT model_switches_key PRIMARY KEY (id)
);
INSERT INTO "model_switches" VALUES(1,'town','shipped',0,'admin','2026-12-25 16:11:19.221272');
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
	words_of TEXT, 
	flag TEXT, 
	removed BOOLEAN NOT NULL, 
	merged_into TEXT, 
	file_wording TEXT, 
	file_place TEXT, 
	CONSTRAINT node_revisions_key PRIMARY KEY (map_id, id, version), 
	CONSTRAINT node_revisions_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "node_revisions" VALUES('cars','1',1,'The town centre should be closed to private cars.',NULL,NULL,'[]','[]',0,NULL,NULL,0,NULL,'068d4bc7572412c8','None None');
INSERT INTO "node_revisions" VALUES('cars','1.1',1,'Air in the town centre would be cleaner without cars.','1','pro','[]','[]',0,NULL,NULL,0,NULL,'cf998bc3e0a973f1','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.2',1,'Shops in the centre would lose trade.','1','con','[]','[]',1,NULL,NULL,0,NULL,'0aea8349f19f21ab','con 1');
INSERT INTO "node_revisions" VALUES('cars','1.3',1,'Streets without cars are safer for people who walk and cycle.','1','pro','[]','[]',2,NULL,NULL,0,NULL,'b6e2ab0a87870b34','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.4',1,'A ban would shut out disabled and elderly people who depend on a car.','1','con','[]','[]',3,NULL,NULL,0,NULL,'cd538940e0ae43cc','con 1');
INSERT INTO "node_revisions" VALUES('cars','1.5',1,'Public transport is not good enough to replace cars.','1','con','[]','[]',4,NULL,NULL,0,NULL,'f50815ba9be67ccc','con 1');
INSERT INTO "node_revisions" VALUES('cars','1.6',1,'Parking spaces could become trees, markets and places to sit.','1','pro','[]','[]',5,NULL,NULL,0,NULL,'18538b7232556f7b','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.7',1,'The centre would be quieter without traffic noise.','1','pro','[]','[]',6,NULL,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.1.1',1,'Exhaust fumes on narrow streets cause asthma in children.','1.1','pro','[]','[]',0,NULL,NULL,0,NULL,'453cd77a46841058','pro 1.1');
INSERT INTO "node_revisions" VALUES('cars','1.1.2',1,'Electric cars will remove exhaust fumes without any ban.','1.1','con','[]','[]',1,NULL,NULL,0,NULL,'29c854dc5f9492a7','con 1.1');
INSERT INTO "node_revisions" VALUES('cars','1.1.3',1,'Traffic and its pollution would only move to the streets around the centre.','1.1','con','[]','[]',2,NULL,NULL,0,NULL,'c21211ad8ec9ff28','con 1.1');
INSERT INTO "node_revisions" VALUES('cars','1.2.1',1,'Customers who can''t park nearby will drive to the retail park instead.','1.2','pro','[]','[]',0,NULL,NULL,0,NULL,'28ce571fda2d9704','pro 1.2');
INSERT INTO "node_revisions" VALUES('cars','1.2.2',1,'People on foot visit more shops, and come back more often, than drivers do.','1.2','con','[]','[]',1,NULL,NULL,0,NULL,'07bfde140cffbe95','con 1.2');
INSERT INTO "node_revisions" VALUES('cars','1.2.3',1,'Deliveries to shops would become slow and expensive.','1.2','pro','[]','[]',2,NULL,NULL,0,NULL,'e1f1cdc71e1a89f4','pro 1.2');
INSERT INTO "node_revisions" VALUES('cars','1.3.1',1,'Children could walk to school on their own.','1.3','pro','[]','[]',0,NULL,NULL,0,NULL,'1e859c2494a88bc8','pro 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.3.2',1,'Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,NULL,0,NULL,'20d8ae5426c3a30f','con 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.4.1',1,'Holders of a disabled parking badge can be exempt from the ban.','1.4','con','[]','[]',0,NULL,NULL,0,NULL,'a4f6ae277932377c','con 1.4');
INSERT INTO "node_revisions" VALUES('cars','1.5.1',1,'The villages have no buses in the evening.','1.5','pro','[]','[]',0,NULL,NULL,0,NULL,'265b43ab3a8aafc9','pro 1.5');
INSERT INTO "node_revisions" VALUES('cars','1.5.2',1,'Buses would run faster and on time on empty roads.','1.5','con','[]','[]',1,NULL,NULL,0,NULL,'80f88581c5249c4e','con 1.5');
INSERT INTO "node_revisions" VALUES('cars','1.6.1',1,'The council would lose its income from parking fees.','1.6','con','[]','[]',0,NULL,NULL,0,NULL,'2370308b4bc93965','con 1.6');
INSERT INTO "node_revisions" VALUES('cars','1.7.1',1,'Streets with no passing traffic feel deserted and unsafe at night.','1.7','con','[]','[]',0,NULL,NULL,0,NULL,'f80b32e0bf83efd7','con 1.7');
INSERT INTO "node_revisions" VALUES('cars','n-95a0a2650a79',18,'A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967313,'p7',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-10dd3b73a006',20,'[The post behind this argument was deleted. It needs new wording.]','1','pro','[]','[]',4294967315,NULL,'erased',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-eaaeef1bc347',22,'Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967317,'p19',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-90d87991b920',24,'Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967319,'p18',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-534adfedaa27',26,'Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1.2','con','[]','[]',4294967321,'p2',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-cb381a490146',35,'Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967330,'p5',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-276f108a2e2d',37,'Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967332,'p17',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-b033bdca08ac',39,'An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967334,'p6',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-295223615247',41,'Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','1.6.1','con','[]','[]',4294967336,'p14',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','1.7',43,'The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.3.2',44,'Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.6',45,'Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,NULL,0,NULL,'18538b7232556f7b','pro 1');
INSERT INTO "node_revisions" VALUES('cars','n-95a0a2650a79',48,'A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967313,'p7','edited',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-10dd3b73a006',49,'[The post behind this argument was deleted. It needs new wording.]','1','pro','[]','[]',4294967315,NULL,'erased',0,NULL,NULL,NULL);
CREATE TABLE nodes (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	parent_id TEXT, 
	relation TEXT, 
	citations JSON NOT NULL, 
	links JSON NOT NULL, 
	position BIGINT NOT NULL, 
	words_of TEXT, 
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
INSERT INTO "nodes" VALUES('cars','1','The town centre should be closed to private cars.',NULL,NULL,'[]','[]',0,NULL,NULL,0,NULL,'068d4bc7572412c8','None None',1,1);
INSERT INTO "nodes" VALUES('cars','1.1','Air in the town centre would be cleaner without cars.','1','pro','[]','[]',0,NULL,NULL,0,NULL,'cf998bc3e0a973f1','pro 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.2','Shops in the centre would lose trade.','1','con','[]','[]',1,NULL,NULL,0,NULL,'0aea8349f19f21ab','con 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.3','Streets without cars are safer for people who walk and cycle.','1','pro','[]','[]',2,NULL,NULL,0,NULL,'b6e2ab0a87870b34','pro 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.4','A ban would shut out disabled and elderly people who depend on a car.','1','con','[]','[]',3,NULL,NULL,0,NULL,'cd538940e0ae43cc','con 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.5','Public transport is not good enough to replace cars.','1','con','[]','[]',4,NULL,NULL,0,NULL,'f50815ba9be67ccc','con 1',1,1);
INSERT INTO "nodes" VALUES('cars','1.6','Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,NULL,0,NULL,'18538b7232556f7b','pro 1',45,1);
INSERT INTO "nodes" VALUES('cars','1.7','The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1',43,1);
INSERT INTO "nodes" VALUES('cars','1.1.1','Exhaust fumes on narrow streets cause asthma in children.','1.1','pro','[]','[]',0,NULL,NULL,0,NULL,'453cd77a46841058','pro 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.2','Electric cars will remove exhaust fumes without any ban.','1.1','con','[]','[]',1,NULL,NULL,0,NULL,'29c854dc5f9492a7','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.3','Traffic and its pollution would only move to the streets around the centre.','1.1','con','[]','[]',2,NULL,NULL,0,NULL,'c21211ad8ec9ff28','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.1','Customers who can''t park nearby will drive to the retail park instead.','1.2','pro','[]','[]',0,NULL,NULL,0,NULL,'28ce571fda2d9704','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.2','People on foot visit more shops, and come back more often, than drivers do.','1.2','con','[]','[]',1,NULL,NULL,0,NULL,'07bfde140cffbe95','con 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.3','Deliveries to shops would become slow and expensive.','1.2','pro','[]','[]',2,NULL,NULL,0,NULL,'e1f1cdc71e1a89f4','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.1','Children could walk to school on their own.','1.3','pro','[]','[]',0,NULL,NULL,0,NULL,'1e859c2494a88bc8','pro 1.3',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.2','Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3',44,1);
INSERT INTO "nodes" VALUES('cars','1.4.1','Holders of a disabled parking badge can be exempt from the ban.','1.4','con','[]','[]',0,NULL,NULL,0,NULL,'a4f6ae277932377c','con 1.4',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.1','The villages have no buses in the evening.','1.5','pro','[]','[]',0,NULL,NULL,0,NULL,'265b43ab3a8aafc9','pro 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.2','Buses would run faster and on time on empty roads.','1.5','con','[]','[]',1,NULL,NULL,0,NULL,'80f88581c5249c4e','con 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.6.1','The council would lose its income from parking fees.','1.6','con','[]','[]',0,NULL,NULL,0,NULL,'2370308b4bc93965','con 1.6',1,1);
INSERT INTO "nodes" VALUES('cars','1.7.1','Streets with no passing traffic feel deserted and unsafe at night.','1.7','con','[]','[]',0,NULL,NULL,0,NULL,'f80b32e0bf83efd7','con 1.7',1,1);
INSERT INTO "nodes" VALUES('cars','n-95a0a2650a79','A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967313,'p7','edited',0,NULL,NULL,NULL,48,18);
INSERT INTO "nodes" VALUES('cars','n-10dd3b73a006','[The post behind this argument was deleted. It needs new wording.]','1','pro','[]','[]',4294967315,NULL,'erased',0,NULL,NULL,NULL,49,20);
INSERT INTO "nodes" VALUES('cars','n-eaaeef1bc347','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967317,'p19',NULL,0,NULL,NULL,NULL,22,22);
INSERT INTO "nodes" VALUES('cars','n-90d87991b920','Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967319,'p18',NULL,0,NULL,NULL,NULL,24,24);
INSERT INTO "nodes" VALUES('cars','n-534adfedaa27','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1.2','con','[]','[]',4294967321,'p2',NULL,0,NULL,NULL,NULL,26,26);
INSERT INTO "nodes" VALUES('cars','n-cb381a490146','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967330,'p5',NULL,0,NULL,NULL,NULL,35,35);
INSERT INTO "nodes" VALUES('cars','n-276f108a2e2d','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967332,'p17',NULL,0,NULL,NULL,NULL,37,37);
INSERT INTO "nodes" VALUES('cars','n-b033bdca08ac','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967334,'p6',NULL,0,NULL,NULL,NULL,39,39);
INSERT INTO "nodes" VALUES('cars','n-295223615247','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','1.6.1','con','[]','[]',4294967336,'p14',NULL,0,NULL,NULL,NULL,41,41);
CREATE TABLE outbox_cursors (
	reader TEXT NOT NULL, 
	map_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT outbox_cursors_key PRIMARY KEY (reader, map_id)
);
INSERT INTO "outbox_cursors" VALUES('kafka','cars',46);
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
	received_at DATETIME NOT NULL, 
	CONSTRAINT posts_key PRIMARY KEY (map_id, id), 
	CONSTRAINT posts_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "posts" VALUES('cars','p1','Hello all, thanks for opening this thread. I have been reading along for weeks.','user6','t1',NULL,NULL,'2026-01-05 09:15:00.000000',NULL,NULL,0,'auto','30339d2f0adede9198880fdb8763f07d','2026-01-05 09:15:00.000000',NULL,'no_argument','',0,0,1,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p2','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','user11','t1',NULL,NULL,'2026-01-05 09:30:00.000000',NULL,NULL,0,'auto','9f52cc2b305c5a9582747db2e03a949b','2026-01-05 09:30:00.000000',NULL,'suggested','',0,0,2,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p3','If shoppers cannot park near the shops they will just go to the retail park. That is what happened when the market square was dug up last spring.','user5','t1',NULL,NULL,'2026-01-05 09:45:00.000000',NULL,NULL,0,'auto','b4bf25db4c85ef1bc4165fbe9d275651','2026-01-05 09:45:00.000000',NULL,'suggested','',0,0,3,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p4','[quote]If shoppers cannot park near the shops they will just go to the retail park.[/quote]
Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','user10','t1','p3',NULL,'2026-01-05 10:00:00.000000',NULL,NULL,0,'auto','b0776da1aadd0e1a4f5e854d599809af','2026-01-05 10:00:00.000000',NULL,'suggested','',0,0,4,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p5','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','user4','t1',NULL,NULL,'2026-01-05 10:15:00.000000',NULL,NULL,0,'auto','22727271c4b253b6e1b1045480159e6d','2026-01-05 10:15:00.000000',NULL,'suggested','',0,0,5,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p6','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','user9','t1',NULL,NULL,'2026-01-05 10:30:00.000000',NULL,NULL,0,'auto','3259e45ef2b770c1648d204933927aaf','2026-01-05 10:30:00.000000',NULL,'suggested','',0,0,6,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p7','I have changed my mind. Trams would carry more people than cars.',NULL,NULL,NULL,NULL,NULL,'2026-01-05 20:00:00.000000',NULL,0,'auto','425cdef5b58e0cb723b86a894a27e09c','2026-01-05 20:00:00.000000',NULL,'suggested','',0,0,7,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p8','Does anyone know when the council votes on this?','user8','t1',NULL,NULL,'2026-01-05 11:00:00.000000',NULL,NULL,0,'auto','cfb1b44997756d1d5e30eb1fcaffffab','2026-01-05 11:00:00.000000',NULL,'no_argument','',0,0,8,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p9','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','user2','t1',NULL,NULL,'2026-01-05 11:15:00.000000',NULL,NULL,0,'auto','2e5743aa521a5a4a48b49ac3b59127dc','2026-01-05 11:15:00.000000',NULL,'suggested','',0,0,9,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p10','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','user7','t1',NULL,NULL,'2026-01-05 11:30:00.000000',NULL,NULL,0,'auto','4d95538197cabc005529cf5d63cc5f11','2026-01-05 11:30:00.000000',NULL,'suggested','',0,0,10,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p11','Good point. But the money saved on repairing roads could pay for evening buses to the villages.','user1','t1','p10',NULL,'2026-01-05 11:45:00.000000',NULL,NULL,0,'auto','adff4431857458c6bee02ec5942eab0b','2026-01-05 11:45:00.000000',NULL,'suggested','',0,0,11,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p12','You lot have clearly never run a business in your lives. What a joke.','user6','t1',NULL,NULL,'2026-01-05 12:00:00.000000',NULL,NULL,0,'auto','a36d89e6473a52aaf861b51f8a2aedf7','2026-01-05 12:00:00.000000',NULL,'no_argument','',0,0,12,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p13','Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.','user11','t1',NULL,NULL,'2026-01-05 12:15:00.000000',NULL,NULL,0,'auto','c056c1a636b56dfbda8d338c118d18a4','2026-01-05 12:15:00.000000',NULL,'suggested','',0,0,13,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p14','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','user5','t1',NULL,NULL,'2026-01-05 12:30:00.000000',NULL,NULL,0,'auto','d6f6c3d73d211e59654e67fe67918423','2026-01-05 12:30:00.000000',NULL,'suggested','',0,0,14,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p15','Streets without cars are much safer for walkers and cyclists.','user10','t1',NULL,NULL,'2026-01-05 12:45:00.000000',NULL,NULL,0,'auto','9d6540d289ee0664d938737aea28766b','2026-01-05 12:45:00.000000',NULL,'suggested','',0,0,15,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p16','Ich wohne seit zwanzig Jahren in der Altstadt und finde, dass die Autos dort nichts zu suchen haben.','user4','t1',NULL,NULL,'2026-01-05 13:00:00.000000',NULL,NULL,0,'auto','58fa7cac24fcb838be777be2bb56b082','2026-01-05 13:00:00.000000',NULL,'skipped','it isn''t English (it reads as ''de'')',0,0,16,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p17','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','user9','t1',NULL,NULL,'2026-01-05 13:15:00.000000',NULL,NULL,0,'auto','cbc96d9c054d50de41e4971b0970cbef','2026-01-05 13:15:00.000000',NULL,'suggested','',0,0,17,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p18','Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','user3','t1',NULL,NULL,'2026-01-05 13:30:00.000000',NULL,NULL,0,'auto','430d9704919367126d15499a9afc4651','2026-01-05 13:30:00.000000',NULL,'suggested','',0,0,18,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p19','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','user8','t1',NULL,NULL,'2026-01-05 13:45:00.000000',NULL,NULL,0,'auto','4a2036683192061a79a92c7f02eef92b','2026-01-05 13:45:00.000000',NULL,'suggested','',0,0,19,'2026-12-25 16:11:17.878669');
INSERT INTO "posts" VALUES('cars','p20','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'auto','','2026-01-05 14:00:00.000000','2026-12-25 16:11:19.130582','deleted','',0,0,20,'2026-12-25 16:11:17.878669');
CREATE TABLE sign_in_attempts (
	id TEXT NOT NULL, 
	name_hash TEXT NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT sign_in_attempts_key PRIMARY KEY (id)
);
INSERT INTO "sign_in_attempts" VALUES('a5f1caade7ed4c47a6974bf8ca82510c','6382b3cc881412b77bfcaeed026001c00d9e3025e66c20f6e7e92f079851462a','','2026-12-25 16:11:18.046642');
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
INSERT INTO "sqlite_stat1" VALUES('inbox','inbox_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('node_revisions','node_revisions_by_version','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('node_revisions','node_revisions_by_words','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_by_parent','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_by_version','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_by_words','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_arrival','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_outcome','1000000 100000 30000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_thread','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('alembic_version','sqlite_autoindex_alembic_version_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('auto_runs','sqlite_autoindex_auto_runs_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('connector_held_posts','sqlite_autoindex_connector_held_posts_1','1000000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('connector_posts','sqlite_autoindex_connector_posts_1','1000000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('connector_topics','sqlite_autoindex_connector_topics_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('connectors','sqlite_autoindex_connectors_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('counters','sqlite_autoindex_counters_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('credentials','sqlite_autoindex_credentials_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('dead_letters','sqlite_autoindex_dead_letters_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('events','sqlite_autoindex_events_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('maps','sqlite_autoindex_maps_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('model_switches','sqlite_autoindex_model_switches_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('node_revisions','sqlite_autoindex_node_revisions_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','sqlite_autoindex_nodes_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('outbox_cursors','sqlite_autoindex_outbox_cursors_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('posts','sqlite_autoindex_posts_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('sign_in_attempts','sqlite_autoindex_sign_in_attempts_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','sqlite_autoindex_suggestions_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('users','sqlite_autoindex_users_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_age','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_author','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_auto','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_duplicate','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_group','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_grouping','1000000 100000 50000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_lane','1000000 100000 50000 20000 5 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_node','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_priority','1000000 100000 50000 5 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','suggestions_by_version','1000000 100000 5');
CREATE TABLE suggestions (
	map_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	lane TEXT NOT NULL, 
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
	leader_id TEXT, 
	grouped_version BIGINT, 
	held BOOLEAN NOT NULL, 
	auto_version BIGINT, 
	auto_at DATETIME, 
	proposed_kind TEXT, 
	proposed_node_id TEXT, 
	proposed_relation TEXT, 
	proposed_score DOUBLE, 
	models_key TEXT NOT NULL, 
	lot DOUBLE NOT NULL, 
	CONSTRAINT suggestions_key PRIMARY KEY (map_id, id), 
	CONSTRAINT suggestions_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "suggestions" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','accepted','new',6.03961151868325107905e-01,'user11','pro','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','good',NULL,0,0,'n-534adfedaa27',27,2,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.305880','{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.998576207802433, "stance": "pro", "passage": {"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 0, "end": 196}, "evidence": [{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.6117455018094559}], "stance_score": 0.7794247396065838, "quality": 0.6953084357974625, "flags": [], "wording": ""}','[{"node_id": "1.1.2", "relation": "con", "score": 0.594354, "relation_score": 0.9688}, {"node_id": "1.1", "relation": "pro", "score": 0.318814, "relation_score": 0.5899}, {"node_id": "1", "relation": "pro", "score": 0.040664, "relation_score": 0.7984}, {"node_id": "1.1.1", "relation": "con", "score": 0.022061, "relation_score": 0.5194}, {"node_id": "1.5", "relation": "con", "score": 0.005865, "relation_score": 0.8348}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.1.2','con',5.74990321193746378725e-01,'ad8eb0a5410f5ccf',3.83146663196384906768e-01);
INSERT INTO "suggestions" VALUES('cars','cec85c110c8a52035ab34156','p3','rejected','new',3.30887625642457439134e-01,'user5','con','If shoppers cannot park near the shops they will just go to the retail park.','good',NULL,0,0,NULL,30,3,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.343426','{"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76, "score": 0.9899257013377282, "stance": "con", "passage": {"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76}, "evidence": [{"text": "That is what happened when the market square was dug up last spring.", "start": 77, "end": 145, "score": 0.34732728152600745}], "stance_score": 0.5009045306970173, "quality": 0.6224796415904222, "flags": [], "wording": ""}','[{"node_id": "1.2.1", "relation": "pro", "score": 0.476581, "relation_score": 0.6419}, {"node_id": "1.2", "relation": "pro", "score": 0.361314, "relation_score": 0.6947}, {"node_id": "1", "relation": "con", "score": 0.072667, "relation_score": 0.6647}, {"node_id": "1.6", "relation": "con", "score": 0.018897, "relation_score": 0.7642}, {"node_id": "1.2.2", "relation": "con", "score": 0.016949, "relation_score": 0.6497}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.2.1','pro',3.02835441211582456766e-01,'ad8eb0a5410f5ccf',3.4568188665434718132e-01);
INSERT INTO "suggestions" VALUES('cars','b3aa088381351be7345632aa','p4','pending','new',2.0,'user10','pro','Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','good',NULL,0,0,NULL,NULL,4,1,'2026-12-25 16:11:17.878669',NULL,'{"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157, "score": 0.9960477986630778, "stance": "pro", "passage": {"text": "Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.", "start": 92, "end": 224}, "evidence": [{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.3405783619917212}], "stance_score": 0.6327864381496601, "quality": 0.6662394167193912, "flags": [], "wording": ""}','[{"node_id": "1.2.1", "relation": "con", "score": 0.333106, "relation_score": 0.7557}, {"node_id": "1.2", "relation": "pro", "score": 0.252724, "relation_score": 0.5582}, {"node_id": "1.2.2", "relation": "con", "score": 0.204025, "relation_score": 0.6762}, {"node_id": "1", "relation": "pro", "score": 0.098313, "relation_score": 0.5614}, {"node_id": "1.4", "relation": "con", "score": 0.020999, "relation_score": 0.7351}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,NULL,NULL,'accept','1.2.1','con',2.50733323654819761916e-01,'ad8eb0a5410f5ccf',1.15431203739717602729e-01);
INSERT INTO "suggestions" VALUES('cars','6727ce09c15f98c95543444d','p5','accepted','new',5.97106309396201462291e-01,'user4','pro','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','good',NULL,0,0,'n-cb381a490146',36,5,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.740971','{"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118, "score": 0.9992336830886902, "stance": "pro", "passage": {"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118}, "evidence": [], "stance_score": 0.5365335698774004, "quality": 0.7329748624686054, "flags": [], "wording": ""}','[{"node_id": "1.2.3", "relation": "con", "score": 0.527886, "relation_score": 0.6967}, {"node_id": "1.2", "relation": "pro", "score": 0.346524, "relation_score": 0.6344}, {"node_id": "1", "relation": "con", "score": 0.054738, "relation_score": 0.6256}, {"node_id": "1.2.2", "relation": "con", "score": 0.033421, "relation_score": 0.6224}, {"node_id": "1.2.1", "relation": "pro", "score": 0.011295, "relation_score": 0.5185}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,36,'2026-12-25 16:11:18.740971','accept','1.2.3','con',3.67496341563967265919e-01,'ad8eb0a5410f5ccf',8.36716077988967299461e-01);
INSERT INTO "suggestions" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','accepted','new',5.40685987201326545559e-01,'user9','con','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','good',NULL,0,0,'n-b033bdca08ac',40,6,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.837097','{"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129, "score": 0.9933912757415301, "stance": "con", "passage": {"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129}, "evidence": [], "stance_score": 0.5357192741678342, "quality": 0.6320543851359754, "flags": [], "wording": ""}','[{"node_id": "1.4.1", "relation": "con", "score": 0.550015, "relation_score": 0.8875}, {"node_id": "1.4", "relation": "con", "score": 0.210152, "relation_score": 0.6681}, {"node_id": "1.3", "relation": "con", "score": 0.091673, "relation_score": 0.6919}, {"node_id": "1.5", "relation": "con", "score": 0.064476, "relation_score": 0.6681}, {"node_id": "1", "relation": "con", "score": 0.053122, "relation_score": 0.711}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,40,'2026-12-25 16:11:18.837097','accept','1.4.1','con',4.84912340992692647567e-01,'ad8eb0a5410f5ccf',0.928759639384225);
INSERT INTO "suggestions" VALUES('cars','25e539d4ccfa530d769441d4','p7','accepted','new',5.92036692310321299714e-01,'user3','pro','A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','good',NULL,0,1,'n-95a0a2650a79',19,7,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.305880','{"text": "A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.", "start": 41, "end": 147, "score": 0.9990411875564065, "stance": "pro", "passage": {"text": "A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.", "start": 41, "end": 147}, "evidence": [], "stance_score": 0.5191447690597925, "quality": 0.7267363199987884, "flags": [], "wording": ""}','[{"node_id": "1.4", "relation": "con", "score": 0.213476, "relation_score": 0.721}, {"node_id": "1.2", "relation": "pro", "score": 0.198432, "relation_score": 0.5409}, {"node_id": "1", "relation": "con", "score": 0.196358, "relation_score": 0.643}, {"node_id": "1.2.1", "relation": "con", "score": 0.141676, "relation_score": 0.6999}, {"node_id": "1.3", "relation": "pro", "score": 0.078581, "relation_score": 0.5116}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.4','con',1.53768619236004600026e-01,'ad8eb0a5410f5ccf',9.63652082951739430427e-01);
INSERT INTO "suggestions" VALUES('cars','f1979994a60fe148d6800cd1','p9','pending','new',2.0,'user2','con','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','good',NULL,0,0,NULL,NULL,8,1,'2026-12-25 16:11:17.878669',NULL,'{"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105, "score": 0.9993535600037478, "stance": "con", "passage": {"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105}, "evidence": [], "stance_score": 0.6228345276688021, "quality": 0.7766530060731501, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.368376, "relation_score": 0.7414}, {"node_id": "1.1", "relation": "pro", "score": 0.13525, "relation_score": 0.5687}, {"node_id": "1.7", "relation": "pro", "score": 0.118603, "relation_score": 0.6241}, {"node_id": "1.1.3", "relation": "con", "score": 0.094359, "relation_score": 0.6468}, {"node_id": "1.5", "relation": "con", "score": 0.076451, "relation_score": 0.541}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,NULL,NULL,'accept','1','con',2.72937414608583894803e-01,'ad8eb0a5410f5ccf',1.09623630996793508529e-01);
INSERT INTO "suggestions" VALUES('cars','dee9a517284f75b7a522b43a','p10','pending','new',2.0,'user7','con','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','good',NULL,0,0,NULL,NULL,9,1,'2026-12-25 16:11:17.878669',NULL,'{"text": "Nurses and cooks on late shifts would have no way to get home without a car.", "start": 43, "end": 119, "score": 0.9980447150268393, "stance": "con", "passage": {"text": "The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.", "start": 0, "end": 119}, "evidence": [], "stance_score": 0.5867211291160686, "quality": 0.7275056582935613, "flags": [], "wording": ""}','[{"node_id": "1.5.1", "relation": "pro", "score": 0.342283, "relation_score": 0.6229}, {"node_id": "1.5", "relation": "con", "score": 0.340052, "relation_score": 0.512}, {"node_id": "1", "relation": "con", "score": 0.117733, "relation_score": 0.6891}, {"node_id": "1.5.2", "relation": "con", "score": 0.046438, "relation_score": 0.7226}, {"node_id": "1.7", "relation": "con", "score": 0.041549, "relation_score": 0.6762}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,NULL,NULL,'accept','1.5.1','pro',2.127911981436508837e-01,'ad8eb0a5410f5ccf',1.05374526698142290115e-01);
INSERT INTO "suggestions" VALUES('cars','5a374c3c71b29e782a990931','p11','pending','new',2.0,'user1','pro','But the money saved on repairing roads could pay for evening buses to the villages.','good',NULL,0,0,NULL,NULL,10,1,'2026-12-25 16:11:17.878669',NULL,'{"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95, "score": 0.9980532988324522, "stance": "pro", "passage": {"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95}, "evidence": [], "stance_score": 0.6934770597627745, "quality": 0.6908319430795761, "flags": [], "wording": ""}','[{"node_id": "1.5", "relation": "con", "score": 0.384937, "relation_score": 0.747}, {"node_id": "1.5.2", "relation": "pro", "score": 0.18651, "relation_score": 0.7415}, {"node_id": "1", "relation": "pro", "score": 0.160153, "relation_score": 0.681}, {"node_id": "1.5.1", "relation": "con", "score": 0.126054, "relation_score": 0.7963}, {"node_id": "1.3", "relation": "pro", "score": 0.03096, "relation_score": 0.6565}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,NULL,NULL,'accept','1.5','con',2.86988169091422717915e-01,'ad8eb0a5410f5ccf',2.36311194021254777908e-02);
INSERT INTO "suggestions" VALUES('cars','cf6a83255e934f3222c33352','p13','merged','new',5.29473173181785328189e-01,'user11','pro','Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.','good',NULL,0,0,'1.3',29,11,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.334286','{"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74, "score": 0.995358252039967, "stance": "pro", "passage": {"text": "Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.", "start": 0, "end": 149}, "evidence": [{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.3865125842255443}], "stance_score": 0.7448736317253679, "quality": 0.6511581919556603, "flags": [], "wording": ""}','[{"node_id": "1.6", "relation": "pro", "score": 0.79509, "relation_score": 0.876}, {"node_id": "1", "relation": "pro", "score": 0.103053, "relation_score": 0.774}, {"node_id": "1.3", "relation": "pro", "score": 0.015754, "relation_score": 0.8052}, {"node_id": "1.1", "relation": "pro", "score": 0.014627, "relation_score": 0.7894}, {"node_id": "1.6.1", "relation": "con", "score": 0.013126, "relation_score": 0.6631}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.6','pro',6.93265867930264678697e-01,'ad8eb0a5410f5ccf',9.31270885514095425605e-01);
INSERT INTO "suggestions" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','accepted','new',5.37288706461344522935e-01,'user5','con','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','good',NULL,0,0,'n-295223615247',42,12,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.891465','{"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55, "score": 0.9971722897543653, "stance": "con", "passage": {"text": "Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.", "start": 0, "end": 125}, "evidence": [{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.38526776120234457}], "stance_score": 0.5882025853517607, "quality": 0.6758551509771886, "flags": [], "wording": ""}','[{"node_id": "1.6.1", "relation": "con", "score": 0.673312, "relation_score": 0.9193}, {"node_id": "1.6", "relation": "con", "score": 0.238803, "relation_score": 0.7016}, {"node_id": "1", "relation": "con", "score": 0.034769, "relation_score": 0.6929}, {"node_id": "1.3", "relation": "con", "score": 0.008655, "relation_score": 0.5307}, {"node_id": "1.4", "relation": "pro", "score": 0.00738, "relation_score": 0.7564}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,42,'2026-12-25 16:11:18.891465','accept','1.6.1','con',6.1722543761023251907e-01,'ad8eb0a5410f5ccf',5.28495910111814737319e-01);
INSERT INTO "suggestions" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','pending','repeats',2.0,'user10','pro','Streets without cars are much safer for walkers and cyclists.','good','1.3',0,0,NULL,NULL,13,1,'2026-12-25 16:11:17.878669',NULL,'{"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61, "score": 0.9997321086553539, "stance": "pro", "passage": {"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61}, "evidence": [], "stance_score": 0.9281188199532726, "quality": 0.7717873159977963, "flags": [], "wording": ""}','[{"node_id": "1.3", "relation": "pro", "score": 0.848784, "relation_score": 0.9826}, {"node_id": "1", "relation": "pro", "score": 0.097828, "relation_score": 0.8814}, {"node_id": "1.3.2", "relation": "con", "score": 0.011885, "relation_score": 0.9081}, {"node_id": "1.5", "relation": "con", "score": 0.008054, "relation_score": 0.9004}, {"node_id": "1.3.1", "relation": "pro", "score": 0.006368, "relation_score": 0.7524}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,1,NULL,NULL,'merge','1.3',NULL,9.99732108655353890469e-01,'ad8eb0a5410f5ccf',1.76120048388838768005e-01);
INSERT INTO "suggestions" VALUES('cars','79a28a927c825acecb5080bd','p17','accepted','new',6.61762900094592154687e-01,'user9','pro','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','good',NULL,0,0,'n-276f108a2e2d',38,14,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.786352','{"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125, "score": 0.999774662644051, "stance": "pro", "passage": {"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125}, "evidence": [], "stance_score": 0.845866747169842, "quality": 0.7835733100230244, "flags": [], "wording": ""}','[{"node_id": "1.7", "relation": "pro", "score": 0.328497, "relation_score": 0.8277}, {"node_id": "1.7.1", "relation": "con", "score": 0.31775, "relation_score": 0.8799}, {"node_id": "1", "relation": "pro", "score": 0.160647, "relation_score": 0.7586}, {"node_id": "1.3", "relation": "pro", "score": 0.05102, "relation_score": 0.7202}, {"node_id": "1.2", "relation": "con", "score": 0.032208, "relation_score": 0.7551}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,38,'2026-12-25 16:11:18.786352','accept','1.7','pro',2.71835698356388211216e-01,'ad8eb0a5410f5ccf',0.857801622711122);
INSERT INTO "suggestions" VALUES('cars','39132fdc9b9fadfbd89f12a8','p18','accepted','new',6.13779086744577595524e-01,'user3','pro','Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','good',NULL,0,0,'n-90d87991b920',25,15,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.305880','{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.9982729908319602, "stance": "pro", "passage": {"text": "Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.", "start": 0, "end": 126}, "evidence": [], "stance_score": 0.734044084478405, "quality": 0.6933463155799527, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.239375, "relation_score": 0.6666}, {"node_id": "1.5", "relation": "con", "score": 0.20916, "relation_score": 0.7375}, {"node_id": "1.2", "relation": "con", "score": 0.163944, "relation_score": 0.7208}, {"node_id": "1.4", "relation": "con", "score": 0.084607, "relation_score": 0.7744}, {"node_id": "1.1", "relation": "pro", "score": 0.0543, "relation_score": 0.661}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.59291800680454953553e-01,'ad8eb0a5410f5ccf',8.46184646477922797203e-01);
INSERT INTO "suggestions" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','accepted','new',6.69403109839296517336e-01,'user8','con','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','good',NULL,0,0,'n-eaaeef1bc347',23,16,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.305880','{"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live.", "start": 0, "end": 100, "score": 0.9997073230866552, "stance": "con", "passage": {"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.", "start": 0, "end": 163}, "evidence": [{"text": "They would breathe the fumes so that others can shop in peace.", "start": 101, "end": 163, "score": 0.3815508409789126}], "stance_score": 0.9618428369393736, "quality": 0.7920159760497343, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.376456, "relation_score": 0.9941}, {"node_id": "1.2", "relation": "pro", "score": 0.222809, "relation_score": 0.8778}, {"node_id": "1.1", "relation": "con", "score": 0.116515, "relation_score": 0.9161}, {"node_id": "1.7", "relation": "con", "score": 0.081502, "relation_score": 0.9066}, {"node_id": "1.6", "relation": "con", "score": 0.036293, "relation_score": 0.8873}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1','con',3.7412537968179243597e-01,'ad8eb0a5410f5ccf',1.64065441815182566642e-01);
INSERT INTO "suggestions" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','accepted','new',6.92716478652008249561e-01,NULL,'pro','','good',NULL,0,1,'n-10dd3b73a006',21,17,1,'2026-12-25 16:11:17.878669','2026-12-25 16:11:18.305880','{"text": "", "start": 0, "end": 0, "score": 0.9997542055021428, "stance": "pro", "passage": {"text": "", "start": 0, "end": 0}, "evidence": [], "stance_score": 0.5, "quality": 0.5, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.261048, "relation_score": 0.6974}, {"node_id": "1.5", "relation": "con", "score": 0.241671, "relation_score": 0.7674}, {"node_id": "1.5.2", "relation": "pro", "score": 0.12879, "relation_score": 0.6463}, {"node_id": "1.3", "relation": "con", "score": 0.095077, "relation_score": 0.5414}, {"node_id": "1.7", "relation": "pro", "score": 0.062397, "relation_score": 0.6593}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.82010127113367781159e-01,'ad8eb0a5410f5ccf',8.58070200076326727867e-01);
INSERT INTO "suggestions" VALUES('cars','ed976150de5a13e63850f9b0','p7','pending','new',4.94488425312166801628e-01,NULL,'pro','Trams would carry more people than cars.','good',NULL,0,0,NULL,NULL,47,45,'2026-12-25 16:11:19.130582',NULL,'{"text": "Trams would carry more people than cars.", "start": 24, "end": 64, "score": 0.9830351788187814, "stance": "pro", "passage": {"text": "Trams would carry more people than cars.", "start": 24, "end": 64}, "evidence": [], "stance_score": 0.6157375917010215, "quality": 0.5704979727487147, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.293511, "relation_score": 0.547}, {"node_id": "1.2", "relation": "con", "score": 0.162075, "relation_score": 0.6008}, {"node_id": "1.5", "relation": "con", "score": 0.135509, "relation_score": 0.7339}, {"node_id": "1.4", "relation": "con", "score": 0.053414, "relation_score": 0.6757}, {"node_id": "1.2.2", "relation": "con", "score": 0.050635, "relation_score": 0.7154}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.57826806188542834163e-01,'ad8eb0a5410f5ccf',9.8840856226161122322e-01);
CREATE TABLE users (
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT, 
	disabled BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT users_key PRIMARY KEY ("key")
);
INSERT INTO "users" VALUES('admin','admin','admin',NULL,0,'2026-12-25 16:11:17.897813');
INSERT INTO "users" VALUES('ann','ann','moderator','$argon2id$v=19$m=65536,t=3,p=4$ZYwQVDAR9p/VlxV5F29nXg$nhVErItscaHtEkMS8LMcM9zWGfOmZ/snuh6AGtS29+w',0,'2026-12-25 16:11:18.044555');
CREATE UNIQUE INDEX dead_letters_by_digest ON dead_letters (digest);
CREATE UNIQUE INDEX dead_letters_by_event ON dead_letters (event_id);
CREATE INDEX dead_letters_by_post ON dead_letters (map_id, post_id);
CREATE INDEX inbox_by_post ON inbox (map_id, post_id);
CREATE UNIQUE INDEX credentials_by_secret ON credentials (secret_hash);
CREATE INDEX events_by_action ON events (map_id, action_id);
CREATE UNIQUE INDEX events_by_id ON events (id);
CREATE INDEX events_by_post ON events (map_id, post_id);
CREATE INDEX events_by_undone ON events (map_id, undoes);
CREATE INDEX node_revisions_by_version ON node_revisions (map_id, version);
CREATE INDEX node_revisions_by_words ON node_revisions (map_id, words_of);
CREATE INDEX nodes_by_parent ON nodes (map_id, parent_id);
CREATE INDEX nodes_by_version ON nodes (map_id, version);
CREATE INDEX nodes_by_words ON nodes (map_id, words_of);
CREATE INDEX posts_by_arrival ON posts (map_id, arrival);
CREATE INDEX posts_by_outcome ON posts (map_id, outcome, arrival);
CREATE INDEX posts_by_thread ON posts (map_id, thread_id, arrival);
CREATE INDEX suggestions_by_age ON suggestions (map_id, created_at, id);
CREATE INDEX suggestions_by_author ON suggestions (map_id, author, status);
CREATE INDEX suggestions_by_auto ON suggestions (map_id, auto_at);
CREATE INDEX suggestions_by_duplicate ON suggestions (map_id, duplicate_of);
CREATE INDEX suggestions_by_group ON suggestions (map_id, leader_id) WHERE leader_id IS NOT NULL;
CREATE INDEX suggestions_by_grouping ON suggestions (map_id, status, grouped_version, created_at);
CREATE INDEX suggestions_by_lane ON suggestions (map_id, status, lane, priority, id, stance, leader_id);
CREATE INDEX suggestions_by_node ON suggestions (map_id, node_id);
CREATE INDEX suggestions_by_post ON suggestions (map_id, post_id);
CREATE INDEX suggestions_by_priority ON suggestions (map_id, status, priority, id);
CREATE INDEX suggestions_by_version ON suggestions (map_id, version);
CREATE INDEX connector_posts_by_map ON connector_posts (map_id);
CREATE INDEX connector_posts_by_topic ON connector_posts (connector_id, topic_id, number);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('inbox',23);
COMMIT;
