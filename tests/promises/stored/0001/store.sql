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
INSERT INTO "connector_held_posts" VALUES('640bff23322900d0','8',1,'2','{"post":{"id":"2","map_id":"-","text":"Buses are too dear.","author":null,"thread_id":"8","reply_to":null,"url":"https://forum.example.org/t/8/2","created_at":null,"updated_at":null,"deleted":false,"restored_at":null,"markup":"auto"},"number":"2","reply_to_number":"","recovered":false,"event_id":0,"polled_as_of":null}','2026-12-25 14:44:04.398243');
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
INSERT INTO "connector_posts" VALUES('640bff23322900d0','1','cars','7','1',0,'fc7d888c7c7a42fb87be686c7857b447',NULL,NULL,0,'2026-12-25 14:44:04.375407','2026-12-25 14:44:04.375407');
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
INSERT INTO "connector_topics" VALUES('640bff23322900d0','7','44','open',0,'2026-12-25 14:44:04.375407','2026-12-25 14:44:04.375407',NULL,NULL);
INSERT INTO "connector_topics" VALUES('640bff23322900d0','8','','open',0,NULL,'2026-12-25 14:44:04.396032',NULL,NULL);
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
INSERT INTO "connectors" VALUES('640bff23322900d0','{"kind": "discourse", "name": "Town hall", "url": "https://forum.example.org", "routes": [{"map_id": "cars", "topic_id": null, "category_id": 44}], "channels": [], "poll_seconds": 0, "api_username": "", "enabled": true}','forum-secret-for-tests-only','key-for-tests-only','admin','2026-12-25 14:44:04.363888','','[]','',0.0,NULL,'2026-12-25 14:44:04.363888',NULL,0,1,'2026-12-25 14:44:04.395684',NULL,'',NULL);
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
INSERT INTO "credentials" VALUES('first-admin','token','25b49393cb969762b58052c1eae90098a8e35ea7ce3fb13914907e549ba858c8','admin','given when the server started','2026-12-25 14:44:02.092014',NULL);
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
INSERT INTO "dead_letters" VALUES(1,'0dadb9c08460452aab63ace5c5851932','2029dc827a73eb5ad385d48eb34d863e28fa9a022888f6fd4a835d66cbb8796b','not valid JSON: Expecting property name enclosed in double quotes at character 2','argraft.posts.v1/0/7',NULL,NULL,'2026-12-25 14:44:04.361630',0,9,X'7B6E6F74204A534F4E');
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
INSERT INTO "events" VALUES('cars',1,'da51378672e142cbbfb086a62f859094',1,'map_imported','demo','2026-12-25 14:43:59.933457','',NULL,NULL,NULL,0,NULL,'{"settings": {}}');
INSERT INTO "events" VALUES('cars',2,'175a2a6b2178429688bd8175719efb63',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'545ae0418ba6c6d1c20e1e50','p2',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',3,'0f9a12fc2dd44c95acabf1641537f5f7',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'cec85c110c8a52035ab34156','p3',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',4,'2b62e140cd234742acc1b183ce5b3d54',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'b3aa088381351be7345632aa','p4',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',5,'996e25e06ccc4eb8a1b2e916e46a5cf9',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'6727ce09c15f98c95543444d','p5',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',6,'2ef4a5c972964355bc71a444e91f9fa5',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',7,'20cf772c7aa84fae8331d25e85d5fc0b',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'25e539d4ccfa530d769441d4','p7',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',8,'84d28a8159d64184a8f89db87f123871',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'f1979994a60fe148d6800cd1','p9',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',9,'f34e0d700f834992bfd0f6d34448606a',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'dee9a517284f75b7a522b43a','p10',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',10,'f3813a502daa40bd8adac0b10c96506c',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'5a374c3c71b29e782a990931','p11',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',11,'7fc93f028a4548b1ab5c12930eb71fff',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'cf6a83255e934f3222c33352','p13',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',12,'cbb57bb13ae0431aae5326fc56f9d55c',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'c3f6de3d6bf3cbbb01282f76','p14',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',13,'85345aa7adf24a6cb10de59df53cae89',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',14,'36b950a4a724437885174acebeb7ddc3',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'79a28a927c825acecb5080bd','p17',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',15,'1e755c02e42847959b9f8821b0b14164',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'39132fdc9b9fadfbd89f12a8','p18',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',16,'0a43b3e984104572ab2819cb0d673d53',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'370f9a9d9c75f5109c089b3c','p19',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',17,'3b48cfeecf6a4d979d9ef9865b1aa2d6',2,'suggestion_added','argraft','2026-12-25 14:44:02.064340','',NULL,'2ddcad042fb1a7a4c2d9c514','p20',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',18,'5723a90100414d1da8199d557a182d4e',18,'node_added','ann','2026-12-25 14:44:02.746630','','n-c07242a61ce9','25e539d4ccfa530d769441d4','p7',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',19,'f571a8d788804ceb84ad4af7bb13655c',18,'suggestion_accepted','ann','2026-12-25 14:44:02.746630','','n-c07242a61ce9','25e539d4ccfa530d769441d4','p7',1,NULL,'{"standings": {"25e539d4ccfa530d769441d4": [["pending", null, null], ["accepted", "n-c07242a61ce9", 19]]}}');
INSERT INTO "events" VALUES('cars',20,'a06ca32cbb9042fb89f54ce4ab7df2fc',18,'node_added','ann','2026-12-25 14:44:02.746630','','n-fddd58014fc4','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',21,'aedcc34c5a8047ee99da7d6d89def36f',18,'suggestion_accepted','ann','2026-12-25 14:44:02.746630','','n-fddd58014fc4','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{"standings": {"2ddcad042fb1a7a4c2d9c514": [["pending", null, null], ["accepted", "n-fddd58014fc4", 21]]}}');
INSERT INTO "events" VALUES('cars',22,'bb8c0618010242299ea56100fce4ce9b',18,'node_added','ann','2026-12-25 14:44:02.746630','','n-6095fbb2ef64','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',23,'8873b91f351e4e338683827fb19c11ac',18,'suggestion_accepted','ann','2026-12-25 14:44:02.746630','','n-6095fbb2ef64','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{"standings": {"370f9a9d9c75f5109c089b3c": [["pending", null, null], ["accepted", "n-6095fbb2ef64", 23]]}}');
INSERT INTO "events" VALUES('cars',24,'ecde8c40eada4c91999d6edf854e6ab7',18,'node_added','ann','2026-12-25 14:44:02.746630','','n-29f20f60c58d','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',25,'0d3c05da58a84d1ca3e4f5d55abc8960',18,'suggestion_accepted','ann','2026-12-25 14:44:02.746630','','n-29f20f60c58d','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{"standings": {"39132fdc9b9fadfbd89f12a8": [["pending", null, null], ["accepted", "n-29f20f60c58d", 25]]}}');
INSERT INTO "events" VALUES('cars',26,'c3905ff3d7bc4257872ff2f390382112',18,'node_added','ann','2026-12-25 14:44:02.746630','','n-268617d23645','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',27,'66e15e596da0462eb15a1e104621647a',18,'suggestion_accepted','ann','2026-12-25 14:44:02.746630','','n-268617d23645','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{"standings": {"545ae0418ba6c6d1c20e1e50": [["pending", null, null], ["accepted", "n-268617d23645", 27]]}}');
INSERT INTO "events" VALUES('cars',28,'c87e86d74a754378a5c6f1a9f33140a6',28,'settings_changed','ann','2026-12-25 14:44:02.765343','sensitivity, mode, target_precision',NULL,NULL,NULL,1,NULL,'{"settings": {"sensitivity": [0.5, 0.6], "mode": ["review", "auto"], "target_precision": [0.9, 0.05]}}');
INSERT INTO "events" VALUES('cars',29,'961ea9bc59e341638b840295f0d7a54a',29,'suggestion_merged','ann','2026-12-25 14:44:02.782331','','1.3','cf6a83255e934f3222c33352','p13',1,NULL,'{"standings": {"cf6a83255e934f3222c33352": [["pending", null, null], ["merged", "1.3", 29]]}}');
INSERT INTO "events" VALUES('cars',30,'4f52980b017146038dcd2bd83f11772e',30,'suggestion_rejected','ann','2026-12-25 14:44:02.792873','Said before.',NULL,'cec85c110c8a52035ab34156','p3',1,NULL,'{"standings": {"cec85c110c8a52035ab34156": [["pending", null, null], ["rejected", null, 30]]}}');
INSERT INTO "events" VALUES('cars',31,'074bb807eff646ce81d9113ffe3050ba',31,'suggestion_rejected','ann','2026-12-25 14:44:02.800923','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,NULL,'{"standings": {"08c93ce20bcf7ffe5c89fea2": [["pending", null, null], ["rejected", null, 31]]}}');
INSERT INTO "events" VALUES('cars',32,'f8cf83da71be41a0a8b9f4b93613a669',32,'undone','ann','2026-12-25 14:44:02.812941','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,31,'{"standings": {"08c93ce20bcf7ffe5c89fea2": [["rejected", null, 31], ["pending", null, null]]}, "settings": {}, "leaders": {}}');
INSERT INTO "events" VALUES('cars',33,'309d3815352a4d13a6d39f5775aee966',32,'suggestion_reopened','ann','2026-12-25 14:44:02.812941','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,31,'{}');
INSERT INTO "events" VALUES('cars',34,'fb3f89ec48b44fbeb0fa628b4b2650e6',34,'auto_started','argraft','2026-12-25 14:44:03.328313','new nodes, from a score of 0.10',NULL,NULL,NULL,0,NULL,'{}');
INSERT INTO "events" VALUES('cars',35,'4e6b81f963b14e41b0242f74a8a2d64c',35,'node_added','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.410210','','n-5271bed7a6cf','5a374c3c71b29e782a990931','p11',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',36,'2570af894d5d4385878633940007d490',35,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.410210','score 0.29','n-5271bed7a6cf','5a374c3c71b29e782a990931','p11',1,NULL,'{"standings": {"5a374c3c71b29e782a990931": [["pending", null, null], ["accepted", "n-5271bed7a6cf", 36]]}}');
INSERT INTO "events" VALUES('cars',37,'e0a4e285567b46adbbdc8211ce1bedbd',37,'node_added','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.508414','','n-646b4134fa1f','6727ce09c15f98c95543444d','p5',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',38,'6cb98dfa450d4fec98681ca4940958cb',37,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.508414','score 0.37','n-646b4134fa1f','6727ce09c15f98c95543444d','p5',1,NULL,'{"standings": {"6727ce09c15f98c95543444d": [["pending", null, null], ["accepted", "n-646b4134fa1f", 38]]}}');
INSERT INTO "events" VALUES('cars',39,'e1790651eee94c1dbd7fa902d88c0c2a',39,'node_added','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.586190','','n-1ee5b7bf6a9a','79a28a927c825acecb5080bd','p17',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',40,'1e265290aa44417d9412a69a796faf6c',39,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.586190','score 0.27','n-1ee5b7bf6a9a','79a28a927c825acecb5080bd','p17',1,NULL,'{"standings": {"79a28a927c825acecb5080bd": [["pending", null, null], ["accepted", "n-1ee5b7bf6a9a", 40]]}}');
INSERT INTO "events" VALUES('cars',41,'050a3bb20be6498dbe9377ae743f831b',41,'node_added','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.668642','','n-473d8b9ea134','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',42,'22f35fe5095143fe8f8f3c4e382ebb22',41,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.668642','score 0.50','n-473d8b9ea134','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{"standings": {"92b5357d69c3f8c42af2bef6": [["pending", null, null], ["accepted", "n-473d8b9ea134", 42]]}}');
INSERT INTO "events" VALUES('cars',43,'8c08c0d2c2b644d0a4f8ac48d7d93ddb',43,'node_added','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.787037','','n-227212ef1a0a','b3aa088381351be7345632aa','p4',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',44,'dae54d7c318e4ca1a86b349ed7462a3f',43,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.787037','score 0.21','n-227212ef1a0a','b3aa088381351be7345632aa','p4',1,NULL,'{"standings": {"b3aa088381351be7345632aa": [["pending", null, null], ["accepted", "n-227212ef1a0a", 44]]}}');
INSERT INTO "events" VALUES('cars',45,'6ee1d8514cf34d29a4be797866cd4854',45,'node_added','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.891911','','n-d937bc085585','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',46,'185dd0cbde484d3aa83d7436e04e5469',45,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 14:44:03.891911','score 0.42','n-d937bc085585','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{"standings": {"c3f6de3d6bf3cbbb01282f76": [["pending", null, null], ["accepted", "n-d937bc085585", 46]]}}');
INSERT INTO "events" VALUES('cars',47,'217752a13b68432597e1e0bc8d5b2d98',47,'node_added','auto:placer-c1db0f5e2b','2026-12-25 14:44:04.000887','','n-3a7bcf1458a3','f1979994a60fe148d6800cd1','p9',1,NULL,'{}');
INSERT INTO "events" VALUES('cars',48,'9957d55c18af485a935b234c49693fe5',47,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 14:44:04.000887','score 0.27','n-3a7bcf1458a3','f1979994a60fe148d6800cd1','p9',1,NULL,'{"standings": {"f1979994a60fe148d6800cd1": [["pending", null, null], ["accepted", "n-3a7bcf1458a3", 48]]}}');
INSERT INTO "events" VALUES('cars',49,'7707e96373e74029959435d217bd213f',49,'node_moved','ann','2026-12-25 14:44:04.168801','','1.7',NULL,NULL,1,NULL,'{}');
INSERT INTO "events" VALUES('cars',50,'cfbd31589aab4074825020d73440a4e0',50,'node_removed','ann','2026-12-25 14:44:04.175449','','1.3.2',NULL,NULL,1,NULL,'{}');
INSERT INTO "events" VALUES('cars',51,'abf11a89853946a0a939e592f34c742d',51,'node_reworded','ann','2026-12-25 14:44:04.182194','','1.6',NULL,NULL,1,NULL,'{}');
INSERT INTO "events" VALUES('cars',52,'ea42e9b82232437a926643afc88ef51e',52,'post_deleted','argraft','2026-12-25 14:44:04.318579','',NULL,NULL,'p20',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',53,'632350d29afb4d94a46154cc6db54a1a',52,'suggestion_added','argraft','2026-12-25 14:44:04.318579','',NULL,'ed976150de5a13e63850f9b0','p7',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',54,'2a97bf8e92df40629b7eaf7e707efbd3',52,'node_flagged','argraft','2026-12-25 14:44:04.318579','','n-c07242a61ce9',NULL,'p7',0,NULL,'{}');
INSERT INTO "events" VALUES('cars',55,'0ef7c5b04de243158a073b0f08fb9d6a',52,'node_erased','argraft','2026-12-25 14:44:04.318579','','n-fddd58014fc4',NULL,'p20',0,NULL,'{}');
CREATE TABLE inbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	body TEXT, 
	reprocess_digest TEXT, 
	received_at DATETIME NOT NULL
);
INSERT INTO "inbox" VALUES(23,'cars','1','{"id":"1","map_id":"cars","text":"Buses are too dear.","thread_id":"7","url":"https://forum.example.org/t/7/1","deleted":false,"markup":"auto"}',NULL,'2026-12-25 14:44:04.391249');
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
INSERT INTO "maps" VALUES('cars','Should the town centre be closed to cars?','1',55,'3b73687855484da8b5db821c083de0cb',22,48,'',0.6,'auto',0.05,100,'2026-12-25 14:43:59.932150');
CREATE TABLE model_switches (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	previous TEXT NOT NULL, 
	"rollback" BOOLEAN NOT NULL, 
	actor TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT model_switches_key PRIMARY KEY (id)
);
INSERT INTO "model_switches" VALUES(1,'town','shipped',0,'admin','2026-12-25 14:44:04.438598');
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
INSERT INTO "node_revisions" VALUES('cars','n-c07242a61ce9',18,'A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967313,'p7',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-fddd58014fc4',20,'[The post behind this argument was deleted. It needs new wording.]','1','pro','[]','[]',4294967315,NULL,'erased',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-6095fbb2ef64',22,'Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967317,'p19',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-29f20f60c58d',24,'Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967319,'p18',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-268617d23645',26,'Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1.2','con','[]','[]',4294967321,'p2',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-5271bed7a6cf',35,'But the money saved on repairing roads could pay for evening buses to the villages.','1.5','con','[]','[]',4294967330,'p11',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-646b4134fa1f',37,'Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967332,'p5',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-1ee5b7bf6a9a',39,'Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967334,'p17',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-473d8b9ea134',41,'An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967336,'p6',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-227212ef1a0a',43,'Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','1.2','pro','[]','[]',4294967338,'p4',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-d937bc085585',45,'Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967340,'p14',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-3a7bcf1458a3',47,'Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','con','[]','[]',4294967342,'p9',NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','1.7',49,'The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.3.2',50,'Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.6',51,'Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,NULL,0,NULL,'18538b7232556f7b','pro 1');
INSERT INTO "node_revisions" VALUES('cars','n-c07242a61ce9',54,'A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967313,'p7','edited',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-fddd58014fc4',55,'[The post behind this argument was deleted. It needs new wording.]','1','pro','[]','[]',4294967315,NULL,'erased',0,NULL,NULL,NULL);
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
INSERT INTO "nodes" VALUES('cars','1.6','Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,NULL,0,NULL,'18538b7232556f7b','pro 1',51,1);
INSERT INTO "nodes" VALUES('cars','1.7','The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1',49,1);
INSERT INTO "nodes" VALUES('cars','1.1.1','Exhaust fumes on narrow streets cause asthma in children.','1.1','pro','[]','[]',0,NULL,NULL,0,NULL,'453cd77a46841058','pro 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.2','Electric cars will remove exhaust fumes without any ban.','1.1','con','[]','[]',1,NULL,NULL,0,NULL,'29c854dc5f9492a7','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.3','Traffic and its pollution would only move to the streets around the centre.','1.1','con','[]','[]',2,NULL,NULL,0,NULL,'c21211ad8ec9ff28','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.1','Customers who can''t park nearby will drive to the retail park instead.','1.2','pro','[]','[]',0,NULL,NULL,0,NULL,'28ce571fda2d9704','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.2','People on foot visit more shops, and come back more often, than drivers do.','1.2','con','[]','[]',1,NULL,NULL,0,NULL,'07bfde140cffbe95','con 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.3','Deliveries to shops would become slow and expensive.','1.2','pro','[]','[]',2,NULL,NULL,0,NULL,'e1f1cdc71e1a89f4','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.1','Children could walk to school on their own.','1.3','pro','[]','[]',0,NULL,NULL,0,NULL,'1e859c2494a88bc8','pro 1.3',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.2','Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3',50,1);
INSERT INTO "nodes" VALUES('cars','1.4.1','Holders of a disabled parking badge can be exempt from the ban.','1.4','con','[]','[]',0,NULL,NULL,0,NULL,'a4f6ae277932377c','con 1.4',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.1','The villages have no buses in the evening.','1.5','pro','[]','[]',0,NULL,NULL,0,NULL,'265b43ab3a8aafc9','pro 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.2','Buses would run faster and on time on empty roads.','1.5','con','[]','[]',1,NULL,NULL,0,NULL,'80f88581c5249c4e','con 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.6.1','The council would lose its income from parking fees.','1.6','con','[]','[]',0,NULL,NULL,0,NULL,'2370308b4bc93965','con 1.6',1,1);
INSERT INTO "nodes" VALUES('cars','1.7.1','Streets with no passing traffic feel deserted and unsafe at night.','1.7','con','[]','[]',0,NULL,NULL,0,NULL,'f80b32e0bf83efd7','con 1.7',1,1);
INSERT INTO "nodes" VALUES('cars','n-c07242a61ce9','A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','1.4','con','[]','[]',4294967313,'p7','edited',0,NULL,NULL,NULL,54,18);
INSERT INTO "nodes" VALUES('cars','n-fddd58014fc4','[The post behind this argument was deleted. It needs new wording.]','1','pro','[]','[]',4294967315,NULL,'erased',0,NULL,NULL,NULL,55,20);
INSERT INTO "nodes" VALUES('cars','n-6095fbb2ef64','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967317,'p19',NULL,0,NULL,NULL,NULL,22,22);
INSERT INTO "nodes" VALUES('cars','n-29f20f60c58d','Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967319,'p18',NULL,0,NULL,NULL,NULL,24,24);
INSERT INTO "nodes" VALUES('cars','n-268617d23645','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1.2','con','[]','[]',4294967321,'p2',NULL,0,NULL,NULL,NULL,26,26);
INSERT INTO "nodes" VALUES('cars','n-5271bed7a6cf','But the money saved on repairing roads could pay for evening buses to the villages.','1.5','con','[]','[]',4294967330,'p11',NULL,0,NULL,NULL,NULL,35,35);
INSERT INTO "nodes" VALUES('cars','n-646b4134fa1f','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967332,'p5',NULL,0,NULL,NULL,NULL,37,37);
INSERT INTO "nodes" VALUES('cars','n-1ee5b7bf6a9a','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967334,'p17',NULL,0,NULL,NULL,NULL,39,39);
INSERT INTO "nodes" VALUES('cars','n-473d8b9ea134','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967336,'p6',NULL,0,NULL,NULL,NULL,41,41);
INSERT INTO "nodes" VALUES('cars','n-227212ef1a0a','Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','1.2','pro','[]','[]',4294967338,'p4',NULL,0,NULL,NULL,NULL,43,43);
INSERT INTO "nodes" VALUES('cars','n-d937bc085585','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967340,'p14',NULL,0,NULL,NULL,NULL,45,45);
INSERT INTO "nodes" VALUES('cars','n-3a7bcf1458a3','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','con','[]','[]',4294967342,'p9',NULL,0,NULL,NULL,NULL,47,47);
CREATE TABLE outbox_cursors (
	reader TEXT NOT NULL, 
	map_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT outbox_cursors_key PRIMARY KEY (reader, map_id)
);
INSERT INTO "outbox_cursors" VALUES('kafka','cars',52);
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
INSERT INTO "posts" VALUES('cars','p1','Hello all, thanks for opening this thread. I have been reading along for weeks.','user6','t1',NULL,NULL,'2026-01-05 09:15:00.000000',NULL,NULL,0,'auto','30339d2f0adede9198880fdb8763f07d','2026-01-05 09:15:00.000000',NULL,'no_argument','',0,0,1,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p2','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','user11','t1',NULL,NULL,'2026-01-05 09:30:00.000000',NULL,NULL,0,'auto','9f52cc2b305c5a9582747db2e03a949b','2026-01-05 09:30:00.000000',NULL,'suggested','',0,0,2,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p3','If shoppers cannot park near the shops they will just go to the retail park. That is what happened when the market square was dug up last spring.','user5','t1',NULL,NULL,'2026-01-05 09:45:00.000000',NULL,NULL,0,'auto','b4bf25db4c85ef1bc4165fbe9d275651','2026-01-05 09:45:00.000000',NULL,'suggested','',0,0,3,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p4','[quote]If shoppers cannot park near the shops they will just go to the retail park.[/quote]
Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','user10','t1','p3',NULL,'2026-01-05 10:00:00.000000',NULL,NULL,0,'auto','b0776da1aadd0e1a4f5e854d599809af','2026-01-05 10:00:00.000000',NULL,'suggested','',0,0,4,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p5','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','user4','t1',NULL,NULL,'2026-01-05 10:15:00.000000',NULL,NULL,0,'auto','22727271c4b253b6e1b1045480159e6d','2026-01-05 10:15:00.000000',NULL,'suggested','',0,0,5,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p6','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','user9','t1',NULL,NULL,'2026-01-05 10:30:00.000000',NULL,NULL,0,'auto','3259e45ef2b770c1648d204933927aaf','2026-01-05 10:30:00.000000',NULL,'suggested','',0,0,6,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p7','I have changed my mind. Trams would carry more people than cars.',NULL,NULL,NULL,NULL,NULL,'2026-01-05 20:00:00.000000',NULL,0,'auto','425cdef5b58e0cb723b86a894a27e09c','2026-01-05 20:00:00.000000',NULL,'suggested','',0,0,7,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p8','Does anyone know when the council votes on this?','user8','t1',NULL,NULL,'2026-01-05 11:00:00.000000',NULL,NULL,0,'auto','cfb1b44997756d1d5e30eb1fcaffffab','2026-01-05 11:00:00.000000',NULL,'no_argument','',0,0,8,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p9','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','user2','t1',NULL,NULL,'2026-01-05 11:15:00.000000',NULL,NULL,0,'auto','2e5743aa521a5a4a48b49ac3b59127dc','2026-01-05 11:15:00.000000',NULL,'suggested','',0,0,9,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p10','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','user7','t1',NULL,NULL,'2026-01-05 11:30:00.000000',NULL,NULL,0,'auto','4d95538197cabc005529cf5d63cc5f11','2026-01-05 11:30:00.000000',NULL,'suggested','',0,0,10,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p11','Good point. But the money saved on repairing roads could pay for evening buses to the villages.','user1','t1','p10',NULL,'2026-01-05 11:45:00.000000',NULL,NULL,0,'auto','adff4431857458c6bee02ec5942eab0b','2026-01-05 11:45:00.000000',NULL,'suggested','',0,0,11,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p12','You lot have clearly never run a business in your lives. What a joke.','user6','t1',NULL,NULL,'2026-01-05 12:00:00.000000',NULL,NULL,0,'auto','a36d89e6473a52aaf861b51f8a2aedf7','2026-01-05 12:00:00.000000',NULL,'no_argument','',0,0,12,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p13','Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.','user11','t1',NULL,NULL,'2026-01-05 12:15:00.000000',NULL,NULL,0,'auto','c056c1a636b56dfbda8d338c118d18a4','2026-01-05 12:15:00.000000',NULL,'suggested','',0,0,13,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p14','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','user5','t1',NULL,NULL,'2026-01-05 12:30:00.000000',NULL,NULL,0,'auto','d6f6c3d73d211e59654e67fe67918423','2026-01-05 12:30:00.000000',NULL,'suggested','',0,0,14,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p15','Streets without cars are much safer for walkers and cyclists.','user10','t1',NULL,NULL,'2026-01-05 12:45:00.000000',NULL,NULL,0,'auto','9d6540d289ee0664d938737aea28766b','2026-01-05 12:45:00.000000',NULL,'suggested','',0,0,15,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p16','Ich wohne seit zwanzig Jahren in der Altstadt und finde, dass die Autos dort nichts zu suchen haben.','user4','t1',NULL,NULL,'2026-01-05 13:00:00.000000',NULL,NULL,0,'auto','58fa7cac24fcb838be777be2bb56b082','2026-01-05 13:00:00.000000',NULL,'skipped','it isn''t English (it reads as ''de'')',0,0,16,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p17','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','user9','t1',NULL,NULL,'2026-01-05 13:15:00.000000',NULL,NULL,0,'auto','cbc96d9c054d50de41e4971b0970cbef','2026-01-05 13:15:00.000000',NULL,'suggested','',0,0,17,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p18','Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','user3','t1',NULL,NULL,'2026-01-05 13:30:00.000000',NULL,NULL,0,'auto','430d9704919367126d15499a9afc4651','2026-01-05 13:30:00.000000',NULL,'suggested','',0,0,18,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p19','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','user8','t1',NULL,NULL,'2026-01-05 13:45:00.000000',NULL,NULL,0,'auto','4a2036683192061a79a92c7f02eef92b','2026-01-05 13:45:00.000000',NULL,'suggested','',0,0,19,'2026-12-25 14:44:02.064340');
INSERT INTO "posts" VALUES('cars','p20','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'auto','','2026-01-05 14:00:00.000000','2026-12-25 14:44:04.318579','deleted','',0,0,20,'2026-12-25 14:44:02.064340');
CREATE TABLE sign_in_attempts (
	id TEXT NOT NULL, 
	name_hash TEXT NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT sign_in_attempts_key PRIMARY KEY (id)
);
INSERT INTO "sign_in_attempts" VALUES('bc897f46f44f410297a655a06c380543','6382b3cc881412b77bfcaeed026001c00d9e3025e66c20f6e7e92f079851462a','','2026-12-25 14:44:02.304754');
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
INSERT INTO "suggestions" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','accepted','new',6.03961151868325107905e-01,'user11','pro','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','good',NULL,0,0,'n-268617d23645',27,2,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:02.746630','{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.998576207802433, "stance": "pro", "passage": {"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 0, "end": 196}, "evidence": [{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.6117455018094559}], "stance_score": 0.7794247396065838, "quality": 0.6953084357974625, "flags": [], "wording": ""}','[{"node_id": "1.1.2", "relation": "con", "score": 0.594354, "relation_score": 0.9723}, {"node_id": "1.1", "relation": "con", "score": 0.318814, "relation_score": 0.6177}, {"node_id": "1", "relation": "pro", "score": 0.040664, "relation_score": 0.6771}, {"node_id": "1.1.1", "relation": "con", "score": 0.022061, "relation_score": 0.6014}, {"node_id": "1.5", "relation": "con", "score": 0.005865, "relation_score": 0.8348}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.1.2','con',5.77067598365689105044e-01,'ad8eb0a5410f5ccf',3.90399328898638486862e-01);
INSERT INTO "suggestions" VALUES('cars','cec85c110c8a52035ab34156','p3','rejected','new',3.30887625642457439134e-01,'user5','con','If shoppers cannot park near the shops they will just go to the retail park.','good',NULL,0,0,NULL,30,3,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:02.792873','{"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76, "score": 0.9899257013377282, "stance": "con", "passage": {"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76}, "evidence": [{"text": "That is what happened when the market square was dug up last spring.", "start": 77, "end": 145, "score": 0.34732728152600745}], "stance_score": 0.5009045306970173, "quality": 0.6224796415904222, "flags": [], "wording": ""}','[{"node_id": "1.2.1", "relation": "pro", "score": 0.476581, "relation_score": 0.5251}, {"node_id": "1.2", "relation": "pro", "score": 0.361314, "relation_score": 0.6947}, {"node_id": "1", "relation": "con", "score": 0.072667, "relation_score": 0.6647}, {"node_id": "1.6", "relation": "con", "score": 0.018897, "relation_score": 0.7642}, {"node_id": "1.2.2", "relation": "con", "score": 0.016949, "relation_score": 0.6497}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.2.1','pro',2.4773156282941571904e-01,'ad8eb0a5410f5ccf',5.81780920969322323799e-01);
INSERT INTO "suggestions" VALUES('cars','b3aa088381351be7345632aa','p4','accepted','new',0.566626420660806,'user10','pro','Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','good',NULL,0,0,'n-227212ef1a0a',44,4,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:03.787037','{"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157, "score": 0.9960477986630778, "stance": "pro", "passage": {"text": "Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.", "start": 92, "end": 224}, "evidence": [{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.3405783619917212}], "stance_score": 0.6327864381496601, "quality": 0.6662394167193912, "flags": [], "wording": ""}','[{"node_id": "1.2", "relation": "pro", "score": 0.333659, "relation_score": 0.6385}, {"node_id": "1.2.1", "relation": "con", "score": 0.220629, "relation_score": 0.7971}, {"node_id": "1.2.2", "relation": "con", "score": 0.205547, "relation_score": 0.5017}, {"node_id": "1", "relation": "pro", "score": 0.125507, "relation_score": 0.534}, {"node_id": "1.4", "relation": "con", "score": 0.021421, "relation_score": 0.6668}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,44,'2026-12-25 14:44:03.787037','accept','1.2','pro',2.12199289501958071602e-01,'ad8eb0a5410f5ccf',3.83446248248219490051e-01);
INSERT INTO "suggestions" VALUES('cars','6727ce09c15f98c95543444d','p5','accepted','new',5.97106309396201462291e-01,'user4','pro','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','good',NULL,0,0,'n-646b4134fa1f',38,5,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:03.508414','{"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118, "score": 0.9992336830886902, "stance": "pro", "passage": {"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118}, "evidence": [], "stance_score": 0.5365335698774004, "quality": 0.7329748624686054, "flags": [], "wording": ""}','[{"node_id": "1.2.3", "relation": "con", "score": 0.527886, "relation_score": 0.6967}, {"node_id": "1.2", "relation": "pro", "score": 0.346524, "relation_score": 0.6344}, {"node_id": "1", "relation": "con", "score": 0.054738, "relation_score": 0.6256}, {"node_id": "1.2.2", "relation": "con", "score": 0.033421, "relation_score": 0.6224}, {"node_id": "1.2.1", "relation": "pro", "score": 0.011295, "relation_score": 0.5185}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,38,'2026-12-25 14:44:03.508414','accept','1.2.3','con',3.67496341563967265919e-01,'ad8eb0a5410f5ccf',8.63080075010657310485e-01);
INSERT INTO "suggestions" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','accepted','new',5.40685987201326545559e-01,'user9','con','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','good',NULL,0,0,'n-473d8b9ea134',42,6,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:03.668642','{"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129, "score": 0.9933912757415301, "stance": "con", "passage": {"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129}, "evidence": [], "stance_score": 0.5357192741678342, "quality": 0.6320543851359754, "flags": [], "wording": ""}','[{"node_id": "1.4.1", "relation": "con", "score": 0.550015, "relation_score": 0.9184}, {"node_id": "1.4", "relation": "con", "score": 0.210152, "relation_score": 0.7961}, {"node_id": "1.3", "relation": "con", "score": 0.091673, "relation_score": 0.6919}, {"node_id": "1.5", "relation": "con", "score": 0.064476, "relation_score": 0.7345}, {"node_id": "1", "relation": "con", "score": 0.053122, "relation_score": 0.7751}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,42,'2026-12-25 14:44:03.668642','accept','1.4.1','con',5.01795486160776293971e-01,'ad8eb0a5410f5ccf',3.06583029450848698616e-01);
INSERT INTO "suggestions" VALUES('cars','25e539d4ccfa530d769441d4','p7','accepted','new',5.92036692310321299714e-01,'user3','pro','A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.','good',NULL,0,1,'n-c07242a61ce9',19,7,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:02.746630','{"text": "A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.", "start": 41, "end": 147, "score": 0.9990411875564065, "stance": "pro", "passage": {"text": "A free electric shuttle from the car parks would carry people who cannot walk far right to the shop doors.", "start": 41, "end": 147}, "evidence": [], "stance_score": 0.5191447690597925, "quality": 0.7267363199987884, "flags": [], "wording": ""}','[{"node_id": "1.4", "relation": "con", "score": 0.213476, "relation_score": 0.721}, {"node_id": "1.2", "relation": "pro", "score": 0.198432, "relation_score": 0.5409}, {"node_id": "1", "relation": "con", "score": 0.196358, "relation_score": 0.643}, {"node_id": "1.2.1", "relation": "con", "score": 0.141676, "relation_score": 0.6999}, {"node_id": "1.3", "relation": "pro", "score": 0.078581, "relation_score": 0.5116}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.4','con',1.53768619236004600026e-01,'ad8eb0a5410f5ccf',2.71838001906871795654e-01);
INSERT INTO "suggestions" VALUES('cars','f1979994a60fe148d6800cd1','p9','accepted','new',6.3739014823885276062e-01,'user2','con','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','good',NULL,0,0,'n-3a7bcf1458a3',48,8,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:04.000887','{"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105, "score": 0.9993535600037478, "stance": "con", "passage": {"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105}, "evidence": [], "stance_score": 0.6228345276688021, "quality": 0.7766530060731501, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.368376, "relation_score": 0.7414}, {"node_id": "1.1", "relation": "pro", "score": 0.13525, "relation_score": 0.5687}, {"node_id": "1.7", "relation": "pro", "score": 0.118603, "relation_score": 0.6241}, {"node_id": "1.1.3", "relation": "con", "score": 0.094359, "relation_score": 0.6468}, {"node_id": "1.5", "relation": "con", "score": 0.076451, "relation_score": 0.541}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,48,'2026-12-25 14:44:04.000887','accept','1','con',2.72937414608583894803e-01,'ad8eb0a5410f5ccf',0.598501049214974);
INSERT INTO "suggestions" VALUES('cars','dee9a517284f75b7a522b43a','p10','pending','new',2.0,'user7','con','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','good',NULL,0,0,NULL,NULL,9,1,'2026-12-25 14:44:02.064340',NULL,'{"text": "Nurses and cooks on late shifts would have no way to get home without a car.", "start": 43, "end": 119, "score": 0.9980447150268393, "stance": "con", "passage": {"text": "The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.", "start": 0, "end": 119}, "evidence": [], "stance_score": 0.5867211291160686, "quality": 0.7275056582935613, "flags": [], "wording": ""}','[{"node_id": "1.5.1", "relation": "con", "score": 0.342283, "relation_score": 0.8209}, {"node_id": "1.5", "relation": "pro", "score": 0.340052, "relation_score": 0.6857}, {"node_id": "1", "relation": "con", "score": 0.117733, "relation_score": 0.7}, {"node_id": "1.5.2", "relation": "con", "score": 0.046438, "relation_score": 0.7226}, {"node_id": "1.7", "relation": "con", "score": 0.041549, "relation_score": 0.6519}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,NULL,NULL,'accept','1.5.1','con',2.80430718503970111132e-01,'ad8eb0a5410f5ccf',9.96261704713106155395e-02);
INSERT INTO "suggestions" VALUES('cars','5a374c3c71b29e782a990931','p11','accepted','new',0.57071191652429,'user1','pro','But the money saved on repairing roads could pay for evening buses to the villages.','good',NULL,0,0,'n-5271bed7a6cf',36,10,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:03.410210','{"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95, "score": 0.9980532988324522, "stance": "pro", "passage": {"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95}, "evidence": [], "stance_score": 0.6934770597627745, "quality": 0.6908319430795761, "flags": [], "wording": ""}','[{"node_id": "1.5", "relation": "con", "score": 0.387589, "relation_score": 0.747}, {"node_id": "1.5.2", "relation": "pro", "score": 0.19656, "relation_score": 0.7415}, {"node_id": "1", "relation": "pro", "score": 0.160764, "relation_score": 0.681}, {"node_id": "1.5.1", "relation": "con", "score": 0.119554, "relation_score": 0.7963}, {"node_id": "1.3", "relation": "pro", "score": 0.029498, "relation_score": 0.8453}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,36,'2026-12-25 14:44:03.410210','accept','1.5','con',2.88965356590754951504e-01,'ad8eb0a5410f5ccf',3.5727876913733780384e-01);
INSERT INTO "suggestions" VALUES('cars','cf6a83255e934f3222c33352','p13','merged','new',5.29473173181785328189e-01,'user11','pro','Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.','good',NULL,0,0,'1.3',29,11,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:02.782331','{"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74, "score": 0.995358252039967, "stance": "pro", "passage": {"text": "Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.", "start": 0, "end": 149}, "evidence": [{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.3865125842255443}], "stance_score": 0.7448736317253679, "quality": 0.6511581919556603, "flags": [], "wording": ""}','[{"node_id": "1.6", "relation": "pro", "score": 0.79509, "relation_score": 0.8246}, {"node_id": "1", "relation": "pro", "score": 0.103053, "relation_score": 0.7407}, {"node_id": "1.3", "relation": "pro", "score": 0.015754, "relation_score": 0.8052}, {"node_id": "1.1", "relation": "pro", "score": 0.014627, "relation_score": 0.7894}, {"node_id": "1.6.1", "relation": "con", "score": 0.013126, "relation_score": 0.5735}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1.6','pro',6.52587939149881557376e-01,'ad8eb0a5410f5ccf',5.13288680929690599441e-01);
INSERT INTO "suggestions" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','accepted','new',5.37288706461344522935e-01,'user5','con','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','good',NULL,0,0,'n-d937bc085585',46,12,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:03.891911','{"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55, "score": 0.9971722897543653, "stance": "con", "passage": {"text": "Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.", "start": 0, "end": 125}, "evidence": [{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.38526776120234457}], "stance_score": 0.5882025853517607, "quality": 0.6758551509771886, "flags": [], "wording": ""}','[{"node_id": "1.6.1", "relation": "pro", "score": 0.673312, "relation_score": 0.6183}, {"node_id": "1.6", "relation": "con", "score": 0.238803, "relation_score": 0.7016}, {"node_id": "1", "relation": "con", "score": 0.034769, "relation_score": 0.7401}, {"node_id": "1.3", "relation": "con", "score": 0.008655, "relation_score": 0.6908}, {"node_id": "1.4", "relation": "pro", "score": 0.00738, "relation_score": 0.7928}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,46,'2026-12-25 14:44:03.891911','accept','1.6.1','pro',4.15131608913746064093e-01,'ad8eb0a5410f5ccf',2.48829640913754701614e-01);
INSERT INTO "suggestions" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','pending','repeats',2.0,'user10','pro','Streets without cars are much safer for walkers and cyclists.','good','1.3',0,0,NULL,NULL,13,1,'2026-12-25 14:44:02.064340',NULL,'{"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61, "score": 0.9997321086553539, "stance": "pro", "passage": {"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61}, "evidence": [], "stance_score": 0.9281188199532726, "quality": 0.7717873159977963, "flags": [], "wording": ""}','[{"node_id": "1.3", "relation": "pro", "score": 0.848784, "relation_score": 0.9636}, {"node_id": "1", "relation": "pro", "score": 0.097828, "relation_score": 0.8814}, {"node_id": "1.3.2", "relation": "con", "score": 0.011885, "relation_score": 0.9081}, {"node_id": "1.5", "relation": "con", "score": 0.008054, "relation_score": 0.9004}, {"node_id": "1.3.1", "relation": "pro", "score": 0.006368, "relation_score": 0.7524}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,1,NULL,NULL,'merge','1.3',NULL,9.99732108655353890469e-01,'ad8eb0a5410f5ccf',5.73350687278434634208e-01);
INSERT INTO "suggestions" VALUES('cars','79a28a927c825acecb5080bd','p17','accepted','new',6.61762900094592154687e-01,'user9','pro','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','good',NULL,0,0,'n-1ee5b7bf6a9a',40,14,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:03.586190','{"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125, "score": 0.999774662644051, "stance": "pro", "passage": {"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125}, "evidence": [], "stance_score": 0.845866747169842, "quality": 0.7835733100230244, "flags": [], "wording": ""}','[{"node_id": "1.7", "relation": "pro", "score": 0.328497, "relation_score": 0.8277}, {"node_id": "1.7.1", "relation": "con", "score": 0.31775, "relation_score": 0.9054}, {"node_id": "1", "relation": "pro", "score": 0.160647, "relation_score": 0.7586}, {"node_id": "1.3", "relation": "pro", "score": 0.05102, "relation_score": 0.7202}, {"node_id": "1.2", "relation": "con", "score": 0.032208, "relation_score": 0.7551}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,33,0,40,'2026-12-25 14:44:03.586190','accept','1.7','pro',2.71835698356388211216e-01,'ad8eb0a5410f5ccf',0.35426553664729);
INSERT INTO "suggestions" VALUES('cars','39132fdc9b9fadfbd89f12a8','p18','accepted','new',6.13779086744577595524e-01,'user3','pro','Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.','good',NULL,0,0,'n-29f20f60c58d',25,15,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:02.746630','{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.9982729908319602, "stance": "pro", "passage": {"text": "Plumbers and electricians cannot carry their tools on a bus. People who live in the centre would struggle to get repairs done.", "start": 0, "end": 126}, "evidence": [], "stance_score": 0.734044084478405, "quality": 0.6933463155799527, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.239375, "relation_score": 0.6881}, {"node_id": "1.5", "relation": "con", "score": 0.20916, "relation_score": 0.7375}, {"node_id": "1.2", "relation": "con", "score": 0.163944, "relation_score": 0.7208}, {"node_id": "1.4", "relation": "con", "score": 0.084607, "relation_score": 0.7744}, {"node_id": "1.1", "relation": "con", "score": 0.0543, "relation_score": 0.6112}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.64429475019833570836e-01,'ad8eb0a5410f5ccf',6.33753651520237326622e-01);
INSERT INTO "suggestions" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','accepted','new',6.69403109839296517336e-01,'user8','con','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','good',NULL,0,0,'n-6095fbb2ef64',23,16,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:02.746630','{"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live.", "start": 0, "end": 100, "score": 0.9997073230866552, "stance": "con", "passage": {"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.", "start": 0, "end": 163}, "evidence": [{"text": "They would breathe the fumes so that others can shop in peace.", "start": 101, "end": 163, "score": 0.3815508409789126}], "stance_score": 0.9618428369393736, "quality": 0.7920159760497343, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.376456, "relation_score": 0.9712}, {"node_id": "1.2", "relation": "pro", "score": 0.222809, "relation_score": 0.8778}, {"node_id": "1.1", "relation": "con", "score": 0.116515, "relation_score": 0.9161}, {"node_id": "1.7", "relation": "con", "score": 0.081502, "relation_score": 0.9066}, {"node_id": "1.6", "relation": "con", "score": 0.036293, "relation_score": 0.8873}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1','con',3.65507060403336470066e-01,'ad8eb0a5410f5ccf',9.95173607952892780303e-02);
INSERT INTO "suggestions" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','accepted','new',6.93335220127258344824e-01,NULL,'pro','','good',NULL,0,1,'n-fddd58014fc4',21,17,1,'2026-12-25 14:44:02.064340','2026-12-25 14:44:02.746630','{"text": "", "start": 0, "end": 0, "score": 0.9997542055021428, "stance": "pro", "passage": {"text": "", "start": 0, "end": 0}, "evidence": [], "stance_score": 0.5, "quality": 0.5, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.267382, "relation_score": 0.6974}, {"node_id": "1.5", "relation": "con", "score": 0.233835, "relation_score": 0.7674}, {"node_id": "1.5.2", "relation": "pro", "score": 0.123646, "relation_score": 0.5674}, {"node_id": "1.3", "relation": "con", "score": 0.091459, "relation_score": 0.5414}, {"node_id": "1.7", "relation": "pro", "score": 0.065563, "relation_score": 0.7079}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.86426372957565283927e-01,'ad8eb0a5410f5ccf',2.90792270097881555557e-01);
INSERT INTO "suggestions" VALUES('cars','ed976150de5a13e63850f9b0','p7','pending','unsure',4.94165813850694968234e-01,NULL,'pro','Trams would carry more people than cars.','unsure',NULL,0,0,NULL,NULL,53,51,'2026-12-25 14:44:04.318579',NULL,'{"text": "Trams would carry more people than cars.", "start": 24, "end": 64, "score": 0.9830351788187814, "stance": "pro", "passage": {"text": "Trams would carry more people than cars.", "start": 24, "end": 64}, "evidence": [], "stance_score": 0.6157375917010215, "quality": 0.5704979727487147, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.296606, "relation_score": 0.6229}, {"node_id": "1.2", "relation": "con", "score": 0.150909, "relation_score": 0.5798}, {"node_id": "1.5", "relation": "con", "score": 0.120249, "relation_score": 0.7349}, {"node_id": "1.2.2", "relation": "con", "score": 0.057882, "relation_score": 0.7378}, {"node_id": "1.4", "relation": "con", "score": 0.050109, "relation_score": 0.7243}]','{"miner": "fast-0ff02b8cdf", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-c05e"}',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,'ad8eb0a5410f5ccf',3.616930393036454916e-01);
CREATE TABLE users (
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT, 
	disabled BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT users_key PRIMARY KEY ("key")
);
INSERT INTO "users" VALUES('admin','admin','admin',NULL,0,'2026-12-25 14:44:02.089986');
INSERT INTO "users" VALUES('ann','ann','moderator','$argon2id$v=19$m=65536,t=3,p=4$Eh2xvBOazAlRGysSRo3GJA$vcZ3L/AqpSYDb0DY/QCr+NUjzZFVs6i1+KpmI6bIyjw',0,'2026-12-25 14:44:02.300512');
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
