"""Users, and the ways in which one can belong to a chat."""

from typing import Any

Json = dict[str, Any]

_ADMIN_RIGHTS = (
    "manage_chat", "delete_messages", "manage_video_chats", "restrict_members", "promote_members",
    "change_info", "invite_users", "post_stories", "edit_stories", "delete_stories",
    "send_welcome_messages",
)  # fmt: skip
_MEMBER_RIGHTS = (
    "send_messages", "send_audios", "send_documents", "send_photos", "send_videos",
    "send_video_notes", "send_voice_notes", "send_polls", "send_other_messages",
    "add_web_page_previews", "react_to_messages", "edit_tag", "change_info", "invite_users",
    "pin_messages", "manage_topics",
)  # fmt: skip
_EXTRAS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False}
    | {f"can_{right}": True for right in _ADMIN_RIGHTS},
    "restricted": {"is_member": True, "until_date": 0}
    | {f"can_{right}": False for right in _MEMBER_RIGHTS},
    "kicked": {"until_date": 0},
}


def membership(status: str) -> Json:
    """The fields that a ChatMember of this status must have, but for the user."""
    return {"status": status, **_EXTRAS.get(status, {})}


class User:
    def __init__(
        self, user_id: int, name: str, language: str | None, profile: dict[str, str]
    ) -> None:
        self.id = user_id
        self.name = name
        self.language = language
        self.profile = profile

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def to_json(self) -> Json:
        language = {"language_code": self.language} if self.language else {}
        return {"id": self.id, "is_bot": False, "first_name": self.name, **language, **self.profile}
