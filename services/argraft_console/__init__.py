"""The HTTP face: moderators' pages, REST and incoming webhooks."""
