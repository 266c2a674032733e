"""What each role may do."""

from typing import Literal

from argraft_core.api.accounts import Role
from argraft_core.errors import Forbidden

Permission = Literal["browse", "inspect", "contribute", "moderate", "administer"]

PERMISSIONS: dict[Role, tuple[Permission, ...]] = {
    "admin": ("browse", "inspect", "contribute", "moderate", "administer"),
    "moderator": ("browse", "inspect", "contribute", "moderate"),
    # Posts and suggestions are not published yet, so a contributor sees only the maps.
    "contributor": ("browse", "contribute"),
    "read-only": ("browse", "inspect"),
}


def check_permission(role: Role, permission: Permission) -> None:
    if permission not in PERMISSIONS[role]:
        able = " or ".join(other for other, held in PERMISSIONS.items() if permission in held)
        raise Forbidden(f"this needs the role {able}, and yours is {role}")
