"""The tables of the first release."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "counters",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("counters_key")),
    )
    op.create_table(
        "dead_letters",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("event_id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("map_id", sa.Text(), nullable=True),
        sa.Column("post_id", sa.Text(), nullable=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("erased", sa.Boolean(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("value", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("dead_letters_key")),
    )
    op.create_index("dead_letters_by_digest", "dead_letters", ["digest"], unique=True)
    op.create_index("dead_letters_by_event", "dead_letters", ["event_id"], unique=True)
    op.create_index("dead_letters_by_post", "dead_letters", ["map_id", "post_id"], unique=False)
    op.create_table(
        "inbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("post_id", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=True),
        sa.Column("reprocess_digest", sa.Text(), nullable=True),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("inbox_key")),
        sqlite_autoincrement=True,
    )
    op.create_index("inbox_by_post", "inbox", ["map_id", "post_id"], unique=False)
    op.create_table(
        "maps",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("root_id", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("incarnation", sa.Text(), nullable=False),
        sa.Column("arrivals", sa.BigInteger(), nullable=False),
        sa.Column("reranked_version", sa.BigInteger(), nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("sensitivity", sa.Double(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("target_precision", sa.Double(), nullable=False),
        sa.Column("author_cap", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("maps_key")),
    )
    op.create_table(
        "model_switches",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("previous", sa.Text(), nullable=False),
        sa.Column("rollback", sa.Boolean(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("model_switches_key")),
    )
    op.create_table(
        "outbox_cursors",
        sa.Column("reader", sa.Text(), nullable=False),
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("reader", "map_id", name=op.f("outbox_cursors_key")),
    )
    op.create_table(
        "sign_in_attempts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name_hash", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("sign_in_attempts_key")),
    )
    op.create_table(
        "users",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.Column("disabled", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("users_key")),
    )
    op.create_table(
        "auto_runs",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("models_key", sa.Text(), nullable=False),
        sa.Column("target", sa.Double(), nullable=False),
        sa.Column("since_version", sa.BigInteger(), nullable=False),
        sa.Column("threshold", sa.Double(), nullable=True),
        sa.Column("ended_by", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("auto_runs_map_id")),
        sa.PrimaryKeyConstraint("map_id", "kind", name=op.f("auto_runs_key")),
    )
    op.create_table(
        "credentials",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("secret_hash", sa.Text(), nullable=False),
        sa.Column("user_key", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["user_key"], ["users.key"], name=op.f("credentials_user_key")),
        sa.PrimaryKeyConstraint("id", name=op.f("credentials_key")),
    )
    op.create_index("credentials_by_secret", "credentials", ["secret_hash"], unique=True)
    op.create_table(
        "events",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("action_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("node_id", sa.Text(), nullable=True),
        sa.Column("suggestion_id", sa.Text(), nullable=True),
        sa.Column("post_id", sa.Text(), nullable=True),
        sa.Column("undoable", sa.Boolean(), nullable=False),
        sa.Column("undoes", sa.BigInteger(), nullable=True),
        sa.Column("transitions", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("events_map_id")),
        sa.PrimaryKeyConstraint("map_id", "version", name=op.f("events_key")),
    )
    op.create_index("events_by_action", "events", ["map_id", "action_id"], unique=False)
    op.create_index("events_by_id", "events", ["id"], unique=True)
    op.create_index("events_by_post", "events", ["map_id", "post_id"], unique=False)
    op.create_index("events_by_undone", "events", ["map_id", "undoes"], unique=False)
    op.create_table(
        "node_revisions",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("parent_id", sa.Text(), nullable=True),
        sa.Column("relation", sa.Text(), nullable=True),
        sa.Column("citations", sa.JSON(), nullable=False),
        sa.Column("links", sa.JSON(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("words_of", sa.Text(), nullable=True),
        sa.Column("flag", sa.Text(), nullable=True),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("merged_into", sa.Text(), nullable=True),
        sa.Column("file_wording", sa.Text(), nullable=True),
        sa.Column("file_place", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("node_revisions_map_id")),
        sa.PrimaryKeyConstraint("map_id", "id", "version", name=op.f("node_revisions_key")),
    )
    op.create_index("node_revisions_by_version", "node_revisions", ["map_id", "version"], unique=False)
    op.create_index("node_revisions_by_words", "node_revisions", ["map_id", "words_of"], unique=False)
    op.create_table(
        "nodes",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("parent_id", sa.Text(), nullable=True),
        sa.Column("relation", sa.Text(), nullable=True),
        sa.Column("citations", sa.JSON(), nullable=False),
        sa.Column("links", sa.JSON(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("words_of", sa.Text(), nullable=True),
        sa.Column("flag", sa.Text(), nullable=True),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("merged_into", sa.Text(), nullable=True),
        sa.Column("file_wording", sa.Text(), nullable=True),
        sa.Column("file_place", sa.Text(), nullable=True),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("first_version", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("nodes_map_id")),
        sa.PrimaryKeyConstraint("map_id", "id", name=op.f("nodes_key")),
    )
    op.create_index("nodes_by_parent", "nodes", ["map_id", "parent_id"], unique=False)
    op.create_index("nodes_by_version", "nodes", ["map_id", "version"], unique=False)
    op.create_index("nodes_by_words", "nodes", ["map_id", "words_of"], unique=False)
    op.create_table(
        "posts",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=True),
        sa.Column("thread_id", sa.Text(), nullable=True),
        sa.Column("reply_to", sa.Text(), nullable=True),
        sa.Column("url", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=True),
        sa.Column("updated_at", sa.DateTime(), nullable=True),
        sa.Column("restored_at", sa.DateTime(), nullable=True),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("markup", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("version_at", sa.DateTime(), nullable=True),
        sa.Column("undated_deletion_at", sa.DateTime(), nullable=True),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("left_out", sa.BigInteger(), nullable=False),
        sa.Column("contributed", sa.Boolean(), nullable=False),
        sa.Column("arrival", sa.BigInteger(), nullable=False),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("posts_map_id")),
        sa.PrimaryKeyConstraint("map_id", "id", name=op.f("posts_key")),
    )
    op.create_index("posts_by_arrival", "posts", ["map_id", "arrival"], unique=False)
    op.create_index("posts_by_outcome", "posts", ["map_id", "outcome", "arrival"], unique=False)
    op.create_index("posts_by_thread", "posts", ["map_id", "thread_id", "arrival"], unique=False)
    op.create_table(
        "suggestions",
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("post_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("lane", sa.Text(), nullable=False),
        sa.Column("priority", sa.Double(), nullable=False),
        sa.Column("author", sa.Text(), nullable=True),
        sa.Column("stance", sa.Text(), nullable=False),
        sa.Column("passage", sa.Text(), nullable=False),
        sa.Column("fit", sa.Text(), nullable=False),
        sa.Column("duplicate_of", sa.Text(), nullable=True),
        sa.Column("by_hand", sa.Boolean(), nullable=False),
        sa.Column("stale", sa.Boolean(), nullable=False),
        sa.Column("node_id", sa.Text(), nullable=True),
        sa.Column("decision_version", sa.BigInteger(), nullable=True),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("map_version", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("settled_at", sa.DateTime(), nullable=True),
        sa.Column("argument", sa.JSON(), nullable=False),
        sa.Column("candidates", sa.JSON(), nullable=False),
        sa.Column("models", sa.JSON(), nullable=False),
        sa.Column("leader_id", sa.Text(), nullable=True),
        sa.Column("grouped_version", sa.BigInteger(), nullable=True),
        sa.Column("held", sa.Boolean(), nullable=False),
        sa.Column("auto_version", sa.BigInteger(), nullable=True),
        sa.Column("auto_at", sa.DateTime(), nullable=True),
        sa.Column("proposed_kind", sa.Text(), nullable=True),
        sa.Column("proposed_node_id", sa.Text(), nullable=True),
        sa.Column("proposed_relation", sa.Text(), nullable=True),
        sa.Column("proposed_score", sa.Double(), nullable=True),
        sa.Column("models_key", sa.Text(), nullable=False),
        sa.Column("lot", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["map_id"], ["maps.id"], name=op.f("suggestions_map_id")),
        sa.PrimaryKeyConstraint("map_id", "id", name=op.f("suggestions_key")),
    )
    op.create_index("suggestions_by_age", "suggestions", ["map_id", "created_at", "id"], unique=False)
    op.create_index("suggestions_by_author", "suggestions", ["map_id", "author", "status"], unique=False)
    op.create_index("suggestions_by_auto", "suggestions", ["map_id", "auto_at"], unique=False)
    op.create_index("suggestions_by_duplicate", "suggestions", ["map_id", "duplicate_of"], unique=False)
    op.create_index(
        "suggestions_by_group",
        "suggestions",
        ["map_id", "leader_id"],
        unique=False,
        sqlite_where=sa.text("leader_id IS NOT NULL"),
        postgresql_where=sa.text("leader_id IS NOT NULL"),
    )
    op.create_index(
        "suggestions_by_grouping",
        "suggestions",
        ["map_id", "status", "grouped_version", "created_at"],
        unique=False,
    )
    op.create_index(
        "suggestions_by_lane",
        "suggestions",
        ["map_id", "status", "lane", "priority", "id", "stance", "leader_id"],
        unique=False,
    )
    op.create_index("suggestions_by_node", "suggestions", ["map_id", "node_id"], unique=False)
    op.create_index("suggestions_by_post", "suggestions", ["map_id", "post_id"], unique=False)
    op.create_index(
        "suggestions_by_priority", "suggestions", ["map_id", "status", "priority", "id"], unique=False
    )
    op.create_index("suggestions_by_version", "suggestions", ["map_id", "version"], unique=False)
    op.create_table(
        "connectors",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("setup", sa.JSON(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("api_key", sa.Text(), nullable=False),
        sa.Column("changed_by", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("cursor", sa.Text(), nullable=False),
        sa.Column("closed_categories", sa.JSON(), nullable=False),
        sa.Column("lease", sa.Text(), nullable=False),
        sa.Column("lease_seconds", sa.Double(), nullable=False),
        sa.Column("leased_until", sa.DateTime(), nullable=True),
        sa.Column("next_run_at", sa.DateTime(), nullable=True),
        sa.Column("throttled_until", sa.DateTime(), nullable=True),
        sa.Column("failures", sa.BigInteger(), nullable=False),
        sa.Column("handled", sa.BigInteger(), nullable=False),
        sa.Column("last_hook_at", sa.DateTime(), nullable=True),
        sa.Column("last_success_at", sa.DateTime(), nullable=True),
        sa.Column("last_error", sa.Text(), nullable=False),
        sa.Column("last_error_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("connectors_key")),
    )
    op.create_table(
        "connector_held_posts",
        sa.Column("connector_id", sa.Text(), nullable=False),
        sa.Column("topic_id", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("post_id", sa.Text(), nullable=False),
        sa.Column("sighting", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["connector_id"], ["connectors.id"], name=op.f("connector_held_posts_connector_id")
        ),
        sa.PrimaryKeyConstraint(
            "connector_id", "topic_id", "position", name=op.f("connector_held_posts_key")
        ),
    )
    op.create_table(
        "connector_posts",
        sa.Column("connector_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("map_id", sa.Text(), nullable=False),
        sa.Column("topic_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Text(), nullable=False),
        sa.Column("gone", sa.Boolean(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("edited_at", sa.DateTime(), nullable=True),
        sa.Column("version_at", sa.DateTime(), nullable=True),
        sa.Column("event_id", sa.BigInteger(), nullable=False),
        sa.Column("hooked_at", sa.DateTime(), nullable=True),
        sa.Column("read_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["connector_id"], ["connectors.id"], name=op.f("connector_posts_connector_id")
        ),
        sa.PrimaryKeyConstraint("connector_id", "id", "map_id", name=op.f("connector_posts_key")),
    )
    op.create_index("connector_posts_by_map", "connector_posts", ["map_id"], unique=False)
    op.create_index(
        "connector_posts_by_topic", "connector_posts", ["connector_id", "topic_id", "number"], unique=False
    )
    op.create_table(
        "connector_topics",
        sa.Column("connector_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("category_id", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("event_id", sa.BigInteger(), nullable=False),
        sa.Column("hooked_at", sa.DateTime(), nullable=True),
        sa.Column("changed_at", sa.DateTime(), nullable=True),
        sa.Column("read_at", sa.DateTime(), nullable=True),
        sa.Column("tried_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["connector_id"], ["connectors.id"], name=op.f("connector_topics_connector_id")
        ),
        sa.PrimaryKeyConstraint("connector_id", "id", name=op.f("connector_topics_key")),
    )
    op.execute("INSERT INTO counters VALUES ('accounts', 0), ('dead_letters', 0), ('maps', 0), ('models', 0)")
