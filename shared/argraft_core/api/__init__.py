"""What each service offers: its calls and their messages, mirrored field by field in protos/."""
