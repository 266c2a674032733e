BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "auto_runs" VALUES('cars','accept','b7bb1d7feaa363b0',0.05,0,0.1,NULL);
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
INSERT INTO "connector_held_posts" VALUES('0ff027ed31c8d1f8','8',1,'2','{"post":{"id":"2","map_id":"-","text":"Buses are too dear.","author":null,"thread_id":"8","reply_to":null,"url":"https://forum.example.org/t/8/2","created_at":null,"updated_at":null,"deleted":false,"restored_at":null,"markup":"auto","agrees":null,"disagrees":null,"likes":null},"number":"2","reply_to_number":"","recovered":false,"event_id":0,"polled_as_of":null}','2026-12-25 21:23:32.860173');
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
INSERT INTO "connector_posts" VALUES('0ff027ed31c8d1f8','1','cars','7','1',0,'fc7d888c7c7a42fb87be686c7857b447',NULL,NULL,0,'2026-12-25 21:23:32.846558','2026-12-25 21:23:32.846558',NULL);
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
INSERT INTO "connector_topics" VALUES('0ff027ed31c8d1f8','7','44','open',0,'2026-12-25 21:23:32.846558','2026-12-25 21:23:32.846558',NULL,NULL);
INSERT INTO "connector_topics" VALUES('0ff027ed31c8d1f8','8','','open',0,NULL,'2026-12-25 21:23:32.857981',NULL,NULL);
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
INSERT INTO "connectors" VALUES('0ff027ed31c8d1f8','{"kind": "discourse", "name": "Town hall", "url": "https://forum.example.org", "routes": [{"map_id": "cars", "topic_id": null, "category_id": 44}], "channels": [], "poll_seconds": 0, "api_username": "", "enabled": true}','forum-secret-for-tests-only','key-for-tests-only','admin','2026-12-25 21:23:32.836461','','[]','',0.0,NULL,'2026-12-25 21:23:32.836461',NULL,0,1,'2026-12-25 21:23:32.857741',NULL,'',NULL);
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
INSERT INTO "credentials" VALUES('first-admin','token','25b49393cb969762b58052c1eae90098a8e35ea7ce3fb13914907e549ba858c8','admin','given when the server started','2026-12-25 21:23:27.909186',NULL,NULL);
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
INSERT INTO "dead_letters" VALUES(1,'ca6ea47f9b5c484c8993cb52eb3add54','2029dc827a73eb5ad385d48eb34d863e28fa9a022888f6fd4a835d66cbb8796b','not valid JSON: Expecting property name enclosed in double quotes at character 2','argraft.posts.v1/0/7',NULL,NULL,'2026-12-25 21:23:32.834414',0,9,X'7B6E6F74204A534F4E');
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
INSERT INTO "events" VALUES('cars',1,'8676ef3f25304646a5d76a0b2643dad6',1,'map_imported','demo','2026-12-25 21:23:25.657699','',NULL,NULL,NULL,0,NULL,'{"settings": {}}',NULL);
INSERT INTO "events" VALUES('cars',2,'dfa1ee9010e94ba98bff5351e0f0efc4',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'545ae0418ba6c6d1c20e1e50','p2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',3,'36458a1c60124a3d9a58a89b72b6e028',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'320b7ae3d6164982cc8eb009','p2',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',4,'90cc269a071847baa08d0a5400a51945',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'cec85c110c8a52035ab34156','p3',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',5,'d4508bace3eb4ab0aae12b6fd93a41ce',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'b3aa088381351be7345632aa','p4',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',6,'4d4ad5c4330347379ddfae03794c6d4b',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'096c7feb369be0cdfb9a9f46','p4',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',7,'b547c74d157947c397f7372332169792',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'6727ce09c15f98c95543444d','p5',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',8,'813e6011de824b9cbc4a0756b4bbfca4',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',9,'ca66472dfe494d8783261ef35cf5979f',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'25e539d4ccfa530d769441d4','p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',10,'05c7be76cf5b4f15a9f51e44ddbd6314',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'f1979994a60fe148d6800cd1','p9',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',11,'bf92fdbded7545f2954b2bbe8f6d9bba',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'dee9a517284f75b7a522b43a','p10',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',12,'3ecd16c64c6b41018522e0f177c6921c',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'5a374c3c71b29e782a990931','p11',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',13,'22b76a8770204a3e86fa5cd918070746',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'cf6a83255e934f3222c33352','p13',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',14,'d405aa8e02334d82b0446fe348ff85c0',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'d9a83319297c2fc42f2dc700','p13',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',15,'33a2b18c49fb43408deed2c5f03868dc',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'c3f6de3d6bf3cbbb01282f76','p14',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',16,'0135124534f648308bbd4e2a00e40cf4',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'f6a6d5d776384ba753cc4109','p14',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',17,'5f3a2e2b98c94449a2de5f6109b4b037',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'08c93ce20bcf7ffe5c89fea2','p15',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',18,'bd81dc608d4646fbac8639cb0f1c04b0',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'79a28a927c825acecb5080bd','p17',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',19,'784f0c46766e400f899d51789a54e57d',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'39132fdc9b9fadfbd89f12a8','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',20,'66a01c0010aa4e6fa1a597dac76910e5',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'18f859fe195f3005ae86e6f8','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',21,'6eb3373ec22143d9a81cc83cf02c7e00',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'370f9a9d9c75f5109c089b3c','p19',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',22,'94ae2946696d47f8b3dc802e0f191802',2,'suggestion_added','argraft','2026-12-25 21:23:27.494547','',NULL,'2ddcad042fb1a7a4c2d9c514','p20',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',23,'d18528505a51448db9c39575a417665c',23,'retention_changed','ann','2026-12-25 21:23:28.036357','posts are kept for 36,500 days',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',24,'576b2833152d4b5f9d759892836cb496',24,'node_added','ann','2026-12-25 21:23:28.323772','','n-dcbf5f2edb74','18f859fe195f3005ae86e6f8','p18',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',25,'e1dacfc74f21432e935920c4c6a2dd7b',24,'suggestion_accepted','ann','2026-12-25 21:23:28.323772','','n-dcbf5f2edb74','18f859fe195f3005ae86e6f8','p18',1,NULL,'{"standings": {"18f859fe195f3005ae86e6f8": [["pending", null, null], ["accepted", "n-dcbf5f2edb74", 25]]}}',NULL);
INSERT INTO "events" VALUES('cars',26,'57f02c30698b4fb9bea0bdfb1b67a59f',24,'node_added','ann','2026-12-25 21:23:28.323772','','n-33d683a773cc','25e539d4ccfa530d769441d4','p7',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',27,'d976fe5eabaf4d87a092a95a9f347756',24,'suggestion_accepted','ann','2026-12-25 21:23:28.323772','','n-33d683a773cc','25e539d4ccfa530d769441d4','p7',1,NULL,'{"standings": {"25e539d4ccfa530d769441d4": [["pending", null, null], ["accepted", "n-33d683a773cc", 27]]}}',NULL);
INSERT INTO "events" VALUES('cars',28,'d930e0d1bb734288b2cb21855e2cb90f',24,'node_added','ann','2026-12-25 21:23:28.323772','','n-36e5570f975e','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',29,'49c8901da3764949bc9023a61a1d67dc',24,'suggestion_accepted','ann','2026-12-25 21:23:28.323772','','n-36e5570f975e','2ddcad042fb1a7a4c2d9c514','p20',1,NULL,'{"standings": {"2ddcad042fb1a7a4c2d9c514": [["pending", null, null], ["accepted", "n-36e5570f975e", 29]]}}',NULL);
INSERT INTO "events" VALUES('cars',30,'1d1407fb55314ceaad5df059f3263397',24,'node_added','ann','2026-12-25 21:23:28.323772','','n-66b634822c35','320b7ae3d6164982cc8eb009','p2',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',31,'22421eaee4b144d59cabd583c2940aae',24,'suggestion_accepted','ann','2026-12-25 21:23:28.323772','','n-66b634822c35','320b7ae3d6164982cc8eb009','p2',1,NULL,'{"standings": {"320b7ae3d6164982cc8eb009": [["pending", null, null], ["accepted", "n-66b634822c35", 31]]}}',NULL);
INSERT INTO "events" VALUES('cars',32,'2eb62a3cd887402186c332b5aa173934',24,'node_added','ann','2026-12-25 21:23:28.323772','','n-0b6dab9e87fb','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',33,'39f9aa6763674180afc8f83423d0d0c9',24,'suggestion_accepted','ann','2026-12-25 21:23:28.323772','','n-0b6dab9e87fb','370f9a9d9c75f5109c089b3c','p19',1,NULL,'{"standings": {"370f9a9d9c75f5109c089b3c": [["pending", null, null], ["accepted", "n-0b6dab9e87fb", 33]]}}',NULL);
INSERT INTO "events" VALUES('cars',34,'d329668b51264ed892f3ff447e71dd8d',34,'settings_changed','ann','2026-12-25 21:23:28.347745','sensitivity, mode, target_precision',NULL,NULL,NULL,1,NULL,'{"settings": {"sensitivity": [0.5, 0.6], "mode": ["review", "auto"], "target_precision": [0.9, 0.05]}}',NULL);
INSERT INTO "events" VALUES('cars',35,'eb2a6eb632a54ee39ace18f74a7290ba',35,'suggestion_merged','ann','2026-12-25 21:23:28.374278','','1.3','cec85c110c8a52035ab34156','p3',1,NULL,'{"standings": {"cec85c110c8a52035ab34156": [["pending", null, null], ["merged", "1.3", 35]]}}',NULL);
INSERT INTO "events" VALUES('cars',36,'552ef74fd03245f889bf8489bb290e8d',36,'suggestion_rejected','ann','2026-12-25 21:23:28.395956','Said before.',NULL,'08c93ce20bcf7ffe5c89fea2','p15',1,NULL,'{"standings": {"08c93ce20bcf7ffe5c89fea2": [["pending", null, null], ["rejected", null, 36]]}}',NULL);
INSERT INTO "events" VALUES('cars',37,'9abe374f834f444b974e168e4037ed4b',37,'suggestion_rejected','ann','2026-12-25 21:23:28.412991','',NULL,'d9a83319297c2fc42f2dc700','p13',1,NULL,'{"standings": {"d9a83319297c2fc42f2dc700": [["pending", null, null], ["rejected", null, 37]]}}',NULL);
INSERT INTO "events" VALUES('cars',38,'d78053a5b39a45368f3896c2573a813a',38,'undone','ann','2026-12-25 21:23:28.429622','',NULL,'d9a83319297c2fc42f2dc700','p13',1,37,'{"standings": {"d9a83319297c2fc42f2dc700": [["rejected", null, 37], ["pending", null, null]]}, "settings": {}, "leaders": {}, "voices": {}}',NULL);
INSERT INTO "events" VALUES('cars',39,'0dce15c095624391987c6f862d09faa7',38,'suggestion_reopened','ann','2026-12-25 21:23:28.429622','',NULL,'d9a83319297c2fc42f2dc700','p13',1,37,'{}',NULL);
INSERT INTO "events" VALUES('cars',40,'2423f51e19894572b577f89982b3c00c',40,'suggestion_updated','argraft','2026-12-25 21:23:28.525930','its side was scored again',NULL,'92b5357d69c3f8c42af2bef6','p6',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',41,'1c73be7605934afe86d82824a00cf1de',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-0166f90d4dff');
INSERT INTO "events" VALUES('cars',42,'b8afe3565fcd489c8a030accda8976ee',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-0c79f9ce108c');
INSERT INTO "events" VALUES('cars',43,'f0a5fe6154684fcf98dfb44e523a3705',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-24349c642e10');
INSERT INTO "events" VALUES('cars',44,'31a13f349ca64db4b9bf05f5cf207966',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-38ce7c5bad3d');
INSERT INTO "events" VALUES('cars',45,'7fbcb535fcb64ae782b3ba3f53d65ac9',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-479ad5229e74');
INSERT INTO "events" VALUES('cars',46,'2ab8425adcd04a54969abc38b0a569b1',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-5731e3cdb249');
INSERT INTO "events" VALUES('cars',47,'4d50814ca0fe4c7a9e8844780d99ae92',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-595721f2e474');
INSERT INTO "events" VALUES('cars',48,'c9a01384511544b58a65c1666ab552f8',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-5baaa373ba6b');
INSERT INTO "events" VALUES('cars',49,'8199847dd9574ea1b45729f6c3ea766e',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-5e8a03c3a43b');
INSERT INTO "events" VALUES('cars',50,'1954aeaa98df4995b6dad9e224ad8c04',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-5ee90b261e16');
INSERT INTO "events" VALUES('cars',51,'0104ebf659934535bdef953e6ffd122b',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-83de497b8fd1');
INSERT INTO "events" VALUES('cars',52,'79ad190aa86842afa81cd8febe104918',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-9052c064f4f8');
INSERT INTO "events" VALUES('cars',53,'675456940f854f8c9503406a481bf764',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-96b4d6e40cd9');
INSERT INTO "events" VALUES('cars',54,'ba84f1f33fe74bc983ed8e504b977189',41,'point_changed','argraft','2026-12-25 21:23:28.597820','',NULL,NULL,NULL,0,NULL,'{}','p-be860783b82d');
INSERT INTO "events" VALUES('cars',55,'805fbd06929049088b796f14cd69a243',55,'auto_started','argraft','2026-12-25 21:23:29.349215','new nodes, from a score of 0.10',NULL,NULL,NULL,0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',56,'1f038e5f4f914893bb305df4cf333227',56,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:29.523397','','n-cecb758c3bc0','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',57,'d131df564a054530ad928635e975d417',56,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:29.523397','score 0.37','n-cecb758c3bc0','39132fdc9b9fadfbd89f12a8','p18',1,NULL,'{"standings": {"39132fdc9b9fadfbd89f12a8": [["pending", null, null], ["accepted", "n-cecb758c3bc0", 57]]}}',NULL);
INSERT INTO "events" VALUES('cars',58,'489dde178fb04a6e83da2c39fa293897',58,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:29.672926','','n-9c670c64e2d8','5a374c3c71b29e782a990931','p11',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',59,'affdf8c546ae4690a307c6e805360428',58,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:29.672926','score 0.31','n-9c670c64e2d8','5a374c3c71b29e782a990931','p11',1,NULL,'{"standings": {"5a374c3c71b29e782a990931": [["pending", null, null], ["accepted", "n-9c670c64e2d8", 59]]}}',NULL);
INSERT INTO "events" VALUES('cars',60,'fc851fc0ebf844ba85d2a37398ba01f7',60,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:29.876957','','n-96cf738b11b3','79a28a927c825acecb5080bd','p17',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',61,'8aeb0eb4b8d54343ab0204d039da6516',60,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:29.876957','score 0.29','n-96cf738b11b3','79a28a927c825acecb5080bd','p17',1,NULL,'{"standings": {"79a28a927c825acecb5080bd": [["pending", null, null], ["accepted", "n-96cf738b11b3", 61]]}}',NULL);
INSERT INTO "events" VALUES('cars',62,'f9a8fa993032462b8c02696c430576c3',62,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.199234','','n-071534140bb3','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',63,'24d28925075a4d55a396ed6d29848a20',62,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.199234','score 0.53','n-071534140bb3','92b5357d69c3f8c42af2bef6','p6',1,NULL,'{"standings": {"92b5357d69c3f8c42af2bef6": [["pending", null, null], ["accepted", "n-071534140bb3", 63]]}}',NULL);
INSERT INTO "events" VALUES('cars',64,'b8179d546393412f9a106dc5bba8f77e',64,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.474150','','n-9e6fe900b371','b3aa088381351be7345632aa','p4',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',65,'a94ed35f169043ac85147bdf45b141bd',64,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.474150','score 0.22','n-9e6fe900b371','b3aa088381351be7345632aa','p4',1,NULL,'{"standings": {"b3aa088381351be7345632aa": [["pending", null, null], ["accepted", "n-9e6fe900b371", 65]]}}',NULL);
INSERT INTO "events" VALUES('cars',66,'b0df5b0bf202425eb09b9f5fb7221160',66,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.695509','','n-aa34d06e4b84','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',67,'fbac3cd0a57142b58844bf4f9f4086bf',66,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.695509','score 0.27','n-aa34d06e4b84','c3f6de3d6bf3cbbb01282f76','p14',1,NULL,'{"standings": {"c3f6de3d6bf3cbbb01282f76": [["pending", null, null], ["accepted", "n-aa34d06e4b84", 67]]}}',NULL);
INSERT INTO "events" VALUES('cars',68,'26a18ee825714b69b5f2e48a7ab034e3',68,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.847741','','n-e51f10733250','cf6a83255e934f3222c33352','p13',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',69,'54f44b2e3e1d43d2b55de4eca7d827eb',68,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:30.847741','score 0.77','n-e51f10733250','cf6a83255e934f3222c33352','p13',1,NULL,'{"standings": {"cf6a83255e934f3222c33352": [["pending", null, null], ["accepted", "n-e51f10733250", 69]]}}',NULL);
INSERT INTO "events" VALUES('cars',70,'e8447e342c8a44939f79f8b8b3c87a07',70,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:31.118453','','n-9f4476bb893f','f1979994a60fe148d6800cd1','p9',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',71,'7cbacaac77e14f44935d605d43a06ae9',70,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:31.118453','score 0.19','n-9f4476bb893f','f1979994a60fe148d6800cd1','p9',1,NULL,'{"standings": {"f1979994a60fe148d6800cd1": [["pending", null, null], ["accepted", "n-9f4476bb893f", 71]]}}',NULL);
INSERT INTO "events" VALUES('cars',72,'91c129c1b8a743ad9f8c2dc66507924f',72,'node_added','auto:placer-c1db0f5e2b','2026-12-25 21:23:31.287755','','n-de96f935d020','f6a6d5d776384ba753cc4109','p14',1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',73,'96414078742b4030843da68c0ce327ab',72,'suggestion_accepted','auto:placer-c1db0f5e2b','2026-12-25 21:23:31.287755','score 0.29','n-de96f935d020','f6a6d5d776384ba753cc4109','p14',1,NULL,'{"standings": {"f6a6d5d776384ba753cc4109": [["pending", null, null], ["accepted", "n-de96f935d020", 73]]}}',NULL);
INSERT INTO "events" VALUES('cars',74,'dd4b5b5d28d243ad8ce71591b2381ff9',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-24349c642e10');
INSERT INTO "events" VALUES('cars',75,'bb03ad142fb74b17b8b225c19679697f',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-479ad5229e74');
INSERT INTO "events" VALUES('cars',76,'657a71263d9e4601b188c0b5eabf05b6',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-5731e3cdb249');
INSERT INTO "events" VALUES('cars',77,'db55d7b500c54761af818b4f4de5d9b6',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-595721f2e474');
INSERT INTO "events" VALUES('cars',78,'eaf64e31c6624248922479e9fd009ac3',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-5baaa373ba6b');
INSERT INTO "events" VALUES('cars',79,'567dad103aae4456b2c3328a1b547c86',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-83de497b8fd1');
INSERT INTO "events" VALUES('cars',80,'6298ae5405d346ed8ed2beb56cb6d844',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-9052c064f4f8');
INSERT INTO "events" VALUES('cars',81,'74855645b8354963a00e746f35e0e501',74,'point_changed','argraft','2026-12-25 21:23:31.607989','',NULL,NULL,NULL,0,NULL,'{}','p-96b4d6e40cd9');
INSERT INTO "events" VALUES('cars',82,'560072d3377f4517a42387381bc76616',82,'node_moved','ann','2026-12-25 21:23:32.311037','','1.7',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',83,'0708ced9c0224835b7fb3e73376f81cf',83,'node_removed','ann','2026-12-25 21:23:32.331027','','1.3.2',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',84,'2e395331db234dd396783f0d190b27b8',84,'node_reworded','ann','2026-12-25 21:23:32.351188','','1.6',NULL,NULL,1,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',85,'bad399ce054d480db09b858e9fe9d154',85,'post_deleted','argraft','2026-12-25 21:23:32.741040','',NULL,NULL,'p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',86,'f59255928d20461bbc388a87790418e8',85,'suggestion_added','argraft','2026-12-25 21:23:32.741040','',NULL,'6f7936850bff3a89fa65f7c7','p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',87,'01ea9c1fe00e4cb69df18f10c5530e0d',85,'node_flagged','argraft','2026-12-25 21:23:32.741040','','n-dcbf5f2edb74',NULL,'p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',88,'4b150b0d29c24fb7853992db4969c285',85,'node_flagged','argraft','2026-12-25 21:23:32.741040','','n-cecb758c3bc0',NULL,'p18',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',89,'6c490de6b3c3425192e39fdd1d28894d',85,'node_erased','argraft','2026-12-25 21:23:32.741040','','n-33d683a773cc',NULL,'p7',0,NULL,'{}',NULL);
INSERT INTO "events" VALUES('cars',90,'8373150cb7b8422785b0d38a7d2dcbac',90,'map_published','admin','2026-12-25 21:23:32.863057','Authors are unnamed. It may be embedded in https://example.org.',NULL,NULL,NULL,0,NULL,'{}',NULL);
CREATE TABLE inbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	body TEXT, 
	reprocess_digest TEXT, 
	received_at DATETIME NOT NULL
, line TEXT, size BIGINT, moved_at DATETIME, trouble TEXT, origin TEXT, value BLOB);
INSERT INTO "inbox" VALUES(23,'cars','1','{"id":"1","map_id":"cars","text":"Buses are too dear.","thread_id":"7","url":"https://forum.example.org/t/7/1","deleted":false,"markup":"auto"}',NULL,'2026-12-25 21:23:32.854121','posts  cars',143,NULL,NULL,'',X'');
CREATE TABLE map_phrases (
	map_id TEXT NOT NULL, 
	phrase BIGINT NOT NULL, 
	node_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT map_phrases_key PRIMARY KEY (map_id, phrase, node_id, version), 
	CONSTRAINT map_phrases_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "map_phrases" VALUES('cars',-8536882277405993341,'n-dcbf5f2edb74',24);
INSERT INTO "map_phrases" VALUES('cars',-5552813487650032173,'n-dcbf5f2edb74',24);
INSERT INTO "map_phrases" VALUES('cars',2749792635368680412,'n-dcbf5f2edb74',24);
INSERT INTO "map_phrases" VALUES('cars',-1895635844384134218,'n-dcbf5f2edb74',24);
INSERT INTO "map_phrases" VALUES('cars',7616047046421419940,'n-dcbf5f2edb74',24);
INSERT INTO "map_phrases" VALUES('cars',-5830499231576241793,'n-dcbf5f2edb74',24);
INSERT INTO "map_phrases" VALUES('cars',-9192932553467500733,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-2388468318022226168,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-6498883171149226804,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',1606596655507959371,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-7315282865957174636,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',1033805703160297235,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-2676691549130097386,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',6222869044961450644,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',387948821011408151,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-5849801477534900646,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',348875666618120157,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-5490860913461457313,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',1690644465847311070,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-502797646202637084,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',3794965105886131624,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',5046163888503130730,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',7309377581326529258,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-3514858328003357069,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',5352315971450203890,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-9089803608827929220,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',-2839332524748673921,'n-36e5570f975e',28);
INSERT INTO "map_phrases" VALUES('cars',5357516342620703710,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-3473185622009680958,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-6129432983946633150,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-1143640840056143869,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',3609659583902862568,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-4392671765700246261,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-282304081654609588,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-3501096558207518130,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-6076947325745999312,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-4763568486539584870,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-6945695636552592005,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',255138123994042329,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-4241770549982728389,'n-66b634822c35',30);
INSERT INTO "map_phrases" VALUES('cars',-5048736925362940471,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',2157289838743553736,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-6381149896589894132,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',3876785215274628874,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',1925662726006066126,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',3054504768929372498,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',1897746036784517461,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',3343331899921948635,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',2245363994822113756,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-1955601873978612063,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-8472281323100354331,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-7925914652694526336,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-4870892244104117977,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',3833821661240839782,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-71310741813417944,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',5809633392587875750,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-7432463626499158803,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-6279436885396543955,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-1474394121093625626,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',7419080005229231408,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-8317083729047515657,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-7469517226052715402,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',-1518267953145712905,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',5036554211056569082,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',3990273173885427964,'n-0b6dab9e87fb',32);
INSERT INTO "map_phrases" VALUES('cars',6910431792312924734,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',-6067043979479486271,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',-306582562241196678,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',7938411397059927885,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',-3265704434629254606,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',-6447128221514317796,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',-6560887922319595010,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',-4799083678905592351,'n-cecb758c3bc0',56);
INSERT INTO "map_phrases" VALUES('cars',346623120708832864,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',-462815804401433850,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',6007036792357932741,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',-6371622728153586551,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',3727127594351991754,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',7488253720515637613,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',178875819552538035,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',-5058900597854578761,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',-7994264484832630696,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',6810216368926706871,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',-4412556459597582819,'n-9c670c64e2d8',58);
INSERT INTO "map_phrases" VALUES('cars',-4028227243427625662,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',2504551783298937476,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-4823156781370009400,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-3581763974985376057,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',7302843619961379213,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',5076697469246230736,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-2807836789103650344,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',5464404528532104021,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-311955961407911076,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-4345573973814733027,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-2702071841022796065,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-5935792410824642592,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',7968663536046246496,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',2012647859478086820,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',8380810335632130914,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-2572957641134063825,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-69764661663391502,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-9118944296250762506,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',-5858921452351455178,'n-96cf738b11b3',60);
INSERT INTO "map_phrases" VALUES('cars',5296939634222871422,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',6053040581876012097,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-3121522017571247415,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',5553649919612258184,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',212943014934418127,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-757033504338649200,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-3661806599090548138,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',512576447256804375,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-5779545554766403175,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',874011485468686110,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-1649644709073920920,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',7499472019172765222,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',952668070100246832,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-6653142772774264910,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-8574928964886673291,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',6501214887599792497,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-2636453401401540555,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-6909855401678504585,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',5512298540008363126,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',-4527378275611737284,'n-071534140bb3',62);
INSERT INTO "map_phrases" VALUES('cars',2780850417460056448,'n-9e6fe900b371',64);
INSERT INTO "map_phrases" VALUES('cars',4073972823828198969,'n-9e6fe900b371',64);
INSERT INTO "map_phrases" VALUES('cars',6235313457798530413,'n-9e6fe900b371',64);
INSERT INTO "map_phrases" VALUES('cars',-5865248623446185252,'n-9e6fe900b371',64);
INSERT INTO "map_phrases" VALUES('cars',-7924958760649280611,'n-9e6fe900b371',64);
INSERT INTO "map_phrases" VALUES('cars',523223508538088015,'n-9e6fe900b371',64);
INSERT INTO "map_phrases" VALUES('cars',-6806611001023459369,'n-aa34d06e4b84',66);
INSERT INTO "map_phrases" VALUES('cars',-5611748707583961687,'n-aa34d06e4b84',66);
INSERT INTO "map_phrases" VALUES('cars',6558884871461317285,'n-aa34d06e4b84',66);
INSERT INTO "map_phrases" VALUES('cars',8639387287739230118,'n-aa34d06e4b84',66);
INSERT INTO "map_phrases" VALUES('cars',-985372734677450152,'n-aa34d06e4b84',66);
INSERT INTO "map_phrases" VALUES('cars',-2050032209238075601,'n-aa34d06e4b84',66);
INSERT INTO "map_phrases" VALUES('cars',-4614763127614624157,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',-1260016465009014204,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',-740595009039905880,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',-1624900932871826104,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',-3462475341356479701,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',5825441124210838030,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',4375969291435239575,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',6032874638019957881,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',-6130400583890270018,'n-e51f10733250',68);
INSERT INTO "map_phrases" VALUES('cars',-866715164164094975,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',-7640297326144155619,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',368035689963992421,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',5533128722061199269,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',-110845477635472597,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',4318009229190135565,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',-2965471822812279397,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',-829499802042331792,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',3358679048800770841,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',-973036766864907589,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',-2425651387575781219,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',7207059106085440282,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',-1167338957515005539,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',8872984677255502780,'n-9f4476bb893f',70);
INSERT INTO "map_phrases" VALUES('cars',7624656235016418560,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',-2512328094939673367,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',7783281711823512005,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',6504985322284174124,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',-6337329781632754633,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',-4286745760248159241,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',-4893372261838162950,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',6287552014444118781,'n-de96f935d020',72);
INSERT INTO "map_phrases" VALUES('cars',-1616477259943574070,'1.6',84);
INSERT INTO "map_phrases" VALUES('cars',-6960499749131116505,'1.6',84);
INSERT INTO "map_phrases" VALUES('cars',-4551000325122349658,'1.6',84);
INSERT INTO "map_phrases" VALUES('cars',5964326578038711773,'1.6',84);
INSERT INTO "map_phrases" VALUES('cars',-9204453312518874300,'',23);
INSERT INTO "map_phrases" VALUES('cars',-2890814942775975654,'',23);
INSERT INTO "map_phrases" VALUES('cars',4547061004932771302,'',23);
INSERT INTO "map_phrases" VALUES('cars',-961368155042175976,'',40);
INSERT INTO "map_phrases" VALUES('cars',8301787245328034365,'',55);
INSERT INTO "map_phrases" VALUES('cars',5968114329481996351,'',55);
INSERT INTO "map_phrases" VALUES('cars',-9216863476886885002,'',55);
INSERT INTO "map_phrases" VALUES('cars',7290783765541835422,'',55);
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
INSERT INTO "maps" VALUES('cars','Should the town centre be closed to cars?','1',90,'2bef8203801c41bc9c954ad2eca1f3e8',22,81,'',0.6,'auto',0.05,100,'2026-12-25 21:23:25.656172',84,0,1,20,0,0);
CREATE TABLE model_switches (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	previous TEXT NOT NULL, 
	"rollback" BOOLEAN NOT NULL, 
	actor TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT model_switches_key PRIMARY KEY (id)
);
INSERT INTO "model_switches" VALUES(1,'town','shipped',0,'admin','2026-12-25 21:23:32.905461');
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
INSERT INTO "node_revisions" VALUES('cars','n-dcbf5f2edb74',24,'Plumbers and electricians cannot carry their tools on a bus.','1.5','pro','[]','[]',4294967319,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-33d683a773cc',26,'[The post behind this argument was deleted. It needs new wording.]','1.4','con','[]','[]',4294967321,'erased',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-36e5570f975e',28,'When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','1','pro','[]','[]',4294967323,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-66b634822c35',30,'Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1','pro','[]','[]',4294967325,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-0b6dab9e87fb',32,'Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967327,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-cecb758c3bc0',56,'People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967351,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-9c670c64e2d8',58,'But the money saved on repairing roads could pay for evening buses to the villages.','1.5','con','[]','[]',4294967353,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-96cf738b11b3',60,'Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967355,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-071534140bb3',62,'An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967357,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-9e6fe900b371',64,'Shopkeepers overestimate how many of their customers come by car.','1.2','pro','[]','[]',4294967359,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-aa34d06e4b84',66,'Parking fees pay for the library and the swimming pool.','1.6','pro','[]','[]',4294967361,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-e51f10733250',68,'Trees planted where the parking bays are would cool the streets in summer.','1.6','pro','[]','[]',4294967363,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-9f4476bb893f',70,'Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','con','[]','[]',4294967365,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-de96f935d020',72,'Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967367,NULL,0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','1.7',82,'The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1');
INSERT INTO "node_revisions" VALUES('cars','1.3.2',83,'Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3');
INSERT INTO "node_revisions" VALUES('cars','1.6',84,'Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,0,NULL,'18538b7232556f7b','pro 1');
INSERT INTO "node_revisions" VALUES('cars','n-dcbf5f2edb74',87,'Plumbers and electricians cannot carry their tools on a bus.','1.5','pro','[]','[]',4294967319,'edited',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-cecb758c3bc0',88,'People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967351,'edited',0,NULL,NULL,NULL);
INSERT INTO "node_revisions" VALUES('cars','n-33d683a773cc',89,'[The post behind this argument was deleted. It needs new wording.]','1.4','con','[]','[]',4294967321,'erased',0,NULL,NULL,NULL);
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
INSERT INTO "nodes" VALUES('cars','1.6','Parking bays could become trees, cafés and markets.','1','pro','[]','[]',5,NULL,0,NULL,'18538b7232556f7b','pro 1',84,1);
INSERT INTO "nodes" VALUES('cars','1.7','The centre would be quieter without traffic noise.','1.1','pro','[]','[]',6,NULL,0,NULL,'0efdf9dd9cfb7867','pro 1',82,1);
INSERT INTO "nodes" VALUES('cars','1.1.1','Exhaust fumes on narrow streets cause asthma in children.','1.1','pro','[]','[]',0,NULL,0,NULL,'453cd77a46841058','pro 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.2','Electric cars will remove exhaust fumes without any ban.','1.1','con','[]','[]',1,NULL,0,NULL,'29c854dc5f9492a7','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.1.3','Traffic and its pollution would only move to the streets around the centre.','1.1','con','[]','[]',2,NULL,0,NULL,'c21211ad8ec9ff28','con 1.1',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.1','Customers who can''t park nearby will drive to the retail park instead.','1.2','pro','[]','[]',0,NULL,0,NULL,'28ce571fda2d9704','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.2','People on foot visit more shops, and come back more often, than drivers do.','1.2','con','[]','[]',1,NULL,0,NULL,'07bfde140cffbe95','con 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.2.3','Deliveries to shops would become slow and expensive.','1.2','pro','[]','[]',2,NULL,0,NULL,'e1f1cdc71e1a89f4','pro 1.2',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.1','Children could walk to school on their own.','1.3','pro','[]','[]',0,NULL,0,NULL,'1e859c2494a88bc8','pro 1.3',1,1);
INSERT INTO "nodes" VALUES('cars','1.3.2','Fast bicycles and scooters are a danger to pedestrians too.','1.3','con','[]','[]',1,NULL,1,NULL,'20d8ae5426c3a30f','con 1.3',83,1);
INSERT INTO "nodes" VALUES('cars','1.4.1','Holders of a disabled parking badge can be exempt from the ban.','1.4','con','[]','[]',0,NULL,0,NULL,'a4f6ae277932377c','con 1.4',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.1','The villages have no buses in the evening.','1.5','pro','[]','[]',0,NULL,0,NULL,'265b43ab3a8aafc9','pro 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.5.2','Buses would run faster and on time on empty roads.','1.5','con','[]','[]',1,NULL,0,NULL,'80f88581c5249c4e','con 1.5',1,1);
INSERT INTO "nodes" VALUES('cars','1.6.1','The council would lose its income from parking fees.','1.6','con','[]','[]',0,NULL,0,NULL,'2370308b4bc93965','con 1.6',1,1);
INSERT INTO "nodes" VALUES('cars','1.7.1','Streets with no passing traffic feel deserted and unsafe at night.','1.7','con','[]','[]',0,NULL,0,NULL,'f80b32e0bf83efd7','con 1.7',1,1);
INSERT INTO "nodes" VALUES('cars','n-dcbf5f2edb74','Plumbers and electricians cannot carry their tools on a bus.','1.5','pro','[]','[]',4294967319,'edited',0,NULL,NULL,NULL,87,24);
INSERT INTO "nodes" VALUES('cars','n-33d683a773cc','[The post behind this argument was deleted. It needs new wording.]','1.4','con','[]','[]',4294967321,'erased',0,NULL,NULL,NULL,89,26);
INSERT INTO "nodes" VALUES('cars','n-36e5570f975e','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','1','pro','[]','[]',4294967323,NULL,0,NULL,NULL,NULL,28,28);
INSERT INTO "nodes" VALUES('cars','n-66b634822c35','Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','1.1','pro','[]','[]',4294967325,NULL,0,NULL,NULL,NULL,30,30);
INSERT INTO "nodes" VALUES('cars','n-0b6dab9e87fb','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','1','con','[]','[]',4294967327,NULL,0,NULL,NULL,NULL,32,32);
INSERT INTO "nodes" VALUES('cars','n-cecb758c3bc0','People who live in the centre would struggle to get repairs done.','1','pro','[]','[]',4294967351,'edited',0,NULL,NULL,NULL,88,56);
INSERT INTO "nodes" VALUES('cars','n-9c670c64e2d8','But the money saved on repairing roads could pay for evening buses to the villages.','1.5','con','[]','[]',4294967353,NULL,0,NULL,NULL,NULL,58,58);
INSERT INTO "nodes" VALUES('cars','n-96cf738b11b3','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','1.7','pro','[]','[]',4294967355,NULL,0,NULL,NULL,NULL,60,60);
INSERT INTO "nodes" VALUES('cars','n-071534140bb3','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','1.4.1','con','[]','[]',4294967357,NULL,0,NULL,NULL,NULL,62,62);
INSERT INTO "nodes" VALUES('cars','n-9e6fe900b371','Shopkeepers overestimate how many of their customers come by car.','1.2','pro','[]','[]',4294967359,NULL,0,NULL,NULL,NULL,64,64);
INSERT INTO "nodes" VALUES('cars','n-aa34d06e4b84','Parking fees pay for the library and the swimming pool.','1.6','pro','[]','[]',4294967361,NULL,0,NULL,NULL,NULL,66,66);
INSERT INTO "nodes" VALUES('cars','n-e51f10733250','Trees planted where the parking bays are would cool the streets in summer.','1.6','pro','[]','[]',4294967363,NULL,0,NULL,NULL,NULL,68,68);
INSERT INTO "nodes" VALUES('cars','n-9f4476bb893f','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','1','con','[]','[]',4294967365,NULL,0,NULL,NULL,NULL,70,70);
INSERT INTO "nodes" VALUES('cars','n-de96f935d020','Losing that income would mean cuts to services or higher local taxes.','1.6.1','pro','[]','[]',4294967367,NULL,0,NULL,NULL,NULL,72,72);
CREATE TABLE outbox_cursors (
	reader TEXT NOT NULL, 
	map_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	CONSTRAINT outbox_cursors_key PRIMARY KEY (reader, map_id)
);
INSERT INTO "outbox_cursors" VALUES('kafka','cars',87);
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
INSERT INTO "points" VALUES('cars','p-0c79f9ce108c',2.76287825336242243157e-01,0.977,1,0,0,40,16,0,1,'["545ae0418ba6c6d1c20e1e50"]','[["1.1", 0.243], ["n-66b634822c35", 0.16], ["n-33d683a773cc", 0.112]]','single',NULL,NULL,NULL,X'DB4B5FFF79D200E8B11C30560CDE0D2BE5E8DA3A2BFA1CC1270EE60DF80209FFEFFE23E6D1FA1BD9E4C5CDB72BE131DA2BAD0B071BC4D7D401D8E70C1FE9E90A02E8140AEC37EDF2E7E0C712F5D6F3E5E2ACD7FC1B262981CF1DC3204D1DE81C4045D919F65DE5F3B42A0EACF9FFFFE8C42FB6451D16FB3FE404145755F4FD00AF1F35B611FB09406548C8EA47E635DEBFBAE3C8F7E81B3A14C630001F31F5590E7FB059DA080F0D15E2DBE7CAE9FBEE1B11201DE7FB283209CFE4FAB933F0DFC32E4EF6C8000DD4C128E000A6200BEF18F1DEA249AD232E14F10D36102AEC000E13D94AF31E231BE02BEE16EE0461EEEBE1DB48F1F03444F6FEE30703FBD930FC12FBC0CDEDD8D4FCB51E2CF2D7F211F10B61FEEF22010743DEC101342AE0FFDDA924481DC90709EBE384242AE1068AE92D0209FFC9A1CE375308222C00BE0024314D1F0DE133301D0C2FFC2BF5E5E60024F011E404A0533B0A22D60A10C1F73F09B0D32BB4E79306F1DADDEBA4CAC9FA4CDCEC172309FBDF0EE8EA03BD0433');
INSERT INTO "points" VALUES('cars','p-38ce7c5bad3d',2.89880600919051878427e-01,0.935,1,0,0,40,16,0,1,'["096c7feb369be0cdfb9a9f46"]','[["1.3", 0.169], ["n-36e5570f975e", 0.113], ["n-66b634822c35", 0.095]]','single',NULL,NULL,NULL,X'32EC48310E391E03F3E02B1C4DB4CBF7C1DDF5CC01F60B181A0BE026FDC9E5540F1CF9B4082B4EFA23C504F21BF1DF1E40C7F727CDD3F7B3D200F8FE01EDFADFF322DE811646200829E7EFC4F8D61AF2A5D2DC411EE1FA0A08E6DD03FD16F30CCA301516E9160F51DD280824DDD7211554FDF3CCFE20CB10D1FC43F9C7EE5900EED35F2A4EF3A31D053739EE39CD29483402CCF10213F1D6DE35070A6F0CC0403A7423380E03F428FBB4E006D068C80AC321DE04E91CE020FE10F33B093C2107EDFEFFD90A6040F8FE090CD902FC0D08F3BDF61C6246F9DE0CEAFDFFCDCDB900B6261DC2EAFF01A71D2931122E23140E1FCEE55C14CBD44FF146F0E8DBCC18DF22E9E01FDF14C2F3B5CA4324FD0BF709E608241DA54DC4F22207421C0C20C12119DAE7C6AFDAFD050EEBDF37AC331017CACFD333B3C14DE01D620E2807E7B500CB0CDCDD47014124D458FFE9FA48E8D61AD90E0DFE160B002AD62CF500D100F6DFF71236E514EB04BBCAFA2C0B1A9BAE04CADCFF053DCAE7F60DBFF41305E41D');
INSERT INTO "points" VALUES('cars','p-5731e3cdb249',2.85091418639552784952e-01,0.38,1,0,0,71,16,0,1,'["dee9a517284f75b7a522b43a"]','[["1.5.1", 0.09], ["n-dcbf5f2edb74", 0.089], ["n-96cf738b11b3", 0.083]]','single',NULL,NULL,NULL,X'2109FB251D21DFCD17EB232BF0FA08CC08C61914D822EE232D010908F02EEF1CFA0B1DED191017E93CDAEEFF0501EDDF21EAFE0ECAEAE7CCE80FF53DFB011A0CEF0CD016151DD6FC12FBF0DD09DE400DC0EEF73CCB0AE5FBFFE0E5F9F7FAEA0BEF15E21EF5480F1DE1301AE0DDD7FC222001C8EAFCD7E542E304080905113900E31E2F107BF4D70E4B0716D20AB427290BF72ACD14E5F822F6DE0CF43C06CC1711FCE8F6C7FAD0EAD6E2E81718F43900E522FEF7FFCDE2F5211707E8F4FB2B061CE3F9F0160E4EECCDFB181CE2D101C24A03E4037F20FCF6E309E61231F40600E402EBF122E116D12B32F7EC0A21EE232FD0DE43FD12D351EC4DA44AAADFE7D713E3D112D51EC0FC27B3101B0A1115E8F80034E3DA17EE0561CD020943F3021D0BB3F71C01E63A17EE19BE4C2F190ACFD2C2F001FCCF03E92034E70E27FED10021F50BC5F19B2D0A194C07010D2FF63E1FE7D20AFD07BE1733EEE4153F00EFEE001DDDDC0BF2BED6D0FCB5EBDEF7F011D72906BD20151EDB0413FA0EF920DDFC');
INSERT INTO "points" VALUES('cars','p-5e8a03c3a43b',4.72816856048222822206e-01,0.689,1,0,0,40,16,0,1,'["6727ce09c15f98c95543444d"]','[["1.2.3", 0.16], ["n-33d683a773cc", 0.089], ["1.2.2", 0.05]]','single',NULL,NULL,NULL,X'FA0C12134821E80F0711357FD12D27DF1FD2CFF310CFF50FF8EAF0E40AF4DB21ED4206C73C07061B32BAA5D507EA261DF83838F9F0B8E014DCFB2BFB0BFEBB06FAF1F434EAF53BFD000FE31E54B9000BEC021DE0D8184825FAD4FCF7E717D50D0830F0F84A480E12DFC8E8F2FEF1F5F724E6AB19D70222F00B1B0FE0D13D0800AA02DECE4BA80D182CF3B8C5C5F3C8F71B0E14D2D4D1FCFE1FDCD8277A11072A0728D0050EDA2CB61CE2DB08E63814E6FDE5CC5BE4F0FAB525DDFFFE280831EAF9D4332BF710130C16C05B0D21093AF6430D0D36641B131CFFE4D7EDFB0F1E003B1ABD57FE43F1E1E82AE0F3F1EC20D03E060A0F0EE9EA1201FF06E3B50DC9D0023CEBFED604270611BF06E9EBB510D2502A1C0E1025E4170C12FF36C1F308A406DCF90D05DF56E1221E92E2430312D9E5B0FD39E11105092B243E3B1831D0000BC01A192BC74805E5371FE2DC05BD0ED7F4F0D7C820541802E6E6122F1AEB12F9EFFBE3D523EEE7DFA9BBFD0CD49F18C1FA0BEF242816C5D8D0FB35BCEFFCF7');
INSERT INTO "points" VALUES('cars','p-5ee90b261e16',1.5587963964742895806e-01,0.944,1,0,0,40,16,0,1,'["d9a83319297c2fc42f2dc700"]','[["n-e51f10733250", 0.11], ["n-66b634822c35", 0.077], ["n-36e5570f975e", 0.037]]','single',NULL,NULL,NULL,X'3A1AFB79F91FD4F10F040A1B00D75FC8ECC2BBD1F2BCDCF626FCFB5C293A122CC82408C6D70CFF1B06C64F12E10FB70C42C135D3DE13F82CFAC042242EFCBF08D3D4BDDA1AD53A510AB41FBF2CFA0AEB0FDC031FBEF34AD7F9FDF448C7F5EC1F034801DF24B9DD1357292F3812D5B1103D2814D2EC0DF9121764353FF0072B002C662B257AC9D3CA04141CFE9F0C39C21241AF07AF3B2211E1732F0E003F14F1151D2D0B32EA11F42C030724090015EBEFF9D20D0BEA50EA1A2E0120F31C02B7C305E4E9AA06E2110F1811C7E10E03F4C223078DBD95FB0EE1D6BFCC1F41CB00B000EF24E5FC4006E60144E1FEC23A4D14F7CE22D2B6E1460A3624C3280ADCDDDBD9C90831D214C54FB7391CF6FB340EE4F4289DF56CF5A8EC40EFFE24CDEDF0EB7F0CF6EF0B322C83BF1F1BF913D67C941AE5E452A82E16CA01E8E3E413F600D2FC2AEB05BF0BE0E40DE22E3603DFCBD0FF410B14D0EF0FEC59D61A34FDCAB901C5110F16121EE021DD072E1F2EDD37E0200B04FF42BB97EBDCFC09FE0D9A4D');
INSERT INTO "points" VALUES('cars','p-83de497b8fd1',0.0,0.5,0,0,0,88,4611686018427387904,0,0,'[]','[]',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "posts" VALUES('cars','p1','Hello all, thanks for opening this thread. I have been reading along for weeks.','user6','t1',NULL,NULL,'2026-01-05 09:15:00.000000',NULL,NULL,0,'auto','30339d2f0adede9198880fdb8763f07d','2026-01-05 09:15:00.000000',NULL,'no_argument','',0,0,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p2','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean. Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','user11','t1',NULL,NULL,'2026-01-05 09:30:00.000000',NULL,NULL,0,'auto','9f52cc2b305c5a9582747db2e03a949b','2026-01-05 09:30:00.000000',NULL,'suggested','',0,0,2,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p3','If shoppers cannot park near the shops they will just go to the retail park. That is what happened when the market square was dug up last spring.','user5','t1',NULL,NULL,'2026-01-05 09:45:00.000000',NULL,NULL,0,'auto','b4bf25db4c85ef1bc4165fbe9d275651','2026-01-05 09:45:00.000000',NULL,'suggested','',0,0,3,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p4','[quote]If shoppers cannot park near the shops they will just go to the retail park.[/quote]
Shopkeepers overestimate how many of their customers come by car. A count on the high street found that only one in five had driven.','user10','t1','p3',NULL,'2026-01-05 10:00:00.000000',NULL,NULL,0,'auto','b0776da1aadd0e1a4f5e854d599809af','2026-01-05 10:00:00.000000',NULL,'suggested','',0,0,4,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p5','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','user4','t1',NULL,NULL,'2026-01-05 10:15:00.000000',NULL,NULL,0,'auto','22727271c4b253b6e1b1045480159e6d','2026-01-05 10:15:00.000000',NULL,'suggested','',0,0,5,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p6','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','user9','t1',NULL,NULL,'2026-01-05 10:30:00.000000',NULL,NULL,0,'auto','3259e45ef2b770c1648d204933927aaf','2026-01-05 10:30:00.000000',NULL,'suggested','',0,0,6,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p7','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'auto','','2026-01-05 10:45:00.000000','2026-12-25 21:23:32.741040','deleted','',0,0,7,'2026-12-25 21:23:27.494547','2026-12-25 21:23:32.741040',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p8','Does anyone know when the council votes on this?','user8','t1',NULL,NULL,'2026-01-05 11:00:00.000000',NULL,NULL,0,'auto','cfb1b44997756d1d5e30eb1fcaffffab','2026-01-05 11:00:00.000000',NULL,'no_argument','',0,0,8,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p9','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','user2','t1',NULL,NULL,'2026-01-05 11:15:00.000000',NULL,NULL,0,'auto','2e5743aa521a5a4a48b49ac3b59127dc','2026-01-05 11:15:00.000000',NULL,'suggested','',0,0,9,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p10','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','user7','t1',NULL,NULL,'2026-01-05 11:30:00.000000',NULL,NULL,0,'auto','4d95538197cabc005529cf5d63cc5f11','2026-01-05 11:30:00.000000',NULL,'suggested','',0,0,10,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p11','Good point. But the money saved on repairing roads could pay for evening buses to the villages.','user1','t1','p10',NULL,'2026-01-05 11:45:00.000000',NULL,NULL,0,'auto','adff4431857458c6bee02ec5942eab0b','2026-01-05 11:45:00.000000',NULL,'suggested','',0,0,11,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p12','You lot have clearly never run a business in your lives. What a joke.','user6','t1',NULL,NULL,'2026-01-05 12:00:00.000000',NULL,NULL,0,'auto','a36d89e6473a52aaf861b51f8a2aedf7','2026-01-05 12:00:00.000000',NULL,'no_argument','',0,0,12,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p13','Trees planted where the parking bays are would cool the streets in summer. In the last heatwave the shaded side of the square was six degrees cooler.','user11','t1',NULL,NULL,'2026-01-05 12:15:00.000000',NULL,NULL,0,'auto','c056c1a636b56dfbda8d338c118d18a4','2026-01-05 12:15:00.000000',NULL,'suggested','',0,0,13,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p14','Parking fees pay for the library and the swimming pool. Losing that income would mean cuts to services or higher local taxes.','user5','t1',NULL,NULL,'2026-01-05 12:30:00.000000',NULL,NULL,0,'auto','d6f6c3d73d211e59654e67fe67918423','2026-01-05 12:30:00.000000',NULL,'suggested','',0,0,14,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p15','Streets without cars are much safer for walkers and cyclists.','user10','t1',NULL,NULL,'2026-01-05 12:45:00.000000',NULL,NULL,0,'auto','9d6540d289ee0664d938737aea28766b','2026-01-05 12:45:00.000000',NULL,'suggested','',0,0,15,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p16','Ich wohne seit zwanzig Jahren in der Altstadt und finde, dass die Autos dort nichts zu suchen haben.','user4','t1',NULL,NULL,'2026-01-05 13:00:00.000000',NULL,NULL,0,'auto','58fa7cac24fcb838be777be2bb56b082','2026-01-05 13:00:00.000000',NULL,'skipped','it isn''t English (it reads as ''de'')',0,0,16,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p17','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','user9','t1',NULL,NULL,'2026-01-05 13:15:00.000000',NULL,NULL,0,'auto','cbc96d9c054d50de41e4971b0970cbef','2026-01-05 13:15:00.000000',NULL,'suggested','',0,0,17,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p18','I have changed my mind. Trams would carry more people than cars.',NULL,NULL,NULL,NULL,NULL,'2026-01-05 20:00:00.000000',NULL,0,'auto','95756ca0a75d8fffd7fb85dc0ed22ddd','2026-01-05 20:00:00.000000',NULL,'suggested','',0,0,18,'2026-12-25 21:23:27.494547','2026-12-25 21:23:32.741040',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p19','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','user8','t1',NULL,NULL,'2026-01-05 13:45:00.000000',NULL,NULL,0,'auto','4a2036683192061a79a92c7f02eef92b','2026-01-05 13:45:00.000000',NULL,'suggested','',0,0,19,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
INSERT INTO "posts" VALUES('cars','p20','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','user2','t1','p19',NULL,'2026-01-05 14:00:00.000000',NULL,NULL,0,'auto','5cb792a31fb6c3b428c0913124bbf146','2026-01-05 14:00:00.000000',NULL,'suggested','',0,0,20,'2026-12-25 21:23:27.494547','2026-12-25 21:23:27.494547',NULL,NULL,NULL);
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
INSERT INTO "publications" VALUES('cars','UCas-pp5vEivLnjg6mdPAA','["https://example.org"]',0,'admin','2026-12-25 21:23:32.863057');
CREATE TABLE replaced_phrases (
	map_id TEXT NOT NULL, 
	post_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	written_at DATETIME NOT NULL, 
	hashes BLOB NOT NULL, 
	CONSTRAINT replaced_phrases_key PRIMARY KEY (map_id, post_id, number), 
	CONSTRAINT replaced_phrases_map_id FOREIGN KEY(map_id) REFERENCES maps (id)
);
INSERT INTO "replaced_phrases" VALUES('cars','p18',0,'2026-12-25 21:23:27.494547',X'86A109C3B99ED44B8986E6CC8DE35683A4F30B321AFD69FEA687330A773E401CABCD87A52E73F0C1AF15E7D716B5C97FB2F0718D949F35D3BD663AD2177515E1D2ADE31E80816232E5B1593E37FC6BB6FBBECCC8B348CD7A0B1C231119581C42262939D53522ABDC50F9883877A40EE05FE6C91A2160BA3E69B1A26FEA9C97A46CD8CC0AF5C0F6B06E2AE71B2AAB5F4D');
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
INSERT INTO "sign_in_attempts" VALUES('803304bf552b45289617139eb8dd13b7','6382b3cc881412b77bfcaeed026001c00d9e3025e66c20f6e7e92f079851462a','','2026-12-25 21:23:28.041233');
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
INSERT INTO "suggestions" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','pending','new',2.0,'user11','pro','Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.','good',NULL,0,0,NULL,NULL,2,1,'2026-12-25 21:23:27.494547',NULL,'{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.9984534320612072, "stance": "pro", "passage": {"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95}, "evidence": [{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.6050246080406095}], "stance_score": 0.9451, "quality": 0.689703110833808, "flags": [], "wording": ""}','[{"node_id": "1.1.2", "relation": "con", "score": 0.477226, "relation_score": 0.988, "node_side": "con"}, {"node_id": "1.1", "relation": "pro", "score": 0.413873, "relation_score": 0.7671, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.072878, "relation_score": 0.9451, "node_side": "thesis"}, {"node_id": "1.1.1", "relation": "pro", "score": 0.007496, "relation_score": 0.8401, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.005745, "relation_score": 0.9259, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,NULL,NULL,'accept','1.1.2','con',4.70770082318015536948e-01,'b7bb1d7feaa363b0',9.42724358756095170974e-02);
INSERT INTO "suggestions" VALUES('cars','320b7ae3d6164982cc8eb009','p2','accepted','new',5.24544134895800207019e-01,'user11','pro','Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.','good',NULL,0,0,'n-66b634822c35',31,3,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:28.323772','{"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196, "score": 0.9974111023673139, "stance": "pro", "passage": {"text": "Measurements beside busy roads show that most of the fine particles no longer come from the exhaust.", "start": 96, "end": 196}, "evidence": [{"text": "Electric cars still shed dust from their tyres and brakes, so they will not make the air clean.", "start": 0, "end": 95, "score": 0.3948844400812028}], "stance_score": 0.8009, "quality": 0.6755250647183271, "flags": [], "wording": ""}','[{"node_id": "1.1", "relation": "pro", "score": 0.403056, "relation_score": 0.7973, "node_side": "pro"}, {"node_id": "1.1.2", "relation": "con", "score": 0.157065, "relation_score": 0.7776, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.14764, "relation_score": 0.8009, "node_side": "thesis"}, {"node_id": "1.1.1", "relation": "con", "score": 0.102079, "relation_score": 0.6202, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.040454, "relation_score": 0.7598, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'accept','1.1','pro',3.20524589591563546786e-01,'b7bb1d7feaa363b0',8.26580969151109457015e-01);
INSERT INTO "suggestions" VALUES('cars','cec85c110c8a52035ab34156','p3','merged','new',3.18326082973008350762e-01,'user5','con','If shoppers cannot park near the shops they will just go to the retail park.','good',NULL,0,0,'1.3',35,4,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:28.374278','{"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76, "score": 0.9886748174154677, "stance": "con", "passage": {"text": "If shoppers cannot park near the shops they will just go to the retail park.", "start": 0, "end": 76}, "evidence": [{"text": "That is what happened when the market square was dug up last spring.", "start": 77, "end": 145, "score": 0.34732728152600745}], "stance_score": 0.7191, "quality": 0.6157496917851624, "flags": [], "wording": ""}','[{"node_id": "1.2.1", "relation": "pro", "score": 0.480408, "relation_score": 0.7843, "node_side": "con"}, {"node_id": "1.2", "relation": "pro", "score": 0.361313, "relation_score": 0.7573, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.071199, "relation_score": 0.7191, "node_side": "thesis"}, {"node_id": "1.6", "relation": "con", "score": 0.018917, "relation_score": 0.7498, "node_side": "pro"}, {"node_id": "1.2.2", "relation": "con", "score": 0.016338, "relation_score": 0.7385, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'accept','1.2.1','pro',3.72516846868490625332e-01,'b7bb1d7feaa363b0',0.644137401599437);
INSERT INTO "suggestions" VALUES('cars','b3aa088381351be7345632aa','p4','accepted','new',0.588578793991686,'user10','pro','Shopkeepers overestimate how many of their customers come by car.','good',NULL,0,0,'n-9e6fe900b371',65,5,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:30.474150','{"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157, "score": 0.9962110630188534, "stance": "pro", "passage": {"text": "Shopkeepers overestimate how many of their customers come by car.", "start": 92, "end": 157}, "evidence": [{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.3358603750330655}], "stance_score": 0.6056, "quality": 0.6652454289378792, "flags": [], "wording": ""}','[{"node_id": "1.2", "relation": "pro", "score": 0.330383, "relation_score": 0.6686, "node_side": "con"}, {"node_id": "1.2.1", "relation": "con", "score": 0.312778, "relation_score": 0.7015, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.127753, "relation_score": 0.6056, "node_side": "thesis"}, {"node_id": "1.2.2", "relation": "con", "score": 0.121644, "relation_score": 0.6245, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.016937, "relation_score": 0.5339, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,65,'2026-12-25 21:23:30.474150','accept','1.2','pro',2.20057120074863055148e-01,'b7bb1d7feaa363b0',5.46709598274901509284e-01);
INSERT INTO "suggestions" VALUES('cars','096c7feb369be0cdfb9a9f46','p4','pending','unsure',4.13698816402482238974e-01,'user10','pro','A count on the high street found that only one in five had driven.','unsure',NULL,0,0,NULL,NULL,6,1,'2026-12-25 21:23:27.494547',NULL,'{"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224, "score": 0.9496727417106132, "stance": "pro", "passage": {"text": "A count on the high street found that only one in five had driven.", "start": 158, "end": 224}, "evidence": [], "stance_score": 0.7249, "quality": 0.5565449173445981, "flags": [], "wording": ""}','[{"node_id": "1.2.1", "relation": "con", "score": 0.246675, "relation_score": 0.6748, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.172364, "relation_score": 0.7249, "node_side": "thesis"}, {"node_id": "1.1", "relation": "pro", "score": 0.106304, "relation_score": 0.7579, "node_side": "pro"}, {"node_id": "1.3", "relation": "pro", "score": 0.093048, "relation_score": 0.7079, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.076313, "relation_score": 0.6917, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,NULL,NULL,NULL,NULL,NULL,NULL,'b7bb1d7feaa363b0',5.08375082863494753837e-01);
INSERT INTO "suggestions" VALUES('cars','6727ce09c15f98c95543444d','p5','pending','new',2.0,'user4','pro','Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.','good',NULL,0,0,NULL,NULL,7,1,'2026-12-25 21:23:27.494547',NULL,'{"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118, "score": 0.9993309095973476, "stance": "pro", "passage": {"text": "Delivery vans could be let in before ten in the morning, so the shops would get their stock as cheaply as they do now.", "start": 0, "end": 118}, "evidence": [], "stance_score": 0.6855, "quality": 0.7411237861562019, "flags": [], "wording": ""}','[{"node_id": "1.2.3", "relation": "con", "score": 0.465177, "relation_score": 0.76, "node_side": "con"}, {"node_id": "1.2", "relation": "pro", "score": 0.388068, "relation_score": 0.5166, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.070398, "relation_score": 0.6855, "node_side": "thesis"}, {"node_id": "1.2.2", "relation": "pro", "score": 0.038789, "relation_score": 0.6811, "node_side": "pro"}, {"node_id": "1.2.1", "relation": "con", "score": 0.010112, "relation_score": 0.5626, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,NULL,NULL,'accept','1.2.3','con',3.53297973445661717128e-01,'b7bb1d7feaa363b0',5.97347407601773738861e-02);
INSERT INTO "suggestions" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','accepted','new',5.41817292311639109314e-01,'user9','pro','An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.','good',NULL,0,0,'n-071534140bb3',63,40,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:30.199234','{"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129, "score": 0.9937027337774861, "stance": "con", "passage": {"text": "An exemption for badge holders is not enough, because many frail old people cannot walk far and still do not qualify for a badge.", "start": 0, "end": 129}, "evidence": [], "stance_score": 0.6507, "quality": 0.6336878696174062, "flags": [], "wording": ""}','[{"node_id": "1.4.1", "relation": "con", "score": 0.57997, "relation_score": 0.9137, "node_side": "pro"}, {"node_id": "1.4", "relation": "con", "score": 0.207761, "relation_score": 0.7466, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.068914, "relation_score": 0.6731, "node_side": "con"}, {"node_id": "1.3", "relation": "con", "score": 0.065768, "relation_score": 0.761, "node_side": "pro"}, {"node_id": "1", "relation": "con", "score": 0.046984, "relation_score": 0.6507, "node_side": "thesis"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,63,'2026-12-25 21:23:30.199234','accept','1.4.1','con',5.26581550568808065548e-01,'b7bb1d7feaa363b0',4.00373663753271102905e-01);
INSERT INTO "suggestions" VALUES('cars','25e539d4ccfa530d769441d4','p7','accepted','new',5.82188821184971394551e-01,NULL,'pro','','good',NULL,0,1,'n-33d683a773cc',27,9,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:28.323772','{"text": "", "start": 0, "end": 0, "score": 0.9985931052945952, "stance": "pro", "passage": {"text": "", "start": 0, "end": 0}, "evidence": [], "stance_score": 0.5, "quality": 0.5, "flags": [], "wording": ""}','[{"node_id": "1.4", "relation": "con", "score": 0.222694, "relation_score": 0.7223, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.19662, "relation_score": 0.5367, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.184787, "relation_score": 0.5192, "node_side": "con"}, {"node_id": "1.2.1", "relation": "con", "score": 0.145281, "relation_score": 0.7109, "node_side": "con"}, {"node_id": "1.3", "relation": "pro", "score": 0.085287, "relation_score": 0.5203, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'accept','1.4','con',1.60625574547019811522e-01,'b7bb1d7feaa363b0',5.19676993601024150848e-01);
INSERT INTO "suggestions" VALUES('cars','f1979994a60fe148d6800cd1','p9','accepted','new',6.26109371546972659494e-01,'user2','con','Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.','good',NULL,0,0,'n-9f4476bb893f',71,10,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:31.118453','{"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105, "score": 0.9991877391203331, "stance": "con", "passage": {"text": "Ambulances and fire engines would reach the centre sooner if the streets were not blocked by parked cars.", "start": 0, "end": 105}, "evidence": [], "stance_score": 0.5771, "quality": 0.7682870223611961, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.327844, "relation_score": 0.5771, "node_side": "thesis"}, {"node_id": "1.1", "relation": "pro", "score": 0.156943, "relation_score": 0.5792, "node_side": "pro"}, {"node_id": "1.1.3", "relation": "con", "score": 0.132671, "relation_score": 0.6613, "node_side": "con"}, {"node_id": "1.7", "relation": "pro", "score": 0.116929, "relation_score": 0.6585, "node_side": "pro"}, {"node_id": "1.5", "relation": "con", "score": 0.070655, "relation_score": 0.5574, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,71,'2026-12-25 21:23:31.118453','accept','1','con',1.89045093638698480376e-01,'b7bb1d7feaa363b0',6.99923944892361760139e-01);
INSERT INTO "suggestions" VALUES('cars','dee9a517284f75b7a522b43a','p10','pending','new',2.0,'user7','con','The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.','good',NULL,0,0,NULL,NULL,11,1,'2026-12-25 21:23:27.494547',NULL,'{"text": "Nurses and cooks on late shifts would have no way to get home without a car.", "start": 43, "end": 119, "score": 0.9983131442492773, "stance": "con", "passage": {"text": "The last bus to our village leaves at six. Nurses and cooks on late shifts would have no way to get home without a car.", "start": 0, "end": 119}, "evidence": [], "stance_score": 0.6222, "quality": 0.7322388187997094, "flags": [], "wording": ""}','[{"node_id": "1.5.1", "relation": "pro", "score": 0.361108, "relation_score": 0.6316, "node_side": "con"}, {"node_id": "1.5", "relation": "pro", "score": 0.339493, "relation_score": 0.53, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.112134, "relation_score": 0.6222, "node_side": "thesis"}, {"node_id": "1.5.2", "relation": "con", "score": 0.044926, "relation_score": 0.743, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.038606, "relation_score": 0.6937, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,NULL,NULL,'accept','1.5.1','pro',2.27691081803577582975e-01,'b7bb1d7feaa363b0',1.64446088252589106559e-01);
INSERT INTO "suggestions" VALUES('cars','5a374c3c71b29e782a990931','p11','accepted','new',5.69609430196626576048e-01,'user1','pro','But the money saved on repairing roads could pay for evening buses to the villages.','good',NULL,0,0,'n-9c670c64e2d8',59,12,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:29.672926','{"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95, "score": 0.9979281506905388, "stance": "pro", "passage": {"text": "But the money saved on repairing roads could pay for evening buses to the villages.", "start": 12, "end": 95}, "evidence": [], "stance_score": 0.7742, "quality": 0.6880432736672909, "flags": [], "wording": ""}','[{"node_id": "1.5", "relation": "con", "score": 0.393926, "relation_score": 0.7945, "node_side": "con"}, {"node_id": "1.5.2", "relation": "pro", "score": 0.169067, "relation_score": 0.7883, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.160042, "relation_score": 0.7742, "node_side": "thesis"}, {"node_id": "1.5.1", "relation": "con", "score": 0.124996, "relation_score": 0.8376, "node_side": "con"}, {"node_id": "1.3", "relation": "pro", "score": 0.034984, "relation_score": 0.724, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,59,'2026-12-25 21:23:29.672926','accept','1.5','con',3.12325771605347857207e-01,'b7bb1d7feaa363b0',8.81801952142268419265e-01);
INSERT INTO "suggestions" VALUES('cars','cf6a83255e934f3222c33352','p13','accepted','new',5.21738047124988502112e-01,'user11','pro','Trees planted where the parking bays are would cool the streets in summer.','good',NULL,0,0,'n-e51f10733250',69,13,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:30.847741','{"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74, "score": 0.9944801806887356, "stance": "pro", "passage": {"text": "Trees planted where the parking bays are would cool the streets in summer.", "start": 0, "end": 74}, "evidence": [{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.3865125842255443}], "stance_score": 0.9056, "quality": 0.6418107055077474, "flags": [], "wording": ""}','[{"node_id": "1.6", "relation": "pro", "score": 0.816194, "relation_score": 0.9471, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.110949, "relation_score": 0.9056, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.021276, "relation_score": 0.8866, "node_side": "pro"}, {"node_id": "1.6.1", "relation": "con", "score": 0.013054, "relation_score": 0.8291, "node_side": "con"}, {"node_id": "1.1", "relation": "pro", "score": 0.010467, "relation_score": 0.8912, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,69,'2026-12-25 21:23:30.847741','accept','1.6','pro',7.68750421373077363895e-01,'b7bb1d7feaa363b0',9.05470880446955561637e-01);
INSERT INTO "suggestions" VALUES('cars','d9a83319297c2fc42f2dc700','p13','pending','nowhere',1.22010319729339011818e-02,'user11','pro','In the last heatwave the shaded side of the square was six degrees cooler.','nowhere',NULL,0,0,NULL,NULL,14,1,'2026-12-25 21:23:27.494547',NULL,'{"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149, "score": 0.9228866705975594, "stance": "pro", "passage": {"text": "In the last heatwave the shaded side of the square was six degrees cooler.", "start": 75, "end": 149}, "evidence": [], "stance_score": 0.8708, "quality": 0.539148435830118, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.222837, "relation_score": 0.8708, "node_side": "thesis"}, {"node_id": "1.1", "relation": "pro", "score": 0.191517, "relation_score": 0.8717, "node_side": "pro"}, {"node_id": "1.7", "relation": "pro", "score": 0.173461, "relation_score": 0.8185, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.063601, "relation_score": 0.7723, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.049126, "relation_score": 0.7809, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,1,NULL,NULL,NULL,NULL,NULL,NULL,'b7bb1d7feaa363b0',1.10738240880891680717e-01);
INSERT INTO "suggestions" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','accepted','new',0.504087593122463,'user5','pro','Parking fees pay for the library and the swimming pool.','good',NULL,0,0,'n-aa34d06e4b84',67,15,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:30.695509','{"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55, "score": 0.9970881656318396, "stance": "pro", "passage": {"text": "Parking fees pay for the library and the swimming pool.", "start": 0, "end": 55}, "evidence": [{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.38526776120234457}], "stance_score": 0.6779, "quality": 0.6733579278832507, "flags": [], "wording": ""}','[{"node_id": "1.6", "relation": "pro", "score": 0.493063, "relation_score": 0.5565, "node_side": "pro"}, {"node_id": "1.6.1", "relation": "con", "score": 0.296509, "relation_score": 0.9403, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.133851, "relation_score": 0.6779, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.017301, "relation_score": 0.6468, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.009382, "relation_score": 0.5577, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,67,'2026-12-25 21:23:30.695509','accept','1.6','pro',2.73590582550383487614e-01,'b7bb1d7feaa363b0',8.98181292461231350898e-01);
INSERT INTO "suggestions" VALUES('cars','f6a6d5d776384ba753cc4109','p14','accepted','new',0.493683863278533,'user5','con','Losing that income would mean cuts to services or higher local taxes.','good',NULL,0,0,'n-de96f935d020',73,16,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:31.287755','{"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125, "score": 0.9928949401078871, "stance": "con", "passage": {"text": "Losing that income would mean cuts to services or higher local taxes.", "start": 56, "end": 125}, "evidence": [], "stance_score": 0.7175, "quality": 0.645180304732724, "flags": [], "wording": ""}','[{"node_id": "1.6.1", "relation": "pro", "score": 0.382103, "relation_score": 0.7709, "node_side": "con"}, {"node_id": "1.6", "relation": "con", "score": 0.242565, "relation_score": 0.7194, "node_side": "pro"}, {"node_id": "1.2", "relation": "pro", "score": 0.120517, "relation_score": 0.7353, "node_side": "con"}, {"node_id": "1", "relation": "con", "score": 0.108948, "relation_score": 0.7175, "node_side": "thesis"}, {"node_id": "1.4", "relation": "pro", "score": 0.02878, "relation_score": 0.7124, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,73,'2026-12-25 21:23:31.287755','accept','1.6.1','pro',2.92470313502803946903e-01,'b7bb1d7feaa363b0',8.4041275247000157833e-01);
INSERT INTO "suggestions" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','rejected','repeats',7.42522905656161635867e-02,'user10','pro','Streets without cars are much safer for walkers and cyclists.','good','1.3',0,0,NULL,36,17,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:28.395956','{"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61, "score": 0.999743680081179, "stance": "pro", "passage": {"text": "Streets without cars are much safer for walkers and cyclists.", "start": 0, "end": 61}, "evidence": [], "stance_score": 0.9891, "quality": 0.7726314706245131, "flags": [], "wording": ""}','[{"node_id": "1.3", "relation": "pro", "score": 0.846558, "relation_score": 0.993, "node_side": "pro"}, {"node_id": "1", "relation": "pro", "score": 0.100108, "relation_score": 0.9891, "node_side": "thesis"}, {"node_id": "1.3.2", "relation": "con", "score": 0.012499, "relation_score": 0.9621, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.00726, "relation_score": 0.9539, "node_side": "con"}, {"node_id": "1.3.1", "relation": "pro", "score": 0.006433, "relation_score": 0.8854, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'merge','1.3',NULL,0.999743680081179,'b7bb1d7feaa363b0',9.54618531744927167892e-01);
INSERT INTO "suggestions" VALUES('cars','79a28a927c825acecb5080bd','p17','accepted','new',6.64186159416540689015e-01,'user9','pro','Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.','good',NULL,0,0,'n-96cf738b11b3',61,18,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:29.876957','{"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125, "score": 0.9997771540894466, "stance": "pro", "passage": {"text": "Cafes with tables outside keep a street busy until late, so a car-free centre would feel safer at night rather than deserted.", "start": 0, "end": 125}, "evidence": [], "stance_score": 0.9059, "quality": 0.782109464415623, "flags": [], "wording": ""}','[{"node_id": "1.7", "relation": "pro", "score": 0.322422, "relation_score": 0.8952, "node_side": "pro"}, {"node_id": "1.7.1", "relation": "con", "score": 0.298839, "relation_score": 0.9157, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.16922, "relation_score": 0.9059, "node_side": "thesis"}, {"node_id": "1.3", "relation": "pro", "score": 0.057069, "relation_score": 0.7902, "node_side": "pro"}, {"node_id": "1.2", "relation": "con", "score": 0.034221, "relation_score": 0.8329, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,61,'2026-12-25 21:23:29.876957','accept','1.7','pro',2.88567853900280779644e-01,'b7bb1d7feaa363b0',7.56830027792602777481e-01);
INSERT INTO "suggestions" VALUES('cars','39132fdc9b9fadfbd89f12a8','p18','accepted','new',5.42640845849795439015e-01,'user3','pro','People who live in the centre would struggle to get repairs done.','good',NULL,0,1,'n-cecb758c3bc0',57,19,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:29.523397','{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.9981912210159798, "stance": "pro", "passage": {"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126}, "evidence": [], "stance_score": 0.7289, "quality": 0.6901394319001132, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.502149, "relation_score": 0.7289, "node_side": "thesis"}, {"node_id": "1.2", "relation": "con", "score": 0.25289, "relation_score": 0.6919, "node_side": "con"}, {"node_id": "1.7", "relation": "pro", "score": 0.06967, "relation_score": 0.6754, "node_side": "pro"}, {"node_id": "1.1", "relation": "con", "score": 0.045508, "relation_score": 0.7117, "node_side": "pro"}, {"node_id": "1.4", "relation": "con", "score": 0.01911, "relation_score": 0.6677, "node_side": "con"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,54,0,57,'2026-12-25 21:23:29.523397','accept','1','pro',3.65354363316839625408e-01,'b7bb1d7feaa363b0',2.14650302426889538764e-01);
INSERT INTO "suggestions" VALUES('cars','18f859fe195f3005ae86e6f8','p18','accepted','new',5.40915494109451833182e-01,'user3','pro','Plumbers and electricians cannot carry their tools on a bus.','good',NULL,0,1,'n-dcbf5f2edb74',25,20,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:28.323772','{"text": "Plumbers and electricians cannot carry their tools on a bus.", "start": 0, "end": 60, "score": 0.990892287429988, "stance": "pro", "passage": {"text": "Plumbers and electricians cannot carry their tools on a bus.", "start": 0, "end": 60}, "evidence": [{"text": "People who live in the centre would struggle to get repairs done.", "start": 61, "end": 126, "score": 0.5648589340369874}], "stance_score": 0.6173, "quality": 0.6223208869465718, "flags": [], "wording": ""}','[{"node_id": "1.5", "relation": "pro", "score": 0.388134, "relation_score": 0.7426, "node_side": "con"}, {"node_id": "1", "relation": "pro", "score": 0.164997, "relation_score": 0.6173, "node_side": "thesis"}, {"node_id": "1.5.1", "relation": "pro", "score": 0.127838, "relation_score": 0.7073, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.104248, "relation_score": 0.7157, "node_side": "con"}, {"node_id": "1.3", "relation": "con", "score": 0.03063, "relation_score": 0.582, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'accept','1.5','pro',2.85603207812552051247e-01,'b7bb1d7feaa363b0',8.69867657311260700225e-02);
INSERT INTO "suggestions" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','accepted','new',6.64840066401276574836e-01,'user8','con','Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.','good',NULL,0,0,'n-0b6dab9e87fb',33,21,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:28.323772','{"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live.", "start": 0, "end": 100, "score": 0.9996767704383267, "stance": "con", "passage": {"text": "Closing the centre would push thousands of cars onto the ring road, where the poorest families live. They would breathe the fumes so that others can shop in peace.", "start": 0, "end": 163}, "evidence": [{"text": "They would breathe the fumes so that others can shop in peace.", "start": 101, "end": 163, "score": 0.37113445452607896}], "stance_score": 0.7971, "quality": 0.7896544301895513, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "con", "score": 0.426067, "relation_score": 0.7971, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.221637, "relation_score": 0.6742, "node_side": "con"}, {"node_id": "1.1", "relation": "con", "score": 0.102894, "relation_score": 0.7494, "node_side": "pro"}, {"node_id": "1.7", "relation": "con", "score": 0.069853, "relation_score": 0.729, "node_side": "pro"}, {"node_id": "1.6", "relation": "con", "score": 0.024929, "relation_score": 0.6853, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'accept','1','con',3.39508231120881243114e-01,'b7bb1d7feaa363b0',8.04491274291649460792e-01);
INSERT INTO "suggestions" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','accepted','new',6.92884204208326637264e-01,'user2','pro','When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.','good',NULL,0,0,'n-36e5570f975e',29,22,1,'2026-12-25 21:23:27.494547','2026-12-25 21:23:28.323772','{"text": "When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.", "start": 0, "end": 143, "score": 0.9996150887860457, "stance": "pro", "passage": {"text": "When road space is taken away, a good part of the traffic disappears instead of moving elsewhere, because people make fewer short trips by car.", "start": 0, "end": 143}, "evidence": [], "stance_score": 0.6123, "quality": 0.7736038941961788, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.267463, "relation_score": 0.6123, "node_side": "thesis"}, {"node_id": "1.5", "relation": "con", "score": 0.210001, "relation_score": 0.7235, "node_side": "con"}, {"node_id": "1.5.2", "relation": "pro", "score": 0.113678, "relation_score": 0.538, "node_side": "pro"}, {"node_id": "1.3", "relation": "con", "score": 0.10836, "relation_score": 0.5683, "node_side": "pro"}, {"node_id": "1.7", "relation": "pro", "score": 0.066601, "relation_score": 0.6361, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.63704558916240638932e-01,'b7bb1d7feaa363b0',3.39881386375054717063e-01);
INSERT INTO "suggestions" VALUES('cars','6f7936850bff3a89fa65f7c7','p18','pending','new',4.73940001247465103606e-01,NULL,'pro','Trams would carry more people than cars.','good',NULL,0,0,NULL,NULL,86,84,'2026-12-25 21:23:32.741040',NULL,'{"text": "Trams would carry more people than cars.", "start": 24, "end": 64, "score": 0.975810051990315, "stance": "pro", "passage": {"text": "Trams would carry more people than cars.", "start": 24, "end": 64}, "evidence": [], "stance_score": 0.5565, "quality": 0.5508911766798702, "flags": [], "wording": ""}','[{"node_id": "1", "relation": "pro", "score": 0.261418, "relation_score": 0.5565, "node_side": "thesis"}, {"node_id": "1.2", "relation": "pro", "score": 0.170232, "relation_score": 0.5035, "node_side": "con"}, {"node_id": "1.5", "relation": "con", "score": 0.132706, "relation_score": 0.7192, "node_side": "con"}, {"node_id": "1.4", "relation": "con", "score": 0.065209, "relation_score": 0.6634, "node_side": "con"}, {"node_id": "1.2.2", "relation": "con", "score": 0.045975, "relation_score": 0.655, "node_side": "pro"}]','{"miner": "fast-facea1cbef", "placer": "placer-c1db0f5e2b", "encoder": "all-MiniLM-L6-v2-1110a24-none", "side": "fast-2b52618ce0-d2a7"}',NULL,NULL,0,NULL,NULL,'accept','1','pro',1.41959984723275117746e-01,'b7bb1d7feaa363b0',1.42565628746524453163e-01);
CREATE TABLE users (
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT, 
	disabled BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, issuer TEXT, subject TEXT, 
	CONSTRAINT users_key PRIMARY KEY ("key")
);
INSERT INTO "users" VALUES('admin','admin','admin',NULL,0,'2026-12-25 21:23:27.905844',NULL,NULL);
INSERT INTO "users" VALUES('ann','ann','moderator','$argon2id$v=19$m=65536,t=3,p=4$xamt9gESk+TyML5PDKejmw$ZrmYvg+DNHNgVVUTK8w6rOxmADEk7hA3wDCCROXgk94',0,'2026-12-25 21:23:28.023563',NULL,NULL);
INSERT INTO "users" VALUES('bo','bo','none',NULL,0,'2026-12-25 21:23:28.026959',NULL,NULL);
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
INSERT INTO "voices" VALUES('cars','545ae0418ba6c6d1c20e1e50','p2','author ~80489404cb03de2acc05591d','pending','510ae30d82d43afe',22,0,95,16,0.53,6.88636438115306726004e-01,1.0,0,0,'[]',NULL,NULL,'1.1','n-66b634822c35','n-33d683a773cc','p-0c79f9ce108c',NULL,NULL,2.845,0.977,0.243,0.16,0.112,X'DB4B5FFF79D200E8B11C30560CDE0D2BE5E8DA3A2BFA1CC1270EE60DF80209FFEFFE23E6D1FA1BD9E4C5CDB72BE131DA2BAD0B071BC4D7D401D8E70C1FE9E90A02E8140AEC37EDF2E7E0C712F5D6F3E5E2ACD7FC1B262981CF1DC3204D1DE81C4045D919F65DE5F3B42A0EACF9FFFFE8C42FB6451D16FB3FE404145755F4FD00AF1F35B611FB09406548C8EA47E635DEBFBAE3C8F7E81B3A14C630001F31F5590E7FB059DA080F0D15E2DBE7CAE9FBEE1B11201DE7FB283209CFE4FAB933F0DFC32E4EF6C8000DD4C128E000A6200BEF18F1DEA249AD232E14F10D36102AEC000E13D94AF31E231BE02BEE16EE0461EEEBE1DB48F1F03444F6FEE30703FBD930FC12FBC0CDEDD8D4FCB51E2CF2D7F211F10B61FEEF22010743DEC101342AE0FFDDA924481DC90709EBE384242AE1068AE92D0209FFC9A1CE375308222C00BE0024314D1F0DE133301D0C2FFC2BF5E5E60024F011E404A0533B0A22D60A10C1F73F09B0D32BB4E79306F1DADDEBA4CAC9FA4CDCEC172309FBDF0EE8EA03BD0433');
INSERT INTO "voices" VALUES('cars','320b7ae3d6164982cc8eb009','p2','author ~80489404cb03de2acc05591d','accepted','6ce9eb961409ee9e',22,96,196,7,1.0,6.73776199477457704567e-01,0.0,0,0,'[]',NULL,'n-66b634822c35','1.1.1','1.1','1.7',NULL,31,NULL,1.392,0.801,0.17,0.15,0.073,X'45E17F485AF1FFFAFAF71F20E4D1180F50BECBCBF82F022A101AB9102BDB0127D2F247AAF34724E5B6E0F6CBECF81DDA46E405FBFB2300CE14E9CE06C8E5E3EB32F1C510571A0628B7F1181DE70911FDD8FB1918180202E9D7F3C80427190BF0132C3226B62CE7FECF5305200F0043DBF900FAFD020BAE27C6E5FF112D213900E8F9352809F0F0ED49FBE003DBDE1DB20FF4E61BEAC7D2FE33052D2CBB1F07552456EF07B21417132FEAEBD103E1E3EAECF413FFEB06E82744C9F520047E17161A08ED21D9380909E81C32BEBAF8FF0AF5E5D6C72D0201B1F611000BE61CB4000E3DDD05D14A0D280D48F41CE006370941C2D1C207C8F9BBC705D5E31DC9A41320EF11DE0306DD9AE820470C0EF304D9F4ED69FFEC60F35F1CFFD5CE2BF0DA0D28C1DC121FD12904EFE0C91E0C220604CF06E6ED6695B0AE203F0E2C0DC2CD00100BE70343F41C77EF1E1C18EA011702E3D7F5C0F21CF02DDF0B1DC705FDD8F30ED918EAED0E15EAF5FA1F0D34E8BA17C518FD0B0109DFFCF9B1E3EA56100034');
INSERT INTO "voices" VALUES('cars','cec85c110c8a52035ab34156','p3','author ~c405d0ff78b5d53b118854a3','merged','5130c1a0572f7ab1',22,0,76,7,0.88,6.0877621409932591856e-01,0.0,1,0,'[]',NULL,'1.3','1.2.1','1.2','1.2.2',NULL,35,NULL,-0.94,0.238,0.761,0.041,0.025,X'291106DF3A1F23D8F3F13C25E4EA3A19100EF9FF20CDEE1F8120DD06ED21D40FFC310EEB070E19F3F9F3B3041BFE020D04E92C1327CACBEBE5EA4E051E9DD90F19D0C514FBFADFDFFAFC1813F4F408C5D0E51609050E2DF729FEC603E9FEE0D6F4E5000B1F4741FCEDCAC319011306094D34DB1BE1F1FA130532FFEE0F071700D8E914B947EADEF61D292AB732E5222C010505F0F80DDE38E218F0156E12080C271EEF1C27030CC2DFC1FA11F61735E3CB3BDF1ACF1AFDE9DCEA19122347F90BF6B71DEDFF523D491B2BE8E4BF4214010CE901FEEF03281DDDDBE820E82F130027E20F27B02EE0AAD9D4A6191D22FCE64F30CF3D1FE3DE34D2FC0AF08DDBE1EEEDBAEBBCA511F7281801FFE3150B36ED12FFD4FFEEE8F64B14D1DFFB13F1171F0DD7FF2D5E01322C2BDFA90C3319F098200433FF1310E9FFF7F0DC26FAE8CF00FBF3FE002C012C0EFD3810D3E823FC4240D5E125A9FA2A2606F9D3C8230A03E4121024F0F314F8BCBEC4E616E3F80514F112F8BE1BFD27F0DDEAE20FE50AF508');
INSERT INTO "voices" VALUES('cars','b3aa088381351be7345632aa','p4','author ~d4482d2c3061363169fd2cd7','accepted','0a8b053c6da08541',22,92,157,7,1.0,6.62724855930637790635e-01,1.0,0,0,'[]','p3','n-9e6fe900b371','1.2.2','n-33d683a773cc','1.3','p-595721f2e474',NULL,NULL,0.429,0.895,0.296,0.147,0.088,X'24FE1501EEF2221DF0F8221726CCF6E818CAD0D9D8E80018CFD2CA10FF0ED8091628F4B316061A011004AE0435DB0D22F5E9D61DF8D1BCB5E221032C0ABE0AFBFEF4D10AE35216F1103B2BFCE7F822DE03C5E4DC09C925F51224BA0116D5002306130800ED352A1BBA15CB1FEDE40E130FE0DD0E1158E05AF919011F09420800C50317FC3AEDE423163232D5FF03163EE002E3DBE0EFE7131A1CEB4132063D050B4FD80DE2052CF2A7EDECF6EB1A1FC4C258D4EB2060F30538D3E0F4E43E2CFC1BE4FFFB1352262DB90FDB06062C30DEFDFD47E51A2BFF03111E0B070D0FE300DB03041DD204D5CEFE00EC2A280D2CD77FDEE9BEE1EA2037F9F2D4D5FDBA05E72EE907E0BE380B1BF4C3E1F7FED83EAF3318ED03F130C2335C0625FE3F190B09FE9BD62032DF2319DB13A71E0EFC0EB913DF3F53FADF150A0332F11CDAC5B800F6DD0EDD39E3105AA1FF19E205300413FC1DDE16C212E6EE29E4C9031BDC03F537F817E8F70CC4D9F5DBFF241502EC00DB0DE8E9FF10FFBCE5060408DD2DEC26');
INSERT INTO "voices" VALUES('cars','096c7feb369be0cdfb9a9f46','p4','author ~d4482d2c3061363169fd2cd7','pending','546d60d270541ac0',22,158,224,16,0.88,3.96401653154813349289e-01,1.0,0,0,'[]','p3',NULL,'1.3','n-36e5570f975e','n-66b634822c35','p-38ce7c5bad3d',NULL,NULL,0.969,0.935,0.169,0.113,0.095,X'32EC48310E391E03F3E02B1C4DB4CBF7C1DDF5CC01F60B181A0BE026FDC9E5540F1CF9B4082B4EFA23C504F21BF1DF1E40C7F727CDD3F7B3D200F8FE01EDFADFF322DE811646200829E7EFC4F8D61AF2A5D2DC411EE1FA0A08E6DD03FD16F30CCA301516E9160F51DD280824DDD7211554FDF3CCFE20CB10D1FC43F9C7EE5900EED35F2A4EF3A31D053739EE39CD29483402CCF10213F1D6DE35070A6F0CC0403A7423380E03F428FBB4E006D068C80AC321DE04E91CE020FE10F33B093C2107EDFEFFD90A6040F8FE090CD902FC0D08F3BDF61C6246F9DE0CEAFDFFCDCDB900B6261DC2EAFF01A71D2931122E23140E1FCEE55C14CBD44FF146F0E8DBCC18DF22E9E01FDF14C2F3B5CA4324FD0BF709E608241DA54DC4F22207421C0C20C12119DAE7C6AFDAFD050EEBDF37AC331017CACFD333B3C14DE01D620E2807E7B500CB0CDCDD47014124D458FFE9FA48E8D61AD90E0DFE160B002AD62CF500D100F6DFF71236E514EB04BBCAFA2C0B1A9BAE04CADCFF053DCAE7F60DBFF41305E41D');
INSERT INTO "voices" VALUES('cars','6727ce09c15f98c95543444d','p5','author ~6e50117225ba98d064ea2ae6','pending','3907ab01d2162144',22,0,118,16,0.76,7.40627907343707425624e-01,1.0,0,0,'[]',NULL,NULL,'1.2.3','n-33d683a773cc','1.2.2','p-5e8a03c3a43b',NULL,NULL,0.779,0.689,0.16,0.089,0.05,X'FA0C12134821E80F0711357FD12D27DF1FD2CFF310CFF50FF8EAF0E40AF4DB21ED4206C73C07061B32BAA5D507EA261DF83838F9F0B8E014DCFB2BFB0BFEBB06FAF1F434EAF53BFD000FE31E54B9000BEC021DE0D8184825FAD4FCF7E717D50D0830F0F84A480E12DFC8E8F2FEF1F5F724E6AB19D70222F00B1B0FE0D13D0800AA02DECE4BA80D182CF3B8C5C5F3C8F71B0E14D2D4D1FCFE1FDCD8277A11072A0728D0050EDA2CB61CE2DB08E63814E6FDE5CC5BE4F0FAB525DDFFFE280831EAF9D4332BF710130C16C05B0D21093AF6430D0D36641B131CFFE4D7EDFB0F1E003B1ABD57FE43F1E1E82AE0F3F1EC20D03E060A0F0EE9EA1201FF06E3B50DC9D0023CEBFED604270611BF06E9EBB510D2502A1C0E1025E4170C12FF36C1F308A406DCF90D05DF56E1221E92E2430312D9E5B0FD39E11105092B243E3B1831D0000BC01A192BC74805E5371FE2DC05BD0ED7F4F0D7C820541802E6E6122F1AEB12F9EFFBE3D523EEE7DFA9BBFD0CD49F18C1FA0BEF242816C5D8D0FB35BCEFFCF7');
INSERT INTO "voices" VALUES('cars','92b5357d69c3f8c42af2bef6','p6','author ~d15db31c57f6d57987904dea','accepted','e972928a7f972e3a',22,0,129,7,0.88,6.29697368400447654579e-01,1.0,0,0,'[]',NULL,'n-071534140bb3','1.4.1','n-33d683a773cc','1.4','p-96b4d6e40cd9',NULL,NULL,-0.622,0.587,0.391,0.092,0.06,X'020A06FE29360EF7C2DE3B1720010B12EE0FD71818F4F93AE8ECBEDE3C41130EF20BEA0F3018D410EC18F40B1F0FFADAF20323031EF0F9C6D7E1E5F908E519F8DFFCF6EBFEEFEFFBD430ED04EB1410BDD0F2021F36FAB4CDDB222102150DF7EC141FAF0CDB2AFF210F0202E913221B051F17CA10CC00043CEC12031718E71700052D032A04BEC7BF05EF33273DD33D32F4F42AF721B6F20FEF19002F0F1607F623CCFEF316E90DFADBDF1DE005F37FE8EA331309DFDCFED8DD2C0D090FFB142F1BF3F118F11745FBC7F2060112F129CFD1F4DB0159FA0F0EC5D41FF703F6D900F2F332D13BDDF7ECF30CC6D7F232FD0AF322CD1A22311F39E635AB12E9D511F0E6D7F0ECE1EEF8FD03FD0AEC1F0721F6F6E71BE8324CD50CD6E9FCCD20F7D31B01D6EA29E90C30DAD9F2F9493E28FCD1D2DEEA02F5EE05E9FF1AF71B240BF900134ADAECE60301D6DD282A1105EEFDE4C4F9F33718DB0826E4F30AC1FFDCFB0AFE1A17EC11E0DE0FF3DE052101F6FE06EAEF25DA0405ED26FE1EDADA2CF6F7FA');
INSERT INTO "voices" VALUES('cars','f1979994a60fe148d6800cd1','p9','author ~07fcc112a6d202cc9a1eded8','accepted','994a9bf74ca29751',22,0,105,7,0.88,7.67662972868576320983e-01,0.5337,0,0,'[]',NULL,'n-9f4476bb893f','n-0b6dab9e87fb','1.1.3','1.7','p-5731e3cdb249',NULL,NULL,-0.311,0.483,0.201,0.15,0.068,X'FD2709031E18E1EA020A2529FC09140613E7F11D0E0C0203C30CDF2DFEF304DD022800ED302E190E20DFEEEC2CE80407EFB80503E0CFFBD2DF130CDFEAD3F90102CC030B2C16ED0135C40B0EF10ADFB610DB2034E3210608EA05DECB0018020BE1CDEB061130E4FA14FACDFED6091EF915F4BCFA06F4FD1E130705F420230F00BB0111FB35E8BB093E00E3E52AE1F0FF1F03CED4FBD001010FF1F70B62FFEE2FFE15204C07D903EBDCDAC7ED1AFC0EEBFCEF232BC8F2162EF91E0F0D09E91E0110EB1AFB0D30310A282AE304DAF8F4FD0D0AE1F77FECFB11C1E2BF0F032FE40006FAF918F30508CE0059E017232DF4F23AE5D743FAC2F157E02ECEE4E5DCDAEFBEEEF91CF302E2E9170818E928081820EB181812EF4515261BB2EF0D2DCDDD12F2E6FB111B06452AD800C815281FFBEEF7EFEAEFF20519DF22FEF81E0801C200F5F7E709EADC33F7CE090328FA53F930EFB9FB170802E51802F8EAE11A11EDE5E6040AF51D1206F738EA22010AE1E029DCE40AE21B0933ED0CE0091DEE0CE108');
INSERT INTO "voices" VALUES('cars','dee9a517284f75b7a522b43a','p10','author ~aa22bf6492540070d3cee410','pending','62dd9709a6cf3445',22,0,119,16,1.0,7.31003637537314787664e-01,1.0,0,0,'[]',NULL,NULL,'1.5.1','n-dcbf5f2edb74','n-96cf738b11b3','p-5731e3cdb249',NULL,NULL,-0.499,0.38,0.09,0.089,0.083,X'2109FB251D21DFCD17EB232BF0FA08CC08C61914D822EE232D010908F02EEF1CFA0B1DED191017E93CDAEEFF0501EDDF21EAFE0ECAEAE7CCE80FF53DFB011A0CEF0CD016151DD6FC12FBF0DD09DE400DC0EEF73CCB0AE5FBFFE0E5F9F7FAEA0BEF15E21EF5480F1DE1301AE0DDD7FC222001C8EAFCD7E542E304080905113900E31E2F107BF4D70E4B0716D20AB427290BF72ACD14E5F822F6DE0CF43C06CC1711FCE8F6C7FAD0EAD6E2E81718F43900E522FEF7FFCDE2F5211707E8F4FB2B061CE3F9F0160E4EECCDFB181CE2D101C24A03E4037F20FCF6E309E61231F40600E402EBF122E116D12B32F7EC0A21EE232FD0DE43FD12D351EC4DA44AAADFE7D713E3D112D51EC0FC27B3101B0A1115E8F80034E3DA17EE0561CD020943F3021D0BB3F71C01E63A17EE19BE4C2F190ACFD2C2F001FCCF03E92034E70E27FED10021F50BC5F19B2D0A194C07010D2FF63E1FE7D20AFD07BE1733EEE4153F00EFEE001DDDDC0BF2BED6D0FCB5EBDEF7F011D72906BD20151EDB0413FA0EF920DDFC');
INSERT INTO "voices" VALUES('cars','5a374c3c71b29e782a990931','p11','author ~07056b75b9e7c6c3a153b239','accepted','e713ea273f8659d2',22,12,95,7,1.0,6.86617751685863919597e-01,1.0,0,0,'[]','p10','n-9c670c64e2d8','1.5.2','1.3','n-36e5570f975e','p-24349c642e10',NULL,NULL,1.232,0.807,0.293,0.08,0.072,X'0D271609FBE8FFFDCFF91212F902F5FD23FB14E0F00EEA041117010D2209F521E508FE4206ECF2E921E503DCFDE92DE9F9F32DEEF4E3F504D4070222EC1FF7F50613F403E709F50516CBF20117F2FAFFF1E30D180405FBCC27F207E50C0AFB031709061DFC050DF3EA14F5FEF1FC05002412F9E3D2F2FD381803FBE512002500E52519F82FE6EFFA15D505EEF6DF1AF6F302011411DD35F216DB2019420E04190E1AE12215D5C3E4FDFBE00B020E19EDFCF2F40CD7CEF8E6F42A1C17EFB230EF1D13401EEF0015EA181FFA18DEE2FB14F9EFEBFC7F0526E404DBEC0D0BF508000D02E92104F4F3D01C48B701E803EBCE1BCEE615E912080FFD3B9CFBC22BF3E5D1FAE43A10F0F4020DC2000FFDF2F5FA02DF4A12090EFA0F4DEFEDF4F9D3FB3010CE14CD2FEE0A0AE51FF43305470EEADFC21706F1C909E81930F114FF1EF600F901B6F9EACA0F47FE46FF10023AE7F81408CD021909E20308E5ED22001AE6EC070819CF0E0F12EAF80E09FD2410D81DECF60B0723FBF9B4FC03FCFDDEF214F5');
INSERT INTO "voices" VALUES('cars','cf6a83255e934f3222c33352','p13','author ~80489404cb03de2acc05591d','accepted','8f4f393adf251c06',22,0,74,7,1.0,6.38268026381309527828e-01,0.0,1,0,'[]',NULL,'n-e51f10733250','1.6','1.3','n-33d683a773cc','p-5baaa373ba6b',NULL,NULL,2.261,0.961,0.591,0.095,0.049,X'1913373023E117BF062D211A13F2204A121107D5FDD2B60DCF19D23A012CF048F9FFFDF021CAFE37FBFF1C061CE1F3F800BF33F0F2DECA10D4FB3D133D03BEEB19EBD23524E8FA32BDECF72CE90514B3F6E4EAFEF31109030124D5E8D6E98118F4C00202F80428E9E616CDE20213CCF40422CAFA0500E930F11FE23624DAFC0010142C1073D704D9F8FCFDD70BD73FE6DEF9D119D02103F815E938EF41200C08FB30FB1D01E80BE915DB140630432CF3FFEE172ABDECDD26071AED0C032AEABBCEF0120FDC2A4BFA0E11F5050925D325DFE603F82CA53B30F9EBF5FF0A08E0000BD03010D411B8BEEDFDC8330CF42CD31B38C033E2072130DEE507F1F92EDBF6C2D2DDF8FBAD0F181DBA230BFAF1E7FEFBE34710BB3A00FC100FFDF2F5FFE7F7FDCBE6D9ECE9392ECE27DC121BFFE60A9A1FFB3F13B6D8EF05FC18240B4AD200CF13EC1EF6EC31390A100BFE145808142FE40923030B2245EEDF0D065810F0E60FFD22E1EA3B04FC0EF6E41600F8E63BEBFE12E919FAFADCDAE71507D605B824');
INSERT INTO "voices" VALUES('cars','d9a83319297c2fc42f2dc700','p13','author ~80489404cb03de2acc05591d','pending','6426b4d3faf3cbde',22,75,149,16,0.88,1.99029161960455780455e-01,1.0,0,0,'[]',NULL,NULL,'n-e51f10733250','n-66b634822c35','n-36e5570f975e','p-5ee90b261e16',NULL,NULL,1.908,0.944,0.11,0.077,0.037,X'3A1AFB79F91FD4F10F040A1B00D75FC8ECC2BBD1F2BCDCF626FCFB5C293A122CC82408C6D70CFF1B06C64F12E10FB70C42C135D3DE13F82CFAC042242EFCBF08D3D4BDDA1AD53A510AB41FBF2CFA0AEB0FDC031FBEF34AD7F9FDF448C7F5EC1F034801DF24B9DD1357292F3812D5B1103D2814D2EC0DF9121764353FF0072B002C662B257AC9D3CA04141CFE9F0C39C21241AF07AF3B2211E1732F0E003F14F1151D2D0B32EA11F42C030724090015EBEFF9D20D0BEA50EA1A2E0120F31C02B7C305E4E9AA06E2110F1811C7E10E03F4C223078DBD95FB0EE1D6BFCC1F41CB00B000EF24E5FC4006E60144E1FEC23A4D14F7CE22D2B6E1460A3624C3280ADCDDDBD9C90831D214C54FB7391CF6FB340EE4F4289DF56CF5A8EC40EFFE24CDEDF0EB7F0CF6EF0B322C83BF1F1BF913D67C941AE5E452A82E16CA01E8E3E413F600D2FC2AEB05BF0BE0E40DE22E3603DFCBD0FF410B14D0EF0FEC59D61A34FDCAB901C5110F16121EE021DD072E1F2EDD37E0200B04FF42BB97EBDCFC09FE0D9A4D');
INSERT INTO "voices" VALUES('cars','c3f6de3d6bf3cbbb01282f76','p14','author ~c405d0ff78b5d53b118854a3','accepted','aa04b1abe050b277',22,0,55,7,1.0,6.71397221126766918786e-01,1.0,0,0,'[]',NULL,'n-aa34d06e4b84','1.6.1','1.6','n-33d683a773cc','p-9052c064f4f8',NULL,NULL,0.744,0.576,0.145,0.119,0.095,X'17143FFA1E334DD934F803F2FA00FBF31410E3E0F5DA10F3F422CDD8E311FB16F6A916F91CCBDC1DF5E60458E73F212C25233B2510C709FADE2C26FDEAEEB93005D0D32630B8F9352BD71A28214228DFDCD12CEC340A24CE38220DABD5C5BE55B9E1FC1F263C383B24CAFC3B1D111FB35E0BEB5F2AE65E24E426D9F58EDDC80012FE26CDF1D1002C06DF15F80EDEF013C43B0233FAE71438EDDAF2FC701CCBE518E40C1AFFD421DCFBB9C7EEF0FE45EEF3DDF8129BF001D52019E5F50D4AF50EE7ED15EC241B071E25200343C1D9F941F40D3938F2F84B09D1CCFAFFE5CD210002C726E5DB13D6BE130E8109044318D11BF00D28E72C524BBFFEE3C0E535DFFECDDFBC0316080DE72DAF40EB0FEED4EEEDB3C2AEDB0CCB2D32141F06FC1BC02AD00F04DCE506D82BF70BB35E4E4A15EAD71C120706DB12AACBEBDFEDEC3B0000FC18E701ED05FF7DFE1720D7FB16EE2733D8C818ED08DC33E8073E142AD206F0E7F703DDBCDAF342E40FF9FB3407DD04F3F61C1B1E132DE300DEBF2F13F60D02');
INSERT INTO "voices" VALUES('cars','f6a6d5d776384ba753cc4109','p14','author ~c405d0ff78b5d53b118854a3','accepted','ce1122f3f0963e53',22,56,125,7,1.0,6.40596260026386365993e-01,1.0,0,0,'[]',NULL,'n-de96f935d020','1.6.1','1.2','n-0b6dab9e87fb','p-479ad5229e74',NULL,NULL,-0.932,0.202,0.328,0.078,0.071,X'050473131D32FADDCAF63D2FEEF5F411EF40E325540BBF3B78F7FD12060C0C35E307321834260CDB1BEDC3F2D1E239E0FB3DF640E0FB17DFE62AD460090BEAFB53F701D49CF3EBCDF3FE07C2274CFDEFE2119D09B6E207932CDDEDF15102EFFA27AD2031E90716DF13AB0207C9305917E933F744FBDFEC1CD72FB90F0C0DE10028F509CD3EE405E41DDEEE0432F414EAED331628F008371FE7F0CDCA00F30B2345D5F1511BE0E8EBD5E7F51CF9B061F9BF18280907C0E7F00ED731C00BB6FE17D8F44315E405F9060C41250D9CD157EA1C00D1A2732E53F00581E3E3E50E3A009400C00CC0F445E5E202D7F6D056B8D910DC1813F83F0B7CCF09A40CD9C31510B602052EC3CCDDF126B8FAFC0D09F50B0E270BFB1776DC4C3DD6A505FDEAE47721C801C844F533E309E1E418EB57EF311DA706FFE5CFDFE226139F14D81CED00031C9A3F20C2F51C3E352DEE071DE1FD53F7001C27FDEB2E14FC2F71010AEAFF233CF401D013050CFAEDF4DDF9F3EE0926C30F1CE4F52792DB23D8D4C8C8FDE7');
INSERT INTO "voices" VALUES('cars','08c93ce20bcf7ffe5c89fea2','p15','author ~d4482d2c3061363169fd2cd7','rejected','78db01e5251ae12b',22,0,61,7,1.0,0.772433429788684,0.0,1,0,'[]',NULL,NULL,'1.3','1.5.2','1.1',NULL,NULL,NULL,4.505,0.989,0.906,0.019,0.017,X'334C072A2E38E810F205352732040DFF1AF0E62DB8EC1034E8F8F402FE26081DFE11F3D63C1906DFEBE3E5021FF61EB7E9A8402405E4B6B6D106DBF04BF0F807BA00FF0D2D50C4FE17D2FBDEFDE8DE19ECE8053C240601F5EDDDB4130FEDF3F6E606EBF9E6EF2A181A1D01B8D73D34222223BDEAE6F21260DFEA2F280DE82700BF334E0254D2C0A522F3F0CE46F5161500E6D4E613E6292E1AFA2CF73DFEE141EF132355B5F3F8F0E4D403C73E301AE2C8E5EDF1BE14DFF10719DAEFBB2532F006D024FCCAF91C16000C08FAF9CD150EF9FBE3DE7FC60FD9FA17C7DED3F7CF00F1F93523C8FE22A5311BBA0D1E3166EE1ED4CB050513CE37E4009C29EDCE0E23F6B2E738E81809EDEBF213F7FB12FC10D7F85428C3032F0805DEDDE90C1CB643F3D3AEF933DD2D26C901D3153D290EC8F2E71121E3FEF0CDE631FA23EB27C3002B0E08E9CB034427C36C25F8E351EF4724D5F444EC12BB2E33F501E0020815DA0C3A2AEB293319FC15F11702D8D2CE0BEF10BAE401190CE8091928FE03EAF409');
INSERT INTO "voices" VALUES('cars','79a28a927c825acecb5080bd','p17','author ~d15db31c57f6d57987904dea','accepted','44de085bc5849e0c',22,0,125,7,0.94,7.81935174519872822074e-01,1.0,0,0,'[]',NULL,'n-96cf738b11b3','1.3','n-36e5570f975e','1.1','p-5731e3cdb249',NULL,NULL,2.265,0.878,0.312,0.1,0.094,X'3504F03A4A1C0DF5101203FE0F0B3CD53FDB1E17C0DB1117FB07090C0004D4220817E9D902050D07EDD5EE1E03EBE6FFFCB42328E2D5E3F9DD07003455E7F8F50704DB323810C4F8FFB2E1FD06C6E117F31D1A2FE116FAE70CE8ED1FC3ECE0EF0614F80B2128011FFB01EDE8FCFAEF2610FE8922F3D50D63F21A13DF19062B00CEFA28F87FEDCC251E0A29C008E2283314F8F6BFFFE40D110F05F9095A22E73EC4091045C7F4ECE0B910E9EA2311FFEADE02FCE2A20EEE12E52619ECF505FAE5F6F403EA0A052E091F18E223F1ED01E73D06F6CD3C0931E2C829C0F8F1FDCD0032C5DCFC0E0EC7B51033B2151E1D21E220DF9B48F6EFF116F10E9BF3B81CB10AFDF8F718CEF1F217E9F41203F621FAFE061877EEBCF9171F18DED61B390CE01A11E7D62446EC5020D53FC7143229EFEAE6E401100CD3F9DDFA33F227E508E4000CCA0B30F1A52B05EC4E290A0141DD3628E6E345170BDDF544EEE70E252A09D7091B1601111BD904FCC3CBE9D703DC37E029D9D039330FE61C1024E8CF11C90A');
INSERT INTO "voices" VALUES('cars','370f9a9d9c75f5109c089b3c','p19','author ~f7b26d41d610a3b4d7b64401','accepted','baeb9214f84f8d5d',22,0,163,7,1.0,7.89399190534207706448e-01,0.0,0,0,'[]',NULL,'n-0b6dab9e87fb','1.1.3','1.2','1.6.1',NULL,33,NULL,-1.368,0.203,0.267,0.143,0.066,X'3517F61DF914E916DFFC0C170CEDE52908F8E40304FA1C17B234F837E0F515170A2A1011050618C23FFCF0E518F8F6EC09BE3DFDE1C60E02E2CE0F132F00E7FF1ED5291C13F50AF310C7F4FBD3F7C9F515F00B14E32F13C00B01D9101A16E61201C9D51602FD03C6F00ADE09D0F3EEE5E9EBD3132D0AEB3511E6B9FE0818BB00ACF716171DC0C01831F826BBFEE50DEAEE01ABE1F724101B15061EF9420BEB3E0F3DFE6508E9F417FBD6D22037FE2CF41E0112F7C002070CE6EF00EBDBB7E81AEDFCF0F2E52C170EF52AF519E01322F93E32EEE67F020B0601FAE5FDF92AE000DF01033F040B08B52355C91E3F36EBCF67E8DE2CF4CDF21CEA1595D709F2F0E9FE0C0C3200F7D2E906E7F0162C13081EFA0C1C0F043BF72C4CD6F0F51409F002F9C6EB17E6F312F5FDF5D604001B020C1CD708E61DEB07CB1838E4071EDBD7001509F0FA01C120321545DF34EA2DD24BEECFF91F3016EB09F7ED0712000A0AD1E126C90E0639180B3006F6FB03D7C21901EFED0BD22420EB0E17F203CC0DF020');
INSERT INTO "voices" VALUES('cars','2ddcad042fb1a7a4c2d9c514','p20','author ~07fcc112a6d202cc9a1eded8','accepted','fba048ac6f9e0cb2',22,0,143,7,0.7,7.73306125382143938473e-01,0.0,0,0,'[]','p19','n-36e5570f975e','1.3','1.2.2','1.5.2',NULL,29,NULL,0.457,0.612,0.223,0.11,0.109,X'4FE57F552F3219033AD52050C403F6CF0EB3B4D6F3D0E423ED1B030125F2EA4F0A05A5F8D9FF05E3F7100AFFFACB25DF42B32A1EE516CDD3ED2AC71BFECC13E9FEBE11E91469DC53C2EA3DDB551D0A062D12E732DAABDCCCFADF043109F4BDCFE01C2B2301271219034314E3E8454C28EA2DBE3F0C16DC3F9BDA030421EA380099BA100E4FCBAD100FB7F3EE1CE025FDE914DCE306EA062B14F4040BF400B368D21D0530DD092332CBCC8EF91DD366CFDD3F01EBECBDA82F0BD3DE1ED22B4A1332F7242FCB3332FCE82A2BDAD5D31DEADD11ECA863D7438208ECE511CD320300EB1EECF9C623392A074B8705350DE8C2769ABE1207EED9DFBDF1B5E0D7FACB0C158DEE52AA12BE04E2DC58CA0317084AC8266B16D544F44E2719DA365909C21225A6E0F928D62A42B322E041450D060C2EED02F9DAF9A7D1ED44101AC41A90001425F3D9EFAD566FAB22FB01C463F81AFEC6D945DAE5B92331F7162F0FAEFC241C2E511A122C3601F5FD1D06FBE3FB51D717FD92C42E1ED2E10CECE9B228D82B');
INSERT INTO "voices" VALUES('cars','6f7936850bff3a89fa65f7c7','p18','post p18','pending','a4f1391b5c79831e',89,24,64,-1,1.0,5.37565147756989936134e-01,0.0,0,0,'[]',NULL,NULL,'n-33d683a773cc','1.5.2','1.1',NULL,NULL,NULL,0.227,0.56,0.213,0.117,0.059,X'1201E32BF5E51211BF024225FA23E6F52BFEE809F4BDF30ED708D2F2E9FCF7EE0F19F8D1231004F008DBEC3621E216F9E915370FECD9CCCEE416FB23F01EFFF80DE6DA2EFC310301E20D08DBFFFEF21D0AE1CB240A1A0EC1B8FA00000D2EC21CD013ED07F62A2509AB01DAE2F1D90B02F925EBE2EC17EB090E06142A06120000A2F4202F22C5D5153F02FDDE1C051CF8FEFAFFDBF914FDE11AEFFCF02D0A0D260037052F10DEFE12FED4F010F91031CFD41A01F9D20344F7121F1D00DE1B18000CF621E2EF3DF3040B15FD15F521E8E5D5FF14E47F2208F8F6000627EEF20400FF09F202E9F510C31726C2E1283151E12D0AE924E7F90747EE05D7EE1EE90ED7F9FDE10D132CFAF4DFD226EF01F1F406FB102DE3E0FB07F635BA06DA16EDEBF8FACCDFEDF00150F6F41CE01928361B07A9FD2504E51EE80208F21E142DE7D300050AEFF90D0D1516F628EA281745E338BEDAF23BFA23C528FFF4EA0926F81BD1FC0C23EA1006FAF10EEF1C1B2BFCD6F5E5E4F5EDFF1E29EEF7FBEF05FB07F530');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('inbox',23);
COMMIT;
