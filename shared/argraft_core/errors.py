"""The faults that Argraft explains to people. Each keeps its kind across gRPC and HTTP."""


class ArgraftError(Exception):
    """A fault whose message names the cause, and is fit to show as it is."""


class BadInput(ArgraftError):
    """The same input will fail again."""


class PastLimit(BadInput):
    """The input is larger than a stated limit, which the message names."""


class NotFound(ArgraftError):
    """No such map, node, post or suggestion."""


class Conflict(ArgraftError):
    """Somebody else got there first, or the state is no longer the one that the caller saw."""


class Unauthenticated(ArgraftError):
    """The credential is missing or wrong."""


class Forbidden(ArgraftError):
    """The caller's role doesn't allow this."""


class Outage(ArgraftError):
    """A dependency is down. The same input will pass later, so it is retried and never dead-lettered."""


class Overloaded(Outage):
    """The service has as much work as it will hold. Wait, then try again."""
