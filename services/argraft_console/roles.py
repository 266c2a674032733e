"""What each role may do."""

from typing import Literal

from argraft_core.api.accounts import Role, User
from argraft_core.errors import Advice, Forbidden, NotFound, missing

Permission = Literal["browse", "inspect", "contribute", "moderate", "administer"]

PERMISSIONS: dict[Role, tuple[Permission, ...]] = {
    "admin": ("browse", "inspect", "contribute", "moderate", "administer"),
    "moderator": ("browse", "inspect", "contribute", "moderate"),
    # Posts and suggestions are not published yet, so a contributor sees only the maps.
    "contributor": ("browse", "contribute"),
    "read-only": ("browse", "inspect"),
    "none": (),
}


def role_on(user: User, map_id: str) -> Role:
    """The user's role on the map, unless their role on the whole site allows all of that too."""
    own = user.map_roles.get(map_id, "none")
    return user.role if set(PERMISSIONS[own]) <= set(PERMISSIONS[user.role]) else own


def may(user: User, permission: Permission, map_id: str) -> bool:
    return permission in PERMISSIONS[role_on(user, map_id)]


def on_map(user: User, map_id: str) -> User:
    """The user with the role that they have there. A map where they have none is one that doesn't exist."""
    if (role := role_on(user, map_id)) == "none":
        raise NotFound(missing("map", map_id))
    return user.model_copy(update={"role": role})


def check_permission(role: Role, permission: Permission) -> None:
    if permission not in PERMISSIONS[role]:
        able = " or ".join(other for other, held in PERMISSIONS.items() if permission in held)
        yours = "you have roles only on single maps" if role == "none" else f"yours is {role}"
        raise Forbidden(Advice(f"this needs the role {able}, and {yours}", code="role"))
