BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "auto_runs" VALUES('cars','accept','35ce44a569b0f35b',0.05,0,0.1,NULL);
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
INSERT INTO "connector_held_posts" VALUES('c1033615705e7543','8',1,'2','{"post":{"id":"2","map_id":"-","text":"Buses are too dear.","author":null,"thread_id":"8","reply_to":null,"url":"https://forum.example.org/t/8/2","created_at":null,"updated_at":null,"deleted":false,"restored_at":null,"markup":"auto","agrees":null,"disagrees":null,"likes":null},"number":"2","reply_to_number":"","recovered":false,"event_id":0,"polled_as_of":null}','2026-12-29 11:11:17.175807');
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
INSERT INTO "connector_posts" VALUES('c1033615705e7543','1','cars','7','1',0,'fc7d888c7c7a42fb87be686c7857b447',NULL,NULL,0,'2026-12-29 11:11:17.108210','2026-12-29 11:11:17.108210',NULL);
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
INSERT INTO "connector_topics" VALUES('c1033615705e7543','7','44','open',0,'2026-12-29 11:11:17.108210','2026-12-29 11:11:17.108210',NULL,NULL);
INSERT INTO "connector_topics" VALUES('c1033615705e7543','8','','open',0,NULL,'2026-12-29 11:11:17.173839',NULL,NULL);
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
INSERT INTO "connectors" VALUES('c1033615705e7543','{"kind": "discourse", "name": "Town hall", "url": "https://forum.example.org", "routes": [{"map_id": "cars", "topic_id": null, "category_id": 44}], "channels": [], "poll_seconds": 0, "api_username": "", "enabled": true}','forum-secret-for-tests-only','key-for-tests-only','admin','2026-12-29 11:11:17.067000','','[]','',0.0,NULL,'2026-12-29 11:11:17.067000',NULL,0,1,'2026-12-29 11:11:17.173612',NULL,'',NULL);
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
	expires_at DATETIME, sends_to JSON, 
	CONSTRAINT credentials_key PRIMARY KEY (id), 
	CONSTRAINT credentials_user_key FOREIGN KEY(user_key) REFERENCES users ("key")
);
INSERT INTO "credentials" VALUES('first-admin','token','25b49393cb969762b58052c1eae90098a8e35ea7ce3fb13914907e549ba858c8','admin','given when the server started','2026-12-29 11:11:09.166853',NULL,NULL);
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
INSERT INTO "dead_letters" VALUES(1,'18ea23b7159a4b42914ca11a7100edd2','2029dc827a73eb5ad385d48eb34d863e28fa9a022888f6fd4a835d66cbb8796b','not valid JSON: Expecting property name enclosed in double quotes at character 2','argraft.posts.v1/0/7',NULL,NULL,'2026-12-29 11:11:17.048577',0,9,X'7B6E6F74204A534F4E');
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
INSERT INTO "events" VALUES('cars',1,'55ef0c2adef748c3960ec117da14d385',1,'map_imported','demo','2026-12-29 11:11:02.777075','',NULL,NULL,NULL,0,NULL,'{"settings": {}}',NULL);
INSERT INTO "events" VALUES('cars',2,'fe11bd09d4eb4ed29a71e8eb8ac4a3ea',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'545ae0418ba6c6d1c20e1e50','p2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',3,'5d6a9158554a4eedbeb2df03417c9164',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'320b7ae3d6164982cc8eb009','p2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',4,'e55e650ec82944acb7ce8371bb8fcabf',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'cec85c110c8a52035ab34156','p3',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',5,'f166bed401a14ff19fa9327d4bb0a341',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'b3aa088381351be7345632aa','p4',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',6,'8fd07f4e95f54692a5ae00aa8bac9b34',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'096c7feb369be0cdfb9a9f46','p4',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',7,'53f46c13992c4199a0f477c4a265246c',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'6727ce09c15f98c95543444d','p5',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',8,'7b825702c88d41d18bf0927f7a0f1eba',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',9,'85de157018b24184a58a4a0f0c163a34',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'25e539d4ccfa530d769441d4','p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',10,'97ec2761dca64b8e83b50e5526bf0a12',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'f1979994a60fe148d6800cd1','p9',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',11,'fe17ab88ad524b9eb864ee9cb75938a3',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'dee9a517284f75b7a522b43a','p10',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',12,'c8afae980e014ebea8cd6999732c3d21',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'5a374c3c71b29e782a990931','p11',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',13,'c78b58cbd11b4df5a34aabf63e512352',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'cf6a83255e934f3222c33352','p13',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',14,'ee49eb43315e4c15a1ac45f1ec0ff010',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'d9a83319297c2fc42f2dc700','p13',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',15,'0c68ec7acde149458b2f6ebdba1a010c',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'c3f6de3d6bf3cbbb01282f76','p14',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',16,'93b50a7a61034286aaa548edaac0ceed',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'f6a6d5d776384ba753cc4109','p14',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',17,'b27b986641234fda8b6c48373b523831',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',18,'ae5c49ea02c941b4beebe8258b9e7f65',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'79a28a927c825acecb5080bd','p17',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',19,'74e9a665713f45f7ac7ae0d1757fc964',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'39132fdc9b9fadfbd89f12a8','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',20,'bdc43255ba944ae296b8ee946020ffd3',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'18f859fe195f3005ae86e6f8','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',21,'06b4ad17ad0c4cc780667fdf468592b7',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'370f9a9d9c75f5109c089b3c','p19',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',22,'684d34ca6c05439b99e29a5bf9fa99f4',2,'suggestion_added','argraft','2026-12-29 11:11:07.716539','',NULL,'2ddcad042fb1a7a4c2d9c514','p20',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',23,'7e7cd2f915b24c9db86c4ec4f11ef724',23,'retention_changed','ann','2026-12-29 11:11:09.902359','posts are kept for 36,500 days',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',24,'205e17a428b3405ba01d02a002eda81b',24,'node_added','ann','2026-12-29 11:11:11.062394','','n-7f1c9cf1dfc4','18f859fe195f3005ae86e6f8','p18',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',25,'1335673f1e2d46e9a335fdf23653df40',24,'suggestion_accepted','ann','2026-12-29 11:11:11.062394','','n-7f1c9cf1dfc4','18f859fe195f3005ae86e6f8','p18',1,NULL,'{"standings": {"18f859fe195f3005ae86e6f8": [["pending", null, null], ["accepted", "n-7f1c9cf1dfc4", 25]]}}',NULL);
INSERT INTO "events" VALUES('cars',26,'acf8010d34d44e97b2bc1571b50885a1',24,'node_added','ann','2026-12-29 11:11:11.062394','','n-80c4b77a9483','25e539d4ccfa530d769441d4','p7',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',27,'3c0ce8f120f6447ea4630cd37843a15f',24,'suggestion_accepted','ann','2026-12-29 11:11:11.062394','','n-80c4b77a9483','25e539d4ccfa530d769441d4','p7',1,NULL,'{"standings": {"25e539d4ccfa530d769441d4": [["pending", null, null], ["accepted", "n-80c4b77a9483", 27]]}}',NULL);
INSERT INTO "events" VALUES('cars',28,'86e0f9dcbcce44a08e817268066abc51',24,'node_added','ann','2026-12-29 11:11:11.062394','','n-871c0c5e1d45','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',29,'38e035636c0a4f008b75a0130c89e9f6',24,'suggestion_accepted','ann','2026-12-29 11:11:11.062394','','n-871c0c5e1d45','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{"standings": {"2ddcad042fb1a7a4c2d9c514": [["pending", null, null], ["accepted", "n-871c0c5e1d45", 29]]}}',NULL);
INSERT INTO "events" VALUES('cars',30,'7acc44fdc9c3415b85b254e451d9f1c0',24,'node_added','ann','2026-12-29 11:11:11.062394','','n-2d4606fe0be3','320b7ae3d6164982cc8eb009','p2',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',31,'b2670ed9563347c081a460a8a34fa623',24,'suggestion_accepted','ann','2026-12-29 11:11:11.062394','','n-2d4606fe0be3','320b7ae3d6164982cc8eb009','p2',1,NULL,'{"standings": {"320b7ae3d6164982cc8eb009": [["pending", null, null], ["accepted", "n-2d4606fe0be3", 31]]}}',NULL);
INSERT INTO "events" VALUES('cars',32,'43e498ec06ed4fc092a0339d4187efee',24,'node_added','ann','2026-12-29 11:11:11.062394','','n-4db98484a926','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',33,'8a8722571c954a458ed81323d9c1d3a0',24,'suggestion_accepted','ann','2026-12-29 11:11:11.062394','','n-4db98484a926','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{"standings": {"370f9a9d9c75f5109c089b3c": [["pending", null, null], ["accepted", "n-4db98484a926", 33]]}}',NULL);
INSERT INTO "events" VALUES('cars',34,'6ae94d35011947d8ac6abc7c84866832',34,'settings_changed','ann','2026-12-29 11:11:11.174182','sensitivity, mode, target_precision',NULL,NULL,NULL,1,NULL,'{"settings": {"sensitivity": [0.5, 0.6], "mode": ["review", "auto"], "target_precision": [0.9, 0.05]}}',NULL);
INSERT INTO "events" VALUES('cars',35,'29176ce7d0c040a3adf8c6e6065a641d',35,'suggestion_merged','ann','2026-12-29 11:11:11.221628','','1.3','cec85c110c8a52035ab34156','p3',1,NULL,'{"standings": {"cec85c110c8a52035ab34156": [["pending", null, null], ["merged", "1.3", 35]]}}',NULL);
INSERT INTO "events" VALUES('cars',36,'01e510ba07ad45beaf35bc3adc99abb1',36,'suggestion_rejected','ann','2026-12-29 11:11:11.255866','Said before.',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,NULL,'{"standings": {"08c93ce20bcf7ffe5c89fea2": [["pending", null, null], ["rejected", null, 36]]}}',NULL);
INSERT INTO "events" VALUES('cars',37,'209862f3efef4b9d9d406a5be00a75ed',37,'suggestion_rejected','ann','2026-12-29 11:11:11.282319','',NULL,'d9a83319297c2fc42f2dc700','p13',1,NULL,'{"standings": {"d9a83319297c2fc42f2dc700": [["pending", null, null], ["rejected", null, 37]]}}',NULL);
INSERT INTO "events" VALUES('cars',38,'8ecd2ea8936b4c708702e5b47ac3f5e5',38,'undone','ann','2026-12-29 11:11:11.311652','',NULL,'d9a83319297c2fc42f2dc700','p13',1,37,'{"standings": {"d9a83319297c2fc42f2dc700": [["rejected", null, 37], ["pending", null, null]]}, "settings": {}, "leaders": {}, "voices": {}}',NULL);
INSERT INTO "events" VALUES('cars',39,'11b5c0c0830744cbad638889e3ca0cb5',38,'suggestion_reopened','ann','2026-12-29 11:11:11.311652','',NULL,'d9a83319297c2fc42f2dc700','p13',1,37,'{}',NULL);
INSERT INTO "events" VALUES('cars',40,'e61a724f353e497785486a2330dec85f',40,'suggestion_updated','argraft','2026-12-29 11:11:11.600597','its side was scored again',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',41,'b13999c8c1e7426db6b4b882629666ad',40,'suggestion_updated','argraft','2026-12-29 11:11:11.600597','its side was scored again',NULL,'f1979994a60fe148d6800cd1','p9',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',42,'8a9b0a17b94d4e55b5f993f1b55c3293',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-04a1a0595cd1');
INSERT INTO "events" VALUES('cars',43,'9665a78d6e5947ae90f1679e4bd2f453',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-094f60d63800');
INSERT INTO "events" VALUES('cars',44,'a29373833f914cb2bb2e786be514af82',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-0aa115890381');
INSERT INTO "events" VALUES('cars',45,'1777147132fd4216916cd8b5d3016f38',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-2113674c6cda');
INSERT INTO "events" VALUES('cars',46,'b33a398e68ec407a811b7cfec386dcdb',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-28b13245aa10');
INSERT INTO "events" VALUES('cars',47,'ad40de505231445d981d1900daf9094b',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-41e539128eed');
INSERT INTO "events" VALUES('cars',48,'53784cd4d4c04fa5b6478d36a470c883',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-4876c0cc90eb');
INSERT INTO "events" VALUES('cars',49,'a2802aefae2042a59c539c49707780b2',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-533c294a2a00');
INSERT INTO "events" VALUES('cars',50,'b71852ca66fc469bb70a6ad3fe6afe4d',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-a0469045c427');
INSERT INTO "events" VALUES('cars',51,'1e6117b00fdd423ca22852cd3dcef95d',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-a89e392280d8');
INSERT INTO "events" VALUES('cars',52,'b43784d033ee41639a917ce42bc4b109',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-adea8644ce36');
INSERT INTO "events" VALUES('cars',53,'75cb4001fcc742fc8af6d9c130585672',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-b6f61e882e25');
INSERT INTO "events" VALUES('cars',54,'9e357faa7c9c4954a57e0dec6d5d8e93',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-de5ea9341115');
INSERT INTO "events" VALUES('cars',55,'096ee5fda8fd4401832afd0fe53a5c83',42,'point_changed','argraft','2026-12-29 11:11:11.737118','',NULL,NULL,NULL,0,NULL,'{}','p-efe55804ad17');
INSERT INTO "events" VALUES('cars',56,'e4c343c93b844d079761fa4f4a17b01b',56,'auto_started','argraft','2026-12-29 11:11:13.073719','new nodes, from a score of 0.10',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',57,'915dda7ffabd449196949e65b2d23bb0',57,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.257867','','n-bce56e54c48c','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',58,'953b83ff871c431faeb3310bb6933b4e',57,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.257867','score 0.43','n-bce56e54c48c','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{"standings": {"39132fdc9b9fadfbd89f12a8": [["pending", null, null], ["accepted", "n-bce56e54c48c", 58]]}}',NULL);
INSERT INTO "events" VALUES('cars',59,'81a8ef79f8714704941e2348248de2d6',59,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.409325','','n-9eac15f37b17','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',60,'a79bde0ecf0e487680aae0ddb65a0a90',59,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.409325','score 0.43','n-9eac15f37b17','545ae0418ba6c6d1c20e1e50','p2',1,NULL,'{"standings": {"545ae0418ba6c6d1c20e1e50": [["pending", null, null], ["accepted", "n-9eac15f37b17", 60]]}}',NULL);
INSERT INTO "events" VALUES('cars',61,'c62e7c4269f9412e9301beb3e312d1eb',61,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.652176','','n-e511cccf4be6','6727ce09c15f98c95543444d','p5',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',62,'e07957032834487ea3aec214d1899c1e',61,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.652176','score 0.34','n-e511cccf4be6','6727ce09c15f98c95543444d','p5',1,NULL,'{"standings": {"6727ce09c15f98c95543444d": [["pending", null, null], ["accepted", "n-e511cccf4be6", 62]]}}',NULL);
INSERT INTO "events" VALUES('cars',63,'55dccdce46e0481b9be0ca7c0b8cc64f',63,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.888602','','n-9d700df25461','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',64,'7dfa25991a1d4e0ab409119e17cd55a7',63,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:13.888602','score 0.45','n-9d700df25461','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{"standings": {"92b5357d69c3f8c42af2bef6": [["pending", null, null], ["accepted", "n-9d700df25461", 64]]}}',NULL);
INSERT INTO "events" VALUES('cars',65,'449cb6cd02bc4d97899b1c09e0cef773',65,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.119464','','n-ffeae8d738aa','b3aa088381351be7345632aa','p4',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',66,'86a3ef58014a4e6196968160bab73201',65,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.119464','score 0.21','n-ffeae8d738aa','b3aa088381351be7345632aa','p4',1,NULL,'{"standings": {"b3aa088381351be7345632aa": [["pending", null, null], ["accepted", "n-ffeae8d738aa", 66]]}}',NULL);
INSERT INTO "events" VALUES('cars',67,'810a943a8d884fd0a5e93671dd2fb952',67,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.347975','','n-46d714473a56','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',68,'d18a698aa53b4603846369cbb973bf14',67,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.347975','score 0.27','n-46d714473a56','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{"standings": {"c3f6de3d6bf3cbbb01282f76": [["pending", null, null], ["accepted", "n-46d714473a56", 68]]}}',NULL);
INSERT INTO "events" VALUES('cars',69,'e7af474c6d51412a89a048481d592768',69,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.597358','','n-48888d2df183','cf6a83255e934f3222c33352','p13',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',70,'90e9b4d396e941d39a1824fd4e9e3c0f',69,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.597358','score 0.63','n-48888d2df183','cf6a83255e934f3222c33352','p13',1,NULL,'{"standings": {"cf6a83255e934f3222c33352": [["pending", null, null], ["accepted", "n-48888d2df183", 70]]}}',NULL);
INSERT INTO "events" VALUES('cars',71,'7864a8dfa1964edd9d68451f3a1bf604',71,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.916288','','n-76fce1dc919e','dee9a517284f75b7a522b43a','p10',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',72,'e5772d394fe84e60a67df1e4add24a5d',71,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:14.916288','score 0.23','n-76fce1dc919e','dee9a517284f75b7a522b43a','p10',1,NULL,'{"standings": {"dee9a517284f75b7a522b43a": [["pending", null, null], ["accepted", "n-76fce1dc919e", 72]]}}',NULL);
INSERT INTO "events" VALUES('cars',73,'6a7e5ff30ba040f1ae69173e8f5d3c86',73,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:15.102769','','n-f0ce8c89e5ef','f1979994a60fe148d6800cd1','p9',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',74,'6042a0e81b9e4028a73cab632bf6617b',73,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:15.102769','score 0.19','n-f0ce8c89e5ef','f1979994a60fe148d6800cd1','p9',1,NULL,'{"standings": {"f1979994a60fe148d6800cd1": [["pending", null, null], ["accepted", "n-f0ce8c89e5ef", 74]]}}',NULL);
INSERT INTO "events" VALUES('cars',75,'2d5069f3c6404674befc049e7abc9600',75,'node_added','auto:placer-c1db0f5e2b','2026-12-29 11:11:15.335578','','n-381d55629738','f6a6d5d776384ba753cc4109','p14',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',76,'1aa35671f8ed437299ce422fee5225bb',75,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-29 11:11:15.335578','score 0.28','n-381d55629738','f6a6d5d776384ba753cc4109','p14',1,NULL,'{"standings": {"f6a6d5d776384ba753cc4109": [["pending", null, null], ["accepted", "n-381d55629738", 76]]}}',NULL);
INSERT INTO "events" VALUES('cars',77,'ccfa430e9ab94d658e1e53b7f3557272',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-04a1a0595cd1');
INSERT INTO "events" VALUES('cars',78,'2507b6fdbf104c729122c2e3a1ce1540',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-094f60d63800');
INSERT INTO "events" VALUES('cars',79,'e489552601524639bca27e4079fae706',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-2113674c6cda');
INSERT INTO "events" VALUES('cars',80,'875b173357ef4bd78bdc6687f1d3095b',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-28b13245aa10');
INSERT INTO "events" VALUES('cars',81,'0408e073a9334ea5b193172871408b30',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-4876c0cc90eb');
INSERT INTO "events" VALUES('cars',82,'1820dd3cf79f49c7a6e92ea9d7b1b1bf',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-a0469045c427');
INSERT INTO "events" VALUES('cars',83,'791dd911cdb54d1e94b4b34dcf14b1c0',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-adea8644ce36');
INSERT INTO "events" VALUES('cars',84,'15890d9421bc4a6cac7ca15047c077d2',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-b6f61e882e25');
INSERT INTO "events" VALUES('cars',85,'1e0e0bc3835c4276bf0dfa9bcf96b008',77,'point_changed','argraft','2026-12-29 11:11:15.569127','',NULL,NULL,NULL,0,NULL,'{}','p-de5ea9341115');
INSERT INTO "events" VALUES('cars',86,'8d13a6f938cc40a183d1007d8b6c18b6',86,'suggestion_updated','argraft','2026-12-29 11:11:15.677815','ranked again',NULL,'5a374c3c71b29e782a990931','p11',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',87,'0112bcf4f7e94e1294f60c460a60959c',87,'node_moved','ann','2026-12-29 11:11:15.778821','','1.7',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',88,'c146fc3ec25647b49807f096261a6701',88,'node_removed','ann','2026-12-29 11:11:15.809049','','1.3.2',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',89,'52271a9e1c344804abaaa28d09ba2468',89,'node_reworded','ann','2026-12-29 11:11:15.826319','','1.6',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',90,'9eb8978529e245beaf194cb6a654c931',90,'post_deleted','argraft','2026-12-29 11:11:16.284833','',NULL,NULL,'p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',91,'c17f95d91cfe48629738fb929809ad5e',90,'suggestion_added','argraft','2026-12-29 11:11:16.284833','',NULL,'6f7936850bff3a89fa65f7c7','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',92,'c8edd4a8b2394623a25d8015b63000eb',90,'node_flagged','argraft','2026-12-29 11:11:16.284833','','n-7f1c9cf1dfc4',NULL,'p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',93,'82ae8e4d639548658c5a21d5e62bdf39',90,'node_flagged','argraft','2026-12-29 11:11:16.284833','','n-bce56e54c48c',NULL,'p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',94,'574a3c7533d64346860a8b7ad4959df3',90,'node_erased','argraft','2026-12-29 11:11:16.284833','','n-80c4b77a9483',NULL,'p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',95,'d2bd14f5b027445b9f64f9afb041859c',95,'point_changed','argraft','2026-12-29 11:11:16.747625','',NULL,NULL,NULL,0,NULL,'{}','p-adea8644ce36');
INSERT INTO "events" VALUES('cars',96,'c32a6bc15ab74ebba2db611bfc8b70b8',95,'point_changed','argraft','2026-12-29 11:11:16.747625','',NULL,NULL,NULL,0,NULL,'{}','p-f4a445b5fe63');
INSERT INTO "events" VALUES('cars',97,'4d4e2e076d3d48c98d919c6249074347',97,'wording_turned_on','admin','2026-12-29 11:11:16.853147','Text is sent to http://127.0.0.1:8080/v1',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',98,'08c4a159efb243a3a5d92cd99dc56315',98,'node_added','ann','2026-12-29 11:11:16.980438','','n-b13cf16ec71f','6f7936850bff3a89fa65f7c7','p18',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',99,'4ed1bfbeb0a14d0b90fa6c0e2829be93',98,'suggestion_accepted','ann','2026-12-29 11:11:16.980438','','n-b13cf16ec71f','6f7936850bff3a89fa65f7c7','p18',1,NULL,'{"standings": {"6f7936850bff3a89fa65f7c7": [["pending", null, null], ["accepted", "n-b13cf16ec71f", 99]]}}',NULL);
INSERT INTO "events" VALUES('cars',100,'045c0b1d93e449909c87b73b35ed1448',100,'map_published','admin','2026-12-29 11:11:17.193864','Authors are unnamed. It may be embedded in https://example.org.',NULL,NULL,NULL,0,NULL,'{}',NULL);
CREATE TABLE generated_nodes (
	map_id TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	CONSTRAINT generated_nodes_key PRIMARY KEY (map_id, node_id), 
	CONSTRAINT generated_nodes_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "generated_nodes" VALUES('cars','n-b13cf16ec71f');
CREATE TABLE inbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	body TEXT, 
	reprocess_digest TEXT, 
	received_at DATETIME NOT NULL
, line TEXT, size BIGINT, moved_at DATETIME, trouble TEXT, origin TEXT, value BLOB);
INSERT INTO "inbox" VALUES(23,'cars','1','{"id":"1","map_id":"cars","text":"Buses are too dear.","thread_id":"7","url":"https://forum.example.org/t/7/1","deleted":false,"markup":"auto"}',NULL,'2026-12-29 11:11:17.154625','posts  cars',143,NULL,NULL,'',X'');
CREATE TABLE map_phrases (
	map_id TEXT NOT NULL, 
	phrase BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT map_phrases_key PRIMARY KEY (map_id, phrase, node_id, version), 
	CONSTRAINT map_phrases_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "map_phrases" VALUES('cars',-8536882277405993341,'n-7f1c9cf1dfc4',24);
INSERT INTO "map_phrases" VALUES('cars',-5552813487650032173,'n-7f1c9cf1dfc4',24);
INSERT INTO "map_phrases" VALUES('cars',2749792635368680412,'n-7f1c9cf1dfc4',24);
INSERT INTO "map_phrases" VALUES('cars',-1895635844384134218,'n-7f1c9cf1dfc4',24);
INSERT INTO "map_phrases" VALUES('cars',7616047046421419940,'n-7f1c9cf1dfc4',24);
INSERT INTO "map_phrases" VALUES('cars',-5830499231576241793,'n-7f1c9cf1dfc4',24);
INSERT INTO "map_phrases" VALUES('cars',-9192932553467500733,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-2388468318022226168,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-6498883171149226804,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',1606596655507959371,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-7315282865957174636,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',1033805703160297235,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-2676691549130097386,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',6222869044961450644,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',387948821011408151,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-5849801477534900646,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',348875666618120157,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-5490860913461457313,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',1690644465847311070,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-502797646202637084,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',3794965105886131624,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',5046163888503130730,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',7309377581326529258,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-3514858328003357069,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',5352315971450203890,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-9089803608827929220,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',-2839332524748673921,'n-871c0c5e1d45',28);
INSERT INTO "map_phrases" VALUES('cars',5357516342620703710,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-3473185622009680958,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-6129432983946633150,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-1143640840056143869,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',3609659583902862568,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-4392671765700246261,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-282304081654609588,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-3501096558207518130,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-6076947325745999312,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-4763568486539584870,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-6945695636552592005,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',255138123994042329,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-4241770549982728389,'n-2d4606fe0be3',30);
INSERT INTO "map_phrases" VALUES('cars',-5048736925362940471,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',2157289838743553736,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-6381149896589894132,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',3876785215274628874,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',1925662726006066126,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',3054504768929372498,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',1897746036784517461,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',3343331899921948635,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',2245363994822113756,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-1955601873978612063,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-8472281323100354331,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-7925914652694526336,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-4870892244104117977,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',3833821661240839782,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-71310741813417944,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',5809633392587875750,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-7432463626499158803,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-6279436885396543955,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-1474394121093625626,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',7419080005229231408,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-8317083729047515657,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-7469517226052715402,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',-1518267953145712905,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',5036554211056569082,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',3990273173885427964,'n-4db98484a926',32);
INSERT INTO "map_phrases" VALUES('cars',6910431792312924734,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',-6067043979479486271,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',-306582562241196678,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',7938411397059927885,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',-3265704434629254606,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',-6447128221514317796,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',-6560887922319595010,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',-4799083678905592351,'n-bce56e54c48c',57);
INSERT INTO "map_phrases" VALUES('cars',5755052186807133729,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-3622587838847640667,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-7803614349898519576,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-9213262172538360857,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',3167625469154522569,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',8229557951066452522,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',4080056623231412493,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-9087658853163840302,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-1665797082141910609,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-8865082932647805200,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-7120261654195428038,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',8483548167397936661,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-8758977090912403683,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',4244639538376400574,'n-9eac15f37b17',59);
INSERT INTO "map_phrases" VALUES('cars',-5713247099427290106,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-498450759870460091,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',4466917415106499404,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-4443274068932731758,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-2015982208602358122,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',6505049876631377429,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',4097106126849017942,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-6799917171615240870,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',4180881338577557720,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',3680687241837039900,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-1053130667661878940,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-3279088753979214042,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',4468074982471871780,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-4536589347905871512,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-1475234377828874585,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-5574726130383622612,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',6312722257935880744,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',5564305440649966634,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',-7974270363901372621,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',7007553864839481781,'n-e511cccf4be6',61);
INSERT INTO "map_phrases" VALUES('cars',5296939634222871422,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',6053040581876012097,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-3121522017571247415,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',5553649919612258184,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',212943014934418127,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-757033504338649200,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-3661806599090548138,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',512576447256804375,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-5779545554766403175,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',874011485468686110,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-1649644709073920920,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',7499472019172765222,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',952668070100246832,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-6653142772774264910,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-8574928964886673291,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',6501214887599792497,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-2636453401401540555,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-6909855401678504585,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',5512298540008363126,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',-4527378275611737284,'n-9d700df25461',63);
INSERT INTO "map_phrases" VALUES('cars',2780850417460056448,'n-ffeae8d738aa',65);
INSERT INTO "map_phrases" VALUES('cars',4073972823828198969,'n-ffeae8d738aa',65);
INSERT INTO "map_phrases" VALUES('cars',6235313457798530413,'n-ffeae8d738aa',65);
INSERT INTO "map_phrases" VALUES('cars',-5865248623446185252,'n-ffeae8d738aa',65);
INSERT INTO "map_phrases" VALUES('cars',-7924958760649280611,'n-ffeae8d738aa',65);
INSERT INTO "map_phrases" VALUES('cars',523223508538088015,'n-ffeae8d738aa',65);
INSERT INTO "map_phrases" VALUES('cars',-6806611001023459369,'n-46d714473a56',67);
INSERT INTO "map_phrases" VALUES('cars',-5611748707583961687,'n-46d714473a56',67);
INSERT INTO "map_phrases" VALUES('cars',6558884871461317285,'n-46d714473a56',67);
INSERT INTO "map_phrases" VALUES('cars',8639387287739230118,'n-46d714473a56',67);
INSERT INTO "map_phrases" VALUES('cars',-985372734677450152,'n-46d714473a56',67);
INSERT INTO "map_phrases" VALUES('cars',-2050032209238075601,'n-46d714473a56',67);
INSERT INTO "map_phrases" VALUES('cars',-4614763127614624157,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',-1260016465009014204,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',-740595009039905880,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',-1624900932871826104,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',-3462475341356479701,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',5825441124210838030,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',4375969291435239575,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',6032874638019957881,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',-6130400583890270018,'n-48888d2df183',69);
INSERT INTO "map_phrases" VALUES('cars',-6775650446866340478,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-6228385920535317635,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',8457516353343236353,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',4529580166394314564,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-2716191251464305858,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-3599118595550057582,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-3723153212631297838,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',3202719889325463574,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',440386254399851226,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-2363118290011512293,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-815253678217778463,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-6342783695817506908,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',5156224197168195552,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-1231018800302259288,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-4146968312282759634,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',7534406703503465066,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',427175830279582573,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',6964438586678377328,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',7066971006414286840,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-1051231177792478724,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-8435143783547236096,'n-76fce1dc919e',71);
INSERT INTO "map_phrases" VALUES('cars',-866715164164094975,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',-7640297326144155619,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',368035689963992421,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',5533128722061199269,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',-110845477635472597,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',4318009229190135565,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',-2965471822812279397,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',-829499802042331792,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',3358679048800770841,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',-973036766864907589,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',-2425651387575781219,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',7207059106085440282,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',-1167338957515005539,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',8872984677255502780,'n-f0ce8c89e5ef',73);
INSERT INTO "map_phrases" VALUES('cars',7624656235016418560,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',-2512328094939673367,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',7783281711823512005,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',6504985322284174124,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',-6337329781632754633,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',-4286745760248159241,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',-4893372261838162950,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',6287552014444118781,'n-381d55629738',75);
INSERT INTO "map_phrases" VALUES('cars',-1616477259943574070,'1.6',89);
INSERT INTO "map_phrases" VALUES('cars',-6960499749131116505,'1.6',89);
INSERT INTO "map_phrases" VALUES('cars',-4551000325122349658,'1.6',89);
INSERT INTO "map_phrases" VALUES('cars',5964326578038711773,'1.6',89);
INSERT INTO "map_phrases" VALUES('cars',-9204453312518874300,'',23);
INSERT INTO "map_phrases" VALUES('cars',-2890814942775975654,'',23);
INSERT INTO "map_phrases" VALUES('cars',4547061004932771302,'',23);
INSERT INTO "map_phrases" VALUES('cars',-961368155042175976,'',40);
INSERT INTO "map_phrases" VALUES('cars',-961368155042175976,'',41);
INSERT INTO "map_phrases" VALUES('cars',8301787245328034365,'',56);
INSERT INTO "map_phrases" VALUES('cars',5968114329481996351,'',56);
INSERT INTO "map_phrases" VALUES('cars',-9216863476886885002,'',56);
INSERT INTO "map_phrases" VALUES('cars',7290783765541835422,'',56);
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
	reranked_version BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	sensitivity DOUBLE NOT NULL, 
	mode TEXT NOT NULL, 
	target_precision DOUBLE NOT NULL, 
	author_cap BIGINT NOT NULL, 
	created_at DATETIME NOT NULL, phrases_version BIGINT DEFAULT '1' NOT NULL, deleting BOOLEAN DEFAULT 0 NOT NULL, author_sides BOOLEAN DEFAULT 1 NOT NULL, taught BIGINT DEFAULT '0' NOT NULL, newcomers BIGINT DEFAULT '0' NOT NULL, open BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT maps_key PRIMARY KEY (id)
);
INSERT INTO "maps" VALUES('cars','Should the town centre be closed to cars?','1',100,'d0911caa2a064bfe905311eb35697e3b',22,86,'',0.6,'auto',0.05,100,'2026-12-29 11:11:02.752744',89,0,1,22,0,0);
CREATE TABLE model_switches (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	previous TEXT NOT NULL, 
	"rollback" BOOLEAN NOT NULL, 
	actor TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT model_switches_key PRIMARY KEY (id)
);
INSERT INTO "model_switches" VALUES(1,'town','shipped',0,'admin','2026-12-29 11:11:17.299191');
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
INSERT INTO "node_revisions" VALUES('cars','n-7f1c9cf1dfc4',24,'Plumbers and electricians cannot carry their tools on a bus.','1.5','con','[]','[]',4294967319,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-80c4b77a9483',26,'[The post behind this argument was deleted. It needs new wording.]','1.4','con','[]','[]',4294967321,'erased',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-871c0c5e1d45',28,'When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','1','pro','[]','[]',4294967323,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-2d4606fe0be3',30,'Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1','pro','[]','[]',4294967325,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-4db98484a926',32,'Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967327,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-bce56e54c48c',57,'People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967352,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-9eac15f37b17',59,'Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.','1.1.2','con','[]','[]',4294967354,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-e511cccf4be6',61,'Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967356,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-9d700df25461',63,'An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967358,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-ffeae8d738aa',65,'Shopkeepers overestimate how many of their customers come by car.','1.2','con','[]','[]',4294967360,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-46d714473a56',67,'Parking fees pay for the library and the swimming pool.','1.6','pro','[]','[]',4294967362,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-48888d2df183',69,'Trees planted where the parking bays are would cool the streets in summer.','1.6','pro','[]','[]',4294967364,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-76fce1dc919e',71,'The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','1.5.1','pro','[]','[]',4294967366,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-f0ce8c89e5ef',73,'Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','con','[]','[]',4294967368,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-381d55629738',75,'Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967370,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','1.7',87,'The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.3.2',88,'Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.6',89,'Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,0,NULL,'18538b7232556f7b','pro 1');
INSERT INTO "node_revisions" VALUES('cars','n-7f1c9cf1dfc4',92,'Plumbers and electricians cannot carry their tools on a bus.','1.5','con','[]','[]',4294967319,'edited',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-bce56e54c48c',93,'People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967352,'edited',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-80c4b77a9483',94,'[The post behind this argument was deleted. It needs new wording.]','1.4','con','[]','[]',4294967321,'erased',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-b13cf16ec71f',98,'A ban would matter to many.','1','pro','[]','[]',4294967393,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "nodes" VALUES('cars','1.6','Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,0,NULL,'18538b7232556f7b','pro 1',89,1);
INSERT INTO "nodes" VALUES('cars','1.7','The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1',87,1);
INSERT INTO "nodes" VALUES('cars','1.1.1','Exhaust fumes on narrow streets cause asthma in children.','1.1','pro','[]','[]',0,NULL,0,NULL,'453cd77a46841058','pro 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.2','Electric cars will remove exhaust fumes without any ban.','1.1','con','[]','[]',1,NULL,0,NULL,'29c854dc5f9492a7','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.3','Traffic and its pollution would only move to the streets around the centre.','1.1','con','[]','[]',2,NULL,0,NULL,'c21211ad8ec9ff28','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.1','Customers who can''t park nearby will drive to the retail park instead.','1.2','pro','[]','[]',0,NULL,0,NULL,'28ce571fda2d9704','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.2','People on foot visit more shops, and come back more often, than drivers do.','1.2','con','[]','[]',1,NULL,0,NULL,'07bfde140cffbe95','con 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.3','Deliveries to shops would become slow and expensive.','1.2','pro','[]','[]',2,NULL,0,NULL,'e1f1cdc71e1a89f4','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.1','Children could walk to school on their own.','1.3','pro','[]','[]',0,NULL,0,NULL,'1e859c2494a88bc8','pro 1.3',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.2','Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3',88,1);
INSERT INTO "nodes" VALUES('cars','1.4.1','Holders of a disabled parking badge can be exempt from the ban.','1.4','con','[]','[]',0,NULL,0,NULL,'a4f6ae277932377c','con 1.4',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.1','The villages have no buses in the evening.','1.5','pro','[]','[]',0,NULL,0,NULL,'265b43ab3a8aafc9','pro 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.2','Buses would run faster and on time on empty roads.','1.5','con','[]','[]',1,NULL,0,NULL,'80f88581c5249c4e','con 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.6.1','The council would lose its income from parking fees.','1.6','con','[]','[]',0,NULL,0,NULL,'2370308b4bc93965','con 1.6',1,1);
INSERT INTO "nodes" VALUES('cars','1.7.1','Streets with no passing traffic feel deserted and unsafe at night.','1.7','con','[]','[]',0,NULL,0,NULL,'f80b32e0bf83efd7','con 1.7',1,1);
INSERT INTO "nodes" VALUES('cars','n-7f1c9cf1dfc4','Plumbers and electricians cannot carry their tools on a bus.','1.5','con','[]','[]',4294967319,'edited',0,NULL,NULL,NULL,92,24);
INSERT INTO "nodes" VALUES('cars','n-80c4b77a9483','[The post behind this argument was deleted. It needs new wording.]','1.4','con','[]','[]',4294967321,'erased',0,NULL,NULL,NULL,94,26);
INSERT INTO "nodes" VALUES('cars','n-871c0c5e1d45','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','1','pro','[]','[]',4294967323,NULL,0,NULL,NULL,NULL,28,28);
INSERT INTO "nodes" VALUES('cars','n-2d4606fe0be3','Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1','pro','[]','[]',4294967325,NULL,0,NULL,NULL,NULL,30,30);
INSERT INTO "nodes" VALUES('cars','n-4db98484a926','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967327,NULL,0,NULL,NULL,NULL,32,32);
INSERT INTO "nodes" VALUES('cars','n-bce56e54c48c','People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967352,'edited',0,NULL,NULL,NULL,93,57);
INSERT INTO "nodes" VALUES('cars','n-9eac15f37b17','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.','1.1.2','con','[]','[]',4294967354,NULL,0,NULL,NULL,NULL,59,59);
INSERT INTO "nodes" VALUES('cars','n-e511cccf4be6','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','1.2.3','con','[]','[]',4294967356,NULL,0,NULL,NULL,NULL,61,61);
INSERT INTO "nodes" VALUES('cars','n-9d700df25461','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967358,NULL,0,NULL,NULL,NULL,63,63);
INSERT INTO "nodes" VALUES('cars','n-ffeae8d738aa','Shopkeepers overestimate how many of their customers come by car.','1.2','con','[]','[]',4294967360,NULL,0,NULL,NULL,NULL,65,65);
INSERT INTO "nodes" VALUES('cars','n-46d714473a56','Parking fees pay for the library and the swimming pool.','1.6','pro','[]','[]',4294967362,NULL,0,NULL,NULL,NULL,67,67);
INSERT INTO "nodes" VALUES('cars','n-48888d2df183','Trees planted where the parking bays are would cool the streets in summer.','1.6','pro','[]','[]',4294967364,NULL,0,NULL,NULL,NULL,69,69);
INSERT INTO "nodes" VALUES('cars','n-76fce1dc919e','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','1.5.1','pro','[]','[]',4294967366,NULL,0,NULL,NULL,NULL,71,71);
INSERT INTO "nodes" VALUES('cars','n-f0ce8c89e5ef','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','con','[]','[]',4294967368,NULL,0,NULL,NULL,NULL,73,73);
INSERT INTO "nodes" VALUES('cars','n-381d55629738','Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967370,NULL,0,NULL,NULL,NULL,75,75);
INSERT INTO "nodes" VALUES('cars','n-b13cf16ec71f','A ban would matter to many.','1','pro','[]','[]',4294967393,NULL,0,NULL,NULL,NULL,98,98);
CREATE TABLE outbox_cursors (
	reader TEXT NOT NULL, 
	map_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT outbox_cursors_key PRIMARY KEY (reader, map_id)
);
INSERT INTO "outbox_cursors" VALUES('kafka','cars',97);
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
	lane TEXT, 
	placement JSON, 
	placed_pro DOUBLE, 
	placed_version BIGINT, 
	centre BLOB, 
	CONSTRAINT points_key PRIMARY KEY (map_id, id), 
	CONSTRAINT points_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "points" VALUES('cars','p-2113674c6cda',2.14428913331584258816e-01,0.846,1,0,0,74,21,0,1,'["79a28a927c825acecb5080bd"]','[["1.3", 0.322], ["1.6", 0.113], ["n-871c0c5e1d45", 0.099]]','single','{"candidates": [{"node_id": "1.7", "text": "", "relation": "pro", "score": 0.319022, "relation_score": 0.6722, "node_side": "pro"}, {"node_id": "1.7.1", "text": "", "relation": "con", "score": 0.256521, "relation_score": 0.7555, "node_side": "con"}, {"node_id": "1", "text": "", "relation": "pro", "score": 0.132199, "relation_score": 0.6151, "node_side": "thesis"}, {"node_id": "1.3", "text": "", "relation": "pro", "score": 0.070516, "relation_score": 0.5562, "node_side": "pro"}, {"node_id": "1.2", "text": "", "relation": "con", "score": 0.035935, "relation_score": 0.7066, "node_side": "con"}], "fit": "good", "fit_score": 0.998164, "duplicate_of": null, "nearest_node_id": "1.7.1", "duplicate_score": 0.1478}',6.15089267523065252873e-01,55,X'3704EF38491D0CF6101306FF0E0F3DD63FD81F16C1D91017FE07060B0106D422091AE8D905060F07ECD5EB2002EAE6FFFBB52529E3D3E3FADE07013252E6F9F60805DA31370FC4F900B4E2FC05C8E119F41F1B2FDF16F9E80CE7EE1FC4EAE0EE0615F8092327001FFC02EEE7FCFAEE2711FE8A27F3D60B62F01A12DE18062A00CCF928F87FECCF24200C28C109DF273315F8F7C001E20D130F05FA0A5B22E63CC50A1144C8F5ECDEB910E7EA2311FEEADF01FBE1A00FEE12E5251AECF504F8E5F5F304EB0C072D0A1D16E324F1EC01E93D09F6CB3C072FE1C82ABFF9F2FDCE0032C5DAFC0C0FC8B61031B0151D1D1FE220DE994AF4EFF215F40F9CF2BA1CB209FEF8F616CFF2F314EBF41001F421FAFF041877ECBEF7171F18DDD51B380EE01B12E6D72344EC5020D340C7163229EDE8E5E5000F0AD3FBDCF933F125E309E3000CCC0B2FEFA52B06EE4F290B0040DD3629E5E5461709DCF644EEE60F24290AD60B1B18001219D803FDC4CCE8D603D838DF2AD8CF393211E61F0F23E7D113CA09');
INSERT INTO "points" VALUES('cars','p-41e539128eed',5.29083147969698464052e-01,0.795,1,0,0,41,21,0,1,'["5a374c3c71b29e782a990931"]','[["1.5.2", 0.229], ["1.3", 0.076], ["n-871c0c5e1d45", 0.066]]','single',NULL,NULL,NULL,X'0F281708FCE6FFFCCFFB1112F903F5FD23FA12E1F00EEB041017020E220AF521E607FD4105EBF0E921E501DEFDEA2CE8F9F32EEEF4E1F505D5080323ED20F8F50713F304E609F50418CAF10216F4FAFFF2E40D180606FBCD27F207E50C0AFB021708051EFB050DF3EA14F5FFF1FB04002412F9E4D1F4FE371903FAE512FF2400E72717F72FE6F0FB17D506EEF6E01AF7F202011411DD33F315DC2019400D05190F19E12216D6C2E3FCFBE109030C1AECFDF2F40DD7CEF9E6F42B1C15EFB230EE1E13401FEEFF15EB171FF818DFE1FD14FAF1ECFA7F0527E502DEEC0D0AF408000C02E92004F6F2D01C49B700E904EACF1DCEE715E911080FFD3A9EFAC22AF1E3D1FAE4390FF0F3020BC3000EFDF2F5FA00E04B12070EFA0F4DEFECF5F9D4FA2E0FCF11CF2EEE0A08E51EF33204480EEBDFC31805F1C809E71A31F315FF20F600FA00B7F9EBC91146FE45000F013AE7F91308CD02180AE20309E5EC22FF1BE6EB070818CF0E0E12EAF70D09FD240FD81CEDF40A0722FCFAB6FD01FCFCDDF212F5');
INSERT INTO "points" VALUES('cars','p-a89e392280d8',1.49535145303505700997e-01,0.929,1,0,0,41,21,0,1,'["d9a83319297c2fc42f2dc700"]','[["n-48888d2df183", 0.119], ["n-2d4606fe0be3", 0.08], ["n-871c0c5e1d45", 0.037]]','single',NULL,NULL,NULL,X'3A19F978F91FD5F00F040B1C01DA60C7ECC0BBD1EFBBDEF627FBFD5B273C102CC92207C3D60DFF1D05C25013DE10B60B41BF37D2DE12F92CFBC240252FFCBE06D5D3BCDB1AD53C520BB41FBF2EFD0CEC11DD0320BFF34BD5F9FDF047C4F3EC21044AFFDD25BADF14552B313814D3B1103D2815CFEE0FF81315653540F00629002E682A247BC4D2CB06171EFE9E0F36C11141B006AD3A2212DF722F0E023E15EE141D2F0B32EA10F32E050A24060114EAEEFBD30D0CE84EE9192F001FF21D00B6C209E2E9AB07E014101613CAE20D04F3C123078EBC93FC0FE3D7BDCA2041CA00B000ED22E5FC3F07E90146E200C13A4A0FF6CA24CFB6E4480C3424C4290ADDDCDBD8C50530D113C54FB7381FF8FB340CE4F4289AF56BF7A9EA40EF0023CEEAF3EC7F09F4EF0A342D84C12018FA15D87D961AE5E553A82D17CA01E7E7E512F700D1FB2AEE05C20BDEE30FE4303505DECBD203420C12CFF10FEE56D51A36FAC8B904C21311151720E222DE072F1C2CDE3AE1200A06FC43BC97E8DCF908020E974C');
INSERT INTO "points" VALUES('cars','p-efe55804ad17',2.97919108261532894488e-01,0.93,1,0,0,41,21,0,1,'["096c7feb369be0cdfb9a9f46"]','[["1.3", 0.177], ["n-871c0c5e1d45", 0.117], ["n-2d4606fe0be3", 0.096]]','single',NULL,NULL,NULL,X'33ED46320B3A1E03F6E22A1D4EB5C9F8C4DBF6CD02F7071C1A09E028FFCBE554101BFAB3082B4EF923C501F319F1E01D3EC7F629CDD2F6B2D400F6FE00ECFCDEF322DF8118461F072CE5EEC4F8D519F3A6D6DC421BE1FB0A08E6DE05FB16F20CCB2F1716EA161052DC280823DDD7261653FDF2CDFB21CB10CEFA41F9C6ED5800EBD3602B4DF1A41A04383AED3BCB28453301CCF10113F0D5DF36060A6E0CC0403C7324370E04F22AFCB3E008D068C90CC420DE02EC1BE023FE0EF33A05392105EEFCFED80B6042F8FE090CD905FD0D07F2BDF31C6345F8DE0CE9FEFFCBCFBA00B7251FC2EA0004A91C2832132E24160E1FCDE55B16CAD54FF145EEE7DACD18E025EAE020E011BFF2B5CB4522FC0CF60BE809241CA64EC2F32107421D0D20C12219D7E7C6AEDAFC060DEADE37AD351117CAD1D335B2BF4EE01E610E2806E6B400CB0DDBDE46FF4121D25801E8FA48E7D619D9100CFD160BFE29D62CF501D000F6DFF91136E115E903BBCBFB290A1B9BAF04CADC00023FC8E7F60EBEF41306E51A');
INSERT INTO "points" VALUES('cars','p-f4a445b5fe63',0.0,0.5,0,0,0,99,4611686018427387904,0,0,'[]','[]',NULL,NULL,NULL,NULL,NULL);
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
	received_at DATETIME NOT NULL, version_arrived_at DATETIME, agrees BIGINT, disagrees BIGINT, likes BIGINT, 
	CONSTRAINT posts_key PRIMARY KEY (map_id, id), 
	CONSTRAINT posts_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "posts" VALUES('cars','p1','Hello all, thanks for opening this thread. I have been reading along for weeks.','user6','t1',NULL,NULL,'2026-01-05 09:15:00.000000',NULL,NULL,0,'auto','30339d2f0adede9198880fdb8763f07d','2026-01-05 09:15:00.000000',NULL,'no_argument','',0,0,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p2','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','user11','t1',NULL,NULL,'2026-01-05 09:30:00.000000',NULL,NULL,0,'auto','9f52cc2b305c5a9582747db2e03a949b','2026-01-05 09:30:00.000000',NULL,'suggested','',0,0,2,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p3','If shoppers cannot park near the shops they will just go to the retail park. That is what happened when the market square was dug up last spring.','user5','t1',NULL,NULL,'2026-01-05 09:45:00.000000',NULL,NULL,0,'auto','b4bf25db4c85ef1bc4165fbe9d275651','2026-01-05 09:45:00.000000',NULL,'suggested','',0,0,3,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p4','[quote]If shoppers cannot park near the shops they will just go to the retail park.[/quote]
Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','user10','t1','p3',NULL,'2026-01-05 10:00:00.000000',NULL,NULL,0,'auto','b0776da1aadd0e1a4f5e854d599809af','2026-01-05 10:00:00.000000',NULL,'suggested','',0,0,4,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p5','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','user4','t1',NULL,NULL,'2026-01-05 10:15:00.000000',NULL,NULL,0,'auto','22727271c4b253b6e1b1045480159e6d','2026-01-05 10:15:00.000000',NULL,'suggested','',0,0,5,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p6','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','user9','t1',NULL,NULL,'2026-01-05 10:30:00.000000',NULL,NULL,0,'auto','3259e45ef2b770c1648d204933927aaf','2026-01-05 10:30:00.000000',NULL,'suggested','',0,0,6,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p7','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'auto','','2026-01-05 10:45:00.000000','2026-12-29 11:11:16.284833','deleted','',0,0,7,'2026-12-29 11:11:07.716539','2026-12-29 11:11:16.284833',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p8','Does anyone know when the council votes on this?','user8','t1',NULL,NULL,'2026-01-05 11:00:00.000000',NULL,NULL,0,'auto','cfb1b44997756d1d5e30eb1fcaffffab','2026-01-05 11:00:00.000000',NULL,'no_argument','',0,0,8,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p9','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','user2','t1',NULL,NULL,'2026-01-05 11:15:00.000000',NULL,NULL,0,'auto','2e5743aa521a5a4a48b49ac3b59127dc','2026-01-05 11:15:00.000000',NULL,'suggested','',0,0,9,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p10','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','user7','t1',NULL,NULL,'2026-01-05 11:30:00.000000',NULL,NULL,0,'auto','4d95538197cabc005529cf5d63cc5f11','2026-01-05 11:30:00.000000',NULL,'suggested','',0,0,10,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p11','Good point. But the money saved on repairing roads could pay for evening buses to the villages.','user1','t1','p10',NULL,'2026-01-05 11:45:00.000000',NULL,NULL,0,'auto','adff4431857458c6bee02ec5942eab0b','2026-01-05 11:45:00.000000',NULL,'suggested','',0,0,11,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p12','You lot have clearly never run a business in your lives. What a joke.','user6','t1',NULL,NULL,'2026-01-05 12:00:00.000000',NULL,NULL,0,'auto','a36d89e6473a52aaf861b51f8a2aedf7','2026-01-05 12:00:00.000000',NULL,'no_argument','',0,0,12,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p13','Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.','user11','t1',NULL,NULL,'2026-01-05 12:15:00.000000',NULL,NULL,0,'auto','c056c1a636b56dfbda8d338c118d18a4','2026-01-05 12:15:00.000000',NULL,'suggested','',0,0,13,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p14','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','user5','t1',NULL,NULL,'2026-01-05 12:30:00.000000',NULL,NULL,0,'auto','d6f6c3d73d211e59654e67fe67918423','2026-01-05 12:30:00.000000',NULL,'suggested','',0,0,14,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p15','Streets without cars are much safer for walkers and cyclists.','user10','t1',NULL,NULL,'2026-01-05 12:45:00.000000',NULL,NULL,0,'auto','9d6540d289ee0664d938737aea28766b','2026-01-05 12:45:00.000000',NULL,'suggested','',0,0,15,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p16','Ich wohne seit zwanzig Jahren in der Altstadt und finde, dass die Autos dort nichts zu suchen haben.','user4','t1',NULL,NULL,'2026-01-05 13:00:00.000000',NULL,NULL,0,'auto','58fa7cac24fcb838be777be2bb56b082','2026-01-05 13:00:00.000000',NULL,'skipped','it isn''t English (it reads as ''de'')',0,0,16,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p17','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','user9','t1',NULL,NULL,'2026-01-05 13:15:00.000000',NULL,NULL,0,'auto','cbc96d9c054d50de41e4971b0970cbef','2026-01-05 13:15:00.000000',NULL,'suggested','',0,0,17,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p18','I have changed my mind. Trams would carry more people than cars.',NULL,NULL,NULL,NULL,NULL,'2026-01-05 20:00:00.000000',NULL,0,'auto','95756ca0a75d8fffd7fb85dc0ed22ddd','2026-01-05 20:00:00.000000',NULL,'suggested','',0,0,18,'2026-12-29 11:11:07.716539','2026-12-29 11:11:16.284833',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p19','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','user8','t1',NULL,NULL,'2026-01-05 13:45:00.000000',NULL,NULL,0,'auto','4a2036683192061a79a92c7f02eef92b','2026-01-05 13:45:00.000000',NULL,'suggested','',0,0,19,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p20','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','user2','t1','p19',NULL,'2026-01-05 14:00:00.000000',NULL,NULL,0,'auto','5cb792a31fb6c3b428c0913124bbf146','2026-01-05 14:00:00.000000',NULL,'suggested','',0,0,20,'2026-12-29 11:11:07.716539','2026-12-29 11:11:07.716539',NULL,NULL,NULL);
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
INSERT INTO "publications" VALUES('cars','TbJUBgJywQsCEDf0HhO-jA','["https://example.org"]',0,'admin','2026-12-29 11:11:17.193864');
CREATE TABLE replaced_phrases (
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	written_at DATETIME NOT NULL, 
	hashes BLOB NOT NULL, 
	CONSTRAINT replaced_phrases_key PRIMARY KEY (map_id, post_id, number), 
	CONSTRAINT replaced_phrases_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "replaced_phrases" VALUES('cars','p18',0,'2026-12-29 11:11:07.716539',X'86A109C3B99ED44B8986E6CC8DE35683A4F30B321AFD69FEA687330A773E401CABCD87A52E73F0C1AF15E7D716B5C97FB2F0718D949F35D3BD663AD2177515E1D2ADE31E80816232E5B1593E37FC6BB6FBBECCC8B348CD7A0B1C231119581C42262939D53522ABDC50F9883877A40EE05FE6C91A2160BA3E69B1A26FEA9C97A46CD8CC0AF5C0F6B06E2AE71B2AAB5F4D');
CREATE TABLE retention (
	map_id TEXT NOT NULL, 
	days BIGINT NOT NULL, 
	CONSTRAINT retention_key PRIMARY KEY (map_id), 
	CONSTRAINT retention_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "retention" VALUES('cars',36500);
CREATE TABLE sign_in_attempts (
	id TEXT NOT NULL, 
	name_hash TEXT NOT NULL, 
	address TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT sign_in_attempts_key PRIMARY KEY (id)
);
INSERT INTO "sign_in_attempts" VALUES('d543edd03cf44dcebd119956a07bf8ff','6382b3cc881412b77bfcaeed026001c00d9e3025e66c20f6e7e92f079851462a','','2026-12-29 11:11:09.935540');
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
INSERT INTO "sqlite_stat1" VALUES('inbox','inbox_by_line','1000000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('inbox','inbox_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('node_revisions','node_revisions_by_version','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_by_parent','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','nodes_by_version','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_announcement','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_due','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_lane','1000000 100000 20000 5 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_score','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('points','points_by_size','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_arrival','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_outcome','1000000 100000 30000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_thread','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('posts','posts_by_thread_time','1000000 100000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('publications','publications_by_key','1000000 5');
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
INSERT INTO "sqlite_stat1" VALUES('generated_nodes','sqlite_autoindex_generated_nodes_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('map_phrases','sqlite_autoindex_map_phrases_1','1000000 100000 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('map_roles','sqlite_autoindex_map_roles_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('maps','sqlite_autoindex_maps_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('model_switches','sqlite_autoindex_model_switches_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('node_revisions','sqlite_autoindex_node_revisions_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('nodes','sqlite_autoindex_nodes_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('outbox_cursors','sqlite_autoindex_outbox_cursors_1','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('points','sqlite_autoindex_points_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('posts','sqlite_autoindex_posts_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('publications','sqlite_autoindex_publications_1','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('replaced_phrases','sqlite_autoindex_replaced_phrases_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('retention','sqlite_autoindex_retention_1','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('sign_in_attempts','sqlite_autoindex_sign_in_attempts_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('suggestions','sqlite_autoindex_suggestions_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('users','sqlite_autoindex_users_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','sqlite_autoindex_voices_1','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('worded_maps','sqlite_autoindex_worded_maps_1','1000000 100000');
INSERT INTO "sqlite_stat1" VALUES('wording_server','sqlite_autoindex_wording_server_1','1000000 5');
INSERT INTO "sqlite_stat1" VALUES('wording_voices','sqlite_autoindex_wording_voices_1','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('wordings','sqlite_autoindex_wordings_1','1000000 100000 5');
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
INSERT INTO "sqlite_stat1" VALUES('users','users_by_identity','1000000 5 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_answer','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_decline','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_lesson','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_point','1000000 100000 5 5 5 5 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_post','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_repeat','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_score','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('voices','voices_by_speaker','1000000 100000 5 5');
INSERT INTO "sqlite_stat1" VALUES('wording_voices','wording_voices_by_key','1000000 100000 5');
INSERT INTO "sqlite_stat1" VALUES('wordings','wordings_by_state','1000000 100000 5 5');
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
INSERT INTO "suggestions" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','accepted','new',5.49712919183898085506e-01,'user11','pro','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.','good',NULL,0,0,'n-9eac15f37b17',60,2,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:13.409325','{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.9982929886100985, "stance": "pro", "passage": {"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95}, "evidence": [{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.5973743833578339}], "stance_score": 0.901, "quality": 0.6849937045831355, "flags": [], "wording": ""}','[{"node_id": "1.1.2", "relation": "con", "score": 0.477067, "relation_score": 0.9126, "node_side": "con"}, {"node_id": "1.1", "relation": "pro", "score": 0.413729, "relation_score": 0.6783, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.072731, "relation_score": 0.901, "node_side": "thesis"}, {"node_id": "1.1.1", "relation": "pro", "score": 0.008077, "relation_score": 0.7687, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.005721, "relation_score": 0.8777, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,60,'2026-12-29 11:11:13.409325','accept','1.1.2','con',4.34628160356613890691e-01,'35ce44a569b0f35b',8.45624349312856793403e-01);
INSERT INTO "suggestions" VALUES('cars','320b7ae3d6164982cc8eb009','p2','accepted','new',5.17356177496635316614e-01,'user11','pro','Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','good',NULL,0,0,'n-2d4606fe0be3',31,3,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:11.062394','{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.9976272459381001, "stance": "pro", "passage": {"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196}, "evidence": [{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.40338601504028043}], "stance_score": 0.8842, "quality": 0.6792792664720525, "flags": [], "wording": ""}','[{"node_id": "1.1", "relation": "pro", "score": 0.413441, "relation_score": 0.7932, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.149598, "relation_score": 0.8842, "node_side": "thesis"}, {"node_id": "1.1.2", "relation": "con", "score": 0.118169, "relation_score": 0.8439, "node_side": "con"}, {"node_id": "1.1.1", "relation": "pro", "score": 0.109435, "relation_score": 0.7379, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.042604, "relation_score": 0.8321, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'accept','1.1','pro',3.27163276908237599105e-01,'35ce44a569b0f35b',0.0538632667157799);
INSERT INTO "suggestions" VALUES('cars','cec85c110c8a52035ab34156','p3','merged','new',3.11570400826484683598e-01,'user5','con','If shoppers cannot park near the shops they will just go to the retail park.','good',NULL,0,0,'1.3',35,4,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:11.221628','{"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76, "score": 0.9864346522119137, "stance": "con", "passage": {"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76}, "evidence": [{"text": "That is what happened when the market square was dug up last spring.", "start": 77, "end": 145, "score": 0.34732728152600745}], "stance_score": 0.7427, "quality": 0.607297564761417, "flags": [], "wording": ""}','[{"node_id": "1.2.1", "relation": "pro", "score": 0.481653, "relation_score": 0.8021, "node_side": "con"}, {"node_id": "1.2", "relation": "pro", "score": 0.360046, "relation_score": 0.771, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.071047, "relation_score": 0.7427, "node_side": "thesis"}, {"node_id": "1.6", "relation": "con", "score": 0.018355, "relation_score": 0.7667, "node_side": "pro"}, {"node_id": "1.2.2", "relation": "con", "score": 0.016733, "relation_score": 0.7479, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'accept','1.2.1','pro',3.81093117973497763628e-01,'35ce44a569b0f35b',3.52317664539441466331e-01);
INSERT INTO "suggestions" VALUES('cars','b3aa088381351be7345632aa','p4','accepted','new',5.88943766733184270734e-01,'user10','pro','Shopkeepers overestimate how many of their customers come by car.','good',NULL,0,0,'n-ffeae8d738aa',66,5,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:14.119464','{"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157, "score": 0.99617264839465, "stance": "pro", "passage": {"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157}, "evidence": [{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.35171430778766183}], "stance_score": 0.7427, "quality": 0.6648325070857712, "flags": [], "wording": ""}','[{"node_id": "1.2", "relation": "con", "score": 0.318396, "relation_score": 0.6554, "node_side": "con"}, {"node_id": "1.2.1", "relation": "con", "score": 0.311198, "relation_score": 0.6901, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.129653, "relation_score": 0.7427, "node_side": "thesis"}, {"node_id": "1.2.2", "relation": "pro", "score": 0.124972, "relation_score": 0.6939, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.017601, "relation_score": 0.6153, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,66,'2026-12-29 11:11:14.119464','accept','1.2','con',2.07878059150285565692e-01,'35ce44a569b0f35b',8.46810091286897659301e-01);
INSERT INTO "suggestions" VALUES('cars','096c7feb369be0cdfb9a9f46','p4','pending','unsure',4.24200764574020117159e-01,'user10','pro','A count on the high street found that only one in five had driven.','unsure',NULL,0,0,NULL,NULL,6,1,'2026-12-29 11:11:07.716539',NULL,'{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.9621475910445868, "stance": "pro", "passage": {"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224}, "evidence": [], "stance_score": 0.7482, "quality": 0.5700499235544089, "flags": [], "wording": ""}','[{"node_id": "1.2.1", "relation": "con", "score": 0.243395, "relation_score": 0.6947, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.173095, "relation_score": 0.7482, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.10496, "relation_score": 0.7237, "node_side": "pro"}, {"node_id": "1.1", "relation": "pro", "score": 0.10334, "relation_score": 0.7718, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.074937, "relation_score": 0.7161, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,NULL,NULL,NULL,NULL,NULL,NULL,'35ce44a569b0f35b',7.14658536016941070556e-01);
INSERT INTO "suggestions" VALUES('cars','6727ce09c15f98c95543444d','p5','accepted','new',6.07691155080030243063e-01,'user4','pro','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','good',NULL,0,0,'n-e511cccf4be6',62,7,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:13.652176','{"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118, "score": 0.9993121844171773, "stance": "pro", "passage": {"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118}, "evidence": [], "stance_score": 0.6422, "quality": 0.7410999763026349, "flags": [], "wording": ""}','[{"node_id": "1.2.3", "relation": "con", "score": 0.472978, "relation_score": 0.7177, "node_side": "con"}, {"node_id": "1.2", "relation": "pro", "score": 0.383009, "relation_score": 0.5431, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.068009, "relation_score": 0.6422, "node_side": "thesis"}, {"node_id": "1.2.2", "relation": "pro", "score": 0.038338, "relation_score": 0.6509, "node_side": "pro"}, {"node_id": "1.2.1", "relation": "con", "score": 0.010252, "relation_score": 0.5108, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,62,'2026-12-29 11:11:13.652176','accept','1.2.3','con',3.39222827259881787309e-01,'35ce44a569b0f35b',4.16352341417223215103e-01);
INSERT INTO "suggestions" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','accepted','new',5.47624693269361251246e-01,'user9','pro','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','good',NULL,0,0,'n-9d700df25461',64,40,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:13.888602','{"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129, "score": 0.9945400984348384, "stance": "con", "passage": {"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129}, "evidence": [], "stance_score": 0.6447, "quality": 0.6407687717121813, "flags": [], "wording": ""}','[{"node_id": "1.4.1", "relation": "con", "score": 0.583567, "relation_score": 0.7715, "node_side": "pro"}, {"node_id": "1.4", "relation": "con", "score": 0.203517, "relation_score": 0.7356, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.071324, "relation_score": 0.5946, "node_side": "con"}, {"node_id": "1.3", "relation": "con", "score": 0.064897, "relation_score": 0.7576, "node_side": "pro"}, {"node_id": "1", "relation": "con", "score": 0.045756, "relation_score": 0.6447, "node_side": "thesis"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,64,'2026-12-29 11:11:13.888602','accept','1.4.1','con',4.47763773022393896106e-01,'35ce44a569b0f35b',4.43937293952330946922e-01);
INSERT INTO "suggestions" VALUES('cars','25e539d4ccfa530d769441d4','p7','accepted','new',5.89678728190272671838e-01,NULL,'pro','','good',NULL,0,1,'n-80c4b77a9483',27,9,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:11.062394','{"text": "", "start": 0, "end": 0, "score": 0.9988331388712534, "stance": "pro", "passage": {"text": "", "start": 0, "end": 0}, "evidence": [], "stance_score": 0.5, "quality": 0.5, "flags": [], "wording": ""}','[{"node_id": "1.4", "relation": "con", "score": 0.224644, "relation_score": 0.688, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.196628, "relation_score": 0.5344, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.180891, "relation_score": 0.5193, "node_side": "con"}, {"node_id": "1.2.1", "relation": "con", "score": 0.146716, "relation_score": 0.7096, "node_side": "con"}, {"node_id": "1.3", "relation": "con", "score": 0.086941, "relation_score": 0.5032, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'accept','1.4','con',1.54374727694232549701e-01,'35ce44a569b0f35b',7.27698347065597772598e-01);
INSERT INTO "suggestions" VALUES('cars','f1979994a60fe148d6800cd1','p9','accepted','new',6.24834333799183183622e-01,'user2','pro','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','good',NULL,0,0,'n-f0ce8c89e5ef',74,41,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:15.102769','{"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105, "score": 0.9991380221461276, "stance": "con", "passage": {"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105}, "evidence": [], "stance_score": 0.5372, "quality": 0.7658966821525727, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.345984, "relation_score": 0.5372, "node_side": "thesis"}, {"node_id": "1.1", "relation": "con", "score": 0.141846, "relation_score": 0.5889, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.125048, "relation_score": 0.5545, "node_side": "pro"}, {"node_id": "1.1.3", "relation": "con", "score": 0.091262, "relation_score": 0.5604, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.076128, "relation_score": 0.6176, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,74,'2026-12-29 11:11:15.102769','accept','1','con',1.85702395350799354112e-01,'35ce44a569b0f35b',6.91513913683593273162e-01);
INSERT INTO "suggestions" VALUES('cars','dee9a517284f75b7a522b43a','p10','accepted','new',0.617191473298817,'user7','con','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','good',NULL,0,0,'n-76fce1dc919e',72,11,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:14.916288','{"text": "Nurses and cooks on late shifts would have no way to get home without a car.", "start": 43, "end": 119, "score": 0.9980835338959473, "stance": "con", "passage": {"text": "The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.", "start": 0, "end": 119}, "evidence": [], "stance_score": 0.6071, "quality": 0.7268649802995486, "flags": [], "wording": ""}','[{"node_id": "1.5.1", "relation": "pro", "score": 0.361255, "relation_score": 0.6344, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.338443, "relation_score": 0.5266, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.11208, "relation_score": 0.6071, "node_side": "thesis"}, {"node_id": "1.5.2", "relation": "con", "score": 0.045021, "relation_score": 0.7344, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.039123, "relation_score": 0.6905, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,72,'2026-12-29 11:11:14.916288','accept','1.5.1','pro',2.28740955968641024309e-01,'35ce44a569b0f35b',6.925441068597137928e-01);
INSERT INTO "suggestions" VALUES('cars','5a374c3c71b29e782a990931','p11','pending','new',2.0,'user1','pro','But the money saved on repairing roads could pay for evening buses to the villages.','good',NULL,0,0,NULL,NULL,86,85,'2026-12-29 11:11:07.716539',NULL,'{"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95, "score": 0.9978962618265512, "stance": "pro", "passage": {"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95}, "evidence": [], "stance_score": 0.763, "quality": 0.6876764551132333, "flags": [], "wording": ""}','[{"node_id": "n-76fce1dc919e", "relation": "con", "score": 0.406409, "relation_score": 0.6838, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.200589, "relation_score": 0.7211, "node_side": "con"}, {"node_id": "1.5.1", "relation": "con", "score": 0.191808, "relation_score": 0.7016, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.074532, "relation_score": 0.763, "node_side": "thesis"}, {"node_id": "1.5.2", "relation": "pro", "score": 0.025922, "relation_score": 0.6543, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,NULL,NULL,'accept','n-76fce1dc919e','con',2.77317840156529604733e-01,'35ce44a569b0f35b',1.61742769647389650344e-01);
INSERT INTO "suggestions" VALUES('cars','cf6a83255e934f3222c33352','p13','accepted','new',5.21951688598740304314e-01,'user11','pro','Trees planted where the parking bays are would cool the streets in summer.','good',NULL,0,0,'n-48888d2df183',70,13,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:14.597358','{"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74, "score": 0.9945196255502292, "stance": "pro", "passage": {"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74}, "evidence": [{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.3865125842255443}], "stance_score": 0.8426, "quality": 0.6422440405487022, "flags": [], "wording": ""}','[{"node_id": "1.6", "relation": "pro", "score": 0.818988, "relation_score": 0.7773, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.108405, "relation_score": 0.8426, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.021511, "relation_score": 0.8404, "node_side": "pro"}, {"node_id": "1.6.1", "relation": "con", "score": 0.013031, "relation_score": 0.7638, "node_side": "con"}, {"node_id": "1.1", "relation": "pro", "score": 0.009992, "relation_score": 0.8464, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,70,'2026-12-29 11:11:14.597358','accept','1.6','pro',0.633110569464759,'35ce44a569b0f35b',2.71011757897213101387e-01);
INSERT INTO "suggestions" VALUES('cars','d9a83319297c2fc42f2dc700','p13','pending','nowhere',1.17385127639029820945e-02,'user11','pro','In the last heatwave the shaded side of the square was six degrees cooler.','nowhere',NULL,0,0,NULL,NULL,14,1,'2026-12-29 11:11:07.716539',NULL,'{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.906682828232035, "stance": "pro", "passage": {"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149}, "evidence": [], "stance_score": 0.8378, "quality": 0.5318256927980285, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.221166, "relation_score": 0.8378, "node_side": "thesis"}, {"node_id": "1.1", "relation": "pro", "score": 0.189089, "relation_score": 0.8502, "node_side": "pro"}, {"node_id": "1.7", "relation": "pro", "score": 0.165742, "relation_score": 0.7859, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.063257, "relation_score": 0.7315, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.050536, "relation_score": 0.7461, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,1,NULL,NULL,NULL,NULL,NULL,NULL,'35ce44a569b0f35b',2.09191995440050959587e-01);
INSERT INTO "suggestions" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','accepted','new',5.01852258589849942183e-01,'user5','pro','Parking fees pay for the library and the swimming pool.','good',NULL,0,0,'n-46d714473a56',68,15,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:14.347975','{"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55, "score": 0.996795175903308, "stance": "pro", "passage": {"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55}, "evidence": [{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.423142571531992}], "stance_score": 0.6538, "quality": 0.6703187159954165, "flags": [], "wording": ""}','[{"node_id": "1.6", "relation": "pro", "score": 0.497004, "relation_score": 0.5386, "node_side": "pro"}, {"node_id": "1.6.1", "relation": "con", "score": 0.294799, "relation_score": 0.939, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.133475, "relation_score": 0.6538, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.017002, "relation_score": 0.6396, "node_side": "pro"}, {"node_id": "1.2", "relation": "pro", "score": 0.008936, "relation_score": 0.5083, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,68,'2026-12-29 11:11:14.347975','accept','1.6','pro',2.66828466721063251032e-01,'35ce44a569b0f35b',2.64943354297429323196e-01);
INSERT INTO "suggestions" VALUES('cars','f6a6d5d776384ba753cc4109','p14','accepted','new',4.93561655112185915239e-01,'user5','con','Losing that income would mean cuts to services or higher local taxes.','good',NULL,0,0,'n-381d55629738',76,16,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:15.335578','{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.9922673902999379, "stance": "con", "passage": {"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125}, "evidence": [], "stance_score": 0.7433, "quality": 0.6412376979238802, "flags": [], "wording": ""}','[{"node_id": "1.6.1", "relation": "pro", "score": 0.398112, "relation_score": 0.71, "node_side": "con"}, {"node_id": "1.6", "relation": "con", "score": 0.244198, "relation_score": 0.7375, "node_side": "pro"}, {"node_id": "1", "relation": "con", "score": 0.108364, "relation_score": 0.7433, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.101333, "relation_score": 0.7512, "node_side": "con"}, {"node_id": "1.4", "relation": "pro", "score": 0.029749, "relation_score": 0.7308, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,76,'2026-12-29 11:11:15.335578','accept','1.6.1','pro',2.80473824253833103892e-01,'35ce44a569b0f35b',7.28261337615549564361e-01);
INSERT INTO "suggestions" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','rejected','repeats',7.26008964357535840905e-02,'user10','pro','Streets without cars are much safer for walkers and cyclists.','good','1.3',0,0,NULL,36,17,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:11.255866','{"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61, "score": 0.9996918792294711, "stance": "pro", "passage": {"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61}, "evidence": [], "stance_score": 0.9472, "quality": 0.7658361880208548, "flags": [], "wording": ""}','[{"node_id": "1.3", "relation": "pro", "score": 0.849407, "relation_score": 0.7722, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.096756, "relation_score": 0.9472, "node_side": "thesis"}, {"node_id": "1.3.2", "relation": "con", "score": 0.012542, "relation_score": 0.9256, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.007426, "relation_score": 0.911, "node_side": "con"}, {"node_id": "1.3.1", "relation": "pro", "score": 0.006455, "relation_score": 0.7928, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'merge','1.3',NULL,9.99691879229471114243e-01,'35ce44a569b0f35b',0.797787721036002);
INSERT INTO "suggestions" VALUES('cars','79a28a927c825acecb5080bd','p17','pending','new',2.0,'user9','pro','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','good',NULL,0,0,NULL,NULL,18,1,'2026-12-29 11:11:07.716539',NULL,'{"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125, "score": 0.9997824967855438, "stance": "pro", "passage": {"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125}, "evidence": [], "stance_score": 0.8786, "quality": 0.7852303066962095, "flags": [], "wording": ""}','[{"node_id": "1.7", "relation": "pro", "score": 0.324204, "relation_score": 0.7095, "node_side": "pro"}, {"node_id": "1.7.1", "relation": "con", "score": 0.295672, "relation_score": 0.8989, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.171392, "relation_score": 0.8786, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.055714, "relation_score": 0.7574, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.035362, "relation_score": 0.8015, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,NULL,NULL,'accept','1.7','pro',2.2997270731508695496e-01,'35ce44a569b0f35b',6.68161462526768445968e-02);
INSERT INTO "suggestions" VALUES('cars','39132fdc9b9fadfbd89f12a8','p18','accepted','new',5.4469203347685390959e-01,'user3','pro','People who live in the centre would struggle to get repairs done.','good',NULL,0,1,'n-bce56e54c48c',58,19,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:13.257867','{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.9983212026203742, "stance": "pro", "passage": {"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126}, "evidence": [], "stance_score": 0.847, "quality": 0.6937050716602184, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.504412, "relation_score": 0.847, "node_side": "thesis"}, {"node_id": "1.2", "relation": "con", "score": 0.244872, "relation_score": 0.7886, "node_side": "con"}, {"node_id": "1.7", "relation": "pro", "score": 0.078747, "relation_score": 0.7753, "node_side": "pro"}, {"node_id": "1.1", "relation": "pro", "score": 0.043362, "relation_score": 0.7508, "node_side": "pro"}, {"node_id": "1.4", "relation": "con", "score": 0.019178, "relation_score": 0.7691, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,55,0,58,'2026-12-29 11:11:13.257867','accept','1','pro',4.26519719704357425094e-01,'35ce44a569b0f35b',7.82895240699872374534e-01);
INSERT INTO "suggestions" VALUES('cars','18f859fe195f3005ae86e6f8','p18','accepted','new',5.42977735181473408765e-01,'user3','pro','Plumbers and electricians cannot carry their tools on a bus.','good',NULL,0,1,'n-7f1c9cf1dfc4',25,20,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:11.062394','{"text": "Plumbers and electricians cannot carry their tools on a bus.", "start": 0, "end": 60, "score": 0.9909123761545189, "stance": "pro", "passage": {"text": "Plumbers and electricians cannot carry their tools on a bus.", "start": 0, "end": 60}, "evidence": [{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.5809996813906525}], "stance_score": 0.8347, "quality": 0.6227847218726751, "flags": [], "wording": ""}','[{"node_id": "1.5", "relation": "con", "score": 0.390463, "relation_score": 0.7102, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.165687, "relation_score": 0.8347, "node_side": "thesis"}, {"node_id": "1.5.1", "relation": "con", "score": 0.128028, "relation_score": 0.7879, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.10394, "relation_score": 0.8484, "node_side": "con"}, {"node_id": "1.3", "relation": "pro", "score": 0.031046, "relation_score": 0.7415, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'accept','1.5','con',2.74786762506425641383e-01,'35ce44a569b0f35b',2.35798904905095696449e-01);
INSERT INTO "suggestions" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','accepted','new',6.62243259056114474958e-01,'user8','con','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','good',NULL,0,0,'n-4db98484a926',33,21,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:11.062394','{"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live.", "start": 0, "end": 100, "score": 0.9996597903173955, "stance": "con", "passage": {"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.", "start": 0, "end": 163}, "evidence": [{"text": "They would breathe the fumes so that others can shop in peace.", "start": 101, "end": 163, "score": 0.3729673100768941}], "stance_score": 0.8954, "quality": 0.7872362357851564, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.419725, "relation_score": 0.8954, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.225018, "relation_score": 0.7749, "node_side": "con"}, {"node_id": "1.1", "relation": "con", "score": 0.110697, "relation_score": 0.8376, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.066455, "relation_score": 0.8269, "node_side": "pro"}, {"node_id": "1.6", "relation": "con", "score": 0.029185, "relation_score": 0.8022, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'accept','1','con',3.75693906796613519283e-01,'35ce44a569b0f35b',7.47277704998850822448e-01);
INSERT INTO "suggestions" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','accepted','new',6.99588032663918335529e-01,'user2','pro','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','good',NULL,0,0,'n-871c0c5e1d45',29,22,1,'2026-12-29 11:11:07.716539','2026-12-29 11:11:11.062394','{"text": "When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.", "start": 0, "end": 143, "score": 0.9997188902469325, "stance": "pro", "passage": {"text": "When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.", "start": 0, "end": 143}, "evidence": [], "stance_score": 0.6332, "quality": 0.7817826231854286, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.258862, "relation_score": 0.6332, "node_side": "thesis"}, {"node_id": "1.5", "relation": "con", "score": 0.2165, "relation_score": 0.735, "node_side": "con"}, {"node_id": "1.3", "relation": "pro", "score": 0.100597, "relation_score": 0.5559, "node_side": "pro"}, {"node_id": "1.5.2", "relation": "pro", "score": 0.098487, "relation_score": 0.6131, "node_side": "pro"}, {"node_id": "1.7", "relation": "pro", "score": 0.073957, "relation_score": 0.6089, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.63865341301648620442e-01,'35ce44a569b0f35b',1.68749122647568583488e-01);
INSERT INTO "suggestions" VALUES('cars','6f7936850bff3a89fa65f7c7','p18','accepted','new',4.80035025648246183038e-01,NULL,'pro','Trams would carry more people than cars.','good',NULL,0,0,'n-b13cf16ec71f',99,91,89,'2026-12-29 11:11:16.284833','2026-12-29 11:11:16.980438','{"text": "Trams would carry more people than cars.", "start": 24, "end": 64, "score": 0.9785192853534674, "stance": "pro", "passage": {"text": "Trams would carry more people than cars.", "start": 24, "end": 64}, "evidence": [], "stance_score": 0.5528, "quality": 0.556420778539933, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.263125, "relation_score": 0.5528, "node_side": "thesis"}, {"node_id": "1.2", "relation": "con", "score": 0.171573, "relation_score": 0.5821, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.130639, "relation_score": 0.572, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.056154, "relation_score": 0.6303, "node_side": "con"}, {"node_id": "1.2.2", "relation": "con", "score": 0.054199, "relation_score": 0.6574, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-34f3"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.42331011910731275449e-01,'35ce44a569b0f35b',5.86089203599840402603e-01);
CREATE TABLE users (
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT, 
	disabled BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, issuer TEXT, subject TEXT, 
	CONSTRAINT users_key PRIMARY KEY ("key")
);
INSERT INTO "users" VALUES('admin','admin','admin',NULL,0,'2026-12-29 11:11:09.158351',NULL,NULL);
INSERT INTO "users" VALUES('ann','ann','moderator','$argon2id$v=19$m=65536,t=3,p=4$msufI9TO4gOUxAfuPQMU8w$4VRlrlfK3NfNQPmW39YJA0su0dTqYrv9DpZBdLaZtGo',0,'2026-12-29 11:11:09.858363',NULL,NULL);
INSERT INTO "users" VALUES('bo','bo','none',NULL,0,'2026-12-29 11:11:09.874404',NULL,NULL);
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
	vector BLOB, 
	CONSTRAINT voices_key PRIMARY KEY (map_id, suggestion_id), 
	CONSTRAINT voices_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "voices" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','author ~80489404cb03de2acc05591d','accepted','510ae30d82d43afe',22,0,95,7,0.53,6.83824412527401226391e-01,1.0,0,0,'[]',NULL,'n-9eac15f37b17','1.1','n-2d4606fe0be3','n-80c4b77a9483','p-a0469045c427',NULL,NULL,2.208,0.952,0.26,0.141,0.102,X'DA485E0079D2FFE6AE1C32570DDC0C2AE6E9DA382DFA1BC1250EE30FF7020901ECFE24E7D2FB1CD8E4C2CCB72CE030D92AAF0C061BC4D9D5FDD8E80D1EE7EB0902E81209EB35EBF4E7E0C613F7D6F3E4E4AEDAF919292881D01CC21F501BE81D3F45D918F75EE2F4B12D0BADF802FEE8C62AB6451D16F940E404165754F2FD00AE1F36B70FFC0A3E6549CBEC43E836DEC0B7E1C5F5E91C3C15C732001F32F7570C7FAE59D7090E0A15E3DBE6CBEAFBEF1C0E1F1FE5FA2A340CD0E4FABB34EEE2BF314FF6C8010ED4BF28E100A9200CED16F1DEA248AD213015EF0E34112BEA001115DA4AF41E201BE02BEC1AF00562F0E8E2D94BF1EF3445F5FEE50701FBDA2EFB14FBBFCFEBD7D5FDB61C2BEED9F210F1086100F023040A44E1C1003829E3FDDCA824461ACB070AEAE3842229E10589E82C030803CAA2CD38520A242C00BD0024314D1D0CE230311E0B30FA2DF5E6E50025F111E402A2543B0820D60B12BEF74005B2D22CB4E59007EFDBDEECA3CCC6F94ADFEC172709FBDB0FE8E906BD0631');
INSERT INTO "voices" VALUES('cars','320b7ae3d6164982cc8eb009','p2','author ~80489404cb03de2acc05591d','accepted','6ce9eb961409ee9e',22,96,196,7,1.0,6.7766750383336660235e-01,0.0,0,0,'[]',NULL,'n-2d4606fe0be3','1.1.1','1.1','1.7',NULL,31,NULL,2.033,0.884,0.188,0.167,0.085,X'45E37F4858F0FEF9FBF71F20E4D0160E50BECBC9F62E02281119B9122ADC0228D1F248A7F14724E2B8E0F4CBECF81CD947E605FCFC2301CD13E9D007C9E6E2EC32EEC40E571A0429B8EE181CE50811FCD8FC1819160403E9D8F2C60125170AEE152B3327B62CE8FECF530421100142DCF801FCFC020AAF25C5E4FF112D223900E9FA36270BF2F2EE4AFDE004DCDE1DB40EF4E21EEBC7D3FC3206292EBA1F08552457F006B31317142FE9ECD103E0E4E8ECF314FFEB03EB2745C9F61F027D18141B07ED22D937090CE71C33BEB8F7FE0AF7E3D5C72E02FDAFF613FE0CE81CB4000F3CDC04D0490E2B0B47F51EE206360B42C3D3C205C9F9BBC607D8E31CCBA41321EE14DE0303DE98E821460D0FF303DBF4ED68FFEB5FF45F1AFED6CE29EEDB0D28C4DB151FCF2903EDE0C8200E230805D005E4EB6798AFAF1E3D102D0CC1CF000F0BE70144F21C79EF1B191AE9041803E2D5F5C1F01CF02EDC0A1EC706FDD9F30CDA18E9ED0E13E8F2FC1E0C35EABD18C318FD0D0108DFFCF9B1E2EB560FFD35');
INSERT INTO "voices" VALUES('cars','cec85c110c8a52035ab34156','p3','author ~c405d0ff78b5d53b118854a3','merged','5130c1a0572f7ab1',22,0,76,7,0.88,5.99059362084570556916e-01,0.0,1,0,'[]',NULL,'1.3','1.2.1','1.2','1.2.2',NULL,35,NULL,-1.06,0.237,0.762,0.044,0.021,X'2A1005DD3C1F25D8F1F23A23E4E9391B130DF9011FCFEF208121DF05EC20D60DFD3010EB060E17F1F7F2B4041BFC010C03E82A1126CBCBEBE4EB4E061F9EDD0E1AD1C614FAFBE0E0F9FD1911F4F509C5D0E6150A060C2CF82AFEC603EAFFE1D6F5E5FF0B1F473FFBEECCC418021305094C33DC1AE2F1FC120632FFED11061600D8E714B946E9E0F61C2829B834E7232B030507F1FA0BDE38E319F0146F120A0B281EEF1D27050DC3DFC2FA0FF81536E4CD39DF1ACF18FDEADBEB17102147FA0BF7B71DED00503C491B2BE8E4C04314010EE801FFEF04281EDCDEE820E62D0F0024E41126B02FE0A9DAD2A6181D20FBE84F2ECE3C1FE3DF34D0FC09EF8FDCE2EEECBAE9BBA410F7271802FFE2120B36EF1200D5FFEAE8F64B14D1E1FB14F1161E0DD9FE2D6000332B2AE1AA0C341AF09B200432FF150FE9FDF8EFDA28FBE8D100FDF2FF0129012C0EFC3810D6E723FB413FD5E125AAFC272507FBD5C7220A03E4111022EFF615F7BBBFC5E916E3F70314F111F8BE1BFC27F0DFECE10FE50AF408');
INSERT INTO "voices" VALUES('cars','b3aa088381351be7345632aa','p4','author ~d4482d2c3061363169fd2cd7','accepted','0a8b053c6da08541',22,92,157,7,1.0,6.62287959322487629343e-01,1.0,0,0,'[]','p3','n-ffeae8d738aa','1.2.2','n-80c4b77a9483','1.3','p-04a1a0595cd1',NULL,NULL,1.06,0.929,0.28,0.148,0.086,X'26FF1702EDF2231EF0F91F1626CBF6E91ACACED9D7E70017CDD1C90FFD12D7091629F3B014071D001103AD0437DC0A22F4E7D51EF7D2BBB3E121032C0BBF0BFCFDF4CF0BE45415F30F3D2CFCE6F924DC02C6E4DD0BCA25F61225B90219D4FF2507150800ED372B18B919CC1FEFE10F130EE0DA0E115AE05CF718032209420800C50319FB3DEDE522183530D4FF031641E103E2D9DFEDE6121A1AE94134053C050D51D70DE2062BF1A4EDECF6EB1A1FC3C35AD4ED2061F4043AD3E1F5E53E2EFE1EE5FFFD1254252DB90FDA07082D31DD00FD4AE61A2BFF04131E0B060D0FE200D903031BD002D7CEFF01EE2A280E2CD67FDEE7BDDEE9223BF8F2D5D4FDB806E72FE807DEBE3A0B1BF4C1DEF6FED73FAD341AEC02F130C2355E0527FC3F190A0AFE99D62331E02219DA12A6200FF910B813DC4054FADD170A0033F11DDCC4B700F7DE0FDB38E3105BA0FF1CDF032F0412FB1DDF15C213E4EF2AE3C9041CDE04F538FB17E9F50CC0DAF4DBFE241401ECFEDC0DE7EAFE0FFFBBE6050308DE2EEB27');
INSERT INTO "voices" VALUES('cars','096c7feb369be0cdfb9a9f46','p4','author ~d4482d2c3061363169fd2cd7','pending','546d60d270541ac0',22,158,224,21,0.88,4.11354120542269052762e-01,1.0,0,0,'[]','p3',NULL,'1.3','n-871c0c5e1d45','n-2d4606fe0be3','p-efe55804ad17',NULL,NULL,1.089,0.93,0.177,0.117,0.096,X'33ED46320B3A1E03F6E22A1D4EB5C9F8C4DBF6CD02F7071C1A09E028FFCBE554101BFAB3082B4EF923C501F319F1E01D3EC7F629CDD2F6B2D400F6FE00ECFCDEF322DF8118461F072CE5EEC4F8D519F3A6D6DC421BE1FB0A08E6DE05FB16F20CCB2F1716EA161052DC280823DDD7261653FDF2CDFB21CB10CEFA41F9C6ED5800EBD3602B4DF1A41A04383AED3BCB28453301CCF10113F0D5DF36060A6E0CC0403C7324370E04F22AFCB3E008D068C90CC420DE02EC1BE023FE0EF33A05392105EEFCFED80B6042F8FE090CD905FD0D07F2BDF31C6345F8DE0CE9FEFFCBCFBA00B7251FC2EA0004A91C2832132E24160E1FCDE55B16CAD54FF145EEE7DACD18E025EAE020E011BFF2B5CB4522FC0CF60BE809241CA64EC2F32107421D0D20C12219D7E7C6AEDAFC060DEADE37AD351117CAD1D335B2BF4EE01E610E2806E6B400CB0DDBDE46FF4121D25801E8FA48E7D619D9100CFD160BFE29D62CF501D000F6DFF91136E115E903BBCBFB290A1B9BAF04CADC00023FC8E7F60EBEF41306E51A');
INSERT INTO "voices" VALUES('cars','6727ce09c15f98c95543444d','p5','author ~6e50117225ba98d064ea2ae6','accepted','3907ab01d2162144',22,0,118,7,0.76,7.40590236190504458413e-01,1.0,0,0,'[]',NULL,'n-e511cccf4be6','1.2.3','n-80c4b77a9483','1.2','p-4876c0cc90eb',NULL,NULL,0.585,0.648,0.205,0.081,0.064,X'FA0B14134721EA120811347FD02C27DF20D2CDF20FCDF40FF7ECF0E30BF4D921ED4306C73B06041A31BAA5D808EA261FF73739FBEFB8E013DBFB2BFD0DFCBC06FDEEF734EBF539FCFF0EE51C53B8000BEB021DE0D8164723FCD5FEF6E817D40E0730F0F74B490C12DDC7E8F2FCF1F4F623E7AD18D60222F0091B0EE0CF3C0700AA03DDCE4AAB0D182BF5B7C6C6F2C9F61B0F14D2D4D4FDFE1EDCD9267A11042A0927D0040FDB2EB61CE2DB07E53914E6FDE3CB5BE5F1FBB625DBFFFE290730ECF8D4342BF610110D15BF5A0D200B3AF8420B0D37621D151DFEE4D8EDFA0E21003B19BD56FE43F1E0E72ADEF5EEEE1CCF3F0508100EEAEB13020004E6B60FCCD1013CECFCD705280412C006E9EBB70FD24D281D0C0F25E2170A12FF37C1F308A607DDFB0D07DE56DF211F92E2420312D8E4B1FD38E31007092B253B3A1831D0000ABF1A192BC74906E73821DFDB07BC0DD8F5F0D7C921541901E7E5132F1AEC12FBF1FBE3D522EDE6DFA8BCFD0BD19C19C4FB0DF2242714C4D9D2F835BCF0FDF7');
INSERT INTO "voices" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','author ~d15db31c57f6d57987904dea','accepted','e972928a7f972e3a',22,0,129,7,0.88,6.37270237292603236589e-01,1.0,0,0,'[]',NULL,'n-9d700df25461','1.4.1','n-80c4b77a9483','1.4','p-de5ea9341115',NULL,NULL,-0.596,0.573,0.384,0.09,0.059,X'020A07FE2A3710F5C2DE3C1820000D10EE0ED51718F3F93BE9EABEDD3D45130CF20BE80C3119D411EB18F20D1E0FF7D9F30525041EF0F9C5D6E0E5F908E21BF9DFFAF7EBFDEEF0FBD430ED05EA1610BCCEF3032035FBB3CDDB232002130EF7EA1620AD0BDC2C00220E0400E812231A061F15CA0ECC01033EEA13041819E61900072D022B04BCC6BD05EE35243ED13D36F5F32DF621B3F10FF0190130101508F523CDFFF315E80DFADBDE1CDF03F27FE7EC33140AE0DCFFD9DE2C0D080EFC152F1CF5EE19F11745FCC6F3060112ED2BCECEF3DB025BF9110EC5D321F803F5D700F1F232CE3ADEF7ECF30AC4D5F031FC0DF222C919202F223AE535AC12EAD414F1E7D7F0EBE1EEFBFC01FD0BED1F0820F5F5E71CE8334DD30DD4E8FECB22F6D31A00D4E92BE80D32DBD7F3FB4A4029FBD0D2DFE704F3ED06E9FE1AF61C240CF700124BDAEDE60303D3DC272A1105EEFEE3C2F7F43818DA0927E4F40CC0FFDBFB0AFE1C18EC13DFDD11F2DF042200F7FF07E7EE26DA0305ED28FE20D9D82EF7F5F9');
INSERT INTO "voices" VALUES('cars','f1979994a60fe148d6800cd1','p9','author ~07fcc112a6d202cc9a1eded8','accepted','994a9bf74ca29751',22,0,105,7,0.88,7.65236496174202751596e-01,0.999,0,0,'[]',NULL,'n-f0ce8c89e5ef','n-4db98484a926','1.1.3','1.7','p-2113674c6cda',NULL,NULL,-0.149,0.536,0.18,0.132,0.074,X'FE2609042019E3EA030A262AFD09130714E6F11B0E0A0403C20DE02CFFF304DC0128FFEC302E180D1FDDEDEB2EE70607EFB90704E1CEFCD0E0140BE2E9D4FA0003CF030B2C18EE0233C60B0CF30AE0B611DA2033E3200307EA05DECC00180209E4CFEA05102FE5FB14FACDFDD60A1DF815F5BCFA04F5FB1F100706F51F220D00BD0110FB38E7BC083D01E3E629E1F0FE1D05CED3FCCF020311F3F80B62FFEE2FFE121F4A06DA03EBDEDAC9ED1AFB0FEAFBF0232AC8F2142DF71D100C09EA1C010FEC1BFB0D2F320B2729E305D9F7F5FC0D09E3F77FEBFB11C3E2C00F042DE40006FAFA18F30707D10057E116232DF4F138E6D741F9C2F257DF2ECFE5E5DCDAF0BFECF91CF502E3EA170918EA270A1820EC151812EE45162519B2EF0C2DCCDC13F4E5FA111C054628D802C9142620F9EEF7EEE8F0F10519DF21FDF71E0604C400F6F8E807EADD32F7CE080328F853F931F2BAFB180904E71704F8EAE11911EDE4E5030AF41D1007F739EB20030AE1E027DCE50AE11B0833F00CE1091EEF0BDF07');
INSERT INTO "voices" VALUES('cars','dee9a517284f75b7a522b43a','p10','author ~aa22bf6492540070d3cee410','accepted','62dd9709a6cf3445',22,0,119,7,1.0,7.25471968202581529716e-01,0.999,0,0,'[]',NULL,'n-76fce1dc919e','1.5.1','n-80c4b77a9483','1.5.2','p-2113674c6cda',NULL,NULL,-0.435,0.398,0.112,0.093,0.084,X'2108FB231D21DFCC18EC212AF0F908CC0AC61713DB20EE222C010907F02DF01AFB0B1DEC181016E93ADBEC010601EEDF21EAFE0FCAEAE7CDE80FF43DFBFF1A0BEF0CD016161DD7FC13FAF1DE08DD400CC1EFF73CCC0AE5FD00E3E5FAF6F8EA0CEE14E31EF5470F1EE22F18E2DED8FE232201C9ECFCD9E842E4050A09040F3700E31C2E107AF4D70E4B0816D20CB328290BF828CB13E4F823F7DE0AF33C06CC1611FDE8F5C7FBD1E9D6E3E71618F33AFFE521FEF700CDE2F7201708E7F5FB2A061BE4F7F018104FEECDFB171CE3D301C44A05E6037F1FFBF5E40AE5112FF60500E400EBF020E214D12B32F7EC0B21F0212FD1DD42FE12D34FEE4BA549ABE0E7D714E3D211D51DC1FC25B41019091116E8F80035E2DA17EE055FCE020844F2021D0BB4F81D00E63A16EF19BD4B2F1A0ACFD3C5F102FCD002EA1E33E70F25FFD10020F40BC5F29D2D0A174A09000C2DF53C1EE8D209FE08BF1834EEE5133EFEEEEF011DDDDC0BF4BFD7D2FCB5ECDEF7F010D72805BD1E161EDB0412FA0DFA21DEFB');
INSERT INTO "voices" VALUES('cars','5a374c3c71b29e782a990931','p11','author ~07056b75b9e7c6c3a153b239','pending','e713ea273f8659d2',22,12,95,21,1.0,6.86229763903629663701e-01,1.0,0,0,'[]','p10',NULL,'1.5.2','1.3','n-871c0c5e1d45','p-41e539128eed',NULL,NULL,1.169,0.795,0.229,0.076,0.066,X'0F281708FCE6FFFCCFFB1112F903F5FD23FA12E1F00EEB041017020E220AF521E607FD4105EBF0E921E501DEFDEA2CE8F9F32EEEF4E1F505D5080323ED20F8F50713F304E609F50418CAF10216F4FAFFF2E40D180606FBCD27F207E50C0AFB021708051EFB050DF3EA14F5FFF1FB04002412F9E4D1F4FE371903FAE512FF2400E72717F72FE6F0FB17D506EEF6E01AF7F202011411DD33F315DC2019400D05190F19E12216D6C2E3FCFBE109030C1AECFDF2F40DD7CEF9E6F42B1C15EFB230EE1E13401FEEFF15EB171FF818DFE1FD14FAF1ECFA7F0527E502DEEC0D0AF408000C02E92004F6F2D01C49B700E904EACF1DCEE715E911080FFD3A9EFAC22AF1E3D1FAE4390FF0F3020BC3000EFDF2F5FA00E04B12070EFA0F4DEFECF5F9D4FA2E0FCF11CF2EEE0A08E51EF33204480EEBDFC31805F1C809E71A31F315FF20F600FA00B7F9EBC91146FE45000F013AE7F91308CD02180AE20309E5EC22FF1BE6EB070818CF0E0E12EAF70D09FD240FD81CEDF40A0722FCFAB6FD01FCFCDDF212F5');
INSERT INTO "voices" VALUES('cars','cf6a83255e934f3222c33352','p13','author ~80489404cb03de2acc05591d','accepted','8f4f393adf251c06',22,0,74,7,1.0,6.38724302718361558461e-01,0.0,1,0,'[]',NULL,'n-48888d2df183','1.6','1.3','n-80c4b77a9483','p-28b13245aa10',NULL,NULL,1.678,0.932,0.574,0.096,0.049,X'1912373025E119BD082D211C16F0204C131106D3FCD1B40FCE18D33B022EEF4AFAFEFDEE23CAFD38F9001E071DE0F2F5FEC034F2F0DDC910D2FA3E163F04BDEC1CEBD23523E7FC31C0ECF72AE70415B1F6E6E8FCF21108020225D4E8D6E88118F5C20302F80629E8E517CFE00313CCF40321C8FB0600EB31F121E43924D9FC000F152E1175D405D6F8FDFED90AD543E4DDF9CF18CF2104F717E839F044210C09FB30FA1E01E70CE516DB150830422CF2FFEE1428BBEADB28061CEE09002AE9BACCF1130EDD2A4CFB0E10F4050927D025DFE703F72FA23C31F9EBF7FF0B09DD000CCD3410D110B7BCEDFCC8340AF32DD21C3ABD33E1062232DEE706F0F92EDAF5C0D1DCF5FDAC0F181DB8230AFBF1E9FCFCE14B0FB93B00FC0F10FFEFF7FEE7F7FECBE6D8ECE83B2ECC28DA111CFEE60A9920F93F15B2D8EF04FC19240A4AD100CD14EC1FF5EC323A0B100CFE155709142FE40A25030C2446EBE10E075A0EEFE611FE22E2E93B04FE0DF4E21600F9E53EEBFE11E919F9F9DADBE71608D506B625');
INSERT INTO "voices" VALUES('cars','d9a83319297c2fc42f2dc700','p13','author ~80489404cb03de2acc05591d','pending','6426b4d3faf3cbde',22,75,149,21,0.88,1.92878889309031187337e-01,1.0,0,0,'[]',NULL,NULL,'n-48888d2df183','n-2d4606fe0be3','n-871c0c5e1d45','p-a89e392280d8',NULL,NULL,1.642,0.929,0.119,0.08,0.037,X'3A19F978F91FD5F00F040B1C01DA60C7ECC0BBD1EFBBDEF627FBFD5B273C102CC92207C3D60DFF1D05C25013DE10B60B41BF37D2DE12F92CFBC240252FFCBE06D5D3BCDB1AD53C520BB41FBF2EFD0CEC11DD0320BFF34BD5F9FDF047C4F3EC21044AFFDD25BADF14552B313814D3B1103D2815CFEE0FF81315653540F00629002E682A247BC4D2CB06171EFE9E0F36C11141B006AD3A2212DF722F0E023E15EE141D2F0B32EA10F32E050A24060114EAEEFBD30D0CE84EE9192F001FF21D00B6C209E2E9AB07E014101613CAE20D04F3C123078EBC93FC0FE3D7BDCA2041CA00B000ED22E5FC3F07E90146E200C13A4A0FF6CA24CFB6E4480C3424C4290ADDDCDBD8C50530D113C54FB7381FF8FB340CE4F4289AF56BF7A9EA40EF0023CEEAF3EC7F09F4EF0A342D84C12018FA15D87D961AE5E553A82D17CA01E7E7E512F700D1FB2AEE05C20BDEE30FE4303505DECBD203420C12CFF10FEE56D51A36FAC8B904C21311151720E222DE072F1C2CDE3AE1200A06FC43BC97E8DCF908020E974C');
INSERT INTO "voices" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','author ~c405d0ff78b5d53b118854a3','accepted','aa04b1abe050b277',22,0,55,7,1.0,6.68170462421930788643e-01,1.0,0,0,'[]',NULL,'n-46d714473a56','1.6.1','1.6','n-80c4b77a9483','p-b6f61e882e25',NULL,NULL,0.636,0.537,0.157,0.114,0.084,X'191340FB1E344DD834F904F5FA01FCF41412E5DFF6DB11F2F523CCD8E311FC18F4A817F91DCCDD1CF6E80459E63F1F2B26233C250FC409F9DE2C24FBE9EEB92F06D0D4272FB9F7372DD61A2A214128E0DCD22DED350B25CC37200EACD6C6BD54B7E0FB21263B393B23C9FB3D1D111FB35F09EA5E29E76125E125DAF48FDCC60012FE27CEF2D2FF2C05DE15F80EDEF011C43D0332FAE51636ECD9F2FB6F1CCDE618E50C1A00D520DBF8B9C7EFF2FE47EEF5DBF8129AF000D52119E7F40E4BF50EE9EC15EC241C071B29220242C1D8F842F40C3739F1F54C09D0CDF9FFE5CB200002C625E4DA11D6C0120E8108064514D11AF10C2AE72E524BBEFFE4BFE435DFFDCBDFBC0313080BE72BAF3FE712F1D4EEEAB1C2AFDB0BCB2C33121F08FC1CBF2BD00E06DDE707D82DF80AB3604E4C16E9D51C120605DC13A9CAECDFEEED3C0100FD18E701EC04FF7EFE181ED5FA18EE2832D7C716EC07DD32E7083E1229D005EFE8F604DCBBDAF343E40FFAFA3409DD04F4F91D1B1F122EE3FFDEBD3013F60C01');
INSERT INTO "voices" VALUES('cars','f6a6d5d776384ba753cc4109','p14','author ~c405d0ff78b5d53b118854a3','accepted','ce1122f3f0963e53',22,56,125,7,1.0,6.36279257080868521079e-01,1.0,0,0,'[]',NULL,'n-381d55629738','1.6.1','1.2','n-4db98484a926','p-094f60d63800',NULL,NULL,-1.063,0.175,0.35,0.084,0.074,X'050373121C33FBDDC8F53D30EDF6F613EF44E423530CC03B75F9FC1106090D33E3082F1733240CDB19EDC2F2CFE039E0FB3AF53EE1FA18DFE828D45D0A0CEAFB55F502D59FF4ECCCF4FD06C3274CFDEFE3129C09B5E607952BDFEBF251FFEDFD26AE202FE90615DD13AB0306C92F5817E835F743FCE0EC1CD72EB9120D0EE20027F506CF3DE506E11DDEF00532F214E9EC341526F207371DE6EFCECBFEF20A2544D6F24E19E0E8EBD7E7F41DFBB061F8C116270807BFE8F10ED72DC20AB7FF15D9F54114E205FA050C3E250E9CD057EA1D00D1A5743056EF0481E1E2E50E39009401C10AC1F444E4E102D9F7D056B8D911DB1812F93F097CCF09A60ADDC41612B803042DC6C9DEEF27B9FBFA0D09F40B0E290BFA1773DB4B3FD6A606FBEDE67720C800CA43F433E409E2E419EA56F0321FA90701E6D1DEE32613A214DA1FF000021D9D3E20C2F41D40322AEF091EE2FE51F6001A29FCEA2E13FC2F6E0009EDFE223BF601CF10050CF8F0F5DCF9F3EF0825C10F1DE3F42694DD23D8D3C9C800E6');
INSERT INTO "voices" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','author ~d4482d2c3061363169fd2cd7','rejected','78db01e5251ae12b',22,0,61,7,1.0,0.765600217984503,0.0,1,0,'[]',NULL,NULL,'1.3','1.5.2','1.1',NULL,NULL,NULL,2.887,0.947,0.897,0.019,0.017,X'324906292D35E610F405342731020CFF19F2E42BB8ED1133E7F9F503FE24061BFF0FF2D73C1906DEEBE3E5031DF81BB6E7A9402404E5B7B7D206DCF048F0F908BCFF010D2D51C50216D2FBDEFFE9DD16EDE7043B220702F5F0DDB5130FEDF1F6E707EBF9E5EE2918191E00B8D73D34222224BFE9E6F11360DFE82F270DE82800BF334D0152D2C0A920F4F1CD44F5161200E9D4E712E8282E1AFA2BF83AFDE03FEF152253B5F4F9F0E5D302C83E301BE3CAE7EEF1C012DFF00719DAF0BB2431F007D223FBCDF91915FF0C07FAFACF160EF9FBE5DE7FC50DDAF819C8DFD4F7CF00F2FA3324C6FE21A72F1ABC0E1E3063EF1DD3CD040414CD36E4019E28EECF0F24F5B3E735E9150AEEEBF511F6FA13FD11D8F85327C4022E0905DEDFE90C1BB745F4D6B0FA33DE2D25C901D7143C2A0DCAF2E61021E2FFF0CDE730F721EC27C2002B0F08EBCE044328C46D24F8E251F04621D4F443EC11BC2D32F502E0020814D90C392AEC28351AFC14F11602DAD2D00BEF0FBBE401190DE70A1929FE04EAF408');
INSERT INTO "voices" VALUES('cars','79a28a927c825acecb5080bd','p17','author ~d15db31c57f6d57987904dea','pending','44de085bc5849e0c',22,0,125,21,0.94,7.85059516580414618047e-01,1.0,0,0,'[]',NULL,NULL,'1.3','1.6','n-871c0c5e1d45','p-2113674c6cda',NULL,NULL,1.979,0.846,0.322,0.113,0.099,X'3704EF38491D0CF6101306FF0E0F3DD63FD81F16C1D91017FE07060B0106D422091AE8D905060F07ECD5EB2002EAE6FFFBB52529E3D3E3FADE07013252E6F9F60805DA31370FC4F900B4E2FC05C8E119F41F1B2FDF16F9E80CE7EE1FC4EAE0EE0615F8092327001FFC02EEE7FCFAEE2711FE8A27F3D60B62F01A12DE18062A00CCF928F87FECCF24200C28C109DF273315F8F7C001E20D130F05FA0A5B22E63CC50A1144C8F5ECDEB910E7EA2311FEEADF01FBE1A00FEE12E5251AECF504F8E5F5F304EB0C072D0A1D16E324F1EC01E93D09F6CB3C072FE1C82ABFF9F2FDCE0032C5DAFC0C0FC8B61031B0151D1D1FE220DE994AF4EFF215F40F9CF2BA1CB209FEF8F616CFF2F314EBF41001F421FAFF041877ECBEF7171F18DDD51B380EE01B12E6D72344EC5020D340C7163229EDE8E5E5000F0AD3FBDCF933F125E309E3000CCC0B2FEFA52B06EE4F290B0040DD3629E5E5461709DCF644EEE60F24290AD60B1B18001219D803FDC4CCE8D603D838DF2AD8CF393211E61F0F23E7D113CA09');
INSERT INTO "voices" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','author ~f7b26d41d610a3b4d7b64401','accepted','baeb9214f84f8d5d',22,0,163,7,1.0,7.86968410395245232535e-01,0.0,0,0,'[]',NULL,'n-4db98484a926','1.1.3','1.2','1.6.1',NULL,33,NULL,-2.147,0.105,0.3,0.16,0.071,X'3517F81DFB14E815DFFE0B180BEEE62A07F7E40404FB1B17B035F736DFF416180A291110040518C33FFCEFE619F7F6ED0ABF3DFCE0C60D00E3CE0E1230FFE8FF1ED52A1C12F40AF411C5F5FAD2F8CAF517F20B14E32E12C10B01D9101A16E51201CAD61603FE02C4F10BDE0AD1F2F0E5E9EDD2142E09EB3512E6BAFE0919BB00ABF6171620BFC11630F824BBFEE60CE9EF01ACE0F724111A17051DFA420BEC3D0E3EFC6407E7F416FBD7D22237FD2BF41F0013F7C101090CE6EF00EBDAB7E81AECFAF2F2E52C160EF629F418E01321F93E31EDE77F030B0701F9E4FDF92BE100DF020340030C09B52355CB1F4036EAD167E8DC2BF3CCF41CEA1595D70BF2F1EAFD0A0C31FFF7D3E708E6F1152B14061EF80D1B0F043BF72D4DD5EFF51608F101FAC6E918E6F513F6FBF6D602011A010C1CD808E61DEC07CC1939E5071EDDD700130AF1FA01C01F331445E134EB2DD24AEDD1FA1F2E16EA09F9ED0711010908D0E327C80E0638160C3106F7FA02D5C21903EFEF0BD22520EC0C17F304CB0EF020');
INSERT INTO "voices" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','author ~07fcc112a6d202cc9a1eded8','accepted','fba048ac6f9e0cb2',22,0,143,7,0.7,7.81562856465272459693e-01,0.0,0,0,'[]','p19','n-871c0c5e1d45','1.3','1.2.2','1.5.2',NULL,29,NULL,0.546,0.633,0.219,0.116,0.113,X'52E77E553031170039D62151C504F6CF0EB0B4D6F4D0E423EF1B030225F1E94E0B05A8FAD9FE06E3F8100B00FAC923DC41B52B1DE618CAD2ED28C71AFBCD12E9FDBD0EE91568DD53C2E93DDD531F09062E15E931D7ACDBCEF8DE033009F6BCCDE01C2B23012A111A004316E3E8454C27E72FBD3F0B15DC3E9CDF020321EC350097BC0D0F50CBAD100EB9F3EF1BDD26FEEA15DDE407EA052B11F4020CF400B369D21A0430DD072534CBCA8DF81BD367CFDF3E04EAEEBEAB2E0CD3E01DD12B4A1332F72530CA322FFDE62B2AD9D7D41EEAE010EBA963D6448105ECE810CD340000EA1FE9F6C4253C2C074C8604360FE7C1769DBF1306EDD8DEBCF1B6DFD6FDCA0B168BEE51A912BF04DEDE57CB021A0749C6256B17D644F44E2717DA34580AC21026A8DFFB25D92A40B323E143480D070B2CEE02F8DDF9A6D1EC441318C51A91001325F4D9EEAB576FAD23FA01C462FA1DFEC8D942D8E2BA2331F5152D0FAEFA231D2E511C102C3700F3FC1C05F9E2FA54D619FB92C32E20D2E10AEBE9B328DA2C');
INSERT INTO "voices" VALUES('cars','6f7936850bff3a89fa65f7c7','p18','post p18','accepted','a4f1391b5c79831e',94,24,64,21,1.0,5.4446846257271519498e-01,1.0,0,0,'[]',NULL,'n-b13cf16ec71f','1.5.2','1.3','1.1','p-f4a445b5fe63',99,NULL,0.212,0.557,0.148,0.076,0.071,X'11FFE32CF4E51410BE024125FA23E6F62DFEE80AF5BDF20ED608D3F0E8FCF5EC1119F7D1251003F009DBEC3721E116F7E816370FECDAC9CEE416FA24F01EFFF80EE6D92DFD310501E00D07DDFFFBF11C0BE0CA230A1B0EC1B8F901010D2DC31BD113EE07F42B2509AA01D9E2F0DA0D03F925EBE2EB17EA090F06152B05120000A0F4212E22C4D5143E04FDDD1D051CF7FFFAFED9F915FDE01BF0FBF12C0B0D270039062F0FDEFE10FFD3F211F91032D0D31B03F9D00344F712201D00DF1C17FF0CF61FE1F13DF3030D14FD16F522E8E5D40014E47F2308F9F5010428EDF305000009F302EAF30FC31726C1E2283351E12F0BE824E6F90847ED05DAEF1EE80DD7F9FCE00E142CFBF4DED326EF02F1F405F90F2EE2DFFC08F734BA06DA16EEEBF8FCCBDFEDF00152F5F41CDE1927351C08A8FD2505E61EE80308F31F162FE6D1000509EEFA0D0D1414F528E9281744E338BEDCF13CF925C528FFF3EB0727F91BD2FD0C23EA1006F9F00FED1C1B2AFCD4F5E6E4F4ECFF1E2BEDF8FBEE06FB07F530');
CREATE TABLE worded_maps (
	map_id TEXT NOT NULL, 
	address TEXT NOT NULL, 
	served_at DATETIME NOT NULL, 
	CONSTRAINT worded_maps_key PRIMARY KEY (map_id), 
	CONSTRAINT worded_maps_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "worded_maps" VALUES('cars','http://127.0.0.1:8080/v1','2026-12-29 11:11:16.956325');
CREATE TABLE wording_server (
	id BIGINT NOT NULL, 
	address TEXT NOT NULL, 
	model TEXT NOT NULL, 
	daily_calls BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	calls BIGINT NOT NULL, 
	trouble TEXT NOT NULL, 
	CONSTRAINT wording_server_key PRIMARY KEY (id)
);
INSERT INTO "wording_server" VALUES(1,'http://127.0.0.1:8080/v1','small',9,2,'2026-12-29',2,'');
CREATE TABLE wording_voices (
	map_id TEXT NOT NULL, 
	suggestion_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT wording_voices_key PRIMARY KEY (map_id, suggestion_id, "key"), 
	CONSTRAINT wording_voices_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "wording_voices" VALUES('cars','5a374c3c71b29e782a990931','180132627edac6e546b268d2');
INSERT INTO "wording_voices" VALUES('cars','6f7936850bff3a89fa65f7c7','744c98772b9fd60ee7542756');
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
INSERT INTO "wordings" VALUES('cars','180132627edac6e546b268d2','point','small','offered','["5a374c3c71b29e782a990931"]','A ban would change the town.','["5a374c3c71b29e782a990931"]','2026-12-29 11:11:16.922906');
INSERT INTO "wordings" VALUES('cars','744c98772b9fd60ee7542756','point','small','offered','["6f7936850bff3a89fa65f7c7"]','A ban would matter to many.','["6f7936850bff3a89fa65f7c7"]','2026-12-29 11:11:16.978080');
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
CREATE INDEX nodes_by_parent ON nodes (map_id, parent_id);
CREATE INDEX nodes_by_version ON nodes (map_id, version);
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
CREATE INDEX points_by_lane ON points (map_id, lane, rank, id);
CREATE INDEX points_by_size ON points (map_id, size, version);
CREATE INDEX points_by_due ON points (map_id, due);
CREATE INDEX points_by_announcement ON points (map_id, announced);
CREATE INDEX points_by_score ON points (map_id, scored, rank);
CREATE UNIQUE INDEX users_by_identity ON users (issuer, subject);
CREATE UNIQUE INDEX publications_by_key ON publications ("key");
CREATE INDEX wordings_by_state ON wordings (map_id, state, at);
CREATE INDEX wording_voices_by_key ON wording_voices (map_id, "key");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('inbox',23);
COMMIT;
